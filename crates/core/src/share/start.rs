//! The start of a shared game: its kind, rules, options and seed, as small numbers.
//!
//! Codes store places in the lists here, so each list may grow only at its end.

use super::bits::{Reader, Writer};
use super::{ShareError, course};
use crate::escape::{self, Difficulty, EscapeGame};
use crate::hero::{self, Helmet, HeroGame, Level, World};
use crate::matching::{self, MatchingGame};
use crate::{AnyGame, Game, Grade, Rules, Seed};

const ORDER: u32 = 1;
const PURSE_ORDER: u32 = 6;
const SEED_ORDER: u32 = 30;

/// What a code holds. It is the body's first field, so a release that meets a later kind can say
/// that the code is from a newer version.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Hero,
    Matching,
    Escape,
    /// Island Hero on a course, which follows the seed.
    Course,
}

const KINDS: &[Kind] = &[Kind::Hero, Kind::Matching, Kind::Escape, Kind::Course];

pub(super) fn write(start: &AnyGame, bits: &mut Writer) {
    let kind: Kind = match start {
        AnyGame::Hero(game) if game.course().is_some() => Kind::Course,
        AnyGame::Hero(_) => Kind::Hero,
        AnyGame::Matching(_) => Kind::Matching,
        AnyGame::Escape(_) => Kind::Escape,
    };
    let rules: Rules = start.rules();
    write_place(KINDS, kind, bits);
    bits.number(rules.number().into(), ORDER);
    match start {
        AnyGame::Hero(game) => write_hero_options(game.options(), bits),
        AnyGame::Matching(game) => write_place(&matching_modes(rules), game.options(), bits),
        AnyGame::Escape(game) => write_place(&escape_modes(rules), game.options(), bits),
    }
    bits.number(start.seed().into(), SEED_ORDER);
    if let Some(course) = super::course_of(start) {
        course::write(course, bits);
    }
}

pub(super) fn read(bits: &mut Reader) -> Result<AnyGame, ShareError> {
    let kind: Kind = read_place(KINDS, bits)?;
    let rules = Rules::from_number(bits.number(ORDER)?).ok_or(ShareError::Newer)?;
    let seed = |bits: &mut Reader| bits.number::<u64>(SEED_ORDER).map(Seed::from);
    let start: AnyGame = match kind {
        Kind::Hero => HeroGame::new(read_hero_options(rules, bits)?, seed(bits)?).into(),
        Kind::Matching => {
            MatchingGame::new(read_place(&matching_modes(rules), bits)?, seed(bits)?).into()
        }
        Kind::Escape => {
            EscapeGame::new(read_place(&escape_modes(rules), bits)?, seed(bits)?).into()
        }
        Kind::Course => {
            let options: hero::Options = read_hero_options(rules, bits)?;
            let seed: Seed = seed(bits)?;
            course::read(options, seed, bits)?
                .start(options, seed)
                .into()
        }
    };
    // An option that needs later rules has raised them, and no release writes such a code.
    if start.rules() != rules {
        return Err(ShareError::Impossible);
    }
    Ok(start)
}

fn write_hero_options(options: hero::Options, bits: &mut Writer) {
    write_place(World::ALL, options.world(), bits);
    write_place(Level::ALL, options.level(), bits);
    write_place(Helmet::under(options.rules()), options.helmet(), bits);
    bits.flag(options.is_endless());
    bits.number(options.purse().into(), PURSE_ORDER);
}

fn read_hero_options(rules: Rules, bits: &mut Reader) -> Result<hero::Options, ShareError> {
    hero::Options::default()
        .with_rules(rules)
        .with_world(read_place(World::ALL, bits)?)
        .with_level(read_place(Level::ALL, bits)?)
        .with_helmet(read_place(Helmet::under(rules), bits)?)
        .with_endless(bits.flag()?)
        .with_purse(bits.number(PURSE_ORDER)?)
        .ok_or(ShareError::Impossible)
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

pub(super) fn write_place<T: PartialEq>(list: &[T], item: T, bits: &mut Writer) {
    let place: Option<usize> = list.iter().position(|listed| *listed == item);
    bits.number(place.expect("the lists hold every option") as u64, ORDER);
}

pub(super) fn read_place<T: Copy>(list: &[T], bits: &mut Reader) -> Result<T, ShareError> {
    list.get(bits.number::<usize>(ORDER)?)
        .copied()
        .ok_or(ShareError::Newer)
}
