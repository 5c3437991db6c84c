//! Draws nodes that have been placed.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_host::pages::{Arrangement, Art, Emphasis, Icon, Node, Role, TextStyle};

use super::block::{Ground, Metrics, Placed};
use super::panel::{self, SCREEN};
use super::tile::{self, Contents, MARGIN, Part, Shape};
use super::{SMALL, art};
use crate::kit::color::{
    BERRY, CREAM, GOLD, GRAPE, INK, LEAF, SAND, SLATE, SNOW, darken, fade, lighten, mix, rgb,
    text_on, underside,
};
use crate::kit::layout::{centered, inset};
use crate::kit::{Canvas, Text};
use crate::scene::escape::paint::{BRASS, DARK_BRASS};

const RADIUS: f32 = 8.0;
const MINT: Color = rgb(0x8fd6c0);
/// It shows on the dark dials and on the cream tiles alike.
const CURSOR: Color = rgb(0x19b5ff);

pub fn draw(canvas: &mut Canvas, placed: &Placed, metrics: Metrics) {
    let Placed { node, rect, ground } = *placed;
    match (&node.role, ground) {
        (_, Ground::Picture) => {}
        (Role::Group(Arrangement::Panel), _) => {
            panel::draw(canvas, node, rect, metrics.inside_panel(rect))
        }
        (Role::Group(_), _) => group(canvas, node, rect),
        (_, Ground::BarPad) => art::bar(
            canvas,
            rect,
            is_on(node),
            &node.face().cloned().unwrap_or_default().text,
        ),
        _ => leaf(canvas, node, rect, ground),
    }
}

/// One of the header's texts.
pub fn draw_line(canvas: &mut Canvas, Placed { node, rect, .. }: &Placed) {
    let color: Color = match (&node.role, node.emphasis) {
        (Role::Text(TextStyle::Heading), _) => GOLD,
        (_, Emphasis::Danger) => rgb(0xffa3b1),
        _ => SNOW,
    };
    let style: Text = Text::new(tile::line_style(node).size, color).left();
    canvas.text(
        &tile::line(node),
        vec2(rect.x + 4.0, rect.center().y),
        style,
    );
}

pub fn focus_ring(canvas: &mut Canvas, rect: Rect) {
    canvas.rounded_border(inset(rect, -2.0), RADIUS + 4.0, 2.5, INK);
    canvas.rounded_border(rect, RADIUS + 2.0, 2.0, SNOW);
}

fn is_on(node: &Node) -> bool {
    matches!(
        (&node.role, node.emphasis),
        (Role::Switch { is_on: true }, _) | (Role::Picture, Emphasis::Good)
    )
}

fn group(canvas: &mut Canvas, node: &Node, rect: Rect) {
    if node.art() == Some(&Art::BarPad) {
        canvas.rounded(inset(rect, MARGIN), RADIUS, darken(INK, 0.4));
        canvas.rounded_border(inset(rect, MARGIN), RADIUS, 2.0, GOLD);
    } else if node.id == "lock" {
        canvas.rounded_gradient(
            inset(rect, -1.0),
            RADIUS + 2.0,
            lighten(rgb(BRASS), 0.15),
            rgb(DARK_BRASS),
        );
    } else if node.emphasis == Emphasis::Primary {
        canvas.rounded(rect, RADIUS + 2.0, GOLD);
    }
}

