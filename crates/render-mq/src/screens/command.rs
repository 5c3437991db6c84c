//! What a button can do, and how it looks and sounds.

use tricade_host::menu::{Intent, Purpose, ShelfUse};

use crate::kit::icon::Icon;
use crate::sound::Sound;

/// Something for the flow, or else for the widgets of the page on screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Choose(Intent),
    Scroll(i32),
    Type(char),
    Erase,
    /// Gives the flow what is in the text field.
    Submit,
}

impl From<Intent> for Command {
    fn from(intent: Intent) -> Self {
        Self::Choose(intent)
    }
}

impl Command {
    pub fn sound(&self) -> Sound {
        match self {
            Self::Choose(Intent::Back | Intent::MainMenu) => Sound::Back,
            Self::Choose(_) | Self::Submit => Sound::Select,
            Self::Type(_) | Self::Erase => Sound::Type,
            Self::Scroll(_) => Sound::Focus,
        }
    }
}

/// The picture beside a menu entry's label. An entry needs none.
pub(super) fn icon(intent: &Intent) -> Option<Icon> {
    Some(match intent {
        Intent::Ask(question) => return icon(&question.yes),
        Intent::Start | Intent::NextLevel | Intent::Continue(_) | Intent::TakeOn(_) => Icon::Play,
        Intent::Retry | Intent::Resurrect | Intent::ResetKeys | Intent::NewMasterCode => {
            Icon::Retry
        }
        Intent::Saves(ShelfUse::Save) | Intent::Prompt(Purpose::Save) => Icon::Save,
        Intent::Saves(ShelfUse::Load) | Intent::Unfinished => Icon::Folder,
        Intent::Prompt(Purpose::Export) => Icon::Up,
        Intent::Prompt(Purpose::Import) => Icon::Down,
        Intent::Prompt(_) => Icon::Pencil,
        Intent::SetUp(_) | Intent::Records => Icon::Star,
        Intent::HowToPlay => Icon::Help,
        Intent::Settings => Icon::Gear,
        Intent::Keys | Intent::Decoder => Icon::Keys,
        Intent::GiveUp => Icon::Flag,
        Intent::MainMenu => Icon::Home,
        Intent::Quit => Icon::Cross,
        Intent::WatchBot => Icon::Bot,
        Intent::WatchLastReplay | Intent::WatchThisGame | Intent::WatchShared => Icon::Eye,
        _ => return None,
    })
}
