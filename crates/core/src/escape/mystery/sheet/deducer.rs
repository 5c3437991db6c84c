//! Finds the easiest next step in a room whose possible answers can all be listed.
//!
//! The easiest step reads one statement. The next easiest supposes something, and follows it from
//! statement to statement until one cannot be true. Either is then cut down to what it needs, so
//! that it can be told in a few sentences.

use std::cmp::Reverse;
use std::ops::Range;

use super::room::Step;
use super::wording::{capitalised, clause};
use super::{Cell, DIALS, Finding, Fit, Marks, Statement};
use crate::escape::mystery::logic::Candidates;
use crate::escape::mystery::phrase::list;

/// The most statements that a supposition is followed through.
const MAX_CHAIN: usize = 4;
/// No cell of these rooms has more choices.
const MAX_CHOICES: u8 = 10;

pub(super) struct Deducer {
    /// Each possible answer, as a choice for every cell.
    pub(super) worlds: Vec<Vec<u8>>,
    all: Candidates,
    /// For each cell and choice, the worlds that have it.
    having: Vec<Vec<Candidates>>,
    pub(super) statements: Vec<Statement>,
    /// For each statement, the worlds in which it is true.
    allowed: Vec<Candidates>,
    /// The cells that steps find things out about.
    subjects: Range<usize>,
    /// The cells whose marks count.
    inputs: Range<usize>,
    /// Why a statement can settle a cell that it does not speak of, as a clause.
    reminder: &'static str,
}

/// A supposition, what each statement makes of it, and the statement that it breaks.
#[derive(Clone)]
struct Chain {
    rests_on: Vec<Finding>,
    supposed: Finding,
    links: Vec<(usize, Vec<Finding>)>,
    breaks: usize,
}

impl Deducer {
    /// The last statement is the room's general rule, which marks that fit no world have broken.
    pub(super) fn new(
        worlds: Vec<Vec<u8>>,
        statements: Vec<Statement>,
        is_true: impl Fn(usize, &[u8]) -> bool,
    ) -> Self {
        let cells: usize = worlds[0].len();
        let with = |cell: usize| {
            let having = |choice: u8| Candidates::among(&worlds, |world| world[cell] == choice);
            Vec::from_iter((0..MAX_CHOICES).map(having))
        };
        Self {
            all: Candidates::among(&worlds, |_| true),
            having: (0..cells).map(with).collect(),
            allowed: (0..statements.len())
                .map(|place| Candidates::among(&worlds, |world| is_true(place, world)))
                .collect(),
            subjects: if cells > DIALS {
                DIALS..cells
            } else {
                0..DIALS
            },
            inputs: 0..cells,
            reminder: "",
            statements,
            worlds,
        }
    }

    pub(super) fn ignoring_dials(self) -> Self {
        Self {
            inputs: self.subjects.clone(),
            ..self
        }
    }

    pub(super) fn reminding(self, reminder: &'static str) -> Self {
        Self { reminder, ..self }
    }

    /// The one world in which every statement is true.
    pub(super) fn answer(&self) -> &[u8] {
        let only: Option<usize> = self.all.given(&self.allowed).only();
        &self.worlds[only.expect("a lock that was worked out has one answer")]
    }

    pub(super) fn answers(&self) -> Vec<Option<u8>> {
        self.answer()[DIALS..].iter().copied().map(Some).collect()
    }

    pub(super) fn fits(&self, marks: &Marks) -> Vec<Fit> {
        let left: Candidates = self.given(&self.premises(marks));
        let rule: usize = self.allowed.len() - 1;
        let fit = |(place, allowed): (usize, &Candidates)| match left.len() {
            0 if place == rule => Fit::Broken,
            0 => Fit::Open,
            _ if (left & *allowed).is_empty() => Fit::Broken,
            // A rule that every world keeps would otherwise be ticked before the first mark.
            2.. if *allowed == self.all => Fit::Open,
            _ if left.is_within(allowed) => Fit::Met,
            _ => Fit::Open,
        };
        self.allowed.iter().enumerate().map(fit).collect()
    }

