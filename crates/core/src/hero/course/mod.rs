//! Levels that players make: their text, their edits, and a judge of whether they can be won.
//!
//! | to | use |
//! | --- | --- |
//! | read, print and play a course | [`Course`] |
//! | change one, with undo | [`Draft`] and [`Edit`] |
//! | learn whether it can be won, and how hard it is | [`Judge`] |
//! | play those that come with the game | [`shipped`] |
//! | pass one on, with a run that proves it | [`SharedGame`](crate::share::SharedGame) |

mod columns;
mod edit;
mod header;
mod judge;
mod mark;
mod parse;
mod shipped;

use std::fmt::{self, Display};
use std::sync::Arc;

pub use columns::{Column, Piece};
pub use edit::{Draft, Edit, EditError};
pub use header::{Header, MAX_NAME_CHARS, MAX_TITLE_CHARS};
pub use judge::{ATTEMPTS, Difficulty, Failure, Judge, Verdict};
pub(crate) use mark::Mark;
pub use parse::{CourseError, Position};
pub use shipped::shipped;

use super::level::{self, Layout};
use super::tuning::ARENA_START;
use super::{HeroGame, Options};
use crate::{Game, Rules, Seed, codec};

/// The most locations that a course has. The boss's arena comes after them.
pub const MAX_LOCATIONS: u8 = ARENA_START;

/// A level that a player has made. Plain island fills what it leaves before the arena.
///
/// It is read from text: a [`Header`], and then one mark for each location. Spaces and blank lines
/// are ignored, and `;` begins a comment. It prints without its comments.
///
/// | mark | is |
/// | --- | --- |
/// | `#` `c` | island, island with a coin above it |
/// | `.` `:` `v` `^` | gap, and gap with a coin, a gem, a fireball |
/// | `=` `*` `?` `~` | plank, dandelion, phantom island, raft |
/// | `g` `r` `s` `t` `n` | green orc, red orc, shield-bearer, thrower, the world's native orc |
/// | `T` `W` | island with TNT, with a windmill |
/// | `$` `!` `&` | island with a coin chest, a weapon chest, a pair of weapon chests |
/// | `!(bow)` `&(bow, axe)` | weapon chests that hold what they name, the higher one first |
/// | `F` | the finish, which wins the game with no boss |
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
/// | `@40` | starts the moving things that follow on this line 40 ticks into their cycles |
/// | `\|` | makes the moving things that follow on this line run as a wave |
///
/// ```
/// use tricade_core::hero::{self, Course, Options};
/// use tricade_core::Seed;
///
/// let course: Course = "title: One gap\n###! ..+#g #F".parse()?;
/// let game = course.start(Options::default(), Seed::from(7_u64));
/// assert_eq!((game.orcs().count(), game.finish()), (1, Some(9)));
/// assert!(hero::solve(&game).is_some());
///
/// let mistake = "###\n#.x#".parse::<Course>().unwrap_err();
/// assert_eq!(mistake.to_string(), "line 2, column 3: 'x' is not a mark of a course");
/// # Ok::<(), hero::CourseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Course {
    header: Arc<Header>,
    /// Each line's marks, with [`Mark::NewLine`] before them.
    marks: Arc<[Mark]>,
}

impl Course {
    /// What the course says about itself.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The same marks under another header.
    ///
    /// # Errors
    ///
    /// A name is too long or cannot be printed, or a chest holds a weapon that the helmet lacks.
    pub fn with_header(&self, header: Header) -> Result<Self, EditError> {
        Self::new(header, self.marks.to_vec())
    }

    /// The same course with a world, a level, a helmet and a seed of its own, so that it is the
    /// same game for everyone. The arguments supply those that its header lacks.
    #[must_use]
    pub fn pinned(&self, options: Options, seed: Seed) -> Self {
        let (options, seed): (Options, Seed) = self.header.applied_to(options, seed);
        let header = Header {
            world: Some(options.world()),
            level: Some(options.level()),
            helmet: Some(options.helmet()),
            seed: Some(seed),
            ..Header::clone(&self.header)
        };
        Self {
            header: Arc::new(header),
            marks: Arc::clone(&self.marks),
        }
    }

