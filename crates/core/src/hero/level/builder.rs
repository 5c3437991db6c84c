//! Turns sketches into cells and orcs. The legend is in [`encounter`](super::encounter).

use super::Layout;
use super::encounter::BEYOND_ARENA;
use crate::hero::boss::Fight;
use crate::hero::edition::Edition;
use crate::hero::orc::{MAX_ORCS, Orc, Orcs};
use crate::hero::terrain::{CELLS, Cell, Fixture, GroundKind, x_of};
use crate::hero::tuning::{
    ARENA, CHEST_COINS, FIREBALL_PERIOD, HALF_HERO, HERO_SIZE, HOP_HEIGHT, ORC_HOP_PERIOD,
    PHANTOM_PERIOD, RAFT_PERIOD,
};
use crate::hero::{Level, Options, OrcKind, Weapon};
use crate::random::Random;

/// The chance in a hundred, by level, that `,` `'` and `O` appear.
const HARDSHIP: [u32; 3] = [25, 60, 92];
/// Phantom islands in a row appear one after another, about as fast as he travels.
const PHANTOM_LAG: u8 = 40;
/// A wave takes this long from one location to the next: a little slower than he can run.
const WAVE_LAG: u64 = 20;

pub(super) struct Builder {
    pub(super) random: Random,
    options: Options,
    /// What the weapon chests hold, in turn.
    weapons: Vec<Weapon>,
    weapons_placed: usize,
    /// The location of the latest chest of any kind.
    pub(super) last_chest: u8,
    layout: Layout,
    orcs: u8,
    /// The next location to fill.
    pub(super) location: u8,
    height: i32,
    phase: u8,
    is_wave: bool,
}

/// The most locations that a sketch can take.
pub(super) fn longest(sketch: &str) -> u8 {
    sketch
        .bytes()
        .filter(|mark| !matches!(mark, b'+' | b'-' | b'\'' | b'%' | b'/' | b'|'))
        .count() as u8
}

impl Builder {
    pub(super) fn new(options: Options, weapons: Vec<Weapon>, random: Random) -> Self {
        Self {
            random,
            options,
            weapons,
            weapons_placed: 0,
            last_chest: 0,
            layout: Layout {
                cells: [Cell::default(); CELLS],
                orcs: Orcs::NONE,
                boss_opening: 0,
                set_piece: 0..0,
                course: None,
            },
            orcs: 0,
            location: 0,
            height: 0,
            phase: 0,
            is_wave: false,
        }
    }

    pub(super) fn finish(mut self) -> Layout {
        while usize::from(self.location) < CELLS {
            self.place(None, None);
        }
        let attacks: usize = self.fight().patterns[0].len();
        self.layout.boss_opening = self.random.below(attacks as u32) as u8;
        self.layout
    }

    /// The set piece runs from `start` to here.
    pub(super) fn mark_set_piece(&mut self, start: u8) {
        self.layout.set_piece = start..self.location;
    }

    /// Level island as far as the arena, and then all that is beyond.
    pub(super) fn draw_finale(&mut self) {
        while self.location < *ARENA.start() {
            self.island(None);
        }
        let fight: &Fight = self.fight();
        self.begin_sketch();
        for location in ARENA {
            let vent: Option<Fixture> =
                fight.vents.contains(&location).then_some(Fixture::Fireball);
            self.place(Some(fight.floor), vent);
            self.height -= fight.step_down;
        }
        BEYOND_ARENA.bytes().for_each(|mark| self.draw_mark(mark));
    }

    pub(super) fn draw(&mut self, sketch: &str) {
        self.begin_sketch();
        for mark in sketch.bytes() {
            self.draw_mark(mark);
        }
    }

    /// Draws a mark that takes a location, and puts `fixture` there in place of its own.
    pub(super) fn draw_holding(&mut self, mark: u8, fixture: Fixture) {
        self.draw_mark(mark);
        self.layout.cells[usize::from(self.location) - 1].fixture = Some(fixture);
    }

