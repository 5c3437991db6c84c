//! Turns a wheel's notches and a trackpad's pixels into rows.

use std::time::Duration;

use super::Family;

/// After this long with no movement, the next one starts a new gesture.
const GESTURE_GAP: Duration = Duration::from_millis(150);

#[derive(Default)]
pub(super) struct Wheel {
    /// Rows moved and not yet reported, while a gesture lasts.
    spare: Option<f32>,
    direction: f32,
    still_for: Duration,
}

impl Wheel {
    pub fn pass(&mut self, elapsed: Duration) {
        self.still_for += elapsed;
        if self.still_for > GESTURE_GAP {
            self.spare = None;
        }
    }

    /// The rows down the page for a movement `up`, in the system's units. A gesture's first row
    /// comes at once, since a slow notch on macOS is as little as a pixel.
    pub fn turn(&mut self, up: f32, family: Family) -> i32 {
        let per_row: f32 = match family {
            Family::X11 => 1.0,
            Family::Windows => 120.0,
            Family::MacOs | Family::Browser => 60.0,
        };
        let (direction, rows) = (-up.signum(), up.abs() / per_row);
        let moved: f32 = match self.spare {
            Some(spare) if direction == self.direction => spare + rows,
            _ => rows.max(1.0),
        };
        *self = Self {
            spare: Some(moved.fract()),
            direction,
            still_for: Duration::ZERO,
        };
        (direction * moved.trunc()) as i32
    }
}
