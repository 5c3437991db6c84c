//! What each kind of lock brings to its sheet.

mod exit;
mod food;
mod light;
mod music;
mod plants;
mod sea;
mod space;
mod sport;
mod time;

use std::fmt::Display;

use super::{Cell, CellKind, DIALS, Finding, Fit, Marks, Statement};
use crate::escape::Theme;
use crate::escape::mystery::dial::digits_of;
use crate::escape::mystery::{Combination, Dial, Evidence, Mystery};

/// One deduction.
#[derive(Default)]
pub(super) struct Step {
    pub(super) statements: Vec<usize>,
    /// What it needs of what is known already.
    pub(super) rests_on: Vec<Finding>,
    /// The reasoning and its conclusion.
    pub(super) argument: String,
    /// What it proves. The first is what it is mainly about.
    pub(super) findings: Vec<Finding>,
    /// Whether it leaves only one code.
    pub(super) is_last: bool,
}

/// Cells are numbered as on the sheet, where a room's own come after the dials.
pub(super) trait Room: Send + Sync {
    fn dials(&self) -> [Cell; 3] {
        Dial::ALL.map(dial)
    }

    fn cells(&self) -> Vec<Cell>;

    /// The right choice for each of the room's own cells, if it has one.
    fn answers(&self) -> Vec<Option<u8>>;

    fn statements(&self) -> Vec<Statement>;

    fn fits(&self, marks: &Marks) -> Vec<Fit>;

    /// The easiest step from what is rightly known, or `None` if only the reading is left.
    fn step(&self, cells: &[Cell], known: &Marks) -> Option<Step>;

    /// Whether these marks, if they were right, would leave only the last step.
    fn is_filled_in(&self, marks: &Marks) -> bool;

    /// The digits that the marks spell out. No dial has a pick in them.
    fn settled_digits(&self, _marks: &Marks) -> [Option<u8>; DIALS] {
        [None; DIALS]
    }

    /// How the code is read from the finished working. It may be empty.
    fn reading(&self) -> String {
        String::new()
    }

    fn remark(&self, _cell: usize, _marks: &Marks) -> Option<String> {
        None
    }

    fn working(&self, _marks: &Marks) -> Option<String> {
        None
    }
}

/// `code` is the one that the solver worked out from the same evidence.
pub(super) fn of(mystery: &Mystery, code: Combination) -> Option<Box<dyn Room>> {
    let Some(theme) = mystery.theme() else {
        return Some(Box::new(exit::Exit::new(mystery, code.word?)?));
    };
    let found = Vec::from_iter(mystery.evidence().map(|(_, evidence)| evidence));
    let digits: [u8; 3] = digits_of(code.lock.number());
    let found: &[&Evidence] = &found;
    Some(match theme {
        Theme::Time => Box::new(time::Clocks::new(found, digits)?),
        Theme::Music => Box::new(music::Tune::new(found)?),
        Theme::Light => Box::new(light::Lights::new(found, digits)?),
        Theme::Space => Box::new(space::Planets::new(found)?),
        Theme::Sea => Box::new(sea::Voyage::new(found)?),
        Theme::Food => Box::new(food::Bills::new(found, digits)?),
        Theme::Plants => Box::new(plants::Bed::new(found)?),
        Theme::Sport => Box::new(sport::Shots::new(found)?),
    })
}

fn dial(dial: Dial) -> Cell {
    cell(
        CellKind::Dial(dial),
        dial,
        format!("the {dial} digit"),
        0..10,
    )
}

fn cell(
    kind: CellKind,
    key: impl Display,
    name: impl Display,
    choices: impl IntoIterator<Item = impl Display>,
) -> Cell {
    Cell {
        kind,
        key: key.to_string(),
        name: name.to_string(),
        choices: choices.into_iter().map(|it| it.to_string()).collect(),
        can_rule_out: false,
    }
}

fn with_ruling_out(cell: Cell) -> Cell {
    Cell {
        can_rule_out: true,
        ..cell
    }
}

fn statement(
    name: impl Display,
    text: impl Display,
    cells: impl IntoIterator<Item = usize>,
) -> Statement {
    Statement {
        name: name.to_string(),
        text: text.to_string(),
        cells: cells.into_iter().collect(),
    }
}

/// The fit of a statement that is known to be true, known to be false, or neither.
const fn fit(truth: Option<bool>) -> Fit {
    match truth {
        Some(true) => Fit::Met,
        Some(false) => Fit::Broken,
        None => Fit::Open,
    }
}
