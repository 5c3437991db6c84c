//! A player that finds a win with the one button.

mod signature;

use std::collections::BTreeSet;
use std::iter;

use thiserror::Error;

use self::signature::{Periods, Signature};
use super::tuning::ARENA_START;
use super::{Action, HeroGame, Motion, Status};
use crate::Game;

/// The solver gives up after simulating this many ticks.
const TICK_BUDGET: u32 = 4_000_000;
/// The most presses in a plan. Each holds a copy of the game, so this bounds the memory.
const MAX_PRESSES: usize = 4096;
/// Longer than any cycle of the level, so waiting on is never the only way.
const PATIENCE_TICKS: u32 = 600;

/// Finds actions that win from here, or `None` if it finds no win.
///
/// The plan uses one button, at most six times a second. It begins with [`Action::Resurrect`] if
/// the hero is down, and otherwise never needs one. It is empty for a game already won, and in
/// Endless it ends as the next leg starts. The search
/// is deterministic and simulates at most 4 million ticks, so `None` means that no win was found
/// within that work, not that none exists. [`try_solve`] tells how far it got.
///
/// ```
/// use tricade_core::hero::{self, Action, HeroGame, Options};
/// use tricade_core::{Game, Seed};
///
/// let mut game = HeroGame::new(Options::default(), Seed::from(7_u64));
/// assert!(hero::solve(&game).is_some());
/// game.apply(Action::GiveUp)?;
/// assert_eq!(hero::solve(&game), None);
/// # Ok::<(), hero::Refusal>(())
/// ```
pub fn solve(game: &HeroGame) -> Option<Vec<Action>> {
    try_solve(game).ok()
}

/// Like [`solve`], but a failure says how far the search got.
///
/// ```
/// use tricade_core::Seed;
/// use tricade_core::hero::{self, Course, Options};
///
/// let course: Course = "###.............#".parse()?;
/// let unsolved = hero::try_solve(&course.start(Options::default(), Seed::from(0_u64))).unwrap_err();
/// assert_eq!(unsolved.reach, 2);
/// # Ok::<(), hero::CourseError>(())
/// ```
///
/// # Errors
///
/// The search found no win.
pub fn try_solve(game: &HeroGame) -> Result<Vec<Action>, Unsolved> {
    Search::new(game).finish()
}

/// Like [`try_solve`], but every wait between two presses is a multiple of `pause` ticks.
pub(super) fn try_solve_by_steps(game: &HeroGame, pause: u32) -> Result<Vec<Action>, Unsolved> {
    let search = Search {
        pass: Pass::Stepped(pause),
        ..Search::new(game)
    };
    search.finish()
}

/// How far a search that found no win got.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("the solver found no win, and got as far as location {reach}")]
#[non_exhaustive]
pub struct Unsolved {
    /// The furthest location at which the hero was alive and not below its ground.
    pub reach: u8,
    /// Actions that take him there.
    pub furthest: Vec<Action>,
    /// Whether the search stopped at its limit of work, and not for want of anything to try.
    pub gave_up: bool,
    /// Whether it has shown that there is no win, by trying a press at every tick of every state.
    /// It can show that only on a course, and only if the hero meets no orc, TNT or moving thing on
    /// his way and cannot pay for a resurrection.
    pub is_impossible: bool,
}

/// The search that [`solve`] makes, for callers that must spread it over many frames.
///
/// It goes depth first: press now, and if that leads nowhere, wait a moment and press then.
#[derive(Clone, Debug)]
pub struct Search {
    /// Where every pass begins.
    root: Choice,
    pass: Pass,
    periods: Periods,
    seen: BTreeSet<Signature>,
    path: Vec<Choice>,
    plan: Vec<Action>,
    /// The ticks that have been simulated.
    spent: u32,
    best: Unsolved,
    /// The furthest location that he has entered, over ground or not.
    furthest_entered: u8,
    /// Whether this pass has left out a state for a limit of its own.
    has_cut_short: bool,
}

/// How closely the search looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pass {
    /// On a generated level: a press at every second tick.
    Only,
    /// First on a course: the same, but with no dash into a wall, so that its path looks natural.
    Quick,
    /// Then on a course: a press at every tick, whatever comes of it.
    Thorough,
    /// For a learner, who can wait only for so many ticks at a time.
    Stepped(u32),
}

impl Pass {
    /// The ticks between the moments to press that it considers.
    const fn pause(self) -> u32 {
        match self {
            Self::Only | Self::Quick => 2,
            Self::Thorough => 1,
            Self::Stepped(ticks) => ticks,
        }
    }
}

/// A moment at which he could press.
#[derive(Clone, Debug)]
struct Choice {
    game: HeroGame,
    /// The length of the plan that leads here, before the waiting.
    planned: usize,
    waited: u32,
    has_pressed: bool,
}