    /// Whether the marks leave at most one code, right or wrong.
    pub(super) fn is_filled_in(&self, marks: &Marks) -> bool {
        self.has_one_code(self.given(&self.premises(marks)))
    }

    /// The digit that each dial has in all the worlds that the marks leave, if they leave any.
    pub(super) fn settled_digits(&self, marks: &Marks) -> [Option<u8>; DIALS] {
        let left: Candidates = self.given(&self.premises(marks));
        std::array::from_fn(|dial| {
            (0..MAX_CHOICES)
                .find(|&digit| left.is_within(&self.having[dial][usize::from(digit)]))
                .filter(|_| !left.is_empty())
        })
    }

    /// The easiest step from what is rightly known, or `None` if that leaves one code.
    pub(super) fn step(&self, cells: &[Cell], known: &Marks) -> Option<Step> {
        self.step_with(cells, known, |_| None)
    }

    /// Like [`step`](Self::step), with a kind of step that is tried when no one statement settles a cell.
    pub(super) fn step_with(
        &self,
        cells: &[Cell],
        known: &Marks,
        special: impl FnOnce(&[Finding]) -> Option<Step>,
    ) -> Option<Step> {
        let premises: Vec<Finding> = self.premises(known);
        if self.has_one_code(self.given(&premises)) {
            return None;
        }
        let mut step: Step = (self.read_one(cells, &premises, true))
            .or_else(|| special(&premises))
            .or_else(|| self.suppose(cells, &premises, 2))
            .or_else(|| self.read_one(cells, &premises, false))
            .or_else(|| self.suppose(cells, &premises, MAX_CHAIN))
            .or_else(|| self.try_every_way(cells, &premises))?;
        step.is_last = self.has_one_code(self.given(&premises) & self.given(&step.findings));
        Some(step)
    }

    /// Every set of statements, the smallest first.
    pub(super) fn hands(&self) -> Vec<Vec<usize>> {
        let places = 0..self.allowed.len();
        let hand =
            |mask: u32| Vec::from_iter(places.clone().filter(|place| mask >> place & 1 == 1));
        let mut hands = Vec::from_iter((1..1 << places.len()).map(hand));
        hands.sort_by_key(Vec::len);
        hands
    }

    /// The worlds that these claims and statements leave.
    pub(super) fn left(&self, premises: &[Finding], hand: &[usize]) -> Candidates {
        (self.given(premises)).given(hand.iter().map(|&place| &self.allowed[place]))
    }

    /// What these statements add to the premises, without anything that follows from the rest of it.
    pub(super) fn consequences(&self, premises: &[Finding], hand: &[usize]) -> Vec<Finding> {
        let (mut before, after): (Candidates, Candidates) =
            (self.given(premises), self.left(premises, hand));
        let is_new =
            |before: Candidates, finding: Finding| self.narrowed(before, finding) != before;
        let mut found = Vec::from_iter(
            self.claims()
                .filter(|&it| !is_new(after, it) && is_new(before, it)),
        );
        // A pick says the most, and a room's last choice is the one that stands for "not here at all".
        found.sort_by_key(|it| {
            (
                !it.holds,
                if it.holds {
                    it.choice
                } else {
                    u8::MAX - it.choice
                },
            )
        });
        found.retain(|&finding| {
            let is_kept: bool = is_new(before, finding);
            before = self.narrowed(before, finding);
            is_kept
        });
        found.sort_by_key(|it| (!it.holds, it.cell));
        found
    }

    pub(super) fn names(&self, hand: &[usize]) -> String {
        list(hand.iter().map(|&place| &self.statements[place].name))
    }

    fn premises(&self, marks: &Marks) -> Vec<Finding> {
        (marks.findings().filter(|it| self.inputs.contains(&it.cell))).collect()
    }

