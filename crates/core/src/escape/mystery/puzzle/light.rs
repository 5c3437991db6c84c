//! LIGHT: lay three patterns of bars over each other, and read the digits.
//!
//! The grade is how many things must be done to a bar: add it; also cancel it; also unmirror it.

use std::array;
use std::fmt::{self, Display};

use serde::{Serialize, Serializer};

use super::{grade_of, solution};
use crate::Grade;
use crate::escape::mystery::phrase::list;
use crate::escape::mystery::{Dial, Evidence, Solution};
use crate::random::Random;

/// Some of the seven bars of a digit on a display. It prints and serialises as their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bars(u8);

impl Bars {
    /// The bars, in the order of [`lit`](Self::lit).
    pub const NAMES: [&str; 7] = [
        "top",
        "upper left",
        "upper right",
        "middle",
        "lower left",
        "lower right",
        "bottom",
    ];

    /// The shapes of the digits from 0 to 9. A frontend shows them, so that nobody has to know them.
    pub const DIGITS: [Self; 10] = [
        Self(0b111_0111),
        Self(0b010_0100),
        Self(0b101_1101),
        Self(0b110_1101),
        Self(0b010_1110),
        Self(0b110_1011),
        Self(0b111_1011),
        Self(0b010_0101),
        Self(0b111_1111),
        Self(0b110_1111),
    ];

    /// Whether each bar is among them.
    pub fn lit(self) -> [bool; 7] {
        array::from_fn(|bar| self.0 >> bar & 1 == 1)
    }

    /// The figure with these bars lit.
    pub fn from_lit(lit: [bool; 7]) -> Self {
        Self((0..7).map(|bar| u8::from(lit[bar]) << bar).sum())
    }

    /// The digit that has exactly these bars, if one has.
    pub fn digit(self) -> Option<u8> {
        (0..10).find(|&digit| Self::DIGITS[usize::from(digit)] == self)
    }

    /// Three figures as a mirror shows them: each is reversed, and so is their order.
    pub fn mirror_row(figures: [Self; 3]) -> [Self; 3] {
        mirror(figures)
    }

    fn names(self) -> impl Iterator<Item = &'static str> {
        Self::NAMES
            .into_iter()
            .zip(self.lit())
            .filter_map(|(name, lit)| lit.then_some(name))
    }

    const fn mirrored(self) -> Self {
        const LEFT: u8 = 0b001_0010;
        const RIGHT: u8 = LEFT << 1;
        Self(self.0 & !(LEFT | RIGHT) | (self.0 & LEFT) << 1 | (self.0 & RIGHT) >> 1)
    }
}

fn mirror([left, middle, right]: [Bars; 3]) -> [Bars; 3] {
    [right, middle, left].map(Bars::mirrored)
}

pub(super) fn draft(grade: Grade, random: &mut Random) -> Option<[Evidence; 3]> {
    let flips: bool = grade != Grade::Easy;
    // Which of the three lights reach a bar, as a mask, if it ends up lit and if it ends up dark.
    let (to_light, to_darken): (&[u8], &[u8]) = match flips {
        false => (&[1, 2, 4, 1, 2, 4, 3, 5, 6], &[0]),
        true => (&[1, 2, 4, 1, 2, 4, 7], &[0, 3, 5, 6]),
    };
    let mut lights: [[Bars; 3]; 3] = [[Bars(0); 3]; 3];
    for dial in 0..3 {
        for (bar, lit) in random.pick(&Bars::DIGITS).lit().into_iter().enumerate() {
            let reached: u8 = random.pick(if lit { to_light } else { to_darken });
            for (light, figures) in lights.iter_mut().enumerate() {
                figures[dial].0 |= (reached >> light & 1) << bar;
            }
        }
    }
    if lights
        .as_flattened()
        .iter()
        .any(|bars| !(1..=4).contains(&bars.0.count_ones()))
    {
        return None;
    }
    let in_mirror: Option<usize> = (grade == Grade::Hard).then(|| random.below(3) as usize);
    Some(array::from_fn(|light| {
        let mirrored: bool = in_mirror == Some(light);
        let figures = if mirrored {
            mirror(lights[light])
        } else {
            lights[light]
        };
        Evidence::Beams {
            figures,
            flips,
            mirrored,
        }
    }))
}

pub(super) fn solve(evidence: [&Evidence; 3]) -> Option<Solution> {
    let mut lights: Vec<[Bars; 3]> = Vec::new();
    let (mut cancels, mut has_mirror) = (false, false);
    for piece in evidence {
        let &Evidence::Beams {
            figures,
            flips,
            mirrored,
        } = piece
        else {
            return None;
        };
        lights.push(if mirrored { mirror(figures) } else { figures });
        (cancels, has_mirror) = (flips, has_mirror || mirrored);
    }
    let shown = |dial: usize, without: Option<usize>| {
        let on = (0..3)
            .filter(|&light| Some(light) != without)
            .map(|light| lights[light][dial].0);
        Bars(on.fold(0, |lit, bars| if cancels { lit ^ bars } else { lit | bars }))
    };
    // Lights that only add can be spare: two may already leave one digit that covers their bars.
    let is_spare = |light: usize| {
        (0..3).all(|dial| {
            let lit: u8 = shown(dial, Some(light)).0;
            Bars::DIGITS
                .iter()
                .filter(|digit| digit.0 & lit == lit)
                .count()
                == 1
        })
    };
    if !cancels && (0..3).any(is_spare) {
        return None;
    }
    let mut code: [u8; 3] = [0; 3];
    for (dial, digit) in code.iter_mut().enumerate() {
        *digit = Bars::DIGITS
            .iter()
            .position(|&shape| shape == shown(dial, None))? as u8;
    }
    let look: String = [
        match has_mirror {
            true => "Undo the mirror first: its right figure belongs to the first digit, with left and right bars swapped. ",
            false => "",
        },
        match cancels {
            true => "Take one digit at a time. A bar ends up lit if one light or all three reach it, and dark if two do.",
            false => "Take one digit at a time. A bar ends up lit if any of the three lights reaches it.",
        },
    ]
    .concat();
    let step = |&dial: &Dial| {
        let place = dial as usize;
        format!(
            "On the {dial} digit these end up lit: {}. That is {}.",
            shown(place, None),
            code[place]
        )
    };
    let measure: usize = 1 + usize::from(cancels) + usize::from(has_mirror);
    solution(
        code,
        grade_of(measure, 1, 2),
        look,
        Dial::ALL[..2].iter().map(step).collect(),
    )
}

impl Display for Bars {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&list(self.names()))
    }
}

impl Serialize for Bars {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.names())
    }
}
