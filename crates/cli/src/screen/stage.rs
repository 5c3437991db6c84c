//! What each game gives the pages that play it, replay it and let the bot play it.

use tricade_core::Game;
use tricade_host::{Playable, Session};

use super::input::Key;
use super::widget::{Hint, Surface};

pub type ActionOf<S> = <<S as Stage>::Game as Game>::Action;
pub type EventOf<S> = <<S as Stage>::Game as Game>::Event;

/// One game's picture and controls. It holds animation only, and never changes the game.
pub trait Stage: 'static {
    type Game: Playable;

    /// The action that gives up, in a game that has one.
    const GIVE_UP: Option<ActionOf<Self>> = None;

    fn new(game: &Self::Game) -> Self;

    /// The action that a key asks for at once, if any.
    fn press(&mut self, game: &Self::Game, key: Key) -> Option<ActionOf<Self>>;

    /// Whether the stage wants every key for now, the ones that pause included.
    fn is_typing(&self) -> bool {
        false
    }

    /// Takes text that was pasted into the terminal.
    fn paste(&mut self, _text: &str) {}

    /// Holds a game that runs on by itself until the player's next press.
    fn wait_for_player(&mut self) {}

    /// The action that the passing of one tick amounts to, if any.
    fn action_for_tick(&mut self, game: &Self::Game) -> Option<ActionOf<Self>>;

    /// Shows what an action caused. `game` is the state after it.
    fn react(&mut self, game: &Self::Game, event: &EventOf<Self>);

    /// Moves the animation on by one tick.
    fn animate(&mut self, game: &Self::Game);

    /// Draws on everything but the bottom row.
    fn draw(&self, game: &Self::Game, surface: &mut Surface);

    fn hints(&self, game: &Self::Game) -> Vec<Hint<'static>>;

    /// Whether the game is over and its ending has been on show for long enough.
    fn has_ended(&self) -> bool;

    /// How the game went, in a sentence or two.
    fn result(game: &Self::Game) -> Option<String>;

    fn has_next_level(_session: &Session<Self::Game>) -> bool {
        false
    }

    fn start_next_level(_session: &mut Session<Self::Game>) {}

    /// What the bot would play from here.
    fn plan(game: &Self::Game) -> Vec<ActionOf<Self>>;

    /// The ticks to let pass before an action that someone is watching, so that it can be followed.
    fn pause_before(action: ActionOf<Self>) -> u32;
}
