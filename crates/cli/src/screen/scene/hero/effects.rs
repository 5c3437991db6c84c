//! The dust, blasts and floating words that events leave behind.

use tricade_core::TICKS_PER_SECOND;
use tricade_core::hero::{BLAST_RADIUS, BOSS_SIZE, Event, HERO_SIZE, HeroGame, OrcView, STRIDE};

use super::camera::{pixels, place};
use super::scenery::Look;
use super::sprites;
use crate::screen::paint::{Canvas, Ink, Rgb, Sparks, palette};

const BLAST_TICKS: i32 = 14;
const WORD_TICKS: i32 = 70;

struct Blast {
    centre: (i32, i32),
    radius: i32,
    age: i32,
}

#[derive(Default)]
pub struct Effects {
    pub sparks: Sparks,
    blasts: Vec<Blast>,
    /// What he last gained, and the ticks for which it stays in view.
    gain: (String, i32),
    /// As they were a tick ago, because a beaten orc is gone before its event is read.
    orcs: Vec<OrcView>,
    flinch_ticks: u8,
}

impl Effects {
    pub fn react(&mut self, game: &HeroGame, look: Look, event: Event) {
        let hero: (i32, i32) = place(game.hero().x, game.hero().y + HERO_SIZE / 2);
        let boss: (i32, i32) = place(game.boss().x, game.boss().y + BOSS_SIZE / 2);
        let cell = |location: u8| place(i32::from(location) * STRIDE, game.cell(location).base);
        match event {
            Event::Hopped => self.sparks.burst((hero.0, hero.1 + 3), 2, 24.0, look.turf),
            Event::Blocked | Event::ShieldBlocked { .. } | Event::BossBlocked => {
                self.sparks
                    .burst((hero.0 + 4, hero.1), 4, 24.0, palette::WHITE);
            }
            Event::OrcHurt { orc } => self.burst_on_orc(orc, 4),
            Event::OrcBeaten { orc, coins, .. } => {
                self.burst_on_orc(orc, 14);
                self.announce(format!("+{coins} coins"));
            }
            Event::CoinTaken { .. } => self.sparks.burst(hero, 4, 20.0, palette::GOLD),
            Event::CoinChestOpened { coins } | Event::SpareWeaponPaid { coins, .. } => {
                self.sparks
                    .burst(cell(game.location()), 16, 30.0, palette::GOLD);
                self.announce(format!("+{coins} coins"));
            }
            Event::WeaponFound { weapon } => self.announce(format!("{weapon}!")),
            Event::WeaponUpgraded { weapon, level } => {
                self.announce(format!("{weapon}, level {level}!"))
            }
            Event::BombBurst { x, y, radius } => self.blast(place(x, y), radius),
            Event::TntExploded { location } => self.blast(cell(location), BLAST_RADIUS),
            Event::PlankFell { location } => {
                self.sparks.burst(cell(location), 12, 14.0, palette::WOOD)
            }
            Event::DandelionBlown { location } => {
                self.sparks.burst(cell(location), 16, 22.0, palette::WHITE)
            }
            Event::BossShoved | Event::BossHurt { .. } => self.flinch_ticks = 5,
            Event::BossBeaten { .. } => {
                self.blast(boss, BOSS_SIZE);
                self.sparks.burst(boss, 40, 40.0, palette::GOLD);
            }
            Event::Eliminated { .. } | Event::Resurrected { .. } => {
                self.sparks.burst(hero, 20, 26.0, palette::WHITE)
            }
            // The picture of the state already shows these.
            Event::Dashed
            | Event::Moved { .. }
            | Event::Bounced { .. }
            | Event::OrcShoved { .. }
            | Event::OrcWoundUp { .. }
            | Event::OrcAttacked { .. }
            | Event::Equipped { .. }
            | Event::WeaponUsed { .. }
            | Event::TntLit { .. }
            | Event::FightStarted
            | Event::BossWoundUp { .. }
            | Event::BossAttacked { .. }
            | Event::BossInterrupted
            | Event::Offered { .. }
            | Event::Won
            | Event::Lost { .. } => {}
            _ => {}
        }
    }

    pub fn animate(&mut self, game: &HeroGame) {
        self.sparks.advance(1.0 / TICKS_PER_SECOND as f32);
        self.blasts.retain_mut(|blast| {
            blast.age += 1;
            blast.age < BLAST_TICKS
        });
        self.gain.1 = (self.gain.1 - 1).max(0);
        self.flinch_ticks = self.flinch_ticks.saturating_sub(1);
        self.orcs.clear();
        self.orcs.extend(game.orcs());
    }

    pub fn is_boss_flinching(&self) -> bool {
        self.flinch_ticks > 0
    }

    pub fn gain(&self) -> Option<&str> {
        (self.gain.1 > 0).then_some(&self.gain.0)
    }

    pub fn draw(&self, canvas: &mut Canvas, origin: (i32, i32)) {
        for blast in &self.blasts {
            let (x, y): (i32, i32) = (blast.centre.0 - origin.0, blast.centre.1 - origin.1);
            let radius: i32 = blast.radius * (BLAST_TICKS - blast.age) / BLAST_TICKS;
            canvas.disc(x, y, radius, Ink::new(palette::ORANGE, '*'));
            canvas.disc(x, y, radius * 2 / 3, Ink::new(palette::GOLD, '@'));
        }
        self.sparks.draw(canvas, origin);
    }

    fn announce(&mut self, words: String) {
        self.gain = (format!(" {words} "), WORD_TICKS);
    }

    fn blast(&mut self, centre: (i32, i32), radius: i32) {
        self.blasts.push(Blast {
            centre,
            radius: pixels(radius),
            age: 0,
        });
    }

    fn burst_on_orc(&mut self, id: u8, count: u32) {
        if let Some(orc) = self.orcs.iter().find(|orc| orc.id == id) {
            let color: Rgb = sprites::orc(orc.kind).1;
            self.sparks
                .burst(place(orc.x, orc.y + HERO_SIZE / 2), count, 26.0, color);
        }
    }
}
