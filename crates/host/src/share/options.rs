//! A game's kind, rules and options, as small numbers. Each list here only ever grows at its end.

use tricade_core::escape::{self, Difficulty};
use tricade_core::hero::{self, Helmet, Level, World};
use tricade_core::{GameKind, Grade, Rules, matching};

use super::ShareError;
use super::bits::{Reader, Writer};
use crate::Setup;

const ORDER: u32 = 1;
const PURSE_ORDER: u32 = 6;

pub(super) fn write(setup: Setup, bits: &mut Writer) {
    write_place(GameKind::ALL, setup.kind(), bits);
    bits.number(setup.mode().rules.into(), ORDER);
    match setup {
        Setup::Hero(options) => {
            write_place(World::ALL, options.world(), bits);
            write_place(Level::ALL, options.level(), bits);
            write_place(Helmet::under(options.rules()), options.helmet(), bits);
            bits.flag(options.is_endless());
            bits.number(options.purse().into(), PURSE_ORDER);
        }
        Setup::Matching(options) => write_place(&matching_modes(options.rules()), options, bits),
        Setup::Escape(options) => write_place(&escape_modes(options.rules()), options, bits),
    }
}

pub(super) fn read(bits: &mut Reader) -> Result<Setup, ShareError> {
    let kind: GameKind = read_place(GameKind::ALL, bits)?;
    let rules = Rules::from_number(bits.number(ORDER)?).ok_or(ShareError::Newer)?;
    let setup: Setup = match kind {
        GameKind::Hero => Setup::Hero(
            (hero::Options::default().with_rules(rules))
                .with_world(read_place(World::ALL, bits)?)
                .with_level(read_place(Level::ALL, bits)?)
                .with_helmet(read_place(Helmet::under(rules), bits)?)
                .with_endless(bits.flag()?)
                .with_purse(bits.number(PURSE_ORDER)?)
                .ok_or(ShareError::Impossible)?,
        ),
        GameKind::Matching => Setup::Matching(read_place(&matching_modes(rules), bits)?),
        GameKind::Escape => Setup::Escape(read_place(&escape_modes(rules), bits)?),
        _ => return Err(ShareError::Newer),
    };
    // An option of later rules would have raised them.
    let is_as_claimed: bool = setup.mode().rules == rules.number();
    is_as_claimed.then_some(setup).ok_or(ShareError::Impossible)
}

fn matching_modes(rules: Rules) -> Vec<matching::Options> {
    let classic = matching::Options::default().with_rules(rules);
    let skills = matching::Options::SKILL_POLES.flat_map(|poles| classic.with_skill(poles));
    let riddles = Grade::ALL.iter().map(|&grade| classic.with_riddle(grade));
    [classic].into_iter().chain(skills).chain(riddles).collect()
}

fn escape_modes(rules: Rules) -> Vec<escape::Options> {
    let normal = escape::Options::default().with_rules(rules);
    let mysteries = Grade::ALL.iter().map(|&grade| normal.with_mystery(grade));
    let mazes = [normal, normal.with_difficulty(Difficulty::Easy)];
    mazes.into_iter().chain(mysteries).collect()
}

fn write_place<T: PartialEq>(list: &[T], item: T, bits: &mut Writer) {
    let place: Option<usize> = list.iter().position(|listed| *listed == item);
    bits.number(place.expect("the lists hold every option") as u64, ORDER);
}

fn read_place<T: Copy>(list: &[T], bits: &mut Reader) -> Result<T, ShareError> {
    list.get(bits.number::<usize>(ORDER)?)
        .copied()
        .ok_or(ShareError::Newer)
}
