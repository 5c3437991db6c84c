//! What each event of a boss fight looks like.

use macroquad::math::{Vec2, vec2};
use tricade_core::Game;
use tricade_core::hero::{Attack, Event, HeroGame};

use super::particles::ParticleKind;
use crate::scene::Cues;
use crate::scene::hero::HeroScene;
use crate::scene::hero::actor::boss::{self, SIZE};
use crate::scene::hero::moment::{point, sizes};
use crate::scene::hero::palette::{GOLD, STEEL, Tones, WHITE};

/// How long a parried missile takes to fly back.
const RETURN_SECONDS: f32 = 0.18;

impl HeroScene {
    pub(super) fn boss_reacts(&mut self, game: &HeroGame, event: Event, cues: &mut Cues) {
        let feet: Vec2 = point(game.boss().x, game.boss().y);
        let middle: Vec2 = feet + Vec2::Y * SIZE / 2.0;
        let wound = vec2(
            feet.x - SIZE / 2.0,
            (sizes(game.hero().y) + 0.5).min(feet.y + SIZE),
        );
        match event {
            Event::FightStarted | Event::BossRoared { .. } => {
                self.boss.roared_at = self.time;
                self.particles
                    .add(ParticleKind::Ring(WHITE), middle, Vec2::ZERO, 4.5, 0.6);
                self.camera.shake(0.75);
            }
            Event::BossAttacked { attack } => {
                self.particles
                    .dust(feet, SIZE * 0.8, WHITE.with_alpha(0.85));
                self.camera
                    .shake(if attack == Attack::Spikes { 0.3 } else { 0.6 });
            }
            Event::BossInterrupted => {
                self.boss.stunned_at = self.time;
                let attack: Option<Attack> = self.before.boss().attack;
                let stuff: Tones = boss::element(game.world());
                let overhead = vec2(sizes(game.hero().x), feet.y + 4.8);
                if attack == Some(Attack::Smash) {
                    self.particles.debris(overhead, stuff);
                } else {
                    // His guard flies apart.
                    for height in [0.4, 1.4, 2.4] {
                        self.particles.burst(
                            &ParticleKind::Chip(stuff.mid),
                            vec2(wound.x, feet.y + height),
                            4,
                            9.0,
                            0.22,
                        );
                    }
                    self.camera.shake(0.4);
                }
                self.particles.say("Stopped!", overhead - Vec2::Y, WHITE);
                cues.freeze(3);
            }
            Event::OpeningHit { .. } => self.particles.debris(wound, boss::element(game.world())),
            Event::BlowParried { x, y } => {
                let at: Vec2 = point(x, y);
                self.particles.glitter(at, 1.3, GOLD.light);
                if let Some(attack) = self.before.boss().attack {
                    let velocity: Vec2 = (middle + Vec2::Y * 0.6 - at) / RETURN_SECONDS;
                    self.particles.add(
                        ParticleKind::Parried(attack),
                        at,
                        velocity,
                        0.5,
                        RETURN_SECONDS,
                    );
                }
                cues.freeze(3);
            }
            Event::BossShoved => self.boss.wobble.jolt(0.12, self.time),
            Event::BossHurt { .. } => {
                self.boss.wobble.jolt(0.1, self.time);
                self.boss.wobble.flash(self.time);
                self.particles.impact(wound, 0.75, GOLD.light);
                self.camera.shake(0.15);
            }
            Event::BossBlocked => self
                .particles
                .impact(wound - Vec2::X * 0.5, 0.5, STEEL.light),
            Event::BossBeaten { .. } => {
                self.boss.beaten_at = self.time;
                self.particles.explosion(middle, SIZE);
                self.particles.debris(middle, boss::skin(game.world()));
                self.camera.shake(1.0);
                if game.options().is_endless() {
                    self.particles.confetti(middle + Vec2::Y);
                }
            }
            _ => {}
        }
    }
}
