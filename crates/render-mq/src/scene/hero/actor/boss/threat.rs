//! How far the boss's current attack has come, for drawing it.

use tricade_core::hero::{Answer, Attack, BossView, Stance};

use crate::kit::ease;
use crate::scene::hero::moment::Moment;

#[derive(Clone, Copy)]
pub struct Threat {
    pub attack: Attack,
    /// How far through the wind-up, from 0 to 1.
    pub wind_up: f32,
    /// How far through the strike, once it has begun.
    pub struck: Option<f32>,
}

impl Threat {
    pub fn of(moment: &Moment) -> Option<Self> {
        let boss: BossView = moment.game.boss();
        let attack: Attack = boss.attack?;
        // A wind-up that waits for the hero's bounce does not move, so it is not interpolated.
        let is_held: bool = moment.before.boss().ticks_left == boss.ticks_left;
        let left: f32 = f32::from(boss.ticks_left) + if is_held { 0.0 } else { moment.lag() };
        let through = |ticks: u8| ease::progress(left, ticks.into(), 0.0);
        let struck: Option<f32> =
            (boss.stance == Stance::Striking).then(|| through(attack.strike_ticks()));
        Some(Self {
            attack,
            wind_up: struck.map_or(through(attack.wind_up_ticks()), |_| 1.0),
            struck,
        })
    }

    /// Whether it strikes everywhere at once as its wind-up ends, and sends no blows.
    pub fn is_instant(self) -> bool {
        !self.attack.zone().is_empty() || self.attack.answer() == Answer::Wait
    }

    /// How far the attack's guard or missile has appeared, from 0 to 1.
    pub fn readied(self) -> f32 {
        ease::out(self.wind_up * 1.6)
    }
}
