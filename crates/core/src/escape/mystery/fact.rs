//! What an opened lock tells about the master code.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::{Dial, ListedWord};

/// A true statement about the master code. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Fact {
    /// The three digits add up to this.
    Total {
        /// Their sum.
        sum: u8,
    },
    /// Two digits add up to this.
    Pair {
        /// Which two.
        dials: [Dial; 2],
        /// Their sum.
        sum: u8,
    },
    /// One digit is this much more than another.
    Gap {
        /// The higher one.
        high: Dial,
        /// The lower one.
        low: Dial,
        /// The difference, which is 0 if they are the same.
        by: u8,
    },
    /// One digit is twice another.
    Double {
        /// The higher one.
        high: Dial,
        /// The lower one.
        low: Dial,
    },
    /// One digit is higher than another.
    Above {
        /// The higher one.
        high: Dial,
        /// The lower one.
        low: Dial,
    },
    /// A digit is odd, or even.
    Parity {
        /// Which one.
        dial: Dial,
        /// Whether it is odd.
        odd: bool,
    },
    /// The highest of the three digits.
    Highest {
        /// Its value.
        digit: u8,
    },
    /// The lowest of the three digits.
    Lowest {
        /// Its value.
        digit: u8,
    },
    /// The word has a letter, or lacks it.
    Letter {
        /// In capitals.
        letter: char,
        /// Whether the word has it.
        present: bool,
    },
}

impl Fact {
    /// The dials that it speaks of, which are none if it speaks of the word.
    pub fn dials(self) -> Vec<Dial> {
        match self {
            Self::Total { .. } | Self::Highest { .. } | Self::Lowest { .. } => Dial::ALL.to_vec(),
            Self::Pair { dials, .. } => dials.to_vec(),
            Self::Gap { high, low, .. }
            | Self::Double { high, low }
            | Self::Above { high, low } => {
                vec![high, low]
            }
            Self::Parity { dial, .. } => vec![dial],
            Self::Letter { .. } => Vec::new(),
        }
    }

    pub(super) fn allows_digits(self, digits: [u8; 3]) -> bool {
        let on = |dial: Dial| digits[dial as usize];
        match self {
            Self::Total { sum } => digits.iter().sum::<u8>() == sum,
            Self::Pair {
                dials: [one, other],
                sum,
            } => on(one) + on(other) == sum,
            Self::Gap { high, low, by } => on(high) == on(low) + by,
            Self::Double { high, low } => on(high) == 2 * on(low),
            Self::Above { high, low } => on(high) > on(low),
            Self::Parity { dial, odd } => (on(dial) % 2 == 1) == odd,
            Self::Highest { digit } => digits.into_iter().max() == Some(digit),
            Self::Lowest { digit } => digits.into_iter().min() == Some(digit),
            Self::Letter { .. } => true,
        }
    }

    pub(super) fn allows_word(self, word: ListedWord) -> bool {
        !matches!(self, Self::Letter { letter, present } if word.as_str().contains(letter) != present)
    }

    /// Every fact about the digits that is true of these.
    pub(super) fn all_about(digits: [u8; 3]) -> Vec<Self> {
        let on = |dial: Dial| digits[dial as usize];
        let [first, middle, last]: [u8; 3] = digits;
        let mut facts: Vec<Self> = vec![
            Self::Total {
                sum: first + middle + last,
            },
            Self::Highest {
                digit: first.max(middle).max(last),
            },
            Self::Lowest {
                digit: first.min(middle).min(last),
            },
        ];
        for (place, one) in Dial::ALL.into_iter().enumerate() {
            facts.push(Self::Parity {
                dial: one,
                odd: on(one) % 2 == 1,
            });
            for &other in &Dial::ALL[place + 1..] {
                let (high, low) = if on(one) >= on(other) {
                    (one, other)
                } else {
                    (other, one)
                };
                facts.push(Self::Pair {
                    dials: [one, other],
                    sum: on(one) + on(other),
                });
                facts.push(Self::Gap {
                    high,
                    low,
                    by: on(high) - on(low),
                });
                if on(high) > on(low) {
                    facts.extend([Self::Above { high, low }, Self::Double { high, low }]);
                }
            }
        }
        facts.retain(|fact| fact.allows_digits(digits));
        facts
    }
}

impl Display for Fact {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&match *self {
            Self::Total { sum } => format!("The three digits add up to {sum}."),
            Self::Pair {
                dials: [one, other],
                sum,
            } => {
                format!("The {one} and {other} digits add up to {sum}.")
            }
            Self::Gap { high, low, by: 0 } => format!("The {high} and {low} digits are the same."),
            Self::Gap { high, low, by } => format!("The {high} digit is {by} more than the {low}."),
            Self::Double { high, low } => format!("The {high} digit is twice the {low}."),
            Self::Above { high, low } => format!("The {high} digit is higher than the {low}."),
            Self::Parity { dial, odd: true } => format!("The {dial} digit is odd."),
            Self::Parity { dial, odd: false } => format!("The {dial} digit is even (0 is even)."),
            Self::Highest { digit } => format!("One digit is {digit}, and none is higher."),
            Self::Lowest { digit } => format!("One digit is {digit}, and none is lower."),
            Self::Letter {
                letter,
                present: true,
            } => format!("The word has the letter {letter}."),
            Self::Letter {
                letter,
                present: false,
            } => format!("The word has no letter {letter}."),
        })
    }
}
