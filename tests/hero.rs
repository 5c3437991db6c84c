//! Island Hero's rules, checked tick by tick against a ledger that is kept from events alone.
//!
//! Random presses die in the first few islands, so each case first follows the solver to a random
//! point of its run. The test fails unless the cases reached everything that the rules speak of.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use tricade_core::hero::{
    self, ARENA, Action, BOSS_SIZE, Cause, Defeat, Event, GroundKind, HERO_SIZE, HOP_HEIGHT,
    Helmet, HeroGame, Level, Loss, Motion, Options, OrcKind, STRIDE, Stance, Status, Weapon, World,
};
use tricade_core::{Game, Outcome, Seed};

const CAUSES: [Cause; 7] = [
    Cause::Abyss,
    Cause::Orc,
    Cause::Axe,
    Cause::Tnt,
    Cause::Windmill,
    Cause::Fireball,
    Cause::Boss,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Reached {
    Found(Weapon),
    Upgraded(u8),
    SpareWeapon,
    Beat(OrcKind),
    OrcBeatenBy(Defeat),
    Offered(Cause),
    Resurrected { in_arena: bool },
    Blocked,
    WholeHop,
    Won(World),
    BossBeatenBy(Defeat),
    Lost(Loss),
}

/// The game, and what its events say that it should hold.
struct Ledger<'a> {
    game: HeroGame,
    reached: &'a RefCell<BTreeSet<Reached>>,
    dashing: bool,
    location: u8,
    coins: u32,
    weapons: BTreeMap<Weapon, u8>,
    paid_orcs: BTreeSet<u8>,
    resurrections: u32,
    boss_beaten: bool,
    /// Where the present hop began and its highest point, unless something disturbed it.
    hop: Option<(i32, i32)>,
    ticks_without_gravity: u32,
}

impl<'a> Ledger<'a> {
    fn new(game: HeroGame, reached: &'a RefCell<BTreeSet<Reached>>) -> Self {
        Self {
            game,
            reached,
            dashing: false,
            location: 0,
            coins: 0,
            weapons: BTreeMap::new(),
            paid_orcs: BTreeSet::new(),
            resurrections: 0,
            boss_beaten: false,
            hop: None,
            ticks_without_gravity: 0,
        }
    }

    fn reach(&self, what: Reached) {
        self.reached.borrow_mut().insert(what);
    }

    /// Returns whether the action was accepted.
    fn apply(&mut self, action: Action) -> bool {
        let before = self.game.clone();
        let Ok(events) = self.game.apply(action) else {
            return false;
        };
        for &event in &events {
            self.record(event, &before);
        }
        assert_eq!(events.last() == Some(&Event::Won), self.boss_beaten);
        self.check_totals();
        self.check_elimination(&events);
        if matches!(action, Action::Wait | Action::Dash) {
            self.check_motion(&before, &events);
            self.check_solids(&before);
        }
        true
    }

