//! Measures that every lock of a Mystery has one answer, which reasoning reaches and luck does not.

mod brute;

use tricade_core::escape::mystery::{self, Evidence, Mystery};
use tricade_core::escape::{self, Action, EscapeGame, Notebook, Options};
use tricade_core::{Game, Outcome};

use super::SweepArgs;
use super::puzzle::{self, Mode, Promise, Report, Trial};
use brute::Table;
use tricade_core::hero::bots::Dice;

const MYSTERY: Mode = Mode {
    name: "Mystery",
    most_luck: [1; 3],
};

pub fn measure(args: &SweepArgs) -> Report {
    let options = Options::default().with_rules(args.rules());
    puzzle::measure(args, &MYSTERY, |grade, seed| {
        trial(options.with_mystery(grade), seed)
    })
}

/// Follows the solver, and checks each lock just before it is tried.
fn trial(options: Options, seed: u64) -> Trial<Vec<Evidence>> {
    let mut game = EscapeGame::new(options, seed.into());
    let mut trial = Trial {
        broken: Vec::new(),
        won_blind: false,
        puzzle: Vec::new(),
    };
    for action in escape::solve(&game).unwrap_or_default() {
        if let (Action::Try, Some(lock)) = (action, game.mystery()) {
            trial
                .puzzle
                .extend(lock.evidence().map(|(_, evidence)| evidence.clone()));
            trial.broken.extend(check(lock, game.notebook()));
            if lock.theme().is_none() {
                trial.won_blind = wins_blind(game.clone(), &mut Dice::new(!seed));
            }
        }
        if game.apply(action).is_err() {
            break;
        }
    }
    // Three stars is an escape with no wrong entry, so nothing was a guess.
    if game.outcome() != Some(Outcome::Won) || game.mystery().map(Mystery::stars) != Some(3) {
        trial.broken.push(Promise::SolverWins);
    }
    trial.broken.dedup();
    trial
}

fn check(lock: &Mystery, notebook: Notebook) -> impl Iterator<Item = Promise> {
    let (table, solution) = (Table::new(lock, notebook), mystery::work_out(lock));
    let code: Option<String> = solution.as_ref().map(|solution| solution.code.to_string());
    puzzle::broken([
        (Promise::OneAnswer, table.answer() == code.as_deref()),
        (Promise::SolverWins, code.is_some()),
        (Promise::NoSpareFact, !table.has_spare_statement()),
        (
            Promise::RightGrade,
            solution.is_some_and(|solution| solution.grade == lock.grade()),
        ),
    ])
}

/// The luckiest play that ignores the facts: it is handed every room, reaches the exit with all its
/// entries, and guesses there among the codes that the reports leave.
fn wins_blind(mut game: EscapeGame, dice: &mut Dice) -> bool {
    let notebook: Notebook = game.notebook();
    while let (Some(exit), None) = (game.mystery(), game.outcome()) {
        let words = Vec::from_iter(
            exit.words()
                .iter()
                .filter(|word| !notebook.is_ruled_out(word.as_str())),
        );
        let lock = u32::from(notebook.low().number()) + dice.below(notebook.locks_left().into());
        let guess: String = format!("{lock}-{}", words[dice.below(words.len() as u32) as usize]);
        // A guess that was made already is refused, and costs nothing.
        for action in exit.actions_for_code(&guess).unwrap_or_default() {
            if game.apply(action).is_err() {
                return false;
            }
        }
    }
    game.outcome() == Some(Outcome::Won)
}

#[cfg(test)]
mod tests {
    use tricade_core::Grade;

    use super::*;

    #[test]
    fn every_lock_of_the_first_seeds_keeps_every_promise() {
        let mut kinds = std::collections::HashSet::new();
        for &grade in Grade::ALL {
            for seed in 0..12 {
                let trial = trial(Options::default().with_mystery(grade), seed);
                assert!(trial.broken.is_empty(), "{grade} {seed}");
                kinds.extend(trial.puzzle.iter().map(std::mem::discriminant));
            }
        }
        assert_eq!(kinds.len(), 17, "some kind of evidence never came up");
    }

    #[test]
    fn the_check_finds_no_answer_while_evidence_is_missing() {
        let mut game = EscapeGame::new(Options::default().with_mystery(Grade::Easy), 0.into());
        for object in game.clue().objects() {
            assert_eq!(
                Table::new(game.mystery().unwrap(), game.notebook()).answer(),
                None
            );
            game.apply(Action::Search(object)).unwrap();
        }
        assert!(
            Table::new(game.mystery().unwrap(), game.notebook())
                .answer()
                .is_some()
        );
    }
}
