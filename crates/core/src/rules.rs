//! The version of the rules.

use crate::GameKind;

/// A version of the rules, which fixes tuning, generation and logic.
///
/// Every game's options name one, and every save and replay records it. A change to the rules adds
/// a version, so old seeds and replays keep their results. Default options play a game's
/// [`newest`](Self::newest) rules, and that default moves only with a major version of this crate.
///
/// Public constants such as [`hero::STRIDE`](crate::hero::STRIDE), and whatever an
/// [`OrcKind`](crate::hero::OrcKind) or an [`Attack`](crate::hero::Attack) says of itself, hold under
/// every version. A version that needs a tougher orc adds a kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// The first version.
    V1,
    /// The second version. A mode that it does not change plays as under the first.
    #[default]
    V2,
}

impl Rules {
    /// The newest version that changed any game. [`newest`](Self::newest) gives one game's.
    pub const NEWEST: Self = Self::V2;

    /// The newest version that changed this game's default mode. Its default options name that
    /// version, so a change to one game leaves the others' records alone.
    pub const fn newest(game: GameKind) -> Self {
        match game {
            GameKind::Hero => Self::V2,
            GameKind::Matching | GameKind::Escape => Self::V1,
        }
    }

    /// The version's number, from 1.
    pub const fn number(self) -> u16 {
        match self {
            Self::V1 => 1,
            Self::V2 => 2,
        }
    }

    /// The version with this number, if this release knows it.
    pub const fn from_number(number: u16) -> Option<Self> {
        match number {
            1 => Some(Self::V1),
            2 => Some(Self::V2),
            _ => None,
        }
    }
}