/// What a node is drawn on, if it brings that with it.
fn backing(node: &Node, ground: Ground) -> Option<Color> {
    let is_dial: bool = node.id.starts_with("dial-") || node.id == "word";
    let is_key: bool = matches!(node.role, Role::Button | Role::Tool);
    Some(match (tile::shape(node), node.emphasis) {
        _ if ground != Ground::Table => return None,
        (Shape::Paragraph, Emphasis::Danger) => BERRY,
        (Shape::Paragraph, Emphasis::Primary) => lighten(GOLD, 0.45),
        (Shape::Paragraph, _) if node.id == "message" => INK,
        (Shape::Paragraph, _) if node.id == "question" => darken(INK, 0.25),
        (Shape::Paragraph, _) => SAND,
        (Shape::Tile, Emphasis::Quiet) if node.role == Role::Picture => mix(INK, SLATE, 0.3),
        (Shape::Tile, _) if is_dial => darken(INK, 0.2),
        (Shape::Tile, Emphasis::Quiet) if is_on(node) => BERRY,
        (Shape::Tile, _) if is_on(node) => node.art().and_then(art::own_color).unwrap_or(GOLD),
        (Shape::Tile, _) if node.art().is_some_and(art::is_on_dark) => mix(INK, SLATE, 0.35),
        (Shape::Tile, _) if !node.is_enabled => mix(SLATE, INK, 0.4),
        (Shape::Tile, Emphasis::Good) => LEAF,
        (Shape::Tile, _) if node.id == "reveal" => GOLD,
        (Shape::Tile, _) if matches!(node.art(), Some(Art::Chart(..) | Art::Signal(_))) => CREAM,
        (Shape::Tile, Emphasis::Danger) if is_key => BERRY,
        (Shape::Tile, Emphasis::Quiet) => mix(SAND, BERRY, 0.12),
        (Shape::Tile, Emphasis::Normal)
            if node.id == "hint" || (is_key && node.face().is_none()) =>
        {
            GRAPE
        }
        (Shape::Tile, Emphasis::Normal) if matches!(node.role, Role::Picture | Role::Text(_)) => {
            SAND
        }
        (_, Emphasis::Primary) => mix(CREAM, GOLD, 0.5),
        (_, Emphasis::Danger) => mix(CREAM, BERRY, 0.22),
        _ => CREAM,
    })
}

fn leaf(canvas: &mut Canvas, node: &Node, rect: Rect, ground: Ground) {
    let (backing, mut face): (Option<Color>, Rect) = (backing(node, ground), inset(rect, MARGIN));
    if let Some(color) = backing {
        if node.is_control() {
            canvas.rounded(face, RADIUS, underside(color));
            face.h -= 2.5;
        }
        canvas.rounded(face, RADIUS, color);
    }
    if node.role == (Role::Choice { is_chosen: true }) {
        canvas.rounded_border(inset(rect, MARGIN - 1.0), RADIUS + 1.0, 3.5, CURSOR);
    } else if node.emphasis == Emphasis::Primary && backing.is_some() {
        canvas.rounded_border(inset(rect, MARGIN), RADIUS, 2.5, darken(GOLD, 0.08));
    }
    let under: Color = backing.unwrap_or(match ground {
        Ground::Dark => SCREEN,
        Ground::Strip => INK,
        _ => CREAM,
    });
    if matches!(ground, Ground::Paper | Ground::Dark) && node.art().is_none() {
        panel::rule(canvas, rect, ground == Ground::Dark);
    }
    let ink: Color = match text_on(under) {
        _ if ground == Ground::Dark && node.emphasis == Emphasis::Primary => GOLD,
        ink if node.is_enabled => ink,
        ink => fade(ink, 0.55),
    };
    let Contents { parts, height } = tile::contents(node, rect.w, ground);
    let origin = vec2(rect.x, face.center().y - height / 2.0);
    for part in parts {
        draw_part(canvas, node, part, origin, (ink, under));
    }
}

fn draw_part(
    canvas: &mut Canvas,
    node: &Node,
    part: Part,
    origin: Vec2,
    (ink, under): (Color, Color),
) {
    match part {
        Part::Badge(letter, at) => {
            canvas.circle(origin + at, 9.5, GRAPE);
            canvas.text(letter, origin + at, Text::new(SMALL + 1.0, SNOW));
        }
        Part::Art(art, area) => art::draw(canvas, art, area.offset(origin)),
        Part::Object(object, at) => {
            canvas.rounded(centered(origin + at, vec2(32.0, 36.0)), 6.0, SLATE);
            art::small_object(canvas, object, origin + at, 0.26);
        }
        Part::Icon(icon, at) => canvas.icon(icon, origin + at, 17.0, ink),
        Part::Verdict(at) => match node.icon {
            Some(Icon::Tick) => canvas.icon(Icon::Tick, origin + at, 14.0, LEAF),
            Some(Icon::Cross) => canvas.icon(Icon::Cross, origin + at, 14.0, BERRY),
            _ => {}
        },
        Part::Line {
            words,
            at,
            mut style,
            is_quiet,
        } => {
            let is_struck: bool = node
                .face()
                .is_some_and(|face| face.is_struck && face.text == words);
            style.color = if is_quiet && under == SCREEN {
                MINT
            } else if is_quiet || is_struck {
                mix(ink, under, 0.22)
            } else {
                ink
            };
            canvas.text(words, origin + at, style);
            if is_struck {
                let reach = vec2(style.width(words) / 2.0 + 3.0, -2.5);
                canvas.capsule(origin + at - reach, origin + at + reach, 2.0, BERRY);
            }
        }
    }
}
