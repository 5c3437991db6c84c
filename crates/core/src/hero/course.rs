//! Levels of one's own, written in the sketch language.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::Arc;

use thiserror::Error;

use super::orc::MAX_ORCS;
use super::tuning::ARENA_START;
use super::{HeroGame, Options, level};
use crate::{Rules, Seed};

/// Keeps the land within the heights that a save can hold.
const MAX_STEPS: usize = 300;
const COMMENT: char = ';';
const ORCS: &str = "grstnoO";
const PLACES: &str = "#_c.,:v^=*?~TW$!&";
const STEPS: &str = "+-'%/|";

/// A level of one's own, from the start to the arena. Plain island fills what it leaves.
///
/// It is read from text with one mark for each location. Spaces and blank lines are ignored, and
/// `;` begins a comment. What cycles on one line cycles together. It prints as its marks alone.
///
/// | mark | is |
/// | --- | --- |
/// | `#` `c` | island, island with a coin above it |
/// | `.` `:` `v` `^` | gap, and gap with a coin, a gem, a fireball |
/// | `=` `*` `?` `~` | plank, dandelion, phantom island, raft |
/// | `g` `r` `s` `t` `n` | green orc, red orc, shield-bearer, thrower, the world's native orc |
/// | `T` `W` | island with TNT, with a windmill |
/// | `$` `!` `&` | island with a coin chest, a weapon chest, a pair of weapon chests |
/// | `_` `o` | by the seed: an island or nothing, any orc |
/// | `,` `O` | a gap, any orc: more often on harder levels, and otherwise nothing |
///
/// These take no location:
///
/// | mark | does |
/// | --- | --- |
/// | `+` `-` | raises, lowers the land by half a hero |
/// | `%` `'` | by the seed: raises or lowers it or neither, raises it more often on harder levels |
/// | `/` | in Downhill, keeps the land level over a gap |
/// | `\|` | makes what cycles run as a wave, to the end of the line |
///
/// ```
/// use tricade_core::hero::{self, Course, Options};
/// use tricade_core::Seed;
///
/// let course: Course = "###! ..+#g ; one gap and one orc".parse()?;
/// let game = course.start(Options::default(), Seed::from(7_u64));
/// assert_eq!(game.orcs().count(), 1);
/// assert!(hero::solve(&game).is_some());
///
/// let mistake = "###\n#.x#".parse::<Course>().unwrap_err();
/// assert_eq!(mistake.to_string(), "line 2, column 3: 'x' is not a mark of a course");
/// # Ok::<(), hero::CourseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Course {
    /// The lines that have marks, with nothing else on them.
    marks: Arc<str>,
}

/// Why text is not a course, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("line {line}, column {column}: {mistake}")]
pub struct CourseError {
    line: usize,
    column: usize,
    mistake: Mistake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
enum Mistake {
    #[error("{0:?} is not a mark of a course")]
    Unknown(char),
    #[error("a course must start on an island, # or c")]
    Start,
    #[error("a course has at most {ARENA_START} locations before the arena")]
    TooLong,
    #[error("a course has at most {MAX_ORCS} orcs")]
    TooManyOrcs,
    #[error("a course has at most {MAX_STEPS} lines and marks that take no location")]
    TooManySteps,
}

impl CourseError {
    /// The line of the mistake, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Its place in that line, in characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }
}

/// The most of each thing that the marks so far can make, whatever the seed.
#[derive(Default)]
struct Tally {
    locations: u8,
    orcs: usize,
    steps: usize,
}

impl Tally {
    fn add(&mut self, mark: char, starts_line: bool) -> Result<(), Mistake> {
        let is_orc: bool = ORCS.contains(mark);
        let is_place: bool = is_orc || PLACES.contains(mark);
        if !is_place && !STEPS.contains(mark) {
            return Err(Mistake::Unknown(mark));
        }
        if is_place && self.locations == 0 && !matches!(mark, '#' | 'c') {
            return Err(Mistake::Start);
        }
        self.locations += u8::from(is_place);
        self.orcs += usize::from(is_orc);
        // In Downhill each line lowers the land.
        self.steps += usize::from(!is_place) + usize::from(starts_line);
        if self.locations > ARENA_START {
            Err(Mistake::TooLong)
        } else if self.orcs > MAX_ORCS {
            Err(Mistake::TooManyOrcs)
        } else if self.steps > MAX_STEPS {
            Err(Mistake::TooManySteps)
        } else {
            Ok(())
        }
    }
}

impl FromStr for Course {
    type Err = CourseError;

    fn from_str(text: &str) -> Result<Self, CourseError> {
        let mut tally = Tally::default();
        let mut sketches: Vec<String> = Vec::new();
        // A line may end in a line feed, a carriage return, or both.
        let text: &str = text.strip_prefix('\u{feff}').unwrap_or(text);
        for (line, written) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
            let mut sketch = String::new();
            let marks = (1..).zip(written.chars().take_while(|&mark| mark != COMMENT));
            for (column, mark) in marks.filter(|(_, mark)| !mark.is_whitespace()) {
                let locate = |mistake: Mistake| CourseError {
                    line,
                    column,
                    mistake,
                };
                tally.add(mark, sketch.is_empty()).map_err(locate)?;
                sketch.push(mark);
            }
            sketches.extend((!sketch.is_empty()).then_some(sketch));
        }
        if tally.locations == 0 {
            return Err(CourseError {
                line: 1,
                column: 1,
                mistake: Mistake::Start,
            });
        }
        Ok(Self {
            marks: sketches.join("\n").into(),
        })
    }
}

impl Display for Course {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.marks)
    }
}

impl Course {
    /// A game on this course, under rules 2 or newer and never Endless. The world gives it its boss
    /// and native orc, and the seed decides what the marks leave open.
    ///
    /// Nothing promises that it can be won: ask [`solve`](super::solve).
    pub fn start(&self, options: Options, seed: Seed) -> HeroGame {
        let rules: Rules = options.rules().max(Rules::V2);
        let options: Options = options.with_rules(rules).with_endless(false);
        let mut layout = level::second::lay_out(self.marks.lines(), options, seed);
        layout.course = Some(self.clone());
        HeroGame::on(layout, 0, options, seed)
    }
}

impl HeroGame {
    /// The course that this game was started on, if its level was not generated.
    pub fn course(&self) -> Option<&Course> {
        self.terrain.course.as_ref()
    }
}
