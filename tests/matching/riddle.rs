//! Riddle's cards, ribbons, marks, hints and stars.

use std::collections::HashSet;
use std::mem::discriminant;

use serde_json::json;
use tricade_core::matching::Ball::{Down, Up};
use tricade_core::matching::{
    self, Action, Ball, Event, Fit, Hint, HintStep, MatchingGame, Options, Pole, Position, Refusal,
};
use tricade_core::{Game, Grade, Outcome, Rules};

use crate::reader::{Row, cards, every_row, left_by};
use crate::{after, classic, click, every_game, peek, pole};

fn riddle(grade: Grade, seed: u64) -> MatchingGame {
    MatchingGame::new(Options::default().with_riddle(grade), seed.into())
}

fn riddles(seeds: u64) -> impl Iterator<Item = MatchingGame> {
    (0..seeds).flat_map(|seed| Grade::ALL.iter().map(move |&grade| riddle(grade, seed)))
}

fn mark(pole: Pole, ball: Ball) -> Action {
    let ball = Some(ball);
    Action::Mark { pole, ball }
}

fn hinted(game: &MatchingGame, times: usize) -> MatchingGame {
    after(game.clone(), vec![Action::Hint; times])
}

fn solved(game: MatchingGame) -> MatchingGame {
    after(game.clone(), matching::solve(&game))
}

#[test]
fn the_sentences_leave_only_the_secret_and_none_is_spare() {
    let mut kinds = HashSet::new();
    for game in riddles(40) {
        assert_eq!(left_by(&game, &cards(&game), &[]), [peek(&game)]);
        for (place, fact) in game.facts().iter().enumerate() {
            let mut others = cards(&game);
            others.remove(place);
            assert!(left_by(&game, &others, &[]).len() > 1, "{fact}");
            kinds.insert(discriminant(fact));
        }
    }
    assert_eq!(kinds.len(), 11);
}

#[test]
fn every_secret_has_a_riddle_of_every_grade_that_the_solver_wins_at_par() {
    for &grade in Grade::ALL {
        for game in every_game(Options::default().with_riddle(grade)) {
            let end = solved(game);
            assert_eq!((end.par(), end.stars()), (Some(end.clicks()), Some(3)));
        }
    }
}

#[test]
fn clicks_follow_the_ribbons_and_one_set_of_poles_reaches_each_pattern() {
    for game in riddles(10) {
        let poles: Vec<Pole> = game.balls().poles().collect();
        let mut reached: HashSet<Row> = HashSet::new();
        for chosen in every_row(game.options().poles()) {
            let clicks = poles.iter().filter(|pole| chosen[pole.index()] == Down);
            let mut model: Row = chosen.clone();
            for ribbon in game.ribbons() {
                if chosen[ribbon.from.index()] == Down {
                    model[ribbon.to.index()] = model[ribbon.to.index()].opposite();
                }
            }
            let end = after(
                game.clone(),
                clicks.clone().map(|&pole| Action::Click(pole)),
            );
            if end.clicks() as usize == clicks.count() {
                assert_eq!(end.balls().iter().collect::<Row>(), model);
                assert_eq!(end.par(), end.outcome().map(|_| end.clicks()));
            }
            reached.insert(model);
        }
        assert_eq!(reached.len(), 1 << poles.len());
    }
}

#[test]
fn no_first_click_wins_and_the_ribbons_matter() {
    for game in riddles(100) {
        let (secret, plan) = (peek(&game), matching::solve(&game));
        let naive = game.balls().poles().filter(|it| secret[it.index()] == Down);
        let clicks = plan.into_iter().filter(|it| matches!(it, Action::Click(_)));
        let clicks: HashSet<Action> = clicks.collect();
        assert!(clicks.len() >= 2);
        let is_easy: bool = game.options().grade() == Some(Grade::Easy);
        assert_eq!(clicks == naive.map(Action::Click).collect(), is_easy);
    }
}

