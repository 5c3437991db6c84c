//! A player's pencil marks on one sheet.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// No cell has more choices than this.
const MAX_CHOICES: u8 = 16;

/// A claim about one cell: that it is, or is not, one of its choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Finding {
    /// Its place in [`Sheet::cells`](super::Sheet::cells).
    pub cell: usize,
    /// Its place in the cell's choices.
    pub choice: u8,
    /// Whether the cell is that choice. If not, the choice is ruled out.
    pub holds: bool,
}

impl Finding {
    /// The cell is this choice.
    pub const fn is(cell: usize, choice: u8) -> Self {
        Self {
            cell,
            choice,
            holds: true,
        }
    }

    /// The cell is not this choice.
    pub const fn is_not(cell: usize, choice: u8) -> Self {
        Self {
            cell,
            choice,
            holds: false,
        }
    }

    /// Its opposite.
    pub const fn negated(self) -> Self {
        Self {
            holds: !self.holds,
            ..self
        }
    }
}

/// What is pencilled in one cell. The default is blank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Mark {
    pick: Option<u8>,
    /// A bit for each choice.
    ruled_out: u16,
}

impl Mark {
    /// The choice that the player has settled on.
    pub const fn pick(self) -> Option<u8> {
        self.pick
    }

    /// Whether the player has crossed this choice out.
    pub const fn is_ruled_out(self, choice: u8) -> bool {
        self.ruled_out & bit(choice) != 0
    }

    /// Whether the mark leaves this choice open.
    pub fn allows(self, choice: u8) -> bool {
        !self.is_ruled_out(choice) && self.pick.is_none_or(|pick| pick == choice)
    }

    /// Whether the mark makes this claim in so many words.
    pub fn says(self, finding: Finding) -> bool {
        if finding.holds {
            self.pick == Some(finding.choice)
        } else {
            self.is_ruled_out(finding.choice)
        }
    }

    /// The mark with this claim, which replaces whatever contradicts it.
    #[must_use]
    pub fn with(self, finding: Finding) -> Self {
        let rest: Self = self.without(finding.negated());
        if finding.holds {
            Self {
                pick: Some(finding.choice),
                ..rest
            }
        } else {
            Self {
                ruled_out: rest.ruled_out | bit(finding.choice),
                ..rest
            }
        }
    }

    /// The mark with this claim rubbed out.
    #[must_use]
    pub fn without(self, finding: Finding) -> Self {
        if finding.holds {
            Self {
                pick: self.pick.filter(|&pick| pick != finding.choice),
                ..self
            }
        } else {
            Self {
                ruled_out: self.ruled_out & !bit(finding.choice),
                ..self
            }
        }
    }
}

const fn bit(choice: u8) -> u16 {
    if choice < MAX_CHOICES { 1 << choice } else { 0 }
}

/// The marks on every cell of a sheet. The default is blank, and suits any sheet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Finding>", into = "Vec<Finding>")]
pub struct Marks(BTreeMap<usize, Mark>);

impl Marks {
    /// The mark on a cell.
    pub fn get(&self, cell: usize) -> Mark {
        self.0.get(&cell).copied().unwrap_or_default()
    }

    /// The choice that is picked in a cell.
    pub fn pick(&self, cell: usize) -> Option<u8> {
        self.get(cell).pick
    }

    /// Replaces the mark on a cell.
    pub fn set(&mut self, cell: usize, mark: Mark) {
        if mark == Mark::default() {
            self.0.remove(&cell);
        } else {
            self.0.insert(cell, mark);
        }
    }

    /// Whether no cell has a mark.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Every claim that the marks make, cell by cell.
    pub fn findings(&self) -> impl Iterator<Item = Finding> {
        self.0.iter().flat_map(|(&cell, &mark)| {
            let ruled_out = (0..MAX_CHOICES).filter(move |&choice| mark.is_ruled_out(choice));
            (ruled_out.map(move |choice| Finding::is_not(cell, choice)))
                .chain(mark.pick.map(|choice| Finding::is(cell, choice)))
        })
    }

    /// These marks, and these claims too.
    #[must_use]
    pub fn with(mut self, findings: impl IntoIterator<Item = Finding>) -> Self {
        for finding in findings {
            self.set(finding.cell, self.get(finding.cell).with(finding));
        }
        self
    }
}

impl From<Vec<Finding>> for Marks {
    fn from(findings: Vec<Finding>) -> Self {
        Self::default().with(findings)
    }
}

impl From<Marks> for Vec<Finding> {
    fn from(marks: Marks) -> Self {
        marks.findings().collect()
    }
}
