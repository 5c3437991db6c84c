//! The picture of each piece of evidence, and the player's pencil marks on it.

mod food;
mod light;
mod music;
mod plants;
mod sea;
mod space;
mod sport;
mod time;

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::Theme;
use tricade_core::escape::mystery::Evidence;

pub use self::light::bars;
use super::cards::fitted;
use crate::kit::color::{GRAPE, INK, SNOW};
use crate::kit::{Canvas, Text};

/// Every picture is drawn at this size, and scaled to its card.
pub const SIZE: Vec2 = vec2(360.0, 270.0);
pub const AREA: Rect = Rect {
    x: 0.0,
    y: 0.0,
    w: SIZE.x,
    h: SIZE.y,
};

/// Something that can be pencilled in. Each click takes it to its next choice, and then to blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub(super) slot: usize,
    choices: u8,
}

/// The player's jottings in one room. They are no part of the game.
#[derive(Default)]
pub struct Pencil([Option<u8>; 16]);

impl Pencil {
    pub fn cycle(&mut self, mark: Mark) {
        let next: u8 = self.0[mark.slot].map_or(0, |choice| choice + 1);
        self.0[mark.slot] = (next < mark.choices).then_some(next);
    }

    pub(super) fn at(&self, slot: usize) -> Option<u8> {
        self.0[slot]
    }
}

/// What a picture may draw on besides its own evidence.
pub struct Sheet<'a> {
    pub found: &'a [&'a Evidence],
    pub pencil: &'a Pencil,
}

pub fn draw(canvas: &mut Canvas, evidence: &Evidence, sheet: &Sheet) {
    match evidence {
        Evidence::Clocks { faces } => time::clocks(canvas, faces),
        &Evidence::Sand { minutes, runs } => time::sand(canvas, minutes, runs),
        Evidence::Repairs { faults } => time::repairs(canvas, faults),
        Evidence::Tune { bars, backwards } => music::tune(canvas, bars, *backwards, sheet),
        &Evidence::Beats { struck } => music::beats(canvas, struck),
        Evidence::Scale { digits } => music::scale(canvas, digits),
        &Evidence::Beams {
            figures, mirrored, ..
        } => light::beams(canvas, figures, mirrored),
        Evidence::Sightings { first, sightings } => space::sightings(canvas, *first, sightings),
        Evidence::Planets { digits } => space::planets(canvas, digits, sheet.pencil),
        Evidence::Chart { squares } => sea::chart(canvas, squares, sheet),
        Evidence::Signal { flags } => sea::signal(canvas, flags, sheet),
        Evidence::FlagBook { notes } => sea::flag_book(canvas, notes, sheet),
        Evidence::Bill(bill) => food::bill(canvas, bill),
        Evidence::Bed { cacti } => plants::bed(canvas, cacti, sheet.pencil),
        &Evidence::Planting { spacing } => plants::planting(canvas, spacing),
        Evidence::Plots { digits } => plants::plots(canvas, digits, sheet.pencil),
        Evidence::Shots { first, shots } => sport::shots(canvas, *first, shots, sheet.pencil),
        _ => fitted(
            canvas,
            &evidence.details().join("\n"),
            AREA,
            Text::new(21.0, INK),
        ),
    }
}

/// The places in a picture that take a pencil mark.
pub fn cells(evidence: &Evidence) -> Vec<(Mark, Rect)> {
    match evidence {
        Evidence::Tune { bars, .. } => music::cells(bars),
        Evidence::Planets { digits } => space::cells(digits.len()),
        Evidence::FlagBook { notes } => sea::cells(notes),
        Evidence::Bed { cacti } => plants::cells(cacti),
        Evidence::Shots { shots, .. } => sport::cells(shots),
        Evidence::Clocks { .. }
        | Evidence::Sand { .. }
        | Evidence::Repairs { .. }
        | Evidence::Beats { .. }
        | Evidence::Scale { .. }
        | Evidence::Beams { .. }
        | Evidence::Sightings { .. }
        | Evidence::Chart { .. }
        | Evidence::Signal { .. }
        | Evidence::Bill(_)
        | Evidence::Planting { .. }
        | Evidence::Plots { .. } => Vec::new(),
        _ => Vec::new(),
    }
}

/// How to work at this desk. `None` is the exit's.
pub fn advice(theme: Option<Theme>) -> &'static str {
    match theme {
        Some(Theme::Music) => "Click a blot to pencil in a note. Pencil marks are free.",
        Some(Theme::Space) => {
            "Click the places beside the sun to pencil in an order. Pencil marks are free."
        }
        Some(Theme::Sea) => {
            "Click a flag on the third card to try a meaning, and the chart shows that course."
        }
        Some(Theme::Plants) => {
            "Click a plot of the bed to cross it out, and again for a bulb. Pencil marks are free."
        }
        Some(Theme::Sport) => {
            "Click a digit to cross it out, and again to ring it. Pencil marks are free."
        }
        Some(Theme::Light) => "The keys below show the shape of each digit.",
        Some(_) => "Set three digits, then Try.",
        None => "Set three digits and choose a word, then Try.",
    }
}

/// The letter by which hints name a statement.
pub fn badge(canvas: &mut Canvas, center: Vec2, letter: char) {
    canvas.circle(center, 15.0, GRAPE);
    canvas.text(&letter.to_string(), center, Text::new(22.5, SNOW));
}
