//! Turns sketches into cells and orcs. The legend is in [`encounter`](super::encounter).

use super::Layout;
use crate::hero::orc::{MOST_ORCS, Orc, Orcs};
use crate::hero::terrain::{CELLS, Cell, Fixture, GroundKind, x_of};
use crate::hero::tuning::{CHEST_COINS, HALF_HERO, HERO_SIZE, HOP_HEIGHT, ORC_HOP_PERIOD};
use crate::hero::{Level, Options, OrcKind, Weapon};
use crate::random::Random;

/// The chance in a hundred, by level, that `,` `'` and `O` appear.
const HARDSHIP: [u32; 3] = [25, 60, 92];
/// Phantom islands in a row appear one after another, about as fast as he travels.
const PHANTOM_LAG: u8 = 40;

pub(super) struct Builder {
    pub(super) random: Random,
    options: Options,
    /// What the weapon chests hold, in turn.
    weapons: [Weapon; 5],
    chests: usize,
    layout: Layout,
    orcs: u8,
    /// The next location to fill.
    pub(super) location: u8,
    height: i32,
    phase: u8,
}

/// The most locations that a sketch can take.
pub(super) fn longest(sketch: &str) -> u8 {
    sketch
        .bytes()
        .filter(|mark| !matches!(mark, b'+' | b'-' | b'\'' | b'%' | b'/'))
        .count() as u8
}

impl Builder {
    pub(super) fn new(options: Options, weapons: [Weapon; 5], random: Random) -> Self {
        Self {
            random,
            options,
            weapons,
            chests: 0,
            layout: Layout {
                cells: [Cell::default(); CELLS],
                orcs: Orcs::NONE,
                boss_opening: 0,
            },
            orcs: 0,
            location: 0,
            height: 0,
            phase: 0,
        }
    }

    pub(super) fn finish(mut self) -> Layout {
        while usize::from(self.location) < CELLS {
            self.place(None, None);
        }
        let attacks: usize = self.options.world().stats().boss_pattern.len();
        self.layout.boss_opening = self.random.below(attacks as u32) as u8;
        self.layout
    }

    pub(super) fn draw(&mut self, sketch: &str) {
        self.phase = self.random.below(256) as u8;
        self.height -= self.descent() * HALF_HERO;
        for mark in sketch.bytes() {
            self.draw_mark(mark);
        }
    }

    fn draw_mark(&mut self, mark: u8) {
        match mark {
            b',' | b'\'' | b'O' if !self.is_hard() => {}
            b'_' if self.random.below(2) == 0 => {}
            b'\'' if self.descent() > 0 => {}
            b'+' | b'\'' => self.height += HALF_HERO,
            b'-' => self.height -= HALF_HERO,
            b'/' => self.height += self.descent() * HALF_HERO,
            b'%' => self.height += HALF_HERO * (self.random.within(-1..=1) - self.descent()),
            b'#' | b'_' => self.island(None),
            b'.' | b',' => self.place(None, None),
            b':' => self.place(None, Some(coin(HOP_HEIGHT))),
            b'c' => self.island(Some(coin(HOP_HEIGHT + HERO_SIZE / 4))),
            b'^' => self.place(None, Some(Fixture::Fireball)),
            b'=' => self.place(Some(GroundKind::Plank), None),
            b'*' => self.place(Some(GroundKind::Dandelion), None),
            b'?' => self.place(Some(GroundKind::Phantom), None),
            b'~' => self.place(Some(GroundKind::Raft), None),
            b'T' => self.island(Some(Fixture::Tnt)),
            b'W' => self.island(Some(Fixture::Windmill)),
            b'$' => {
                let coins = self.random.within(CHEST_COINS) as u8;
                self.island(Some(Fixture::CoinChest { coins }));
            }
            b'!' => {
                let weapon: Weapon = self.weapons[self.chests % self.weapons.len()];
                self.chests += 1;
                self.island(Some(Fixture::WeaponChest { weapon }));
            }
            b'g' => self.orc(OrcKind::Green),
            b'r' => self.orc(OrcKind::Red),
            b's' => self.orc(OrcKind::Shield),
            b't' => self.orc(OrcKind::Thrower),
            b'o' | b'O' => {
                let kinds: &[OrcKind] = match self.options.level() {
                    Level::One => &[OrcKind::Green, OrcKind::Red],
                    _ => &[OrcKind::Green, OrcKind::Red, OrcKind::Shield],
                };
                let kind: OrcKind = self.random.pick(kinds);
                self.orc(kind);
            }
            _ => unreachable!("{:?} is not in the legend", char::from(mark)),
        }
    }

    fn descent(&self) -> i32 {
        self.options.world().stats().descent
    }

    fn is_hard(&mut self) -> bool {
        self.random.below(100) < HARDSHIP[self.options.level() as usize]
    }

    fn orc(&mut self, kind: OrcKind) {
        let x: i32 = x_of(self.location);
        self.island(None);
        if usize::from(self.orcs) < MOST_ORCS {
            let phase = self.random.below(ORC_HOP_PERIOD as u32) as u8;
            let orc = Orc::resting(kind, x, self.height, phase);
            self.layout.orcs.insert(self.orcs, orc);
            self.orcs += 1;
        }
    }

    fn island(&mut self, fixture: Option<Fixture>) {
        self.place(Some(GroundKind::Island), fixture);
    }

    fn place(&mut self, ground: Option<GroundKind>, fixture: Option<Fixture>) {
        let index: usize = self.location.into();
        let after_gap: bool = index > 0 && self.layout.cells[index - 1].ground.is_none();
        if after_gap && ground.is_some() {
            self.height -= self.descent() * HALF_HERO;
            self.phase = self.phase.wrapping_sub(PHANTOM_LAG);
        }
        let cell: &mut Cell = &mut self.layout.cells[index];
        (cell.ground, cell.fixture, cell.base) = (ground, fixture, self.height);
        if cell.cycles() {
            cell.phase = self.phase;
        }
        self.location += 1;
    }
}

/// A coin that he takes with his feet at about this height.
fn coin(feet: i32) -> Fixture {
    Fixture::Coin {
        lift: (feet + HERO_SIZE / 4) as i16,
    }
}
