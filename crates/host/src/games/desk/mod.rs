//! The player's working on a puzzle: pencil marks, dials, the cursor, undo and the hints so far.
//!
//! None of it is part of the game, so it changes no checksum and is in no replay. It is kept beside
//! the game, in every unfinished game, save and export.

mod history;
mod lock;
mod riddle;
mod slips;

use serde::{Deserialize, Serialize};
use tricade_core::escape::{self, EscapeGame};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{Game, Replay};

pub use history::History;
pub use lock::{LockDesk, LockInput, is_on_lock, lock_to_solve};
pub use riddle::{RiddleDesk, RiddleMove, may_take_back, riddle_solution};
pub use slips::Slips;

/// One desk serves every game, and each uses its own part. Island Hero's stays blank.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Desk {
    pub riddle: RiddleDesk,
    pub lock: LockDesk,
    /// The maze's last hint, while it is of use.
    pub maze_hint: Option<escape::Hint>,
    /// The patterns that Classic has ruled out, in the order of their first showing.
    pub tried: Vec<matching::Pattern>,
    pub slips: Slips,
    /// The player's setting that keeps statements from showing whether the marks make them true.
    #[serde(skip)]
    pub hides_checks: bool,
}

impl Desk {
    /// The desk for a game that was kept without one, worked out from its moves.
    pub fn recalled<G: Desked>(game: &G, past: &Replay) -> Self {
        let mut seen = Self::default();
        if let Ok(mut playback) = past.playback::<G>() {
            while let Some(Ok((_, events))) = playback.next() {
                playback.game().update_desk(&mut seen, &events);
            }
        }
        let own: Self = game.new_desk();
        let tried: Vec<matching::Pattern> = if seen.tried.is_empty() {
            own.tried
        } else {
            seen.tried
        };
        let slips = Slips {
            hints: own.slips.hints.max(seen.slips.hints),
            ..seen.slips
        };
        Self {
            tried,
            slips,
            maze_hint: seen.maze_hint,
            ..own
        }
    }
}

/// What a game does to its desk. The defaults are for a game that has none.
pub trait Desked: Game {
    /// The desk for a game that comes without one, such as an older release's or a replay's.
    fn new_desk(&self) -> Desk {
        Desk::default()
    }

    /// Keeps the desk in step with an action that has just been played.
    fn update_desk(&self, _desk: &mut Desk, _events: &[Self::Event]) {}

    /// What a restart of this game must not hide, added to what the desk has counted.
    fn slips_so_far(&self, desk: &Desk) -> Slips {
        desk.slips
    }
}

impl Desked for tricade_core::hero::HeroGame {}

impl Desked for MatchingGame {
    fn new_desk(&self) -> Desk {
        let mut desk = Desk::default();
        note_try(self, &mut desk);
        desk
    }

    fn update_desk(&self, desk: &mut Desk, events: &[matching::Event]) {
        for event in events {
            match event {
                matching::Event::Hinted { step } => {
                    desk.slips.hints = desk.slips.hints.saturating_add(1);
                    desk.slips.has_seen_answer |= *step == matching::HintStep::Answer;
                    desk.riddle.card = None;
                }
                matching::Event::Revealed { .. } => desk.slips.has_seen_answer = true,
                matching::Event::Clicked { .. } => {
                    desk.riddle.card = None;
                    note_try(self, desk);
                }
                _ => {}
            }
        }
    }

    fn slips_so_far(&self, desk: &Desk) -> Slips {
        let tries: u32 = desk.slips.earlier_tries.saturating_add(self.clicks());
        Slips {
            earlier_tries: tries,
            ..desk.slips
        }
    }
}

/// The start is left out of the patterns tried, since it is never the secret.
fn note_try(game: &MatchingGame, desk: &mut Desk) {
    let balls: matching::Pattern = game.balls();
    let is_a_try: bool = game.options().mode() == matching::Mode::Classic
        && game.outcome().is_none()
        && balls.iter().any(|ball| ball == matching::Ball::Down);
    if is_a_try && !desk.tried.contains(&balls) {
        desk.tried.push(balls);
    }
}

impl Desked for EscapeGame {
    fn new_desk(&self) -> Desk {
        let Some(mystery) = self.mystery() else {
            return Desk::default();
        };
        let hints: u8 = mystery.slips() - wrong_entries(self);
        Desk {
            lock: LockDesk::of(mystery),
            slips: Slips {
                hints,
                ..Slips::default()
            },
            ..Desk::default()
        }
    }

    fn update_desk(&self, desk: &mut Desk, events: &[escape::Event]) {
        use escape::{Event, Hint};
        for event in events {
            match event {
                Event::Hinted { hint } if self.mystery().is_none() => {
                    desk.maze_hint = Some(hint.clone())
                }
                Event::Found { .. } => {
                    (desk.maze_hint).take_if(|hint| {
                        self.searches_left() == 0 || matches!(hint, Hint::Enter(_))
                    });
                }
                Event::Decoded { .. } => desk.maze_hint = None,
                Event::Examined { .. } => desk.lock.forget_sheet(),
                Event::Walked { .. } | Event::ReachedExit { .. } => desk.lock = LockDesk::default(),
                _ => {}
            }
        }
    }

    fn slips_so_far(&self, desk: &Desk) -> Slips {
        let tries: u32 = (desk.slips.earlier_tries).saturating_add(wrong_entries(self).into());
        Slips {
            earlier_tries: tries,
            ..desk.slips
        }
    }
}

/// The entries that have been used up. In a Mystery only a wrong code uses one.
pub fn wrong_entries(game: &EscapeGame) -> u8 {
    let maze: u8 = game.options().difficulty().entries();
    game.mystery().map_or(maze, |mystery| mystery.entries()) - game.entries_left()
}
