//! Lets typed commands play on a session.

use tricade_core::Events;

use super::Session;
use crate::Playable;
use crate::games::narration::Player;

impl<G: Playable> Player<G> for Session<G> {
    fn game(&self) -> &G {
        Self::game(self)
    }

    fn apply(&mut self, action: G::Action) -> Result<Events<G::Event>, G::Refusal> {
        // With time to think, a run is no match for one that is played live.
        self.mark_slowed();
        Self::apply(self, action)
    }
}
