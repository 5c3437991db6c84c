//! One level's results, and the targets that they are held to.

use std::ops::RangeInclusive;

use serde::Serialize;
use tricade_core::TICKS_PER_SECOND;
use tricade_core::hero::{Options, World};

use super::trial::{BotResults, Promise, SLOWEST_TAPPING, Trial, Win};
use super::variety::{Sample, Variety};
use crate::sweep::rate::Rate;

/// Rates over fewer seeds than this are shown but not judged: chance would decide.
pub const SEEDS_TO_JUDGE_RATES: usize = 100;

#[derive(Debug, Serialize)]
pub struct Row {
    pub world: World,
    pub level: u8,
    /// Seeds given to the solver.
    pub seeds: usize,
    pub solver_wins: usize,
    /// Seeds also given to the other bots.
    pub bot_seeds: usize,
    pub resurrected_wins: usize,
    pub human_wins: usize,
    /// Medians over the human-like bot's wins.
    pub human_run_seconds: Option<u64>,
    pub human_fight_seconds: Option<u64>,
    /// Wins of the best interval.
    pub blind_wins: usize,
    pub blind_arena_wins: usize,
    #[serde(flatten)]
    pub variety: Option<Variety>,
    #[serde(skip)]
    wins: Vec<Win>,
}

impl Row {
    pub fn new(options: Options, trials: &[Trial]) -> Self {
        let bots: Vec<&BotResults> = trials.iter().filter_map(|it| it.bots.as_ref()).collect();
        let broke = |promise: Promise| {
            trials
                .iter()
                .filter(|it| it.broken.contains(&promise))
                .count()
        };
        let wins: Vec<Win> = bots.iter().filter_map(|it| it.human_win).collect();
        let samples: Vec<&Sample> = trials.iter().filter_map(|it| it.variety.as_ref()).collect();
        let best_interval = |results: fn(&BotResults) -> &[bool; SLOWEST_TAPPING]| {
            let wins_at = |index: usize| bots.iter().filter(|it| results(it)[index]).count();
            (0..SLOWEST_TAPPING).map(wins_at).max().unwrap_or(0)
        };
        Self {
            world: options.world(),
            level: options.level().number(),
            seeds: trials.len(),
            solver_wins: trials.len() - broke(Promise::Solver),
            bot_seeds: bots.len(),
            resurrected_wins: bots.len() - broke(Promise::Resurrection),
            human_wins: wins.len(),
            human_run_seconds: median_seconds(wins.iter().map(|it| it.run_ticks)),
            human_fight_seconds: median_seconds(wins.iter().map(|it| it.fight_ticks)),
            blind_wins: best_interval(|it| &it.blind_wins),
            blind_arena_wins: best_interval(|it| &it.blind_arena_wins),
            variety: Variety::new(&samples),
            wins,
        }
    }

    /// The targets that this level misses by more than chance explains.
    /// `easier` is the level before it in the same world.
    pub fn missed_targets(&self, easier: Option<&Self>) -> Vec<String> {
        if self.bot_seeds < SEEDS_TO_JUDGE_RATES {
            return Vec::new();
        }
        let (human_floor, blind_ceiling): (u32, u32) =
            if self.level == 1 { (85, 5) } else { (40, 1) };
        let human: Rate = self.rate(self.human_wins);
        let lasts = |ticks: fn(&Win) -> u64, seconds: RangeInclusive<u64>| {
            may_have_median(&Vec::from_iter(self.wins.iter().map(ticks)), seconds)
        };
        let targets: [(bool, String); 6] = [
            (
                !human.is_surely_below(human_floor),
                format!("the human-like bot wins at least {human_floor}%"),
            ),
            (
                easier.is_none_or(|easier| !human.surely_exceeds(easier.rate(easier.human_wins))),
                "the human-like bot wins less than on the level before".into(),
            ),
            (
                lasts(|it| it.run_ticks, 60..=120),
                "its run lasts 60 to 120 seconds".into(),
            ),
            (
                lasts(|it| it.fight_ticks, 8..=25),
                "its fight lasts 8 to 25 seconds".into(),
            ),
            (
                !self.rate(self.blind_wins).is_surely_above(blind_ceiling),
                format!("blind pressing wins under {blind_ceiling}%"),
            ),
            (
                !self.rate(self.blind_arena_wins).is_surely_above(25),
                "blind pressing beats the boss under 25% of the time".into(),
            ),
        ];
        let missed = targets.into_iter().filter(|(holds, _)| !holds);
        missed
            .map(|(_, target)| target)
            .chain(self.variety.iter().flat_map(Variety::missed_targets))
            .map(|target| format!("{} {}: {target}", self.world, self.level))
            .collect()
    }

