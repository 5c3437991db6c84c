//! The objects that hide the codes. Each is a trick box, whose top lifts off when it is searched.

mod food;
mod light;
mod music;
mod plants;
mod sea;
mod space;
mod sport;
mod time;

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::Object;

use super::paint::{BRASS, FLAME, WOOD};
use super::piece::{self, Peg, Piece};
use crate::kit::Canvas;
use crate::kit::color::{INK, SNOW, rgb};
use crate::kit::pen::sketch;

/// How far the top of an open object is lifted.
const LIFT: f32 = 23.0;

/// An object, about 100 units high.
pub struct Drawing {
    /// Where the object comes apart: the left end of a level cut, and its length.
    seam: (Peg, i16),
    pieces: &'static [Piece],
}

/// Stands in for an object that a later core adds.
const PARCEL: Drawing = Drawing {
    seam: ((-35, 45), 70),
    pieces: &[Piece::Block((-35, 0), (35, 70), 6, WOOD)],
};

fn drawing(object: Object) -> &'static Drawing {
    match object {
        Object::Clock => &time::CLOCK,
        Object::Hourglass => &time::HOURGLASS,
        Object::Calendar => &time::CALENDAR,
        Object::Guitar => &music::GUITAR,
        Object::Drum => &music::DRUM,
        Object::Trumpet => &music::TRUMPET,
        Object::Lamp => &light::LAMP,
        Object::Candle => &light::CANDLE,
        Object::Lantern => &light::LANTERN,
        Object::Telescope => &space::TELESCOPE,
        Object::Rocket => &space::ROCKET,
        Object::Planet => &space::PLANET,
        Object::Anchor => &sea::ANCHOR,
        Object::Seashell => &sea::SEASHELL,
        Object::Lifebuoy => &sea::LIFEBUOY,
        Object::Cake => &food::CAKE,
        Object::Cheese => &food::CHEESE,
        Object::Burger => &food::BURGER,
        Object::Cactus => &plants::CACTUS,
        Object::Fern => &plants::FERN,
        Object::Tulip => &plants::TULIP,
        Object::Football => &sport::FOOTBALL,
        Object::Racket => &sport::RACKET,
        Object::Dumbbell => &sport::DUMBBELL,
        _ => &PARCEL,
    }
}

/// Draws an object standing on the origin.
pub fn draw(canvas: &mut Canvas, object: Object) {
    if object == Object::Fern {
        sketch(canvas, Vec2::ZERO, 1.0, plants::fronds);
    }
    piece::draw(canvas, drawing(object).pieces);
}

/// Draws an object from shut (0) to open (1).
pub fn draw_opened(canvas: &mut Canvas, object: Object, open: f32) {
    if open <= 0.0 {
        return draw(canvas, object);
    }
    let ((left, height), length): (Peg, i16) = drawing(object).seam;
    let half = f32::from(length) / 2.0;
    let middle = vec2(f32::from(left) + half, -f32::from(height));
    let hollow = |canvas: &mut Canvas| {
        canvas.ellipse(middle, vec2(half + 1.0, 6.0), rgb(BRASS));
        canvas.ellipse(middle, vec2(half - 2.0, 4.0), INK);
    };
    canvas.clipped(Rect::new(-80.0, middle.y, 160.0, 120.0), |canvas| {
        draw(canvas, object)
    });
    hollow(canvas);
    canvas.glow(
        middle - vec2(0.0, 10.0),
        vec2(half + 22.0, 20.0),
        rgb(FLAME).with_alpha(0.8),
    );
    // The slip that the code was written on.
    canvas.placed(middle, 0.25, Vec2::splat(open), |canvas| {
        canvas.rounded(Rect::new(-9.0, -21.0, 18.0, 21.0), 2.0, SNOW);
        for y in [-16.0, -10.0] {
            canvas.line(vec2(-5.0, y), vec2(5.0, y), 2.0, INK);
        }
    });
    canvas.placed(vec2(0.0, -LIFT * open), 0.0, Vec2::ONE, |canvas| {
        canvas.clipped(Rect::new(-80.0, middle.y - 140.0, 160.0, 140.0), |canvas| {
            draw(canvas, object)
        });
        canvas.capsule(
            middle - vec2(half, 0.0),
            middle + vec2(half, 0.0),
            3.0,
            rgb(BRASS),
        );
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_object_has_a_drawing_of_its_own() {
        let mut seen: Vec<&[Piece]> = vec![PARCEL.pieces];
        for &object in Object::ALL {
            let pieces: &[Piece] = drawing(object).pieces;
            assert!(!seen.contains(&pieces), "{object:?}");
            seen.push(pieces);
        }
    }
}
