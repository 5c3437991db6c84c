//! Three devices, each with two running copies, go through random play and random accidents. After
//! every step each must show just what a small independent model says that it has earned.
//!
//! `TRICADE_WALKS` sets how many seeds are walked.

pub mod device;
mod knowledge;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;
use std::{env, mem, panic};

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tricade_core::hero::{self, Helmet};
use tricade_core::{AnyGame, GameKind, Grade, Outcome, matching};
use tricade_host::platform::Simulated;
use tricade_host::progress::{Challenge, Day, Item};
use tricade_host::store::Existing;
use tricade_host::{AnySession, Playable, Session, Setup, Store, each_game};

use device::{Bug, Process};
use knowledge::{Deed, Earnings, Knowledge, Version};

const WALKS: u64 = 8;
const STEPS: usize = 300;
const HOUR_MS: i64 = 3_600_000;
/// Each must be reached in some walk.
const STATES: [&str; 14] = [
    "a kill lost a deed",
    "a kill kept a deed",
    "a kill tore a line",
    "a kill cut an import short",
    "a refused write was made later",
    "an export held what storage had refused",
    "a run ended twice",
    "a later ending paid more",
    "two devices spent the same coins",
    "two copies played on from one state",
    "an ending overtook a game open elsewhere",
    "a save lost its name",
    "a streak of two days",
    "the clock went back",
];

/// A running copy of the program.
struct Tab {
    process: Arc<Process>,
    store: Store,
    session: Option<AnySession>,
    /// What it has done that storage has not yet taken, in order.
    deeds: Vec<Deed>,
    versions: Vec<Version>,
}

struct Device {
    platform: Arc<Simulated>,
    stored: Knowledge,
    is_full: bool,
    tabs: [Tab; 2],
}

struct World {
    dice: SmallRng,
    bug: Option<Bug>,
    devices: Vec<Device>,
    /// Every export so far, so that old backups are imported too.
    exports: Vec<(Vec<u8>, Knowledge)>,
    days: BTreeSet<Day>,
    numbers: u64,
    reached: BTreeSet<&'static str>,
    /// The device and the tab that act in this step.
    at: (usize, usize),
}

impl Tab {
    fn open(platform: &Arc<Simulated>, bug: Option<Bug>) -> Self {
        let (process, store) = Process::on(platform, bug);
        Self {
            process,
            store,
            session: None,
            deeds: Vec::new(),
            versions: Vec::new(),
        }
    }
}

fn number_of(session: &AnySession) -> u64 {
    each_game!(session, session => session.solving_time().as_millis() as u64)
}

fn run_of(session: &AnySession) -> u64 {
    each_game!(session, session => session.run())
}

/// Each unfinished game's run and version, from the one that Continue opens.
fn unfinished(store: &Store) -> Vec<(u64, u64)> {
    let games = store
        .unfinished()
        .into_iter()
        .map(|game| store.resume(&game.slot).unwrap());
    games
        .map(|game| (run_of(&game), number_of(&game)))
        .collect()
}

/// Each save's number, by its name.
fn saves(store: &Store) -> BTreeMap<String, u64> {
    let names = store.saves().unwrap().into_iter().map(|save| save.name);
    names
        .map(|name| (name.clone(), number_of(&store.load(&name).unwrap())))
        .collect()
}

/// Plays a part of the bot's plan, with at least one move in it, or all of it.
fn play<G: Playable>(session: &mut Session<G>, percent: usize) {
    let plan = session.game().plan().unwrap();
    let length = plan.len() * percent / 100;
    plan[..length]
        .iter()
        .for_each(|&action| drop(session.apply(action).unwrap()));
    if !session.is_over() {
        session.note_move();
    }
}

/// What docs/players.md says that an ending is worth.
fn worth(session: &AnySession) -> u64 {
    let could_be_known = session.assists().reload || session.assists().chosen_seed;
    match session.to_game() {
        AnyGame::Hero(game) => game.coins().saturating_sub(100).into(),
        AnyGame::Matching(game) if game.stars().is_some() && !could_be_known => {
            40 * u64::from(game.stars().unwrap())
        }
        _ => 0,
    }
}

