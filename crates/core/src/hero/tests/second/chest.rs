use super::*;

#[test]
fn his_height_chooses_one_of_a_pair() {
    let start = scene(World::Meadow, "#&#");
    let Some(PropView::ChestPair {
        high,
        low,
        open: false,
        ..
    }) = start.cell(1).prop
    else {
        panic!("no pair");
    };
    assert_ne!(high, low);
    for (wait, is_high, weapon) in [(0, false, low), (26, true, high)] {
        let (game, events) = start.clone().dash_after(wait);
        assert_eq!(
            events[2..],
            [ChestChosen { high: is_high }, WeaponFound { weapon }]
        );
        assert_eq!(game.weapon_levels.iter().sum::<u8>(), 1);
    }
}

#[test]
fn a_gem_is_won_by_sinking_into_the_gap_and_most_crossings_leave_it() {
    let crossings = Vec::from_iter((0..HOP_TICKS).flat_map(|wait| {
        (0..60).filter_map(move |pause| {
            let (game, _) = scene(World::Meadow, "#v---##")
                .dash_after(wait)
                .0
                .dash_after(pause);
            (game.location() == 2 && game.clone().lives_for(100)).then_some(game.coins())
        })
    }));
    let with_gem = crossings
        .iter()
        .filter(|&&coins| coins == GEM_VALUE)
        .count();
    assert!(
        with_gem > 0 && 2 * with_gem < crossings.len(),
        "{with_gem} of {}",
        crossings.len()
    );
}

#[test]
fn he_enters_the_arena_with_his_best_weapon() {
    let entering = |level| {
        let game = scene(World::Meadow, "#").at(106);
        game.holding(Bow, 2).holding(Sword, level).dash_after(0)
    };
    assert!(entering(1).1.contains(&Equipped { weapon: Bow }));
    assert_eq!(entering(2).0.equipped(), Some(Sword));
}

#[test]
fn a_full_purse_pays_for_a_fall_at_the_first_gap() {
    let falling = |coins| {
        let options = options(World::Meadow).with_purse(coins).unwrap();
        scene_of(options, "#.#").dash_after(0).0.wait(200)
    };
    assert_eq!(falling(99), lost_to(Cause::Abyss));
    assert_eq!(falling(100)[1..], [Offered { price: 100 }]);
}

#[test]
fn newer_options_imply_newer_rules_in_any_order() {
    let first = first_rules();
    for options in [
        first.with_endless(true),
        first.with_purse(1).unwrap(),
        first.with_helmet(Helmet::Miner),
    ] {
        assert_eq!(options.with_rules(Rules::V1).rules(), Rules::V2);
    }
    assert_eq!(first.with_endless(false).with_purse(0), Some(first));
}
