//! The hero in motion: his squash, his trail, his expression and his knockouts.

use macroquad::math::{Vec2, vec2};
use tricade_core::hero::{Cause, HeroGame, HeroView, Motion};
use tricade_core::{Game, Outcome};
use tricade_host::progress::Look;

use super::{HeroLook, helmet};
use crate::kit::ease;
use crate::kit::pen::Pen;
use crate::scene::hero::actor::body;
use crate::scene::hero::actor::body::Wobble;
use crate::scene::hero::actor::face::{Face, Mood};
use crate::scene::hero::level::ground;
use crate::scene::hero::moment::{LONG_AGO, Moment, STRIDE, floor_at, sizes};
use crate::scene::hero::palette::{CRYSTAL, GOLD, LEATHER, PINK, Tones, WHITE};

/// How long a use of the weapon and a dash's trail last, in seconds.
const BLOW_SECONDS: f32 = 0.3;

/// How far he falls in the first second after the game has stopped moving him.
const DROP: f32 = 13.0;

#[derive(Clone, Copy)]
struct Dash {
    from: Vec2,
    at: f32,
}

/// A field that ends in `_at` is the time at which something last happened.
pub struct HeroMotion {
    pub wobble: Wobble,
    pub cheered_at: f32,
    /// When he was eliminated, or gave up.
    pub stopped_at: f32,
    /// Where and when his last few dashes began, the latest first.
    dashes: [Dash; 4],
    /// The weapon's glint. It changes slowly, so that it does not flicker.
    glint: f32,
}

impl Default for HeroMotion {
    fn default() -> Self {
        Self {
            wobble: Wobble::STILL,
            cheered_at: LONG_AGO,
            stopped_at: LONG_AGO,
            dashes: [Dash {
                from: Vec2::ZERO,
                at: LONG_AGO,
            }; 4],
            glint: 0.0,
        }
    }
}

impl HeroMotion {
    pub fn dash(&mut self, from: Vec2, time: f32) {
        self.dashes.rotate_right(1);
        self.dashes[0] = Dash { from, at: time };
    }

    pub fn advance(&mut self, game: &HeroGame, seconds: f32) {
        self.glint = ease::approach(self.glint, game.is_keen().into(), 25.0, seconds);
    }

    pub fn draw(&self, pen: Pen, moment: &Moment) {
        let (hero, feet): (HeroView, Vec2) = (moment.game.hero(), moment.hero());
        if let Some(cause) = moment.game.eliminated_by() {
            return self.knockout(pen.to(feet), moment, cause);
        }
        if moment.game.outcome() == Some(Outcome::Lost) {
            return self.surrender(pen, moment, feet);
        }
        if let Some(height) = hero.cloud {
            let dip: f32 = self.wobble.stretch(moment.time) * 0.4;
            ground::rescue_cloud(
                pen.at(
                    floor_at(moment.game, moment.game.location()).x,
                    sizes(height) + dip,
                ),
                moment.time,
            );
        }
        body::shadow(pen, moment, feet, 1.0);
        self.trail(pen, moment, feet);
        if moment.look == Some(Look::StarTrail) {
            for &Dash { from, at } in &self.dashes {
                star_trail(
                    pen.to(from),
                    (feet.x - from.x).min(STRIDE),
                    moment.time - at,
                );
            }
        }

        let since_dash: f32 = moment.time - self.dashes[0].at;
        let rise: f32 = sizes(hero.vertical_speed) * 6.5;
        let (stretch, lean, wind): (f32, f32, f32) = match hero.motion {
            Motion::Dashing => (-0.08 - 0.3 * (-since_dash * 24.0).exp(), -0.1, 0.8),
            Motion::SpringingBack => (0.18, 0.25, -1.0),
            Motion::Ready | Motion::Recovering | Motion::Cheering => (
                self.wobble.stretch(moment.time) + (rise * rise).min(1.0) * 0.1,
                rise * 0.05,
                -rise,
            ),
            _ => (0.0, 0.0, 0.0),
        };
        let face = Face::new(self.mood(moment), moment.time).looking(vec2(0.9, rise * 0.7));
        let blow: f32 = ease::progress(since_dash, 0.0, BLOW_SECONDS);
        // He squashes onto the ground when he lands, and about his middle in a dash.
        let pivot: f32 = if hero.motion == Motion::Dashing {
            0.5
        } else {
            0.0
        };
        let posed: Pen =
            body::squashed(pen.to(feet).at(0.0, pivot).turned(lean), stretch).at(0.0, -pivot);
        HeroLook {
            blow,
            glint: self.glint,
            wind: wind.clamp(-1.0, 1.4),
            ..HeroLook::of(moment, face)
        }
        .draw(posed);
        if hero.safe {
            let bubble: Pen = pen.to(feet).at(0.0, 0.65);
            bubble.disc((0.0, 0.0), 1.05, GOLD.light.with_alpha(0.2));
            bubble.ring(1.05, 0.06, GOLD.light);
            bubble.arc(0.86, (1.9, 2.7), (0.1, 0.04), WHITE);
        }
    }

