//! After the win: the hero leaps the last chasm, runs on to location 122 and frees the companion.
//! At a course's finish he only lands and cheers.

use std::f32::consts::PI;

use macroquad::math::{Vec2, vec2};
use tricade_core::hero::{ARENA, HeroGame, World};

use super::particles::{ParticleKind, Particles};
use crate::kit::ease;
use crate::kit::pen::Pen;
use crate::scene::Cues;
use crate::scene::hero::actor::face::{Face, Mood};
use crate::scene::hero::actor::hero::HeroLook;
use crate::scene::hero::actor::{body, companion};
use crate::scene::hero::camera::Sight;
use crate::scene::hero::level::chest;
use crate::scene::hero::moment::{Moment, floor_at, location_at, point};
use crate::scene::hero::palette::{GOLD, PINK, WHITE};
use crate::sound::Sound;

// Seconds from the win.
const LEAPS_AT: f32 = 1.0;
const LANDS_AT: f32 = 1.9;
/// The show at a finish begins here.
const FINISHES_AT: f32 = 2.8;
pub const FREES_AT: f32 = 3.2;
pub const ENDS_AT: f32 = 4.6;

/// How many seconds the show has run.
#[derive(Clone, Copy)]
pub struct Finale(pub f32);

fn cage(game: &HeroGame) -> Vec2 {
    floor_at(game, game.last_location()) + Vec2::X * 2.0
}

impl Finale {
    pub fn starting(game: &HeroGame) -> Self {
        Self(game.finish().map_or(0.0, |_| FINISHES_AT))
    }

    /// Where the hero's feet are.
    pub fn hero(self, game: &HeroGame) -> Vec2 {
        let won_at: Vec2 = point(game.hero().x, game.hero().y);
        let ready = vec2(won_at.x, floor_at(game, game.location()).y);
        let landing: Vec2 = floor_at(game, ARENA.end() + 4);
        let goal: Vec2 = floor_at(game, game.last_location());
        let hop = |progress: f32, height: f32| {
            Vec2::Y * 4.0 * height * progress.fract() * (1.0 - progress.fract())
        };
        match self.0 {
            age @ ..FREES_AT if game.finish().is_some() => {
                won_at.lerp(goal, ease::progress(age, FINISHES_AT, FREES_AT).powi(2))
            }
            age @ ..LEAPS_AT => {
                won_at.lerp(ready, ease::smooth(age / LEAPS_AT)) + hop(age / LEAPS_AT, 1.2)
            }
            age @ ..LANDS_AT => {
                let flown: f32 = ease::progress(age, LEAPS_AT, LANDS_AT);
                ready.lerp(landing, flown) + hop(flown, 3.0)
            }
            age @ ..FREES_AT => {
                let run: f32 = ease::progress(age, LANDS_AT, FREES_AT);
                landing.lerp(goal, run) + hop(run * 4.0, 0.55)
            }
            age => goal + hop((age - FREES_AT) * 1.5, 0.7),
        }
    }

    pub fn location(self, game: &HeroGame) -> u8 {
        location_at(self.hero(game).x).max(game.location())
    }

    /// Where the camera should look, so that the pair end in the middle of the picture.
    pub fn aim(self, game: &HeroGame, sight: &Sight) -> Vec2 {
        let hero: Vec2 = self.hero(game);
        let centring: f32 = (sight.size.x / 2.0 - sight.behind - 1.0)
            * ease::smooth(ease::progress(self.0, LANDS_AT, FREES_AT));
        vec2(hero.x - centring, floor_at(game, location_at(hero.x)).y)
    }

    pub fn zoom(self) -> f32 {
        if self.0 < FREES_AT - 0.6 { 1.0 } else { 1.5 }
    }

    pub fn advance(
        &mut self,
        game: &HeroGame,
        seconds: f32,
        particles: &mut Particles,
        cues: &mut Cues,
    ) {
        let before: Self = *self;
        self.0 += seconds;
        let reached = |time: f32| before.0 < time && time <= self.0;
        if reached(LEAPS_AT) || reached(LANDS_AT) {
            cues.play(Sound::Dash);
        }
        if (LANDS_AT..FREES_AT).contains(&self.0) && self.location(game) != before.location(game) {
            particles.dust(vec2(self.hero(game).x, cage(game).y), 1.0, WHITE);
            cues.play(Sound::Hop);
        }
        if reached(FREES_AT) {
            if game.finish().is_none() {
                particles.add(ParticleKind::Cage, cage(game), vec2(7.0, 14.0), 1.0, 1.1);
                cues.play(Sound::Chest);
            }
            particles.glitter(cage(game) + Vec2::Y, 2.6, GOLD.light);
            cues.play(Sound::Win);
        }
        let beat = |age: f32| ((age - FREES_AT) * 1.5).floor();
        if self.0 >= FREES_AT && beat(self.0) != beat(before.0) {
            let side: f32 = ease::scatter(beat(self.0) as u32) * 2.0 - 1.0;
            particles.add(
                ParticleKind::Heart,
                cage(game) + vec2(-1.0, 1.5),
                vec2(side * 4.0, 2.0),
                0.45,
                1.5,
            );
            particles.confetti(cage(game) + vec2(side * 4.5 - 1.0, 3.2));
        }
    }

    pub fn draw_hero(self, pen: Pen, moment: &Moment) {
        let feet: Vec2 = self.hero(moment.game);
        let running: bool = (LEAPS_AT..FREES_AT).contains(&self.0);
        body::shadow(pen, moment, feet, 1.0);
        if running {
            let travel: Vec2 = Self(self.0 - 0.12).hero(moment.game) - feet;
            pen.to(feet)
                .at(0.0, 0.5)
                .streak(travel.into(), (0.8, 0.3), GOLD.light);
        }
        let stretch: f32 = if running {
            -0.1
        } else {
            bounce(feet.y - floor_at(moment.game, location_at(feet.x)).y)
        };
        let figure: HeroLook = HeroLook::of(moment, Face::new(Mood::Happy, moment.time));
        HeroLook {
            wind: 0.8,
            arm: figure.arm.filter(|_| self.0 < FREES_AT),
            ..figure
        }
        .draw(body::squashed(pen.to(feet), stretch));
    }
}

/// The stretch of a body this far above the ground.
fn bounce(height: f32) -> f32 {
    ease::progress(height.abs(), 0.0, 0.4) * 0.3 - 0.22
}

/// The companion: caged until the finale frees them.
pub fn draw_companion(pen: Pen, moment: &Moment, sight: &Sight, finale: Option<Finale>) {
    let place: Vec2 = cage(moment.game);
    if !sight.shows(place.x, 4.0) || moment.game.finish().is_some() {
        return;
    }
    let (pen, home): (Pen, World) = (pen.to(place), companion::caged_in(moment.game));
    match finale
        .map(|finale| finale.0 - FREES_AT)
        .filter(|&free| free >= 0.0)
    {
        Some(free) => {
            chest::rays(
                pen.at(-1.0, 1.2).scaled(3.8 * ease::out(free * 2.0)),
                PINK.light.with_alpha(0.7),
                free,
            );
            let height: f32 = ((free * 1.5 + 0.5) * PI).sin().abs() * free.min(0.7);
            companion::draw(
                body::squashed(pen.at(0.0, height), bounce(height)),
                home,
                Face::new(Mood::Happy, moment.time),
            );
        }
        None => {
            companion::draw(
                pen.at(0.0, 0.12),
                home,
                Face::new(Mood::Calm, moment.time).looking(Vec2::NEG_X),
            );
            companion::cage(pen);
        }
    }
}
