//! Line mode: a command on each line, and an answer to each, as text or as JSON.

mod answer;
mod console;
mod dialogue;
mod flash;
mod json;
mod menu;

use std::io;

use tricade_host::{AnySession, Store};

pub(crate) use answer::printed;
pub(crate) use console::{Audience, Console};
pub(crate) use json::{ToJson, to_json};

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
