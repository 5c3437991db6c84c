//! Each game's picture and controls, for the pages that play it, replay it and let the bot play it.

mod escape;
mod hero;
mod matching;

use tricade_core::Game;
use tricade_host::Control;
use tricade_host::play::Show;

use super::input::Press;
use super::widget::{Shortcut, Surface};
pub use escape::EscapeScene;
pub use hero::{HeroScene, map};
pub use matching::MatchingScene;

/// What a game's animation needs besides, to be played in a terminal. It never changes the game.
pub trait Scene: Show {
    /// The controls whose keys come as [`Press::Control`]. Their keys do nothing else here.
    fn controls(game: &Self::Game) -> &'static [Control];

    /// The action that a press asks for, if any.
    fn press(&mut self, game: &Self::Game, press: Press) -> Option<<Self::Game as Game>::Action>;

    /// Whether the scene wants every key for now, the ones that pause included.
    fn is_typing(&self) -> bool {
        false
    }

    /// Takes text that was pasted into the terminal.
    fn paste(&mut self, _text: &str) {}

    /// Draws on everything but the bottom row.
    fn draw(&self, game: &Self::Game, surface: &mut Surface);

    fn shortcuts(&self, game: &Self::Game) -> Vec<Shortcut<'static>>;
}