    fn rate(&self, hits: usize) -> Rate {
        Rate {
            hits,
            trials: self.bot_seeds,
        }
    }

    pub const HEADINGS: [&str; 8] = [
        "level",
        "solver",
        "resurrected",
        "human",
        "run",
        "fight",
        "blind",
        "blind boss",
    ];

    pub fn cells(&self) -> [String; 8] {
        let of_bots = |wins: usize| format!("{wins}/{}", self.bot_seeds);
        let seconds = |time: Option<u64>| time.map_or("-".into(), |it| format!("{it} s"));
        [
            format!("{} {}", self.world, self.level),
            format!("{}/{}", self.solver_wins, self.seeds),
            of_bots(self.resurrected_wins),
            of_bots(self.human_wins),
            seconds(self.human_run_seconds),
            seconds(self.human_fight_seconds),
            of_bots(self.blind_wins),
            of_bots(self.blind_arena_wins),
        ]
    }
}

/// A median is out of bounds when surely more than half of the times lie beyond one of them.
pub fn may_have_median(ticks: &[u64], seconds: RangeInclusive<u64>) -> bool {
    let whole = |ticks: &u64| ticks / u64::from(TICKS_PER_SECOND);
    let short = Rate::of(ticks, |it| whole(it) < *seconds.start());
    let long = Rate::of(ticks, |it| whole(it) > *seconds.end());
    !short.is_surely_above(50) && !long.is_surely_above(50)
}

pub fn median_seconds(ticks: impl Iterator<Item = u64>) -> Option<u64> {
    let mut ticks: Vec<u64> = ticks.collect();
    ticks.sort_unstable();
    Some(ticks.get(ticks.len() / 2)? / u64::from(TICKS_PER_SECOND))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fair(level: u8, human_wins: usize) -> Row {
        Row {
            world: World::Meadow,
            level,
            seeds: 100,
            solver_wins: 100,
            bot_seeds: 100,
            resurrected_wins: 100,
            human_wins,
            human_run_seconds: Some(80),
            human_fight_seconds: Some(12),
            blind_wins: 0,
            blind_arena_wins: 24,
            variety: None,
            wins: lasting(80, 12),
        }
    }

    fn lasting(run: u64, fight: u64) -> Vec<Win> {
        vec![
            Win {
                run_ticks: 60 * run,
                fight_ticks: 60 * fight
            };
            80
        ]
    }

    #[test]
    fn a_miss_that_chance_explains_is_not_a_fault() {
        assert!(fair(3, 80).missed_targets(Some(&fair(2, 79))).is_empty());
        let wins = [&lasting(59, 12)[..45], &lasting(61, 12)[..39]].concat();
        let unlucky = Row {
            blind_wins: 6,
            wins,
            ..fair(1, 84)
        };
        assert!(unlucky.missed_targets(None).is_empty());
    }

    #[test]
    fn each_target_is_missed_just_past_its_sampling_error() {
        assert!(fair(1, 74).missed_targets(None).is_empty());
        assert!(fair(3, 25).missed_targets(Some(&fair(2, 26))).is_empty());
        for (row, easier) in [
            (fair(1, 73), None),
            (fair(3, 24), None),
            (fair(2, 90), Some(fair(1, 73))),
            (
                Row {
                    blind_wins: 13,
                    ..fair(1, 90)
                },
                None,
            ),
            (
                Row {
                    blind_wins: 5,
                    ..fair(2, 90)
                },
                None,
            ),
            (
                Row {
                    blind_arena_wins: 39,
                    ..fair(1, 90)
                },
                None,
            ),
            (
                Row {
                    wins: lasting(59, 12),
                    ..fair(1, 90)
                },
                None,
            ),
            (
                Row {
                    wins: lasting(80, 26),
                    ..fair(1, 90)
                },
                None,
            ),
        ] {
            assert_eq!(row.missed_targets(easier.as_ref()).len(), 1, "{row:?}");
        }
    }

    #[test]
    fn a_broken_promise_is_not_counted_as_a_win() {
        let trial = |broken| Trial {
            seed: 0,
            broken,
            variety: None,
            bots: None,
        };
        let row = Row::new(
            Options::default(),
            &[trial(vec![]), trial(vec![Promise::Solver])],
        );
        assert_eq!((row.solver_wins, row.seeds), (1, 2));
    }
}
