//! What is the same for every lane of a pool.

use std::num::NonZero;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Layout;

/// How a [`Pool`](super::Pool) runs its episodes.
///
/// The default steps by decisions, observes in [`Layout::V2`], restarts on the next step, deals
/// from all the seeds, and has no limit on steps.
///
/// ```
/// use tricade_core::learn::{Restart, Settings};
///
/// let held_out = Settings::default().with_restart(Restart::Never).with_seeds(0..1000);
/// let training = Settings::default().with_seeds(1000..u64::MAX);
/// assert!(held_out.is_some() && training.is_some());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Settings {
    pub(super) pace: Pace,
    pub(super) layout: Layout,
    pub(super) restart: Restart,
    pub(super) max_steps: NonZero<u32>,
    pub(super) first_seed: u64,
    pub(super) seed_count: NonZero<u64>,
}

/// How much of Island Hero one step plays. A step of a puzzle is one move at either pace.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pace {
    /// One tick.
    Tick,
    /// A whole dash with its recovery, usually 16 ticks, or 4 ticks of waiting. The step goes on
    /// until a press would dash at once, and stops early if the hero is eliminated.
    #[default]
    Decision,
}

/// When a lane whose episode has ended starts the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Restart {
    /// The step that ends it gives the final observation. The next step ignores the lane's action,
    /// and gives a reward of 0 and the new episode's first observation.
    #[default]
    NextStep,
    /// The step that ends it gives the new episode's first observation, and
    /// [`Pool::final_game`](super::Pool::final_game) has the game that ended.
    SameStep,
    /// Not until it is reset. Meanwhile its actions are refused, and its end is repeated.
    Never,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            pace: Pace::default(),
            layout: Layout::default(),
            restart: Restart::default(),
            max_steps: NonZero::<u32>::MAX,
            first_seed: 0,
            seed_count: NonZero::<u64>::MAX,
        }
    }
}

impl Settings {
    /// These settings with steps of another size.
    #[must_use]
    pub const fn with_pace(self, pace: Pace) -> Self {
        Self { pace, ..self }
    }

    /// These settings with another observation.
    #[must_use]
    pub const fn with_layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// These settings with another time to restart.
    #[must_use]
    pub const fn with_restart(self, restart: Restart) -> Self {
        Self { restart, ..self }
    }

    /// These settings with episodes cut off after this many steps.
    #[must_use]
    pub const fn with_max_steps(self, max_steps: NonZero<u32>) -> Self {
        Self { max_steps, ..self }
    }

    /// These settings with only these seeds, or `None` if the range is empty.
    /// The [module](super#dealing) says how they are dealt.
    pub fn with_seeds(self, seeds: Range<u64>) -> Option<Self> {
        Some(Self {
            first_seed: seeds.start,
            seed_count: NonZero::new(seeds.end.checked_sub(seeds.start)?)?,
            ..self
        })
    }
}
