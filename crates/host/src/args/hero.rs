//! Island Hero's arguments.

use std::fs::File;
use std::io::Read;

use clap::error::ErrorKind;
use clap::{ArgMatches, Args, Command, FromArgMatches};
use tricade_core::hero::{self, Course, Helmet, HeroGame, Level, World};
use tricade_core::{Game, Rules, Seed};

use super::play::SeedArg;
use super::{NewGame, RulesChoice, SeedChoice, parse_rules};
use crate::platform::text_of;
use crate::words::{self, WordError};

/// Room for a whole course with plenty of comments.
const MAX_COURSE_BYTES: u64 = 64 << 10;

/// The arguments that name a level of Island Hero, once they are known to agree with each other.
#[derive(Clone, Debug)]
pub struct HeroArgs(Flags);

// A doc comment here would become help text.
#[derive(Clone, Debug, Args)]
struct Flags {
    #[command(flatten)]
    seed: SeedArg,
    #[arg(long, value_name = "W", value_parser = parse_world, help = one_of(World::ALL, "world"))]
    world: Option<World>,
    /// How hard the level is [default: 1]
    #[arg(long, value_name = "1-3", value_parser = parse_level)]
    level: Option<Level>,
    #[arg(long, value_name = "H", value_parser = parse_helmet, help = one_of(Helmet::ALL, "helmet"))]
    helmet: Option<Helmet>,
    /// The version of the rules: a number, or newest [default: newest]
    #[arg(long, value_name = "N", value_parser = parse_rules)]
    rules: Option<RulesChoice>,
    /// Run on from each beaten boss into the next world
    #[arg(long)]
    endless: bool,
    /// Coins to start with, up to 100 [default: from the bank for a person, 0 for a script]
    #[arg(long, value_name = "COINS", value_parser = parse_purse, allow_negative_numbers = true)]
    purse: Option<u32>,
    /// Play a level of your own, from this file
    #[arg(long, value_name = "FILE", value_parser = read_course, conflicts_with = "endless")]
    course: Option<Course>,
}

impl Flags {
    /// The first of them that rules 1 does not have.
    fn newer_option(&self) -> Option<String> {
        let helmet: Option<Helmet> = self
            .helmet
            .filter(|it| !Helmet::under(Rules::V1).contains(it));
        (self.endless.then(|| "--endless".to_owned()))
            .or(self
                .purse
                .filter(|&coins| coins > 0)
                .map(|_| "--purse".to_owned()))
            .or(self.course.as_ref().map(|_| "--course".to_owned()))
            .or(helmet.map(|it| format!("--helmet {}", it.name())))
    }
}

impl FromArgMatches for HeroArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let flags = Flags::from_arg_matches(matches)?;
        match (flags.rules, flags.newer_option()) {
            (Some(RulesChoice::Version(Rules::V1)), Some(option)) => Err(clap::Error::raw(
                ErrorKind::ArgumentConflict,
                format!("{option} needs rules 2, so it cannot be used with --rules 1"),
            )),
            _ => Ok(Self(flags)),
        }
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.update_from_arg_matches(matches)
    }
}

impl Args for HeroArgs {
    fn augment_args(command: Command) -> Command {
        Flags::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Flags::augment_args_for_update(command)
    }
}

impl NewGame for HeroArgs {
    type Game = HeroGame;

    fn options(&self, usual: hero::Options) -> hero::Options {
        let Self(flags) = self;
        let options: hero::Options = usual
            .with_rules(
                flags
                    .rules
                    .map_or(usual.rules(), |it| it.of(HeroGame::KIND)),
            )
            .with_world(flags.world.unwrap_or(usual.world()))
            .with_level(flags.level.unwrap_or(usual.level()))
            .with_helmet(flags.helmet.unwrap_or(usual.helmet()))
            .with_endless(flags.endless);
        flags
            .purse
            .and_then(|coins| options.with_purse(coins))
            .unwrap_or(options)
    }

    fn seed(&self) -> SeedChoice {
        self.0.seed.choice()
    }

    fn has_own_purse(&self) -> bool {
        self.0.purse.is_some()
    }

    fn build(&self, options: hero::Options, seed: Seed) -> HeroGame {
        match &self.0.course {
            Some(course) => course.start(options, seed),
            None => HeroGame::new(options, seed),
        }
    }
}

fn parse_purse(typed: &str) -> Result<u32, String> {
    let most: u32 = hero::Options::MAX_PURSE;
    let coins: Option<u32> = typed.trim().parse().ok().filter(|&coins| coins <= most);
    coins.ok_or(format!("a purse holds 0 to {most} coins"))
}

fn read_course(path: &str) -> Result<Course, String> {
    let mut bytes: Vec<u8> = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_COURSE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("it cannot be read: {error}"))?;
    if bytes.len() as u64 > MAX_COURSE_BYTES {
        return Err(format!(
            "a course is at most {} KiB",
            MAX_COURSE_BYTES >> 10
        ));
    }
    let (text, _) = text_of(&bytes);
    text.parse::<Course>().map_err(|error| error.to_string())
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
