//! The hero's swings and missiles, and what they do to what they meet.

use super::game::Events;
use super::movement::Hero;
use super::orc::{Habit, LARGEST_ORC, Orc};
use super::set::OrcIds;
use super::terrain::location_at;
use super::tuning::{GRAVITY, HALF_HERO, LOB_SPEED, VOLLEY_SPACING};
use super::weapon::{Flight, Stats};
use super::{Event, HeroGame, Weapon};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shot {
    pub(super) weapon: Weapon,
    pub(super) level: u8,
    /// The table's row for that weapon and level.
    pub(super) stats: &'static Stats,
    pub(super) age: u8,
    /// A swing lasts several ticks, and must hit the boss on only one.
    pub(super) struck_boss: bool,
    pub(super) struck: OrcIds,
    pub(super) x: i32,
    pub(super) y: i32,
    pub(super) vx: i32,
    pub(super) vy: i32,
}

/// Whether a shot goes on after what it met.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Flies,
    Ends,
}

impl Shot {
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
    pub(super) fn use_weapon(&mut self, events: &mut Events) {
        let Some(weapon) = self.equipped else {
            return;
        };
        let level: u8 = self.weapon_levels[weapon as usize];
        let stats: &'static Stats = weapon.stats(level);
        let is_lobbed: bool = matches!(stats.flight, Flight::Return { .. } | Flight::Burst { .. });
        for above in 0..i32::from(stats.count) {
            self.shots.push(Shot {
                weapon,
                level,
                stats,
                age: 0,
                struck_boss: false,
                struck: OrcIds::default(),
                x: self.hero.x,
                y: self.hero.y + HALF_HERO + above * VOLLEY_SPACING,
                vx: stats.speed,
                vy: if is_lobbed { LOB_SPEED } else { 0 },
            });
        }
        events.push(Event::WeaponUsed { weapon });
    }

    #[inline]
    pub(super) fn move_shots(&mut self, events: &mut Events) {
        let mut any_near: bool = false;
        for shot in &mut self.shots {
            let stats: &Stats = shot.stats;
            shot.advance(&self.hero);
            // A cheap and generous test, since on most ticks a shot meets nothing.
            let is_near =
                |id: u8| (self.orcs[id].x - shot.x).abs() < stats.half_width + LARGEST_ORC / 2;
            any_near |= shot.age >= stats.life
                || shot.x + stats.half_width >= self.boss.face() && !shot.struck_boss
                || self.orcs.awake.without(shot.struck).iter().any(is_near)
                || stats.flight != Flight::Swing
                    && shot.y < self.terrain.cell(location_at(shot.x)).base;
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
        let is_shielded: bool = self.orcs[id].kind.stats().habit == Habit::Block && shot.vx >= 0;
        if is_shielded {
            events.push(Event::ShieldBlocked { orc: id });
        } else {
            self.hurt_orc(id, stats.damage, events);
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
        self.wound_boss(stats, events);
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
            self.hurt_orc(id, stats.damage, events);
        }
    }
}
