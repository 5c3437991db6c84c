//! The state of a run, and the order of what happens in a tick.

use std::fmt::{self, Debug};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::boss::Boss;
use super::edition::Edition;
use super::level::Layout;
use super::memo::Memo;
use super::missile::Flying;
use super::movement::Hero;
use super::obstacle::Countdown;
use super::orc::Orcs;
use super::set::Locations;
use super::stored::{self, Stored};
use super::terrain::Terrain;
use super::tuning::LAST_LOCATION;
use super::weapon::Shot;
use super::{Action, Cause, Event, Level, Loss, Options, Refusal, Weapon, World, observation};
use crate::game::sealed::Sealed;
use crate::{Game, GameKind, Outcome, Rules, Score, Seed};

pub(super) type Events = crate::Events<Event>;

/// One level of Island Hero, from the first hop to the boss, or in Endless a chain of them.
///
/// A clone shares the level's geometry and copies the rest, about 1 KB.
///
/// ```
/// use tricade_core::hero::{Action, Event, HeroGame, Options};
/// use tricade_core::{Game, Seed};
///
/// let mut game = HeroGame::new(Options::default(), Seed::from(7_u64));
/// assert_eq!(game.apply(Action::Dash)?, [Event::Dashed]);
/// while game.location() == 0 {
///     game.apply(Action::Wait)?;
/// }
/// assert_eq!(game.hero().x, tricade_core::hero::STRIDE);
/// # Ok::<(), tricade_core::hero::Refusal>(())
/// ```
#[derive(PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
// The fields that every tick reads come first and stay together, because a large pool of games is
// limited by memory speed.
#[repr(C)]
pub struct HeroGame {
    pub(super) terrain: Arc<Terrain>,
    pub(super) tick: u64,
    pub(super) hero: Hero,
    pub(super) boss: Boss,
    pub(super) status: Status,
    pub(super) eliminated_by: Option<Cause>,
    pub(super) seed: Seed,
    pub(super) options: Options,
    /// The world and the level both follow from the options and the leg.
    pub(super) world: World,
    pub(super) level: Level,
    /// Planks that dropped and dandelions that blew away.
    pub(super) fallen: Locations,
    /// Chests opened, coins taken and TNT exploded.
    pub(super) spent: Locations,
    /// No countdown ends before this tick, modulo 2^16.
    pub(super) next_due: Memo<u16>,
    pub(super) countdowns: SmallVec<[Countdown; 8]>,
    pub(super) missiles: SmallVec<[Flying; 4]>,
    pub(super) shots: SmallVec<[Shot; 6]>,
    pub(super) orcs: Orcs,
    pub(super) coins: u32,
    /// The level of each weapon, or 0 for one that the hero does not own.
    pub(super) weapon_levels: [u8; Weapon::ALL.len()],
    pub(super) equipped: Option<Weapon>,
    pub(super) loss: Option<Loss>,
    pub(super) resurrected: bool,
    pub(super) leg: u16,
}

/// Where a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Time passes with each action.
    Playing,
    /// He was eliminated and can pay to return. The world is still until the player answers.
    Down,
    /// The boss is beaten, or a course's finish is reached.
    Won,
    /// There is no way back; [`HeroGame::loss`] says why.
    Lost,
}

impl HeroGame {
    pub(super) fn at_start_of(leg: u16, options: Options, seed: Seed) -> Self {
        let generate = Edition::of(options.rules()).generate;
        Self::on(generate(options.on_leg(leg), seed, leg), leg, options, seed)
    }

    pub(super) fn on(layout: Layout, leg: u16, options: Options, seed: Seed) -> Self {
        let terrain = Terrain::new(layout.cells, layout.set_piece, layout.course);
        let here: Options = options.on_leg(leg);
        let health: u8 = Edition::of(options.rules()).fights[here.world() as usize].health;
        let mut game = Self {
            options,
            world: here.world(),
            level: here.level(),
            leg,
            seed,
            tick: 0,
            status: Status::Playing,
            eliminated_by: None,
            loss: None,
            resurrected: false,
            hero: Hero::hopping_at(0, terrain.cell(0).base),
            terrain: Arc::new(terrain),
            coins: options.purse(),
            weapon_levels: Default::default(),
            equipped: None,
            orcs: layout.orcs,
            boss: Boss::waiting(health, layout.boss_opening),
            shots: SmallVec::new(),
            missiles: SmallVec::new(),
            next_due: Memo::default(),
            countdowns: SmallVec::new(),
            fallen: Locations::default(),
            spent: Locations::default(),
        };
        game.wake_orcs();
        game
    }

    // The call would cost a tenth of the tick.
    #[inline(always)]
    pub(super) fn play_tick(&mut self, events: &mut Events) {
        self.tick += 1;
        let hero_was_at: i32 = self.hero.y;
        self.move_hero(events);
        self.move_shots(events);
        self.move_orcs(hero_was_at, events);
        self.move_missiles(events);
        self.move_boss(events);
        self.run_countdowns(events);
        self.touch_fixtures(events);
        // This comes last, so that coins earned on this tick count towards the offer, and beating
        // the boss on this tick saves the hero.
        self.resolve_elimination(events);
    }

