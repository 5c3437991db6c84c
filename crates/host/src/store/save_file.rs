//! What the frontends keep in a save beside the game: a line of JSON, and then the replay so far.

use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};
use tricade_core::{AnyGame, GameKind, LoadError, Replay};

use super::{Store, StoreError};
use crate::games::{self, progress};
use crate::progress::Challenge;
use crate::{Assists, each_game};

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
    /// Greater for the unfinished game that was played later, whatever the clock said.
    pub(crate) order: u64,
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "if_known")]
    pub(crate) challenge: Option<Challenge>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_practice: bool,
    #[serde(flatten)]
    pub(crate) unknown: Map<String, Value>,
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

impl SaveFile {
    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        let (game, note): (AnyGame, &[u8]) = AnyGame::from_bytes_with_note(bytes)?;
        // The game is what matters: a note that is someone else's must not keep it shut.
        let mut parts = note.splitn(2, |&byte| byte == b'\n');
        let mut label: Label = parts
            .next()
            .and_then(|json| serde_json::from_slice(json).ok())
            .unwrap_or_default();
        if label.run == 0 {
            label.run = game.checksum();
        }
        Ok(Self {
            game,
            label,
            history: parts.next().and_then(|rest| Replay::from_bytes(rest).ok()),
        })
    }

    fn to_bytes(&self) -> Vec<u8> {
        let mut note: Vec<u8> = serde_json::to_vec(&self.label).expect("a label is plain data");
        note.push(b'\n');
        note.extend(self.history.iter().flat_map(Replay::to_bytes));
        self.game.to_bytes_with_note(&note)
    }
}

impl Store {
    /// `what` names the save in an error.
    pub(super) fn read_save(&self, path: &Path, what: &str) -> Result<SaveFile, StoreError> {
        SaveFile::from_bytes(&self.read(path)?).map_err(|cause| StoreError::Load {
            what: what.to_owned(),
            cause,
        })
    }

    /// Replaces the save at `path`. One that does not load is moved aside, never destroyed.
    pub(super) fn replace_save(&self, path: &Path, file: &SaveFile) -> Result<(), StoreError> {
        let old: Option<Vec<u8>> = self.read_if_there(path)?;
        if old.is_some_and(|old| AnyGame::from_bytes(&old).is_err()) {
            self.set_aside(path)?;
        }
        self.replace(path, &file.to_bytes())
    }

    pub(super) fn summary(&self, file: &SaveFile) -> SaveSummary {
        let saved_at: i64 = file.label.saved_at_ms / 1000;
        let date: String = match Timestamp::from_second(saved_at) {
            Ok(moment) if saved_at != 0 => moment
                .to_zoned(self.platform.time_zone())
                .strftime("%Y-%m-%d %H:%M")
                .to_string(),
            _ => "no date".to_owned(),
        };
        let mut progress: String =
            each_game!(games::sort(file.game.clone()), game => progress(&game));
        if let Some(challenge @ (Challenge::Daily(..) | Challenge::Race(_))) = &file.label.challenge
        {
            progress = format!("{}: {progress}", challenge.name());
        }
        SaveSummary {
            kind: file.game.kind(),
            progress,
            saved_at,
            date,
            assists: file.label.assists,
        }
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
    let (_, rest) = split_name(note).filter(|(_, rest)| rest.starts_with(DATE_MARK))?;
    Some([NAME_MARK, Value::from(name).to_string().as_bytes(), rest].concat())
}

fn split_name(note: &[u8]) -> Option<(String, &[u8])> {
    let json: &[u8] = note.strip_prefix(NAME_MARK)?;
    let mut strings = serde_json::Deserializer::from_slice(json).into_iter::<String>();
    let name: String = strings.next()?.ok()?;
    Some((name, &json[strings.byte_offset()..]))
}
