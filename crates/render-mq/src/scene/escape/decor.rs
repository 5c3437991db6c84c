//! How a room is decorated and arranged. No two rooms in a row share a style or an arrangement.

use macroquad::color::Color;
use tricade_core::Game;
use tricade_core::escape::EscapeGame;

use crate::kit::color::rgb;
use crate::kit::ease::scatter;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wallpaper {
    Stripes,
    Bricks,
    Diamonds,
    Panels,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flooring {
    Boards,
    Tiles,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub wall: Color,
    pub trim: Color,
    pub floor: Color,
    pub rug: Color,
    pub door: Color,
    pub wallpaper: Wallpaper,
    pub flooring: Flooring,
}

const fn style(
    [wall, trim, floor, rug, door]: [u32; 5],
    wallpaper: Wallpaper,
    flooring: Flooring,
) -> Style {
    Style {
        wall: rgb(wall),
        trim: rgb(trim),
        floor: rgb(floor),
        rug: rgb(rug),
        door: rgb(door),
        wallpaper,
        flooring,
    }
}

const STYLES: [Style; 7] = {
    use Flooring::{Boards, Tiles};
    use Wallpaper::{Bricks, Diamonds, Panels, Stripes};
    [
        style(
            [0x3f7f86, 0xf0dfc0, 0x9a6240, 0xb23a52, 0xd9683f],
            Stripes,
            Boards,
        ),
        style(
            [0x8c4f55, 0x55405c, 0x77748f, 0x2f7f78, 0x3f9c8a],
            Bricks,
            Tiles,
        ),
        style(
            [0x5d4f9c, 0xe9c877, 0x6f4a4a, 0xd98f3a, 0xc8506e],
            Diamonds,
            Boards,
        ),
        style(
            [0x54805a, 0x6e4533, 0xb89a78, 0x8a3550, 0xe0a23c],
            Panels,
            Tiles,
        ),
        style(
            [0x4c6390, 0x39406a, 0x8a5c48, 0x5f9c62, 0xcf5a4a],
            Bricks,
            Boards,
        ),
        style(
            [0x93476f, 0xf3e2d0, 0x5f7596, 0x3d3a78, 0x4f8fd6],
            Stripes,
            Tiles,
        ),
        style(
            [0x96683f, 0x4d3340, 0x5c4a63, 0x2f6fa0, 0x5aa55f],
            Diamonds,
            Tiles,
        ),
    ]
};

/// Where an object stands. `x` is a share of the back wall's half-width, and `y` is in room units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Shelf { x: f32, y: f32 },
    Floor { x: f32, y: f32 },
}

const fn shelf(x: f32, y: f32) -> Place {
    Place::Shelf { x, y }
}

const fn floor(x: f32, y: f32) -> Place {
    Place::Floor { x, y }
}

/// Each is in reading order, which Tab follows.
const ARRANGEMENTS: [[Place; 6]; 4] = [
    [
        shelf(-0.68, 42.0),
        shelf(0.68, 42.0),
        floor(-0.83, 266.0),
        floor(-0.28, 294.0),
        floor(0.28, 294.0),
        floor(0.83, 266.0),
    ],
    [
        shelf(-0.74, -46.0),
        shelf(0.68, 42.0),
        shelf(-0.62, 76.0),
        floor(-0.3, 296.0),
        floor(0.27, 290.0),
        floor(0.83, 268.0),
    ],
    [
        shelf(-0.6, -48.0),
        shelf(0.6, -48.0),
        shelf(-0.76, 78.0),
        shelf(0.76, 78.0),
        floor(-0.33, 288.0),
        floor(0.33, 288.0),
    ],
    [
        shelf(-0.68, 42.0),
        shelf(0.74, -46.0),
        shelf(0.62, 76.0),
        floor(-0.83, 268.0),
        floor(-0.27, 290.0),
        floor(0.3, 296.0),
    ],
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decor {
    pub style: Style,
    pub places: [Place; 6],
    /// Picks the stands and the hangings.
    pub variety: usize,
}

impl Decor {
    pub fn of(game: &EscapeGame) -> Self {
        let house = (scatter(u64::from(game.seed()) as u32) * 840.0) as usize;
        let variety: usize = house + usize::from(game.room_number());
        Self {
            style: STYLES[variety % STYLES.len()],
            places: ARRANGEMENTS[variety % ARRANGEMENTS.len()],
            variety,
        }
    }
}
