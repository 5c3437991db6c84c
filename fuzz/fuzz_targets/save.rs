//! A save with a right checksum is refused, or is a game that can be played on.
#![no_main]

use tricade_core::AnyGame;
use tricade_fuzz::{Input, SAVE, play_on};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = AnyGame::from_bytes(bytes);
    if let Some(input) = Input::split(bytes)
        && let Ok(game) = AnyGame::from_bytes(&input.seal(SAVE))
    {
        play_on(game, input.tail);
    }
});
