//! PLANTS: the bed and its two pens.

use tricade_core::escape::mystery::Evidence;
use tricade_core::escape::mystery::sheet::{CellKind, Finding};

use super::{Working, grid};
use crate::games::desk::LockInput;
use crate::games::narration::command::Command;
use crate::pages::Role;
use crate::pages::prelude::*;
use crate::pages::puzzle::{Art, Face, lit};
use crate::text;

impl Working<'_, '_> {
    pub(super) fn plants(&mut self) -> Option<Vec<Node>> {
        let [bed @ Evidence::Bed { cacti }, _, Evidence::Plots { digits }] = self.evidence[..]
        else {
            return None;
        };
        let is_planting: bool = self.table.desk.lock.is_planting();
        let (mut plots, mut statements): (Vec<Node>, usize) = (Vec::new(), 0);
        for (plot, (&cactus, &digit)) in
            (0_u8..).zip(cacti.as_flattened().iter().zip(digits.as_flattened()))
        {
            let name = format!("{}{}", char::from(b'A' + plot % 4), plot / 4 + 1);
            if let Some(count) = cactus {
                let node: Node =
                    self.statement(statements, |_| Face::of(Art::Cactus(count)).heading(&name));
                plots.push(Node {
                    role: Role::Picture,
                    ..node
                });
                statements += 1;
                continue;
            }
            let cell: usize = self.cell(CellKind::Plot(plot))?;
            let press = Command::Lock(LockInput::Toggle(Finding::is(cell, u8::from(!is_planting))));
            let art = Art::Plot(Some(digit), self.marks.pick(cell).map(|choice| choice == 0));
            let node: Node = (self.table.button(
                format_args!("cell-{cell}"),
                format_args!("Plot {name}"),
                press,
            ))
            .value(text::escape::mark(
                &self.sheet.cells()[cell],
                self.marks.get(cell),
            ))
            .note(format_args!("digit {digit}"));
            plots.push(lit(
                node.showing(Face::of(art).heading(name)),
                self.is_hinted(cell),
            ));
        }
        let pens = [("pen-cross", "No bulb", false), ("pen-bulb", "Bulb", true)].map(
            |(id, label, plants)| {
                let pen: Node = self.table.choice(
                    id,
                    label,
                    plants == is_planting,
                    Command::Lock(LockInput::Planting(plants)),
                );
                pen.showing(Face::of(Art::Plot(None, Some(plants))).footing([label.to_owned()]))
            },
        );
        let pens: Node = grid(1, pens)
            .id("pens")
            .label("What a press on a plot marks");
        let top: Node = Node::group(Arrangement::Row, [grid(4, plots).label("The bed"), pens]);
        Some([vec![top, Node::body(bed.caption())], self.rules(statements)].concat())
    }
}
