//! Whether a course can be won, and how hard it is. The work can be spread over many frames.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use crate::hero::bots::{self, Attempt, HumanLike};
use crate::hero::{Action, HeroGame, Search, Status, Unsolved};

/// How many attempts the human-like bot makes.
pub const ATTEMPTS: u32 = 24;

/// What the solver makes of a course.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is still looking, and has come as far as this location.
    Searching(u8),
    /// These actions win.
    Winnable(Vec<Action>),
    /// It found no win. [`Unsolved::is_impossible`] says whether it has shown that there is none.
    Unsolved(Unsolved),
}

impl Verdict {
    /// Whether the course can be won, or `None` if that is not known.
    pub fn is_winnable(&self) -> Option<bool> {
        match self {
            Self::Winnable(_) => Some(true),
            Self::Unsolved(unsolved) if unsolved.is_impossible => Some(false),
            Self::Searching(_) | Self::Unsolved(_) => None,
        }
    }
}

/// A bot's estimate of how hard a course is. It prints as words, such as `very hard`.
///
/// The scale is set by the game's own 18 levels. The human-like bot wins about 99% of its attempts
/// on the first level of a world, 83% on the second and 71% on the third.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    /// It wins at least 90% of its attempts, as on a first level.
    Easy,
    /// It wins at least 77%, as on a second level.
    Medium,
    /// It wins at least half, as on a third level.
    Hard,
    /// It wins less often than on any of the levels.
    VeryHard,
}

impl Difficulty {
    fn of(share_of_wins: f32) -> Self {
        match share_of_wins {
            0.9.. => Self::Easy,
            0.77.. => Self::Medium,
            0.5.. => Self::Hard,
            _ => Self::VeryHard,
        }
    }
}

impl Display for Difficulty {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(["easy", "medium", "hard", "very hard"][*self as usize])
    }
}

/// Where an attempt of the human-like bot ended without a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// The hero's location.
    pub location: u8,
    /// Whether it saw no press there that it could trust, and stopped unharmed.
    pub is_stuck: bool,
}

/// Judges a course: first the solver, then the masher, then [`ATTEMPTS`] of the human-like bot.
/// The bots play only a course that the solver has won.
///
/// Its work is counted in simulated ticks, so the judgement is the same on every machine, however
/// the work is divided.
///
/// ```
/// use tricade_core::hero::course::{Course, Difficulty, Judge};
///
/// let mut judge = Judge::new(&"###..###F".parse::<Course>()?.game());
/// while !judge.advance(10_000) {
///     // Draw a frame.
/// }
/// assert_eq!(judge.verdict().is_winnable(), Some(true));
/// assert_eq!(judge.difficulty(), Some(Difficulty::Easy));
/// assert_eq!(judge.mashing_wins(), Some(true));
/// # Ok::<(), tricade_core::hero::CourseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Judge {
    start: HeroGame,
    work: Work,
    verdict: Verdict,
    mashing_wins: Option<bool>,
    wins: u32,
    failures: Vec<Failure>,
}

#[derive(Clone, Debug)]
enum Work {
    Solving(Box<Search>),
    /// The intervals between presses that are still to be tried.
    Mashing(RangeInclusive<u32>),
    Playing(Box<HumanLike>),
    Done,
}

impl Judge {
    /// A judge of the game that begins here, which has done no work yet.
    pub fn new(start: &HeroGame) -> Self {
        Self {
            work: Work::Solving(Box::new(Search::new(start))),
            verdict: Verdict::Searching(start.location()),
            start: start.clone(),
            mashing_wins: None,
            wins: 0,
            failures: Vec::new(),
        }
    }

    /// The whole judgement at once.
    pub fn finished(start: &HeroGame) -> Self {
        let mut judge = Self::new(start);
        while !judge.advance(u32::MAX) {}
        judge
    }

    /// Simulates about so many ticks, and says whether the judgement is complete.
    pub fn advance(&mut self, ticks: u32) -> bool {
        match &mut self.work {
            Work::Solving(search) => match search.advance(ticks) {
                None => self.verdict = Verdict::Searching(search.reach()),
                Some(Ok(plan)) => {
                    self.verdict = Verdict::Winnable(plan);
                    self.work = Work::Mashing(bots::MASHING_INTERVALS);
                }
                Some(Err(unsolved)) => {
                    self.verdict = Verdict::Unsolved(unsolved);
                    self.work = Work::Mashing(bots::MASHING_INTERVALS);
                }
            },
            Work::Mashing(intervals) => {
                let mut spent: usize = 0;
                while self.mashing_wins.is_none() && spent <= ticks as usize {
                    let attempt: Option<Attempt> =
                        intervals.next().map(|it| bots::masher(&self.start, it));
                    spent += attempt.as_ref().map_or(0, |it| it.actions.len());
                    match attempt {
                        Some(attempt) if attempt.is_won() => self.mashing_wins = Some(true),
                        Some(_) => {}
                        None => self.mashing_wins = Some(false),
                    }
                }
                if self.mashing_wins.is_some() {
                    self.begin_attempt();
                }
            }
            Work::Playing(bot) => {
                if !bot.advance(ticks) {
                    match bot.game().status() {
                        Status::Won => self.wins += 1,
                        _ => self.failures.push(Failure {
                            location: bot.game().location(),
                            is_stuck: bot.game().eliminated_by().is_none(),
                        }),
                    }
                    self.begin_attempt();
                }
            }
            Work::Done => {}
        }
        self.is_complete()
    }

    fn begin_attempt(&mut self) {
        let made: u32 = self.attempts();
        self.work = if made < ATTEMPTS && matches!(self.verdict, Verdict::Winnable(_)) {
            let bot = HumanLike::new(self.start.clone(), u64::from(made)).impatient();
            Work::Playing(Box::new(bot))
        } else {
            Work::Done
        };
    }

    /// Whether all the work is done.
    pub fn is_complete(&self) -> bool {
        matches!(self.work, Work::Done)
    }

    /// The game that is being judged, before its first action.
    pub fn start(&self) -> &HeroGame {
        &self.start
    }

    /// What the solver has found so far.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// The furthest location at which the solver has stood, or the last one if it has won.
    pub fn reach(&self) -> u8 {
        match &self.verdict {
            Verdict::Searching(reach) => *reach,
            Verdict::Winnable(_) => self.start.last_location(),
            Verdict::Unsolved(unsolved) => unsolved.reach,
        }
    }

    /// The solver's winning actions, or else those that take it furthest.
    pub fn best_actions(&self) -> &[Action] {
        match &self.verdict {
            Verdict::Searching(_) => &[],
            Verdict::Winnable(plan) => plan,
            Verdict::Unsolved(unsolved) => &unsolved.furthest,
        }
    }

    /// Whether pressing steadily without looking wins at some pace, once that is known.
    pub fn mashing_wins(&self) -> Option<bool> {
        self.mashing_wins
    }

    /// The attempts that the human-like bot has finished.
    pub fn attempts(&self) -> u32 {
        self.wins + self.failures.len() as u32
    }

    /// How many of those it has won.
    pub fn wins(&self) -> u32 {
        self.wins
    }

    /// Where the others ended.
    pub fn failures(&self) -> &[Failure] {
        &self.failures
    }

    /// The share of its attempts so far that it has won, from 0 to 1.
    pub fn human_wins(&self) -> f32 {
        self.wins as f32 / self.attempts().max(1) as f32
    }

    /// The estimate from the attempts so far, or `None` before the first has ended.
    pub fn difficulty(&self) -> Option<Difficulty> {
        (self.attempts() > 0).then(|| Difficulty::of(self.human_wins()))
    }
}
