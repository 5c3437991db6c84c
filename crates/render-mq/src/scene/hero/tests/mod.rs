//! The scene, played without a window.

pub mod looks;
mod second_rules;

use tricade_core::hero::{self, Helmet, LAST_LOCATION, Level, Options, World};
use tricade_core::{Rules, Seed};

use super::moment::STRIDE;
use super::*;
use crate::input::Bindings;
use crate::sound::Sound;

pub const WIDE: Vec2 = vec2(1280.0, 720.0);
const SHAPES: [Vec2; 4] = [
    WIDE,
    vec2(720.0, 1280.0),
    vec2(720.0, 720.0),
    vec2(2560.0, 720.0),
];

/// A game and its scene, stepped as the window steps them.
struct Playthrough {
    game: HeroGame,
    scene: HeroScene,
    cues: Cues,
    bindings: Bindings,
    size: Vec2,
    reduced_motion: bool,
}

pub fn frame(bindings: &Bindings, size: Vec2, reduced_motion: bool) -> Frame<'_> {
    Frame {
        reduced_motion,
        ..Frame::new(size, bindings)
    }
}

/// The hardest level of a world, in a helmet that differs from world to world.
fn hardest(world: World, rules: Rules) -> Options {
    let helmets = Helmet::under(rules);
    Options::default()
        .with_rules(rules)
        .with_world(world)
        .with_level(Level::Three)
        .with_helmet(helmets[world as usize % helmets.len()])
}

fn every_world_and_rules() -> impl Iterator<Item = Options> {
    World::ALL
        .iter()
        .flat_map(|&world| [Rules::V1, Rules::NEWEST].map(|rules| hardest(world, rules)))
}

impl Playthrough {
    fn of(world: World) -> Self {
        Self::with(hardest(world, Rules::NEWEST), 1)
    }

    fn with(options: Options, seed: u64) -> Self {
        let game = HeroGame::new(options, Seed::from(seed));
        let scene = HeroScene::new(&game);
        Self {
            game,
            scene,
            cues: Cues::default(),
            bindings: Bindings::default(),
            size: WIDE,
            reduced_motion: false,
        }
    }

    fn step(&mut self, action: Action) {
        if self.game.outcome().is_none() {
            self.scene.before_action(&self.game);
            for event in self.game.apply(action).unwrap() {
                self.scene.event(&self.game, &event, &mut self.cues);
            }
        }
        let frame = frame(&self.bindings, self.size, self.reduced_motion);
        self.scene.animate(&self.game, &frame, &mut self.cues);
    }

    /// Plays the solver's win for as long as `watch` says to go on.
    fn play_while(&mut self, mut watch: impl FnMut(&Self) -> bool) {
        for action in hero::solve(&self.game).unwrap() {
            self.step(action);
            if !watch(self) {
                return;
            }
        }
    }

    /// The lines of text in a frame drawn now.
    fn words(&self, canvas: &mut Canvas) -> Vec<String> {
        canvas.begin_frame(self.size);
        self.scene.draw(
            &self.game,
            canvas,
            &frame(&self.bindings, self.size, self.reduced_motion),
        );
        canvas.written.drain(..).map(|(line, _)| line).collect()
    }

    fn press(&mut self, input: Input) -> Option<Action> {
        let frame = frame(&self.bindings, self.size, self.reduced_motion);
        self.scene.input(&self.game, input, &frame, &mut self.cues)
    }

    fn sight(&self, time: f32) -> Sight {
        self.scene.camera.sight(self.size, time)
    }

    /// The height of the bottom of the hero's boots, as they are drawn.
    fn soles(&self) -> f32 {
        let frame = frame(&self.bindings, self.size, self.reduced_motion);
        let moment = Moment::new(&self.scene.before, &self.game, &frame, self.scene.time);
        let (origin, unit) = (vec2(300.0, 600.0), 100.0);
        let mut canvas = Canvas::recording();
        let world = origin + vec2(0.0, moment::floor_at(&self.game, 0).y * unit);
        sketch(&mut canvas, world, unit, |pen| {
            self.scene.hero.draw(pen, &moment)
        });
        let corners = canvas.take_triangles();
        let solid = corners.iter().filter(|corner| corner.color[3] == u8::MAX);
        solid
            .map(|corner| (world.y - corner.position.y) / unit)
            .fold(f32::INFINITY, f32::min)
    }

    fn owned(&self) -> Vec<Weapon> {
        Weapon::ALL
            .iter()
            .copied()
            .filter(|&weapon| self.game.weapon_level(weapon).is_some())
            .collect()
    }
}

