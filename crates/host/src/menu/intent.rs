//! Everything that the player can ask for outside a game's own actions.

use tricade_core::GameKind;

use super::{Purpose, Question, Setting, ShelfUse};
use crate::play::ViewerControl;
use crate::progress::{Challenge, Day, Item};
use crate::store::Slot;
use crate::{Control, Key, Setup};

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Closes the top page. In a game, where there is nothing to close, it pauses.
    Back,
    Quit,
    MainMenu,
    /// Asks first.
    Ask(Box<Question>),
    /// Asks for some text.
    Prompt(Purpose),
    /// Answers the prompt.
    Submit(String),

    /// Takes up an unfinished game.
    Continue(Slot),
    /// Lists the unfinished games.
    Unfinished,
    /// Gives an unfinished game up.
    Discard(Slot),

    SetUp(GameKind),
    Choose(Setup),
    /// Blank for a fresh seed.
    ChooseSeed(String),
    Start,
    HowToPlay,

    Pause,
    /// It may be chosen the moment that a game is lost, while its end is still on show.
    Retry,
    NextLevel,
    Resurrect,
    GiveUp,
    /// Cuts a finished game's show short.
    SkipToResults,

    Saves(ShelfUse),
    Load(String),
    Overwrite(String),
    Delete(String),

    WatchBot,
    WatchThisGame,
    WatchLastReplay,
    Viewer(ViewerControl),

    /// Shows a day's three games.
    Today(Day),
    /// Shows the month that a day is in.
    Calendar(Day),
    /// Shows a game's part of the journey.
    Journey(GameKind),
    /// Shows the details of a stop on it.
    Stop(usize),
    TakeOn(Challenge),
    Ending,
    Shop,
    Buy(Item),
    /// Puts an owned item on, or takes it off.
    Wear(Item),
    /// Shows the finished game's share code, and copies it.
    Share,
    CopyAgain,
    WatchShared,

    Records,
    Decoder,
    NewMasterCode,

    Settings,
    Change(Setting),
    ToggleMute,
    Keys,
    /// Waits for a control's new key.
    Rebind(Control),
    /// The key that was pressed then, or `None` to keep the old one.
    Bind(Option<Key>),
    ResetKeys,
}
