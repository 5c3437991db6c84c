//! A game being played: a session, its show and the clock between them.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use tricade_core::{Events, Game};

use super::show::{Action, Event, tell};
use super::{Ghost, Session, Show, Shows};
use crate::clock::{Advance, FULL_SPEED, TickClock};
use crate::games::coach::{Coach, Tip};
use crate::progress::Look;
use crate::{PerGame, Playable};

/// Whichever game is being played in the frontend `F`.
pub type AnyPlaying<F> = PerGame<
    Playing<<F as Shows>::Hero>,
    Playing<<F as Shows>::Matching>,
    Playing<<F as Shows>::Escape>,
>;

pub struct Playing<S: Show> {
    pub(crate) session: Session<S::Game>,
    show: S,
    pub(crate) is_teaching: bool,
    pub(crate) coach: Option<Coach>,
    pub(crate) ghost: Option<Arc<Ghost>>,
    pub(crate) look: Option<Look>,
    /// Why actions were refused, until the player is told.
    pub(crate) refusals: Vec<String>,
    /// What has happened, in sentences, until the frontend takes it.
    pub(crate) news: Vec<String>,
    /// Time spent on a puzzle that has not yet come to a millisecond.
    spare_time: Duration,
    /// When the game came up or last took a command, for a frontend that has no frames.
    last_command_ms: i64,
    clock: TickClock,
    speed: u32,
    /// Presses that wait for a tick each.
    presses: VecDeque<Action<S>>,
    /// Whether the last tick moved the game, so that there is something to blend.
    is_moving: bool,
}

/// Whether the player is looking at the game, or at a page over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attention {
    OnGame,
    Elsewhere,
}

impl<S: Show> Playing<S> {
    pub(crate) fn new(
        session: Session<S::Game>,
        is_teaching: bool,
        learned: BTreeSet<String>,
    ) -> Self {
        let mut show = S::new(session.game());
        show.recall(&session.replay());
        let coach = |game| Coach::new(game, learned, is_teaching);
        Self {
            last_command_ms: session.store().platform().unix_ms(),
            coach: session.game().as_hero().map(coach),
            show,
            session,
            is_teaching,
            ghost: None,
            look: None,
            refusals: Vec::new(),
            news: Vec::new(),
            spare_time: Duration::ZERO,
            clock: TickClock::default(),
            speed: FULL_SPEED,
            presses: VecDeque::new(),
            is_moving: false,
        }
    }

    pub fn session(&self) -> &Session<S::Game> {
        &self.session
    }

    pub fn game(&self) -> &S::Game {
        self.session.game()
    }

    pub fn show(&self) -> &S {
        &self.show
    }

    /// The show, to animate, beside the game that it shows.
    pub fn show_mut(&mut self) -> (&mut S, &S::Game) {
        (&mut self.show, self.session.game())
    }

    /// Whether the player is new to this way of playing, so that the show should teach it.
    pub fn is_teaching(&self) -> bool {
        self.is_teaching
    }

    /// The lesson or the sign that the show should draw now.
    pub fn tip(&self) -> Option<Tip> {
        self.coach.as_ref()?.tip()
    }

    /// The run to race against, unless there is none or the player has switched it off.
    pub fn ghost(&self) -> Option<&Arc<Ghost>> {
        self.ghost.as_ref()
    }

    /// What the player has bought for this game, and is wearing.
    pub fn look(&self) -> Option<Look> {
        self.look
    }

    /// How fast game time runs, in percent.
    pub fn speed(&self) -> u32 {
        self.speed
    }

    /// How far the present is from the state before the last tick to the state now, 0 to 1.
    pub fn blend(&self) -> f32 {
        if self.is_moving {
            self.clock.blend()
        } else {
            1.0
        }
    }

    pub fn until_next_tick(&self) -> Duration {
        self.clock.until_next_tick(self.speed)
    }

    /// Lets the show turn an input into an action, and plays that: at once, or on a tick of its own
    /// if it takes one.
    pub fn input(&mut self, read: impl FnOnce(&mut S, &S::Game) -> Option<Action<S>>) {
        match read(&mut self.show, self.session.game()) {
            Some(action) if S::Game::takes_a_tick(action) => self.presses.push_back(action),
            Some(action) if !self.session.is_over() => self.apply(action),
            Some(_) | None => {}
        }
    }

