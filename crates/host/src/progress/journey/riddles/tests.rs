//! That each riddle of the ladder has the idea that it names.

use tricade_core::matching::{
    self, Action, Ball, Fact, Hint, MatchingGame, Options, Pole, Position,
};
use tricade_core::{Game, Grade};

use super::RUNGS;

/// How hints lead through a riddle.
struct Walk {
    game: MatchingGame,
    steps: Vec<Step>,
    clicks: Vec<Pole>,
}

struct Step {
    facts: Vec<Fact>,
    finds: Vec<Position>,
}

impl Walk {
    fn new(grade: Grade, seed: u64) -> Self {
        let mut game = MatchingGame::new(Options::default().with_riddle(grade), seed.into());
        let mut steps = Vec::new();
        loop {
            game.apply(Action::Hint).unwrap();
            game.apply(Action::Hint).unwrap();
            let Some(Hint::Deduction(step)) = game.hint() else {
                break;
            };
            for &Position { pole, ball } in &step.finds {
                let ball = Some(ball);
                game.apply(Action::Mark { pole, ball }).unwrap();
            }
            let facts = step
                .cards()
                .iter()
                .map(|card| game.facts()[card.index()])
                .collect();
            steps.push(Step {
                facts,
                finds: step.finds,
            });
        }
        let is_clicked = |&pole: &Pole| matching::solve(&game).contains(&Action::Click(pole));
        let clicks = game.balls().poles().filter(is_clicked).collect();
        Self {
            game,
            steps,
            clicks,
        }
    }

    /// Whether some step combines just these kinds of card.
    fn combines(&self, kinds: &[&str]) -> bool {
        self.steps.iter().any(|step| {
            let mut found: Vec<&str> = step.facts.iter().map(kind).collect();
            found.sort();
            found == kinds
        })
    }

    /// Whether one card of this kind settles several balls at once.
    fn settles_several(&self, wanted: &str) -> bool {
        self.steps
            .iter()
            .any(|step| kind(&step.facts[0]) == wanted && step.finds.len() > 1)
    }

    fn reads_if(&self, settles: fn(Position, Position) -> Pole) -> bool {
        self.steps.iter().any(|step| match step.facts[..] {
            [Fact::If { when, then }] => step.finds[0].pole == settles(when, then),
            _ => false,
        })
    }

    fn steps_of(&self, cards: usize) -> usize {
        self.steps
            .iter()
            .filter(|step| step.facts.len() == cards)
            .count()
    }

    fn belongs(&self, pole: Pole, ball: Ball) -> bool {
        self.game.marks().get(pole) == Some(ball)
    }

    /// How many of the clicks pull this ball.
    fn pulls(&self, pole: Pole) -> usize {
        let ribbons = self.game.ribbons().iter();
        ribbons
            .filter(|it| it.to == pole && self.clicks.contains(&it.from))
            .count()
    }

    fn any_ball(&self, test: impl Fn(Pole) -> bool) -> bool {
        self.game.balls().poles().any(test)
    }

    fn has_idea(&self, title: &str) -> bool {
        let is_clicked = |pole: Pole| self.clicks.contains(&pole);
        let is_run = |fact: &&Fact| kind(fact) == "run";
        match title {
            "First marks" => kind(&self.steps[0].facts[0]) == "is" && self.combines(&["pair"]),
            "If, then" => self.reads_if(|_, then| then.pole),
            "Counting heads" => self.settles_several("count"),
            "From the edge" => kind(&self.steps[0].facts[0]) == "edge",
            "Read it backwards" => self.reads_if(|when, _| when.pole),
            "More or less" => self.settles_several("more"),
            "The long run" => self.settles_several("run"),
            "Separate runs" => self.settles_several("groups"),
            "Spot the difference" => self.settles_several("picture"),
            "Just suppose" => self.steps_of(2) == 1 && self.combines(&["count", "pair"]),
            "A free ride" => self.any_ball(|it| self.belongs(it, Ball::Down) && !is_clicked(it)),
            "Put it back" => self.any_ball(|it| self.belongs(it, Ball::Up) && is_clicked(it)),
            "Two counts" => self.combines(&["count", "count"]),
            "Either way" => self.combines(&["if", "pair"]),
            "Tip the scales" => self.combines(&["more", "pair"]),
            "Room to run" => self.combines(&["count", "run"]),
            "Nearly right" => self.combines(&["pair", "picture"]),
            "Three links" => self.steps_of(3) == 1 && self.combines(&["count", "if", "pair"]),
            "Ribbon on ribbon" => self
                .game
                .ribbons()
                .iter()
                .any(|it| is_clicked(it.from) && self.pulls(it.from) == 1 && is_clicked(it.to)),
            "Pulled twice" => self.any_ball(|it| self.pulls(it) == 2),
            "Count the runs" => self.combines(&["count", "groups", "pair"]),
            "Both runs" => self.game.facts().iter().filter(is_run).count() == 2,
            "No foothold" => self.steps[0].facts.len() == 3,
            "Grand finale" => {
                self.game.facts().len() == 6 && self.steps_of(3) >= 3 && self.clicks.len() >= 6
            }
            other => panic!("{other} has no check"),
        }
    }
}

fn kind(fact: &Fact) -> &'static str {
    match fact {
        Fact::Is(_) => "is",
        Fact::First { .. } | Fact::Last { .. } => "edge",
        Fact::Same { .. } | Fact::Differ { .. } => "pair",
        Fact::If { .. } => "if",
        Fact::Count { .. } => "count",
        Fact::More { .. } => "more",
        Fact::LongestRun { .. } => "run",
        Fact::Groups { .. } => "groups",
        Fact::Picture { .. } => "picture",
        other => panic!("{other:?} has no name"),
    }
}

#[test]
fn each_rung_has_its_idea_and_the_bot_earns_three_stars() {
    assert_eq!(RUNGS.len(), 24);
    assert!(RUNGS.is_sorted_by_key(|rung| rung.grade));
    for rung in RUNGS {
        assert!(
            Walk::new(rung.grade, rung.seed).has_idea(rung.title),
            "{}",
            rung.title
        );
        let mut game =
            MatchingGame::new(Options::default().with_riddle(rung.grade), rung.seed.into());
        for action in matching::solve(&game) {
            game.apply(action).unwrap();
        }
        assert_eq!(game.stars(), Some(3), "{}", rung.title);
    }
}

#[test]
fn after_the_first_rung_kinds_of_card_come_one_at_a_time() {
    let mut taught = std::collections::HashSet::new();
    for (place, rung) in RUNGS.iter().enumerate() {
        let before: usize = taught.len();
        taught.extend(
            Walk::new(rung.grade, rung.seed)
                .game
                .facts()
                .iter()
                .map(kind),
        );
        assert!(place == 0 || taught.len() <= before + 1, "{}", rung.title);
    }
    assert_eq!(taught.len(), 9);
}
