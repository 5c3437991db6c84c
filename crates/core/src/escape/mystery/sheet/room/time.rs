//! TIME: a cell for each clock, on which a fault is pinned.

use super::{Room, Step, cell, fit, statement, with_ruling_out};
use crate::escape::mystery::phrase::list;
use crate::escape::mystery::sheet::{Cell, CellKind, DIALS, Finding, Fit, Marks, Statement};
use crate::escape::mystery::{Evidence, Fault, Time};

/// One way for a clock to be wrong.
#[derive(Clone, Copy)]
struct Choice {
    /// Its place among the faults.
    fault: usize,
    /// How many minutes ahead the clock is, unless it has stopped.
    lead: Option<i32>,
}

pub(super) struct Clocks {
    faces: Vec<Time>,
    faults: Vec<Fault>,
    choices: Vec<Choice>,
    /// In minutes.
    sand: i32,
    now: Time,
}

impl Clocks {
    pub(super) fn new(evidence: &[&Evidence], code: [u8; 3]) -> Option<Self> {
        let [
            Evidence::Clocks { faces },
            Evidence::Sand { minutes, runs },
            Evidence::Repairs { faults },
        ] = evidence
        else {
            return None;
        };
        let choices = (faults.iter().enumerate()).flat_map(|(fault, it)| {
            it.leads()
                .into_iter()
                .map(move |lead| Choice { fault, lead })
        });
        let [hour, tens, units] = code.map(i32::from);
        let sand = i32::from(*minutes) * i32::from(*runs);
        Some(Self {
            faces: faces.clone(),
            faults: faults.clone(),
            choices: choices.collect(),
            now: Time(60 * hour + 10 * tens + units - sand),
            sand,
        })
    }

    fn pinned(&self, clock: usize, marks: &Marks) -> Option<Choice> {
        marks
            .pick(DIALS + clock)
            .map(|it| self.choices[usize::from(it)])
    }

    fn corrected(&self, clock: usize, marks: &Marks) -> Option<Time> {
        Some(Time(self.faces[clock].0 - self.pinned(clock, marks)?.lead?))
    }

    /// The true time that each running clock gives, of those that have a fault pinned on them.
    fn times(&self, marks: &Marks) -> Vec<Time> {
        (0..self.faces.len())
            .filter_map(|clock| self.corrected(clock, marks))
            .collect()
    }

    /// The true time, if the corrected clocks agree on one.
    fn agreed(&self, marks: &Marks) -> Option<Time> {
        let times: Vec<Time> = self.times(marks);
        (times.first().copied()).filter(|first| times.iter().all(|time| time == first))
    }

    fn sum(&self, now: Time) -> String {
        let end = Time(now.0 + self.sand);
        format!(
            "{now}. The sand adds {} minutes, which makes {end}.",
            self.sand
        )
    }

    /// The right choice for a clock.
    fn answer(&self, clock: usize) -> usize {
        let with = |lead: Option<i32>| self.choices.iter().position(|it| it.lead == lead);
        (with(Some(self.faces[clock].0 - self.now.0)).or(with(None))).unwrap_or_default()
    }

    fn verdict(&self, clock: usize) -> String {
        format!(
            "{} is {}",
            self.faces[clock],
            words(self.choices[self.answer(clock)])
        )
    }
}

fn words(choice: Choice) -> String {
    match choice.lead {
        Some(lead @ 0..) => format!("{lead} fast"),
        Some(lead) => format!("{} slow", -lead),
        None => "stopped".to_owned(),
    }
}

impl Room for Clocks {
    fn cells(&self) -> Vec<Cell> {
        let clock = |&face: &Time| {
            let choices = self.choices.iter().copied().map(words);
            with_ruling_out(cell(
                CellKind::Clock(face),
                face,
                format!("the {face} clock"),
                choices,
            ))
        };
        self.faces.iter().map(clock).collect()
    }

    fn answers(&self) -> Vec<Option<u8>> {
        (0..self.faces.len())
            .map(|clock| Some(self.answer(clock) as u8))
            .collect()
    }

