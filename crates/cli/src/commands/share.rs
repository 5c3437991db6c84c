//! `share`: the share code of a replay or a course.

use std::io::Write;
use std::path::Path;

use serde_json::json;
use tricade_core::LoadError;
use tricade_core::hero::{self, Course, Options};
use tricade_core::share::SharedGame;
use tricade_host::play::summary;
use tricade_host::store::CourseFile;
use tricade_host::{Store, StoreError};

use super::{check, replay};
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
        Some(file) => match store.read_shared(file) {
            Err(StoreError::Load {
                cause: LoadError::NotTricade,
                ..
            }) => prove(file, store)?,
            shared => shared?,
        },
        None => SharedGame::new(replay::last(store)?, false).map_err(Failure::data)?,
    };
    let code: String = shared.code().map_err(Failure::data)?;
    match format {
        Format::Text => writeln!(output, "{code}")?,
        Format::Json => write_json(output, &json!({ "code": code, "lines": summary(&shared) }))?,
    }
    Ok(())
}

/// A course with the player's own best win of it, or else the solver's.
fn prove(path: &Path, store: &Store) -> Result<SharedGame, Failure> {
    let CourseFile { course, text, .. } = store.read_course(path)?;
    let course: Course = course.pinned(Options::default(), 0.into());
    if let Some(run) = store.best_course_run(&course) {
        return Ok(run);
    }
    match hero::try_solve(&course.game()) {
        Ok(plan) => SharedGame::solved(course.game(), &plan).map_err(Failure::data),
        Err(unsolved) => Err(Failure::Data(format!(
            "a course is shared with a run that wins it, but {}",
            check::no_win(&unsolved, &course.game(), &text)
        ))),
    }
}
