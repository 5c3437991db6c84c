//! What the flow of play needs from a frontend's picture of a game.

use std::marker::PhantomData;

use tricade_core::escape::EscapeGame;
use tricade_core::hero::HeroGame;
use tricade_core::matching::MatchingGame;
use tricade_core::{Events, Game, Replay};

use crate::Playable;

pub(super) type Action<S> = <<S as Show>::Game as Game>::Action;
pub(super) type Event<S> = <<S as Show>::Game as Game>::Event;

/// The animation of one game. It is told what happens, and never changes the game.
pub trait Show {
    type Game: Playable;

    /// A show for a game in any state: new, loaded or finished.
    fn new(game: &Self::Game) -> Self;

    /// The game so far, for a show that tells of more than its present state.
    fn recall(&mut self, _past: &Replay) {}

    /// An action is about to be applied.
    fn before_action(&mut self, _game: &Self::Game) {}

    /// Something happened. `game` is the state after the whole action.
    fn event(&mut self, game: &Self::Game, event: &<Self::Game as Game>::Event);

    /// A tick of the clock has passed, whether or not the game moved in it.
    fn tick(&mut self, _game: &Self::Game) {}

    /// Whether something is being shown that the offer, the results and a watched game's next move
    /// should wait for.
    fn is_busy(&self, game: &Self::Game) -> bool;

    /// Whether to hold the game still for this tick, to give a blow its weight.
    fn holds_tick(&mut self) -> bool {
        false
    }
}

/// The show of a frontend that animates nothing, so that nothing is ever waited for.
pub struct NoShow<G>(PhantomData<G>);

impl<G: Playable> Show for NoShow<G> {
    type Game = G;

    fn new(_: &G) -> Self {
        Self(PhantomData)
    }

    fn event(&mut self, _: &G, _: &G::Event) {}

    fn is_busy(&self, _: &G) -> bool {
        false
    }
}

/// A frontend's show for each game.
pub trait Shows {
    type Hero: Show<Game = HeroGame>;
    type Matching: Show<Game = MatchingGame>;
    type Escape: Show<Game = EscapeGame>;
}

pub(super) fn tell<S: Show>(show: &mut S, game: &S::Game, events: &Events<Event<S>>) {
    events.iter().for_each(|event| show.event(game, event));
}
