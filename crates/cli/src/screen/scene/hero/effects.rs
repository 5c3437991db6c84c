//! The dust, blasts and floating words that events leave behind.

use tricade_core::TICKS_PER_SECOND;
use tricade_core::hero::{BLAST_RADIUS, BOSS_SIZE, Event, HERO_SIZE, HeroGame, OrcView, STRIDE};
use tricade_host::text;

use super::camera::{pixels, place};
use super::scenery::Scenery;
use super::sprites;
use crate::screen::paint::{Canvas, Ink, Rgb, Sparks, palette};

const BLAST_TICKS: i32 = 14;
const WORD_TICKS: u32 = 70;
const BANNER_TICKS: u32 = 120;

/// Words that stay in view for a while.
#[derive(Default)]
struct Caption {
    words: String,
    ticks_left: u32,
}

impl Caption {
    fn new(words: String, ticks_left: u32) -> Self {
        Self { words, ticks_left }
    }

    fn age(&mut self) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
    }

    fn shown(&self) -> Option<&str> {
        (self.ticks_left > 0).then_some(&self.words)
    }
}

struct Blast {
    centre: (i32, i32),
    radius: i32,
    age: i32,
}

#[derive(Default)]
pub struct Effects {
    pub sparks: Sparks,
    blasts: Vec<Blast>,
    /// What the hero last gained.
    gain: Caption,
    /// As they were a tick ago, because a beaten orc is gone before its event is read.
    orcs: Vec<OrcView>,
    flinch_ticks: u8,
    /// News for the top of the picture.
    banner: Caption,
}

impl Effects {
    pub fn react(&mut self, game: &HeroGame, scenery: Scenery, event: Event) {
        let hero: (i32, i32) = place(game.hero().x, game.hero().y + HERO_SIZE / 2);
        let boss: (i32, i32) = place(game.boss().x, game.boss().y + BOSS_SIZE / 2);
        let cell = |location: u8| place(i32::from(location) * STRIDE, game.cell(location).base);
        match event {
            Event::Hopped => self
                .sparks
                .burst((hero.0, hero.1 + 3), 2, 24.0, scenery.turf),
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
            Event::SetPieceReached => self.proclaim(text::hero::set_piece(game.world())),
            Event::FightStarted => self.proclaim(text::hero::boss_name(game.world())),
            Event::BossRoared { .. } | Event::LegStarted { .. } => {
                self.proclaim(&text::hero::event(&event).unwrap_or_default())
            }
            Event::BlowParried { x, y } | Event::MissileDeflected { x, y } => {
                self.sparks.burst(place(x, y), 10, 30.0, palette::GREEN)
            }
            Event::OpeningHit { .. } => self.sparks.burst(boss, 8, 30.0, palette::GREEN),
            Event::Quaked => self
                .sparks
                .burst((hero.0 + 12, hero.1 + 3), 20, 30.0, scenery.rock),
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
            | Event::ChestChosen { .. }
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
        self.gain.age();
        self.banner.age();
        self.flinch_ticks = self.flinch_ticks.saturating_sub(1);
        self.orcs.clear();
        self.orcs.extend(game.orcs());
    }

    pub fn is_boss_flinching(&self) -> bool {
        self.flinch_ticks > 0
    }

    pub fn gain(&self) -> Option<&str> {
        self.gain.shown()
    }

    pub fn banner(&self) -> Option<&str> {
        self.banner.shown()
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
        self.gain = Caption::new(format!(" {words} "), WORD_TICKS);
    }

    fn proclaim(&mut self, words: &str) {
        self.banner = Caption::new(words.to_owned(), BANNER_TICKS);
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
