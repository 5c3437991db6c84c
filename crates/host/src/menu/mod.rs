//! The midend: a stack of pages over a game, which every frontend drives in the same way.
//!
//! In each frame a frontend
//!
//! 1. turns input into [`Intent`]s for [`Flow::choose`], and into actions for [`Flow::hands_on`];
//! 2. lets the time pass, with [`Flow::advance`];
//! 3. draws [`Flow::page`] with its [`Flow::entries`], over the game, and [`Flow::take_notices`].

mod choosing;
mod decoder;
mod entries;
mod flow;
mod guard;
mod intent;
mod options;
mod page;
mod progressing;
mod prompt;
mod question;
mod running;
mod saving;
mod setting;

pub use decoder::Decoder;
pub use entries::{Entry, title_entries};
pub use flow::{Flow, Frontend, Medium, Notice, Tone};
pub use intent::Intent;
pub use options::{Options, SeedOffer};
pub use page::{Page, Shelf, ShelfUse};
pub use prompt::{Prompt, Purpose};
pub use question::Question;
pub use setting::{Setting, SettingRow, SettingValue};
