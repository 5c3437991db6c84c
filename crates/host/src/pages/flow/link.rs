//! The places that can be reached from anywhere: from a page, a command or an address.

use std::fmt::Display;
use std::path::Path;

use tricade_core::GameKind;

use super::{Flow, Frontend, Medium, Page, Step, Tone};
use crate::args::Address;
use crate::pages::calendar::Month;
use crate::pages::courses::{Card, Courses};
use crate::pages::journey::Journey;
use crate::pages::records;
use crate::pages::shared;
use crate::pages::title::Title;
use crate::pages::today::DayPage;
use crate::pages::unfinished::UnfinishedGames;
use crate::play::Opened;
use crate::progress::{Attempt, Challenge, Day};
use crate::store::CourseFile;
use crate::{AnySession, PerGame, StoreError};
use tricade_core::share::{self, ShareError};

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    /// Keeps the game in play, and leaves it.
    Title,
    /// A day's three games.
    Day(Day),
    /// The calendar of the month that a day is in.
    Month(Day),
    /// A game's part of the journey.
    Journey(GameKind),
    /// The list of unfinished games.
    Unfinished,
    /// The list of courses.
    Courses,
    /// Starts a challenge, or resumes it if it was left unfinished.
    Challenge(Challenge),
    /// Text with a share code in it.
    Code(String),
    /// What follows the `#` of the site's address.
    Address(String),
    /// A save, a replay, a course or an export that the player picked.
    File { name: String, bytes: Vec<u8> },
}

/// Why a link leads nowhere. The page stays as it was.
#[derive(Debug, thiserror::Error)]
pub enum LinkError {
    #[error("{0} has not come yet")]
    FutureDay(Day),
    #[error("this version of Tricade does not have that game")]
    UnknownGame,
    #[error("this link does not work: {0}")]
    Address(String),
    #[error(transparent)]
    Code(#[from] ShareError),
    #[error(transparent)]
    File(#[from] StoreError),
}

impl<F: Frontend> Flow<F> {
    /// Goes where a link leads.
    ///
    /// # Errors
    ///
    /// It leads nowhere.
    pub fn follow(&mut self, link: Link) -> Result<(), LinkError> {
        self.app.reread_profile();
        match link {
            Link::Title => self.show_title(),
            Link::Day(day) | Link::Month(day) if !self.has_come(day) => {
                return Err(LinkError::FutureDay(day));
            }
            Link::Day(day) => self.open_from_title(DayPage::new(day, self.app.today())),
            Link::Month(day) => self.open_from_title(Month::new(day)),
            Link::Journey(kind) => self.open_from_title(Journey::new(kind)),
            Link::Unfinished => self.open_from_title(UnfinishedGames::default()),
            Link::Courses => self.open_from_title(Courses::default()),
            Link::Challenge(challenge) => self.start_challenge(&challenge)?,
            Link::Code(text) => {
                let shared = share::SharedGame::read(&text)?;
                self.look_away();
                self.take(shared::open(shared, &self.app));
            }
            Link::Address(fragment) => self.open_address(&fragment)?,
            Link::File { name, bytes } => self.open_file(&name, &bytes)?,
        }
        Ok(())
    }

    /// Goes where a link leads, or else gives a notice of why it leads nowhere.
    pub fn follow_or_say(&mut self, link: Link) {
        let followed: Result<(), LinkError> = self.follow(link);
        self.app.or_say(followed);
    }

    /// A day that the player has played has come, even if a flight has put their date back.
    fn has_come(&self, day: Day) -> bool {
        let is_played = |&kind: &GameKind| self.profile().attempt(kind, day) != Attempt::Open;
        day <= self.app.today() || GameKind::ALL.iter().any(is_played)
    }

    fn show_title(&mut self) {
        self.leave_game();
        self.close_editor();
        self.stage.playing = None;
        self.start_from(Title::default());
    }

    /// These pages are reached from results too, and closing one leads to the title.
    fn open_from_title(&mut self, page: impl Page) {
        if self.stage.playing.is_some() || self.app.editor.is_some() {
            self.show_title();
        }
        // The title stays as it is, with its focus.
        self.stack.layers.clear();
        self.open(Box::new(page));
    }

    pub(super) fn start_challenge(&mut self, challenge: &Challenge) -> Result<(), LinkError> {
        self.leave_game();
        let session: AnySession = challenge
            .start(&self.app.store, self.app.options.helmet())
            .ok_or(LinkError::UnknownGame)?;
        // A friend's link can be opened at any moment, so a race waits until the player is ready.
        if session.replay().is_empty() && !matches!(challenge, Challenge::Race(_)) {
            self.start(session);
        } else {
            self.resume(session);
        }
        // The map has said it too. A puzzle has no room for it, and a first run has the coach.
        let has_room: bool = F::MEDIUM != Medium::Lines
            && matches!(self.playing(), Some(PerGame::Hero(run)) if !run.is_teaching());
        if let Some(words) = challenge.briefing().filter(|_| has_room) {
            self.app.say(Tone::Plain, words);
        }
        Ok(())
    }

    fn open_address(&mut self, fragment: &str) -> Result<(), LinkError> {
        let refuse = |cause: &dyn Display| LinkError::Address(cause.to_string());
        match Address::read(fragment, &self.app.store).map_err(|it| refuse(&it))? {
            Address::Game(session) => self.start(*session),
            Address::Text(text) => self.follow(Link::Code(text)).map_err(|it| refuse(&it))?,
        }
        Ok(())
    }

    fn open_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), LinkError> {
        let name = Path::new(name);
        let opened: Opened = match self.app.store.open_bytes(name, bytes) {
            Err(refusal) if CourseFile::is_meant(name, bytes, &refusal) => {
                let card = Card::of_file(CourseFile::from_bytes(name, bytes)?, &self.app);
                self.look_away();
                self.take(Step::open(card));
                return Ok(());
            }
            opened => opened?,
        };
        self.look_away();
        let step: Step = match opened {
            Opened::Save(session) => Step::Resume(Box::new(session)),
            Opened::Replay(replay) => Step::WatchReplay(Box::new(replay)),
            Opened::Imported(imported) => records::tell_of_import(imported, &mut self.app),
        };
        self.take(step);
        Ok(())
    }
}
