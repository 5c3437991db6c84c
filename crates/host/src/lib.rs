//! What both Tricade frontends share. This API is internal: only `tricade-core` is stable.

pub mod args;
pub mod clock;
mod record;
mod session;
mod settings;
mod store;
pub mod text;
pub mod words;

pub use record::{Record, Score, Verdict};
pub use session::{AnySession, Assists, Playable, Session};
pub use settings::{Control, Key, Keys, NumberRow, RefusedKey, Settings, UnknownKey};
pub use store::{
    MAX_NAME_CHARS, NameError, SaveEntry, SaveSummary, Store, StoreError, check_name, read_replay,
};
