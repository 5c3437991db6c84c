//! Escape Room in the window: a furnished room among its nodes, and the two ends.

mod decor;
mod doors;
mod ending;
mod furniture;
mod layout;
pub mod object;
pub mod paint;
mod perspective;
mod piece;
mod room;
mod team;
mod walls;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::{Action, Door, EscapeGame, Event, Object};
use tricade_core::{Game, Outcome};
use tricade_host::pages::{self, Emphasis, Node, View, Watchable};

use self::ending::{BARS_FALL, Ending, LEAVING, LIGHTS_OUT, SHOW_OVER};
use self::paint::DARK_WOOD;
use self::perspective::{EXIT_CENTER, Perspective};
use self::room::{Room, UNLOCKING};
use crate::input::{Control, Input, Key};
use crate::kit::color::{CREAM, GOLD, INK, SNOW, darken, fade, lighten, rgb};
use crate::kit::layout::centered;
use crate::kit::{Canvas, Text, ease};
use crate::scene::desk::{Layout, Nodes, SMALL};
use crate::scene::{Cues, Frame, Pane, Role, Scene};
use crate::sound::Sound;

/// Seconds from a search to the sound of what it finds.
const FINDING: f32 = 0.3;
/// Seconds from the door of one room to the middle of the next.
const WALK: f32 = 1.0;
/// The share of a walk that is spent in the old room.
const THRESHOLD: f32 = 0.55;

