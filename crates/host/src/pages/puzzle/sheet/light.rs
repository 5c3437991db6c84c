//! LIGHT: the three lights, and the figures that the player builds.

use tricade_core::escape::mystery::sheet::{CellKind, DIALS, Finding};
use tricade_core::escape::mystery::{Bars, Dial, Evidence};

use super::{Working, grid, picture};
use crate::games::desk::LockInput;
use crate::games::narration::command::Command;
use crate::pages::prelude::*;
use crate::pages::puzzle::{Art, Face};
use crate::text;
use crate::text::capitalised;

impl Working<'_, '_> {
    /// All three lights stay in sight, beside one figure whose bars are those of the cursor's dial.
    pub(super) fn light(&mut self) -> Option<Vec<Node>> {
        let chosen = Dial::ALL[self.table.desk.lock.cursor(self.sheet)];
        let (mut lights, mut rule): (Vec<Node>, String) = Default::default();
        for (object, evidence) in self.mystery.evidence() {
            let &Evidence::Beams {
                figures,
                flips,
                mirrored,
            } = evidence
            else {
                return None;
            };
            if lights.is_empty() {
                rule.push_str(text::escape::light_rule(flips));
            }
            let mut name: String = object.to_string();
            if mirrored {
                rule += &format!(
                    " The {object} is seen in a mirror: each figure is reversed, and so is their order."
                );
                name += ", in a mirror";
            }
            let place = chosen as usize;
            let art = Art::Beams(figures, if mirrored { DIALS - 1 - place } else { place });
            let light: Node = picture(format_args!("The {name}"), Face::of(art).heading(&name));
            lights.push(evidence.details().iter().fold(light, Node::note));
        }
        let (mut digits, mut bars): (Vec<Node>, Vec<Node>) = Default::default();
        for (place, dial) in Dial::ALL.into_iter().enumerate() {
            let mut is_lit: [bool; 7] = [false; 7];
            for (bar, name) in (0..).zip(Bars::NAMES) {
                let cell: usize = self.cell(CellKind::Bar { dial, bar })?;
                is_lit[usize::from(bar)] = self.marks.pick(cell) == Some(0);
                if dial == chosen {
                    let label: String = capitalised(&self.sheet.cells()[cell].name);
                    let toggle = Command::Lock(LockInput::Toggle(Finding::is(cell, 0)));
                    // The id names no dial, so the focus stays on a bar as the figure changes.
                    let (id, is_on): (String, bool) =
                        (format!("bar-{bar}"), is_lit[usize::from(bar)]);
                    let switch: Node = self.table.switch(id, label, is_on, toggle);
                    bars.push(switch.showing(Face::saying(name)));
                }
            }
            let (figure, select) = (
                Bars::from_lit(is_lit),
                Command::Lock(LockInput::Select(place)),
            );
            let digit: Node = (self.table)
                .choice(
                    format_args!("statement-{place}"),
                    format_args!("Your {dial} figure"),
                    dial == chosen,
                    select,
                )
                .value(if is_lit.contains(&true) {
                    figure.to_string()
                } else {
                    "dark".to_owned()
                })
                .note(&self.sheet.statements()[place].text);
            digits.push(self.judged(
                place,
                digit.showing(Face::of(Art::Figure(figure)).heading(dial)),
            ));
        }
        let lights = Node::group(Arrangement::Column, lights).id("lights");
        let pad: Node = (grid(7, bars).showing(Face::of(Art::BarPad)))
            .label(format_args!("The bars of your {chosen} figure"));
        let figures: Node = Node::group(Arrangement::Column, [lights, grid(DIALS, digits)]);
        Some(vec![
            Node::body(rule),
            Node::group(Arrangement::Row, [figures, pad]),
        ])
    }
}
