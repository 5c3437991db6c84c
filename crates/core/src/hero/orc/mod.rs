//! Orcs: what they are, which are awake, and how they are hurt and beaten.

mod attack;
mod contact;
mod kind;
mod slide;

use std::ops::{Index, IndexMut, Range};

use serde::{Deserialize, Serialize};

pub use kind::OrcKind;
pub(super) use kind::{Habit, MAX_ORC_SIZE};

use super::game::Events;
use super::memo::Memo;
use super::obstacle::within;
use super::set::OrcIds;
use super::terrain::x_of;
use super::tuning::{
    AWAKE_AHEAD, FLARE_PERIOD, FLARE_START, GLIDE_PERIOD, GRAVITY, ORC_HOP_PERIOD, ORC_HOP_TICKS,
    STRIDE,
};
use super::{Defeat, Event, HeroGame, Perk};

pub(super) const MAX_ORCS: usize = u32::BITS as usize;

/// What an orc is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Activity {
    /// Standing or hopping on the spot.
    Resting,
    /// About to attack.
    WindingUp,
    /// In the air, on its way to the hero.
    Leaping,
    /// Shoved or falling.
    Sliding,
    /// On the ground, on its way to the hero.
    Charging,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Orc {
    pub(super) kind: OrcKind,
    pub(super) activity: Activity,
    pub(super) health: u8,
    /// The ticks left of a wind-up, of the forward part of a leap, or of a cooldown. For an orc
    /// that acts on a timer, this is its offset in the cycle.
    pub(super) timer: u8,
    pub(super) x: i32,
    /// For a resting orc, the ground under it.
    pub(super) y: i32,
    pub(super) vx: i32,
    pub(super) vy: i32,
}

impl Orc {
    const ABSENT: Self = Self {
        kind: OrcKind::Green,
        activity: Activity::Resting,
        health: 0,
        timer: 0,
        x: 0,
        y: 0,
        vx: 0,
        vy: 0,
    };

    pub(super) fn resting(kind: OrcKind, x: i32, y: i32, phase: u8) -> Self {
        let cycles: bool = kind.stats().habit.period().is_some();
        Self {
            kind,
            health: kind.health(),
            timer: if cycles { phase } else { 0 },
            x,
            y,
            ..Self::ABSENT
        }
    }

    /// The height of its feet. A hop on the spot is a function of the tick, so a resting orc
    /// costs nothing until the hero is near, and a sleeping one still moves on screen.
    #[inline]
    pub(super) fn height(&self, tick: u64) -> i32 {
        let clock: u64 = tick + u64::from(self.timer);
        match (self.activity, self.kind.stats().habit) {
            (Activity::Resting, Habit::Hop) => {
                let flown = (clock % ORC_HOP_PERIOD) as i32;
                self.y + flown * (ORC_HOP_TICKS - flown).max(0) * GRAVITY / 2
            }
            (Activity::Resting, Habit::Glide) => {
                let flown: u64 = clock % GLIDE_PERIOD;
                self.y + (flown * (GLIDE_PERIOD - flown) / 2) as i32
            }
            _ => self.y,
        }
    }

    /// For a wraith at rest, the ticks until it flares, and 0 while it does.
    pub(super) fn flares_in(&self, tick: u64) -> Option<u8> {
        let haunts: bool =
            (self.activity, self.kind.stats().habit) == (Activity::Resting, Habit::Flare);
        haunts.then(|| {
            FLARE_START.saturating_sub((tick + u64::from(self.timer)) % FLARE_PERIOD) as u8
        })
    }

    pub(super) fn is_flaring(&self, tick: u64) -> bool {
        self.flares_in(tick) == Some(0)
    }
}

/// A level's orcs, by id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Orcs {
    all: [Orc; MAX_ORCS],
    unbeaten: OrcIds,
    /// The unbeaten orcs that are near the hero or not at rest. Derived by `wake_orcs`.
    pub(super) awake: OrcIds,
    /// Until the hero passes this x, no orc needs updating: all the awake ones are at rest and
    /// cannot see him. Any change to an orc resets it, and the next tick works it out again.
    pub(super) calm_until: Memo<i32>,
}

const NOT_CALM: Memo<i32> = Memo(i32::MIN);

impl Orcs {
    pub(super) const NONE: Self = Self {
        all: [Orc::ABSENT; MAX_ORCS],
        unbeaten: OrcIds(0),
        awake: OrcIds(0),
        calm_until: NOT_CALM,
    };

