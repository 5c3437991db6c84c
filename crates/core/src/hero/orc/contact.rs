//! What happens when an orc and the hero touch.

use super::{Activity, Habit, Orc, kind::Stats};
use crate::hero::game::Events;
use crate::hero::tuning::{
    CRUSH_MARGIN, EASE_SPEED, HALF_HERO, HERO_SIZE, STOMP_DAMAGE, STOMP_SPEED,
};
use crate::hero::{Cause, Event, HeroGame, Motion, Perk};

impl HeroGame {
    /// Resolves a touch between an orc and the hero. Their heights on the tick before tell which
    /// came down on the other.
    pub(super) fn meet_hero(
        &mut self,
        id: u8,
        orc_was_at: i32,
        hero_was_at: i32,
        events: &mut Events,
    ) {
        let orc: &Orc = &self.orcs[id];
        let stats: &Stats = orc.kind.stats();
        let spacing: i32 = HALF_HERO + stats.size / 2;
        let ahead_by: i32 = orc.x - self.hero.x;
        if ahead_by.abs() >= spacing {
            return;
        }
        let orc_y: i32 = orc.height(self.tick);
        if orc_y >= self.hero.y + HERO_SIZE || self.hero.y >= orc_y + stats.size {
            return;
        }

        let came_down_on_him: bool = orc_was_at >= hero_was_at + HERO_SIZE && orc_y < orc_was_at;
        let came_down_on_it: bool =
            hero_was_at >= orc_was_at + stats.size && self.hero.y < hero_was_at;
        let is_squarely: bool = ahead_by.abs() < spacing - CRUSH_MARGIN && !self.hero.is_safe();
        let stomps = || self.perk() == Some(Perk::Stomp);
        if let Some(cause) = self.danger_of(orc, came_down_on_it) {
            if self
                .hero
                .is_hit_by(orc.x, orc_y + stats.size / 2, stats.size / 2)
            {
                self.hurt(cause);
            }
        } else if came_down_on_him && is_squarely {
            self.hurt(Cause::Orc);
        } else if came_down_on_it && is_squarely && stats.habit == Habit::Bristle && !stomps() {
            self.hurt(Cause::Thistle);
        } else if came_down_on_it {
            let stomps: bool = stomps();
            self.hero.hop_from(orc_y + stats.size);
            events.push(Event::Bounced { orc: id });
            self.push_orc(id, STOMP_SPEED);
            if stomps {
                self.hurt_orc(id, STOMP_DAMAGE, events);
            }
        } else if self.hero.motion != Motion::Dashing {
            self.push_orc(id, EASE_SPEED);
        } else if ahead_by >= 0 {
            self.shove_orc(id, self.boosted(Perk::Brawn, stats.shove_speed), events);
            self.orcs[id].x = self.hero.x + spacing;
        }
    }

    /// How touching this orc would eliminate the hero, or `None` if it can be shoved or bounced on.
    fn danger_of(&self, orc: &Orc, came_down_on_it: bool) -> Option<Cause> {
        let is_met: bool = came_down_on_it || self.hero.motion == Motion::Dashing;
        if orc.activity == Activity::Charging && !is_met {
            Some(Cause::Skater)
        } else {
            orc.is_flaring(self.tick).then_some(Cause::Wraith)
        }
    }
}
