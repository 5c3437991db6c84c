//! The pages, each with what it shows.

use super::{Decoder, Prompt, Question};
use crate::games::Offer;
use crate::journey::Track;
use crate::play::{Postcard, Results};
use crate::progress::{Calendar, Today};
use crate::{Control, Record, SaveEntry, Setup, Unfinished};
use tricade_core::share::SharedGame;

#[derive(Debug)]
pub enum Page {
    Title(Vec<Unfinished>),
    Unfinished(Vec<Unfinished>),
    /// Shows [`Flow::options`](super::Flow::options).
    SetUp {
        /// They say what has been won.
        records: Vec<Record>,
        unfinished: Vec<Unfinished>,
    },
    HowToPlay(Setup),
    Play,
    /// A game that was loaded in motion waits for a press, which is [`Back`](super::Intent::Back).
    Ready,
    Pause,
    Offer(Offer),
    Results(Box<Results>),
    Saves(Shelf),
    Prompt(Prompt),
    Question(Question),
    /// Shows [`Flow::viewer`](super::Flow::viewer).
    Watch,
    Records(Vec<Record>),
    Decoder(Decoder),
    Today(Today),
    Calendar(Calendar),
    Journey(Track),
    /// Tells [`ENDING`](crate::journey::ENDING).
    Ending,
    /// Lists [`Item::all`](crate::progress::Item::all), each with [`Flow::intent_for`](super::Flow::intent_for).
    Shop,
    /// The player's own code.
    Share(Postcard),
    /// Someone else's, with what its moves come to.
    Shared(Box<SharedGame>),
    /// Shows [`Flow::setting_rows`](super::Flow::setting_rows).
    Settings,
    /// With the control that is waiting for its new key.
    Keys(Option<Control>),
}

impl Page {
    /// For logs and tests.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Title(_) => "title",
            Self::Unfinished(_) => "unfinished",
            Self::SetUp { .. } => "set-up",
            Self::HowToPlay(_) => "how-to-play",
            Self::Play => "play",
            Self::Ready => "ready",
            Self::Pause => "pause",
            Self::Offer(_) => "offer",
            Self::Results(_) => "results",
            Self::Saves(_) => "saves",
            Self::Prompt(_) => "typing",
            Self::Question(_) => "question",
            Self::Watch => "watch",
            Self::Records(_) => "records",
            Self::Decoder(_) => "decoder",
            Self::Today(_) => "today",
            Self::Calendar(_) => "calendar",
            Self::Journey(_) => "journey",
            Self::Ending => "ending",
            Self::Shop => "shop",
            Self::Share(_) => "share",
            Self::Shared(_) => "shared",
            Self::Settings => "settings",
            Self::Keys(_) => "keys",
        }
    }
}

/// The named saves. [`Shelf::choose`] and its neighbours give the intents of a row.
#[derive(Debug)]
pub struct Shelf {
    pub used_to: ShelfUse,
    pub saves: Vec<SaveEntry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShelfUse {
    Load,
    Save,
}
