//! Island Hero in a session.

use std::time::Duration;

use tricade_core::hero::{self, Action, HeroGame, LAST_LOCATION, Options};
use tricade_core::{Game, Outcome, Rules};

use super::{AnySession, Playable, Session};
use crate::record::{Mode, Score};
use crate::text::count;

impl Session<HeroGame> {
    /// Whether this level is won, and another follows it.
    pub fn has_next_level(&self) -> bool {
        self.following().is_some()
    }

    /// Starts the next level, if there is one. It keeps the seed, so a daily run stays shared.
    pub fn next_level(&mut self) {
        if let Some(options) = self.following() {
            self.move_on(options, Some(self.game().seed()));
        }
    }

    fn following(&self) -> Option<Options> {
        let is_won: bool = self.game().outcome() == Some(Outcome::Won);
        self.game().options().next_level().filter(|_| is_won)
    }
}

impl Playable for HeroGame {
    const IS_PUZZLE: bool = false;
    // Each one runs the solver.
    const AUTOSAVE_EVERY: Duration = Duration::from_secs(5);

    fn on_newest_rules(options: Options) -> Options {
        options.with_rules(Rules::NEWEST)
    }

    fn mode(&self) -> Mode {
        let options: Options = self.options();
        Mode {
            name: format!("{} {}", options.world(), options.level()),
            place: 100 * options.world() as u16 + u16::from(options.level().number()),
        }
    }

    fn standing(&self) -> String {
        format!(
            "location {}, {}",
            self.location(),
            count(self.coins(), "coin")
        )
    }

    fn score(&self) -> Option<Score> {
        // Wherever in the arena he beat the boss, he runs on to the end.
        let location: u8 = match self.outcome() {
            Some(Outcome::Won) => LAST_LOCATION,
            _ => self.location(),
        };
        Some(Score::Distance {
            location,
            ticks: self.tick(),
        })
    }

    fn is_idle(action: Action) -> bool {
        action == Action::Wait
    }

    fn is_survivable(&self) -> bool {
        hero::solve(self).is_some()
    }

    fn into_any(session: Session<Self>) -> AnySession {
        AnySession::Hero(session)
    }
}