pub struct EscapeScene {
    time: f32,
    room: Room,
    walk: Option<Walk>,
    nodes: Nodes,
    /// Sounds that wait for their moment in an animation, each with the time that it is due.
    due: Vec<(f32, Sound)>,
    busy_until: f32,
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
            nodes: Nodes::new(game.watched_view()),
            due: Vec::new(),
            busy_until: 0.0,
        }
    }

    fn input(
        &mut self,
        game: &EscapeGame,
        input: Input,
        frame: &Frame,
        cues: &mut Cues,
    ) -> Option<Action> {
        let view: &View = frame.view?;
        let is_chosen = |node: &Node| node.role == pages::Role::Choice { is_chosen: true };
        let is_on_a_dial: bool = view
            .controls()
            .any(|it| it.id.starts_with("dial-") && is_chosen(it));
        match input {
            Input::Char(digit @ '0'..='9') if view.node("dial-0").is_some() => {
                if !is_on_a_dial {
                    cues.press("dial-0");
                }
                cues.press(format_args!("pick-{digit}"));
            }
            Input::Key(Key::Left) if game.door().is_some() => return Some(Action::Go(Door::Left)),
            Input::Key(Key::Right) if game.door().is_some() => {
                return Some(Action::Go(Door::Right));
            }
            Input::Key(Key::Backspace | Key::Delete) => cues.press("erase"),
            Input::Key(Key::Confirm) => cues.press("try"),
            Input::Control(Control::Hint) => cues.press("hint"),
            _ => {}
        }
        None
    }

    fn event(&mut self, game: &EscapeGame, event: &Event, cues: &mut Cues) {
        match event {
            Event::Found { .. } | Event::Examined { fits: true, .. } => {
                self.walk = None;
                cues.play(Sound::Search);
                self.show(0.8, FINDING, Sound::CodeFound);
            }
            Event::Examined { .. } => cues.play(Sound::Search),
            Event::Turned { .. } | Event::Chose { .. } => cues.play(Sound::Type),
            Event::Jammed { .. } => self.show(1.0, 0.0, Sound::Clang),
            Event::Decoded { .. } => cues.play(Sound::Unlock),
            Event::DoorOpened { .. } => self.show(1.8, UNLOCKING, Sound::Door),
            &Event::Walked { door, .. } | &Event::ReachedExit { door } => {
                let from: Room = std::mem::replace(&mut self.room, Room::new(game));
                self.walk = Some(Walk {
                    from,
                    door,
                    age: 0.0,
                });
                self.show(WALK + 0.3, 0.0, Sound::Steps);
            }
            Event::Hinted { .. } => self.show(1.0, 0.0, Sound::Hint),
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
        self.nodes.follow(|| game.watched_view());
    }

    fn animate(&mut self, _: &EscapeGame, frame: &Frame, cues: &mut Cues) {
        self.time += frame.seconds;
        let is_focused = |object: &Object| {
            frame.focus.and_then(|id| id.strip_prefix("search-")) == Some(object.name())
        };
        let focus: Option<Object> = self.room.things.iter().map(|it| it.object).find(is_focused);
        self.room.animate(frame.seconds, focus);
        self.nodes.animate(frame, cues);
        if let Some(walk) = &mut self.walk {
            walk.age += frame.seconds;
            walk.from.animate(frame.seconds, None);
        }
        self.walk.take_if(|walk| walk.age >= WALK);
        for (_, sound) in self.due.extract_if(.., |&mut (due, _)| due <= self.time) {
            cues.play(sound);
        }
    }

    fn draw(&self, game: &EscapeGame, canvas: &mut Canvas, frame: &Frame) {
        let whole: Rect = canvas.bounds();
        match self.lay_out(game, frame) {
            Some((layout, Some(space))) => {
                canvas.zoomed(Vec2::ZERO, layout.unit, |canvas| {
                    canvas.clipped(space.picture, |canvas| {
                        self.draw_picture(game, canvas, &space, frame)
                    });
                    self.draw_over_picture(canvas, &layout, space.picture, frame);
                });
                layout.draw(canvas, frame);
            }
            Some((layout, None)) => {
                table(canvas, whole);
                if let Some(picture) = layout.vignette {
                    canvas.zoomed(Vec2::ZERO, layout.unit, |canvas| {
                        canvas.clipped(picture, |canvas| {
                            self.room.draw(canvas, &Perspective::new(picture))
                        });
                    });
                }
                layout.draw(canvas, frame);
            }
            None if self.has_left_the_room(game) => {}
            None => self.draw_picture(game, canvas, &Perspective::new(whole), frame),
        }
        if !frame.view.is_some_and(is_solution) {
            self.draw_ending(game, canvas, frame);
        }
    }

    fn places(&self, game: &EscapeGame, frame: &Frame) -> Vec<(String, Rect)> {
        self.lay_out(game, frame)
            .map_or_else(Vec::new, |(layout, _)| layout.places())
    }

    fn pane(&self, game: &EscapeGame, frame: &Frame) -> Option<Pane> {
        self.lay_out(game, frame)?.0.pane()
    }

    fn is_busy(&self, _game: &EscapeGame) -> bool {
        self.time < self.busy_until
    }
}

