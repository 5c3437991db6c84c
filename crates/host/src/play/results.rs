//! What the player is told of a game that is over.

use tricade_core::hero::Course;
use tricade_core::{AnyGame, Game, GameKind, Outcome, Seed};

use super::{Awards, Score, Session, Verdict};
use crate::games::coach::advice_after_death;
use crate::journey::Tally;
use crate::progress::{Assists, Challenge};
use crate::{Playable, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    pub kind: GameKind,
    pub outcome: Outcome,
    /// Whether it was a race, and the rival did better.
    pub is_outdone: bool,
    /// How it ended and why, in a sentence or two.
    pub story: String,
    /// What would have saved the hero, if he was eliminated.
    pub advice: Option<String>,
    pub seed: Seed,
    pub assists: Assists,
    /// The stars that a win earned, in a mode that gives them.
    pub stars: Option<u8>,
    /// Such as `New personal best (assisted)`.
    pub best_heading: String,
    /// The best score, or why there is none.
    pub best: String,
    pub is_new_best: bool,
    /// Wins in a row, in a puzzle that was counted.
    pub streak: Option<u32>,
    /// The time, orcs and coins of a run. A puzzle has only its solving time.
    pub facts: Vec<Fact>,
    /// What it did to the profile. A script's game does nothing.
    pub awards: Option<Awards>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    pub heading: &'static str,
    pub value: String,
}

impl Results {
    pub fn of<G: Playable>(session: &Session<G>) -> Self {
        let game: &G = session.game();
        let verdict: Option<&Verdict> = session.verdict();
        let best: String = match verdict.map(|verdict| verdict.record.best) {
            Some(Some(score)) => text::capitalised(score),
            Some(None) => "No win yet".to_owned(),
            None if !session.has_begun() || !session.enters_records() => "Not counted".to_owned(),
            None => "Already counted".to_owned(),
        };
        let (best_heading, best): (String, String) = match (session.challenge(), verdict) {
            // A rung has no record, so its place on the ladder is told instead.
            (Some(rung @ Challenge::Rung(..)), _) => ("On the journey".to_owned(), rung.name()),
            _ if let Some(best) = course_best(session) => ("Your best".to_owned(), best),
            (_, Some(verdict)) => (verdict.heading(), best),
            (_, None) => ("Personal best".to_owned(), best),
        };
        Self {
            kind: G::KIND,
            outcome: game.outcome().unwrap_or(Outcome::Lost),
            is_outdone: (session.rival()).is_some_and(|rival| rival.score() > session.score()),
            story: (session.result())
                .unwrap_or_else(|| format!("You gave up at {}.", game.standing())),
            advice: game.as_hero().and_then(advice_after_death),
            seed: game.seed(),
            assists: session.assists(),
            stars: session.score().and_then(Score::stars),
            facts: Tally::of(&session.replay()).map_or_else(|| solving_time(session), facts),
            awards: session.awards().cloned(),
            best_heading,
            best,
            is_new_best: verdict.is_some_and(|verdict| verdict.new_best),
            streak: (verdict.filter(|_| G::IS_PUZZLE)).map(|verdict| verdict.record.streak),
        }
    }
}

/// A course has no record, so its best time is told instead. `None` if the game is no course.
fn course_best<G: Playable>(session: &Session<G>) -> Option<String> {
    let AnyGame::Hero(game) = session.game().clone().into() else {
        return None;
    };
    let course: Course = game.course()?.pinned(game.options(), game.seed());
    let best: Option<Score> = session.store().best_course_score(&course);
    Some(best.map_or_else(|| "No win yet".to_owned(), text::course::time))
}

fn solving_time<G: Playable>(session: &Session<G>) -> Vec<Fact> {
    let time = Some(session.solving_time()).filter(|time| !time.is_zero());
    Vec::from_iter(time.map(|time| Fact {
        heading: "Time",
        value: text::minutes(time),
    }))
}

fn facts(run: Tally) -> Vec<Fact> {
    let fact = |heading: &'static str, value: String| Fact { heading, value };
    vec![
        fact("Time", text::duration(run.ticks)),
        fact("Orcs", run.orcs.to_string()),
        fact("Coins found", run.coins.to_string()),
    ]
}

impl Verdict {
    /// What stands before the best score.
    pub fn heading(&self) -> String {
        let best: &str = if self.new_best {
            "New personal best"
        } else {
            "Personal best"
        };
        let assisted: &str = if self.record.assisted {
            " (assisted)"
        } else {
            ""
        };
        format!("{best}{assisted}")
    }
}