impl World {
    fn new(seed: u64, bug: Option<Bug>) -> Self {
        let device = |number: u32| {
            let platform = Arc::<Simulated>::default();
            platform.set_device(number + 3 * seed as u32);
            platform.set_clock(1_898_856_000_000);
            let tabs = [(); 2].map(|()| Tab::open(&platform, bug));
            Device {
                platform,
                stored: Knowledge::default(),
                is_full: false,
                tabs,
            }
        };
        Self {
            dice: SmallRng::seed_from_u64(seed),
            bug,
            devices: (0..3).map(device).collect(),
            exports: Vec::new(),
            days: BTreeSet::new(),
            numbers: 0,
            reached: BTreeSet::new(),
            at: (0, 0),
        }
    }

    fn device(&mut self) -> &mut Device {
        &mut self.devices[self.at.0]
    }

    fn tab(&mut self) -> &mut Tab {
        &mut self.devices[self.at.0].tabs[self.at.1]
    }

    fn store(&mut self) -> Store {
        self.tab().store.clone()
    }

    fn observer(&mut self) -> Store {
        Process::observer(&self.device().platform)
    }

    /// What the acting tab knows.
    fn known(&mut self) -> Knowledge {
        let mut known = self.device().stored.clone();
        known.deeds.extend(self.tab().deeds.iter().cloned());
        known.versions.extend(self.tab().versions.iter().cloned());
        known
    }

    fn note(&mut self, state: &'static str, is_reached: bool) {
        assert!(STATES.contains(&state));
        self.reached.extend(is_reached.then_some(state));
    }

    fn step(&mut self) {
        self.at = (self.dice.random_range(0..3), self.dice.random_range(0..2));
        let now = self.store().platform().unix_ms();
        self.device().platform.set_clock(now + 1000);
        self.flush();
        let kill = (
            self.dice.random_range(0..3),
            self.dice.random_range(0..=100),
        );
        let kill = self.dice.random_bool(0.12).then_some(kill);
        self.tab().process.set_kill(kill);
        let is_playing = self.tab().session.is_some();
        match self.dice.random_range(0..100) {
            0..20 if is_playing => self.end_game(),
            20..35 if is_playing => self.make_moves(),
            35..45 if is_playing => self.save(),
            0..55 => self.open_game(),
            55..62 => self.buy(),
            62..70 => self.export(),
            70..82 => {
                if let Some((bytes, known)) = self.exports.choose(&mut self.dice).cloned() {
                    self.import(&bytes, &known);
                }
            }
            82..90 => self.change_clock(),
            90..95 => self.close_tab(),
            _ => self.set_full(true),
        }
        if self.tab().process.is_dead() {
            self.restart();
        }
        self.tab().process.set_kill(None);
        self.flush();
        self.check();
        if self.dice.random_bool(0.3) {
            self.set_full(false);
        }
    }

    fn set_full(&mut self, is_full: bool) {
        self.device().is_full = is_full;
        self.device().platform.files.set_full(is_full);
    }

    /// The flow tries refused writes again every few seconds.
    fn flush(&mut self) {
        if self.device().is_full {
            return;
        }
        let today = self.store().today();
        let (before, known) = (self.shown(), self.known());
        self.store().retry_writes();
        self.note(
            "a refused write was made later",
            before != known.earnings(today),
        );
        self.device().stored = known;
        (self.tab().deeds, self.tab().versions) = Default::default();
    }

    fn shown(&mut self) -> Earnings {
        Earnings::shown_by(&self.observer(), &self.days)
    }

