//! Repeatable randomness for decoration. It never reaches the game.

use std::f32::consts::TAU;

use macroquad::math::Vec2;
use macroquad::rand::RandGenerator;

/// Gives the same numbers for the same key, so that scenery stays in place without being stored.
pub struct Dice(RandGenerator);

impl Dice {
    /// `slot` is a thing's place in its row. `row` makes different rows look different.
    pub fn new(slot: i32, row: u32) -> Self {
        let key = u64::from(row) << 32 | u64::from(slot.cast_unsigned());
        let spread: u64 = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let generator = RandGenerator::new();
        generator.srand(spread ^ spread >> 29);
        Self(generator)
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0.gen_range(low, high)
    }

    /// A number within `reach` of zero.
    pub fn around(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.between(0.0, 1.0) < probability
    }

    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.between(0.0, TAU))
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.rand() as usize % choices.len()]
    }
}
