//! Describes the top page to `web/mirror.js`, which makes a real element for each node.

use macroquad::math::Rect;
use serde_json::{Map, Value, json};
use tricade_host::pages::{Arrangement, Frame, Node, Role, TextStyle, View};

use crate::app::{App, Placed};

/// Remembers what the script was last told, so that it hears only of changes.
#[derive(Default)]
pub struct Mirror {
    /// The flow's turn and revision.
    page: Option<(u64, u64)>,
    places: Map<String, Value>,
}

impl Mirror {
    pub fn changed_page(&mut self, app: &App) -> Option<Value> {
        let now: (u64, u64) = (app.flow().turns(), app.flow().revisions());
        (self.page.replace(now) != Some(now)).then(|| page(app.flow().view(), now.0))
    }

    /// The visible part of each node, in whole CSS pixels.
    pub fn changed_places(&mut self, app: &App) -> Option<&Map<String, Value>> {
        let places: Map<String, Value> = (app.placed().into_iter())
            .filter_map(|node: Placed| {
                let rect: Rect = node.visible?;
                let sides: [i32; 4] = [rect.x, rect.y, rect.w, rect.h].map(|it| it.round() as i32);
                Some((node.id, json!(sides)))
            })
            .collect();
        let has_changed: bool = places != self.places;
        self.places = places;
        has_changed.then_some(&self.places)
    }
}

fn page(view: &View, turn: u64) -> Value {
    json!({
        "turn": turn,
        "title": view.title,
        // A screen reader reads out the body of these as they open.
        "isDialog": matches!(view.frame, Frame::Dialog | Frame::Sheet | Frame::Sign | Frame::Story),
        "body": elements(view.aside.iter().chain(&view.body)),
        "actions": elements(view.actions.iter().chain(&view.corner)),
    })
}

fn elements<'a>(nodes: impl IntoIterator<Item = &'a Node>) -> Vec<Value> {
    let mut all: Vec<Value> = Vec::new();
    for node in nodes {
        all.extend(element(node));
        // A button cannot hold buttons, so a row's tools come after it.
        if !matches!(node.role, Role::Group(_)) {
            all.extend(elements(&node.children));
        }
    }
    all
}

/// A node that only leaves a gap has no element.
fn element(node: &Node) -> Option<Value> {
    let mut name: Vec<String> = [vec![node.label.clone()], node.details()].concat();
    let (kind, mut element): (&str, Value) = match &node.role {
        Role::Text(_) | Role::Fact | Role::Picture if name.concat().is_empty() => return None,
        Role::Text(TextStyle::Heading) => ("heading", json!({})),
        Role::Text(TextStyle::Code) => ("code", json!({})),
        Role::Text(_) | Role::Fact => ("text", json!({})),
        Role::Picture => ("picture", json!({})),
        Role::Button | Role::Tool => ("button", json!({})),
        Role::KeyCapture => ("capture", json!({})),
        Role::Choice { is_chosen } => ("choice", json!({ "isOn": is_chosen })),
        Role::Switch { is_on } => ("switch", json!({ "isOn": is_on })),
        Role::Field { text, .. } => ("field", json!({ "text": text })),
        Role::Slider {
            position,
            range,
            step,
        } => {
            let words: String = name.split_off(1).join(", ");
            let (min, max): (&u32, &u32) = (range.start(), range.end());
            let slider: Value = json!({ "min": min, "max": max, "step": step, "position": position, "words": words });
            ("slider", json!({ "slider": slider }))
        }
        Role::Group(arrangement) => {
            let mut members: Vec<Value> = elements(&node.children);
            let notes: String = name.split_off(1).join(" ");
            if !notes.is_empty() {
                let id: String = format!("{} notes", node.id);
                members.push(json!({ "id": id, "kind": "text", "name": notes, "isEnabled": true }));
            }
            let is_choices: bool = *arrangement == Arrangement::Choices;
            let kind: &str = if is_choices { "choices" } else { "group" };
            (kind, json!({ "members": members }))
        }
    };
    name.retain(|part| !part.is_empty());
    element["id"] = json!(node.id);
    element["kind"] = json!(kind);
    element["name"] = json!(name.join(", "));
    element["about"] = json!(node.about);
    element["isEnabled"] = json!(node.is_enabled);
    Some(element)
}
