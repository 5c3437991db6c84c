//! Short-lived things that only decorate: dust, sparks, debris, rings and words.

use std::f32::consts::{PI, TAU};

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};
use tricade_core::hero::{Attack, OrcKind};

use crate::kit::ease;
use crate::kit::pen::Pen;
use crate::scene::hero::actor::boss::thing;
use crate::scene::hero::actor::face::{Face, Mood};
use crate::scene::hero::actor::hero::weapon::Arm;
use crate::scene::hero::actor::{companion, orc};
use crate::scene::hero::dice::Dice;
use crate::scene::hero::level::{chest, ground};
use crate::scene::hero::moment::Moment;
use crate::scene::hero::palette::{CRYSTAL, FLAME, GOLD, PINK, RUBY, SMOKE, Tones, WHITE};

/// More particles than this would slow the frame and add nothing to the picture.
const MAX_PARTICLES: usize = 220;
const GRAVITY: f32 = 22.0;

#[derive(Clone)]
pub enum ParticleKind {
    Puff(Color),
    Spark(Color),
    Twinkle(Color),
    Chip(Color),
    Confetti(Color),
    Ring(Color),
    Impact(Color),
    Blast,
    Heart,
    Seed,
    Board,
    Cage,
    Orc(OrcKind),
    /// A parried missile, on its way back to the boss.
    Parried(Attack),
    /// The weapon from a chest. It follows the hero as he moves on, and so does its caption.
    Prize(Arm),
    Caption(String),
    Words(String, Color),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// Behind the ground and the characters, so that nothing large ever hides a gap or a threat.
    Back,
    Front,
    Words,
}

impl ParticleKind {
    fn depth(&self) -> Depth {
        match self {
            Self::Puff(_) | Self::Blast | Self::Ring(_) | Self::Prize(_) | Self::Orc(_) => {
                Depth::Back
            }
            Self::Words(..) | Self::Caption(_) => Depth::Words,
            Self::Spark(_)
            | Self::Twinkle(_)
            | Self::Chip(_)
            | Self::Confetti(_)
            | Self::Impact(_)
            | Self::Parried(_)
            | Self::Heart
            | Self::Seed
            | Self::Board
            | Self::Cage => Depth::Front,
        }
    }

    /// How strongly gravity pulls it and the air slows it.
    fn weight_and_drag(&self) -> (f32, f32) {
        match self {
            Self::Chip(_) | Self::Board | Self::Cage | Self::Orc(_) => (1.0, 0.3),
            Self::Parried(_) => (0.0, 0.0),
            Self::Confetti(_) => (0.22, 2.2),
            Self::Seed => (0.06, 3.0),
            Self::Puff(_) | Self::Heart => (-0.08, 4.0),
            Self::Spark(_)
            | Self::Twinkle(_)
            | Self::Ring(_)
            | Self::Impact(_)
            | Self::Blast
            | Self::Prize(_)
            | Self::Caption(_)
            | Self::Words(..) => (0.0, 4.0),
        }
    }
}

/// The size of the smallest floating words, in hero sizes.
pub const WORDS_SIZE: f32 = 0.46;

struct Particle {
    kind: ParticleKind,
    at: Vec2,
    velocity: Vec2,
    size: f32,
    spin: f32,
    age: f32,
    life: f32,
}

pub struct Particles {
    alive: Vec<Particle>,
    dice: Dice,
}

impl Default for Particles {
    fn default() -> Self {
        Self {
            alive: Vec::with_capacity(MAX_PARTICLES),
            dice: Dice::new(0, 9),
        }
    }
}

impl Particles {
    /// Adds one particle, which lasts `life` seconds.
    pub fn add(&mut self, kind: ParticleKind, at: Vec2, velocity: Vec2, size: f32, life: f32) {
        if self.alive.len() == MAX_PARTICLES {
            self.alive.remove(0);
        }
        let spin: f32 = self.dice.between(4.0, 9.0) * if velocity.x > 0.0 { -1.0 } else { 1.0 };
        self.alive.push(Particle {
            kind,
            at,
            velocity,
            size,
            spin,
            age: 0.0,
            life,
        });
    }