    fn record(&mut self, event: Event, before: &HeroGame) {
        match event {
            Event::Dashed => assert!(!std::mem::replace(&mut self.dashing, true)),
            Event::Blocked => {
                assert!(std::mem::take(&mut self.dashing));
                self.reach(Reached::Blocked);
            }
            Event::Moved { .. } => {
                assert!(std::mem::take(&mut self.dashing));
                self.location += 1;
            }
            Event::CoinTaken { coins, .. } | Event::CoinChestOpened { coins } => {
                self.coins += coins;
            }
            Event::OrcBeaten {
                orc,
                kind,
                by,
                coins,
            } => {
                assert!(self.paid_orcs.insert(orc), "orc {orc} paid twice");
                assert!(coins > 0 && self.game.orcs().all(|it| it.id != orc));
                self.coins += coins;
                self.reach(Reached::Beat(kind));
                self.reach(Reached::OrcBeatenBy(by));
            }
            Event::WeaponFound { weapon } => {
                self.open_weapon_chest(weapon, before);
                assert_eq!(self.weapons[&weapon], 1);
                self.reach(Reached::Found(weapon));
            }
            Event::WeaponUpgraded { weapon, level } => {
                self.open_weapon_chest(weapon, before);
                assert_eq!(self.weapons[&weapon], level);
                self.reach(Reached::Upgraded(level));
            }
            Event::SpareWeaponPaid { weapon, coins } => {
                assert_eq!(self.weapons[&weapon], Weapon::TOP_LEVEL);
                self.coins += coins;
                self.reach(Reached::SpareWeapon);
            }
            Event::Resurrected { price } => {
                assert_eq!(price, before.resurrection_price());
                self.coins -= price;
                self.resurrections += 1;
                (self.dashing, self.hop, self.ticks_without_gravity) = (false, None, 0);
                let in_arena = ARENA.contains(&self.location);
                self.reach(Reached::Resurrected { in_arena });
            }
            Event::BossBeaten { by } => {
                assert!(!std::mem::replace(&mut self.boss_beaten, true));
                self.reach(Reached::BossBeatenBy(by));
                self.reach(Reached::Won(self.game.options().world()));
            }
            Event::Lost { reason } => self.reach(Reached::Lost(reason)),
            _ => {}
        }
    }

    fn open_weapon_chest(&mut self, weapon: Weapon, before: &HeroGame) {
        let chest = |game: &HeroGame| game.cell(self.location).prop;
        assert_eq!(
            chest(before),
            Some(hero::PropView::WeaponChest { open: false })
        );
        assert_eq!(
            chest(&self.game),
            Some(hero::PropView::WeaponChest { open: true })
        );
        assert!(self.game.options().helmet().weapons().contains(&weapon));
        assert_eq!(self.game.equipped(), Some(weapon));
        *self.weapons.entry(weapon).or_default() += 1;
    }

    fn check_totals(&self) {
        let game = &self.game;
        assert_eq!((game.location(), game.coins()), (self.location, self.coins));
        for weapon in Weapon::ALL {
            assert_eq!(
                game.weapon_level(*weapon),
                self.weapons.get(weapon).copied()
            );
        }
        assert!(self.resurrections <= 1);
        assert_eq!(game.outcome() == Some(Outcome::Won), self.boss_beaten);
        assert_eq!(game.boss().stance == Stance::Beaten, self.boss_beaten);
    }

    fn check_elimination(&self, events: &[Event]) {
        let price = self.game.resurrection_price();
        for (index, event) in events.iter().enumerate() {
            let &Event::Eliminated { cause } = event else {
                continue;
            };
            let expected = match (self.resurrections, self.coins >= price) {
                (0, true) => Event::Offered { price },
                (0, false) => Event::Lost {
                    reason: Loss::CannotPay,
                },
                _ => Event::Lost {
                    reason: Loss::AlreadyResurrected,
                },
            };
            assert_eq!(events[index + 1..], [expected]);
            if self.game.status() == Status::Down {
                self.reach(Reached::Offered(cause));
            }
        }
    }

    fn check_motion(&mut self, before: &HeroGame, events: &[Event]) {
        let (was, now) = (before.hero(), self.game.hero());
        if matches!(now.motion, Motion::Ready | Motion::Recovering) {
            assert_eq!(now.x, i32::from(self.location) * STRIDE);
        }
        let is_suspended = (was.y, was.vertical_speed) == (now.y, now.vertical_speed);
        self.ticks_without_gravity = if is_suspended {
            self.ticks_without_gravity + 1
        } else {
            0
        };
        assert!(self.ticks_without_gravity <= 13, "he hovers");

        // Only a ledge or an orc disturbs a hop: a dash merely delays it.
        let is_lifted = now.motion == Motion::Dashing && now.y != was.y;
        let is_bounced = events.iter().any(|it| matches!(it, Event::Bounced { .. }));
        if events.contains(&Event::Hopped) {
            if let Some((from, peak)) = self.hop.filter(|_| was.vertical_speed < 0) {
                assert_eq!(peak - from, HOP_HEIGHT);
                self.reach(Reached::WholeHop);
            }
            self.hop = Some((now.y, now.y));
        }
        self.hop = self
            .hop
            .filter(|_| !is_lifted && !is_bounced)
            .map(|(from, peak)| (from, peak.max(now.y)));
    }