#[test]
fn the_hero_and_four_strides_ahead_are_in_sight_in_any_window() {
    for options in every_world_and_rules() {
        let world = options.world();
        for size in SHAPES {
            let mut show = Playthrough {
                size,
                reduced_motion: true,
                ..Playthrough::with(options, 1)
            };
            show.play_while(|show| {
                let (sight, location) = (show.sight(0.0), show.game.location());
                let hero = point(show.game.hero().x, show.game.hero().y);
                let head = sight.project(hero + Vec2::Y);
                assert!(
                    head.cmpgt(Vec2::ZERO).all() && head.cmplt(size).all(),
                    "{world} {size} at {location}: {head}"
                );
                let wanted = if ARENA.contains(&location) {
                    moment::sizes(show.game.boss().x) + 1.3
                } else {
                    hero.x + 4.0 * STRIDE
                };
                assert!(sight.right() >= wanted, "{world} {size} at {location}");
                true
            });
            assert_eq!(show.game.status(), Status::Won);
        }
    }
}

#[test]
fn after_the_win_he_runs_on_to_the_last_location_before_the_results_show() {
    let mut show = Playthrough::of(World::Meadow);
    show.play_while(|_| true);
    let mut locations = vec![show.game.location()];
    while show.scene.is_busy(&show.game) {
        show.step(Action::Wait);
        locations.push(show.scene.finale.unwrap().location(&show.game));
    }
    locations.dedup();
    assert_eq!(
        locations,
        (show.game.location()..=LAST_LOCATION).collect::<Vec<_>>()
    );
    assert_eq!(
        show.cues
            .sounds
            .iter()
            .filter(|&&sound| sound == Sound::Win)
            .count(),
        1
    );
}

#[test]
fn a_hero_who_gives_up_in_the_air_is_seen_to_land_before_the_results_show() {
    let mut show = Playthrough::of(World::Meadow);
    (0..15).for_each(|_| show.step(Action::Wait));
    let ground = moment::floor_at(&show.game, 0);
    assert!(moment::sizes(show.game.hero().y) > ground.y + 1.0);
    show.step(Action::GiveUp);
    let in_the_air = show.soles();
    while show.scene.is_busy(&show.game) {
        show.step(Action::Wait);
    }
    assert!(in_the_air > ground.y + 1.0);
    assert!((show.soles() - ground.y).abs() < 0.05, "{}", show.soles());
}

#[test]
fn reduced_motion_takes_away_all_shake() {
    let shaken_frames = |reduced_motion| {
        let mut shaken = 0;
        Playthrough {
            reduced_motion,
            ..Playthrough::of(World::Meadow)
        }
        .play_while(|show| {
            shaken += u32::from(show.sight(0.0).corner != show.sight(0.02).corner);
            true
        });
        shaken
    };
    assert!(shaken_frames(false) > 60);
    assert_eq!(shaken_frames(true), 0);
}

#[test]
fn a_spare_weapons_badge_or_the_key_switches_weapons_and_any_other_click_dashes() {
    let mut show = Playthrough::of(World::Meadow);
    assert_eq!(show.press(Input::Control(Control::NextWeapon)), None);
    show.play_while(|show| show.owned().len() < 2);
    let spare = show
        .owned()
        .into_iter()
        .find(|&weapon| show.game.equipped() != Some(weapon))
        .unwrap();

    assert_eq!(
        show.press(Input::Control(Control::NextWeapon)),
        Some(Action::Equip(spare))
    );
    assert_eq!(show.press(Input::Click(WIDE / 2.0)), Some(Action::Dash));
    for (weapon, badge) in hud::badges(&show.game, &frame(&Bindings::default(), WIDE, false)) {
        let expected = if weapon == spare {
            Action::Equip(weapon)
        } else {
            Action::Dash
        };
        assert_eq!(show.press(Input::Click(badge.center())), Some(expected));
    }
}

#[test]
fn everything_that_happens_is_heard() {
    for options in every_world_and_rules() {
        let mut game = Playthrough::with(options, 1).game;
        for action in hero::solve(&game).unwrap() {
            for event in game.apply(action).unwrap() {
                let heard_otherwise = matches!(event, Event::Moved { .. } | Event::Won);
                assert!(heard_otherwise || sounds::of(&event).is_some(), "{event:?}");
            }
        }
    }
}

#[test]
fn from_the_brink_of_any_gap_he_can_see_the_other_side() {
    let mut widest = 0;
    for options in every_world_and_rules() {
        let world = options.world();
        for size in SHAPES {
            let mut show = Playthrough {
                size,
                ..Playthrough::with(options, 1)
            };
            for action in hero::solve(&show.game).unwrap() {
                let from = show.game.location();
                show.step(action);
                let here = show.game.location();
                let has_ground = |location: &u8| show.game.cell(*location).ground.is_some();
                let landing = (here + 1..).find(has_ground).unwrap();
                if here != from && here < *ARENA.start() && has_ground(&here) {
                    let frame = Frame {
                        seconds: 1.5,
                        ..frame(&show.bindings, size, true)
                    };
                    show.scene.animate(&show.game, &frame, &mut show.cues);
                    let edge = (f32::from(landing) - 0.5) * STRIDE;
                    assert!(
                        show.sight(0.0).right() > edge + 0.3,
                        "{world} {size} at {here}"
                    );
                    widest = widest.max(landing - here - 1);
                }
            }
        }
    }
    assert!(widest >= 5, "the widest gap was {widest}");
}
