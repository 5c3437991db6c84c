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

#[derive(Clone, Copy, Debug)]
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
    look: Option<Look>,
    /// The looks in a row that found no burst, and how many of those end the attempt.
    blank_looks: u32,
    patience: Option<u32>,
}

impl HumanLike {
    /// A bot that is about to play a game. The dice, or a seed for them, decide its mistakes.
    pub fn new(game: HeroGame, dice: impl Into<Dice>) -> Self {
        Self {
            attempt: Attempt::starting(game),
            dice: dice.into(),
            look: None,
            blank_looks: 0,
            patience: None,
        }
    }

    /// The game as far as the bot has played it.
    pub const fn game(&self) -> &HeroGame {
        &self.attempt.end
    }

    /// The same bot, but it stops once it has twice in a row seen no press that it can trust.
    #[must_use]
    pub fn impatient(self) -> Self {
        Self {
            patience: Some(2),
            ..self
        }
    }

    /// Looks once and plays one burst. Returns `false`, and does nothing, if the attempt is over.
    pub fn step(&mut self) -> bool {
        let mut allowance: u32 = u32::MAX;
        self.think(&mut allowance)
    }

    /// Imagines about so many ticks, so that a caller can spread an attempt over many frames.
    /// Returns `false` once the attempt is over. How the work is divided changes nothing.
    pub fn advance(&mut self, ticks: u32) -> bool {
        let mut allowance: u32 = ticks.max(1);
        while allowance > 0 {
            if !self.think(&mut allowance) {
                return false;
            }
        }
        true
    }

    /// Plays the rest of the attempt.
    pub fn finish(mut self) -> Attempt {
        while self.step() {}
        self.attempt
    }

    /// Goes on looking for a burst, and plays it if the allowance lasts until one is chosen.
    fn think(&mut self, allowance: &mut u32) -> bool {
        let Self { attempt, dice, .. } = self;
        let is_stuck: bool = self.patience.is_some_and(|most| self.blank_looks >= most);
        if attempt.end.status() != Status::Playing || attempt.actions.len() >= MAX_TICKS || is_stuck
        {
            return false;
        }
        let look: &mut Look = self
            .look
            .get_or_insert_with(|| Look::new(&attempt.end, dice));
        if !look.advance(allowance) {
            return true;
        }
        let burst: Option<Burst> = self.look.take().and_then(|look| look.best).map(|it| it.1);
        attempt.wait(REACTION + burst.map_or(0, |burst| burst.delay));
        self.blank_looks += 1;
        if let Some(burst) = burst {
            let lateness = (0..burst.presses).map(|_| dice.below(LATEST + 1));
            press(attempt, burst.rhythm, lateness);
            pause(attempt);
            self.blank_looks = 0;
        }
        true
    }
}

/// Whether the hero survives the attack that the boss is signalling if he presses nothing.
pub fn waiting_answers_attack(game: &HeroGame) -> bool {
    outlasts_attack(&mut game.clone(), game)
}

/// The search for the first burst that survives every slip, or else the one that survives most.
#[derive(Clone, Debug)]
struct Look {
    fewest: u32,
    delay: u32,
    /// The game after the reaction time and that delay.
    later: HeroGame,
    /// The bursts with that delay that are still to be tried, the next one last.
    bursts: Vec<Burst>,
    /// Of the next burst: how many tries it has had, on time and then with each slip, and how
    /// many of those it has failed.
    tries: usize,
    failures: usize,
    /// The fewest failures so far, and the first burst that had so few.
    best: Option<(usize, Burst)>,
}

impl Look {
    fn new(game: &HeroGame, dice: &mut Dice) -> Self {
        // On safe ground it takes one or two steps at a time.
        let fewest: u32 = if in_arena(game) { 1 } else { 1 + dice.below(2) };
        let mut later: HeroGame = game.clone();
        later.wait(REACTION);
        Self {
            bursts: bursts(&later, 0, fewest).rev().collect(),
            fewest,
            delay: 0,
            later,
            tries: 0,
            failures: 0,
            best: None,
        }
    }

    /// Returns whether the look is over.
    fn advance(&mut self, allowance: &mut u32) -> bool {
        while *allowance > 0 {
            if let Some(&burst) = self.bursts.last() {
                self.try_once(burst, allowance);
                if matches!(self.best, Some((0, _))) {
                    return true;
                }
                continue;
            }
            self.delay += 1;
            if self.delay == PATIENCE || !self.later.wait(1) {
                return true;
            }
            self.bursts = bursts(&self.later, self.delay, self.fewest).rev().collect();
        }
        false
    }

