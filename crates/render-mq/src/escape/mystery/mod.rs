//! A Mystery's desk: the close-up in which the evidence lies side by side, over the lock.

mod cards;
mod exit;
mod layout;
mod lock;
mod pad;
mod picture;
pub mod room;
#[cfg(test)]
mod tests;

use macroquad::math::{Rect, Vec2};
use tricade_core::Game;
use tricade_core::escape::mystery::{Dial, Digit, Mystery};
use tricade_core::escape::{Action, EscapeGame, Event, Refusal};

pub use self::cards::fitted;
use self::layout::{DeskLayout, DeskSpot};
use self::picture::Pencil;
use super::room::LONG_AGO;
use crate::input::{Control, Input, Key};
use crate::kit::{ease, focus};
use crate::scene::{Cues, Frame};
use crate::sound::Sound;
use crate::trace;

/// Seconds from the last find until the desk opens by itself, so that its card is seen to land.
const AFTER_LAST_FIND: f32 = 0.9;

pub struct Desk {
    pub is_open: bool,
    /// From 0, out of sight, to 1.
    pub shown: f32,
    /// Seconds until it opens by itself.
    opens_in: Option<f32>,
    focus: Option<DeskSpot>,
    /// The dial that the next digit goes to.
    dial: Dial,
    pencil: Pencil,
    /// The place for a mark that a finger has chosen, which opens the pad.
    chosen_cell: Option<DeskSpot>,
    /// How many hints back the player has leafed.
    leafed: usize,
    refusal: Option<Refusal>,
    /// Seconds since a wrong entry that has not been touched since.
    jammed: Option<f32>,
    /// Seconds since each dial was turned.
    turned: [f32; 3],
}

impl Desk {
    pub fn new(game: &EscapeGame) -> Self {
        let is_open: bool = game.mystery().is_some() && is_ready(game);
        Self {
            is_open,
            shown: f32::from(is_open),
            opens_in: None,
            focus: None,
            dial: Dial::First,
            pencil: Pencil::default(),
            chosen_cell: None,
            leafed: 0,
            refusal: None,
            jammed: None,
            turned: [LONG_AGO; 3],
        }
    }

    pub fn open(&mut self) {
        (self.is_open, self.opens_in) = (true, None);
    }

    /// `walk` is how long the way to the next room takes.
    pub fn event(&mut self, game: &EscapeGame, event: &Event, walk: f32) {
        (self.refusal, self.chosen_cell) = (None, None);
        match event {
            Event::Examined { fits: true, .. } if is_ready(game) => {
                self.opens_in = Some(AFTER_LAST_FIND)
            }
            &Event::Turned { dial, .. } => {
                self.open();
                self.turned[dial as usize] = 0.0;
                self.dial = Dial::ALL[(dial as usize + 1) % 3];
                self.jammed = None;
            }
            Event::Chose { .. } => self.jammed = None,
            Event::Jammed { .. } => (self.jammed, self.dial) = (Some(0.0), Dial::First),
            Event::Hinted { .. } => {
                (self.leafed, self.jammed) = (0, None);
                self.is_open = is_ready(game);
            }
            Event::Decoded { .. } | Event::Lost { .. } => {
                (self.is_open, self.opens_in) = (false, None)
            }
            Event::Walked { .. } => *self = Self::new(game),
            Event::ReachedExit { .. } => {
                *self = Self {
                    is_open: false,
                    shown: 0.0,
                    opens_in: Some(walk + AFTER_LAST_FIND),
                    ..Self::new(game)
                };
            }
            // The rest happen in the room, or in the maze.
            _ => {}
        }
    }

    pub fn animate(&mut self, seconds: f32) {
        self.opens_in = self.opens_in.map(|left| left - seconds);
        if self.opens_in.is_some_and(|left| left <= 0.0) {
            self.open();
        }
        self.shown = ease::approach(self.shown, f32::from(self.is_open), 14.0, seconds);
        self.jammed = self.jammed.map(|age| age + seconds);
        self.turned = self.turned.map(|age| age + seconds);
    }

    /// Whether an input is the desk's: all while it is open, and a digit even from the room.
    pub fn takes(&self, input: Input) -> bool {
        self.is_open || matches!(input, Input::Char('0'..='9'))
    }

    /// The action that an input asks for, if the rules allow it.
    pub fn input(
        &mut self,
        game: &EscapeGame,
        input: Input,
        frame: &Frame,
        cues: &mut Cues,
    ) -> Option<Action> {
        let action: Action = self.interpret(game.mystery()?, input, frame, cues)?;
        self.refusal = game.check(action).err();
        if self.refusal.is_some() {
            cues.play(Sound::Refused);
        }
        self.refusal.is_none().then_some(action)
    }

