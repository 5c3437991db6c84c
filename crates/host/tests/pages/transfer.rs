//! Export and import.

use std::path::Path;

use tricade_core::GameKind;
use tricade_core::hero::Action::Dash;
use tricade_host::pages::Link;
use tricade_host::platform::{Storage, typed_path};
use tricade_host::progress::{Challenge, Item, Look};

use crate::player::Player;

fn a_veteran() -> Player {
    let mut player = Player::with_bank(1000);
    player.pick(&["Shop", "Royal cape", "Buy"]);
    player.attempt(Challenge::Level(0));
    player.save_as("mine");
    player.finish();
    player.pick(&["Menu", "Matching Code", "Play"]);
    player.waste_clicks(1);
    player.pause_and(&["Menu"]);
    player
}

fn save_names(player: &Player) -> Vec<String> {
    let mut names = Vec::from_iter(
        player
            .flow
            .store()
            .saves()
            .unwrap()
            .into_iter()
            .map(|it| it.name),
    );
    names.sort();
    names
}

#[test]
fn an_export_moves_everything_to_an_empty_machine_and_twice_is_once() {
    let (old, mut new) = (a_veteran(), Player::on_device(2));
    let file = old.export();
    for games in ["2 new saved games", "0 new saved games"] {
        assert!(new.import(&file).contains(games));
        assert_eq!(new.flow.profile(), old.flow.profile());
        assert_eq!(new.export(), file);
    }
    new.pick(&["Continue"]);
    assert_eq!(new.classic().clicks(), 1);
    new.load("mine");
    new.finish();
    assert_eq!(
        (new.bank(), new.tally()),
        (old.bank(), old.tally()),
        "it has paid and counted"
    );
}

/// It holds a profile, a ledger, the newer records and an unfinished stop of the journey.
#[test]
fn the_golden_export_opens_whole() {
    let mut player = Player::new();
    player.import(include_bytes!("../golden-2/export.json"));
    let profile = player.flow.profile();
    assert_eq!(profile.coins, 601);
    assert_eq!(profile.journey_standing(), "7 medals, 3 stars");
    assert_eq!(profile.earned(&Challenge::Level(2)), [true, true, false]);
    assert_eq!(profile.look(GameKind::Hero), Some(Look::RedCape));
    assert_eq!(profile.streak("2026-12-30".parse().unwrap()), 2);
    assert_eq!(profile.records.iter().map(|it| it.won).sum::<u32>(), 4);
    assert_eq!(profile.records.len(), 6);

    player.pick(&["Continue"]);
    assert_eq!((player.hero().location(), player.hero().coins()), (4, 101));
    tricade_host::each_game!(player.flow.playing().unwrap(), playing => {
        assert_eq!(playing.session().challenge(), Some(&Challenge::Level(0)));
        assert_eq!(playing.ghost().unwrap().name, "Your best");
    });
}

#[test]
fn old_exports_that_share_no_game_add_up_in_any_order() {
    let laptop: &[u8] = include_bytes!("../samples/export-laptop.json");
    let phone: &[u8] = include_bytes!("../samples/export-phone.json");
    for files in [[laptop, phone, laptop], [phone, laptop, phone]] {
        let mut player = Player::new();
        files.iter().for_each(|file| drop(player.import(file)));
        assert_eq!((player.bank(), player.tally()), (540, vec![(false, 7, 7)]));
        assert!(player.flow.profile().owns(Item::Look(Look::Watermelons)));
    }
}

#[test]
fn an_old_export_with_a_bad_part_brings_the_rest_and_names_that_part() {
    let mut player = Player::new();
    let told = player.import(include_bytes!("../samples/export-empty-ledger.json"));
    assert!(
        told.ends_with("set aside: the damaged part of ledger.json."),
        "{told}"
    );
    assert_eq!((player.bank(), player.tally()), (220, vec![(false, 1, 1)]));
    assert_eq!(save_names(&player), ["one"]);
}

#[test]
fn an_old_export_with_an_empty_bank_does_not_lower_the_bank_of_someone_who_has_played() {
    let mut player = Player::on_device(2);
    player.start_riddle(None);
    player.finish();
    player.import(&Player::with_bank(0).export());
    assert_eq!(player.bank(), 220);
}

#[test]
fn a_game_that_is_carried_to_and_fro_is_one_game_and_none_after_the_win() {
    let (mut one, mut two) = (Player::in_meadow(), Player::on_device(2));
    let plan = tricade_core::hero::solve(&one.hero()).unwrap();
    one.act(plan[..200].to_vec());
    one.follow(Link::Title);
    let first_backup = one.export();
    for stretch in plan[200..1000].chunks(200) {
        two.import(&one.export());
        two.import(&first_backup);
        assert_eq!(two.unfinished(), 1);
        two.continue_game();
        two.act(stretch.to_vec());
        two.follow(Link::Title);
        (one, two) = (two, one);
    }
    one.continue_game();
    assert_eq!(one.hero().tick(), 1000);
    one.finish();
    // The other device has not heard of the win, and its clock is later.
    two.platform.set_clock(1_000_000);
    two.continue_game();
    two.act([Dash]);
    two.import(&one.export());
    one.import(&two.export());
    one.import(&first_backup);
    assert_eq!((one.unfinished(), two.unfinished()), (0, 0));
}

