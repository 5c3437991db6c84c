//! A file that is not what was written is refused, with the right reason.

use tricade_core::matching::MatchingGame;
use tricade_core::{AnyGame, Game, LoadError, MAX_FILE_BYTES, Replay};

use crate::frame::Frame;
use crate::runs::Sampled;

const MAGIC_BYTES: usize = 8;

type Load = fn(&[u8]) -> Result<(), LoadError>;

fn samples<G: Sampled>() -> [(Vec<u8>, Load); 2] {
    [
        (G::midway().to_bytes_with_note(b"a note"), |bytes| {
            AnyGame::from_bytes(bytes).map(drop)
        }),
        (G::runs()[0].recorded().replay().to_bytes(), |bytes| {
            Replay::from_bytes(bytes).map(drop)
        }),
    ]
}

fn every_truncation_is_cut_short<G: Sampled>() {
    for (bytes, load) in samples::<G>() {
        assert_eq!(load(&bytes), Ok(()));
        for length in 0..bytes.len() {
            assert_eq!(
                load(&bytes[..length]),
                Err(LoadError::CutShort),
                "at {length}"
            );
        }
        println!("{}: {} truncations", G::KIND, bytes.len());
    }
}

fn every_flipped_bit_is_damage<G: Sampled>() {
    for (mut bytes, load) in samples::<G>() {
        for bit in 0..8 * bytes.len() {
            let reason = if bit / 8 < MAGIC_BYTES {
                LoadError::NotTricade
            } else {
                LoadError::Damaged
            };
            bytes[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(load(&bytes), Err(reason), "bit {bit}");
            bytes[bit / 8] ^= 1 << (bit % 8);
        }
        bytes.push(0);
        assert_eq!(load(&bytes), Err(LoadError::Damaged));
    }
}

fn a_later_format_rules_or_game_is_newer_and_not_damaged<G: Sampled>() {
    let changes: [fn(&mut Frame); 4] = [
        |frame| frame.format += 1,
        |frame| frame.rules = 3,
        |frame| frame.game = 4,
        |frame| frame.purpose = 3,
    ];
    for (bytes, load) in samples::<G>() {
        for change in changes {
            let mut frame = Frame::read(&bytes);
            change(&mut frame);
            assert_eq!(load(&frame.write()), Err(LoadError::Newer));
        }
    }
}

#[test]
fn a_save_and_a_replay_are_not_taken_for_each_other() {
    let [(save, load_save), (replay, load_replay)] = samples::<MatchingGame>();
    assert_eq!(load_save(&replay), Err(LoadError::NotASave));
    assert_eq!(load_replay(&save), Err(LoadError::NotAReplay));
}

#[test]
fn the_limit_is_exactly_16_mib() {
    let game = MatchingGame::midway();
    let room = MAX_FILE_BYTES - game.to_bytes().len();
    let with_note = |length| MatchingGame::from_bytes(&game.to_bytes_with_note(&vec![0; length]));
    assert_eq!(MAX_FILE_BYTES, 16 * 1024 * 1024);
    assert_eq!(with_note(room).as_ref(), Ok(&game));
    assert_eq!(with_note(room + 1), Err(LoadError::TooLarge));
}

crate::for_every_game!(
    every_truncation_is_cut_short,
    every_flipped_bit_is_damage,
    a_later_format_rules_or_game_is_newer_and_not_damaged,
);
