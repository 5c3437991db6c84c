//! The exit: its cells are the lock's own dials and word.

use super::{Room, Step, cell, dial, fit, statement, with_ruling_out};
use crate::escape::Notebook;
use crate::escape::mystery::dial::digits_of;
use crate::escape::mystery::logic::Candidates;
use crate::escape::mystery::phrase::list;
use crate::escape::mystery::sheet::deducer::{Deducer, needed};
use crate::escape::mystery::sheet::wording::{capitalised, clause};
use crate::escape::mystery::sheet::{Cell, CellKind, DIALS, Finding, Fit, Marks, Statement};
use crate::escape::mystery::{Dial, Fact, ListedWord, Mystery};

const WORD: usize = DIALS;
/// A hint lists no more numbers than this.
const MAX_LISTED: usize = 10;

pub(super) struct Exit {
    words: Vec<ListedWord>,
    notebook: Notebook,
    word: u8,
    /// The fact about the word, and its place among the statements.
    letter: (usize, Fact),
    deducer: Deducer,
}

impl Exit {
    pub(super) fn new(mystery: &Mystery, word: ListedWord) -> Option<Self> {
        let (facts, notebook): (&[Fact], Notebook) = (mystery.facts(), mystery.notebook);
        let (low, high) = (notebook.low(), notebook.high());
        let letter = (0..)
            .zip(facts.iter().copied())
            .find(|(_, it)| it.dials().is_empty())?;
        let fact = |(label, fact): (char, &Fact)| {
            let dials = fact.dials().into_iter().map(|dial| dial as usize);
            let word: Option<usize> = (*fact == letter.1).then_some(WORD);
            statement(format!("fact {label}"), fact, dials.chain(word))
        };
        let range = format!("The reports put the number from {low} to {high}.");
        let statements =
            (('A'..).zip(facts).map(fact)).chain([statement("the range", range, 0..DIALS)]);
        let worlds = (low.number()..=high.number()).map(|number| digits_of(number).to_vec());
        let is_true = |place: usize, world: &[u8]| {
            (facts.get(place)).is_none_or(|it| it.allows_digits([world[0], world[1], world[2]]))
        };
        Some(Self {
            word: mystery.words().iter().position(|&it| it == word)? as u8,
            words: mystery.words().to_vec(),
            deducer: Deducer::new(worlds.collect(), statements.collect(), is_true),
            notebook,
            letter,
        })
    }

    fn word_step(&self) -> Step {
        let left = self
            .words
            .iter()
            .filter(|it| !self.notebook.has_struck(it.0));
        let Statement { name, text, .. } = &self.deducer.statements[self.letter.0];
        let word: ListedWord = self.words[usize::from(self.word)];
        Step {
            statements: vec![self.letter.0],
            argument: format!(
                "The reports leave {}. {} says, \"{text}\" So the word is {word}.",
                list(left),
                capitalised(name)
            ),
            findings: vec![Finding::is(WORD, self.word)],
            ..Step::default()
        }
    }

    /// The fewest facts that leave few enough numbers to list.
    fn short_list(&self, cells: &[Cell], premises: &[Finding]) -> Option<Step> {
        let deducer: &Deducer = &self.deducer;
        deducer.hands().into_iter().find_map(|hand| {
            let findings: Vec<Finding> = deducer.consequences(premises, &hand);
            let numbers: Vec<String> = self.numbers(premises, &hand);
            let is_of_one_digit: bool = numbers[0].matches('?').count() > 1;
            if findings.is_empty() || numbers.len() > MAX_LISTED || is_of_one_digit {
                return None;
            }
            let picks = Vec::from_iter(findings.iter().copied().filter(|it| it.holds));
            let conclusion: String = match picks[..] {
                [] => "Rule out the other digits.".to_owned(),
                _ => format!("So {}.", clause(cells, &picks)),
            };
            let rests_on: Vec<Finding> =
                needed(premises, |rest| self.numbers(rest, &hand) == numbers);
            let names: String = deducer.names(&hand);
            Some(Step {
                argument: format!(
                    "Only {} can fit {names} and the range. {conclusion}",
                    list(numbers)
                ),
                statements: hand,
                rests_on,
                findings,
                is_last: false,
            })
        })
    }

    /// The numbers that are left, with `?` for an unknown digit that none of these facts speaks of.
    fn numbers(&self, premises: &[Finding], hand: &[usize]) -> Vec<String> {
        let left: Candidates = self.deducer.left(premises, hand);
        let worlds = (0..)
            .zip(&self.deducer.worlds)
            .filter(|&(it, _)| left.contains(it));
        let worlds = Vec::from_iter(worlds.map(|(_, world)| world));
        let is_shown: [bool; DIALS] = std::array::from_fn(|dial| {
            hand.iter()
                .any(|&it| self.deducer.statements[it].cells.contains(&dial))
                || worlds.iter().all(|world| world[dial] == worlds[0][dial])
        });
        let number = |world: &&Vec<u8>| {
            let digit = |dial: usize| {
                if is_shown[dial] {
                    char::from(b'0' + world[dial])
                } else {
                    '?'
                }
            };
            String::from_iter((0..DIALS).map(digit))
        };
        let mut numbers = Vec::from_iter(worlds.iter().map(number));
        numbers.sort();
        numbers.dedup();
        numbers
    }
}

impl Room for Exit {
    fn dials(&self) -> [Cell; 3] {
        Dial::ALL.map(dial).map(with_ruling_out)
    }

    fn cells(&self) -> Vec<Cell> {
        vec![cell(CellKind::Word, "word", "the word", &self.words)]
    }

    fn answers(&self) -> Vec<Option<u8>> {
        vec![Some(self.word)]
    }

    fn statements(&self) -> Vec<Statement> {
        self.deducer.statements.clone()
    }

    fn fits(&self, marks: &Marks) -> Vec<Fit> {
        let mut fits: Vec<Fit> = self.deducer.fits(marks);
        let (place, fact): (usize, Fact) = self.letter;
        fits[place] = fit(marks
            .pick(WORD)
            .map(|it| fact.allows_word(self.words[usize::from(it)])));
        fits
    }

    fn step(&self, cells: &[Cell], known: &Marks) -> Option<Step> {
        if known.pick(WORD).is_none() {
            return Some(self.word_step());
        }
        (self.deducer).step_with(cells, known, |premises| self.short_list(cells, premises))
    }

    fn is_filled_in(&self, marks: &Marks) -> bool {
        self.deducer.is_filled_in(marks)
    }

    /// The range is a statement, so it is left for the player to apply.
    fn settled_digits(&self, marks: &Marks) -> [Option<u8>; DIALS] {
        std::array::from_fn(|dial| {
            let mut open = (0..10).filter(|&digit| marks.get(dial).allows(digit));
            open.next().filter(|_| open.next().is_none())
        })
    }
}
