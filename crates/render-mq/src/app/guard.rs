//! Keeps taps that were meant for the game from answering the question that follows it.

/// A question is on screen for this long before it can be answered, in seconds.
const SHOWN: f32 = 0.6;
/// And the tapping must have stopped for this long.
const QUIET: f32 = 0.45;

#[derive(Clone, Copy, Debug)]
pub struct TapGuard {
    wait: f32,
}

impl TapGuard {
    pub const CLOSED: Self = Self { wait: SHOWN };
    pub const OPEN: Self = Self { wait: 0.0 };

    pub fn is_open(self) -> bool {
        self.wait <= 0.0
    }

    pub fn pass(&mut self, seconds: f32) {
        self.wait -= seconds;
    }

    /// Whether a tap counts. One that does not keeps the guard closed a little longer.
    pub fn admits_tap(&mut self) -> bool {
        if !self.is_open() {
            self.wait = self.wait.max(QUIET);
        }
        self.is_open()
    }
}