    fn open_game(&mut self) {
        if let Some(left) = &mut self.tab().session {
            left.keep();
        }
        let store = self.store();
        let riddle = Setup::Matching(matching::Options::default().with_riddle(Grade::Easy));
        let (games, names) = (store.unfinished(), store.saves().unwrap());
        self.tab().session = match self.dice.random_range(0..10) {
            0..2 => Some(riddle.start(&store, None)),
            2 => Some(Setup::Hero(hero::Options::default()).start(&store, Some(7_u64.into()))),
            3..5 => {
                self.days.insert(store.today());
                Challenge::Daily(GameKind::Matching, store.today()).start(&store, Helmet::Knight)
            }
            5..8 => games
                .choose(&mut self.dice)
                .map(|game| store.resume(&game.slot).unwrap()),
            _ => names
                .choose(&mut self.dice)
                .map(|save| store.load(&save.name).unwrap()),
        };
        if self
            .tab()
            .session
            .as_ref()
            .is_some_and(|it| number_of(it) == 0)
        {
            self.make_moves();
        }
    }

    /// Gives the game in play a new number, which is that of whatever is next kept of it.
    fn number_game(&mut self) -> AnySession {
        self.numbers += 1;
        let mut session = self.tab().session.take().unwrap();
        let more = Duration::from_millis(self.numbers - number_of(&session));
        each_game!(&mut session, session => session.add_solving_time(more));
        session
    }

    fn begin_version(&mut self) -> AnySession {
        let from = number_of(self.tab().session.as_ref().unwrap());
        let session = self.number_game();
        let (run, number, known) = (run_of(&session), self.numbers, self.known());
        let is_fork = known.numbers_of(run).contains(&from) && !known.latest(run).contains(&from);
        self.note("two copies played on from one state", is_fork);
        self.tab().versions.push(Version {
            run,
            number,
            follows: known.numbers_of(run),
        });
        session
    }

    fn make_moves(&mut self) {
        // The order of different games rests on the clock, unless this tab has seen the others.
        let has_seen_the_list = self.dice.random_bool(0.5) && !self.store().unfinished().is_empty();
        let mut session = self.begin_version();
        let percent = self.dice.random_range(0..40);
        each_game!(&mut session, session => play(session, percent));
        session.keep();
        if !self.tab().process.is_dead() {
            let (games, ours) = (unfinished(&self.store()), (run_of(&session), self.numbers));
            assert!(games.contains(&ours), "the last move is kept");
            assert!(
                games[0] == ours || !has_seen_the_list,
                "Continue has the last move"
            );
        }
        self.tab().session = Some(session);
    }

    fn end_game(&mut self) {
        let mut session = self.begin_version();
        let percent = *[20, 100, 100].choose(&mut self.dice).unwrap();
        each_game!(&mut session, session => play(session, percent));
        session.give_up();

        let (run, known, today) = (run_of(&session), self.known(), self.store().today());
        let daily =
            each_game!(&session, it => it.challenge().cloned().filter(|_| !it.is_practice()));
        if let Some(Challenge::Daily(_, day)) = daily {
            self.tab().deeds.push(Deed::PlayedDay(day));
        }
        let won = session.outcome() == Some(Outcome::Won);
        self.tab().deeds.push(Deed::Ended {
            run,
            kind: session.kind(),
            won,
            coins: worth(&session),
        });

        let gain = self.known().earnings(today).balance - known.earnings(today).balance;
        let paid = each_game!(&session, session => session.awards().unwrap().paid);
        assert_eq!(paid as i64, gain, "an ending pays what it adds");
        assert!(unfinished(&self.store()).iter().all(|game| game.0 != run));
        let tabs = self.devices.iter().flat_map(|device| &device.tabs);
        let is_open = tabs
            .flat_map(|tab| &tab.session)
            .any(|it| run_of(it) == run);
        self.note("an ending overtook a game open elsewhere", is_open);
        self.note("a run ended twice", known.has_ended(run));
        self.note("a later ending paid more", known.has_ended(run) && gain > 0);
    }

