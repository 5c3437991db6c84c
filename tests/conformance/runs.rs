//! Whole games, won and lost, for the other tests to start from. Random presses alone would die on
//! the first islands.

use std::sync::LazyLock;

use tricade_core::escape::{self, Difficulty, EscapeGame};
use tricade_core::hero::{self, Helmet, HeroGame, Level, Status, World};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{AnyGame, Game, Grade, Outcome, Recorder, Rules, Seed};

#[derive(Clone, Debug)]
pub struct Run<G: Game> {
    pub start: G,
    pub actions: Vec<G::Action>,
    pub end: G,
}

impl<G: Game> Run<G> {
    fn new(options: G::Options, seed: u64) -> Self {
        let start = G::new(options, Seed::from(seed));
        Self {
            end: start.clone(),
            start,
            actions: Vec::new(),
        }
    }

    fn then(mut self, actions: impl IntoIterator<Item = G::Action>) -> Self {
        for action in actions {
            self.end.apply(action).unwrap();
            self.actions.push(action);
        }
        self
    }

    fn repeating(mut self, mut choose: impl FnMut(&G) -> Option<G::Action>) -> Self {
        while let Some(action) = choose(&self.end) {
            assert!(self.actions.len() < 100_000, "the run does not end");
            self = self.then([action]);
        }
        self
    }

    pub fn after(&self, actions: usize) -> G {
        let mut game = self.start.clone();
        for &action in &self.actions[..actions] {
            game.apply(action).unwrap();
        }
        game
    }

    pub fn recorded(&self) -> Recorder<G> {
        let mut recorder = Recorder::new(self.start.clone());
        for &action in &self.actions {
            recorder.apply(action).unwrap();
        }
        recorder
    }
}

pub trait Sampled: Game + Into<AnyGame> {
    /// Finished games. The first is a win.
    fn runs() -> &'static [Run<Self>];

    /// A game in the middle of its first run.
    fn midway() -> Self {
        let run = &Self::runs()[0];
        run.after(run.actions.len() / 2)
    }

    /// Reads all that a frontend would, to see that none of it panics.
    fn read_everything(&self);
}

impl Sampled for HeroGame {
    fn runs() -> &'static [Run<Self>] {
        static RUNS: LazyLock<Vec<Run<HeroGame>>> = LazyLock::new(|| {
            let levels = World::ALL
                .iter()
                .flat_map(|&world| Level::ALL.iter().map(move |&level| (world, level)));
            let runs = (0..).zip(levels.zip(Helmet::under(Rules::V1).iter().cycle()));
            runs.flat_map(|(seed, ((world, level), &helmet))| {
                let options = hero::Options::default()
                    .with_rules(Rules::V1)
                    .with_world(world)
                    .with_level(level)
                    .with_helmet(helmet);
                let clean = solved(Run::new(options, seed));
                let stumbling = stumbling(&clean, seed);
                [clean, stumbling]
            })
            .chain(second_rules_runs())
            .collect()
        });
        &RUNS
    }

    fn read_everything(&self) {
        let cells: Vec<_> = (0..=u8::MAX).map(|location| self.cell(location)).collect();
        let flying = (
            self.orcs().last(),
            self.shots().last(),
            self.orc_axes().last(),
        );
        let newer = (
            self.blows().last(),
            self.is_keen(),
            self.set_piece(),
            self.distance(),
        );
        std::hint::black_box((self.hero(), self.boss(), cells, flying, newer));
    }
}

/// Each world on level 3 with another helmet, and Endless as far as its second leg.
fn second_rules_runs() -> Vec<Run<HeroGame>> {
    let options = hero::Options::default().with_purse(100).unwrap();
    let mut runs = Vec::new();
    for (seed, (&world, &helmet)) in (0..).zip(World::ALL.iter().zip(Helmet::under(Rules::V2))) {
        let options = options
            .with_world(world)
            .with_level(Level::Three)
            .with_helmet(helmet);
        let clean = solved(Run::new(options, seed));
        runs.push(stumbling(&clean, seed));
        runs.push(clean);
    }
    runs.push(solved(Run::new(options.with_endless(true), 7)).then([hero::Action::GiveUp]));
    runs
}

fn solved(run: Run<HeroGame>) -> Run<HeroGame> {
    let plan = hero::solve(&run.end).expect("the level can be won");
    run.then(plan)
}

