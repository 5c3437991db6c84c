//! A whole course in miniature.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::hero::course::{Column, Piece};
use tricade_core::hero::{OrcKind, World};
use tricade_host::pages::Outline;

use crate::kit::Canvas;
use crate::kit::layout::inset;
use crate::scene::hero::actor::orc;
use crate::scene::hero::palette::{CRYSTAL, DANGER, FLAME, GOLD, INK, Palette, RUBY, WHITE, WOOD};

/// Flat land still gets the room of this many rises, so that one step does not look like a cliff.
const MIN_RISES: f32 = 10.0;

pub fn draw(canvas: &mut Canvas, rect: Rect, outline: &Outline) {
    let palette: &Palette = Palette::of(outline.world);
    canvas.rounded_gradient(rect, 10.0, palette.zenith, palette.haze);
    let area: Rect = inset(rect, 6.0);
    let width: f32 = area.w / outline.columns.len().max(1) as f32;
    let heights = outline.columns.iter().map(|it| f32::from(it.height));
    let low: f32 = heights.clone().fold(f32::MAX, f32::min);
    let high: f32 = heights.fold(f32::MIN, f32::max);
    let rise: f32 = 0.5 * area.h / (high - low).max(MIN_RISES);
    let left = |location: u8| area.x + f32::from(location) * width;
    for (location, column) in (0..).zip(&outline.columns) {
        let top: f32 =
            area.y + 0.58 * area.h - rise * (f32::from(column.height) - low.midpoint(high));
        let cell = Rect::new(left(location), top, width, area.bottom() - top);
        draw_column(canvas, cell, column, outline.world, area.h);
    }
    if let Some(from) = outline
        .unreached_from
        .map(left)
        .filter(|&x| x < area.right())
    {
        canvas.rect(
            Rect {
                x: from,
                w: area.right() - from,
                ..area
            },
            INK.with_alpha(0.45),
        );
        canvas.rect(
            Rect {
                x: from - 1.5,
                w: 3.0,
                ..area
            },
            DANGER,
        );
    }
    for &location in &outline.failures {
        let tip = vec2(
            left(location).min(area.right() - width) + width / 2.0,
            area.y + 10.0,
        );
        canvas.triangle(tip, tip + vec2(-6.0, -10.0), tip + vec2(6.0, -10.0), DANGER);
    }
    if let Some(cursor) = outline.cursor {
        let thumb = Rect::new(left(cursor) + width / 2.0 - 7.0, rect.y, 14.0, rect.h);
        canvas.rounded_border(inset(thumb, -2.0), 8.0, 6.0, INK);
        canvas.rounded_border(thumb, 6.0, 3.0, GOLD.mid);
    }
}

/// `cell` reaches from the column's surface down to the foot of the picture.
fn draw_column(canvas: &mut Canvas, cell: Rect, column: &Column, world: World, height: f32) {
    let palette: &Palette = Palette::of(world);
    let thickness: f32 = (0.07 * height).max(3.0);
    // A little wider than its place, so that no seam shows between two of them.
    let slab = Rect {
        w: cell.w + 0.6,
        h: thickness,
        ..cell
    };
    let kind: Option<OrcKind> = column.piece.orc(world);
    match column.piece {
        Piece::Gap | Piece::GapCoin | Piece::Gem | Piece::Fireball => {}
        _ if kind == Some(OrcKind::Glider) => {}
        Piece::Plank | Piece::Raft => canvas.rect(slab, WOOD.dark),
        Piece::Dandelion => canvas.rect(slab, WHITE),
        Piece::Phantom => canvas.rect(
            Rect {
                h: 2.0 * thickness,
                ..slab
            },
            CRYSTAL.mid,
        ),
        _ => {
            canvas.rect(Rect { h: cell.h, ..slab }, palette.rock.dark);
            canvas.rect(slab, palette.turf.mid);
        }
    }
    let radius: f32 = (0.5 * cell.w).clamp(2.5, 0.08 * height + 1.0);
    let foot = vec2(cell.center().x, cell.y);
    let mut dot = |lift: f32, size: f32, color: Color| {
        canvas.circle(foot - Vec2::Y * radius * lift, radius * size + 0.8, INK);
        canvas.circle(foot - Vec2::Y * radius * lift, radius * size, color);
    };
    match (column.piece, kind) {
        (_, Some(kind)) => dot(1.0, 1.0, orc::skin(kind).mid),
        (Piece::Tnt, _) => dot(1.0, 1.0, RUBY.mid),
        (Piece::Fireball, _) => dot(0.0, 1.0, FLAME.mid),
        (Piece::Coin | Piece::GapCoin, _) => dot(2.5, 0.5, GOLD.mid),
        (Piece::Gem, _) => dot(-1.0, 0.7, CRYSTAL.mid),
        (Piece::CoinChest | Piece::WeaponChest | Piece::ChestPair, _) => dot(1.0, 1.0, GOLD.mid),
        (Piece::Windmill, _) => {
            canvas.line(foot, foot - Vec2::Y * 0.2 * height, 2.0, INK);
            canvas.star(
                foot - Vec2::Y * 0.2 * height,
                3,
                0.13 * height,
                0.025 * height,
                0.0,
                WHITE,
            );
        }
        (Piece::Finish, _) => {
            let top: Vec2 = foot - Vec2::Y * 0.3 * height;
            canvas.line(foot, top, 2.5, INK);
            canvas.triangle(
                top,
                top + vec2(0.18, 0.07) * height,
                top + Vec2::Y * 0.15 * height,
                INK,
            );
        }
        _ => {}
    }
}
