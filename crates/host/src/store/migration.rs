//! Turning the running totals of releases before 2.0 into facts.
//!
//! The old files are only read. The same files give the same facts on every machine, so a migration
//! that was killed can simply be run again, and so can the import of an old export.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use tricade_core::hero::Helmet;
use tricade_core::share::SharedGame;
use tricade_core::{GameKind, Outcome, Score};

use super::log::{self, Log};
use super::name::HASH;
use super::{Store, StoreError, salvage};
use crate::platform::text_of;
use crate::progress::{
    Assists, BestRun, Day, DayResult, Fact, Item, OldRun, Opening, Record, StopResult,
};
use crate::text::{count, quoted};

const PROFILE: &str = "profile.json";
const LEDGER: &str = "ledger.json";
const OLD_FILES: [&str; 4] = [PROFILE, LEDGER, "records.json", "more-records.json"];
/// The task of moving the two settings that the profile held.
const MOVING_SETTINGS: &str = "moved settings";

/// What the old files of one folder or one export come to.
#[derive(Default)]
pub(super) struct Migration {
    opening: Opening,
    facts: Vec<Fact>,
    /// What was set aside, each as a phrase.
    pub(super) damage: Vec<String>,
    hides_ghost: bool,
    helmet: Option<Helmet>,
}

#[derive(Deserialize)]
struct LedgerRow {
    run: u64,
    #[serde(default)]
    assists: Assists,
    counted: Option<Counted>,
}

#[derive(Deserialize)]
struct Counted {
    outcome: Outcome,
    assisted: bool,
}

#[derive(Deserialize)]
struct StopRow {
    earned: [bool; 3],
    best: Option<Score>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct DayRow {
    run: u64,
    on_the_day: bool,
    won: Option<bool>,
    score: Option<Score>,
    assisted: bool,
}

#[derive(Deserialize)]
struct GhostRow {
    game: String,
    score: Score,
    code: String,
}

impl Store {
    /// Adds the facts of the old files, unless these very files have been taken in before. After
    /// damage to the log they are taken in `again`, which restores any line that came from them.
    pub(super) fn migrate(&self, log: &mut Log, again: bool) -> Result<(), StoreError> {
        let mut files: BTreeMap<String, Vec<u8>> = BTreeMap::new();
        for name in OLD_FILES {
            let bytes: Option<Vec<u8>> = self.read_if_there(&self.folder().join(name))?;
            files.extend(bytes.map(|bytes| (name.to_owned(), bytes)));
        }
        let mut digest = HASH.digest();
        files.values().for_each(|bytes| digest.update(bytes));
        let task = format!("migrated {:016x}", digest.finalize());
        let is_done: bool = log.facts.is_done(&task);
        if is_done && !again {
            return Ok(());
        }
        let Some(migration) = Migration::of(&files) else {
            return Ok(());
        };
        self.merge_lines(log, &migration.lines())?;
        if !log.facts.is_done(MOVING_SETTINGS) {
            // If the settings cannot be written now, the next start has another try.
            if self.move_settings(&migration).is_err() {
                return Ok(());
            }
            log.add(Fact::Done(MOVING_SETTINGS.to_owned()));
        }
        if !is_done {
            log.add(Fact::Done(task));
            if !migration.damage.is_empty() {
                self.warn(StoreError::SetAside(migration.damage));
            }
        }
        Ok(())
    }

    fn move_settings(&self, migration: &Migration) -> Result<(), StoreError> {
        self.edit_settings(|settings| {
            settings.ghost &= !migration.hides_ghost;
            let helmet: Helmet = migration.helmet.unwrap_or(settings.hero.helmet());
            settings.hero = settings.hero.with_helmet(helmet);
        })
    }
}

impl Migration {
    /// `None` if none of the files is an old one.
    pub(super) fn of(files: &BTreeMap<String, Vec<u8>>) -> Option<Self> {
        let mut migration: Option<Self> = None;
        for name in OLD_FILES {
            if let Some(bytes) = files.get(name) {
                migration
                    .get_or_insert_default()
                    .read(name, &text_of(bytes).0);
            }
        }
        migration
    }

    /// The facts, as lines of the log.
    pub(super) fn lines(&self) -> Vec<u8> {
        let mut text: Vec<u8> = Vec::new();
        log::encode(&Fact::Opening(self.opening.clone()), &mut text);
        (self.facts.iter()).for_each(|fact| log::encode(fact, &mut text));
        text
    }

