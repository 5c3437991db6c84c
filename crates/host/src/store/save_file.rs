//! What the frontends keep in a save beside the game: a line of JSON, and then the replay so far.

use std::path::Path;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};
use tricade_core::{AnyGame, GameKind, LoadError, Replay};

use super::name::HASH;
use super::{Store, StoreError};
use crate::progress::{Assists, Challenge, Stamp, is_default};
use crate::text::safe;
use crate::{each_game, games};

/// How the JSON begins. It lets a name be read out of a file that no longer loads.
const NAME_MARK: &[u8] = b"{\"name\":";
/// What follows the name, which tells our label from a library user's own JSON.
const DATE_MARK: &[u8] = b",\"saved_at_ms\":";

/// Every field has a default, because a library user's save has no label, and later releases may
/// add fields.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Label {
    pub(crate) name: String,
    /// Milliseconds since 1970 began, UTC.
    pub(crate) saved_at_ms: i64,
    pub(crate) assists: Assists,
    /// Tells one game from another, through all its saves and reloads.
    pub(crate) run: u64,
    /// Whether the player has done anything since the game was started or loaded.
    pub(crate) begun: bool,
    /// When the last move was made or, in a named save, when that was saved.
    pub(crate) stamp: Stamp,
    /// Whether the run was known to have been won when that move was made.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) follows_win: bool,
    /// What a list shows, so that it need not load the game.
    pub(crate) progress: String,
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "if_known")]
    pub(crate) challenge: Option<Challenge>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) is_practice: bool,
    /// Whether it is a day's scored game that was begun on that day.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) on_the_day: bool,
    /// The share code of a friend's attempt at the same day's game.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) rival: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) solving_ms: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) desk: Value,
    #[serde(flatten)]
    pub(crate) unknown: Map<String, Value>,
}

impl Label {
    /// Greater for the later of two copies.
    pub(super) const fn recency(&self) -> (Stamp, i64) {
        (self.stamp, self.saved_at_ms)
    }

    /// The game is what matters, so a note that is someone else's gives the default label.
    fn of(note: &[u8]) -> Self {
        let json: &[u8] = note.split(|&byte| byte == b'\n').next().unwrap_or_default();
        let mut label: Self = serde_json::from_slice(json).unwrap_or_default();
        if label.stamp == 0 {
            label.stamp = label.saved_at_ms;
        }
        label
    }
}

/// A later release's challenge must not cost the rest of the label.
fn if_known<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Challenge>, D::Error> {
    Ok(serde_json::from_value(Value::deserialize(deserializer)?).ok())
}

pub(crate) struct SaveFile {
    pub(crate) game: AnyGame,
    pub(crate) label: Label,
    /// How the game came to this state, if that is known.
    pub(crate) history: Option<Replay>,
}

/// What a whole save says of itself, read without loading its game.
#[derive(Debug)]
pub(super) struct Header {
    pub(super) kind: GameKind,
    pub(super) label: Label,
    /// The same for a save under any name. `None` if the note is not ours.
    pub(super) fingerprint: Option<u64>,
}

/// What a list shows of a save.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveSummary {
    pub kind: GameKind,
    /// Such as `Meadow 1, location 37`. It holds no secret.
    pub progress: String,
    /// Seconds since 1970 began, UTC, or 0 if the file does not say.
    pub saved_at: i64,
    /// When it was saved, in local time: `2030-03-01 17:45`.
    pub date: String,
    pub assists: Assists,
}

impl Header {
    pub(super) fn of(bytes: &[u8]) -> Result<Self, LoadError> {
        let (kind, note): (GameKind, &[u8]) = AnyGame::read_note(bytes)?;
        let mut label = Label::of(note);
        if label.run == 0 {
            label = SaveFile::from_bytes(bytes)?.label;
        }
        let fingerprint: Option<u64> = after_name(note).map(|rest| HASH.checksum(rest));
        Ok(Self {
            kind,
            label,
            fingerprint,
        })
    }
}

impl SaveFile {
    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        let (game, note): (AnyGame, &[u8]) = AnyGame::from_bytes_with_note(bytes)?;
        let mut label = Label::of(note);
        if label.run == 0 {
            label.run = game.checksum();
        }
        let history: Option<&[u8]> = note.splitn(2, |&byte| byte == b'\n').nth(1);
        Ok(Self {
            game,
            label,
            history: history.and_then(|bytes| Replay::from_bytes(bytes).ok()),
        })
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut note: Vec<u8> = serde_json::to_vec(&self.label).expect("a label is plain data");
        note.push(b'\n');
        note.extend(self.history.iter().flat_map(Replay::to_bytes));
        self.game.to_bytes_with_note(&note)
    }
}

impl SaveSummary {
    pub(super) fn of(bytes: &[u8], zone: &TimeZone) -> Result<Self, LoadError> {
        let Header { kind, label, .. } = Header::of(bytes)?;
        let saved_at: i64 = label.saved_at_ms / 1000;
        let date: String = match Timestamp::from_second(saved_at) {
            Ok(moment) if saved_at != 0 => moment
                .to_zoned(zone.clone())
                .strftime("%Y-%m-%d %H:%M")
                .to_string(),
            _ => "no date".to_owned(),
        };
        let mut progress: String = if label.progress.is_empty() {
            each_game!(games::sort(AnyGame::from_bytes(bytes)?), game => games::progress(&game))
        } else {
            safe(&label.progress)
        };
        if let Some(challenge @ (Challenge::Daily(..) | Challenge::Race(_))) = &label.challenge {
            progress = format!("{}: {progress}", challenge.name());
        }
        Ok(Self {
            kind,
            progress,
            saved_at,
            date,
            assists: label.assists,
        })
    }
}

impl Store {
    /// Writes a save from an export. A new file is not waited for, since the export can give it again.
    pub(super) fn import_save(&self, path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
        if self.storage().exists(path) {
            return self.replace_save(path, bytes);
        }
        (self.storage().add_unsynced(path, bytes)).map_err(|cause| StoreError::write(path, cause))
    }

    /// Replaces the save at `path`. One that is damaged is moved aside, never destroyed.
    pub(super) fn replace_save(&self, path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
        let old: Option<Vec<u8>> = self.read_if_there(path)?;
        if old.is_some_and(|old| AnyGame::read_note(&old).is_err()) {
            self.set_aside(path)?;
        }
        self.replace(path, bytes)
    }
}

/// What seems to be the name in these bytes, whether or not they load.
pub(super) fn salvage_name(bytes: &[u8]) -> Option<String> {
    let mark: usize = bytes
        .windows(NAME_MARK.len())
        .position(|window| window == NAME_MARK)?;
    Some(split_name(&bytes[mark..])?.0)
}

/// A note with another name in its label, and every other byte the same. `None` if it is not ours.
pub(super) fn with_name(note: &[u8], name: &str) -> Option<Vec<u8>> {
    let rest: &[u8] = after_name(note)?;
    Some([NAME_MARK, Value::from(name).to_string().as_bytes(), rest].concat())
}

fn after_name(note: &[u8]) -> Option<&[u8]> {
    Some(split_name(note)?.1).filter(|rest| rest.starts_with(DATE_MARK))
}

fn split_name(note: &[u8]) -> Option<(String, &[u8])> {
    let json: &[u8] = note.strip_prefix(NAME_MARK)?;
    let mut strings = serde_json::Deserializer::from_slice(json).into_iter::<String>();
    let name: String = strings.next()?.ok()?;
    Some((name, &json[strings.byte_offset()..]))
}
