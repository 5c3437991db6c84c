//! How far he has come: the track through the level, and in Endless the leg and the distance.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::Game;
use tricade_core::hero::{ARENA, HeroGame, LAST_LOCATION, Stance};

use super::BACKING;
use crate::hero::actor::boss::BossLook;
use crate::hero::actor::companion;
use crate::hero::actor::face::{Face, Mood};
use crate::hero::actor::hero::HeroLook;
use crate::hero::moment::Moment;
use crate::hero::palette::{GOLD, INK, LILAC, WHITE};
use crate::kit::layout::{centered, inset};
use crate::kit::pen::sketch;
use crate::kit::{Canvas, Text};

pub fn distance(canvas: &mut Canvas, middle: Vec2, game: &HeroGame) {
    let line = format!(
        "Leg {}  ·  Distance {}",
        u64::from(game.leg()) + 1,
        game.distance()
    );
    let style = Text::new(23.0, WHITE);
    let pill: Rect = centered(middle, vec2(style.width(&line) + 32.0, 32.0));
    canvas.rounded(pill, 16.0, BACKING);
    canvas.label(&line, pill, style);
}

pub fn draw(canvas: &mut Canvas, bar: Rect, moment: &Moment, location: u8) {
    let along = |location: u8| {
        vec2(
            bar.x + bar.w * f32::from(location) / f32::from(LAST_LOCATION),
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
    if let Some(set_piece) = moment.game.set_piece() {
        sketch(
            canvas,
            along(set_piece.start.midpoint(set_piece.end)),
            1.0,
            |pen| {
                pen.star(5, 13.0, 7.0, INK);
                pen.star(5, 9.0, 4.2, WHITE);
            },
        );
    }
    let goal: Vec2 = along(LAST_LOCATION) + vec2(4.0, 0.0);
    if moment.game.options().is_endless() {
        sketch(canvas, goal, 1.0, |pen| {
            pen.triangle((-7.0, 15.0), (-7.0, -15.0), (16.0, 0.0), INK);
            pen.triangle((-4.0, 9.5), (-4.0, -9.5), (10.5, 0.0), GOLD.mid);
        });
    } else {
        sketch(canvas, goal, 24.0, companion::heart);
    }
    if moment.game.boss().stance != Stance::Beaten {
        let boss = BossLook::at_rest(moment.world(), Face::new(Mood::Fierce, 1.0));
        sketch(
            canvas,
            along(*ARENA.start()) + vec2(6.0, 13.0),
            24.0,
            |pen| boss.draw(pen),
        );
    }
    let marker = HeroLook {
        arm: None,
        ..HeroLook::of(moment, Face::new(Mood::Calm, 1.0))
    };
    sketch(canvas, along(location) + vec2(-6.0, 12.0), 21.0, |pen| {
        marker.draw(pen)
    });
}
