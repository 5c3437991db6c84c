//! `share`: the share code of a replay.

use std::io::Write;
use std::path::Path;

use serde_json::json;
use tricade_core::share::SharedGame;
use tricade_host::Store;
use tricade_host::play::summary;

use super::replay;
use crate::failure::Failure;
use crate::output::{Format, write_json};

/// Prints the code of `file`, or of the last finished game if there is none.
pub fn run(
    file: Option<&Path>,
    store: &Store,
    format: Format,
    output: &mut dyn Write,
) -> Result<(), Failure> {
    let shared: SharedGame = match file {
        Some(file) => store.read_shared(file)?,
        None => SharedGame::new(replay::last(store)?, false).map_err(Failure::data)?,
    };
    let code: String = shared.code().map_err(Failure::data)?;
    match format {
        Format::Text => writeln!(output, "{code}")?,
        Format::Json => write_json(output, &json!({ "code": code, "lines": summary(&shared) }))?,
    }
    Ok(())
}
