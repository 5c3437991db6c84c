//! SEA: a cell for each flag that the flag book does not give.

use super::{Room, Step, cell, fit, statement, with_ruling_out};
use crate::escape::mystery::phrase::list;
use crate::escape::mystery::puzzle::orders;
use crate::escape::mystery::puzzle::sea::sail;
use crate::escape::mystery::sheet::{Cell, CellKind, DIALS, Finding, Fit, Marks, Statement};
use crate::escape::mystery::{Evidence, Flag, FlagNote, Heading, Square};

/// The heading of each of [`Flag::ALL`].
type Reading = [Heading; 4];

pub(super) struct Voyage {
    chart: [[Square; 5]; 5],
    signal: Vec<Flag>,
    notes: Vec<FlagNote>,
    unknown: Vec<Flag>,
    /// Those that the flag book allows.
    readings: Vec<Reading>,
    truth: Reading,
}

impl Voyage {
    pub(super) fn new(evidence: &[&Evidence]) -> Option<Self> {
        let [
            Evidence::Chart { squares },
            Evidence::Signal { flags },
            Evidence::FlagBook { notes },
        ] = evidence
        else {
            return None;
        };
        let readings: Vec<Reading> = (orders(4).iter())
            .map(|order| std::array::from_fn(|flag| Heading::ALL[usize::from(order[flag])]))
            .filter(|&reading| notes.iter().all(|note| note.allows(reading)))
            .collect();
        Some(Self {
            truth: *readings
                .iter()
                .find(|&&it| sail(squares, flags, it).len() == flags.len())?,
            unknown: Flag::ALL
                .into_iter()
                .filter(|&flag| told(notes, flag).is_none())
                .collect(),
            chart: *squares,
            signal: flags.clone(),
            notes: notes.clone(),
            readings,
        })
    }

    fn cell_of(&self, flag: Flag) -> Option<usize> {
        self.unknown
            .iter()
            .position(|&it| it == flag)
            .map(|it| DIALS + it)
    }

    fn meaning(&self, flag: Flag, marks: &Marks) -> Option<Heading> {
        told(&self.notes, flag)
            .or_else(|| Some(Heading::ALL[usize::from(marks.pick(self.cell_of(flag)?)?)]))
    }

    /// The readings that the flag book and the marks leave.
    fn open(&self, marks: &Marks) -> Vec<Reading> {
        let is_allowed = |reading: &Reading| {
            ((DIALS..).zip(&self.unknown))
                .all(|(cell, &flag)| marks.get(cell).allows(reading[flag as usize] as u8))
        };
        self.readings.iter().copied().filter(is_allowed).collect()
    }

    /// The squares reached by the flags that have a meaning so far, and how many flags those are.
    fn course(&self, marks: &Marks) -> (Vec<Square>, usize) {
        let reading: Reading =
            Flag::ALL.map(|flag| self.meaning(flag, marks).unwrap_or(Heading::North));
        let moves: usize = self
            .signal
            .iter()
            .take_while(|&&it| self.meaning(it, marks).is_some())
            .count();
        (sail(&self.chart, &self.signal[..moves], reading), moves)
    }
}

fn told(notes: &[FlagNote], flag: Flag) -> Option<Heading> {
    (Heading::ALL.into_iter()).find(|&heading| notes.contains(&FlagNote::Means(flag, heading)))
}

fn squares(course: &[Square]) -> String {
    list(course.iter().map(|square| match square {
        Square::Water(digit) => digit.to_string(),
        Square::Anchor | Square::Rock => "the anchor".to_owned(),
    }))
}

impl Room for Voyage {
    fn cells(&self) -> Vec<Cell> {
        let flag = |&flag: &Flag| {
            with_ruling_out(cell(
                CellKind::Flag(flag),
                flag,
                format!("the {flag} flag"),
                Heading::ALL,
            ))
        };
        self.unknown.iter().map(flag).collect()
    }

    fn answers(&self) -> Vec<Option<u8>> {
        (self
            .unknown
            .iter()
            .map(|&flag| Some(self.truth[flag as usize] as u8)))
        .collect()
    }

