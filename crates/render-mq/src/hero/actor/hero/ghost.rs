//! The ghost of an earlier run: the hero in pale blue, with nothing in his hands.

use macroquad::math::vec2;
use tricade_core::hero::Motion;
use tricade_host::play::Ghost;

use super::HeroLook;
use crate::hero::actor::body;
use crate::hero::actor::face::{Face, Mood};
use crate::hero::moment::Moment;
use crate::hero::palette::CRYSTAL;
use crate::kit::ease;
use crate::kit::pen::Pen;

pub fn draw(pen: Pen, moment: &Moment, ghost: &Ghost) {
    let Some(now) = ghost.beside(moment.game, 0) else {
        return;
    };
    let before = ghost.beside(moment.game, 1).unwrap_or(now);
    let feet = vec2(
        moment.between(before.x, now.x),
        moment.between(before.y, now.y),
    );
    // It thins out where it would be mistaken for him.
    let presence: f32 = 0.15 + 0.35 * ease::progress(feet.distance(moment.hero()), 0.2, 1.5);
    let stretch: f32 = if now.motion == Motion::Dashing {
        -0.15
    } else {
        0.0
    };
    let pale: Pen = pen.to(feet).washed(CRYSTAL.light, 0.55).faded(presence);
    HeroLook::plain(ghost.helmet, Face::new(Mood::Calm, moment.time + 1.0))
        .draw(body::squashed(pale, stretch));
}
