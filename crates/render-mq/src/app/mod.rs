//! The whole program but for the window itself: a stack of screens over a game or a backdrop.
//!
//! A frame is [`App::update`] and then [`App::draw`]. Drawing lists the buttons on screen, each with
//! its [`Command`], and the next update tests input against that list. Nothing here needs a display.

mod command;
mod demos;
mod guard;
mod routing;
mod saving;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::error::Error;
use std::fmt::Display;
use std::time::Duration;

use macroquad::math::{Vec2, vec2};
use tricade_core::{AnyGame, GameKind, Replay};
use tricade_host::{AnySession, Settings, Store, StoreError};

pub use command::Command;
pub use demos::Demos;
use guard::TapGuard;

use crate::input::{Bindings, Report};
use crate::kit::Canvas;
use crate::kit::canvas::size_in_units;
use crate::kit::ease;
use crate::kit::toast::Toasts;
use crate::scene::Cues;
use crate::screens::ui::{Drawn, Ui};
use crate::screens::watch::Viewer;
use crate::screens::{self, Screen, View};
use crate::setup::Setup;
use crate::sound::Sound;
use crate::stage::{self, Moment, Play, Player, Stalled};
use crate::trace;

/// A screen, and what it remembers while others cover it.
struct Layer {
    screen: Screen,
    /// An index into the screen's buttons.
    focus: Option<usize>,
    /// The first row of its list.
    scroll: usize,
    guard: TapGuard,
}

impl Layer {
    fn new(screen: Screen) -> Self {
        let follows_play: bool = matches!(screen, Screen::Offer | Screen::Results);
        Self {
            focus: (!matches!(screen, Screen::Play | Screen::Ready)).then_some(0),
            scroll: 0,
            guard: if follows_play {
                TapGuard::CLOSED
            } else {
                TapGuard::OPEN
            },
            screen,
        }
    }
}

pub struct App {
    store: Store,
    settings: Settings,
    bindings: Bindings,
    /// The title or the game in play, and the screens that are open over it.
    base: Layer,
    layers: Vec<Layer>,
    play: Option<Box<dyn Play>>,
    demos: Demos,
    /// What the set-up screen shows.
    setup: Setup,
    seed: String,

    reports: VecDeque<Report>,
    elapsed: Duration,
    /// Seconds since the top screen came up.
    age: f32,
    dimming: f32,
    /// Reports wait for the next frame once either of these is set, so that each is tested against
    /// buttons that have been drawn.
    screen_changed: bool,
    needs_drawing: bool,
    drawn: Drawn,
    /// Whether the trace has these buttons, which it gets once they take presses.
    traced: bool,
    /// The size of the last picture, in device pixels.
    drawn_on: Vec2,

    cues: Cues,
    toasts: Toasts,
    has_quit: bool,
}

fn moment<'a>(settings: &Settings, bindings: &'a Bindings, elapsed: Duration) -> Moment<'a> {
    Moment {
        elapsed,
        reduced_motion: settings.reduced_motion,
        bindings,
    }
}

impl App {
    /// Opens on the title.
    pub fn new(store: Store) -> Self {
        let (settings, mistake): (Settings, Option<StoreError>) = store.settings();
        let mut toasts = Toasts::default();
        mistake.into_iter().for_each(|mistake| toasts.warn(mistake));
        Self {
            base: Layer::new(Screen::Title(store.continuable())),
            layers: Vec::new(),
            play: None,
            demos: Demos::new(settings.hero),
            setup: Setup::Hero(settings.hero),
            seed: String::new(),
            bindings: Bindings(settings.keys.clone()),
            settings,
            store,
            reports: VecDeque::new(),
            elapsed: Duration::ZERO,
            age: 0.0,
            dimming: 0.0,
            screen_changed: true,
            needs_drawing: false,
            drawn: Drawn::default(),
            traced: false,
            drawn_on: vec2(1280.0, 720.0),
            cues: Cues::default(),
            toasts,
            has_quit: false,
        }
    }

