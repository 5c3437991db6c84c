//! One game from its set-up to its verdict, in the player's hands or playing itself.

mod any_session;
mod assists;
mod commands;
mod ghost;
mod keeper;
mod playing;
mod postcard;
mod results;
mod session;
mod setup;
mod show;
mod verdict;
mod viewer;
mod watching;

pub use any_session::AnySession;
pub use assists::Assists;
pub use ghost::{Footprint, Gap, Ghost};
pub(crate) use playing::Attention;
pub use playing::{AnyPlaying, Playing};
pub use postcard::{Postcard, summary};
pub use results::{Fact, Results};
pub use session::Session;
pub use setup::{Choice, OptionRow, Portrait, Setup};
pub use show::{Show, Shows};
pub use tricade_core::Score;
pub(crate) use verdict::Finish;
pub(crate) use verdict::compare;
pub use verdict::{Record, Verdict};
pub(crate) use viewer::ViewerStatus;
pub use viewer::{Demo, Viewer, ViewerControl};
pub use watching::{AnyWatching, Watching};
