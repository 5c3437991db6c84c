//! The empty room: floor, ceiling, three walls and a rug.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::decor::{Flooring, Style, Wallpaper};
use super::perspective::{CEILING, FLOOR, NEAREST};
use crate::kit::Canvas;
use crate::kit::color::{INK, darken, fade, lighten, mix};
use crate::kit::ease::scatter;

/// The top of the panelling along the foot of the walls.
const DADO: f32 = 100.0;
/// Along a side wall, this many units take up a depth of 1.
const DEPTH_IN_UNITS: f32 = 560.0;

pub fn draw(canvas: &mut Canvas, style: &Style, half_width: f32) {
    ceiling(canvas, style, half_width);
    floor(canvas, style, half_width);
    // The light comes from the upper left, so the left wall is the one in shade.
    for (side, shade) in [(-1.0, 0.34), (1.0, 0.18)] {
        let place = |at: Vec2| vec2(side * half_width, at.y) / (1.0 - at.x / DEPTH_IN_UNITS);
        Wall {
            style,
            shade,
            length: DEPTH_IN_UNITS * (1.0 - NEAREST),
            place: &place,
        }
        .draw(canvas);
    }
    let place = |at: Vec2| at - vec2(half_width, 0.0);
    Wall {
        style,
        shade: 0.0,
        length: 2.0 * half_width,
        place: &place,
    }
    .draw(canvas);
    canvas.gradient(
        Rect::new(-half_width, CEILING, 2.0 * half_width, 70.0),
        fade(INK, 0.3),
        fade(INK, 0.0),
    );
    canvas.glow(
        vec2(-40.0, -20.0),
        vec2(half_width * 0.85, 160.0),
        lighten(style.wall, 0.9).with_alpha(0.22),
    );
}

/// A level patch between two x values and two depths.
fn level(y: f32, (left, right): (f32, f32), (far, near): (f32, f32)) -> [Vec2; 4] {
    [
        vec2(left, y) / far,
        vec2(right, y) / far,
        vec2(right, y) / near,
        vec2(left, y) / near,
    ]
}

fn ceiling(canvas: &mut Canvas, style: &Style, half_width: f32) {
    let across: (f32, f32) = (-half_width, half_width);
    canvas.polygon(
        &level(CEILING, across, (1.0, NEAREST)),
        darken(style.wall, 0.55),
    );
    for depth in [0.9, 0.72, 0.54, 0.36] {
        canvas.polygon(
            &level(CEILING, across, (depth, depth - 0.04)),
            darken(style.trim, 0.55),
        );
    }
}

fn floor(canvas: &mut Canvas, style: &Style, half_width: f32) {
    const COLUMNS: u32 = 10;
    let width = 2.0 * half_width / COLUMNS as f32;
    canvas.polygon(
        &level(FLOOR, (-half_width, half_width), (1.0, NEAREST)),
        darken(style.floor, 0.2),
    );
    for column in 0..COLUMNS {
        let left: f32 = column as f32 * width - half_width;
        let (step, stagger): (f32, f32) = match style.flooring {
            Flooring::Boards => (0.3, scatter(column) * 0.3),
            Flooring::Tiles => (0.09, 0.0),
        };
        for row in 0..(0.9 / step) as u32 + 1 {
            let far: f32 = 1.0 + stagger - row as f32 * step;
            let depths: (f32, f32) = (
                far.clamp(NEAREST, 1.0),
                (far - step + 0.003).clamp(NEAREST, 1.0),
            );
            let color: Color = match style.flooring {
                Flooring::Boards => lighten(style.floor, 0.12 * scatter(column * 7 + row)),
                Flooring::Tiles if (row + column) % 2 == 0 => lighten(style.floor, 0.16),
                Flooring::Tiles => continue,
            };
            canvas.polygon(
                &level(FLOOR, (left + 0.8, left + width - 0.8), depths),
                color,
            );
        }
    }
    for (margin, color) in [
        (0.0, darken(style.rug, 0.25)),
        (1.0, lighten(style.rug, 0.45)),
        (1.6, style.rug),
    ] {
        let reach: f32 = half_width * 0.56 - margin * 8.0;
        canvas.polygon(
            &level(
                FLOOR,
                (-reach, reach),
                (0.88 - margin * 0.02, 0.5 + margin * 0.012),
            ),
            color,
        );
    }
    let skirt: [Vec2; 4] = level(FLOOR, (-half_width, half_width), (1.0, 0.82));
    canvas.shaded_polygon(&skirt, |corner| {
        fade(INK, if corner.y > FLOOR { 0.0 } else { 0.4 })
    });
}

