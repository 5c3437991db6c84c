//! The hero's swings and missiles, and what they do to what they meet.

use super::game::Events;
use super::orc::{Habit, Orc};
use super::set::OrcIds;
use super::tuning::{GRAVITY, HALF_HERO, LOB_SPEED, VOLLEY_SPACING};
use super::weapon::{Flight, Stats};
use super::{Event, HeroGame, Weapon};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shot {
    pub(super) weapon: Weapon,
    pub(super) level: u8,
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
    pub(super) fn stats(&self) -> &'static Stats {
        self.weapon.stats(self.level)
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
        let stats: &Stats = weapon.stats(level);
        let is_lobbed: bool = matches!(stats.flight, Flight::Return | Flight::Burst { .. });
        for above in 0..i32::from(stats.count) {
            self.shots.push(Shot {
                weapon,
                level,
                age: 0,
                struck_boss: false,
                struck: OrcIds::default(),
                x: self.hero.x(),
                y: self.hero.y + HALF_HERO + above * VOLLEY_SPACING,
                vx: stats.speed,
                vy: if is_lobbed { LOB_SPEED } else { 0 },
            });
        }
        events.push(Event::WeaponUsed { weapon });
    }

    pub(super) fn move_shots(&mut self, events: &mut Events) {
        if self.shots.is_empty() {
            return;
        }
        for index in (0..self.shots.len()).rev() {
            let mut shot: Shot = self.shots[index];
            match self.move_shot(&mut shot, events) {
                Fate::Flies => self.shots[index] = shot,
                Fate::Ends => _ = self.shots.swap_remove(index),
            }
        }
    }

    fn move_shot(&mut self, shot: &mut Shot, events: &mut Events) -> Fate {
        let stats: &Stats = shot.stats();
        self.advance(shot, stats);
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

    fn advance(&self, shot: &mut Shot, stats: &Stats) {
        shot.age += 1;
        shot.x += shot.vx;
        shot.y += shot.vy;
        match stats.flight {
            Flight::Straight => {}
            Flight::Swing => {
                shot.x = self.hero.x() + HALF_HERO + stats.half_width;
                shot.y = self.hero.y + HALF_HERO;
            }
            Flight::Burst { .. } => shot.vy -= 2 * GRAVITY,
            Flight::Return => {
                shot.vx -= 2 * stats.speed / i32::from(stats.life);
                shot.vy -= GRAVITY;
                if shot.age == stats.life / 2 + 1 {
                    shot.struck = OrcIds::default();
                }
            }
        }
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
            radius: radius as u16,
        });
        for id in self.orcs_within(bomb.x, bomb.y, radius).iter() {
            self.hurt_orc(id, stats.damage, events);
        }
    }
}
