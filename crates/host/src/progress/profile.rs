//! The profile, as it is kept in `profile.json`. Every part of it keeps the fields that it does not know.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use tricade_core::{Game, hero};

use super::Challenge;
use crate::Score;
use crate::text::count;

/// Of the runs that have paid, so many are remembered.
const MOST_PAID: usize = 2000;
/// Beside the journey's, which are never dropped.
const MOST_GHOSTS: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// The bank.
    pub coins: u64,
    pub(super) bought: BTreeSet<String>,
    /// By the game's name.
    pub(super) worn: BTreeMap<String, String>,
    pub shows_ghost: bool,
    /// By [`Challenge::key`].
    pub(super) journey: BTreeMap<String, Standing>,
    pub(super) days: BTreeMap<String, Scored>,
    /// From the one that was bettered longest ago.
    ghosts: Vec<BestRun>,
    paid: Vec<u64>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

/// What has been earned at one stop of the journey.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Standing {
    pub(super) earned: [bool; 3],
    pub(super) best: Option<Score>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

/// The first attempt at one of a day's games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Scored {
    pub(super) run: u64,
    /// Whether it was begun on its own day, and not from the calendar.
    pub(super) on_the_day: bool,
    /// `None` until it has ended.
    pub(super) won: Option<bool>,
    pub(super) score: Option<Score>,
    pub(super) assisted: bool,
    #[serde(flatten)]
    pub(super) unknown: Map<String, Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BestRun {
    /// The rules, world, level and seed.
    game: String,
    pub(crate) score: Score,
    pub(crate) code: String,
    #[serde(default)]
    is_on_journey: bool,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

impl Default for Profile {
    /// A new player can pay for one resurrection.
    fn default() -> Self {
        Self {
            coins: hero::Options::MAX_PURSE.into(),
            bought: BTreeSet::new(),
            worn: BTreeMap::new(),
            shows_ghost: true,
            journey: BTreeMap::new(),
            days: BTreeMap::new(),
            ghosts: Vec::new(),
            paid: Vec::new(),
            unknown: Map::new(),
        }
    }
}

impl Profile {
    /// The medals or stars of a stop on the journey.
    pub fn earned(&self, challenge: &Challenge) -> [bool; 3] {
        self.standing(challenge)
            .map_or([false; 3], |standing| standing.earned)
    }

    /// Such as `7 medals, 12 stars`.
    pub fn journey_standing(&self) -> String {
        let earned = |is_hero: bool| {
            let stops = self
                .journey
                .iter()
                .filter(|(key, _)| key.starts_with("hero") == is_hero);
            stops
                .flat_map(|(_, stop)| stop.earned)
                .filter(|&earned| earned)
                .count() as u64
        };
        format!(
            "{}, {}",
            count(earned(true), "medal"),
            count(earned(false), "star")
        )
    }

    pub fn best(&self, challenge: &Challenge) -> Option<Score> {
        self.standing(challenge)?.best
    }

    /// The best run of this same level, whatever the helmet and the purse.
    pub(crate) fn best_run(&self, game: &hero::HeroGame) -> Option<&BestRun> {
        let name: String = level_name(game);
        self.ghosts.iter().find(|run| run.game == name)
    }

    pub(super) fn offer_run(
        &mut self,
        game: &hero::HeroGame,
        score: Score,
        code: String,
        is_on_journey: bool,
    ) {
        self.keep_if_better(BestRun {
            game: level_name(game),
            score,
            code,
            is_on_journey,
            unknown: Map::new(),
        });
    }

    /// Notes that a run is being paid, and says whether that is for the first time.
    pub(super) fn claim_pay(&mut self, run: u64) -> bool {
        let is_first: bool = !self.paid.contains(&run);
        if is_first {
            self.paid.push(run);
            self.paid.drain(..self.paid.len().saturating_sub(MOST_PAID));
        }
        is_first
    }

    pub(super) fn scored(&self, challenge: &Challenge) -> Option<&Scored> {
        self.days.get(&challenge.key()?)
    }

    /// Takes in another profile of the same player. Nothing earned in either is lost, and doing it
    /// twice changes nothing more.
    pub(crate) fn merge(&mut self, other: Self) {
        // Both may hold the same coins, so the larger fortune stands for the two.
        let fortune = |profile: &Self| profile.coins.saturating_add(profile.spent());
        let fortune: u64 = if *self == Self::default() {
            fortune(&other)
        } else {
            fortune(self).max(fortune(&other))
        };
        self.bought.extend(other.bought);
        self.coins = fortune.saturating_sub(self.spent());
        for (game, look) in other.worn {
            self.worn.entry(game).or_insert(look);
        }
        for (key, theirs) in other.journey {
            let ours: &mut Standing = self.journey.entry(key).or_insert_with(|| theirs.clone());
            ours.improve(theirs.earned, theirs.best);
        }
        for (key, theirs) in other.days {
            let ours: &mut Scored = self.days.entry(key).or_insert_with(|| theirs.clone());
            if ours.won.is_none() {
                *ours = theirs;
            }
        }
        other
            .ghosts
            .into_iter()
            .for_each(|run| self.keep_if_better(run));
        other
            .paid
            .into_iter()
            .for_each(|run| _ = self.claim_pay(run));
        for (name, field) in other.unknown {
            self.unknown.entry(name).or_insert(field);
        }
    }

    fn standing(&self, challenge: &Challenge) -> Option<&Standing> {
        self.journey.get(&challenge.key()?)
    }

    fn keep_if_better(&mut self, mut run: BestRun) {
        if let Some(place) = self.ghosts.iter().position(|old| old.game == run.game) {
            self.ghosts[place].is_on_journey |= run.is_on_journey;
            if run.score <= self.ghosts[place].score {
                return;
            }
            run.is_on_journey = self.ghosts.remove(place).is_on_journey;
        }
        self.ghosts.push(run);
        let free_play = || {
            self.ghosts
                .iter()
                .enumerate()
                .filter(|(_, run)| !run.is_on_journey)
        };
        if let Some((oldest, _)) = free_play()
            .next()
            .filter(|_| free_play().count() > MOST_GHOSTS)
        {
            self.ghosts.remove(oldest);
        }
    }
}

impl Standing {
    pub(super) fn improve(&mut self, earned: [bool; 3], score: Option<Score>) {
        self.earned = [0, 1, 2].map(|place| self.earned[place] || earned[place]);
        self.best = score.max(self.best);
    }
}

fn level_name(game: &hero::HeroGame) -> String {
    let options: hero::Options = game.options();
    let length: &str = if options.is_endless() { " endless" } else { "" };
    let (rules, world) = (options.rules().number(), options.world().name());
    format!(
        "{rules} {world} {}{length} {}",
        options.level(),
        game.seed()
    )
}
