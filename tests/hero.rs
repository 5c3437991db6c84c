//! Island Hero's rules, checked tick by tick against a ledger that is kept from events alone.
//!
//! Random presses die in the first few islands, so each case first follows the solver to a random
//! point of its run. The test fails unless the cases reached everything that the rules speak of.

#[path = "hero/ledger.rs"]
mod ledger;

use std::cell::RefCell;
use std::collections::BTreeSet;

use ledger::{Ledger, Reached};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use tricade_core::hero::{
    self, Action, Attack, Cause, Defeat, HERO_SIZE, Helmet, HeroGame, Level, Loss, Motion, Options,
    OrcKind, Phase, Status, Weapon, World,
};
use tricade_core::{Game, Outcome, Rules, Seed};

const CAUSES: [Cause; 7] = [
    Cause::Abyss,
    Cause::Orc,
    Cause::Axe,
    Cause::Tnt,
    Cause::Windmill,
    Cause::Fireball,
    Cause::Boss,
];

fn options(rules: Rules) -> impl Strategy<Value = Options> {
    (
        select(World::ALL),
        select(Level::ALL),
        select(Helmet::under(rules)),
    )
        .prop_map(move |(world, level, helmet)| {
            Options::default()
                .with_rules(rules)
                .with_world(world)
                .with_level(level)
                .with_helmet(helmet)
        })
}

#[test]
fn every_rule_holds_on_every_tick_of_runs_that_reach_everything() {
    check_runs(Rules::V1, options(Rules::V1), 2500, Vec::new());
}

#[test]
fn so_does_every_rule_of_rules_2_with_purses_and_in_endless() {
    let extras = (
        prop_oneof![Just(100), 0..=100_u32],
        prop::bool::weighted(0.15),
    );
    let options = (options(Rules::V2), extras).prop_map(|(options, (purse, endless))| {
        options.with_endless(endless).with_purse(purse).unwrap()
    });
    let mut expected = vec![
        Reached::Parried,
        Reached::Gem,
        Reached::DrewBestWeapon,
        Reached::NextLeg,
    ];
    expected.extend([false, true].map(|high| Reached::Chose { high }));
    expected.extend([Phase::Second, Phase::LastStand].map(Reached::Phase));
    let attacks = Attack::under(Rules::V2).iter().copied();
    expected.extend(
        attacks
            .filter(|it| ![Attack::Sweep, Attack::Breath].contains(it))
            .map(Reached::Attacked),
    );
    let causes = [
        Cause::Thistle,
        Cause::Skater,
        Cause::Wraith,
        Cause::Dart,
        Cause::Imp,
    ];
    expected.extend(causes.map(Reached::Offered));
    check_runs(Rules::V2, options, 800, expected);
}

/// `expected` is what the cases must reach besides what every version of the rules has.
fn check_runs(
    rules: Rules,
    options: impl Strategy<Value = Options>,
    count: u32,
    mut expected: Vec<Reached>,
) {
    let reached = RefCell::new(BTreeSet::new());
    let pauses = prop::collection::vec(prop_oneof![4 => 0..30_u32, 1 => 30..200_u32], 0..16);
    let answer = prop_oneof![6 => Just(Action::Resurrect), 1 => Just(Action::GiveUp)];
    let cases = (options, any::<u64>(), 0..100_usize, pauses, answer);
    let config = Config {
        cases: count,
        failure_persistence: None,
        max_shrink_iters: 50,
        ..Config::default()
    };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let result = runner.run(&cases, |(options, seed, percent, pauses, answer)| {
        let mut ledger = Ledger::new(HeroGame::new(options, Seed::from(seed)), &reached);
        let plan = hero::solve(&ledger.game).unwrap();
        assert!(
            plan[..plan.len() * percent / 100]
                .iter()
                .all(|&action| ledger.apply(action))
        );
        ledger.press_after(&pauses, answer);
        ledger.finish();
        Ok(())
    });
    result.unwrap();
    if rules >= Rules::V2 {
        idle_beside_orcs(&reached);
    }

    expected.extend([Reached::Blocked, Reached::WholeHop, Reached::SpareWeapon]);
    expected.extend(Weapon::ALL.iter().copied().map(Reached::Found));
    expected.extend([2, 3].map(Reached::Upgraded));
    expected.extend(OrcKind::under(rules).iter().copied().map(Reached::Beat));
    expected.extend(
        [Defeat::Abyss, Defeat::Cliff, Defeat::Weapon, Defeat::Tnt].map(Reached::OrcBeatenBy),
    );
    expected.extend(CAUSES.map(Reached::Offered));
    expected.extend([false, true].map(|in_arena| Reached::Resurrected { in_arena }));
    expected.extend(World::ALL.iter().copied().map(Reached::Won));
    expected.extend([Defeat::Abyss, Defeat::Weapon].map(Reached::BossBeatenBy));
    expected.extend([Loss::CannotPay, Loss::AlreadyResurrected, Loss::GaveUp].map(Reached::Lost));
    expected.retain(|it| !reached.borrow().contains(it));
    assert_eq!(expected, [], "no case reached these");
}

