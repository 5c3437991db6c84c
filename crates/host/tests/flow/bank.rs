//! Coins: the purse, the bank and the shop.

use tricade_core::hero::Action::Dash;
use tricade_core::hero::Helmet;
use tricade_core::{GameKind, Grade};
use tricade_host::Setup;
use tricade_host::progress::{Item, Look, Ownership};

use super::*;

#[test]
fn a_run_takes_its_purse_from_the_bank_and_pays_once_however_often_it_is_reloaded() {
    for (bank, purse) in [(30, 30), (250, 100)] {
        let mut player = Player::with_bank(bank);
        player.take_on(Challenge::Level(0));
        assert_eq!(player.hero().coins(), purse);
        player.save_as("start");
        for _ in 0..2 {
            player.finish();
            assert!(player.hero().coins() > purse);
            assert_eq!(
                player.bank(),
                bank + u64::from(player.hero().coins() - purse)
            );
            player.choose(Intent::Load("start".into()));
            player.choose(Intent::Back);
        }
    }
}

#[test]
fn a_newcomer_can_pay_for_one_resurrection_and_the_bank_bears_it() {
    let mut player = Player::new();
    player.take_on(Challenge::Level(17));
    while player.page() == "play" {
        player.act([Dash]);
    }
    player.pick(&["Resurrect"]);
    player.pause_and(&["Give up", "Give up"]);
    assert!(player.awards().paid < 0);
    assert_eq!(player.bank(), u64::from(player.hero().coins()));
}

#[test]
fn stars_pay_unless_the_puzzle_could_be_known() {
    let mut player = Player::new();
    for (seed, paid) in [("", 120), ("7", 0)] {
        player.choose(Intent::MainMenu);
        player.pick(&["Matching Code"]);
        player.choose(Intent::Choose(Setup::Matching(
            matching::Options::default().with_riddle(Grade::Easy),
        )));
        player.choose(Intent::ChooseSeed(seed.into()));
        player.pick(&["Play"]);
        player.finish();
        assert_eq!(
            (player.results().stars, player.awards().paid),
            (Some(3), paid)
        );
    }
}

#[test]
fn the_shop_asks_charges_once_and_dresses_the_game() {
    let cape = Item::Look(Look::RedCape);
    let mut player = Player::with_bank(u64::from(cape.price()) + 5);
    player.pick(&["Shop"]);
    player.choose(player.flow.intent_for(Item::Look(Look::GoldenHero)));
    assert_eq!(
        player.notices(),
        ["You need 4695 more coins for the golden hero."]
    );
    player.choose(player.flow.intent_for(cape));
    player.pick(&["Buy"]);
    player.another().choose(Intent::Buy(cape));
    assert_eq!(
        (player.bank(), player.flow.profile().ownership(cape)),
        (5, Ownership::Worn)
    );

    let look = |player: &mut Player| {
        player.choose(Intent::Start);
        each_game!(player.flow.playing().unwrap(), game => game.look())
    };
    assert_eq!(look(&mut player), Some(Look::RedCape));
    player.choose(player.flow.intent_for(cape));
    assert_eq!(look(&mut player), None);
}

#[test]
fn only_the_two_new_helmets_have_to_be_bought() {
    let mut player = Player::new();
    for &helmet in Helmet::ALL {
        player.choose(Intent::MainMenu);
        player.choose(Intent::SetUp(GameKind::Hero));
        player.choose(Intent::Choose(Setup::Hero(
            hero::Options::default().with_helmet(helmet),
        )));
        assert_eq!(
            player.page() == "shop",
            !Helmet::under(tricade_core::Rules::V1).contains(&helmet),
            "{helmet}"
        );
    }
}

#[test]
fn a_bought_helmet_is_still_on_at_the_next_start_until_another_is_chosen() {
    let helmet_at_start = |player: &Player| match player.another().flow.options().of(GameKind::Hero)
    {
        Setup::Hero(options) => options.helmet(),
        other => panic!("{other:?}"),
    };
    let mut player = Player::with_bank(1000);
    player.choose(Intent::Buy(Item::Helmet(Helmet::Pirate)));
    assert_eq!(helmet_at_start(&player), Helmet::Pirate);

    player.choose(Intent::SetUp(GameKind::Hero));
    player.pick(&["Ninja", "Play"]);
    assert_eq!(helmet_at_start(&player), Helmet::Ninja);
}

#[test]
fn a_script_never_changes_the_profile_and_gets_no_purse() {
    let player = Player::with_bank(500);
    let before = player.read("profile.json");
    let store = player.flow.store().clone().for_script();
    let today = tricade_host::progress::Day::today(&store);
    for challenge in [
        Challenge::Level(0),
        Challenge::Daily(GameKind::Matching, today),
    ] {
        each_game!(challenge.start(&store, Helmet::Knight).unwrap(), mut session => {
            session.game().plan().unwrap().into_iter().for_each(|action| drop(session.apply(action)));
            assert!(session.verdict().is_some() && session.awards().is_none());
        });
    }
    assert_eq!(player.read("profile.json"), before);
}

#[test]
fn the_profile_keeps_unknown_fields_and_outlives_damage_a_full_disk_and_a_newer_version() {
    let win = |text: &str, is_full: bool| {
        let mut player = Player::new();
        player.write("profile.json", text);
        player.platform.files.set_full(is_full);
        player.take_on(Challenge::Level(0));
        player.finish();
        (
            String::from_utf8(player.read("profile.json")).unwrap(),
            player.notices().concat(),
        )
    };
    let rich = r#"{"version":1,"coins":7,"pet":"owl","bought":["kite"],"journey":{"hero 1":{"laps":2},"chess 1":{}}}"#;
    let (text, _) = win(&format!("\u{feff}{rich}"), false);
    for kept in ["owl", "kite", "laps", "chess 1", "distance"] {
        assert!(text.contains(kept), "{kept} in {text}");
    }
    for (before, is_full, cause) in [
        (rich, true, "the disk is full"),
        (r#"{"version":2}"#, false, "newer"),
    ] {
        let (text, notices) = win(before, is_full);
        assert!(text == before && notices.contains(cause), "{notices}");
    }
    assert!(win("{\"vers", false).1.contains("profile.kept-1.json"));
}
