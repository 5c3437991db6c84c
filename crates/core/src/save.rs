//! Save files, written once for all the games.

use crate::envelope::{self, Packed, Purpose};
use crate::{Game, LoadError, codec};

pub(crate) fn write<G: Game>(game: &G, note: &[u8]) -> Vec<u8> {
    let packed: Packed<'_> = Packed {
        kind: G::KIND,
        rules: game.rules(),
        state: &codec::encode(game),
    };
    envelope::seal(Purpose::Save, packed, note)
}

pub(crate) fn read<G: Game>(bytes: &[u8]) -> Result<G, LoadError> {
    let (packed, _note): (Packed<'_>, &[u8]) = envelope::open(Purpose::Save, bytes)?;
    packed.unpack()
}
