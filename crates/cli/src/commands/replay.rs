//! `replay`: checks a recording and prints the state that it ends in.

use std::io::{self, Write};
use std::path::Path;

use tricade_core::share::SharedGame;
use tricade_core::{AnyGame, Daily, Replay};
use tricade_host::games::narration::{self, Answer, Narrated};
use tricade_host::text::count;
use tricade_host::{Store, StoreError};

use crate::failure::Failure;
use crate::line::{self, ToJson};
use crate::output::{Format, write_json, write_lines};

/// What is known of a recording, beside the state that it ends in.
#[derive(Clone, Copy)]
struct About {
    actions: u32,
    is_from_start: bool,
    /// A share code says so, and a replay file does not.
    is_assisted: Option<bool>,
    day: Option<Daily>,
}

/// Checks a file or a share code, or the last finished game if there is none.
pub fn run(
    file: Option<&Path>,
    store: &Store,
    format: Format,
    output: &mut dyn Write,
) -> Result<(), Failure> {
    let (replay, is_assisted): (Replay, Option<bool>) = match file {
        Some(file) => read(file, store)?,
        None => (last(store)?, None),
    };
    let end: AnyGame = replay.verify().map_err(Failure::data)?;
    let about = About {
        actions: replay.len(),
        is_from_start: replay.is_from_start(),
        is_assisted,
        day: Daily::of(&end),
    };
    match end {
        AnyGame::Hero(game) => print(&game, about, format, output)?,
        AnyGame::Matching(game) => print(&game, about, format, output)?,
        AnyGame::Escape(game) => print(&game, about, format, output)?,
        other => {
            return Err(Failure::data(format!(
                "this program cannot show {}",
                other.kind()
            )));
        }
    }
    Ok(())
}

pub fn last(store: &Store) -> Result<Replay, Failure> {
    store.last_replay()?.ok_or(Failure::data(
        "no game has been finished yet; name a replay file",
    ))
}

/// A replay file comes first, so that one which does not play to its end is told where it fails.
fn read(file_or_code: &Path, store: &Store) -> Result<(Replay, Option<bool>), StoreError> {
    if let Ok(replay) = store.read_replay(file_or_code) {
        return Ok((replay, None));
    }
    let shared: SharedGame = store.read_shared(file_or_code)?;
    Ok((shared.replay().clone(), Some(shared.is_assisted())))
}

fn print<G: Narrated + ToJson>(
    game: &G,
    about: About,
    format: Format,
    output: &mut dyn Write,
) -> io::Result<()> {
    if format == Format::Json {
        let mut object: serde_json::Value = line::to_json(game, &game.new_desk(), Vec::new());
        object["actions"] = about.actions.into();
        object["from_start"] = about.is_from_start.into();
        object["assisted"] = about.is_assisted.into();
        object["day"] = about.day.map(|day| day.to_string()).into();
        return write_json(output, &object);
    }
    let mut answer = Answer::default();
    answer.say(narration::heading(game, Some(game.seed())));
    game.describe(&mut answer);
    if let Some(day) = about.day {
        answer.say(format!("This is the day's game of {day}."));
    }
    if about.is_assisted == Some(true) {
        answer.say("It was assisted.");
    }
    let verdict: &str = if about.is_from_start {
        "The replay is sound"
    } else {
        "The replay does not begin at the start of its game, so it does not prove this result"
    };
    let actions: String = count(about.actions, "action");
    answer.say(format!(
        "{verdict}: {actions}, ending at checksum {:016x}.",
        game.checksum()
    ));
    write_lines(output, &line::printed(&answer))
}
