//! SPACE: put the planets in order from the sun.
//!
//! The grade is how many sightings the hardest step combines: up to two, three, or more.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::Serialize;

use super::{grade_of, orders, shuffled_digits, solution};
use crate::Grade;
use crate::escape::mystery::evidence::deal;
use crate::escape::mystery::logic::{self, Candidates, Claim, Step};
use crate::escape::mystery::phrase::{deduction, letter, list};
use crate::escape::mystery::{Evidence, Solution};
use crate::random::Random;

const SIGHTINGS: RangeInclusive<usize> = 3..=6;

/// A planet, named for its look. It prints as its name: `Ring`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Planet {
    /// It has a ring.
    Ring,
    /// It has stripes.
    Stripe,
    /// It has craters.
    Crater,
    /// It has ice at its poles.
    Ice,
    /// It has a swirling storm.
    Swirl,
}

impl Planet {
    /// Every planet. An easy puzzle has the first four.
    pub const ALL: [Self; 5] = [
        Self::Ring,
        Self::Stripe,
        Self::Crater,
        Self::Ice,
        Self::Swirl,
    ];
}

/// A statement about the line of planets. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Sighting {
    /// The first is nearer the sun than the second, by any distance.
    Nearer(Planet, Planet),
    /// They are neighbours, either way round.
    Beside(Planet, Planet),
    /// They are not neighbours.
    Apart(Planet, Planet),
    /// Exactly one planet is between them, either way round.
    OneBetween(Planet, Planet),
    /// It is the nearest or the farthest.
    AtAnEnd(Planet),
    /// It is neither.
    Inside(Planet),
}

impl Sighting {
    /// `places` has each planet's place in the line, from the sun.
    pub(in crate::escape::mystery) fn allows(self, places: &[u8]) -> bool {
        let at = |planet: Planet| places[planet as usize];
        let is_at_an_end =
            |planet: Planet| at(planet) == 0 || usize::from(at(planet)) == places.len() - 1;
        match self {
            Self::Nearer(near, far) => at(near) < at(far),
            Self::Beside(one, other) => at(one).abs_diff(at(other)) == 1,
            Self::Apart(one, other) => at(one).abs_diff(at(other)) > 1,
            Self::OneBetween(one, other) => at(one).abs_diff(at(other)) == 2,
            Self::AtAnEnd(planet) => is_at_an_end(planet),
            Self::Inside(planet) => !is_at_an_end(planet),
        }
    }
}

/// The lines that begin with the same three planets as `line`, and so give the same code.
fn same_code(lines: &[Vec<u8>], line: &[u8]) -> Candidates {
    Candidates::among(lines, |other| {
        line.iter()
            .zip(other)
            .all(|(at, other)| *at > 2 || at == other)
    })
}

pub(super) fn draft(grade: Grade, random: &mut Random) -> Option<[Evidence; 3]> {
    let planets: &[Planet] = &Planet::ALL[..if grade == Grade::Easy { 4 } else { 5 }];
    let lines: Vec<Vec<u8>> = orders(planets.len() as u8);
    let line: &[u8] = &lines[random.below(lines.len() as u32) as usize];
    let mut offers: Vec<Sighting> = Vec::new();
    for (place, &one) in planets.iter().enumerate() {
        offers.extend([Sighting::AtAnEnd(one), Sighting::Inside(one)]);
        for &other in &planets[place + 1..] {
            let pairs = [
                Sighting::Nearer,
                Sighting::Beside,
                Sighting::Apart,
                Sighting::OneBetween,
            ];
            offers.extend(pairs.map(|sighting| sighting(one, other)));
            offers.push(Sighting::Nearer(other, one));
        }
    }
    offers.retain(|sighting| sighting.allows(line));
    random.shuffle(&mut offers);
    let sightings: Vec<Sighting> = logic::select(
        Candidates::among(&lines, |_| true),
        &Candidates::among(&lines, |other| other == line),
        offers.into_iter(),
        |sighting| Candidates::among(&lines, |other| sighting.allows(other)),
        random,
    )?;
    if !SIGHTINGS.contains(&sightings.len()) {
        return None;
    }
    let [telescope, rocket] = deal(&sightings, |first, sightings| Evidence::Sightings {
        first,
        sightings,
    });
    let digits: Vec<u8> = shuffled_digits(random)[..planets.len()].to_vec();
    Some([telescope, rocket, Evidence::Planets { digits }])
}

pub(super) fn solve(evidence: [&Evidence; 3]) -> Option<Solution> {
    let [
        Evidence::Sightings {
            sightings: earlier, ..
        },
        Evidence::Sightings {
            sightings: later, ..
        },
        Evidence::Planets { digits },
    ] = evidence
    else {
        return None;
    };
    let lines: Vec<Vec<u8>> = orders(digits.len() as u8);
    let start = Candidates::among(&lines, |_| true);
    let statements: Vec<Candidates> = (earlier.iter().chain(later))
        .map(|sighting| Candidates::among(&lines, |line| sighting.allows(line)))
        .collect();
    let line: &[u8] = &lines[start.given(&statements).only()?];
    if logic::has_spare(start, &statements, &same_code(&lines, line)) {
        return None;
    }
    let claims: Vec<Claim<usize>> = (0..line.len())
        .map(|planet| Claim {
            says: planet,
            holds: Candidates::among(&lines, |other| other[planet] == line[planet]),
        })
        .collect();
    let steps: Vec<Step<usize>> = logic::reason(start, &statements, &claims)?;

    let labels = |step: &Step<usize>| Vec::from_iter(step.uses.iter().map(|&place| letter(place)));
    let sentence = |step: &Step<usize>| {
        let placed = step.settles.iter().map(|&planet| {
            let place: &str =
                ["first", "second", "third", "fourth", "fifth"][usize::from(line[planet])];
            format!("{} is {place}", Planet::ALL[planet])
        });
        deduction(
            "Sighting",
            &labels(step),
            &format!("{} from the sun", list(placed)),
        )
    };
    let mut code: [u8; 3] = [0; 3];
    for (&place, &digit) in line.iter().zip(digits).filter(|&(&place, _)| place < 3) {
        code[usize::from(place)] = digit;
    }
    let first: &Step<usize> = steps.first()?;
    let look: String = format!(
        "Begin with {}: where can {} stand?",
        list(labels(first)),
        Planet::ALL[first.settles[0]]
    );
    solution(
        code,
        grade_of(logic::hardest(&steps), 2, 3),
        look,
        steps.iter().map(sentence).collect(),
    )
}

impl Display for Planet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Ring => "Ring",
            Self::Stripe => "Stripe",
            Self::Crater => "Crater",
            Self::Ice => "Ice",
            Self::Swirl => "Swirl",
        })
    }
}

impl Display for Sighting {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Nearer(near, far) => format!("{near} is nearer the sun than {far}."),
            Self::Beside(one, other) => format!("{one} and {other} are neighbours."),
            Self::Apart(one, other) => format!("{one} and {other} are not neighbours."),
            Self::OneBetween(one, other) => {
                format!("Just one planet is between {one} and {other}.")
            }
            Self::AtAnEnd(planet) => format!("{planet} is either first or last."),
            Self::Inside(planet) => format!("{planet} is neither first nor last."),
        })
    }
}
