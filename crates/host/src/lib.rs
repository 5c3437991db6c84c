//! Everything between the rules and a frontend. This API is internal: only `tricade-core` is stable.
//!
//! A frontend turns input into [`Intent`](menu::Intent)s and actions for a [`Flow`](menu::Flow), and
//! draws its pages and its game. What a menu offers, what a choice does, when a game counts and what
//! is kept are decided here.
//!
//! | module | holds |
//! | --- | --- |
//! | [`menu`] | the flow from page to page, and what each page offers |
//! | [`play`] | one game being set up, played, watched and judged |
//! | [`games`] | each game's modes and facts |
//! | [`progress`], [`journey`] | what carries over: the bank, the days played, medals and stars |
//! | [`store`] | saves, unfinished games, records and replays |
//! | [`platform`] | storage, time, entropy and background work, which come from outside |

pub mod args;
pub mod clock;
pub mod games;
pub mod journey;
pub mod menu;
pub mod pages;
pub mod platform;
pub mod play;
pub mod progress;
mod settings;
pub mod store;
#[doc(hidden)]
pub mod testing;
pub mod text;
pub mod words;

pub use games::{PerGame, Playable};
pub use play::{AnySession, Assists, Record, Score, Session, Setup, Verdict};
pub use settings::{Control, Key, Keys, NumberRow, RefusedKey, Settings, UnknownKey};
pub use store::{
    MAX_NAME_CHARS, NameError, SaveEntry, SaveSummary, Store, StoreError, Unfinished, check_name,
};
