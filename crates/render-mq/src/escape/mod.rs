//! Escape Room in the window: a furnished room, with the notebook, the report and the lock around it.

mod cards;
mod controls;
mod decor;
mod doors;
mod ending;
mod furniture;
mod hud;
mod layout;
mod mystery;
mod notebook;
mod object;
mod paint;
mod perspective;
mod piece;
mod report;
mod room;
mod team;
#[cfg(test)]
mod tests;
mod walls;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};
use tricade_core::escape::{Action, Door, EscapeGame, Event, Hint, Notebook, Object};
use tricade_core::{Game, Outcome};
use tricade_host::text;

use self::controls::Controls;
use self::ending::{BARS_FALL, Ending, LEAVING, LIGHTS_OUT, SHOW_OVER};
use self::hud::CARD_FLIGHT;
use self::layout::{RoomLayout, Spot};
use self::mystery::Desk;
use self::notebook::NotebookPage;
use self::perspective::{EXIT_CENTER, Perspective};
use self::room::{Room, UNLOCKING};
use crate::input::{Control, Input};
use crate::kit::color::{INK, SNOW, fade};
use crate::kit::{Canvas, ease};
use crate::scene::{Cues, Frame, Role, Scene};
use crate::sound::Sound;

/// Seconds from the door of one room to the middle of the next.
const WALK: f32 = 1.0;
/// The share of a walk that is spent in the old room.
const THRESHOLD: f32 = 0.55;

pub struct EscapeScene {
    time: f32,
    room: Room,
    walk: Option<Walk>,
    page: NotebookPage,
    /// The cards are judged against this, so that they do not change when one is entered.
    notebook_on_arrival: Notebook,
    hint: Option<Hint>,
    /// What the last search found nothing in.
    news: Option<String>,
    controls: Controls,
    /// Only a Mystery opens it.
    desk: Desk,
    /// Sounds that wait for their moment in an animation, each with the time that it is due.
    due: Vec<(f32, Sound)>,
    busy_until: f32,
    /// The size at which the spots were last logged, unless they have changed since.
    traced: Option<Vec2>,
}

struct Walk {
    from: Room,
    door: Door,
    age: f32,
}

impl Scene for EscapeScene {
    type Game = EscapeGame;

    fn new(game: &EscapeGame) -> Self {
        Self {
            time: 0.0,
            room: Room::new(game),
            walk: None,
            page: NotebookPage::new(game.notebook()),
            notebook_on_arrival: game.notebook(),
            hint: None,
            news: None,
            controls: Controls::new(game),
            desk: Desk::new(game),
            due: Vec::new(),
            busy_until: 0.0,
            traced: None,
        }
    }

    fn input(
        &mut self,
        game: &EscapeGame,
        input: Input,
        frame: &Frame,
        cues: &mut Cues,
    ) -> Option<Action> {
        if game.outcome().is_some() {
            return None;
        }
        if game.mystery().is_some() && game.door().is_none() && self.desk.takes(input) {
            return self.desk.input(game, input, frame, cues);
        }
        if let Input::Char(letter) = input
            && !is_shortcut(letter, frame)
        {
            self.controls.notice(game, letter);
        }
        let layout = RoomLayout::new(frame.size);
        let input: Input = match input {
            // The second half of a double click on a door must not spend a search in the next room.
            Input::Click(_)
                if self
                    .walk
                    .as_ref()
                    .is_some_and(|walk| walk.age < WALK * THRESHOLD) =>
            {
                return None;
            }
            Input::Point(at) => Input::Point(at / layout.zoom),
            Input::Click(at) => Input::Click(at / layout.zoom),
            other => other,
        };
        let action: Option<Action> =
            self.controls
                .input(game, input, &layout.spots(game, &self.room), cues);
        if std::mem::take(&mut self.controls.wants_desk) {
            self.desk.open();
            cues.play(Sound::Select);
        }
        action
    }

