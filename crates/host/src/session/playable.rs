//! What a session must know about each game beyond its rules.

use std::time::Duration;

use tricade_core::escape::{self, Difficulty, EscapeGame};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{AnyGame, Game, Outcome, Rules};

use super::{AnySession, Assists, Session};
use crate::record::{Mode, Score};
use crate::text::count;

/// A game that a [`Session`] can hold. The defaults are a puzzle's.
pub trait Playable: Game + Into<AnyGame> {
    /// A puzzle is spoilt by knowing its answer, so a retry, a reload or a chosen seed matters.
    const IS_PUZZLE: bool = true;
    /// The least time between two autosaves.
    const AUTOSAVE_EVERY: Duration = Duration::from_millis(200);

    fn on_newest_rules(options: Self::Options) -> Self::Options;

    fn mode(&self) -> Mode;

    /// How far the game has come, in a few words and with no secret.
    fn standing(&self) -> String;

    /// What the game would enter in the records if it ended now.
    fn score(&self) -> Option<Score>;

    /// Whether the action only lets time pass.
    fn is_idle(action: Self::Action) -> bool;

    /// Marks the help that an action gives, if any.
    fn mark(_action: Self::Action, _assists: &mut Assists) {}

    /// Whether Continue may open on this state. A puzzle always may: its mistakes are not undone.
    fn is_survivable(&self) -> bool {
        true
    }

    fn into_any(session: Session<Self>) -> AnySession;
}

/// The progress column of the save list.
pub(crate) fn progress_text(game: &AnyGame) -> String {
    fn describe<G: Playable>(game: &G) -> String {
        let end: &str = match game.outcome() {
            Some(Outcome::Won) => ", won",
            Some(Outcome::Lost) => ", lost",
            None => "",
        };
        format!("{}, {}{end}", game.mode().name, game.standing())
    }
    match game {
        AnyGame::Hero(game) => describe(game),
        AnyGame::Matching(game) => describe(game),
        AnyGame::Escape(game) => describe(game),
        other => other.kind().to_string(),
    }
}

impl Playable for MatchingGame {
    fn on_newest_rules(options: matching::Options) -> matching::Options {
        options.with_rules(Rules::NEWEST)
    }

    fn mode(&self) -> Mode {
        let poles: u8 = self.options().poles();
        let (name, place): (String, u16) = match self.options().mode() {
            matching::Mode::Skill => (format!("Skill with {poles} poles"), poles.into()),
            _ => ("Classic".to_owned(), 0),
        };
        Mode { name, place }
    }

    fn standing(&self) -> String {
        count(self.clicks(), "click")
    }

    fn score(&self) -> Option<Score> {
        (self.outcome() == Some(Outcome::Won)).then_some(Score::Clicks(self.clicks()))
    }

    fn is_idle(action: matching::Action) -> bool {
        action == matching::Action::Wait
    }

    fn mark(action: matching::Action, assists: &mut Assists) {
        assists.reveal |= action == matching::Action::Reveal;
    }

    fn into_any(session: Session<Self>) -> AnySession {
        AnySession::Matching(session)
    }
}

impl Playable for EscapeGame {
    fn on_newest_rules(options: escape::Options) -> escape::Options {
        options.with_rules(Rules::NEWEST)
    }

    fn mode(&self) -> Mode {
        let (name, place): (String, u16) = match self.options().difficulty() {
            Difficulty::Easy => ("Easy".to_owned(), 1),
            _ => ("Normal".to_owned(), 0),
        };
        Mode { name, place }
    }

    fn standing(&self) -> String {
        let entries: String = count(self.entries_left(), "entry");
        format!("room {}, {entries} left", self.room_number())
    }

    fn score(&self) -> Option<Score> {
        (self.outcome() == Some(Outcome::Won)).then_some(Score::EntriesLeft(self.entries_left()))
    }

    fn is_idle(_action: escape::Action) -> bool {
        false
    }

    fn mark(action: escape::Action, assists: &mut Assists) {
        assists.hint |= action == escape::Action::Hint;
    }

    fn into_any(session: Session<Self>) -> AnySession {
        AnySession::Escape(session)
    }
}
