//! Keeps a press that was meant for one thing from landing on what has taken its place.

use std::time::Duration;

/// A page that follows play is on screen for this long before it can be answered.
const SHOWN: Duration = Duration::from_millis(600);
/// The tapping must also have stopped for this long.
const QUIET: Duration = Duration::from_millis(450);
/// Two taps are a double tap if they come within this time and this many CSS pixels.
const DOUBLE_TAP_TIME: Duration = Duration::from_millis(350);
const DOUBLE_TAP_DISTANCE: f32 = 24.0;

/// Holds a page back while the player is still tapping at the game.
#[derive(Clone, Copy, Debug)]
pub(super) struct PlayGuard {
    wait: Duration,
}

impl PlayGuard {
    pub(super) const fn new(is_closed: bool) -> Self {
        Self {
            wait: if is_closed { SHOWN } else { Duration::ZERO },
        }
    }

    pub(super) fn is_open(self) -> bool {
        self.wait.is_zero()
    }

    pub(super) fn pass(&mut self, elapsed: Duration) {
        self.wait = self.wait.saturating_sub(elapsed);
    }

    /// Whether a press counts. One that does not keeps the guard closed a little longer.
    pub(super) fn admits_press(&mut self) -> bool {
        if !self.is_open() {
            self.wait = self.wait.max(QUIET);
        }
        self.is_open()
    }
}

/// Where a finger or a pointer landed, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub x: f32,
    pub y: f32,
}

/// Drops the second half of a double tap if the first half has put another control under the finger.
#[derive(Debug, Default)]
pub(super) struct DoubleTapGuard {
    last: Option<Tap>,
}

#[derive(Debug)]
struct Tap {
    /// Which of the flow's turns it was on, and on which control.
    target: (u64, String),
    spot: Spot,
    age: Duration,
}

impl DoubleTapGuard {
    pub(super) fn pass(&mut self, elapsed: Duration) {
        if let Some(tap) = &mut self.last {
            tap.age += elapsed;
        }
    }

    pub(super) fn admits_tap(&mut self, turn: u64, id: &str, spot: Spot) -> bool {
        let target: (u64, String) = (turn, id.to_owned());
        let is_stray: bool = self.last.as_ref().is_some_and(|last| {
            let distance: f32 = (last.spot.x - spot.x).hypot(last.spot.y - spot.y);
            last.age < DOUBLE_TAP_TIME && distance < DOUBLE_TAP_DISTANCE && last.target != target
        });
        if !is_stray {
            let age: Duration = Duration::ZERO;
            self.last = Some(Tap { target, spot, age });
        }
        !is_stray
    }
}
