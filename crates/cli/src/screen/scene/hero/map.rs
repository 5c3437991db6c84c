//! The journey's pictures: the six islands, and the homecoming.

use tricade_core::hero::{Helmet, World};
use tricade_host::journey::{Companion, Stop, Track};

use super::scenery::Scenery;
use super::sprites;
use crate::screen::paint::{Canvas, Ink, Rgb, palette};

/// Each world under its own sky, with its friend caged or free, and the hero where he has chosen.
pub fn draw_islands(canvas: &mut Canvas, track: &Track, helmet: Helmet) {
    let width: i32 = canvas.width() / World::ALL.len() as i32;
    let ground: i32 = (canvas.height() - 8) & !1;
    let chosen: Option<World> = track.stops.get(track.chosen).and_then(|stop| stop.world);
    for (column, &world) in (0..).zip(World::ALL) {
        let (left, scenery) = (column * width, Scenery::of(world));
        let is_reached = |stop: &Stop| stop.world == Some(world) && stop.is_open;
        let shade: f32 = if track.stops.iter().any(is_reached) {
            0.0
        } else {
            0.5
        };
        let sky = Ink::backdrop(scenery.hazy(palette::NIGHT, 1.0).darker(shade));
        canvas.fill(left, 0, canvas.width(), canvas.height(), sky);
        canvas.fill(
            left + 1,
            ground,
            width - 2,
            2,
            Ink::new(scenery.turf.darker(shade), '='),
        );
        for down in 0..4 {
            let rock = Ink::new(scenery.rock.darker(shade), '▒');
            canvas.fill(
                left + 1 + down,
                ground + 2 + down,
                width - 2 - 2 * down,
                1,
                rock,
            );
        }
        let is_here: bool = chosen == Some(world);
        if track.freed().any(|friend| friend.world == world) {
            let (sprite, color) = sprites::companion(world);
            sprite.draw(
                canvas,
                left + if is_here { width - 3 } else { width / 2 },
                ground,
                color,
            );
        } else if !is_here {
            sprites::CAGE.draw(canvas, left + width / 2, ground, palette::MUTED);
        }
        if is_here {
            sprites::hero(helmet).draw(canvas, left + 4, ground, sprites::HERO_COLOR);
        }
        canvas.label(
            left + width / 2,
            canvas.height() - 2,
            &world.to_string(),
            palette::TEXT,
        );
    }
}

/// The hero among all six friends, in the meadow at sunset.
pub fn draw_homecoming(canvas: &mut Canvas, helmet: Helmet) {
    let (middle, ground): (i32, i32) = (canvas.width() / 2, (canvas.height() - 4) & !1);
    canvas.gradient(Rgb::hex(0x48_2870), Rgb::hex(0xff_9850));
    canvas.disc(middle, ground - 3, 12, Ink::backdrop(Rgb::hex(0xff_d070)));
    canvas.fill(
        0,
        ground,
        canvas.width(),
        4,
        Ink::new(Scenery::of(World::Meadow).turf.darker(0.3), '='),
    );
    sprites::hero(helmet).draw(canvas, middle, ground, sprites::HERO_COLOR);
    for (friend, aside) in Companion::ALL.into_iter().zip([-33, -24, -15, 15, 24, 33]) {
        let (sprite, color) = sprites::companion(friend.world);
        sprite.draw(canvas, middle + aside, ground, color);
    }
}
