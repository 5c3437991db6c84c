//! Which level and which seed each episode plays.
//!
//! Episodes are numbered by *turn*: of `n` lanes, lane `i` plays turns `i`, `i + n`, `i + 2n` and so
//! on. An episode depends only on its turn and the run's seed, and never on what another lane has
//! done, so a pool can be split or stepped on threads.

use std::num::NonZero;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Settings;
use crate::random::Random;
use crate::{Game, Seed};

/// No more seeds than this are shuffled together, which keeps a dealt seed near the run's own, and
/// so within what JSON and a signed integer can hold.
const MAX_SHUFFLED: u64 = 1 << 40;
const SHUFFLE_ROUNDS: usize = 6;

/// The levels, and perhaps the seeds, that a [`Pool`](super::Pool) deals to its lanes.
///
/// ```
/// use tricade_core::hero::{HeroGame, Options, World};
/// use tricade_core::learn::{Deck, Pool, Settings};
/// use tricade_core::{Game, Seed};
///
/// let level = |&world| HeroGame::new(Options::default().with_world(world), Seed::default());
/// let deck = Deck::new(World::ALL.iter().map(level)).and_then(|deck| deck.with_seeds([3, 5, 8]));
/// let pool = Pool::dealing(deck.expect("neither list is empty"), 4, Settings::default());
/// assert_eq!(pool.games().nth(1).map(Game::seed), Some(Seed::from(5_u64)));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deck<G> {
    /// Empty if every lane keeps its own options.
    levels: Vec<G>,
    /// Empty if the seeds are the settings' range.
    seeds: Vec<u64>,
    /// How many levels there are, or after how many lanes their own options repeat.
    period: NonZero<u64>,
}

impl<G: Game> Deck<G> {
    /// A deck of these levels, or `None` if there are none. An episode has the options and the
    /// [course](crate::hero::Course) of one of these games, but a seed that is dealt.
    pub fn new(levels: impl IntoIterator<Item = G>) -> Option<Self> {
        let levels = Vec::from_iter(levels);
        Some(Self {
            period: NonZero::new(levels.len() as u64)?,
            levels,
            seeds: Vec::new(),
        })
    }

    /// This deck with a list of seeds in place of the settings' [range](Settings::with_seeds), or
    /// `None` if the list is empty.
    pub fn with_seeds(self, seeds: impl IntoIterator<Item = u64>) -> Option<Self> {
        let seeds = Vec::from_iter(seeds);
        (!seeds.is_empty()).then_some(Self { seeds, ..self })
    }

    /// The deck of lanes that keep these options.
    pub(super) fn of_lanes(options: &[G::Options]) -> Self {
        let count: usize = options.len();
        let repeats =
            |&by: &usize| count.is_multiple_of(by) && options[by..] == options[..count - by];
        let period: usize = (1..count).find(repeats).unwrap_or(count);
        Self {
            levels: Vec::new(),
            seeds: Vec::new(),
            period: NonZero::new(period as u64).unwrap_or(NonZero::<u64>::MIN),
        }
    }
}

/// What a lane needs to start its next episode.
#[derive(Clone, PartialEq)]
pub(super) struct Dealer<G> {
    pub(super) settings: Settings,
    /// The lanes of the whole pool, even after it is split.
    pub(super) lanes: NonZero<u64>,
    pub(super) deck: Arc<Deck<G>>,
}

impl<G: Game> Dealer<G> {
    /// The level of a turn, unless every lane keeps its own options.
    pub(super) fn level(&self, turn: u64) -> Option<&G> {
        self.deck.levels.get((turn % self.deck.period) as usize)
    }

    /// The seed at a place of the list or the range, which goes round at its end.
    pub(super) fn seed_at(&self, place: u64) -> Seed {
        let place: u64 = place % self.seed_count();
        let listed: Option<u64> = self.deck.seeds.get(place as usize).copied();
        Seed::from(listed.unwrap_or(self.settings.first_seed.wrapping_add(place)))
    }

    /// The seed of a turn in the run with this seed.
    ///
    /// The turns go through the levels in order, and each pass of levels × seeds turns has every
    /// pair of them once. The lanes' first turns take the seeds in order from place `run`. All the
    /// other turns of a pass are shuffled, for each level apart.
    pub(super) fn seed(&self, run: u64, turn: u64) -> Seed {
        let (levels, seeds): (u64, u64) = (self.deck.period.get(), self.seed_count().get());
        let (level, round): (u64, u64) = (turn % levels, turn / levels);
        let (pass, mut row): (u64, u64) = (round / seeds, round % seeds);
        if turn >= self.lanes.get() {
            let first_turns: u64 = self.lanes.get().saturating_sub(level).div_ceil(levels);
            let in_order: u64 = first_turns.saturating_sub(pass * seeds);
            let random = Random::new(run.into(), pass * levels + level);
            let count: u64 = (seeds - in_order).min(MAX_SHUFFLED);
            row = in_order + shuffled((row - in_order) % count, count, random);
        }
        // Going through both lists in step would meet the same pairs again after their least
        // common multiple, so there the seeds skip a place.
        let skips: u64 = row / (seeds / greatest_common_divisor(levels, seeds));
        let [run, row, levels, level, skips] = [run, row, levels, level, skips].map(u128::from);
        let place: u128 = run + row * levels + level + skips;
        self.seed_at((place % u128::from(seeds)) as u64)
    }

    fn seed_count(&self) -> NonZero<u64> {
        NonZero::new(self.deck.seeds.len() as u64).unwrap_or(self.settings.seed_count)
    }
}

/// Where a shuffle of `0..count` sends `index`. It is a Feistel network, so it needs no list.
fn shuffled(mut index: u64, count: u64, mut random: Random) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let half_bits: u32 = count.ilog2() / 2 + 1;
    let keys: [u64; SHUFFLE_ROUNDS] = std::array::from_fn(|_| random.next_u64());
    // The network shuffles a power of two, so go on until it lands within the count.
    loop {
        let (mut high, mut low): (u64, u64) = (index >> half_bits, index % (1 << half_bits));
        for key in keys {
            let mixed: u64 = (low ^ key).wrapping_mul(ODD);
            let noise: u64 = (mixed ^ mixed >> 32).wrapping_mul(ODD) >> (u64::BITS - half_bits);
            (high, low) = (low, high ^ noise);
        }
        index = high << half_bits | low;
        if index < count {
            return index;
        }
    }
}

fn greatest_common_divisor(mut first: u64, mut second: u64) -> u64 {
    while second > 0 {
        (first, second) = (second, first % second);
    }
    first
}
