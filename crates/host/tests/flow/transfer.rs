//! Export and import.

use std::path::Path;

use tricade_core::GameKind;
use tricade_host::menu::Purpose;
use tricade_host::progress::{Item, Look};

use super::*;

fn export(player: &mut Player) -> Vec<u8> {
    player.choose(Intent::Prompt(Purpose::Export));
    player.choose(Intent::Submit("out".into()));
    player
        .platform
        .storage()
        .read(Path::new("out"), usize::MAX)
        .unwrap()
}

fn a_veteran() -> Player {
    let mut player = Player::with_bank(1000);
    player.choose(Intent::Buy(Item::Look(Look::RedCape)));
    player.take_on(Challenge::Level(0));
    player.save_as("mine");
    player.finish();
    player.pick(&["Menu", "Matching Code", "Play"]);
    player.waste_clicks(1);
    player.pause_and(&["Menu"]);
    player
}

#[test]
fn an_export_moves_everything_to_an_empty_machine_and_twice_is_once() {
    let (mut old, mut new) = (a_veteran(), Player::new());
    let file = export(&mut old);
    for games in ["2 new saved games", "0 new saved games"] {
        new.flow.open_file("out", &file);
        assert!(new.notices().concat().contains(games));
        assert_eq!(new.flow.profile(), old.flow.profile());
        assert_eq!(
            new.flow.store().records().unwrap(),
            old.flow.store().records().unwrap()
        );
    }
    new.pick(&["Continue"]);
    assert_eq!(new.classic().clicks(), 1);
    new.choose(Intent::Load("mine".into()));
    new.choose(Intent::Back);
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
    let file = include_bytes!("../golden-2/export.json");
    player.flow.open_file("export.json", file);
    let profile = player.flow.profile();
    assert_eq!(profile.coins, 601);
    assert_eq!(profile.journey_standing(), "7 medals, 3 stars");
    assert_eq!(profile.earned(&Challenge::Level(2)), [true, true, false]);
    assert_eq!(profile.look(GameKind::Hero), Some(Look::RedCape));
    assert_eq!(
        profile.streak(serde_json::from_value("2026-12-30".into()).unwrap()),
        2
    );
    let records = player.flow.store().records().unwrap();
    assert_eq!(records.iter().map(|it| it.won).sum::<u32>(), 4);
    assert_eq!(records.len(), 6);

    player.pick(&["Continue"]);
    assert_eq!((player.hero().location(), player.hero().coins()), (4, 101));
    each_game!(player.flow.playing().unwrap(), playing => {
        assert_eq!(playing.session().challenge(), Some(&Challenge::Level(0)));
        assert_eq!(playing.ghost().unwrap().name, "Your best");
    });
}

#[test]
fn an_import_loses_nothing_that_was_here() {
    let mut here = Player::with_bank(400);
    here.choose(Intent::Buy(Item::Look(Look::Watermelons)));
    here.choose(Intent::Start);
    here.save_as("mine");
    let (ours, mut old) = (here.game(), a_veteran());
    here.flow.open_file("out", &export(&mut old));
    assert!(
        [Look::RedCape, Look::Watermelons]
            .iter()
            .all(|&it| here.flow.profile().owns(Item::Look(it)))
    );
    assert_eq!(here.bank(), old.bank() - 400);
    assert_eq!(here.flow.store().saves().unwrap().len(), 2);
    assert_eq!(here.flow.store().load("mine").unwrap().to_game(), ours);
}

#[test]
fn an_import_stays_in_its_folders_and_a_damaged_one_changes_nothing() {
    let mut player = Player::new();
    let file = export(&mut a_veteran());
    player.flow.open_file("cut", &file[..file.len() / 2]);
    assert!(player.notices()[0].contains("cut short") && player.platform.files.is_empty());

    let file = r#"{"version":1,"tricade_files":{"saves/../../x.save":"","../y.save":"","settings.toml":""}}"#;
    player.flow.open_file("odd", file.as_bytes());
    let storage = player.platform.storage();
    assert_eq!(
        storage.list(Path::new("data/saves")).unwrap(),
        [Path::new("data/saves/------x.save")]
    );
    assert!(storage.list(Path::new("data")).unwrap().is_empty());
}
