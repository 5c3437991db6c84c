//! What carries over from game to game, as a set of facts and what follows from them.
//!
//! A `Fact` says what happened: a run ended, a medal was won, an item was bought. `Facts` joins
//! them, with the same result in any order and however often each is added. So a second tab, an
//! import and a retried write are all the same operation. The [`Profile`] is worked out from the
//! joined facts. Nothing here reads or writes a file.

mod assists;
mod calendar;
mod challenge;
mod day;
mod fact;
mod facts;
pub mod journey;
mod opening;
mod profile;
mod record;
mod run;
mod shop;

pub use assists::Assists;
pub use calendar::{Attempt, Calendar, CalendarDay};
pub use challenge::Challenge;
pub use day::Day;
pub(crate) use fact::{BestRun, DayResult, Ending, Fact, Stamp, StopResult, StoredCourse};
pub(crate) use facts::Facts;
pub(crate) use opening::{OldRun, Opening};
pub use profile::Profile;
pub use record::{Mode, Record};
pub use shop::{Item, Look, Ownership};

/// For `skip_serializing_if`, which keeps the stored facts short.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