    fn check_solids(&self, before: &HeroGame) {
        let game = &self.game;
        let is_inside_island = |x: i32, y: i32| {
            let ground = game.cell(((x + STRIDE / 2) / STRIDE) as u8).ground;
            ground.is_some_and(|it| it.kind == GroundKind::Island && y < it.top)
        };
        let (hero, boss) = (game.hero(), game.boss());
        assert!(
            !is_inside_island(hero.x + HERO_SIZE / 2 - 1, hero.y)
                && !is_inside_island(hero.x, hero.y)
        );
        assert!(hero.x + HERO_SIZE / 2 <= boss.x - BOSS_SIZE / 2);
        assert!(boss.x >= before.boss().x);
        for orc in game.orcs() {
            assert!(orc.x < boss.x, "{orc:?} passed the boss");
            // An orc that was just pushed into a cliff is beaten on its next move.
            let was = before.orcs().find(|it| it.id == orc.id).unwrap();
            assert!(
                !(is_inside_island(orc.x, orc.y) && is_inside_island(was.x, was.y)),
                "{orc:?}"
            );
        }
        assert!(
            game.shots()
                .all(|it| it.velocity == (0, 0) || !is_inside_island(it.x, it.y))
        );
        assert!(
            game.shots()
                .all(|it| it.velocity == (0, 0) || it.x < boss.x)
        );
        assert!(game.orc_axes().all(|it| !is_inside_island(it.x, it.y)));
    }

    /// Presses after each of these pauses, and answers any offer.
    fn press_after(&mut self, pauses: &[u32], answer: Action) {
        for &pause in pauses {
            (0..pause).all(|_| self.apply(Action::Wait));
            self.apply(Action::Dash);
            if self.game.status() == Status::Down {
                assert!(self.apply(answer));
            }
        }
    }

    /// Wins from here if the solver can, and otherwise runs on until he loses.
    fn finish(&mut self) {
        for action in hero::solve(&self.game).unwrap_or_default() {
            assert!(self.apply(action));
        }
        let pauses = Vec::from_iter((0..600).map(|index| 16 + index % 23));
        self.press_after(&pauses, Action::Resurrect);
        assert!(self.game.outcome().is_some(), "stuck at {}", self.location);
    }
}

fn options() -> impl Strategy<Value = Options> {
    use prop::sample::select;
    (select(World::ALL), select(Level::ALL), select(Helmet::ALL)).prop_map(
        |(world, level, helmet)| {
            Options::default()
                .with_world(world)
                .with_level(level)
                .with_helmet(helmet)
        },
    )
}

#[test]
fn every_rule_holds_on_every_tick_of_runs_that_reach_everything() {
    let reached = RefCell::new(BTreeSet::new());
    let pauses = prop::collection::vec(prop_oneof![4 => 0..30_u32, 1 => 30..200_u32], 0..16);
    let answer = prop_oneof![6 => Just(Action::Resurrect), 1 => Just(Action::GiveUp)];
    let cases = (options(), any::<u64>(), 0..100_usize, pauses, answer);
    let config = Config {
        cases: 2500,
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

    let mut expected = vec![Reached::Blocked, Reached::WholeHop, Reached::SpareWeapon];
    expected.extend(Weapon::ALL.iter().copied().map(Reached::Found));
    expected.extend([2, 3].map(Reached::Upgraded));
    expected.extend(OrcKind::ALL.iter().copied().map(Reached::Beat));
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
    let levels = std::iter::successors(Some(Options::default()), |it| it.next_level());
    for (seed, options) in (0..).zip(levels) {
        for &helmet in Helmet::ALL {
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