    pub(super) fn insert(&mut self, id: u8, orc: Orc) {
        self[id] = orc;
        self.unbeaten.insert(id);
    }

    pub(super) fn standing(&self) -> impl Iterator<Item = (u8, &Orc)> {
        self.unbeaten.iter().map(|id| (id, &self[id]))
    }

    fn ids_where(&self, test: impl Fn(&Orc) -> bool) -> OrcIds {
        let mut found = OrcIds::default();
        for (id, _) in self.standing().filter(|(_, orc)| test(orc)) {
            found.insert(id);
        }
        found
    }
}

impl Index<u8> for Orcs {
    type Output = Orc;

    fn index(&self, id: u8) -> &Orc {
        &self.all[usize::from(id) % MAX_ORCS]
    }
}

impl IndexMut<u8> for Orcs {
    fn index_mut(&mut self, id: u8) -> &mut Orc {
        self.calm_until = NOT_CALM;
        &mut self.all[usize::from(id) % MAX_ORCS]
    }
}

impl HeroGame {
    fn awake_range(&self) -> Range<i32> {
        let hero: i32 = x_of(self.hero.location);
        hero - STRIDE / 2..hero + AWAKE_AHEAD * STRIDE
    }

    /// Called whenever the hero changes location or an orc comes to rest.
    pub(super) fn wake_orcs(&mut self) {
        let near: Range<i32> = self.awake_range();
        self.orcs.calm_until = NOT_CALM;
        self.orcs.awake = self
            .orcs
            .ids_where(|orc| near.contains(&orc.x) || orc.activity != Activity::Resting);
    }

    #[inline]
    pub(super) fn move_orcs(&mut self, hero_was_at: i32, events: &mut Events) {
        if self.hero.x > self.orcs.calm_until.0 {
            self.move_awake_orcs(hero_was_at, events);
        }
    }

    #[inline(never)]
    fn move_awake_orcs(&mut self, hero_was_at: i32, events: &mut Events) {
        self.orcs.calm_until.0 = i32::MAX;
        for id in self.orcs.awake.iter() {
            let orc: &Orc = &self.orcs[id];
            let sees_from: i32 = orc.x - orc.kind.stats().sight;
            if orc.activity != Activity::Resting || self.hero.x > sees_from {
                self.orcs.calm_until = NOT_CALM;
                self.move_orc(id, hero_was_at, events);
            } else {
                self.orcs.calm_until.0 = self.orcs.calm_until.0.min(sees_from);
            }
        }
    }

    #[inline]
    fn move_orc(&mut self, id: u8, hero_was_at: i32, events: &mut Events) {
        let orc_was_at: i32 = self.orcs[id].height(self.tick - 1);
        match self.orcs[id].activity {
            Activity::Resting => self.watch_hero(id, events),
            Activity::WindingUp => self.wind_up(id, events),
            Activity::Leaping | Activity::Sliding | Activity::Charging => {
                self.slide_orc(id, events)
            }
        }
        if self.orcs.awake.has(id) {
            self.meet_hero(id, orc_was_at, hero_was_at, events);
        }
    }

    /// The orcs that a blast around a point reaches.
    pub(super) fn orcs_within(&self, x: i32, y: i32, radius: i32) -> OrcIds {
        self.orcs.ids_where(|orc| {
            let half: i32 = orc.kind.size() / 2;
            (orc.x - x).abs() < radius + half
                && within(orc.x - x, orc.height(self.tick) + half - y, radius + half)
        })
    }

    pub(super) fn hurt_orc(&mut self, id: u8, damage: u8, events: &mut Events) {
        let orc: &mut Orc = &mut self.orcs[id];
        orc.health = orc.health.saturating_sub(damage);
        match orc.health {
            0 => self.beat_orc(id, Defeat::Weapon, events),
            _ => events.push(Event::OrcHurt { orc: id }),
        }
    }

    /// Beats an orc and pays its coins. Nothing else removes an orc from `unbeaten`, so each pays
    /// exactly once.
    pub(super) fn beat_orc(&mut self, id: u8, by: Defeat, events: &mut Events) {
        let kind: OrcKind = self.orcs[id].kind;
        let coins: u32 = kind.stats().coins
            * if self.perk() == Some(Perk::Plunder) {
                2
            } else {
                1
            };
        self.orcs[id] = Orc::ABSENT;
        self.orcs.unbeaten.remove(id);
        self.orcs.awake.remove(id);
        self.earn(coins);
        events.push(Event::OrcBeaten {
            orc: id,
            kind,
            by,
            coins,
        });
    }
}
