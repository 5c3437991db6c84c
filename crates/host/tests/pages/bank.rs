//! Coins: the purse, the bank and the shop.

use tricade_core::GameKind;
use tricade_core::hero::Action::Dash;
use tricade_core::hero::Helmet;
use tricade_host::pages::Link;
use tricade_host::progress::{Challenge, Item, Look, Ownership};
use tricade_host::{Playable, each_game};

use crate::player::Player;

fn fall(player: &mut Player) {
    while player.page() == "play" {
        player.act([Dash]);
    }
}

#[test]
fn a_run_is_given_its_purse_and_pays_once_however_often_it_is_reloaded() {
    for bank in [0, 30, 250] {
        let mut player = Player::with_bank(bank);
        player.attempt(Challenge::Level(0));
        assert_eq!(player.hero().coins(), 100);
        player.save_as("start");
        for _ in 0..2 {
            player.finish();
            assert!(player.hero().coins() > 100);
            assert_eq!(player.bank(), bank + u64::from(player.hero().coins() - 100));
            player.load("start");
        }
    }
}

#[test]
fn every_run_has_its_resurrection_and_the_bank_bears_none() {
    let mut player = Player::new();
    for _ in 0..3 {
        player.attempt(Challenge::Level(17));
        fall(&mut player);
        player.pick(&["Resurrect"]);
        player.go_on();
        player.pause_and(&["Give up", "Give up"]);
        assert_eq!((player.awards().paid, player.bank()), (0, 100));
    }
}

#[test]
fn a_win_after_a_loss_and_a_load_pays_what_it_adds() {
    let mut player = Player::new();
    player.attempt(Challenge::Level(0));
    player.save_as("start");
    player.act(player.hero().plan().unwrap().into_iter().take(900));
    player.pause_and(&["Give up", "Give up"]);
    let for_the_loss = player.awards().paid;
    player.load("start");
    player.finish();
    let found = u64::from(player.hero().coins() - 100);
    assert!(0 < for_the_loss && for_the_loss < found);
    assert_eq!(
        (player.awards().paid, player.bank()),
        (found - for_the_loss, 100 + found)
    );
}

#[test]
fn a_purchase_in_the_middle_of_a_run_spends_no_coin_twice() {
    let mut player = Player::with_bank(300);
    player.attempt(Challenge::Level(17));
    player.act([Dash]);
    player.pause_and(&["Menu", "Shop", "Royal cape", "Buy", "close"]);
    player.continue_game();
    fall(&mut player);
    player.pick(&["Resurrect"]);
    player.go_on();
    player.pause_and(&["Give up", "Give up"]);
    assert_eq!((player.bank(), player.flow.profile().debt()), (0, 0));
}

#[test]
fn stars_pay_unless_the_puzzle_could_be_known() {
    let mut player = Player::new();
    for (seed, paid) in [(None, 120), (Some(7), 0)] {
        player.start_riddle(seed);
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
    player.pick(&["Shop", "Golden hero"]);
    assert_eq!(
        player.notices(),
        ["You need 4695 more coins for the golden hero."]
    );
    let mut other_tab = player.another();
    other_tab.pick(&["Shop", "Royal cape"]);
    player.pick(&["Royal cape", "Buy"]);
    other_tab.pick(&["Buy"]);
    assert_eq!(
        (player.bank(), player.flow.profile().ownership(cape)),
        (5, Ownership::Worn)
    );

    let look = |player: &mut Player| {
        player.attempt(Challenge::Level(0));
        each_game!(player.flow.playing().unwrap(), game => game.look())
    };
    assert_eq!(look(&mut player), Some(Look::RedCape));
    other_tab.pick(&["Royal cape"]);
    assert_eq!(look(&mut player), None);
}

#[test]
fn two_devices_that_spend_the_same_coins_keep_both_purchases_and_owe_the_rest() {
    let (mut one, mut two) = (Player::with_bank(400), Player::on_device(2));
    two.import(&one.export());
    one.pick(&["Shop", "Royal cape", "Buy"]);
    two.pick(&["Shop", "Watermelons", "Buy"]);
    two.import(&one.export());
    assert_eq!((two.bank(), two.flow.profile().debt()), (0, 300));
    two.start_riddle(None);
    two.finish();
    assert_eq!(
        two.awards().news,
        ["Purchases made on two devices took 120 coins of this."]
    );
}

#[test]
fn a_bought_helmet_is_still_on_at_the_next_start_until_another_is_chosen() {
    let helmet_at_start = |player: &Player| player.another().flow.options().helmet();
    let mut player = Player::with_bank(1000);
    player.write("data/settings.toml", "[hero]\nhelmet = \"pirate\"");
    assert!(player.another().notices().is_empty());
    assert_eq!(
        helmet_at_start(&player),
        Helmet::Knight,
        "it is not bought yet"
    );

    player.pick(&["Island Hero", "more", "Pirate", "Pirate helmet", "Buy"]);
    assert_eq!(helmet_at_start(&player), Helmet::Pirate);
    player.follow(Link::Title);
    player.pick(&["Island Hero", "more", "Ninja", "Play"]);
    assert_eq!(helmet_at_start(&player), Helmet::Ninja);
}

#[test]
fn a_script_enters_only_the_records_and_is_told_that_the_day_is_not_scored() {
    let player = Player::with_bank(500);
    let store = player.flow.store().clone().for_script();
    let daily = Challenge::Daily(GameKind::Matching, store.today());
    for (challenge, remarks) in [(Challenge::Level(0), 0), (daily, 1)] {
        each_game!(challenge.start(&store, Helmet::Knight).unwrap(), mut session => {
            assert_eq!(session.remarks().iter().filter(|it| it.contains("not scored")).count(), remarks);
            session.game().plan().unwrap().into_iter().for_each(|action| drop(session.apply(action)));
            assert!(session.verdict().is_some() && session.awards().is_none());
        });
    }
    let mut profile = store.profile().unwrap();
    profile.records.clear();
    assert_eq!(&profile, player.flow.profile());
}
