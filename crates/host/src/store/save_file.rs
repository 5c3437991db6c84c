//! What the frontends keep in a save beside the game: a line of JSON, and then the replay so far.

use std::path::Path;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use tricade_core::{AnyGame, GameKind, LoadError, Replay};

use super::{StoreError, disk};
use crate::session::{Assists, progress_text};

/// How the JSON begins. It lets a name be read out of a file that no longer loads.
const NAME_MARK: &[u8] = b"{\"name\":";

/// Every field has a default, because a library user's save has no label, and later releases may
/// add fields.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Label {
    pub(crate) name: String,
    /// Milliseconds since 1970 began, UTC.
    pub(crate) saved_at_ms: i64,
    pub(crate) assists: Assists,
    /// Tells one playing of a game from another, so that each removes only its own autosave.
    pub(crate) run: u64,
    /// Whether the player has done anything in this playing.
    pub(crate) begun: bool,
}

pub(crate) struct SaveFile {
    pub(crate) game: AnyGame,
    pub(crate) label: Label,
    /// How the game came to this state, if that is known.
    pub(crate) history: Option<Replay>,
}

/// What a list shows of a save.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveSummary {
    pub kind: GameKind,
    /// Such as `Meadow 1, location 37`. It holds no secret.
    pub progress: String,
    /// Seconds since 1970 began, UTC, or 0 if the file does not say.
    pub saved_at: i64,
    pub assists: Assists,
}

impl SaveSummary {
    /// When it was saved, in local time: `2030-03-01 17:45`.
    pub fn date(&self) -> String {
        match Timestamp::from_second(self.saved_at) {
            Ok(moment) if self.saved_at != 0 => moment
                .to_zoned(TimeZone::system())
                .strftime("%Y-%m-%d %H:%M")
                .to_string(),
            _ => "no date".to_owned(),
        }
    }
}

impl SaveFile {
    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        let (game, note): (AnyGame, &[u8]) = AnyGame::from_bytes_with_note(bytes)?;
        // The game is what matters: a note that is someone else's must not keep it shut.
        let mut parts = note.splitn(2, |&byte| byte == b'\n');
        let label: Option<Label> = parts
            .next()
            .and_then(|json| serde_json::from_slice(json).ok());
        Ok(Self {
            game,
            label: label.unwrap_or_default(),
            history: parts.next().and_then(|rest| Replay::from_bytes(rest).ok()),
        })
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut note: Vec<u8> = serde_json::to_vec(&self.label).expect("a label is plain data");
        note.push(b'\n');
        note.extend(self.history.iter().flat_map(Replay::to_bytes));
        self.game.to_bytes_with_note(&note)
    }

    /// `what` names the save in an error.
    pub(super) fn read(path: &Path, what: &str) -> Result<Self, StoreError> {
        Self::from_bytes(&disk::read(path)?).map_err(|cause| StoreError::Load {
            what: what.to_owned(),
            cause,
        })
    }

    /// Replaces the save at `path`. One that does not load is moved aside, never destroyed.
    pub(super) fn write(&self, path: &Path) -> Result<(), StoreError> {
        if disk::read_if_there(path)?.is_some_and(|old| AnyGame::from_bytes(&old).is_err()) {
            disk::set_aside(path)?;
        }
        disk::replace(path, &self.to_bytes())
    }

    pub(super) fn summary(&self) -> SaveSummary {
        SaveSummary {
            kind: self.game.kind(),
            progress: progress_text(&self.game),
            saved_at: self.label.saved_at_ms / 1000,
            assists: self.label.assists,
        }
    }
}

/// What seems to be the name in these bytes, whether or not they load.
pub(super) fn salvage_name(bytes: &[u8]) -> Option<String> {
    let mark: usize = bytes
        .windows(NAME_MARK.len())
        .position(|window| window == NAME_MARK)?;
    let json: &[u8] = &bytes[mark + NAME_MARK.len()..];
    String::deserialize(&mut serde_json::Deserializer::from_slice(json)).ok()
}
