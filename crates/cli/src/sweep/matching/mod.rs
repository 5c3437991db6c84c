//! Measures that every riddle has one answer, which reasoning reaches and luck seldom does.

mod brute;

use std::collections::HashSet;

use tricade_core::matching::{self, Action, Fact, MatchingGame, Options, Pattern, Ribbon};
use tricade_core::{Game, Outcome};

use tricade_host::games::desk::{RiddleDesk, may_take_back};

use super::SweepArgs;
use super::puzzle::{self, Mode, Promise, Report, Trial};
use brute::Table;
use tricade_core::hero::bots::Dice;

const RIDDLE: Mode = Mode {
    name: "Riddle",
    most_luck: [15, 8, 5],
};

/// The same cards in another order are the same puzzle.
#[derive(PartialEq, Eq, Hash)]
struct Puzzle {
    sentences: Vec<String>,
    ribbons: Vec<Ribbon>,
}

pub fn measure(args: &SweepArgs) -> Report {
    let options = Options::default().with_rules(args.rules());
    puzzle::measure(args, &RIDDLE, |grade, seed| {
        trial(options.with_riddle(grade), seed, grade as usize + 1)
    })
}

fn trial(options: Options, seed: u64, hardest_step: usize) -> Trial<Puzzle> {
    let game = MatchingGame::new(options, seed.into());
    let table = Table::new(game.facts(), options.poles());
    let mut end: MatchingGame = game.clone();
    let is_accepted: bool = matching::solve(&game)
        .into_iter()
        .all(|it| end.apply(it).is_ok());
    let is_secret = |answer: &Vec<_>| end.secret().is_some_and(|it| it.iter().eq(answer.clone()));
    let promises = [
        (Promise::OneAnswer, table.answer().is_some_and(is_secret)),
        // Three stars is a win at par, so no click was a guess that it took back.
        (Promise::SolverWins, is_accepted && end.stars() == Some(3)),
        (Promise::NoSpareFact, !table.has_spare_card()),
        (
            Promise::RightGrade,
            table.hardest_step() == Some(hardest_step),
        ),
    ];
    let mut sentences: Vec<String> = game.facts().iter().map(Fact::to_string).collect();
    sentences.sort();
    let ribbons: Vec<Ribbon> = game.ribbons().to_vec();
    Trial {
        broken: puzzle::broken(promises).collect(),
        won_blind: wins_blind(game, &mut Dice::new(!seed)),
        puzzle: Puzzle { sentences, ribbons },
    }
}

/// Ignores the cards, and clicks at random among the wands that lead to a pattern not yet tried. Once
/// its clicks are spent, it takes the last back and tries another, as often as undo allows.
fn wins_blind(mut game: MatchingGame, dice: &mut Dice) -> bool {
    let (mut tried, mut desk): (HashSet<Pattern>, RiddleDesk) = Default::default();
    let mut before: MatchingGame = game.clone();
    while game.outcome().is_none() {
        tried.insert(game.balls());
        if game.clicks_left() == 0 {
            if !may_take_back(&game, &desk) {
                break;
            }
            desk.note_take_back(&game);
            game = before;
        }
        let clicked = game.balls().poles().filter_map(|pole| {
            let mut next: MatchingGame = game.clone();
            next.apply(Action::Click(pole)).ok().map(|_| next)
        });
        let mut untried = Vec::from_iter(clicked.filter(|next| !tried.contains(&next.balls())));
        if untried.is_empty() {
            break;
        }
        let next: MatchingGame = untried.swap_remove(dice.below(untried.len() as u32) as usize);
        before = std::mem::replace(&mut game, next);
    }
    game.outcome() == Some(Outcome::Won)
}
