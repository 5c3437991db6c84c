//! Escape Room's modes and facts.

use tricade_core::escape::mystery::Dial;
use tricade_core::escape::{self, Action, Difficulty, EscapeGame, Options};
use tricade_core::{Game, Grade, TICKS_PER_SECOND};

use super::desk::Desked;
use super::{Choice, Mode, OptionRow, Playable, Setup};
use crate::progress::Assists;
use crate::text::{self, count};

impl Playable for EscapeGame {
    fn option_rows(options: Options) -> Vec<OptionRow> {
        let mystery = |grade: Grade| Setup::Escape(Options::default().with_mystery(grade));
        let mazes = [Difficulty::Normal, Difficulty::Easy].map(|difficulty| {
            let options = Options::default().with_difficulty(difficulty);
            Choice::new(Self::mode(options).name, Setup::Escape(options))
        });
        let chosen = Choice::new("Mystery", mystery(options.mystery().unwrap_or_default()));
        let mut rows: Vec<OptionRow> =
            vec![OptionRow::new("Mode", mazes.into_iter().chain([chosen]))];
        if options.mystery().is_some() {
            let grades = Grade::ALL
                .iter()
                .map(|&grade| Choice::new(grade, mystery(grade)));
            rows.push(OptionRow::new("Grade", grades));
        }
        rows
    }

    fn mode(options: Options) -> Mode {
        let (name, place): (String, u16) = match (options.mystery(), options.difficulty()) {
            (Some(grade), _) => (format!("{grade} Mystery"), 101 + grade as u16),
            (None, Difficulty::Normal) => ("Normal".into(), 0),
            (None, Difficulty::Easy) => ("Easy".into(), 1),
            (None, other) => unreachable!("host is released with the core, and has no {other:?}"),
        };
        Mode {
            kind: Self::KIND,
            name,
            place,
            rules: options.rules().number(),
        }
    }

    fn goal(options: Options) -> String {
        match options.mystery() {
            Some(_) => "Work out each room's code, and then the master code.".into(),
            None => format!(
                "Get out within {} code entries.",
                options.difficulty().entries()
            ),
        }
    }

    fn instructions(options: Options) -> &'static [&'static str] {
        match options.mystery() {
            Some(_) => text::escape::MYSTERY,
            None => text::instructions(Self::KIND),
        }
    }

    /// A watcher gets time to read the evidence before the first dial turns.
    fn pause_before(action: Action) -> u32 {
        match action {
            Action::Turn(Dial::First, _) => 4 * TICKS_PER_SECOND,
            Action::Turn(..) | Action::Choose(_) => TICKS_PER_SECOND / 2,
            _ => TICKS_PER_SECOND,
        }
    }

    fn mark(action: Action, assists: &mut Assists) {
        assists.hint |= action == Action::Hint;
    }

    fn plan(&self) -> Option<Vec<Action>> {
        escape::solve(self)
    }

    fn standing(&self) -> String {
        let entries: String = count(self.entries_left(), "entry");
        match self.mystery() {
            Some(mystery) if mystery.theme().is_none() => format!("at the exit, {entries} left"),
            Some(_) | None => format!("room {}, {entries} left", self.room_number()),
        }
    }

    fn result(&self) -> Option<String> {
        text::escape::result(self, self.new_desk().slips)
    }
}
