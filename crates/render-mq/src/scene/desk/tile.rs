//! The inside of one node: its art and its words. Measuring and drawing share this, so they agree.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::Object;
use tricade_host::pages::{Art, Face, Icon, Node, Role, TextStyle};

use super::block::{Ground, Metrics};
use super::{BODY, LARGE, SMALL, art, code};
use crate::kit::Text;
use crate::kit::color::INK;

/// From a node's rectangle to its backing.
pub const MARGIN: f32 = 2.0;
const BADGE: f32 = 24.0;
const VERDICT: f32 = 20.0;
/// Room for the longest small print on Hint, so that its neighbours stay still as that changes.
const HINT_WIDTH: f32 = 90.0;
/// A tile's lines are short, and can stand closer than a paragraph's.
pub const TIGHT: f32 = 1.12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Paragraph,
    /// A name at the left, and its value at the right.
    Pair,
    /// A statement: its letter, its art, its sentence and its verdict, from left to right.
    Strip,
    /// A key or a picture: its heading, its art and its words, from the top down.
    Tile,
}

pub enum Part<'a> {
    Badge(&'a str, Vec2),
    Art(&'a Art, Rect),
    Object(Object, Vec2),
    Icon(Icon, Vec2),
    Verdict(Vec2),
    /// One line, and where it is anchored. A quiet one is drawn in a softer colour.
    Line {
        words: &'a str,
        at: Vec2,
        style: Text,
        is_quiet: bool,
    },
}

/// A node's parts from the origin down, and the height that they take.
#[derive(Default)]
pub struct Contents<'a> {
    pub parts: Vec<Part<'a>>,
    pub height: f32,
}

impl<'a> Contents<'a> {
    pub fn write(
        &mut self,
        words: &'a str,
        (left, width): (f32, f32),
        style: Text,
        spacing: f32,
        is_quiet: bool,
    ) {
        let step: f32 = style.size * spacing;
        let x: f32 = match style.align {
            crate::kit::text::Align::Left => left,
            crate::kit::text::Align::Center => left + width / 2.0,
            crate::kit::text::Align::Right => left + width,
        };
        for words in style.wrap(words, width + 0.01) {
            self.parts.push(Part::Line {
                words,
                at: vec2(x, self.height + step / 2.0),
                style,
                is_quiet,
            });
            self.height += step;
        }
    }

    fn lower(&mut self, by: f32) {
        for part in &mut self.parts {
            match part {
                Part::Badge(_, at)
                | Part::Object(_, at)
                | Part::Icon(_, at)
                | Part::Verdict(at)
                | Part::Line { at, .. } => at.y += by,
                Part::Art(_, area) => area.y += by,
            }
        }
    }
}

pub fn shape(node: &Node) -> Shape {
    match (&node.role, node.face()) {
        (Role::Text(_), None) => Shape::Paragraph,
        (Role::Fact, None) => Shape::Pair,
        (Role::Fact, Some(_)) => Shape::Strip,
        _ if matches!(node.art(), Some(Art::Card(..))) => Shape::Strip,
        _ => Shape::Tile,
    }
}

pub const fn style(size: f32) -> Text {
    Text::new(size, INK)
}

/// What a node of the header says.
pub fn line(node: &Node) -> String {
    match (node.face(), &node.value) {
        (Some(face), _) => face.text.clone(),
        (None, Some(value)) => value.to_string(),
        (None, None) => node.label.clone(),
    }
}

pub fn line_style(node: &Node) -> Text {
    style(if node.role == Role::Text(TextStyle::Heading) {
        BODY + 1.0
    } else {
        SMALL
    })
    .left()
}

pub fn line_width(node: &Node) -> f32 {
    // Digits differ in width, and the time must not move what is beside it.
    line_style(node).width(&line(node).replace(|it: char| it.is_ascii_digit(), "0")) + 10.0
}