    fn event(&mut self, game: &EscapeGame, event: &Event, cues: &mut Cues) {
        self.news = None;
        self.desk.event(game, event, WALK);
        match event {
            Event::Found { .. } => {
                self.walk = None;
                if game.searches_left() == 0 || matches!(self.hint, Some(Hint::Enter(_))) {
                    self.hint = None;
                }
                cues.play(Sound::Search);
                self.show(CARD_FLIGHT.1 + 0.2, CARD_FLIGHT.1, Sound::CodeFound);
            }
            &Event::Examined { fits, .. } => {
                self.walk = None;
                self.hint.take_if(|_| game.searches_left() == 0);
                self.news = text::escape::event(game, event).filter(|_| !fits);
                cues.play(Sound::Search);
                if fits {
                    self.show(CARD_FLIGHT.1 + 0.2, CARD_FLIGHT.1, Sound::CodeFound);
                }
            }
            Event::Turned { .. } | Event::Chose { .. } => cues.play(Sound::Type),
            Event::Jammed { .. } => self.show(1.0, 0.0, Sound::Clang),
            Event::Decoded { .. } => {
                self.hint = None;
                self.controls = Controls::new(game);
                cues.play(Sound::Unlock);
            }
            Event::DoorOpened { .. } => self.show(1.8, UNLOCKING, Sound::Door),
            Event::Walked { door, .. } | Event::ReachedExit { door } => {
                let from: Room = std::mem::replace(&mut self.room, Room::new(game));
                self.walk = Some(Walk {
                    from,
                    door: *door,
                    age: 0.0,
                });
                self.notebook_on_arrival = game.notebook();
                self.controls = Controls::new(game);
                self.show(WALK + 0.3, 0.0, Sound::Steps);
            }
            Event::Hinted { hint } => {
                // A Mystery's other hints are on its desk.
                self.hint = matches!(hint, Hint::Search(_) | Hint::Enter(_)).then(|| hint.clone());
                self.show(1.0, 0.0, Sound::Hint);
            }
            Event::Won { .. } => {
                self.show(SHOW_OVER, UNLOCKING, Sound::Door);
                self.show(SHOW_OVER, LEAVING.1, Sound::Win);
            }
            Event::Lost { .. } => {
                self.show(SHOW_OVER, BARS_FALL.1, Sound::Clang);
                self.show(SHOW_OVER, LEAVING.1, Sound::Lose);
            }
            // An event that a later core adds has no show yet.
            _ => {}
        }
        self.room.catch_up(game, 0.0);
        self.traced = None;
    }

    fn animate(&mut self, game: &EscapeGame, frame: &Frame, cues: &mut Cues) {
        self.time += frame.seconds;
        let focus: Option<Object> = match self.controls.focus {
            Some(Spot::Object(object)) => Some(object),
            _ => None,
        };
        self.room.animate(frame.seconds, focus);
        self.desk.animate(frame.seconds);
        self.page.animate(game.notebook(), frame.seconds);
        if let Some(walk) = &mut self.walk {
            walk.age += frame.seconds;
            walk.from.animate(frame.seconds, None);
        }
        self.walk.take_if(|walk| walk.age >= WALK);
        if frame.role == Role::Played
            && self.walk.is_none()
            && self.traced.replace(frame.size) != Some(frame.size)
        {
            RoomLayout::new(frame.size).trace(game, &self.room);
            if let Some(mystery) = game.mystery() {
                Desk::trace(mystery, frame.size);
            }
        }
        for (_, sound) in self.due.extract_if(.., |&mut (due, _)| due <= self.time) {
            cues.play(sound);
        }
    }

    fn draw(&self, game: &EscapeGame, canvas: &mut Canvas, frame: &Frame) {
        let layout = RoomLayout::new(frame.size);
        let bare: bool = frame.role == Role::Backdrop;
        let desk = game.mystery().filter(|_| !bare && self.desk.shown > 0.005);
        if let Some(mystery) = desk.filter(|_| self.desk.shown > 0.995) {
            return self.desk.draw(game, mystery, canvas, frame);
        }
        let age: f32 = self.room.entered.unwrap_or(0.0);
        let escaped: bool = game.outcome() == Some(Outcome::Won);
        let in_the_dark: bool = game.outcome() == Some(Outcome::Lost) && age >= LIGHTS_OUT;
        let outside = Rect::new(
            0.0,
            0.0,
            frame.size.x / layout.ending_zoom,
            frame.size.y / layout.ending_zoom,
        );
        let (space, ending): (Perspective, Ending) = if bare {
            (Perspective::new(layout.whole), Ending::bare(outside))
        } else {
            (layout.space, Ending::new(outside))
        };
        let is_outside: bool = escaped && age >= LEAVING.1;
        if !is_outside && !in_the_dark {
            canvas.zoomed(Vec2::ZERO, layout.zoom, |canvas| {
                canvas.clipped(space.picture, |canvas| {
                    self.draw_picture(game, canvas, &space, frame)
                });
                if !bare {
                    self.draw_hud(game, canvas, &layout, frame);
                }
            });
        }
        canvas.zoomed(Vec2::ZERO, layout.ending_zoom, |canvas| {
            if is_outside {
                ending.daylight(
                    canvas,
                    frame.look,
                    if frame.reduced_motion { 0.0 } else { self.time },
                );
            }
            // The cut from the room to the open air is hidden in the dazzle.
            let dazzle: f32 = 1.0 - (age - LEAVING.1).abs() / 0.35;
            if escaped && dazzle > 0.0 {
                canvas.rect(outside, fade(glare_color(SNOW, frame), dazzle));
            }
            if game.outcome() == Some(Outcome::Lost) {
                ending.lock_in(canvas, frame.look, age, self.time);
            }
            if !bare {
                ending.message(canvas, game, age);
            }
        });
        if let Some(mystery) = desk {
            // It slides up from below, as if the team bent over it.
            let lowered: f32 = if frame.reduced_motion {
                f32::from(!self.desk.is_open)
            } else {
                1.0 - self.desk.shown
            };
            canvas.placed(Vec2::Y * lowered * frame.size.y, 0.0, Vec2::ONE, |canvas| {
                self.desk.draw(game, mystery, canvas, frame)
            });
        }
    }