/// Follows a win for a while and then plays badly: into a pit, or standing idle in the arena. If he
/// is offered a resurrection he takes it, and goes on to a win or to a second end.
fn stumbling(clean: &Run<HeroGame>, seed: u64) -> Run<HeroGame> {
    let (turn, blunder) = match seed % 3 {
        0 => (*hero::ARENA.start(), hero::Action::Wait),
        _ => (5 * seed as u8, hero::Action::Dash),
    };
    let blundering = |game: &HeroGame| (game.status() == Status::Playing).then_some(blunder);
    let mut plan = clean.actions.iter().copied();
    let run = Run::new(clean.start.options(), seed)
        .repeating(|game: &HeroGame| plan.next().filter(|_| game.location() < turn))
        .repeating(blundering);
    match run.end.status() {
        Status::Down if seed.is_multiple_of(2) => solved(run),
        Status::Down => run
            .then([hero::Action::Resurrect, hero::Action::Dash])
            .repeating(blundering),
        _ => run,
    }
}

impl Sampled for MatchingGame {
    fn runs() -> &'static [Run<Self>] {
        static RUNS: LazyLock<Vec<Run<MatchingGame>>> = LazyLock::new(|| {
            let classic = matching::Options::default();
            let modes = matching::Options::SKILL_POLES
                .rev()
                .map(|poles| classic.with_skill(poles).unwrap());
            let runs = (0..).zip(modes.chain([classic; 14]));
            runs.map(|(seed, options)| {
                let waits = vec![matching::Action::Wait; 100 + 20 * seed as usize];
                let run = Run::new(options, seed)
                    .then([matching::Action::Reveal])
                    .then(waits);
                let plan = matching::solve(&run.end);
                run.then(plan)
            })
            .chain(Grade::ALL.iter().flat_map(|&grade| riddle_runs(grade)))
            .collect()
        });
        &RUNS
    }

    fn read_everything(&self) {
        let fits = self.facts().iter().map(|fact| fact.fit(self.marks()));
        std::hint::black_box((fits.collect::<Vec<_>>(), self.hint(), self.stars()));
        std::hint::black_box((
            self.clicks_left(),
            self.balls_right(),
            self.secret(),
            matching::solve(self),
        ));
    }
}

/// A win after a hint, and a loss that ends by asking for the answer.
fn riddle_runs(grade: Grade) -> [Run<MatchingGame>; 2] {
    use matching::Action::{Click, Hint};

    let options = matching::Options::default().with_riddle(grade);
    let first = Click(matching::Pole::try_from(1).unwrap());
    [vec![Hint; 2], [vec![first; 10], vec![Hint; 3]].concat()].map(|opening| {
        let run = Run::new(options, 7).then(opening);
        let plan = matching::solve(&run.end);
        run.then(plan)
    })
}

/// A win after a hint, and a loss by wrong entries halfway through.
fn mystery_runs(grade: Grade) -> [Run<EscapeGame>; 2] {
    let start =
        Run::new(escape::Options::default().with_mystery(grade), 7).then([escape::Action::Hint]);
    let plan = escape::solve(&start.end).unwrap();
    // Two rooms take sixteen actions.
    let mut lost = start.clone().then(plan[..16].iter().copied());
    for guess in (990..).take(lost.end.entries_left().into()) {
        let actions = lost
            .end
            .mystery()
            .unwrap()
            .actions_for_code(&guess.to_string());
        lost = lost.then(actions.unwrap());
    }
    [start.then(plan), lost]
}

impl Sampled for EscapeGame {
    fn runs() -> &'static [Run<Self>] {
        static RUNS: LazyLock<Vec<Run<EscapeGame>>> = LazyLock::new(|| {
            let run = |seed: u64| {
                let difficulty = [Difficulty::Normal, Difficulty::Easy][seed as usize / 2 % 2];
                let run = Run::new(escape::Options::default().with_difficulty(difficulty), seed);
                if seed.is_multiple_of(2) {
                    let plan = escape::solve(&run.end).unwrap();
                    run.then([escape::Action::Hint]).then(plan)
                } else {
                    let is_move = |action: &escape::Action| *action != escape::Action::Hint;
                    run.repeating(|game: &EscapeGame| game.legal_actions().find(is_move))
                }
            };
            (0..20)
                .map(run)
                .chain(Grade::ALL.iter().flat_map(|&grade| mystery_runs(grade)))
                .collect()
        });
        &RUNS
    }

    fn read_everything(&self) {
        std::hint::black_box((self.found().count(), self.report(), escape::solve(self)));
    }
}

fn the_runs_are_whole_games_both_won_and_lost<G: Sampled>() {
    let outcomes: Vec<_> = G::runs().iter().map(|run| run.end.outcome()).collect();
    assert_eq!(outcomes[0], Some(Outcome::Won));
    assert!(outcomes.contains(&Some(Outcome::Lost)));
    assert!(!outcomes.contains(&None));
}

crate::for_every_game!(the_runs_are_whole_games_both_won_and_lost);
