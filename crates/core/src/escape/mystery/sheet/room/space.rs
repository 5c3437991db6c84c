//! SPACE: a cell for each place in the line of planets.

use super::{Room, Step, cell, statement, with_ruling_out};
use crate::escape::mystery::phrase::list;
use crate::escape::mystery::puzzle::orders;
use crate::escape::mystery::sheet::deducer::Deducer;
use crate::escape::mystery::sheet::{Cell, CellKind, DIALS, Fit, Marks, Statement};
use crate::escape::mystery::{Evidence, Planet, Sighting};

const ORDINALS: [&str; 5] = ["first", "second", "third", "fourth", "fifth"];

pub(super) struct Planets {
    count: usize,
    deducer: Deducer,
}

impl Planets {
    pub(super) fn new(evidence: &[&Evidence]) -> Option<Self> {
        let [
            Evidence::Sightings {
                sightings: earlier, ..
            },
            Evidence::Sightings {
                sightings: later, ..
            },
            Evidence::Planets { digits },
        ] = evidence
        else {
            return None;
        };
        let sightings: Vec<Sighting> = [&earlier[..], later].concat();
        let own = DIALS..DIALS + digits.len();
        let statements = (('A'..).zip(&sightings))
            .map(|(letter, it)| statement(format!("sighting {letter}"), it, own.clone()))
            .chain([statement(
                "the line",
                "Each planet has one place in the line.",
                own.clone(),
            )]);
        let world = |line: Vec<u8>| {
            let code = line[..DIALS]
                .iter()
                .map(|&planet| digits[usize::from(planet)]);
            Vec::from_iter(code.chain(line.iter().copied()))
        };
        let is_true = |sighting: usize, world: &[u8]| {
            let mut places: Vec<u8> = vec![0; digits.len()];
            for (place, &planet) in (0..).zip(&world[DIALS..]) {
                places[usize::from(planet)] = place;
            }
            sightings.get(sighting).is_none_or(|it| it.allows(&places))
        };
        let worlds = orders(digits.len() as u8).into_iter().map(world);
        Some(Self {
            deducer: Deducer::new(worlds.collect(), statements.collect(), is_true),
            count: digits.len(),
        })
    }
}

impl Room for Planets {
    fn cells(&self) -> Vec<Cell> {
        let planets: &[Planet] = &Planet::ALL[..self.count];
        let place = |(place, ordinal): (u8, &&str)| {
            let name = format!("the {ordinal} planet");
            with_ruling_out(cell(CellKind::Place(place), place + 1, name, planets))
        };
        (0..).zip(&ORDINALS[..planets.len()]).map(place).collect()
    }

    fn answers(&self) -> Vec<Option<u8>> {
        self.deducer.answers()
    }

    fn statements(&self) -> Vec<Statement> {
        self.deducer.statements.clone()
    }

    fn fits(&self, marks: &Marks) -> Vec<Fit> {
        self.deducer.fits(marks)
    }

    fn step(&self, cells: &[Cell], known: &Marks) -> Option<Step> {
        self.deducer.step(cells, known)
    }

    fn is_filled_in(&self, marks: &Marks) -> bool {
        self.deducer.is_filled_in(marks)
    }

    fn reading(&self) -> String {
        let nearest: &[u8] = &self.deducer.answer()[DIALS..2 * DIALS];
        let planets = nearest.iter().map(|&it| Planet::ALL[usize::from(it)]);
        format!("That leaves {} nearest the sun.", list(planets))
    }

    fn settled_digits(&self, marks: &Marks) -> [Option<u8>; DIALS] {
        self.deducer.settled_digits(marks)
    }
}
