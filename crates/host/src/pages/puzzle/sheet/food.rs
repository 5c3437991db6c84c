//! FOOD: the bills and their sum.

use tricade_core::escape::mystery::Evidence;
use tricade_core::escape::mystery::sheet::{DIALS, Finding};

use super::Working;
use crate::pages::prelude::*;
use crate::pages::puzzle::{Art, Face};
use crate::text::capitalised;

impl Working<'_, '_> {
    pub(super) fn food(&mut self) -> Option<Vec<Node>> {
        let prices: [Option<u8>; DIALS] = std::array::from_fn(|food| self.marks.pick(food));
        let mut nodes: Vec<Node> = Vec::new();
        for place in 0..DIALS {
            let &Evidence::Bill(bill) = self.evidence[place] else {
                return None;
            };
            let face = Face::of(Art::Bill(bill, prices))
                .heading(bill.label)
                .text(format_args!("= {}", bill.total));
            let mut row: Vec<Node> = vec![self.statement(place, |_| face)];
            for (choice, (verb, sign)) in (0..).zip([("Add", "+"), ("Subtract", "−")]) {
                let switch: Node = self.toggle(
                    Finding::is(DIALS + place, choice),
                    format_args!("{verb} bill {}", bill.label),
                );
                row.push(switch.showing(Face::saying(sign)));
            }
            // The line is there from the start, so that a price moves no button.
            let rest: String = (self.sheet.remark(DIALS + place, self.marks))
                .map_or_else(|| bill.to_string(), |it| format!("{}.", capitalised(it)));
            nodes.push(Node::group(Arrangement::Row, row));
            nodes.push(Node::body(rest).id(format_args!("rest-{place}")));
        }
        let sum: Option<String> = self.sheet.working(self.marks);
        nodes.push(
            Node::body(
                sum.as_deref()
                    .unwrap_or("No bill is added or subtracted yet."),
            )
            .id("working"),
        );
        nodes.push(Node::body(self.evidence[0].caption()));
        Some(nodes)
    }
}