    /// A game on this course, under rules 2 or newer and never Endless. The world gives it its boss
    /// and native orc, and the seed decides what the marks leave open. Whatever the header names
    /// takes the place of the same part of the arguments.
    ///
    /// Nothing promises that it can be won: ask [`solve`](super::solve).
    pub fn start(&self, options: Options, seed: Seed) -> HeroGame {
        let (options, seed): (Options, Seed) = self.header.applied_to(options, seed);
        let rules: Rules = options.rules().max(Rules::V2);
        let options: Options = options.with_rules(rules).with_endless(false);
        let (mut layout, _): (Layout, _) = level::course::lay_out(&self.marks, options, seed);
        layout.course = Some(self.clone());
        HeroGame::on(layout, 0, options, seed)
    }

    /// A game on this course, with the default options and seed 0 for what the header leaves out.
    pub fn game(&self) -> HeroGame {
        self.start(Options::default(), Seed::default())
    }

    /// The same [game](Self::game), begun on the last safe island at or before `location`, for an
    /// author to try one part. The hero has opened every chest before that island.
    pub fn game_from(&self, location: u8) -> HeroGame {
        let mut game: HeroGame = self.game();
        let columns: Vec<Column> = self.columns();
        let last: u8 = game.finish().unwrap_or(MAX_LOCATIONS) - 1;
        let is_safe = |&at: &u8| {
            columns[usize::from(at)].piece.is_safe() && game.terrain.cell(at).windmill.is_none()
        };
        let start: u8 = (0..=location.min(last)).rfind(is_safe).unwrap_or(0);
        game.skip_to(start);
        game
    }

    /// A number that is the same for two courses with the same [game](Self::game), whatever their
    /// titles and authors. It is the same on every platform.
    pub fn fingerprint(&self) -> u64 {
        let pinned: Self = self.pinned(Options::default(), Seed::default());
        let header = Header {
            title: None,
            author: None,
            remixer: None,
            ..Header::clone(&pinned.header)
        };
        let nameless = Self {
            header: Arc::new(header),
            ..pinned
        };
        codec::checksum(nameless.to_string().as_bytes())
    }

    /// Every course is made here or by the parser, which checks the same limits mark by mark.
    pub(crate) fn new(header: Header, marks: Vec<Mark>) -> Result<Self, EditError> {
        parse::check(&header, &marks)?;
        Ok(Self {
            header: Arc::new(header),
            marks: marks.into(),
        })
    }

    pub(crate) fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// The place in [`marks`](Self::marks) of the mark that made a location of this game.
    fn mark_at(&self, game: &HeroGame, location: u8) -> Option<usize> {
        let (_, origins) = level::course::lay_out(&self.marks, game.options(), game.seed());
        origins.get(usize::from(location)).copied()
    }
}

/// A course with no header prints exactly as it always has, because saves hold this text.
impl Display for Course {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.header.fmt(formatter)?;
        (self.marks.iter().skip(1)).try_for_each(|mark| mark.fmt(formatter))
    }
}

impl HeroGame {
    /// The course that this game was started on, if its level was not generated.
    pub fn course(&self) -> Option<&Course> {
        self.terrain.course.as_ref()
    }

    /// The location of the course's finish, if it has one in place of the boss.
    pub fn finish(&self) -> Option<u8> {
        self.terrain.finish
    }

    /// Where a win ends: at the finish, or else at [`LAST_LOCATION`](super::LAST_LOCATION).
    pub fn last_location(&self) -> u8 {
        self.finish().unwrap_or(super::LAST_LOCATION)
    }

    /// A picture of this game at another tick, for an editor. Whatever moves with the clock has
    /// moved on, and nothing else has happened, so no play leads to it.
    #[must_use]
    pub fn previewed_at(&self, tick: u64) -> Self {
        Self {
            tick,
            ..self.clone()
        }
    }

    fn skip_to(&mut self, location: u8) {
        for passed in 0..=location {
            self.hero = super::movement::Hero::hopping_at(passed, self.terrain.cell(passed).base);
            self.open_chest(&mut crate::Events::new());
        }
        self.wake_orcs();
    }
}
