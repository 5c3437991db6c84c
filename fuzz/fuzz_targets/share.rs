//! Any text, and any body with a sound checksum, is an error or a game whose own code reads back as it.
#![no_main]

use tricade_core::share::{SharedGame, wrap};
use tricade_host::play::summary;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let texts = [String::from_utf8(bytes.to_vec()).ok(), wrap(bytes).ok()];
    for shared in texts
        .iter()
        .flatten()
        .flat_map(|text| SharedGame::read(text))
    {
        let code = shared.code().expect("it came from a code");
        assert_eq!(SharedGame::read(&code).as_ref(), Ok(&shared));
        if let Some(course) = shared.course() {
            assert_eq!(course.to_string().parse().as_ref(), Ok(course));
        }
        assert!(!summary(&shared).concat().contains(char::is_control));
    }
});