    /// Logs the middle of each spot, in canvas units, for programs that drive the window.
    pub fn trace(mystery: &Mystery, size: Vec2) {
        let layout = DeskLayout::new(size);
        for (spot, area) in layout.spots(mystery) {
            let at: Vec2 = area.center() * layout.zoom;
            trace::line(|| format!("desk {spot:?} {:.0} {:.0}", at.x, at.y));
        }
    }

    fn interpret(
        &mut self,
        mystery: &Mystery,
        input: Input,
        frame: &Frame,
        cues: &mut Cues,
    ) -> Option<Action> {
        let layout = DeskLayout::new(frame.size);
        if !frame.bindings.is_touch {
            self.chosen_cell = None;
        }
        let spots: Vec<(DeskSpot, Rect)> = self.spots(&layout, mystery);
        let under = |at: Vec2| layout::spot_at(&spots, at / layout.zoom);
        match input {
            Input::Point(at) => self.focus_on(under(at), cues),
            Input::Click(at) => {
                self.focus = under(at);
                match self.focus? {
                    DeskSpot::Pad(key) => self.press_pad(key, &spots),
                    // A second tap on the chosen place marks it, as the pad would.
                    DeskSpot::Cell { .. }
                        if frame.bindings.is_touch && self.chosen_cell != self.focus =>
                    {
                        self.chosen_cell = self.focus;
                    }
                    spot => {
                        self.chosen_cell.take_if(|cell| *cell != spot);
                        return self.activate(mystery, spot, cues);
                    }
                }
                cues.play(Sound::Type);
            }
            Input::Char(typed) => {
                let digit = Digit::new(typed.to_digit(10)? as u8)?;
                // Enter then does what comes next: it tries the lock, or picks the exit's word.
                self.focus = match (mystery.theme(), mystery.word()) {
                    (None, None) => Some(DeskSpot::Word(mystery.words()[0])),
                    (Some(_), _) | (_, Some(_)) => Some(DeskSpot::Try),
                };
                return Some(Action::Turn(self.dial, digit));
            }
            Input::Control(Control::Hint) => return Some(Action::Hint),
            Input::Key(Key::Confirm) => {
                return self.activate(mystery, self.focus.unwrap_or(DeskSpot::Try), cues);
            }
            Input::Key(Key::Backspace) => self.dial = Dial::ALL[(self.dial as usize + 2) % 3],
            Input::Key(key) => {
                let areas = Vec::from_iter(spots.iter().map(|&(_, area)| area));
                let next: usize = match spots.iter().position(|&(spot, _)| Some(spot) == self.focus)
                {
                    Some(current) => focus::step(&areas, current, key)?,
                    None => 0,
                };
                self.focus_on(Some(spots[next].0), cues);
            }
            Input::Scroll(_) | Input::Control(_) => {}
        }
        None
    }

    fn focus_on(&mut self, spot: Option<DeskSpot>, cues: &mut Cues) {
        if spot.is_some() && spot != self.focus {
            cues.play(Sound::Focus);
        }
        self.focus = spot;
    }

    fn activate(&mut self, mystery: &Mystery, spot: DeskSpot, cues: &mut Cues) -> Option<Action> {
        match spot {
            DeskSpot::Key(digit) => return Some(Action::Turn(self.dial, digit)),
            DeskSpot::Word(word) if mystery.word() != Some(word) => {
                return Some(Action::Choose(word));
            }
            DeskSpot::Try => return Some(Action::Try),
            DeskSpot::Hint => return Some(Action::Hint),
            DeskSpot::Word(_) => self.focus = Some(DeskSpot::Try),
            DeskSpot::Dial(dial) => self.dial = dial,
            DeskSpot::Room | DeskSpot::Missing(_) => (self.is_open, self.opens_in) = (false, None),
            DeskSpot::Message => {
                self.leafed = (self.leafed + 1) % mystery.hints().len().max(1);
                (self.refusal, self.jammed) = (None, None);
            }
            DeskSpot::Cell { mark, .. } => self.pencil.cycle(mark),
            DeskSpot::Fact(_) | DeskSpot::Pad(_) => return None,
        }
        cues.play(Sound::Type);
        None
    }
}

/// Whether all that is left to do here is to think and set the lock.
fn is_ready(game: &EscapeGame) -> bool {
    game.searches_left() == 0 && game.check(Action::Hint).is_ok()
}