    fn try_once(&mut self, burst: Burst, allowance: &mut u32) {
        let slip: Slip = self.tries.checked_sub(1).map_or(ON_TIME, |it| SLIPS[it]);
        let mut imagined: u32 = 0;
        let has_failed: bool = !works(&self.later, burst, slip, &mut imagined);
        *allowance = allowance.saturating_sub(imagined.max(1));
        self.tries += 1;
        self.failures += usize::from(has_failed);
        let is_beaten: bool = has_failed && self.tries == 1
            || self.best.is_some_and(|(fewest, _)| self.failures >= fewest);
        if !is_beaten && self.tries > SLIPS.len() {
            self.best = Some((self.failures, burst));
        }
        if is_beaten || self.tries > SLIPS.len() {
            self.bursts.pop();
            (self.tries, self.failures) = (0, 0);
        }
    }
}

/// The bursts that it considers, in the order that it prefers them.
fn bursts(
    game: &HeroGame,
    delay: u32,
    fewest: u32,
) -> impl DoubleEndedIterator<Item = Burst> + use<> {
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

/// Adds the ticks that it simulates to `imagined`.
fn works(from: &HeroGame, burst: Burst, [first, second, third]: Slip, imagined: &mut u32) -> bool {
    let mut game = Imagined::new(from, imagined);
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
        && game.game.location() > from.location()
        && from.cell(game.game.location()).ground.is_some()
        && (settles(game.branch()) || has_way_on(game))
}

/// A copy of the game that counts the ticks played on it, and on the copies made of it.
struct Imagined<'a> {
    game: HeroGame,
    ticks: &'a mut u32,
}

impl<'a> Imagined<'a> {
    fn new(game: &HeroGame, ticks: &'a mut u32) -> Self {
        let game: HeroGame = game.clone();
        Self { game, ticks }
    }

    fn branch(&mut self) -> Imagined<'_> {
        Imagined::new(&self.game, self.ticks)
    }
}

impl Played for Imagined<'_> {
    fn game(&self) -> &HeroGame {
        &self.game
    }

    fn play(&mut self, action: Action) -> bool {
        *self.ticks += 1;
        self.game.play(action)
    }
}

/// The bot answers the attack that it saw signalled, and does not foresee the next.
fn outlasts_attack(game: &mut impl Played, seen: &HeroGame) -> bool {
    // Under rules 1 a rest is so long that it sees the next attack coming, too.
    let goes_on = |game: &HeroGame| match (seen.boss().attack, game.boss().attack) {
        (Some(then), Some(now)) => then == now || game.rules() == Rules::V1,
        _ => false,
    };
    let mut alive: bool = game.wait(2 * REACTION);
    while alive && goes_on(game.game()) {
        alive = game.wait(1);
    }
    alive && !has_fallen_through(game.game())
}

/// A floor that faded and came back has left him to fall.
fn has_fallen_through(game: &HeroGame) -> bool {
    let ground = game.cell(game.location()).ground;
    ground.is_some_and(|it| it.kind == GroundKind::Phantom && game.hero().y < it.top)
}

fn settles(mut game: Imagined) -> bool {
    game.wait(if in_arena(&game.game) { PAUSE } else { SETTLED })
}

/// Whether, from ground that will not last, one more burst gets him somewhere that will.
fn has_way_on(mut later: Imagined) -> bool {
    if !later.wait(REACTION) {
        return false;
    }
    (0..SETTLED / 2).step_by(3).any(|_| {
        let mut running: Imagined = later.branch();
        running.wait(JITTER);
        let has_way: bool = (0..MAX_BURST).any(|_| {
            running.play(Action::Dash) && running.wait(RHYTHM - 1) && lands(running.branch())
        });
        later.wait(3);
        has_way
    })
}

fn lands(mut game: Imagined) -> bool {
    let mut events = iter::from_fn(|| game.game.apply(Action::Wait).ok()).take(SETTLED as usize);
    let has_landed: bool = events.any(|events| {
        *game.ticks += 1;
        events.contains(&Event::Hopped)
    });
    has_landed && game.wait(PAUSE)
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