    /// Refuses an action, or plays one that takes no time.
    #[cold]
    fn choose(&mut self, action: Action, events: &mut Events) -> Result<(), Refusal> {
        self.check(action)?;
        match action {
            Action::Wait | Action::Dash => {}
            Action::Resurrect => self.resurrect(events),
            Action::GiveUp => self.lose(Loss::GaveUp, events),
            Action::Equip(weapon) => {
                self.equipped = Some(weapon);
                events.push(Event::Equipped { weapon });
            }
        }
        Ok(())
    }

    pub(super) fn earn(&mut self, coins: u32) {
        self.coins = self.coins.saturating_add(coins);
    }
}

impl Sealed for HeroGame {}

impl Game for HeroGame {
    type Options = Options;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type Observation = [f32; observation::LENGTH];

    const KIND: GameKind = GameKind::Hero;
    const BLANK_OBSERVATION: Self::Observation = [0.0; observation::LENGTH];

    fn new(options: Options, seed: Seed) -> Self {
        Self::at_start_of(0, options, seed)
    }

    // When this is inlined into the caller's loop, the usual empty list of events is never copied.
    #[inline(always)]
    fn apply(&mut self, action: Action) -> Result<Events, Refusal> {
        let mut events = Events::new();
        if let (Status::Playing, Action::Wait | Action::Dash) = (self.status, action) {
            self.hero.press_kept |= action == Action::Dash;
            self.play_tick(&mut events);
        } else {
            self.choose(action, &mut events)?;
        }
        if events.is_unused() {
            return Ok(Events::new());
        }
        if self.status == Status::Won {
            events.push(Event::Won);
        }
        Ok(events)
    }

    #[inline]
    fn check(&self, action: Action) -> Result<(), Refusal> {
        match (self.status, action) {
            (Status::Playing, Action::Resurrect) => Err(Refusal::NotDown),
            (Status::Playing, Action::Equip(weapon)) if self.weapon_level(weapon).is_none() => {
                Err(Refusal::NotOwned(weapon))
            }
            (Status::Playing, _) | (Status::Down, Action::Resurrect | Action::GiveUp) => Ok(()),
            (Status::Down, _) => Err(Refusal::Down),
            (Status::Won | Status::Lost, _) => Err(Refusal::GameOver),
        }
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        match self.status {
            Status::Playing | Status::Down => None,
            Status::Won => Some(Outcome::Won),
            Status::Lost => Some(Outcome::Lost),
        }
    }

    fn score(&self) -> Option<Score> {
        let ticks: u64 = self.tick();
        if self.options.is_endless() {
            let distance: u32 = self.distance();
            return Some(Score::Endless { distance, ticks });
        }
        // Wherever in the arena the hero beat the boss, he runs on to the end.
        let location: u8 = match self.outcome() {
            Some(Outcome::Won) => self.last_location(),
            Some(Outcome::Lost) | None => self.location(),
        };
        Some(Score::Distance { location, ticks })
    }

    fn restarted(&self) -> Self {
        match self.course() {
            Some(course) => course.start(self.options, self.seed()),
            None => Self::new(self.options, self.seed()),
        }
    }

    fn options(&self) -> Options {
        self.options
    }

    fn seed(&self) -> Seed {
        self.seed
    }

    fn rules(&self) -> Rules {
        self.options.rules()
    }

    /// The game's progress, from 0 to 1. It is the hero's location as a fraction of the last one,
    /// and 1 once he has won. In Endless it approaches 1 as the distance grows, and is a half after
    /// four legs.
    #[inline]
    fn progress(&self) -> f32 {
        match self.status {
            Status::Won => 1.0,
            _ if self.options.is_endless() => {
                let distance = self.distance() as f32;
                distance / (distance + 4.0 * f32::from(LAST_LOCATION))
            }
            _ => f32::from(self.hero.location) / f32::from(self.last_location()),
        }
    }

    #[inline]
    fn observe(&self, observation: &mut Self::Observation) {
        observation::write(self, observation);
    }

    fn solve(&self) -> Option<Vec<Action>> {
        super::solve(self)
    }

    fn redrawn(&self, _: Seed) -> Self {
        self.clone()
    }

    fn checksum(&self) -> u64 {
        stored::checksum(self)
    }
}

// Not derived, because `SmallVec` clones item by item, where `from_slice` copies.
impl Clone for HeroGame {
    #[inline]
    fn clone(&self) -> Self {
        Self {
            terrain: Arc::clone(&self.terrain),
            shots: SmallVec::from_slice(&self.shots),
            missiles: SmallVec::from_slice(&self.missiles),
            countdowns: SmallVec::from_slice(&self.countdowns),
            ..*self
        }
    }
}

/// Shows only what a player can see, so it does not give away what closed chests hold.
impl Debug for HeroGame {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("HeroGame")
            .field("options", &self.options)
            .field("tick", &self.tick)
            .field("status", &self.status)
            .field("location", &self.location())
            .field("coins", &self.coins)
            .field("equipped", &self.equipped)
            .field("hero", &self.hero())
            .field("boss", &self.boss())
            .finish_non_exhaustive()
    }
}
