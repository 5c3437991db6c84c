//! What the objects hold: data to draw, and the same in words.

use serde::Serialize;

use super::phrase::{count, letter, list};
use super::puzzle::{music, plants, sea};
use super::{Bars, Bill, Fault, Flag, FlagNote, Planet, Shot, Sighting, Spacing, Square, Time};

/// One object's third of a puzzle.
///
/// A frontend shows the [`caption`](Self::caption) with either a picture of the fields or the
/// [`details`](Self::details). Grids are listed by rows, from the top.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Evidence {
    /// Clocks that disagree.
    Clocks {
        /// What each shows.
        faces: Vec<Time>,
    },
    /// How long after the true time the lock is set for.
    Sand {
        /// How long the hourglass runs.
        minutes: u8,
        /// How many times it runs.
        runs: u8,
    },
    /// What is wrong with the clocks.
    Repairs {
        /// One for each clock, in no order.
        faults: Vec<Fault>,
    },
    /// One tune played in three bars, each at its own height.
    Tune {
        /// Each note is from 0 (A, the lowest) to 6 (G), or `None` under a blot.
        bars: [[Option<u8>; 4]; 3],
        /// Whether the middle bar plays the tune backwards.
        backwards: bool,
    },
    /// Which notes the lock wants.
    Beats {
        /// Their places among the twelve, from 0, in the order of the dials.
        struck: [u8; 3],
    },
    /// The digit that each note stands for.
    Scale {
        /// From A to G.
        digits: [u8; 7],
    },
    /// What one light casts on the lock's three digits.
    Beams {
        /// The bars that it reaches in each, as they are shown.
        figures: [Bars; 3],
        /// Whether it puts out a bar that is lit already.
        flips: bool,
        /// Whether the whole row is shown as a mirror would show it.
        mirrored: bool,
    },
    /// Statements about the order of the planets.
    Sightings {
        /// The first one's letter. The others follow it.
        first: char,
        /// The statements.
        sightings: Vec<Sighting>,
    },
    /// The planets and their digits.
    Planets {
        /// One for each planet in play, which are the first of [`Planet::ALL`].
        digits: Vec<u8>,
    },
    /// The sea that the ship crosses.
    Chart {
        /// North is the top.
        squares: [[Square; 5]; 5],
    },
    /// The ship's moves.
    Signal {
        /// One for each move, in order.
        flags: Vec<Flag>,
    },
    /// What is known of the flags.
    FlagBook {
        /// Never enough by themselves.
        notes: Vec<FlagNote>,
    },
    /// What an order cost.
    Bill(Bill),
    /// A bed with three bulbs hidden in it.
    Bed {
        /// Where a cactus stands, how many bulbs touch it.
        cacti: [[Option<u8>; 4]; 4],
    },
    /// How the bulbs were planted.
    Planting {
        /// What holds of every two.
        spacing: Spacing,
    },
    /// The bed's digits.
    Plots {
        /// One for each plot.
        digits: [[u8; 4]; 4],
    },
    /// Scored guesses at the code.
    Shots {
        /// The first one's letter. The others follow it.
        first: char,
        /// The guesses.
        shots: Vec<Shot>,
    },
}

