//! Watching the bot or a replay, with pause, speed and a timeline.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::{AnyGame, GameKind};
use tricade_host::args::fresh_seed;
use tricade_host::clock::FULL_SPEED;

use super::ui::Ui;
use crate::app::Command;
use crate::kit::button::Button;
use crate::kit::color::{CREAM, GOLD, INK, SLATE, SNOW, fade};
use crate::kit::icon::Icon;
use crate::kit::layout::{centered, cut_left, cut_right, cut_top, grid, inset};
use crate::kit::{Canvas, Text, ease};
use crate::scene::{Cues, PAUSE_BUTTON, Role};
use crate::setup::Setup;
use crate::stage::{self, Moment, Watch};

const SPEEDS: [(u32, &str); 4] = [(50, "½×"), (100, "1×"), (200, "2×"), (400, "4×")];

/// Clicks on the timeline land on one of this many places.
const TIMELINE_STOPS: usize = 20;

/// The controls slide away this many seconds after the last input, to leave the game in view.
const CONTROLS_STAY: f32 = 3.0;

pub struct Viewer {
    watch: Box<dyn Watch>,
    /// What the bot plays next. A replay has no next.
    bot: Option<Setup>,
    speed: u32,
    paused: bool,
    untouched: f32,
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
            untouched: 0.0,
        }
    }

    pub fn kind(&self) -> GameKind {
        self.watch.kind()
    }

    /// Brings the controls back.
    pub fn touch(&mut self) {
        self.untouched = 0.0;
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
        let stopped: bool = self.paused || self.watch.is_over();
        self.untouched = if stopped {
            0.0
        } else {
            self.untouched + moment.seconds()
        };
        self.watch.advance(
            Role::Watched,
            size,
            if self.paused { 0 } else { self.speed },
            moment,
            cues,
        );
    }

    pub fn draw_scene(&self, canvas: &mut Canvas, moment: &Moment) {
        self.watch.draw(Role::Watched, canvas, moment);
    }

    pub fn draw_controls(&self, ui: &mut Ui) {
        let bounds: Rect = ui.canvas.bounds();
        let away: f32 = 130.0 * ease::smooth((self.untouched - CONTROLS_STAY) / 0.4);
        let bar: Rect = centered(
            vec2(bounds.center().x, bounds.h - 56.0 + away),
            vec2(690.0, 80.0),
        );
        ui.canvas.rounded(bar, 26.0, fade(INK, 0.92));
        let mut row: Rect = inset(bar, 12.0);

        let (name, icon): (&str, Icon) = match (self.watch.is_over(), self.paused) {
            (true, _) => ("Again", Icon::Retry),
            (_, true) => ("Resume", Icon::Play),
            _ => ("Pause", Icon::Pause),
        };
        ui.icon_button(
            cut_left(&mut row, 62.0, 16.0),
            name,
            Button::new("").icon(icon).color(GOLD),
            Command::PauseOrResume,
        );
        let speeds: Rect = cut_right(&mut row, 270.0, 16.0);
        for ((speed, label), rect) in SPEEDS.into_iter().zip(grid(speeds, SPEEDS.len(), 1, 8.0)) {
            ui.choice(rect, label, speed == self.speed, Command::Speed(speed));
        }
        self.draw_timeline(row, ui);
        ui.icon_button(
            PAUSE_BUTTON,
            "Close",
            Button::new("").icon(Icon::Left).color(CREAM),
            Command::Back,
        );
    }

    /// The command that moves along the timeline by a number of its stops.
    pub fn skip(&self, stops: i32) -> Command {
        Command::Seek(self.watch.progress() + stops as f32 / TIMELINE_STOPS as f32)
    }

    fn draw_timeline(&self, area: Rect, ui: &mut Ui) {
        let mut below: Rect = area;
        let title: String = format!(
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
        let played: Rect = Rect {
            w: track.w * self.watch.progress(),
            ..track
        };
        ui.canvas.rounded(track, 5.0, SLATE);
        ui.canvas.rounded(played, 5.0, GOLD);
        ui.canvas
            .circle(vec2(played.right(), track.center().y), 10.0, SNOW);
        for (stop, rect) in grid(area, TIMELINE_STOPS, 1, 0.0).enumerate() {
            let progress: f32 = stop as f32 / TIMELINE_STOPS as f32;
            ui.pointer_target(
                rect,
                &format!("{:.0}%", 100.0 * progress),
                Command::Seek(progress),
            );
        }
    }
}
