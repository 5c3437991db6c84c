//! Any bytes on standard input end, and each line is a command or an error that is safe to print.
#![no_main]

use std::io;

use tricade_cli::input::Lines;
use tricade_core::GameKind;
use tricade_host::games::narration::command;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut lines: Lines<&[u8]> = Lines::new(bytes);
    while let Some(line) = lines.read(&mut io::sink()).expect("a slice can be read") {
        let Ok(text) = line.text else { continue };
        for &game in GameKind::ALL {
            if let Err(error) = command::parse(&text, game) {
                assert!(!error.to_string().contains(char::is_control), "{error:?}");
            }
        }
    }
});
