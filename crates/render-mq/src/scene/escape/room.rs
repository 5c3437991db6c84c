//! One room as it is seen: its decor, its objects, and how far each thing has opened.

use macroquad::math::{Vec2, vec2};
use tricade_core::escape::mystery::Mystery;
use tricade_core::escape::{Door, EscapeGame, Object};
use tricade_core::{Game, Outcome};

use super::decor::{Decor, Place};
use super::doors::{self, Exit};
use super::furniture::{HANGINGS, SHELF, STAND_HEIGHT, STANDS};
use super::paint::FLAME;
use super::perspective::{Footing, Perspective};
use super::{object, piece, walls};
use crate::kit::color::{INK, LEAF, SLATE, SNOW, fade, rgb};
use crate::kit::icon::Icon;
use crate::kit::{Canvas, ease};

/// The age of whatever had already happened when the scene was made: long over.
pub const LONG_AGO: f32 = 60.0;

/// After an entry the exit's dial turns for this long, and only then does a door move.
pub const UNLOCKING: f32 = 0.45;

#[derive(Clone)]
pub struct Room {
    pub decor: Decor,
    /// A Mystery's exit has none.
    pub things: Vec<Thing>,
    /// Seconds since this room's code was entered.
    pub entered: Option<f32>,
    door: Option<Door>,
    escaped: bool,
    entries: u8,
    entries_left: u8,
}

#[derive(Clone, Copy)]
pub struct Thing {
    pub object: Object,
    pub place: Place,
    /// Seconds since it was searched.
    pub searched: Option<f32>,
    /// In a Mystery, an object that does not fit the clue holds nothing.
    is_empty: bool,
    /// Rises to 1 while it has the focus.
    attention: f32,
}

impl Room {
    pub fn new(game: &EscapeGame) -> Self {
        let decor = Decor::of(game);
        let mut room = Self {
            decor,
            things: (game.objects().into_iter().zip(decor.places))
                .filter(|_| {
                    game.mystery()
                        .is_none_or(|mystery| mystery.theme().is_some())
                })
                .map(|(object, place)| Thing {
                    object,
                    place,
                    searched: None,
                    is_empty: game.mystery().is_some() && object.theme() != game.clue(),
                    attention: 0.0,
                })
                .collect(),
            entered: None,
            door: None,
            escaped: false,
            entries: game
                .mystery()
                .map_or(game.options().difficulty().entries(), Mystery::entries),
            entries_left: game.entries_left(),
        };
        room.catch_up(game, LONG_AGO);
        room
    }

    /// Starts, at this age, the animation of whatever is new in the game.
    pub fn catch_up(&mut self, game: &EscapeGame, age: f32) {
        for thing in &mut self.things {
            if game.found().any(|(object, _)| object == thing.object)
                || game
                    .mystery()
                    .is_some_and(|mystery| mystery.searched().contains(&thing.object))
            {
                thing.searched.get_or_insert(age);
            }
        }
        if game.door().is_some() || game.outcome().is_some() {
            self.entered.get_or_insert(age);
        }
        self.door = game.door();
        self.escaped = game.outcome() == Some(Outcome::Won);
        self.entries_left = game.entries_left();
    }

    pub fn animate(&mut self, seconds: f32, focus: Option<Object>) {
        for thing in &mut self.things {
            let target = f32::from(focus == Some(thing.object) && thing.searched.is_none());
            thing.attention = ease::approach(thing.attention, target, 16.0, seconds);
            thing.searched = thing.searched.map(|age| age + seconds);
        }
        self.entered = self.entered.map(|age| age + seconds);
    }

