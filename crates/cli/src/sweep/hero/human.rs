//! A bot with a person's limits: unsteady timing, a reaction time, and pauses between bursts.
//!
//! It looks at the game, imagines bursts of presses on clones, and picks one that survives being
//! early or late. Then it plays the burst blind, each press off by a random amount.

use std::iter;

use tricade_core::hero::{ARENA, Action, Answer, Attack, Event, GroundKind, HeroGame, Status};
use tricade_core::{Game, Rules};

use crate::sweep::dice::Dice;

/// Each press lands up to this many ticks early or late.
const JITTER: u32 = 3;
/// No press lands sooner than this after the bot looks.
const REACTION: u32 = 12;
/// Outside the arena, from the last press of a burst to the first of the next.
const PAUSE: u32 = 40;
/// Between the presses of a burst: four a second.
const RHYTHM: u32 = 15;
/// Missiles set a rhythm of their own, which is one of these.
const PARRY_RHYTHMS: [u32; 3] = [RHYTHM, 2 * RHYTHM, 3 * RHYTHM];
const LONGEST_BURST: u32 = 8;
/// It weighs waiting this long, which covers every cycle in a level.
const PATIENCE: u32 = 270;
/// Surviving this long without a press means that he has found a place to stand.
const SETTLED: u32 = 150;
/// It gives up on a run of more than ten minutes.
const TIME_LIMIT: u64 = 36_000;

/// How late a burst's first press lands, then its second and third, which take turns after that.
/// Lateness counts from the earliest moment, so `JITTER` is on time.
type Slip = [u32; 3];

const LATEST: u32 = 2 * JITTER;
const ON_TIME: Slip = [JITTER; 3];
/// The slips that the bot imagines: every extreme, and every even shift.
const SLIPS: [Slip; 12] = [
    [0, 0, 0],
    [LATEST, LATEST, LATEST],
    [0, LATEST, LATEST],
    [LATEST, 0, 0],
    [0, 0, LATEST],
    [0, LATEST, 0],
    [LATEST, 0, LATEST],
    [LATEST, LATEST, 0],
    [1; 3],
    [2; 3],
    [4; 3],
    [5; 3],
];

#[derive(Clone, Copy)]
struct Burst {
    delay: u32,
    presses: u32,
    rhythm: u32,
}

/// Plays until the game ends or he is down, and returns the tick on which the fight began.
pub fn play(game: &mut HeroGame, dice: &mut Dice) -> Option<u64> {
    let mut fight_began: Option<u64> = None;
    while game.status() == Status::Playing && game.tick() < TIME_LIMIT {
        // On safe ground it takes one or two steps at a time.
        let fewest: u32 = if in_arena(game) { 1 } else { 1 + dice.below(2) };
        let burst: Option<Burst> = choose(game, fewest);
        wait(game, REACTION + burst.map_or(0, |burst| burst.delay));
        if let Some(burst) = burst {
            press(
                game,
                burst.rhythm,
                (0..burst.presses).map(|_| dice.below(LATEST + 1)),
            );
            pause(game);
        }
        fight_began = fight_began.or(in_arena(game).then_some(game.tick()));
    }
    fight_began
}

/// The first burst that survives every slip, or else the one that survives most.
fn choose(game: &HeroGame, fewest: u32) -> Option<Burst> {
    let mut best: Option<(usize, Burst)> = None;
    let mut later: HeroGame = game.clone();
    wait(&mut later, REACTION);
    for delay in 0..PATIENCE {
        for burst in bursts(&later, delay, fewest) {
            let works = |slip: Slip| works(&later, burst, slip);
            if !works(ON_TIME) {
                continue;
            }
            let survived: usize = SLIPS.into_iter().filter(|&slip| works(slip)).count();
            if survived == SLIPS.len() {
                return Some(burst);
            }
            if best.is_none_or(|(most, _)| survived > most) {
                best = Some((survived, burst));
            }
        }
        if !wait(&mut later, 1) {
            break;
        }
    }
    best.map(|(_, burst)| burst)
}

