//! SPACE: the places from the sun, and the sightings.

use tricade_core::escape::mystery::sheet::DIALS;
use tricade_core::escape::mystery::{Evidence, Planet};

use super::{Working, grid};
use crate::pages::prelude::*;
use crate::pages::puzzle::{Art, Face};

const ORDINALS: [&str; 5] = ["1st", "2nd", "3rd", "4th", "5th"];

impl Working<'_, '_> {
    pub(super) fn space(&mut self) -> Option<Vec<Node>> {
        let [
            Evidence::Sightings {
                sightings: earlier, ..
            },
            Evidence::Sightings {
                sightings: later, ..
            },
            Evidence::Planets { digits },
        ] = self.evidence[..]
        else {
            return None;
        };
        let places = Vec::from_iter((DIALS..).zip(&ORDINALS[..digits.len()]).map(
            |(cell, ordinal)| {
                let mark = self.marks.get(cell);
                let face: Face = match mark.pick().map(usize::from) {
                    Some(pick) => Face::of(Art::Planet(Planet::ALL[pick])).footing([format!(
                        "{} {}",
                        Planet::ALL[pick],
                        digits[pick]
                    )]),
                    None => {
                        let planets = (0..).zip(&Planet::ALL[..digits.len()]);
                        Face::of(Art::Candidates(
                            planets
                                .map(|(choice, &it)| (it, mark.is_ruled_out(choice)))
                                .collect(),
                        ))
                    }
                };
                self.tile(cell, face.heading(ordinal))
            },
        ));
        let sightings = Vec::from_iter(('A'..).zip(earlier.iter().chain(later)).enumerate().map(
            |(place, (letter, &it))| {
                self.statement(place, |face| Face {
                    art: Some(Art::Sighting(it)),
                    ..face.heading(letter)
                })
            },
        ));
        let rules: Vec<Node> = self.rules(sightings.len());
        Some(
            [
                vec![grid(places.len(), places).label("The line of planets, from the sun")],
                sightings,
                rules,
            ]
            .concat(),
        )
    }
}
