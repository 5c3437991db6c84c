//! A replay with a right checksum is refused, or can be verified and played on.
#![no_main]

use tricade_core::{AnyGame, Replay};
use tricade_fuzz::{Input, REPLAY, play_on};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Replay::from_bytes(bytes);
    if let Some(input) = Input::split(bytes)
        && let Ok(replay) = Replay::from_bytes(&input.seal(REPLAY))
    {
        assert_eq!(Replay::from_bytes(&replay.to_bytes()).as_ref(), Ok(&replay));
        let game: AnyGame = replay.verify().unwrap_or_else(|_| replay.start());
        play_on(game, input.tail);
    }
});
