//! Escape Room's modes and facts.

use tricade_core::escape::{self, Action, Difficulty, EscapeGame, Options};
use tricade_core::{Game, Outcome};

use super::{Mode, Playable};
use crate::play::{Assists, Choice, OptionRow, Score, Setup};
use crate::text::{self, count};

impl Playable for EscapeGame {
    fn option_rows(_options: Options) -> Vec<OptionRow> {
        let modes = [Difficulty::Normal, Difficulty::Easy].map(|difficulty| {
            let options = Options::default().with_difficulty(difficulty);
            Choice::new(Self::mode(options).name, Setup::Escape(options))
        });
        vec![OptionRow::new("Mode", modes)]
    }

    fn mode(options: Options) -> Mode {
        let (name, place): (&str, u16) = match options.difficulty() {
            Difficulty::Normal => ("Normal", 0),
            Difficulty::Easy => ("Easy", 1),
            other => unreachable!("host is released with the core, and has no {other:?}"),
        };
        Mode {
            kind: Self::KIND,
            name: name.to_owned(),
            place,
            rules: options.rules().number(),
        }
    }

    fn goal(options: Options) -> String {
        let entries: u8 = options.difficulty().entries();
        format!("Get out within {entries} code entries.")
    }

    fn mark(action: Action, assists: &mut Assists) {
        assists.hint |= action == Action::Hint;
    }

    fn plan(&self) -> Option<Vec<Action>> {
        escape::solve(self)
    }

    fn standing(&self) -> String {
        let entries: String = count(self.entries_left(), "entry");
        format!("room {}, {entries} left", self.room_number())
    }

    fn score(&self) -> Option<Score> {
        (self.outcome() == Some(Outcome::Won)).then_some(Score::EntriesLeft(self.entries_left()))
    }

    fn result(&self) -> Option<String> {
        text::escape::result(self)
    }
}
