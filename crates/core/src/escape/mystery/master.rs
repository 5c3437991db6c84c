//! The last puzzle: the master code, from the reports and the facts.
//!
//! The grade is how many facts the hardest step combines: one, two, or more.

use super::dial::digits_of;
use super::logic::{self, Candidates, Claim, Step};
use super::phrase::{deduction, letter, list};
use super::puzzle::grade_of;
use super::{Combination, Dial, Fact, ListedWord, Solution};
use crate::Grade;
use crate::escape::{Lock, Notebook};
use crate::random::Random;

/// The reports leave at least this many locks, so that guessing at the exit is hopeless.
pub(super) const MIN_LOCKS: u16 = 130;
/// How many sets of facts are tried on one master lock.
const DRAFTS: usize = 80;

/// The digits of every lock that the reports allow.
fn locks(notebook: Notebook) -> Vec<[u8; 3]> {
    (notebook.low().number()..=notebook.high().number())
        .map(digits_of)
        .collect()
}

/// One fact for each room, which with the notebook lead to `lock` and `word` at this grade.
pub(super) fn draft(
    grade: Grade,
    rooms: usize,
    (lock, word): (Lock, ListedWord),
    (notebook, words): (Notebook, &[ListedWord]),
    random: &mut Random,
) -> Option<Vec<Fact>> {
    let about_word: Fact = word_fact(word, notebook, words, random)?;
    let digits: [u8; 3] = digits_of(lock.number());
    let locks: Vec<[u8; 3]> = locks(notebook);
    let start = Candidates::among(&locks, |_| true);
    let goal = Candidates::among(&locks, |&other| other == digits);
    let mut offers: Vec<(Fact, Candidates)> = (Fact::all_about(digits).into_iter())
        .map(|fact| {
            (
                fact,
                Candidates::among(&locks, |&other| fact.allows_digits(other)),
            )
        })
        .collect();
    let claims: [Claim<Dial>; 3] = claims(&locks, digits);
    (0..DRAFTS).find_map(|_| {
        random.shuffle(&mut offers);
        let chosen = logic::select(start, &goal, offers.iter(), |offer| offer.1, random)?;
        let (mut facts, statements): (Vec<Fact>, Vec<Candidates>) =
            chosen.into_iter().copied().unzip();
        let is_fit: bool = facts.len() == rooms - 1
            && measure(&logic::reason(start, &statements, &claims)?) == grade
            && needs_reports(&facts);
        is_fit.then(|| {
            facts.insert(random.below(rooms as u32) as usize, about_word);
            facts
        })
    })
}

fn claims(locks: &[[u8; 3]], digits: [u8; 3]) -> [Claim<Dial>; 3] {
    Dial::ALL.map(|dial| Claim {
        says: dial,
        holds: Candidates::among(locks, |lock| lock[dial as usize] == digits[dial as usize]),
    })
}

fn measure(steps: &[Step<Dial>]) -> Grade {
    grade_of(logic::hardest(steps), 1, 2)
}

fn needs_reports(facts: &[Fact]) -> bool {
    let fits = |&lock: &[u8; 3]| facts.iter().all(|fact| fact.allows_digits(lock));
    (100..1000).map(digits_of).filter(fits).nth(1).is_some()
}

/// A letter that tells `word` from the others that the reports leave, but not from all the struck.
fn word_fact(
    word: ListedWord,
    notebook: Notebook,
    words: &[ListedWord],
    random: &mut Random,
) -> Option<Fact> {
    let facts: Vec<Fact> = ('A'..='Z')
        .map(|letter| Fact::Letter {
            letter,
            present: word.as_str().contains(letter),
        })
        .filter(|fact| {
            let mut rivals = (words.iter())
                .filter(|&&other| other != word && fact.allows_word(other))
                .peekable();
            rivals.peek().is_some() && rivals.all(|other| notebook.has_struck(other.0))
        })
        .collect();
    (!facts.is_empty()).then(|| random.pick(&facts))
}

pub(super) fn solve(notebook: Notebook, words: &[ListedWord], facts: &[Fact]) -> Option<Solution> {
    let unstruck = Vec::from_iter(words.iter().filter(|word| !notebook.has_struck(word.0)));
    let fits = |word: &&&ListedWord| facts.iter().all(|fact| fact.allows_word(***word));
    let [&&word] = Vec::from_iter(unstruck.iter().filter(fits))[..] else {
        return None;
    };
    let locks: Vec<[u8; 3]> = locks(notebook);
    let start = Candidates::among(&locks, |_| true);
    let statements: Vec<Candidates> = (facts.iter())
        .map(|fact| Candidates::among(&locks, |&lock| fact.allows_digits(lock)))
        .collect();
    let number: usize = start.given(&statements).only()?;
    let digits: [u8; 3] = locks[number];
    let steps: Vec<Step<Dial>> = logic::reason(start, &statements, &claims(&locks, digits))?;

    let (low, high): (Lock, Lock) = (notebook.low(), notebook.high());
    let about_word: usize = facts.iter().position(|fact| fact.dials().is_empty())?;
    let mut sentences: Vec<String> = vec![format!(
        "The reports leave {}. Of those, only {word} fits fact {}.",
        list(unstruck),
        letter(about_word)
    )];
    sentences.extend(steps.iter().map(|step| {
        let settled = (step.settles.iter())
            .map(|&dial| format!("the {dial} digit is {}", digits[dial as usize]));
        let labels = Vec::from_iter(step.uses.iter().map(|&place| letter(place)));
        let conclusion: String = format!("in this range {}", list(settled));
        deduction("Fact", &labels, &conclusion)
    }));
    let first_labels = steps.first()?.uses.iter().map(|&place| letter(place));
    Some(Solution {
        code: Combination {
            lock: Lock(low.number() + number as u16),
            word: Some(word),
        },
        grade: measure(&steps),
        look: format!(
            "The reports leave the locks from {low} to {high}. Begin with {}: which digits can fit?",
            list(first_labels.map(|label| format!("fact {label}")))
        ),
        steps: sentences,
    })
}
