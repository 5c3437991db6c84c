//! The model: what a player has done, and what they should therefore have. It uses none of host's
//! code for counting or merging.

use std::collections::{BTreeMap, BTreeSet};

use tricade_core::GameKind;
use tricade_host::Store;
use tricade_host::progress::{Day, Item};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Deed {
    Ended {
        run: u64,
        kind: GameKind,
        won: bool,
        coins: u64,
    },
    PlayedDay(Day),
    Bought {
        name: &'static str,
        price: u64,
    },
}

/// One state of an unfinished game. Its number travels as the game's solving time.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    pub run: u64,
    pub number: u64,
    /// The versions that its device knew of when it was played, and so must displace.
    pub follows: BTreeSet<u64>,
}

/// All that has happened, as far as one device, running copy or export has heard.
#[derive(Clone, Debug, Default)]
pub struct Knowledge {
    pub deeds: BTreeSet<Deed>,
    pub versions: BTreeSet<Version>,
    /// The numbers of the named saves.
    pub saves: BTreeSet<u64>,
}

/// What the player can see of their earnings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Earnings {
    /// The bank, less any debt.
    pub balance: i64,
    /// Each game's runs and wins.
    pub tallies: BTreeMap<GameKind, (u32, u32)>,
    pub owned: BTreeSet<&'static str>,
    pub days: BTreeSet<Day>,
    pub streak: u32,
}

impl Knowledge {
    pub fn learn(&mut self, other: &Self) {
        self.deeds.extend(other.deeds.iter().cloned());
        self.versions.extend(other.versions.iter().cloned());
        self.saves.extend(&other.saves);
    }

    pub fn earnings(&self, today: Day) -> Earnings {
        let mut earnings = Earnings {
            balance: 100,
            ..Earnings::default()
        };
        let mut runs: BTreeMap<(u64, GameKind), (bool, u64)> = BTreeMap::new();
        for deed in &self.deeds {
            match *deed {
                Deed::Ended {
                    run,
                    kind,
                    won,
                    coins,
                } => {
                    let best = runs.entry((run, kind)).or_default();
                    *best = (best.0 || won, best.1.max(coins));
                }
                Deed::PlayedDay(day) => _ = earnings.days.insert(day),
                Deed::Bought { name, price } => {
                    earnings.owned.insert(name);
                    earnings.balance -= price as i64;
                }
            }
        }
        for ((_, kind), (won, coins)) in runs {
            let tally = earnings.tallies.entry(kind).or_default();
            *tally = (tally.0 + 1, tally.1 + u32::from(won));
            earnings.balance += coins as i64;
        }
        let in_a_row = |last: i16| {
            (0..)
                .take_while(|back| earnings.days.contains(&today.plus(last - back)))
                .count()
        };
        earnings.streak = [-1, 0, 1].map(in_a_row).into_iter().max().unwrap() as u32;
        earnings
    }

    pub fn has_ended(&self, id: u64) -> bool {
        (self.deeds.iter()).any(|deed| matches!(deed, Deed::Ended { run, .. } if *run == id))
    }

    pub fn numbers_of(&self, run: u64) -> BTreeSet<u64> {
        (self
            .versions
            .iter()
            .filter(|it| it.run == run)
            .map(|it| it.number))
        .collect()
    }

    /// The versions of a run that no other displaces. Two devices that both played on each have one.
    pub fn latest(&self, run: u64) -> BTreeSet<u64> {
        let mut numbers = self.numbers_of(run);
        numbers.retain(|number| !self.versions.iter().any(|it| it.follows.contains(number)));
        numbers
    }
}

impl Earnings {
    /// What a store shows, among these days.
    pub fn shown_by(store: &Store, days: &BTreeSet<Day>) -> Self {
        let profile = store.profile().unwrap();
        let mut tallies: BTreeMap<GameKind, (u32, u32)> = BTreeMap::new();
        for record in &profile.records {
            let tally = tallies.entry(record.kind).or_default();
            *tally = (tally.0 + record.played, tally.1 + record.won);
        }
        let is_played = |&day: &Day| profile.attempt(GameKind::Matching, day).has_ended();
        Self {
            balance: profile.coins as i64 - profile.debt() as i64,
            tallies,
            owned: (Item::all()
                .filter(|&item| profile.owns(item))
                .map(Item::name))
            .collect(),
            days: days.iter().copied().filter(is_played).collect(),
            streak: profile.streak(store.today()),
        }
    }
}
