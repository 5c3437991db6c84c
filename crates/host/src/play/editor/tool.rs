//! The editor's tools, and the trays that they are kept in.

use tricade_core::hero::World;
use tricade_core::hero::course::Piece;

use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Paint(Piece),
    Raise,
    Lower,
    Insert,
    Delete,
}

/// A few tools that belong together, so that a phone has room for all of them.
#[derive(Debug, PartialEq, Eq)]
pub struct Tray {
    pub name: &'static str,
    pub shortcut: char,
    pub tools: &'static [Tool],
}

#[rustfmt::skip]
pub static TRAYS: [Tray; 5] = {
    use Piece::*;
    use Tool::*;
    [
        Tray { name: "Land", shortcut: 'l', tools: &[Paint(Gap), Paint(Island), Paint(Plank), Paint(Dandelion), Paint(Phantom), Paint(Raft)] },
        Tray { name: "Shape", shortcut: 's', tools: &[Raise, Lower, Insert, Delete, Paint(Finish)] },
        Tray { name: "Orcs", shortcut: 'o', tools: &[Paint(GreenOrc), Paint(RedOrc), Paint(ShieldOrc), Paint(Thrower), Paint(NativeOrc)] },
        Tray { name: "Traps", shortcut: 't', tools: &[Paint(Tnt), Paint(Windmill), Paint(Fireball)] },
        Tray { name: "Coins", shortcut: 'c', tools: &[Paint(Coin), Paint(GapCoin), Paint(Gem), Paint(CoinChest), Paint(WeaponChest), Paint(ChestPair)] },
    ]
};

impl Tool {
    pub fn name(self, world: World) -> String {
        match self {
            Self::Paint(piece) => text::course::piece(piece, world),
            Self::Raise => "Raise".to_owned(),
            Self::Lower => "Lower".to_owned(),
            Self::Insert => "Insert".to_owned(),
            Self::Delete => "Delete".to_owned(),
        }
    }

    /// How to use it, in a line. `tap` is "Tap" or "Click".
    pub fn advice(self, world: World, tap: &str) -> String {
        match self {
            Self::Paint(Piece::Gap) => "Drag across the land to cut it away.".to_owned(),
            Self::Paint(Piece::Island) => "Draws firm ground, and erases what is on it.".to_owned(),
            Self::Paint(Piece::Plank) => "It drops soon after he lands on it.".to_owned(),
            Self::Paint(Piece::Dandelion) => "It bears one bounce.".to_owned(),
            Self::Paint(Piece::Tnt) => "A crate on an island. A touch lights it.".to_owned(),
            Self::Paint(Piece::Finish) => format!("{tap} to move it, or on it to fight the boss."),
            Self::Paint(Piece::WeaponChest) => format!("{tap} to add one, and again to change it."),
            Self::Paint(Piece::ChestPair) => {
                format!("{tap} to add them, and again to change them.")
            }
            Self::Paint(piece) if piece.period(world).is_some() => {
                format!("{tap} to add one, and again to shift its timing.")
            }
            Self::Paint(_) => format!("{tap} the land to put one there."),
            Self::Raise => format!("{tap} or drag. A hop climbs four steps."),
            Self::Lower => format!("{tap} or drag. A drop lengthens a leap."),
            Self::Insert => format!("{tap} a place to double it."),
            Self::Delete => format!("{tap} a place to take it out."),
        }
    }

    pub fn tray(self) -> &'static Tray {
        let tray: Option<&Tray> = TRAYS.iter().find(|tray| tray.tools.contains(&self));
        tray.unwrap_or(&TRAYS[0])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_piece_is_in_a_tray_and_has_a_name() {
        for &piece in Piece::ALL {
            let tool = Tool::Paint(piece);
            assert!(tool.tray().tools.contains(&tool), "{piece:?}");
            assert_ne!(tool.name(World::Meadow), "");
        }
    }
}
