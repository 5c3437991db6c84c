//! `--measure`: what frames cost.

use std::fmt::{self, Display};
use std::fs;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;

/// Frames at the start compile shaders and fill the glyph atlas, and are left out of the figures.
const WARM_UP: Duration = Duration::from_secs(1);

pub struct Meter {
    launched: Instant,
    length: Duration,
    /// Wall and CPU time from the launch until the first frame was on screen.
    first_frame: Option<(Duration, Duration)>,
    /// Wall and CPU time when the warm-up ended.
    warm: Option<(Instant, ProcessTime)>,
    warm_megabytes: Option<f64>,
    work: Vec<Duration>,
}

impl Meter {
    pub fn new(launched: Instant, length: Duration) -> Self {
        Self {
            launched,
            length,
            first_frame: None,
            warm: None,
            warm_megabytes: None,
            work: Vec::new(),
        }
    }

    /// Notes a frame that has been shown, and the CPU time that our own code took for it.
    pub fn frame_shown(&mut self, work: Duration) {
        let age: Duration = self.launched.elapsed();
        let (first, _) = *self
            .first_frame
            .get_or_insert_with(|| (age, ProcessTime::now().as_duration()));
        if self.warm.is_some() {
            self.work.push(work);
        } else if age >= first + WARM_UP {
            self.warm = Some((Instant::now(), ProcessTime::now()));
            self.warm_megabytes = resident_megabytes();
        }
    }

    pub fn is_done(&self) -> bool {
        self.warm
            .is_some_and(|(start, _)| start.elapsed() >= self.length)
    }
}

impl Display for Meter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Some((first, first_cpu)), Some((start, cpu)), false) =
            (self.first_frame, self.warm, self.work.is_empty())
        else {
            return write!(formatter, "too few frames to measure");
        };
        let milliseconds = |time: Duration| time.as_secs_f64() * 1000.0;
        let mut work: Vec<Duration> = self.work.clone();
        work.sort_unstable();
        let percentile = |percent: usize| milliseconds(work[(work.len() - 1) * percent / 100]);
        let frames = work.len() as f64;
        let (wall, cpu): (f64, f64) = (milliseconds(start.elapsed()), milliseconds(cpu.elapsed()));
        writeln!(
            formatter,
            "first frame  {:.0} ms ({:.0} ms of CPU)",
            milliseconds(first),
            milliseconds(first_cpu)
        )?;
        writeln!(
            formatter,
            "frames       {frames} at {:.1} a second",
            frames * 1000.0 / wall
        )?;
        writeln!(
            formatter,
            "own work     median {:.2} ms, 99th percentile {:.2} ms, worst {:.2} ms",
            percentile(50),
            percentile(99),
            percentile(100)
        )?;
        write!(
            formatter,
            "process      {:.1} ms of CPU a frame, {:.0}% of a core",
            cpu / frames,
            100.0 * cpu / wall
        )?;
        if let Some((before, after)) = self.warm_megabytes.zip(resident_megabytes()) {
            write!(
                formatter,
                "\nmemory       {before:.1} MB at the start, {after:.1} MB at the end"
            )?;
        }
        Ok(())
    }
}

/// The memory that the process holds, where the system tells it as Linux does.
fn resident_megabytes() -> Option<f64> {
    let status: String = fs::read_to_string("/proc/self/status").ok()?;
    let line: &str = status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:"))?;
    let kilobytes: f64 = line.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes / 1024.0)
}
