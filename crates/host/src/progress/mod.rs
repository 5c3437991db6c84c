//! What carries over from game to game: the bank, the journey's medals, the days played and ghosts.

mod awards;
mod challenge;
mod day;
mod profile;
mod shop;
mod today;

pub(crate) use awards::Ended;
pub use awards::{Awards, Medal};
pub use challenge::Challenge;
pub use day::Day;
pub use profile::Profile;
pub use shop::{Item, Look, Ownership};
pub use today::{Attempt, Calendar, CalendarDay, DailyGame, Today};
