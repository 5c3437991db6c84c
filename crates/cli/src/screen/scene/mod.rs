//! Each game's picture and controls, for the pages that play it, replay it and let the bot play it.

mod desk;
mod escape;
mod hero;
mod matching;

use tricade_core::Game;
use tricade_host::Control;
use tricade_host::pages::View;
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
    fn press(&mut self, _game: &Self::Game, _press: Press) -> Option<<Self::Game as Game>::Action> {
        None
    }

    /// The ids of the page's controls that a key presses, in order.
    fn controls_for(&mut self, _game: &Self::Game, _view: &View, _press: Press) -> Vec<String> {
        Vec::new()
    }

    /// Draws on everything but the bottom row.
    fn draw(&self, game: &Self::Game, surface: &mut Surface);

    /// Draws a game that has the controls, with the nodes of its page.
    fn draw_played(&self, game: &Self::Game, _view: &View, surface: &mut Surface) {
        self.draw(game, surface);
    }

    fn shortcuts(&self, game: &Self::Game) -> Vec<Shortcut<'static>>;
}
