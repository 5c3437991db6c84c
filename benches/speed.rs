//! How long the core's operations take. `docs/performance.md` holds the figures.

mod runs;

use std::hint::black_box;
use std::thread;
use std::time::Duration;

use criterion::{BatchSize, Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use tricade_core::escape::{self, EscapeGame};
use tricade_core::hero::{self, Action, HeroGame, Motion};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{Batch, Game, Seed};

use runs::{Run, Stepper};

/// Times playing each plan from its start, and reports the rate for one action.
fn bench_plans<G: Game>(criterion: &mut Criterion, name: &str, plans: &[(G, Vec<G::Action>)]) {
    let actions: usize = plans.iter().map(|(_, plan)| plan.len()).sum();
    let starts = || Vec::from_iter(plans.iter().map(|(game, _)| game.clone()));
    let play = |games: &mut Vec<G>| {
        for (game, (_, plan)) in games.iter_mut().zip(plans) {
            runs::apply_all(game, plan);
        }
    };
    criterion
        .benchmark_group("apply")
        .throughput(Throughput::Elements(actions as u64))
        .bench_function(name, |bencher| {
            bencher.iter_batched_ref(starts, play, BatchSize::LargeInput)
        });
}

fn ticks(criterion: &mut Criterion) {
    let whole: Vec<_> = runs::winning_runs()
        .into_iter()
        .map(|run| (run.start, run.plan))
        .collect();
    bench_plans(criterion, "hero, whole runs", &whole);
    for location in [10, 100] {
        bench_plans(
            criterion,
            &format!("hero, location {location}"),
            &hopping_at(location),
        );
    }
}

/// A second of hopping at a location, on a plain island with exactly one orc in the next eight.
fn hopping_at(location: u8) -> Vec<(HeroGame, Vec<Action>)> {
    let waits: Vec<Action> = vec![Action::Wait; 60];
    let reach = |seed: u64| {
        let mut game: HeroGame = HeroGame::new(hero::Options::default(), Seed::from(seed));
        for action in runs::plan(&game) {
            if game.location() == location && game.hero().motion == Motion::Ready {
                break;
            }
            game.apply(action).ok()?;
        }
        let (x, here): (i32, hero::CellView) = (game.hero().x, game.cell(location));
        let near = game
            .orcs()
            .filter(|orc| (0..8).contains(&(orc.x - x).div_euclid(hero::STRIDE)));
        let is_plain: bool = here.ground?.kind == hero::GroundKind::Island && here.prop.is_none();
        let mut later: HeroGame = game.clone();
        let survives: bool = waits.iter().all(|&wait| later.apply(wait).is_ok());
        (is_plain && near.count() == 1 && survives).then(|| (game.clone(), waits.clone()))
    };
    (0..).filter_map(reach).take(50).collect()
}

fn puzzles(criterion: &mut Criterion) {
    let seeds = || (0..100_u64).map(Seed::from);
    let skill: matching::Options = matching::Options::default()
        .with_skill(8)
        .expect("8 poles are allowed");
    let games = seeds().map(|seed| MatchingGame::new(skill, seed));
    let plans: Vec<_> = games
        .map(|game| (game.clone(), matching::solve(&game)))
        .collect();
    bench_plans(criterion, "matching", &plans);
    let games = seeds().map(|seed| EscapeGame::new(escape::Options::default(), seed));
    let plans: Vec<_> = games
        .map(|game| (game.clone(), escape::solve(&game).unwrap_or_default()))
        .collect();
    bench_plans(criterion, "escape", &plans);
}

fn whole_games(criterion: &mut Criterion) {
    let all: Vec<Run> = runs::winning_runs();
    let halfway = |run: &Run| {
        let mut game: HeroGame = run.start.clone();
        runs::apply_all(&mut game, &run.plan[..run.plan.len() / 2]);
        game
    };
    let games: Vec<HeroGame> = all.iter().map(halfway).collect();
    let mut games = games.iter().cycle();
    let mut starts = all.iter().map(|run| &run.start).cycle();
    let mut group = criterion.benchmark_group("hero");
    group.bench_function("clone", |bencher| bencher.iter(|| games.next().cloned()));
    group.bench_function("new level", |bencher| {
        bencher.iter(|| {
            starts
                .next()
                .map(|it| HeroGame::new(it.options(), it.seed()))
        });
    });
    group.bench_function("save and load", |bencher| {
        bencher.iter(|| {
            games
                .next()
                .map(|game| HeroGame::from_bytes(&black_box(game.to_bytes())))
        });
    });
    group.bench_function("solve a level", |bencher| {
        bencher.iter(|| starts.next().map(hero::solve))
    });
}

/// The actions of each tick, for as long as every game of the batch is on its first run.
fn winning_ticks(batch: &Batch<HeroGame>) -> Vec<Vec<Action>> {
    let plans: Vec<Vec<Action>> = batch.games().map(runs::plan).collect();
    let ticks: usize = plans.iter().map(Vec::len).min().unwrap_or(0);
    (0..ticks)
        .map(|tick| plans.iter().map(|plan| plan[tick]).collect())
        .collect()
}

fn batches(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("batch");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (games, seconds) in [(1_000, 8), (10_000, 30)] {
        let batch: Batch<HeroGame> = Batch::new(hero::Options::default(), Seed::from(0), games);
        let ticks: Vec<Vec<Action>> = winning_ticks(&batch);
        group.throughput(Throughput::Elements((games * ticks.len()) as u64));
        group.measurement_time(Duration::from_secs(seconds));
        for threads in [1, 2] {
            let each: usize = games / threads;
            let parts = || Vec::from_iter(batch.clone().split(each).into_iter().map(Stepper::new));
            let play = |parts: &mut Vec<Stepper>| {
                thread::scope(|scope| {
                    for (index, part) in parts.iter_mut().enumerate() {
                        let own = ticks.iter().map(move |tick| &tick[index * each..][..each]);
                        scope.spawn(move || own.for_each(|actions| part.step_all(actions)));
                    }
                });
            };
            group.bench_function(format!("{games} games on {threads} threads"), |bencher| {
                bencher.iter_batched_ref(parts, play, BatchSize::PerIteration);
            });
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_secs(1)).measurement_time(Duration::from_secs(4));
    targets = ticks, puzzles, whole_games, batches
}
criterion_main!(benches);
