//! Faces. Their eyes blink, follow the action, and spin in a fall.

use macroquad::color::Color;
use macroquad::math::Vec2;

use crate::kit::pen::Pen;
use crate::scene::hero::palette::{INK, WHITE};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Fierce,
    Scared,
    Happy,
    Dazed,
}

#[derive(Clone, Copy)]
pub struct Face {
    pub mood: Mood,
    /// The direction in which the eyes look. Its length is at most one.
    pub gaze: Vec2,
    /// Seconds, offset for each character so that a crowd does not blink as one.
    pub time: f32,
}

impl Face {
    pub fn new(mood: Mood, time: f32) -> Self {
        Self {
            mood,
            gaze: Vec2::ZERO,
            time,
        }
    }

    pub fn looking(self, towards: Vec2) -> Self {
        Self {
            gaze: towards.clamp_length_max(1.0),
            ..self
        }
    }

    /// Two eyes of radius one, `spread` either side of the origin, under brows of this colour.
    pub fn eyes(&self, pen: Pen, spread: f32, brows: Color) {
        for side in [-1.0, 1.0] {
            self.eye(pen.at(side * spread, 0.0), side, brows);
        }
    }

    fn eye(&self, pen: Pen, side: f32, brow: Color) {
        let blinking: bool = self.time.rem_euclid(3.3) < 0.11;
        match self.mood {
            Mood::Happy => pen.at(0.0, -0.4).arc(0.75, (0.2, 2.94), (0.42, 0.42), INK),
            Mood::Dazed => {
                pen.line((-0.7, -0.7), (0.7, 0.7), 0.42, INK);
                pen.line((-0.7, 0.7), (0.7, -0.7), 0.42, INK);
            }
            Mood::Scared => {
                pen.disc((0.0, 0.0), 1.4, INK);
                pen.disc((0.0, 0.0), 1.2, WHITE);
                pen.disc(
                    (Vec2::from_angle(self.time * 14.0 * side) * 0.55).into(),
                    0.45,
                    INK,
                );
            }
            Mood::Calm | Mood::Fierce if blinking => {
                pen.line((-0.85, -0.1), (0.85, -0.1), 0.36, INK)
            }
            Mood::Calm | Mood::Fierce => {
                pen.oval((0.0, 0.0), (1.0, 1.1), WHITE);
                let pupil: Pen = pen.to(self.gaze * 0.3);
                pupil.oval((0.0, 0.0), (0.66, 0.8), INK);
                pupil.disc((-0.2, 0.3), 0.24, WHITE);
            }
        }
        if self.mood == Mood::Fierce {
            pen.taper((-side * 1.1, 0.55), (side * 1.15, 1.3), (0.7, 0.5), brow);
        }
    }

    /// A mouth about two wide.
    pub fn mouth(&self, pen: Pen) {
        match self.mood {
            Mood::Calm => pen.at(0.0, 0.7).arc(1.0, (-2.45, -0.7), (0.4, 0.4), INK),
            Mood::Fierce => pen.rounded((-0.9, -0.3), (0.9, 0.2), 0.25, INK),
            Mood::Scared | Mood::Dazed => pen.oval((0.0, -0.2), (0.7, 0.95), INK),
            Mood::Happy => pen.dome((0.0, 0.4), (1.2, -1.4), INK),
        }
    }
}
