//! The help and the mistakes that count against a puzzle's score, through all its restarts.

use serde::{Deserialize, Serialize};
use tricade_core::escape::EscapeGame;
use tricade_core::escape::mystery::Mystery;
use tricade_core::{AnyGame, Game, Score};

use super::wrong_entries;
use crate::text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Slips {
    /// The clicks made, or the entries used up, before the last restart.
    pub earlier_tries: u32,
    /// Every hint, before a restart and since.
    pub hints: u8,
    /// Whether a reveal, a last hint or the walk through the solution has shown the answer.
    pub has_seen_answer: bool,
}

impl Slips {
    /// The game's own score, less what it does not know about.
    pub fn score(self, game: &AnyGame) -> Option<Score> {
        Some(match (game.score()?, game) {
            (Score::Stars(_), _) if self.has_seen_answer => Score::Stars(1),
            (Score::Stars(stars), AnyGame::Matching(riddle)) => {
                let clicks: u32 = riddle.clicks().saturating_add(self.earlier_tries);
                let is_over_par: bool = Some(clicks) > riddle.par();
                let earned: u8 = match clicks <= riddle.options().click_budget() {
                    true => Score::MAX_STARS - u8::from(self.hints > 0) - u8::from(is_over_par),
                    false => 1,
                };
                Score::Stars(stars.min(earned))
            }
            (Score::Stars(_), AnyGame::Escape(mystery)) => {
                Score::Stars(self.mystery_stars(mystery))
            }
            (Score::Clicks(clicks), _) => Score::Clicks(clicks.saturating_add(self.earlier_tries)),
            (Score::EntriesLeft(left), _) => {
                Score::EntriesLeft(left.saturating_sub(self.earlier()))
            }
            (other, _) => other,
        })
    }

    /// What an escape from this Mystery earns as things stand.
    pub fn mystery_stars(self, game: &EscapeGame) -> u8 {
        let tries: u8 = self.earlier().saturating_add(wrong_entries(game));
        let own: u8 = game.mystery().map_or(0, Mystery::slips);
        let unseen: u8 = Mystery::stars_for(tries.saturating_add(self.hints).max(own));
        if self.has_seen_answer { 1 } else { unseen }
    }

    /// A sentence, with a space before it, on what a restart has carried over. A try is a `noun`.
    pub fn remark(self, noun: &str) -> String {
        match self.earlier_tries {
            0 => String::new(),
            tries => format!(
                " The score counts {} from before the restart.",
                text::count(tries, noun)
            ),
        }
    }

    fn earlier(self) -> u8 {
        u8::try_from(self.earlier_tries).unwrap_or(u8::MAX)
    }
}
