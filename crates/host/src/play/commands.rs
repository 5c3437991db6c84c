//! Plays typed commands on a game, and puts what happens in it into words.

use tricade_core::{Events, Game};

use super::show::{Action, Event};
use super::{Playing, Show};
use crate::Playable;
use crate::games::desk::Desk;
use crate::games::narration::command::Command;
use crate::games::narration::{Answer, Narrated, Player, Refused};

/// The news keeps this many sentences for a frontend that never asks for it.
const MAX_NEWS: usize = 64;

impl<S: Show> Playing<S> {
    /// Plays one of the game's own commands.
    pub(crate) fn obey(&mut self, command: Command, answer: &mut Answer) -> Result<(), Refused> {
        // A puzzle that was given up does not know that it is over.
        if self.session.is_over() && self.game().outcome().is_none() {
            return Err(Refused("the game is over".into()));
        }
        S::Game::obey(self, command, answer)
    }

    /// Adds what came of an action to the news.
    pub(super) fn report(&mut self, action: Action<S>, events: &[Event<S>]) {
        if events.is_empty() {
            return;
        }
        let mut answer = Answer::default();
        self.game().report(action, events, &mut answer);
        if let Some(result) = self.session.result()
            && !answer.sentences().any(|sentence| sentence == result)
        {
            answer.say(result);
        }
        self.announce(&answer);
    }

    pub(crate) fn announce(&mut self, answer: &Answer) {
        self.news.extend(answer.sentences().map(str::to_owned));
        self.news.drain(..self.news.len().saturating_sub(MAX_NEWS));
    }
}

impl<S: Show> Player<S::Game> for Playing<S> {
    fn game(&self) -> &S::Game {
        self.session.game()
    }

    fn apply(&mut self, action: Action<S>) -> Result<Events<Event<S>>, <S::Game as Game>::Refusal> {
        // With time to think, a run is no match for one that is played live.
        self.session.mark_slowed();
        self.play(action)
    }

    fn desk(&self) -> &Desk {
        self.session.desk()
    }

    fn set_desk(&mut self, desk: Desk) {
        self.session.set_desk(desk);
    }

    fn take_back(&mut self) -> bool {
        self.session.take_back(S::Game::can_take_back)
    }
}
