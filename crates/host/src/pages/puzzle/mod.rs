//! The puzzles as nodes: all that can be seen or done in Matching Code and Escape Room.
//!
//! The aside has the heading, the counts and the tools. The body has the puzzle, and the actions have
//! the message and the controls that must stay in sight. Each control stands for one of line mode's
//! commands, so a press and a typed line do the same and are told in the same sentences.
//!
//! A node that the hint speaks of has [`Emphasis::Primary`]. A statement that the marks make true or
//! false has [`Icon::Tick`] or [`Icon::Cross`].

mod face;
mod lock;
mod matching;
mod room;
mod sheet;
mod solution;

use std::fmt::Display;
use std::time::Duration;

use tricade_core::escape::EscapeGame;
use tricade_core::matching::{Fit, MatchingGame};

pub use face::{Art, Face};
pub(super) use lock::ask_for_answer;
pub(super) use room::ask_for_code;
pub(super) use solution::Solution;

use super::Role;
use super::prelude::*;
use crate::games::desk::{Desk, Desked};
use crate::games::narration::command::Command;
use crate::{PerGame, each_game, text};

/// What a puzzle's nodes are made from, besides the game.
struct Table<'a> {
    desk: &'a Desk,
    controls: &'a mut Controls<GameCommand>,
    /// The solving time, unless it is hidden.
    time: Option<Duration>,
    is_teaching: bool,
    is_touch: bool,
}

impl<'a> Table<'a> {
    /// A table for a view that nobody can press.
    fn for_show(desk: &'a Desk, controls: &'a mut Controls<GameCommand>) -> Self {
        Self {
            desk,
            controls,
            time: None,
            is_teaching: false,
            is_touch: false,
        }
    }

    fn button(&mut self, id: impl Display, label: impl Display, command: Command) -> Node {
        self.controls.button(id, label, GameCommand::Turn(command))
    }

    fn switch(
        &mut self,
        id: impl Display,
        label: impl Display,
        is_on: bool,
        command: Command,
    ) -> Node {
        let (id, label): (String, String) = (id.to_string(), label.to_string());
        self.controls
            .switch(&id, &label, is_on, GameCommand::Turn(command))
    }

    fn choice(
        &mut self,
        id: impl Display,
        label: impl Display,
        is_chosen: bool,
        command: Command,
    ) -> Node {
        self.controls
            .choice(id, label, is_chosen, GameCommand::Turn(command))
    }

    /// The heading, a count of what is left, and the time.
    fn standing(&self, heading: impl Display, count: Node) -> Vec<Node> {
        let time = (self.time).map(|time| Node::fact("Time").id("time").value(text::minutes(time)));
        let heading: Node = Node::text(TextStyle::Heading, heading).id("heading");
        [heading, count.id("count")]
            .into_iter()
            .chain(time)
            .collect()
    }

    /// Undo, Redo and Clear, each with whether it has anything to do.
    fn tools(&mut self, [can_undo, can_redo, can_clear]: [bool; 3]) -> [Node; 3] {
        let mut tool = |id: &str, label: &str, icon: Icon, command: Command| {
            self.controls
                .tool(id, label, icon, GameCommand::Turn(command))
        };
        [
            tool("undo", "Undo", Icon::Undo, Command::Undo)
                .shortcut('u')
                .enabled(can_undo),
            tool("redo", "Redo", Icon::Redo, Command::Redo)
                .shortcut('y')
                .enabled(can_redo),
            tool("clear", "Clear all marks", Icon::Bin, Command::Clear).enabled(can_clear),
        ]
    }

    /// The hint button, which says what it will give away.
    fn hint(&mut self, gives: &str, is_answer: bool) -> Node {
        let emphasis: Emphasis = if is_answer {
            Emphasis::Danger
        } else {
            Emphasis::Normal
        };
        (self
            .button("hint", "Hint", Command::Hint)
            .note(format_args!("gives {gives}")))
        .showing(Face::saying("Hint:").footing([gives.to_owned()]))
        .emphasis(emphasis)
    }

