//! When lessons and signs come, and what a death teaches.

use std::collections::BTreeSet;

use tricade_core::hero::{
    self, Action, Attack, Course, GroundKind, HeroGame, Level, Options, OrcKind, PropView, STRIDE,
    Status, World,
};
use tricade_core::{Game, Rules};
use tricade_host::games::coach::{Coach, LOCATIONS_IN_SIGHT, Lesson, Tip, advice_after_death};

use super::{at_the_arena, level};

/// Lets the solver win, and shows `watch` every tick.
fn win(mut game: HeroGame, coach: &mut Coach, mut watch: impl FnMut(&HeroGame, Option<Tip>)) {
    *coach = Coach::new(&game, coach.learned(), coach.learned().is_empty());
    for action in hero::solve(&game).unwrap() {
        watch(&game, coach.tip());
        game.apply(action).unwrap();
        coach.follow(&game);
    }
}

/// The attacks of a win that had their signs, and those that had none.
fn signs(game: HeroGame, coach: &mut Coach) -> [BTreeSet<Attack>; 2] {
    let mut attacks = [BTreeSet::new(), BTreeSet::new()];
    win(game, coach, |game, tip| {
        attacks[usize::from(tip.is_none())].extend(game.boss().attack);
    });
    attacks
}

fn is_in_sight(lesson: Lesson, game: &HeroGame) -> bool {
    let here = game.location();
    let cells = || (here..=here + LOCATIONS_IN_SIGHT).map(|it| game.cell(it));
    let ground = |kind| cells().any(|cell| cell.ground.map(|it| it.kind) == kind);
    let prop = |is_it: fn(PropView) -> bool| cells().any(|cell| cell.prop.is_some_and(is_it));
    match lesson {
        Lesson::Dash => here == 0,
        Lesson::Gap => ground(None),
        Lesson::Orc(kind) => {
            (game.orcs()).any(|orc| orc.kind == kind && (orc.x - game.hero().x).abs() < 4 * STRIDE)
        }
        Lesson::Chest => prop(|it| matches!(it, PropView::WeaponChest { .. })),
        Lesson::ChestPair => prop(|it| matches!(it, PropView::ChestPair { .. })),
        Lesson::Gem => prop(|it| matches!(it, PropView::Gem { .. })),
        Lesson::Tnt => prop(|it| matches!(it, PropView::Tnt { .. })),
        Lesson::Windmill => prop(|it| matches!(it, PropView::Windmill { .. })),
        Lesson::Fireball => prop(|it| matches!(it, PropView::Fireball { .. })),
        Lesson::Plank => ground(Some(GroundKind::Plank)),
        Lesson::Dandelion => ground(Some(GroundKind::Dandelion)),
        Lesson::Phantom => ground(Some(GroundKind::Phantom)),
        Lesson::Raft => ground(Some(GroundKind::Raft)),
        Lesson::Boss => here + LOCATIONS_IN_SIGHT >= *hero::ARENA.start(),
        Lesson::FirstWeapon | Lesson::Knack(_) | Lesson::Special(_) | Lesson::SecondWeapon => {
            game.equipped().is_some()
        }
    }
}

#[test]
fn each_lesson_begins_with_its_subject_in_sight_and_is_not_taught_again() {
    let (mut coach, mut taught) = (Coach::default(), Vec::new());
    for (&world, &stage) in World::ALL
        .iter()
        .flat_map(|w| Level::ALL.iter().map(move |l| (w, l)))
    {
        let mut showing = None;
        win(
            level(Rules::NEWEST, world, stage, 7),
            &mut coach,
            |game, tip| {
                if let Some(Tip::Lesson(lesson)) = tip.filter(|_| tip != showing) {
                    assert!(is_in_sight(lesson, game), "{lesson:?} in {game:?}");
                    let can_be_interrupted = matches!(
                        lesson,
                        Lesson::FirstWeapon
                            | Lesson::Knack(_)
                            | Lesson::Special(_)
                            | Lesson::SecondWeapon
                    );
                    assert!(
                        can_be_interrupted || !taught.contains(&lesson),
                        "{lesson:?}"
                    );
                    taught.push(lesson);
                }
                showing = tip;
            },
        );
    }
    assert_eq!(taught[0], Lesson::Dash);
    let things = [
        Lesson::Gap,
        Lesson::Dandelion,
        Lesson::Raft,
        Lesson::Tnt,
        Lesson::Boss,
    ];
    let all = Vec::from_iter(OrcKind::ALL.iter().map(|&it| Lesson::Orc(it)).chain(things));
    assert!(all.iter().all(|it| taught.contains(it)), "{taught:?}");
    let titles = BTreeSet::from_iter(all.iter().map(|it| it.title("Tap")));
    assert!(titles.len() == all.len() && !titles.contains("A new kind of orc"));
}

