//! The pictures of the editor's tools.

use macroquad::math::{Rect, vec2};
use tricade_core::hero::World;
use tricade_core::hero::course::Piece;
use tricade_host::play::Tool;

use crate::kit::Canvas;
use crate::kit::pen::{Pen, sketch};
use crate::scene::hero::actor::face::{Face, Mood};
use crate::scene::hero::actor::orc;
use crate::scene::hero::level::chest::{self, Chest};
use crate::scene::hero::level::{finish, ground, obstacle};
use crate::scene::hero::palette::{INK, Palette, WHITE};

/// The side of a picture, in hero sizes. Its ground is at height 0.
const SIDE: f32 = 2.6;
const GROUND_DEPTH: f32 = 0.75;

pub fn draw(canvas: &mut Canvas, rect: Rect, tool: Tool, world: World) {
    let palette: &Palette = Palette::of(world);
    canvas.rounded_gradient(rect, 8.0, palette.zenith, palette.haze);
    let unit: f32 = rect.size().min_element() / SIDE;
    let origin = vec2(
        rect.center().x,
        rect.center().y + (SIDE / 2.0 - GROUND_DEPTH) * unit,
    );
    sketch(canvas, origin, unit, |pen| {
        let land = |from: f32, to: f32, top: f32| {
            pen.rounded((from, -0.65), (to, top - 0.05), 0.12, palette.rock.mid);
            pen.rounded((from, top - 0.25), (to, top), 0.12, palette.turf.mid);
        };
        let sign = |strokes: &[[(f32, f32); 2]]| {
            for (width, color) in [(0.42, INK), (0.22, WHITE)] {
                strokes
                    .iter()
                    .for_each(|&[from, to]| pen.stick(from, to, width, color));
            }
        };
        match tool {
            Tool::Paint(piece) => draw_piece(pen, piece, world, land),
            Tool::Raise => {
                land(-1.15, 1.15, 0.0);
                sign(&[
                    [(0.0, 0.4), (0.0, 1.45)],
                    [(-0.5, 0.95), (0.0, 1.45)],
                    [(0.5, 0.95), (0.0, 1.45)],
                ]);
            }
            Tool::Lower => {
                land(-1.15, 1.15, 0.0);
                sign(&[
                    [(0.0, 1.45), (0.0, 0.4)],
                    [(-0.5, 0.9), (0.0, 0.4)],
                    [(0.5, 0.9), (0.0, 0.4)],
                ]);
            }
            Tool::Insert => {
                land(-1.15, 1.15, 0.0);
                sign(&[[(0.0, 0.4), (0.0, 1.4)], [(-0.5, 0.9), (0.5, 0.9)]]);
            }
            Tool::Delete => {
                land(-1.15, 1.15, 0.0);
                sign(&[[(-0.42, 0.48), (0.42, 1.32)], [(-0.42, 1.32), (0.42, 0.48)]]);
            }
        }
    });
}

fn draw_piece(pen: Pen, piece: Piece, world: World, land: impl Fn(f32, f32, f32)) {
    let afloat: Pen = pen.at(0.0, 0.7).scaled(0.85);
    match piece {
        Piece::Plank => return ground::plank(afloat, 2.5, 0.0, 0.0),
        Piece::Dandelion => {
            return ground::dandelion(pen.at(0.0, 1.2).scaled(0.6), 2.5, 0.0, 0.0, 0.0);
        }
        Piece::Phantom => return ground::phantom(pen.at(0.0, 1.1).scaled(0.8), 2.5, 1.0, 0.0),
        Piece::Raft => return ground::raft(afloat, 2.5, 0.0),
        Piece::Island => return land(-1.15, 1.15, 0.7),
        Piece::Gap => {
            land(-1.2, -0.55, 0.7);
            land(0.55, 1.2, 0.7);
        }
        Piece::GapCoin | Piece::Gem | Piece::Fireball => {
            land(-1.2, -0.75, 0.0);
            land(0.75, 1.2, 0.0);
        }
        _ => land(-1.15, 1.15, 0.0),
    }
    match piece {
        Piece::Coin | Piece::GapCoin => chest::coin(pen.at(0.0, 1.0).scaled(0.55), 0.0),
        Piece::Gem => chest::gem(pen.at(0.0, 0.5).scaled(0.65), 0.0),
        Piece::Fireball => obstacle::fireball(pen.at(0.0, 0.95).scaled(0.55), -0.6, 0.0),
        Piece::Tnt => obstacle::tnt(pen.scaled(1.25), None, 0.0),
        Piece::Windmill => {
            pen.stick((0.0, 0.0), (0.0, 0.95), 0.2, INK);
            obstacle::sails(pen.at(0.0, 0.9).scaled(0.28), 0.5, 3.3);
        }
        Piece::CoinChest => Chest::Coins.draw(pen.scaled(1.2), 0.0, 0.0),
        Piece::WeaponChest => Chest::Weapon.draw(pen.scaled(1.2), 0.0, 0.0),
        Piece::ChestPair => {
            Chest::Weapon.draw(pen.at(-0.35, 0.0).scaled(0.8), 0.0, 0.0);
            Chest::Weapon.draw(pen.at(0.35, 0.9).scaled(0.8), 0.0, 0.0);
        }
        Piece::Finish => finish(pen.at(-0.4, -0.9).scaled(0.62), 0.0),
        _ => {
            if let Some(kind) = piece.orc(world) {
                orc::draw(pen.scaled(1.25), kind, Face::new(Mood::Fierce, 0.5), 0.0);
            }
        }
    }
}
