//! A log that is too long to be read at once.

use std::fs;

use serde_json::json;
use tricade_host::Store;

use crate::{log_line, store};

#[test]
fn every_line_counts_once_wherever_a_read_ends_and_however_long_a_line_is() {
    const RUNS: u64 = 20_000;
    let ending = |run: u64| {
        let fact = json!({"ended": {"run": run, "at": run, "won": true, "coins": 1}});
        log_line(&fact.to_string())
    };
    let of_a_later_release = log_line(&json!({"essay": "word ".repeat(300_000)}).to_string());
    let mut lines = Vec::from_iter((0..RUNS).map(ending));
    lines.insert(5_000, of_a_later_release);
    lines.insert(15_000, "a damaged line\n".to_owned());

    let (_folder, empty) = store();
    let first_coins = empty.profile().unwrap().coins;
    fs::create_dir_all(empty.folder()).unwrap();
    fs::write(empty.folder().join("progress.log"), lines.concat()).unwrap();
    let store = Store::at(empty.folder());
    assert_eq!(store.profile().unwrap().coins, first_coins + RUNS);
    let warnings = Vec::from_iter(store.take_warnings().iter().map(ToString::to_string));
    assert!(
        warnings.len() == 1 && warnings[0].contains("15001"),
        "{warnings:?}"
    );
}
