//! A batch is its games stepped one by one, however it is split.

use std::collections::HashSet;
use std::thread;

use tricade_core::escape::EscapeGame;
use tricade_core::hero::HeroGame;
use tricade_core::matching::MatchingGame;
use tricade_core::{Batch, Game, GameAction, Outcome, Seed, Step};

const GAMES: usize = 12;

fn batch<G: Game>() -> Batch<G> {
    Batch::new(Default::default(), Seed::from(7), GAMES)
}

/// Mostly a legal action, and now and then any, as a function of the game and the time alone.
fn policy<G: Game>(game: &G, time: usize) -> G::Action {
    let dice = Seed::from(format!("{} at {time}", game.seed()).as_str());
    let dice = u64::from(dice) as usize;
    let actions = match dice % 64 {
        0 => Vec::from_iter(G::Action::all()),
        // The hero keeps to his first two, since giving up would end every run at once.
        _ if G::KIND == HeroGame::KIND => Vec::from_iter(game.legal_actions().take(2)),
        _ => Vec::from_iter(game.legal_actions()),
    };
    actions[dice / 64 % actions.len()]
}

/// For each game, what followed from each of its steps.
fn play<G: Game>(mut batch: Batch<G>, steps: usize) -> Vec<Vec<(Step, G::Observation)>> {
    let count = batch.games().len();
    let mut histories = vec![Vec::new(); count];
    let (mut observations, mut results) = (
        vec![G::BLANK_OBSERVATION; count],
        vec![Step::default(); count],
    );
    for time in 0..steps {
        let actions = Vec::from_iter(batch.games().map(|game| policy(game, time)));
        batch
            .step(&actions, &mut observations, &mut results)
            .unwrap();
        for (index, history) in histories.iter_mut().enumerate() {
            history.push((results[index], observations[index]));
        }
    }
    histories
}

fn splitting_changes_nothing<G: Game>() {
    let whole = play(batch::<G>(), 1000);
    assert!(
        whole
            .iter()
            .all(|history| history.iter().any(|(step, _)| step.outcome.is_some()))
    );
    for games_each in [0, 5, 6, 100] {
        let threads = batch::<G>()
            .split(games_each)
            .into_iter()
            .map(|part| thread::spawn(|| play(part, 1000)));
        let parts = Vec::from_iter(threads)
            .into_iter()
            .flat_map(|it| it.join().unwrap());
        assert!(Vec::from_iter(parts) == whole);
    }
}

/// Returns the outcomes that it saw.
fn steps_follow_the_games<G: Game>(
    plan: impl Fn(&G, usize) -> G::Action,
    steps: usize,
) -> HashSet<Outcome> {
    let mut batch = batch::<G>();
    let mut seeds: HashSet<Seed> = batch.games().map(Game::seed).collect();
    let (mut outcomes, mut refusals) = (HashSet::new(), 0);
    let (mut observations, mut results) = ([G::BLANK_OBSERVATION; GAMES], [Step::default(); GAMES]);
    for time in 0..steps {
        let mut alone = Vec::from_iter(batch.games().cloned());
        let actions = Vec::from_iter(alone.iter().map(|game| plan(game, time)));
        batch
            .step(&actions, &mut observations, &mut results)
            .unwrap();
        for (index, (game, stepped)) in alone.iter_mut().zip(batch.games()).enumerate() {
            let (step, before) = (results[index], game.progress());
            assert_eq!(step.refused, game.apply(actions[index]).is_err());
            assert_eq!(step.outcome, game.outcome());
            let bonus = step
                .outcome
                .map_or(0.0, |it| if it == Outcome::Won { 1.0 } else { -1.0 });
            assert_eq!(step.reward, game.progress() - before + bonus);
            if let Some(outcome) = step.outcome {
                assert!(seeds.insert(stepped.seed()), "a seed came twice");
                *game = G::new(Default::default(), stepped.seed());
                outcomes.insert(outcome);
            }
            let mut observation = G::BLANK_OBSERVATION;
            game.observe(&mut observation);
            assert_eq!((stepped, observations[index]), (&*game, observation));
            refusals += usize::from(step.refused);
        }
    }
    assert!(refusals > 0);
    outcomes
}

#[test]
fn the_results_are_the_same_however_the_batch_is_split_over_threads() {
    splitting_changes_nothing::<HeroGame>();
    splitting_changes_nothing::<MatchingGame>();
    splitting_changes_nothing::<EscapeGame>();
}

#[test]
fn rewards_end_flags_and_restarts_follow_the_games() {
    assert!(steps_follow_the_games::<HeroGame>(policy, 1000).contains(&Outcome::Lost));
    assert_eq!(steps_follow_the_games::<MatchingGame>(policy, 300).len(), 2);
    assert_eq!(steps_follow_the_games::<EscapeGame>(policy, 1000).len(), 2);
}

#[test]
fn a_slice_of_the_wrong_length_is_named_and_changes_nothing() {
    let mut batch = batch::<HeroGame>();
    let before = Vec::from_iter(batch.games().cloned());
    let actions = [tricade_core::hero::Action::Dash; GAMES];
    let mut observations = [HeroGame::BLANK_OBSERVATION; GAMES];
    let error = batch
        .step(&actions, &mut observations, &mut [Step::default(); 3])
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "the batch has 12 games, but `steps` has 3 items"
    );
    assert!(batch.observe(&mut observations[1..]).is_err());
    assert!(batch.games().eq(&before));
}

#[test]
fn losing_classic_matching_is_punished_and_winning_it_rewarded() {
    let mut batch = Batch::<MatchingGame>::new(Default::default(), Seed::from(7), 64);
    let mut observations = [MatchingGame::BLANK_OBSERVATION; 64];
    let mut steps = [Step::default(); 64];
    let mut rewards = std::collections::BTreeSet::new();
    for pole in [1, 2, 1, 3, 1, 2, 1] {
        let click = GameAction::from_number(pole).unwrap();
        batch
            .step(&[click; 64], &mut observations, &mut steps)
            .unwrap();
        rewards.extend(steps.map(|it| (it.outcome.map(|it| it == Outcome::Won), it.reward as i8)));
    }
    assert_eq!(
        Vec::from_iter(rewards),
        [(None, 0), (Some(false), -1), (Some(true), 2)]
    );
}

#[test]
fn debug_output_does_not_tell_two_batches_of_hidden_secrets_apart() {
    let shown = |seed| {
        format!(
            "{:?}",
            Batch::<MatchingGame>::new(Default::default(), Seed::from(seed), 4)
        )
    };
    assert_eq!(shown(1), shown(2));
}
