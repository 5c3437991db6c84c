//! Line mode: a command on each line, and an answer to each, as text or as JSON.

mod answer;
mod console;
mod controls;
mod dialogue;
mod flash;
mod json;
mod menu;
mod page;

use tricade_core::escape::EscapeGame;
use tricade_core::hero::HeroGame;
use tricade_core::matching::MatchingGame;
use tricade_host::pages::{Flow, Frontend, Medium};
use tricade_host::play::{NoShow, Shows};

pub(crate) use answer::printed;
pub(crate) use console::{Audience, Console};
pub(crate) use dialogue::run;
pub(crate) use json::{ToJson, to_json};

/// Line mode, as host knows it.
struct LineMode;

type Pages = Flow<LineMode>;

impl Frontend for LineMode {
    type Widgets = ();

    const MEDIUM: Medium = Medium::Lines;
}

impl Shows for LineMode {
    type Hero = NoShow<HeroGame>;
    type Matching = NoShow<MatchingGame>;
    type Escape = NoShow<EscapeGame>;
}
