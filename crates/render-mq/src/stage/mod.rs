//! Runs a scene: under the player's hands, or from a script of the bot's or a replay's actions.

mod games;
mod playing;
mod watching;

use std::time::Duration;

use macroquad::math::Vec2;
use tricade_core::Game;
use tricade_host::{Playable, Session};

pub use games::{bot, play, replay};
pub use playing::{Play, Player, Stalled};
pub use watching::Watch;

use crate::input::Bindings;
use crate::scene::{Action, Cues, Frame, Role, Scene};

/// The part of a [`Frame`] that is the same for every scene on screen.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub elapsed: Duration,
    pub reduced_motion: bool,

    pub bindings: &'a Bindings,
}

impl<'a> Moment<'a> {
    /// After a stall, animation takes up where it was instead of jumping.
    const LONGEST_STEP: f32 = 0.1;

    pub fn seconds(&self) -> f32 {
        self.elapsed.as_secs_f32().min(Self::LONGEST_STEP)
    }

    fn frame(&self, role: Role, size: Vec2, blend: f32, speed: u32) -> Frame<'a> {
        Frame {
            size,
            seconds: self.seconds() * speed as f32 / 100.0,
            blend,
            role,
            reduced_motion: self.reduced_motion,
            teaching: false,
            bindings: self.bindings,
        }
    }
}

/// The resurrection offer.
pub struct Offer {
    pub cause: String,
    pub price: u32,
    pub coins: u32,
}

/// How a scene's game goes with the clock, and what the menus say about it.
trait Staged: Scene<Game: Playable> + 'static {
    /// What a tick with no press applies, or `None` while the game needs no ticks.
    fn idle_action(game: &Self::Game) -> Option<Action<Self>>;

    fn takes_a_tick(action: Action<Self>) -> bool;

    /// Whether a script should let the viewer look, and any show end, before this action.
    fn is_deliberate(action: Action<Self>) -> bool {
        !Self::takes_a_tick(action)
    }

    /// The bot's actions from here to the end.
    fn plan(game: &Self::Game) -> Vec<Action<Self>>;

    /// A sentence on how the game ended.
    fn result(game: &Self::Game) -> Option<String>;

    /// Whether a newcomer who has played this game no longer needs teaching.
    fn is_learned(game: &Self::Game) -> bool {
        game.outcome().is_some()
    }

    fn offer(_game: &Self::Game) -> Option<Offer> {
        None
    }

    /// The action that takes or declines the offer.
    fn answer(_answer: Answer) -> Option<Action<Self>> {
        None
    }

    /// Moves a won session on to its next level, if the game has levels and that is not the last.
    fn next_level(_session: &mut Session<Self::Game>) {}

    fn has_next_level(_session: &Session<Self::Game>) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Resurrect,
    Decline,
}

/// Counts a scene's request for a freeze down, and says whether this tick is held.
fn is_frozen(frozen_ticks: &mut u32, cues: &mut Cues) -> bool {
    *frozen_ticks = (*frozen_ticks).max(std::mem::take(&mut cues.frozen_ticks));
    let frozen: bool = *frozen_ticks > 0;
    *frozen_ticks = frozen_ticks.saturating_sub(1);
    frozen
}
