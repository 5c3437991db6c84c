//! A whole course in miniature, for a frontend to draw.

use tricade_core::hero::course::{Column, Judge, Verdict};
use tricade_core::hero::{Course, HeroGame, World};

#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    pub world: World,
    /// From the start to the finish, or else to the boss.
    pub columns: Vec<Column>,
    pub cursor: Option<u8>,
    /// The first location that the solver has not reached, unless it has won.
    pub unreached_from: Option<u8>,
    /// Where each attempt of the human-like bot failed.
    pub failures: Vec<u8>,
}

impl Outline {
    pub(super) const fn empty(world: World) -> Self {
        Self {
            world,
            columns: Vec::new(),
            cursor: None,
            unreached_from: None,
            failures: Vec::new(),
        }
    }

    pub(super) fn of(course: &Course) -> Self {
        let game: HeroGame = course.game();
        let mut columns: Vec<Column> = course.columns();
        columns.truncate(usize::from(game.last_location()) + 2);
        Self {
            columns,
            ..Self::empty(game.world())
        }
    }

    pub(super) fn judged(self, judge: &Judge) -> Self {
        let is_won: bool = matches!(judge.verdict(), Verdict::Winnable(_));
        Self {
            unreached_from: (!is_won).then(|| judge.reach() + 1),
            failures: judge.failures().iter().map(|it| it.location).collect(),
            ..self
        }
    }
}
