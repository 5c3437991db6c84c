//! The hero's swings and missiles, and what they do to what they meet.

use super::arsenal::{Flight, Stats};
use crate::hero::game::Events;
use crate::hero::movement::Hero;
use crate::hero::orc::{Habit, MAX_ORC_SIZE, Orc};
use crate::hero::set::OrcIds;
use crate::hero::terrain::location_at;
use crate::hero::tuning::{FAN_SPREAD, GRAVITY, HALF_HERO, LOB_SPEED, VOLLEY_SPACING};
use crate::hero::{Event, HeroGame, Special, Weapon};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::hero) struct Shot {
    pub weapon: Weapon,
    pub level: u8,
    /// The table's row for that weapon and level.
    pub stats: &'static Stats,
    pub age: u8,
    /// Whether its dash met the weapon's knack.
    pub keen: bool,
    /// A swing lasts several ticks, and must hit the boss on only one.
    pub struck_boss: bool,
    pub struck: OrcIds,
    pub x: i32,
    pub y: i32,
    pub vx: i32,
    pub vy: i32,
}

/// Whether a shot goes on after what it met.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Flies,
    Ends,
}

impl Shot {
    pub(super) fn new(weapon: Weapon, level: u8, stats: &'static Stats, x: i32, y: i32) -> Self {
        let is_lobbed: bool = matches!(stats.flight, Flight::Return { .. } | Flight::Burst { .. });
        Self {
            weapon,
            level,
            stats,
            age: 0,
            keen: false,
            struck_boss: false,
            struck: OrcIds::default(),
            x,
            y,
            vx: stats.speed,
            vy: if is_lobbed { LOB_SPEED } else { 0 },
        }
    }

    fn damage(&self) -> u8 {
        self.stats.damage * if self.keen { 2 } else { 1 }
    }

    #[inline]
    fn advance(&mut self, hero: &Hero) {
        self.age += 1;
        if self.stats.flight == Flight::Swing {
            self.x = hero.x + HALF_HERO + self.stats.half_width;
            self.y = hero.y + HALF_HERO;
            return;
        }
        self.x += self.vx;
        self.y += self.vy;
        match self.stats.flight {
            Flight::Swing | Flight::Straight => {}
            Flight::Burst { .. } => self.vy -= 2 * GRAVITY,
            Flight::Return { drag } => {
                self.vx -= drag;
                self.vy -= GRAVITY;
                // On the way back it hits everything again, from behind.
                if self.vx == -drag {
                    self.struck = OrcIds::default();
                }
            }
        }
    }

    fn touches(&self, stats: &Stats, orc: &Orc, tick: u64) -> bool {
        let half: i32 = orc.kind.size() / 2;
        (orc.x - self.x).abs() < stats.half_width + half
            && (orc.height(tick) + half - self.y).abs() < stats.half_height + half
    }
}

impl HeroGame {
    pub(in crate::hero) fn use_weapon(&mut self, events: &mut Events) {
        let Some(weapon) = self.equipped else {
            return;
        };
        let level: u8 = self.weapon_levels[weapon as usize];
        let stats: &'static Stats = self.weapon_stats(weapon, level);
        let lowest = Shot {
            keen: stats.knack.is_some_and(|knack| self.meets(knack)),
            ..Shot::new(weapon, level, stats, self.hero.x, self.hero.y + HALF_HERO)
        };
        let count = i32::from(stats.count);
        for above in 0..count {
            self.shots.push(match stats.special {
                Some(Special::Fan) => Shot {
                    vy: (above - count / 2) * FAN_SPREAD,
                    ..lowest
                },
                _ => Shot {
                    y: lowest.y + above * VOLLEY_SPACING,
                    ..lowest
                },
            });
        }
        events.push(Event::WeaponUsed { weapon });
    }

