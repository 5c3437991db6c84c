//! Ticks a second in 1,024 games of Meadow 1, against the batch of the first release. `run`, beside
//! this file, builds it.
//!
//! Every side plays winning runs of the same levels. They take turns, and each figure is the median
//! over the turns. The clock is Linux's count of this thread's CPU time.

#[path = "../runs/mod.rs"]
mod runs;

use std::{fs, thread};

use tricade_core::hero::{Action, HeroGame, Options};
use tricade_core::learn::{Layout, Pace, Pool, Settings, Transition};
use tricade_core::{Batch, GameAction};

const GAMES: usize = 1024;
const TURNS: usize = 15;

/// Plays from the start, and returns its nanoseconds for a tick.
type Side = Box<dyn Fn() -> f64>;

/// The same code, for the batch of either crate.
macro_rules! batch_side {
    ($core:ident, $script:expr) => {{
        use $core::hero::{Action, HeroGame};
        use $core::{Batch, Game, GameAction, Step};
        let action = |action: &tricade_core::hero::Action| Action::from_number(number(*action));
        let script: Vec<Vec<Action>> =
            Vec::from_iter($script.iter().map(|step| step.iter().filter_map(action).collect()));
        Box::new(move || {
            let mut batch: Batch<HeroGame> = Batch::new(Default::default(), 0.into(), GAMES);
            let mut observations = vec![HeroGame::BLANK_OBSERVATION; GAMES];
            let mut steps = vec![Step::default(); GAMES];
            nanoseconds_each(|| {
                for actions in &script {
                    batch.step(actions, &mut observations, &mut steps).expect("the buffers fit");
                }
                script.len() * GAMES
            })
        })
    }};
}

fn number(action: Action) -> u8 {
    action.number()
}

fn pool_side(games: &[HeroGame], pace: Pace, layout: Layout, script: Vec<Vec<u8>>) -> Side {
    let settings = Settings::default().with_pace(pace).with_layout(layout);
    let mut start: Pool<HeroGame> = Pool::new([Options::default(); GAMES], settings);
    for (lane, game) in games.iter().enumerate() {
        start.replace(lane, game.clone()).expect("there is a lane for each");
    }
    Box::new(move || {
        let mut pool: Pool<HeroGame> = start.clone();
        let mut observations = vec![0.0; GAMES * pool.observation_len()];
        let mut transitions = vec![Transition::default(); GAMES];
        let step = |actions: &Vec<u8>| {
            pool.step(actions, &mut observations, &mut transitions).expect("the buffers fit");
            transitions.iter().map(|it| usize::from(it.ticks)).sum::<usize>()
        };
        nanoseconds_each(|| script.iter().map(step).sum())
    })
}

fn nanoseconds_each(work: impl FnOnce() -> usize) -> f64 {
    let now = || -> f64 {
        // The count is brought up to date whenever the thread gives way.
        thread::yield_now();
        let counts = fs::read_to_string("/proc/thread-self/schedstat").expect("this is Linux");
        let first: Option<&str> = counts.split(' ').next();
        first.and_then(|it| it.parse().ok()).expect("it begins with the nanoseconds")
    };
    let start: f64 = now();
    let ticks: usize = work();
    (now() - start) / ticks as f64
}

fn main() {
    let batch: Batch<HeroGame> = Batch::new(Options::default(), 0.into(), GAMES);
    let games = Vec::from_iter(batch.games().cloned());
    let ticks: Vec<Vec<Action>> = runs::by_step(games.iter().map(runs::plan).collect());
    let numbers = Vec::from_iter(ticks.iter().map(|step| step.iter().copied().map(number).collect()));
    let decisions: Vec<Vec<u8>> = runs::by_step(games.iter().map(runs::decisions).collect());
    let sides: [(&str, Side); 6] = [
        ("the released batch", batch_side!(released, ticks)),
        ("the batch", batch_side!(tricade_core, ticks)),
        ("a pool by ticks, layout 1", pool_side(&games, Pace::Tick, Layout::V1, numbers.clone())),
        ("a pool by ticks, layout 2", pool_side(&games, Pace::Tick, Layout::V2, numbers)),
        ("a pool by decisions, layout 1", pool_side(&games, Pace::Decision, Layout::V1, decisions.clone())),
        ("a pool by decisions, layout 2", pool_side(&games, Pace::Decision, Layout::V2, decisions)),
    ];
    let turns = Vec::from_iter((0..TURNS).map(|_| sides.each_ref().map(|(_, side)| side())));
    let median = |of: &dyn Fn(&[f64; 6]) -> f64| {
        let mut values: Vec<f64> = turns.iter().map(of).collect();
        values.sort_by(f64::total_cmp);
        values[TURNS / 2]
    };
    for (index, (label, _)) in sides.iter().enumerate() {
        let (time, ratio) = (median(&|turn| turn[index]), median(&|turn| turn[0] / turn[index]));
        println!("{label}: {time:.1} ns a tick, {ratio:.2}x");
    }
}
