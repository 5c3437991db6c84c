//! Saves, replays and records, from one run of the program to the next.

use std::fs;

use serde_json::json;
use tricade_core::matching::MatchingGame;
use tricade_core::{Game, Seed};

use crate::hero::script_until;
use crate::player::{Player, objects};
use crate::transcripts::script;

#[test]
fn a_save_made_mid_dash_goes_on_identically_in_another_run() {
    let player = Player::new();
    let start = script_until(&player, |answer| answer["location"] == 40) + "tap\nwait 2\n";
    let rest = "wait 9\ndash\nwait 500";
    let unbroken = player.last_answer("hero --seed 7", format!("{start}save mid\n{rest}"));
    assert_eq!(
        player.last_answer("load mid", "")["hero"]["motion"],
        "dashing"
    );
    assert_eq!(player.last_answer("load mid", rest), unbroken);
    assert_eq!(
        player.last_answer("escape", format!("load mid\n{rest}")),
        unbroken
    );
}

fn names(player: &Player) -> Vec<String> {
    let saves = player.last_answer("saves", "")["saves"]
        .as_array()
        .unwrap()
        .clone();
    let mut names: Vec<_> = saves
        .iter()
        .map(|save| save["name"].as_str().unwrap().to_owned())
        .collect();
    names.sort();
    names
}

#[test]
fn saves_are_replaced_listed_renamed_and_deleted() {
    let player = Player::new();
    player.text(
        "matching --seed 7",
        "save a\n1\nsave a\nsave ../x\nsave 保存 2",
    );
    assert_eq!(names(&player), ["../x", "a", "保存 2"]);
    assert_eq!(player.run("saves rename a ../x", "").status, 1);
    assert_eq!(
        player.text("saves rename a CON", ""),
        "Renamed \"a\" to \"CON\".\n"
    );
    assert_eq!(player.text("saves delete ../x", ""), "Deleted \"../x\".\n");
    assert_eq!(names(&player), ["CON", "保存 2"]);
    assert_eq!(player.last_answer("load CON", "")["clicks"], 1);
    assert_eq!(fs::read_dir(player.folder()).unwrap().count(), 1);
}

#[test]
fn a_damaged_save_is_marked_and_loading_it_leaves_the_game_as_it_was() {
    let player = Player::new();
    player.text("hero --seed 7", "save broken");
    let mut files = fs::read_dir(player.home().join("saves"))
        .unwrap()
        .map(|file| file.unwrap().path());
    let file = files
        .find(|path| path.extension().is_some_and(|end| end == "save"))
        .unwrap();
    let bytes = fs::read(&file).unwrap();
    fs::write(&file, &bytes[..bytes.len() - 1]).unwrap();

    let answers = player.answers("matching --seed 7", "1\nsave whole\nload broken");
    assert!(answers[3]["error"].as_str().unwrap().contains("cut short"));
    assert_eq!(answers[3]["checksum"], answers[1]["checksum"]);
    let list = player.text("saves", "");
    assert!(
        list.contains("cannot be loaded") && list.contains("whole"),
        "{list}"
    );
    assert_eq!(player.run("load broken", "").status, 1);
}

#[test]
fn a_failed_save_is_shown_and_the_game_goes_on() {
    let player = Player::new();
    fs::write(player.home(), "a file where the folder should be").unwrap();
    let run = player.run("matching --seed 7 --json", "save a\n1\n2\n3");
    let answers = objects(&run.stdout);
    assert!(answers[1]["error"].as_str().unwrap().starts_with("cannot "));
    assert_eq!(answers[4]["status"], "won");
    assert!(
        run.stderr
            .starts_with("warning: your progress cannot be stored")
    );
}

#[test]
fn a_recording_replays_to_the_same_state_finished_or_not() {
    let player = Player::new();
    for (game, script) in [
        ("hero", player.text("solve hero --seed 7", "")),
        ("hero", "dash\nwait 5".to_owned()),
        ("matching", script("matching-lost")),
        ("escape", script("escape-won")),
    ] {
        let mut played = player.last_answer(&format!("{game} --seed 7 --record run"), script);
        let replayed = player.last_answer("replay run", "");
        (played["events"], played["actions"]) =
            (replayed["events"].clone(), replayed["actions"].clone());
        played["from_start"] = true.into();
        (played["assisted"], played["day"]) = (json!(null), json!(null));
        assert_eq!(replayed, played);
    }
    assert_eq!(player.text("replay", ""), player.text("replay run", ""));
    assert!(player.text("replay", "").contains("You won!"));

    fs::write(
        player.folder().join("run"),
        "some notes, which are long enough to have a header",
    )
    .unwrap();
    let run = player.run("replay run --json", "");
    assert_eq!((run.status, run.stdout.as_str()), (1, ""));
    assert!(run.stderr.contains("not a Tricade file"), "{}", run.stderr);
}

