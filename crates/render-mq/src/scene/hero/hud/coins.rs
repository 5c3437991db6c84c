//! The coin counter, and the coins that fly to it.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::hero::HeroGame;
use tricade_host::text;

use super::chip::Chip;
use super::layout::TopArea;
use crate::kit::pen::sketch;
use crate::kit::text::Align;
use crate::kit::{Canvas, ease};
use crate::scene::Cues;
use crate::scene::hero::camera::Sight;
use crate::scene::hero::dice::Dice;
use crate::scene::hero::level::chest;
use crate::sound::Sound;

const FLIGHT_SECONDS: f32 = 0.75;
/// A larger payment is shared among this many coins.
const MAX_FLYING_COINS: u32 = 12;

struct FlyingCoin {
    /// Where in the world it sprang from, and to.
    from: Vec2,
    to: Vec2,
    worth: u32,
    /// From 0 to 1. It waits its turn while this is negative.
    flown: f32,
}

#[derive(Default)]
pub struct CoinCounter {
    flying: Vec<FlyingCoin>,
    /// Jumps to 1 when a coin arrives, and dies away.
    pulse: f32,
}

impl CoinCounter {
    pub fn pay(&mut self, coins: u32, from: Vec2) {
        let count: u32 = coins.min(MAX_FLYING_COINS);
        let mut dice = Dice::new(from.x as i32, 8);
        self.flying.extend((0..count).map(|index| FlyingCoin {
            from,
            to: from + vec2(dice.around(1.4), dice.between(0.6, 2.2)),
            worth: coins / count + u32::from(index < coins % count),
            flown: index as f32 * -0.05,
        }));
    }

    pub fn advance(&mut self, seconds: f32, cues: &mut Cues) {
        let count: usize = self.flying.len();
        self.flying.retain_mut(|coin| {
            coin.flown += seconds / FLIGHT_SECONDS;
            coin.flown < 1.0
        });
        self.pulse = ease::approach(self.pulse, 0.0, 12.0, seconds);
        if self.flying.len() < count {
            self.pulse = 1.0;
            cues.play(Sound::Coin);
        }
    }

    /// The coins that have arrived.
    fn shown(&self, coins: u32) -> u32 {
        coins.saturating_sub(self.flying.iter().map(|coin| coin.worth).sum())
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        top: &mut TopArea,
        em: f32,
        game: &HeroGame,
        sight: &Sight,
    ) {
        let chip: Chip = Chip::new(text::count(self.shown(game.coins()), "coin"), em)
            .with_room_for("000 coins")
            .with_emblem();
        let rect: Rect = top.hang(chip.size(), Align::Right);
        let emblem: Vec2 = Chip::emblem(rect);
        chip.draw(canvas, rect);
        sketch(canvas, emblem, em * (0.7 + 0.25 * self.pulse), |pen| {
            chest::coin(pen, 0.0)
        });
        for coin in self.flying.iter().filter(|coin| coin.flown > 0.0) {
            let sprung: Vec2 = sight.project(coin.from.lerp(coin.to, ease::out(coin.flown * 2.2)));
            let at: Vec2 = sprung.lerp(emblem, ease::progress(coin.flown, 0.3, 1.0).powi(2));
            sketch(canvas, at, 14.0, |pen| chest::coin(pen, coin.flown * 9.0));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_payment_reaches_the_counter_whole_and_only_as_its_coins_land() {
        for coins in [0, 1, 8, 13, 65, 255] {
            let mut counter = CoinCounter::default();
            let total = 40 + coins;
            counter.pay(coins, Vec2::ZERO);
            assert_eq!(counter.shown(total), 40);
            counter.advance(2.0, &mut Cues::default());
            assert_eq!(counter.shown(total), total);
        }
    }
}
