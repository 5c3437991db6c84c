//! What the pages must know of each game to run it.

use tricade_core::escape::{self, EscapeGame};
use tricade_core::hero::{self, HeroGame};
use tricade_core::matching::{self, MatchingGame};
use tricade_host::{Playable, Session, text};

pub trait Facts: Playable {
    /// The action that gives up, in a game that has one.
    const GIVE_UP: Option<Self::Action> = None;

    /// How the game went, in a sentence or two.
    fn story(&self) -> Option<String>;

    fn offers_next_level(_session: &Session<Self>) -> bool {
        false
    }

    fn start_next_level(_session: &mut Session<Self>) {}

    /// What the bot would play from here.
    fn bot_plan(&self) -> Vec<Self::Action>;

    /// The ticks to let pass before an action that someone is watching, so that it can be followed.
    fn ticks_before(action: Self::Action) -> u32;
}

impl Facts for HeroGame {
    const GIVE_UP: Option<hero::Action> = Some(hero::Action::GiveUp);

    fn story(&self) -> Option<String> {
        text::hero::result(self)
    }

    fn offers_next_level(session: &Session<Self>) -> bool {
        session.has_next_level()
    }

    fn start_next_level(session: &mut Session<Self>) {
        session.next_level();
    }

    fn bot_plan(&self) -> Vec<hero::Action> {
        hero::solve(self).unwrap_or_default()
    }

    fn ticks_before(action: hero::Action) -> u32 {
        let answers_offer = matches!(action, hero::Action::Resurrect | hero::Action::GiveUp);
        if answers_offer { 90 } else { 0 }
    }
}

impl Facts for MatchingGame {
    fn story(&self) -> Option<String> {
        text::matching::result(self)
    }

    fn bot_plan(&self) -> Vec<matching::Action> {
        matching::solve(self)
    }

    fn ticks_before(action: matching::Action) -> u32 {
        if action == matching::Action::Wait {
            0
        } else {
            50
        }
    }
}

impl Facts for EscapeGame {
    fn story(&self) -> Option<String> {
        text::escape::result(self)
    }

    fn bot_plan(&self) -> Vec<escape::Action> {
        escape::solve(self).unwrap_or_default()
    }

    fn ticks_before(action: escape::Action) -> u32 {
        if matches!(action, escape::Action::Search(_)) {
            45
        } else {
            100
        }
    }
}
