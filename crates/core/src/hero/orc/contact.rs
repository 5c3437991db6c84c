//! What happens when an orc and the hero touch.

use super::{Orc, kind::Stats};
use crate::hero::game::Events;
use crate::hero::tuning::{CRUSH_MARGIN, EASE_SPEED, HALF_HERO, HERO_SIZE, STOMP_SPEED};
use crate::hero::{Cause, Event, HeroGame, Motion};

impl HeroGame {
    /// The two heights are those of the tick before, which tell who came down on whom.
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
        if came_down_on_him && ahead_by.abs() < spacing - CRUSH_MARGIN && !self.hero.is_safe() {
            self.hurt(Cause::Orc);
        } else if came_down_on_it {
            self.hero.hop_from(orc_y + stats.size);
            events.push(Event::Bounced { orc: id });
            self.push_orc(id, STOMP_SPEED);
        } else if self.hero.motion != Motion::Dashing {
            self.push_orc(id, EASE_SPEED);
        } else if ahead_by >= 0 {
            self.shove_orc(id, stats.shove_speed, events);
            self.orcs[id].x = self.hero.x + spacing;
        }
    }
}
