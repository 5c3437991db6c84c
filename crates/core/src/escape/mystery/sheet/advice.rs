//! Hints that start from the player's marks, and the whole solution step by step.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::room::Step;
use super::wording::clause;
use super::{CellKind, DIALS, Finding, Marks, Sheet};
use crate::escape::mystery::phrase::list;

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AdviceKind {
    /// Which marks are wrong.
    WrongMarks,
    /// Which statements to read next.
    Look,
    /// One step of the reasoning.
    Step,
    /// The last step, and the code.
    Answer,
}

/// A hint, or one step of a solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// How much it gives away.
    pub kind: AdviceKind,
    /// What it rests on, its argument and its conclusion.
    pub text: String,
    /// The places of the statements that it uses.
    pub statements: Vec<usize>,
    /// What it shows to be true. For a wrong mark, that is the mark's opposite.
    pub findings: Vec<Finding>,
}

impl Advice {
    /// A hint that is only words, such as one that was given without a sheet.
    pub const fn in_words(text: String) -> Self {
        Self {
            kind: AdviceKind::Look,
            text,
            statements: Vec::new(),
            findings: Vec::new(),
        }
    }
}

impl Sheet {
    /// The hint that follows these marks and the `earlier` hints for this lock.
    ///
    /// It tells of wrong marks first, and never of anything that is marked or was told already. It is
    /// `None` when nothing is left to tell: the answer has been given, or the lock is set to it.
    pub fn advise(&self, marks: &Marks, earlier: &[Advice]) -> Option<Advice> {
        let marks: Marks = self.fitted(marks);
        if self.is_set(&marks) || earlier.iter().any(|it| it.kind == AdviceKind::Answer) {
            return None;
        }
        let is_told = |mark: &Finding| told_by(earlier, mark.negated()).is_some();
        // A dial that only follows from other marks is not a mistake of its own.
        let settled: [Option<u8>; DIALS] = self.settled_digits(&marks);
        let follows = |it: &Finding| it.holds && settled.get(it.cell) == Some(&Some(it.choice));
        let wrong = Vec::from_iter(
            marks
                .findings()
                .filter(|it| self.is_wrong(*it) && !is_told(it) && !follows(it)),
        );
        if !wrong.is_empty() {
            return Some(self.correction(&wrong));
        }
        let step: Option<Step> = self.room.step(&self.cells, &self.known(&marks, earlier));
        Some(match step {
            Some(step) if self.is_first_look(&step, earlier) => self.look(step),
            step => self.explain(step, earlier, "Hint"),
        })
    }

    /// The most that [`advise`](Self::advise) would give away. It is never
    /// [`WrongMarks`](AdviceKind::WrongMarks), since that would be a hint in itself.
    pub fn next_advice(&self, marks: &Marks, earlier: &[Advice]) -> AdviceKind {
        let marks: Marks = self.fitted(marks);
        let is_picked = |cell: usize| marks.pick(cell).is_some();
        let known: Marks = self.known(&marks, earlier);
        // Full marks could be right, so they get the same warning whether they are or not.
        if (0..DIALS).all(is_picked) || self.room.is_filled_in(&marks) {
            return AdviceKind::Answer;
        }
        match self.room.step(&self.cells, &known) {
            Some(step) if self.is_first_look(&step, earlier) => AdviceKind::Look,
            Some(step) if !step.is_last => AdviceKind::Step,
            Some(_) | None => AdviceKind::Answer,
        }
    }

    /// Every step from a blank sheet to the code.
    pub fn solution(&self) -> Vec<Advice> {
        let mut steps: Vec<Advice> = Vec::new();
        while steps
            .last()
            .is_none_or(|last| last.kind != AdviceKind::Answer)
        {
            let known: Marks = self.known(&Marks::default(), &steps);
            steps.push(self.explain(self.room.step(&self.cells, &known), &steps, "Step"));
        }
        steps
    }

    fn is_first_look(&self, step: &Step, earlier: &[Advice]) -> bool {
        !step.statements.is_empty() && earlier.iter().all(|it| it.statements.is_empty())
    }

