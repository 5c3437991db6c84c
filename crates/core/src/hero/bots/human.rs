//! A bot with a person's limits.

use std::iter;

use super::{Attempt, Dice, Played};
use crate::hero::{ARENA, Action, Answer, Attack, Event, GroundKind, HeroGame, Status};
use crate::{Game, Rules};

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
const MAX_BURST: u32 = 8;
/// It weighs waiting this long, which covers every cycle in a level.
const PATIENCE: u32 = 270;
/// Surviving this long without a press means that he has found a place to stand.
const SETTLED: u32 = 150;
/// It gives up on a run of more than ten minutes.
const MAX_TICKS: usize = 36_000;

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

/// A bot with a person's limits: a reaction time of 0.2 s, presses that land up to 0.05 s early
/// or late, and pauses between bursts of presses.
///
/// It tries bursts on copies of the game, and picks one that survives being early or late. Then it
/// plays that burst blind, with each press off by a random amount. It takes no resurrection, and
/// gives up after ten minutes of game time.
#[derive(Clone, Debug)]
pub struct HumanLike {
    attempt: Attempt,
    dice: Dice,
}

impl HumanLike {
    /// A bot that is about to play a game. The dice, or a seed for them, decide its mistakes.
    pub fn new(game: HeroGame, dice: impl Into<Dice>) -> Self {
        Self {
            attempt: Attempt::starting(game),
            dice: dice.into(),
        }
    }

    /// The game as far as the bot has played it.
    pub const fn game(&self) -> &HeroGame {
        &self.attempt.end
    }

    /// Looks once and plays one burst, so that a caller can spread an attempt over many frames.
    /// Returns `false`, and does nothing, if the attempt is over.
    pub fn step(&mut self) -> bool {
        let Self { attempt, dice } = self;
        if attempt.end.status() != Status::Playing || attempt.actions.len() >= MAX_TICKS {
            return false;
        }
        // On safe ground it takes one or two steps at a time.
        let fewest: u32 = if in_arena(&attempt.end) {
            1
        } else {
            1 + dice.below(2)
        };
        let burst: Option<Burst> = choose(&attempt.end, fewest);
        attempt.wait(REACTION + burst.map_or(0, |burst| burst.delay));
        if let Some(burst) = burst {
            let lateness = (0..burst.presses).map(|_| dice.below(LATEST + 1));
            press(attempt, burst.rhythm, lateness);
            pause(attempt);
        }
        true
    }

    /// Plays the rest of the attempt.
    pub fn finish(mut self) -> Attempt {
        while self.step() {}
        self.attempt
    }
}

/// Whether the hero survives the attack that the boss is signalling if he presses nothing.
pub fn waiting_answers_attack(game: &HeroGame) -> bool {
    outlasts_attack(&mut game.clone(), game)
}

/// The first burst that survives every slip, or else the one that survives most.
fn choose(game: &HeroGame, fewest: u32) -> Option<Burst> {
    let mut best: Option<(usize, Burst)> = None;
    let mut later: HeroGame = game.clone();
    later.wait(REACTION);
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
        if !later.wait(1) {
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
    let lengths = (fewest..=MAX_BURST).chain(1..fewest);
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
fn outlasts_attack(game: &mut HeroGame, seen: &HeroGame) -> bool {
    // Under rules 1 a rest is so long that it sees the next attack coming, too.
    let goes_on = |game: &HeroGame| match (seen.boss().attack, game.boss().attack) {
        (Some(then), Some(now)) => then == now || game.rules() == Rules::V1,
        _ => false,
    };
    let mut alive: bool = game.wait(2 * REACTION);
    while alive && goes_on(game) {
        alive = game.wait(1);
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
    game.clone().wait(ticks)
}

/// Whether, from ground that will not last, one more burst gets him somewhere that will.
fn has_way_on(game: &HeroGame) -> bool {
    let mut later: HeroGame = game.clone();
    if !later.wait(REACTION) {
        return false;
    }
    (0..SETTLED / 2).step_by(3).any(|_| {
        let mut running: HeroGame = later.clone();
        later.wait(3);
        running.wait(JITTER);
        let step = |running: &mut HeroGame| {
            running.apply(Action::Dash).is_ok() && running.wait(RHYTHM - 1)
        };
        (0..MAX_BURST).any(|_| step(&mut running) && lands(&running))
    })
}

fn lands(game: &HeroGame) -> bool {
    let mut game: HeroGame = game.clone();
    let mut events = iter::from_fn(|| game.apply(Action::Wait).ok()).take(SETTLED as usize);
    events.any(|events| events.contains(&Event::Hopped)) && game.wait(PAUSE)
}

fn in_arena(game: &HeroGame) -> bool {
    game.location() >= *ARENA.start()
}

/// Presses in rhythm, each press late by its own amount. Returns whether he is unharmed.
fn press(game: &mut impl Played, rhythm: u32, lateness: impl Iterator<Item = u32>) -> bool {
    let mut elapsed: u32 = 0;
    for (beat, late) in (0..).zip(lateness) {
        let due: u32 = beat * rhythm + late;
        if !game.wait(due - elapsed) || !game.play(Action::Dash) {
            break;
        }
        elapsed = due + 1;
    }
    game.wait(0)
}

/// Waits out what the reaction time will not cover of the pause after a burst.
fn pause(game: &mut impl Played) -> bool {
    game.wait(if in_arena(game.game()) {
        0
    } else {
        PAUSE - REACTION
    })
}
