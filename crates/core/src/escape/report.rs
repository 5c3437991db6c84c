//! What decoding a room code tells the team.

use std::cmp::Ordering;
use std::fmt::{self, Display};

use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Lock, RoomCode, Word};

/// Where the locks alone send the team. It prints as `left`, `right` or `exit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    /// The room's lock is lower than the master's.
    Left,
    /// The room's lock is higher than the master's.
    Right,
    /// The locks are equal.
    Exit,
}

impl Display for Direction {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Exit => "exit",
        })
    }
}

/// The result of [`MasterCode::decode`](super::MasterCode::decode).
///
/// It prints as its five [`lines`](Self::lines), and serialises with the fields `clue`, `lock`,
/// `clearance`, `comparison`, `direction`, `clearance_match` and `can_exit`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Report {
    code: RoomCode,
    comparison: Ordering,
    clearance_match: bool,
}

impl Report {
    pub(super) const fn new(code: RoomCode, comparison: Ordering, clearance_match: bool) -> Self {
        Self {
            code,
            comparison,
            clearance_match,
        }
    }

    /// The code that was decoded: its mission clue, lock code and clearance word.
    pub const fn code(&self) -> &RoomCode {
        &self.code
    }

    /// 1 if the room's lock is higher than the master's, -1 if it is lower, and 0 if they are equal.
    pub const fn comparison(&self) -> i8 {
        self.comparison as i8
    }

    /// What the comparison means. The clearance word has no part in it.
    pub const fn direction(&self) -> Direction {
        match self.comparison {
            Ordering::Less => Direction::Left,
            Ordering::Equal => Direction::Exit,
            Ordering::Greater => Direction::Right,
        }
    }

    /// Whether the clearance word is the master's.
    pub const fn clearance_match(&self) -> bool {
        self.clearance_match
    }

    /// Whether the team gets out: by an equal lock, an equal clearance word or both.
    pub const fn can_exit(&self) -> bool {
        self.comparison.is_eq() || self.clearance_match
    }

    /// The whole report in words: five labels, each with its value.
    pub fn lines(&self) -> [(&'static str, String); 5] {
        let comparison: &str = match self.direction() {
            Direction::Left => "-1, negative: go left",
            Direction::Right => "+1, positive: go right",
            Direction::Exit => "0, zero: exit",
        };
        let clearance: &str = if self.clearance_match {
            "matches: it lets the team out"
        } else {
            "no match: it does not let the team out"
        };
        [
            ("Mission clue", self.code.clue().to_string()),
            ("Lock code", self.code.lock().to_string()),
            ("Clearance word", self.code.clearance().to_string()),
            ("Lock check", comparison.to_owned()),
            ("Word check", clearance.to_owned()),
        ]
    }
}

impl Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: [String; 5] = self
            .lines()
            .map(|(label, value)| format!("{label}: {value}"));
        formatter.write_str(&lines.join("\n"))
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields: S::SerializeStruct = serializer.serialize_struct("Report", 7)?;
        fields.serialize_field("clue", self.code.clue())?;
        fields.serialize_field("lock", &self.code.lock())?;
        fields.serialize_field("clearance", self.code.clearance())?;
        fields.serialize_field("comparison", &self.comparison())?;
        fields.serialize_field("direction", &self.direction())?;
        fields.serialize_field("clearance_match", &self.clearance_match)?;
        fields.serialize_field("can_exit", &self.can_exit())?;
        fields.end()
    }
}

/// `direction` and `can_exit` follow from the rest, so their values are not used.
impl<'de> Deserialize<'de> for Report {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Report")]
        struct Fields {
            clue: Word,
            lock: Lock,
            clearance: Word,
            comparison: i8,
            #[serde(rename = "direction")]
            _direction: Direction,
            clearance_match: bool,
            #[serde(rename = "can_exit")]
            _can_exit: bool,
        }
        let fields = Fields::deserialize(deserializer)?;
        let code = RoomCode::new(fields.clue, fields.lock, fields.clearance);
        Ok(Self::new(
            code,
            fields.comparison.cmp(&0),
            fields.clearance_match,
        ))
    }
}
