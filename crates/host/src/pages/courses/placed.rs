//! A course with where it came from, which decides whether it is edited or remixed.

use tricade_core::Game;
use tricade_core::hero::{Course, HeroGame, course};
use tricade_core::share::SharedGame;

use super::details;
use crate::Store;
use crate::pages::prelude::*;
use crate::play::Editor;
use crate::store::KeptCourse;

#[derive(Clone)]
pub(in crate::pages) struct PlacedCourse {
    pub(super) course: Course,
    pub(super) source: Source,
}

#[derive(Clone)]
pub(super) enum Source {
    /// With its id in the store.
    Draft(u64),
    /// With its id, and the run that came in its code.
    Received(u64, Box<SharedGame>),
    Shipped,
    File,
}

impl Source {
    /// Its id in the store, if it is kept there.
    pub(super) fn id(&self) -> Option<u64> {
        match self {
            Self::Draft(id) | Self::Received(id, _) => Some(*id),
            Self::Shipped | Self::File => None,
        }
    }
}

impl From<KeptCourse> for PlacedCourse {
    fn from(KeptCourse { id, course, run }: KeptCourse) -> Self {
        let source: Source =
            run.map_or(Source::Draft(id), |run| Source::Received(id, Box::new(run)));
        Self { course, source }
    }
}

impl PlacedCourse {
    /// The course that a game is played on, if it is on one.
    pub(in crate::pages) fn of(game: &HeroGame, store: &Store) -> Option<Self> {
        let as_played = |course: &Course| course.pinned(game.options(), game.seed());
        let course: Course = as_played(game.course()?);
        let kept = store.kept_courses().into_iter().map(Self::from);
        let shipped = course::shipped().map(|(course, _)| Self {
            course,
            source: Source::Shipped,
        });
        let source: Source = (kept.chain(shipped))
            .find(|known| as_played(&known.course) == course)
            .map_or(Source::File, |known| known.source);
        Some(Self { course, source })
    }

    pub(in crate::pages) const fn edit_verb(&self) -> &'static str {
        match self.source {
            Source::Draft(_) | Source::File => "Edit",
            Source::Received(..) | Source::Shipped => "Remix",
        }
    }

    pub(in crate::pages) fn edit(&self, app: &App) -> Step {
        let (course, origin): (Course, Option<u64>) = match self.source {
            Source::Draft(id) => (self.course.clone(), Some(id)),
            Source::File => (self.course.clone(), None),
            Source::Received(..) | Source::Shipped => {
                (details::remixed(&self.course, &app.store), None)
            }
        };
        Step::Edit(Box::new(Editor::new(&app.store, &course, origin)))
    }
}
