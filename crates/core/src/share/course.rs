//! A course inside a code. Its marks are numbers, so that a link is short enough for any chat.

use super::ShareError;
use super::bits::{Reader, Writer};
use super::start::{read_place, write_place};
use crate::Seed;
use crate::hero::course::{Header, Mark};
use crate::hero::{Course, Options, Weapon};

/// The marks by how often courses use them, since a small number is short. The list may grow only
/// at its end. A line feed is a new line, `@` a timing, and `1` and `2` chests that name weapons.
const SYMBOLS: &[u8] = b"#.+-\n@:c=*?~^grstnTWv$12F!&|/_,oO%'";
const SYMBOL_ORDER: u32 = 2;
const COUNT_ORDER: u32 = 7;
const TIMING_ORDER: u32 = 6;
const NAME_ORDER: u32 = 4;

/// The code already has the options and the seed, so one bit says that the header names each.
pub(super) fn write(course: &Course, bits: &mut Writer) {
    let header: &Header = course.header();
    for name in [&header.title, &header.author, &header.remixer] {
        bits.text(name.as_deref().unwrap_or_default(), NAME_ORDER);
    }
    bits.flag(header.world.is_some());
    bits.flag(header.level.is_some());
    bits.flag(header.helmet.is_some());
    bits.flag(header.seed.is_some());
    bits.number(course.marks().len() as u64, COUNT_ORDER);
    for &mark in course.marks() {
        write_mark(mark, bits);
    }
}

pub(super) fn read(options: Options, seed: Seed, bits: &mut Reader) -> Result<Course, ShareError> {
    let mut name = || Ok(Some(bits.text(NAME_ORDER)?).filter(|name| !name.is_empty()));
    let header = Header {
        title: name()?,
        author: name()?,
        remixer: name()?,
        world: bits.flag()?.then_some(options.world()),
        level: bits.flag()?.then_some(options.level()),
        helmet: bits.flag()?.then_some(options.helmet()),
        seed: bits.flag()?.then_some(seed),
    };
    let marks: Vec<Mark> = (0..bits.number::<u16>(COUNT_ORDER)?)
        .map(|_| read_mark(bits))
        .collect::<Result<_, _>>()?;
    Course::new(header, marks).map_err(ShareError::Course)
}

fn write_mark(mark: Mark, bits: &mut Writer) {
    let symbol: u8 = match mark {
        Mark::NewLine => b'\n',
        Mark::Timing(_) => b'@',
        Mark::Chest(_) => b'1',
        Mark::ChestPair { .. } => b'2',
        Mark::Symbol(symbol) => symbol,
    };
    let place: Option<usize> = SYMBOLS.iter().position(|&listed| listed == symbol);
    bits.number(
        place.expect("the list holds every mark") as u64,
        SYMBOL_ORDER,
    );
    if let Mark::Timing(ticks) = mark {
        bits.number(ticks.into(), TIMING_ORDER);
    }
    for weapon in mark.weapons() {
        write_place(Weapon::ALL, weapon, bits);
    }
}

fn read_mark(bits: &mut Reader) -> Result<Mark, ShareError> {
    let place: usize = bits.number(SYMBOL_ORDER)?;
    Ok(match *SYMBOLS.get(place).ok_or(ShareError::Newer)? {
        b'\n' => Mark::NewLine,
        b'@' => Mark::Timing(bits.number(TIMING_ORDER)?),
        b'1' => Mark::Chest(read_place(Weapon::ALL, bits)?),
        b'2' => Mark::ChestPair {
            high: read_place(Weapon::ALL, bits)?,
            low: read_place(Weapon::ALL, bits)?,
        },
        symbol => Mark::Symbol(symbol),
    })
}
