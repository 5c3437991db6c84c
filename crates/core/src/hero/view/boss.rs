//! What can be seen of the boss.

use serde::Serialize;

use crate::hero::{Attack, HeroGame, Phase, Stance};

/// The boss, a square of [`BOSS_SIZE`](crate::hero::BOSS_SIZE) that blocks at every height.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct BossView {
    /// Where it stands.
    pub x: i32,
    /// The height of the arena's floor there.
    pub y: i32,
    /// What is left of `full_health`.
    pub health: u8,
    /// Its health before the fight.
    pub full_health: u8,
    /// What it is doing.
    pub stance: Stance,
    /// The attack that it is winding up or striking with.
    pub attack: Option<Attack>,
    /// Ticks until the stance ends. It stays at 1 while an attack waits for his bounce.
    pub ticks_left: u8,
    /// How far the fight has come.
    pub phase: Phase,
    /// Whether, outside its opening, weapons glance off and a dash into it eliminates him.
    pub guarded: bool,
    /// Where and when hits break its attack off, from the wind-up until that chance has passed.
    pub opening: Option<OpeningView>,
}

/// The chance to break an attack off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct OpeningView {
    /// The lowest that his feet may be. It is far below the floor if any height will do.
    pub bottom: i32,
    /// His feet must be below this.
    pub top: i32,
    /// The dashes that must still hit.
    pub hits_left: u8,
    /// Ticks until hits count, and 0 from then on.
    pub opens_in: u8,
    /// Ticks until it is too late.
    pub closes_in: u8,
}

impl HeroGame {
    /// The boss, which is in the arena from the start.
    pub fn boss(&self) -> BossView {
        let attack: Option<Attack> = self.boss.is_attacking().then(|| self.boss_attack());
        BossView {
            x: self.boss.x,
            y: self.arena_floor(self.boss.x),
            health: self.boss.health,
            full_health: self.fight().health,
            stance: self.boss.stance,
            attack,
            ticks_left: self.boss.timer,
            phase: self.boss.phase,
            guarded: self.boss_is_guarded(),
            opening: attack.and_then(|attack| self.opening_view(attack)),
        }
    }

    fn opening_view(&self, attack: Attack) -> Option<OpeningView> {
        let opening = attack.stats().opening.as_ref()?;
        let ticks_until = |beat: i16| (beat - self.boss_beat()).clamp(0, u8::MAX.into()) as u8;
        let view = OpeningView {
            bottom: self.floor_under_hero() + opening.heights.start,
            top: self.floor_under_hero() + opening.heights.end,
            hits_left: opening.hits - self.boss.hits,
            opens_in: ticks_until(opening.beats.start),
            closes_in: ticks_until(opening.beats.end),
        };
        (view.closes_in > 0).then_some(view)
    }
}
