//! SPORT: find the code from the scores of some shots at it.
//!
//! The grade is how many shots the hardest step combines: one, two, or more.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::Serialize;

use super::{grade_of, shuffled_digits, solution};
use crate::Grade;
use crate::escape::mystery::dial::{digits_of, lock_of};
use crate::escape::mystery::evidence::deal;
use crate::escape::mystery::logic::{self, Candidates, Claim, Step};
use crate::escape::mystery::phrase::{deduction, letter, list};
use crate::escape::mystery::{Dial, Evidence, Solution};
use crate::random::Random;

const SHOTS: RangeInclusive<usize> = 4..=5;
/// How many shots are drawn for one code, and how many choices are made from them.
const OFFERS: usize = 24;

/// A guess at the code, and its score. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Shot {
    /// Three different digits.
    pub digits: [u8; 3],
    /// How many are in the code, in the same place.
    pub placed: u8,
    /// How many others are in the code, in another place.
    pub misplaced: u8,
}

impl Shot {
    /// The score in words. No shot has all three digits right.
    pub const fn score(self) -> &'static str {
        match (self.placed, self.misplaced) {
            (0, 0) => "No digit is right.",
            (1, 0) => "One digit is right, and in its place.",
            (0, 1) => "One digit is right, but in the wrong place.",
            (2, 0) => "Two digits are right, both in their places.",
            (0, 2) => "Two digits are right, both in wrong places.",
            _ => "Two digits are right: one in its place, one not.",
        }
    }

    pub(in crate::escape::mystery) fn at(code: [u8; 3], digits: [u8; 3]) -> Self {
        let placed: u8 = (0..3)
            .map(|dial| u8::from(code[dial] == digits[dial]))
            .sum();
        let among =
            |digit: u8| u8::from((digit == code[0]) | (digit == code[1]) | (digit == code[2]));
        Self {
            digits,
            placed,
            misplaced: digits.map(among).iter().sum::<u8>() - placed,
        }
    }

    fn allowed(self, codes: &[[u8; 3]]) -> Candidates {
        Candidates::among(codes, |&code| Self::at(code, self.digits) == self)
    }
}

/// What a step can settle about a digit.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Finding {
    Out(u8),
    In(u8),
    On(Dial, u8),
}

/// Every code of three different digits.
pub(in crate::escape::mystery) fn codes() -> Vec<[u8; 3]> {
    let differ =
        |[first, middle, last]: &[u8; 3]| first != middle && middle != last && first != last;
    (0..1000).map(digits_of).filter(differ).collect()
}

fn claims(codes: &[[u8; 3]], code: [u8; 3]) -> Vec<Claim<Finding>> {
    let membership = (0..10).map(|digit| Claim {
        says: if code.contains(&digit) {
            Finding::In(digit)
        } else {
            Finding::Out(digit)
        },
        holds: Candidates::among(codes, |other| {
            other.contains(&digit) == code.contains(&digit)
        }),
    });
    let places = Dial::ALL.into_iter().zip(code).map(|(dial, digit)| Claim {
        says: Finding::On(dial, digit),
        holds: Candidates::among(codes, |other| other[dial as usize] == digit),
    });
    membership.chain(places).collect()
}

pub(super) fn draft(grade: Grade, random: &mut Random) -> Option<[Evidence; 3]> {
    let mut draw = || {
        let [first, middle, last, ..] = shuffled_digits(random);
        [first, middle, last]
    };
    let (codes, code): (Vec<[u8; 3]>, [u8; 3]) = (codes(), draw());
    let mut offers: Vec<(Shot, Candidates)> = (0..OFFERS)
        .map(|_| Shot::at(code, draw()))
        .filter(|shot| shot.placed + shot.misplaced < 3)
        .map(|shot| (shot, shot.allowed(&codes)))
        .collect();
    let start = Candidates::among(&codes, |_| true);
    let goal = Candidates::among(&codes, |&other| other == code);
    let claims: Vec<Claim<Finding>> = claims(&codes, code);
    // Scoring a shot against every code is the slow part, so the same offers are tried many ways.
    let shots: Vec<Shot> = (0..OFFERS).find_map(|_| {
        random.shuffle(&mut offers);
        let chosen = logic::select(start, &goal, offers.iter(), |offer| offer.1, random)?;
        let (shots, statements): (Vec<Shot>, Vec<Candidates>) = chosen.into_iter().copied().unzip();
        let is_fit: bool = SHOTS.contains(&shots.len())
            && measure(&logic::reason(start, &statements, &claims)?) == grade;
        is_fit.then_some(shots)
    })?;
    Some(deal(&shots, |first, shots| Evidence::Shots {
        first,
        shots,
    }))
}

fn measure(steps: &[Step<Finding>]) -> Grade {
    grade_of(logic::hardest(steps), 1, 2)
}

pub(super) fn solve(evidence: [&Evidence; 3]) -> Option<Solution> {
    let mut all: Vec<Shot> = Vec::new();
    for piece in evidence {
        let Evidence::Shots { shots, .. } = piece else {
            return None;
        };
        all.extend(shots);
    }
    let codes: Vec<[u8; 3]> = codes();
    let start = Candidates::among(&codes, |_| true);
    let statements: Vec<Candidates> = all.iter().map(|shot| shot.allowed(&codes)).collect();
    let goal: Candidates = start.given(&statements);
    let code: [u8; 3] = codes[goal.only()?];
    if logic::has_spare(start, &statements, &goal) {
        return None;
    }
    let steps: Vec<Step<Finding>> = logic::reason(start, &statements, &claims(&codes, code))?;
    let labels =
        |step: &Step<Finding>| Vec::from_iter(step.uses.iter().map(|&place| letter(place)));
    let sentence =
        |step: &Step<Finding>| deduction("Shot", &labels(step), &conclusion(&step.settles));
    let look: String = format!(
        "Begin with {}: which digits can be ruled in or out?",
        list(
            labels(steps.first()?)
                .iter()
                .map(|label| format!("shot {label}"))
        )
    );
    solution(
        code,
        measure(&steps),
        look,
        steps.iter().map(sentence).collect(),
    )
}

fn conclusion(findings: &[Finding]) -> String {
    let (mut absent, mut parts): (Vec<u8>, Vec<String>) = (Vec::new(), Vec::new());
    for &finding in findings {
        match finding {
            Finding::Out(digit) => absent.push(digit),
            Finding::In(digit)
                if Dial::ALL
                    .iter()
                    .any(|&dial| findings.contains(&Finding::On(dial, digit))) => {}
            Finding::In(digit) => parts.push(format!("{digit} is in the code")),
            Finding::On(dial, digit) => parts.push(format!("the {dial} digit is {digit}")),
        }
    }
    if !absent.is_empty() {
        let verb: &str = if absent.len() == 1 { "is" } else { "are" };
        parts.push(format!("{} {verb} out", list(absent)));
    }
    parts.join("; ")
}

impl Display for Shot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}. {}", lock_of(self.digits), self.score())
    }
}
