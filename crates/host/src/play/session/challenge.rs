//! A game as an attempt at a stop of the journey, a day's game or a race.

use tricade_core::share::SharedGame;

use super::Session;
use crate::games::Playable;
use crate::progress::{Challenge, Day, Fact};

impl<G: Playable> Session<G> {
    /// Makes a game that has not begun an attempt at a challenge.
    pub(in crate::play) fn begin_challenge(&mut self, challenge: Challenge) {
        self.label.challenge = Some(challenge.clone());
        match challenge {
            Challenge::Daily(_, day) => self.begin_day(day),
            Challenge::Race(_) => self.label.assists.chosen_seed = G::IS_PUZZLE,
            Challenge::Level(_) | Challenge::Rung(..) => {}
        }
    }

    fn begin_day(&mut self, day: Day) {
        let (game, on_the_day) = (G::KIND, day >= self.store.today());
        let (own_run, is_script): (u64, bool) = (self.label.run, self.store.is_for_script());
        let claim = || {
            self.store.record(|log| {
                if log.facts.attempt(game, day).has_ended() {
                    return None;
                }
                // An attempt whose file was never written starts again, as the same run.
                log.facts.open_attempt(game, day).or_else(|| {
                    log.add(Fact::Begun {
                        run: own_run,
                        game,
                        day,
                        on_the_day,
                    });
                    Some(own_run)
                })
            })
        };
        let Some(run): Option<u64> = (!is_script).then(claim).flatten() else {
            (self.label.is_practice, self.label.assists.chosen_seed) = (true, G::IS_PUZZLE);
            if is_script {
                self.remark("This game is not scored, because a script or a pipe is playing it.");
            }
            return;
        };
        (self.label.run, self.label.on_the_day) = (run, on_the_day && run == own_run);
        self.has_copies = true;
        self.share_assists();
        // Looking at it has used the attempt up, so it must be there to come back to.
        self.note_move();
        self.keep();
    }

    /// Makes the attempt at a day's game a race too, against the game in this share code.
    pub(in crate::play) fn race_on_the_day(&mut self, code: &str) {
        (self.label.rival, self.has_changed) = (Some(code.to_owned()), true);
        self.remark("This is one of the day's three, so it is your scored attempt.");
    }

    pub fn challenge(&self) -> Option<&Challenge> {
        self.label.challenge.as_ref()
    }

    /// The friend's game that this one is a race against.
    pub fn rival(&self) -> Option<SharedGame> {
        self.race()?.rival()
    }

    /// The challenge that another try at this game is.
    pub fn challenge_to_retry(&self) -> Option<Challenge> {
        self.race().or_else(|| self.challenge().cloned())
    }

    fn race(&self) -> Option<Challenge> {
        let plain = || {
            self.challenge()
                .filter(|it| matches!(it, Challenge::Race(_)))
        };
        (self.label.rival.clone().map(Challenge::Race)).or_else(|| plain().cloned())
    }

    /// Whether it is one of a day's games, and not the first attempt at it.
    pub fn is_practice(&self) -> bool {
        self.label.is_practice
    }
}