fn main_text(node: &Node) -> (&str, Text) {
    let (words, has_more): (&str, bool) = match node.face() {
        Some(Face {
            text,
            heading,
            art,
            footing,
            ..
        }) => (
            text,
            !heading.is_empty() || art.is_some() || !footing.is_empty(),
        ),
        None if node.role == Role::Tool => ("", false),
        None => (&node.label, false),
    };
    let size: f32 = match words.chars().count() {
        _ if matches!(node.role, Role::Text(_)) => SMALL,
        1 if has_more => BODY + 4.0,
        1 => LARGE + 2.0,
        _ if has_more || words.len() > 4 => BODY,
        _ => BODY + 2.0,
    };
    (words, style(size))
}

/// The narrowest that a tile can be without breaking a word.
pub fn min_width(node: &Node, metrics: Metrics) -> f32 {
    if matches!(node.art(), Some(Art::Gauge(..))) {
        return code::MIN_WIDTH;
    }
    let (words, main): (&str, Text) = main_text(node);
    let icon: f32 = if has_icon(node) { 20.0 } else { 0.0 };
    let mut widths: Vec<f32> =
        vec![main.width(words) + icon + if node.face().is_none() { 12.0 } else { 0.0 }];
    if let Some(face) = node.face() {
        // A line of marks may break, but a button's small print reads better whole.
        let pieces = |line: &'_ String| match node.role == Role::Button {
            true => style(SMALL).width(line) + 4.0,
            false => line
                .split(' ')
                .map(|word| style(SMALL).width(word))
                .fold(0.0, f32::max),
        };
        widths.extend(face.footing.iter().map(pieces));
        widths.extend([
            style(SMALL).width(&face.heading),
            face.art.as_ref().map_or(0.0, |it| art::size(it).x),
        ]);
    }
    let least: f32 = if node.id == "hint" {
        HINT_WIDTH
    } else {
        metrics.finger
    };
    match node.role {
        Role::Tool => least,
        Role::Text(_) => widths.into_iter().fold(0.0, f32::max) + 2.0 * MARGIN + 2.0,
        _ => (widths.into_iter().fold(0.0, f32::max) + 2.0 * MARGIN + 3.0).max(least),
    }
}

pub fn height(node: &Node, width: f32, ground: Ground, metrics: Metrics) -> f32 {
    let padding: f32 = match (shape(node), ground) {
        (_, Ground::Paper | Ground::Dark) => 2.0 + metrics.leading,
        (_, Ground::Strip) => 2.0,
        (Shape::Tile, _) => 2.0 * MARGIN + 4.0,
        _ => 2.0 * MARGIN + 5.0,
    };
    // A control that cannot be pressed just now keeps its size.
    let is_key: bool = !matches!(node.role, Role::Text(_) | Role::Fact) && !is_chip(node);
    (contents(node, width, ground).height + padding).max(if is_key { metrics.finger } else { 0.0 })
}

/// A pattern that has been tried, which brings its own backing.
pub fn is_chip(node: &Node) -> bool {
    node.role == Role::Picture && matches!(node.art(), Some(Art::Pattern(_)))
}

fn has_icon(node: &Node) -> bool {
    node.icon.is_some() && node.face().is_none()
}

pub fn contents(node: &Node, width: f32, ground: Ground) -> Contents<'_> {
    let side: f32 = if ground == Ground::Table {
        MARGIN + 6.0
    } else {
        0.0
    };
    let span: (f32, f32) = (side, width - 2.0 * side);
    let mut contents = Contents::default();
    match (shape(node), node.face()) {
        (Shape::Paragraph, _) => contents.write(&node.label, span, style(BODY), 1.25, false),
        (Shape::Pair, _) => {
            let taken: f32 = style(SMALL).width(&node.label) + 8.0;
            contents.write(&node.label, span, style(SMALL).left(), 1.3, true);
            let is_beside: bool = span.1 - taken > 80.0;
            contents.height *= f32::from(!is_beside);
            let rest: (f32, f32) = if is_beside {
                (span.0 + taken, span.1 - taken)
            } else {
                span
            };
            if let Some(tricade_host::pages::Value::Text(value)) = &node.value {
                contents.write(value, rest, style(SMALL).right(), 1.3, false);
            }
        }
        (Shape::Strip, Some(face)) => contents = strip(node, face, span),
        (
            _,
            Some(
                face @ Face {
                    art: Some(art @ Art::Gauge(object, ..)),
                    ..
                },
            ),
        ) => contents = code::card(face, art, *object, width),
        _ => contents = tile(node, width),
    }
    contents
}

