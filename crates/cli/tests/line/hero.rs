//! Island Hero, turn by turn.

use std::io::Write;

use crate::player::{Conversation, Player};

const WORLDS: [&str; 6] = [
    "meadow",
    "jotunheim",
    "ghostville",
    "tropics",
    "downhill",
    "underworld",
];

/// The solver's commands up to the first answer that satisfies `reached`.
pub fn script_until(player: &Player, reached: impl Fn(&serde_json::Value) -> bool) -> String {
    let script = player.text("solve hero --seed 7", "");
    let played = Player::new()
        .answers("hero --seed 7", &script)
        .iter()
        .position(reached)
        .unwrap();
    script
        .lines()
        .take(played)
        .map(|line| format!("{line}\n"))
        .collect()
}

#[test]
fn the_solvers_commands_win_in_every_world_and_offer_the_next_level() {
    let player = Player::new();
    for (world, next) in WORLDS.iter().zip(&WORLDS[1..]) {
        let args = format!("hero --seed 7 --world {world} --level 3 --helmet ranger");
        let script = player.text(&format!("solve {args}"), "");
        let answers = player.answers(&args, format!("{script}next"));
        assert!(answers.iter().all(|answer| answer.get("error").is_none()));
        let [.., before, won, following] = &answers[..] else {
            panic!()
        };
        assert_eq!(
            (&before["status"], &won["status"]),
            (&"playing".into(), &"won".into())
        );
        assert_eq!(
            (&following["world"], &following["level"]),
            (&(*next).into(), &1.into())
        );
    }
    let args = "hero --seed 7 --world underworld --level 3";
    let output = player.text(args, player.text(&format!("solve {args}"), "") + "next");
    assert!(output.contains("You won! The boss is beaten"));
    assert!(output.contains("no game follows this one"));
}

#[test]
fn a_script_for_a_fresh_seed_starts_its_own_game() {
    let player = Player::new();
    assert_eq!(
        player.last_answer("hero", player.text("solve hero", ""))["status"],
        "won"
    );
}

#[test]
fn dash_runs_until_he_is_ready_and_tap_for_one_tick() {
    let answers = Player::new().answers("hero --seed 7", "dash\ntap\nwait 3\ndash");
    let seen = |field: &str| {
        answers
            .iter()
            .map(|answer| answer[field].as_u64().unwrap())
            .collect::<Vec<_>>()
    };
    assert_eq!(seen("tick"), [0, 16, 17, 20, 48]);
    assert_eq!(seen("location"), [0, 1, 1, 1, 3]);
}

#[test]
fn waiting_in_the_arena_stops_when_he_is_down_and_the_second_time_loses() {
    let player = Player::new();
    let script = script_until(&player, |answer| answer["location"] == 107)
        + "wait 216000\ndash\nresurrect\ndash\nwait 216000\nresurrect";
    let answers = player.answers("hero --seed 7", &script);
    let [.., down, refused, back, _, lost, over] = &answers[..] else {
        panic!()
    };
    assert_eq!(down["status"], "down");
    assert_eq!(
        refused["error"],
        "the hero is down; resurrect him or give up"
    );
    assert_eq!(refused["tick"], down["tick"]);
    assert_eq!(back["coins"], down["coins"].as_u64().unwrap() - 100);
    assert_eq!(
        (&lost["status"], &lost["loss"]),
        (&"lost".into(), &"already_resurrected".into())
    );
    assert_eq!(over["error"], "the game is over");

    let output = player.text("hero --seed 7", &script).replace('\n', " ");
    assert!(output.contains("One more chance?") && output.contains("Price: 100 coins."));
    assert!(output.contains("You lost at location 10"));
    assert!(output.contains("His one resurrection is used."));
}

#[test]
fn the_picture_and_the_sentences_fit_a_narrow_dumb_terminal() {
    let player = Player::new();
    for world in WORLDS {
        let args = format!("hero --seed 7 --world {world} --level 2");
        let output = player.text(&args, player.text(&format!("solve {args}"), ""));
        assert!(
            output
                .lines()
                .all(|line| line.is_ascii() && line.len() < 80)
        );
        assert_eq!(
            output.matches("[H]").count(),
            output.matches("\nLocation ").count() + 2
        );
    }
}

