//! What can go wrong with the player's files.

use std::io;
use std::path::{Path, PathBuf};

use thiserror::Error;
use tricade_core::LoadError;

use super::NameError;
use crate::text::{quoted, safe};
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
    #[error("there is no game to continue")]
    NothingToContinue,
    /// `what` is a save's name or a file's path.
    #[error("cannot open \"{}\": {}", safe(.what), safe(&.cause.to_string()))]
    Load { what: String, cause: LoadError },
    #[error("cannot read {}: {}", show(.path), plain(.cause))]
    Read { path: PathBuf, cause: io::Error },
    #[error("cannot write {}: {}", show(.path), plain(.cause))]
    Write { path: PathBuf, cause: io::Error },
    #[error("{} was damaged; it is kept as {}, and starts afresh", show(.path), show(.kept))]
    SetAside { path: PathBuf, kept: PathBuf },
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