impl Search {
    /// A search for a win from here, which has done no work yet.
    pub fn new(game: &HeroGame) -> Self {
        let mut start: HeroGame = game.clone();
        let mut plan: Vec<Action> = Vec::new();
        if start.apply(Action::Resurrect).is_ok() {
            plan.push(Action::Resurrect);
        }
        let best = Unsolved {
            reach: start.hero.location,
            furthest: plan.clone(),
            gave_up: false,
            is_impossible: false,
        };
        let ticks: u32 = finish_dash(&mut start);
        plan.extend(iter::repeat_n(Action::Wait, ticks as usize));
        let root = Choice::at(start, plan.len());
        Self {
            pass: game.course().map_or(Pass::Only, |_| Pass::Quick),
            periods: Periods::of(game),
            furthest_entered: game.hero.location,
            has_cut_short: false,
            seen: BTreeSet::new(),
            path: vec![root.clone()],
            root,
            plan,
            spent: 0,
            best,
        }
    }

    /// The [reach](Unsolved::reach) so far.
    pub const fn reach(&self) -> u8 {
        self.best.reach
    }

    /// Simulates about so many ticks. Returns the result if the search has ended, and `None` if it
    /// needs another call. The result does not depend on how the work was divided.
    pub fn advance(&mut self, ticks: u32) -> Option<Result<Vec<Action>, Unsolved>> {
        let pause_at: u32 = self.spent.saturating_add(ticks);
        while !self.path.is_empty() && self.spent <= TICK_BUDGET {
            if self.spent > pause_at {
                return None;
            }
            if self.try_next_press() {
                return Some(Ok(self.plan.clone()));
            }
            if self.pass == Pass::Quick && (self.path.is_empty() || self.spent > TICK_BUDGET / 2) {
                (self.pass, self.has_cut_short) = (Pass::Thorough, false);
                (self.seen, self.path) = (BTreeSet::new(), vec![self.root.clone()]);
            }
        }
        self.best.gave_up = !self.path.is_empty();
        self.best.is_impossible = !self.best.gave_up
            && !self.has_cut_short
            && signature::is_still(&self.root.game, self.furthest_entered);
        Some(Err(self.best.clone()))
    }

    fn finish(mut self) -> Result<Vec<Action>, Unsolved> {
        loop {
            if let Some(result) = self.advance(TICK_BUDGET) {
                return result;
            }
        }
    }

    /// Returns whether the plan now wins.
    fn try_next_press(&mut self) -> bool {
        let is_too_deep: bool = self.path.len() > MAX_PRESSES;
        let Some(choice) = self.path.last_mut() else {
            return false;
        };
        if choice.has_pressed {
            choice.wait(self.pass.pause());
            self.spent += self.pass.pause();
        }
        let is_alive: bool = matches!(choice.game.status, Status::Playing | Status::Won);
        if !is_alive || choice.waited > PATIENCE_TICKS || is_too_deep {
            self.has_cut_short |= is_alive;
            self.path.pop();
            return false;
        }
        let mut game: HeroGame = choice.game.clone();
        self.plan.truncate(choice.planned);
        (self.plan).extend(iter::repeat_n(Action::Wait, choice.waited as usize));
        let has_won: bool = game.status == Status::Won
            || game.leg > self.root.game.leg
            || game.hero.motion == Motion::Cheering;
        if has_won {
            let ticks: u32 = finish_dash(&mut game);
            (self.plan).extend(iter::repeat_n(Action::Wait, ticks as usize));
            // The same choice is found again if the caller asks again.
            choice.has_pressed = false;
            return true;
        }
        choice.has_pressed = true;
        let is_exact: bool = self.pass == Pass::Thorough;
        if !self.seen.insert(self.periods.signature(&game, is_exact)) {
            self.path.pop();
            return false;
        }
        self.note_reach(&game);
        let from: u8 = game.hero.location;
        if game.apply(Action::Dash).is_ok() {
            let ticks: u32 = finish_dash(&mut game);
            self.spent += 1 + ticks;
            self.furthest_entered = self.furthest_entered.max(game.hero.location);
            let was_blocked: bool = game.hero.location == from && from < ARENA_START;
            let is_wanted: bool = !(was_blocked && self.pass == Pass::Quick);
            if is_wanted && matches!(game.status, Status::Playing | Status::Won) {
                self.plan.push(Action::Dash);
                (self.plan).extend(iter::repeat_n(Action::Wait, ticks as usize));
                self.path.push(Choice::at(game, self.plan.len()));
            }
        }
        false
    }

    fn note_reach(&mut self, game: &HeroGame) {
        let location: u8 = game.hero.location;
        let is_over_ground =
            || (game.cell(location).ground).is_some_and(|ground| game.hero.y >= ground.top);
        if location > self.best.reach && is_over_ground() {
            self.best.reach = location;
            self.best.furthest.clone_from(&self.plan);
        }
    }
}

impl Choice {
    fn at(game: HeroGame, planned: usize) -> Self {
        Self {
            game,
            planned,
            waited: 0,
            has_pressed: false,
        }
    }

    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.waited += u32::from(self.game.apply(Action::Wait).is_ok());
        }
    }
}

/// Waits until a press would dash at once, and returns the ticks that took. A dash and its recovery
/// last at least 14 ticks, which is what keeps a plan under six presses a second.
fn finish_dash(game: &mut HeroGame) -> u32 {
    let mut ticks: u32 = 0;
    while (game.hero.motion != Motion::Ready || game.hero.press_kept)
        && game.apply(Action::Wait).is_ok()
    {
        ticks += 1;
    }
    ticks
}