    fn save(&mut self) {
        let name = *["one", "two"].choose(&mut self.dice).unwrap();
        let before = saves(&self.observer());
        self.make_moves();
        let is_saved = self.tab().session.as_mut().unwrap().save(name).is_ok();
        let number = self.numbers;
        let may_be_saved = self.tab().process.is_dead();
        if is_saved || (may_be_saved && saves(&self.observer()).get(name) == Some(&number)) {
            let saves = &mut self.device().stored.saves;
            saves.retain(|old| before.get(name) != Some(old));
            saves.insert(number);
        }
        self.check_saves();
    }

    fn buy(&mut self) {
        let item = Item::all().nth(self.dice.random_range(0..3)).unwrap();
        let (today, price) = (self.store().today(), u64::from(item.price()));
        if self.known().earnings(today).balance >= price as i64 {
            self.tab().deeds.push(Deed::Bought {
                name: item.name(),
                price,
            });
        }
        self.store().buy(item);
    }

    fn export(&mut self) {
        self.store()
            .export(Path::new("out"), Existing::Replace)
            .unwrap();
        let is_ahead = self.device().is_full && !self.tab().deeds.is_empty();
        self.note("an export held what storage had refused", is_ahead);
        let export = (self.tab().process.exported(Path::new("out")), self.known());
        self.exports.push(export);
    }

    fn import(&mut self, bytes: &[u8], known: &Knowledge) {
        let names_before = saves(&self.observer());
        let import = |store: Store| store.open_bytes(Path::new("in"), bytes).map(drop);
        if import(self.store()).is_err() || self.tab().process.is_dead() {
            let is_killed = self.tab().process.is_dead();
            assert!(is_killed || self.device().is_full);
            self.note("a kill cut an import short", is_killed);
            let left = BTreeSet::from_iter(saves(&self.observer()).into_values());
            assert!(
                left.is_superset(&self.device().stored.saves),
                "a failed import loses no save"
            );
            if is_killed {
                // What this tab had waiting goes first in the same write, so how much of it has
                // survived cannot be told apart. It is as though the player had imported it too.
                let waiting = self.store().export(Path::new("out"), Existing::Replace);
                waiting.unwrap();
                let waiting = self.tab().process.exported(Path::new("out"));
                let tab = Tab::open(&self.device().platform.clone(), self.bug);
                let old = mem::replace(self.tab(), tab);
                (self.tab().deeds, self.tab().versions) = (old.deeds, old.versions);
                self.set_full(false);
                if !self.tab().deeds.is_empty() || !self.tab().versions.is_empty() {
                    self.store()
                        .open_bytes(Path::new("in"), &waiting)
                        .map(drop)
                        .unwrap();
                }
            }
            self.set_full(false);
            self.tab().process.set_kill(None);
            import(self.store()).unwrap();
        }
        self.device().stored.learn(known);
        let names = saves(&self.observer());
        self.note(
            "a save lost its name",
            names_before.iter().any(|(name, old)| names[name] != *old),
        );
        self.check_saves();
    }

    fn change_clock(&mut self) {
        let hours = *[1, 7, 20, 24, 24, -3, -30].choose(&mut self.dice).unwrap();
        let (now, zone) = (
            self.store().platform().unix_ms(),
            self.dice.random_range(-5..=5),
        );
        self.device().platform.set_clock(now + hours * HOUR_MS);
        self.device().platform.set_zone(zone);
        self.note("the clock went back", hours < 0);
    }

    fn close_tab(&mut self) {
        let before = unfinished(&self.observer());
        let had_nothing_waiting = self.tab().versions.is_empty() && self.tab().deeds.is_empty();
        if let Some(session) = &mut self.tab().session {
            session.keep();
        }
        self.store().close();
        if had_nothing_waiting {
            assert_eq!(
                unfinished(&self.observer()),
                before,
                "closing a tab changes no game"
            );
        }
        self.restart();
    }