    /// Puts whatever cycles at the last location this many ticks ahead.
    pub(super) fn retime_last(&mut self, ticks: u8) {
        let location: u8 = self.location - 1;
        let cell: &mut Cell = &mut self.layout.cells[usize::from(location)];
        if cell.cycles() {
            cell.phase = ticks;
        }
        if let Some(id) = self.orcs.checked_sub(1)
            && let Orc { kind, x, y, .. } = self.layout.orcs[id]
            && x == x_of(location)
        {
            self.layout.orcs[id] = Orc::resting(kind, x, y, ticks);
        }
    }

    pub(super) fn begin_sketch(&mut self) {
        self.phase = self.random.below(256) as u8;
        self.is_wave = false;
        self.height -= self.descent() * HALF_HERO;
    }

    pub(super) fn draw_mark(&mut self, mark: u8) {
        match mark {
            b',' | b'\'' | b'O' if !self.is_hard() => {}
            b'_' if self.random.below(2) == 0 => {}
            b'\'' if self.descent() > 0 => {}
            b'+' | b'\'' => self.height += HALF_HERO,
            b'-' => self.height -= HALF_HERO,
            b'/' => self.height += self.descent() * HALF_HERO,
            b'%' => self.height += HALF_HERO * (self.random.within(-1..=1) - self.descent()),
            b'|' => self.is_wave = true,
            b'#' | b'_' => self.island(None),
            b'.' | b',' => self.place(None, None),
            b':' => self.place(None, Some(coin(HOP_HEIGHT))),
            b'c' => self.island(Some(coin(HOP_HEIGHT + HERO_SIZE / 4))),
            b'^' => self.place(None, Some(Fixture::Fireball)),
            b'v' => self.place(None, Some(Fixture::Gem)),
            b'=' => self.place(Some(GroundKind::Plank), None),
            b'*' => self.place(Some(GroundKind::Dandelion), None),
            b'?' => self.place(Some(GroundKind::Phantom), None),
            b'~' => self.place(Some(GroundKind::Raft), None),
            b'T' => self.island(Some(Fixture::Tnt)),
            b'W' => self.island(Some(Fixture::Windmill)),
            b'$' => {
                let coins = self.random.within(CHEST_COINS) as u8;
                self.chest(Fixture::CoinChest { coins });
            }
            b'!' => {
                let weapon: Weapon = self.next_weapon();
                self.chest(Fixture::WeaponChest { weapon });
            }
            b'&' => {
                let mut pair: [Weapon; 2] = [self.next_weapon(), self.next_weapon()];
                self.random.shuffle(&mut pair);
                let [high, low] = pair;
                self.chest(Fixture::ChestPair { high, low });
            }
            b'n' => self.orc(self.options.world().native_orc()),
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

    fn fight(&self) -> &'static Fight {
        &Edition::of(self.options.rules()).fights[self.options.world() as usize]
    }

    fn next_weapon(&mut self) -> Weapon {
        self.weapons_placed += 1;
        self.weapons[(self.weapons_placed - 1) % self.weapons.len()]
    }

    fn chest(&mut self, chest: Fixture) {
        self.last_chest = self.location;
        self.island(Some(chest));
    }

    fn descent(&self) -> i32 {
        self.options.world().stats().descent
    }

    fn is_hard(&mut self) -> bool {
        self.random.below(100) < HARDSHIP[self.options.level() as usize]
    }

    fn orc(&mut self, kind: OrcKind) {
        let x: i32 = x_of(self.location);
        self.place(
            (kind != OrcKind::Glider).then_some(GroundKind::Island),
            None,
        );
        if usize::from(self.orcs) < MAX_ORCS {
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
            cell.phase = if self.is_wave {
                wave_phase(cell, self.location)
            } else {
                self.phase
            };
        }
        self.location += 1;
    }
}

fn wave_phase(cell: &Cell, location: u8) -> u8 {
    let period: u64 = match cell.ground {
        Some(GroundKind::Phantom) => PHANTOM_PERIOD,
        Some(GroundKind::Raft) => RAFT_PERIOD,
        _ => FIREBALL_PERIOD,
    };
    (u64::from(u8::MAX - location) * WAVE_LAG % period) as u8
}

/// A coin that he takes with his feet at about this height.
fn coin(feet: i32) -> Fixture {
    Fixture::Coin {
        lift: (feet + HERO_SIZE / 4) as i16,
    }
}