/// The bursts that it considers, in the order that it prefers them.
fn bursts(game: &HeroGame, delay: u32, fewest: u32) -> impl Iterator<Item = Burst> + use<> {
    let rhythms: &[u32] = match game.boss().attack.map(Attack::answer) {
        Some(Answer::Parry) => &PARRY_RHYTHMS,
        _ => &[RHYTHM],
    };
    let lengths = (fewest..=LONGEST_BURST).chain(1..fewest);
    lengths.flat_map(move |presses| {
        rhythms.iter().map(move |&rhythm| Burst {
            delay,
            presses,
            rhythm,
        })
    })
}

fn works(from: &HeroGame, burst: Burst, [first, second, third]: Slip) -> bool {
    let mut game: HeroGame = from.clone();
    let lateness = iter::once(first).chain([second, third].into_iter().cycle());
    if !press(
        &mut game,
        burst.rhythm,
        lateness.take(burst.presses as usize),
    ) {
        return false;
    }
    if in_arena(from) {
        return outlasts_attack(&mut game, from);
    }
    pause(&mut game)
        && game.location() > from.location()
        && from.cell(game.location()).ground.is_some()
        && (settles(&game) || has_way_on(&game))
}

/// The bot answers the attack that it saw signalled, and does not foresee the next.
pub fn outlasts_attack(game: &mut HeroGame, seen: &HeroGame) -> bool {
    // Under rules 1 a rest is so long that it sees the next attack coming, too.
    let goes_on = |game: &HeroGame| match (seen.boss().attack, game.boss().attack) {
        (Some(then), Some(now)) => then == now || game.rules() == Rules::V1,
        _ => false,
    };
    let mut alive: bool = wait(game, 2 * REACTION);
    while alive && goes_on(game) {
        alive = wait(game, 1);
    }
    alive && !has_fallen_through(game)
}

/// A floor that faded and came back has left him to fall.
fn has_fallen_through(game: &HeroGame) -> bool {
    let ground = game.cell(game.location()).ground;
    ground.is_some_and(|it| it.kind == GroundKind::Phantom && game.hero().y < it.top)
}

fn settles(game: &HeroGame) -> bool {
    let ticks: u32 = if in_arena(game) { PAUSE } else { SETTLED };
    wait(&mut game.clone(), ticks)
}

/// Whether, from ground that will not last, one more burst gets him somewhere that will.
fn has_way_on(game: &HeroGame) -> bool {
    let mut later: HeroGame = game.clone();
    if !wait(&mut later, REACTION) {
        return false;
    }
    (0..SETTLED / 2).step_by(3).any(|_| {
        let mut running: HeroGame = later.clone();
        wait(&mut later, 3);
        wait(&mut running, JITTER);
        let step = |running: &mut HeroGame| {
            running.apply(Action::Dash).is_ok() && wait(running, RHYTHM - 1)
        };
        (0..LONGEST_BURST).any(|_| step(&mut running) && lands(&running))
    })
}

fn lands(game: &HeroGame) -> bool {
    let mut game: HeroGame = game.clone();
    let mut events = iter::from_fn(|| game.apply(Action::Wait).ok()).take(SETTLED as usize);
    events.any(|events| events.contains(&Event::Hopped)) && wait(&mut game, PAUSE)
}

fn in_arena(game: &HeroGame) -> bool {
    game.location() >= *ARENA.start()
}

/// Presses in rhythm, each press late by its own amount. Returns whether he is unharmed.
fn press(game: &mut HeroGame, rhythm: u32, lateness: impl Iterator<Item = u32>) -> bool {
    let mut elapsed: u32 = 0;
    for (beat, late) in (0..).zip(lateness) {
        let due: u32 = beat * rhythm + late;
        if !wait(game, due - elapsed) || game.apply(Action::Dash).is_err() {
            break;
        }
        elapsed = due + 1;
    }
    wait(game, 0)
}

/// Waits out what the reaction time will not cover of the pause after a burst.
fn pause(game: &mut HeroGame) -> bool {
    wait(game, if in_arena(game) { 0 } else { PAUSE - REACTION })
}

/// Returns whether he is unharmed.
pub fn wait(game: &mut HeroGame, ticks: u32) -> bool {
    (0..ticks).all(|_| game.apply(Action::Wait).is_ok());
    matches!(game.status(), Status::Playing | Status::Won)
}
