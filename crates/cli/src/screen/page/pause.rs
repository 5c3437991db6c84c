//! The small menus over a game: the pause, the resurrection offer and a question.

use tricade_host::games::Offer;
use tricade_host::menu::{Entry, Intent, Purpose, Question};

use super::menu::{Hotkey, Menu};
use crate::screen::paint::palette;

pub fn menu(entries: Vec<Entry>) -> Menu {
    Menu::new("Paused", 20)
        .rows(entries)
        .hotkey(Hotkey::letter("S", "save", Intent::Prompt(Purpose::Save)))
        .hotkey(Hotkey::letter("Q", "quit, keeping this game", Intent::Quit))
        .on_escape(Some("resume"))
}

pub fn offer(offer: &Offer, entries: Vec<Entry>) -> Menu {
    let terms = format!(
        "Resurrect him for {} coins? He has {}.",
        offer.price, offer.coins
    );
    Menu::new("One more chance", 46)
        .paragraph(offer.cause, palette::RED)
        .paragraph(&terms, palette::TEXT)
        .rows(entries)
        .hotkey(Hotkey::letter("Y", "resurrect", Intent::Resurrect))
        .hotkey(Hotkey::letter("N", "give up", Intent::GiveUp))
        .on_escape(Some("pause"))
}

pub fn question(question: &Question, entries: Vec<Entry>) -> Menu {
    Menu::new(format!("{}?", question.verb), 50)
        .paragraph(&question.consequence, palette::TEXT)
        .rows(entries)
        .hotkey(Hotkey::letter("Y", "yes", question.yes.clone()))
        .hotkey(Hotkey::letter("N", "no", Intent::Back))
        .on_escape(None)
}
