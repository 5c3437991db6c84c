//! The shows that end a puzzle: fireworks and a dancing chicken, or rain on a glum one.

use tricade_core::{Outcome, TICKS_PER_SECOND};

use super::{Canvas, Ink, Rgb, Sparks, Sprite, font, palette, scatter};

/// How long the show has the screen to itself, before the results join it.
const TICKS_ALONE: i32 = 150;
/// As much of the picture as the results will cover.
const GROUND_HEIGHT: i32 = 14;

const DANCE: [Sprite; 2] = [
    Sprite {
        pixels: &[
            "     rr     ",
            "    rrr     ",
            "#   ####   #",
            "## #k##k# ##",
            "## ##oo## ##",
            " ####rr#### ",
            "  ########  ",
            "  ########  ",
            "  -######-  ",
            "   ------   ",
            "    o  ooo  ",
            "    o       ",
            "   oo       ",
        ],
        letters: &[
            "    ww    ",
            "\\\\ (^^) //",
            " \\\\ \\/ // ",
            "  (    )  ",
            "   |  \\_  ",
            "  _|      ",
        ],
    },
    Sprite {
        pixels: &[
            "     rr     ",
            "     rrr    ",
            "    ####    ",
            "   #k##k#   ",
            "   ##oo##   ",
            " ####rr#### ",
            "############",
            "# ######## #",
            "  -######-  ",
            "   ------   ",
            "  ooo  o    ",
            "       oo   ",
        ],
        letters: &[
            "    ww    ",
            "   (^^)   ",
            " // \\/ \\\\ ",
            "//(    )\\\\",
            "  _/  |   ",
            "      |_  ",
        ],
    },
];

const SULK: Sprite = Sprite {
    pixels: &[
        "       rr   ",
        "    ####rr  ",
        "   kk##kk   ",
        "   c#oo#c   ",
        "  ###rr###  ",
        " -########- ",
        " -########- ",
        " - ------ - ",
        "   oo  oo   ",
    ],
    letters: &[
        "     w_   ",
        "   (;;)   ",
        "  / \\/ \\  ",
        " |(    )| ",
        "   _/\\_   ",
    ],
};

pub struct Finale {
    outcome: Outcome,
    ticks: i32,
    fireworks: Sparks,
}

impl Finale {
    pub fn new(outcome: Outcome) -> Self {
        Self {
            outcome,
            ticks: 0,
            fireworks: Sparks::default(),
        }
    }

    pub fn has_had_its_time(&self) -> bool {
        self.ticks >= TICKS_ALONE
    }

    pub fn animate(&mut self) {
        if self.outcome == Outcome::Won && self.ticks % 24 == 0 {
            let x: f32 = 90.0 * scatter(self.ticks) - 45.0;
            let y: f32 = 4.0 + 18.0 * scatter(self.ticks + 1);
            let color: Rgb = palette::festive(self.ticks / 24);
            self.fireworks.burst((x as i32, y as i32), 32, 26.0, color);
        }
        self.fireworks.advance(1.0 / TICKS_PER_SECOND as f32);
        self.ticks = self.ticks.saturating_add(1);
    }

    /// Draws the show over whatever the canvas holds, with `banner` across its top.
    pub fn draw(&self, canvas: &mut Canvas, banner: &str, ground: Rgb) {
        let ticks: i32 = if canvas.is_calm {
            TICKS_ALONE
        } else {
            self.ticks
        };
        let middle: i32 = canvas.width() / 2;
        let floor: i32 = Self::floor(canvas);
        canvas.fill(
            0,
            floor,
            canvas.width(),
            GROUND_HEIGHT,
            Ink::backdrop(ground.darker(0.4)),
        );
        canvas.fill(0, floor, canvas.width(), 2, Ink::backdrop(ground));
        self.draw_downpour(canvas, ticks);
        self.fireworks.draw(canvas, (-middle, 0));
        let top: i32 = (ticks - 12).min((floor - 23) / 2);
        if self.outcome == Outcome::Won {
            let beat: i32 = ticks / 20;
            font::write(canvas, (middle, top), 2, banner, |place| {
                let place = place as i32;
                (
                    palette::festive(place),
                    i32::from((ticks / 6 - place).rem_euclid(8) < 2),
                )
            });
            for dancer in -1..=1_i32 {
                let step: i32 = (beat + dancer).rem_euclid(2);
                let tint: Rgb = if dancer == 0 {
                    palette::WHITE
                } else {
                    palette::GOLD
                };
                DANCE[step as usize].draw(canvas, middle + 22 * dancer + 2 * step, floor, tint);
            }
        } else {
            // The letters sag one after another.
            font::write(canvas, (middle, top), 2, banner, |place| {
                (palette::RED, -(ticks / 10 - 3).clamp(0, place as i32 / 2))
            });
            SULK.draw(canvas, middle + ticks / 30 % 2, floor, palette::WHITE);
        }
    }

    /// The row of pixels that the figures stand on.
    pub fn floor(canvas: &Canvas) -> i32 {
        canvas.height() - GROUND_HEIGHT
    }

    /// Confetti or rain.
    fn draw_downpour(&self, canvas: &mut Canvas, ticks: i32) {
        for drop in 0..canvas.width() / 2 {
            let x = (scatter(drop) * canvas.width() as f32) as i32;
            let start = (scatter(-drop) * canvas.height() as f32) as i32;
            if self.outcome == Outcome::Won {
                let y: i32 = (ticks / (3 + drop % 3) - start) % canvas.height();
                canvas.dot(x + y / 3 % 2, y, Ink::new(palette::festive(drop), '\''));
            } else {
                let y: i32 = (ticks / 2 - start) % canvas.height();
                canvas.fill(x, y, 1, 2, Ink::new(Rgb::hex(0x40_60b8), ':'));
            }
        }
    }
}
