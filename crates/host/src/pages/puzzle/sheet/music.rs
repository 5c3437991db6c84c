//! MUSIC: the tune, the scale and the shifts between bars.

use tricade_core::escape::mystery::Evidence;
use tricade_core::escape::mystery::sheet::CellKind;

use super::{Working, grid, picture};
use crate::pages::prelude::*;
use crate::pages::puzzle::{Art, Face};

impl Working<'_, '_> {
    pub(super) fn music(&mut self) -> Option<Vec<Node>> {
        let [
            Evidence::Tune { bars, .. },
            Evidence::Beats { struck },
            Evidence::Scale { digits },
        ] = self.evidence[..]
        else {
            return None;
        };
        let letter = |pitch: u8| char::from(b'A' + pitch);
        let mut tiles: Vec<Node> = Vec::new();
        for (beat, &given) in (0_u8..).zip(bars.as_flattened()) {
            let bar: u8 = beat / 4 + 1;
            if beat % 4 == 0 {
                let name = format!("Bar {bar}");
                tiles.push(Node::text(TextStyle::Note, &name).showing(Face::saying(name)));
            }
            let (cell, is_struck): (Option<usize>, bool) =
                (self.cell(CellKind::Note(beat)), struck.contains(&beat));
            let pitch: Option<u8> = given.or_else(|| self.marks.pick(cell?));
            let face = Face::of(Art::Note {
                pitch,
                is_given: given.is_some(),
                is_struck,
            });
            let node: Node = match cell {
                Some(cell) => self.tile(cell, face),
                None => picture(
                    format_args!("Note {} of bar {bar} is {}", beat % 4 + 1, letter(given?)),
                    face,
                ),
            };
            tiles.push(node.note(if is_struck { "the drum strikes it" } else { "" }));
        }
        let scale = (0..).zip(digits).map(|(pitch, digit)| {
            let words = format!("{} is {digit}", letter(pitch));
            Node::text(TextStyle::Note, words)
                .showing(Face::saying(format_args!("{}={digit}", letter(pitch))))
        });
        let scale: Node = Node::group(Arrangement::Panel, [grid(7, scale)])
            .label("The notes from low to high, and their digits");
        let mut nodes: Vec<Node> = vec![grid(5, tiles).label("The tune"), scale];
        for (pair, rule) in (0..).zip(self.rules(0)) {
            let cell: usize = self.cell(CellKind::Shift(pair))?;
            let shift: Node = self.tile(
                cell,
                Face::default().heading("shift").footing(self.footing(cell)),
            );
            nodes.push(Node::group(Arrangement::Row, [rule, shift]));
        }
        nodes.extend(self.working());
        Some(nodes)
    }
}
