//! Keeps taps that were meant for the game from answering the question that follows it.

use std::time::Duration;

/// A question is on screen for this long before it can be answered.
const SHOWN: Duration = Duration::from_millis(600);
/// And the tapping must have stopped for this long.
const QUIET: Duration = Duration::from_millis(450);

#[derive(Clone, Copy, Debug)]
pub(super) struct TapGuard {
    wait: Duration,
}

impl TapGuard {
    pub(super) const CLOSED: Self = Self { wait: SHOWN };
    pub(super) const OPEN: Self = Self {
        wait: Duration::ZERO,
    };

    pub(super) fn is_open(self) -> bool {
        self.wait.is_zero()
    }

    pub(super) fn pass(&mut self, elapsed: Duration) {
        self.wait = self.wait.saturating_sub(elapsed);
    }

    /// Whether a tap counts. One that does not keeps the guard closed a little longer.
    pub(super) fn admits_tap(&mut self) -> bool {
        if !self.is_open() {
            self.wait = self.wait.max(QUIET);
        }
        self.is_open()
    }
}
