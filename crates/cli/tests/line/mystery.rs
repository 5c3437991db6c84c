//! Mystery in line mode and as JSON.

use serde_json::{Value, json};

use crate::player::Player;

const GAME: &str = "escape --mystery hard --seed 6";

#[test]
fn the_commands_from_solve_win_in_every_mode() {
    let player = Player::new();
    for options in [
        "",
        " --easy",
        " --mystery easy",
        " --mystery medium",
        " --mystery hard",
    ] {
        let game = format!("escape --seed 3{options}");
        let end = player.last_answer(&game, player.text(&format!("solve {game}"), ""));
        assert_eq!(end["status"], "won", "{game}");
        assert_eq!(
            end["mystery"]["stars"],
            if options.contains("mystery") {
                json!(3)
            } else {
                Value::Null
            }
        );
    }
}

#[test]
fn the_text_says_all_that_the_json_holds_and_neither_tells_the_master_early() {
    let player = Player::new();
    let script = player.text(&format!("solve {GAME}"), "");
    let (script, last) = script.trim_end().rsplit_once('\n').unwrap();
    let one_line = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    let (text, answers) = (
        one_line(&player.text(GAME, script)),
        player.answers(GAME, script),
    );
    let mut sentences = 0;
    for mystery in answers.iter().map(|answer| &answer["mystery"]) {
        let list = |value: &Value| value.as_array().unwrap().clone();
        let evidence = list(&mystery["evidence"])
            .into_iter()
            .flat_map(|it| [vec![it["caption"].clone()], list(&it["details"])].concat());
        let facts = list(&mystery["facts"])
            .into_iter()
            .map(|fact| fact["text"].clone());
        for sentence in evidence.chain(facts).chain([mystery["question"].clone()]) {
            assert!(
                text.contains(&one_line(sentence.as_str().unwrap())),
                "{sentence}"
            );
            sentences += 1;
        }
    }
    assert!(sentences > 100);
    let master = last.strip_prefix("enter ").unwrap();
    assert!(!text.contains(master) && !json!(answers).to_string().contains(master));
}

#[test]
fn a_mistyped_or_repeated_code_is_free_and_a_save_keeps_the_wrong_ones_and_the_hints() {
    let player = Player::new();
    let run = player.run(
        &format!("{GAME} --json"),
        "enter 12\nenter 000\nenter 000\nhint\nsave stuck\nnew 1\nload stuck\n",
    );
    let end: Value = serde_json::from_str(run.stdout.lines().last().unwrap()).unwrap();
    assert!(run.stdout.contains("takes three digits") && run.stdout.contains("tried already"));
    assert_eq!(
        (&end["entries_left"], &end["mystery"]["wrong"]),
        (&json!(2), &json!(["000"]))
    );
    assert_eq!(
        end["mystery"]["hints"],
        json!([{"search": ["lamp", "candle", "lantern"]}])
    );
}

#[test]
fn a_mystery_takes_none_of_the_mazes_options() {
    for (options, cause) in [
        ("easy --easy", "cannot be used"),
        ("easy --master 415-CLOCK", "cannot be used"),
        ("hardest", "hard"),
    ] {
        let run = Player::new().run(&format!("escape --mystery {options}"), "");
        assert!(
            run.status == 2 && run.stderr.contains(cause),
            "{}",
            run.stderr
        );
    }
}