    /// Scatters `count` of a kind in every direction.
    pub fn burst(&mut self, kind: &ParticleKind, at: Vec2, count: u8, speed: f32, size: f32) {
        let (weight, _): (f32, f32) = kind.weight_and_drag();
        for _ in 0..count {
            let way: Vec2 = self.dice.direction();
            let velocity: Vec2 =
                way * speed * self.dice.between(0.45, 1.0) + Vec2::Y * weight * 4.0;
            let size: f32 = size * self.dice.between(0.65, 1.2);
            let life: f32 = self.dice.between(0.35, 0.6)
                + if weight > 0.0 {
                    0.5 / weight.sqrt()
                } else {
                    0.0
                };
            self.add(kind.clone(), at + way * size, velocity, size, life);
        }
    }

    /// The dust that a landing kicks up to both sides.
    pub fn dust(&mut self, feet: Vec2, size: f32, color: Color) {
        for side in [-1.0, -0.55, 0.55, 1.0] {
            let velocity = vec2(
                side * self.dice.between(2.0, 3.2),
                self.dice.between(0.1, 0.7),
            );
            self.add(
                ParticleKind::Puff(color),
                feet + vec2(side * 0.35, 0.05) * size,
                velocity * size,
                0.15 * size,
                0.38,
            );
        }
    }

    pub fn impact(&mut self, at: Vec2, size: f32, color: Color) {
        self.add(ParticleKind::Impact(color), at, Vec2::ZERO, size, 0.16);
        self.burst(&ParticleKind::Spark(color), at, 6, 13.0 * size, 0.3);
    }

    pub fn debris(&mut self, at: Vec2, tones: Tones) {
        self.burst(&ParticleKind::Chip(tones.mid), at, 5, 7.0, 0.12);
        self.burst(&ParticleKind::Chip(tones.dark), at, 3, 6.0, 0.1);
    }

    pub fn glitter(&mut self, at: Vec2, radius: f32, color: Color) {
        self.add(ParticleKind::Ring(color), at, Vec2::ZERO, radius, 0.35);
        self.burst(
            &ParticleKind::Twinkle(color),
            at,
            (radius * 7.0) as u8,
            radius * 5.0,
            0.2,
        );
    }

    pub fn explosion(&mut self, at: Vec2, radius: f32) {
        self.burst(
            &ParticleKind::Puff(SMOKE.light),
            at,
            6,
            radius * 4.5,
            radius * 0.17,
        );
        self.add(ParticleKind::Blast, at, Vec2::ZERO, radius, 0.42);
        self.burst(&ParticleKind::Spark(FLAME.light), at, 9, radius * 9.0, 0.4);
    }

    pub fn confetti(&mut self, at: Vec2) {
        for tones in [GOLD, PINK, CRYSTAL, RUBY] {
            self.burst(&ParticleKind::Confetti(tones.mid), at, 7, 11.0, 0.12);
        }
    }

    pub fn say(&mut self, words: impl Into<String>, at: Vec2, color: Color) {
        self.add(
            ParticleKind::Words(words.into(), color),
            at,
            Vec2::Y * 3.0,
            WORDS_SIZE,
            0.95,
        );
    }

    pub fn advance(&mut self, seconds: f32, hero: Vec2) {
        self.alive.retain_mut(|particle| {
            let (weight, drag): (f32, f32) = particle.kind.weight_and_drag();
            particle.velocity *= (-drag * seconds).exp();
            particle.velocity.y -= GRAVITY * weight * seconds;
            particle.at += particle.velocity * seconds;
            if matches!(
                particle.kind,
                ParticleKind::Prize(_) | ParticleKind::Caption(_)
            ) {
                particle.at.x = ease::approach(particle.at.x, hero.x, 10.0, seconds);
            }
            particle.age += seconds;
            particle.age < particle.life
        });
    }

    /// Each is drawn at `scale` times its size.
    pub fn draw(&self, pen: Pen, moment: &Moment, depth: Depth, scale: f32) {
        for particle in self
            .alive
            .iter()
            .filter(|particle| particle.kind.depth() == depth)
        {
            if !(moment.reduced_motion && matches!(particle.kind, ParticleKind::Impact(_))) {
                particle.draw(pen.to(particle.at).scaled(particle.size * scale));
            }
        }
    }
}

