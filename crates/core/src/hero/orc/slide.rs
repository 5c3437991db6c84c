//! Orcs in motion: sliding, shoving each other, falling and coming to rest.

use super::{Activity, MAX_ORC_SIZE, Orc, kind::Stats};
use crate::hero::game::Events;
use crate::hero::set::OrcIds;
use crate::hero::terrain::{GroundKind, location_at};
use crate::hero::tuning::{FALL_SPEED_LIMIT, GRAVITY, LEDGE_GRACE};
use crate::hero::{Defeat, Event, HeroGame};

impl HeroGame {
    /// Sets an orc sliding forward at `speed` or more, which breaks off a wind-up or a leap.
    pub(super) fn push_orc(&mut self, id: u8, speed: i32) {
        let orc: &mut Orc = &mut self.orcs[id];
        orc.y = orc.height(self.tick);
        orc.activity = Activity::Sliding;
        orc.timer = 0;
        orc.vx = orc.vx.max(speed);
        self.orcs.awake.insert(id);
    }

    /// Pushes an orc and reports it as an event, unless the orc was already sliding about as fast.
    pub(in crate::hero) fn shove_orc(&mut self, id: u8, speed: i32, events: &mut Events) {
        if self.orcs[id].vx < speed / 2 {
            events.push(Event::OrcShoved { orc: id });
        }
        self.push_orc(id, speed);
    }

    pub(super) fn slide_orc(&mut self, id: u8, events: &mut Events) {
        let friction: i32 = self.world.stats().friction;
        let orc: &mut Orc = &mut self.orcs[id];
        let (was_at, size): (i32, i32) = (orc.y, orc.kind.size());
        orc.x += orc.vx;
        orc.y += orc.vy;
        orc.vy = (orc.vy - GRAVITY).max(-FALL_SPEED_LIMIT);
        if orc.activity == Activity::Sliding {
            orc.vx = (orc.vx - friction).max(0);
        } else if orc.timer > 1 {
            orc.timer -= 1;
        } else {
            orc.vx = 0;
        }
        let Orc { x, y, vx, .. } = *orc;

        let (rear, front): (u8, u8) = (location_at(x - size / 2), location_at(x + size / 2));
        let ahead: Option<i32> = self.surface(front);
        if x + size / 2 > self.boss.face()
            || ahead.is_some_and(|top| self.terrain.cell(front).blocks(top, was_at, size))
        {
            return self.beat_orc(id, Defeat::Cliff, events);
        }
        // An orc is held up while either of its edges is over ground, so it never falls through an
        // island's corner.
        let crossed = |top: &i32| y <= *top && was_at >= top - LEDGE_GRACE;
        if let Some(top) = ahead.filter(crossed) {
            self.land_orc(id, front, top);
        } else if let Some(top) = self.surface(rear).filter(crossed) {
            self.land_orc(id, rear, top);
        } else if y < self.terrain.cell(front).abyss {
            return self.beat_orc(id, Defeat::Abyss, events);
        }
        if vx > 0 {
            self.shove_next(id, events);
        }
    }

    fn land_orc(&mut self, id: u8, location: u8, top: i32) {
        let orc: &mut Orc = &mut self.orcs[id];
        (orc.y, orc.vy) = (top, 0);
        if orc.activity == Activity::Leaping {
            (orc.activity, orc.vx, orc.timer) = (Activity::Sliding, 0, 0);
        }
        // Any other ground can move or vanish, so an orc on it is never put to rest.
        if orc.vx == 0 && self.terrain.cell(location).ground == Some(GroundKind::Island) {
            let stats: &Stats = orc.kind.stats();
            orc.activity = Activity::Resting;
            orc.timer = match stats.habit.period() {
                Some(period) => (period - self.tick % period) as u8,
                None => stats.cooldown_ticks,
            };
            self.wake_orcs();
        }
    }

    fn shove_next(&mut self, id: u8, events: &mut Events) {
        let orc: Orc = self.orcs[id];
        let size: i32 = orc.kind.size();
        let is_among_sleepers: bool = orc.x + MAX_ORC_SIZE >= self.awake_range().end;
        let others: OrcIds = if is_among_sleepers {
            self.orcs.unbeaten
        } else {
            self.orcs.awake
        };
        for other in others.iter() {
            let next: &Orc = &self.orcs[other];
            let spacing: i32 = (size + next.kind.size()) / 2;
            if (1..spacing).contains(&(next.x - orc.x))
                && (1 - next.kind.size()..size).contains(&(next.height(self.tick) - orc.y))
            {
                self.shove_orc(other, orc.vx, events);
                self.orcs[other].x = orc.x + spacing;
            }
        }
    }
}
