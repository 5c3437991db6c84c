//! A second reader and writer of the file layout, made from `docs/formats.md` and not from the crate.

use crc::{CRC_64_XZ, Crc};
use tricade_core::{GameAction, GameKind, Recorder};

use crate::runs::Sampled;

const CRC: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub format: u16,
    pub purpose: u8,
    pub game: u8,
    pub rules: u16,
    pub state: Vec<u8>,
    pub tail: Vec<u8>,
}

impl Frame {
    pub fn read(file: &[u8]) -> Self {
        let state_length = u32::from_le_bytes(file[26..30].try_into().unwrap());
        let (state, tail) = file[30..file.len() - 8].split_at(state_length as usize);
        Self {
            format: u16::from_le_bytes([file[8], file[9]]),
            purpose: file[10],
            game: file[11],
            rules: u16::from_le_bytes([file[12], file[13]]),
            state: state.to_vec(),
            tail: tail.to_vec(),
        }
    }

    /// A file with right lengths and checksums, whatever it holds.
    pub fn write(&self) -> Vec<u8> {
        let mut file = b"\x89TRICADE".to_vec();
        file.extend(self.format.to_le_bytes());
        file.extend([self.purpose, self.game]);
        file.extend(self.rules.to_le_bytes());
        file.extend(((4 + self.state.len() + self.tail.len()) as u32).to_le_bytes());
        file.extend(CRC.checksum(&file).to_le_bytes());
        file.extend((self.state.len() as u32).to_le_bytes());
        file.extend([&self.state[..], &self.tail].concat());
        file.extend(CRC.checksum(&file).to_le_bytes());
        file
    }
}

/// A replay's tail: runs of an action's number and a count, and then the checkpoints.
pub fn moves(runs: &[(u8, u32)], checkpoints: &[u64]) -> Vec<u8> {
    let mut tail = varint(runs.len() as u64);
    for &(action, times) in runs {
        tail.push(action);
        tail.extend(varint(times.into()));
    }
    tail.extend(varint(checkpoints.len() as u64));
    tail.extend(checkpoints.iter().flat_map(|&checksum| varint(checksum)));
    tail
}

fn varint(number: u64) -> Vec<u8> {
    let (mark, width) = match number {
        0..=250 => return vec![number as u8],
        251..=0xffff => (251, 2),
        0x1_0000..=0xffff_ffff => (252, 4),
        _ => (253, 8),
    };
    [&[mark], &number.to_le_bytes()[..width]].concat()
}

fn files_have_the_documented_layout<G: Sampled>() {
    let game = G::midway();
    let number = match G::KIND {
        GameKind::Hero => 1,
        GameKind::Matching => 2,
        _ => 3,
    };
    let state = Frame::read(&game.to_bytes()).state;
    assert_eq!(CRC.checksum(&state), game.checksum());
    let save = Frame {
        format: 1,
        purpose: 1,
        game: number,
        rules: 1,
        state,
        tail: b"note".to_vec(),
    };
    assert_eq!(game.to_bytes_with_note(b"note"), save.write());

    let mut recorder = Recorder::new(game);
    let action = recorder.game().legal_actions().next().unwrap();
    recorder.apply(action).unwrap();
    let tail = moves(&[(action.number(), 1)], &[recorder.game().checksum()]);
    assert_eq!(
        recorder.replay().to_bytes(),
        Frame {
            purpose: 2,
            tail,
            ..save
        }
        .write()
    );
}

crate::for_every_game!(files_have_the_documented_layout);
