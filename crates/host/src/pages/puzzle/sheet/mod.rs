//! The evidence of each Mystery room, with the player's marks on it.

mod food;
mod light;
mod music;
mod plants;
mod sea;
mod space;
mod sport;
mod time;

use std::fmt::Display;

use tricade_core::escape::Theme;
use tricade_core::escape::mystery::sheet::{Advice, Cell, CellKind, Finding, Fit, Marks, Sheet};
use tricade_core::escape::mystery::{Evidence, Mystery};

use super::lock::selector;
use super::{Face, Table, lit};
use crate::games::desk::LockInput;
use crate::games::narration::command::Command;
use crate::pages::Role;
use crate::pages::prelude::*;
use crate::text::capitalised;

pub(super) struct Working<'a, 'b> {
    mystery: &'a Mystery,
    evidence: Vec<&'a Evidence>,
    sheet: &'a Sheet,
    marks: &'a Marks,
    fits: Vec<Fit>,
    hint: Option<&'b Advice>,
    table: &'a mut Table<'b>,
}

impl<'a, 'b> Working<'a, 'b> {
    pub(super) fn new(
        mystery: &'a Mystery,
        sheet: &'a Sheet,
        marks: &'a Marks,
        table: &'a mut Table<'b>,
    ) -> Self {
        Self {
            evidence: mystery.evidence().map(|(_, evidence)| evidence).collect(),
            fits: sheet.fits(marks),
            hint: table.desk.lock.shown_hint().map(|(_, hint)| hint),
            mystery,
            sheet,
            marks,
            table,
        }
    }

    pub(super) fn nodes(mut self) -> Vec<Node> {
        let nodes: Option<Vec<Node>> = match self.mystery.theme() {
            Some(Theme::Time) => self.time(),
            Some(Theme::Music) => self.music(),
            Some(Theme::Light) => self.light(),
            Some(Theme::Space) => self.space(),
            Some(Theme::Sea) => self.sea(),
            Some(Theme::Food) => self.food(),
            Some(Theme::Plants) => self.plants(),
            Some(Theme::Sport) => self.sport(),
            _ => Some(self.exit()),
        };
        nodes.expect("a room's evidence is of its own kind")
    }

    fn cell(&self, kind: CellKind) -> Option<usize> {
        self.sheet.cells().iter().position(|cell| cell.kind == kind)
    }

    fn is_hinted(&self, cell: usize) -> bool {
        self.hint
            .is_some_and(|hint| hint.findings.iter().any(|it| it.cell == cell))
    }

    /// A cell that takes the cursor.
    fn tile(&mut self, cell: usize, face: Face) -> Node {
        self.tile_named(format!("cell-{cell}"), cell, face)
    }

    fn tile_named(&mut self, id: String, cell: usize, face: Face) -> Node {
        lit(
            selector(id, cell, self.sheet, self.marks, self.table).showing(face),
            self.is_hinted(cell),
        )
    }

    /// A mark that is made by pressing it.
    fn toggle(&mut self, finding: Finding, label: impl Display) -> Node {
        let id = format!("cell-{}-{}", finding.cell, finding.choice);
        let is_on: bool = self.marks.get(finding.cell).says(finding);
        self.table
            .switch(id, label, is_on, Command::Lock(LockInput::Toggle(finding)))
    }

    /// A cell's marks in small lines: what is picked and what follows, or else what is ruled out.
    fn footing(&self, cell: usize) -> Vec<String> {
        let (mark, Cell { choices, .. }) = (self.marks.get(cell), &self.sheet.cells()[cell]);
        let ruled_out = (0..)
            .zip(choices)
            .filter(|&(choice, _)| mark.is_ruled_out(choice));
        match mark.pick() {
            Some(pick) => [choices[usize::from(pick)].clone()]
                .into_iter()
                .chain(self.sheet.remark(cell, self.marks))
                .collect(),
            None if mark == Default::default() => vec!["?".to_owned()],
            None => ruled_out.map(|(_, name)| format!("not {name}")).collect(),
        }
    }

    fn statement(&self, place: usize, face: impl FnOnce(Face) -> Face) -> Node {
        let statement = &self.sheet.statements()[place];
        let node: Node = Node::fact(capitalised(&statement.name)).value(&statement.text);
        self.judged(place, node.showing(face(Face::saying(&statement.text))))
    }

    fn judged(&self, place: usize, node: Node) -> Node {
        let is_lit: bool = self
            .hint
            .is_some_and(|hint| hint.statements.contains(&place));
        self.table.judged(
            node.id(format_args!("statement-{place}")),
            self.fits[place],
            is_lit,
        )
    }

    /// The statements from this place on, as plain sentences.
    fn rules(&self, first: usize) -> Vec<Node> {
        (first..self.fits.len())
            .map(|place| self.statement(place, |face| face))
            .collect()
    }

    /// What the marks come to as a whole.
    fn working(&self) -> Option<Node> {
        (self.sheet.working(self.marks)).map(|words| Node::body(words).id("working"))
    }

    fn exit(&self) -> Vec<Node> {
        let facts: usize = self.mystery.facts().len();
        let lettered = ('A'..)
            .zip(0..facts)
            .map(|(letter, place)| self.statement(place, |face| face.heading(letter)));
        self.rules(facts).into_iter().chain(lettered).collect()
    }
}

fn grid(columns: usize, members: impl IntoIterator<Item = Node>) -> Node {
    Node::group(Arrangement::Grid(columns), members)
}

fn picture(words: impl Display, face: Face) -> Node {
    Node::new(Role::Picture, words).showing(face)
}
