//! What each event looks like.

use macroquad::math::{Vec2, vec2};
use tricade_core::hero::{
    ARENA, BLAST_RADIUS, Cause, Defeat, Event, HeroGame, OrcView, PropView, Weapon,
};

use super::finale::{FREES_AT, Finale};
use super::particles::ParticleKind;
use crate::scene::Cues;
use crate::scene::hero::HeroScene;
use crate::scene::hero::actor::hero::weapon::Arm;
use crate::scene::hero::actor::orc;
use crate::scene::hero::hud::Banner;
use crate::scene::hero::level::ground;
use crate::scene::hero::moment::{STRIDE, floor_at, point, sizes};
use crate::scene::hero::palette::{CREAM, CRYSTAL, GOLD, Palette, RUBY, STEEL, WHITE, WOOD};
use crate::sound::Sound;

impl HeroScene {
    pub fn react(&mut self, game: &HeroGame, event: Event, cues: &mut Cues) {
        self.hero_reacts(game, event, cues);
        self.orcs_react(game, event, cues);
        self.treasure_reacts(game, event);
        self.land_reacts(game, event);
        self.boss_reacts(game, event, cues);
    }

    fn hero_reacts(&mut self, game: &HeroGame, event: Event, cues: &mut Cues) {
        let feet: Vec2 = point(game.hero().x, game.hero().y);
        let middle: Vec2 = feet + Vec2::Y * 0.5;
        match event {
            Event::Hopped | Event::Bounced { .. } => {
                self.hero.wobble.jolt(-0.48, self.time);
                self.particles.dust(feet, 1.0, WHITE.with_alpha(0.85));
            }
            Event::Dashed => {
                self.hero
                    .dash(point(self.before.hero().x, game.hero().y), self.time);
                self.particles.burst(
                    &ParticleKind::Puff(WHITE.with_alpha(0.8)),
                    middle - Vec2::X * 0.7,
                    3,
                    2.0,
                    0.16,
                );
            }
            Event::Moved { .. } => {
                self.hero.wobble.jolt(-0.12, self.time);
                self.hud.moved_at = self.time;
            }
            Event::Blocked => {
                self.particles.impact(middle + Vec2::X * 0.5, 0.45, WHITE);
                self.camera.shake(0.25);
            }
            Event::Eliminated { cause } => {
                self.hero.stopped_at = self.time;
                self.camera
                    .shake(if cause == Cause::Abyss { 0.45 } else { 0.8 });
                if cause != Cause::Abyss {
                    self.particles.impact(middle, 1.2, RUBY.light);
                    self.particles.debris(middle, CREAM);
                    cues.freeze(3);
                }
            }
            Event::Resurrected { .. } => {
                self.before.clone_from(game);
                self.hero.cheered_at = self.time;
                self.particles.glitter(middle, 2.4, GOLD.light);
            }
            Event::Lost { .. } if game.eliminated_by().is_none() => {
                self.hero.stopped_at = self.time
            }
            Event::MissileDeflected { x, y } => {
                self.particles.impact(point(x, y), 0.7, STEEL.light)
            }
            Event::WeaponUsed { .. } if game.shots().any(|shot| shot.keen && shot.age <= 1) => {
                self.particles.burst(
                    &ParticleKind::Twinkle(GOLD.light),
                    middle + Vec2::X,
                    4,
                    6.0,
                    0.26,
                );
                cues.play(Sound::Keen);
            }
            // A quake does not move the boss, and its dust would hide his attacks.
            Event::Quaked if !ARENA.contains(&game.location()) => {
                for ahead in 1..=4 {
                    let location: u8 = game.location() + ahead;
                    if game.cell(location).ground.is_some() {
                        self.particles
                            .dust(floor_at(game, location), 1.8, CRYSTAL.light);
                    }
                }
                self.camera.shake(0.25);
            }
            Event::Won => {
                let finale = Finale::starting(game);
                self.finale = Some(finale);
                self.hud.banner = Some(Banner::rescue(game, self.time + FREES_AT - finale.0));
            }
            _ => {}
        }
    }

    fn orcs_react(&mut self, game: &HeroGame, event: Event, cues: &mut Cues) {
        // A beaten orc has left the game, so the state before the tick says where it was.
        let middle = |id: u8| {
            let orc: Option<OrcView> = game
                .orcs()
                .chain(self.before.orcs())
                .find(|orc| orc.id == id);
            orc.map_or(Vec2::ZERO, |orc| point(orc.x, orc.y + orc.kind.size() / 2))
        };
        match event {
            Event::Bounced { orc } => self.orcs.wobble(orc).jolt(-0.45, self.time),
            Event::OrcShoved { orc } => {
                self.particles
                    .impact(middle(orc) - Vec2::X * 0.5, 0.55, WHITE);
                self.orcs.wobble(orc).jolt(0.35, self.time);
                self.camera.shake(0.2);
            }
            Event::OrcHurt { orc } => {
                self.particles.impact(middle(orc), 0.6, GOLD.light);
                self.orcs.wobble(orc).jolt(0.25, self.time);
                self.orcs.wobble(orc).flash(self.time);
            }
            Event::ShieldBlocked { orc } => {
                self.particles
                    .impact(middle(orc) - Vec2::X * 0.8, 0.5, STEEL.light)
            }
            Event::OrcAttacked { orc } => self.orcs.wobble(orc).jolt(0.3, self.time),
            Event::OrcBeaten {
                orc,
                kind,
                by,
                coins,
            } => {
                let at: Vec2 = middle(orc);
                let flung: Vec2 = if by == Defeat::Abyss {
                    vec2(0.5, -9.0)
                } else {
                    vec2(5.0, 9.0)
                };
                self.particles
                    .add(ParticleKind::Orc(kind), at, flung, sizes(kind.size()), 1.2);
                if by != Defeat::Abyss {
                    self.particles.impact(at, 0.95, GOLD.light);
                    self.particles.debris(at, orc::skin(kind));
                    self.camera.shake(0.35);
                    cues.freeze(3);
                }
                self.pay(
                    coins,
                    at + Vec2::Y * if by == Defeat::Abyss { 1.5 } else { 0.0 },
                );
            }
            _ => {}
        }
    }

