//! TIME: the clocks, their faults and the sand.

use tricade_core::escape::mystery::Evidence;
use tricade_core::escape::mystery::sheet::DIALS;

use super::{Working, grid};
use crate::pages::prelude::*;
use crate::pages::puzzle::{Art, Face};

impl Working<'_, '_> {
    pub(super) fn time(&mut self) -> Option<Vec<Node>> {
        let [
            Evidence::Clocks { faces },
            sand @ Evidence::Sand { runs, .. },
            Evidence::Repairs { faults },
        ] = self.evidence[..]
        else {
            return None;
        };
        let clocks = Vec::from_iter((DIALS..).zip(faces).map(|(cell, &time)| {
            self.tile(
                cell,
                Face::of(Art::Clock(time))
                    .text(time)
                    .footing(self.footing(cell)),
            )
        }));
        let faults = Vec::from_iter(faults.iter().enumerate().map(|(place, &fault)| {
            self.statement(place, |face| Face {
                art: Some(Art::Fault(fault)),
                ..face.heading(char::from(b'A' + place as u8))
            })
        }));
        let rules: Vec<Node> = self.rules(faults.len());
        let sand: Node = (Node::fact("The hourglass").value(sand.caption()))
            .showing(Face::of(Art::Sand(*runs)).text(sand.caption()));
        let clocks: Node = grid(clocks.len(), clocks).label("Each clock has one of the faults");
        Some(
            [
                vec![clocks],
                faults,
                rules,
                vec![sand],
                Vec::from_iter(self.working()),
            ]
            .concat(),
        )
    }
}
