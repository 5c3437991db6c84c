//! SPORT: the shots and their scores.

use tricade_core::escape::mystery::sheet::DIALS;
use tricade_core::escape::mystery::{Evidence, Shot};

use super::Working;
use crate::pages::prelude::*;
use crate::pages::puzzle::{Art, Face};

impl Working<'_, '_> {
    pub(super) fn sport(&mut self) -> Option<Vec<Node>> {
        let mut shots: Vec<Shot> = Vec::new();
        for evidence in &self.evidence {
            let Evidence::Shots { shots: some, .. } = evidence else {
                return None;
            };
            shots.extend(some);
        }
        let mut nodes: Vec<Node> = Vec::new();
        for (place, (letter, &shot)) in ('A'..).zip(&shots).enumerate() {
            let tiles = shot
                .digits
                .map(|digit| self.digit(format!("shot-{letter}-{digit}"), digit));
            let score: Node = self.statement(place, |face| Face {
                art: Some(Art::Score(shot)),
                ..face.heading(letter).text(shot.score())
            });
            nodes.push(Node::group(
                Arrangement::Row,
                tiles.into_iter().chain([score]),
            ));
        }
        let unshot = (0..10).filter(|digit| shots.iter().all(|shot| !shot.digits.contains(digit)));
        let mut rest =
            Vec::from_iter(unshot.map(|digit| self.digit(format!("unshot-{digit}"), digit)));
        let footing: Option<String> = (!rest.is_empty())
            .then(|| "It may use the digits on this row, which no shot tried.".to_owned());
        rest.push(self.statement(shots.len(), |face| face.footing(footing)));
        nodes.push(Node::group(Arrangement::Row, rest));
        Some(nodes)
    }

    fn digit(&mut self, id: String, digit: u8) -> Node {
        let cell: usize = DIALS + usize::from(digit);
        let open: [bool; 4] = [0, 1, 2, 3].map(|choice| self.marks.get(cell).allows(choice));
        self.tile_named(id, cell, Face::of(Art::Digit(digit, open)))
    }
}
