//! The command line.

use clap::{Parser, Subcommand};
use clap_complete::Shell;

use crate::decode::DecodeArgs;

/// Three games in a terminal: Island Hero, Matching Code and Escape Room
#[derive(Parser)]
#[command(name = "tricade-cli", version)]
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

#[derive(Subcommand)]
pub enum Task {
    /// Decode Escape Room codes against a master code
    Decode(DecodeArgs),
    /// Print a completion script for a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}
