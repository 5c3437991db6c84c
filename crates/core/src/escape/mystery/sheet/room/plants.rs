//! PLANTS: a cell for each plot that has no cactus.

use super::{Room, Step, cell, statement};
use crate::escape::mystery::Evidence;
use crate::escape::mystery::phrase::{count, list};
use crate::escape::mystery::puzzle::plants::{around, name, plots, touching};
use crate::escape::mystery::sheet::deducer::Deducer;
use crate::escape::mystery::sheet::{Cell, CellKind, DIALS, Fit, Marks, Statement};

const BULB: u8 = 0;
const BULBS: u32 = 3;

pub(super) struct Bed {
    /// The plots with no cactus, in order.
    free: Vec<usize>,
    deducer: Deducer,
}

impl Bed {
    pub(super) fn new(evidence: &[&Evidence]) -> Option<Self> {
        let [
            Evidence::Bed { cacti },
            Evidence::Planting { spacing },
            Evidence::Plots { digits },
        ] = evidence
        else {
            return None;
        };
        let counts: &[Option<u8>] = cacti.as_flattened();
        let (cacti, free): (Vec<usize>, Vec<usize>) =
            (0..16).partition(|&plot| counts[plot].is_some());
        let cells_of = |mask: u16| {
            let own = (DIALS..)
                .zip(&free)
                .filter(|&(_, plot)| mask >> plot & 1 == 1);
            Vec::from_iter(own.map(|(cell, _)| cell))
        };
        let cactus = |&plot: &usize| {
            let text = format!(
                "This cactus touches {}.",
                count(counts[plot].unwrap_or(0), "bulb")
            );
            statement(
                format!("the cactus on {}", name(plot)),
                text,
                cells_of(around(plot)),
            )
        };
        let rule: String = spacing.to_string().replace("The planting rule: no", "No");
        let statements = cacti.iter().map(cactus).chain([
            statement("the planting rule", rule, cells_of(u16::MAX)),
            statement(
                "the count of bulbs",
                "There are exactly three bulbs.",
                cells_of(u16::MAX),
            ),
        ]);
        // Beds with too few bulbs are worlds too, so that a step has to say when it counts them.
        let taken: u16 = cacti.iter().map(|plot| 1 << plot).sum();
        let beds = (0..=u16::MAX).filter(|bulbs| bulbs & taken == 0 && bulbs.count_ones() <= BULBS);
        let world = |bulbs: u16| {
            let code = plots(bulbs)
                .map(|plot| digits.as_flattened()[plot])
                .chain([0; DIALS]);
            let marks = free.iter().map(|plot| u8::from(bulbs >> plot & 1 == 0));
            Vec::from_iter(code.take(DIALS).chain(marks))
        };
        let is_true = |place: usize, world: &[u8]| {
            let planted = free
                .iter()
                .zip(&world[DIALS..])
                .filter(|&(_, &it)| it == BULB);
            let bulbs: u16 = planted.map(|(plot, _)| 1 << plot).sum();
            match cacti.get(place) {
                Some(&plot) => Some(touching(plot, bulbs)) == counts[plot],
                None if place == cacti.len() => spacing.allows(bulbs),
                None => bulbs.count_ones() == BULBS,
            }
        };
        let deducer = Deducer::new(beds.map(world).collect(), statements.collect(), is_true)
            .ignoring_dials()
            .reminding(", as there are only three bulbs");
        Some(Self { free, deducer })
    }
}

impl Room for Bed {
    fn cells(&self) -> Vec<Cell> {
        let plot = |&plot: &usize| {
            cell(
                CellKind::Plot(plot as u8),
                name(plot),
                name(plot),
                ["bulb", "empty"],
            )
        };
        self.free.iter().map(plot).collect()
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

    /// A bulb's dial depends on the bulbs before it, so it takes all three.
    fn settled_digits(&self, marks: &Marks) -> [Option<u8>; DIALS] {
        let bulbs = (DIALS..DIALS + self.free.len()).filter(|&it| marks.pick(it) == Some(BULB));
        if bulbs.count() == BULBS as usize {
            self.deducer.settled_digits(marks)
        } else {
            [None; DIALS]
        }
    }

    fn reading(&self) -> String {
        let planted =
            (self.free.iter().zip(&self.deducer.answer()[DIALS..])).filter(|&(_, &it)| it == BULB);
        format!(
            "The bulbs are on {}.",
            list(planted.map(|(&plot, _)| name(plot)))
        )
    }
}
