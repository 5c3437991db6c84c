//! SEA: the chart, the signal and the flags.

use tricade_core::escape::mystery::sheet::CellKind;
use tricade_core::escape::mystery::{Evidence, Flag, FlagNote, Heading};

use super::{Working, grid, picture};
use crate::pages::prelude::*;
use crate::pages::puzzle::{Art, Face};

impl Working<'_, '_> {
    pub(super) fn sea(&mut self) -> Option<Vec<Node>> {
        let [
            chart @ Evidence::Chart { squares },
            signal @ Evidence::Signal { flags },
            Evidence::FlagBook { notes },
        ] = self.evidence[..]
        else {
            return None;
        };
        let meanings: [Option<Heading>; 4] =
            Flag::ALL.map(|flag| match self.cell(CellKind::Flag(flag)) {
                Some(cell) => self
                    .marks
                    .pick(cell)
                    .map(|it| Heading::ALL[usize::from(it)]),
                None => Heading::ALL
                    .into_iter()
                    .find(|&it| notes.contains(&FlagNote::Means(flag, it))),
            });
        let moves = flags.iter().map_while(|&flag| meanings[flag as usize]);
        let described = |evidence: &Evidence, art: Art| {
            let node: Node = picture(evidence.caption(), Face::of(art));
            evidence.details().iter().fold(node, Node::note)
        };
        let pictures: [Node; 2] = [
            described(chart, Art::Chart(*squares, moves.collect())),
            described(
                signal,
                Art::Signal(
                    flags
                        .iter()
                        .map(|&it| (it, meanings[it as usize]))
                        .collect(),
                ),
            ),
        ];
        let tiles = Vec::from_iter(Flag::ALL.into_iter().zip(meanings).map(|(flag, meaning)| {
            let face: Face = Face::of(Art::Flag(flag)).heading(flag);
            match (self.cell(CellKind::Flag(flag)), meaning) {
                (Some(cell), _) => self.tile(cell, face.footing(self.footing(cell))),
                (None, told) => {
                    let way: String = told.map(|it| it.to_string()).unwrap_or_default();
                    picture(format!("The {flag} flag means {way}"), face.footing([way]))
                }
            }
        }));
        // A note that gives a flag's meaning is on that flag's tile.
        let first: usize = notes
            .iter()
            .filter(|note| matches!(note, FlagNote::Means(..)))
            .count();
        let top: [Node; 2] = [
            Node::group(Arrangement::Row, pictures),
            grid(4, tiles).label("The flags"),
        ];
        Some(
            top.into_iter()
                .chain(self.rules(first))
                .chain(self.working())
                .collect(),
        )
    }
}