    /// A statement, with how the marks stand with it unless the player would rather not know.
    fn judged(&self, statement: Node, fit: Fit, is_lit: bool) -> Node {
        let judged: Node = match fit {
            _ if self.desk.hides_checks => statement,
            Fit::Open => statement,
            Fit::Met => statement.icon(Icon::Tick).note("true by your marks"),
            Fit::Broken => {
                (statement.icon(Icon::Cross).note("false by your marks")).emphasis(Emphasis::Danger)
            }
        };
        lit(judged, is_lit)
    }

    fn press(&self) -> &'static str {
        if self.is_touch { "Tap" } else { "Choose" }
    }
}

fn lit(node: Node, is_lit: bool) -> Node {
    // A statement that the marks break stays red.
    if is_lit && node.emphasis != Emphasis::Danger {
        node.primary()
    } else {
        node
    }
}

fn message(words: impl Display) -> Node {
    Node::body(words).id("message")
}

/// Adds the nodes of the puzzle in play, if it is one.
pub(super) fn add_nodes(view: View, now: &Context, controls: &mut Controls<GameCommand>) -> View {
    let Some(any) = now.game else { return view };
    let (desk, time): (&Desk, Duration) = each_game!(any, it => (it.desk(), it.solving_time()));
    let mut table = Table {
        time: Some(time).filter(|_| now.settings().show_timer),
        is_teaching: now.is_teaching,
        is_touch: now.is_touch,
        desk,
        controls,
    };
    let view: View = match any {
        PerGame::Hero(_) => return view,
        PerGame::Matching(session) => matching::nodes(view, session.game(), &mut table),
        PerGame::Escape(session) => room::nodes(view, session.game(), &mut table),
    };
    if now.is_game_over() {
        frozen(view)
    } else {
        view
    }
}

/// The same view with nothing to press: its marks and dials are pictures, and its other controls are gone.
fn frozen(mut view: View) -> View {
    fn freeze(nodes: &mut Vec<Node>) {
        let is_spare = |node: &Node| {
            ["hint", "try", "reveal", "type-code", "go", "pad", "pens"].contains(&node.id.as_str())
        };
        nodes.retain(|node| node.role != Role::Tool && !is_spare(node));
        for node in nodes {
            match node.role {
                Role::Switch { is_on: true } => {
                    (node.role, node.emphasis) = (Role::Picture, Emphasis::Good)
                }
                Role::Button | Role::Choice { .. } | Role::Switch { .. } => {
                    node.role = Role::Picture
                }
                _ => freeze(&mut node.children),
            }
        }
    }
    [&mut view.aside, &mut view.body, &mut view.actions]
        .into_iter()
        .for_each(freeze);
    View {
        focus: None,
        ..view
    }
}

/// A puzzle that can be shown without a player, as it is in a replay or when the bot plays it.
pub trait Watchable: Desked {
    /// The game's nodes, none of which can be pressed.
    fn watched_view(&self) -> View;
}

impl Watchable for MatchingGame {
    fn watched_view(&self) -> View {
        still(&self.new_desk(), |view, table| {
            matching::nodes(view, self, table)
        })
        .complete()
    }
}

impl Watchable for EscapeGame {
    fn watched_view(&self) -> View {
        still(&self.new_desk(), |view, table| {
            room::nodes(view, self, table)
        })
        .complete()
    }
}

fn still(desk: &Desk, add: impl FnOnce(View, &mut Table) -> View) -> View {
    let view = View::new("play", Frame::Play, "");
    let mut view: View = frozen(add(view, &mut Table::for_show(desk, &mut Controls::new())));
    // Advice is for a player. A hint or a wrong code is part of what happened.
    let is_advice = |node: &Node| node.id == "message" && node.emphasis == Emphasis::Normal;
    view.actions.retain(|row| !row.descendants().any(is_advice));
    view
}
