//! The stack of pages over the game, and everything that a frontend reads of it.

mod app;
mod editing;
mod guard;
mod input;
mod link;
mod options;
mod page;
mod running;
mod turns;

use std::mem;
use std::time::Duration;

pub(super) use app::{App, Context, Delivery, SessionRef};
pub use app::{Medium, Notice, Request, Tone};
pub use guard::Spot;
use guard::{DoubleTapGuard, PlayGuard};
pub use link::{Link, LinkError};
pub use options::Options;
use page::AnyPage;
pub(super) use page::{Controls, GameCommand, Page, Step};

use super::title::Title;
use super::{Frame, View};
use crate::play::{AnyPlaying, Shows, Viewer};
use crate::progress::{Day, Profile};
use crate::{Settings, Store, each_game, map_game};

/// What a frontend brings to the flow.
pub trait Frontend: Shows {
    /// What it remembers about one open page, such as the focus and the scroll position.
    type Widgets: Default;

    const MEDIUM: Medium;
}

/// An open page, with what it remembers while others cover it.
struct Layer<F: Frontend> {
    page: Box<dyn AnyPage>,
    widgets: F::Widgets,
    guard: PlayGuard,
}

impl<F: Frontend> Layer<F> {
    fn new(page: Box<dyn AnyPage>) -> Self {
        Self {
            guard: PlayGuard::new(page.follows_play() && F::MEDIUM != Medium::Lines),
            widgets: F::Widgets::default(),
            page,
        }
    }
}

/// The title or the game in play, and the pages that are open over it.
struct Stack<F: Frontend> {
    base: Layer<F>,
    layers: Vec<Layer<F>>,
}

impl<F: Frontend> Stack<F> {
    fn on(page: impl Page) -> Self {
        Self {
            base: Layer::new(Box::new(page)),
            layers: Vec::new(),
        }
    }

    fn top(&self) -> &Layer<F> {
        self.layers.last().unwrap_or(&self.base)
    }

    fn top_mut(&mut self) -> &mut Layer<F> {
        self.layers.last_mut().unwrap_or(&mut self.base)
    }
}

/// What is behind the pages.
struct Stage<F: Frontend> {
    playing: Option<AnyPlaying<F>>,
    viewer: Option<Viewer<F>>,
}

impl<F: Frontend> Stage<F> {
    fn session(&self) -> Option<SessionRef<'_>> {
        Some(map_game!(self.playing.as_ref()?, playing => playing.session()))
    }

    fn context<'a>(&'a self, app: &'a App) -> Context<'a> {
        Context {
            app,
            game: self.session(),
            is_teaching: (self.playing.as_ref())
                .is_some_and(|any| each_game!(any, it => it.is_teaching())),
            viewer: self.viewer.as_ref().map(Viewer::status),
        }
    }
}

/// The whole program but for its input and its drawing.
pub struct Flow<F: Frontend> {
    app: App,
    stack: Stack<F>,
    stage: Stage<F>,
    /// The top page's, as of the last change.
    view: View,
    /// The day on which that view was made.
    day: Day,
    double_taps: DoubleTapGuard,
    since_retry: Duration,
    turns: u64,
    revisions: u64,
    has_quit: bool,
}

impl<F: Frontend> Flow<F> {
    /// Opens on the title.
    pub fn new(store: Store) -> Self {
        let app = App::new(store, F::MEDIUM);
        let mut flow = Self {
            stack: Stack::on(Title::default()),
            stage: Stage {
                playing: None,
                viewer: None,
            },
            view: View::new("", Frame::Title, ""),
            day: app.today(),
            double_taps: DoubleTapGuard::default(),
            since_retry: Duration::ZERO,
            turns: 0,
            revisions: 0,
            has_quit: false,
            app,
        };
        flow.refresh();
        flow
    }

    pub fn store(&self) -> &Store {
        &self.app.store
    }

    pub fn settings(&self) -> &Settings {
        self.app.settings()
    }

    pub fn profile(&self) -> &Profile {
        self.app.profile()
    }

    pub fn options(&self) -> &Options {
        &self.app.options
    }

    /// What the top page shows.
    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn widgets(&self) -> &F::Widgets {
        &self.stack.top().widgets
    }

    pub fn widgets_mut(&mut self) -> &mut F::Widgets {
        &mut self.stack.top_mut().widgets
    }

