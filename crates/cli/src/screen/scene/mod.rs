//! Each game's picture and controls, for the pages that play it, replay it and let the bot play it.

mod escape;
mod hero;
mod matching;

use tricade_core::Game;
use tricade_host::{Control, Playable};

use super::input::Press;
use super::widget::{Shortcut, Surface};
pub use escape::EscapeScene;
pub use hero::HeroScene;
pub use matching::MatchingScene;

pub type ActionOf<S> = <<S as Scene>::Game as Game>::Action;
pub type EventOf<S> = <<S as Scene>::Game as Game>::Event;

/// One game's picture and controls. It holds animation only, and never changes the game.
pub trait Scene: 'static {
    type Game: Playable;

    fn new(game: &Self::Game) -> Self;

    /// The controls whose keys come as [`Press::Control`]. Their keys do nothing else here.
    fn controls(game: &Self::Game) -> &'static [Control];

    /// How to play with the keys and the mouse. `key_for` names a control's key.
    fn guide(game: &Self::Game, key_for: &dyn Fn(Control) -> String) -> String;

    /// The action that a key asks for at once, if any.
    fn press(&mut self, game: &Self::Game, key: Press) -> Option<ActionOf<Self>>;

    /// Whether the scene wants every key for now, the ones that pause included.
    fn is_typing(&self) -> bool {
        false
    }

    /// Takes text that was pasted into the terminal.
    fn paste(&mut self, _text: &str) {}

    /// Holds a game that runs on by itself until the player's next press.
    fn wait_for_player(&mut self) {}

    /// The action that the passing of one tick amounts to, if any.
    fn action_for_tick(&mut self, _game: &Self::Game) -> Option<ActionOf<Self>> {
        None
    }

    /// Shows what an action caused. `game` is the state after it.
    fn react(&mut self, game: &Self::Game, event: &EventOf<Self>);

    /// Moves the animation on by one tick.
    fn animate(&mut self, game: &Self::Game);

    /// Draws on everything but the bottom row.
    fn draw(&self, game: &Self::Game, surface: &mut Surface);

    fn shortcuts(&self, game: &Self::Game) -> Vec<Shortcut<'static>>;

    /// Whether the game is over and its ending has been on show for long enough.
    fn has_ended(&self) -> bool;
}
