//! The subcommands that start a game, which both binaries take.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use tricade_core::escape::{self, Difficulty, EscapeGame, MasterCode};
use tricade_core::hero::{self, Helmet, HeroGame, Level, World};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{Rules, Seed};

use super::{SeedChoice, parse_seed};
use crate::words::{self, WordError};
use crate::{AnySession, Session, Store, StoreError};

/// The game to open in place of the menu.
#[derive(Clone, Debug, Subcommand)]
pub enum Play {
    /// Island Hero: dash across floating islands and beat the boss
    Hero {
        #[command(flatten)]
        level: HeroArgs,
        #[command(flatten)]
        recording: Recording,
    },
    /// Matching Code: match the secret in under five clicks
    Matching {
        #[command(flatten)]
        seed: SeedArg,
        /// Be told how many balls are right, and win by reasoning
        #[arg(long)]
        skill: bool,
        /// Play Skill mode with this many poles, from 3 to 8
        #[arg(long = "poles", value_name = "N", value_parser = parse_poles)]
        poles: Option<matching::Options>,
        #[command(flatten)]
        recording: Recording,
    },
    /// Escape Room: search the rooms, decode the clues, get out
    Escape {
        #[command(flatten)]
        seed: SeedArg,
        /// Have 12 code entries in place of 10
        #[arg(long)]
        easy: bool,
        /// Play against this master code
        #[arg(long, value_name = "415-CLOCK", value_parser = parse_master)]
        master: Option<MasterCode>,
        #[command(flatten)]
        recording: Recording,
    },
    /// Go on from a save
    Load {
        /// The save's name
        name: String,
        #[command(flatten)]
        recording: Recording,
    },
}

// The arguments that name a level of Island Hero. A doc comment here would become help text.
#[derive(Clone, Debug, Args)]
pub struct HeroArgs {
    #[command(flatten)]
    seed: SeedArg,
    #[arg(long, value_name = "W", value_parser = parse_world, help = one_of(World::ALL, "world"))]
    world: Option<World>,
    /// How hard the level is [default: 1]
    #[arg(long, value_name = "1-3", value_parser = parse_level)]
    level: Option<Level>,
    #[arg(long, value_name = "H", value_parser = parse_helmet, help = one_of(Helmet::ALL, "helmet"))]
    helmet: Option<Helmet>,
}

#[derive(Clone, Debug, Args)]
pub struct SeedArg {
    /// A number, any text, or "daily" for today's game [default: a new one]
    #[arg(long, value_name = "S", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<SeedChoice>,
}

#[derive(Clone, Debug, Args)]
pub struct Recording {
    /// Write a replay of the game to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl Play {
    /// The file named by `--record`.
    pub fn recording(&self) -> Option<&Path> {
        let (Self::Hero { recording, .. }
        | Self::Matching { recording, .. }
        | Self::Escape { recording, .. }
        | Self::Load { recording, .. }) = self;
        recording.record.as_deref()
    }

    /// Starts or loads the game, and sets `store` to record it if that was asked for.
    pub fn open(&self, store: &mut Store) -> Result<AnySession, StoreError> {
        if let Some(file) = self.recording() {
            store.record_to(file)?;
        }
        Ok(match self {
            Self::Hero { level, .. } => {
                Session::<HeroGame>::start(store, level.options(), level.seed().chosen()).into()
            }
            Self::Matching {
                seed, skill, poles, ..
            } => {
                let classic: matching::Options = matching::Options::default();
                let skilled: Option<matching::Options> =
                    classic.with_skill(classic.poles()).ok().filter(|_| *skill);
                let options: matching::Options = poles.or(skilled).unwrap_or(classic);
                Session::<MatchingGame>::start(store, options, seed.choice().chosen()).into()
            }
            Self::Escape {
                seed, easy, master, ..
            } => {
                let difficulty: Difficulty = if *easy {
                    Difficulty::Easy
                } else {
                    Difficulty::default()
                };
                let options: escape::Options = escape::Options::default()
                    .with_difficulty(difficulty)
                    .with_rules(Rules::NEWEST);
                match master.clone() {
                    None => Session::<EscapeGame>::start(store, options, seed.choice().chosen()),
                    Some(master) => {
                        let game = EscapeGame::with_master(options, seed.choice().seed(), master)
                            .expect("the argument's parser has tried this master code");
                        Session::prepared(store, game)
                    }
                }
                .into()
            }
            Self::Load { name, .. } => store.load(name)?,
        })
    }
}

impl HeroArgs {
    /// The options asked for, on the newest rules.
    pub fn options(&self) -> hero::Options {
        let usual: hero::Options = hero::Options::default();
        usual
            .with_world(self.world.unwrap_or(usual.world()))
            .with_level(self.level.unwrap_or(usual.level()))
            .with_helmet(self.helmet.unwrap_or(usual.helmet()))
            .with_rules(Rules::NEWEST)
    }

    pub fn seed(&self) -> SeedChoice {
        self.seed.choice()
    }
}

impl SeedArg {
    fn choice(&self) -> SeedChoice {
        self.seed.unwrap_or_default()
    }
}

/// Help text that lists the choices, of which the first is the default.
fn one_of(choices: &[impl ToString], noun: &str) -> String {
    let names: Vec<String> = choices
        .iter()
        .map(|choice| choice.to_string().to_lowercase())
        .collect();
    format!(
        "The {noun}: {} [default: {}]",
        crate::text::list(&names, "or"),
        names[0]
    )
}

/// Reads a world's name, or an unambiguous start of it.
pub fn parse_world(typed: &str) -> Result<World, WordError> {
    words::choose(
        typed,
        "world",
        World::ALL.iter().map(|&world| (world.name(), world)),
    )
}

/// Reads a helmet's name, or an unambiguous start of it.
pub fn parse_helmet(typed: &str) -> Result<Helmet, WordError> {
    words::choose(
        typed,
        "helmet",
        Helmet::ALL.iter().map(|&helmet| (helmet.name(), helmet)),
    )
}

/// Reads a level's number.
pub fn parse_level(typed: &str) -> Result<Level, &'static str> {
    let is_typed = |level: &Level| typed.trim().parse() == Ok(level.number());
    Level::ALL
        .iter()
        .copied()
        .find(is_typed)
        .ok_or("a level is 1, 2 or 3")
}

fn parse_poles(typed: &str) -> Result<matching::Options, String> {
    let poles: u8 = typed
        .trim()
        .parse()
        .map_err(|_| "Skill mode has 3 to 8 poles")?;
    matching::Options::default()
        .with_skill(poles)
        .map_err(|error| error.to_string())
}

/// The maze takes fewer master codes than the decoder does, so it is asked.
fn parse_master(typed: &str) -> Result<MasterCode, Box<dyn std::error::Error + Send + Sync>> {
    let master: MasterCode = typed.parse()?;
    EscapeGame::with_master(escape::Options::default(), Seed::default(), master.clone())?;
    Ok(master)
}
