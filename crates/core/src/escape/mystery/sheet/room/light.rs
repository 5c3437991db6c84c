//! LIGHT: a cell for each of the lock's 21 bars.

use super::{Room, Step, cell, fit, statement};
use crate::escape::mystery::phrase::list;
use crate::escape::mystery::sheet::{Cell, CellKind, DIALS, Finding, Fit, Marks, Statement};
use crate::escape::mystery::{Bars, Dial, Evidence};

const LIT: u8 = 0;

pub(super) struct Lights {
    /// What each light casts, with the mirror undone.
    lights: Vec<[Bars; 3]>,
    cancels: bool,
    has_mirror: bool,
    code: [u8; 3],
}

impl Lights {
    pub(super) fn new(evidence: &[&Evidence], code: [u8; 3]) -> Option<Self> {
        let mut room = Self {
            lights: Vec::new(),
            cancels: false,
            has_mirror: false,
            code,
        };
        for piece in evidence {
            let &&Evidence::Beams {
                figures,
                flips,
                mirrored,
            } = piece
            else {
                return None;
            };
            room.lights.push(if mirrored {
                Bars::mirror_row(figures)
            } else {
                figures
            });
            (room.cancels, room.has_mirror) = (flips, room.has_mirror || mirrored);
        }
        Some(room)
    }

    fn shape(&self, dial: usize) -> Bars {
        Bars::DIGITS[usize::from(self.code[dial])]
    }

    /// The dials that are neither set nor spelt out in bars.
    fn unknown(&self, marks: &Marks, is_spelt: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..DIALS)
            .filter(|&dial| marks.pick(dial).is_none() && !is_spelt(dial))
            .collect()
    }
}

fn bar_cells(dial: usize) -> [usize; 7] {
    std::array::from_fn(|bar| DIALS + 7 * dial + bar)
}

fn marked(dial: usize, marks: &Marks) -> Bars {
    Bars::from_lit(bar_cells(dial).map(|cell| marks.pick(cell) == Some(LIT)))
}

impl Room for Lights {
    fn cells(&self) -> Vec<Cell> {
        let bars = Dial::ALL.into_iter().flat_map(|dial| {
            (0..).zip(Bars::NAMES).map(move |(bar, name)| {
                let whole = format!("the {name} bar of the {dial} digit");
                cell(
                    CellKind::Bar { dial, bar },
                    format!("{dial} {name}"),
                    whole,
                    ["lit", "dark"],
                )
            })
        });
        bars.collect()
    }

    fn answers(&self) -> Vec<Option<u8>> {
        let bars = (0..DIALS).flat_map(|dial| self.shape(dial).lit());
        bars.map(|lit| Some(u8::from(!lit))).collect()
    }

    fn statements(&self) -> Vec<Statement> {
        let figure = |dial: Dial| {
            let text = format!("The {dial} digit is what the three lights leave lit.");
            statement(
                format!("the lights on the {dial} digit"),
                text,
                bar_cells(dial as usize),
            )
        };
        Dial::ALL.map(figure).to_vec()
    }

    /// A figure is judged once it is a digit, and no sooner, or each bar could be found by trying it.
    /// A digit that could still grow into the right one is not wrong yet.
    fn fits(&self, marks: &Marks) -> Vec<Fit> {
        let of_dial = |dial: usize| {
            let (lit, right): (Bars, Bars) = (marked(dial, marks), self.shape(dial));
            let has_stray: bool =
                (lit.lit().into_iter().zip(right.lit())).any(|(is, should)| is && !should);
            fit(lit
                .digit()
                .filter(|_| has_stray || lit == right)
                .map(|_| lit == right))
        };
        (0..DIALS).map(of_dial).collect()
    }

    fn step(&self, _: &[Cell], known: &Marks) -> Option<Step> {
        let unknown: Vec<usize> =
            self.unknown(known, |dial| marked(dial, known) == self.shape(dial));
        let &dial: &usize = unknown.first()?;
        let reached = |times: usize| {
            let lights = |bar: usize| self.lights.iter().filter(|it| it[dial].lit()[bar]).count();
            Vec::from_iter(
                (0..7)
                    .filter(|&bar| lights(bar) == times)
                    .map(|bar| Bars::NAMES[bar]),
            )
        };
        let mut sentences: Vec<String> = Vec::new();
        if self.has_mirror {
            sentences.push(format!(
                "In the mirror this digit is the {} figure, with left and right swapped.",
                Dial::ALL[DIALS - 1 - dial]
            ));
        }
        sentences.push(format!(
            "Count the lights on each bar of the {} digit.",
            Dial::ALL[dial]
        ));
        for (times, subject) in [(1, "One reaches"), (2, "Two reach"), (3, "All three reach")] {
            let state: &str = if times == 2 && self.cancels {
                "dark"
            } else {
                "lit"
            };
            if !reached(times).is_empty() {
                sentences.push(format!("{subject} the {}: {state}.", list(reached(times))));
            }
        }
        sentences.push(format!("That makes {}.", self.code[dial]));
        let lit = (bar_cells(dial).into_iter().zip(self.shape(dial).lit())).filter(|&(_, lit)| lit);
        let bars = lit.map(|(cell, _)| Finding::is(cell, LIT));
        Some(Step {
            statements: vec![dial],
            rests_on: Vec::new(),
            argument: sentences.join(" "),
            findings: [Finding::is(dial, self.code[dial])]
                .into_iter()
                .chain(bars)
                .collect(),
            is_last: unknown.len() == 1,
        })
    }

    fn is_filled_in(&self, marks: &Marks) -> bool {
        self.unknown(marks, |dial| marked(dial, marks).digit().is_some())
            .len()
            <= 1
    }

    fn settled_digits(&self, marks: &Marks) -> [Option<u8>; DIALS] {
        std::array::from_fn(|dial| marked(dial, marks).digit())
    }
}
