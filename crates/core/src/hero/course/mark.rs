//! The marks that a course is written in.

use std::fmt::{self, Display};

use crate::hero::Weapon;

const ORCS: &[u8] = b"grstnoO";
const OTHER_PLACES: &[u8] = b"#_c.,:v^=*?~TW$!&F";
const STEPS: &[u8] = b"+-'%/|";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mark {
    /// Begins a line, the first one too. The things on a line keep time with each other.
    NewLine,
    /// A mark of one character.
    Symbol(u8),
    /// The ticks by which the moving things that follow are ahead in their cycles.
    Timing(u8),
    Chest(Weapon),
    ChestPair {
        high: Weapon,
        low: Weapon,
    },
}

impl Mark {
    pub(crate) const FINISH: Self = Self::Symbol(b'F');

    pub(super) fn from_symbol(symbol: char) -> Option<Self> {
        let byte: u8 = symbol.try_into().ok()?;
        let is_known: bool = [ORCS, OTHER_PLACES, STEPS]
            .iter()
            .any(|it| it.contains(&byte));
        is_known.then_some(Self::Symbol(byte))
    }

    /// Whether it can take a location. Some marks do so only on some seeds.
    pub(super) fn is_place(self) -> bool {
        match self {
            Self::NewLine | Self::Timing(_) => false,
            Self::Symbol(symbol) => !STEPS.contains(&symbol),
            Self::Chest(_) | Self::ChestPair { .. } => true,
        }
    }

    pub(super) fn is_orc(self) -> bool {
        matches!(self, Self::Symbol(symbol) if ORCS.contains(&symbol))
    }

    /// The weapons that it names.
    pub(crate) fn weapons(self) -> Vec<Weapon> {
        match self {
            Self::Chest(weapon) => vec![weapon],
            Self::ChestPair { high, low } => vec![high, low],
            Self::NewLine | Self::Symbol(_) | Self::Timing(_) => Vec::new(),
        }
    }
}

impl Display for Mark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NewLine => writeln!(formatter),
            Self::Symbol(symbol) => write!(formatter, "{}", char::from(symbol)),
            Self::Timing(ticks) => write!(formatter, "@{ticks} "),
            Self::Chest(weapon) => write!(formatter, "!({})", weapon.name()),
            Self::ChestPair { high, low } => {
                write!(formatter, "&({}, {})", high.name(), low.name())
            }
        }
    }
}
