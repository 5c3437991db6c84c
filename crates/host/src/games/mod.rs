//! What the flow of play must know about each game beyond its rules: its modes, facts and texts.

pub mod coach;
pub mod desk;
mod escape;
mod hero;
mod matching;
pub mod narration;
mod per_game;
mod seed;
mod setup;
mod today;

use tricade_core::hero::HeroGame;
use tricade_core::{AnyGame, Outcome, Seed, TICKS_PER_SECOND};

pub use per_game::PerGame;
pub(crate) use per_game::sort;
pub use seed::SeedChoice;
pub use setup::{Choice, OptionRow, Portrait, Setup};
pub use today::{DailyGame, Today};

use crate::progress::Assists;
pub use crate::progress::Mode;

/// A game that can be set up, played, watched and judged. The defaults are a puzzle's.
pub trait Playable: narration::Narrated + Into<AnyGame> {
    /// A puzzle waits for the player, and is spoilt by knowing its answer. Anything else runs in
    /// real time, so it pauses and can be slowed.
    const IS_PUZZLE: bool = true;
    /// The fewest actions between two writes for Continue.
    const KEEP_EVERY: u32 = 1;
    /// The action that gives up, in a game that has one.
    const GIVE_UP: Option<Self::Action> = None;
    /// The action that takes the [`offer`](Self::offer).
    const ACCEPT: Option<Self::Action> = None;

    /// These options with so many coins to start on, in a game and rules that have a purse.
    fn with_purse(options: Self::Options, _coins: u32) -> Self::Options {
        options
    }

    /// The same game from its start, on this seed.
    fn again(&self, seed: Seed) -> Self {
        Self::new(self.options(), seed)
    }

    /// Whether this game enters the records and the bank.
    fn is_ranked(&self) -> bool {
        true
    }

    /// What the set-up page offers beside these options.
    fn option_rows(options: Self::Options) -> Vec<OptionRow>;

    fn mode(options: Self::Options) -> Mode;

    /// One sentence about these options.
    fn goal(options: Self::Options) -> String;

    /// The rules and the goal, in short paragraphs.
    fn instructions(_options: Self::Options) -> &'static [&'static str] {
        crate::text::instructions(Self::KIND)
    }

    /// The paragraphs that the set-up page shows, as far as it has room.
    fn gist(options: Self::Options) -> Vec<&'static str> {
        Self::instructions(options)
            .iter()
            .copied()
            .take(3)
            .collect()
    }

    /// What a tick with no press applies, or `None` while the game needs no ticks.
    fn idle_action(&self) -> Option<Self::Action> {
        None
    }

    /// Whether the action only lets time pass.
    fn is_idle(_action: Self::Action) -> bool {
        false
    }

    fn takes_a_tick(action: Self::Action) -> bool {
        Self::is_idle(action)
    }

    /// The ticks that a watcher gets to look at the last move, before this one.
    fn pause_before(action: Self::Action) -> u32 {
        if Self::takes_a_tick(action) {
            0
        } else {
            TICKS_PER_SECOND
        }
    }

    /// Whether the action is one that a player can make by a slip of the finger, and take back.
    fn can_take_back(_action: Self::Action) -> bool {
        false
    }

    /// Marks the help that an action gives, if any.
    fn mark(_action: Self::Action, _assists: &mut Assists) {}

    /// The bot's actions from here to the end.
    fn plan(&self) -> Option<Vec<Self::Action>>;

    /// Whether the game is about to be lost, whatever the player does. It is asked only as a game
    /// is opened. A puzzle's mistakes are never undone, so a puzzle does not say.
    fn is_doomed(&self) -> bool {
        false
    }

    /// The question that the game is waiting on.
    fn offer(&self) -> Option<Offer> {
        None
    }

    /// The game, if it is Island Hero, which alone has a [`Coach`](coach::Coach).
    fn as_hero(&self) -> Option<&HeroGame> {
        None
    }

    /// Whether a newcomer who has come this far no longer needs teaching.
    fn is_learned(&self) -> bool {
        self.outcome().is_some()
    }

    /// How far the game has come, in a few words and with no secret.
    fn standing(&self) -> String;

    /// How the game ended and why, once it has.
    fn result(&self) -> Option<String>;

    /// The options that a win leads on to.
    fn next_level(_options: Self::Options) -> Option<Self::Options> {
        None
    }
}

/// The offer of a resurrection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// What eliminated the hero, as a sentence.
    pub cause: &'static str,
    /// What would have saved him.
    pub advice: Option<String>,
    pub price: u32,
    pub coins: u32,
    /// How many coins the run began with.
    pub gift: u32,
}

/// The progress column of a list of games.
pub(crate) fn progress<G: Playable>(game: &G) -> String {
    let end: &str = match game.outcome() {
        Some(Outcome::Won) => ", won",
        Some(Outcome::Lost) => ", lost",
        None => "",
    };
    format!(
        "{}, {}{end}",
        G::mode(game.options()).title(),
        game.standing()
    )
}
