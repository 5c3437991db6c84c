//! Each world's colours, sky and weather. None of it can hurt or carry the hero.

use tricade_core::hero::World;

use crate::screen::paint::{Canvas, Ink, Rgb, palette, scatter};

#[derive(Clone, Copy, PartialEq)]
pub struct Scenery {
    sky: (Rgb, Rgb),
    /// The sun or moon, and the weather.
    light: Rgb,
    /// Pixels that the weather moves in 16 ticks, to the right and downward.
    wind: (i32, i32),
    pub turf: Rgb,
    pub rock: Rgb,
}

impl Scenery {
    /// Grey and still, for a world that has no look yet.
    pub const NEUTRAL: Self = Self {
        sky: (palette::NIGHT, palette::PANEL),
        light: palette::MUTED,
        wind: (0, 0),
        turf: palette::MUTED,
        rock: palette::EDGE,
    };

    pub fn of(world: World) -> Self {
        let (colors, wind): ([u32; 5], (i32, i32)) = match world {
            World::Jotunheim => (
                [0x18_3060, 0x50_84b8, 0xd0_e4f8, 0xe8_f4ff, 0x68_a8d0],
                (-1, 2),
            ),
            World::Ghostville => (
                [0x10_0c28, 0x3c_2c64, 0xb0_a8d8, 0x9c_78d8, 0x68_6078],
                (1, 0),
            ),
            World::Tropics => (
                [0x08_6c9c, 0x40_bcc8, 0xff_f0b0, 0xf8_dc80, 0xb0_7040],
                (-2, 0),
            ),
            World::Downhill => (
                [0x34_2868, 0x98_5078, 0xff_d8a0, 0xc0_b838, 0x98_8068],
                (-3, 1),
            ),
            World::Underworld => (
                [0x18_0810, 0x60_1820, 0xb8_4828, 0xf0_7828, 0x68_5058],
                (0, -2),
            ),
            World::Meadow => (
                [0x34_78d8, 0x8c_c8f0, 0xff_f4c0, 0x78_c848, 0x98_6c3c],
                (-1, 0),
            ),
            _ => return Self::NEUTRAL,
        };
        let [top, bottom, light, turf, rock]: [Rgb; 5] = colors.map(Rgb::hex);
        Self {
            sky: (top, bottom),
            light,
            wind,
            turf,
            rock,
        }
    }

    /// A colour as it looks through the air: `distance` 0 is near and 1 is lost in the sky.
    pub fn hazy(self, color: Rgb, distance: f32) -> Rgb {
        color.mix(self.sky.0.mix(self.sky.1, 0.7), distance)
    }

    /// Draws the sky for a camera `scroll` pixels into the level.
    pub fn draw_sky(self, canvas: &mut Canvas, scroll: i32, ticks: i32) {
        if !canvas.has_backdrops() {
            return;
        }
        let (width, height): (i32, i32) = (canvas.width(), canvas.height());
        canvas.gradient(self.sky.0, self.sky.1);

        let peaks = Ink::backdrop(self.sky.1.mix(self.sky.0, 0.22));
        for x in 0..width {
            let ridge = |period: i32| ((x + scroll / 8).rem_euclid(period) - period / 2).abs();
            let tall: i32 = height / 8 + (ridge(46) + ridge(34)) / 3;
            canvas.fill(x, height - tall, 1, tall, peaks);
        }

        let cloud = Ink::backdrop(self.sky.0.mix(self.sky.1, 0.35).lighter(0.14));
        let drift: i32 = scroll / 4 + ticks / 40;
        for index in drift.div_euclid(36) - 1..=(drift + width) / 36 {
            let x = index * 36 - drift + (scatter(index) * 14.0) as i32;
            let y = 4 + (scatter(-index) * height as f32 / 3.0) as i32;
            canvas.fill(x, y, 16, 2, cloud);
            canvas.fill(x + 2, y - 1, 11, 1, cloud);
            canvas.fill(x + 4, y - 2, 5, 1, cloud);
        }

        // Over the clouds, which are so near the sky's colour that they would seem to bite it.
        canvas.disc(width - 12, 6, 3, Ink::backdrop(self.light));

        let fleck = Ink::backdrop(self.hazy(self.light, 0.55));
        for index in 0..width / 8 {
            let moved = |start: f32, span: i32, speed: i32| {
                (start * span as f32) as i32 + ticks / 2 * speed / 8
            };
            let x: i32 = moved(scatter(2 * index), width, self.wind.0) - scroll / 2;
            let y: i32 = moved(scatter(2 * index + 1), height, self.wind.1);
            canvas.dot(x.rem_euclid(width), y.rem_euclid(height), fleck);
        }
    }
}
