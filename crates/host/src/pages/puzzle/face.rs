//! How a puzzle's node looks. Its label, value and notes say the same in whole words.

use std::fmt::Display;

use tricade_core::escape::mystery::{
    Bars, Bill, Fault, Flag, Heading, Planet, Shot, Sighting, Square, Time,
};
use tricade_core::escape::{Lock, Notebook, Object};
use tricade_core::matching::{Ball, Fact, Pattern};

use crate::pages::{Node, Picture};
use crate::text;

/// What is drawn in place of a node's words. Any part may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Face {
    /// A letter, a number or a short name, which stands first and small.
    pub heading: String,
    pub art: Option<Art>,
    pub text: String,
    /// Small lines under the text.
    pub footing: Vec<String>,
    /// Whether the text is crossed out.
    pub is_struck: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Art {
    /// Matching Code's stage, under a group that has a button for each wand.
    Stage,
    /// Escape Room's room, under a group that has a button for each object or for the open door.
    Room,
    /// A figure to light, under a group that has a switch for each of [`Bars::NAMES`].
    BarPad,
    /// A Riddle's card, and a row of as many balls as the riddle has.
    Card(Fact, Pattern),
    Ball(Ball),
    /// The end of its wand that a pencil mark puts a ball at.
    End(Ball),
    Pattern(Pattern),
    Object(Object),
    /// The locks that are still possible, among all locks.
    Range(Notebook),
    /// The object that hid a code, and where the code's lock lies among those still possible.
    Gauge(Object, Notebook, Lock),
    Clock(Time),
    Fault(Fault),
    /// How many times the hourglass runs.
    Sand(u8),
    /// One beat of the tune, from 0 (A) to 6 (G).
    Note {
        pitch: Option<u8>,
        is_given: bool,
        is_struck: bool,
    },
    /// A digit in bars.
    Figure(Bars),
    /// The three figures that a light casts, and the one that the player is working on.
    Beams([Bars; 3], usize),
    Planet(Planet),
    /// A place that has no planet yet: every planet, and whether it is ruled out there.
    Candidates(Vec<(Planet, bool)>),
    Sighting(Sighting),
    /// The sea, and the ship's moves as far as the flags have meanings.
    Chart([[Square; 5]; 5], Vec<Heading>),
    Signal(Vec<(Flag, Option<Heading>)>),
    Flag(Flag),
    Heading(Heading),
    /// A bill, and the price that is set for each kind of food.
    Bill(Bill, [Option<u8>; 3]),
    /// A cactus, and how many bulbs touch it.
    Cactus(u8),
    /// A plot's digit, and whether it is marked as having a bulb or as having none.
    Plot(Option<u8>, Option<bool>),
    /// A digit of a shot, and whether the marks leave it first, middle, last and out.
    Digit(u8, [bool; 4]),
    Score(Shot),
}

impl Face {
    pub(super) fn of(art: Art) -> Self {
        Self {
            art: Some(art),
            ..Self::default()
        }
    }

    pub(super) fn saying(words: impl Display) -> Self {
        Self::default().text(words)
    }

    pub(super) fn heading(self, words: impl Display) -> Self {
        Self {
            heading: words.to_string(),
            ..self
        }
    }

    pub(super) fn text(self, words: impl Display) -> Self {
        Self {
            text: text::safe(&words.to_string()),
            ..self
        }
    }

    pub(super) fn footing(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        self.footing.extend(lines);
        self
    }

    pub(super) fn struck(self, is_struck: bool) -> Self {
        Self { is_struck, ..self }
    }
}

impl Node {
    pub(super) fn showing(self, face: Face) -> Self {
        self.picture(Picture::Puzzle(Box::new(face)))
    }

    /// What a puzzle's node shows in place of its words.
    pub fn face(&self) -> Option<&Face> {
        match &self.picture {
            Some(Picture::Puzzle(face)) => Some(face),
            _ => None,
        }
    }

    pub fn art(&self) -> Option<&Art> {
        self.face()?.art.as_ref()
    }
}
