//! The union of all the facts, and the bank and the records that follow from it.

use std::cell::OnceCell;
use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;
use tricade_core::GameKind;

use super::opening::Totals;
use super::record::ModeKey;
use super::run::{Endings, Finish, Run};
use super::{
    Attempt, BestRun, Day, Ending, Fact, Mode, OldRun, Opening, Profile, Record, Stamp,
    StoredCourse,
};
use crate::text::safe;

/// Facts, joined as they are added. Neither their order nor a repeat makes any difference.
#[derive(Debug, Default)]
pub(crate) struct Facts {
    /// Each run with its id, in the order first seen. That is nearly the order of time, which makes
    /// them quick to sort.
    runs: Vec<(u64, Run)>,
    run_indices: HashMap<u64, usize>,
    /// Each mode's unassisted and assisted record, with only the bests filled in.
    bests: BTreeMap<ModeKey, [Record; 2]>,
    openings: Vec<Opening>,
    totals: OnceCell<Totals>,
    /// By level.
    ghosts: HashMap<String, BestRun>,
    courses: HashMap<u64, StoredCourse>,
    done: BTreeSet<String>,
    latest: Stamp,
    /// Its bank and its records are up to date only while `is_counted` holds.
    profile: Profile,
    is_counted: bool,
}

impl Facts {
    pub(crate) fn add(&mut self, fact: Fact) {
        self.is_counted &= !matches!(
            fact,
            Fact::Ended(_) | Fact::Stop(_) | Fact::Bought { .. } | Fact::Opening(_)
        );
        let profile: &mut Profile = &mut self.profile;
        match fact {
            Fact::Ended(ending) => self.end(&ending),
            Fact::Helped { run, assists } => {
                let run: &mut Run = self.run_mut(run);
                run.assists = run.assists | assists;
            }
            Fact::Begun {
                run,
                game,
                day,
                on_the_day,
            } => {
                let attempt: &mut u64 = profile.begun.entry((day, game)).or_insert(run);
                *attempt = run.min(*attempt);
                self.run_mut(run).on_the_day |= on_the_day;
            }
            Fact::Day(result) => {
                let key: (Day, GameKind) = (result.day, result.game);
                profile.days.entry(key).or_insert(result).join(result);
            }
            Fact::Stop(result) => {
                let key: (GameKind, usize) = (result.game, result.index);
                profile.stops.entry(key).or_insert(result).join(result);
            }
            Fact::Ghost(run) => match self.ghosts.entry(run.level.clone()) {
                Entry::Occupied(best) if !run.beats(best.get()) => {}
                entry => _ = entry.insert_entry(run),
            },
            Fact::Course(course) => {
                self.latest = self.latest.max(course.at);
                if self.course(course.id).is_none_or(|old| course > *old) {
                    self.courses.insert(course.id, course);
                }
            }
            Fact::Bought { item, price } => {
                let paid: &mut u32 = profile.bought.entry(item).or_insert(price);
                *paid = price.min(*paid);
            }
            Fact::Wore { game, item, at } => {
                self.latest = self.latest.max(at);
                let worn: &mut (Stamp, Option<String>) = profile.worn.entry(game).or_default();
                *worn = (at, item).max(worn.clone());
            }
            Fact::Opening(opening) if self.openings.contains(&opening) => {}
            Fact::Opening(opening) => {
                for record in &opening.records {
                    self.bests_of(&record.to_mode());
                }
                self.openings.push(opening);
                self.totals.take();
            }
            Fact::Done(task) => _ = self.done.insert(task),
        }
    }

    pub(crate) fn profile(&mut self) -> &Profile {
        if !self.is_counted {
            let (earned, records): (u64, Vec<Record>) = self.count();
            self.profile.settle(earned, records);
            self.is_counted = true;
        }
        &self.profile
    }

    pub(crate) fn run(&self, id: u64) -> Run {
        let index: Option<&usize> = self.run_indices.get(&id);
        let mut run: Run = index.map(|&index| self.runs[index].1).unwrap_or_default();
        let old: OldRun = self.totals().run(id);
        run.assists = run.assists | old.assists;
        run.is_won |= old.won == Some(true);
        run
    }

    /// Whether any copy of a run has ended.
    pub(crate) fn has_ended(&self, id: u64) -> bool {
        self.run(id).endings.is_some() || self.totals().run(id).is_counted()
    }

    pub(crate) fn attempt(&self, kind: GameKind, day: Day) -> Attempt {
        self.profile.attempt(kind, day)
    }