    fn is_busy(&self, _game: &EscapeGame) -> bool {
        self.time < self.busy_until
    }

    fn is_typing(&self) -> bool {
        self.controls.typing
    }
}

impl EscapeScene {
    /// Starts a show that lasts `seconds`, with a sound `delay` seconds into it.
    fn show(&mut self, seconds: f32, delay: f32, sound: Sound) {
        self.busy_until = self.time + seconds;
        self.due.push((self.time + delay, sound));
    }

    /// The room, or the way from one room to the next, or the way out.
    fn draw_picture(
        &self,
        game: &EscapeGame,
        canvas: &mut Canvas,
        space: &Perspective,
        frame: &Frame,
    ) {
        // With reduced motion the view stays put, and only the light changes.
        let motion = f32::from(!frame.reduced_motion);
        let walked: f32 = self.walk.as_ref().map_or(1.0, |walk| walk.age / WALK);
        let glare: f32 = match &self.walk {
            Some(walk) if walked < THRESHOLD => {
                let near: f32 = walked / THRESHOLD;
                approach(
                    canvas,
                    space,
                    &walk.from,
                    space.doorway_center(walk.door),
                    near * motion,
                );
                ease::progress(near, 0.6, 1.0)
            }
            Some(_) => {
                let arrived: f32 = ease::out(ease::progress(walked, THRESHOLD, 1.0));
                canvas.zoomed(
                    space.picture.center(),
                    1.0 - 0.25 * (1.0 - arrived) * motion,
                    |canvas| self.room.draw(canvas, space),
                );
                1.0 - arrived
            }
            None => {
                let escaped: Option<f32> = self
                    .room
                    .entered
                    .filter(|_| game.outcome() == Some(Outcome::Won));
                let near: f32 =
                    escaped.map_or(0.0, |age| ease::progress(age, LEAVING.0, LEAVING.1));
                approach(canvas, space, &self.room, EXIT_CENTER, near * motion);
                0.0
            }
        };
        if glare > 0.0 {
            canvas.rect(
                space.picture,
                fade(glare_color(doors::PASSAGE, frame), glare),
            );
        }
    }
}

fn is_shortcut(letter: char, frame: &Frame) -> bool {
    let controls: [Control; 4] = [
        Control::Hint,
        Control::Pause,
        Control::Mute,
        Control::Fullscreen,
    ];
    controls.into_iter().any(|control| {
        frame
            .bindings
            .key_name(control)
            .chars()
            .eq(letter.to_uppercase())
    })
}

/// Reduced motion has no flashes, so a cut goes through the dark instead.
fn glare_color(light: Color, frame: &Frame) -> Color {
    if frame.reduced_motion { INK } else { light }
}

/// Draws a room as seen on the way to a point of it, from the start (0) to right there (1).
fn approach(canvas: &mut Canvas, space: &Perspective, room: &Room, goal: Vec2, near: f32) {
    let picture: Rect = space.picture;
    let goal: Vec2 = space.to_picture.transform_point2(goal);
    let scale: f32 = 1.0 / (1.0 - 0.88 * ease::smooth(near));
    let shown_at: Vec2 = picture.center() + (goal - picture.center()) * (1.0 - ease::smooth(near));
    canvas.placed(shown_at - goal * scale, 0.0, Vec2::splat(scale), |canvas| {
        room.draw(canvas, space)
    });
}
