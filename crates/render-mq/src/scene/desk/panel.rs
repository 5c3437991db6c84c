//! The notebook's paper and the report's screen.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_host::pages::Node;

use super::BODY;
use super::tile::MARGIN;
use crate::kit::color::{CREAM, GRAPE, INK, SAND, SNOW, fade, rgb, underside};
use crate::kit::layout::inset;
use crate::kit::{Canvas, Text};

pub const SCREEN: Color = rgb(0x12262e);
const CASING: Color = rgb(0x56608a);
const WIRE: Color = rgb(0x8fa3c4);
const RADIUS: f32 = 9.0;
const RING_PITCH: f32 = 22.0;

/// `inside` holds the panel's members, and its title stands above that.
pub fn draw(canvas: &mut Canvas, node: &Node, rect: Rect, inside: Rect) {
    let is_report: bool = node.id == "report";
    let (paper, ink): (Color, Color) = if is_report {
        (CASING, SNOW)
    } else {
        (CREAM, GRAPE)
    };
    let face: Rect = inset(rect, MARGIN);
    canvas.rounded(face, RADIUS, underside(paper));
    canvas.rounded(
        Rect {
            h: face.h - 2.0,
            ..face
        },
        RADIUS,
        paper,
    );
    if node.id.contains('.') {
        return;
    }
    let style: Text = Text::new(BODY, ink).left();
    canvas.text(
        &node.label,
        vec2(inside.x, (face.y + inside.y) / 2.0),
        style,
    );
    if is_report {
        let screen = Rect::new(face.x + 3.0, inside.y - 1.0, face.w - 6.0, inside.h + 2.0);
        return canvas.rounded(screen, RADIUS - 3.0, SCREEN);
    }
    let first: f32 = inside.x + style.width(&node.label) + 16.0;
    for ring in 0..((inside.right() - first) / RING_PITCH).ceil() as u32 {
        let hole: Vec2 = vec2(first + ring as f32 * RING_PITCH, face.y + 9.0);
        canvas.circle(hole, 3.6, INK);
        canvas.capsule(hole, vec2(hole.x, face.y - 1.0), 3.6, WIRE);
    }
}

/// The ruled line under one of a panel's members.
pub fn rule(canvas: &mut Canvas, member: Rect, is_dark: bool) {
    let line = Rect::new(member.x, member.bottom() - 0.4, member.w, 0.8);
    canvas.rect(line, if is_dark { fade(SNOW, 0.12) } else { SAND });
}
