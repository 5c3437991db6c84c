//! A few lines about a game, to paste in a chat.

use std::fmt::{self, Display};

use tricade_core::Outcome;

use super::{MOST_STARS, Score, Session};
use crate::games::sort;
use crate::journey::Tally;
use crate::progress::Challenge;
use crate::share::{ShareError, Shared};
use crate::{Playable, Store, each_game, text};

/// It prints as its lines, and then its code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Postcard {
    /// They give nothing of a puzzle away.
    pub lines: Vec<String>,
    /// The share code or, in a browser, a link with it.
    pub code: String,
}

impl Postcard {
    /// # Errors
    ///
    /// The game has no share code.
    pub fn of<G: Playable>(session: &Session<G>, store: &Store) -> Result<Self, ShareError> {
        let shared = Shared::new(session.replay(), session.assists().any())?;
        let mut lines: Vec<String> = shared.lines();
        match session.challenge() {
            Some(daily @ Challenge::Daily(..)) if session.is_practice() => {
                lines[0] += &format!(", {}, practice", daily.name().to_lowercase());
            }
            Some(daily @ Challenge::Daily(..)) => {
                lines[0] += &format!(", {}", daily.name().to_lowercase())
            }
            Some(Challenge::Level(_) | Challenge::Rung(..)) => lines[0] += ", on the journey",
            Some(Challenge::Race(_)) | None => {}
        }
        let site: String = store
            .platform()
            .site()
            .map_or_else(String::new, |site| site + "#");
        Ok(Self {
            lines,
            code: site + &shared.code()?,
        })
    }
}

impl Display for Postcard {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}\n{}", self.lines.join("\n"), self.code)
    }
}

impl Shared {
    /// What its moves come to.
    pub fn score(&self) -> Option<Score> {
        each_game!(sort(self.end.clone()), game => game.score())
    }

    /// Which game it is, and how it went.
    pub fn lines(&self) -> Vec<String> {
        let title = format!("Tricade: {}, {}", self.end.kind(), self.setup().mode().name);
        let is_won: bool = self.end.outcome() == Some(Outcome::Won);
        let mut result: String = text::brief_result(is_won, self.score());
        if let Some(stars) = self.score().and_then(Score::stars) {
            result.push(' ');
            result.extend((0..MOST_STARS).map(|star| if star < stars { '★' } else { '☆' }));
        }
        if let Some(run) = Tally::of(&self.replay) {
            result += &format!(
                ", {}, {}",
                text::count(run.orcs, "orc"),
                text::count(run.coins, "coin")
            );
        }
        if self.is_assisted {
            result += ", assisted";
        }
        vec![title, result]
    }
}