    fn mood(&self, moment: &Moment) -> Mood {
        let (game, hero): (&HeroGame, HeroView) = (moment.game, moment.game.hero());
        let ground_below = |ahead: u8| {
            game.cell(game.location() + ahead)
                .ground
                .is_some_and(|ground| ground.top < hero.y + 512)
        };
        if hero.vertical_speed < 0
            && hero.cloud.is_none()
            && hero.y < game.cell(game.location()).base
            && !(0..=3).any(ground_below)
        {
            Mood::Scared
        } else if moment.time - self.cheered_at < 0.6 || hero.motion == Motion::Cheering {
            Mood::Happy
        } else if hero.motion == Motion::Ready {
            Mood::Calm
        } else {
            Mood::Fierce
        }
    }

    fn trail(&self, pen: Pen, moment: &Moment, feet: Vec2) {
        let spent: f32 = ease::progress(moment.time - self.dashes[0].at, 0.1, BLOW_SECONDS);
        let length: f32 = (feet.x - self.dashes[0].from.x).min(STRIDE) * (1.0 - spent * 0.6);
        if spent < 1.0 && length > 0.1 {
            let wake: Pen = pen
                .at(feet.x - 0.2, self.dashes[0].from.y + 0.5)
                .faded(1.0 - spent);
            let cloth: Tones = helmet::cloth(moment.game.options().helmet());
            wake.streak((-length, 0.0), (0.75, 0.3), WHITE.with_alpha(0.85));
            for (y, reach, color) in [
                (0.46, 0.8, WHITE),
                (0.05, 1.1, cloth.light),
                (-0.44, 0.65, WHITE),
            ] {
                wake.taper((0.0, y), (-length * reach, y), (0.09, 0.0), color);
            }
        }
    }

    /// Having given up, he comes down from his hop and waves a white flag.
    fn surrender(&self, pen: Pen, moment: &Moment, stopped: Vec2) {
        let age: f32 = (moment.time - self.stopped_at).min(3.0);
        let floor: f32 = moment
            .ground(stopped.x)
            .filter(|&ground| ground <= stopped.y)
            .unwrap_or(f32::NEG_INFINITY);
        let feet = vec2(stopped.x, (stopped.y - DROP * age * age).max(floor));
        body::shadow(pen, moment, feet, 1.0);
        let flag: Pen = pen
            .to(feet)
            .at(0.55, 0.35)
            .turned((moment.time * 4.0).sin() * 0.2 - 0.25)
            .scaled(ease::out_back(age * 3.0));
        flag.line((0.0, 0.0), (0.0, 1.5), 0.07, LEATHER.mid);
        flag.polygon(&[(0.0, 1.5), (0.8, 1.42), (0.74, 0.92), (0.0, 0.98)], WHITE);
        let face = Face::new(Mood::Calm, moment.time).looking(Vec2::NEG_Y);
        HeroLook {
            arm: None,
            ..HeroLook::of(moment, face)
        }
        .draw(body::squashed(pen.to(feet), -0.08));
    }

    /// He drops on into the abyss, or is knocked up and tumbles out of the picture.
    fn knockout(&self, pen: Pen, moment: &Moment, cause: Cause) {
        let age: f32 = (moment.time - self.stopped_at).min(3.0);
        let (mood, velocity): (Mood, Vec2) = if cause == Cause::Abyss {
            (Mood::Scared, vec2(0.0, -9.0))
        } else {
            (Mood::Dazed, vec2(-1.6, 10.0))
        };
        let flown: Vec2 = velocity * age - Vec2::Y * DROP * age * age;
        let tumbling: Pen = pen.to(flown).at(0.0, 0.5).turned(age * 6.0).at(0.0, -0.5);
        let figure = HeroLook {
            wind: 1.4,
            ..HeroLook::of(moment, Face::new(mood, moment.time))
        };
        figure.draw(tumbling.washed(WHITE, moment.flash(age)));
    }
}

/// The stars of a dash that began at the origin `age` seconds ago, and has gone `length` so far.
pub fn star_trail(pen: Pen, length: f32, age: f32) {
    let left: f32 = ease::progress(age, 0.8, 0.3);
    for (star, tones) in (0_u32..)
        .zip([GOLD, PINK, GOLD, CRYSTAL, GOLD])
        .filter(|_| left > 0.0)
    {
        let x: f32 = star as f32 * STRIDE / 5.0 - 0.6;
        if x < length - 0.5 {
            let place: Pen = pen.at(x, 0.15 + 0.7 * ease::scatter(star) - 0.5 * age * age);
            place
                .turned(age * 4.0 + x)
                .scaled(left)
                .star(5, 0.26, 0.12, tones.mid);
        }
    }
}
