//! The letters and digits that press a control without moving the focus to it.

use tricade_host::pages::{Node, Role, View};

use crate::screen::input::Press;
use crate::screen::widget::Shortcut;

pub struct Hotkey {
    key: char,
    /// The key as its cap shows it.
    cap: String,
    effect: String,
    id: String,
}

impl Hotkey {
    pub fn shortcut(&self) -> Shortcut<'_> {
        Shortcut::new(&self.cap, &self.effect, Press::Char(self.key))
    }
}

/// The corner's Close or Pause, which Esc stands for.
pub fn way_out(view: &View) -> Option<&Node> {
    view.corner.iter().find(|node| node.shortcut.is_none())
}

/// The tools of the row that has the focus, and then the page's own shortcuts.
///
/// A control that has no letter and is not `is_drawn` gets a digit, so that every one can be reached.
pub fn of(view: &View, focus: Option<&Node>, is_drawn: impl Fn(&str) -> bool) -> Vec<Hotkey> {
    let (tools, row): (&[Node], &str) = focus.map_or((&[], ""), |row| (&row.children, &row.label));
    let mut controls: Vec<&Node> = tools.iter().collect();
    for nodes in [&view.aside, &view.body, &view.actions, &view.corner] {
        gather(nodes, &mut controls);
    }
    let way_out: Option<&str> = way_out(view).map(|node| node.id.as_str());
    let mut digits = '1'..='9';
    let hotkey = |node: &Node| {
        let is_reachable = || is_drawn(&node.id) || way_out == Some(&node.id);
        let key: char = match node.shortcut {
            Some(letter) => letter,
            None if is_reachable() => return None,
            None => digits.next()?,
        };
        // A tool's label names its row, which is in plain sight.
        let verb: Option<&str> = node.label.strip_suffix(row).filter(|it| !it.is_empty());
        Some(Hotkey {
            key,
            cap: key.to_uppercase().collect(),
            effect: verb.unwrap_or(&node.label).trim_end().to_lowercase(),
            id: node.id.clone(),
        })
    };
    controls.retain(|node| node.is_control());
    controls.into_iter().filter_map(hotkey).collect()
}

/// The id of the control that a key presses.
pub fn find(hotkeys: &[Hotkey], press: Press) -> Option<&str> {
    let key: char = match press {
        Press::Char(key) => key,
        Press::Delete => 'd',
        _ => return None,
    };
    let hotkey: Option<&Hotkey> = hotkeys.iter().find(|hotkey| hotkey.key == key);
    hotkey.map(|hotkey| hotkey.id.as_str())
}

/// Collects everything but the groups and the rows' tools.
fn gather<'v>(nodes: &'v [Node], into: &mut Vec<&'v Node>) {
    for node in nodes {
        match node.role {
            Role::Group(_) => gather(&node.children, into),
            _ => into.push(node),
        }
    }
}
