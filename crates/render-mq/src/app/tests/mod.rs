//! The whole app, driven by clicks and keys on a canvas that needs no display.

mod editor;
mod faults;
mod island_hero;
pub(crate) mod layout;
mod menus;
mod phone;
mod pointer;
mod puzzles;
mod racing;
mod tour;

use std::time::Duration;

use macroquad::math::{Vec2, vec2};
use tempfile::TempDir;
use tricade_core::hero::{self, HeroGame};
use tricade_core::{AnyGame, Game, GameKind, Replay, Seed};
use tricade_host::{AnySession, Playable, Session, Store, each_game};

use super::{App, Flow};
use crate::input::{Key, Report, Stroke};
use crate::kit::Canvas;
use crate::page::Target;

const FRAME: Duration = Duration::from_nanos(16_666_667);
const SPACE: Report = Report::Stroke(Stroke::Char(' '));
const ENTER: Report = Report::Stroke(Stroke::Key(Key::Confirm));
const ESCAPE: Report = Report::Stroke(Stroke::Key(Key::Back));

/// From the smallest window to 4K, and tall, square and very wide.
const WINDOWS: [Vec2; 7] = [
    vec2(640.0, 360.0),
    vec2(1280.0, 720.0),
    vec2(3840.0, 2160.0),
    vec2(1024.0, 768.0),
    vec2(800.0, 800.0),
    vec2(720.0, 1280.0),
    vec2(3440.0, 1080.0),
];

pub(crate) struct Rig {
    app: App,
    canvas: Canvas,
    window: Vec2,
    home: TempDir,
}

impl Rig {
    fn at_title() -> Self {
        Self::in_home(TempDir::new().unwrap())
    }

    fn in_home(home: TempDir) -> Self {
        let app = App::new(Flow::new(Store::at(&home)));
        let mut rig = Self {
            app,
            canvas: Canvas::headless(),
            window: WINDOWS[1],
            home,
        };
        rig.frame(&[]);
        rig
    }

    fn playing_hero() -> Self {
        Self::playing(HeroGame::new(hero::Options::default(), Seed::from(7_u64)))
    }

    fn playing(game: HeroGame) -> Self {
        let mut rig = Self::at_title();
        rig.start(game);
        rig
    }

    fn start<G: Playable>(&mut self, game: G)
    where
        AnySession: From<Session<G>>,
    {
        let session = Session::prepared(&self.store(), game);
        self.app.flow.start(session.into());
        self.frame(&[]);
        self.frame(&[]);
    }

    /// Dashes or asks for a hint, whichever the game has, so that it is worth keeping.
    fn make_a_move(&mut self) {
        self.type_text(match self.game().kind() {
            GameKind::Hero => " ",
            GameKind::Matching => "r",
            _ => "h",
        });
        self.wait(0.2);
    }

    fn store(&self) -> Store {
        self.app.flow.store().clone()
    }

    fn replay(&self) -> Replay {
        each_game!(self.app.flow.playing().unwrap(), playing => playing.session().replay())
    }

    fn frame_of(&mut self, elapsed: Duration, reports: &[Report]) {
        self.app.update(reports.iter().cloned(), elapsed);
        self.app.draw(&mut self.canvas, self.window);
    }

    fn frame(&mut self, reports: &[Report]) {
        self.frame_of(FRAME, reports);
    }

    fn wait(&mut self, seconds: f32) {
        (0..(seconds * 10.0) as u32).for_each(|_| self.frame_of(6 * FRAME, &[]));
    }

    /// Waits for a screen to come up and take presses.
    fn wait_for(&mut self, screen: &str) {
        for _ in 0..300 {
            if self.screen() == screen && self.app.flow.is_ready() {
                return;
            }
            self.wait(0.1);
        }
        panic!("still on {} instead of {screen}", self.screen());
    }

    fn screen(&self) -> &'static str {
        self.app.flow.view().name
    }

    fn target(&self, label: &str) -> &Target {
        let targets = &self.app.screen.layout.targets;
        let target = targets.iter().find(|target| target.name == label);
        target.unwrap_or_else(|| panic!("no {label:?} on {}", self.screen()))
    }

    /// Where a button is, in device pixels.
    fn pixel_of(&self, label: &str) -> Vec2 {
        let (layout, scroll) = (&self.app.screen.layout, self.app.flow.widgets().scroll);
        let rect = layout.on_screen(self.target(label).place, scroll);
        rect.center() * self.window / layout.room.size
    }

    /// Clicks buttons, scrolling to each. In a menu the clicks are too slow to be double clicks.
    fn click(&mut self, labels: &[&str]) {
        for label in labels {
            if self.screen() != "play" {
                self.app.flow.advance(Duration::from_millis(400));
            }
            if let Some(scroller) = self.app.screen.layout.scroller {
                let offset = self.target(label).place.rect.center().y - scroller.port.center().y;
                (self.app.flow.widgets_mut()).scroll_to(offset, &self.app.screen.layout);
            }
            self.frame(&[Report::Click(self.pixel_of(label)), Report::Release]);
        }
    }

    /// The label of the control that has the focus.
    fn focused(&self) -> String {
        let id = self.app.focused().expect("something has the focus");
        self.app.view().node(id).unwrap().label.clone()
    }

    fn key(&mut self, key: Key) {
        self.frame(&[Report::Stroke(Stroke::Key(key))]);
    }

    fn type_text(&mut self, text: &str) {
        self.frame(&Vec::from_iter(
            text.chars().map(Stroke::Char).map(Report::Stroke),
        ));
    }

    /// From play, and back to the pause menu.
    fn save_as(&mut self, name: &str) {
        if self.screen() != "pause" {
            self.frame(&[ESCAPE]);
        }
        self.click(&["Save", "New save"]);
        self.type_text(name);
        self.frame(&[ENTER]);
    }

    fn save_names(&self) -> Vec<String> {
        self.store()
            .saves()
            .unwrap()
            .into_iter()
            .map(|entry| entry.name)
            .collect()
    }

    /// The game in play, rebuilt from its replay.
    fn game(&self) -> AnyGame {
        self.replay().verify().unwrap()
    }

    fn hero(&self) -> HeroGame {
        match self.game() {
            AnyGame::Hero(game) => game,
            other => panic!("playing {}", other.kind()),
        }
    }

    /// How many times the dash has reached the game.
    fn dashes(&self) -> usize {
        let playback = self.replay().playback::<HeroGame>().unwrap();
        playback
            .filter(|step| step.as_ref().unwrap().0 == hero::Action::Dash)
            .count()
    }

    fn shows(&self, text: &str) -> bool {
        self.canvas
            .written
            .iter()
            .any(|(line, _)| line.contains(text))
    }
}

/// A game in which wild tapping is about to eliminate a hero who can pay to return.
fn a_hero_about_to_go_down() -> HeroGame {
    let mut game = HeroGame::new(hero::Options::default(), Seed::from(7_u64));
    for action in hero::solve(&game).unwrap() {
        game.apply(action).unwrap();
        if game.coins() >= game.resurrection_price() {
            let mut tapped = game.clone();
            let mut before = Vec::new();
            while tapped.status() == hero::Status::Playing {
                before.push(tapped.clone());
                tapped.apply(hero::Action::Dash).unwrap();
            }
            if tapped.status() == hero::Status::Down {
                return before.swap_remove(before.len().saturating_sub(3));
            }
        }
    }
    panic!("tapping never brought him down");
}