    /// Takes what the player did during the last frame, and then lets that frame's time pass.
    pub fn update(&mut self, reports: impl Iterator<Item = Report>, elapsed: Duration) {
        // Setting a screen up can be slow, and that time is not the game's.
        self.elapsed = if self.age == 0.0 {
            elapsed.min(Duration::from_millis(17))
        } else {
            elapsed
        };
        self.reports.extend(reports);
        while !self.screen_changed
            && !self.needs_drawing
            && let Some(report) = self.reports.pop_front()
        {
            self.report(report);
        }
        if !self.screen_changed {
            self.advance_play();
        }
        self.animate();
        for message in self.cues.toasts.drain(..) {
            self.toasts.say(message);
        }
        if !self.has_quit {
            self.take_warnings()
                .into_iter()
                .for_each(|warning| self.warn(warning));
        }
    }

    /// Draws on a window of this many device pixels.
    pub fn draw(&mut self, canvas: &mut Canvas, window: Vec2) {
        canvas.begin_frame(window);
        let has_settled: bool = self.age >= screens::SLIDE_SECONDS;
        let is_unchanged: bool = has_settled && !self.needs_drawing && window == self.drawn_on;
        let layer: &Layer = self.layers.last().unwrap_or(&self.base);
        let mut view = View {
            settings: &self.settings,
            moment: moment(&self.settings, &self.bindings, self.elapsed),
            play: self.play.as_deref(),
            demos: &mut self.demos,
            setup: self.setup,
            dimming: self.dimming,
            cards: if is_unchanged { &self.drawn.cards } else { &[] },
            seed: &self.seed,
        };
        let mut ui = Ui::new(canvas, layer.focus, layer.scroll, self.age);
        ui.is_ready = layer.guard.is_open();
        screens::draw(&layer.screen, &mut view, &mut ui);
        let drawn: Drawn = ui.finish();
        self.toasts.draw(canvas);
        canvas.flush();

        let moved: bool = window != self.drawn_on || drawn.labels().ne(self.drawn.labels());
        self.traced &= !moved && !self.screen_changed;
        if !self.traced
            && self.layer().guard.is_open()
            && (has_settled || matches!(self.screen(), Screen::Play))
        {
            drawn.trace(canvas.pixels_per_unit());
            trace::line(|| format!("screen {}", self.screen().name()));
            self.traced = true;
        }
        // Deleting the last row of a list takes its buttons away.
        if self.layer().focus >= Some(drawn.targets.len()) {
            self.layer_mut().focus = Some(0);
        }
        (self.drawn, self.drawn_on) = (drawn, window.max(Vec2::ONE));
        (self.screen_changed, self.needs_drawing) = (false, false);
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Whether a text field has the keyboard.
    pub fn is_typing(&self) -> bool {
        match self.screen() {
            Screen::Play => self.play.as_ref().is_some_and(|play| play.is_typing()),
            screen => matches!(screen, Screen::Typing(_)),
        }
    }

    /// The game whose loop should be heard.
    pub fn music(&self) -> GameKind {
        match (self.screen(), &self.play) {
            (Screen::Watch(viewer), _) => viewer.kind(),
            (_, Some(play)) => play.kind(),
            _ => GameKind::Hero,
        }
    }

    pub fn take_sounds(&mut self) -> impl Iterator<Item = Sound> {
        self.cues.sounds.drain(..)
    }

    /// Writes that failed in the background.
    pub fn take_warnings(&mut self) -> Vec<StoreError> {
        self.play
            .as_mut()
            .map(|play| play.take_warnings())
            .unwrap_or_default()
    }

    pub fn start(&mut self, session: AnySession) {
        self.leave_game();
        let is_new: bool = self.is_new_to(session.kind());
        self.play = Some(stage::play(
            session,
            if is_new {
                Player::Newcomer
            } else {
                Player::Practised
            },
        ));
        self.start_from(Screen::Play);
    }

    /// Takes up a loaded game, which waits for the player before it moves. If the load failed, says
    /// why and leaves everything as it was.
    pub fn resume(&mut self, loaded: Result<AnySession, StoreError>) {
        match loaded {
            Ok(session) => {
                self.start(session);
                if self.play.as_ref().is_some_and(|play| play.is_running()) {
                    self.open(Screen::Ready);
                }
            }
            Err(error) => self.warn(error),
        }
    }

    pub fn watch_bot(&mut self, game: AnyGame) {
        self.open(Screen::Watch(Viewer::of_bot(game)));
    }

    pub fn watch_replay(&mut self, replay: &Replay) -> Result<(), Box<dyn Error>> {
        self.open(Screen::Watch(Viewer::of_replay(stage::replay(replay)?)));
        Ok(())
    }

    /// Jumps to a fraction of what is being watched.
    pub fn seek(&mut self, progress: f32) {
        self.run(Command::Seek(progress));
    }

    fn advance_play(&mut self) {
        let (Screen::Play, true, Some(play)) =
            (&self.base.screen, self.layers.is_empty(), &mut self.play)
        else {
            return;
        };
        if let Err(Stalled) = play.advance(
            self.elapsed,
            self.settings.game_speed.into(),
            &mut self.cues,
        ) {
            trace::line(|| "stalled".to_owned());
            self.open(Screen::Pause);
        } else if play.is_busy() {
            // The offer and the results wait for the scene's own show.
        } else if play.offer().is_some() {
            self.open(Screen::Offer);
        } else if play.outcome().is_some() {
            if play.verdict().is_some_and(|verdict| verdict.new_best) {
                self.cues.play(Sound::NewBest);
            }
            if play.kind() == GameKind::Hero && play.is_learned() && !self.settings.tutorial_seen {
                self.change_settings(|settings| settings.tutorial_seen = true);
            }
            self.open(Screen::Results);
        }
    }

    fn animate(&mut self) {
        let moment: Moment = moment(&self.settings, &self.bindings, self.elapsed);
        let size: Vec2 = size_in_units(self.drawn_on);
        let layer: &mut Layer = self.layers.last_mut().unwrap_or(&mut self.base);
        match (&mut layer.screen, &mut self.play) {
            (Screen::Watch(viewer), _) => viewer.advance(size, &moment, &mut self.cues),
            (_, Some(play)) => play.animate(size, &moment, &mut self.cues),
            _ => {}
        }
        self.toasts.animate(moment.seconds());
        self.dimming = ease::approach(self.dimming, layer.screen.dimming(), 18.0, moment.seconds());
        if !self.screen_changed {
            layer.guard.pass(moment.seconds());
            self.age += moment.seconds();
        }
    }

    fn layer(&self) -> &Layer {
        self.layers.last().unwrap_or(&self.base)
    }

    fn layer_mut(&mut self) -> &mut Layer {
        self.layers.last_mut().unwrap_or(&mut self.base)
    }

    fn screen(&self) -> &Screen {
        &self.layer().screen
    }

    fn screen_mut(&mut self) -> &mut Screen {
        &mut self.layer_mut().screen
    }

    fn open(&mut self, screen: Screen) {
        self.layers.push(Layer::new(screen));
        self.note_screen_change();
    }

    fn close(&mut self) {
        self.layers.pop();
        self.note_screen_change();
    }

    fn start_from(&mut self, screen: Screen) {
        self.base = Layer::new(screen);
        self.layers.clear();
        self.note_screen_change();
    }

    fn note_screen_change(&mut self) {
        (self.screen_changed, self.age) = (true, 0.0);
        if let Some(play) = &mut self.play {
            play.drop_presses();
        }
    }

    fn is_new_to(&self, kind: GameKind) -> bool {
        match kind {
            GameKind::Hero => !self.settings.tutorial_seen,
            _ => !self
                .store
                .records()
                .unwrap_or_default()
                .iter()
                .any(|record| record.kind == kind),
        }
    }

    /// Changes the game in play, and goes back to it.
    fn play_on(&mut self, change: impl FnOnce(&mut dyn Play, &mut Cues)) {
        if let Some(play) = &mut self.play {
            change(play.as_mut(), &mut self.cues);
            self.start_from(Screen::Play);
        }
    }

    fn pause_if_running(&mut self) {
        if matches!(self.screen(), Screen::Play)
            && self.play.as_ref().is_some_and(|play| play.is_running())
        {
            self.open(Screen::Pause);
        }
    }

    fn leave_game(&mut self) {
        if let Some(mut play) = self.play.take() {
            play.suspend();
            play.take_warnings()
                .into_iter()
                .for_each(|warning| self.warn(warning));
        }
    }

    fn show_title(&mut self) {
        self.leave_game();
        self.start_from(Screen::Title(self.store.continuable()));
    }

    fn quit(&mut self) {
        if let Some(play) = &mut self.play {
            play.suspend();
        }
        (self.has_quit, self.screen_changed) = (true, true);
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.bindings = Bindings(self.settings.keys.clone());
        if let Err(error) = self.store.save_settings(&self.settings) {
            self.toasts.warn(error);
        }
    }

    fn warn(&mut self, problem: impl Display) {
        self.cues.play(Sound::Refused);
        self.toasts.warn(problem);
    }
}
