//! Everything that is asked of one level on one seed.

use std::collections::BTreeSet;

use serde::Serialize;
use tricade_core::hero::bots::{self, Dice, HumanLike};
use tricade_core::hero::{
    self, ARENA, Action, Event, Helmet, HeroGame, Options, PropView, Status, Weapon,
};
use tricade_core::{Game, Rules, Seed, TICKS_PER_SECOND};

use super::variety::Sample;

/// Blind pressing is tried every 1 to this many ticks.
pub const SLOWEST_TAPPING: usize = *bots::MASHING_INTERVALS.end() as usize;
/// Longer than the arena takes to crumble away.
const IDLE_TICKS: u32 = 40 * TICKS_PER_SECOND;
const MIN_TICKS_BETWEEN_PRESSES: usize = TICKS_PER_SECOND as usize / 6;

/// A promise that must hold on every seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Promise {
    Solver,
    Resurrection,
    SafeStart,
    NoIdleWin,
    Chests,
    ChestSpacing,
    BestWeapon,
}

impl Promise {
    pub fn broken(self) -> &'static str {
        match self {
            Self::Solver => "the solver did not win",
            Self::Resurrection => "the solver did not win after a resurrection",
            Self::SafeStart => "the hero was hurt at the start",
            Self::NoIdleWin => "the hero won without pressing",
            Self::Chests => "the chests lack a weapon, an upgrade or the coins",
            Self::ChestSpacing => "more than 25 locations have no chest",
            Self::BestWeapon => "the hero entered the arena without his best weapon",
        }
    }
}

pub struct Trial {
    pub seed: u64,
    pub broken: Vec<Promise>,
    pub variety: Option<Sample>,
    pub bots: Option<BotResults>,
}

pub struct BotResults {
    pub human_win: Option<Win>,
    /// By the number of ticks between presses, from 1.
    pub blind_wins: [bool; SLOWEST_TAPPING],
    pub blind_arena_wins: [bool; SLOWEST_TAPPING],
}

/// How long a win of the human-like bot took.
#[derive(Clone, Copy, Debug)]
pub struct Win {
    pub run_ticks: u64,
    pub fight_ticks: u64,
}

/// Whether a trial also runs the slow bots.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Solver,
    AllBots,
}

pub fn helmet_for(rules: Rules, seed: u64) -> Helmet {
    let helmets: &[Helmet] = Helmet::under(rules);
    helmets[(seed % helmets.len() as u64) as usize]
}

pub fn run(options: Options, seed: u64, depth: Depth) -> Trial {
    let start = HeroGame::new(
        options.with_helmet(helmet_for(options.rules(), seed)),
        Seed::from(seed),
    );
    let mut dice = Dice::new(start.checksum());
    let mut trial = Trial {
        seed,
        broken: Vec::new(),
        variety: None,
        bots: None,
    };
    let mut check =
        |promise: Promise, holds: bool| trial.broken.extend((!holds).then_some(promise));

    check(Promise::SafeStart, wait(&mut start.clone(), IDLE_TICKS));
    let Some(run) = winning_run(&start) else {
        check(Promise::Solver, false);
        return trial;
    };
    check(Promise::Chests, chests_keep_their_promises(&start, &run));
    check(Promise::NoIdleWin, !wins_by_waiting(&start, &run));
    if options.rules() >= Rules::V2 {
        check(Promise::ChestSpacing, chests_are_never_far(&start));
        check(
            Promise::BestWeapon,
            holds_best_weapon(&at_arena(&start, &run)),
        );
        trial.variety = Sample::new(&start, &run);
    }
    if depth == Depth::AllBots {
        check(
            Promise::Resurrection,
            wins_after_resurrection(&start, &run, &mut dice),
        );
        trial.bots = Some(run_bots(&start, &run, dice));
    }
    trial
}

/// The solver's plan, if it really wins with one button at six presses a second or fewer.
pub fn winning_run(start: &HeroGame) -> Option<Vec<Action>> {
    let plan: Vec<Action> = hero::solve(start)?;
    let mut game: HeroGame = start.clone();
    let presses = |ticks: &[Action]| ticks.iter().filter(|&&it| it == Action::Dash).count();
    let is_fair: bool = plan
        .windows(MIN_TICKS_BETWEEN_PRESSES)
        .all(|ticks| presses(ticks) <= 1)
        && plan.iter().all(|&it| {
            matches!(it, Action::Wait | Action::Dash | Action::Resurrect) && game.apply(it).is_ok()
        });
    (is_fair && (game.status() == Status::Won || game.leg() > start.leg())).then_some(plan)
}

