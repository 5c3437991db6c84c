//! The state of the midend, and what a frontend reads of it.

use std::fmt::Display;
use std::mem;

use super::guard::TapGuard;
use super::{Options, Page};
use crate::play::{AnyPlaying, Shows, Viewer};
use crate::progress::Profile;
use crate::{Settings, Store, StoreError, each_game, text};

/// What a frontend brings to the flow.
pub trait Frontend: Shows {
    /// What it remembers about one open page: a focus, a scroll position, a text field.
    type Widgets;

    const MEDIUM: Medium;

    /// The widgets of a page that has just been opened.
    fn widgets(page: &Page) -> Self::Widgets;
}

/// What a frontend is shown on, which decides the settings that it offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Window,
    Terminal,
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
    /// The game or a menu would not do what was asked.
    Refusal,
    /// Something went wrong.
    Trouble,
}

/// An open page, with what it remembers while others cover it.
pub(super) struct Layer<F: Frontend> {
    pub(super) page: Page,
    widgets: F::Widgets,
    pub(super) guard: TapGuard,
}

impl<F: Frontend> Layer<F> {
    fn new(page: Page) -> Self {
        let follows_play: bool = matches!(page, Page::Offer(_) | Page::Results(_));
        Self {
            widgets: F::widgets(&page),
            guard: if follows_play {
                TapGuard::CLOSED
            } else {
                TapGuard::OPEN
            },
            page,
        }
    }
}

/// The whole program but for its input and its drawing.
pub struct Flow<F: Frontend> {
    pub(super) store: Store,
    settings: Settings,
    /// As it was when the page last turned.
    profile: Profile,
    /// The title or the game in play, and the pages that are open over it.
    base: Layer<F>,
    layers: Vec<Layer<F>>,
    pub(super) playing: Option<AnyPlaying<F>>,
    pub(super) viewer: Option<Viewer<F>>,
    pub(super) options: Options,
    notices: Vec<Notice>,
    pub(super) copied: Option<String>,
    turns: u64,
    pub(super) has_quit: bool,
}

impl<F: Frontend> Flow<F> {
    /// Opens on the title.
    pub fn new(store: Store) -> Self {
        let (settings, mistake): (Settings, Option<StoreError>) = store.settings();
        let profile: Profile = store.or_warn(store.profile()).unwrap_or_default();
        let helmet = profile.helmet().unwrap_or(settings.hero.helmet());
        let mut flow = Self {
            base: Layer::new(Page::Title(store.unfinished())),
            layers: Vec::new(),
            playing: None,
            viewer: None,
            options: Options::new(settings.hero.with_helmet(helmet)),
            notices: Vec::new(),
            copied: None,
            profile,
            turns: 0,
            has_quit: false,
            settings,
            store,
        };
        if let Some(mistake) = mistake {
            flow.say(Tone::Trouble, mistake);
        }
        flow
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Text that the player has asked to have on the clipboard.
    pub fn take_copied(&mut self) -> Option<String> {
        self.copied.take()
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The page on top.
    pub fn page(&self) -> &Page {
        &self.layer().page
    }

    pub fn widgets(&self) -> &F::Widgets {
        &self.layer().widgets
    }

    pub fn widgets_mut(&mut self) -> &mut F::Widgets {
        &mut self.layer_mut().widgets
    }

    /// How many times the page on top has changed.
    pub fn turns(&self) -> u64 {
        self.turns
    }

    /// The game that is being played, even if a page covers it.
    pub fn playing(&self) -> Option<&AnyPlaying<F>> {
        self.playing.as_ref()
    }

    /// The same, to animate. Input goes to [`hands_on`](Self::hands_on).
    pub fn playing_mut(&mut self) -> Option<&mut AnyPlaying<F>> {
        self.playing.as_mut()
    }

    /// The game, while it has the controls.
    pub fn hands_on(&mut self) -> Option<&mut AnyPlaying<F>> {
        let is_on_top: bool = matches!(self.page(), Page::Play);
        self.playing.as_mut().filter(|_| is_on_top)
    }

    /// What [`Page::Watch`] shows.
    pub fn viewer(&self) -> Option<&Viewer<F>> {
        self.viewer.as_ref()
    }

    pub fn viewer_mut(&mut self) -> Option<&mut Viewer<F>> {
        self.viewer.as_mut()
    }

    /// Whether the page takes presses yet. One that follows play waits for the tapping to stop.
    pub fn is_ready(&self) -> bool {
        self.layer().guard.is_open()
    }

    /// Call it for each press of something that also dashes, and ignore the press if it is false.
    pub fn admits_tap(&mut self) -> bool {
        self.layer_mut().guard.admits_tap()
    }

    /// Once it has, every write is finished, and the last notices are worth printing.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        if let Some(any) = &mut self.playing {
            let refusals: Vec<String> =
                each_game!(any, playing => mem::take(&mut playing.refusals));
            refusals
                .into_iter()
                .for_each(|why| self.say(Tone::Refusal, why));
        }
        for warning in self.store.take_warnings() {
            self.say(Tone::Trouble, warning);
        }
        mem::take(&mut self.notices)
    }

    pub(super) fn say(&mut self, tone: Tone, message: impl Display) {
        let text: String = text::safe(&text::capitalised(message));
        self.notices.push(Notice { tone, text });
    }

    /// The value, or else a notice of why there is none.
    pub(super) fn or_say<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|error| self.say(Tone::Trouble, error)).ok()
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before: Settings = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.or_say(self.store.save_settings(&self.settings));
        }
    }

    pub(super) fn reread_profile(&mut self) {
        if let Ok(profile) = self.store.profile() {
            self.profile = profile;
        }
    }

    pub(super) fn page_mut(&mut self) -> &mut Page {
        &mut self.layer_mut().page
    }

    pub(super) fn open(&mut self, page: Page) {
        self.layers.push(Layer::new(page));
        self.turn();
    }

    pub(super) fn close(&mut self) {
        if self.layers.pop().is_some() {
            self.turn();
            self.refresh();
        }
    }

    pub(super) fn start_from(&mut self, page: Page) {
        self.base = Layer::new(page);
        self.layers.clear();
        self.turn();
    }

    pub(super) fn layer_mut(&mut self) -> &mut Layer<F> {
        self.layers.last_mut().unwrap_or(&mut self.base)
    }

    fn layer(&self) -> &Layer<F> {
        self.layers.last().unwrap_or(&self.base)
    }

    fn turn(&mut self) {
        self.turns += 1;
        self.reread_profile();
        if !matches!(self.page(), Page::Watch) {
            self.viewer = None;
        }
        if let Some(any) = &mut self.playing {
            each_game!(any, playing => playing.drop_presses());
        }
    }
}
