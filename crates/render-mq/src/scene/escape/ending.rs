//! The two ends: out into the daylight, or locked in for the night.

use std::f32::consts::{PI, TAU};

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::EscapeGame;
use tricade_core::{Game, Outcome};
use tricade_host::progress::Look;

use super::paint::{
    BLUE, DARK_GREEN, DARK_WOOD, FLAME, GREEN, IRON, PINK, RED, STEEL, WHITE, YELLOW,
};
use super::piece::Piece::{Ball, Block, Dot, Oval, Patch, Stick};
use super::piece::{self, Piece};
use super::team::{Member, cheering, moping};
use crate::kit::color::{GOLD, INK, SNOW, darken, fade, lighten, rgb};
use crate::kit::ease::{self, scatter};
use crate::kit::layout::centered;
use crate::kit::layout::scaled;
use crate::kit::{Canvas, Text};
use crate::scene::Frame;

/// Seconds after the last entry: the view goes through the open exit.
pub const LEAVING: (f32, f32) = (1.15, 1.9);
/// Seconds after the last entry: the bars fall.
pub const BARS_FALL: (f32, f32) = (0.8, 1.15);
/// Seconds after the last entry: the room has gone dark.
pub const LIGHTS_OUT: f32 = 1.75;
/// Seconds after the last entry: the message is up, and the show can be interrupted.
pub const SHOW_OVER: f32 = 3.0;

/// Where the parts of an ending go. The bottom of the window is left to the results card.
pub struct Ending {
    whole: Rect,
    headline: Vec2,
    team: Vec2,
    report: Rect,
}

impl Ending {
    pub fn new(whole: Rect) -> Self {
        let panel = vec2(392.0, 296.0);
        let middle: Vec2 = whole.center();
        if whole.w > whole.h {
            let x: f32 = middle.x - 210.0;
            let top: f32 = middle.y - 360.0;
            Self {
                whole,
                headline: vec2(x, top + 120.0),
                team: vec2(x, top + 450.0),
                report: centered(vec2(middle.x + 380.0, top + 270.0), panel),
            }
        } else {
            let top: f32 = middle.y - 560.0;
            Self {
                whole,
                headline: vec2(middle.x, top + 120.0),
                team: vec2(middle.x, top + 450.0),
                report: centered(vec2(middle.x, top + 650.0), panel),
            }
        }
    }

    /// For a picture with no message beside it.
    pub fn bare(whole: Rect) -> Self {
        Self {
            team: whole.center() + vec2(0.0, 170.0),
            ..Self::new(whole)
        }
    }