impl Evidence {
    /// What the picture is and how to read it.
    pub fn caption(&self) -> String {
        match self {
            Self::Clocks { .. } => "These clocks disagree. None can be trusted.".into(),
            Self::Sand { minutes, runs: 1 } => {
                format!("Starting at the true time, the sand runs for {minutes} minutes.")
            }
            Self::Sand { minutes, runs } => format!(
                "Starting at the true time, the sand makes {runs} runs in a row, of {minutes} minutes each."
            ),
            Self::Repairs { .. } => {
                "Each clock has one of these faults, but which has which?".into()
            }
            Self::Tune { backwards, .. } => format!(
                "Every bar is the same four-note tune, moved up or down as a whole. {}",
                if *backwards {
                    "Bar 2 plays it backwards."
                } else {
                    "Blots hide some notes."
                }
            ),
            Self::Beats { .. } => "The drum strikes on three of the tune's notes.".into(),
            Self::Scale { .. } => "Each note stands for a digit.".into(),
            Self::Beams {
                flips, mirrored, ..
            } => [
                match flips {
                    true => "Light cancels: one or three lights leave a bar lit.",
                    false => "A bar ends lit if any light reaches it.",
                },
                match mirrored {
                    true => " Mirrored: each figure and their order are reversed.",
                    false => "",
                },
            ]
            .concat(),
            Self::Sightings { .. } => "The planets stand in one line from the sun. A pair may be either way round, unless one is called nearer.".into(),
            Self::Planets { .. } => "Each planet bears a digit. This is not their order.".into(),
            Self::Chart { .. } => {
                "The ship starts at the anchor. It never hits a rock or leaves the chart.".into()
            }
            Self::Signal { .. } => "In this order, each flag moves the ship one square.".into(),
            Self::FlagBook { .. } => {
                "The four flags mean north, east, south and west, one each. Work out the rest."
                    .into()
            }
            Self::Bill(_) => "Each price is from 1 to 9, and is the same on every bill.".into(),
            Self::Bed { .. } => {
                "Three bulbs hide in plots with no cactus. A cactus counts the bulbs \
                                 that touch it, corners too."
                    .into()
            }
            Self::Planting { spacing } => spacing.to_string(),
            Self::Plots { .. } => "The same bed, with a digit for each plot.".into(),
            Self::Shots { .. } => "Each shot is a guess at the code, with its score.".into(),
        }
    }

    /// The picture in words, a line for each part of it.
    pub fn details(&self) -> Vec<String> {
        match self {
            Self::Clocks { faces } => vec![format!("They show {}.", list(faces))],
            Self::Sand { .. } | Self::Planting { .. } => Vec::new(),
            Self::Repairs { faults } => faults.iter().map(Fault::to_string).collect(),
            Self::Tune { bars, .. } => music::spell_tune(bars),
            Self::Beats { struck } => vec![music::spell_beats(*struck)],
            Self::Scale { digits } => vec![music::spell_scale(digits)],
            Self::Beams { figures, .. } => (["Left", "Middle", "Right"].iter().zip(figures))
                .map(|(place, bars)| format!("{place} figure: {bars}."))
                .collect(),
            Self::Sightings { first, sightings } => lettered(*first, sightings),
            Self::Planets { digits } => {
                let planets = Planet::ALL.iter().zip(digits);
                let each = planets.map(|(planet, digit)| format!("{planet} is {digit}"));
                vec![format!(
                    "Of the {}, {}.",
                    count(digits.len() as u8, "planet"),
                    list(each)
                )]
            }
            Self::Chart { squares } => sea::spell_chart(squares),
            Self::Signal { flags } => vec![format!("The flags are {}.", list(flags))],
            Self::FlagBook { notes } => notes.iter().map(FlagNote::to_string).collect(),
            Self::Bill(bill) => vec![bill.to_string()],
            Self::Bed { cacti } => plants::spell_bed(cacti),
            Self::Plots { digits } => plants::spell_plots(digits),
            Self::Shots { first, shots } => lettered(*first, shots),
        }
    }
}

fn lettered(first: char, statements: &[impl ToString]) -> Vec<String> {
    (first..)
        .zip(statements)
        .map(|(label, statement)| format!("{label}: {}", statement.to_string()))
        .collect()
}

/// Deals `statements` in order to `N` objects, as evenly as it can, with each share's first letter.
pub(super) fn deal<S: Clone, const N: usize>(
    statements: &[S],
    hold: impl Fn(char, Vec<S>) -> Evidence,
) -> [Evidence; N] {
    let start = |share: usize| (share * statements.len()).div_ceil(N);
    std::array::from_fn(|share| {
        hold(
            letter(start(share)),
            statements[start(share)..start(share + 1)].to_vec(),
        )
    })
}