#[test]
fn of_two_saves_with_one_name_the_newer_has_the_name_and_the_older_is_kept() {
    let (mut one, mut two) = (Player::in_meadow(), Player::on_device(2));
    one.platform.set_clock(1_000_000);
    one.save_as("My run");
    let (older, backup) = (one.game(), one.export());
    two.import(&backup);
    two.load("My run");
    two.act([Dash]);
    two.pause_and(&["Save", "My run", "Overwrite"]);
    let newer = two.game();
    one.import(&two.export());
    two.import(&backup);
    for _ in 0..2 {
        for player in [&one, &two] {
            let load = |name| player.flow.store().load(name).unwrap().to_game();
            assert_eq!(save_names(player), ["My run", "My run (older)"]);
            assert_eq!((&load("My run"), &load("My run (older)")), (&newer, &older));
        }
        one.import(&two.export());
        two.import(&one.export());
    }
}

#[test]
fn exporting_over_a_file_asks_first() {
    let mut player = a_veteran();
    player.write("backup.json", "precious");
    player.pick(&["Records", "Export"]);
    player.submit("backup.json");
    player.pick(&["Cancel"]);
    assert_eq!(player.read("backup.json"), b"precious");
    player.submit("backup.json");
    player.pick(&["Replace"]);
    assert_eq!(
        (player.page(), player.read("backup.json")),
        ("records", player.export())
    );
}

#[test]
fn a_typed_path_may_be_quoted_or_begin_with_a_tilde() {
    let home = std::env::home_dir().unwrap().join("my file.json");
    assert_eq!(typed_path(" '~/my file.json' "), home);
    for typed in ["~/my file.json", "\"~/my file.json\"", "“~/my file.json”"] {
        let mut player = Player::new();
        player.write(
            home.to_str().unwrap(),
            include_bytes!("../samples/export-laptop.json"),
        );
        player.pick(&["Records", "Import"]);
        player.submit(typed);
        assert_eq!((player.page(), player.bank()), ("records", 580));
    }
}

#[test]
fn what_full_storage_has_refused_is_in_an_export() {
    let (mut full, mut other) = (Player::in_classic(), Player::on_device(2));
    full.platform.files.set_full(true);
    full.waste_clicks(2);
    full.start_riddle(None);
    full.finish();
    full.platform.files.set_full(false);
    other.import(&full.export());
    assert_eq!((other.bank(), other.unfinished()), (220, 1));
}

#[test]
fn a_damaged_export_costs_only_the_damaged_part() {
    let veteran = a_veteran();
    let file = veteran.export();
    let mut player = Player::on_device(2);
    let told = player.import(&file[..file.len() - 100]);
    assert!(
        told.contains("cut short") && told.contains("the unfinished game"),
        "{told}"
    );
    assert_eq!(
        (player.bank(), save_names(&player).len()),
        (veteran.bank(), 1)
    );

    for stray in [b'!', b'"', b'x'] {
        let (mut file, mut player) = (file.clone(), Player::on_device(2));
        // This is in the first line of the log, which is the old bank.
        file[60] = stray;
        let told = player.import(&file);
        assert!(told.contains("1 damaged line of progress.log"), "{told}");
        assert_eq!((player.tally(), player.unfinished()), (veteran.tally(), 1));
    }
}

#[test]
fn an_import_stays_in_its_folders() {
    let mut player = Player::new();
    let save = tricade_core::AnyGame::to_bytes(&Player::in_meadow().game());
    let save = base64::Engine::encode(&base64::engine::general_purpose::STANDARD, save);
    let files = ["saves/../../x.save", "../y.save", "settings.toml"]
        .map(|it| format!(r#""{it}":"{save}""#));
    player.import(format!(r#"{{"version":1,"tricade_files":{{{}}}}}"#, files.join(",")).as_bytes());
    let list = |folder: &str| player.platform.files.list(Path::new(folder)).unwrap();
    assert_eq!(list("data/saves"), [Path::new("data/saves/------x.save")]);
    assert!(list("data").is_empty() && list("").is_empty());
}

#[test]
fn a_browser_that_erases_sites_says_so_once_there_is_something_to_lose_and_backs_up_in_one_tap() {
    let mut safari = tricade_host::platform::Simulated::default();
    safari.erases_idle_storage = true;
    let mut player = Player::on(safari.into());
    let is_warned = |player: &Player| player.words().contains("erases your progress");
    player.pick(&["Matching Code", "Play"]);
    player.waste_clicks(1);
    player.pause_and(&["Give up", "Give up"]);
    assert!(player.page() == "results" && !is_warned(&player));

    player.start_riddle(None);
    player.finish();
    assert!(is_warned(&player));
    player.pick(&["Back up"]);
    assert_eq!(player.read("tricade-export.json"), player.export());

    for mut player in [player.another(), Player::new()] {
        player.start_riddle(None);
        player.finish();
        assert!(!is_warned(&player));
    }
}
