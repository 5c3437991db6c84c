//! The expert's moves, and the replays of episodes.

use tricade_core::escape::EscapeGame;
use tricade_core::hero::{self, HeroGame};
use tricade_core::learn::{End, Expert, Pace, Restart, Settings};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::share::SharedGame;
use tricade_core::{AnyGame, Game, Rules};

use crate::{Stepper, escape_modes, levels, matching_modes};

/// Plays one episode in each lane. A lane takes other actions for as many steps as `strays` says.
fn follow<G: Game>(
    options: impl IntoIterator<Item = G::Options>,
    pace: Pace,
    strays: impl Fn(usize) -> usize,
) -> Stepper<G> {
    let settings = Settings::default()
        .with_restart(Restart::Never)
        .with_pace(pace);
    let mut stepper = Stepper::<G>::new(options, settings);
    let mut experts = vec![Expert::new(pace); stepper.pool.len()];
    for step in 0.. {
        let mut actions: Vec<u8> = stepper.allowed(|lane| step * step / 3 + lane);
        for (lane, expert) in experts.iter_mut().enumerate() {
            let action: u8 = expert.action(stepper.game(lane));
            assert_eq!(expert.action(stepper.game(lane)), action);
            if step >= strays(lane) {
                actions[lane] = action;
            }
        }
        if stepper.step(&actions).iter().all(|it| it.end.is_some()) {
            break;
        }
    }
    stepper
}

fn wins<G: Game>(stepper: &Stepper<G>) -> usize {
    (stepper.transitions.iter())
        .filter(|it| it.end == Some(End::Won))
        .count()
}

#[test]
fn the_expert_wins_every_level_at_either_pace() {
    for rules in [Rules::V1, Rules::NEWEST] {
        let seeds = |count: usize| levels(rules).cycle().take(18 * count);
        assert_eq!(
            wins(&follow::<HeroGame>(seeds(10), Pace::Decision, |_| 0)),
            180
        );
        assert_eq!(wins(&follow::<HeroGame>(seeds(1), Pace::Tick, |_| 0)), 18);
    }
}

#[test]
fn the_expert_takes_over_from_any_state() {
    let rich = levels(Rules::NEWEST).map(|level| level.with_purse(100).unwrap());
    let stepper = follow::<HeroGame>(rich, Pace::Decision, |lane| 10 + lane % 12);
    assert_eq!(wins(&stepper), 18);
    assert!(stepper.pool.games().any(HeroGame::resurrected));

    let is_fair = |options: &matching::Options| options.mode() != matching::Mode::Classic;
    let modes = matching_modes().into_iter().filter(is_fair);
    assert_eq!(
        wins(&follow::<MatchingGame>(modes, Pace::Decision, |_| 0)),
        4
    );
    assert_eq!(
        wins(&follow::<EscapeGame>(escape_modes(), Pace::Decision, |_| 0)),
        4
    );
}

fn is_shared_as_played<G: Game + Into<AnyGame>>(mut stepper: Stepper<G>) {
    for lane in 0..stepper.pool.len() {
        let replay = stepper.pool.replay(lane).unwrap();
        let code: String = SharedGame::new(replay.clone(), false)
            .unwrap()
            .code()
            .unwrap();
        let end: AnyGame = stepper.game(lane).clone().into();
        assert_eq!(SharedGame::read(&code).unwrap().end(), &end);
        stepper.pool.reset(lane).unwrap();
        assert_eq!(stepper.pool.final_replay(lane), Some(replay));
        assert_eq!(stepper.pool.replay(lane).unwrap().len(), 0);
    }
}

#[test]
fn an_episodes_replay_leads_to_its_end() {
    let rich = hero::Options::default().with_purse(100).unwrap();
    for pace in [Pace::Decision, Pace::Tick] {
        let stepper = follow::<HeroGame>([rich; 4], pace, |lane| lane * lane * 60);
        assert!(stepper.pool.games().any(HeroGame::resurrected));
        is_shared_as_played(stepper);
    }
    is_shared_as_played(follow::<MatchingGame>(
        matching_modes(),
        Pace::Decision,
        |lane| lane,
    ));
    is_shared_as_played(follow::<EscapeGame>(
        escape_modes(),
        Pace::Decision,
        |lane| lane,
    ));
}

#[test]
fn an_episode_that_began_in_the_middle_of_a_game_has_no_replay() {
    let mut stepper = Stepper::<HeroGame>::new([hero::Options::default()], Settings::default());
    stepper.step(&[1]);
    stepper.pool.replace(0, stepper.game(0).clone()).unwrap();
    stepper.step(&[1]);
    assert_eq!(stepper.pool.replay(0), None);
}
