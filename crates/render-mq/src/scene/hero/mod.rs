//! Island Hero in the window.
//!
//! The world is drawn in hero sizes with y up, through a [`Pen`]. A thing's *look* is a function of
//! a few numbers, and its *motion* works those numbers out from a [`Moment`] of the game.

mod actor;
mod camera;
mod dice;
pub mod editor;
mod effects;
pub mod homecoming;
mod hud;
mod level;
pub mod map;
mod moment;
mod palette;
pub mod portrait;
mod sky;
#[cfg(test)]
pub mod tests;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::Game;
use tricade_core::hero::{ARENA, Action, BossView, Event, HeroGame, Motion, Status, Weapon};
use tricade_host::play::Ghost;

use self::actor::boss::BossMotion;
use self::actor::hero::{HeroMotion, ghost};
use self::actor::missiles;
use self::actor::orc::OrcMotion;
use self::camera::{Camera, Sight};
use self::effects::finale::{self, Finale};
use self::effects::particles::{Depth, Particles, WORDS_SIZE};
use self::effects::sounds;
use self::hud::{Banner, Hud};
use self::level::{Land, arena, set_piece};
use self::moment::{LONG_AGO, Moment, point};
use self::palette::{CLOUD, INK};
use self::sky::{Sky, weather};
use crate::input::{Control, Input};
use crate::kit::layout::is_upright;
use crate::kit::pen::{Pen, sketch};
use crate::kit::{Canvas, ease};
use crate::scene::{Cues, Frame, Role, Scene};

/// How long the hero tumbles before the resurrection offer or the results may cover him, in seconds.
const KNOCKOUT_SECONDS: f32 = 0.9;

/// A game that is opened before this location is greeted with its world's name.
const GREETED_UNTIL: u8 = 8;
/// How long the mist between two legs of Endless takes to gather, and to clear.
const MIST_SECONDS: f32 = 0.5;
/// Floating words are at least this large in canvas units, however small the world is drawn.
const MIN_WORDS: f32 = 24.0;

pub struct HeroScene {
    /// The game before its last action, to blend from.
    before: HeroGame,
    /// Seconds of animation so far.
    time: f32,
    camera: Camera,
    land: Land,
    hero: HeroMotion,
    orcs: OrcMotion,
    boss: BossMotion,
    finale: Option<Finale>,
    particles: Particles,
    hud: Hud,
}

impl Scene for HeroScene {
    type Game = HeroGame;

    fn new(game: &HeroGame) -> Self {
        let finale: Option<Finale> =
            (game.status() == Status::Won).then_some(Finale(finale::ENDS_AT));
        let hero: Vec2 = point(game.hero().x, game.hero().y);
        let banner: Option<Banner> = match finale {
            Some(_) => Some(Banner::rescue(game, LONG_AGO)),
            None => (game.location() < GREETED_UNTIL).then(|| Banner::level(game)),
        };
        Self {
            before: game.clone(),
            time: 0.0,
            camera: Camera::on(
                finale.map_or_else(|| camera::aim(game, hero), |finale| finale.hero(game)),
            ),
            land: Land::new(game),
            hero: HeroMotion::default(),
            orcs: OrcMotion::default(),
            boss: BossMotion::new(game),
            finale,
            particles: Particles::default(),
            hud: Hud::new(game, banner),
        }
    }

    fn input(
        &mut self,
        game: &HeroGame,
        input: Input,
        frame: &Frame,
        _: &mut Cues,
    ) -> Option<Action> {
        if game.status() != Status::Playing {
            return None;
        }
        let action: Action = match input {
            Input::Control(Control::Dash) => Action::Dash,
            Input::Control(Control::NextWeapon) => Action::Equip(next_weapon(game)?),
            Input::Click(at) => hud::weapon_at(game, frame, at).map_or(Action::Dash, Action::Equip),
            _ => return None,
        };
        if action == Action::Dash {
            // The dash waits for a tick, but he braces for it on the very next frame.
            self.hero.wobble.jolt(-0.2, self.time);
        }
        game.check(action).is_ok().then_some(action)
    }

    fn before_action(&mut self, game: &HeroGame) {
        self.before.clone_from(game);
    }

    fn event(&mut self, game: &HeroGame, event: &Event, cues: &mut Cues) {
        cues.sounds.extend(sounds::of(event));
        if let Event::LegStarted { .. } = event {
            *self = Self::new(game);
        }
        self.react(game, *event, cues);
    }

    fn animate(&mut self, game: &HeroGame, frame: &Frame, cues: &mut Cues) {
        self.time += frame.seconds;
        if let Some(finale) = &mut self.finale {
            finale.advance(game, frame.seconds, &mut self.particles, cues);
        }
        self.direct_camera(game, frame);

        self.hero.advance(game, frame.seconds);
        self.boss.advance(game, self.time, frame.seconds, cues);
        self.particles
            .advance(frame.seconds, point(game.hero().x, game.hero().y));
        self.hud.advance(game, frame, cues);
    }

