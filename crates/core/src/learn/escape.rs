//! Escape Room as an environment. It reads only the public views.

use super::{Environment, Layout, PUZZLE_PATIENCE, Pace, Played, Sheet, play_move, whole};
use crate::escape::mystery::{
    Combination, Dial, Evidence, Fact, Fault, FlagNote, ListedWord, Mystery, Sighting, Square,
};
use crate::escape::{Action, EscapeGame, WORDS};
use crate::{Game, GameAction};

const DIGITS: usize = 10;
const DIALS: usize = Dial::ALL.len();
const WRONG_CODES: usize = 5;
const PER_CODE: usize = 1 + DIALS + 1;
const FACTS: usize = 5;
const FACT_KINDS: usize = 9;
const PER_FACT: usize = FACT_KINDS + 2 * DIALS + 2;
const PIECES: usize = 3;
const EVIDENCE_KINDS: usize = 17;
const PER_PIECE: usize = EVIDENCE_KINDS + 25;
const MYSTERY_LENGTH: usize = 4
    + DIALS * DIGITS
    + 2 * WORDS.len()
    + WRONG_CODES * PER_CODE
    + FACTS * PER_FACT
    + PIECES * PER_PIECE;

impl Environment for EscapeGame {
    const LEARNER_ACTIONS: u8 = 106;
    const V2_LENGTH: usize = Self::BLANK_OBSERVATION.len() + MYSTERY_LENGTH;
    const PATIENCE: u16 = PUZZLE_PATIENCE;

    fn allows(&self, number: u8) -> bool {
        Action::from_number(number)
            .is_some_and(|action| action != Action::Hint && self.check(action).is_ok())
    }

    fn act(&mut self, number: u8, _: Pace) -> Played {
        play_move(self, number)
    }

    fn expert_moves(&self, _: Pace) -> Vec<u8> {
        self.solve()
            .into_iter()
            .flatten()
            .map(Action::number)
            .collect()
    }

    fn merit(&self) -> f32 {
        self.progress()
    }

    fn write_observation(&self, layout: Layout, numbers: &mut [f32]) {
        let (first, rest) = numbers.split_at_mut(Self::BLANK_OBSERVATION.len());
        self.observe(whole(first));
        let sheet = Sheet::blank(rest);
        if let (Layout::V2, Some(mystery)) = (layout, self.mystery()) {
            write_mystery(mystery, sheet);
        }
    }
}

fn write_mystery(mystery: &Mystery, mut sheet: Sheet<'_>) {
    let is_exit: bool = mystery.theme().is_none();
    sheet.mark(3, [mystery.grade() as usize]);
    sheet.put([is_exit.into()]);
    for digit in mystery.dials() {
        sheet.mark(DIGITS, digit.map(|digit| digit.value().into()));
    }
    let offered = mystery.words().iter().filter(|_| is_exit);
    sheet.mark(WORDS.len(), offered.map(|&word| place(word)));
    sheet.mark(WORDS.len(), mystery.word().map(place));
    for (row, &code) in sheet.rows(WRONG_CODES, PER_CODE).zip(mystery.wrong()) {
        write_code(code, row);
    }
    for (row, &fact) in sheet.rows(FACTS, PER_FACT).zip(mystery.facts()) {
        write_fact(fact, row);
    }
    for (mut row, (_, evidence)) in sheet.rows(PIECES, PER_PIECE).zip(mystery.evidence()) {
        let (kind, figures): (usize, Vec<u8>) = transcribe(evidence);
        row.mark(EVIDENCE_KINDS, [kind]);
        figures
            .into_iter()
            .for_each(|figure| row.put([scaled(figure)]));
    }
}

fn place(word: ListedWord) -> usize {
    WORDS.partition_point(|&listed| listed < word.as_str())
}

/// Any `u8` stays within the layout's bound.
fn scaled(figure: u8) -> f32 {
    f32::from(figure) / 32.0
}

fn write_code(code: Combination, mut row: Sheet<'_>) {
    row.put([1.0]);
    row.put([100, 10, 1].map(|unit| scaled((code.lock.number() / unit % 10) as u8)));
    row.put([scaled(code.word.map_or(0, |word| 1 + place(word) as u8))]);
}