#[test]
fn a_recording_that_cannot_be_written_at_the_end_fails_the_run() {
    let player = Player::new();
    fs::create_dir(player.folder().join("runs")).unwrap();
    let mut game = player.converse("matching --seed 7 --record runs/a --json");
    game.answer();
    fs::remove_dir_all(player.folder().join("runs")).unwrap();
    fs::write(player.folder().join("runs"), "").unwrap();
    game.ask("quit");
    assert_eq!(game.child.wait().unwrap().code(), Some(1));
}

#[test]
fn finished_games_enter_the_records_and_a_script_leaves_continue_alone() {
    let player = Player::new();
    for name in ["matching-won", "matching-lost"] {
        player.text("matching --seed 7", script(name));
    }
    let record = &player.last_answer("records", "")["records"][0];
    assert_eq!(
        (&record["played"], &record["won"], &record["assisted"]),
        (&2.into(), &1.into(), &true.into())
    );
    assert!(player.text("records", "").contains("3 clicks"));
    player.text("hero", "dash\nquit");
    assert!(
        player
            .text("", "continue")
            .contains("there is no game to continue")
    );
}

#[test]
fn records_give_programs_each_best_as_numbers() {
    let player = Player::new();
    player.text("hero --seed 7", "dash\ngive-up");
    player.text("matching --seed 7", script("matching-won"));
    let end = player.last_answer("escape --seed 7", script("escape-won"));
    let record = |game, mode, best, played, won| {
        let rules = if game == "hero" { 2 } else { 1 };
        json!({
            "game": game, "mode": mode, "rules": rules, "assisted": true, "best": best,
            "played": played, "won": won, "streak": won, "longest_streak": won,
            "best_seconds": null, "usual_seconds": null,
        })
    };
    let entries = json!({"entries_left": end["entries_left"]});
    assert_eq!(
        player.last_answer("records", "")["records"],
        json!([
            record(
                "hero",
                "Meadow 1",
                json!({"location": 1, "ticks": 16}),
                1,
                0
            ),
            record("matching", "Classic", json!({"clicks": 3}), 1, 1),
            record("escape", "Normal", entries, 1, 1),
        ])
    );
}

#[test]
fn a_save_made_by_the_library_is_listed_by_its_file_name_with_no_date() {
    let player = Player::new();
    let game = MatchingGame::new(Default::default(), Seed::from(7_u64));
    fs::create_dir_all(player.home().join("saves")).unwrap();
    fs::write(player.home().join("saves/theirs.save"), game.to_bytes()).unwrap();
    assert_eq!(
        player.last_answer("saves", "")["saves"],
        json!([{
            "name": "theirs.save", "game": "matching",
            "progress": "Classic, 0 clicks", "saved_at": null,
        }])
    );
}

#[test]
fn a_replay_that_differs_from_the_game_fails_and_names_the_first_such_checkpoint() {
    let player = Player::new();
    let answers = player.answers("hero --seed 7 --record run", "wait 600\nwait 300\nwait 100");
    let file = player.folder().join("run");
    let mut bytes = fs::read(&file).unwrap();
    // The second and third of the four checkpoints are changed, and the file's checksum made good.
    let checksums = [1, 2].map(|index| answers[index]["checksum"].as_str().unwrap());
    let checksums = checksums.map(|hex| u64::from_str_radix(hex, 16).unwrap());
    for checksum in checksums {
        let at = bytes.windows(8).position(|it| it == checksum.to_le_bytes());
        bytes[at.unwrap()] ^= 1;
    }
    bytes.truncate(bytes.len() - 8);
    let seal = crc::Crc::<u64>::new(&crc::CRC_64_XZ).checksum(&bytes);
    bytes.extend(seal.to_le_bytes());
    fs::write(&file, bytes).unwrap();

    let complaint = format!(
        "error: checkpoint 2, after action 600, differs: \
         the replay has {:016x} and the game has {:016x}\n",
        checksums[0] ^ 1,
        checksums[0]
    );
    for args in ["replay run", "replay run --json"] {
        let run = player.run(args, "");
        assert_eq!((run.status, &*run.stdout, &run.stderr), (1, "", &complaint));
    }
}

