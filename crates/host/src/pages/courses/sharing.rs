//! How a course leaves the program, and how one comes in from a file.

use std::path::PathBuf;

use tricade_core::hero::Course;
use tricade_core::share::SharedGame;

use super::Card;
use crate::pages::prelude::*;
use crate::pages::prompt::{self, MAX_PASTED_CHARS, Wording};
use crate::pages::{question, share};
use crate::platform::typed_path;
use crate::play::Postcard;
use crate::store::{CourseFile, Existing, StoreError};
use crate::text;

/// Shares a course with the player's own best run, or else with the other one.
pub(super) fn share(course: &Course, other: Option<SharedGame>, app: &mut App) -> Step {
    let Some(run) = app.store.best_course_run(course).or(other) else {
        let advice = "A course is shared with a run that wins it, and there is none yet. Change it, \
                      or win it yourself from the start.";
        app.say(Tone::Refusal, advice);
        return Step::Stay;
    };
    match app.or_say(Postcard::of_run(&run, &app.store)) {
        Some(postcard) => share::open(postcard.to_string(), app),
        None => Step::Stay,
    }
}

pub(super) fn ask_for_file() -> Step {
    let wording = Wording {
        heading: "Open a course",
        verb: "Open",
        advice: "Type the path of a course's text file.",
        max_chars: MAX_PASTED_CHARS,
    };
    prompt::ask(wording, "", |typed, app| {
        let file: CourseFile = app.store.read_course(&typed_path(typed))?;
        Ok(Step::close_then(Step::open(Card::of_file(file, app))))
    })
}

/// A browser downloads the text, and anywhere else the player says where it goes.
pub(super) fn save_text(course: Course, app: &mut App) -> Step {
    let title: String = text::course::title(&course).to_lowercase();
    let words = title
        .split(|it: char| !it.is_alphanumeric())
        .filter(|it| !it.is_empty());
    let name: String = match Vec::from_iter(words).join("-").as_str() {
        "" => "my.course".to_owned(),
        stem => format!("{stem}.course"),
    };
    if app.is_in_browser() {
        let written: Result<(), StoreError> = write(&course, &name, Existing::Replace, app);
        app.or_say(written);
        return Step::Stay;
    }
    let wording = Wording {
        heading: "Save as text",
        verb: "Save",
        advice: "Any text editor can change the file, and this editor can open it again.",
        max_chars: MAX_PASTED_CHARS,
    };
    prompt::ask(wording, name, move |typed, app| {
        match write(&course, typed, Existing::Refuse, app) {
            Err(StoreError::FileExists(_)) => Ok(ask_to_replace(course.clone(), typed.to_owned())),
            written => Ok(written.map(|()| Step::Close)?),
        }
    })
}

fn ask_to_replace(course: Course, typed: String) -> Step {
    let consequence = format!(
        "There is a file {} already. What it holds will be gone.",
        text::quoted(&typed)
    );
    question::ask("Replace", consequence, move |app| {
        let written: Result<(), StoreError> = write(&course, &typed, Existing::Replace, app);
        app.or_say(written).map_or(Step::Stay, |()| Step::Close)
    })
}

fn write(
    course: &Course,
    typed: &str,
    existing: Existing,
    app: &mut App,
) -> Result<(), StoreError> {
    let path: PathBuf = typed_path(typed);
    app.store.write_course(course, &path, existing)?;
    app.say(
        Tone::Saved,
        format!("Saved as {}.", text::quoted(&path.to_string_lossy())),
    );
    Ok(())
}
