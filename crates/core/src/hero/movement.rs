//! How the hero hops, dashes, springs back and falls.

use serde::Serialize;

use super::game::Events;
use super::terrain::x_of;
use super::tuning::{
    ARENA_START, DASH_SPEED, FALL_SPEED_LIMIT, GRAVITY, HALF_HERO, HERO_SIZE, HOP_SPEED,
    HURT_RADIUS, LEDGE_GRACE, RECOVERY_TICKS, SAFE_TICKS, SPRING_TICKS, STRIDE,
};
use super::{Event, HeroGame};

/// How far a dash goes before his front meets the next cell.
const CELL_EDGE: i32 = STRIDE / 2 - HALF_HERO;

/// Where the hero is in a dash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Motion {
    /// Hopping, and a press dashes at once.
    Ready,
    /// Moving forward, at a fixed height.
    Dashing,
    /// Moving back from a block, at a fixed height.
    SpringingBack,
    /// Hopping again, but not yet able to dash. This is why he can neither fly nor hover.
    Recovering,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hero {
    pub(super) location: u8,
    /// How far a dash has carried him from his location.
    pub(super) offset: i32,
    pub(super) y: i32,
    pub(super) vertical_speed: i32,
    pub(super) motion: Motion,
    /// Ticks left of a spring-back or a recovery.
    pub(super) timer: u8,
    pub(super) press_kept: bool,
    pub(super) cloud: Option<i32>,
    /// Ticks of protection left, once he has dashed off the cloud.
    pub(super) safe_ticks: u8,
}

impl Hero {
    pub(super) fn hopping_at(location: u8, y: i32) -> Self {
        Self {
            location,
            offset: 0,
            y,
            vertical_speed: HOP_SPEED,
            motion: Motion::Ready,
            timer: 0,
            press_kept: false,
            cloud: None,
            safe_ticks: 0,
        }
    }

    pub(super) fn x(&self) -> i32 {
        x_of(self.location) + self.offset
    }

    /// The location whose cell holds his middle.
    pub(super) fn nearest_location(&self) -> u8 {
        self.location + u8::from(self.offset >= STRIDE / 2)
    }

    pub(super) fn is_safe(&self) -> bool {
        self.cloud.is_some() || self.safe_ticks > 0
    }

    /// Whether a square hazard touches the hurt box, which is smaller than his body.
    pub(super) fn is_hit_by(&self, x: i32, y: i32, radius: i32) -> bool {
        let reach: i32 = HURT_RADIUS + radius;
        (x - self.x()).abs() < reach && (y - self.y - HALF_HERO).abs() < reach
    }

    pub(super) fn hop_from(&mut self, top: i32) {
        self.y = top;
        self.vertical_speed = HOP_SPEED;
    }

    fn begin(&mut self, motion: Motion, ticks: u8) {
        self.motion = motion;
        self.timer = ticks;
    }
}

impl HeroGame {
    pub(super) fn move_hero(&mut self, events: &mut Events) {
        self.hero.safe_ticks = self.hero.safe_ticks.saturating_sub(1);
        match self.hero.motion {
            Motion::Ready if self.hero.press_kept => self.start_dash(events),
            Motion::Ready => self.hop(events),
            Motion::Dashing => self.continue_dash(events),
            Motion::SpringingBack => self.spring_back(),
            Motion::Recovering => {
                self.hero.timer -= 1;
                if self.hero.timer == 0 {
                    self.hero.motion = Motion::Ready;
                }
                self.hop(events);
            }
        }
    }

    #[inline]
    fn hop(&mut self, events: &mut Events) {
        let was_at: i32 = self.hero.y;
        self.hero.y += self.hero.vertical_speed;
        self.hero.vertical_speed = (self.hero.vertical_speed - GRAVITY).max(-FALL_SPEED_LIMIT);
        // Crossing the surface is what counts, so no speed can carry him through it.
        if let Some(top) = self.hero.cloud.or_else(|| self.surface(self.hero.location))
            && self.hero.y <= top
            && was_at >= top - LEDGE_GRACE
        {
            self.hero.hop_from(top);
            events.push(Event::Hopped);
            if self.hero.cloud.is_none() {
                self.disturb_ground(events);
            }
        }
    }

    fn start_dash(&mut self, events: &mut Events) {
        self.hero.press_kept = false;
        self.hero.motion = Motion::Dashing;
        events.push(Event::Dashed);
        if self.hero.cloud.take().is_some() {
            self.hero.safe_ticks = SAFE_TICKS;
            if self.hero.location >= ARENA_START {
                self.start_fight();
            }
        }
        self.use_weapon(events);
        self.continue_dash(events);
    }

    fn continue_dash(&mut self, events: &mut Events) {
        let was_at: i32 = self.hero.offset;
        self.hero.offset += DASH_SPEED;
        let room: i32 = self.boss.face() - HALF_HERO - x_of(self.hero.location);
        if was_at <= CELL_EDGE && self.hero.offset.min(room) > CELL_EDGE && !self.clear_ledge() {
            self.block_dash(CELL_EDGE, events);
        } else if self.hero.offset > room {
            self.block_dash(room, events);
            self.ram_boss(events);
        } else if self.hero.offset == STRIDE {
            self.arrive(events);
        }
    }

    /// Whether he gets into the next cell, lifting him if he only clips its ledge.
    fn clear_ledge(&mut self) -> bool {
        let next: u8 = self.hero.location + 1;
        let Some(top) = self.surface(next) else {
            return true;
        };
        if (top - LEDGE_GRACE..top).contains(&self.hero.y) {
            self.hero.y = top;
        }
        !self.terrain.cell(next).blocks(top, self.hero.y, HERO_SIZE)
    }

    fn block_dash(&mut self, offset: i32, events: &mut Events) {
        self.hero.offset = offset;
        self.hero.begin(Motion::SpringingBack, SPRING_TICKS);
        events.push(Event::Blocked);
    }

    fn spring_back(&mut self) {
        self.hero.offset -= self.hero.offset / i32::from(self.hero.timer);
        self.hero.timer -= 1;
        if self.hero.timer == 0 {
            self.hero.begin(Motion::Recovering, RECOVERY_TICKS);
        }
    }

    fn arrive(&mut self, events: &mut Events) {
        self.hero.location += 1;
        self.hero.offset = 0;
        self.hero.begin(Motion::Recovering, RECOVERY_TICKS);
        let location: u8 = self.hero.location;
        events.push(Event::Moved { location });
        self.open_chest(events);
        self.wake_orcs();
        if location == ARENA_START {
            self.start_fight();
            events.push(Event::FightStarted);
        }
    }
}
