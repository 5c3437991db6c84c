//! The ghost of an earlier run: the hero in pale blue, with nothing in his hands.

use macroquad::color::Color;
use macroquad::math::vec2;
use tricade_core::hero::Motion;
use tricade_host::play::Ghost;

use super::HeroLook;
use crate::kit::color::rgb;
use crate::kit::ease;
use crate::kit::pen::Pen;
use crate::scene::hero::actor::body;
use crate::scene::hero::actor::face::{Face, Mood};
use crate::scene::hero::moment::Moment;
use crate::scene::hero::palette::CRYSTAL;

const RIM: Color = rgb(0x1d3fae);

pub fn draw(pen: Pen, moment: &Moment, ghost: &Ghost) {
    let Some(now) = ghost.beside(moment.game, 0) else {
        return;
    };
    let before = ghost.beside(moment.game, 1).unwrap_or(now);
    let feet = vec2(
        moment.between(before.x, now.x),
        moment.between(before.y, now.y),
    );
    // The ghost fades near the hero, so that it is not mistaken for him.
    let presence: f32 = 0.35 + 0.5 * ease::progress(feet.distance(moment.hero()), 0.2, 1.2);
    let stretch: f32 = if now.motion == Motion::Dashing {
        -0.15
    } else {
        0.0
    };
    let place: Pen = body::squashed(pen.to(feet).faded(presence), stretch);
    figure(place, ghost, moment.time + 1.0);
}

/// A pale figure with a dark rim, so that it stands out from any sky.
pub fn figure(pen: Pen, ghost: &Ghost, time: f32) {
    let look = HeroLook::plain(ghost.helmet, Face::new(Mood::Calm, time));
    look.draw(pen.at(0.0, -0.11).scaled(1.18).washed(RIM, 1.0));
    look.draw(pen.washed(CRYSTAL.light, 0.6));
}
