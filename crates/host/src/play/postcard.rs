//! A few lines about a game, to paste in a chat.

use std::fmt::{self, Display};
use std::time::Duration;

use tricade_core::{AnyGame, Outcome};

use super::{Score, Session};
use crate::journey::Tally;
use crate::progress::Challenge;
use crate::{Playable, Setup, Store, text};
use tricade_core::share::{ShareError, SharedGame};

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
        let shared = SharedGame::new(session.replay(), session.assists().any())?;
        let mut lines: Vec<String> = summary(&shared);
        if G::IS_PUZZLE {
            // The code holds only the moves, which know nothing of the time or of a restart.
            let time = Some(session.solving_time())
                .filter(|it| !it.is_zero() && session.score().is_some());
            lines[1] = result_line(&shared, session.score(), time);
        }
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
        Self::with_lines(lines, &shared, store)
    }

    /// # Errors
    ///
    /// The run has no share code.
    pub fn of_run(run: &SharedGame, store: &Store) -> Result<Self, ShareError> {
        Self::with_lines(summary(run), run, store)
    }

    fn with_lines(lines: Vec<String>, run: &SharedGame, store: &Store) -> Result<Self, ShareError> {
        let site: String = (store.platform().site()).map_or_else(String::new, |site| site + "#");
        Ok(Self {
            lines,
            code: site + &run.code()?,
        })
    }
}

impl Display for Postcard {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}\n{}", self.lines.join("\n"), self.code)
    }
}

/// Which game a shared game is, and how it went.
pub fn summary(shared: &SharedGame) -> Vec<String> {
    if let Some(course) = shared.course() {
        let title = format!(
            "A Tricade course: {}",
            text::course::title_and_credit(course)
        );
        return vec![title, text::course::proof(shared)];
    }
    let end: &AnyGame = shared.end();
    let title = format!("Tricade: {}, {}", end.kind(), Setup::of(end).mode().title());
    vec![title, result_line(shared, shared.score(), None)]
}

fn result_line(
    shared: &SharedGame,
    score: Option<Score>,
    solving_time: Option<Duration>,
) -> String {
    let mut result: String =
        text::brief_result(shared.end().outcome() == Some(Outcome::Won), score);
    if let Some(stars) = score.and_then(Score::stars) {
        result.push(' ');
        result.extend((0..Score::MAX_STARS).map(|star| if star < stars { '★' } else { '☆' }));
    }
    if let Some(time) = solving_time {
        result += &format!(", in {}", text::minutes(time));
    }
    if let Some(run) = Tally::of(shared.replay()) {
        result += &format!(
            ", {}, {}",
            text::count(run.orcs, "orc"),
            text::count(run.coins, "coin")
        );
    }
    if shared.is_assisted() {
        result += ", assisted";
    }
    if !shared.replay().is_from_start() {
        result += ", not recorded from the start";
    }
    result
}
