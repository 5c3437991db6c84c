//! What sets a weapon apart under rules 2: its knack, and its special at the top level.

use serde::{Deserialize, Serialize};

use super::shot::Shot;
use crate::hero::game::Events;
use crate::hero::terrain::{Cell, Fixture, location_at, x_of};
use crate::hero::tuning::{
    COIN_RADIUS, DASH_MEMORY_TICKS, HIGH_IN_HOP, KINDLE_DISTANCE, LOW_IN_HOP, QUAKE_REACH,
    QUAKE_SPEED, QUICK_TICKS, SEEK_SPEED, TNT_SIZE,
};
use crate::hero::{Event, HeroGame, Weapon};

/// The moment at which a dash does double damage with a weapon. Such a dash is called *keen*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Knack {
    /// Near the top of a hop.
    High,
    /// Near the ground.
    Low,
    /// On the way up.
    Rising,
    /// On the way down.
    Falling,
    /// Straight after another dash.
    Quick,
    /// After a pause of most of a hop.
    Patient,
}

/// What a weapon gains at the top level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Special {
    /// The swing cuts down axes and darts.
    Deflect,
    /// The thrust goes through shields.
    Skewer,
    /// The blow shoves every orc within four locations.
    Quake,
    /// The knives spread out, up and down.
    Fan,
    /// The throw steers to the next orc.
    Seek,
    /// The throw collects the coins and gems that it passes.
    Fetch,
    /// The arrow sets off TNT that is far from him.
    Kindle,
    /// The burst throws a second bomb onward.
    Cluster,
}

impl Special {
    /// Whether `apply_special` has anything to do for it.
    #[inline]
    pub(super) fn works_in_flight(self) -> bool {
        match self {
            Self::Deflect | Self::Quake | Self::Seek | Self::Fetch | Self::Kindle => true,
            Self::Skewer | Self::Fan | Self::Cluster => false,
        }
    }
}

impl HeroGame {
    /// The knack of the equipped weapon, if these rules give it one.
    pub fn knack(&self) -> Option<Knack> {
        self.equipped_stats()?.knack
    }

    /// The special of the equipped weapon, if it has gained one.
    pub fn special(&self) -> Option<Special> {
        self.equipped_stats()?.special
    }

    /// Whether a dash that began now would meet the weapon's [`Knack`].
    pub fn is_keen(&self) -> bool {
        self.knack().is_some_and(|knack| self.meets(knack))
    }

    pub(super) fn meets(&self, knack: Knack) -> bool {
        let location: u8 = self.hero.location;
        let ground: Option<i32> = self.surface(location);
        let height: i32 = self.hero.y - ground.unwrap_or(self.terrain.cell(location).base);
        match knack {
            Knack::High => height >= HIGH_IN_HOP,
            Knack::Low => height <= LOW_IN_HOP,
            Knack::Rising => self.hero.vertical_speed > 0,
            Knack::Falling => self.hero.vertical_speed < 0,
            Knack::Quick => self.hero.dash_memory >= DASH_MEMORY_TICKS - QUICK_TICKS,
            Knack::Patient => self.hero.dash_memory == 0,
        }
    }

    /// The part of a special that works on every tick of a shot.
    #[inline(never)]
    pub(super) fn apply_special(&mut self, special: Special, shot: &mut Shot, events: &mut Events) {
        match special {
            Special::Deflect => self.deflect(shot, events),
            Special::Quake if shot.age == 1 => self.quake(events),
            Special::Seek => self.seek(shot),
            Special::Fetch => self.fetch(shot, events),
            Special::Kindle => self.kindle(shot, events),
            Special::Quake | Special::Skewer | Special::Fan | Special::Cluster => {}
        }
    }

    fn deflect(&mut self, swing: &Shot, events: &mut Events) {
        self.missiles.retain(|missile| {
            let (x, y): (i32, i32) = (missile.x, missile.y);
            let is_cut: bool = (x - swing.x).abs() < 2 * swing.stats.half_width
                && (y - swing.y).abs() < swing.stats.half_height;
            if is_cut {
                events.push(Event::MissileDeflected { x, y });
            }
            !is_cut
        });
    }

    fn quake(&mut self, events: &mut Events) {
        events.push(Event::Quaked);
        for id in self.orcs.awake.iter() {
            if (0..QUAKE_REACH).contains(&(self.orcs[id].x - self.hero.x)) {
                self.shove_orc(id, QUAKE_SPEED, events);
            }
        }
    }

    fn seek(&self, shot: &mut Shot) {
        let unstruck = self.orcs.awake.without(shot.struck).iter();
        let ahead = unstruck
            .map(|id| &self.orcs[id])
            .filter(|orc| orc.x > shot.x);
        shot.vy = ahead.min_by_key(|orc| orc.x).map_or(0, |orc| {
            let middle: i32 = orc.height(self.tick) + orc.kind.size() / 2;
            (middle - shot.y).clamp(-SEEK_SPEED, SEEK_SPEED)
        });
    }

    fn fetch(&mut self, shot: &Shot, events: &mut Events) {
        let location: u8 = location_at(shot.x);
        let cell: &Cell = self.terrain.cell(location);
        if let Some(treasure) = cell.fixture.and_then(Fixture::treasure)
            && !self.spent.has(location)
            && (cell.base + treasure.lift - shot.y).abs() < 2 * shot.stats.half_height + COIN_RADIUS
        {
            self.collect(location, treasure.coins, events);
        }
    }

    fn kindle(&mut self, arrow: &Shot, events: &mut Events) {
        let location: u8 = location_at(arrow.x);
        let is_far: bool = x_of(location) - self.hero.x >= KINDLE_DISTANCE;
        if is_far && (0..2 * TNT_SIZE).contains(&(arrow.y - self.terrain.cell(location).base)) {
            self.light(location, 1, events);
        }
    }

    /// Throws a cluster bomb's second bomb, unless the first burst on the boss, which nothing can
    /// pass.
    pub(super) fn throw_cluster(&mut self, bomb: &Shot) {
        let level: u8 = Weapon::TOP_LEVEL - 1;
        let stats = self.weapon_stats(bomb.weapon, level);
        if !bomb.struck_boss && bomb.x + stats.half_width < self.boss.face() {
            let ground: i32 = self.terrain.cell(location_at(bomb.x)).base;
            let y: i32 = bomb.y.max(ground + 3 * stats.half_height);
            self.shots
                .push(Shot::new(bomb.weapon, level, stats, bomb.x, y));
        }
    }
}
