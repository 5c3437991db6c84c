//! PLANTS: find three bulbs in a bed, from how many touch each cactus.
//!
//! The grade is how many statements the hardest step combines: one, two, or more. Each cactus is
//! one, and so is the planting rule.

use std::array;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::Serialize;

use super::{grade_of, solution};
use crate::Grade;
use crate::escape::mystery::logic::{self, Candidates, Claim, Step};
use crate::escape::mystery::phrase::{letter, list};
use crate::escape::mystery::{Evidence, Solution};
use crate::random::Random;

/// Plots are numbered by rows, and a set of them is a mask.
const PLOTS: usize = 16;
const CACTI: RangeInclusive<usize> = 3..=5;

/// Every way to plant three bulbs.
const PLANTINGS: [u16; 560] = {
    let mut all: [u16; 560] = [0; 560];
    let (mut found, mut bulbs): (usize, u16) = (0, 0);
    while found < all.len() {
        if bulbs.count_ones() == 3 {
            all[found] = bulbs;
            found += 1;
        }
        bulbs += 1;
    }
    all
};

/// The rule that the bulbs were planted by. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Spacing {
    /// No two touch, even at a corner.
    NoneTouch,
    /// No two share a row or a column.
    OwnLines,
}

impl Spacing {
    pub(in crate::escape::mystery) fn allows(self, bulbs: u16) -> bool {
        plots(bulbs).all(|plot| {
            let barred: u16 = match self {
                Self::NoneTouch => around(plot),
                Self::OwnLines => (0x000F << (plot / 4 * 4) | 0x1111 << (plot % 4)) & !(1 << plot),
            };
            bulbs & barred == 0
        })
    }
}

pub(in crate::escape::mystery) fn plots(mut mask: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let plot: usize = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(plot)
    })
}

/// The plots that touch this one.
pub(in crate::escape::mystery) const fn around(plot: usize) -> u16 {
    let own: u16 = 1 << plot;
    let row: u16 = own | (own & 0x7777) << 1 | (own & 0xEEEE) >> 1;
    (row | row << 4 | row >> 4) & !own
}

pub(in crate::escape::mystery) const fn touching(plot: usize, bulbs: u16) -> u8 {
    (bulbs & around(plot)).count_ones() as u8
}

/// A plot's name: its column's letter and its row's number.
pub(in crate::escape::mystery) fn name(plot: usize) -> String {
    format!("{}{}", letter(plot % 4), plot / 4 + 1)
}

pub(super) fn draft(grade: Grade, random: &mut Random) -> Option<[Evidence; 3]> {
    let spacing: Spacing = random.pick(&[Spacing::NoneTouch, Spacing::OwnLines]);
    let spaced = Vec::from_iter(
        PLANTINGS
            .iter()
            .copied()
            .filter(|&bulbs| spacing.allows(bulbs)),
    );
    let bulbs: u16 = random.pick(&spaced);
    // A cactus that counts nothing gives too much away for a hard bed.
    let mut free = Vec::from_iter(
        plots(!bulbs).filter(|&plot| grade != Grade::Hard || touching(plot, bulbs) > 0),
    );
    random.shuffle(&mut free);
    let chosen: Vec<usize> = logic::select(
        Candidates::among(&spaced, |_| true),
        &Candidates::among(&spaced, |&other| other == bulbs),
        free.into_iter(),
        |&plot| {
            Candidates::among(&spaced, |&other| {
                other >> plot & 1 == 0 && touching(plot, other) == touching(plot, bulbs)
            })
        },
        random,
    )?;
    let cactus = |plot: usize| chosen.contains(&plot).then(|| touching(plot, bulbs));
    let cacti = array::from_fn(|row| array::from_fn(|column| cactus(4 * row + column)));
    let digits = array::from_fn(|_| array::from_fn(|_| random.below(10) as u8));
    CACTI.contains(&chosen.len()).then_some([
        Evidence::Bed { cacti },
        Evidence::Planting { spacing },
        Evidence::Plots { digits },
    ])
}