    fn claims(&self) -> impl Iterator<Item = Finding> {
        let picks = (self.subjects.clone())
            .flat_map(|cell| (0..MAX_CHOICES).map(move |choice| Finding::is(cell, choice)));
        (picks.filter(|it| !self.having[it.cell][usize::from(it.choice)].is_empty()))
            .flat_map(|pick| [pick, pick.negated()])
    }

    fn narrowed(&self, left: Candidates, finding: Finding) -> Candidates {
        let having: &Candidates = &self.having[finding.cell][usize::from(finding.choice)];
        if finding.holds {
            left & *having
        } else {
            left.without(having)
        }
    }

    fn given(&self, findings: &[Finding]) -> Candidates {
        (findings.iter()).fold(self.all, |left, &finding| self.narrowed(left, finding))
    }

    fn has_one_code(&self, left: Candidates) -> bool {
        (self.having[..DIALS].iter()).all(|digits| digits.iter().any(|digit| left.is_within(digit)))
    }

    fn proves(&self, premises: &[Finding], hand: &[usize], findings: &[Finding]) -> bool {
        self.left(premises, hand).is_within(&self.given(findings))
    }

    fn read_one(&self, cells: &[Cell], premises: &[Finding], must_pick: bool) -> Option<Step> {
        let readings = (0..self.allowed.len()).flat_map(|place| {
            let found: Vec<Finding> = self.consequences(premises, &[place]);
            let goals = Vec::from_iter(found.iter().copied().filter(|it| it.holds || !must_pick));
            goals.into_iter().map(move |goal| {
                let rests_on: Vec<Finding> =
                    needed(premises, |rest| self.proves(rest, &[place], &[goal]));
                let follows = |it: &Finding| self.proves(&rests_on, &[place], &[*it]);
                let findings = Vec::from_iter(found.iter().copied().filter(follows));
                (place, rests_on, findings)
            })
        });
        let (place, rests_on, findings) = readings
            .min_by_key(|(_, rests_on, findings)| (rests_on.len(), Reverse(findings.len())))?;
        let Statement { name, text, .. } = &self.statements[place];
        Some(Step {
            argument: format!(
                "{} says, \"{text}\" So {}.",
                capitalised(name),
                self.conclusion(cells, place, &findings)
            ),
            statements: vec![place],
            rests_on,
            findings,
            is_last: false,
        })
    }

    fn conclusion(&self, cells: &[Cell], statement: usize, findings: &[Finding]) -> String {
        let is_spoken_of = |it: &Finding| self.statements[statement].cells.contains(&it.cell);
        let reminder: &str = if findings.iter().all(is_spoken_of) {
            ""
        } else {
            self.reminder
        };
        format!("{}{reminder}", clause(cells, findings))
    }

    fn suppose(&self, cells: &[Cell], premises: &[Finding], max_length: usize) -> Option<Step> {
        let left: Candidates = self.given(premises);
        let truth: Candidates = self.all.given(&self.allowed);
        let is_false = |&it: &Finding| self.narrowed(truth, it).is_empty();
        let is_open = |&it: &Finding| !self.narrowed(left, it).is_empty();
        let mut suppositions = Vec::from_iter(self.claims().filter(is_false).filter(is_open));
        // Refuting the likeliest supposition teaches the most.
        suppositions.sort_by_key(|&it| (Reverse(self.narrowed(left, it).len()), !it.holds));
        let chain: Chain = (2..=max_length).find_map(|length| {
            suppositions.iter().find_map(|&supposed| {
                let (links, breaks) =
                    self.refute(&[premises, &[supposed]].concat(), length, None)?;
                Some(Chain {
                    rests_on: premises.to_vec(),
                    supposed,
                    links,
                    breaks,
                })
            })
        })?;
        let Chain {
            rests_on,
            supposed,
            links,
            breaks,
        } = self.trimmed(chain);
        // What one statement refutes is told more plainly by reading it.
        links.first()?;
        let mut argument = format!("Suppose that {}. Then ", clause(cells, &[supposed]));
        for (place, forced) in &links {
            let name: &str = &self.statements[*place].name;
            argument += &format!("by {name}, {}; ", self.conclusion(cells, *place, forced));
        }
        let found: Finding = supposed.negated();
        let name: &str = &self.statements[breaks].name;
        argument += &format!("and {name} cannot be true. So {}.", clause(cells, &[found]));
        let mut statements = Vec::from_iter(links.iter().map(|link| link.0).chain([breaks]));
        statements.sort_unstable();
        statements.dedup();
        Some(Step {
            statements,
            rests_on,
            argument,
            findings: vec![found],
            is_last: false,
        })
    }

