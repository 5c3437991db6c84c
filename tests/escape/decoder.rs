//! Reading codes, and comparing them with a master code.

use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use serde_json::json;
use std::cell::Cell;
use std::collections::BTreeSet;
use tricade_core::Seed;
use tricade_core::escape::{Direction, Lock, MasterCode, RoomCode, WORDS, Word};

use crate::seeded;

fn code(text: &str) -> RoomCode {
    text.parse().unwrap()
}

fn master(text: &str) -> MasterCode {
    text.parse().unwrap()
}

#[test]
fn every_pair_of_locks_goes_right_left_or_out() {
    let word = |text: &str| text.parse::<Word>().unwrap();
    let rooms: Vec<_> = (0..=999)
        .flat_map(|lock| [(lock, "CLOCK"), (lock, "CLOAK")])
        .map(|(lock, clearance)| {
            (
                lock,
                clearance,
                code(&format!("TIME-{lock:03}-{clearance}")),
            )
        })
        .collect();
    for master_lock in 0..=999 {
        let master = MasterCode::new(Lock::try_from(master_lock).unwrap(), word("clock"));
        for (lock, clearance, room) in &rooms {
            let difference = lock - i32::from(master_lock);
            let direction = match difference {
                1.. => Direction::Right,
                0 => Direction::Exit,
                _ => Direction::Left,
            };
            let report = master.decode(room);
            assert_eq!(i32::from(report.comparison()), difference.signum());
            assert_eq!(report.direction(), direction);
            assert_eq!(report.clearance_match(), *clearance == "CLOCK");
            assert_eq!(report.can_exit(), difference == 0 || *clearance == "CLOCK");
        }
    }
}

#[test]
fn a_report_says_all_five_things() {
    let report = master("415-CLOCK").decode(&code("time-007-clock"));
    assert_eq!(
        report.to_string(),
        "Mission clue: TIME\nLock code: 007\nClearance word: CLOCK\n\
         Lock check: -1, negative: go left\nWord check: matches: it lets the team out"
    );
    assert_eq!(
        serde_json::to_value(&report).unwrap(),
        json!({"clue": "TIME", "lock": "007", "clearance": "CLOCK", "comparison": -1,
               "direction": "left", "clearance_match": true, "can_exit": true})
    );
    let lines = |text| {
        master("415-CLOCK")
            .decode(&code(text))
            .lines()
            .map(|(_, value)| value)
    };
    assert_eq!(
        lines("A-416-B")[3..],
        [
            "+1, positive: go right",
            "no match: it does not let the team out"
        ]
    );
    assert_eq!(lines("A-415-B")[3], "0, zero: exit");
}

#[test]
fn generated_masters_cover_the_locks_from_100_and_every_word() {
    let masters: Vec<_> = (0..20_000_u64)
        .map(|seed| MasterCode::from_seed(Seed::from(seed)))
        .collect();
    let locks: BTreeSet<_> = masters
        .iter()
        .map(|master| master.lock().number())
        .collect();
    let words: BTreeSet<_> = masters
        .iter()
        .map(|master| master.clearance().as_str())
        .collect();
    assert!(locks.into_iter().eq(100..=999));
    assert!(words.iter().eq(WORDS));
    assert_eq!(WORDS.len(), 24);
}

#[test]
fn words_of_any_script_match_in_any_case() {
    for (typed, other) in [
        ("время", "ВРЕМЯ"),
        ("Χρόνος", "ΧΡΌΝΟΣ"),
        ("Straße", "STRASSE"),
        ("時計", "時計"),
        ("नमस्ते", "नमस्ते"),
        ("น้ำ", "น้ำ"),
        ("cafe\u{301}", "CAFE\u{301}"),
    ] {
        let report = master(&format!("001-{other}")).decode(&code(&format!("{other}-002-{typed}")));
        assert!(report.clearance_match(), "{typed}");
    }
}

#[test]
fn every_letter_prints_as_something_that_parses_to_the_same_word() {
    let letters = ('\0'..='\u{1ffff}').filter(|letter| letter.is_alphabetic());
    for letter in letters {
        let changes_case = letter.is_lowercase() || letter.is_uppercase();
        for length in if changes_case { &[1, 32][..] } else { &[1][..] } {
            let word: Word = letter.to_string().repeat(*length).parse().unwrap();
            assert_eq!(word.as_str().parse(), Ok(word.clone()), "{letter:?}");
        }
    }
}