pub(super) fn solve(evidence: [&Evidence; 3]) -> Option<Solution> {
    let [
        Evidence::Bed { cacti },
        Evidence::Planting { spacing },
        Evidence::Plots { digits },
    ] = evidence
    else {
        return None;
    };
    let counts: &[Option<u8>] = cacti.as_flattened();
    let cacti = Vec::from_iter((0..PLOTS).filter(|&plot| counts[plot].is_some()));
    let taken: u16 = cacti.iter().map(|plot| 1 << plot).sum();
    let plantings = Vec::from_iter(PLANTINGS.iter().copied().filter(|bulbs| bulbs & taken == 0));
    let start = Candidates::among(&plantings, |_| true);
    let spaced = Candidates::among(&plantings, |&bulbs| spacing.allows(bulbs));
    let statements: Vec<Candidates> = (cacti.iter())
        .map(|&plot| {
            Candidates::among(&plantings, |&bulbs| {
                Some(touching(plot, bulbs)) == counts[plot]
            })
        })
        .chain([spaced])
        .collect();
    let bulbs: u16 = plantings[start.given(&statements).only()?];
    let code = |bulbs: u16| {
        let mut digits = plots(bulbs).map(|plot| digits.as_flattened()[plot]);
        [(); 3].map(|()| digits.next().unwrap_or(0))
    };
    let goal = Candidates::among(&plantings, |&other| code(other) == code(bulbs));
    if logic::has_spare(start, &statements, &goal) {
        return None;
    }
    let claims: Vec<Claim<usize>> = plots(!taken)
        .map(|plot| Claim {
            says: plot,
            holds: Candidates::among(&plantings, |other| (other ^ bulbs) >> plot & 1 == 0),
        })
        .collect();
    let steps: Vec<Step<usize>> = logic::reason(start, &statements, &claims)?;

    // Until a bulb is found, the rule by itself proves things only by trying whole plantings.
    let finds_bulb = |step: &Step<usize>| step.settles.iter().any(|&plot| bulbs >> plot & 1 == 1);
    if steps[..=steps.iter().position(finds_bulb)?]
        .iter()
        .any(|step| step.uses == [cacti.len()])
    {
        return None;
    }

    let used = |step: &Step<usize>| {
        let on = Vec::from_iter(
            step.uses
                .iter()
                .filter_map(|&place| cacti.get(place).copied().map(name)),
        );
        let noun: &str = if on.len() == 1 { "cactus" } else { "cacti" };
        let counts: Option<String> =
            (!on.is_empty()).then(|| format!("the {noun} on {}", list(&on)));
        let rule: Option<String> =
            (on.len() < step.uses.len()).then(|| "the planting rule".to_owned());
        Vec::from_iter(counts.into_iter().chain(rule)).join(" and ")
    };
    let sentence = |step: &Step<usize>| {
        let (full, empty): (Vec<usize>, Vec<usize>) = step
            .settles
            .iter()
            .partition(|&&plot| bulbs >> plot & 1 == 1);
        let parts = [("a bulb", full), ("no bulb", empty)]
            .into_iter()
            .filter(|(_, plots)| !plots.is_empty());
        let parts =
            parts.map(|(what, plots)| format!("{what} on {}", list(plots.into_iter().map(name))));
        format!(
            "Try fitting the bulbs that are left to {}. Every way that fits has {}.",
            used(step),
            Vec::from_iter(parts).join(", and ")
        )
    };
    let look: String = format!(
        "Begin with {}. Remember that there are exactly three bulbs.",
        used(steps.first()?)
    );
    solution(
        code(bulbs),
        grade_of(logic::hardest(&steps), 1, 2),
        look,
        steps.iter().map(sentence).collect(),
    )
}

pub(in crate::escape::mystery) fn spell_bed(cacti: &[[Option<u8>; 4]; 4]) -> Vec<String> {
    let counted = cacti
        .as_flattened()
        .iter()
        .enumerate()
        .filter_map(|(plot, &count)| {
            Some(format!("The cactus on {} counts {}.", name(plot), count?))
        });
    let size: String =
        "The bed has columns A to D from the left, and rows 1 to 4 from the top.".to_owned();
    [size].into_iter().chain(counted).collect()
}

pub(in crate::escape::mystery) fn spell_plots(digits: &[[u8; 4]; 4]) -> Vec<String> {
    let plot = |plot: usize| format!("{} is {}", name(plot), digits.as_flattened()[plot]);
    (0..4)
        .map(|row| {
            format!(
                "{}.",
                Vec::from_iter((4 * row..4 * row + 4).map(plot)).join(", ")
            )
        })
        .collect()
}

impl Display for Spacing {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::NoneTouch => "The planting rule: no two bulbs touch, not even at a corner.",
            Self::OwnLines => "The planting rule: no two bulbs share a row or a column.",
        })
    }
}
