//! Island Hero's arguments.

use std::error::Error;
use std::path::Path;

use clap::error::ErrorKind;
use clap::{ArgMatches, Args, Command, FromArgMatches};
use tricade_core::hero::{self, Course, Helmet, HeroGame, Level, World};
use tricade_core::{Game, Rules, Seed};

use super::LevelArgs;
use super::course::CourseArg;
use super::{NewGame, RulesChoice, SeedChoice, parse_rules};
use crate::play::Source;
use crate::words::{self, WordError};
use crate::{Playable, Store};

/// The arguments that name a level of Island Hero, once they are known to agree with each other.
#[derive(Clone, Debug)]
pub struct HeroArgs(Flags);

// A doc comment here would become help text.
#[derive(Clone, Debug, Args)]
struct Flags {
    #[command(flatten)]
    level: LevelArgs,
    /// The version of the rules: a number, or newest [default: newest]
    #[arg(long, value_name = "N", value_parser = parse_rules)]
    rules: Option<RulesChoice>,
    /// Run on from each beaten boss into the next world
    #[arg(long)]
    endless: bool,
    /// Coins to start with, up to 100 [default: 100 for a person, 0 for a script]
    #[arg(long, value_name = "COINS", value_parser = parse_purse, allow_negative_numbers = true)]
    purse: Option<u32>,
    /// Play a level of your own, from its file or its share code
    #[arg(long, value_name = "FILE|CODE", value_parser = CourseArg::read, conflicts_with = "endless")]
    course: Option<CourseArg>,
}

impl Flags {
    /// The first of them that rules 1 does not have.
    fn newer_option(&self) -> Option<String> {
        let helmet: Option<Helmet> = self
            .level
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
        if let Some(CourseArg { course, .. }) = &flags.course {
            let applied = flags.level.apply_to(course, Seed::default());
            applied.map_err(|cause| clap::Error::raw(ErrorKind::ArgumentConflict, cause))?;
        }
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
        let rules: Rules = flags
            .rules
            .map_or(usual.rules(), |it| it.of(HeroGame::KIND));
        let options: hero::Options = flags
            .level
            .options(usual.with_rules(rules))
            .with_endless(flags.endless);
        flags
            .purse
            .and_then(|coins| options.with_purse(coins))
            .unwrap_or(options)
    }

    fn seed(&self) -> SeedChoice {
        self.0.level.seed.choice()
    }

    fn has_own_purse(&self) -> bool {
        self.0.purse.is_some()
    }

    fn build(&self, options: hero::Options, seed: Seed) -> HeroGame {
        let Some(CourseArg { course, .. }) = &self.0.course else {
            return HeroGame::new(options, seed);
        };
        let chosen: Course = self
            .0
            .level
            .apply_to(course, seed)
            .expect("the arguments were checked");
        chosen.start(options, seed)
    }

    fn source(&self) -> Option<Box<dyn Source<HeroGame>>> {
        Some(Box::new(self.clone()))
            .filter(|it| it.0.course.is_some())
            .map(|it| it as _)
    }
}

impl HeroArgs {
    /// The text of the course that the arguments name.
    pub fn course_text(&self) -> Option<&str> {
        self.0.course.as_ref().map(|it| it.text.as_str())
    }
}

impl Source<HeroGame> for HeroArgs {
    fn read_again(
        &self,
        store: &Store,
        old: &HeroGame,
        seed: Seed,
    ) -> Result<HeroGame, Box<dyn Error>> {
        let path: &Path = self
            .0
            .course
            .as_ref()
            .map_or(Path::new(""), |it| &it.file_or_code);
        let course: Course = self
            .0
            .level
            .apply_to(&store.read_course(path)?.course, seed)?;
        let usual = HeroGame::with_purse(hero::Options::default(), old.options().purse());
        Ok(course.start(self.options(usual), seed))
    }
}

fn parse_purse(typed: &str) -> Result<u32, String> {
    let most: u32 = hero::Options::MAX_PURSE;
    let coins: Option<u32> = typed.trim().parse().ok().filter(|&coins| coins <= most);
    coins.ok_or(format!("a purse holds 0 to {most} coins"))
}

/// Help text that lists the choices, of which the first is the default.
pub(super) fn one_of(choices: &[impl ToString], noun: &str) -> String {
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
