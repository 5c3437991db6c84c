//! The version of the rules.

/// A version of the rules, which fixes tuning, generation and logic.
///
/// Every game's options name one, and every save and replay records it. A change to the rules adds
/// a version, so old seeds and replays keep their results.
///
/// Public constants such as [`hero::STRIDE`](crate::hero::STRIDE), and whatever an
/// [`OrcKind`](crate::hero::OrcKind) or an [`Attack`](crate::hero::Attack) says of itself, hold under
/// every version. A version that needs a tougher orc adds a kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// The first version, and the default for ever.
    #[default]
    V1,
}

impl Rules {
    /// The newest version, on which the frontends start new games.
    pub const NEWEST: Self = Self::V1;

    /// The version's number, from 1.
    pub const fn number(self) -> u16 {
        match self {
            Self::V1 => 1,
        }
    }

    /// The version with this number, if this release knows it.
    pub const fn from_number(number: u16) -> Option<Self> {
        match number {
            1 => Some(Self::V1),
            _ => None,
        }
    }
}
