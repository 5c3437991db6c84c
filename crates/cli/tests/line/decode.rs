//! `decode`.

#[cfg(target_os = "linux")]
use std::io::Write;

use serde_json::json;

use crate::player::{Player, objects};

#[test]
fn the_report_has_five_lines() {
    assert_eq!(
        Player::new().text("decode time–007–clock --master 415-CLOCK", ""),
        "Mission clue: TIME\nLock code: 007\nClearance word: CLOCK\n\
         Lock check: -1, negative: go left\nWord check: matches: it lets the team out\n"
    );
}

#[test]
fn json_has_exactly_the_seven_fields() {
    assert_eq!(
        Player::new().answers("decode TIME-500-KEY --master 415-CLOCK", ""),
        [json!({
            "clue": "TIME", "lock": "500", "clearance": "KEY", "comparison": 1,
            "direction": "right", "clearance_match": false, "can_exit": false,
        })]
    );
}

#[test]
fn a_bad_line_is_reported_by_number_and_the_rest_are_decoded() {
    let list = b"A-100-B\r\n\r\n# note\r\nA-41-B\r\nA-\xff-B\r\nA - 415 - B\r\nA-415-B";
    let run = Player::new().run("decode --master 415-CLOCK --json", list);
    let directions: Vec<_> = objects(&run.stdout)
        .iter()
        .map(|report| report["direction"].clone())
        .collect();
    assert_eq!(directions, ["left", "exit"]);
    assert_eq!(run.status, 1);
    let complaints: Vec<_> = run.stderr.lines().collect();
    assert_eq!(complaints.len(), 3);
    assert!(complaints[0].starts_with(r#"error: line 4: lock code "41" has 2 digits"#));
    assert!(complaints[1].starts_with("error: line 5: the line is not valid UTF-8"));
    assert!(complaints[2].ends_with("type it as A-415-B"));
}

#[test]
fn a_column_saved_by_a_spreadsheet_reads_like_a_plain_list() {
    let player = Player::new();
    let expected = player.text("decode --seed 7", "TIME-415-CLOCK\nSEA-300-ZEBRA\n");
    for sheet in [
        "code,\r\n\"TIME-415-CLOCK\",\r\nSEA-300-ZEBRA,\r\n",
        "\u{feff}sep=;\nOur codes;\n;\nn;Room code\n1;TIME-415-CLOCK\n2;SEA-300-ZEBRA\n;\n",
    ] {
        let run = player.run("decode --seed 7", sheet);
        assert_eq!((run.status, &run.stdout), (0, &expected));
    }
}

#[test]
fn words_are_a_header_only_above_the_codes() {
    let run = Player::new().run("decode --seed 7", "code\nlost\nA-100-B\n");
    assert_eq!(
        run.stderr,
        "warning: line 2: \"lost\" is taken for a header\n"
    );
    for (list, line) in [("hello\n", 1), ("code\nA-100-B\nhello\n", 3)] {
        let run = Player::new().run("decode --seed 7", list);
        assert_eq!((run.status, run.stderr.lines().count()), (1, 1));
        assert!(
            run.stderr.starts_with(&format!("error: line {line}: ")),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn a_code_that_the_shell_cut_at_its_spaces_is_shown_as_it_should_be_typed() {
    let run = Player::new().run("decode TIME - 415 - CLOCK --seed 7", "");
    assert_eq!(
        run.stderr,
        "error: argument 1: a code has no spaces inside it; type it as TIME-415-CLOCK\n"
    );
}

#[test]
fn a_seed_stands_for_the_master_code_of_its_maze() {
    let player = Player::new();
    let code =
        player.last_answer("escape --seed 7", crate::transcripts::script("escape-won"))["master"]
            .clone();
    let report = player.last_answer(&format!("decode A-{} --seed 7", code.as_str().unwrap()), "");
    assert_eq!(
        (&report["comparison"], &report["clearance_match"]),
        (&json!(0), &json!(true))
    );
}

#[test]
fn each_code_is_answered_before_the_next_is_sent() {
    let player = Player::new();
    let mut decoder = player.converse("decode --master 415-CLOCK --json");
    assert_eq!(decoder.ask("A-100-B\r")["direction"], "left");
    assert_eq!(decoder.ask("A-900-B")["direction"], "right");
}

#[cfg(target_os = "linux")]
#[test]
fn memory_does_not_grow_with_the_number_of_codes_or_the_length_of_a_line() {
    let player = Player::new();
    let mut decoder = player.converse("decode --master 415-CLOCK --json");
    let mut peak_after = |batches: usize, junk: usize| -> u64 {
        for _ in 0..batches {
            decoder
                .stdin
                .write_all("TIME-415-KEY\n".repeat(200).as_bytes())
                .unwrap();
            (0..200).for_each(|_| drop(decoder.line()));
        }
        decoder.stdin.write_all(&vec![b'x'; junk]).unwrap();
        assert_eq!(decoder.ask("\nA-100-B")["lock"], "100");
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", decoder.child.id())).unwrap();
        let peak = status
            .lines()
            .find(|line| line.starts_with("VmHWM"))
            .unwrap();
        peak.split_whitespace().nth(1).unwrap().parse().unwrap()
    };
    let (early, late) = (peak_after(5, 5000), peak_after(500, 8 << 20));
    assert!(late < early + 1024, "{early} KiB grew to {late} KiB");
}
