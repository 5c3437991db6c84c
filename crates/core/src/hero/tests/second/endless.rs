use super::*;

fn endless(world: World) -> Options {
    options(world).with_endless(true)
}

#[test]
fn a_beaten_boss_leads_to_the_next_world_with_all_that_he_has() {
    let mut game = arena(endless(World::Underworld))
        .holding(Bow, 2)
        .with_coins(77);
    game.resurrected = true;
    let events = solved(&mut game);
    assert_eq!(events.last(), Some(&LegStarted { leg: 1 }));
    assert!(!events.contains(&Won));
    assert_eq!(
        (game.world(), game.level(), game.location(), game.distance()),
        (World::Meadow, Level::Two, 0, 122)
    );
    assert_eq!(
        (game.coins(), game.weapon_level(Bow), game.resurrected()),
        (77, Some(2), true)
    );
    assert_eq!(game.options(), endless(World::Underworld));
}

#[test]
fn between_legs_presses_do_nothing_and_nothing_hurts_him() {
    let mut game = arena(endless(World::Downhill)).at(108).holding(Sword, 1);
    (game.boss.health, game.boss.phase) = (1, Phase::Second);
    game.apply(Action::Dash).unwrap();
    game.fallen.insert(108);
    while game.leg() == 0 {
        assert_eq!(game.hero().motion, Motion::Cheering);
        assert_eq!(HeroGame::from_bytes(&game.to_bytes()).as_ref(), Ok(&game));
        assert!(!game.apply(Action::Dash).unwrap().contains(&Dashed));
    }
    assert!(!game.hero().press_kept);
}

#[test]
fn the_legs_grow_harder() {
    let leg = |leg, seed: u64| HeroGame::at_start_of(leg, endless(World::Meadow), seed.into());
    assert_eq!(
        [0, 1, 2, 3, 900].map(|it| leg(it, 0).level().number()),
        [1, 2, 2, 3, 3]
    );
    let rest = |number| {
        let mut game = leg(number, 0);
        game.start_fight();
        game.boss.timer
    };
    assert_eq!([3, 9, 900].map(rest), [23, 17, MIN_REST_TICKS]);
    let leaps = |number| {
        let in_level = |game: HeroGame| {
            let is_gap = |at| game.cell(at).ground.is_none();
            (0..100)
                .filter(|&from| (from..from + 6).all(is_gap))
                .count()
        };
        (0..40)
            .map(|seed| in_level(leg(number, seed)))
            .sum::<usize>()
    };
    assert!(leaps(6) < leaps(24));
}

#[test]
fn the_last_leg_ends_in_a_win_and_coins_stop_at_their_limit() {
    let mut game = HeroGame::at_start_of(LAST_LEG - 1, endless(World::Meadow), Seed::from(7))
        .with_coins(u32::MAX - 1);
    assert_eq!(
        solved(&mut game).last(),
        Some(&LegStarted { leg: LAST_LEG })
    );
    assert!(game.progress() < 1.0);
    assert_eq!(solved(&mut game).last(), Some(&Won));
    assert_eq!((game.coins(), game.distance() / 122), (u32::MAX, 65_535));
    assert_eq!(HeroGame::from_bytes(&game.to_bytes()), Ok(game));
}
