//! The two ways to write a game as numbers.

use serde::{Deserialize, Serialize};

use crate::Game;

/// A layout of observations. Neither ever changes, nor holds a secret.
///
/// ```
/// use tricade_core::hero::{HeroGame, Options};
/// use tricade_core::learn::Layout;
/// use tricade_core::{Game, Seed};
///
/// let game = HeroGame::new(Options::default(), Seed::from(7_u64));
/// let numbers: Vec<f32> = Layout::V2.observe(&game);
/// assert_eq!(numbers.len(), Layout::V2.length::<HeroGame>());
/// assert!(numbers.iter().all(|number| number.abs() <= Layout::V2_BOUND));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Layout {
    /// What [`Game::observe`] writes. It is small and quick, but leaves out some of what is on
    /// screen, and all that is new in rules 2, Riddle and Mystery.
    V1,
    /// Enough to play every mode by. The [module](super#the-second-observation) lists it.
    #[default]
    V2,
}

impl Layout {
    /// No number of [`V2`](Self::V2) is further from zero than this.
    pub const V2_BOUND: f32 = 8.0;

    /// How many numbers an observation of this game has.
    pub const fn length<G: Game>(self) -> usize {
        match self {
            Self::V1 => size_of::<G::Observation>() / size_of::<f32>(),
            Self::V2 => G::V2_LENGTH,
        }
    }

    /// A name for each number, such as `ahead2.has_ground`. The names may be reworded.
    pub fn names<G: Game>(self) -> Vec<String> {
        super::names::of(G::KIND, self)
    }

    /// One game's observation. A [`Pool`](super::Pool) writes many without allocating.
    pub fn observe<G: Game>(self, game: &G) -> Vec<f32> {
        let mut numbers: Vec<f32> = vec![0.0; self.length::<G>()];
        game.write_observation(self, &mut numbers);
        numbers
    }
}

/// A pool's slice as the array that a game writes.
#[inline]
pub(crate) fn whole<const LENGTH: usize>(numbers: &mut [f32]) -> &mut [f32; LENGTH] {
    numbers
        .try_into()
        .expect("the slice was cut to the layout's length")
}
