//! A game that plays itself: a replay, or the bot.

use std::error::Error;

use tricade_core::{AnyGame, Events, Game, GameKind, Playback, Replay, ReplayError};
use tricade_host::Control;

use super::facts::Facts;
use super::{Context, Page, Step};
use crate::screen::input::Press;
use crate::screen::scene::{ActionOf, EscapeScene, EventOf, HeroScene, MatchingScene, Scene};
use crate::screen::widget::{Shortcut, Surface};

/// In percent.
const SPEEDS: [u32; 5] = [25, 50, 100, 200, 400];
const NORMAL_SPEED: usize = 2;

pub fn replay(replay: &Replay) -> Result<Step, Box<dyn Error>> {
    fn of<S: Scene<Game: Facts>>(replay: &Replay) -> Result<Step, Box<dyn Error>> {
        let playback: Playback<S::Game> = replay.playback()?;
        let start: S::Game = playback.game().clone();
        let script: Result<Vec<ActionOf<S>>, ReplayError> = playback
            .map(|step| step.map(|(action, _)| action))
            .collect();
        Ok(Step::Switch(Box::new(WatchPage::<S>::new(
            "Replay", start, script?,
        ))))
    }
    match replay.kind() {
        GameKind::Hero => of::<HeroScene>(replay),
        GameKind::Matching => of::<MatchingScene>(replay),
        GameKind::Escape => of::<EscapeScene>(replay),
        other => Err(format!("this program cannot show {other}").into()),
    }
}

pub fn bot(game: AnyGame) -> Step {
    Step::Switch(match game {
        AnyGame::Hero(game) => Box::new(WatchPage::<HeroScene>::bot(game)),
        AnyGame::Matching(game) => Box::new(WatchPage::<MatchingScene>::bot(game)),
        AnyGame::Escape(game) => Box::new(WatchPage::<EscapeScene>::bot(game)),
        _ => return Step::Stay,
    })
}

pub struct WatchPage<S: Scene<Game: Facts>> {
    pub game: S::Game,
    pub scene: S,
    title: &'static str,
    start: S::Game,
    script: Vec<ActionOf<S>>,
    played: usize,
    ticks_waited: u32,
    speed: usize,
    paused: bool,
}

impl<S: Scene<Game: Facts>> WatchPage<S> {
    pub fn bot(game: S::Game) -> Self {
        let script: Vec<ActionOf<S>> = game.bot_plan();
        Self::new("Bot", game, script)
    }

    fn new(title: &'static str, start: S::Game, script: Vec<ActionOf<S>>) -> Self {
        Self {
            game: start.clone(),
            scene: S::new(&start),
            title,
            start,
            script,
            played: 0,
            ticks_waited: 0,
            speed: NORMAL_SPEED,
            paused: false,
        }
    }

    pub fn has_run_out(&self) -> bool {
        self.played == self.script.len()
    }

    pub fn advance(&mut self) {
        match self.script.get(self.played) {
            Some(&action) if self.ticks_waited >= S::Game::ticks_before(action) => {
                (self.played, self.ticks_waited) = (self.played + 1, 0);
                // A script has been played through once already, so nothing in it is refused.
                let events: Events<EventOf<S>> = self.game.apply(action).unwrap_or_default();
                events
                    .iter()
                    .for_each(|event| self.scene.react(&self.game, event));
            }
            Some(_) => self.ticks_waited += 1,
            None => {}
        }
        self.scene.animate(&self.game);
    }
}

impl<S: Scene<Game: Facts>> Page for WatchPage<S> {
    fn press(&mut self, key: Press, _: &mut Context) -> Step {
        match key {
            Press::Escape | Press::Char('q') => return Step::to_title(),
            Press::Char(' ') | Press::Control(Control::Pause) => self.paused = !self.paused,
            Press::Right | Press::Char('+' | '=') => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1)
            }
            Press::Left | Press::Char('-') => self.speed = self.speed.saturating_sub(1),
            Press::Char('r') => {
                *self = Self::new(self.title, self.start.clone(), self.script.clone())
            }
            _ => {}
        }
        Step::Stay
    }

    fn tick(&mut self, _: &mut Context) -> Step {
        if !self.paused {
            self.advance();
        }
        Step::Stay
    }

    fn has_control(&self, control: Control) -> bool {
        control == Control::Pause
    }

    fn speed(&self, _: &Context) -> u32 {
        SPEEDS[self.speed]
    }

    fn draw(&self, surface: &mut Surface) {
        self.scene.draw(&self.game, surface);
        surface.hotspots.clear();
        let state: String = if self.has_run_out() {
            "ended".to_owned()
        } else {
            format!("at {}%", SPEEDS[self.speed])
        };
        surface.shortcuts(&[
            Shortcut::new(self.title, &state, Press::Click),
            Shortcut::new(
                "Space",
                if self.paused { "play" } else { "pause" },
                Press::Char(' '),
            ),
            Shortcut::new("←", "slower", Press::Left),
            Shortcut::new("→", "faster", Press::Right),
            Shortcut::new("R", "again", Press::Char('r')),
            Shortcut::new("Esc", "menu", Press::Escape),
        ]);
    }
}