#[test]
fn two_spare_clicks_win_and_more_lose() {
    let options = Options::default().with_riddle(Grade::Easy);
    let game = MatchingGame::with_secret(options, &[Up, Down, Down, Down, Down, Up]).unwrap();
    let end = |detour: usize| solved(after(game.clone(), vec![click(1); detour]));
    let result = |end: MatchingGame| (end.clicks(), end.par(), end.outcome(), end.stars());
    assert_eq!(result(end(0)), (4, Some(4), Some(Outcome::Won), Some(3)));
    assert_eq!(result(end(4)), (8, Some(4), Some(Outcome::Won), Some(2)));
    assert_eq!(result(end(6)), (10, Some(4), Some(Outcome::Lost), None));
}

#[test]
fn help_costs_stars() {
    let game = riddle(Grade::Medium, 3);
    let stars = |actions: &[Action]| solved(after(game.clone(), actions.to_vec())).stars();
    assert_eq!(stars(&[mark(pole(1), Up), mark(pole(1), Down)]), Some(3));
    assert_eq!(stars(&[Action::Hint; 2]), Some(2));
    assert_eq!(stars(&[Action::Hint, click(1), click(1)]), Some(1));
    assert_eq!(stars(&[Action::Hint; 3]), Some(1));
    assert_eq!(stars(&[Action::Reveal]), Some(1));
}

#[test]
fn a_mark_is_free_and_says_nothing_of_the_secret() {
    let start = riddle(Grade::Hard, 1);
    let mut game = start.clone();
    for ball in [Some(Up), Some(Down), None] {
        let pole = pole(8);
        let events = game.apply(Action::Mark { pole, ball }).unwrap();
        assert_eq!(events, [Event::Marked { pole, ball }]);
        assert_eq!((game.marks().get(pole), game.clicks()), (ball, 0));
    }
    assert_eq!(game, start);
    assert_eq!((game.secret(), game.par(), game.hint()), (None, None, None));
}

#[test]
fn a_card_is_met_or_broken_exactly_when_the_marks_decide_it() {
    let mut fits = HashSet::new();
    for (start, row) in riddles(10).zip(every_row(8).step_by(7)) {
        let marks = start.balls().poles().zip(row).skip(2);
        let game = after(start, marks.map(|(pole, ball)| mark(pole, ball)));
        let known: Vec<Position> = game.marks().iter().collect();
        for (card, fact) in cards(&game).into_iter().zip(game.facts()) {
            let expected = match left_by(&game, &[card], &known).len() {
                0 => Fit::Broken,
                4 => Fit::Met,
                _ => Fit::Open,
            };
            assert_eq!(fact.fit(game.marks()), expected, "{fact}");
            fits.insert(expected);
        }
    }
    assert_eq!(fits.len(), 3);
}

#[test]
fn every_clause_of_a_hint_is_true_and_following_hints_wins() {
    for mut game in riddles(30) {
        let (grade, mut hardest) = (game.options().grade().unwrap(), 0);
        while game.outcome().is_none() {
            let (look, reason) = (hinted(&game, 1), hinted(&game, 2));
            let actions: Vec<Action> = match (look.hint().unwrap(), reason.hint().unwrap()) {
                (Hint::LookAtCards { cards, pole }, Hint::Deduction(step)) => {
                    assert_eq!((&cards, pole), (&step.cards(), step.finds[0].pole));
                    hardest = hardest.max(cards.len());
                    for found in &step.finds {
                        let ball: Ball = found.ball.opposite();
                        let mut known: Vec<Position> = step.rests_on.clone();
                        assert!(
                            known
                                .iter()
                                .all(|it| game.marks().get(it.pole) == Some(it.ball))
                        );
                        known.push(Position { ball, ..*found });
                        for link in &step.otherwise {
                            let before = left_by(&game, &[link.card], &known);
                            assert!(!before.is_empty() && !link.forces.is_empty());
                            known.extend(&link.forces);
                            assert_eq!(left_by(&game, &[link.card], &known), before);
                        }
                        assert!(left_by(&game, &[step.breaks], &known).is_empty());
                    }
                    step.finds.iter().map(|it| mark(it.pole, it.ball)).collect()
                }
                (Hint::LookAtBall { pole: ball }, Hint::Click { pole }) if ball == pole => {
                    assert_ne!(game.balls().get(pole), game.marks().get(pole));
                    vec![Action::Click(pole)]
                }
                other => panic!("{other:?}"),
            };
            game = after(reason, actions);
            // An explanation stays in view until there is nothing left to mark.
            let is_marking = game.marks().pattern().is_none();
            assert_eq!(matches!(game.hint(), Some(Hint::Deduction(_))), is_marking);
            assert!(is_marking || game.hint().is_none());
        }
        assert_eq!((game.par(), game.stars()), (Some(game.clicks()), Some(2)));
        assert_eq!(Grade::ALL[hardest - 1], grade);
    }
}

