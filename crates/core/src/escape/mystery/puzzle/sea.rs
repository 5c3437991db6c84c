//! SEA: find what the signal flags mean, by where the ship can sail, and follow it.
//!
//! The grade is how many readings of the flags the flag book leaves: 2, 6 or 8.

use std::array;
use std::fmt::{self, Display};

use serde::Serialize;

use super::{grade_of, orders, solution};
use crate::Grade;
use crate::escape::mystery::phrase::list;
use crate::escape::mystery::{Evidence, Solution};
use crate::random::Random;

const SIDE: usize = 5;
const ROCKS: usize = 6;

type Chart = [[Square; SIDE]; SIDE];
/// The heading of each of [`Flag::ALL`].
type Reading = [Heading; 4];

/// A signal flag, named for its pattern. It prints as its name: `cross`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Flag {
    /// A diagonal cross.
    Cross,
    /// A dot in the middle.
    Dot,
    /// Stripes.
    Stripes,
    /// Checks.
    Checks,
}

impl Flag {
    /// Every flag.
    pub const ALL: [Self; 4] = [Self::Cross, Self::Dot, Self::Stripes, Self::Checks];
}

/// A way to sail. It prints as its name: `north`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Heading {
    /// Up the chart.
    North,
    /// To the right.
    East,
    /// Down.
    South,
    /// To the left.
    West,
}

impl Heading {
    /// Clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The next square, unless it is off the chart. Squares are numbered by rows.
    pub(in crate::escape::mystery) fn beyond(self, square: usize) -> Option<usize> {
        match self {
            Self::North => square.checked_sub(SIDE),
            Self::East => (square % SIDE < SIDE - 1).then_some(square + 1),
            Self::South => (square / SIDE < SIDE - 1).then_some(square + SIDE),
            Self::West => (!square.is_multiple_of(SIDE)).then(|| square - 1),
        }
    }
}

/// A square of the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Square {
    /// Where the ship starts.
    Anchor,
    /// It would wreck the ship.
    Rock,
    /// Open water, with its digit.
    #[serde(untagged)]
    Water(u8),
}

/// A line of the flag book. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FlagNote {
    /// One flag's heading.
    Means(Flag, Heading),
    /// The two are north and south, or east and west, either way round.
    Opposite(Flag, Flag),
}

impl FlagNote {
    pub(in crate::escape::mystery) fn allows(self, reading: Reading) -> bool {
        match self {
            Self::Means(flag, heading) => reading[flag as usize] == heading,
            Self::Opposite(one, other) => {
                reading[one as usize].opposite() == reading[other as usize]
            }
        }
    }
}

pub(super) fn draft(grade: Grade, random: &mut Random) -> Option<[Evidence; 3]> {
    let mut route: Vec<usize> = vec![random.below((SIDE * SIDE) as u32) as usize];
    let mut headings: Vec<Heading> = Vec::new();
    while headings.len() < 6 + grade as usize {
        let next = |heading: Heading| {
            heading
                .beyond(*route.last()?)
                .filter(|square| !route.contains(square))
        };
        let open = Vec::from_iter(
            Heading::ALL
                .into_iter()
                .filter_map(|it| Some((it, next(it)?))),
        );
        let (heading, square) = (!open.is_empty()).then(|| random.pick(&open))?;
        headings.push(heading);
        route.push(square);
    }
    if !Heading::ALL
        .iter()
        .all(|heading| headings.contains(heading))
    {
        return None;
    }
    let mut squares: Chart =
        array::from_fn(|_| array::from_fn(|_| Square::Water(random.below(10) as u8)));
    let mut elsewhere = Vec::from_iter((0..SIDE * SIDE).filter(|square| !route.contains(square)));
    random.shuffle(&mut elsewhere);
    for &square in &elsewhere[..ROCKS] {
        squares.as_flattened_mut()[square] = Square::Rock;
    }
    squares.as_flattened_mut()[route[0]] = Square::Anchor;

    let (mut flags, mut told) = (Flag::ALL, Heading::ALL);
    random.shuffle(&mut flags);
    random.shuffle(&mut told);
    let flag = |heading: Heading| flags[heading as usize];
    let means = |heading: Heading| FlagNote::Means(flag(heading), heading);
    let notes: Vec<FlagNote> = match grade {
        Grade::Easy => vec![means(told[0]), means(told[1])],
        Grade::Medium => vec![means(told[0])],
        Grade::Hard => vec![FlagNote::Opposite(flag(told[0]), flag(told[0].opposite()))],
    };
    Some([
        Evidence::Chart { squares },
        Evidence::Signal {
            flags: headings.into_iter().map(flag).collect(),
        },
        Evidence::FlagBook { notes },
    ])
}

