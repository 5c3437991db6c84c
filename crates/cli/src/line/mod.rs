//! Line mode: a command on each line, and an answer to each, as text or as JSON.

mod answer;
pub mod command;
mod console;
mod dialogue;
mod escape;
mod flash;
mod hero;
mod matching;
mod menu;
mod narrated;
#[cfg(test)]
mod tests;

use std::io;

use tricade_host::{AnySession, Store};

pub(crate) use answer::Answer;
pub(crate) use console::{Audience, Console};
pub(crate) use escape::escaping_commands;
pub(crate) use hero::commands_for;
pub(crate) use matching::winning_commands;
pub(crate) use narrated::{Narrated, heading, to_json};

/// Plays `start`, or else the game that the menu is asked for.
pub(crate) fn run(
    mut console: Console<'_>,
    store: Store,
    start: Option<AnySession>,
) -> io::Result<()> {
    let session: Option<AnySession> = match start {
        None => menu::choose(&mut console, &store)?,
        chosen => chosen,
    };
    session.map_or(Ok(()), |session| dialogue::play(console, store, session))
}