fn strip<'a>(node: &Node, face: &'a Face, (mut left, width): (f32, f32)) -> Contents<'a> {
    // A statement keeps room for its verdict, so that a mark never moves anything.
    let can_be_judged: bool = node.id.starts_with("statement") || node.id.starts_with("card");
    let has_badge: bool = !face.heading.is_empty();
    let right: f32 = left + width - if can_be_judged { VERDICT - 4.0 } else { 0.0 };
    let badge: f32 = left + BADGE / 2.0 - 3.0;
    left += if has_badge { BADGE - 2.0 } else { 0.0 };
    let size: Vec2 = face
        .art
        .as_ref()
        .map_or(Vec2::ZERO, |it| art::size(it) + vec2(6.0, 0.0));
    let is_bar: bool = matches!(face.art, Some(Art::Range(_)));
    let wanted: f32 = style(BODY).width(&face.text).min(96.0);
    let is_beside: bool = !is_bar && right - left - size.x >= wanted;
    let mut contents = Contents::default();
    let span: (f32, f32) = if is_beside {
        (left + size.x, right - left - size.x)
    } else {
        (left, right - left)
    };
    let main: f32 = match face.art {
        Some(Art::Bill(..)) => LARGE - 2.0,
        Some(Art::Range(_)) => BODY + 3.0,
        Some(Art::Card(..) | Art::Score(_) | Art::Sighting(_)) => SMALL,
        _ => BODY,
    };
    contents.write(&face.text, span, style(main).left(), 1.2, false);
    for line in &face.footing {
        contents.write(line, span, style(SMALL).left(), 1.2, true);
    }
    let words: f32 = contents.height;
    let whole: f32 = if is_beside {
        words.max(size.y)
    } else {
        words + size.y + 3.0
    };
    contents.height = whole.max(if has_badge { BADGE - 5.0 } else { 0.0 });
    let middle: f32 = contents.height / 2.0;
    if is_beside {
        contents.lower(middle - words / 2.0);
    }
    let top: f32 = if is_beside {
        middle - size.y / 2.0
    } else {
        words + 3.0
    };
    let area = Rect::new(
        left,
        top,
        if is_bar { right - left } else { size.x - 6.0 },
        size.y,
    );
    contents
        .parts
        .extend(face.art.as_ref().map(|it| Part::Art(it, area)));
    contents
        .parts
        .extend(has_badge.then(|| Part::Badge(&face.heading, vec2(badge, middle))));
    contents
        .parts
        .push(Part::Verdict(vec2(right + VERDICT / 2.0, middle)));
    contents
}

fn tile(node: &Node, width: f32) -> Contents<'_> {
    let span: (f32, f32) = (MARGIN + 1.0, width - 2.0 * MARGIN - 2.0);
    let (words, main): (&str, Text) = main_text(node);
    let mut contents = Contents::default();
    let Some(face) = node.face() else {
        let shift: f32 = if has_icon(node) && !words.is_empty() {
            20.0
        } else {
            0.0
        };
        contents.write(words, (span.0 + shift, span.1 - shift), main, TIGHT, false);
        let at = vec2(
            (width - main.width(words)) / 2.0 - f32::from(shift > 0.0),
            contents.height / 2.0,
        );
        contents
            .parts
            .extend(node.icon.map(|icon| Part::Icon(icon, at)));
        return contents;
    };
    contents.write(&face.heading, span, style(SMALL), TIGHT, true);
    if let Some(art) = &face.art {
        let height: f32 = art::height(art, span.1);
        contents.parts.push(Part::Art(
            art,
            Rect::new(span.0, contents.height, span.1, height),
        ));
        contents.height += height;
    }
    contents.write(words, span, main, TIGHT, false);
    for line in &face.footing {
        contents.write(line, span, style(SMALL), TIGHT, false);
    }
    contents.parts.push(Part::Verdict(vec2(width - 10.0, 6.0)));
    contents
}