    /// A way from these claims, through at most `length` statements, to one that is broken.
    #[expect(clippy::type_complexity, reason = "they are a chain's last two fields")]
    fn refute(
        &self,
        claims: &[Finding],
        length: usize,
        last: Option<usize>,
    ) -> Option<(Vec<(usize, Vec<Finding>)>, usize)> {
        let left: Candidates = self.given(claims);
        if let Some(breaks) = (self.allowed.iter()).position(|&it| (left & it).is_empty()) {
            return Some((Vec::new(), breaks));
        }
        let mut next = (0..self.allowed.len()).filter(|&place| length > 1 && Some(place) != last);
        next.find_map(|place| {
            let forced: Vec<Finding> = self.consequences(claims, &[place]);
            if forced.is_empty() {
                return None;
            }
            let (mut links, breaks) =
                self.refute(&[claims, &forced].concat(), length - 1, Some(place))?;
            links.insert(0, (place, forced));
            Some((links, breaks))
        })
    }

    fn trimmed(&self, mut chain: Chain) -> Chain {
        for link in (0..chain.links.len()).rev() {
            chain.links[link].1 = needed(&chain.links[link].1, |forced| {
                let mut shorter: Chain = chain.clone();
                shorter.links[link].1 = forced.to_vec();
                self.is_sound(&shorter)
            });
        }
        chain.links.retain(|(_, forced)| !forced.is_empty());
        chain.rests_on = needed(&chain.rests_on, |rest| {
            self.is_sound(&Chain {
                rests_on: rest.to_vec(),
                ..chain.clone()
            })
        });
        chain
    }

    fn is_sound(&self, chain: &Chain) -> bool {
        let mut claims: Vec<Finding> = [&chain.rests_on[..], &[chain.supposed]].concat();
        let is_followed: bool = chain.links.iter().all(|(place, forced)| {
            let follows: bool = self.proves(&claims, &[*place], forced);
            claims.extend(forced);
            follows
        });
        is_followed && self.left(&claims, &[chain.breaks]).is_empty()
    }

    /// The last resort, for a step that has to split into cases.
    fn try_every_way(&self, cells: &[Cell], premises: &[Finding]) -> Option<Step> {
        self.hands().into_iter().find_map(|hand| {
            let findings: Vec<Finding> = self.consequences(premises, &hand);
            (!findings.is_empty()).then(|| Step {
                argument: format!(
                    "Try each way to fit {} together. In every one, {}.",
                    self.names(&hand),
                    clause(cells, &findings)
                ),
                rests_on: needed(premises, |rest| self.proves(rest, &hand, &findings)),
                statements: hand,
                findings,
                is_last: false,
            })
        })
    }
}

/// The claims that are left once each that can be spared is dropped. Picks are the last to go.
pub(super) fn needed(claims: &[Finding], is_enough: impl Fn(&[Finding]) -> bool) -> Vec<Finding> {
    let mut kept: Vec<Finding> = claims.to_vec();
    kept.sort_by_key(|claim| !claim.holds);
    for place in (0..kept.len()).rev() {
        let claim: Finding = kept.remove(place);
        if !is_enough(&kept) {
            kept.insert(place, claim);
        }
    }
    kept
}
