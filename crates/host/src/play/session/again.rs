//! Going back: to the start of the same game, or by one click of a Riddle.

use tricade_core::{GameAction, Playback, Recorder};

use super::Session;
use crate::games::Playable;
use crate::games::desk::{Desk, Slips};
use crate::progress::Assists;

impl<G: Playable> Session<G> {
    /// Plays the same game again. A level is given up first, and a puzzle only goes back to its start.
    pub fn retry(&mut self) {
        if !G::IS_PUZZLE {
            return self.restart(Some(self.game().seed()));
        }
        let (start, slips): (G, Slips) = (
            self.game().restarted(),
            self.game().slips_so_far(&self.desk),
        );
        if self.is_over {
            let assists: Assists = self.assists();
            *self = Self::prepared(&self.store, start);
            self.inherit(slips, assists);
            return;
        }
        // What was tried or opened is known now, and that is help.
        let has_learned: bool =
            slips != self.desk.slips || self.game().progress() > start.progress();
        self.mark(|assists| assists.restart |= has_learned);
        self.desk = Desk {
            slips,
            ..start.new_desk()
        };
        self.recorder = Recorder::new(start);
        if self.label.begun {
            self.note_move_at_the_desk();
        }
    }

    /// Makes a new try at a puzzle answer for the mistakes and the help of the last one.
    pub(crate) fn inherit(&mut self, slips: Slips, assists: Assists) {
        self.desk.slips = slips;
        self.mark(|own| *own = *own | assists);
    }

    /// Takes the last action that `is_slip` picks out of the game, as if it had never been played.
    /// It does not reach back past a hint, which would then have been given for another game.
    pub(crate) fn take_back(&mut self, is_slip: impl Fn(G::Action) -> bool) -> bool {
        let replay = self.replay();
        let mut actions = Vec::from_iter(replay.actions().filter_map(G::Action::from_number));
        let is_hint = |&action: &G::Action| {
            let mut assists = Assists::default();
            G::mark(action, &mut assists);
            assists.hint
        };
        let Some(place) = actions.iter().rposition(|&it| is_slip(it)) else {
            return false;
        };
        let Ok(start): Result<Playback<G>, _> = replay.playback() else {
            return false;
        };
        actions.remove(place);
        let mut recorder = Recorder::new(start.game().clone());
        let is_done: bool = !actions[place..].iter().any(is_hint)
            && actions
                .into_iter()
                .all(|action| recorder.apply(action).is_ok());
        if is_done {
            self.recorder = recorder;
            self.note_move_at_the_desk();
        }
        is_done
    }
}
