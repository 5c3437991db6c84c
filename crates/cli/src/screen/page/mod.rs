//! The pages: three that fill the screen (title, play, watch) and the cards that open over them.

mod confirm;
mod context;
mod facts;
mod game;
mod instructions;
mod naming;
mod pause;
mod records;
mod results;
mod saves;
mod setup;
mod title;
mod watch;

use tricade_host::Control;
use tricade_host::clock::FULL_SPEED;

use super::input::{Press, Repeats};
use super::widget::{Shortcut, Surface};
pub use context::Context;
pub use game::play;
pub use title::Title;

const MENU_SHORTCUTS: &[Shortcut] = &[
    Shortcut::new("↑↓", "move", Press::Down),
    Shortcut::new("Enter", "choose", Press::Enter),
    Shortcut::new("Esc", "back", Press::Escape),
];

/// Where a page wants to go next.
pub enum Step {
    Stay,
    /// Opens a card over this page.
    Open(Box<dyn Page>),
    /// Closes this card.
    Close,
    /// Closes this card and gives the page under it an order.
    Order(Order),
    /// Leaves every page for another that fills the screen.
    Switch(Box<dyn Page>),
    Quit,
}

impl Step {
    fn open(card: impl Page + 'static) -> Self {
        Self::Open(Box::new(card))
    }

    fn to_title() -> Self {
        Self::Switch(Box::new(Title::new()))
    }
}

/// What a card has been told to do, and only a page under it can.
#[derive(Clone, Debug)]
pub enum Order {
    Retry,
    NewGame,
    NextLevel,
    GiveUp,
    WatchReplay,
    Save(String),
    Rename { from: String, to: String },
    Delete(String),
}

pub trait Page {
    fn press(&mut self, key: Press, context: &mut Context) -> Step;

    fn draw(&self, surface: &mut Surface);

    /// Called once the pages that it replaces have left, and so have written their files.
    fn enter(&mut self, _context: &mut Context) {}

    fn leave(&mut self, _context: &mut Context) {}

    /// Whether letters are text, and so keep their case.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether the timing of presses matters, so that a held key must not repeat.
    fn is_real_time(&self) -> bool {
        false
    }

    /// Whether the keys that are bound to this control should come as it.
    fn has_control(&self, _control: Control) -> bool {
        false
    }

    fn repeats(&self, press: Press) -> Repeats {
        if press.is_move() {
            Repeats::Act
        } else {
            Repeats::Ignore
        }
    }

    fn paste(&mut self, _text: &str) {}

    /// An order that a card has no use for goes on to the page under it.
    fn obey(&mut self, order: Order, _context: &mut Context) -> Step {
        Step::Order(order)
    }

    fn tick(&mut self, _context: &mut Context) -> Step {
        Step::Stay
    }

    fn tick_behind_card(&mut self, _context: &mut Context) {}

    fn draw_behind_card(&self, surface: &mut Surface) {
        self.draw(surface);
    }

    /// Something has come between the player and this page.
    fn interrupt(&mut self) {}

    /// How fast ticks should come, in percent.
    fn speed(&self, _context: &Context) -> u32 {
        FULL_SPEED
    }
}
