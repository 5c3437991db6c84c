//! How the hero hops, dashes, springs back and falls.

use serde::{Deserialize, Serialize};

use super::game::Events;
use super::terrain::x_of;
use super::tuning::{
    ARENA_START, DASH_MEMORY_TICKS, DASH_SPEED, FALL_SPEED_LIMIT, GRAVITY, HALF_HERO, HERO_SIZE,
    HOP_SPEED, HURT_RADIUS, LEDGE_GRACE, RAFT_SWELL, RECOVERY_TICKS, SAFE_TICKS, SPRING_TICKS,
    STRIDE,
};
use super::{Cause, Event, HeroGame};

/// How far a dash goes before his front meets the next cell.
const CELL_EDGE: i32 = STRIDE / 2 - HALF_HERO;

/// How far he has gone after the first tick of a dash that takes him past that edge.
const PAST_CELL_EDGE: i32 = (CELL_EDGE / DASH_SPEED + 1) * DASH_SPEED;

/// Where the hero is in a dash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    /// In Endless, hopping on a cloud between a beaten boss and the next leg. Presses do nothing.
    Cheering,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Hero {
    pub(super) location: u8,
    pub(super) x: i32,
    pub(super) y: i32,
    pub(super) vertical_speed: i32,
    pub(super) motion: Motion,
    /// Ticks left of a spring-back or a recovery.
    pub(super) timer: u8,
    pub(super) press_kept: bool,
    pub(super) cloud: Option<i32>,
    /// Ticks of protection left, once he has dashed off the cloud.
    pub(super) safe_ticks: u8,
    /// Counts down from the start of a dash, so that knacks and parries know how long ago it was.
    /// It is always 0 under rules 1.
    pub(super) dash_memory: u8,
    /// How often he has bounced on the dandelion at his location.
    pub(super) bounces: u8,
}

impl Hero {
    pub(super) fn hopping_at(location: u8, y: i32) -> Self {
        Self {
            location,
            x: x_of(location),
            y,
            vertical_speed: HOP_SPEED,
            motion: Motion::Ready,
            timer: 0,
            press_kept: false,
            cloud: None,
            safe_ticks: 0,
            dash_memory: 0,
            bounces: 0,
        }
    }

    /// How far a dash has carried him from his location.
    pub(super) fn offset(&self) -> i32 {
        self.x - x_of(self.location)
    }

    pub(super) fn is_safe(&self) -> bool {
        self.cloud.is_some() || self.safe_ticks > 0
    }

    /// Whether a square hazard touches the hurt box, which is smaller than his body.
    #[inline]
    pub(super) fn is_hit_by(&self, x: i32, y: i32, radius: i32) -> bool {
        self.is_in_box(x, y, radius, radius)
    }

    #[inline]
    pub(super) fn is_in_box(&self, x: i32, y: i32, half_width: i32, half_height: i32) -> bool {
        (x - self.x).abs() < HURT_RADIUS + half_width
            && (y - self.y - HALF_HERO).abs() < HURT_RADIUS + half_height
    }

    pub(super) fn has_just_dashed(&self) -> bool {
        self.dash_memory == DASH_MEMORY_TICKS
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
    #[inline(always)]
    pub(super) fn move_hero(&mut self, events: &mut Events) {
        if self.hero.safe_ticks | self.hero.dash_memory > 0 {
            self.hero.safe_ticks = self.hero.safe_ticks.saturating_sub(1);
            self.hero.dash_memory = self.hero.dash_memory.saturating_sub(1);
        }
        match self.hero.motion {
            Motion::Dashing => return self.continue_dash(events),
            Motion::SpringingBack => return self.spring_back(),
            Motion::Ready if self.hero.press_kept => return self.start_dash(events),
            Motion::Ready => {}
            Motion::Recovering => {
                self.hero.timer -= 1;
                if self.hero.timer == 0 {
                    self.hero.motion = Motion::Ready;
                }
            }
            Motion::Cheering => self.hero.press_kept = false,
        }
        self.hop(events);
    }

    #[inline(always)]
    fn hop(&mut self, events: &mut Events) {
        let was_at: i32 = self.hero.y;
        self.hero.y += self.hero.vertical_speed;
        self.hero.vertical_speed = (self.hero.vertical_speed - GRAVITY).max(-FALL_SPEED_LIMIT);
        let highest_ground: i32 = self.terrain.cell(self.hero.location).base + RAFT_SWELL;
        if self.hero.y <= highest_ground || self.hero.cloud.is_some() {
            self.land_or_fall(was_at, events);
        }
    }

    #[inline(never)]
    fn land_or_fall(&mut self, was_at: i32, events: &mut Events) {
        // He lands whenever this tick took him across the surface, so no speed can carry him
        // through it.
        if let Some(top) = self.hero.cloud.or_else(|| self.surface(self.hero.location))
            && self.hero.y <= top
            && was_at >= top - LEDGE_GRACE
        {
            self.hero.hop_from(top);
            events.push(Event::Hopped);
            if self.hero.cloud.is_none() {
                self.disturb_ground(events);
            }
        } else if self.hero.y < self.terrain.cell(self.hero.location).abyss {
            self.eliminated_by = Some(Cause::Abyss);
        }
    }

    #[inline(never)]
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
        self.hero.dash_memory = self.edition().dash_memory_ticks;
        self.boss.dash_counted = false;
        self.continue_dash(events);
    }

    #[inline(always)]
    fn continue_dash(&mut self, events: &mut Events) {
        self.hero.x += DASH_SPEED;
        let offset: i32 = self.hero.offset();
        let farthest: i32 = self.boss.face() - HALF_HERO;
        if offset == PAST_CELL_EDGE && !self.clear_ledge() {
            self.block_dash(farthest.min(x_of(self.hero.location) + CELL_EDGE), events);
        } else if self.hero.x > farthest {
            self.block_dash(farthest, events);
            self.ram_boss(events);
        } else if offset == STRIDE {
            self.arrive(events);
        }
    }

    /// Whether he gets into the next cell, lifting him if he only clips its ledge.
    #[inline(never)]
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

    #[inline(never)]
    fn block_dash(&mut self, x: i32, events: &mut Events) {
        self.hero.x = x;
        self.hero.begin(Motion::SpringingBack, SPRING_TICKS);
        events.push(Event::Blocked);
    }

    #[inline]
    fn spring_back(&mut self) {
        self.hero.x -= self.hero.offset() / i32::from(self.hero.timer);
        self.hero.timer -= 1;
        if self.hero.timer == 0 {
            self.hero.begin(Motion::Recovering, RECOVERY_TICKS);
        }
    }

    #[inline(never)]
    fn arrive(&mut self, events: &mut Events) {
        self.hero.location += 1;
        self.hero.bounces = 0;
        self.hero.begin(Motion::Recovering, RECOVERY_TICKS);
        let location: u8 = self.hero.location;
        events.push(Event::Moved { location });
        self.open_chest(events);
        self.wake_orcs();
        if location == ARENA_START {
            self.equip_best_weapon(events);
            self.start_fight();
            events.push(Event::FightStarted);
        } else if location > ARENA_START {
            self.put_out_fireball();
        } else if location == self.terrain.set_piece.start {
            events.push(Event::SetPieceReached);
        }
    }
}
