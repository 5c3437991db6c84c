use std::collections::BTreeSet;

use super::*;
use crate::hero::boss::SECOND_FIGHTS;

const PHASES: [Phase; 3] = [Phase::First, Phase::Second, Phase::LastStand];

fn patterns(world: World) -> &'static [&'static [Attack]] {
    SECOND_FIGHTS[world as usize].patterns
}

fn own_attacks() -> impl Iterator<Item = Attack> {
    Attack::under(Rules::V2)[Attack::under(Rules::V1).len()..]
        .iter()
        .copied()
}

/// He is next to the boss, `delay` ticks into a hop, and the wind-up has just begun.
fn signalled(attack: Attack, delay: u32) -> HeroGame {
    let has_it = |world: &&World| patterns(**world).concat().contains(&attack);
    let world = *World::ALL.iter().find(has_it).unwrap();
    let mut game = arena(options(world)).at(108);
    game.hero.y = game.floor_under_hero();
    let phase = patterns(world).iter().position(|it| it.contains(&attack));
    game.boss.phase = PHASES[phase.unwrap()];
    game.boss.step = game
        .boss_pattern()
        .iter()
        .position(|&it| it == attack)
        .unwrap() as u8;
    game.boss.set_stance(Stance::Resting, 1 + delay as u8);
    game.ticks_until(BossWoundUp { attack });
    game
}

fn striking(attack: Attack, delay: u32) -> HeroGame {
    let mut game = signalled(attack, delay);
    game.ticks_until(BossAttacked { attack });
    game
}

/// Whether he lives through the attack, pressing whenever `presses` says so.
fn survives(mut game: HeroGame, mut presses: impl FnMut(&HeroGame) -> bool) -> bool {
    while game.boss.is_attacking() && game.status == Status::Playing {
        let is_pressed = game.hero.motion == Motion::Ready && presses(&game);
        game.apply(if is_pressed {
            Action::Dash
        } else {
            Action::Wait
        })
        .unwrap();
    }
    game.boss.timer = u8::MAX;
    game.lives_for(HOP_TICKS)
}

/// Answers from what is on screen now, without looking ahead.
fn answers(game: &HeroGame) -> bool {
    let (hero, boss) = (game.hero(), game.boss());
    let height = hero.y - game.floor_under_hero();
    let is_near = |ticks: u8| {
        let has_passed = |blow: &BlowView| {
            blow.kind != BlowKind::Fade && blow.x + blow.half_width < hero.x - HERO_SIZE
        };
        game.blows()
            .any(|blow| blow.arrives_in < ticks && !has_passed(&blow))
    };
    match boss.attack.unwrap().answer() {
        Answer::Wait => false,
        Answer::High => is_near(45) && height > 1000,
        Answer::Low => is_near(40) && height < 1300,
        Answer::Parry => game.blows().any(|it| it.in_reach && it.arrives_in < 8),
        Answer::Strike
        | Answer::Flurry
        | Answer::Counter
        | Answer::StrikeHigh
        | Answer::StrikeLow => boss.opening.is_some_and(|it| {
            it.opens_in == 0 && (it.bottom + 150..it.top - 150).contains(&hero.y)
        }),
    }
}

#[test]
fn each_new_attack_catches_an_idle_hero_and_yields_to_its_answer_from_any_point_of_the_hop() {
    for attack in own_attacks() {
        for delay in 0..HOP_TICKS {
            let game = signalled(attack, delay);
            assert!(
                !survives(game.clone(), |_| false),
                "{attack}, idle, {delay}"
            );
            assert!(survives(game, answers), "{attack}, answered, {delay}");
        }
    }
}

#[test]
fn a_wind_up_is_harmless_however_he_presses() {
    for attack in own_attacks() {
        let mut game = signalled(attack, 0);
        while game.boss.stance == Stance::WindingUp {
            assert_eq!(game.status, Status::Playing, "{attack}");
            game.apply(Action::Dash).unwrap();
        }
        assert!(attack.wind_up_ticks() >= 30);
    }
}

#[test]
fn each_boss_has_three_attacks_of_its_own_and_a_new_answer_in_its_second_phase() {
    for &world in World::ALL {
        let elsewhere = World::ALL.iter().filter(|&&it| it != world);
        let others = Vec::from_iter(elsewhere.flat_map(|&it| patterns(it).concat()));
        let own = patterns(world)
            .concat()
            .into_iter()
            .filter(|it| !others.contains(it));
        assert_eq!(BTreeSet::from_iter(own).len(), 3, "{world}");

        let asked =
            |phase: usize| BTreeSet::from_iter(patterns(world)[phase].iter().map(|it| it.answer()));
        assert!(!asked(1).is_subset(&asked(0)), "{world}");
        for pattern in patterns(world) {
            let idle = pattern.iter().filter(|it| it.answer() == Answer::Wait);
            assert!(4 * idle.count() <= pattern.len(), "{world}");
        }
    }
}

