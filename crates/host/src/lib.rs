//! Everything between the rules and a frontend. This API is internal: only `tricade-core` is stable.
//!
//! A frontend passes presses and actions to a [`Flow`](pages::Flow), and draws its pages and its game.
//! What a page offers, what a choice does, when a game counts and what is kept are decided here.
//!
//! Each of these uses only those below it.
//!
//! | module | holds |
//! | --- | --- |
//! | [`pages`] | every page, and the flow from one to the next |
//! | [`play`] | one game being played, watched and judged |
//! | [`store`] | the log of facts, saves, unfinished games, replays and settings |
//! | [`games`] | each game's modes and words |
//! | [`progress`] | the facts, and the bank, records, medals and streaks that follow from them |
//! | [`platform`] | storage, time, entropy and background work, which come from outside |

pub mod args;
pub mod clock;
pub mod games;
pub mod pages;
pub mod platform;
pub mod play;
pub mod progress;
pub mod store;
#[doc(hidden)]
pub mod testing;
pub mod text;
pub mod words;

pub use games::{PerGame, Playable, Setup};
pub use play::{AnySession, Session, Verdict};
pub use progress::{Assists, Record, journey};
pub use store::settings::{Control, Key, Keys, NumberRow, RefusedKey, Settings, UnknownKey};
pub use store::{
    MAX_NAME_CHARS, NameError, SaveEntry, SaveSummary, Store, StoreError, Unfinished, check_name,
};
pub use tricade_core::Score;
