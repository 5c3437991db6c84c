//! The patterns that a game of Classic has ruled out. A game keeps no history, so its replay tells.

use tricade_core::matching::{Ball, MatchingGame, Mode, Pattern};
use tricade_core::{Game, Replay};

/// In the order of their first showing. The start is left out, since it is never the secret.
#[derive(Clone, Debug, Default)]
pub struct Tried(Vec<Pattern>);

impl Tried {
    pub fn of(game: &MatchingGame) -> Self {
        let mut tried = Self::default();
        tried.note(game);
        tried
    }

    pub fn over(past: &Replay) -> Self {
        let Ok(mut playback) = past.playback::<MatchingGame>() else {
            return Self::default();
        };
        let mut tried = Self::of(playback.game());
        while let Some(Ok(_)) = playback.next() {
            tried.note(playback.game());
        }
        tried
    }

    pub fn note(&mut self, game: &MatchingGame) {
        let balls: Pattern = game.balls();
        let is_a_try: bool =
            game.options().mode() == Mode::Classic && balls.iter().any(|it| it == Ball::Down);
        if is_a_try && game.outcome().is_none() && !self.0.contains(&balls) {
            self.0.push(balls);
        }
    }

    pub fn patterns(&self) -> &[Pattern] {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use tricade_core::Recorder;
    use tricade_core::matching::{Action, Options, Pole};

    use super::*;

    #[test]
    fn each_pattern_is_listed_once_and_neither_the_start_nor_the_secret() {
        let game = MatchingGame::with_secret(Options::default(), &[Ball::Down; 3]).unwrap();
        let mut recorder = Recorder::new(game);
        for number in [1, 1, 1, 2, 3] {
            recorder
                .apply(Action::Click(Pole::try_from(number).unwrap()))
                .unwrap();
        }
        let tried = Tried::over(&recorder.replay());
        let words = Vec::from_iter(tried.patterns().iter().map(Pattern::to_string));
        assert_eq!(words, ["down up up", "down down up"]);
    }
}