impl EscapeScene {
    fn lay_out<'a>(
        &'a self,
        game: &EscapeGame,
        frame: &Frame<'a>,
    ) -> Option<(Layout<'a>, Option<Perspective>)> {
        let view: &View = (self.nodes.shown(frame))
            .filter(|it| is_solution(it) || !self.has_left_the_room(game))?;
        Some(layout::lay_out(view, &self.room, game.door(), frame))
    }

    /// Whether the show at the end has gone on to the open air, or to the dark.
    fn has_left_the_room(&self, game: &EscapeGame) -> bool {
        let age: f32 = self.room.entered.unwrap_or(0.0);
        game.outcome().is_some_and(|it| {
            age >= if it == Outcome::Won {
                LEAVING.1
            } else {
                LIGHTS_OUT
            }
        })
    }

    fn draw_ending(&self, game: &EscapeGame, canvas: &mut Canvas, frame: &Frame) {
        let Some(outcome) = game.outcome() else {
            return;
        };
        let (age, is_bare): (f32, bool) = (
            self.room.entered.unwrap_or(0.0),
            frame.role == Role::Backdrop,
        );
        let zoom: f32 = ending::zoom(frame.size);
        let outside = Rect::new(0.0, 0.0, frame.size.x / zoom, frame.size.y / zoom);
        let ending: Ending = if is_bare {
            Ending::bare(outside)
        } else {
            Ending::new(outside)
        };
        canvas.zoomed(Vec2::ZERO, zoom, |canvas| {
            if outcome == Outcome::Lost {
                return ending.lock_in(canvas, frame.look, age, self.time);
            }
            if age >= LEAVING.1 {
                ending.daylight(
                    canvas,
                    frame.look,
                    if frame.reduced_motion { 0.0 } else { self.time },
                );
            }
            // The cut from the room to the open air is hidden in the dazzle.
            let dazzle: f32 = 1.0 - (age - LEAVING.1).abs() / 0.35;
            if dazzle > 0.0 {
                canvas.rect(outside, fade(glare_color(SNOW, frame), dazzle));
            }
        });
        if !is_bare && age >= LEAVING.1 {
            ending.message(canvas, game, age, frame);
            // The last report stays in view until the results come.
            let view: Option<&View> = self.nodes.shown(frame);
            if let Some(report) = view
                .and_then(|it| it.node("report"))
                .filter(|_| self.has_left_the_room(game))
                && let Some(layout) = Layout::floating(
                    report,
                    ending.report_area(frame.size),
                    ending.message_area(frame),
                    frame,
                )
            {
                layout.draw(canvas, frame);
            }
        }
    }

    /// The team, a glow around what a hint points to, and the name of what has the focus.
    fn draw_over_picture(
        &self,
        canvas: &mut Canvas,
        layout: &Layout,
        picture: Rect,
        frame: &Frame,
    ) {
        if self.walk.is_some() {
            return;
        }
        // A bought look is worth seeing before the end, and the exit has room for the team in any case.
        if frame.look.is_some() || self.room.things.is_empty() {
            let (time, scale): (f32, f32) = (
                if frame.reduced_motion { 1.0 } else { self.time },
                picture.w / 2200.0,
            );
            team::waiting(
                canvas,
                vec2(picture.x + 85.0 * scale, picture.bottom()),
                scale,
                frame.look,
                time,
            );
        }
        for (node, area) in layout.in_picture().filter(|(node, _)| node.is_control()) {
            let is_focused: bool =
                frame.focus == Some(node.id.as_str()) && !frame.bindings.is_touch;
            if node.emphasis == Emphasis::Primary && node.id != "door" {
                canvas.rounded_border(area, 10.0, 3.0, GOLD);
            }
            if let Some(face) = node.face().filter(|_| is_focused || node.id == "door") {
                let (y, color): (f32, Color) = if node.id == "door" {
                    (area.center().y, GOLD)
                } else {
                    (area.bottom() + 6.0, CREAM)
                };
                let style = Text::new(SMALL + 1.0, INK);
                let half = vec2(style.width(&face.text) / 2.0 + 8.0, 11.0);
                let at: Vec2 = vec2(area.center().x, y)
                    .min(picture.point() + picture.size() - half)
                    .max(half);
                canvas.rounded(centered(at, 2.0 * half), 11.0, color);
                canvas.text(&face.text, at, style);
            }
        }
    }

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

fn is_solution(view: &View) -> bool {
    view.node("previous").is_some()
}

fn table(canvas: &mut Canvas, whole: Rect) {
    const PLANK: f32 = 120.0;
    for plank in 0..=(whole.h / PLANK) as u32 {
        let board = Rect::new(0.0, plank as f32 * PLANK, whole.w, PLANK);
        let wood: Color = darken(rgb(DARK_WOOD), 0.16 * ease::scatter(plank));
        canvas.gradient(board, lighten(wood, 0.06), wood);
        canvas.rect(Rect { h: 3.0, ..board }, darken(wood, 0.35));
    }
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