#[test]
fn an_error_names_the_part_and_the_cause() {
    let long = format!("TIME-415-{}", "A".repeat(33));
    for (text, message) in [
        (
            "TIME-41-CLOCK",
            "lock code \"41\" has 2 digits; it needs 3, as in TIME-415-CLOCK",
        ),
        ("TIME-4-CLOCK", "lock code \"4\" has 1 digit; it needs 3"),
        ("TIME-4150-CLOCK", "lock code \"4150\" has 4 digits"),
        (
            "TIME-+41-CLOCK",
            "lock code \"+41\" contains '+'; it needs 3 digits",
        ),
        ("TIME-٤١٥-CLOCK", "contains '٤'"),
        (
            "T1ME-415-CLOCK",
            "mission clue \"T1ME\" contains '1'; it needs letters only",
        ),
        ("TIME-415-CLOCK!", "clearance word \"CLOCK!\" contains '!'"),
        ("-415-CLOCK", "the mission clue is missing"),
        ("TIME--CLOCK", "the lock code is missing"),
        ("TIME-415-", "the clearance word is missing"),
        (&long, "has 33 letters; it can have at most 32"),
        ("", "needs 3 parts joined by dashes"),
        ("415-CLOCK", "this has 2"),
        ("A-415-B-C", "this has 4"),
        ("time - 415 - clock", "type it as TIME-415-CLOCK"),
        ("time 415 clock", "type it as TIME-415-CLOCK"),
        ("time 41 clock", "lock code \"41\" has 2 digits"),
        ("open sesame", "this has 1"),
        ("time-4 15-clo ck", "type it as TIME-415-CLOCK"),
        ("time-415\u{a0}clock", "type it as TIME-415-CLOCK"),
    ] {
        let error = text.parse::<RoomCode>().unwrap_err().to_string();
        assert!(error.contains(message), "{text:?} gave {error:?}");
    }
    let error = |text: &str| text.parse::<MasterCode>().unwrap_err().to_string();
    assert!(error("TIME-415-CLOCK").contains("as in 415-CLOCK; this has 3"));
    assert!(error("415 clock").ends_with("type it as 415-CLOCK"));
    assert!(
        Lock::try_from(1000)
            .unwrap_err()
            .to_string()
            .contains("has 4 digits")
    );
}

#[test]
fn no_text_panics_the_parser_or_reaches_the_terminal_raw() {
    let nearly = "[ a-zß\u{301}\u{1b}]{0,4}[-–— ][0-9 ]{2,4}[-−][a-zА-я\u{1b}1]{0,40}";
    let texts = prop_oneof![
        any::<String>(),
        "(?s).{0,300}",
        nearly,
        "[a-z]{1,3}-[0-9]{3}-[a-z ]{1,3}"
    ];
    let (accepted, refused) = (Cell::new(0), Cell::new(0));
    TestRunner::new(seeded(4000))
        .run(&texts, |text| {
            let results = [
                text.parse::<RoomCode>().map(drop),
                text.parse::<MasterCode>().map(drop),
            ];
            let count = if results[0].is_ok() {
                &accepted
            } else {
                &refused
            };
            count.set(count.get() + 1);
            for message in results
                .into_iter()
                .filter_map(Result::err)
                .map(|error| error.to_string())
            {
                prop_assert!(
                    !message.contains(char::is_control) && message.len() < 600,
                    "{message}"
                );
            }
            Ok(())
        })
        .unwrap();
    assert!(accepted.get() > 200 && refused.get() > 200);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn parsing_and_printing_round_trip(
        clue in "[A-ZÀ-ÖА-Яぁ-ん]{1,32}", lock in 0..=999_u16, word in "[A-ZΑ-Ρ一-龥]{1,32}",
    ) {
        let text = format!("{clue}-{lock:03}-{word}");
        let parsed = code(&text);
        prop_assert_eq!(parsed.to_string(), text);
        prop_assert_eq!(parsed.clue().as_str(), clue);
        prop_assert_eq!(parsed.lock().number(), lock);
        prop_assert_eq!(parsed.clearance().as_str(), &word);
        let text = format!("{lock:03}-{word}");
        prop_assert_eq!(master(&text).to_string(), text);
    }

    #[test]
    fn case_outer_spaces_and_pasted_dashes_make_no_difference(
        clue in "[a-zA-Zа-яА-Я]{1,32}", lock in "[0-9]{3}", word in "[a-zA-Zà-ö]{1,32}",
        dashes in ["[-–—−]", "[-–—−]"], spaces in ["[ \t\r\n]{0,3}", "[ \t\r\n]{0,3}"],
    ) {
        let typed = format!("{}{clue}{}{lock}{}{word}{}", spaces[0], dashes[0], dashes[1], spaces[1]);
        prop_assert_eq!(code(&typed).to_string(), format!("{clue}-{lock}-{word}").to_uppercase());
    }
}
