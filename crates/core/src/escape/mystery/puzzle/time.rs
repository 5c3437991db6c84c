//! TIME: find which clock has which fault, and so the true time.
//!
//! The grade is how many ways there are to give the faults to the clocks: 2, 6 or 48.

use std::fmt::{self, Display};

use serde::{Serialize, Serializer};

use super::{grade_of, orders, solution};
use crate::Grade;
use crate::escape::mystery::phrase::list;
use crate::escape::mystery::{Evidence, Solution};
use crate::random::Random;

/// A time from 1:00 to 9:55, which never wraps past twelve. It prints and serialises as `4:05`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(pub(in crate::escape::mystery) i32);

impl Time {
    /// From 1 to 9.
    pub const fn hour(self) -> u8 {
        (self.0 / 60) as u8
    }

    /// A multiple of five.
    pub const fn minute(self) -> u8 {
        (self.0 % 60) as u8
    }

    fn from_minutes(minutes: i32) -> Option<Self> {
        (60..600).contains(&minutes).then_some(Self(minutes))
    }
}

/// What is wrong with one clock, in minutes. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "fault", content = "minutes", rename_all = "snake_case")]
pub enum Fault {
    /// It shows a later time than the true one.
    Fast(u8),
    /// It shows an earlier time.
    Slow(u8),
    /// It is fast or slow by this much.
    Off(u8),
    /// It could show any time.
    Stopped,
}

impl Fault {
    /// How far ahead the clock can be. `None` is any amount.
    pub(in crate::escape::mystery) fn leads(self) -> Vec<Option<i32>> {
        match self {
            Self::Fast(minutes) => vec![Some(minutes.into())],
            Self::Slow(minutes) => vec![Some(-i32::from(minutes))],
            Self::Off(minutes) => vec![Some(minutes.into()), Some(-i32::from(minutes))],
            Self::Stopped => vec![None],
        }
    }
}

pub(super) fn draft(grade: Grade, random: &mut Random) -> Option<[Evidence; 3]> {
    let mut errors: [u8; 8] = [5, 10, 15, 20, 25, 30, 35, 40];
    random.shuffle(&mut errors);
    let [one, other, third, ..] = errors;
    let (faults, runs): (Vec<Fault>, u8) = match grade {
        Grade::Easy => (vec![Fault::Fast(one), Fault::Slow(other)], 1),
        Grade::Medium => {
            let second: Fault = random.pick(&[Fault::Fast(other), Fault::Slow(other)]);
            (vec![Fault::Fast(one), second, Fault::Stopped], 2)
        }
        Grade::Hard => ([one, other, third].map(Fault::Off).to_vec(), 3),
    };
    let now: i32 = 5 * random.within(12..=119);
    let mut faces: Vec<Time> = Vec::new();
    for fault in &faults {
        let lead: i32 =
            (random.pick(&fault.leads())).unwrap_or_else(|| 5 * random.within(-12..=12));
        faces.push(Time::from_minutes(now + lead).filter(|face| !faces.contains(face))?);
    }
    random.shuffle(&mut faces);
    let minutes: u8 = 5 * random.within(3..=9) as u8;
    Some([
        Evidence::Clocks { faces },
        Evidence::Sand { minutes, runs },
        Evidence::Repairs { faults },
    ])
}

pub(super) fn solve(evidence: [&Evidence; 3]) -> Option<Solution> {
    let [
        Evidence::Clocks { faces },
        &Evidence::Sand { minutes, runs },
        Evidence::Repairs { faults },
    ] = evidence
    else {
        return None;
    };
    let ways: Vec<Vec<Option<i32>>> = ways(faults);
    let mut fits = ways.iter().filter_map(|leads| {
        let mut times = faces
            .iter()
            .zip(leads)
            .filter_map(|(face, &lead)| Some(face.0 - lead?));
        let now: i32 = times.next()?;
        times.all(|time| time == now).then_some((leads, now))
    });
    let (Some((leads, now)), None) = (fits.next(), fits.next()) else {
        return None;
    };
    let sand = i32::from(minutes) * i32::from(runs);
    let (now, end): (Time, Time) = (Time::from_minutes(now)?, Time::from_minutes(now + sand)?);
    let verdicts = faces.iter().zip(leads).map(|(face, lead)| match lead {
        Some(lead @ 0..) => format!("{face} is {lead} minutes fast"),
        Some(lead) => format!("{face} is {} minutes slow", -lead),
        None => format!("{face} has stopped"),
    });
    solution(
        [end.hour(), end.minute() / 10, end.minute() % 10],
        grade_of(ways.len(), 2, 6),
        "Every running clock, once corrected, must give the same time. Compare the gaps between \
         the clocks with the gaps between the faults.",
        vec![
            format!("The clocks agree only if {}.", list(verdicts)),
            format!("So the true time is {now}, and the sand adds {sand} minutes to it."),
        ],
    )
}

/// Every way to say how far ahead each clock is.
fn ways(faults: &[Fault]) -> Vec<Vec<Option<i32>>> {
    let for_order = |order: Vec<u8>| {
        order
            .iter()
            .fold(vec![Vec::new()], |ways: Vec<Vec<Option<i32>>>, &fault| {
                let leads: Vec<Option<i32>> = faults[usize::from(fault)].leads();
                let longer = ways
                    .iter()
                    .flat_map(|way| leads.iter().map(|&lead| [&way[..], &[lead]].concat()));
                longer.collect()
            })
    };
    orders(faults.len() as u8)
        .into_iter()
        .flat_map(for_order)
        .collect()
}

impl Display for Time {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{:02}", self.hour(), self.minute())
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fast(minutes) => write!(formatter, "One is {minutes} minutes fast (ahead)."),
            Self::Slow(minutes) => write!(formatter, "One is {minutes} minutes slow (behind)."),
            Self::Off(minutes) => write!(formatter, "One is {minutes} minutes fast or slow."),
            Self::Stopped => formatter.write_str("One stopped long ago."),
        }
    }
}
