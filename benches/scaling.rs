//! How the cost of a tick changes with location, and that of a step with the size of a pool
//! and its threads.
//!
//! A shared machine's speed drifts by more than these differences. So the two sides of each
//! comparison take turns, and the figure is the median of the ratios between neighbouring turns.

mod runs;

use std::thread;
use std::time::Instant;

use tricade_core::hero::{self, Action, GroundKind, HeroGame, Motion, OrcKind, OrcView, Status};
use tricade_core::learn::{Pool, Settings, Transition};
use tricade_core::{Game, Seed};

const A_SECOND: [Action; 60] = [Action::Wait; 60];
/// The steps that a pool plays in one turn. No level is won in fewer.
const TURN: usize = 100;

fn main() {
    let (early, late): (Vec<HeroGame>, Vec<HeroGame>) = (hopping_at(10), hopping_at(100));
    compare(
        "location 100 against 10",
        2001,
        || hop(&late),
        || hop(&early),
    );

    let (small, large): (Players, Players) = (Players::new(1_000, 1), Players::new(10_000, 1));
    compare(
        "10,000 games against 1,000",
        9,
        || large.take_turn(),
        || small.take_turn(),
    );

    let halves = Players::new(1_000, 2);
    compare(
        "1,000 games, one thread against two",
        61,
        || small.take_turn(),
        || halves.take_turn(),
    );
    let halves = Players::new(10_000, 2);
    compare(
        "10,000 games, one thread against two",
        9,
        || large.take_turn(),
        || halves.take_turn(),
    );
}

/// Each side does one turn, and returns its nanoseconds for a tick or a step.
fn compare(label: &str, turns: usize, first: impl Fn() -> f64, second: impl Fn() -> f64) {
    let pairs: Vec<(f64, f64)> = (0..turns).map(|_| (first(), second())).collect();
    let median = |of: fn(&(f64, f64)) -> f64| {
        let mut values: Vec<f64> = pairs.iter().map(of).collect();
        values.sort_by(f64::total_cmp);
        values[turns / 2]
    };
    println!(
        "{label}: {:.2}x ({:.1} and {:.1} ns)",
        median(|pair| pair.0 / pair.1),
        median(|pair| pair.0),
        median(|pair| pair.1)
    );
}

fn nanoseconds_each(ticks: usize, work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e9 / ticks as f64
}

fn hop(games: &[HeroGame]) -> f64 {
    let mut games: Vec<HeroGame> = games.to_vec();
    nanoseconds_each(games.len() * A_SECOND.len(), || {
        for game in &mut games {
            runs::apply_all(game, &A_SECOND).expect("he is safe where he hops");
        }
    })
}

/// Games at a location, all in like company: he is on a plain island, nothing is in flight, and the
/// only orc within eight strides is a green one at rest.
fn hopping_at(location: u8) -> Vec<HeroGame> {
    let reach = |seed: u64| {
        let mut game = HeroGame::new(hero::Options::default(), Seed::from(seed));
        for action in runs::plan(&game) {
            if game.location() == location && game.hero().motion == Motion::Ready {
                break;
            }
            game.apply(action).ok()?;
        }
        // Fuses, planks and shots from the way here run out.
        runs::apply_all(&mut game, &[Action::Wait; 400]).ok()?;
        let strides_ahead = |orc: &OrcView| (orc.x - game.hero().x).div_euclid(hero::STRIDE);
        let near: Vec<OrcView> = game
            .orcs()
            .filter(|orc| (-1..8).contains(&strides_ahead(orc)))
            .collect();
        let has_one_green: bool =
            matches!(&near[..], [orc] if orc.kind == OrcKind::Green && strides_ahead(orc) > 0);
        let is_bare: bool = (location - 1..=location + 1).all(|at| game.cell(at).prop.is_none());
        let is_on_island: bool = game.cell(location).ground?.kind == GroundKind::Island;
        (game.status() == Status::Playing && has_one_green && is_bare && is_on_island)
            .then_some(game)
    };
    let games: Vec<HeroGame> = (0..20_000).filter_map(reach).take(50).collect();
    assert_eq!(
        games.len(),
        50,
        "too few levels have that company at {location}"
    );
    games
}

/// A pool that plays towards a win in every lane, on some threads.
struct Players {
    start: Vec<Pool<HeroGame>>,
    /// By part, then by step, then by lane.
    actions: Vec<Vec<Vec<u8>>>,
    games: usize,
}

impl Players {
    fn new(games: usize, threads: usize) -> Self {
        let options = vec![hero::Options::default(); games];
        let start: Vec<Pool<HeroGame>> =
            Pool::new(options, Settings::default()).split(games / threads);
        let by_step =
            |part: &Pool<HeroGame>| runs::by_step(part.games().map(runs::decisions).collect());
        Self {
            actions: start.iter().map(by_step).collect(),
            start,
            games,
        }
    }

    fn take_turn(&self) -> f64 {
        let mut parts: Vec<Pool<HeroGame>> = self.start.clone();
        nanoseconds_each(self.games * TURN, || {
            thread::scope(|scope| {
                for (part, actions) in parts.iter_mut().zip(&self.actions) {
                    scope.spawn(|| play(part, &actions[..TURN]));
                }
            });
        })
    }
}

fn play(pool: &mut Pool<HeroGame>, script: &[Vec<u8>]) {
    let mut observations = vec![0.0; pool.len() * pool.observation_len()];
    let mut transitions = vec![Transition::default(); pool.len()];
    for actions in script {
        pool.step(actions, &mut observations, &mut transitions)
            .expect("the buffers fit");
    }
}
