//! Help, the menu and exit statuses.

use crate::player::Player;

#[test]
fn bad_usage_exits_with_2_and_says_what_is_wrong() {
    for (args, cause) in [
        ("hero --world medow", r#"the nearest is "meadow""#),
        ("hero --level 4", "1, 2 or 3"),
        ("matching --poles 9", "3 to 8 wands"),
        ("escape --master 41-CLOCK", "has 2 digits"),
        ("escape --master 415-SPOON", "not on the maze's list"),
        ("decode A-100-B", "--master"),
        ("decode --seed 1 --master 415-CLOCK", "cannot be used with"),
        ("heor", "hero"),
        ("--json", "name a game"),
    ] {
        let run = Player::new().run(args, "");
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{args}");
        assert!(run.stderr.contains(cause), "{args}: {}", run.stderr);
    }
}

#[test]
fn bad_data_exits_with_1() {
    for args in [
        "load nothing",
        "load nothing --json",
        "replay",
        "replay nothing",
        "saves delete nothing",
        "decode A-1-B --seed 7",
        "hero --record no/such/folder",
    ] {
        let run = Player::new().run(args, "");
        assert_eq!((run.status, run.stdout.as_str()), (1, ""), "{args}");
        assert!(run.stderr.starts_with("error: "), "{args}: {}", run.stderr);
    }
}

#[test]
fn every_example_in_the_help_runs() {
    let player = Player::new();
    let help = player.text("--help", "");
    let examples: Vec<_> = help
        .lines()
        .filter_map(|line| line.strip_prefix("  tricade-cli"))
        .collect();
    assert!(examples.len() >= 5);
    for example in examples {
        let command = example.split("  ").next().unwrap();
        command
            .split("| tricade-cli")
            .fold(String::new(), |input, args| player.text(args.trim(), input));
    }
}

#[test]
fn there_are_a_version_and_completions() {
    let player = Player::new();
    assert_eq!(
        player.text("--version", ""),
        format!("tricade-cli {}\n", env!("CARGO_PKG_VERSION"))
    );
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(
            player
                .text(&format!("completions {shell}"), "")
                .contains("helmet")
        );
    }
}

#[test]
fn the_menu_starts_a_game_by_number_or_by_name_with_options() {
    let player = Player::new();
    assert!(player.text("", "3").contains("Escape Room: normal\n"));
    let output = player.text("", "chess\nMATCH --seed 7 --poles 5\n");
    assert!(output.contains(r#"error: line 1: there is no choice "chess""#));
    assert!(output.contains("Matching Code: Skill, 5 wands, seed 7"));
}

#[test]
fn subcommands_take_any_letter_case_and_names_keep_theirs() {
    let player = Player::new();
    assert_eq!(
        player.text("--json Solve HERO --seed 7", ""),
        player.text("solve hero --seed 7 --json", "")
    );
    assert!(
        player
            .run("SAVES Delete Rename", "")
            .stderr
            .contains(r#"no save named "Rename""#)
    );
}

#[test]
fn a_mistake_in_the_settings_is_reported_with_its_line_and_play_goes_on() {
    let player = Player::new();
    std::fs::create_dir(player.home()).unwrap();
    std::fs::write(
        player.home().join("settings.toml"),
        "muted = true\ngame_speed = 5\n",
    )
    .unwrap();
    let run = player.run("matching --seed 7", "1\n2\n3");
    assert!(
        run.stderr.contains("settings.toml, line 2: "),
        "{}",
        run.stderr
    );
    assert!(run.stdout.contains("You won!"));
}

#[test]
fn the_end_of_input_ends_every_game_and_the_menu() {
    for args in ["", "hero", "matching", "escape"] {
        assert!(Player::new().text(args, "").contains("quit"));
    }
}