impl Particle {
    fn draw(&self, pen: Pen) {
        let spent: f32 = self.age / self.life;
        let dwindle: f32 = 1.0 - ease::progress(spent, 0.75, 1.0);
        let pop: f32 = ease::out_back(self.age * 6.0);
        let tumbling: Pen = pen.turned(self.spin * self.age);
        match &self.kind {
            ParticleKind::Puff(color) => pen.disc(
                (0.0, 0.0),
                (0.6 + spent * 3.0).min(1.25) * (1.0 - spent * spent),
                *color,
            ),
            ParticleKind::Spark(color) => {
                let tail: Vec2 = -self.velocity.normalize_or_zero() * 1.6 * (1.0 - spent);
                pen.taper((0.0, 0.0), tail.into(), (0.3 * (1.0 - spent), 0.0), *color);
            }
            ParticleKind::Twinkle(color) => {
                pen.scaled((spent * PI).sin()).star(4, 1.0, 0.3, *color)
            }
            ParticleKind::Chip(color) => {
                tumbling
                    .scaled(dwindle)
                    .rect((-1.0, -0.7), (1.0, 0.7), *color)
            }
            ParticleKind::Confetti(color) => {
                let flip: f32 = (self.age * self.spin * 1.7).cos();
                tumbling
                    .stretched(dwindle, dwindle * flip)
                    .rect((-1.0, -0.6), (1.0, 0.6), *color);
            }
            ParticleKind::Ring(color) => {
                pen.ring(0.3 + 0.7 * ease::out(spent), 0.11 * (1.0 - spent), *color)
            }
            ParticleKind::Impact(color) => {
                let flare: Pen = pen
                    .turned(self.spin)
                    .scaled(0.7 + 0.5 * spent)
                    .faded(dwindle);
                flare.star(8, 1.0, 0.45 * (1.0 - spent), *color);
                flare.star(8, 0.6, 0.3 * (1.0 - spent), WHITE);
            }
            ParticleKind::Blast => blast(pen.turned(self.spin), spent),
            ParticleKind::Heart => companion::heart(
                pen.turned((self.age * TAU).sin() * 0.2)
                    .scaled(pop * dwindle),
            ),
            ParticleKind::Seed => {
                let seed: Pen = pen
                    .turned((self.age * self.spin * 0.4).sin() * 0.6)
                    .scaled(dwindle);
                seed.line((0.0, -0.8), (0.0, 0.0), 0.08, WHITE);
                seed.dome((0.0, 0.0), (0.55, 0.4), WHITE);
            }
            ParticleKind::Board => {
                ground::board(pen.turned(self.spin * self.age * 0.3).faded(dwindle), 0.62)
            }
            ParticleKind::Cage => {
                companion::cage(pen.turned(self.spin * self.age * 0.4).faded(dwindle))
            }
            ParticleKind::Orc(kind) => {
                let body: Pen = tumbling.scaled(dwindle).at(0.0, -0.5);
                orc::draw(body, *kind, Face::new(Mood::Dazed, self.age), 0.0);
            }
            ParticleKind::Parried(attack) => {
                pen.streak(
                    (-self.velocity * self.age / self.size).into(),
                    (2.0, 0.4),
                    GOLD.light,
                );
                thing::ball(pen.stretched(-1.0, 1.0), *attack, self.age * 20.0, self.age);
            }
            ParticleKind::Prize(arm) => {
                let prize: Pen = pen.scaled(pop * dwindle);
                chest::rays(prize.scaled(1.4), arm.metal().light, self.age * 3.0);
                arm.emblem(prize, self.age);
            }
            ParticleKind::Caption(words) => pen.scaled(pop).faded(dwindle).text(words, 1.0, WHITE),
            ParticleKind::Words(words, color) => {
                pen.scaled(pop).faded(dwindle).text(words, 1.0, *color)
            }
        }
    }
}

/// A ball of fire that swells to radius one, cools from the outside in, and breaks into wisps.
fn blast(pen: Pen, spent: f32) {
    const LOBES: u32 = 9;
    let pen: Pen = pen.scaled(0.35 + 0.65 * ease::out(spent * 2.2));
    pen.ring(1.0 + spent * 0.15, 0.09 * (1.0 - spent), FLAME.light);
    for (size, burns_for, color) in [
        (1.0, 1.0, FLAME.dark),
        (0.78, 0.8, FLAME.mid),
        (0.5, 0.6, FLAME.light),
    ] {
        let left: f32 = 1.0 - ease::progress(spent, 0.3, burns_for);
        pen.disc((0.0, 0.0), size * 0.55 * left * left, color);
        for lobe in 0..LOBES {
            let out =
                Vec2::from_angle(lobe as f32 * TAU / LOBES as f32) * size * (0.82 - 0.26 * left);
            pen.disc(
                out.into(),
                size * left * (0.24 + 0.14 * ease::scatter(lobe)),
                color,
            );
        }
    }
}