    /// How many times another page has come to the top.
    pub fn turns(&self) -> u64 {
        self.turns
    }

    /// How many times the view has changed. A frontend can keep its layout until this does.
    pub fn revisions(&self) -> u64 {
        self.revisions
    }

    /// The game that is being played, even if a page covers it.
    pub fn playing(&self) -> Option<&AnyPlaying<F>> {
        self.stage.playing.as_ref()
    }

    /// The same game, to animate. Input goes to [`active_game`](Self::active_game).
    pub fn playing_mut(&mut self) -> Option<&mut AnyPlaying<F>> {
        self.stage.playing.as_mut()
    }

    /// The game, while it has the controls.
    pub fn active_game(&mut self) -> Option<&mut AnyPlaying<F>> {
        let is_on_top: bool = self.is_in_play();
        self.stage.playing.as_mut().filter(|_| is_on_top)
    }

    /// The game that is playing itself under a [`Frame::Dock`].
    pub fn viewer(&self) -> Option<&Viewer<F>> {
        self.stage.viewer.as_ref()
    }

    pub fn viewer_mut(&mut self) -> Option<&mut Viewer<F>> {
        self.stage.viewer.as_mut()
    }

    /// After quitting every write is finished, and the last notices are worth printing.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        mem::take(&mut self.app.requests)
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        if let Some(any) = &mut self.stage.playing {
            for refusal in each_game!(any, playing => mem::take(&mut playing.refusals)) {
                self.app.say(Tone::Refusal, refusal);
            }
        }
        for warning in self.app.store.take_warnings() {
            self.app.say(Tone::Trouble, warning);
        }
        mem::take(&mut self.app.notices)
    }

    /// Keeps the game and finishes every write.
    pub fn quit(&mut self) {
        if !self.has_quit {
            self.leave_game();
            self.close_editor();
            self.app.store.close();
            self.has_quit = true;
        }
    }

    fn is_in_play(&self) -> bool {
        self.stage.playing.is_some() && self.stack.layers.is_empty()
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::Stay => self.update_view(),
            Step::Refresh => self.refresh(),
            Step::Open(page) => self.open(page),
            Step::Close => self.close(),
            Step::CloseThen(next) => {
                self.close();
                self.take(*next);
            }
            Step::Follow(link) => self.follow_or_say(link),
            Step::Quit => self.quit(),
            Step::NewGame(setup, seed) => {
                self.leave_game();
                self.start(setup.start(&self.app.store, seed));
            }
            Step::Resume(session) => self.resume(*session),
            Step::Edit(editor) => self.open_editor(*editor),
            Step::Try(game) => self.start_try(*game),
            Step::Game(command) => self.command(command),
            Step::WatchBot(game) => self.watch_bot(*game),
            Step::WatchReplay(replay) => {
                let watched = self.watch_replay(&replay);
                self.app.or_say(watched);
            }
            Step::Viewer(control) => {
                if let Some(viewer) = &mut self.stage.viewer {
                    viewer.control(control);
                }
                self.update_view();
            }
        }
    }

    fn open(&mut self, page: Box<dyn AnyPage>) {
        // There is one viewer, so its page is never covered: whatever opens next replaces it.
        if self.stage.viewer.take().is_some() {
            self.stack.layers.pop();
        }
        self.stack.layers.push(Layer::new(page));
        self.turn();
    }

    fn close(&mut self) {
        if self.stack.layers.pop().is_some() {
            self.stage.viewer = None;
            self.turn();
        }
    }

    fn start_from(&mut self, page: impl Page) {
        self.stack = Stack::on(page);
        self.stage.viewer = None;
        self.turn();
    }

    fn turn(&mut self) {
        self.turns += 1;
        if let Some(any) = &mut self.stage.playing {
            each_game!(any, playing => playing.drop_presses());
        }
        self.refresh();
    }

    /// Reads storage again, since another page or another running copy may have changed it.
    pub fn refresh(&mut self) {
        self.app.reread_profile();
        self.day = self.app.today();
        let now: Context = self.stage.context(&self.app);
        self.stack.top_mut().page.come_into_view(&now);
        self.update_view();
    }

    fn update_view(&mut self) {
        let view: View = (self.stack.top().page).full_view(&self.stage.context(&self.app));
        if view != self.view {
            self.view = view;
            self.revisions += 1;
        }
    }
}
