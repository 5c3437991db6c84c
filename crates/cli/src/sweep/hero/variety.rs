//! What rules 2 promises of a level besides fairness: its twist, its variety and its boss.

use std::collections::BTreeMap;

use serde::Serialize;
use tricade_core::Game;
use tricade_core::hero::{
    self, ARENA, Action, Event, GroundKind, HERO_SIZE, HeroGame, PropView, World, bots,
};

use crate::sweep::rate::Rate;

const MIN_TWIST: usize = 15;
const MAX_RECURRENCE_PERCENT: u32 = 25;
const MAX_IDLE_PERCENT: u32 = 25;

/// One seed's share of the measures.
pub struct Sample {
    twist_locations: usize,
    /// Its passages, apart from the set piece and the lessons.
    sketches: Vec<&'static str>,
    /// For each attack in the solver's fight, whether doing nothing would have answered it.
    idle_answers: Vec<bool>,
}

#[derive(Debug, Serialize)]
pub struct Variety {
    /// The median number of locations that the world's twist covers.
    twist_locations: usize,
    /// The seeds that have the commonest passage.
    commonest_seeds: usize,
    commonest_sketch: &'static str,
    attacks: usize,
    /// The attacks that doing nothing answers.
    idle_answers: usize,
    #[serde(skip)]
    thin_twists: Rate,
}

impl Sample {
    /// `None` under rules 1, which promised none of this.
    pub fn new(start: &HeroGame, run: &[Action]) -> Option<Self> {
        let passages = hero::outline(start.options(), start.seed())?.into_iter();
        Some(Self {
            twist_locations: (0..*ARENA.start())
                .filter(|&at| has_twist(start, at))
                .count(),
            sketches: passages
                .filter(|it| !it.recurs)
                .map(|it| it.sketch)
                .collect(),
            idle_answers: idle_answers(start, run),
        })
    }
}

fn has_twist(game: &HeroGame, location: u8) -> bool {
    let ground = |location: u8| game.cell(location).ground.map(|it| it.kind);
    let here: Option<GroundKind> = ground(location);
    match game.world() {
        World::Meadow => here == Some(GroundKind::Dandelion),
        World::Ghostville => here == Some(GroundKind::Phantom),
        World::Tropics => here == Some(GroundKind::Raft),
        World::Underworld => matches!(game.cell(location).prop, Some(PropView::Fireball { .. })),
        // Ice that an orc can be sent sliding over: under one, or just beyond it.
        World::Jotunheim => {
            here.is_some()
                && game
                    .orcs()
                    .any(|orc| (0..=1).contains(&(i32::from(location) - orc.x / hero::STRIDE)))
        }
        // A gap whose far side is at least two heroes lower.
        World::Downhill => {
            let landing: Option<u8> = (location..*ARENA.end()).find(|&at| ground(at).is_some());
            landing.is_some_and(|at| game.cell(location).base - game.cell(at).base >= 2 * HERO_SIZE)
        }
        other => unreachable!("the sweep has no measure of {other}'s twist"),
    }
}

fn idle_answers(start: &HeroGame, run: &[Action]) -> Vec<bool> {
    let mut game: HeroGame = start.clone();
    let mut answers: Vec<bool> = Vec::new();
    for &action in run {
        let events = game.apply(action).unwrap_or_default();
        if events
            .iter()
            .any(|it| matches!(it, Event::BossWoundUp { .. }))
        {
            answers.push(bots::waiting_answers_attack(&game));
        }
    }
    answers
}

impl Variety {
    pub const HEADINGS: [&str; 3] = ["twist", "commonest", "idle"];

    pub fn new(samples: &[&Sample]) -> Option<Self> {
        let mut twists = Vec::from_iter(samples.iter().map(|it| it.twist_locations));
        twists.sort_unstable();
        let mut seeds_with: BTreeMap<&str, usize> = BTreeMap::new();
        for &sketch in samples.iter().flat_map(|it| &it.sketches) {
            *seeds_with.entry(sketch).or_default() += 1;
        }
        let (commonest_sketch, commonest_seeds) =
            seeds_with.into_iter().max_by_key(|&(_, seeds)| seeds)?;
        let answers = || samples.iter().flat_map(|it| &it.idle_answers);
        Some(Self {
            twist_locations: twists[twists.len() / 2],
            commonest_seeds,
            commonest_sketch,
            attacks: answers().count(),
            idle_answers: answers().filter(|&&answered| answered).count(),
            thin_twists: Rate::of(&twists, |&locations| locations < MIN_TWIST),
        })
    }

    fn recurrence(&self) -> Rate {
        Rate {
            hits: self.commonest_seeds,
            trials: self.thin_twists.trials,
        }
    }

    pub fn missed_targets(&self) -> Vec<String> {
        let idle = Rate {
            hits: self.idle_answers,
            trials: self.attacks,
        };
        let misses: [Option<String>; 3] = [
            self.thin_twists
                .is_surely_above(50)
                .then(|| format!("the twist covers at least {MIN_TWIST} locations")),
            self.recurrence()
                .is_surely_above(MAX_RECURRENCE_PERCENT)
                .then(|| {
                    format!(
                        "{} is in at most {MAX_RECURRENCE_PERCENT}% of seeds",
                        self.commonest_sketch
                    )
                }),
            idle.is_surely_above(MAX_IDLE_PERCENT)
                .then(|| format!("doing nothing answers at most {MAX_IDLE_PERCENT}% of attacks")),
        ];
        misses.into_iter().flatten().collect()
    }

    pub fn cells(&self) -> [String; 3] {
        let percent = |hits: usize, trials: usize| format!("{}%", 100 * hits / trials.max(1));
        [
            self.twist_locations.to_string(),
            percent(self.commonest_seeds, self.thin_twists.trials),
            percent(self.idle_answers, self.attacks),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thin_twist_a_stale_passage_and_an_idle_boss_are_each_named() {
        let missed = |twist_locations, sketches: &[&'static str], idle| {
            let sample = |seed: usize| Sample {
                twist_locations,
                sketches: vec![sketches[seed % sketches.len()]],
                idle_answers: vec![true, idle, false, false],
            };
            let samples = Vec::from_iter((0..100).map(sample));
            Variety::new(&Vec::from_iter(&samples))
                .unwrap()
                .missed_targets()
        };
        let four = ["#", ".#", ":#", "g"];
        assert_eq!(missed(15, &four, false), [""; 0]);
        assert_eq!(
            missed(14, &four, false),
            ["the twist covers at least 15 locations"]
        );
        assert_eq!(missed(15, &["g"], false), ["g is in at most 25% of seeds"]);
        assert_eq!(
            missed(15, &four, true),
            ["doing nothing answers at most 25% of attacks"]
        );
    }
}
