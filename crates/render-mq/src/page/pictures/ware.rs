//! The picture of each thing in the shop.

use std::f32::consts::PI;

use macroquad::math::Rect;
use tricade_host::progress::{Item, Look};

use crate::kit::Canvas;
use crate::kit::color::{BERRY, GOLD, INK, SNOW, Tones, mix, rgb, tones};
use crate::kit::ease::scatter;
use crate::kit::pen::{Pen, sketch};
use crate::scene::hero::portrait;

const TIN: Tones = tones(0xf1f7ff, 0xa6b4d0, 0x6b78a0);

pub fn draw(canvas: &mut Canvas, rect: Rect, item: Item, time: f32) {
    // Each of these is about two across, around the origin.
    let picture: fn(Pen) = match item {
        Item::Helmet(helmet) => return portrait::helmet(canvas, rect, helmet, time),
        Item::Look(look @ (Look::RedCape | Look::StarTrail | Look::GoldenHero)) => {
            return portrait::look(canvas, rect, look, time);
        }
        Item::Look(Look::Watermelons) => watermelon,
        Item::Look(Look::Planets) => planet,
        Item::Look(Look::DiscoBalls) => disco_ball,
        Item::Look(Look::Detectives) => detective,
        Item::Look(Look::Robots) => robot,
        Item::Look(Look::Royals) => royal,
    };
    sketch(
        canvas,
        rect.center(),
        rect.size().min_element() / 2.0,
        picture,
    );
}

fn wand(pen: Pen) {
    pen.stick((0.0, -0.92), (0.0, 0.92), 0.16, SNOW);
    pen.line((0.0, -0.8), (0.0, 0.8), 0.16, INK);
}

fn watermelon(pen: Pen) {
    wand(pen);
    pen.ball((0.0, 0.0), 0.64, tones(0xb4ee8a, 0x6cc85a, 0x3d9448));
    for bulge in [-0.8, -0.3, 0.3, 0.8] {
        pen.stretched(bulge, 1.0).curve(
            0.56,
            (-PI / 2.0, PI / 2.0),
            0.16 / f32::abs(bulge).sqrt(),
            rgb(0x1d6b3c),
        );
    }
}

fn planet(pen: Pen) {
    wand(pen);
    let ring: Pen = pen.turned(0.3).stretched(1.0, 0.32);
    ring.curve(0.84, (0.0, PI), 0.24, GOLD);
    pen.ball((0.0, 0.0), 0.55, tones(0xffc9a0, 0xf5894c, 0xc4553a));
    ring.curve(0.84, (PI, 2.0 * PI), 0.24, GOLD);
}

fn disco_ball(pen: Pen) {
    wand(pen);
    pen.disc((0.0, 0.0), 0.66, TIN.dark);
    for tile in 0..25 {
        let (x, y): (f32, f32) = (
            (tile % 5) as f32 * 0.24 - 0.48,
            (tile / 5) as f32 * 0.24 - 0.48,
        );
        if x.hypot(y) < 0.56 {
            pen.rect(
                (x - 0.1, y - 0.1),
                (x + 0.1, y + 0.1),
                mix(TIN.mid, SNOW, scatter(tile)),
            );
        }
    }
    pen.at(-0.45, 0.45).star(4, 0.36, 0.08, GOLD);
}

fn teammate(pen: Pen, body: Tones, radius: f32) {
    pen.block((-0.52, -0.95), (0.52, 0.35), radius, body);
    for x in [-0.2, 0.2] {
        pen.disc((x, -0.1), 0.15, SNOW);
        pen.disc((x, -0.11), 0.08, INK);
    }
}

fn detective(pen: Pen) {
    const TWEED: Tones = tones(0xd9b483, 0xa87c4f, 0x75523a);
    teammate(pen, Tones::of(rgb(0xf58a3c)), 0.4);
    pen.polygon(
        &[
            (0.0, -0.62),
            (-0.6, -0.3),
            (-0.56, -0.97),
            (0.56, -0.97),
            (0.6, -0.3),
        ],
        TWEED.mid,
    );
    pen.block((-0.42, 0.25), (0.42, 0.8), 0.16, TWEED);
    pen.rect((-0.42, 0.28), (0.42, 0.42), INK);
    pen.stick((-0.72, 0.22), (0.72, 0.22), 0.14, TWEED.dark);
}

fn robot(pen: Pen) {
    pen.line((0.0, 0.3), (0.0, 0.72), 0.08, TIN.dark);
    pen.disc((0.0, 0.78), 0.14, BERRY);
    pen.rounded((-0.68, -0.3), (0.68, 0.05), 0.06, TIN.dark);
    teammate(pen, TIN, 0.1);
    for x in [-0.2, 0.0, 0.2] {
        pen.line((x, -0.42), (x, -0.64), 0.1, INK);
    }
}

fn royal(pen: Pen) {
    teammate(pen, Tones::of(rgb(0x8f6be0)), 0.4);
    for x in [-0.28, 0.0, 0.28] {
        pen.spike((x, 0.4), 0.16, (1.3 * x, 0.9), Tones::of(GOLD));
    }
    pen.block((-0.46, 0.22), (0.46, 0.46), 0.05, Tones::of(GOLD));
    pen.disc((0.0, 0.35), 0.09, BERRY);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::hero::tests::looks::{CARD, assert_own_shapes};

    #[test]
    fn everything_in_the_shop_has_a_picture_of_its_own() {
        let items: Vec<Item> = Item::all().collect();
        assert_own_shapes(&items, |canvas, item| draw(canvas, CARD, item, 0.5));
    }
}
