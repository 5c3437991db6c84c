//! The frame around every file: what it holds, which release can read it, and whether it is whole.
//!
//! The header and the closing checksum are the same in every format version, so that any release
//! can tell a newer file from a damaged one. `docs/formats.md` has the layout.

use std::cmp::Ordering;

use crate::{Game, GameKind, LoadError, Rules, codec};

/// The longest save or replay that loads: 16 MiB. Read no more than this, and one byte, of a file.
pub const MAX_FILE_BYTES: usize = 16 << 20;

/// The first byte is not ASCII, so no text file begins like this.
const MAGIC: [u8; 8] = *b"\x89TRICADE";
const FORMAT: u16 = 1;
/// The magic number, format, purpose, game, rules and the body's length.
const HEADER_BYTES: usize = 18;
const CHECKSUM_BYTES: usize = 8;
const BODY_START: usize = HEADER_BYTES + CHECKSUM_BYTES;

/// What a file is for, with the number that stands for it.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Save = 1,
    Replay = 2,
}

/// A game in its stored form, not yet validated, with what the header says of it.
#[derive(Clone, Copy)]
pub(crate) struct Packed<'a> {
    pub(crate) kind: GameKind,
    pub(crate) rules: Rules,
    pub(crate) state: &'a [u8],
}

impl Packed<'_> {
    pub(crate) fn unpack<G: Game>(self) -> Result<G, LoadError> {
        if self.kind != G::KIND {
            return Err(LoadError::WrongGame {
                expected: G::KIND,
                found: self.kind,
            });
        }
        let game: G = codec::decode(self.state)?;
        if game.rules() != self.rules {
            return Err(LoadError::impossible("it names two versions of the rules"));
        }
        Ok(game)
    }
}

/// Makes a file of a game and what follows it: a save's note, or a replay's actions.
pub(crate) fn seal(purpose: Purpose, game: Packed<'_>, tail: &[u8]) -> Vec<u8> {
    // A length that does not fit belongs to a file far too large to load.
    let length = |bytes: usize| u32::try_from(bytes).unwrap_or(u32::MAX).to_le_bytes();
    let body_bytes: usize = size_of::<u32>() + game.state.len() + tail.len();
    let mut file: Vec<u8> = Vec::with_capacity(BODY_START + body_bytes + CHECKSUM_BYTES);
    file.extend(MAGIC);
    file.extend(FORMAT.to_le_bytes());
    file.extend([purpose as u8, game_number(game.kind)]);
    file.extend(game.rules.number().to_le_bytes());
    file.extend(length(body_bytes));
    // The header has a checksum of its own, so that a damaged length is not taken for a short file.
    file.extend(codec::checksum(&file).to_le_bytes());
    file.extend(length(game.state.len()));
    file.extend(game.state);
    file.extend(tail);
    file.extend(codec::checksum(&file).to_le_bytes());
    file
}

/// The reverse of [`seal`].
pub(crate) fn open(purpose: Purpose, file: &[u8]) -> Result<(Packed<'_>, &[u8]), LoadError> {
    let (header, body): (Header, &[u8]) = check_whole(file)?;
    if header.format > FORMAT {
        return Err(LoadError::Newer);
    }
    if [
        header.format,
        header.rules,
        header.purpose.into(),
        header.game.into(),
    ]
    .contains(&0)
    {
        return Err(LoadError::impossible("its header has a number 0"));
    }
    match (purpose, header.purpose) {
        (Purpose::Save, 1) | (Purpose::Replay, 2) => {}
        (Purpose::Save, 2) => return Err(LoadError::NotASave),
        (Purpose::Replay, 1) => return Err(LoadError::NotAReplay),
        _ => return Err(LoadError::Newer),
    }
    let rules = Rules::from_number(header.rules).ok_or(LoadError::Newer)?;
    let kind: GameKind = *GameKind::ALL
        .iter()
        .find(|&&kind| game_number(kind) == header.game)
        .ok_or(LoadError::Newer)?;
    let (state, tail): (&[u8], &[u8]) = body
        .split_first_chunk()
        .and_then(|(&length, rest)| rest.split_at_checked(u32::from_le_bytes(length) as usize))
        .ok_or_else(|| LoadError::impossible("its game is longer than the file"))?;
    Ok((Packed { kind, rules, state }, tail))
}

struct Header {
    format: u16,
    purpose: u8,
    game: u8,
    rules: u16,
    body_bytes: u32,
}

/// The header and the body, if these are the bytes that some release wrote.
fn check_whole(file: &[u8]) -> Result<(Header, &[u8]), LoadError> {
    if file.len() > MAX_FILE_BYTES {
        return Err(LoadError::TooLarge);
    }
    if !file.starts_with(&MAGIC) && !MAGIC.starts_with(file) {
        return Err(LoadError::NotTricade);
    }
    let head: &[u8] = checked(file.get(..BODY_START).ok_or(LoadError::CutShort)?)?;
    let header = Header {
        format: u16::from_le_bytes([head[8], head[9]]),
        purpose: head[10],
        game: head[11],
        rules: u16::from_le_bytes([head[12], head[13]]),
        body_bytes: u32::from_le_bytes([head[14], head[15], head[16], head[17]]),
    };
    let promised: u64 = (BODY_START + CHECKSUM_BYTES) as u64 + u64::from(header.body_bytes);
    match (file.len() as u64).cmp(&promised) {
        Ordering::Less => Err(LoadError::CutShort),
        Ordering::Equal => Ok((header, &checked(file)?[BODY_START..])),
        Ordering::Greater => Err(LoadError::Damaged),
    }
}

/// Bytes that end in their own checksum, without it.
fn checked(bytes: &[u8]) -> Result<&[u8], LoadError> {
    match bytes.split_last_chunk() {
        Some((content, &sum)) if codec::checksum(content) == u64::from_le_bytes(sum) => Ok(content),
        _ => Err(LoadError::Damaged),
    }
}

const fn game_number(kind: GameKind) -> u8 {
    match kind {
        GameKind::Hero => 1,
        GameKind::Matching => 2,
        GameKind::Escape => 3,
    }
}
