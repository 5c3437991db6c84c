//! The encounters that suit each beat of a level, sorted once so that making a level is quick.

use std::sync::LazyLock;

use super::builder::longest;
use super::encounter::{self, Encounter, Purpose, Topic};
use super::repertoire;
use crate::hero::Level;

pub(super) const HAZARDS: [Topic; 3] = [Topic::Tnt, Topic::Planks, Topic::Windmills];
pub(super) const ENCOUNTER_COUNT: usize =
    encounter::ENCOUNTERS.len() + repertoire::ENCOUNTERS.len();
const TOPIC_COUNT: usize = Topics::BITS as usize;

/// A set of topics, with one bit for each.
pub(super) type Topics = u16;

pub(super) const fn only(topic: Topic) -> Topics {
    1 << topic as u32
}

/// An encounter, with all that is asked of it worked out.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) sketch: &'static str,
    /// Its place among all the encounters.
    pub(super) number: u16,
    /// The topics that the hero must have met.
    pub(super) needs: Topics,
    /// The most locations that it can take.
    pub(super) length: u8,
    /// How many chances it has to be drawn.
    pub(super) weight: u8,
}

/// One level's candidates. Each list is in the order of the encounters, which the seeds depend on.
#[derive(Default)]
pub(super) struct Candidates {
    /// By topic.
    pub(super) lessons: [Vec<Candidate>; TOPIC_COUNT],
    /// By topic: those that test it, alone or with another.
    pub(super) tests: [Vec<Candidate>; TOPIC_COUNT],
    /// The tests of the topics that every world has.
    pub(super) medley: Vec<Candidate>,
}

impl Candidates {
    pub(super) fn of(level: Level) -> &'static Self {
        static BY_LEVEL: LazyLock<Vec<Candidates>> =
            LazyLock::new(|| Level::ALL.iter().copied().map(Candidates::new).collect());
        &BY_LEVEL[level as usize]
    }

    fn new(level: Level) -> Self {
        let mut candidates = Self::default();
        let all = (0..).zip(encounter::ENCOUNTERS.iter().chain(repertoire::ENCOUNTERS));
        for (
            number,
            &Encounter {
                purpose,
                from,
                sketch,
            },
        ) in all
        {
            if from > level {
                continue;
            }
            let needing = |needs: Topics| Candidate {
                sketch,
                number,
                needs,
                length: longest(sketch),
                // Those that are new to this level come half as often again.
                weight: 2 + u8::from(from == level),
            };
            let (topic, needs): (Topic, Topics) = match purpose {
                Purpose::Teach(topic) => {
                    candidates.lessons[topic as usize].push(needing(0));
                    continue;
                }
                Purpose::Test(topic) => (topic, 0),
                Purpose::Combine(topic, other) => (topic, only(other)),
            };
            candidates.tests[topic as usize].push(needing(needs));
            if topic == Topic::Orcs || HAZARDS.contains(&topic) {
                candidates.medley.push(needing(needs | only(topic)));
            }
        }
        candidates
    }
}