    fn read(&mut self, name: &str, text: &str) {
        let (list, rows_read): (&str, usize) = match name {
            PROFILE => ("ghosts", self.read_profile(text)),
            LEDGER => ("games", self.read_ledger(text)),
            _ => ("records", self.read_records(text)),
        };
        let Ok(whole) = serde_json::from_str::<Value>(text) else {
            return self.damage.push(format!("the damaged part of {name}"));
        };
        let rows: usize = whole[list].as_array().map_or(0, Vec::len);
        if rows > rows_read {
            let odd: String = count((rows - rows_read) as u64, "row");
            self.damage.push(format!("{odd} of the {list} in {name}"));
        }
    }

    fn read_records(&mut self, text: &str) -> usize {
        let records: Vec<Record> = salvage::objects(text).collect();
        self.opening.records.extend_from_slice(&records);
        records.len()
    }

    fn read_ledger(&mut self, text: &str) -> usize {
        let rows: Vec<LedgerRow> = salvage::objects(text).collect();
        for row in &rows {
            let run: &mut OldRun = self.opening.runs.entry(row.run).or_default();
            run.assists = row.assists;
            run.won = row.counted.as_ref().map(|it| it.outcome == Outcome::Won);
            run.assisted = row.counted.as_ref().is_some_and(|it| it.assisted);
        }
        rows.len()
    }

    /// Returns how many ghosts were read.
    fn read_profile(&mut self, text: &str) -> usize {
        let field = |name: &str| salvage::field(text, name).unwrap_or_default();
        match salvage::value::<u64>(field("coins")) {
            Some(coins) => self.opening.coins = coins,
            None => self.damage.push(format!("the bank in {PROFILE}")),
        }
        self.hides_ghost = salvage::value(field("shows_ghost")) == Some(false);
        for run in salvage::items::<u64>(field("paid")) {
            self.opening.runs.entry(run).or_default().paid = true;
        }
        for item in salvage::items::<String>(field("bought")) {
            let price: u32 = Item::with_id(&item).map_or(0, Item::price);
            self.opening.coins = self.opening.coins.saturating_add(price.into());
            self.facts.push(Fact::Bought { item, price });
        }
        let worn: BTreeMap<String, String> = salvage::value(field("worn")).unwrap_or_default();
        for item in worn.into_values() {
            match Item::with_id(&item) {
                Some(Item::Helmet(helmet)) => self.helmet = Some(helmet),
                Some(look) => self.facts.push(Fact::Wore {
                    game: look.kind(),
                    item: Some(item),
                    at: 0,
                }),
                None => {}
            }
        }
        // Only the journey's stops and the days have a space in their names.
        for (name, rest) in salvage::fields(text).filter(|(name, _)| name.contains(' ')) {
            match stop(name, rest).or_else(|| day(name, rest)) {
                Some(fact) => self.facts.push(fact),
                None => (self.damage).push(format!("the row {} of {PROFILE}", quoted(name))),
            }
        }
        let before: usize = self.facts.len();
        self.facts.extend(salvage::objects(text).filter_map(ghost));
        self.facts.len() - before
    }
}

fn game_named(name: &str) -> Option<GameKind> {
    (GameKind::ALL.iter().copied()).find(|kind| kind.name() == name)
}

/// A row such as `"hero 3": {…}`. What its stars paid is in the opening's coins.
fn stop(name: &str, json: &str) -> Option<Fact> {
    let (game, number): (&str, &str) = name.split_once(' ')?;
    let game: GameKind = game_named(game)?;
    let StopRow { earned, best } = salvage::value(json)?;
    Some(Fact::Stop(StopResult {
        game,
        index: number.parse::<usize>().ok()?.checked_sub(1)?,
        earned,
        best,
        coins: 0,
    }))
}

/// A row such as `"2030-03-01 hero": {…}`.
fn day(name: &str, json: &str) -> Option<Fact> {
    let (day, game): (&str, &str) = name.split_once(' ')?;
    let (day, game): (Day, GameKind) = (day.parse().ok()?, game_named(game)?);
    let row: DayRow = salvage::value(json)?;
    Some(match row.won {
        Some(won) => Fact::Day(DayResult {
            solving_ms: 0,
            game,
            day,
            on_the_day: row.on_the_day,
            won,
            score: row.score,
            assisted: row.assisted,
            zone: None,
        }),
        None => Fact::Begun {
            run: row.run,
            game,
            day,
            on_the_day: row.on_the_day,
        },
    })
}

fn ghost(GhostRow { game, score, code }: GhostRow) -> Option<Fact> {
    Some(Fact::Ghost(BestRun {
        level: game,
        score,
        assisted: SharedGame::read(&code).ok()?.is_assisted(),
        code,
    }))
}
