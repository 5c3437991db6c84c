//! The arguments that choose a level, and what they do to a course's header.

use std::path::{Path, PathBuf};

use clap::Args;
use tricade_core::Seed;
use tricade_core::hero::course::{EditError, Header};
use tricade_core::hero::{self, Course, Helmet, Level, World};

use super::hero::one_of;
use super::play::SeedArg;
use super::{SeedChoice, parse_helmet, parse_level, parse_world};
use crate::store::{CourseFile, Store, StoreError};

// A doc comment here would become help text.
#[derive(Clone, Debug, Args)]
pub struct LevelArgs {
    #[command(flatten)]
    pub(super) seed: SeedArg,
    #[arg(long, value_name = "W", value_parser = parse_world, help = one_of(World::ALL, "world"))]
    world: Option<World>,
    /// How hard the level is [default: 1]
    #[arg(long, value_name = "1-3", value_parser = parse_level)]
    level: Option<Level>,
    #[arg(long, value_name = "H", value_parser = parse_helmet, help = one_of(Helmet::ALL, "helmet"))]
    pub(super) helmet: Option<Helmet>,
}

/// What `--course` names.
#[derive(Clone, Debug)]
pub(super) struct CourseArg {
    pub(super) file_or_code: PathBuf,
    pub(super) course: Course,
    pub(super) text: String,
}

impl LevelArgs {
    /// The course as these arguments make it, and the same game every time.
    ///
    /// # Errors
    ///
    /// A chest holds a weapon that the chosen helmet lacks.
    pub fn pin(&self, course: &Course, store: &Store) -> Result<Course, EditError> {
        let seed: Seed = self.seed.choice().chosen(store).unwrap_or_default();
        Ok(self
            .apply_to(course, seed)?
            .pinned(self.options(hero::Options::default()), seed))
    }

    pub(super) fn options(&self, usual: hero::Options) -> hero::Options {
        (usual.with_world(self.world.unwrap_or(usual.world())))
            .with_level(self.level.unwrap_or(usual.level()))
            .with_helmet(self.helmet.unwrap_or(usual.helmet()))
    }

    /// Each argument replaces the same line of the header. `seed` is what `--seed` stands for.
    pub(super) fn apply_to(&self, course: &Course, seed: Seed) -> Result<Course, EditError> {
        let mut header: Header = course.header().clone();
        let is_chosen: bool = self.seed.choice() != SeedChoice::Fresh;
        header.world = header.world.map(|own| self.world.unwrap_or(own));
        header.level = header.level.map(|own| self.level.unwrap_or(own));
        header.helmet = header.helmet.map(|own| self.helmet.unwrap_or(own));
        header.seed = header.seed.map(|own| if is_chosen { seed } else { own });
        course.with_header(header)
    }
}

impl CourseArg {
    pub(super) fn read(typed: &str) -> Result<Self, StoreError> {
        let CourseFile { course, text, .. } = Store::open().read_course(Path::new(typed))?;
        Ok(Self {
            course,
            text,
            file_or_code: typed.into(),
        })
    }
}
