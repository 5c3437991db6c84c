//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Command, CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use tricade_core::GameKind;
use tricade_host::args::{Play, parse_game};

use crate::commands::check::CheckArgs;
use crate::commands::decode::DecodeArgs;
use crate::commands::profile::Transfer;
use crate::commands::saves::Change;
use crate::commands::solve::Solvable;
use crate::output::Format;
use crate::sweep::SweepArgs;

const EXAMPLES: &str = "\
Examples:
  tricade-cli                                    open the menu
  tricade-cli hero --world tropics --level 2     play full-screen
  tricade-cli escape --plain                     play line by line
  tricade-cli matching --skill --poles 5 --json  play from a program
  tricade-cli decode TIME-415-CLOCK --master 300-RIVER
  tricade-cli solve hero --seed 7 | tricade-cli hero --seed 7

Saves, records and settings are kept in your data folder, or in TRICADE_HOME.
Exit status: 0 for work done (a lost game too), 1 for bad data, 2 for bad usage.";

const TODAY_EXAMPLES: &str = "\
Examples:
  tricade-cli today
  tricade-cli today matching";

const SHARE_EXAMPLES: &str = "\
Examples:
  tricade-cli share > my-run.txt
  tricade-cli race my-run.txt";

const CHECK_EXAMPLES: &str = "\
Examples:
  tricade-cli check my.course
  tricade-cli check my.course --world tropics --json

Exit status: 0 if the course can be won, and otherwise 1.";

const PROFILE_EXAMPLES: &str = "\
Examples:
  tricade-cli profile --json
  tricade-cli profile export everything.json";

const SAVES_EXAMPLES: &str = "\
Examples:
  tricade-cli saves
  tricade-cli saves rename quick \"before the boss\"
  tricade-cli saves delete \"before the boss\"";

const REPLAY_EXAMPLES: &str = "\
Examples:
  tricade-cli hero --record run.replay
  tricade-cli replay run.replay --json";

const DECODE_EXAMPLES: &str = "\
Examples:
  tricade-cli decode TIME-415-CLOCK --master 300-RIVER
  tricade-cli decode --seed 7 --json < codes.txt";

const SOLVE_EXAMPLES: &str = "\
Example:
  tricade-cli solve hero --seed 7 | tricade-cli hero --seed 7";

const SWEEP_EXAMPLES: &str = "\
Examples:
  tricade-cli sweep
  tricade-cli sweep --seeds 5000..5200 --bot-seeds 0 --json";

const COMPLETIONS_EXAMPLES: &str = "\
Examples:
  source <(tricade-cli completions bash)
  tricade-cli completions fish > ~/.config/fish/completions/tricade-cli.fish";

/// Three games in a terminal: Island Hero, Matching Code and Escape Room
#[derive(Parser)]
#[command(name = "tricade-cli", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub task: Option<Task>,
    /// Play line by line, even on a terminal
    #[arg(long, global = true, help_heading = "Output")]
    pub plain: bool,
    /// Print nothing but JSON, one object to a line
    #[arg(long, global = true, help_heading = "Output")]
    pub json: bool,
    /// Draw full-screen play in ASCII only
    #[arg(long, global = true, help_heading = "Output")]
    pub ascii: bool,
}

impl Cli {
    /// Parses the program's arguments, with subcommands in any letter case.
    pub fn read(mut args: Vec<OsString>) -> Result<Self, clap::Error> {
        let root: Command = Self::command();
        let mut parent: &Command = &root;
        // No option before a subcommand takes a value, so the first words are the subcommands.
        for word in args
            .iter_mut()
            .skip(1)
            .filter(|arg| !arg.as_encoded_bytes().starts_with(b"-"))
        {
            let Some(child) = parent.find_subcommand(word.to_ascii_lowercase()) else {
                break;
            };
            word.make_ascii_lowercase();
            parent = child;
        }
        Self::try_parse_from(args)?.checked()
    }

    pub fn format(&self) -> Format {
        if self.json {
            Format::Json
        } else {
            Format::Text
        }
    }

    /// Refuses `--json` where there is no JSON to print.
    fn checked(self) -> Result<Self, clap::Error> {
        let cause: &str = match self.task {
            None if self.json => {
                "the menu has no JSON form; name a game, as in: tricade-cli hero --json"
            }
            Some(Task::Completions { .. }) if self.json => "a completion script has no JSON form",
            _ => return Ok(self),
        };
        Err(Self::command().error(ErrorKind::ArgumentConflict, cause))
    }
}

#[derive(Subcommand)]
pub enum Task {
    #[command(flatten)]
    Play(Play),
    /// List the day's three games and your results, or play one
    #[command(after_help = TODAY_EXAMPLES)]
    Today {
        /// hero, matching or escape
        #[arg(value_parser = parse_game)]
        game: Option<GameKind>,
    },
    /// Play the same game as a friend, against their ghost or their score
    #[command(after_help = SHARE_EXAMPLES)]
    Race {
        /// A share code, a link or a replay file
        #[arg(value_name = "FILE|CODE")]
        rival: PathBuf,
    },
    /// Judge a course: whether it can be won, where the trouble is, and how hard it is
    #[command(after_help = CHECK_EXAMPLES)]
    Check(CheckArgs),
    /// Print the share code of a game or a course
    #[command(after_help = SHARE_EXAMPLES)]
    Share {
        /// A course, or a file made with --record [default: the last finished game]
        file: Option<PathBuf>,
    },
    /// Show your bank, medals and streak, or move them to another machine
    #[command(after_help = PROFILE_EXAMPLES)]
    Profile {
        #[command(subcommand)]
        transfer: Option<Transfer>,
    },
    /// List the saves, or rename or delete one
    #[command(after_help = SAVES_EXAMPLES)]
    Saves {
        #[command(subcommand)]
        change: Option<Change>,
    },
    /// List your personal bests
    Records,
    /// Check a replay, and print the state that it ends in
    #[command(after_help = REPLAY_EXAMPLES)]
    Replay {
        /// A file made with --record, or a share code [default: the last finished game]
        #[arg(value_name = "FILE|CODE")]
        file: Option<PathBuf>,
    },
    /// Decode Escape Room codes against a master code
    #[command(after_help = DECODE_EXAMPLES)]
    Decode(DecodeArgs),
    /// Print the line commands that win
    #[command(subcommand, after_help = SOLVE_EXAMPLES)]
    Solve(Solvable),
    /// Check with bots that Island Hero's levels are fair and take skill
    #[command(after_help = SWEEP_EXAMPLES)]
    Sweep(SweepArgs),
    /// Print a completion script for a shell
    #[command(after_help = COMPLETIONS_EXAMPLES)]
    Completions {
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}