    fn statements(&self) -> Vec<Statement> {
        let clocks = DIALS..DIALS + self.faces.len();
        let agreement: &str = "Once corrected, every running clock gives the same true time.";
        (('A'..).zip(&self.faults))
            .map(|(letter, fault)| statement(format!("fault {letter}"), fault, clocks.clone()))
            .chain([statement(
                "the gaps between the clocks",
                agreement,
                clocks.clone(),
            )])
            .collect()
    }

    fn fits(&self, marks: &Marks) -> Vec<Fit> {
        let clocks = 0..self.faces.len();
        let pinned = Vec::from_iter(clocks.clone().filter_map(|clock| self.pinned(clock, marks)));
        let is_full: bool = pinned.len() == clocks.len();
        let of_fault = |fault: usize| match pinned.iter().filter(|it| it.fault == fault).count() {
            0 => is_full.then_some(false),
            count => Some(count == 1),
        };
        let times: Vec<Time> = self.times(marks);
        let agree: bool = times.iter().all(|&time| time == times[0]);
        ((0..self.faults.len()).map(of_fault))
            .chain([(is_full || !agree).then_some(agree)])
            .map(fit)
            .collect()
    }

    fn step(&self, _: &[Cell], known: &Marks) -> Option<Step> {
        if self.is_filled_in(known) {
            return None;
        }
        let pin = |clock: usize| Finding::is(DIALS + clock, self.answer(clock) as u8);
        let clocks = 0..self.faces.len();
        if let Some(first) = clocks
            .clone()
            .find(|&it| self.corrected(it, known).is_some())
        {
            let open = Vec::from_iter(clocks.filter(|&it| self.pinned(it, known).is_none()));
            return Some(Step {
                statements: (0..=self.faults.len()).collect(),
                rests_on: vec![pin(first)],
                argument: format!(
                    "That puts the true time at {}, so {}.",
                    self.now,
                    list(open.iter().map(|&clock| self.verdict(clock)))
                ),
                findings: open.into_iter().map(pin).collect(),
                ..Step::default()
            });
        }
        let clock: usize =
            (0..self.faces.len()).find(|&it| self.choices[self.answer(it)].lead.is_some())?;
        let face: Time = self.faces[clock];
        let times = (self.choices.iter()).filter_map(|choice| Some(Time(face.0 - choice.lead?)));
        let others = (0..self.faces.len()).filter(|&other| other != clock);
        let stopped: &str = if self.faults.contains(&Fault::Stopped) {
            " If it had stopped, the other two could not agree."
        } else {
            ""
        };
        Some(Step {
            statements: (0..=self.faults.len()).collect(),
            argument: format!(
                "Try each fault on the {face} clock.{stopped} Its corrected times are {}. Only {} leaves \
                 faults that fit the rest, since then {}. So {}.",
                list(times),
                self.now,
                list(others.map(|other| self.verdict(other))),
                self.verdict(clock)
            ),
            findings: [clock]
                .into_iter()
                .chain((0..self.faces.len()).filter(|&other| other != clock))
                .map(pin)
                .collect(),
            ..Step::default()
        })
    }

    fn is_filled_in(&self, marks: &Marks) -> bool {
        let running = self.faults.iter().filter(|&&it| it != Fault::Stopped);
        self.times(marks).len() >= running.count()
    }

    fn settled_digits(&self, marks: &Marks) -> [Option<u8>; DIALS] {
        let end: Option<Time> = (self.agreed(marks).filter(|_| self.is_filled_in(marks)))
            .map(|now| Time(now.0 + self.sand))
            .filter(|end| end.hour() <= 9);
        end.map_or([None; DIALS], |end| {
            [end.hour(), end.minute() / 10, end.minute() % 10].map(Some)
        })
    }

    fn reading(&self) -> String {
        format!("The true time is {}", self.sum(self.now))
    }

    fn working(&self, marks: &Marks) -> Option<String> {
        Some(format!(
            "Your faults put the true time at {}",
            self.sum(self.agreed(marks)?)
        ))
    }

    fn remark(&self, cell: usize, marks: &Marks) -> Option<String> {
        let clock: usize = cell
            .checked_sub(DIALS)
            .filter(|&it| it < self.faces.len())?;
        Some(format!("so {}", self.corrected(clock, marks)?))
    }
}
