//! Input as people really type it, and the limits on it.

use std::io::{Read, Write};

use crate::player::Player;
use crate::transcripts::script;

#[test]
fn an_untidy_script_plays_like_a_clean_one() {
    let player = Player::new();
    for (args, clean) in [
        ("matching --seed 7", script("matching-won")),
        ("escape --seed 7", script("escape-won")),
        (
            "hero --seed 7",
            "dash\nwait 9\ntap\ngive-up\nnew 8\n".to_owned(),
        ),
    ] {
        let expected = player.answers(args, &clean);
        let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
        for untidy in [
            clean.to_uppercase().into_bytes(),
            clean.to_lowercase().into_bytes(),
            clean
                .replace(' ', " \t\u{a0}")
                .replace('\n', "  \n\n# next\n ")
                .into_bytes(),
            clean.replace('-', "–").into_bytes(),
            clean.trim_end().into(),
            windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            windows.into_bytes(),
        ] {
            let answers = player.answers(args, &untidy);
            let states = |answers: &[serde_json::Value]| -> Vec<_> {
                answers
                    .iter()
                    .map(|answer| {
                        (
                            answer["checksum"].clone(),
                            answer["events"].clone(),
                            answer["error"].is_null(),
                        )
                    })
                    .collect()
            };
            assert_eq!(
                states(&answers),
                states(&expected),
                "{}",
                String::from_utf8_lossy(&untidy)
            );
        }
    }
}

#[test]
fn the_start_of_a_world_a_helmet_or_an_object_is_enough() {
    let player = Player::new();
    assert_eq!(
        player.answers("hero --seed 7 --world JOT --helmet n", ""),
        player.answers("hero --seed 7 --world jotunheim --helmet ninja", "")
    );
    let object = player.last_answer("escape --seed 7", "")["objects"][0].clone();
    let name = object.as_str().unwrap();
    let answer = player.last_answer(
        "escape --seed 7",
        format!("search the {}", &name[..name.len() - 1]),
    );
    assert_eq!(answer["searched"][0], name);
}

#[test]
fn a_mistake_is_explained_and_costs_nothing() {
    let long = "x".repeat(5000);
    let every_game: [&[u8]; 5] = [
        b"frobnicate",
        b"save",
        b"load nothing",
        b"\xff\xfe",
        long.as_bytes(),
    ];
    for (game, own) in [
        (
            "hero",
            &[
                "dsah",
                "dash 2",
                "wait",
                "wait 216001",
                "wait -1",
                "weapon sword",
                "weapon spoon",
                "resurrect",
            ][..],
        ),
        (
            "matching",
            &["0", "4", "9", "999", "1 2", "revael", "wait 1.5"],
        ),
        (
            "escape",
            &[
                "search",
                "search sofa",
                "enter TIME-415-CLOCK",
                "enter TIME-41-CLOCK",
                "go left",
                "go up",
                "1",
            ],
        ),
    ] {
        let mistakes: Vec<&[u8]> = own
            .iter()
            .map(|line| line.as_bytes())
            .chain(every_game)
            .collect();
        let answers = Player::new().answers(&format!("{game} --seed 7"), mistakes.join(&b'\n'));
        assert_eq!(answers.len(), 1 + mistakes.len());
        for answer in &answers[1..] {
            let mut state = answer.clone();
            let error = state.as_object_mut().unwrap().remove("error");
            assert!(error.is_some_and(|error| error.is_string()), "{answer}");
            assert_eq!(state, answers[0]);
        }
    }
}

#[test]
fn an_overlong_line_is_refused_before_it_ends() {
    let player = Player::new();
    let mut game = player.converse("matching --seed 7 --json");
    game.answer();
    game.stdin.write_all(&[b'1'; 4097]).unwrap();
    assert_eq!(game.answer()["error"], "the line is longer than 4096 bytes");
    assert_eq!(game.ask("111\nshow")["clicks"], 0);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for (args, line) in [
        ("", "help\n"),
        ("hero", "show\n"),
        ("escape --json", "look\n"),
        ("decode --seed 7", "A-100-B\n"),
    ] {
        let player = Player::new();
        let mut child = player.spawn(args);
        drop(child.stdout.take());
        let mut stdin = child.stdin.take().unwrap();
        while stdin.write_all(line.as_bytes()).is_ok() {}
        let mut complaint = String::new();
        child
            .stderr
            .take()
            .unwrap()
            .read_to_string(&mut complaint)
            .unwrap();
        assert_eq!(
            (child.wait().unwrap().code(), complaint.as_str()),
            (Some(0), ""),
            "{args}"
        );
    }
}

#[test]
fn control_codes_are_never_printed_back() {
    let player = Player::new();
    let nasty = "a\x1b]0;x\x07\u{9b}2J\u{202e}";
    let commands = ["", "save ", "load ", "new ", "search ", "enter ", "go "]
        .map(|command| format!("{command}{nasty}\nsaves\n"))
        .concat();
    for args in [
        String::new(),
        format!("escape --seed {nasty}"),
        "escape --json".to_owned(),
        "decode --seed 7".to_owned(),
        format!("hero --world {nasty}"),
        format!("load {nasty}"),
        format!("replay {nasty}"),
        format!("saves delete {nasty}"),
        format!("--{nasty}"),
    ] {
        let run = player.run(&args, &commands);
        let printed = run.stdout + &run.stderr;
        assert!(!printed.is_empty());
        assert!(
            !printed.contains(|c: char| c != '\n' && c.is_control() || c == '\u{202e}'),
            "{args:?}: {printed:?}"
        );
    }
}
