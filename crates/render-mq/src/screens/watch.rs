//! Watching the bot or a replay, with pause, speed and a timeline.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::{AnyGame, GameKind};
use tricade_host::args::fresh_seed;
use tricade_host::clock::FULL_SPEED;

use super::ui::Ui;
use crate::app::Command;
use crate::kit::button::Button;
use crate::kit::canvas::size_in_units;
use crate::kit::color::{CREAM, GOLD, SLATE, SNOW, rgb};
use crate::kit::icon::Icon;
use crate::kit::layout::{centered, cut_bottom, cut_left, cut_right, cut_top, grid};
use crate::kit::{Canvas, Text};
use crate::scene::{Cues, Role};
use crate::setup::Setup;
use crate::stage::{self, Moment, Watch};

const SPEEDS: [(u32, &str); 4] = [(50, "½×"), (100, "1×"), (200, "2×"), (400, "4×")];

/// Clicks on the timeline land on one of this many places.
const TIMELINE_STOPS: usize = 50;

/// How much of the timeline one press of a key skips.
const SKIP: f32 = 0.05;

/// The controls have a strip of their own under the game, so that they never hide any of it.
const DOCK_HEIGHT: f32 = 80.0;
const DOCK_COLOR: Color = rgb(0x161232);

pub struct Viewer {
    watch: Box<dyn Watch>,
    /// What the bot plays next. A replay has no next.
    bot: Option<Setup>,
    speed: u32,
    paused: bool,
}

impl Viewer {
    pub fn of_bot(game: AnyGame) -> Self {
        Self {
            bot: Some(Setup::of(&game)),
            ..Self::of_replay(stage::bot(game))
        }
    }

    pub fn of_replay(watch: Box<dyn Watch>) -> Self {
        Self {
            watch,
            bot: None,
            speed: FULL_SPEED,
            paused: false,
        }
    }

    pub fn kind(&self) -> GameKind {
        self.watch.kind()
    }

    pub fn run(&mut self, command: &Command) {
        match *command {
            Command::PauseOrResume if self.watch.is_over() => self.watch.seek(0.0),
            Command::PauseOrResume => self.paused = !self.paused,
            Command::Speed(speed) => self.speed = speed,
            Command::Seek(progress) => self.watch.seek(progress),
            _ => {}
        }
    }

    pub fn advance(&mut self, size: Vec2, moment: &Moment, cues: &mut Cues) {
        if let Some(setup) = self.bot.filter(|_| self.watch.is_over()) {
            self.watch = stage::bot(setup.game(fresh_seed()));
        }
        self.watch.advance(
            Role::Watched,
            size_in_units(size - Vec2::Y * DOCK_HEIGHT),
            if self.paused { 0 } else { self.speed },
            moment,
            cues,
        );
    }

    pub fn draw_scene(&self, canvas: &mut Canvas, moment: &Moment) {
        let mut picture: Rect = canvas.bounds();
        cut_bottom(&mut picture, DOCK_HEIGHT, 0.0);
        canvas.stage(picture, |canvas| {
            self.watch.draw(Role::Watched, canvas, moment)
        });
    }

    pub fn draw_controls(&self, ui: &mut Ui) {
        let dock: Rect = cut_bottom(&mut ui.canvas.bounds(), DOCK_HEIGHT, 0.0);
        ui.canvas.rect(dock, DOCK_COLOR);
        let mut row: Rect = centered(dock.center(), vec2(dock.w.min(1280.0) - 32.0, 56.0));
        let close: Rect = cut_left(&mut row, 62.0, 12.0);

        let (name, icon): (&str, Icon) = match (self.watch.is_over(), self.paused) {
            (true, _) => ("Again", Icon::Retry),
            (_, true) => ("Resume", Icon::Play),
            _ => ("Pause", Icon::Pause),
        };
        ui.icon_button(
            cut_left(&mut row, 62.0, 18.0),
            name,
            Button::new("").icon(icon).color(GOLD),
            Command::PauseOrResume,
        );
        let speeds: Rect = cut_right(&mut row, 260.0, 18.0);
        for ((speed, label), rect) in SPEEDS.into_iter().zip(grid(speeds, SPEEDS.len(), 1, 8.0)) {
            ui.choice(rect, label, speed == self.speed, Command::Speed(speed));
        }
        self.draw_timeline(row, ui);
        ui.icon_button(
            close,
            "Close",
            Button::new("").icon(Icon::Left).color(CREAM),
            Command::Back,
        );
    }

    /// The command that moves along the timeline by a number of skips.
    pub fn skip(&self, skips: i32) -> Command {
        Command::Seek(self.watch.progress() + skips as f32 * SKIP)
    }

    fn draw_timeline(&self, area: Rect, ui: &mut Ui) {
        let mut below: Rect = area;
        let title = format!(
            "{}  ·  seed {}",
            if self.bot.is_some() { "Bot" } else { "Replay" },
            self.watch.seed()
        );
        ui.canvas.label(
            &title,
            cut_top(&mut below, 28.0, 0.0),
            Text::new(21.0, SNOW).left(),
        );
        let track: Rect = centered(below.center(), vec2(below.w - 10.0, 10.0));
        let played = Rect {
            w: track.w * self.watch.progress(),
            ..track
        };
        ui.canvas.rounded(track, 5.0, SLATE);
        ui.canvas.rounded(played, 5.0, GOLD);
        ui.canvas
            .circle(vec2(played.right(), track.center().y), 10.0, SNOW);
        for (stop, rect) in grid(area, TIMELINE_STOPS, 1, 0.0).enumerate() {
            let progress = stop as f32 / TIMELINE_STOPS as f32;
            ui.pointer_target(
                rect,
                &format!("{:.0}%", 100.0 * progress),
                Command::Seek(progress),
            );
        }
    }
}