/// Reads up to the end of the next answer, and joins its lines.
fn listen(game: &mut Conversation) -> String {
    let mut answer = String::new();
    loop {
        let line = game.line();
        if line == "\n" && (answer.contains("If he dashes") || answer.contains("Type \"")) {
            return answer;
        }
        answer = answer + line.trim() + " ";
    }
}

/// Ticks until the elimination that a forecast speaks of, if it speaks of one.
fn danger_in(forecast: &str) -> Option<u32> {
    let (_, fate) = forecast.split_once("he is ")?;
    Some(
        fate.split(' ')
            .find_map(|word| word.parse().ok())
            .unwrap_or(0),
    )
}

/// Plays as the instructions advise: dash if that looks good, and otherwise wait a little.
fn advised(answer: &str) -> &'static str {
    let Some((waiting, dashing)) = answer
        .split_once("If he waits")
        .and_then(|(_, rest)| rest.split_once("If he dashes"))
    else {
        return "resurrect";
    };
    let is_pressed = danger_in(waiting).is_some_and(|ticks| ticks <= 30);
    match danger_in(dashing) {
        _ if answer.contains("over the abyss") && waiting.contains("abyss") => "dash",
        _ if dashing.contains("abyss") => "wait 2",
        None | Some(30..) => "dash",
        Some(1..) if is_pressed => "dash",
        Some(_) => "wait 2",
    }
}

#[test]
fn the_sentences_alone_are_enough_to_win_by() {
    let player = Player::new();
    let wins = |world: &str, seed: u64| {
        let mut game = player.converse(&format!("hero --seed {seed} --world {world}"));
        for _ in 0..5000 {
            let answer = listen(&mut game);
            if answer.contains("You won") || answer.contains("You lost") {
                return answer.contains("You won");
            }
            writeln!(game.stdin, "{}", advised(&answer)).unwrap();
        }
        false
    };
    for world in WORLDS {
        let won = (0..3).filter(|&seed| wins(world, seed)).count();
        assert!(won >= 2, "{world}: {won} of 3");
    }
}

#[test]
fn a_script_gets_the_newest_rules_unless_it_asks_for_others() {
    let player = Player::new();
    for (flags, rules) in [
        ("--purse 0", 2),
        ("--rules 1", 1),
        ("--rules 1 --purse 0", 1),
        ("--rules 2", 2),
        ("--rules newest", 2),
        ("--endless", 2),
        ("--purse 40", 2),
        ("--helmet pirate", 2),
    ] {
        let args = format!("hero --seed 7 {flags}");
        assert_eq!(player.last_answer(&args, "")["rules"], rules, "{flags}");
    }
    let script = player.text("solve hero --seed 7", "");
    assert_eq!(
        player.last_answer("hero --seed 7 --rules 2", script)["status"],
        "won"
    );
    let refused = player.run("hero --rules 1 --endless", "").stderr;
    assert!(refused.contains("--endless needs rules 2"), "{refused}");
}

#[test]
fn a_course_is_solved_and_played_again_and_enters_no_record() {
    let player = Player::new();
    let write = |bytes: &[u8]| std::fs::write(player.folder().join("my.course"), bytes).unwrap();
    let utf_16 = "\u{feff}###! ; a weapon\r\n..#g\r\n".encode_utf16();
    write(&Vec::from_iter(utf_16.flat_map(u16::to_le_bytes)));
    let args = "hero --seed 7 --course my.course";
    let script = player.text(&format!("solve {args}"), "");
    assert_eq!(player.last_answer(args, &script)["status"], "won");
    let answers = player.answers(args, "new 7\n");
    assert_eq!(answers[0]["checksum"], answers[1]["checksum"]);
    assert!(!player.text("records", "").contains("Meadow"));

    write(b"###\n#x");
    let refused = player.run(args, "").stderr;
    assert!(
        refused.contains("line 2, column 2: 'x' is not a mark"),
        "{refused}"
    );
}
