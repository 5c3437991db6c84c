//! Hitting the boss: its guard, its openings, its phases, and the two ways to beat it.

use super::attack::Opening;
use super::{Phase, Stance};
use crate::hero::game::Events;
use crate::hero::tuning::{BOSS_EDGE_X, BOSS_START_X, BOSS_WEIGHT, ROAR_TICKS};
use crate::hero::{Cause, Defeat, Event, HeroGame, Level, Perk, Status};

impl HeroGame {
    /// Resolves a dash that has run into the boss.
    #[inline(never)]
    pub(in crate::hero) fn ram_boss(&mut self, events: &mut Events) {
        if self.guard_stops_hero() {
            self.hurt(Cause::Boss);
        } else if self.boss.can_be_hit() {
            events.push(Event::BossShoved);
            self.hit_boss(self.boosted(Perk::Brawn, self.fight().shove), events);
        }
    }

    #[cold]
    pub(in crate::hero) fn wound_boss(&mut self, damage: u8, knock_back: i32, events: &mut Events) {
        if self.guard_stops_hero() {
            events.push(Event::BossBlocked);
        } else if self.boss.can_be_hit() {
            let thirds: u8 = match self.boss.stance {
                Stance::Striking => self.fight().damage_thirds_in_strike,
                _ => self.fight().damage_thirds,
            };
            let damage: u8 = (damage * thirds / 3).max(1);
            self.damage_boss(damage, knock_back / BOSS_WEIGHT, events);
        }
    }

    pub(super) fn damage_boss(&mut self, damage: u8, shove: i32, events: &mut Events) {
        let damage: u8 = damage.min(self.boss.health - u8::from(self.last_stand_protects_boss()));
        if damage > 0 {
            self.boss.health -= damage;
            events.push(Event::BossHurt { damage });
        }
        self.hit_boss(shove, events);
    }

    fn hit_boss(&mut self, shove: i32, events: &mut Events) {
        self.boss.x += shove;
        if self.last_stand_protects_boss() {
            self.boss.x = self.boss.x.min(BOSS_EDGE_X);
        } else if self.boss.stance == Stance::Reeling && self.boss.x <= BOSS_EDGE_X {
            self.boss.health = 0;
        }
        if self.boss.health == 0 {
            self.beat_boss(Defeat::Weapon, events);
        } else if self.boss.x > BOSS_EDGE_X {
            self.beat_boss(Defeat::Abyss, events);
        } else if let Some(phase) = self.due_phase() {
            self.boss.phase = phase;
            self.boss.step = 0;
            self.boss.set_stance(Stance::Roaring, ROAR_TICKS);
            events.push(Event::BossRoared { phase });
        } else if let Some(opening) = self.opening_in_reach() {
            self.hit_opening(opening, events);
        }
    }

    fn hit_opening(&mut self, opening: &Opening, events: &mut Events) {
        if std::mem::replace(&mut self.boss.dash_counted, true) {
            return;
        }
        self.boss.hits += 1;
        match opening.hits - self.boss.hits {
            0 => {
                events.push(Event::BossInterrupted);
                self.end_attack();
                self.damage_boss(self.fight().break_damage, 0, events);
            }
            hits_left => events.push(Event::OpeningHit { hits_left }),
        }
    }

    fn beat_boss(&mut self, by: Defeat, events: &mut Events) {
        events.push(Event::BossBeaten { by });
        if self.has_next_leg() {
            self.cheer();
        } else {
            self.boss.set_stance(Stance::Beaten, 0);
            self.status = Status::Won;
        }
    }

    /// The last phase that this fight has on this level.
    pub(in crate::hero) fn last_phase(&self) -> Phase {
        match (self.fight().patterns.len(), self.level) {
            (1, _) => Phase::First,
            (_, Level::One | Level::Two) => Phase::Second,
            (_, Level::Three) => Phase::LastStand,
        }
    }

    fn last_stand_protects_boss(&self) -> bool {
        self.last_phase() == Phase::LastStand && self.boss.stance != Stance::Reeling
    }

    fn due_phase(&self) -> Option<Phase> {
        let (x, health): (i32, u8) = (self.boss.x, self.boss.health);
        let reached: Phase = if health == 1 || x == BOSS_EDGE_X {
            Phase::LastStand
        } else if health <= self.fight().health / 2 || x >= BOSS_START_X.midpoint(BOSS_EDGE_X) {
            Phase::Second
        } else {
            Phase::First
        };
        Some(reached.min(self.last_phase())).filter(|&phase| phase > self.boss.phase)
    }

    pub(in crate::hero) fn boss_is_guarded(&self) -> bool {
        self.boss.is_attacking() && self.boss_attack().stats().guard.contains(&self.boss_beat())
    }

    fn guard_stops_hero(&self) -> bool {
        self.boss_is_guarded() && self.opening_in_reach().is_none()
    }

    /// The attack's opening, if it is open now and he is at its height.
    fn opening_in_reach(&self) -> Option<&'static Opening> {
        let opening: &Opening = self.boss_attack().stats().opening.as_ref()?;
        let is_in_reach: bool = self.boss.is_attacking()
            && opening.beats.contains(&self.boss_beat())
            && opening
                .heights
                .contains(&(self.hero.y - self.floor_under_hero()));
        is_in_reach.then_some(opening)
    }
}
