//! A quick hash of a run, for transposition tables.

use std::hash::{Hash, Hasher};

use super::HeroGame;

/// It leaves out the level's geometry and the orcs' kinds, which the seed and the options decide.
impl Hash for HeroGame {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let mut fold = Fold::default();
        (self.seed, self.options, self.leg, self.tick).hash(&mut fold);
        (self.status, self.hero, self.boss, self.fallen, self.spent).hash(&mut fold);
        (self.coins, self.equipped, self.resurrected).hash(&mut fold);
        u64::from_le_bytes(self.weapon_levels).hash(&mut fold);
        for (id, orc) in self.orcs.standing() {
            let small = [id, orc.activity as u8, orc.health, orc.timer];
            fold.write_pair(i32::from_le_bytes(small), orc.x);
            if self.orcs.awake.has(id) {
                (orc.y, orc.vx, orc.vy).hash(&mut fold);
            }
        }
        for shot in &self.shots {
            fold.write_pair(shot.x, shot.y);
            (shot.weapon, shot.age, shot.keen, shot.struck.0).hash(&mut fold);
        }
        (&self.missiles[..], &self.countdowns[..]).hash(&mut fold);
        state.write_u64(fold.finish());
    }
}

/// Mixes each field with one multiplication, where the usual hasher would spend fifty instructions.
#[derive(Default)]
pub(super) struct Fold(u64);

impl Fold {
    fn write_pair(&mut self, high: i32, low: i32) {
        self.write_u64(u64::from(high.cast_unsigned()) << 32 | u64::from(low.cast_unsigned()));
    }
}

impl Hasher for Fold {
    #[inline]
    fn write_u64(&mut self, word: u64) {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        let product =
            u128::from(self.0 ^ word ^ GOLDEN_RATIO.rotate_left(32)) * u128::from(GOLDEN_RATIO);
        self.0 = (product >> 64) as u64 ^ product as u64;
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word: [u8; 8] = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