    #[inline(always)]
    pub(in crate::hero) fn move_shots(&mut self, events: &mut Events) {
        let mut any_near: bool = false;
        for shot in &mut self.shots {
            let stats: &Stats = shot.stats;
            shot.advance(&self.hero);
            // A quick test that may give false positives. On most ticks a shot meets nothing.
            let reach: i32 = stats.half_width + MAX_ORC_SIZE / 2;
            let is_near = |id: u8| (self.orcs[id].x - shot.x).abs() < reach;
            if shot.age >= stats.life
                || stats.special.is_some_and(Special::works_in_flight)
                || shot.x + stats.half_width >= self.boss.face() && !shot.struck_boss
                || shot.x + reach > self.orcs.calm_until.0
                    && self.orcs.awake.without(shot.struck).iter().any(is_near)
                || stats.flight != Flight::Swing
                    && shot.y < self.terrain.cell(location_at(shot.x)).base
            {
                any_near = true;
            }
        }
        if any_near {
            self.resolve_shots(events);
        }
    }

    #[inline(never)]
    fn resolve_shots(&mut self, events: &mut Events) {
        for index in (0..self.shots.len()).rev() {
            let mut shot: Shot = self.shots[index];
            match self.resolve_shot(&mut shot, events) {
                Fate::Flies => self.shots[index] = shot,
                Fate::Ends => _ = self.shots.swap_remove(index),
            }
        }
    }

    fn resolve_shot(&mut self, shot: &mut Shot, events: &mut Events) -> Fate {
        let stats: &Stats = shot.stats;
        if let Some(special) = stats.special {
            self.apply_special(special, shot, events);
        }
        let ends: bool = self.strike_orcs(shot, stats, events) == Fate::Ends
            || self.strike_boss(shot, stats, events) == Fate::Ends
            || shot.age >= stats.life
            || stats.flight != Flight::Swing && self.stops_missile(shot.x, shot.y);
        if !ends {
            return Fate::Flies;
        }
        if let Flight::Burst { radius } = stats.flight {
            self.burst(shot, stats, radius, events);
        }
        Fate::Ends
    }

    fn strike_orcs(&mut self, shot: &mut Shot, stats: &Stats, events: &mut Events) -> Fate {
        for id in self.orcs.awake.without(shot.struck).iter() {
            if shot.touches(stats, &self.orcs[id], self.tick)
                && !self.orcs[id].is_flaring(self.tick)
                && self.strike_orc(id, shot, stats, events) == Fate::Ends
            {
                return Fate::Ends;
            }
        }
        Fate::Flies
    }

    #[cold]
    fn strike_orc(&mut self, id: u8, shot: &mut Shot, stats: &Stats, events: &mut Events) -> Fate {
        if let Flight::Burst { .. } = stats.flight {
            return Fate::Ends;
        }
        shot.struck.insert(id);
        if stats.knock_back > 0 {
            self.shove_orc(id, stats.knock_back, events);
        }
        let is_shielded: bool = self.orcs[id].kind.stats().habit == Habit::Block
            && shot.vx >= 0
            && stats.special != Some(Special::Skewer);
        if is_shielded {
            events.push(Event::ShieldBlocked { orc: id });
        } else {
            self.hurt_orc(id, shot.damage(), events);
        }
        let is_stopped: bool = is_shielded && stats.flight == Flight::Straight;
        if is_stopped || shot.struck.0.count_ones() >= stats.pierce.into() {
            return Fate::Ends;
        }
        Fate::Flies
    }

    /// The boss blocks at every height, so no missile gets past it.
    fn strike_boss(&mut self, shot: &mut Shot, stats: &Stats, events: &mut Events) -> Fate {
        if shot.x + stats.half_width < self.boss.face() || shot.struck_boss {
            return Fate::Flies;
        }
        shot.struck_boss = true;
        self.wound_boss(shot.damage(), stats.knock_back, events);
        match stats.flight {
            Flight::Swing => Fate::Flies,
            _ => Fate::Ends,
        }
    }

    fn burst(&mut self, bomb: &Shot, stats: &Stats, radius: i32, events: &mut Events) {
        events.push(Event::BombBurst {
            x: bomb.x,
            y: bomb.y,
            radius,
        });
        for id in self.orcs_within(bomb.x, bomb.y, radius).iter() {
            self.hurt_orc(id, bomb.damage(), events);
        }
        if stats.special == Some(Special::Cluster) {
            self.throw_cluster(bomb);
        }
    }
}
