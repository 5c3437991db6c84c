//! What the player is told of a game that is over.

use tricade_core::{GameKind, Outcome, Seed};

use super::{Assists, Score, Session, Verdict};
use crate::{Playable, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    pub kind: GameKind,
    pub outcome: Outcome,
    /// How it ended and why, in a sentence or two.
    pub story: String,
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
}

impl Results {
    pub fn of<G: Playable>(session: &Session<G>) -> Self {
        let game: &G = session.game();
        let verdict: Option<&Verdict> = session.verdict();
        let best: String = match verdict.map(|verdict| verdict.record.best) {
            Some(Some(score)) => text::capitalised(score),
            Some(None) => "No win yet".to_owned(),
            None if game.outcome().is_none() && !session.has_begun() => "Not counted".to_owned(),
            None => "Already counted".to_owned(),
        };
        Self {
            kind: G::KIND,
            outcome: game.outcome().unwrap_or(Outcome::Lost),
            story: (game.result())
                .unwrap_or_else(|| format!("You gave up at {}.", game.standing())),
            seed: game.seed(),
            assists: session.assists(),
            stars: match game.score() {
                Some(Score::Stars(stars)) => Some(stars),
                Some(Score::Distance { .. } | Score::Clicks(_) | Score::EntriesLeft(_)) | None => {
                    None
                }
            },
            best_heading: verdict.map_or_else(|| "Personal best".to_owned(), Verdict::heading),
            best,
            is_new_best: verdict.is_some_and(|verdict| verdict.new_best),
            streak: (verdict.filter(|_| G::IS_PUZZLE)).map(|verdict| verdict.record.streak),
        }
    }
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