    /// Replaces the tab. Of what it had not written, a first part may have reached storage.
    fn restart(&mut self) {
        let fresh = Tab::open(&self.device().platform.clone(), self.bug);
        let old = mem::replace(self.tab(), fresh);
        let (shown, today) = (self.shown(), self.store().today());
        let mut deeds = old.deeds.into_iter();
        while self.device().stored.earnings(today) != shown {
            let next = deeds
                .next()
                .unwrap_or_else(|| panic!("{shown:?} was never earned"));
            self.device().stored.deeds.insert(next);
            self.note("a kill kept a deed", old.process.is_dead());
        }
        self.note(
            "a kill lost a deed",
            old.process.is_dead() && deeds.len() > 0,
        );
        self.note("a kill tore a line", old.process.has_torn_a_line());
        let kept = unfinished(&self.observer());
        let survivors = old
            .versions
            .into_iter()
            .filter(|it| kept.contains(&(it.run, it.number)));
        self.device().stored.versions.extend(survivors);
    }

    fn check_saves(&mut self) {
        let mut numbers = Vec::from_iter(saves(&self.observer()).into_values());
        numbers.sort_unstable();
        assert_eq!(
            numbers,
            Vec::from_iter(self.device().stored.saves.clone()),
            "the saves"
        );
    }

    fn check(&mut self) {
        let (today, stored) = (self.store().today(), self.device().stored.clone());
        let shown = self.shown();
        assert_eq!(shown, stored.earnings(today), "at the next start");
        let in_the_tab = Earnings::shown_by(&self.store(), &self.days);
        assert_eq!(
            in_the_tab,
            self.known().earnings(today),
            "in the running copy"
        );
        self.note("two devices spent the same coins", shown.balance < 0);
        self.note("a streak of two days", shown.streak >= 2);

        let listed = unfinished(&self.observer());
        let games = BTreeMap::from_iter(listed.iter().copied());
        assert_eq!(games.len(), listed.len(), "no game is listed twice");
        for &Version { run, .. } in stored
            .versions
            .iter()
            .filter(|it| !stored.has_ended(it.run))
        {
            let latest = stored.latest(run);
            assert!(
                games.get(&run).is_some_and(|it| latest.contains(it)),
                "{:?} for {latest:?}",
                games.get(&run)
            );
        }
    }

    /// Every device exports, and then imports what the others have.
    fn exchange(&mut self) {
        self.exports.clear();
        for device in 0..3 {
            for tab in 0..2 {
                self.at = (device, tab);
                self.set_full(false);
                self.flush();
            }
            self.export();
        }
        let mut views = Vec::new();
        for device in 0..3 {
            self.at = (device, 0);
            for (bytes, known) in self.exports.clone() {
                self.import(&bytes, &known);
            }
            self.check();
            self.device().platform.set_zone(0);
            let store = self.observer();
            let games = BTreeSet::from_iter(unfinished(&store));
            views.push((
                store.profile().unwrap(),
                games,
                BTreeSet::from_iter(saves(&store).into_values()),
            ));
        }
        assert_eq!(views[0], views[1]);
        assert_eq!(views[0], views[2]);
    }
}

fn walk(seed: u64, bug: Option<Bug>) -> BTreeSet<&'static str> {
    println!("seed {seed}");
    let mut world = World::new(seed, bug);
    (0..STEPS).for_each(|_| world.step());
    world.exchange();
    world.reached
}

#[test]
fn nothing_earned_is_lost_or_counted_twice_and_all_devices_come_to_agree() {
    let walks = env::var("TRICADE_WALKS").map_or(WALKS, |walks| walks.parse().unwrap());
    let reached = BTreeSet::from_iter((0..walks).flat_map(|seed| walk(seed, None)));
    let missed = Vec::from_iter(STATES.iter().filter(|state| !reached.contains(*state)));
    assert!(missed.is_empty(), "no walk reached {missed:?}");
}

#[test]
fn the_model_catches_every_planted_bug() {
    use Bug::*;
    for bug in [
        SwallowsFailures,
        OverwritesTheLog,
        CountsTwice,
        IgnoresTornLines,
        KeepsStaleGames,
        DropsOlderSaves,
    ] {
        let is_caught = |seed| panic::catch_unwind(|| walk(seed, Some(bug))).is_err();
        assert!((0..WALKS).any(is_caught), "{bug:?} went unnoticed");
    }
}