/// A wall in its own flat coordinates: x along it from 0, and y as in the room.
struct Wall<'a> {
    style: &'a Style,
    shade: f32,
    length: f32,
    place: &'a dyn Fn(Vec2) -> Vec2,
}

impl Wall<'_> {
    fn draw(&self, canvas: &mut Canvas) {
        let Style { wall, trim, .. }: Style = *self.style;
        self.band(canvas, CEILING, DADO, wall);
        self.paper(canvas);
        self.band(canvas, DADO, FLOOR, mix(darken(wall, 0.25), trim, 0.25));
        for left in self.every(70.0) {
            self.patch(
                canvas,
                Rect::new(left + 8.0, DADO + 15.0, 54.0, 30.0),
                mix(darken(wall, 0.4), trim, 0.2),
            );
        }
        self.band(canvas, DADO - 3.0, DADO + 5.0, trim);
        self.band(canvas, FLOOR - 11.0, FLOOR, darken(trim, 0.15));
        self.band(canvas, CEILING, CEILING + 12.0, darken(trim, 0.1));
    }

    fn paper(&self, canvas: &mut Canvas) {
        let pale: Color = lighten(self.style.wall, 0.1);
        let height: f32 = DADO - CEILING;
        match self.style.wallpaper {
            Wallpaper::Stripes => {
                for left in self.every(40.0) {
                    self.patch(canvas, Rect::new(left + 10.0, CEILING, 20.0, height), pale);
                }
            }
            Wallpaper::Panels => {
                for left in self.every(80.0) {
                    let panel = Rect::new(left + 8.0, CEILING + 26.0, 64.0, height - 44.0);
                    self.patch(canvas, panel, darken(self.style.wall, 0.14));
                    self.patch(
                        canvas,
                        Rect::new(panel.x + 4.0, panel.y + 4.0, 60.0, panel.h - 4.0),
                        pale,
                    );
                }
            }
            Wallpaper::Bricks => {
                for (cell, at) in self.courses(vec2(64.0, 30.0)) {
                    let color: Color = lighten(self.style.wall, 0.04 + 0.1 * scatter(cell));
                    self.patch(canvas, Rect::new(at.x, at.y + 2.0, 60.0, 26.0), color);
                }
            }
            Wallpaper::Diamonds => {
                for (_, at) in self
                    .courses(vec2(56.0, 45.0))
                    .filter(|(_, at)| (0.0..self.length - 28.0).contains(&at.x))
                {
                    let corners: [Vec2; 4] = [
                        vec2(14.0, 6.0),
                        vec2(25.0, 24.0),
                        vec2(14.0, 42.0),
                        vec2(3.0, 24.0),
                    ];
                    canvas.polygon(
                        &corners.map(|corner| (self.place)(at + corner)),
                        darken(pale, self.shade),
                    );
                }
            }
        }
    }

    fn every(&self, step: f32) -> impl Iterator<Item = f32> + use<> {
        (0..=(self.length / step) as u32).map(move |index| index as f32 * step)
    }

    /// Numbered cells in staggered rows, as bricks are laid.
    fn courses(&self, cell: Vec2) -> impl Iterator<Item = (u32, Vec2)> {
        let rows = 0..((DADO - CEILING) / cell.y) as u32;
        (0..).zip(rows.flat_map(move |row| {
            let start: Vec2 = vec2(-0.5 * (row % 2) as f32, row as f32) * cell;
            self.every(cell.x)
                .map(move |left| start + vec2(left, CEILING))
        }))
    }

    fn band(&self, canvas: &mut Canvas, top: f32, bottom: f32, color: Color) {
        self.patch(
            canvas,
            Rect::new(0.0, top, self.length, bottom - top),
            color,
        );
    }

    fn patch(&self, canvas: &mut Canvas, rect: Rect, color: Color) {
        let [left, right]: [f32; 2] = [rect.x, rect.right()].map(|x| x.clamp(0.0, self.length));
        let corners: [Vec2; 4] = [
            vec2(left, rect.y),
            vec2(right, rect.y),
            vec2(right, rect.bottom()),
            vec2(left, rect.bottom()),
        ];
        if left < right {
            canvas.polygon(&corners.map(self.place), darken(color, self.shade));
        }
    }
}