    fn draw(&self, game: &HeroGame, canvas: &mut Canvas, frame: &Frame) {
        let moment = Moment::new(&self.before, game, frame, self.time);
        let sight: Sight = self.camera.sight(frame.size, self.time);
        // Larger clouds and hills fill the height of an upright window.
        let sky_scale: f32 = if is_upright(frame.size) {
            sight.size.x / 11.0
        } else {
            1.0
        };
        let sky = Sky {
            world: moment.world(),
            size: sight.size / sky_scale,
            scroll: self.camera.scroll(),
            time: self.time,
        };
        sketch(canvas, vec2(0.0, frame.size.y), sight.unit, |window| {
            let backdrop: Pen = window.scaled(sky_scale);
            sky.draw_around(backdrop, || {
                set_piece::draw(window, &moment, &sight, sky.horizon() * sky_scale);
            });
            let world: Pen = window.to(-sight.corner);
            self.draw_world(world, &moment, &sight, frame.ghost);
            weather::draw(backdrop, &sky);
            if frame.role != Role::Backdrop {
                let size: f32 = (MIN_WORDS * frame.text_scale).max(frame.min_text());
                let scale: f32 = (size / (WORDS_SIZE * sight.unit)).max(1.0);
                self.particles.draw(world, &moment, Depth::Words, scale);
            }
        });
        let mist: f32 = self.mist(&moment);
        if mist > 0.0 {
            // White mist would be a flash, so with reduced motion the mist is dark.
            let color: Color = if frame.reduced_motion { INK } else { CLOUD.mid };
            canvas.rect(canvas.bounds(), color.with_alpha(mist));
        }
        if frame.role != Role::Backdrop {
            let location: u8 = self
                .finale
                .map_or(game.location(), |finale| finale.location(game));
            self.hud.draw(canvas, &moment, frame, &sight, location);
        }
    }

    fn places(&self, game: &HeroGame, frame: &Frame) -> Vec<(String, Rect)> {
        hud::ready_card(game, frame).into_iter().collect()
    }

    fn is_busy(&self, game: &HeroGame) -> bool {
        match self.finale {
            Some(finale) => finale.0 < finale::ENDS_AT,
            None => {
                game.status() != Status::Playing
                    && self.time - self.hero.stopped_at < KNOCKOUT_SECONDS
            }
        }
    }
}

impl HeroScene {
    /// The scene as if it had always shown this state, with the camera at rest.
    pub fn settled(game: &HeroGame, frame: &Frame) -> Self {
        let mut scene = Self::new(game);
        scene.time = game.tick() as f32 / tricade_core::TICKS_PER_SECOND as f32;
        let long_after = Frame {
            seconds: -LONG_AGO,
            role: Role::Watched,
            ..*frame
        };
        // Where the camera aims depends on its zoom, which the first call settles.
        scene.direct_camera(game, &long_after);
        scene.direct_camera(game, &long_after);
        scene
    }

    fn direct_camera(&mut self, game: &HeroGame, frame: &Frame) {
        let sight: Sight = self.camera.sight(frame.size, self.time);
        let hero: Vec2 = Moment::new(&self.before, game, frame, self.time).hero();
        let (aim, zoom): (Vec2, f32) = match self.finale {
            Some(finale) => (finale.aim(game, &sight), finale.zoom()),
            None if ARENA.contains(&game.location()) => (
                arena::aim(game, hero, &sight),
                camera::zoom_for_arena(frame.size),
            ),
            None => (
                camera::aim(game, hero),
                camera::zoom_for_gap(game, frame.size),
            ),
        };
        self.camera.follow(aim, frame.seconds);
        if frame.reduced_motion {
            self.camera.steady();
        }
        if frame.role == Role::Backdrop && (1.0..1.6).contains(&(frame.size.x / frame.size.y)) {
            // On a menu's small card nobody plays, so the camera shows the hero and not the way
            // ahead.
            self.camera.set_zoom(1.3);
        } else if frame.reduced_motion {
            // Reduced motion does not zoom in. It still zooms out, since the player must see across
            // a gap.
            self.camera.zoom_to(zoom.min(1.0), frame.seconds);
        } else {
            self.camera.zoom_to(zoom, frame.seconds);
        }
    }

    /// Draws the level and its characters, from back to front.
    fn draw_world(&self, pen: Pen, moment: &Moment, sight: &Sight, ghost: Option<&Ghost>) {
        self.land.draw_scenery(pen, moment, sight);
        arena::draw(pen, moment, sight);
        self.particles.draw(pen, moment, Depth::Back, 1.0);
        self.land.draw(pen, moment, sight);
        finale::draw_companion(pen, moment, sight, self.finale);
        self.boss.draw(pen, moment, sight);
        self.orcs.draw(pen, moment, sight);
        // The ghost fought a boss of its own, so in the arena it would only confuse.
        if let Some(ghost) = ghost.filter(|_| {
            moment.game.status() == Status::Playing && moment.game.location() < *ARENA.start()
        }) {
            ghost::draw(pen, moment, ghost);
        }
        match self.finale {
            Some(finale) => finale.draw_hero(pen, moment),
            None => self.hero.draw(pen, moment),
        }
        if moment.game.status() == Status::Playing {
            missiles::draw(pen, moment);
        }
        self.boss.draw_attack(pen, moment, sight);
        self.particles.draw(pen, moment, Depth::Front, 1.0);
    }

    /// How thick the mist is that hides the way from one leg of Endless to the next.
    fn mist(&self, moment: &Moment) -> f32 {
        let boss: BossView = moment.game.boss();
        if moment.game.hero().motion == Motion::Cheering && moment.game.status() == Status::Playing
        {
            ease::progress(moment.seconds(boss.ticks_left), MIST_SECONDS, 0.05)
        } else if moment.game.leg() > 0 && moment.game.location() == 0 {
            ease::progress(self.time, MIST_SECONDS, 0.0)
        } else {
            0.0
        }
    }
}

/// The weapon after the equipped one, among those that he owns.
fn next_weapon(game: &HeroGame) -> Option<Weapon> {
    let set: [Weapon; 4] = game.options().helmet().weapons();
    let slot: usize = set
        .iter()
        .position(|&weapon| game.equipped() == Some(weapon))?;
    (1..set.len())
        .map(|step| set[(slot + step) % set.len()])
        .find(|&weapon| game.weapon_level(weapon).is_some())
}
