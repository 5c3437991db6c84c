//! Reasoning over a list of candidates, for the puzzles that are made of separate statements.
//!
//! A step takes the fewest statements that, with what is settled already, settle something new.
//! The most that any step takes is the measure behind a grade.

use std::ops::BitAnd;

use crate::random::Random;

/// Some of up to 1,024 candidate answers, by their numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Candidates([u64; 16]);

impl Candidates {
    pub(super) fn among<T>(all: &[T], holds: impl Fn(&T) -> bool) -> Self {
        let mut words: [u64; 16] = [0; 16];
        for (number, candidate) in all.iter().enumerate() {
            words[number / 64] |= u64::from(holds(candidate)) << (number % 64);
        }
        Self(words)
    }

    /// The one candidate's number, if there is exactly one.
    pub(super) fn only(&self) -> Option<usize> {
        let place: usize = self.0.iter().position(|&word| word != 0)?;
        let alone: bool =
            self.0[place].is_power_of_two() && self.0[place + 1..].iter().all(|&word| word == 0);
        alone.then(|| 64 * place + self.0[place].trailing_zeros() as usize)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0 == [0; 16]
    }

    pub(super) fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub(super) fn contains(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 == 1
    }

    pub(super) fn without(self, other: &Self) -> Self {
        Self(std::array::from_fn(|place| self.0[place] & !other.0[place]))
    }

    pub(super) fn is_within(&self, other: &Self) -> bool {
        *self & *other == *self
    }

    /// Those that all the `statements` allow.
    pub(super) fn given<'a>(self, statements: impl IntoIterator<Item = &'a Self>) -> Self {
        statements
            .into_iter()
            .fold(self, |left, &statement| left & statement)
    }
}

impl BitAnd for Candidates {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|place| self.0[place] & other.0[place]))
    }
}

/// Something true of the answer that a step can settle, with the candidates of which it is true.
pub(super) struct Claim<C> {
    pub(super) says: C,
    pub(super) holds: Candidates,
}

pub(super) struct Step<C> {
    /// The places of the statements that it combines.
    pub(super) uses: Vec<usize>,
    pub(super) settles: Vec<C>,
}

/// Whether leaving out some statement would still leave only candidates in `goal`.
pub(super) fn has_spare(start: Candidates, statements: &[Candidates], goal: &Candidates) -> bool {
    (0..statements.len()).any(|place| is_spare(start, statements, place, goal))
}

fn is_spare(start: Candidates, statements: &[Candidates], place: usize, goal: &Candidates) -> bool {
    let others = statements[..place].iter().chain(&statements[place + 1..]);
    start.given(others).is_within(goal)
}

/// Takes statements until only `goal` is left, drops those that became spare, and shuffles the rest.
pub(super) fn select<S>(
    start: Candidates,
    goal: &Candidates,
    mut offers: impl Iterator<Item = S>,
    allows: impl Fn(&S) -> Candidates,
    random: &mut Random,
) -> Option<Vec<S>> {
    let (mut chosen, mut allowed): (Vec<S>, Vec<Candidates>) = (Vec::new(), Vec::new());
    let mut left: Candidates = start;
    while !left.is_within(goal) {
        let statement: S = offers.next()?;
        let candidates: Candidates = allows(&statement);
        left = left & candidates;
        allowed.push(candidates);
        chosen.push(statement);
    }
    for place in (0..chosen.len()).rev() {
        if is_spare(start, &allowed, place, goal) {
            allowed.remove(place);
            chosen.remove(place);
        }
    }
    random.shuffle(&mut chosen);
    Some(chosen)
}

/// The steps from `start` to a single candidate, or `None` if the claims cannot get there.
pub(super) fn reason<C: Copy>(
    start: Candidates,
    statements: &[Candidates],
    claims: &[Claim<C>],
) -> Option<Vec<Step<C>>> {
    // Each subset of the statements is a mask, and is built from the one without its lowest bit.
    let mut allowed: Vec<Candidates> = vec![start];
    for mask in 1..1_usize << statements.len() {
        allowed.push(allowed[mask & (mask - 1)] & statements[mask.trailing_zeros() as usize]);
    }
    let mut masks: Vec<usize> = (1..allowed.len()).collect();
    masks.sort_by_key(|mask| mask.count_ones());

    let mut settled: Candidates = start;
    let mut steps: Vec<Step<C>> = Vec::new();
    while settled.only().is_none() {
        let open: Vec<&Claim<C>> = (claims.iter())
            .filter(|claim| !settled.is_within(&claim.holds))
            .collect();
        let (mask, proved): (usize, Vec<&&Claim<C>>) = masks.iter().find_map(|&mask| {
            let left: Candidates = settled & allowed[mask];
            let proved = Vec::from_iter(open.iter().filter(|claim| left.is_within(&claim.holds)));
            (!proved.is_empty()).then_some((mask, proved))
        })?;
        settled = settled.given(proved.iter().map(|claim| &claim.holds));
        steps.push(Step {
            uses: (0..statements.len())
                .filter(|place| mask >> place & 1 == 1)
                .collect(),
            settles: proved.iter().map(|claim| claim.says).collect(),
        });
    }
    Some(steps)
}

/// The most statements that a step combines.
pub(super) fn hardest<C>(steps: &[Step<C>]) -> usize {
    steps.iter().map(|step| step.uses.len()).max().unwrap_or(0)
}