    fn is_wrong(&self, finding: Finding) -> bool {
        self.answers[finding.cell].is_some_and(|right| (right == finding.choice) != finding.holds)
    }

    /// Whether the dials, and the exit's word, are the code.
    fn is_set(&self, marks: &Marks) -> bool {
        let on_lock =
            |&cell: &usize| matches!(self.cells[cell].kind, CellKind::Dial(_) | CellKind::Word);
        ((0..self.cells.len()).filter(on_lock)).all(|cell| marks.pick(cell) == self.answers[cell])
    }

    /// The right marks, and whatever the earlier hints have shown.
    fn known(&self, marks: &Marks, earlier: &[Advice]) -> Marks {
        let told = Marks::default().with(earlier.iter().flat_map(|it| it.findings.clone()));
        let told: Marks = self.fitted(&told);
        let all = marks.findings().chain(told.findings());
        Marks::default()
            .with(all.filter(|&it| self.answers[it.cell].is_some() && !self.is_wrong(it)))
    }

    fn correction(&self, wrong: &[Finding]) -> Advice {
        let each = wrong
            .iter()
            .map(|&mark| format!("that {}", clause(&self.cells, &[mark])));
        let verdict: &str = if wrong.len() == 1 {
            "That mark is"
        } else {
            "Those marks are"
        };
        Advice {
            kind: AdviceKind::WrongMarks,
            text: format!("You have marked {}. {verdict} wrong.", list(each)),
            statements: Vec::new(),
            findings: wrong.iter().map(|mark| mark.negated()).collect(),
        }
    }

    fn look(&self, step: Step) -> Advice {
        let names = step
            .statements
            .iter()
            .map(|&place| &self.statements[place].name);
        let subject: &str = &self.cells[step.findings[0].cell].name;
        Advice {
            kind: AdviceKind::Look,
            text: format!("Look at {}, and think about {subject}.", list(names)),
            statements: step.statements,
            findings: Vec::new(),
        }
    }

    /// A step in words, or the reading of the code if no step is left. `noun` names the earlier ones.
    fn explain(&self, step: Option<Step>, earlier: &[Advice], noun: &str) -> Advice {
        let step: Step = step.unwrap_or_else(|| Step {
            is_last: true,
            ..Step::default()
        });
        let mut sentences: Vec<String> = self.premises(&step.rests_on, earlier, noun);
        sentences.push(step.argument);
        let mut findings: Vec<Finding> = step.findings;
        if step.is_last {
            sentences.extend([self.room.reading(), format!("The code is {}.", self.code)]);
            let answers = self.answers.iter().enumerate();
            findings.extend(answers.filter_map(|(cell, &it)| Some(Finding::is(cell, it?))));
        }
        sentences.retain(|sentence| !sentence.is_empty());
        Advice {
            kind: if step.is_last {
                AdviceKind::Answer
            } else {
                AdviceKind::Step
            },
            text: sentences.join(" "),
            statements: step.statements,
            findings,
        }
    }

    /// What a step rests on: a sentence for what earlier ones showed, and one for the player's marks.
    fn premises(&self, rests_on: &[Finding], earlier: &[Advice], noun: &str) -> Vec<String> {
        let (told, marked): (Vec<Finding>, Vec<Finding>) = rests_on
            .iter()
            .partition(|&&it| told_by(earlier, it).is_some());
        let sources = BTreeSet::from_iter(
            told.iter()
                .filter_map(|&it| Some(told_by(earlier, it)? + 1)),
        );
        let plural: &str = if sources.len() == 1 { "" } else { "s" };
        let mut sentences: Vec<String> = Vec::new();
        if !told.is_empty() {
            let claim: String = clause(&self.cells, &told);
            sentences.push(format!(
                "{noun}{plural} {} showed that {claim}.",
                list(sources)
            ));
        }
        if !marked.is_empty() {
            sentences.push(format!(
                "You have marked that {}.",
                clause(&self.cells, &marked)
            ));
        }
        sentences
    }
}

fn told_by(earlier: &[Advice], finding: Finding) -> Option<usize> {
    earlier.iter().position(|it| it.findings.contains(&finding))
}