#[test]
fn after_a_win_only_an_attack_that_was_never_met_has_a_sign() {
    let mut new_in_a_known_world = 0;
    for &world in World::ALL {
        let mut coach = Coach::default();
        let [mut known, unsigned] = signs(level(Rules::NEWEST, world, Level::One, 1), &mut coach);
        assert!(unsigned.is_empty(), "{world}: {unsigned:?}");
        for seed in 2..5 {
            let game = level(Rules::NEWEST, world, Level::Three, seed);
            let [signed, unsigned] = signs(game, &mut coach);
            assert!(
                !unsigned.is_empty() && unsigned.is_subset(&known),
                "{world}"
            );
            new_in_a_known_world += signed.difference(&known).count();
            known.extend(signed);
        }
    }
    assert!(new_in_a_known_world > 0);
}

#[test]
fn an_attack_that_eliminates_him_gets_its_sign_back_and_the_advice_is_its_own() {
    let all = BTreeSet::from_iter(Attack::ALL.iter().map(|it| it.name().to_owned()));
    let mut advised = BTreeSet::new();
    for &world in World::ALL {
        for (rules, seed) in [(Rules::V1, 1), (Rules::NEWEST, 1), (Rules::NEWEST, 2)] {
            let mut game = at_the_arena(level(rules, world, Level::Three, seed));
            for action in hero::solve(&game).unwrap() {
                let events = game.apply(action).unwrap();
                let Some(&hero::Event::BossWoundUp { attack }) = events.last() else {
                    continue;
                };
                let (mut doomed, mut coach) = (game.clone(), Coach::new(&game, all.clone(), false));
                let mistake = if attack == Attack::Spikes {
                    Action::Dash
                } else {
                    Action::Wait
                };
                while doomed.boss().attack.is_none_or(|it| it == attack)
                    && doomed.apply(mistake).is_ok()
                {
                    assert_eq!(coach.tip(), None);
                    coach.follow(&doomed);
                }
                let has_floor = doomed.cell(doomed.location()).ground.is_some();
                if has_floor
                    && doomed
                        .eliminated_by()
                        .is_some_and(|it| it != hero::Cause::Fireball)
                {
                    let again = Coach::new(&game, coach.learned(), false);
                    assert!(matches!(again.tip(), Some(Tip::Sign(sign)) if sign.attack == attack));
                    advised.insert((attack, advice_after_death(&doomed).unwrap()));
                }
            }
        }
    }
    let sentences = BTreeSet::from_iter(advised.iter().map(|(_, advice)| advice));
    assert_eq!(
        [advised.len(), sentences.len()],
        [Attack::ALL.len(); 2],
        "{advised:#?}"
    );
}

#[test]
fn the_advice_after_a_fall_names_what_he_fell_from() {
    for (marks, word) in [
        ("#.#", "mid-air"),
        ("#*#", "dandelion"),
        ("#=#", "planks"),
        ("#?#", "phantom"),
        ("#T#", "fuse"),
    ] {
        let mut game = marks
            .parse::<Course>()
            .unwrap()
            .start(Options::default(), 7_u64.into());
        assert_eq!(advice_after_death(&game), None);
        game.apply(Action::Dash).unwrap();
        while game.status() == Status::Playing && game.tick() < 1000 {
            game.apply(Action::Wait).unwrap();
        }
        let advice = advice_after_death(&game).unwrap();
        assert!(advice.contains(word), "{marks}: {advice}");
    }
}

#[test]
fn a_player_who_was_still_dashing_is_not_told_to_keep_dashing() {
    let course: Course = "#.........#".parse().unwrap();
    let mut game = course.start(Options::default(), 7_u64.into());
    while game.status() == Status::Playing {
        game.apply(Action::Dash).unwrap();
    }
    assert!(
        advice_after_death(&game)
            .unwrap()
            .contains("cannot lift him")
    );
}
