//! What can go wrong with the player's files.

use std::io;
use std::path::{Path, PathBuf};

use thiserror::Error;
use tricade_core::LoadError;
use tricade_core::hero::CourseError;

use super::NameError;
use crate::text::{list, quoted, safe};

/// A message names this many damaged parts, and counts the rest.
const MAX_NAMED: usize = 4;
use tricade_core::share::ShareError;

/// Why something was not read or written. It prints in plain words, free of control codes.
#[derive(Debug, Error)]
pub enum StoreError {
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    Share(#[from] ShareError),
    #[error("there is no save named {}{}", quoted(.name), suggest(.nearest.as_deref()))]
    NoSuchSave {
        name: String,
        nearest: Option<String>,
    },
    #[error("there is already a save named {}", quoted(.0))]
    NameInUse(String),
    #[error("{}, {cause}", show(.path))]
    Course { path: PathBuf, cause: CourseError },
    #[error("a course is at most {} KiB", super::course_file::MAX_BYTES >> 10)]
    LongCourse,
    #[error("that share code holds a game, and not a course")]
    NoCourseInCode,
    #[error("there is no game to continue")]
    NothingToContinue,
    #[error("that game has ended in another tab or window")]
    GameHasEnded,
    /// `what` is a save's name or a file's path.
    #[error("cannot open \"{}\": {}", safe(.what), safe(&.cause.to_string()))]
    Load { what: String, cause: LoadError },
    #[error("cannot read {}: {}", show(.path), plain(.cause))]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {}", show(.path), plain(.cause))]
    Write { path: PathBuf, cause: io::Error },
    #[error("{} is there already", show(.0))]
    FileExists(PathBuf),
    /// A write that nobody asked for has failed, for this cause.
    #[error("your progress cannot be stored, because {0}; the game keeps it and will try again")]
    NotStored(String),
    /// It has failed for the last time, as the program ends.
    #[error("your latest progress was not stored, because {0}")]
    Lost(String),
    #[error("the rest of your progress is whole, but {} set aside", name_lines(.path, .lines))]
    DamagedLines { path: PathBuf, lines: Vec<String> },
    /// The parts of some files that could not be read, each as a phrase.
    #[error("this could not be read, and was set aside: {}", first_few(.0))]
    SetAside(Vec<String>),
    #[error("{}, line {line}: {}", show(.path), safe(.mistake))]
    Settings {
        path: PathBuf,
        line: usize,
        mistake: String,
    },
}

impl StoreError {
    /// The cause alone, for a list that already shows the save's name.
    pub fn cause(&self) -> String {
        match self {
            Self::Load { cause, .. } => safe(&cause.to_string()),
            Self::Read { cause, .. } | Self::Write { cause, .. } => plain(cause),
            other => other.to_string(),
        }
    }

    pub(crate) fn read(path: &Path, cause: io::Error) -> Self {
        let path: PathBuf = path.to_owned();
        Self::Read { path, cause }
    }

    pub(crate) fn write(path: &Path, cause: io::Error) -> Self {
        let path: PathBuf = path.to_owned();
        Self::Write { path, cause }
    }

    pub(crate) fn load(path: &Path, cause: LoadError) -> Self {
        let what = path.display().to_string();
        Self::Load { what, cause }
    }
}

fn show(path: &Path) -> String {
    safe(&path.display().to_string())
}

fn first_few(parts: &[impl ToString]) -> String {
    let rest: Option<String> =
        (parts.len() > MAX_NAMED).then(|| format!("{} more", parts.len() - MAX_NAMED));
    let named = parts.iter().take(MAX_NAMED).map(ToString::to_string);
    safe(&list(named.chain(rest), "and"))
}

fn name_lines(path: &Path, lines: &[String]) -> String {
    let (noun, verb): (&str, &str) = if lines.len() == 1 {
        ("line", "is")
    } else {
        ("lines", "are")
    };
    format!(
        "{noun} {} of {} {verb} damaged and",
        first_few(lines),
        show(path)
    )
}

fn suggest(nearest: Option<&str>) -> String {
    nearest.map_or_else(String::new, |name| {
        format!("; did you mean {}?", quoted(name))
    })
}

fn plain(cause: &io::Error) -> String {
    match cause.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "the disk is full".into(),
        io::ErrorKind::ReadOnlyFilesystem => "the folder is read-only".into(),
        io::ErrorKind::PermissionDenied => "permission is denied".into(),
        io::ErrorKind::NotFound => "there is no such file or folder".into(),
        io::ErrorKind::IsADirectory => "it is a folder".into(),
        io::ErrorKind::NotADirectory => "part of that path is a file, not a folder".into(),
        _ => safe(&cause.to_string()),
    }
}