    /// Draws in the picture's units.
    pub fn draw(&self, canvas: &mut Canvas, space: &Perspective) {
        let entered: f32 = self.entered.unwrap_or(0.0);
        let swing: f32 = ease::progress(entered, UNLOCKING, UNLOCKING + 0.7);
        canvas.transformed(space.to_picture, |canvas| {
            walls::draw(canvas, &self.decor.style, space.half_width);
            self.draw_hangings(canvas, space);
            for thing in self.things.iter().filter(|thing| thing.is_on_a_shelf()) {
                let Footing { at, scale }: Footing = space.footing(thing.place);
                canvas.placed(at, 0.0, Vec2::splat(scale), |canvas| {
                    canvas.glow(vec2(10.0, -30.0), vec2(66.0, 66.0), fade(INK, 0.4));
                    piece::draw(canvas, SHELF);
                    thing.draw(canvas);
                });
            }
            let exit = Exit {
                entries: self.entries,
                entries_left: self.entries_left,
                dial: ease::smooth(entered / UNLOCKING) * std::f32::consts::PI,
                open: if self.escaped { swing } else { 0.0 },
            };
            exit.draw(canvas);
            for door in [Door::Left, Door::Right] {
                let open: f32 = if self.door == Some(door) {
                    ease::smooth(swing)
                } else {
                    0.0
                };
                doors::side_door(canvas, space, &self.decor.style, door, open);
            }
            for (index, thing) in self
                .things
                .iter()
                .enumerate()
                .filter(|(_, thing)| !thing.is_on_a_shelf())
            {
                let Footing { at, scale }: Footing = space.footing(thing.place);
                canvas.placed(at, 0.0, Vec2::splat(scale), |canvas| {
                    canvas.placed(vec2(0.0, STAND_HEIGHT), 0.0, Vec2::ONE, |canvas| {
                        canvas.glow(vec2(10.0, -2.0), vec2(88.0, 22.0), fade(INK, 0.75));
                        piece::draw(canvas, STANDS[(self.decor.variety + index) % STANDS.len()]);
                    });
                    canvas.glow(vec2(4.0, 0.0), vec2(44.0, 9.0), fade(INK, 0.5));
                    thing.draw(canvas);
                });
            }
        });
    }

    /// A picture hangs over each shelf that has the wall above it free.
    fn draw_hangings(&self, canvas: &mut Canvas, space: &Perspective) {
        for (index, thing) in self.things.iter().enumerate() {
            if let Place::Shelf { x, y: 0.0..50.0 } = thing.place {
                canvas.placed(
                    vec2(x * space.half_width, -124.0),
                    0.0,
                    Vec2::splat(0.85),
                    |canvas| {
                        piece::draw(
                            canvas,
                            HANGINGS[(self.decor.variety / 2 + index) % HANGINGS.len()],
                        );
                    },
                );
            }
        }
    }
}

impl Thing {
    fn is_on_a_shelf(&self) -> bool {
        matches!(self.place, Place::Shelf { .. })
    }

    fn draw(&self, canvas: &mut Canvas) {
        let age: f32 = self.searched.unwrap_or(0.0);
        let open: f32 = if age > 0.0 {
            ease::out_back(age / 0.35)
        } else {
            0.0
        };
        let squash: f32 = 0.14 * (age * 20.0).sin() * (-age * 7.0).exp();
        let scale: Vec2 = vec2(1.0 + squash, 1.0 - squash) * (1.0 + 0.1 * self.attention);
        if self.attention > 0.01 {
            canvas.glow(
                vec2(0.0, -50.0),
                Vec2::splat(92.0),
                fade(rgb(FLAME), 0.7 * self.attention),
            );
        }
        canvas.placed(Vec2::ZERO, 0.0, scale, |canvas| {
            object::draw_opened(canvas, self.object, if self.is_empty { 0.0 } else { open })
        });
        if open > 0.0 {
            canvas.placed(vec2(46.0, -4.0), 0.0, Vec2::splat(open), |canvas| {
                canvas.circle(Vec2::ZERO, 16.0, SNOW);
                let (color, icon) = if self.is_empty {
                    (SLATE, Icon::Cross)
                } else {
                    (LEAF, Icon::Tick)
                };
                canvas.circle(Vec2::ZERO, 13.5, color);
                canvas.icon(icon, Vec2::ZERO, 15.0, SNOW);
            });
        }
    }
}