    fn statements(&self) -> Vec<Statement> {
        let own = DIALS..DIALS + self.unknown.len();
        let ways: &str = "The four flags mean north, east, south and west, one each.";
        (self
            .notes
            .iter()
            .map(|note| statement("the flag book", note, own.clone())))
        .chain([
            statement("the four ways", ways, own.clone()),
            statement(
                "the chart",
                "The ship never hits a rock or leaves the chart.",
                own.clone(),
            ),
        ])
        .collect()
    }

    fn fits(&self, marks: &Marks) -> Vec<Fit> {
        let meaning = |flag: Flag| self.meaning(flag, marks);
        let of_note = |&note: &FlagNote| match note {
            FlagNote::Means(..) => None,
            FlagNote::Opposite(one, other) => {
                Some((meaning(one)? as u8).abs_diff(meaning(other)? as u8) == 2)
            }
        };
        let ways = Vec::from_iter(Flag::ALL.into_iter().filter_map(meaning));
        let differ: bool = (1..ways.len()).all(|place| !ways[..place].contains(&ways[place]));
        let (course, moves): (Vec<Square>, usize) = self.course(marks);
        let is_afloat: bool = course.len() == moves;
        (self.notes.iter().map(of_note))
            .chain([
                (ways.len() == 4 || !differ).then_some(differ),
                (moves == self.signal.len() || !is_afloat).then_some(is_afloat),
            ])
            .map(fit)
            .collect()
    }

    fn step(&self, _: &[Cell], known: &Marks) -> Option<Step> {
        let open: Vec<Reading> = self.open(known);
        let is_unsettled = |&&flag: &&Flag| {
            open.iter()
                .any(|it| it[flag as usize] != self.truth[flag as usize])
        };
        let &flag: &Flag = self.signal.iter().find(is_unsettled)?;
        let meaning: Heading = self.truth[flag as usize];
        let wreck = |heading: Heading| {
            let rivals = open
                .iter()
                .filter(|it| heading != meaning && it[flag as usize] == heading);
            let last: usize = rivals
                .map(|&it| sail(&self.chart, &self.signal, it).len())
                .max()?;
            Some(format!(
                "If it meant {heading}, the ship would be wrecked by move {}.",
                last + 1
            ))
        };
        let wrecks = Vec::from_iter(Heading::ALL.into_iter().filter_map(wreck));
        let is_needed =
            |it: &Finding| it.cell >= DIALS && (it.holds || known.pick(it.cell).is_none());
        Some(Step {
            statements: vec![self.notes.len() + 1],
            rests_on: known.findings().filter(is_needed).collect(),
            argument: format!(
                "Try each way that is left for the {flag} flag. {} So it means {meaning}.",
                wrecks.join(" ")
            ),
            findings: vec![Finding::is(self.cell_of(flag)?, meaning as u8)],
            is_last: false,
        })
    }

    fn is_filled_in(&self, marks: &Marks) -> bool {
        self.open(marks).len() <= 1
    }

    fn settled_digits(&self, marks: &Marks) -> [Option<u8>; DIALS] {
        let (course, _): (Vec<Square>, usize) = self.course(marks);
        std::array::from_fn(|dial| match course.get(self.signal.len() - DIALS + dial) {
            Some(&Square::Water(digit)) if course.len() == self.signal.len() => Some(digit),
            _ => None,
        })
    }

    fn reading(&self) -> String {
        let meanings = Flag::ALL.map(|flag| format!("{flag} is {}", self.truth[flag as usize]));
        let course: Vec<Square> = sail(&self.chart, &self.signal, self.truth);
        format!(
            "That settles the flags: {}. The ship sails to {}.",
            list(meanings),
            squares(&course)
        )
    }

    fn working(&self, marks: &Marks) -> Option<String> {
        let (course, moves): (Vec<Square>, usize) = self.course(marks);
        match course.len() {
            0 if moves == 0 => None,
            reached if reached < moves => {
                Some(format!("The ship is wrecked at move {}.", reached + 1))
            }
            _ => Some(format!("The ship sails to {}.", squares(&course))),
        }
    }
}