    /// The run of the scored attempt at a day's game, while that has not ended.
    pub(crate) fn open_attempt(&self, kind: GameKind, day: Day) -> Option<u64> {
        let run: u64 = *self.profile.begun.get(&(day, kind))?;
        (!self.attempt(kind, day).has_ended()).then_some(run)
    }

    pub(crate) fn ghost(&self, level: &str) -> Option<&BestRun> {
        self.ghosts.get(level)
    }

    pub(crate) fn course(&self, id: u64) -> Option<&StoredCourse> {
        self.courses.get(&id)
    }

    pub(crate) fn courses(&self) -> impl Iterator<Item = &StoredCourse> {
        self.courses.values()
    }

    pub(crate) fn is_done(&self, task: &str) -> bool {
        self.done.contains(task)
    }

    pub(crate) fn has_opening(&self) -> bool {
        !self.openings.is_empty()
    }

    /// The greatest stamp in any fact.
    pub(crate) fn latest(&self) -> Stamp {
        self.latest
    }

    fn end(&mut self, ending: &Ending) {
        self.latest = self.latest.max(ending.at);
        self.run_mut(ending.run).end(ending);
        if let Some(mode) = &ending.mode {
            let record: &mut Record = &mut self.bests_of(mode)[usize::from(ending.assists.any())];
            record.best = record.best.max(ending.score);
            record.longest_streak = record.longest_streak.max(ending.streak);
            if ending.won && ending.solving_ms > 0 {
                record.note_time(ending.at, ending.solving_ms);
            }
        }
    }

    fn run_mut(&mut self, id: u64) -> &mut Run {
        let index: usize = *self.run_indices.entry(id).or_insert_with(|| {
            self.runs.push((id, Run::default()));
            self.runs.len() - 1
        });
        &mut self.runs[index].1
    }

    fn bests_of(&mut self, mode: &Mode) -> &mut [Record; 2] {
        let empty = || [false, true].map(|assisted| Record::empty(mode, assisted));
        self.bests.entry(mode.key()).or_insert_with(empty)
    }

    fn totals(&self) -> &Totals {
        self.totals.get_or_init(|| Totals::of(&self.openings))
    }

    /// All the coins that the openings and the runs have brought in, and the records.
    fn count(&self) -> (u64, Vec<Record>) {
        let totals: &Totals = self.totals();
        let mut tallies: BTreeMap<ModeKey, Tally> = (self.bests.iter())
            .map(|(&mode, records)| (mode, Tally::new(records.clone(), totals)))
            .collect();
        let mut coins: u64 = totals.coins;
        for (id, run) in &self.runs {
            let Some(endings) = run.endings else { continue };
            let old: OldRun = totals.run(*id);
            // The old files do not say what a run paid, so only a loss that is now a win pays again.
            if !old.paid || (old.won == Some(false) && endings.best.won) {
                coins = coins.saturating_add(endings.coins.into());
            }
            if let Some(tally) = run.mode.and_then(|mode| tallies.get_mut(&mode)) {
                tally.count(endings, old);
            }
        }
        let records = tallies.into_values().flat_map(Tally::finish);
        let is_used = |record: &Record| record.played > 0 || record.best.is_some();
        (coins, records.filter(is_used).collect())
    }
}

/// One mode's two records, while its runs are being counted.
struct Tally {
    records: [Record; 2],
    first_endings: Vec<Finish>,
    /// For each record, the runs that the openings have as losses and that have since been won.
    mended: [u32; 2],
}

impl Tally {
    fn new(mut records: [Record; 2], totals: &Totals) -> Self {
        for record in &mut records {
            if let Some(old) = totals.records.iter().find(|old| old.key() == record.key()) {
                (record.played, record.won, record.streak) = (old.played, old.won, old.streak);
                record.best = record.best.max(old.best);
                record.longest_streak = record.longest_streak.max(old.longest_streak);
            }
            record.mode = safe(&record.mode);
        }
        Self {
            records,
            first_endings: Vec::new(),
            mended: [0; 2],
        }
    }

    fn count(&mut self, Endings { first, best, .. }: Endings, old: OldRun) {
        match old.won {
            None => self.first_endings.push(first),
            Some(false) if best.won => self.mended[usize::from(old.assisted)] += 1,
            Some(_) => return,
        }
        let record: &mut Record = &mut self.records[usize::from(best.assisted)];
        record.played = record.played.saturating_add(1);
        record.won = record.won.saturating_add(best.won.into());
    }

    fn finish(mut self) -> [Record; 2] {
        self.first_endings.sort();
        for (record, mended) in self.records.iter_mut().zip(self.mended) {
            record.played = record.played.saturating_sub(mended).max(record.won);
            record.extend_streak(&self.first_endings);
        }
        self.records
    }
}
