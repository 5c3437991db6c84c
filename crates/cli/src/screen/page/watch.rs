//! A game that plays itself: a replay, or the bot.

use std::error::Error;

use tricade_core::{AnyGame, Events, Game, GameKind, Playback, Replay, ReplayError};

use super::{Context, Page, Step};
use crate::screen::escape::EscapeStage;
use crate::screen::hero::HeroStage;
use crate::screen::input::Key;
use crate::screen::matching::MatchingStage;
use crate::screen::stage::{ActionOf, EventOf, Stage};
use crate::screen::widget::Surface;

/// In percent.
const SPEEDS: [u32; 5] = [25, 50, 100, 200, 400];
const NORMAL_SPEED: usize = 2;

pub fn replay(replay: &Replay) -> Result<Step, Box<dyn Error>> {
    fn of<S: Stage>(replay: &Replay) -> Result<Step, Box<dyn Error>> {
        let playback: Playback<S::Game> = replay.playback()?;
        let start: S::Game = playback.game().clone();
        let script: Result<Vec<ActionOf<S>>, ReplayError> = playback
            .map(|step| step.map(|(action, _)| action))
            .collect();
        Ok(Step::Switch(Box::new(Watch::<S>::new(
            "Replay", start, script?,
        ))))
    }
    match replay.kind() {
        GameKind::Hero => of::<HeroStage>(replay),
        GameKind::Matching => of::<MatchingStage>(replay),
        _ => of::<EscapeStage>(replay),
    }
}

pub fn bot(game: AnyGame) -> Step {
    Step::Switch(match game {
        AnyGame::Hero(game) => Box::new(Watch::<HeroStage>::bot(game)),
        AnyGame::Matching(game) => Box::new(Watch::<MatchingStage>::bot(game)),
        AnyGame::Escape(game) => Box::new(Watch::<EscapeStage>::bot(game)),
        _ => return Step::Stay,
    })
}

pub struct Watch<S: Stage> {
    pub game: S::Game,
    pub stage: S,
    title: &'static str,
    start: S::Game,
    script: Vec<ActionOf<S>>,
    played: usize,
    ticks_waited: u32,
    speed: usize,
    paused: bool,
}

impl<S: Stage> Watch<S> {
    pub fn bot(game: S::Game) -> Self {
        let script: Vec<ActionOf<S>> = S::plan(&game);
        Self::new("Bot", game, script)
    }

    fn new(title: &'static str, start: S::Game, script: Vec<ActionOf<S>>) -> Self {
        Self {
            game: start.clone(),
            stage: S::new(&start),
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
            Some(&action) if self.ticks_waited >= S::pause_before(action) => {
                (self.played, self.ticks_waited) = (self.played + 1, 0);
                // A script has been played through once already, so nothing in it is refused.
                let events: Events<EventOf<S>> = self.game.apply(action).unwrap_or_default();
                events
                    .iter()
                    .for_each(|event| self.stage.react(&self.game, event));
            }
            Some(_) => self.ticks_waited += 1,
            None => {}
        }
        self.stage.animate(&self.game);
    }
}

impl<S: Stage> Page for Watch<S> {
    fn press(&mut self, key: Key, _: &mut Context) -> Step {
        match key {
            Key::Escape | Key::Char('q') => return Step::to_title(),
            Key::Char(' ' | 'p') => self.paused = !self.paused,
            Key::Right | Key::Char('+' | '=') => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1)
            }
            Key::Left | Key::Char('-') => self.speed = self.speed.saturating_sub(1),
            Key::Char('r') => {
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

    fn speed(&self, _: &Context) -> u32 {
        SPEEDS[self.speed]
    }

    fn draw(&self, surface: &mut Surface) {
        self.stage.draw(&self.game, surface);
        surface.hotspots.clear();
        let state: String = if self.has_run_out() {
            "ended".to_owned()
        } else {
            format!("at {}%", SPEEDS[self.speed])
        };
        surface.hints(&[
            (self.title, &state, Key::Click),
            (
                "Space",
                if self.paused { "play" } else { "pause" },
                Key::Char(' '),
            ),
            ("←", "slower", Key::Left),
            ("→", "faster", Key::Right),
            ("R", "again", Key::Char('r')),
            ("Esc", "menu", Key::Escape),
        ]);
    }
}
