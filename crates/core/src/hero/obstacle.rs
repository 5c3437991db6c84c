//! TNT, falling platforms, windmills and fireballs, and the floating coins among them.

use super::angle::{Angle, ONE};
use super::game::Events;
use super::set::Locations;
use super::terrain::{Cell, Fixture, GroundKind, location_at, x_of};
use super::tuning::{
    ABYSS_DEPTH, ARENA_DANDELION_BOUNCES, ARENA_START, BLADE_HALF_WIDTH, BLADE_LENGTH,
    BLAST_RADIUS, CHAIN_FUSE_TICKS, COIN_RADIUS, FIREBALL_FLIGHT_TICKS, FIREBALL_GRAVITY,
    FIREBALL_PERIOD, FIREBALL_RADIUS, FIRST_PLANK_TICKS, FUSE_TICKS, HALF_HERO, HUB_HEIGHT,
    HURT_RADIUS, MAGNET_REACH, NEXT_PLANK_TICKS, TNT_SIZE,
};
use super::{Cause, Defeat, Event, HeroGame, Perk};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Pending {
    /// A plank will drop.
    Drop,
    /// A crate will explode.
    Blast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Countdown {
    pub(super) pending: Pending,
    pub(super) location: u8,
    /// The tick on which it ends, modulo 2^16.
    due: u16,
}

impl Countdown {
    pub(super) fn ticks_left(&self, tick: u64) -> u16 {
        self.due.wrapping_sub(tick as u16)
    }
}

pub(super) fn blade_angle(windmill: &Cell, tick: u64) -> Angle {
    Angle::from_steps(windmill.clock(tick))
}

pub(super) fn fireball_height(gap: &Cell, tick: u64) -> Option<i32> {
    let flown = (gap.clock(tick) % FIREBALL_PERIOD) as i32;
    let arc: i32 = flown * (FIREBALL_FLIGHT_TICKS - flown) * FIREBALL_GRAVITY / 2;
    (flown < FIREBALL_FLIGHT_TICKS).then_some(gap.base - ABYSS_DEPTH + arc)
}

pub(super) fn fireball_leaps_in(gap: &Cell, tick: u64) -> u16 {
    (FIREBALL_PERIOD - gap.clock(tick) % FIREBALL_PERIOD) as u16
}

/// Whether a point `dx`, `dy` from the centre of a circle is inside it.
pub(super) fn within(dx: i32, dy: i32, radius: i32) -> bool {
    i64::from(dx).pow(2) + i64::from(dy).pow(2) < i64::from(radius).pow(2)
}

impl HeroGame {
    pub(super) fn countdown(&self, pending: Pending, location: u8) -> Option<u16> {
        let mut countdowns = self.countdowns.iter();
        let found: &Countdown =
            countdowns.find(|it| (it.pending, it.location) == (pending, location))?;
        Some(found.ticks_left(self.tick))
    }

    /// Returns false if that countdown was running already.
    pub(super) fn start_countdown(&mut self, pending: Pending, location: u8, ticks: u16) -> bool {
        let is_new: bool = self.countdown(pending, location).is_none();
        if is_new {
            self.countdowns.push(Countdown {
                pending,
                location,
                due: ticks.wrapping_add(self.tick as u16),
            });
            self.note_next_due();
        }
        is_new
    }

    fn note_next_due(&mut self) {
        let countdowns = self.countdowns.iter();
        if let Some(soonest) = countdowns.min_by_key(|it| it.ticks_left(self.tick)) {
            self.next_due.0 = soonest.due;
        }
    }

    #[inline]
    pub(super) fn run_countdowns(&mut self, events: &mut Events) {
        if self.next_due.0 == self.tick as u16 {
            self.end_countdowns(events);
        }
    }

    #[cold]
    fn end_countdowns(&mut self, events: &mut Events) {
        let tick: u64 = self.tick;
        let is_due = |countdown: &Countdown| countdown.ticks_left(tick) == 0;
        while let Some(index) = self.countdowns.iter().position(is_due) {
            let ended: Countdown = self.countdowns.remove(index);
            match ended.pending {
                Pending::Drop => self.drop_plank(ended.location, events),
                Pending::Blast => self.explode(ended.location, events),
            }
        }
        self.note_next_due();
    }

    /// Starts whatever a landing does to the ground at the hero's location.
    pub(super) fn disturb_ground(&mut self, events: &mut Events) {
        let location: u8 = self.hero.location;
        match self.terrain.cell(location).ground {
            Some(GroundKind::Dandelion) => {
                self.hero.bounces += 1;
                if self.bounces_left(location) == 0 {
                    self.hero.bounces = 0;
                    self.fallen.insert(location);
                    events.push(Event::DandelionBlown { location });
                }
            }
            Some(GroundKind::Plank) if location < ARENA_START => {
                let platform = (0..=location).rev().take_while(|&at| self.has_plank(at));
                let near_end: u8 = platform.last().unwrap_or(location);
                let ticks: u16 = self.boosted(Perk::Tread, FIRST_PLANK_TICKS);
                self.start_countdown(Pending::Drop, near_end, ticks);
            }
            _ => {}
        }
    }

    /// The landings that the dandelion at a location will still bear.
    pub(super) fn bounces_left(&self, location: u8) -> u8 {
        let bears: u8 = match location {
            ARENA_START.. => ARENA_DANDELION_BOUNCES,
            _ => 1,
        };
        bears
            - if location == self.hero.location {
                self.hero.bounces
            } else {
                0
            }
    }

    /// Puts out the fireball at the hero's location in the arena, where he must stand and could not
    /// dodge it.
    pub(super) fn put_out_fireball(&mut self) {
        if self.terrain.cell(self.hero.location).fixture == Some(Fixture::Fireball) {
            self.spent.insert(self.hero.location);
        }
    }

    pub(super) fn collect(&mut self, location: u8, coins: u32, events: &mut Events) {
        self.spent.insert(location);
        self.earn(coins);
        events.push(Event::CoinTaken { location, coins });
    }

    pub(super) fn restore_platforms(&mut self) {
        self.fallen = Locations::default();
        self.countdowns.retain(|it| it.pending != Pending::Drop);
    }

    #[inline(always)]
    pub(super) fn touch_fixtures(&mut self, events: &mut Events) {
        if !self.terrain.cell(self.hero.location).is_clear {
            self.touch_cell(events);
        }
    }

    #[inline(always)]
    fn touch_cell(&mut self, events: &mut Events) {
        let location: u8 = location_at(self.hero.x);
        let cell: &Cell = self.terrain.cell(location);
        if cell
            .windmill
            .is_some_and(|hub| self.is_under_blade(hub.get()))
        {
            self.hurt(Cause::Windmill);
        }
        if let Some(fixture) = self.terrain.cell(location).fixture {
            self.touch(fixture, location, events);
        }
    }

    #[inline]
    fn touch(&mut self, fixture: Fixture, location: u8, events: &mut Events) {
        if self.spent.has(location) {
            return;
        }
        let cell: &Cell = self.terrain.cell(location);
        let touches = |lift: i32, radius: i32| {
            self.hero
                .is_hit_by(x_of(location), cell.base + lift, radius)
        };
        if let Some(treasure) = fixture.treasure() {
            let pull: i32 = if self.perk() == Some(Perk::Magnet) {
                MAGNET_REACH
            } else {
                0
            };
            // The distance is measured to the hero's whole body, not to his smaller hurt box.
            if touches(treasure.lift, COIN_RADIUS + HALF_HERO - HURT_RADIUS + pull) {
                self.collect(location, treasure.coins, events);
            }
            return;
        }
        match fixture {
            Fixture::Tnt if touches(TNT_SIZE / 2, TNT_SIZE / 2) => {
                self.light(location, self.boosted(Perk::Tread, FUSE_TICKS), events);
            }
            Fixture::Fireball => {
                let height: Option<i32> = fireball_height(cell, self.tick);
                if height.is_some_and(|y| touches(y - cell.base, FIREBALL_RADIUS)) {
                    self.hurt(Cause::Fireball);
                }
            }
            _ => {}
        }
    }

    #[inline(never)]
    fn is_under_blade(&self, hub: u8) -> bool {
        let windmill: &Cell = self.terrain.cell(hub);
        let dx: i32 = self.hero.x - x_of(hub);
        let dy: i32 = self.hero.y + HALF_HERO - windmill.base - HUB_HEIGHT;
        let first: Angle = blade_angle(windmill, self.tick);
        within(dx, dy, BLADE_LENGTH + HURT_RADIUS)
            && (0..3).map(|blade| first.plus_thirds(blade)).any(|angle| {
                let along: i32 = dx * angle.cos() + dy * angle.sin();
                let across: i32 = dy * angle.cos() - dx * angle.sin();
                along >= 0 && across.abs() < (HURT_RADIUS + BLADE_HALF_WIDTH) * ONE
            })
    }

    pub(super) fn has_plank(&self, location: u8) -> bool {
        self.terrain.cell(location).ground == Some(GroundKind::Plank) && !self.fallen.has(location)
    }

    /// The ticks from the drop of the plank at this location to the drop of the next, if the next
    /// follows it.
    pub(super) fn ticks_to_next_plank(&self, location: u8) -> Option<u16> {
        match location {
            ARENA_START.. => self.fight().plank_ticks,
            _ => Some(self.boosted(Perk::Tread, NEXT_PLANK_TICKS)),
        }
    }

    #[cold]
    fn drop_plank(&mut self, location: u8, events: &mut Events) {
        self.fallen.insert(location);
        events.push(Event::PlankFell { location });
        if let Some(ticks) = self.ticks_to_next_plank(location)
            && self.has_plank(location + 1)
        {
            self.start_countdown(Pending::Drop, location + 1, ticks);
        }
    }

    #[inline(never)]
    pub(super) fn light(&mut self, location: u8, fuse: u16, events: &mut Events) {
        let is_whole: bool =
            self.terrain.cell(location).fixture == Some(Fixture::Tnt) && !self.spent.has(location);
        if is_whole && self.start_countdown(Pending::Blast, location, fuse) {
            events.push(Event::TntLit { location });
        }
    }

    #[cold]
    fn explode(&mut self, location: u8, events: &mut Events) {
        self.spent.insert(location);
        events.push(Event::TntExploded { location });
        let (x, y): (i32, i32) = (
            x_of(location),
            self.terrain.cell(location).base + TNT_SIZE / 2,
        );
        self.blast(x, y, Cause::Tnt, events);
        for neighbour in [location.saturating_sub(1), location + 1] {
            self.light(neighbour, CHAIN_FUSE_TICKS, events);
        }
    }

    pub(super) fn blast(&mut self, x: i32, y: i32, cause: Cause, events: &mut Events) {
        if within(self.hero.x - x, self.hero.y + HALF_HERO - y, BLAST_RADIUS) {
            self.hurt(cause);
        }
        for id in self.orcs_within(x, y, BLAST_RADIUS).iter() {
            self.beat_orc(id, Defeat::Tnt, events);
        }
    }
}
