//! Times frames, and sleeps out those that vsync does not hold back.

use std::thread;
use std::time::{Duration, Instant, SystemTime};

use cpu_time::ProcessTime;
use tricade_host::clock::STALL;

/// A little under a frame at 144 Hz and at 60 Hz, so that a sleep never makes one miss its vsync.
const FASTEST: Duration = Duration::from_micros(6_500);
const STEADY: Duration = Duration::from_micros(16_200);

/// The start of a frame.
pub struct Pace {
    steady: Instant,
    /// The steady clock stands still while the machine sleeps, and this one does not.
    calendar: SystemTime,
    cpu: ProcessTime,
}

impl Pace {
    pub fn start() -> Self {
        Self {
            steady: Instant::now(),
            calendar: SystemTime::now(),
            cpu: ProcessTime::now(),
        }
    }

    /// Ends a frame and starts the next. Returns the length of the one that ended.
    pub fn lap(&mut self) -> Duration {
        thread::sleep(shortest_frame(self.cpu.elapsed()).saturating_sub(self.steady.elapsed()));
        let last: Self = std::mem::replace(self, Self::start());
        match self.calendar.duration_since(last.calendar) {
            Ok(length) if length > STALL => length,
            _ => self.steady - last.steady,
        }
    }
}

/// More than 60 frames a second are drawn only while they take under a quarter of a core.
fn shortest_frame(cpu: Duration) -> Duration {
    (4 * cpu).clamp(FASTEST, STEADY)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cheap_frames_leave_the_core_idle_and_dear_ones_still_reach_sixty_a_second() {
        for micros in [10, 500, 2_000, 4_000] {
            let cpu = Duration::from_micros(micros);
            assert!(shortest_frame(cpu) >= 4 * cpu);
        }
        assert!(shortest_frame(Duration::from_millis(1)) < Duration::from_secs(1) / 144);
        assert!(shortest_frame(Duration::from_millis(12)) < Duration::from_secs(1) / 60);
    }
}
