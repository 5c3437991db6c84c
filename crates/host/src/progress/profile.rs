//! What the facts come to: the bank, the records, the journey's medals and the days played.

use std::collections::BTreeMap;

use tricade_core::{GameKind, Score};

use super::opening::FIRST_COINS;
use super::{Challenge, Day, DayResult, Mode, Record, Stamp, StopResult};
use crate::text::count;

/// The player's progress at one moment. Changing it changes nothing that is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    /// The bank.
    pub coins: u64,
    /// One for each mode that has been played, in the order of the menus.
    pub records: Vec<Record>,
    /// All that has ever come into the bank.
    pub(crate) earned_coins: u64,
    /// How many hours the player is ahead of UTC.
    pub(crate) zone: i8,
    /// Each item's price, by its id.
    pub(super) bought: BTreeMap<String, u32>,
    pub(super) worn: BTreeMap<GameKind, (Stamp, Option<String>)>,
    pub(super) stops: BTreeMap<(GameKind, usize), StopResult>,
    /// The run of each scored attempt at a day's game.
    pub(super) begun: BTreeMap<(Day, GameKind), u64>,
    pub(super) days: BTreeMap<(Day, GameKind), DayResult>,
}

impl Profile {
    /// The medals or stars of a stop on the journey.
    pub fn earned(&self, challenge: &Challenge) -> [bool; 3] {
        self.stop_of(challenge)
            .map_or([false; 3], |stop| stop.earned)
    }

    /// The best score at a stop on the journey.
    pub fn best(&self, challenge: &Challenge) -> Option<Score> {
        self.stop_of(challenge)?.best
    }

    /// Such as `7 medals, 12 stars`. Stars from free play are not the journey's, so none are named
    /// before it has given one.
    pub fn journey_standing(&self) -> String {
        let earned = |is_hero: bool| {
            let stops = self.stops.values();
            let stops = stops.filter(|stop| (stop.game == GameKind::Hero) == is_hero);
            stops.flat_map(|stop| stop.earned).filter(|&it| it).count() as u64
        };
        match (earned(true), earned(false)) {
            (0, 0) => "Win medals".to_owned(),
            (medals, 0) => count(medals, "medal"),
            (0, stars) => count(stars, "star"),
            (medals, stars) => format!("{}, {}", count(medals, "medal"), count(stars, "star")),
        }
    }

    pub fn record(&self, mode: &Mode, assisted: bool) -> Option<&Record> {
        let is_it = |record: &&Record| record.is_of(mode) && record.assisted == assisted;
        self.records.iter().find(is_it)
    }

    /// How far the purchases exceed the earnings. Two devices can each spend the same coins before
    /// they meet. The player keeps both purchases, and the next earnings make up the difference.
    pub fn debt(&self) -> u64 {
        self.spent().saturating_sub(self.earned_coins)
    }

    pub(crate) fn has_earned_anything(&self) -> bool {
        let has_won: bool = self.records.iter().any(|record| record.won > 0);
        has_won || self.earned_coins > FIRST_COINS || !self.days.is_empty()
    }

    /// What is held at a stop of the journey, which may be nothing.
    pub(crate) fn stop(&self, game: GameKind, index: usize) -> StopResult {
        let empty = StopResult {
            game,
            index,
            earned: [false; 3],
            best: None,
            coins: 0,
        };
        self.stops.get(&(game, index)).copied().unwrap_or(empty)
    }

    fn stop_of(&self, challenge: &Challenge) -> Option<StopResult> {
        self.stops.get(&challenge.stop()?).copied()
    }

    /// Works out the bank, given what the openings and the runs have brought in.
    pub(super) fn settle(&mut self, coins: u64, records: Vec<Record>) {
        let for_stars: u64 = self.stops.values().map(|it| u64::from(it.coins)).sum();
        self.earned_coins = coins.saturating_add(for_stars);
        self.coins = self.earned_coins.saturating_sub(self.spent());
        self.records = records;
    }

    fn spent(&self) -> u64 {
        self.bought.values().copied().map(u64::from).sum()
    }
}
