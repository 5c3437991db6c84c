//! MUSIC: a cell for each blot, and one for the shift between each two bars.

use super::{Room, Step, cell, fit, statement};
use crate::escape::mystery::Evidence;
use crate::escape::mystery::phrase::{count, letter, list};
use crate::escape::mystery::puzzle::music::in_tune;
use crate::escape::mystery::sheet::{Cell, CellKind, DIALS, Finding, Fit, Marks, Statement};

const PAIRS: [(usize, usize); 3] = [(0, 1), (0, 2), (1, 2)];
/// How many steps one bar can be above another. No two are at the same height.
const SHIFTS: [i32; 6] = [-3, -2, -1, 1, 2, 3];

/// The twelve notes, as far as they are known.
type Notes = [Option<u8>; 12];

pub(super) struct Tune {
    shown: Notes,
    backwards: bool,
    struck: [usize; 3],
    digits: [u8; 7],
    /// The beats under a blot, in order.
    blots: Vec<usize>,
}

/// A note that follows from three others. Each is a beat.
struct Link {
    pair: usize,
    /// The same note of the tune in the other bar, and in this one.
    compared: [usize; 2],
    /// The wanted note of the tune, in the other bar.
    source: usize,
    rise: i32,
    note: u8,
}

impl Tune {
    pub(super) fn new(evidence: &[&Evidence]) -> Option<Self> {
        let [
            Evidence::Tune { bars, backwards },
            Evidence::Beats { struck },
            Evidence::Scale { digits },
        ] = evidence
        else {
            return None;
        };
        let shown: Notes = bars.as_flattened().try_into().ok()?;
        Some(Self {
            blots: (0..12).filter(|&beat| shown[beat].is_none()).collect(),
            backwards: *backwards,
            struck: struck.map(usize::from),
            digits: *digits,
            shown,
        })
    }

    /// The beat at which a bar plays a note of the tune.
    const fn beat(&self, bar: usize, place: usize) -> usize {
        4 * bar + in_tune(bar, place, self.backwards)
    }

    fn cell_of(&self, beat: usize) -> Option<usize> {
        self.blots
            .iter()
            .position(|&it| it == beat)
            .map(|it| DIALS + it)
    }

    fn shift_cell(&self, pair: usize) -> usize {
        DIALS + self.blots.len() + pair
    }

    /// The right choice for a pair's shift.
    fn shift(&self, pair: usize) -> Option<u8> {
        let (from, to): (usize, usize) = PAIRS[pair];
        let (_, rise): (usize, i32) = self.rises(self.restored(), from, to).next()?;
        SHIFTS.iter().position(|&it| it == rise).map(|it| it as u8)
    }

    fn notes(&self, marks: &Marks) -> Notes {
        std::array::from_fn(|beat| self.shown[beat].or_else(|| marks.pick(self.cell_of(beat)?)))
    }

    /// How far one bar is above another, at each note of the tune that both show.
    fn rises(&self, notes: Notes, from: usize, to: usize) -> impl Iterator<Item = (usize, i32)> {
        (0..4).filter_map(move |place| {
            let [low, high] = [from, to].map(|bar| notes[self.beat(bar, place)].map(i32::from));
            Some((place, high? - low?))
        })
    }

    fn link(&self, notes: Notes, beat: usize) -> Option<Link> {
        let bar: usize = beat / 4;
        let place: usize = in_tune(bar, beat % 4, self.backwards);
        (0..3).filter(|&other| other != bar).find_map(|other| {
            let (shared, rise): (usize, i32) = self.rises(notes, other, bar).next()?;
            let source: usize = self.beat(other, place);
            Some(Link {
                pair: other + bar - 1,
                compared: [self.beat(other, shared), self.beat(bar, shared)],
                note: u8::try_from(i32::from(notes[source]?) + rise).ok()?,
                source,
                rise,
            })
        })
    }

    /// The note that a marked shift carries to a blank blot from another bar.
    fn shifted(&self, beat: usize, marks: &Marks) -> Option<i32> {
        let (notes, bar): (Notes, usize) = (self.notes(marks), beat / 4);
        let place: usize = in_tune(bar, beat % 4, self.backwards);
        let mut others = (0..3).filter(|&other| other != bar && notes[beat].is_none());
        others.find_map(|other| {
            let rise: i32 = SHIFTS[usize::from(marks.pick(self.shift_cell(other + bar - 1))?)];
            let source = i32::from(notes[self.beat(other, place)]?);
            Some(if other < bar {
                source + rise
            } else {
                source - rise
            })
        })
    }

    /// The next blot that can be filled in. One that the drum strikes comes first.
    fn next(&self, notes: Notes) -> Option<(usize, Link)> {
        let unknown =
            (self.struck.iter().chain(&self.blots)).filter(|&&beat| notes[beat].is_none());
        unknown
            .copied()
            .find_map(|beat| Some((beat, self.link(notes, beat)?)))
    }

    fn restored(&self) -> Notes {
        let mut notes: Notes = self.shown;
        while let Some((beat, link)) = self.next(notes) {
            notes[beat] = Some(link.note);
        }
        notes
    }

    fn unknown_strokes(&self, marks: &Marks) -> usize {
        let notes: Notes = self.notes(marks);
        self.struck
            .iter()
            .filter(|&&beat| notes[beat].is_none())
            .count()
    }
}