#[test]
fn a_parry_sends_the_missile_back_and_an_early_one_misses() {
    let (game, events) = striking(Attack::Acorn, 0).dash_after(38);
    assert!(matches!(
        events[..3],
        [
            Dashed,
            BlowParried { .. },
            BossHurt {
                damage: PARRY_DAMAGE
            }
        ]
    ));
    assert_eq!(game.blows().count(), 0);
    let (mut early, _) = striking(Attack::Acorn, 0).dash_after(25);
    assert_eq!(early.wait(10), lost_to(Cause::Boss));
}

#[test]
fn a_flurry_counts_each_dash_once_however_many_knives_hit() {
    let mut game = striking(Attack::IceWall, 0).holding(Knives, 3);
    let counts = |it: &Event| matches!(it, OpeningHit { .. } | BossInterrupted);
    let events = Vec::from_iter(game.dashes(4).into_iter().filter(counts));
    let hit = |hits_left| OpeningHit { hits_left };
    assert_eq!(events, [hit(3), hit(2), hit(1), BossInterrupted]);
}

#[test]
fn ramming_a_guard_eliminates_him() {
    for (attack, height) in [
        (Attack::Thicket, 0),
        (Attack::Shroud, HOP_HEIGHT),
        (Attack::Stare, 0),
    ] {
        let mut game = striking(attack, 0).holding(Sword, 1);
        game.hero.y = game.floor_under_hero() + height;
        assert!(game.boss().guarded);
        let events = game.dash();
        assert!(
            events.contains(&BossBlocked) && events.ends_with(&lost_to(Cause::Boss)),
            "{attack}"
        );
    }
}

#[test]
fn every_boss_goes_through_its_phases_and_falls_unarmed_and_to_each_weapon() {
    for options in levels() {
        let weapons = Weapon::ALL.iter().map(|&it| arena(options).holding(it, 1));
        for mut game in weapons.chain([arena(options)]) {
            let events = solved(&mut game);
            let roars = events.iter().filter_map(|it| match it {
                BossRoared { phase } => Some(*phase),
                _ => None,
            });
            let phases = if options.level() == Level::Three {
                3
            } else {
                2
            };
            assert_eq!(Vec::from_iter(roars), PHASES[1..phases]);
            assert_eq!(events.last(), Some(&Won));
        }
    }
}

#[test]
fn a_last_stand_cannot_be_cut_short_and_ends_with_any_hit() {
    let mut game = arena(options(World::Meadow).with_level(Level::Three))
        .at(108)
        .holding(Axe, 3);
    (game.boss.health, game.boss.phase) = (2, Phase::Second);
    assert!(game.dash().contains(&BossRoared {
        phase: Phase::LastStand
    }));
    let events = solved(&mut game);
    let attacks = events.iter().filter(|it| matches!(it, BossAttacked { .. }));
    assert_eq!(attacks.count(), 2);
    assert!(events.contains(&BossBeaten { by: Defeat::Weapon }));
}

/// Next to a boss that is kept resting.
fn unopposed(world: World) -> HeroGame {
    let mut game = arena(options(world)).at(108);
    game.boss.timer = u8::MAX;
    game
}

#[test]
fn the_meadows_floor_bears_twelve_bounces() {
    let mut game = unopposed(World::Meadow);
    game.boss.timer = 0;
    assert_eq!(game.cell(108).ground.unwrap().bounces_left, Some(12));
    assert_eq!(
        game.ticks_until(DandelionBlown { location: 108 }),
        12 * HOP_TICKS
    );
}

#[test]
fn on_ice_the_boss_slides_further_and_trudges_back() {
    let pushed = |world| {
        let mut game = unopposed(world);
        let start = game.boss.x;
        game.apply(Action::Dash).unwrap();
        game.ticks_until(BossShoved);
        let furthest = game.boss.x - start;
        game.wait(100);
        [furthest, game.boss.x - start]
    };
    assert_eq!(pushed(World::Meadow), [120, 120]);
    assert_eq!(pushed(World::Jotunheim), [182, 0]);
}

#[test]
fn the_boss_rides_the_rafts_and_stands_on_the_stairs() {
    let mut game = unopposed(World::Tropics);
    let heights = BTreeSet::from_iter((0..192).map(|_| {
        game.wait(1);
        game.boss().y
    }));
    assert_eq!(
        heights.last().unwrap() - heights.first().unwrap(),
        2 * RAFT_SWELL
    );
    let game = unopposed(World::Downhill);
    assert_eq!(game.boss().y, game.cell(107).base - HERO_SIZE);
}

#[test]
fn a_vent_goes_out_once_he_stands_on_it() {
    let mut game = unopposed(World::Underworld);
    game.boss.x += 2 * STRIDE;
    assert!(matches!(
        game.cell(109).prop,
        Some(PropView::Fireball { .. })
    ));
    while matches!(
        game.cell(109).prop,
        Some(PropView::Fireball { y: Some(_), .. })
    ) {
        game.wait(1);
    }
    game.dash();
    game.boss.timer = 0;
    assert_eq!((game.location(), game.cell(109).prop), (109, None));
    assert!(game.lives_for(400));
}
