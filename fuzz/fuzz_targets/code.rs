//! Any text is an error that is safe to print, or a code that prints and reads back as itself.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use tricade_core::Seed;
use tricade_core::escape::{CodeError, MasterCode, RoomCode};

fn check<C: FromStr<Err = CodeError> + Display + Debug + PartialEq>(text: &str) -> Option<C> {
    match text.parse::<C>() {
        Ok(code) => {
            assert_eq!(code.to_string().parse::<C>().as_ref(), Ok(&code));
            Some(code)
        }
        Err(error) => {
            assert!(!error.to_string().contains(char::is_control), "{error:?}");
            None
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check::<MasterCode>(text);
    if let Some(code) = check::<RoomCode>(text) {
        let report = MasterCode::from_seed(Seed::from(text))
            .decode(&code)
            .to_string();
        assert!(report.contains(&code.lock().to_string()));
    }
});
