//! What an attack sends at the hero, and how he parries it.
//!
//! A blow's position follows from the attack's beat, so blows are not stored.

use serde::{Deserialize, Serialize};

use super::Stance;
use crate::hero::game::Events;
use crate::hero::terrain::x_of;
use crate::hero::tuning::{
    ARENA_END, ARENA_START, BLOW_RADIUS, BLOW_SPEED, BOSS_SIZE, HALF_HERO, HERO_SIZE,
    HIGH_BLOW_HEIGHT, HOP_HEIGHT, HURT_RADIUS, LOB_TICKS, PARRY_DAMAGE, PARRY_TICKS, STRIDE,
};
use crate::hero::{Cause, Event, HeroGame};

/// One dangerous part of an attack. `at` is the beat on which it reaches the hero.
#[derive(Clone, Copy)]
pub(in crate::hero) enum Blow {
    Crush { at: i16 },
    Low { at: i16, half_width: i32 },
    High { at: i16 },
    Aimed { at: i16 },
    Fade { at: i16, until: i16 },
}

impl Blow {
    /// A quick test that may give false positives. It saves working out where the blow is.
    fn can_meet_hero(self, beat: i16, to_aim: i32) -> bool {
        let is_near = |at: i16, half_width: i32| {
            (to_aim + i32::from(at - beat) * BLOW_SPEED).abs() < HURT_RADIUS + half_width
        };
        match self {
            Self::Crush { at } => beat >= at,
            Self::Aimed { at } => beat >= at - i16::from(PARRY_TICKS),
            Self::Low { at, half_width } => is_near(at, half_width),
            Self::High { at } => is_near(at, BLOW_RADIUS),
            Self::Fade { .. } => false,
        }
    }
}

/// How a blow comes at the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BlowKind {
    /// It fills the arena, unless the attack is broken off first.
    Crush,
    /// It travels along the floor.
    Low,
    /// It travels at the top of a hop.
    High,
    /// It is lobbed at him, and must be parried.
    Aimed,
    /// The floor fades.
    Fade,
}

/// A blow of the attack that the boss is striking with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct BlowView {
    /// How it comes.
    pub kind: BlowKind,
    /// Its centre.
    pub x: i32,
    /// The height of its centre.
    pub y: i32,
    /// Half its width.
    pub half_width: i32,
    /// Half its height.
    pub half_height: i32,
    /// Ticks until it reaches him, and 0 from then on.
    pub arrives_in: u8,
    /// Whether it is aimed, and so near that a dash would parry it.
    pub in_reach: bool,
}

impl HeroGame {
    /// The blows of the boss's present strike, the soonest first.
    pub fn blows(&self) -> impl Iterator<Item = BlowView> {
        let blows = self.coming_blows().iter();
        blows.filter_map(|&blow| self.place_blow(blow))
    }

    fn coming_blows(&self) -> &'static [Blow] {
        match self.boss.stance {
            Stance::Striking => &self.boss_attack().stats().blows[self.boss.parries.into()..],
            _ => &[],
        }
    }

    /// Where a blow is now, or `None` if it has not been thrown yet or is over.
    fn place_blow(&self, blow: Blow) -> Option<BlowView> {
        let beat: i16 = self.boss_beat();
        let unplaced = |kind: BlowKind, at: i16| BlowView {
            kind,
            x: 0,
            y: 0,
            half_width: BLOW_RADIUS,
            half_height: BLOW_RADIUS,
            arrives_in: (at - beat).clamp(0, u8::MAX.into()) as u8,
            in_reach: false,
        };
        let arena = |kind: BlowKind, at: i16| BlowView {
            x: (x_of(ARENA_START) + x_of(ARENA_END)) / 2,
            y: self.arena_floor(self.hero.x),
            half_width: 3 * STRIDE,
            half_height: BOSS_SIZE,
            ..unplaced(kind, at)
        };
        let travelling = |kind: BlowKind, at: i16, lift: i32, half_width: i32| {
            let x: i32 = x_of(self.boss.aim) + i32::from(at - beat) * BLOW_SPEED;
            BlowView {
                x,
                y: self.arena_floor(x) + lift,
                half_width,
                ..unplaced(kind, at)
            }
        };
        match blow {
            Blow::Crush { at } => Some(arena(BlowKind::Crush, at)),
            Blow::Fade { at, until } => (beat < until).then(|| arena(BlowKind::Fade, at)),
            Blow::Low { at, half_width } => {
                Some(travelling(BlowKind::Low, at, BLOW_RADIUS, half_width))
            }
            Blow::High { at } => Some(travelling(
                BlowKind::High,
                at,
                HIGH_BLOW_HEIGHT,
                BLOW_RADIUS,
            )),
            Blow::Aimed { at } => self.lob(unplaced(BlowKind::Aimed, at)),
        }
    }

    /// Places a lobbed blow on an arc from the top of the boss to wherever the hero is now.
    fn lob(&self, blow: BlowView) -> Option<BlowView> {
        let (left, whole): (i32, i32) = (blow.arrives_in.into(), LOB_TICKS.into());
        let between = |to: i32, from: i32| to + (from - to) * left / whole;
        let arc: i32 = 4 * HOP_HEIGHT * left * (whole - left) / whole.pow(2);
        let top: i32 = self.arena_floor(self.boss.x) + BOSS_SIZE;
        (left <= whole).then(|| BlowView {
            x: between(self.hero.x + HALF_HERO, self.boss.x),
            y: between(self.hero.y + HERO_SIZE, top) + arc,
            in_reach: blow.arrives_in <= PARRY_TICKS,
            ..blow
        })
    }

    #[inline(never)]
    pub(super) fn land_blows(&mut self, events: &mut Events) {
        let beat: i16 = self.boss_beat();
        let to_aim: i32 = x_of(self.boss.aim) - self.hero.x;
        for &blow in self
            .coming_blows()
            .iter()
            .filter(|it| it.can_meet_hero(beat, to_aim))
        {
            let Some(blow) = self.place_blow(blow) else {
                continue;
            };
            let BlowView { x, y, .. } = blow;
            if blow.in_reach && self.hero.has_just_dashed() {
                self.boss.parries += 1;
                events.push(Event::BlowParried { x, y });
                return self.damage_boss(PARRY_DAMAGE, self.fight().shove, events);
            }
            let hits: bool = match blow.kind {
                BlowKind::Crush | BlowKind::Aimed => blow.arrives_in == 0,
                BlowKind::Low | BlowKind::High => {
                    self.hero.is_in_box(x, y, blow.half_width, blow.half_height)
                }
                BlowKind::Fade => false,
            };
            if hits {
                self.hurt(Cause::Boss);
            }
        }
    }

    /// While the boss makes its floor fade: whether it is gone, and the ticks until that changes.
    #[inline(never)]
    pub(in crate::hero) fn floor_fade(&self) -> Option<FloorFade> {
        let &[Blow::Fade { at, until }] = self.coming_blows() else {
            return None;
        };
        let beat: i16 = self.boss_beat();
        let is_gone: bool = beat >= at;
        let changes_in = u16::try_from(if is_gone { until } else { at } - beat).ok()?;
        (changes_in > 0).then_some(FloorFade {
            is_gone,
            changes_in,
        })
    }
}

#[derive(Clone, Copy)]
pub(in crate::hero) struct FloorFade {
    pub is_gone: bool,
    pub changes_in: u16,
}