    /// Whether the game moves against the player's clock, and so must stop when they look away.
    pub fn is_running(&self) -> bool {
        !S::Game::IS_PUZZLE && self.game().idle_action().is_some()
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.show.is_busy(self.game())
    }

    /// Applies the ticks that are due. Only a game of reflexes is slowed to `speed` percent, or
    /// stopped by a page over it: a reveal lasts its four seconds wherever the player looks.
    pub(crate) fn advance(
        &mut self,
        elapsed: Duration,
        speed: u32,
        attention: Attention,
    ) -> Advance {
        self.speed = if S::Game::IS_PUZZLE {
            FULL_SPEED
        } else {
            speed
        };
        let advance: Advance = self.clock.advance(elapsed, self.speed);
        if let Advance::Ticks(ticks) = advance {
            for _ in 0..ticks {
                self.is_moving = false;
                if S::Game::IS_PUZZLE || attention == Attention::OnGame {
                    self.tick();
                }
                self.show.tick(self.session.game());
            }
        }
        advance
    }

    /// Adds to a puzzle's solving time.
    pub(crate) fn spend(&mut self, time: Duration) {
        if S::Game::IS_PUZZLE && !self.session.is_over() {
            let all: Duration = self.spare_time + time;
            self.spare_time = Duration::from_nanos((all.subsec_nanos() % 1_000_000).into());
            self.session.add_solving_time(all - self.spare_time);
        }
    }

    /// Counts the time that the player took to type a command. A long absence is not thinking.
    pub(crate) fn spend_since_last_command(&mut self) {
        const MAX_THOUGHT: Duration = Duration::from_mins(15);
        let now: i64 = self.session.store().platform().unix_ms();
        let ms: i64 = now.saturating_sub(std::mem::replace(&mut self.last_command_ms, now));
        self.spend(Duration::from_millis(ms.try_into().unwrap_or(0)).min(MAX_THOUGHT));
    }

    /// Forgets presses that have not had their tick, so that none fires after a menu.
    pub(crate) fn drop_presses(&mut self) {
        self.presses.clear();
    }

    /// Takes a press that is waiting for a tick, and says whether there was one.
    pub(crate) fn take_press(&mut self) -> bool {
        self.presses.pop_front().is_some()
    }

    pub(crate) fn accept_offer(&mut self) {
        if let Some(action) = S::Game::ACCEPT {
            self.apply(action);
        }
    }

    pub(crate) fn give_up(&mut self) {
        if let Some(action) = S::Game::GIVE_UP.filter(|_| !self.session.is_over()) {
            self.apply(action);
        }
        self.session.give_up();
    }

    /// Moves the session on to another game, and gives that a new show.
    pub(crate) fn begin_again(&mut self, move_on: impl FnOnce(&mut Session<S::Game>)) {
        self.is_teaching &= !self.game().is_learned();
        move_on(&mut self.session);
        self.show = S::new(self.session.game());
        if let (Some(coach), Some(game)) = (&mut self.coach, self.session.game().as_hero()) {
            *coach = Coach::new(game, coach.learned(), self.is_teaching);
        }
        self.is_moving = false;
    }

    fn tick(&mut self) {
        let Some(idle) = self.game().idle_action() else {
            return self.drop_presses();
        };
        if !self.show.holds_tick() {
            if self.speed < FULL_SPEED {
                self.session.mark_slowed();
            }
            let action: Action<S> = self.presses.pop_front().unwrap_or(idle);
            self.apply(action);
            self.is_moving = true;
        }
    }

    fn apply(&mut self, action: Action<S>) {
        match self.play(action) {
            Ok(events) => self.report(action, &events),
            Err(refusal) => self.refusals.push(refusal.to_string()),
        }
    }

    /// Applies an action, and tells the show of it.
    pub(super) fn play(
        &mut self,
        action: Action<S>,
    ) -> Result<Events<Event<S>>, <S::Game as Game>::Refusal> {
        self.show.before_action(self.session.game());
        let events: Events<Event<S>> = self.session.apply(action)?;
        tell(&mut self.show, self.session.game(), &events);
        if let (Some(coach), Some(game)) = (&mut self.coach, self.session.game().as_hero()) {
            coach.follow(game);
        }
        Ok(events)
    }
}
