//! The working for one lock: the places that take a pencil mark, the statements that the marks make
//! true or false, and hints that start from the marks.
//!
//! The marks are no part of the game. A frontend keeps them, and hands them to a [`Sheet`], which
//! reads only what the player can see.
//!
//! ```
//! use tricade_core::escape::mystery::sheet::{AdviceKind, Marks, Sheet};
//! use tricade_core::escape::{Action, EscapeGame, Options};
//! use tricade_core::{Game, Grade, Seed};
//!
//! let mut game = EscapeGame::new(Options::default().with_mystery(Grade::Hard), Seed::from(7_u64));
//! for object in game.clue().objects() {
//!     game.apply(Action::Search(object))?;
//! }
//! let sheet = game.mystery().and_then(Sheet::new).expect("all the evidence is found");
//! let hint = sheet.advise(&Marks::default(), &[]).expect("nothing is worked out yet");
//! assert_eq!(hint.kind, AdviceKind::Look);
//! for step in sheet.solution() {
//!     println!("{}", step.text);
//! }
//! # Ok::<(), tricade_core::escape::Refusal>(())
//! ```

mod advice;
mod deducer;
mod marks;
mod room;
mod wording;

use std::fmt::{self, Debug};

pub use advice::{Advice, AdviceKind};
pub use marks::{Finding, Mark, Marks};

use super::dial::digits_of;
use super::{Combination, Dial, Flag, Mystery, Time, work_out};
pub use crate::matching::Fit;
use room::Room;

/// The first three cells of every sheet are the lock's dials.
pub const DIALS: usize = 3;

/// A place for a pencil mark: something unknown, and what it could be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cell {
    /// What it stands for.
    pub kind: CellKind,
    /// A short name to type, such as `A3` or `cross`.
    pub key: String,
    /// Its name in a sentence, such as `the cross flag`.
    pub name: String,
    /// What it could be. A [`Mark`] refers to these by their places.
    pub choices: Vec<String>,
    /// Whether ruling a choice out helps in this room.
    pub can_rule_out: bool,
}

/// What a [`Cell`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellKind {
    /// A digit of the lock.
    Dial(Dial),
    /// The exit's word, which is one of [`Mystery::words`].
    Word,
    /// The fault of the clock that shows this time.
    Clock(Time),
    /// The note under a blot, by its place among the twelve.
    Note(u8),
    /// How far the tune moves between the two bars of the statement at this place.
    Shift(u8),
    /// Whether a bar of the lock ends up lit. Its choices are lit and dark.
    Bar {
        /// The digit that it is part of.
        dial: Dial,
        /// Its place in [`Bars::NAMES`](super::Bars::NAMES).
        bar: u8,
    },
    /// The planet at this place, counted from 0 at the sun.
    Place(u8),
    /// The heading that a flag means.
    Flag(Flag),
    /// Whether the bill at this place is added to the sum or subtracted. It is never right or wrong.
    Bill(u8),
    /// Whether a plot, numbered by rows, has a bulb. Its choices are bulb and empty.
    Plot(u8),
    /// Where a digit is in the code. Its choices are first, middle, last and out.
    Digit(u8),
}

/// Something that the evidence says of the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statement {
    /// Its name in a hint, such as `shot B`.
    pub name: String,
    /// What it says.
    pub text: String,
    /// The cells that it speaks of.
    pub cells: Vec<usize>,
}

/// The working for the lock that the team stands at.
///
/// Its statements are the evidence's own, in order, and then the room's general rules.
pub struct Sheet {
    cells: Vec<Cell>,
    statements: Vec<Statement>,
    /// The right choice for each cell that has one.
    answers: Vec<Option<u8>>,
    code: Combination,
    room: Box<dyn Room>,
}

impl Sheet {
    /// The sheet for this lock, or `None` until all three pieces of evidence are found.
    pub fn new(mystery: &Mystery) -> Option<Self> {
        let code: Combination = work_out(mystery)?.code;
        let room: Box<dyn Room> = room::of(mystery, code)?;
        let dials = digits_of(code.lock.number()).map(Some);
        Some(Self {
            cells: room.dials().into_iter().chain(room.cells()).collect(),
            statements: room.statements(),
            answers: dials.into_iter().chain(room.answers()).collect(),
            code,
            room,
        })
    }

    /// The three dials, and then the room's own places for a mark.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// What the marks can make true or false.
    pub fn statements(&self) -> &[Statement] {
        &self.statements
    }

    /// Whether the marks already make each statement true or false.
    pub fn fits(&self, marks: &Marks) -> Vec<Fit> {
        self.room.fits(&self.fitted(marks))
    }

    /// What follows at once from the marks for one cell, such as the time that a corrected clock gives.
    pub fn remark(&self, cell: usize, marks: &Marks) -> Option<String> {
        self.room.remark(cell, &self.fitted(marks))
    }

    /// What the marks come to as a whole, in a room that has a sum to do or a course to follow.
    pub fn working(&self, marks: &Marks) -> Option<String> {
        self.room.working(&self.fitted(marks))
    }

    /// The digit that the marks put on each dial, whether they are right or not. It reads no statement
    /// and no dial's pick, so it does none of the reasoning.
    pub fn settled_digits(&self, marks: &Marks) -> [Option<u8>; DIALS] {
        let marks: Marks = self.fitted(marks);
        let working = marks.findings().filter(|it| it.cell >= DIALS || !it.holds);
        self.room.settled_digits(&Marks::default().with(working))
    }

    /// The marks, less any that name a cell or a choice which this sheet does not have.
    pub fn fitted(&self, marks: &Marks) -> Marks {
        let exists = |finding: &Finding| {
            (self.cells.get(finding.cell))
                .is_some_and(|cell| usize::from(finding.choice) < cell.choices.len())
        };
        Marks::default().with(marks.findings().filter(exists))
    }
}

/// Shows nothing of the answer.
impl Debug for Sheet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Sheet")
            .field("cells", &self.cells)
            .field("statements", &self.statements)
            .finish_non_exhaustive()
    }
}
