//! Tells a held key from one that is pressed again, where the terminal sends both as presses.
//!
//! A held key comes once, again after a delay, and from then on in a quick stream. Its first
//! repeat looks just like a second press, so such a press waits to see if a stream follows it.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use super::Press;

/// The delays before a first repeat that keyboards are set to.
const FIRST_REPEAT: RangeInclusive<Duration> =
    Duration::from_millis(150)..=Duration::from_millis(1100);
/// The longest gap within a stream.
const STREAM_GAP: Duration = Duration::from_millis(100);
/// No finger taps again this soon.
const FASTEST_TAP: Duration = Duration::from_millis(70);
/// Keys closer than this were sent together, which a keyboard's repeats are not.
const TOGETHER: Duration = Duration::from_millis(4);

/// What a key's repeats should do, on the screen where it went down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
    /// Each one counts, as in a list or in text.
    Act,
    Ignore,
    /// No press can wait, so the first repeat gets through and only the stream is ignored.
    IgnoreStream,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Counted,
    Doubted,
    Streaming,
}

struct Run {
    press: Press,
    last_seen: Instant,
    repeats: Repeats,
    phase: Phase,
}

/// The key that came last, which is the only one that a keyboard repeats.
#[derive(Default)]
pub struct HeldKey(Option<Run>);

impl HeldKey {
    /// Takes a press, and returns those that count now.
    pub fn press(&mut self, press: Press, at: Instant) -> Vec<Press> {
        let mut counted: Vec<Press> = self.due(at).into_iter().collect();
        let phase: Phase = match &self.0 {
            Some(run) if run.press == press => run.next_phase(at),
            _ => Phase::Counted,
        };
        let repeats = self.0.as_ref().map_or(Repeats::Ignore, |run| run.repeats);
        if phase == Phase::Counted {
            counted.extend(self.end());
            counted.push(press);
        }
        self.0 = Some(Run {
            press,
            last_seen: at,
            repeats,
            phase,
        });
        counted
    }

    /// Whether a repeat that the terminal has marked should act.
    pub fn may_repeat(&self, press: Press) -> bool {
        matches!(&self.0, Some(run) if run.press == press && run.repeats == Repeats::Act)
    }

    /// The press that has waited in vain for a stream, and so was a real one.
    pub fn due(&mut self, now: Instant) -> Option<Press> {
        let run: &mut Run = self.0.as_mut()?;
        (run.phase == Phase::Doubted && now - run.last_seen > STREAM_GAP).then(|| {
            run.phase = Phase::Counted;
            run.press
        })
    }

    /// Takes a release, and returns the press that was still in doubt.
    pub fn release(&mut self, press: Press) -> Option<Press> {
        self.0.as_ref().filter(|run| run.press == press)?;
        self.end()
    }

    /// Forgets the key, and returns the press that was still in doubt.
    pub fn end(&mut self) -> Option<Press> {
        let run: Run = self.0.take()?;
        (run.phase == Phase::Doubted).then_some(run.press)
    }

    pub fn set_repeats(&mut self, repeats: Repeats) {
        if let Some(run) = &mut self.0 {
            run.repeats = repeats;
        }
    }
}

impl Run {
    fn next_phase(&self, at: Instant) -> Phase {
        let gap: Duration = at - self.last_seen;
        match (self.repeats, self.phase) {
            (Repeats::Act, _) => Phase::Counted,
            (Repeats::IgnoreStream, _) if gap <= FASTEST_TAP => Phase::Streaming,
            (Repeats::IgnoreStream, _) => Phase::Counted,
            (Repeats::Ignore, Phase::Doubted) if gap <= TOGETHER => Phase::Counted,
            (Repeats::Ignore, Phase::Doubted | Phase::Streaming) if gap <= STREAM_GAP => {
                Phase::Streaming
            }
            (Repeats::Ignore, _) if FIRST_REPEAT.contains(&gap) => Phase::Doubted,
            (Repeats::Ignore, _) => Phase::Counted,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many times Enter counts when it comes at these milliseconds.
    fn count(repeats: Repeats, times: impl IntoIterator<Item = u64>) -> usize {
        let start = Instant::now();
        let at = |time: u64| start + Duration::from_millis(time);
        let mut key = HeldKey::default();
        let mut counted: usize = 0;
        for time in times {
            counted += key.press(Press::Enter, at(time)).len();
            key.set_repeats(repeats);
        }
        counted + usize::from(key.due(at(60_000)).is_some())
    }

    fn held(delay: u64, gap: u64) -> impl Iterator<Item = u64> {
        [0].into_iter()
            .chain((0..20).map(move |repeat| delay + repeat * gap))
    }

    #[test]
    fn a_held_key_counts_once_at_any_usual_delay_and_rate() {
        for (delay, gap) in [(660, 40), (500, 33), (500, 90), (250, 30), (1000, 15)] {
            assert_eq!(count(Repeats::Ignore, held(delay, gap)), 1);
            assert_eq!(count(Repeats::Act, held(delay, gap)), 21);
        }
        assert_eq!(count(Repeats::IgnoreStream, held(500, 33)), 2);
    }

    #[test]
    fn every_steady_tap_counts_and_so_do_keys_sent_together() {
        for gap in [0, 30, 120, 160, 400, 2000] {
            assert_eq!(
                count(Repeats::Ignore, (0..5).map(|tap| tap * gap)),
                5,
                "{gap}"
            );
        }
        assert_eq!(count(Repeats::Ignore, [0, 500, 500, 500]), 4);
    }

    #[test]
    fn a_press_in_doubt_keeps_its_place_before_the_next_key() {
        let start = Instant::now();
        let later = start + Duration::from_millis(300);
        let mut key = HeldKey::default();
        key.press(Press::Enter, start);
        assert_eq!(key.press(Press::Enter, later), []);
        assert_eq!(key.press(Press::Up, later), [Press::Enter, Press::Up]);
    }
}