    fn treasure_reacts(&mut self, game: &HeroGame, event: Event) {
        match event {
            Event::CoinTaken { location, coins } => {
                let height: i32 = match self.before.cell(location).prop {
                    Some(PropView::Coin { y } | PropView::Gem { y }) => y,
                    _ => game.hero().y,
                };
                let at = vec2(floor_at(game, location).x, sizes(height));
                self.particles.glitter(at, 0.7, GOLD.light);
                if coins > 1 {
                    self.pay(coins, at);
                } else {
                    self.hud.coins.pay(coins, at);
                }
            }
            Event::ChestChosen { high } => self.land.chose_high = high,
            Event::CoinChestOpened { coins } => {
                let at: Vec2 = self.open_chest(game);
                self.pay(coins, at);
            }
            Event::WeaponFound { weapon } => self.award(game, weapon, format!("{weapon}!")),
            Event::WeaponUpgraded { weapon, level } => {
                self.award(game, weapon, format!("{weapon} level {level}!"))
            }
            Event::SpareWeaponPaid { coins, .. } => {
                let at: Vec2 = self.open_chest(game);
                self.pay(coins, at);
                self.hud.armed_at = self.time;
            }
            Event::Equipped { .. } => {
                self.hud.armed_at = self.time;
                self.particles.glitter(
                    point(game.hero().x, game.hero().y) + vec2(0.7, 0.6),
                    0.7,
                    WHITE,
                );
            }
            _ => {}
        }
    }

    fn land_reacts(&mut self, game: &HeroGame, event: Event) {
        match event {
            Event::SetPieceReached => self.hud.banner = Some(Banner::set_piece(game, self.time)),
            Event::BombBurst { x, y, radius } => {
                self.particles.explosion(point(x, y), sizes(radius));
                self.camera.shake(0.3);
            }
            Event::TntExploded { location } => {
                let at: Vec2 = floor_at(game, location) + Vec2::Y * 0.5;
                self.particles.explosion(at, sizes(BLAST_RADIUS));
                self.particles.debris(at, RUBY);
                self.particles.debris(at, Palette::of(game.world()).turf);
                self.camera.shake(0.7);
            }
            Event::PlankFell { location } => {
                for board in 0..ground::BOARDS {
                    let along: f32 = (f32::from(board) + 0.5) / f32::from(ground::BOARDS) - 0.5;
                    let at: Vec2 = floor_at(game, location) + vec2(along * STRIDE, -0.17);
                    self.particles.add(
                        ParticleKind::Board,
                        at,
                        vec2(along * 2.0, along * 3.0),
                        1.0,
                        1.0,
                    );
                }
                self.particles.burst(
                    &ParticleKind::Chip(WOOD.dark),
                    floor_at(game, location),
                    4,
                    3.0,
                    0.07,
                );
            }
            Event::DandelionBlown { location } => {
                self.land.stir(location, self.time);
                self.particles.burst(
                    &ParticleKind::Seed,
                    floor_at(game, location) - Vec2::Y * 0.6,
                    16,
                    7.0,
                    0.3,
                );
            }
            _ => {}
        }
    }

    fn pay(&mut self, coins: u32, at: Vec2) {
        self.hud.coins.pay(coins, at);
        self.particles
            .say(format!("+{coins}"), at + Vec2::Y, GOLD.mid);
    }

    /// Throws open the chest that he has reached, and says where its mouth is.
    fn open_chest(&mut self, game: &HeroGame) -> Vec2 {
        let mouth: Vec2 = floor_at(game, game.location()) + Vec2::Y * 0.6;
        self.land.stir(game.location(), self.time);
        self.hero.cheered_at = self.time;
        self.particles.glitter(mouth, 1.6, GOLD.light);
        mouth
    }

    fn award(&mut self, game: &HeroGame, weapon: Weapon, words: String) {
        let mouth: Vec2 = self.open_chest(game);
        let arm = Arm {
            weapon,
            level: game.weapon_level(weapon).unwrap_or(1),
        };
        self.particles
            .add(ParticleKind::Prize(arm), mouth, Vec2::Y * 14.5, 1.3, 1.4);
        self.particles.add(
            ParticleKind::Caption(words),
            mouth + Vec2::Y,
            Vec2::Y * 14.5,
            0.5,
            1.4,
        );
        self.hud.armed_at = self.time;
    }
}
