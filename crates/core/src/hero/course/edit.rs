//! Changes to a course, and a draft that can take them back.

use std::mem;

use thiserror::Error;

use super::columns::{self, Column, Piece};
use super::parse::Mistake;
use super::{Course, Header, MAX_LOCATIONS};
use crate::Seed;
use crate::hero::{Helmet, Level, Options, World};

/// One change to a course. Each number is a location.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Puts a piece in place of what was there, at the same height. Painting the finish moves it.
    Paint(u8, Piece),
    /// Sets the [height](Column::height) of one location.
    Height(u8, i16),
    /// Sets the [timing](Column::timing) of what moves there.
    Timing(u8, u8),
    /// Sets the [weapons](Column::weapons) of the chests there.
    Weapons(u8, [u8; 2]),
    /// Puts a copy of a location after it, and moves the rest one on.
    Insert(u8),
    /// Takes a location out, and moves the rest one back.
    Delete(u8),
    /// Changes the world, and keeps the shape of the land.
    World(World),
    /// Changes how hard the boss is.
    Level(Level),
    /// Changes the helmet, and gives each chest the weapon in the same place of its set.
    Helmet(Helmet),
}

/// Why a change was refused. It prints in words that a player can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error(transparent)]
pub struct EditError(Refusal);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
enum Refusal {
    #[error(transparent)]
    Language(Mistake),
    #[error("a course must start on an island")]
    Start,
    #[error("the land rises and falls as much as a course can hold")]
    Steps,
    #[error("the boss's arena cannot be changed")]
    Arena,
    #[error("a bare gap has no land to raise or lower")]
    NoLand,
    #[error("nothing there moves in a cycle, so it has no timing")]
    NoCycle,
    #[error("there is no weapon chest there")]
    NoChest,
}

impl From<Mistake> for EditError {
    fn from(mistake: Mistake) -> Self {
        Self(match mistake {
            Mistake::Start => Refusal::Start,
            Mistake::TooManySteps => Refusal::Steps,
            other => Refusal::Language(other),
        })
    }
}

impl Course {
    /// The course after a change. Its header is [pinned](Self::pinned), and its marks are written
    /// afresh from its [columns](Self::columns), so one change never moves anything else.
    ///
    /// # Errors
    ///
    /// The change has nothing to work on, or the result would break a limit of the language.
    pub fn edited(&self, edit: Edit) -> Result<Self, EditError> {
        let pinned: Self = self.pinned(Options::default(), Seed::default());
        let mut header: Header = pinned.header().clone();
        let before: Vec<Column> = self.columns();
        let mut after: Vec<Column> = before.clone();
        change(&mut header, &mut after, edit).map_err(EditError)?;
        if after == before && header == *pinned.header() {
            return Ok(pinned);
        }
        let world: World = header.world.unwrap_or_default();
        let marks = columns::marks(&after, world, header.helmet.unwrap_or_default());
        Self::new(header, marks)
    }
}

fn change(header: &mut Header, columns: &mut Vec<Column>, edit: Edit) -> Result<(), Refusal> {
    let world: World = header.world.unwrap_or_default();
    let index = |location: u8| match location {
        ..MAX_LOCATIONS => Ok(usize::from(location)),
        _ => Err(Refusal::Arena),
    };
    match edit {
        Edit::Paint(location, piece) => paint(columns, index(location)?, piece),
        Edit::Height(location, height) => match &mut columns[index(location)?] {
            column if column.piece == Piece::Gap => return Err(Refusal::NoLand),
            column => column.height = height,
        },
        Edit::Timing(location, ticks) => {
            let column: &mut Column = &mut columns[index(location)?];
            let period: u16 = column.piece.period(world).ok_or(Refusal::NoCycle)?;
            column.timing = (u16::from(ticks) % period) as u8;
        }
        Edit::Weapons(location, [high, low]) => {
            let column: &mut Column = &mut columns[index(location)?];
            column.weapons = match column.piece {
                Piece::WeaponChest => [high % 4, 0],
                Piece::ChestPair => [high % 4, low % 4],
                _ => return Err(Refusal::NoChest),
            };
        }
        Edit::Insert(location) => {
            let at: usize = index(location)?;
            columns.insert(at, columns[at]);
            if columns[at].piece == Piece::Finish {
                columns[at].piece = Piece::Island;
            }
        }
        Edit::Delete(location) => drop(columns.remove(index(location)?)),
        Edit::World(world) => header.world = Some(world),
        Edit::Level(level) => header.level = Some(level),
        Edit::Helmet(helmet) => header.helmet = Some(helmet),
    }
    Ok(())
}

fn paint(columns: &mut [Column], at: usize, piece: Piece) {
    if columns[at].piece == piece {
        return;
    }
    if piece == Piece::Finish {
        let old = columns.iter_mut().filter(|it| it.piece == Piece::Finish);
        old.for_each(|column| column.piece = Piece::Island);
    }
    columns[at] = Column::new(piece, columns[at].height);
}

/// A course that is being edited, with undo and redo that have no limit.
///
/// ```
/// use tricade_core::hero::course::{Draft, Edit, Piece};
///
/// let mut draft = Draft::new(&"#####F".parse()?);
/// draft.edit(Edit::Paint(2, Piece::Gap))?;
/// draft.edit(Edit::Paint(3, Piece::Gap))?;
/// draft.end_step();
/// assert!(draft.course().to_string().ends_with("##..#F"));
/// assert!(draft.undo());
/// assert!(draft.course().to_string().ends_with("#####F"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Draft {
    course: Course,
    past: Vec<Course>,
    future: Vec<Course>,
    /// Whether the next change joins the last one, as those of one drag do.
    is_in_step: bool,
}

impl Draft {
    /// Begins from a course, [pinned](Course::pinned) with the defaults.
    pub fn new(course: &Course) -> Self {
        Self {
            course: course.pinned(Options::default(), Seed::default()),
            past: Vec::new(),
            future: Vec::new(),
            is_in_step: false,
        }
    }

    /// The course as it stands.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// Makes a change, and says whether it made any difference. All the changes up to the next
    /// [`end_step`](Self::end_step) are undone together.
    ///
    /// # Errors
    ///
    /// As for [`Course::edited`]. The draft is then as it was.
    pub fn edit(&mut self, edit: Edit) -> Result<bool, EditError> {
        Ok(self.replace(&self.course.edited(edit)?))
    }

    /// The same as [`edit`](Self::edit), for a course that was changed in some other way.
    pub fn replace(&mut self, course: &Course) -> bool {
        let course: Course = course.pinned(Options::default(), Seed::default());
        if course == self.course {
            return false;
        }
        let before: Course = mem::replace(&mut self.course, course);
        if !mem::replace(&mut self.is_in_step, true) {
            self.past.push(before);
        }
        self.future.clear();
        true
    }

    /// Makes the next change begin a new step of the history.
    pub fn end_step(&mut self) {
        self.is_in_step = false;
    }

    /// Whether there is a step to take back.
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// Whether a step was taken back, and nothing has changed since.
    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Takes the last step back, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.end_step();
        travel(&mut self.course, &mut self.past, &mut self.future)
    }

    /// Makes the step that was last taken back, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.end_step();
        travel(&mut self.course, &mut self.future, &mut self.past)
    }
}

fn travel(present: &mut Course, from: &mut Vec<Course>, to: &mut Vec<Course>) -> bool {
    let Some(course) = from.pop() else {
        return false;
    };
    to.push(mem::replace(present, course));
    true
}
