//! Pictures of Island Hero that need no display, for the Python package.

use macroquad::math::{Vec2, vec2};
use tricade_core::hero::HeroGame;

use crate::input::Bindings;
use crate::kit::{Canvas, canvas};
use crate::scene::hero::HeroScene;
use crate::scene::{Frame, Role, Scene};

/// A picture whose shorter side has fewer pixels is drawn larger and then shrunk. The canvas's own
/// smoothing adds a pixel around each shape, which would blur so small a picture.
const MIN_DRAWN_SIDE: usize = 128;

/// The red, green and blue bytes of a game's picture, row by row from the top.
///
/// It is the window's scene with no score or words. It depends on the game's state alone, so it
/// has none of the effects that follow an event, such as sparks.
pub fn hero_picture(game: &HeroGame, width: usize, height: usize) -> Vec<u8> {
    let scale: usize = MIN_DRAWN_SIDE.div_ceil(width.min(height).max(1));
    let size: Vec2 = canvas::size_in_units(vec2(width as f32, height as f32));
    let bindings = Bindings::default();
    let frame = Frame {
        role: Role::Backdrop,
        ..Frame::new(size, &bindings)
    };
    let scene = HeroScene::settled(game, &frame);
    let canvas: Canvas = match scale {
        1 => Canvas::headless(),
        _ => Canvas::headless().without_feathering(),
    };
    let draw = |canvas: &mut Canvas| scene.draw(game, canvas, &frame);
    canvas
        .rasterized(scale * width, scale * height, draw)
        .shrunk(scale)
}