/// The squares that the ship reaches, up to its wreck.
pub(in crate::escape::mystery) fn sail(
    chart: &Chart,
    flags: &[Flag],
    reading: Reading,
) -> Vec<Square> {
    let squares: &[Square] = chart.as_flattened();
    let mut at: Option<usize> = squares.iter().position(|&square| square == Square::Anchor);
    let reached = flags.iter().map_while(|&flag| {
        at = reading[flag as usize].beyond(at?);
        Some(squares[at?]).filter(|&square| square != Square::Rock)
    });
    reached.collect()
}

pub(super) fn solve(evidence: [&Evidence; 3]) -> Option<Solution> {
    let [
        Evidence::Chart { squares },
        Evidence::Signal { flags },
        Evidence::FlagBook { notes },
    ] = evidence
    else {
        return None;
    };
    let all: Vec<Reading> = (orders(4).iter())
        .map(|order| array::from_fn(|flag| Heading::ALL[usize::from(order[flag])]))
        .collect();
    let moves = |reading: Reading| sail(squares, flags, reading).len();
    let code = |reading: Reading| match *sail(squares, flags, reading).get(flags.len() - 3..)? {
        [
            Square::Water(first),
            Square::Water(middle),
            Square::Water(last),
        ] => Some([first, middle, last]),
        _ => None,
    };
    let allowed = |without: Option<FlagNote>| {
        let fits = |reading: &Reading| {
            notes
                .iter()
                .all(|&note| Some(note) == without || note.allows(*reading))
        };
        Vec::from_iter(all.iter().copied().filter(fits))
    };
    let mut open: Vec<Reading> = allowed(None);
    let grade: Grade = grade_of(open.len(), 2, 6);
    let [truth] = Vec::from_iter(open.iter().copied().filter(|&it| moves(it) == flags.len()))[..]
    else {
        return None;
    };
    let answer: [u8; 3] = code(truth)?;
    let is_needed = |&note: &FlagNote| {
        allowed(Some(note))
            .into_iter()
            .filter_map(code)
            .any(|it| it != answer)
    };
    if !notes.iter().all(is_needed) {
        return None;
    }
    let mut steps: Vec<String> = Vec::new();
    for &flag in flags {
        let meaning: Heading = truth[flag as usize];
        let wrecks = Heading::ALL
            .into_iter()
            .filter(|&heading| heading != meaning)
            .filter_map(|heading| {
                let rivals = open
                    .iter()
                    .filter(|reading| reading[flag as usize] == heading);
                Some(format!(
                    "by move {} if it meant {heading}",
                    rivals.map(|&it| moves(it)).max()? + 1
                ))
            });
        let wrecks: String = list(wrecks);
        if !wrecks.is_empty() {
            steps.push(format!(
                "The {flag} flag means {meaning}: the ship would be lost {wrecks}."
            ));
        }
        open.retain(|reading| reading[flag as usize] == meaning);
    }
    let meanings = Flag::ALL.map(|flag| format!("{flag} is {}", truth[flag as usize]));
    steps.push(format!("So {}. Now sail the whole signal.", list(meanings)));
    let look: &str = "Suppose a meaning for the first flag that you do not know, and sail from the anchor. \
                      A wrong meaning soon meets a rock or the edge.";
    solution(answer, grade, look, steps)
}

pub(in crate::escape::mystery) fn spell_chart(chart: &Chart) -> Vec<String> {
    let rows = (1..).zip(chart).map(|(number, row)| {
        let squares = row.map(|square| match square {
            Square::Anchor => "anchor".to_owned(),
            Square::Rock => "rock".to_owned(),
            Square::Water(digit) => digit.to_string(),
        });
        format!(
            "Row {number}: {}",
            squares
                .map(|square| format!("{square:6}"))
                .join(" ")
                .trim_end()
        )
    });
    let compass: String =
        "Row 1 is the north edge, and each row runs from west to east.".to_owned();
    [compass].into_iter().chain(rows).collect()
}

impl Display for Flag {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Cross => "cross",
            Self::Dot => "dot",
            Self::Stripes => "stripes",
            Self::Checks => "checks",
        })
    }
}

impl Display for Heading {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::North => "north",
            Self::East => "east",
            Self::South => "south",
            Self::West => "west",
        })
    }
}

impl Display for FlagNote {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Means(flag, heading) => write!(formatter, "The {flag} flag means {heading}."),
            Self::Opposite(one, other) => {
                write!(formatter, "The {one} and {other} flags mean opposite ways.")
            }
        }
    }
}
