//! Times frames, and sleeps them out only when vsync evidently does not hold them back.

use std::thread;
use std::time::{Duration, Instant, SystemTime};

use tricade_host::clock::STALL;

/// The frame that sleeping makes. It is a little under one at 60 Hz, so it misses no vsync there.
const STEADY: Duration = Duration::from_micros(16_200);
/// How many frames in a row, none of them slept out, are judged together.
const TRIAL_FRAMES: usize = 15;
/// How many are slept out before the next trial. Vsync comes and goes as a window is hidden.
const FRAMES_BETWEEN_TRIALS: u32 = 120;

/// The clock of the window's frames.
pub struct Pace {
    pacer: Pacer,
    started: Instant,
    /// The steady clock stands still while the machine sleeps, and this one does not.
    calendar: SystemTime,
}

impl Pace {
    pub fn start(has_gpu: bool) -> Self {
        Self {
            pacer: Pacer::new(has_gpu),
            started: Instant::now(),
            calendar: SystemTime::now(),
        }
    }

    /// Ends a frame that was handed to the driver at `drawn`, and returns its length.
    pub fn lap(&mut self, drawn: Instant) -> Duration {
        thread::sleep(self.pacer.rest_after(Frame {
            length: self.started.elapsed(),
            swap: drawn.elapsed(),
        }));
        let (steady, calendar) = (self.started.elapsed(), self.calendar.elapsed());
        (self.started, self.calendar) = (self.started + steady, SystemTime::now());
        calendar
            .ok()
            .filter(|&length| length > STALL)
            .unwrap_or(steady)
    }
}

#[derive(Clone, Copy, Debug)]
struct Frame {
    /// All of it but the sleep.
    length: Duration,
    /// The part spent in showing it, which is where vsync holds a frame back.
    swap: Duration,
}

impl Frame {
    /// The shorter a frame is, the fewer displays can explain it, and the less proof is needed.
    fn ran_free(self) -> bool {
        let shorter_than_at = |hertz: u32| self.length < Duration::from_secs(1) / hertz;
        shorter_than_at(550)
            || (shorter_than_at(260) && self.swap < self.length / 4)
            || self.swap < self.length / 32
    }
}

struct Pacer {
    /// Software OpenGL spends its swap in drawing, which would pass for vsync.
    has_gpu: bool,
    trial: Vec<Frame>,
    frames_to_sleep: u32,
}

impl Pacer {
    fn new(has_gpu: bool) -> Self {
        Self {
            has_gpu,
            trial: Vec::new(),
            frames_to_sleep: 0,
        }
    }

    fn rest_after(&mut self, frame: Frame) -> Duration {
        if !self.has_gpu || self.frames_to_sleep > 0 {
            self.frames_to_sleep = self.frames_to_sleep.saturating_sub(1);
            return STEADY.saturating_sub(frame.length);
        }
        self.trial.push(frame);
        if self.trial.len() == TRIAL_FRAMES {
            // A driver lets a few frames through at once to fill its queue, so a few prove nothing.
            let free = self
                .trial
                .drain(..)
                .filter(|frame| frame.ran_free())
                .count();
            if 4 * free > 3 * TRIAL_FRAMES {
                self.frames_to_sleep = FRAMES_BETWEEN_TRIALS;
            }
        }
        Duration::ZERO
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::ease::scatter;

    /// A display and its driver. Times are in milliseconds.
    struct Simulation {
        pacer: Pacer,
        now: f64,
        /// When each frame so far reached the screen.
        shown: Vec<f64>,
        slept: f64,
    }

    impl Simulation {
        const SWAP_COST: f64 = 0.1;
        const OVERSLEEP: f64 = 0.15;

        fn new(has_gpu: bool) -> Self {
            Self {
                pacer: Pacer::new(has_gpu),
                now: 0.0,
                shown: vec![0.0; 3],
                slept: 0.0,
            }
        }

        /// Runs frames whose work varies by a fifth, with `queue` of them allowed to await vsync.
        /// Returns the times between those on screen.
        fn run(&mut self, frames: usize, work: f64, hertz: Option<f64>, queue: usize) -> Vec<f64> {
            let duration = |milliseconds: f64| Duration::from_secs_f64(milliseconds / 1000.0);
            let first = self.shown.len() - 1;
            for index in first + 1..=first + frames {
                let drawn = self.now + work * (0.8 + 0.4 * f64::from(scatter(index as u32)));
                let ready = drawn + Self::SWAP_COST;
                let vsync = |hertz: f64| {
                    let after = ready.max(self.shown[index - 1] + 0.01);
                    (after * hertz / 1000.0).ceil() * 1000.0 / hertz
                };
                self.shown.push(hertz.map_or(ready, vsync));
                let returned = ready.max(self.shown[index - queue]);
                let rest = self.pacer.rest_after(Frame {
                    length: duration(returned - self.now),
                    swap: duration(returned - drawn),
                });
                let rest = 1000.0 * rest.as_secs_f64();
                self.slept += rest;
                self.now = returned
                    + if rest > 0.0 {
                        rest + Self::OVERSLEEP
                    } else {
                        0.0
                    };
            }
            self.shown[first..]
                .windows(2)
                .map(|pair| pair[1] - pair[0])
                .collect()
        }
    }

    fn doubled(intervals: &[f64], hertz: f64) -> usize {
        intervals
            .iter()
            .filter(|&&interval| interval > 1500.0 / hertz)
            .count()
    }

    #[test]
    fn with_vsync_no_frame_is_slept_out_or_shown_twice() {
        for hertz in [60.0, 75.0, 90.0, 100.0, 120.0, 144.0, 165.0, 240.0] {
            for work in [0.2, 1.0, 2.5, 3.3] {
                for queue in 0..=2 {
                    let mut display = Simulation::new(true);
                    let intervals = display.run(1000, work, Some(hertz), queue);
                    let found = (display.slept, doubled(&intervals, hertz));
                    assert_eq!(found, (0.0, 0), "{work} ms at {hertz} Hz, {queue} queued");
                }
            }
        }
    }

    #[test]
    fn without_vsync_frames_come_at_about_sixty_a_second() {
        for has_gpu in [true, false] {
            for work in [0.2, 1.0, 2.5, 5.0, 12.0] {
                let mut display = Simulation::new(has_gpu);
                display.run(1350, work, None, 0);
                let rate = 1350.0 * 1000.0 / display.now;
                assert!((60.0..70.0).contains(&rate), "{work} ms gave {rate}");
            }
        }
    }

    #[test]
    fn sleeping_ends_within_seconds_of_vsync_coming_back() {
        let mut display = Simulation::new(true);
        display.run(200, 1.0, None, 0);
        let while_asleep = display.run(FRAMES_BETWEEN_TRIALS as usize, 1.0, Some(144.0), 1);
        assert!(doubled(&while_asleep, 144.0) > 0);
        assert_eq!(doubled(&display.run(500, 1.0, Some(144.0), 1), 144.0), 0);
    }
}
