//! The eight kinds of puzzle, one for each theme.
//!
//! Each has a `draft`, which makes evidence at random and may give up, and a `solve`, which reads
//! only the evidence and gives up unless there is one answer and no spare piece.

pub(super) mod food;
pub(super) mod light;
pub(super) mod music;
pub(super) mod plants;
pub(super) mod sea;
pub(super) mod space;
pub(super) mod sport;
pub(super) mod time;

use super::dial::lock_of;
use super::{Combination, Evidence, Solution};
use crate::Grade;
use crate::escape::{Lock, Theme};
use crate::random::Random;

/// A puzzle at exactly this grade, and its answer.
pub(super) fn make(theme: Theme, grade: Grade, random: &mut Random) -> ([Evidence; 3], Lock) {
    let draft: fn(Grade, &mut Random) -> Option<[Evidence; 3]> = match theme {
        Theme::Time => time::draft,
        Theme::Music => music::draft,
        Theme::Light => light::draft,
        Theme::Space => space::draft,
        Theme::Sea => sea::draft,
        Theme::Food => food::draft,
        Theme::Plants => plants::draft,
        Theme::Sport => sport::draft,
    };
    loop {
        if let Some(evidence) = draft(grade, random)
            && let Some(solution) = solve(evidence.each_ref())
            && solution.grade == grade
        {
            return (evidence, solution.code.lock);
        }
    }
}

pub(super) fn solve(evidence: [&Evidence; 3]) -> Option<Solution> {
    let kinds = [
        time::solve,
        music::solve,
        light::solve,
        space::solve,
        sea::solve,
        food::solve,
        plants::solve,
        sport::solve,
    ];
    // Each kind turns down the others' evidence.
    kinds.iter().find_map(|solve| solve(evidence))
}

pub(super) const fn question(theme: Theme) -> &'static str {
    match theme {
        Theme::Time => "What is the true time when the sand has run out? For example, 4:05 is 405.",
        Theme::Music => "Set the digits of the three notes that the drum strikes, in order.",
        Theme::Light => {
            "The lock's bars start dark. Which digits show once all three lights shine on them?"
        }
        Theme::Space => "Set the digits of the three planets nearest the sun, the nearest first.",
        Theme::Sea => {
            "Sail the whole signal. Set the digits of the squares that its last three flags lead to, in order."
        }
        Theme::Food => "Set the price of one cake, one cheese and one burger, in that order.",
        Theme::Plants => {
            "Find the three bulbs. Set their plots' digits: top row first, then left to right."
        }
        Theme::Sport => {
            "The code has three different digits. Set the one code that fits every score."
        }
    }
}

/// The grade of a measure, given the most that easy and medium allow.
pub(super) const fn grade_of(measure: usize, easy: usize, medium: usize) -> Grade {
    if measure <= easy {
        Grade::Easy
    } else if measure <= medium {
        Grade::Medium
    } else {
        Grade::Hard
    }
}

fn solution(
    digits: [u8; 3],
    grade: Grade,
    look: impl Into<String>,
    steps: Vec<String>,
) -> Option<Solution> {
    let code = Combination {
        lock: lock_of(digits),
        word: None,
    };
    Some(Solution {
        code,
        grade,
        look: look.into(),
        steps,
    })
}

/// The ten digits in a random order.
fn shuffled_digits(random: &mut Random) -> [u8; 10] {
    let mut digits: [u8; 10] = std::array::from_fn(|digit| digit as u8);
    random.shuffle(&mut digits);
    digits
}

/// Every order of the numbers below `count`.
pub(super) fn orders(count: u8) -> Vec<Vec<u8>> {
    (0..count).fold(vec![Vec::new()], |shorter: Vec<Vec<u8>>, next| {
        let longer = shorter.iter().flat_map(|order| {
            (0..=order.len()).map(move |place| [&order[..place], &[next], &order[place..]].concat())
        });
        longer.collect()
    })
}