#[test]
fn a_hint_finds_a_wrong_mark_first() {
    let game = riddle(Grade::Medium, 5);
    let (pole, wrong) = (pole(4), peek(&game)[3].opposite());
    let game = after(game, [mark(pole, wrong)]);
    assert_eq!(hinted(&game, 1).hint(), Some(Hint::LookAtMarks));
    assert_eq!(hinted(&game, 2).hint(), Some(Hint::WrongMark { pole }));
}

#[test]
fn the_third_hint_in_a_row_is_the_answer_and_it_stays() {
    let start = riddle(Grade::Hard, 2);
    assert_eq!(hinted(&start, 2).next_hint(), Some(HintStep::Answer));
    let moved_on = after(hinted(&start, 2), [mark(pole(1), Up)]);
    assert_eq!(moved_on.next_hint(), Some(HintStep::Look));

    let mut game = hinted(&start, 3);
    while let Some(Hint::Answer { secret, clicks }) = game.hint() {
        assert_eq!(secret.iter().collect::<Row>(), peek(&start));
        assert_eq!(game.marks().pattern(), Some(secret));
        game.apply(Action::Click(clicks[0])).unwrap();
    }
    assert_eq!((game.par(), game.stars()), (Some(game.clicks()), Some(1)));
}

#[test]
fn only_riddle_has_hints_and_marks() {
    for action in [Action::Hint, mark(pole(1), Up)] {
        assert_eq!(classic([Down; 3]).check(action), Err(Refusal::NotARiddle));
    }
    let refusal = riddle(Grade::Easy, 0).check(mark(pole(7), Up)).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "there is no wand 7; choose one from 1 to 6"
    );
}

#[test]
fn riddle_implies_rules_2_in_either_order() {
    let options = Options::default().with_riddle(Grade::Easy);
    assert_eq!(options.rules(), Rules::V2);
    assert_eq!(options.with_rules(Rules::V1), options);
    assert_eq!(options.with_skill(4).unwrap().grade(), None);
}

#[test]
fn an_impossible_stored_riddle_is_refused() {
    let sound = json!(hinted(&riddle(Grade::Medium, 0), 1));
    for (field, value, cause) in [
        ("board/rules", 1, "has no Riddle"),
        ("board/mode", 1, "no Matching Code mode"),
        ("board/poles", 8, "no Matching Code mode"),
        ("board/clicks", 1, "cannot leave"),
        ("board/reveal_ticks_left", 1, "reveal"),
        ("grade", 3, "no grade 3"),
        ("marks/marked", 128, "pencil mark"),
        ("marks/down", 1, "pencil mark"),
        ("hint/step", 3, "no step 3"),
        ("hint/balls", 128, "does not have"),
    ] {
        let mut stored = sound.clone();
        *stored.pointer_mut(&format!("/V2/{field}")).unwrap() = json!(value);
        let error = serde_json::from_value::<MatchingGame>(stored).unwrap_err();
        assert!(error.to_string().contains(cause), "{field}: {error}");
    }
}