fn write_fact(fact: Fact, mut row: Sheet<'_>) {
    let mut write = |kind: usize, dials: &[Dial], figure: u8, holds: bool| {
        row.mark(FACT_KINDS, [kind]);
        row.mark(DIALS, dials.first().map(|&dial| dial as usize));
        row.mark(DIALS, dials.get(1).map(|&dial| dial as usize));
        row.put([scaled(figure), holds.into()]);
    };
    match fact {
        Fact::Total { sum } => write(0, &[], sum, false),
        Fact::Pair { dials, sum } => write(1, &dials, sum, false),
        Fact::Gap { high, low, by } => write(2, &[high, low], by, false),
        Fact::Double { high, low } => write(3, &[high, low], 0, false),
        Fact::Above { high, low } => write(4, &[high, low], 0, false),
        Fact::Parity { dial, odd } => write(5, &[dial], 0, odd),
        Fact::Highest { digit } => write(6, &[], digit, false),
        Fact::Lowest { digit } => write(7, &[], digit, false),
        Fact::Letter { letter, present } => write(8, &[], letter as u8 - b'A', present),
    }
}

/// The kind of a piece and its fields in order. Where a field can be absent, 0 says so.
fn transcribe(evidence: &Evidence) -> (usize, Vec<u8>) {
    fn each<T: Copy, const N: usize>(items: &[T], figures: impl Fn(T) -> [u8; N]) -> Vec<u8> {
        items.iter().flat_map(|&item| figures(item)).collect()
    }
    let maybe = |figure: Option<u8>| [figure.map_or(0, |figure| figure + 1)];
    match evidence {
        Evidence::Clocks { faces } => (0, each(faces, |face| [face.hour(), face.minute()])),
        Evidence::Sand { minutes, runs } => (1, vec![*minutes, *runs]),
        Evidence::Repairs { faults } => (2, each(faults, fault)),
        Evidence::Tune { bars, backwards } => (
            3,
            [each(bars.as_flattened(), maybe), vec![u8::from(*backwards)]].concat(),
        ),
        Evidence::Beats { struck } => (4, struck.to_vec()),
        Evidence::Scale { digits } => (5, digits.to_vec()),
        Evidence::Beams {
            figures,
            flips,
            mirrored,
        } => {
            let bars: Vec<u8> = each(figures, |bars| bars.lit().map(u8::from));
            (
                6,
                [bars, vec![u8::from(*flips), u8::from(*mirrored)]].concat(),
            )
        }
        Evidence::Sightings { sightings, .. } => (7, each(sightings, sighting)),
        Evidence::Planets { digits } => (8, each(digits, |digit| [digit + 1])),
        Evidence::Chart { squares } => (9, each(squares.as_flattened(), square)),
        Evidence::Signal { flags } => (10, each(flags, |flag| [flag as u8 + 1])),
        Evidence::FlagBook { notes } => (11, each(notes, flag_note)),
        Evidence::Bill(bill) => (12, [&bill.counts[..], &[bill.total]].concat()),
        Evidence::Bed { cacti } => (13, each(cacti.as_flattened(), maybe)),
        Evidence::Planting { spacing } => (14, vec![*spacing as u8]),
        Evidence::Plots { digits } => (15, digits.concat()),
        Evidence::Shots { shots, .. } => {
            let scored = each(shots, |shot| {
                let [first, middle, last] = shot.digits;
                [first, middle, last, shot.placed, shot.misplaced]
            });
            (16, scored)
        }
    }
}

fn fault(fault: Fault) -> [u8; 2] {
    match fault {
        Fault::Fast(minutes) => [1, minutes],
        Fault::Slow(minutes) => [2, minutes],
        Fault::Off(minutes) => [3, minutes],
        Fault::Stopped => [4, 0],
    }
}

fn sighting(sighting: Sighting) -> [u8; 3] {
    match sighting {
        Sighting::Nearer(one, other) => [1, one as u8, other as u8],
        Sighting::Beside(one, other) => [2, one as u8, other as u8],
        Sighting::Apart(one, other) => [3, one as u8, other as u8],
        Sighting::OneBetween(one, other) => [4, one as u8, other as u8],
        Sighting::AtAnEnd(planet) => [5, planet as u8, 0],
        Sighting::Inside(planet) => [6, planet as u8, 0],
    }
}

fn square(square: Square) -> [u8; 1] {
    [match square {
        Square::Water(digit) => digit,
        Square::Anchor => 10,
        Square::Rock => 11,
    }]
}

fn flag_note(note: FlagNote) -> [u8; 3] {
    match note {
        FlagNote::Means(flag, heading) => [1, flag as u8, heading as u8],
        FlagNote::Opposite(one, other) => [2, one as u8, other as u8],
    }
}
