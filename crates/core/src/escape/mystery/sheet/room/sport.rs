//! SPORT: a cell for each digit, which is in one of the code's three places or else is out.

use super::{Room, Step, cell, statement, with_ruling_out};
use crate::escape::mystery::puzzle::sport::codes;
use crate::escape::mystery::sheet::deducer::Deducer;
use crate::escape::mystery::sheet::wording::OUT;
use crate::escape::mystery::sheet::{Cell, CellKind, DIALS, Fit, Marks, Statement};
use crate::escape::mystery::{Evidence, Shot};

pub(super) struct Shots(Deducer);

impl Shots {
    pub(super) fn new(evidence: &[&Evidence]) -> Option<Self> {
        let mut all: Vec<Shot> = Vec::new();
        for piece in evidence {
            let Evidence::Shots { shots, .. } = piece else {
                return None;
            };
            all.extend(shots);
        }
        let statements = (('A'..).zip(&all))
            .map(|(letter, shot)| {
                let cells = shot.digits.map(|digit| DIALS + usize::from(digit));
                statement(format!("shot {letter}"), shot, cells)
            })
            .chain([statement(
                "the code",
                "The code has three different digits.",
                0..DIALS,
            )]);
        let world = |code: [u8; 3]| {
            let place = |digit: u8| {
                code.iter()
                    .position(|&it| it == digit)
                    .map_or(OUT, |it| it as u8)
            };
            Vec::from_iter(code.into_iter().chain((0..10).map(place)))
        };
        let is_true = |shot: usize, world: &[u8]| {
            (all.get(shot))
                .is_none_or(|&it| Shot::at([world[0], world[1], world[2]], it.digits) == it)
        };
        let deducer = Deducer::new(
            codes().into_iter().map(world).collect(),
            statements.collect(),
            is_true,
        );
        Some(Self(
            deducer.reminding(", as the code has just three places to fill"),
        ))
    }
}

impl Room for Shots {
    fn cells(&self) -> Vec<Cell> {
        let choices: [&str; 4] = ["first", "middle", "last", "out"];
        let digit =
            |digit: u8| with_ruling_out(cell(CellKind::Digit(digit), digit, digit, choices));
        (0..10).map(digit).collect()
    }

    fn answers(&self) -> Vec<Option<u8>> {
        self.0.answers()
    }

    fn statements(&self) -> Vec<Statement> {
        self.0.statements.clone()
    }

    fn fits(&self, marks: &Marks) -> Vec<Fit> {
        self.0.fits(marks)
    }

    fn step(&self, cells: &[Cell], known: &Marks) -> Option<Step> {
        self.0.step(cells, known)
    }

    fn is_filled_in(&self, marks: &Marks) -> bool {
        self.0.is_filled_in(marks)
    }

    fn settled_digits(&self, marks: &Marks) -> [Option<u8>; DIALS] {
        self.0.settled_digits(marks)
    }

    fn reading(&self) -> String {
        "That leaves one digit for each place.".to_owned()
    }
}
