//! One game from its set-up to its verdict, in the player's hands or playing itself.

mod any_session;
mod awards;
mod commands;
mod editor;
mod ghost;
mod keeper;
mod opening;
mod playing;
mod postcard;
mod results;
mod session;
mod show;
mod verdict;
mod viewer;
mod watching;

pub use any_session::AnySession;
pub use awards::{Awards, Medal};
pub use editor::{Editor, TRAYS, Tool, Trail, Tray, judge_for_a_frame, solver_run};
pub use ghost::{Footprint, Gap, Ghost};
pub use opening::Opened;
pub(crate) use playing::Attention;
pub use playing::{AnyPlaying, Playing};
pub use postcard::{Postcard, summary};
pub use results::{Fact, Results};
pub(crate) use session::gift;
pub use session::{Session, Source};
pub use show::{NoShow, Show, Shows};
pub use tricade_core::Score;
pub use verdict::Verdict;
pub(crate) use verdict::compare;
pub(crate) use viewer::ViewerStatus;
pub use viewer::{Demo, Viewer, ViewerControl};
pub use watching::{AnyWatching, Watching};