/// Random pauses are seldom long enough, and in the right place, for these orcs to do their worst.
fn idle_beside_orcs(reached: &RefCell<BTreeSet<Reached>>) {
    let natives = (0..60).zip(World::ALL.iter().cycle());
    let natives = natives.map(|(seed, &world)| (seed, world, Level::One, world.native_orc()));
    let throwers = (0..60).map(|seed| (seed, World::Meadow, Level::Two, OrcKind::Thrower));
    for (seed, world, level, kind) in natives.chain(throwers) {
        // Axes bounce off the Knight.
        let helmet = if kind == OrcKind::Thrower {
            Helmet::Viking
        } else {
            Helmet::Knight
        };
        let options = Options::default()
            .with_world(world)
            .with_level(level)
            .with_helmet(helmet);
        let game = HeroGame::new(options.with_purse(100).unwrap(), Seed::from(seed));
        let Some(orc) = game.orcs().find(|it| it.kind == kind) else {
            assert_eq!(kind, OrcKind::Thrower, "every level has its native");
            continue;
        };
        let mut ledger = Ledger::new(game, reached);
        for action in hero::solve(&ledger.game).unwrap() {
            let strides = 1 + seed as i32 / 30 + i32::from(kind == OrcKind::Thrower);
            if orc.x - ledger.game.hero().x <= hero::STRIDE * strides {
                break;
            }
            ledger.apply(action);
        }
        for pause in 0..3 {
            ledger.press_after(&[100 + pause * seed as u32], Action::Resurrect);
        }
    }
}

#[test]
fn the_solver_finds_no_win_for_a_hero_already_falling_to_his_end() {
    let mut game = HeroGame::new(Options::default(), Seed::from(7));
    while game.cell(game.location()).ground.is_some() || game.hero().motion != Motion::Ready {
        let is_ready = game.hero().motion == Motion::Ready;
        game.apply(if is_ready { Action::Dash } else { Action::Wait })
            .unwrap();
    }
    while game.hero().y > game.cell(game.location()).base - 2 * HERO_SIZE {
        game.apply(Action::Wait).unwrap();
    }
    assert_eq!((game.status(), hero::solve(&game)), (Status::Playing, None));
}

#[test]
fn no_tick_of_a_winning_run_allocates_and_neither_does_a_clone() {
    let levels = [Rules::V1, Rules::V2].into_iter().flat_map(|rules| {
        std::iter::successors(Some(Options::default().with_rules(rules)), |it| {
            it.next_level()
        })
    });
    for (seed, options) in (0..).zip(levels) {
        for &helmet in Helmet::under(options.rules()) {
            let mut game = HeroGame::new(options.with_helmet(helmet), Seed::from(seed));
            let mut plan = Vec::new();
            let solving = allocation_counter::measure(|| plan = hero::solve(&game).unwrap());
            let playing = allocation_counter::measure(|| {
                let mut observation = HeroGame::BLANK_OBSERVATION;
                for &action in &plan {
                    game.apply(action).unwrap();
                    game.clone().observe(&mut observation);
                }
            });
            assert!(solving.count_total > 0, "the counter counts");
            assert_eq!(
                (playing.count_total, game.outcome()),
                (0, Some(Outcome::Won))
            );
        }
    }
}

#[test]
fn the_example_courses_can_be_won_in_every_world() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/courses");
    let paths = Vec::from_iter(
        std::fs::read_dir(folder)
            .unwrap()
            .map(|it| it.unwrap().path()),
    );
    assert!(paths.len() >= 3);
    for path in paths {
        let course: hero::Course = std::fs::read_to_string(&path).unwrap().parse().unwrap();
        for &world in World::ALL {
            let game = course.start(Options::default().with_world(world), Seed::from(7));
            assert!(hero::solve(&game).is_some(), "{path:?} in {world}");
        }
    }
}