fn name(beat: usize) -> String {
    format!("note {} of bar {}", beat % 4 + 1, beat / 4 + 1)
}

impl Room for Tune {
    fn cells(&self) -> Vec<Cell> {
        let blot = |&beat: &usize| {
            let key = format!("{}.{}", beat / 4 + 1, beat % 4 + 1);
            cell(CellKind::Note(beat as u8), key, name(beat), 'A'..='G')
        };
        let shift = |(pair, (from, to)): (u8, (usize, usize))| {
            let way =
                |rise: i32| format!("{} {}", if rise > 0 { "up" } else { "down" }, rise.abs());
            let (from, to): (usize, usize) = (from + 1, to + 1);
            let name = format!("the shift from bar {from} to bar {to}");
            cell(
                CellKind::Shift(pair),
                format!("{from} to {to}"),
                name,
                SHIFTS.map(way),
            )
        };
        (self.blots.iter().map(blot))
            .chain((0..).zip(PAIRS).map(shift))
            .collect()
    }

    fn answers(&self) -> Vec<Option<u8>> {
        let notes: Notes = self.restored();
        (self.blots.iter().map(|&beat| notes[beat]))
            .chain((0..PAIRS.len()).map(|pair| self.shift(pair)))
            .collect()
    }

    fn statements(&self) -> Vec<Statement> {
        let pair = |(pair, (from, to)): (usize, (usize, usize))| {
            let is_reversed: bool = self.backwards && (from == 1 || to == 1);
            let backwards: &str = if is_reversed { " played backwards" } else { "" };
            let text = format!(
                "Bar {} is bar {}{backwards}, moved up or down.",
                to + 1,
                from + 1
            );
            let beats = (0..12).filter(|beat| [from, to].contains(&(beat / 4)));
            let name = format!("bars {} and {}", from + 1, to + 1);
            let blots = beats.filter_map(|beat| self.cell_of(beat));
            statement(name, text, blots.chain([self.shift_cell(pair)]))
        };
        (0..).zip(PAIRS).map(pair).collect()
    }

    fn fits(&self, marks: &Marks) -> Vec<Fit> {
        let of_pair = |(pair, (from, to)): (usize, (usize, usize))| {
            let rises = Vec::from_iter(self.rises(self.notes(marks), from, to).map(|it| it.1));
            let noted: Option<i32> = marks
                .pick(self.shift_cell(pair))
                .map(|it| SHIFTS[usize::from(it)]);
            let agree: bool = rises.iter().all(|&rise| rise == noted.unwrap_or(rises[0]));
            // The evidence may leave one note of the tune open, if the drum never strikes it.
            let is_full: bool = rises.len() >= self.rises(self.restored(), from, to).count();
            fit((is_full || !agree).then_some(agree))
        };
        (0..).zip(PAIRS).map(of_pair).collect()
    }

    fn step(&self, _: &[Cell], known: &Marks) -> Option<Step> {
        let unknown: usize = self.unknown_strokes(known);
        let notes: Notes = self.notes(known);
        let (beat, link): (usize, Link) = self.next(notes).filter(|_| unknown > 0)?;
        let shown = |beat: usize| letter(notes[beat].unwrap_or_default().into());
        let [there, here] = link.compared;
        let distance: String = count(link.rise.unsigned_abs() as u8, "step");
        let known_note = |beat: usize| Some(Finding::is(self.cell_of(beat)?, notes[beat]?));
        Some(Step {
            statements: vec![link.pair],
            rests_on: [there, here, link.source]
                .into_iter()
                .filter_map(known_note)
                .collect(),
            argument: format!(
                "The {} at {} matches the {} at {}, so bar {} is {distance} {}. Since {} is {}, {} is {}.",
                shown(there),
                name(there),
                shown(here),
                name(here),
                here / 4 + 1,
                if link.rise > 0 { "higher" } else { "lower" },
                name(link.source),
                shown(link.source),
                name(beat),
                letter(link.note.into())
            ),
            findings: vec![
                Finding::is(self.cell_of(beat)?, link.note),
                Finding::is(self.shift_cell(link.pair), self.shift(link.pair)?),
            ],
            is_last: unknown == 1 && self.struck.contains(&beat),
        })
    }

    fn is_filled_in(&self, marks: &Marks) -> bool {
        self.unknown_strokes(marks) <= 1
    }

    fn reading(&self) -> String {
        let notes: Notes = self.restored();
        let struck = self.struck.iter().filter_map(|&beat| notes[beat]);
        format!(
            "The drum strikes {}.",
            list(struck.map(|note| letter(note.into())))
        )
    }

    fn working(&self, marks: &Marks) -> Option<String> {
        let outcome = |&beat: &usize| {
            let note: i32 = self.shifted(beat, marks)?;
            Some(match note {
                0..7 => format!("{} is {}", name(beat), letter(note as usize)),
                _ => format!("{} is off the scale", name(beat)),
            })
        };
        let outcomes = Vec::from_iter(self.blots.iter().filter_map(outcome));
        (!outcomes.is_empty()).then(|| format!("By your shifts, {}.", list(outcomes)))
    }

    fn settled_digits(&self, marks: &Marks) -> [Option<u8>; DIALS] {
        let notes: Notes = self.notes(marks);
        (self.struck).map(|beat| Some(self.digits[usize::from(notes[beat]?)]))
    }
}
