use super::*;

/// He has just reached the arena, and the boss will open with `attack`.
fn facing(attack: Attack) -> HeroGame {
    let world = World::Underworld;
    let mut game = arena(first_rules().with_world(world));
    let pattern = game.boss_pattern();
    game.boss.step = pattern.iter().position(|&it| it == attack).unwrap() as u8;
    game
}

fn arena(options: Options) -> HeroGame {
    let mut game = scene_with(options, "#", [Sword; 5]).at(106);
    assert_eq!(game.dash(), [Dashed, Moved { location: 107 }, FightStarted]);
    game
}

/// He is next to the boss, `delay` ticks into a hop, and the wind-up has just begun.
fn signalled(attack: Attack, delay: u32) -> HeroGame {
    let mut game = facing(attack).at(108);
    game.boss.timer = 1 + delay as u8;
    game.ticks_until(BossWoundUp { attack });
    game
}

/// Whether he lives through the signalled attack by pressing `presses` times after a wait.
fn survives(mut game: HeroGame, wait: u32, presses: u32) -> bool {
    game.wait(wait);
    game.dashes(presses);
    while game.boss().attack.is_some() && game.status() == Status::Playing {
        game.wait(1);
    }
    game.status() == Status::Playing
}

/// The events of the solver's fight, and its length.
fn fight(mut game: HeroGame) -> (Vec<Event>, usize) {
    let plan = solve(&game).unwrap();
    (
        plan.iter()
            .flat_map(|&action| game.apply(action).unwrap())
            .collect(),
        plan.len(),
    )
}

#[test]
fn the_boss_blocks_at_every_height_and_gives_way_to_a_shove() {
    for height in [0, HOP_HEIGHT, 40 * HERO_SIZE] {
        let mut game = facing(Attack::Sweep).at(108);
        game.hero.y = height;
        assert_eq!(game.dash(), [Dashed, Blocked, BossShoved]);
        assert_eq!(
            (game.hero.x, game.boss.x),
            (x_of(108), BOSS_START_X + BOSS_SHOVE)
        );
    }
}

#[test]
fn nothing_hurts_the_boss_before_the_fight() {
    let mut game = scene("#").at(104).holding(Bow, 3);
    game.dashes(2);
    assert_eq!(
        (game.boss.health, game.boss.stance),
        (BOSS_HEALTH, Stance::Waiting)
    );
}

#[test]
fn a_smash_is_answered_by_any_hit_during_the_wind_up() {
    for delay in 0..HOP_TICKS {
        let mut game = signalled(Attack::Smash, delay);
        assert!(!survives(game.clone(), 0, 0));
        assert!(!game.clone().dash().contains(&BossInterrupted));
        game.wait(10 + delay);
        assert!(game.dash().contains(&BossInterrupted));
    }
}

#[test]
fn spikes_are_answered_by_not_pressing() {
    let mut game = signalled(Attack::Spikes, 0).holding(Bow, 1);
    assert!(survives(game.clone(), 0, 0));
    game.ticks_until(BossAttacked {
        attack: Attack::Spikes,
    });
    let events = game.dash();
    assert!(events.contains(&BossBlocked) && events.ends_with(&lost_to(Cause::Boss)));
}

#[test]
fn a_sweep_and_a_breath_are_answered_by_air_dashes_from_any_point_of_the_hop() {
    for attack in [Attack::Sweep, Attack::Breath] {
        let starts = Vec::from_iter((0..HOP_TICKS).map(|delay| signalled(attack, delay)));
        let caught = starts
            .iter()
            .filter(|&game| !survives(game.clone(), 0, 0))
            .count();
        assert!(
            caught > 20,
            "{attack} catches an idle hero at {caught} points of 52"
        );
        for game in starts {
            // A third of a second to react, and a quarter of a second to choose from.
            let works = |presses| (20..35).all(|wait| survives(game.clone(), wait, presses));
            assert!(
                (0..=4).any(works),
                "{attack} at speed {}",
                game.hero.vertical_speed
            );
        }
    }
}

#[test]
fn the_arena_crumbles_from_the_near_end_so_waiting_loses() {
    let mut game = facing(Attack::Smash).at(108);
    game.boss.timer = 0;
    let events = game.wait(2000);
    assert_eq!(
        events[..2],
        [PlankFell { location: 107 }, PlankFell { location: 108 }]
    );
    assert_eq!(events[2..], lost_to(Cause::Abyss));
}

#[test]
fn every_boss_can_be_pushed_off_unarmed_and_beaten_with_each_weapon() {
    for options in std::iter::successors(Some(first_rules()), |it| it.next_level()) {
        let (events, _) = fight(arena(options));
        assert!(events.ends_with(&[BossBeaten { by: Defeat::Abyss }, Won]));
        for &weapon in Weapon::ALL {
            let (events, _) = fight(arena(options).holding(weapon, 1));
            assert!(events.contains(&Won) && events.iter().any(|it| matches!(it, BossHurt { .. })));
        }
    }
}

#[test]
fn each_weapon_level_beats_the_boss_in_fewer_dashes_than_the_one_below() {
    let dashes_to_win = |mut game: HeroGame| {
        // Kept resting, so that only the weapon's strength counts.
        let wins = |_: &u32| {
            game.boss.timer = 200;
            game.restore_platforms();
            game.dash().contains(&Won)
        };
        (1..100).find(wins).unwrap()
    };
    let unarmed = dashes_to_win(arena(first_rules()));
    for &weapon in Weapon::ALL {
        let counts =
            [1, 2, 3].map(|level| dashes_to_win(arena(first_rules()).holding(weapon, level)));
        println!("{weapon}: {counts:?}, unarmed {unarmed}");
        assert!(unarmed > counts[0] && counts[0] > counts[1] && counts[1] > counts[2]);
    }
}

#[test]
fn the_game_is_won_even_if_he_falls_on_that_tick() {
    let falling = |health| {
        let mut game = facing(Attack::Smash).at(108).holding(Bow, 1);
        game.boss.health = health;
        game.use_weapon(&mut Default::default());
        game.shots[0].x = game.boss.face();
        game.hero.y = game.cell(108).abyss;
        game.hero.vertical_speed = -1;
        game.wait(1)
    };
    assert!(falling(100).ends_with(&lost_to(Cause::Abyss)));
    assert_eq!(
        falling(1),
        [
            BossHurt { damage: 1 },
            BossBeaten { by: Defeat::Weapon },
            Won
        ]
    );
}

#[test]
fn a_resurrection_restores_the_floor_and_the_fight_waits_for_his_dash() {
    let mut game = facing(Attack::Smash).with_coins(100);
    game.fallen.insert(107);
    game.wait(200);
    game.apply(Action::Resurrect).unwrap();
    assert_eq!(game.wait(3000), []);
    assert!(
        ARENA
            .into_iter()
            .all(|location| game.cell(location).ground.is_some())
    );
    game.dash();
    assert_eq!(game.boss.stance, Stance::Resting);
    assert!(game.cell(107).ground.unwrap().changes_in.is_some());
}

#[test]
fn each_world_has_a_boss_pattern_of_its_own() {
    let patterns = crate::hero::boss::FIRST_FIGHTS.iter().map(|it| it.patterns);
    assert_eq!(
        std::collections::BTreeSet::from_iter(patterns).len(),
        World::ALL.len()
    );
}
