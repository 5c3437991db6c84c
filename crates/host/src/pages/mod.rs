//! Every page of the program, and the flow from one to the next.
//!
//! A page is one file here. It holds its own state, describes itself as a [`View`] of [`Node`]s, and
//! answers the messages of those nodes. A frontend knows no page. In each frame it
//!
//! 1. tells the [`Flow`] which node was pressed, by its id, or gives the game an action;
//! 2. lets the time pass, with [`Flow::advance`];
//! 3. draws [`Flow::view`] over the game, and shows [`Flow::take_notices`].

mod flow;
mod node;
mod outline;
mod view;

mod calendar;
mod courses;
mod decoder;
mod ending;
mod how_to_play;
mod journey;
mod keys;
mod offer;
mod pause;
mod play;
mod prompt;
mod puzzle;
mod question;
mod records;
mod results;
mod saves;
mod set_up;
mod settings;
mod share;
mod shared;
mod shop;
mod title;
mod today;
mod turns;
mod unfinished;
mod watch;

pub use flow::{Flow, Frontend, Link, LinkError, Medium, Notice, Options, Request, Spot, Tone};
pub use node::{Arrangement, Emphasis, Icon, Mark, Node, Picture, Role, TextStyle, Value};
pub use outline::Outline;
pub use puzzle::{Art, Face, Watchable};
pub use view::{Accent, Frame, View};

/// What the file of a page needs in order to be one.
mod prelude {
    pub(super) use super::flow::{App, Context, Controls, GameCommand, Page, Step};
    pub(super) use super::{
        Accent, Arrangement, Emphasis, Frame, Icon, Link, Mark, Medium, Node, Picture, TextStyle,
        Tone, Value, View,
    };
}
