//! What every page can read and change.

use std::fmt::Display;
use std::ops::Deref;

use tricade_core::escape::EscapeGame;
use tricade_core::hero::HeroGame;
use tricade_core::matching::MatchingGame;

use super::Options;
use crate::pages::decoder;
use crate::play::{Editor, ViewerStatus};
use crate::progress::{Day, Item, Profile};
use crate::{PerGame, Session, Settings, Setup, Store, StoreError, each_game, text};

/// What a frontend is shown on. It decides which settings and controls the pages speak of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Window,
    Terminal,
    /// One command to a line, with no clock.
    Lines,
}

/// A passing message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub tone: Tone,
    /// A sentence, free of control codes.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Saved,
    /// The game or a page would not do what was asked.
    Refusal,
    /// Something went wrong.
    Trouble,
}

/// Something that only the frontend can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Put this on the clipboard or the share sheet, and call [`Flow::copied`](super::Flow::copied).
    Copy(String),
    /// Let the player pick a file, and follow a [`Link::File`](super::Link::File) to it. Only a
    /// browser is asked.
    PickFile,
    /// Go to the illustrated guide. Only a browser is asked.
    ShowGuide,
}

/// What came of a [`Request::Copy`].
#[derive(Clone, Copy)]
pub(in crate::pages) enum Delivery {
    Copied,
    Sent,
    Failed,
}

/// The state that outlives any one page.
pub(in crate::pages) struct App {
    pub store: Store,
    pub medium: Medium,
    /// Whether the player is using a finger, so that prompts should name no keys.
    pub is_touch: bool,
    /// Whether Island Hero stands still between turns.
    pub is_turn_based: bool,
    pub options: Options,
    /// The course that is being edited or tried.
    pub editor: Option<Editor>,
    pub decoder: decoder::Codes,
    /// What came of the last request to copy, once the frontend has said.
    pub delivery: Option<Delivery>,
    pub(super) settings: Settings,
    /// As it was when the page last changed.
    pub(super) profile: Profile,
    pub(super) notices: Vec<Notice>,
    pub(super) requests: Vec<Request>,
}

impl App {
    pub(super) fn new(store: Store, medium: Medium) -> Self {
        let (settings, mistake): (Settings, Option<StoreError>) = store.settings();
        let profile: Profile = store.or_warn(store.profile()).unwrap_or_default();
        let mut app = Self {
            medium,
            is_touch: false,
            is_turn_based: medium == Medium::Lines
                || (settings.turn_by_turn && store.platform().site().is_some()),
            options: Options::new(&settings, &profile),
            editor: None,
            decoder: decoder::Codes::default(),
            delivery: None,
            notices: Vec::new(),
            requests: Vec::new(),
            profile,
            settings,
            store,
        };
        if let Some(mistake) = mistake {
            app.say(Tone::Trouble, mistake);
        }
        app
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn today(&self) -> Day {
        self.store.today()
    }

    /// A page in a browser is closed rather than quit, and has no paths to type.
    pub fn is_in_browser(&self) -> bool {
        self.store.platform().site().is_some()
    }

    /// Adds a notice, unless the same one is still waiting to be shown.
    pub fn say(&mut self, tone: Tone, message: impl Display) {
        let text: String = text::safe(&text::capitalised(message));
        let notice = Notice { tone, text };
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// The value, or else a notice of why there is none.
    pub fn or_say<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|error| self.say(Tone::Trouble, error)).ok()
    }

    pub fn request(&mut self, request: Request) {
        if let Request::Copy(_) = request {
            self.delivery = None;
        }
        self.requests.push(request);
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before: Settings = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.store.keep_settings(&self.settings);
        }
    }

    pub fn reread_profile(&mut self) {
        if let Ok(profile) = self.store.profile() {
            self.profile = profile;
        }
    }

    /// The helmet that a set-up has and the player has not bought.
    pub fn missing_item(&self, setup: Setup) -> Option<Item> {
        let Setup::Hero(options) = setup else {
            return None;
        };
        Some(Item::Helmet(options.helmet())).filter(|&item| !self.profile.owns(item))
    }

    /// Makes a set-up the one that its game offers from now on.
    pub fn remember(&mut self, setup: Setup) {
        self.options.set(setup);
        self.change_settings(|settings| match setup {
            Setup::Hero(options) => settings.hero = options,
            Setup::Matching(options) => settings.matching = options,
            Setup::Escape(options) => settings.escape = options,
        });
    }
}

/// The session of whichever game is in play.
pub(in crate::pages) type SessionRef<'a> =
    PerGame<&'a Session<HeroGame>, &'a Session<MatchingGame>, &'a Session<EscapeGame>>;

/// What a page reads to make its view: the [`App`], and what is being played or watched.
pub(in crate::pages) struct Context<'a> {
    pub(super) app: &'a App,
    pub game: Option<SessionRef<'a>>,
    /// Whether the player is new to the game in play.
    pub is_teaching: bool,
    pub viewer: Option<ViewerStatus>,
}

impl Context<'_> {
    pub fn is_game_over(&self) -> bool {
        (self.game).is_some_and(|any| each_game!(any, session => session.is_over()))
    }
}

impl Deref for Context<'_> {
    type Target = App;

    fn deref(&self) -> &App {
        self.app
    }
}
