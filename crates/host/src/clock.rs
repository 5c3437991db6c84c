//! Turns frames of any length into the game's fixed ticks.

use std::time::Duration;

use tricade_core::TICKS_PER_SECOND;

/// A frame longer than this is a stall: a dragged or minimised window, a stopped job, or sleep.
pub const STALL: Duration = Duration::from_millis(500);

/// The speed of ordinary play, in percent.
pub const FULL_SPEED: u32 = 100;

/// One tick, in nanoseconds × ticks a second × percent. Integers, so that no time is lost to
/// rounding however it is cut into frames.
const TICK: u64 = 1_000_000_000 * FULL_SPEED as u64;

/// What a frame's time came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advance {
    /// This many ticks are due.
    Ticks(u32),
    /// The frame was longer than [`STALL`]. Its time is dropped, and a live game should pause.
    Stalled,
}

/// Keeps the part of a tick that is left over from one frame to the next.
#[derive(Clone, Copy, Debug, Default)]
pub struct TickClock {
    left_over: u64,
}

impl TickClock {
    /// Adds a frame's time, played at `speed` percent.
    pub fn advance(&mut self, elapsed: Duration, speed: u32) -> Advance {
        if elapsed > STALL {
            return Advance::Stalled;
        }
        let rate = u64::from(TICKS_PER_SECOND) * u64::from(speed);
        let time: u64 = self.left_over + elapsed.as_nanos() as u64 * rate;
        self.left_over = time % TICK;
        Advance::Ticks((time / TICK) as u32)
    }

    /// How far the present is from the last tick to the next, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.left_over as f32 / TICK as f32
    }

    /// How long to wait for the next tick at `speed` percent.
    pub fn until_next_tick(&self, speed: u32) -> Duration {
        let rate = u64::from(TICKS_PER_SECOND) * u64::from(speed.max(1));
        Duration::from_nanos((TICK - self.left_over).div_ceil(rate))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks_in_ten_seconds(frames_a_second: u32, speed: u32) -> u32 {
        let mut clock = TickClock::default();
        let instant = |frame| Duration::from_secs(1) * frame / frames_a_second;
        (0..10 * frames_a_second)
            .map(
                |frame| match clock.advance(instant(frame + 1) - instant(frame), speed) {
                    Advance::Ticks(ticks) => ticks,
                    Advance::Stalled => panic!("no frame is that long"),
                },
            )
            .sum()
    }

    #[test]
    fn every_frame_rate_gives_sixty_ticks_a_second() {
        for rate in [7, 30, 60, 144, 240] {
            assert_eq!(ticks_in_ten_seconds(rate, FULL_SPEED), 600);
            assert_eq!(ticks_in_ten_seconds(rate, 50), 300);
        }
    }

    #[test]
    fn a_stall_is_reported_and_never_caught_up() {
        let mut clock = TickClock::default();
        assert_eq!(clock.advance(Duration::MAX, FULL_SPEED), Advance::Stalled);
        let next = clock.until_next_tick(FULL_SPEED);
        assert_eq!(clock.advance(next, FULL_SPEED), Advance::Ticks(1));
    }
}