#[test]
fn a_fresh_puzzle_keeps_its_seed_back_until_the_end() {
    let player = Player::new();
    // Every pattern comes up once in this order of clicks.
    let text = player.text("matching", "show\n1\n2\n1\n3\n1\n2\n1\n");
    let (during, after) = text.split_once("Seed: ").unwrap();
    assert!(
        !during.contains(", seed") && during.contains("You "),
        "{during}"
    );
    assert!(after.starts_with(|digit: char| digit.is_ascii_digit()));
    assert!(player.last_answer("matching", "")["seed"].is_string());
}

#[test]
fn leaving_a_game_that_cannot_be_won_is_no_loss() {
    let player = Player::new();
    player.text("hero --seed 7", "save other\n");
    player.text("matching --seed 7", "1\n1\n1\n1\nload other\n");
    assert_eq!(player.last_answer("records", "")["records"], json!([]));
}

#[test]
fn a_share_code_works_wherever_a_replay_file_does() {
    let player = Player::new();
    let won = player.last_answer("hero --seed 7", player.text("solve hero --seed 7", ""));
    let code = player.text("share", "");
    assert_eq!(code.lines().count(), 1);
    let code = code.trim();
    let friend = Player::new();
    assert_eq!(
        friend.last_answer(&format!("replay {code}"), "")["checksum"],
        won["checksum"]
    );
    let race = friend.text(&format!("race {code}"), "wait 120");
    assert!(race.contains("s behind your friend."), "{race}");
    assert!(
        race.contains("seed 7") && race.contains("Your friend's result: Won in"),
        "{race}"
    );

    let cut = friend.run(&format!("replay {}", &code[..code.len() - 8]), "");
    assert!(
        cut.status == 1 && cut.stderr.contains("cut short"),
        "{}",
        cut.stderr
    );
}

#[test]
fn a_script_never_changes_the_profile() {
    let player = Player::new();
    let before = player.last_answer("profile", "");
    player.text(
        "today hero",
        "dash\ngive-up\nretry\nmenu\njourney hero 1\ndash\ngive-up\n",
    );
    assert!(player.text("", "shop star").contains("cannot use the shop"));
    assert_eq!(player.last_answer("profile", "")["coins"], before["coins"]);
    assert!(!player.home().join("profile.json").exists());
    assert_eq!(
        player.last_answer("today", "")["games"][0]["status"],
        "open"
    );
}

#[test]
fn an_export_brings_the_saves_and_records_to_another_machine() {
    let (old, new) = (Player::new(), Player::new());
    old.text("matching --seed 7", "save a\n1\n2\n3\n");
    let file = old.home().join("all.json");
    old.text(&format!("profile export {}", file.display()), "");
    new.text(&format!("profile import {}", file.display()), "");
    for listing in ["saves", "records"] {
        assert_eq!(new.text(listing, ""), old.text(listing, ""));
    }
}

#[test]
fn a_replay_says_that_it_begins_late_and_a_code_gives_its_day_and_its_help() {
    use tricade_core::hero::{Action, HeroGame};
    use tricade_core::share::SharedGame;
    use tricade_core::{Daily, Game, GameKind, Recorder};

    let day: Daily = "2030-03-01".parse().unwrap();
    let mut game = HeroGame::new(day.level(), day.seed(GameKind::Hero));
    let record = |game: &HeroGame| {
        let mut recorder = Recorder::new(game.clone());
        recorder.apply(Action::Dash).unwrap();
        recorder.replay()
    };
    let player = Player::new();
    let code = SharedGame::new(record(&game), true)
        .unwrap()
        .code()
        .unwrap();
    let answer = player.last_answer(&format!("replay {code}"), "");
    assert_eq!(
        ["from_start", "assisted", "day"].map(|field| answer[field].clone()),
        [json!(true), json!(true), json!("2030-03-01")]
    );
    let text = player.text(&format!("replay {code}"), "");
    assert!(
        text.contains("game of 2030-03-01.\nIt was assisted.\nThe replay is sound"),
        "{text}"
    );

    game.apply(Action::Wait).unwrap();
    std::fs::write(player.folder().join("late"), record(&game).to_bytes()).unwrap();
    assert_eq!(player.last_answer("replay late", "")["from_start"], false);
    let text = player.text("replay late", "");
    assert!(
        text.contains("does not begin at the start") && !text.contains("sound"),
        "{text}"
    );
}
