//! The track, a bar that shows where the hero, the ghost and the boss are in the level.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::Game;
use tricade_core::hero::{ARENA, Stance};
use tricade_host::play::Ghost;

use crate::kit::Canvas;
use crate::kit::layout::{centered, inset};
use crate::kit::pen::sketch;
use crate::scene::hero::actor::boss::BossLook;
use crate::scene::hero::actor::companion;
use crate::scene::hero::actor::face::{Face, Mood};
use crate::scene::hero::actor::hero::{HeroLook, ghost};
use crate::scene::hero::moment::Moment;
use crate::scene::hero::palette::{GOLD, INK, LILAC};

/// It leaves room for the figures that stand on the bar.
pub const SIZE: Vec2 = vec2(330.0, 32.0);

pub fn draw(canvas: &mut Canvas, rect: Rect, moment: &Moment, location: u8, ghost: Option<&Ghost>) {
    let bar: Rect = centered(rect.center(), vec2(rect.w - 40.0, 12.0));
    let last: u8 = moment.game.last_location();
    let along = |location: u8| {
        vec2(
            bar.x + bar.w * f32::from(location.min(last)) / f32::from(last),
            bar.center().y,
        )
    };
    canvas.rounded(inset(bar, -1.0), 7.0, INK);
    canvas.rounded(inset(bar, 2.0), 4.0, LILAC);
    canvas.rounded(
        inset(
            Rect {
                w: along(location).x - bar.x,
                ..bar
            },
            2.0,
        ),
        4.0,
        GOLD.mid,
    );
    let goal: Vec2 = along(last) + vec2(4.0, 0.0);
    if moment.game.options().is_endless() || moment.game.finish().is_some() {
        sketch(canvas, goal, 1.0, |pen| {
            pen.triangle((-7.0, 15.0), (-7.0, -15.0), (16.0, 0.0), INK);
            pen.triangle((-4.0, 9.5), (-4.0, -9.5), (10.5, 0.0), GOLD.mid);
        });
    } else {
        sketch(canvas, goal, 24.0, companion::heart);
    }
    if moment.game.finish().is_none() && moment.game.boss().stance != Stance::Beaten {
        let boss = BossLook::at_rest(moment.world(), Face::new(Mood::Fierce, 1.0));
        sketch(
            canvas,
            along(*ARENA.start()) + vec2(6.0, 13.0),
            24.0,
            |pen| boss.draw(pen),
        );
    }
    if let Some(rival) = ghost {
        let place: Vec2 = along(rival.location(moment.game)) + vec2(-6.0, 12.0);
        sketch(canvas, place, 21.0, |pen| ghost::figure(pen, rival, 1.0));
    }
    let marker = HeroLook {
        arm: None,
        ..HeroLook::of(moment, Face::new(Mood::Calm, 1.0))
    };
    sketch(canvas, along(location) + vec2(-6.0, 12.0), 21.0, |pen| {
        marker.draw(pen)
    });
}
