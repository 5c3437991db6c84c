use super::*;

#[test]
fn a_second_sword_upgrades_the_first_and_a_fourth_pays_coins() {
    let mut game = scene("#!!!!");
    let rewards = Vec::from_iter((0..4).filter_map(|_| game.dash().pop()));
    let (weapon, coins) = (Sword, SPARE_WEAPON_COINS);
    assert_eq!(
        rewards,
        [
            WeaponFound { weapon },
            WeaponUpgraded { weapon, level: 2 },
            WeaponUpgraded { weapon, level: 3 },
            SpareWeaponPaid { weapon, coins },
        ]
    );
    assert_eq!((game.weapon_level(Sword), game.coins()), (Some(3), 40));
}

#[test]
fn a_chest_equips_its_weapon_and_touches_no_other() {
    let mut game = scene("#!").holding(Lance, 2);
    game.dash();
    assert_eq!(game.equipped(), Some(Sword));
    assert_eq!(
        (game.weapon_level(Sword), game.weapon_level(Lance)),
        (Some(1), Some(2))
    );
}

#[test]
fn a_chest_opens_once_at_any_height() {
    for delay in 0..HOP_TICKS {
        let mut game = scene("#----$");
        game.wait(delay);
        let Some(CoinChestOpened { coins }) = game.dash().pop() else {
            panic!("the chest stayed shut after {delay} ticks");
        };
        assert_eq!(game.wait(200), []);
        assert_eq!(game.coins(), coins);
        assert_eq!(game.cell(1).prop, Some(PropView::CoinChest { open: true }));
    }
}

#[test]
fn a_floating_coin_is_taken_once_by_touch() {
    let mut game = scene("#c#");
    assert_eq!(game.clone().dashes(2).len(), 4);
    game.dash();
    assert_eq!(
        game.wait(200),
        [CoinTaken {
            location: 1,
            coins: 1
        }]
    );
    assert_eq!(game.cell(1).prop, None);
}

#[test]
fn debug_output_does_not_tell_what_a_shut_chest_holds() {
    let shown = |weapon| format!("{:?}", scene_with(first_rules(), "#!", [weapon; 5]));
    assert_eq!(shown(Sword), shown(Lance));
}
