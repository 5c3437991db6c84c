//! The course editor's land: the game's own scene, with a camera that the author moves.

mod marks;
pub mod outline;
pub mod tools;

use macroquad::math::{Vec2, vec2};
use tricade_core::hero::HeroGame;
use tricade_core::hero::course::{MAX_LOCATIONS, Piece};
use tricade_core::{Game, TICKS_PER_SECOND};
use tricade_host::play::Editor;

use super::actor::boss::BossMotion;
use super::actor::face::{Face, Mood};
use super::actor::hero::HeroLook;
use super::actor::orc::OrcMotion;
use super::camera::Sight;
use super::level::{Land, arena};
use super::moment::{Moment, STRIDE, floor_at, location_at};
use super::sky::Sky;
use crate::kit::pen::{Pen, sketch};
use crate::kit::{Canvas, ease};
use crate::scene::Frame;

/// What the scene shows where a location is then at least a finger wide, in hero sizes.
const VIEW: Vec2 = vec2(20.0, 14.0);
/// How far from the bottom of the scene the land lies, as a share of its height.
const GROUND_LINE: f32 = 0.42;
/// A drag within this many locations of a side moves the land, at this many locations a second.
const EDGE: f32 = 0.9;
const EDGE_SPEED: f32 = 7.0;

#[derive(Default)]
pub struct EditorScene {
    /// The point of the land in the middle of the scene, and the x that it is moving to.
    centre: Vec2,
    aim: f32,
    /// The cursor as this scene last saw it. The camera follows it unless a touch has moved it.
    cursor: Option<u8>,
    /// The location under the mouse.
    pub hover: Option<u8>,
    time: f32,
    orcs: OrcMotion,
}

impl EditorScene {
    /// The location at a point of the scene.
    pub fn location(&self, at: Vec2, frame: &Frame) -> u8 {
        let sight: Sight = self.sight(frame);
        location_at(sight.corner.x + at.x / sight.unit).min(MAX_LOCATIONS - 1)
    }

    /// Keeps the land still under a finger that has moved the cursor.
    pub fn hold(&mut self, editor: &Editor) {
        (self.cursor, self.aim) = (Some(editor.cursor()), self.centre.x);
    }

    /// `stroke` is where a finger or a pointer is drawing.
    pub fn animate(&mut self, editor: &Editor, stroke: Option<Vec2>, frame: &Frame) {
        self.time += frame.seconds;
        let sight: Sight = self.sight(frame);
        let is_new: bool = self.cursor.is_none();
        if self.cursor.replace(editor.cursor()) != Some(editor.cursor()) {
            self.aim = f32::from(editor.cursor()) * STRIDE;
        }
        if let Some(at) = stroke.filter(|_| editor.is_dragging()) {
            let (x, edge): (f32, f32) = (at.x / sight.unit, EDGE * STRIDE);
            let way: f32 = f32::from(x > sight.size.x - edge) - f32::from(x < edge);
            self.aim += way * EDGE_SPEED * STRIDE * frame.seconds;
        }
        let first: f32 = sight.size.x / 2.0 - STRIDE;
        let last: f32 = f32::from(MAX_LOCATIONS + 4) * STRIDE - sight.size.x / 2.0;
        self.aim = self.aim.min(last).max(first);
        let height: f32 = match stroke {
            Some(_) => self.centre.y,
            None => height_around(editor, self.aim, sight.size),
        };
        self.centre = match is_new || frame.reduced_motion {
            true => vec2(self.aim, height),
            false => vec2(
                ease::approach(self.centre.x, self.aim, 12.0, frame.seconds),
                ease::approach(self.centre.y, height, 4.0, frame.seconds),
            ),
        };
    }

    pub fn draw(&self, editor: &Editor, canvas: &mut Canvas, frame: &Frame) {
        let ticks: f32 = self.time * TICKS_PER_SECOND as f32;
        let [before, game]: [HeroGame; 2] =
            [0, 1].map(|it| editor.game().previewed_at(ticks as u64 + it));
        let frame = Frame {
            blend: ticks.fract(),
            ..*frame
        };
        let moment = Moment::new(&before, &game, &frame, self.time);
        let sight: Sight = self.sight(&frame);
        let sky_scale: f32 = (sight.size.min_element() / 12.0).max(1.0);
        let sky = Sky {
            world: game.world(),
            size: sight.size / sky_scale,
            scroll: vec2(self.centre.x, 0.0),
            time: self.time,
        };
        sketch(canvas, vec2(0.0, frame.size.y), sight.unit, |window| {
            sky.draw(window.scaled(sky_scale));
            let world: Pen = window.to(-sight.corner);
            marks::draw_behind(world, editor, self.hover, &sight);
            self.draw_land(world, editor, &moment, &sight);
            marks::draw_over(world, editor, &sight, self.time);
        });
        marks::draw_words(canvas, editor, &sight, &frame);
    }

    fn draw_land(&self, pen: Pen, editor: &Editor, moment: &Moment, sight: &Sight) {
        let land = Land::new(moment.game);
        land.draw_scenery(pen, moment, sight);
        arena::draw(pen, moment, sight);
        land.draw(pen, moment, sight);
        BossMotion::new(moment.game).draw(pen, moment, sight);
        self.orcs.draw(pen, moment, sight);
        // He waits where a try would begin.
        let feet: Vec2 = floor_at(moment.game, editor.try_start());
        let face = Face::new(Mood::Calm, self.time);
        HeroLook::plain(moment.game.options().helmet(), face).draw(pen.to(feet));
    }

    fn sight(&self, frame: &Frame) -> Sight {
        let unit: f32 = (frame.size / VIEW)
            .min_element()
            .max(frame.finger() / STRIDE);
        let size: Vec2 = frame.size / unit;
        Sight {
            corner: self.centre - size * vec2(0.5, GROUND_LINE),
            behind: size.x / 2.0,
            size,
            unit,
        }
    }
}

/// The height to look at: the middle of the land in sight, as far as that leaves the cursor in view.
fn height_around(editor: &Editor, x: f32, view: Vec2) -> f32 {
    let height = |location: u8| floor_at(editor.game(), location).y;
    let in_sight = location_at(x - view.x / 2.0)..location_at(x + view.x / 2.0).min(MAX_LOCATIONS);
    let heights = in_sight
        .filter(|&at| editor.columns()[usize::from(at)].piece != Piece::Gap)
        .map(height);
    let at_cursor: f32 = height(editor.cursor());
    let (low, high): (f32, f32) = heights.fold((at_cursor, at_cursor), |(low, high), y| {
        (low.min(y), high.max(y))
    });
    low.midpoint(high)
        .clamp(at_cursor - 0.25 * view.y, at_cursor + 0.25 * view.y)
}
