//! A player that finds a win with the one button.

use std::collections::BTreeSet;
use std::iter;

use super::{Action, HeroGame, Motion, Phase, Status};
use crate::Game;

/// The solver gives up after simulating this many ticks.
const TICK_BUDGET: u32 = 4_000_000;
/// The moments to press that it considers are this far apart.
const PAUSE_TICKS: u32 = 2;
/// Longer than any cycle of the level, so waiting on is never the only way.
const PATIENCE_TICKS: u32 = 600;

/// Finds actions that win from here, or `None` if it finds no win.
///
/// The plan uses one button, at most six times a second. It begins with [`Action::Resurrect`] if
/// the hero is down, and otherwise never needs one. It is empty for a game already won, and in
/// Endless it ends as the next leg starts. The search
/// is deterministic and simulates at most 4 million ticks, so `None` means that no win was found
/// within that work, not that none exists.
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
    let mut start: HeroGame = game.clone();
    let mut plan: Vec<Action> = Vec::new();
    if start.apply(Action::Resurrect).is_ok() {
        plan.push(Action::Resurrect);
    }
    let ticks: u32 = finish_dash(&mut start);
    plan.extend(iter::repeat_n(Action::Wait, ticks as usize));
    match start.status {
        Status::Won => Some(plan),
        Status::Playing => search(start, plan),
        Status::Down | Status::Lost => None,
    }
}

/// A moment at which he could press.
struct Choice {
    game: HeroGame,
    /// The length of the plan that leads here, before the waiting.
    planned: usize,
    waited: u32,
    has_pressed: bool,
}

/// Depth first: press now, and if that leads nowhere, wait a moment and press then.
fn search(start: HeroGame, mut plan: Vec<Action>) -> Option<Vec<Action>> {
    let leg: u16 = start.leg;
    let mut seen: BTreeSet<Signature> = BTreeSet::new();
    let mut path: Vec<Choice> = vec![Choice::at(start, plan.len())];
    let mut budget: u32 = TICK_BUDGET;
    while let Some(choice) = path.last_mut() {
        if choice.has_pressed {
            choice.wait();
            budget = budget.checked_sub(PAUSE_TICKS)?;
        }
        choice.has_pressed = true;
        let mut game: HeroGame = match choice.game.status {
            Status::Playing | Status::Won if choice.waited <= PATIENCE_TICKS => choice.game.clone(),
            _ => {
                path.pop();
                continue;
            }
        };
        plan.truncate(choice.planned);
        plan.extend(iter::repeat_n(Action::Wait, choice.waited as usize));
        if game.status == Status::Won || game.leg > leg || game.hero.motion == Motion::Cheering {
            plan.extend(iter::repeat_n(
                Action::Wait,
                finish_dash(&mut game) as usize,
            ));
            return Some(plan);
        }
        if !seen.insert(signature(&game)) {
            path.pop();
            continue;
        }

        game.apply(Action::Dash).ok()?;
        let ticks: u32 = finish_dash(&mut game);
        budget = budget.checked_sub(1 + ticks)?;
        if matches!(game.status, Status::Playing | Status::Won) {
            plan.push(Action::Dash);
            plan.extend(iter::repeat_n(Action::Wait, ticks as usize));
            path.push(Choice::at(game, plan.len()));
        }
    }
    None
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

    fn wait(&mut self) {
        for _ in 0..PAUSE_TICKS {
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

/// States that agree on this have nearly the same future. Many orders of the same dashes and waits
/// meet in one, and searching each once is what makes a dead end cheap.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Signature {
    tick: u64,
    location: u8,
    y: i32,
    vertical_speed: i32,
    boss_timer: u8,
    boss_x: i32,
    boss_phase: Phase,
    /// Hits on an opening, and parries.
    answers: u8,
    /// Roughly, the ticks until the next plank drops or crate explodes.
    soonest: u16,
}

fn signature(game: &HeroGame) -> Signature {
    let countdowns = game.countdowns.iter().map(|it| it.ticks_left(game.tick));
    Signature {
        tick: game.tick,
        location: game.hero.location,
        y: game.hero.y,
        vertical_speed: game.hero.vertical_speed,
        boss_timer: game.boss.timer,
        boss_x: game.boss.x,
        boss_phase: game.boss.phase,
        answers: game.boss.hits + game.boss.parries,
        soonest: countdowns.min().map_or(0, |ticks| 1 + ticks / 16),
    }
}
