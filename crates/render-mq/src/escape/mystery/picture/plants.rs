//! The bed with its cacti, the planting rule, and the plots' digits.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::mystery::Spacing;

use super::{Mark, Pencil};
use crate::escape::paint::{DARK_GREEN, DARK_WOOD, GREEN, IVORY, PINK};
use crate::kit::color::{GOLD, INK, SLATE, SNOW, darken, lighten, rgb};
use crate::kit::icon::Icon;
use crate::kit::layout::{grid, inset};
use crate::kit::{Canvas, Text};

const BED: Rect = Rect {
    x: 68.0,
    y: 26.0,
    w: 244.0,
    h: 244.0,
};
const SOIL: Color = rgb(DARK_WOOD);
/// The pencil's first choice is a cross, and this is its second.
const BULB: u8 = 1;

fn plot_areas() -> impl Iterator<Item = Rect> {
    grid(inset(BED, 4.0), 4, 4, 3.0)
}

/// The frame, with the letters and numbers that name the plots.
fn frame(canvas: &mut Canvas) {
    canvas.rounded(BED, 10.0, darken(SOIL, 0.4));
    for (line, (letter, area)) in ('A'..).zip(plot_areas().step_by(5)).enumerate() {
        canvas.text(
            &letter.to_string(),
            vec2(area.center().x, BED.y - 13.0),
            Text::new(19.5, SLATE),
        );
        canvas.text(
            &(line + 1).to_string(),
            vec2(BED.x - 14.0, area.center().y),
            Text::new(19.5, SLATE),
        );
    }
}

fn bulb(canvas: &mut Canvas, center: Vec2) {
    canvas.capsule(center, center + vec2(3.0, -21.0), 5.0, rgb(GREEN));
    canvas.triangle(
        center + vec2(0.0, -15.0),
        center + vec2(-12.0, 0.0),
        center + vec2(12.0, 0.0),
        rgb(PINK),
    );
    canvas.ellipse(center + vec2(0.0, 7.0), vec2(16.0, 14.0), rgb(PINK));
    canvas.ellipse(
        center + vec2(-5.0, 4.0),
        vec2(4.0, 6.0),
        lighten(rgb(PINK), 0.6),
    );
}

pub fn cells(cacti: &[[Option<u8>; 4]; 4]) -> Vec<(Mark, Rect)> {
    let free = plot_areas()
        .enumerate()
        .filter(|&(plot, _)| cacti.as_flattened()[plot].is_none());
    free.map(|(slot, area)| (Mark { slot, choices: 2 }, area))
        .collect()
}

pub fn bed(canvas: &mut Canvas, cacti: &[[Option<u8>; 4]; 4], pencil: &Pencil) {
    frame(canvas);
    for (plot, area) in plot_areas().enumerate() {
        let center: Vec2 = area.center();
        canvas.rounded(area, 7.0, lighten(SOIL, 0.1));
        match (cacti.as_flattened()[plot], pencil.at(plot)) {
            (Some(count), _) => {
                for side in [-1.0, 1.0] {
                    let elbow: Vec2 = center + vec2(side * 23.0, 6.0 + side * 4.0);
                    canvas.capsule(vec2(center.x, elbow.y), elbow, 8.0, rgb(GREEN));
                    canvas.capsule(elbow, elbow - vec2(0.0, 17.0), 8.0, rgb(GREEN));
                }
                let stem = vec2(0.0, 11.0);
                canvas.capsule(center - stem, center + stem, 32.0, rgb(GREEN));
                canvas.capsule(
                    center - stem,
                    center + stem,
                    27.0,
                    darken(rgb(DARK_GREEN), 0.15),
                );
                canvas.text(&count.to_string(), center, Text::new(30.0, SNOW));
            }
            (None, Some(BULB)) => bulb(canvas, center),
            (None, Some(_)) => canvas.icon(Icon::Cross, center, 22.0, rgb(IVORY)),
            (None, None) => {}
        }
    }
}

/// One bulb as an example, and the plots that it bars.
pub fn planting(canvas: &mut Canvas, spacing: Spacing) {
    canvas.text(
        "Only an example",
        vec2(BED.center().x, BED.y - 13.0),
        Text::new(19.5, SLATE),
    );
    canvas.rounded(BED, 10.0, rgb(IVORY));
    for (plot, area) in plot_areas().enumerate() {
        let (across, down): (usize, usize) = ((plot % 4).abs_diff(1), (plot / 4).abs_diff(1));
        let is_barred: bool = match spacing {
            Spacing::NoneTouch => across < 2 && down < 2,
            Spacing::OwnLines => across == 0 || down == 0,
        };
        canvas.rounded(
            area,
            7.0,
            if is_barred {
                SLATE
            } else {
                lighten(rgb(IVORY), 0.6)
            },
        );
        if (across, down) == (0, 0) {
            bulb(canvas, area.center());
        } else if is_barred {
            canvas.icon(Icon::Cross, area.center(), 22.0, SNOW);
        }
    }
}

pub fn plots(canvas: &mut Canvas, digits: &[[u8; 4]; 4], pencil: &Pencil) {
    frame(canvas);
    for (plot, (area, digit)) in plot_areas().zip(digits.as_flattened()).enumerate() {
        let has_bulb: bool = pencil.at(plot) == Some(BULB);
        canvas.rounded(area, 7.0, if has_bulb { GOLD } else { rgb(IVORY) });
        if has_bulb {
            canvas.ring(area.center(), 23.0, 3.0, INK);
        }
        canvas.label(&digit.to_string(), area, Text::new(30.0, INK));
    }
}