    pub fn daylight(&self, canvas: &mut Canvas, look: Option<Look>, time: f32) {
        let (whole, ground): (Rect, f32) = (self.whole, self.team.y);
        canvas.gradient(Rect { h: ground, ..whole }, rgb(0x4aa8f0), rgb(0xdff6ff));
        let sun: Vec2 = self.team - vec2(290.0, 150.0);
        for ray in 0..10_u8 {
            let way = |offset: f32| {
                sun + Vec2::from_angle(time * 0.06 + TAU * (f32::from(ray) + offset) / 10.0) * 700.0
            };
            canvas.shaded_polygon(&[sun, way(0.0), way(0.45)], |corner| {
                fade(SNOW, if corner == sun { 0.55 } else { 0.0 })
            });
        }
        canvas.glow(sun, Vec2::splat(150.0), rgb(FLAME));
        canvas.circle(sun, 58.0, rgb(YELLOW));
        for cloud in 0..5 {
            let x: f32 = (scatter(cloud) * 400.0 + cloud as f32 * 380.0 + time * 12.0)
                % (whole.w + 300.0)
                - 150.0;
            let at = vec2(x, 40.0 + scatter(cloud + 20) * (ground - 220.0));
            canvas.capsule(at - vec2(60.0, 0.0), at + vec2(60.0, 0.0), 40.0, SNOW);
            canvas.circle(at - vec2(22.0, 18.0), 32.0, SNOW);
            canvas.circle(at + vec2(22.0, -12.0), 24.0, SNOW);
        }
        for (layer, rise, color) in [(0, 130.0, rgb(0xa5dcc0)), (9, 80.0, rgb(0x7ccf86))] {
            for hill in 0..=(whole.w / 330.0) as u32 + 1 {
                let x: f32 = (hill as f32 + scatter(hill + layer) - 0.5) * 330.0;
                canvas.pie(
                    vec2(x, ground),
                    vec2(300.0, rise * (0.75 + 0.4 * scatter(hill + 40))),
                    PI,
                    PI,
                    color,
                );
            }
        }
        let lawn = Rect::new(0.0, ground - 26.0, whole.w, whole.h - ground + 26.0);
        canvas.gradient(lawn, lighten(rgb(GREEN), 0.1), rgb(DARK_GREEN));
        let keep: Vec2 = self.team + vec2(318.0, -16.0);
        canvas.glow(keep + vec2(14.0, 0.0), vec2(120.0, 16.0), fade(INK, 0.5));
        stand(canvas, keep, KEEP);
        for x in [-330.0, -620.0, 560.0, 800.0] {
            stand(canvas, self.team + vec2(x, -18.0), TREE);
        }
        for flower in 0..36 {
            let at: Vec2 = lawn.point()
                + vec2(scatter(flower + 60), 0.1 + 0.9 * scatter(flower + 160)) * lawn.size();
            canvas.star(
                at,
                5,
                9.0,
                5.0,
                flower as f32,
                rgb([WHITE, PINK][flower as usize % 2]),
            );
            canvas.circle(at, 3.0, rgb(YELLOW));
        }
        for (place, member) in (0_u8..).zip(Member::all(look, 0.0)) {
            let hop: f32 = (time * 4.4 + f32::from(place) * 1.1).sin().abs();
            let foot: Vec2 = self.team + vec2(f32::from(place) * 140.0 - 140.0, 14.0);
            canvas.glow(foot, vec2(64.0 - 16.0 * hop, 14.0), fade(INK, 0.45));
            let squash: f32 = 0.16 * (1.0 - hop).powi(4);
            canvas.placed(
                foot - vec2(0.0, 56.0 * hop),
                0.0,
                vec2(1.0 + squash, 1.0 - squash),
                |canvas| cheering(canvas, member, hop),
            );
        }
        for scrap in 0..70 {
            let fall: f32 = (scatter(scrap + 300) + time * (0.1 + 0.1 * scatter(scrap))).fract();
            let at = vec2(
                scatter(scrap + 400) * whole.w + 20.0 * (time * 2.0 + scrap as f32).sin(),
                fall * (whole.h + 40.0) - 20.0,
            );
            let along = Vec2::from_angle(time * 3.0 + scrap as f32) * 6.0;
            canvas.line(
                at - along,
                at + along,
                6.0,
                rgb([RED, YELLOW, BLUE, PINK, WHITE][scrap as usize % 5]),
            );
        }
    }

    /// The lights fail, the bars fall, and three pairs of eyes look about in the dark.
    pub fn lock_in(&self, canvas: &mut Canvas, look: Option<Look>, age: f32, time: f32) {
        let whole: Rect = self.whole;
        let night: Color = rgb(0x120d2a);
        canvas.rect(
            whole,
            fade(night, ease::progress(age, BARS_FALL.1, LIGHTS_OUT)),
        );
        canvas.faded(
            ease::progress(age, BARS_FALL.1 + 0.5, BARS_FALL.1 + 0.8),
            |canvas| {
                canvas.glow(
                    self.team - vec2(0.0, 50.0),
                    vec2(340.0, 170.0),
                    fade(rgb(BLUE), 0.3),
                );
                for (place, member) in (0_u8..).zip(Member::all(look, 0.5)) {
                    let foot: Vec2 = self.team + vec2(f32::from(place) * 140.0 - 140.0, 14.0);
                    canvas.placed(foot, 0.0, Vec2::ONE, |canvas| {
                        moping(canvas, member, time + f32::from(place) * 1.3)
                    });
                }
            },
        );
        let since: f32 = (age - BARS_FALL.1).max(0.0);
        let bounce: f32 = 36.0 * (since * 13.0).sin().abs() * (-since * 6.0).exp();
        let foot: f32 = (whole.h + 20.0) * ease::progress(age, BARS_FALL.0, BARS_FALL.1).powi(2)
            - 20.0
            - bounce;
        // The bars stand between the three, and not across their faces.
        let first: f32 = (self.team.x + 70.0) % 140.0;
        for bar in 0..=(whole.w / 140.0) as u32 {
            let x: f32 = first + bar as f32 * 140.0;
            canvas.rect(
                Rect::new(x - 10.0, foot - whole.h, 20.0, whole.h),
                darken(rgb(IRON), 0.2),
            );
            canvas.rect(
                Rect::new(x - 7.0, foot - whole.h, 5.0, whole.h),
                darken(rgb(STEEL), 0.2),
            );
        }
        for y in [30.0, self.team.y + 14.0] {
            let rail = Rect::new(0.0, foot - whole.h + y, whole.w, 26.0);
            canvas.gradient(rail, lighten(rgb(IRON), 0.15), darken(rgb(IRON), 0.35));
        }
    }

