//! `check`, `share` and `--course`.

use serde_json::json;

use crate::player::{Player, objects};

fn with_course(text: &str) -> Player {
    let player = Player::new();
    write(&player, text);
    player
}

fn write(player: &Player, text: &str) {
    std::fs::write(player.folder().join("my.course"), text).unwrap();
}

#[test]
fn every_command_locates_the_trouble_in_a_course_that_cannot_be_won() {
    let player = with_course("###!\n.##.......#");
    let run = player.run("check my.course --json", "");
    let report = &objects(&run.stdout)[0];
    assert_eq!(
        [
            "winnable",
            "reach",
            "line",
            "column",
            "human_wins",
            "mashing_wins"
        ]
        .map(|key| &report[key]),
        [
            &json!(false),
            &json!(6),
            &json!(2),
            &json!(4),
            &json!(0.0),
            &json!(false)
        ]
    );
    assert_eq!(run.status, 1);
    let picture = "   !\n#### ##       #\n       >\n0         10\n";
    assert!(player.run("check my.course", "").stdout.contains(picture));
    for command in [
        "check my.course",
        "share my.course",
        "solve hero --course my.course",
    ] {
        let run = player.run(command, "");
        assert!(
            run.status == 1 && (run.stdout + &run.stderr).contains("line 2, column 4"),
            "{command}"
        );
    }

    write(&player, "##g.........#");
    assert_eq!(
        objects(&player.run("check my.course --json", "").stdout)[0]["winnable"],
        json!(null)
    );
}

#[test]
fn a_course_is_shared_checked_and_played_from_its_code() {
    let player = with_course("title: Hop\nauthor: Ana\nworld: tropics\n###..#F");
    let code = player.text("share my.course", "");
    let code = code.trim();
    let report = player.last_answer(&format!("check {code}"), "");
    assert_eq!(report, player.last_answer("check my.course", ""));
    assert_eq!(
        (&report["winnable"], &report["line"]),
        (&json!(true), &json!(null))
    );
    assert!(
        player
            .text(&format!("check {code}"), "")
            .starts_with("Hop, by Ana (Tropics")
    );

    let script = player.text(&format!("solve hero --course {code}"), "");
    let ending = player.text(&format!("hero --course {code}"), &script);
    assert!(
        ending.contains("reached the finish") && !ending.contains("\"next\""),
        "{ending}"
    );
    assert!(
        player
            .text(&format!("race {code}"), "")
            .contains("Won by the computer")
    );
    assert!(
        player
            .run(&format!("check {}", &code[..30]), "")
            .stderr
            .contains("cut short")
    );
}

#[test]
fn an_option_replaces_a_line_of_the_header() {
    let player = with_course("world: tropics\nhelmet: ranger\nseed: 5\n##!(bow)#F");
    assert!(
        player
            .text("hero --course my.course", "")
            .contains("Tropics")
    );
    let moved = player.text("hero --course my.course --world meadow --seed 6", "");
    assert!(
        moved.contains("Meadow") && moved.contains("seed 6"),
        "{moved}"
    );
    let refused = player
        .run("hero --course my.course --helmet knight", "")
        .stderr;
    assert!(refused.contains("a chest with the bow needs"), "{refused}");
}

#[test]
fn retry_reads_the_file_again_and_survives_a_mistake_in_it() {
    let player = with_course("seed: 1\n#####F");
    let mut game = player.converse("hero --course my.course --json");
    let first = game.answer()["checksum"].clone();
    write(&player, "seed: 1\n#F");
    let second = game.ask("retry")["checksum"].clone();
    assert_ne!(first, second);
    write(&player, "seed: 1\n#x");
    assert_eq!(game.ask("retry")["checksum"], second);
    assert_eq!(game.ask("dash")["status"], "won");
}
