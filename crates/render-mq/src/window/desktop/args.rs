//! The command line of the window.

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use macroquad::math::{IVec2, ivec2};
use tricade_core::GameKind;
use tricade_host::args::{Play, parse_game};

const EXAMPLES: &str = "\
Examples:
  tricade                                   the title screen
  tricade hero --world tropics --seed daily
  tricade hero --level 3 --bot              watch the bot
  tricade load \"Before the boss\"
  tricade replay run.replay";

const SMALLEST: IVec2 = ivec2(320, 180);
const LARGEST: IVec2 = ivec2(8192, 8192);

/// Island Hero, Matching Code and Escape Room, in a window
#[derive(Debug, Parser)]
#[command(name = "tricade", version, after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    pub opening: Option<Opening>,
    /// Watch the bot play the chosen game
    #[arg(long, global = true)]
    pub bot: bool,
    /// Start the bot or the replay this far through
    #[arg(long, global = true, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(0..=100))]
    pub from: Option<u8>,
    /// The size of the window [default: 1280x720, times the desktop's scale]
    #[arg(long, global = true, value_name = "WxH", value_parser = size)]
    pub size: Option<IVec2>,
    /// Run for this long, print what the frames cost, and exit
    #[arg(long, global = true, value_name = "SECONDS")]
    pub measure: Option<u32>,
}

impl Args {
    /// Parses the command line, and exits if it is wrong or has a flag that would do nothing.
    pub fn read() -> Self {
        let args = Self::parse();
        let mistake: &str = match args.opening {
            Some(Opening::Replay { .. } | Opening::Race { .. } | Opening::Today { .. })
                if args.bot =>
            {
                "--bot goes only with hero, matching, escape or load"
            }
            Some(Opening::Replay { .. }) => return args,
            _ if args.from.is_some() && !args.bot => "--from needs --bot or a replay to watch",
            _ => return args,
        };
        Self::command()
            .error(ErrorKind::ArgumentConflict, mistake)
            .exit()
    }
}

/// What the window opens on, instead of the title.
#[derive(Debug, Subcommand)]
pub enum Opening {
    #[command(flatten)]
    Play(Play),
    /// Watch a recorded game
    Replay {
        /// A file written by --record, a share code or a link
        file: PathBuf,
    },
    /// Play the same game as a replay or a share code, against its ghost or its score
    Race {
        /// A file written by --record, a share code or a link
        file: PathBuf,
    },
    /// Show the day's three games, or play one
    Today {
        /// hero, matching or escape
        #[arg(value_parser = parse_game)]
        game: Option<GameKind>,
    },
}

fn size(text: &str) -> Result<IVec2, String> {
    let sides: Option<(&str, &str)> = text.trim().split_once(['x', 'X', '×']);
    sides
        .and_then(|(width, height)| Some(ivec2(width.parse().ok()?, height.parse().ok()?)))
        .filter(|size| *size == size.clamp(SMALLEST, LARGEST))
        .ok_or_else(|| {
            format!(
                "give a width and a height from {}x{} to {}x{}, as in 1280x720",
                SMALLEST.x, SMALLEST.y, LARGEST.x, LARGEST.y
            )
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_two_sensible_numbers() {
        assert_eq!(size("640X360"), Ok(ivec2(640, 360)));
        for bad in ["", "640", "0x0", "-640x360", "99999x720", "wide"] {
            assert!(size(bad).unwrap_err().contains("1280x720"));
        }
    }
}
