//! The team of three, and the looks that can be bought for it.

use std::f32::consts::PI;

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};
use tricade_host::progress::Look;

use super::paint::{BRASS, DARK_RED, IRON, ORANGE, PINK, RED, STEEL, TEAL, VIOLET, WHITE};
use crate::kit::Canvas;
use crate::kit::color::{INK, SNOW, Tones, darken, mix, rgb};
use crate::kit::pen::{Pen, sketch};

const TWEED: u32 = 0xa87c4f;

#[derive(Clone, Copy)]
pub struct Member {
    paint: Color,
    look: Option<Look>,
    /// How far the dark has taken its colours, from 0 to 1.
    gloom: f32,
}

impl Member {
    pub fn all(look: Option<Look>, gloom: f32) -> [Self; 3] {
        [ORANGE, TEAL, VIOLET].map(|paint| Self {
            paint: rgb(paint),
            look,
            gloom,
        })
    }

    fn shade(self, color: Color) -> Color {
        mix(color, rgb(0x120d2a), self.gloom)
    }
}

/// The three side by side, looking about, with the first one's feet at `foot`.
pub fn waiting(canvas: &mut Canvas, foot: Vec2, scale: f32, look: Option<Look>, time: f32) {
    for (place, member) in (0_u8..).zip(Member::all(look, 0.0)) {
        let place = f32::from(place);
        canvas.placed(
            foot + Vec2::X * 104.0 * scale * place,
            0.0,
            Vec2::splat(scale),
            |canvas| {
                body(canvas, member, 30.0);
                eyes(canvas, time + 1.3 * place);
            },
        );
    }
}

fn dress(pen: Pen, member: Member) {
    let paint = |hex: u32| member.shade(rgb(hex));
    match member.look {
        Some(Look::Detectives) => {
            pen.block((-46.0, 4.0), (48.0, 36.0), 12.0, Tones::of(paint(TWEED)));
            pen.line((1.0, 6.0), (1.0, 36.0), 3.0, darken(paint(TWEED), 0.4));
            pen.block((-30.0, 102.0), (32.0, 140.0), 12.0, Tones::of(paint(TWEED)));
            pen.rect((-30.0, 106.0), (32.0, 116.0), INK);
            pen.stick(
                (-50.0, 103.0),
                (52.0, 103.0),
                10.0,
                darken(paint(TWEED), 0.25),
            );
        }
        Some(Look::Robots) => {
            pen.line((1.0, 110.0), (1.0, 136.0), 5.0, paint(IRON));
            pen.disc((1.0, 140.0), 9.0, member.shade(member.paint));
            for x in [-17.0, 1.0, 19.0] {
                pen.disc((x, 19.0), 4.5, paint(IRON));
            }
        }
        Some(Look::Royals) => {
            pen.block((-44.0, 4.0), (46.0, 30.0), 12.0, Tones::of(paint(DARK_RED)));
            pen.stick((-40.0, 30.0), (42.0, 30.0), 9.0, paint(WHITE));
            for x in [-19.0, 1.0, 21.0] {
                pen.spike((x, 114.0), 11.0, (1.3 * x, 146.0), Tones::of(paint(BRASS)));
            }
            pen.block((-31.0, 102.0), (33.0, 118.0), 4.0, Tones::of(paint(BRASS)));
            pen.disc((1.0, 110.0), 5.5, paint(RED));
        }
        // The other looks are other games'.
        Some(_) | None => {}
    }
}

/// A member of the team, standing on the origin, with hands at this height.
fn body(canvas: &mut Canvas, member: Member, hands: f32) {
    let color: Color = member.shade(if member.look == Some(Look::Robots) {
        mix(member.paint, rgb(STEEL), 0.8)
    } else {
        member.paint
    });
    sketch(canvas, Vec2::ZERO, 1.0, |pen| {
        for side in [-1.0, 1.0] {
            pen.oval((side * 19.0, 5.0), (16.0, 9.0), darken(color, 0.4));
            pen.stick(
                (side * 36.0, 52.0),
                (side * 58.0, hands),
                15.0,
                darken(color, 0.12),
            );
        }
        let corner: f32 = if member.look == Some(Look::Robots) {
            12.0
        } else {
            34.0
        };
        pen.block((-42.0, 6.0), (44.0, 112.0), corner, Tones::of(color));
        dress(pen, member);
    });
}

pub fn cheering(canvas: &mut Canvas, member: Member, hop: f32) {
    body(canvas, member, 70.0 + 32.0 * hop);
    for side in [-1.0, 1.0] {
        canvas.arc(vec2(side * 16.0, -72.0), 8.0, 5.0, PI, PI, INK);
        canvas.circle(vec2(side * 28.0, -58.0), 6.0, rgb(PINK));
    }
    canvas.pie(vec2(0.0, -58.0), vec2(16.0, 20.0), 0.0, PI, INK);
    canvas.ellipse(vec2(0.0, -44.0), vec2(8.0, 5.0), rgb(RED));
}

pub fn moping(canvas: &mut Canvas, member: Member, time: f32) {
    body(canvas, member, 62.0);
    eyes(canvas, time);
    canvas.arc(
        vec2(0.0, -34.0),
        12.0,
        4.0,
        PI + 0.5,
        PI - 1.0,
        rgb(0x120d2a),
    );
}

fn eyes(canvas: &mut Canvas, time: f32) {
    let lids: f32 = if time % 3.1 < 0.14 { 0.12 } else { 1.0 };
    let glance: f32 = ((time * 1.1).sin() * 3.0).clamp(-1.0, 1.0) * 5.0;
    for side in [-1.0, 1.0] {
        let eye = vec2(side * 16.0, -74.0);
        canvas.ellipse(eye, vec2(13.0, 16.0 * lids), SNOW);
        canvas.ellipse(eye + vec2(glance, 2.0), vec2(6.0, 7.0 * lids), INK);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_look_gives_the_team_other_shapes() {
        let looks = [
            None,
            Some(Look::Detectives),
            Some(Look::Robots),
            Some(Look::Royals),
        ];
        let shapes = looks.map(|look| {
            let mut canvas = Canvas::recording();
            waiting(&mut canvas, vec2(200.0, 300.0), 1.0, look, 0.5);
            canvas.take_triangles().len()
        });
        assert!(
            (1..4).all(|place| !shapes[..place].contains(&shapes[place])),
            "{shapes:?}"
        );
    }
}
