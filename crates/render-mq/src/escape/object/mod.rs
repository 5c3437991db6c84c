//! The objects that hide the codes. Each is a trick box, whose top lifts off when it is searched.

mod sea_food_plants_sport;
mod time_music_light_space;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::Object;

use super::paint::{BRASS, DARK_GREEN, FLAME, GREEN, WOOD};
use super::piece::{self, Piece, Point};
use crate::kit::Canvas;
use crate::kit::color::{INK, SNOW, lighten, rgb};

/// How far the top of an open object is lifted.
const LIFT: f32 = 23.0;

pub struct Drawing {
    /// Where the object comes apart: the left end of a level cut, and its length.
    seam: (Point, i16),
    pieces: &'static [Piece],
}

/// Stands in for an object that a later core adds.
const PARCEL: Drawing = Drawing {
    seam: ((-35, 45), 70),
    pieces: &[Piece::Block((-35, 0), (35, 70), 6, WOOD)],
};

fn drawing(object: Object) -> &'static Drawing {
    match object {
        Object::Clock => &time_music_light_space::CLOCK,
        Object::Hourglass => &time_music_light_space::HOURGLASS,
        Object::Calendar => &time_music_light_space::CALENDAR,
        Object::Guitar => &time_music_light_space::GUITAR,
        Object::Drum => &time_music_light_space::DRUM,
        Object::Trumpet => &time_music_light_space::TRUMPET,
        Object::Lamp => &time_music_light_space::LAMP,
        Object::Candle => &time_music_light_space::CANDLE,
        Object::Lantern => &time_music_light_space::LANTERN,
        Object::Telescope => &time_music_light_space::TELESCOPE,
        Object::Rocket => &time_music_light_space::ROCKET,
        Object::Planet => &time_music_light_space::PLANET,
        Object::Anchor => &sea_food_plants_sport::ANCHOR,
        Object::Seashell => &sea_food_plants_sport::SEASHELL,
        Object::Lifebuoy => &sea_food_plants_sport::LIFEBUOY,
        Object::Cake => &sea_food_plants_sport::CAKE,
        Object::Cheese => &sea_food_plants_sport::CHEESE,
        Object::Burger => &sea_food_plants_sport::BURGER,
        Object::Cactus => &sea_food_plants_sport::CACTUS,
        Object::Fern => &sea_food_plants_sport::FERN,
        Object::Tulip => &sea_food_plants_sport::TULIP,
        Object::Football => &sea_food_plants_sport::FOOTBALL,
        Object::Racket => &sea_food_plants_sport::RACKET,
        Object::Dumbbell => &sea_food_plants_sport::DUMBBELL,
        _ => &PARCEL,
    }
}

/// Draws an object standing on the origin.
pub fn draw(canvas: &mut Canvas, object: Object) {
    if object == Object::Fern {
        fronds(canvas);
    }
    piece::draw(canvas, drawing(object).pieces);
}

/// Draws an object from shut (0) to open (1).
pub fn draw_opened(canvas: &mut Canvas, object: Object, open: f32) {
    if open <= 0.0 {
        return draw(canvas, object);
    }
    let ((left, height), length): (Point, i16) = drawing(object).seam;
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

/// The fern's arching stems, each with pairs of leaflets that shorten towards its tip.
fn fronds(canvas: &mut Canvas) {
    for (lean, paint) in [
        (-0.75, DARK_GREEN),
        (0.75, DARK_GREEN),
        (-0.36, GREEN),
        (0.36, GREEN),
        (0.02, DARK_GREEN),
    ] {
        let color: Color = lighten(rgb(paint), 0.14);
        let mut at = vec2(0.0, -30.0);
        for joint in 0..8_u8 {
            let along = f32::from(joint) / 8.0;
            let way = Vec2::from_angle(lean * (0.6 + 1.9 * along)).rotate(Vec2::NEG_Y);
            let next: Vec2 = at + way * (9.5 - 2.5 * f32::abs(lean));
            let leaflet: Vec2 = way.perp() * (13.0 - 11.0 * along);
            canvas.polygon(
                &[
                    at,
                    next + leaflet + way * 2.0,
                    next,
                    next - leaflet + way * 2.0,
                ],
                color,
            );
            at = next;
        }
    }
}
