//! What follows the `#` of the site's address: a game, as in `hero&level=2&seed=7`, or a share code.

use std::error::Error;

use serde::Deserialize;
use serde::de::IgnoredAny;
use tricade_core::escape::{self, Difficulty, EscapeGame, MasterCode};
use tricade_core::hero::{self, Helmet};
use tricade_core::{GameKind, Rules, matching};

use super::matching::{parse_grade, parse_poles};
use super::{SeedChoice, parse_helmet, parse_level, parse_rules, parse_world};
use crate::{AnySession, Session, Setup, Store};

type Refusal = Box<dyn Error + Send + Sync>;
/// An option that is on if it is there.
type Flag = Option<IgnoredAny>;

/// What an address asks for.
pub enum Address {
    Game(Box<AnySession>),
    /// Anything else may hold a share code.
    Text(String),
}

// These are the flags that only describe a game. An address can name no file, and no coins.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HeroOptions {
    seed: Option<String>,
    rules: Option<String>,
    world: Option<String>,
    level: Option<String>,
    helmet: Option<String>,
    endless: Flag,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MatchingOptions {
    seed: Option<String>,
    skill: Flag,
    poles: Option<String>,
    riddle: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EscapeOptions {
    seed: Option<String>,
    easy: Flag,
    master: Option<String>,
    mystery: Option<String>,
}

impl Address {
    /// Reads a fragment as it stands in the address, still escaped.
    ///
    /// # Errors
    ///
    /// It names a game, with an option that the game does not have or a value that is not valid.
    pub fn read(fragment: &str, store: &Store) -> Result<Self, Refusal> {
        let (name, options): (&str, &str) = fragment.split_once('&').unwrap_or((fragment, ""));
        let session: AnySession = match GameKind::ALL.iter().find(|kind| kind.name() == name) {
            Some(GameKind::Hero) => hero_game(serde_urlencoded::from_str(options)?, store)?,
            Some(GameKind::Matching) => matching_game(serde_urlencoded::from_str(options)?, store)?,
            Some(GameKind::Escape) => escape_game(serde_urlencoded::from_str(options)?, store)?,
            _ => {
                let text = percent_encoding::percent_decode_str(fragment).decode_utf8_lossy();
                return Ok(Self::Text(text.into_owned()));
            }
        };
        Ok(Self::Game(Box::new(session)))
    }
}

fn hero_game(asked: HeroOptions, store: &Store) -> Result<AnySession, Refusal> {
    let mut options: hero::Options = hero::Options::default();
    let helmet: Helmet = (asked.helmet.as_deref()).map_or(Ok(options.helmet()), parse_helmet)?;
    if let Some(rules) = asked.rules {
        let rules: Rules = parse_rules(&rules)?.of(GameKind::Hero);
        if !Helmet::under(rules).contains(&helmet)
            || (rules == Rules::V1 && asked.endless.is_some())
        {
            return Err("rules 1 has neither Endless nor the newer helmets".into());
        }
        options = options.with_rules(rules);
    }
    if let Some(world) = asked.world {
        options = options.with_world(parse_world(&world)?);
    }
    if let Some(level) = asked.level {
        options = options.with_level(parse_level(&level)?);
    }
    options = (options.with_helmet(helmet)).with_endless(asked.endless.is_some());
    Ok(Setup::Hero(options).start(store, seed(asked.seed).chosen(store)))
}

fn matching_game(asked: MatchingOptions, store: &Store) -> Result<AnySession, Refusal> {
    let usual = matching::Options::default();
    let options: matching::Options = match (asked.riddle, asked.poles, asked.skill) {
        (None, None, None) => usual,
        (None, None, Some(_)) => usual.with_skill(usual.poles())?,
        (None, Some(poles), _) => parse_poles(&poles)?,
        (Some(grade), None, None) => usual.with_riddle(parse_grade(&grade)?),
        (Some(_), ..) => return Err("riddle cannot be used with skill or poles".into()),
    };
    Ok(Setup::Matching(options).start(store, seed(asked.seed).chosen(store)))
}

fn escape_game(asked: EscapeOptions, store: &Store) -> Result<AnySession, Refusal> {
    let usual = escape::Options::default();
    let options: escape::Options = match (asked.mystery, asked.easy, &asked.master) {
        (None, None, _) => usual,
        (None, Some(_), _) => usual.with_difficulty(Difficulty::Easy),
        (Some(grade), None, None) => usual.with_mystery(parse_grade(&grade)?),
        (Some(_), ..) => return Err("mystery cannot be used with easy or master".into()),
    };
    let seed: SeedChoice = seed(asked.seed);
    let Some(master): Option<MasterCode> = asked.master.map(|it| it.parse()).transpose()? else {
        return Ok(Setup::Escape(options).start(store, seed.chosen(store)));
    };
    let game = EscapeGame::with_master(options, seed.seed(store), master)?;
    Ok(Session::prepared(store, game).into())
}

fn seed(typed: Option<String>) -> SeedChoice {
    typed.as_deref().map(SeedChoice::from).unwrap_or_default()
}
