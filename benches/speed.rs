//! How long the core's operations take. `docs/performance.md` holds the figures.

mod runs;

use std::hint::black_box;
use std::time::Duration;

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use tricade_core::escape::{self, EscapeGame};
use tricade_core::hero::{self, HeroGame};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{Game, Rules, Seed};

use runs::Run;

/// Times playing each plan from its start, and reports the rate for one action.
fn bench_plans<G: Game>(criterion: &mut Criterion, name: &str, plans: &[(G, Vec<G::Action>)]) {
    let actions: usize = plans.iter().map(|(_, plan)| plan.len()).sum();
    let starts = || Vec::from_iter(plans.iter().map(|(game, _)| game.clone()));
    let play = |games: &mut Vec<G>| {
        for (game, (_, plan)) in games.iter_mut().zip(plans) {
            runs::apply_all(game, plan).expect("the plan is legal");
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
    let whole: Vec<_> = runs::winning_runs(Rules::NEWEST)
        .into_iter()
        .map(|run| (run.start, run.plan))
        .collect();
    bench_plans(criterion, "hero, whole runs", &whole);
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
    let all: Vec<Run> = runs::winning_runs(Rules::NEWEST);
    let halfway = |run: &Run| {
        let mut game: HeroGame = run.start.clone();
        runs::apply_all(&mut game, &run.plan[..run.plan.len() / 2]).expect("the plan is legal");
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

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_secs(1)).measurement_time(Duration::from_secs(4));
    targets = ticks, puzzles, whole_games
}
criterion_main!(benches);
