//! Riddle through the real binary: its sentences, JSON, saves, records and `solve`.

use serde_json::{Value, json};

use crate::player::Player;

#[test]
fn what_solve_prints_wins_every_mode() {
    let player = Player::new();
    let mut reveals = 0;
    for mode in [
        "",
        " --poles 5",
        " --riddle easy",
        " --riddle medium",
        " --riddle hard",
    ] {
        for seed in 0..4 {
            let game = format!("matching --seed {seed}{mode}");
            let commands: String = player.text(&format!("solve {game}"), "");
            reveals += usize::from(commands.contains("reveal"));
            assert!(mode.is_empty() || !commands.contains("reveal"), "{game}");
            assert_eq!(
                player.last_answer(&game, commands)["status"],
                "won",
                "{game}"
            );
        }
    }
    assert!(reveals > 0, "no game of Classic needed its reveal");
}

#[test]
fn the_text_has_every_card_and_ribbon_and_no_par_until_the_end() {
    let (player, game) = (Player::new(), "matching --riddle hard --seed 1");
    let text: String = player
        .text(game, "")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    let start: Value = player.last_answer(game, "");
    let (cards, ribbons) = (
        start["cards"].as_array().unwrap(),
        start["ribbons"].as_array().unwrap(),
    );
    assert_eq!((cards.len(), ribbons.len()), (5, 5));
    for card in cards {
        let sentence = format!(
            "{}. {}",
            card["card"].as_str().unwrap(),
            card["text"].as_str().unwrap()
        );
        assert!(text.contains(&sentence), "{sentence}");
    }
    for ribbon in ribbons {
        let sentence = format!(
            "Wand {0} moves ball {0} and ball {1}.",
            ribbon["from"], ribbon["to"]
        );
        assert!(text.contains(&sentence), "{sentence}");
    }
    assert_eq!((&start["par"], start.get("secret")), (&Value::Null, None));
    assert!(!text.contains("Par"));
}

#[test]
fn marks_and_hints_survive_a_save_and_a_hint_costs_a_star_and_the_clean_record() {
    let (player, game) = (Player::new(), "matching --riddle hard --seed 1");
    let saved: Value = player.last_answer(game, "MARK  1 d\nmark 2 up\nmark 2\nhint\nsave half");
    let loaded: Value = player.last_answer("load half", "");
    assert_eq!(
        loaded["marks"],
        json!(["down", null, null, null, null, null, null, null])
    );
    assert_eq!(
        (&loaded["hint"], &loaded["checksum"]),
        (&saved["hint"], &saved["checksum"])
    );
    assert_eq!(
        (&loaded["hint"]["kind"], &loaded["next_hint"]),
        (&json!("look_at_cards"), &json!("reason"))
    );

    let end: Value = player.last_answer("load half", player.text(&format!("solve {game}"), ""));
    assert_eq!((&end["stars"], &end["par"]), (&json!(2), &end["clicks"]));
    assert_eq!(
        player.last_answer("replay", "")["checksum"],
        end["checksum"]
    );
    let record: &Value = &player.last_answer("records", "")["records"][0];
    assert_eq!(
        (&record["mode"], &record["best"], &record["assisted"]),
        (&json!("Hard Riddle"), &json!({"stars": 2}), &json!(true))
    );
}

#[test]
fn mistakes_name_their_cause() {
    let player = Player::new();
    for (game, command, cause) in [
        ("matching", "hint", "only Riddle has hints"),
        (
            "matching --riddle easy",
            "mark 7 up",
            "choose one from 1 to 6",
        ),
        (
            "matching --riddle easy",
            "mark 0 up",
            "choose one from 1 to 6",
        ),
        ("matching --riddle easy", "mark up", "is not a mark"),
    ] {
        let answer: Value = player.last_answer(game, command);
        assert!(
            answer["error"].as_str().unwrap().contains(cause),
            "{answer}"
        );
    }
    for (args, cause) in [
        ("--riddle evil", "grade"),
        ("--riddle easy --skill", "--skill"),
    ] {
        let run = player.run(&format!("matching {args}"), "");
        assert!(run.status == 2 && run.stderr.contains(cause), "{run:?}");
    }
}
