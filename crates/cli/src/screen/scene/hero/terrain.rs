//! The ground, and the chests and obstacles that stand on it.

use std::f32::consts::TAU;

use tricade_core::hero::{
    ARENA, BLADE_LENGTH, BLAST_RADIUS, CellView, GroundKind, GroundView, HeroGame, PropView, STRIDE,
};

use super::camera::{STRIDE_PIXELS, pixels};
use super::picture::Picture;
use super::sprites;
use crate::screen::paint::{Ink, Rgb, Sprite, palette, scatter};

const HALF_STRIDE: i32 = STRIDE_PIXELS / 2;
/// A phantom island shows that it is about to change for this many ticks.
const FADE_WARNING_TICKS: u16 = 50;
const FIREBALL_WARNING_TICKS: u16 = 40;

impl Picture<'_> {
    pub fn draw_terrain(&mut self, game: &HeroGame) {
        for location in self.locations_in_view() {
            if let Some(ground) = game.cell(location).ground {
                self.draw_ground(game, location, ground);
            }
        }
        for location in self.locations_in_view() {
            self.draw_prop(game, location, game.cell(location));
        }
    }

    fn draw_ground(&mut self, game: &HeroGame, location: u8, ground: GroundView) {
        let (x, top): (i32, i32) = self.at(i32::from(location) * STRIDE, ground.top);
        let left: i32 = x - HALF_STRIDE;
        match ground.kind {
            GroundKind::Plank => {
                let shaking: bool = ground.changes_in.is_some_and(|ticks| ticks < 70);
                let wood: Rgb = if shaking {
                    palette::ORANGE
                } else {
                    palette::WOOD.mix(palette::GOLD, 0.3).lighter(0.2)
                };
                for board in 0..3 {
                    let jolt = i32::from(
                        shaking && !self.canvas.is_calm && (self.ticks / 6 + board) % 2 == 0,
                    );
                    let ink = Ink::new(wood, if shaking { '~' } else { '-' });
                    self.canvas.fill(left + 5 * board, top + jolt, 4, 1, ink);
                    self.canvas.fill(
                        left + 5 * board,
                        top + jolt + 1,
                        4,
                        1,
                        Ink::backdrop(wood.darker(0.55)),
                    );
                }
            }
            GroundKind::Dandelion => {
                self.canvas.fill(
                    x,
                    top + 2,
                    1,
                    12,
                    Ink::new(palette::GREEN.darker(0.25), '|'),
                );
                // One that bears several bounces, as in an arena, says how many are left.
                if let Some(bounces) = ground.bounces_left.filter(|_| ARENA.contains(&location)) {
                    self.canvas
                        .label(x, top + 4, &bounces.to_string(), palette::WHITE);
                }
                for (down, inset) in [(0, 1), (1, 0), (2, 3)] {
                    let fluff = Ink::new(palette::WHITE.darker(0.08 * down as f32), '*');
                    self.canvas.fill(
                        left + inset,
                        top + down,
                        STRIDE_PIXELS - 2 * inset,
                        1,
                        fluff,
                    );
                }
            }
            GroundKind::Raft => {
                self.canvas.fill(
                    left,
                    top,
                    STRIDE_PIXELS,
                    2,
                    Ink::new(palette::WOOD.darker(0.3), 'o'),
                );
                for log in (0..STRIDE_PIXELS).step_by(3) {
                    self.canvas.fill(
                        left + log,
                        top,
                        2,
                        2,
                        Ink::new(palette::GOLD.darker(0.15), 'O'),
                    );
                }
            }
            GroundKind::Island | GroundKind::Phantom => {
                self.draw_island(game, location, ground, (left, top))
            }
            _ => self
                .canvas
                .fill(left, top, STRIDE_PIXELS, 2, Ink::new(palette::MUTED, '?')),
        }
    }

    /// One stride of an island. Its rock tapers toward whichever end of the island is nearer.
    fn draw_island(
        &mut self,
        game: &HeroGame,
        location: u8,
        ground: GroundView,
        (left, top): (i32, i32),
    ) {
        let joined = |step: i8| {
            let neighbour: Option<GroundView> = location
                .checked_add_signed(step)
                .and_then(|next| game.cell(next).ground);
            neighbour.is_some_and(|other| other.kind == ground.kind)
        };
        let phantom: bool = ground.kind == GroundKind::Phantom;
        let changing: bool = ground
            .changes_in
            .is_some_and(|ticks| ticks < FADE_WARNING_TICKS);
        let (turf, rock): (Rgb, Rgb) = if phantom {
            (palette::CYAN, palette::CYAN.darker(0.45))
        } else {
            (self.scenery.turf, self.scenery.rock)
        };
        let overhang = |side: i8| STRIDE_PIXELS * i32::from(joined(side));

        for across in 0..STRIDE_PIXELS {
            let key = i32::from(location) * STRIDE_PIXELS + across;
            let from_end: i32 =
                (across + overhang(-1)).min(STRIDE_PIXELS - 1 - across + overhang(1));
            let depth = 3
                + (from_end.min(1) * 3 + from_end / 2 * 2).min(12)
                + (scatter(key / 3) * 2.5) as i32;
            let fringe: i32 = 2 + i32::from(scatter(key) < 0.35);
            for down in 0..depth {
                let ink: Ink = match down {
                    _ if !ground.solid && down == 0 && (changing || key % 2 == 0) => {
                        Ink::new(turf.darker(0.35), '.')
                    }
                    _ if !ground.solid => continue,
                    _ if changing && (key + down) % 2 == 0 => continue,
                    0 => Ink::new(turf.lighter(0.12), if phantom { '%' } else { '=' }),
                    _ if down < fringe => {
                        Ink::new(turf.darker(0.12), if phantom { '░' } else { '▒' })
                    }
                    _ if self.canvas.has_backdrops() => {
                        Ink::solid(rock.darker((down / 3 - 1).max(0) as f32 * 0.12))
                    }
                    _ => Ink::new(rock, if phantom { '░' } else { '▒' }),
                };
                self.canvas.dot(left + across, top + down, ink);
            }
            if !phantom && scatter(-key) < 0.12 {
                self.canvas.dot(
                    left + across,
                    top - 1,
                    Ink::backdrop(self.scenery.hazy(turf, 0.3)),
                );
            }
        }
    }

    fn draw_prop(&mut self, game: &HeroGame, location: u8, cell: CellView) {
        let units = i32::from(location) * STRIDE;
        let (x, top): (i32, i32) =
            self.at(units, cell.ground.map_or(cell.base, |ground| ground.top));
        match cell.prop {
            Some(PropView::Coin { y }) => {
                let turned: bool = (self.ticks / 12 + i32::from(location)) % 4 == 0;
                let coin: Sprite = if turned {
                    sprites::COIN_EDGE_ON
                } else {
                    sprites::COIN
                };
                coin.draw(self.canvas, x, self.at(units, y).1 + 2, palette::GOLD);
            }
            Some(PropView::CoinChest { open: false }) => {
                sprites::COIN_CHEST.draw(self.canvas, x, top, palette::GOLD)
            }
            Some(PropView::WeaponChest { open: false }) => {
                sprites::WEAPON_CHEST.draw(self.canvas, x, top, palette::BLUE)
            }
            Some(
                PropView::CoinChest { .. }
                | PropView::WeaponChest { .. }
                | PropView::ChestPair { open: true, .. },
            ) => {
                sprites::OPEN_CHEST.draw(self.canvas, x, top, palette::WOOD);
            }
            Some(PropView::Gem { y }) => {
                sprites::GEM.draw(self.canvas, x, self.at(units, y).1 + 2, palette::CYAN)
            }
            Some(PropView::ChestPair {
                high,
                low,
                divide,
                open: false,
            }) => {
                let shelf: i32 = self.at(units, divide).1;
                for (weapon, bottom) in [(low, top), (high, shelf - 1)] {
                    sprites::weapon(weapon).draw(self.canvas, x, bottom - 2, palette::TEXT);
                    sprites::SHOWCASE.draw(self.canvas, x, bottom, palette::BLUE);
                }
                // Once the hero is dashing in, the names would hide him.
                if units - game.hero().x >= STRIDE {
                    self.canvas.label(x, top + 2, low.name(), palette::CYAN);
                    self.canvas.label(x, shelf - 10, high.name(), palette::CYAN);
                }
            }
            Some(PropView::Finish) => sprites::FINISH.draw(self.canvas, x + 3, top, palette::GOLD),
            Some(PropView::Tnt { fuse }) => self.draw_tnt(x, top, fuse),
            Some(PropView::Windmill { hub, angle }) => {
                self.draw_windmill(self.at(units, hub), top, angle)
            }
            Some(PropView::Fireball { y: Some(y), .. }) => {
                sprites::FIREBALL.draw(self.canvas, x, self.at(units, y).1 + 3, palette::ORANGE);
            }
            Some(PropView::Fireball { leaps_in, .. }) => {
                // Flames at the foot of the picture mark the gap, and swell before the leap.
                let height: i32 = if leaps_in < FIREBALL_WARNING_TICKS {
                    8
                } else {
                    4
                };
                let foot: i32 = self.canvas.height().min(top + 14);
                for across in -2..=2_i32 {
                    let lick: i32 = height - across.abs() * height / 3
                        + (self.ticks / 10 + across).rem_euclid(2);
                    let color: Rgb = if across == 0 {
                        palette::GOLD
                    } else {
                        palette::ORANGE
                    };
                    self.canvas
                        .fill(x + across, foot - lick, 1, lick, Ink::new(color, '^'));
                }
            }
            Some(_) => Sprite::UNKNOWN.draw(self.canvas, x, top, palette::MUTED),
            None => {}
        }
    }

    fn draw_tnt(&mut self, x: i32, top: i32, fuse: Option<u16>) {
        sprites::TNT.draw(self.canvas, x, top, Rgb::hex(0xe8_3030));
        let Some(ticks) = fuse else {
            return;
        };
        let length = i32::from(ticks) / 25;
        self.canvas.fill(
            x - 1,
            top - 6 - length,
            1,
            length,
            Ink::new(palette::WHITE, '|'),
        );
        self.canvas
            .disc(x - 1, top - 7 - length, 1, Ink::new(palette::GOLD, '*'));
        // A dotted arc shows how far the blast will reach.
        for step in 0..=24 {
            let (sine, cosine): (f32, f32) = (TAU * step as f32 / 48.0).sin_cos();
            let reach = |share: f32| (share * pixels(BLAST_RADIUS) as f32) as i32;
            self.canvas.dot(
                x + reach(cosine),
                top - 3 - reach(sine),
                Ink::new(palette::ORANGE, '.'),
            );
        }
    }

    fn draw_windmill(&mut self, (x, hub): (i32, i32), ground: i32, angle: u16) {
        for y in hub..ground {
            let half: i32 = 1 + (y - hub) / 9;
            let stone: Rgb = self.scenery.hazy(palette::WOOD.lighter(0.3), 0.4);
            self.canvas
                .fill(x - half, y, 2 * half + 1, 1, Ink::backdrop(stone));
            if !self.canvas.has_backdrops() {
                self.canvas.dot(x, y, Ink::new(palette::EDGE, ':'));
            }
        }
        for blade in 0..3 {
            let turns = f32::from(angle) / 65_536.0 + blade as f32 / 3.0;
            let (sine, cosine): (f32, f32) = (TAU * turns).sin_cos();
            let point = |share: f32, aside: f32| {
                let length = share * pixels(BLADE_LENGTH) as f32;
                let (right, up): (f32, f32) = (
                    length * cosine + aside * sine,
                    length * sine - aside * cosine,
                );
                (x + right.round() as i32, hub - up.round() as i32)
            };
            for aside in [-0.5, 0.0, 0.5] {
                self.canvas.line(
                    point(0.0, aside),
                    point(0.75, aside),
                    Ink::new(palette::WHITE, 'X'),
                );
                self.canvas.line(
                    point(0.75, aside),
                    point(1.0, aside),
                    Ink::new(palette::RED, 'X'),
                );
            }
        }
        self.canvas.disc(x, hub, 1, Ink::new(palette::WOOD, 'O'));
    }
}