fn after(start: &HeroGame, actions: &[Action]) -> HeroGame {
    let mut game: HeroGame = start.clone();
    actions.iter().all(|&action| game.apply(action).is_ok());
    game
}

fn chests_keep_their_promises(start: &HeroGame, run: &[Action]) -> bool {
    let mut game: HeroGame = start.clone();
    let mut found: BTreeSet<Weapon> = BTreeSet::new();
    let (mut armed_early, mut upgraded, mut early_coins): (bool, bool, u32) = (false, false, 0);
    for &action in run {
        for event in game.apply(action).unwrap_or_default() {
            match event {
                Event::WeaponFound { weapon } => {
                    found.insert(weapon);
                    armed_early |= game.location() < 15;
                }
                Event::WeaponUpgraded { .. } => upgraded = true,
                Event::CoinChestOpened { coins } if game.location() < 60 => {
                    early_coins += coins;
                }
                _ => {}
            }
        }
    }
    armed_early && found.len() >= 2 && upgraded && early_coins >= game.resurrection_price()
}

fn chests_are_never_far(game: &HeroGame) -> bool {
    let has_chest = |location: u8| {
        matches!(
            game.cell(location).prop,
            Some(
                PropView::CoinChest { .. }
                    | PropView::WeaponChest { .. }
                    | PropView::ChestPair { .. }
            )
        )
    };
    let chests = Vec::from_iter((0..*ARENA.start()).map(has_chest));
    chests
        .split(|&chest| chest)
        .all(|without| without.len() <= 25)
}

fn holds_best_weapon(game: &HeroGame) -> bool {
    let best: Option<u8> = Weapon::ALL
        .iter()
        .filter_map(|&it| game.weapon_level(it))
        .max();
    game.equipped().and_then(|it| game.weapon_level(it)) == best
}

fn at_arena(start: &HeroGame, run: &[Action]) -> HeroGame {
    let mut game: HeroGame = start.clone();
    run.iter()
        .all(|&action| game.location() < *ARENA.start() && game.apply(action).is_ok());
    game
}

/// Stops pressing at each press near the arena, and at some earlier, until the boss is struck.
fn wins_by_waiting(start: &HeroGame, run: &[Action]) -> bool {
    let mut game: HeroGame = start.clone();
    for &action in run {
        let is_sampled: bool =
            game.location() + 3 >= *ARENA.start() || game.location().is_multiple_of(16);
        if action == Action::Dash && is_sampled {
            let mut idle: HeroGame = game.clone();
            wait(&mut idle, IDLE_TICKS);
            if idle.status() == Status::Won {
                return true;
            }
        }
        let is_strike = |event: &Event| matches!(event, Event::BossShoved | Event::BossHurt { .. });
        if game.apply(action).unwrap_or_default().iter().any(is_strike) {
            break;
        }
    }
    false
}

/// Leaves the winning run at a random tick and presses at random until he is down.
fn wins_after_resurrection(start: &HeroGame, run: &[Action], dice: &mut Dice) -> bool {
    // An attempt is wasted when he cannot pay yet, or when the random presses win.
    let down: Option<HeroGame> = (0..1000).find_map(|_| {
        let mut game: HeroGame = after(start, &run[..dice.below(run.len() as u32) as usize]);
        let eagerness: u32 = 4 + dice.below(90);
        while game.status() == Status::Playing {
            let presses: bool = dice.below(eagerness) == 0;
            game.apply(if presses { Action::Dash } else { Action::Wait })
                .ok()?;
        }
        (game.status() == Status::Down).then_some(game)
    });
    down.is_some_and(|game| winning_run(&game).is_some())
}

fn run_bots(start: &HeroGame, run: &[Action], dice: Dice) -> BotResults {
    let mut human = HumanLike::new(start.clone(), dice);
    let mut fight_began: Option<u64> = None;
    while human.step() {
        let game: &HeroGame = human.game();
        fight_began = fight_began.or((game.location() >= *ARENA.start()).then_some(game.tick()));
    }
    let played: &HeroGame = human.game();
    let blind_wins = |from: &HeroGame| {
        std::array::from_fn(|index| bots::masher(from, index as u32 + 1).is_won())
    };
    BotResults {
        human_win: fight_began
            .filter(|_| played.status() == Status::Won)
            .map(|began| Win {
                run_ticks: played.tick(),
                fight_ticks: played.tick() - began,
            }),
        blind_wins: blind_wins(start),
        blind_arena_wins: blind_wins(&at_arena(start, run)),
    }
}

/// Returns whether he is unharmed.
fn wait(game: &mut HeroGame, ticks: u32) -> bool {
    (0..ticks).all(|_| game.apply(Action::Wait).is_ok());
    matches!(game.status(), Status::Playing | Status::Won)
}