    /// The area that [`message`](Self::message) writes in.
    pub fn message_area(&self, frame: &Frame) -> Rect {
        let zoom: f32 = zoom(frame.size);
        let (at, size): (Vec2, f32) = (self.headline * zoom, (26.0 * zoom).max(frame.min_text()));
        let width: f32 = (Text::new(80.0 * zoom, SNOW).width("YOU ESCAPED!"))
            .max(Text::new(size, SNOW).width("Master code: 000-WWWWW"));
        let (above, below): (f32, f32) = (40.0 * zoom, 54.0 * zoom + 1.9 * size);
        Rect::new(at.x - width / 2.0, at.y - above, width, above + below)
    }

    pub fn message(&self, canvas: &mut Canvas, game: &EscapeGame, age: f32, frame: &Frame) {
        let (Some(outcome), Some(master)) = (game.outcome(), game.master()) else {
            return;
        };
        let (headline, color): (&str, Color) = match outcome {
            Outcome::Won => ("YOU ESCAPED!", GOLD),
            Outcome::Lost => ("LOCKED IN!", rgb(PINK)),
        };
        let zoom: f32 = zoom(frame.size);
        let (at, shown): (Vec2, f32) = (
            self.headline * zoom,
            ease::progress(age, LEAVING.1, LEAVING.1 + 0.45),
        );
        canvas.faded(shown * 3.0, |canvas| {
            canvas.zoomed(at, 0.7 + 0.3 * ease::out_back(shown), |canvas| {
                canvas.text(headline, at, Text::new(80.0 * zoom, color).shadowed());
            });
            let line = format!("Master code: {master}");
            let style = Text::new((26.0 * zoom).max(frame.min_text()), SNOW);
            let middle: Vec2 = at + Vec2::Y * (54.0 * zoom + style.size);
            canvas.rounded(
                centered(middle, vec2(style.width(&line), 0.0) + 1.8 * style.size),
                0.9 * style.size,
                INK,
            );
            canvas.text(&line, middle, style);
        });
    }

    /// Where the last report stays in view, in the scene's units.
    pub fn report_area(&self, size: Vec2) -> Rect {
        scaled(self.report, zoom(size))
    }
}

const STONE: u32 = 0xc9b8c4;
const MORTAR: u32 = 0xb4a4b3;

/// The building that the team has just left, with its round door ajar.
const KEEP: &[Piece] = &[
    Block((-76, 166), (-40, 206), 4, STONE),
    Block((-18, 166), (18, 206), 4, STONE),
    Block((40, 166), (76, 206), 4, STONE),
    Block((-66, 0), (66, 170), 4, STONE),
    Block((-76, 154), (76, 182), 4, STONE),
    Patch((-52, 125), (-22, 138), 3, MORTAR),
    Patch((14, 115), (44, 128), 3, MORTAR),
    Patch((-24, 103), (6, 116), 3, MORTAR),
    Patch((-58, 85), (-28, 98), 3, MORTAR),
    Dot((-2, 47), 45, IRON),
    Dot((-2, 47), 36, 0x2a2350),
    Oval((48, 47), (17, 38), 0x7e88a4),
    Oval((45, 47), (14, 36), STEEL),
];

const FOLIAGE: u32 = 0x3ca15c;

const TREE: &[Piece] = &[
    Stick((0, 0), (0, 50), 14, DARK_WOOD),
    Ball((-24, 62), 28, FOLIAGE),
    Ball((22, 60), 28, FOLIAGE),
    Ball((0, 88), 34, FOLIAGE),
];

fn stand(canvas: &mut Canvas, foot: Vec2, pieces: &[Piece]) {
    canvas.placed(foot, 0.0, Vec2::ONE, |canvas| piece::draw(canvas, pieces));
}

/// The scene's units in one of an ending's, which is drawn for a window of one of two shapes.
pub fn zoom(size: Vec2) -> f32 {
    (size / vec2(1200.0, 720.0))
        .min_element()
        .max((size / vec2(820.0, 1060.0)).min_element())
}
