//! `replay`: checks a recording and prints the state that it ends in.

use std::io::{self, Write};
use std::path::Path;

use tricade_core::{AnyGame, Replay};
use tricade_host::games::narration::{self, Answer, Narrated};
use tricade_host::text::count;
use tricade_host::{Store, StoreError};

use crate::failure::Failure;
use crate::line::{self, ToJson};
use crate::output::{Format, write_json, write_lines};

/// Checks a file or a share code, or the last finished game if there is none.
pub fn run(
    file: Option<&Path>,
    store: &Store,
    format: Format,
    output: &mut dyn Write,
) -> Result<(), Failure> {
    let replay: Replay = match file {
        Some(file) => read(file, store)?,
        None => last(store)?,
    };
    let actions: u32 = replay.len();
    match replay.verify().map_err(Failure::data)? {
        AnyGame::Hero(game) => print(&game, actions, format, output)?,
        AnyGame::Matching(game) => print(&game, actions, format, output)?,
        AnyGame::Escape(game) => print(&game, actions, format, output)?,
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
fn read(file_or_code: &Path, store: &Store) -> Result<Replay, StoreError> {
    store
        .read_replay(file_or_code)
        .or_else(|_| Ok(store.read_shared(file_or_code)?.replay().clone()))
}

fn print<G: Narrated + ToJson>(
    game: &G,
    actions: u32,
    format: Format,
    output: &mut dyn Write,
) -> io::Result<()> {
    if format == Format::Json {
        let mut object: serde_json::Value = line::to_json(game, Vec::new());
        object["actions"] = actions.into();
        return write_json(output, &object);
    }
    let mut answer = Answer::default();
    answer.say(narration::heading(game, Some(game.seed())));
    game.describe(&mut answer);
    answer.say(format!(
        "The replay is sound: {}, ending at checksum {:016x}.",
        count(actions, "action"),
        game.checksum()
    ));
    write_lines(output, &line::printed(&answer))
}
