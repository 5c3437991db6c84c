//! The room's space: one-point perspective, fitted to a picture of any shape.
//!
//! Room units have their origin at the vanishing point, with y down. Depth is 1 at the back wall
//! and falls towards the viewer.

use macroquad::math::{Affine2, Rect, Vec2, vec2};
use tricade_core::escape::Door;

use super::decor::Place;
use super::furniture::STAND_HEIGHT;

pub const FLOOR: f32 = 165.0;
pub const CEILING: f32 = -170.0;
/// Near enough that the walls, the floor and the ceiling run out of any picture.
pub const NEAREST: f32 = 0.08;

pub const DOOR_TOP: f32 = -50.0;
pub const DOOR_WIDTH: f32 = 92.0;
/// The depths of a door's hinge and of its handle.
pub const DOOR_DEPTHS: (f32, f32) = (0.92, 0.69);

pub const EXIT_CENTER: Vec2 = vec2(0.0, -2.0);
pub const EXIT_RADIUS: f32 = 78.0;

/// What must always be in view.
pub const ESSENTIALS: Rect = Rect {
    x: -440.0,
    y: -222.0,
    w: 880.0,
    h: 540.0,
};

#[derive(Clone, Copy, Debug)]
pub struct Perspective {
    pub picture: Rect,
    /// From the middle of the back wall to a side wall. A wide picture gets a wide room.
    pub half_width: f32,
    pub to_picture: Affine2,
}

/// Where an object's foot is, and how large it is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Footing {
    pub at: Vec2,
    pub scale: f32,
}

impl Perspective {
    pub fn new(picture: Rect) -> Self {
        let scale: f32 = (picture.size() / ESSENTIALS.size()).min_element();
        let origin: Vec2 = picture.center() - ESSENTIALS.center() * scale;
        Self {
            picture,
            half_width: (280.0 * picture.w / scale / ESSENTIALS.w).min(440.0),
            to_picture: Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, origin),
        }
    }

    /// A point on the side wall that has this door.
    pub fn on_wall(&self, door: Door, y: f32, depth: f32) -> Vec2 {
        vec2(side(door) * self.half_width, y) / depth
    }

    pub fn doorway_center(&self, door: Door) -> Vec2 {
        self.on_wall(
            door,
            (DOOR_TOP + FLOOR) / 2.0,
            (DOOR_DEPTHS.0 + DOOR_DEPTHS.1) / 2.0,
        )
    }

    pub fn footing(&self, place: Place) -> Footing {
        match place {
            Place::Shelf { x, y } => Footing {
                at: vec2(x * self.half_width, y),
                scale: 0.92,
            },
            Place::Floor { x, y } => {
                let scale: f32 = y / 262.0;
                Footing {
                    at: vec2(x * self.half_width, y - STAND_HEIGHT * scale),
                    scale,
                }
            }
        }
    }

    /// What a click on an object hits, in the picture's units.
    pub fn object_area(&self, place: Place) -> Rect {
        let Footing { at, scale }: Footing = self.footing(place);
        self.area(
            at - vec2(56.0, 108.0) * scale,
            at + vec2(56.0, 14.0) * scale,
        )
    }

    /// The doorway and the leaf that has swung out of it.
    pub fn open_door_area(&self, door: Door) -> Rect {
        let (far, near): (f32, f32) = DOOR_DEPTHS;
        let handle: f32 = side(door) * (self.half_width - DOOR_WIDTH) / far;
        self.area(
            vec2(handle, DOOR_TOP / near),
            self.on_wall(door, FLOOR, near),
        )
    }

    fn area(&self, corner: Vec2, opposite: Vec2) -> Rect {
        let [a, b]: [Vec2; 2] = [corner, opposite].map(|at| self.to_picture.transform_point2(at));
        Rect::new(
            a.x.min(b.x),
            a.y.min(b.y),
            (a.x - b.x).abs(),
            (a.y - b.y).abs(),
        )
    }
}

/// The sign of x on a door's side of the room.
pub fn side(door: Door) -> f32 {
    match door {
        Door::Left => -1.0,
        Door::Right => 1.0,
    }
}
