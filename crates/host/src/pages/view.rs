//! What a page shows at one moment.

use std::fmt::Display;

use tricade_core::GameKind;

use super::{Emphasis, Node};
use crate::text;

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// Names the page in logs and tests. A renderer never chooses by it.
    pub name: &'static str,
    pub frame: Frame,
    pub title: String,
    pub accent: Accent,
    /// What goes with the body: beside it where there is room, and otherwise above it.
    pub aside: Vec<Node>,
    /// It scrolls if it does not fit.
    pub body: Vec<Node>,
    /// The page's buttons, which stay in sight while the body scrolls.
    pub actions: Vec<Node>,
    /// Tools in a corner of the screen or the card: Close, Pause and Try again.
    pub corner: Vec<Node>,
    /// The control that has the focus when the page opens.
    pub focus: Option<String>,
}

/// How a page sits on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    /// A card over the dimmed scene, as large as its contents need.
    Card,
    /// A narrow card, for a question or a short menu.
    Dialog,
    /// A card along the bottom, which leaves the scene in view. Its aside lies along its top edge.
    Sheet,
    /// The game has the screen and the controls.
    Play,
    /// A sign over the game. A press anywhere presses its one action.
    Sign,
    /// A strip of controls under a game that plays itself.
    Dock,
    /// The title. Its aside has the ways to resume, its body a row of games and a row of what carries
    /// over, and its actions the rest.
    Title,
    /// Its aside is one picture that fills the screen, and its body is told over that.
    Story,
    /// The course editor. Its corner and its actions are a bar along the top, and its body a palette
    /// along the bottom. Its aside lies over the land between them, which the frontend draws from
    /// [`Flow::editor`](super::Flow::editor). Only a window is shown it.
    Editor,
}

/// What gives a page its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accent {
    Plain,
    Game(GameKind),
    Good,
    Danger,
}

impl View {
    pub(super) fn new(name: &'static str, frame: Frame, title: impl Display) -> Self {
        Self {
            name,
            frame,
            title: text::safe(&title.to_string()),
            accent: Accent::Plain,
            aside: Vec::new(),
            body: Vec::new(),
            actions: Vec::new(),
            corner: Vec::new(),
            focus: None,
        }
    }

    pub(super) fn accent(mut self, accent: Accent) -> Self {
        self.accent = accent;
        self
    }

    pub(super) fn aside(mut self, nodes: impl IntoIterator<Item = Node>) -> Self {
        self.aside.extend(nodes);
        self
    }

    pub(super) fn body(mut self, nodes: impl IntoIterator<Item = Node>) -> Self {
        self.body.extend(nodes);
        self
    }

    pub(super) fn actions(mut self, nodes: impl IntoIterator<Item = Node>) -> Self {
        self.actions.extend(nodes);
        self
    }

    pub(super) fn corner(mut self, nodes: impl IntoIterator<Item = Node>) -> Self {
        self.corner.extend(nodes);
        self
    }

    pub(super) fn focus(mut self, id: impl Display) -> Self {
        self.focus = Some(id.to_string());
        self
    }

    /// Every node, in reading order.
    pub fn nodes(&self) -> impl Iterator<Item = &Node> {
        [&self.aside, &self.body, &self.actions, &self.corner]
            .into_iter()
            .flatten()
            .flat_map(Node::descendants)
    }

    /// The nodes that the player can do something with now.
    pub fn controls(&self) -> impl Iterator<Item = &Node> {
        self.nodes().filter(|node| node.is_control())
    }

    pub fn node(&self, id: &str) -> Option<&Node> {
        self.nodes().find(|node| node.id == id)
    }

    /// The action that Enter presses from a field.
    pub fn primary(&self) -> Option<&Node> {
        (self.actions.iter()).find(|node| node.is_control() && node.emphasis == Emphasis::Primary)
    }

    /// Fills in what a page may leave out: the ids of its passive nodes, and the first focus.
    pub(super) fn complete(mut self) -> Self {
        name_by_place(&mut self.aside, "aside");
        name_by_place(&mut self.body, "body");
        name_by_place(&mut self.actions, "actions");
        if self.focus.is_none() && self.frame != Frame::Play {
            let first: Option<&Node> = self.primary().or_else(|| self.controls().next());
            self.focus = first.map(|node| node.id.clone());
        }
        self
    }
}

fn name_by_place(nodes: &mut [Node], parent: &str) {
    for (place, node) in nodes.iter_mut().enumerate() {
        if node.id.is_empty() {
            node.id = format!("{parent}.{place}");
        }
        name_by_place(&mut node.children, &node.id);
    }
}
