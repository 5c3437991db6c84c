//! The lists of games to go on from: the named saves, and the unfinished games.

use tricade_host::menu::{Entry, Shelf, ShelfUse};
use tricade_host::{SaveEntry, SaveSummary, StoreError, Unfinished, text};

use super::menu::{Hotkey, Menu, Row};
use crate::screen::paint::palette;
use crate::screen::widget::{clip, tinted};

const WIDTH: u16 = 72;
const NAME_COLUMNS: u16 = 36;

pub fn menu(shelf: &Shelf, entries: Vec<Entry>) -> Menu {
    let effect: &str = match shelf.used_to {
        ShelfUse::Load => "load",
        ShelfUse::Save => "overwrite",
    };
    let save_row = |save: &SaveEntry| {
        row(&save.name, &save.summary)
            .on_enter(effect, shelf.choose(save))
            .hotkey(Hotkey::letter("R", "rename", Shelf::rename(save)))
            .hotkey(Hotkey::letter("D", "delete", Shelf::delete(save)))
    };
    let mut menu = Menu::new(shelf.heading(), WIDTH);
    if shelf.saves.is_empty() {
        menu = menu.paragraph(shelf.when_empty(), palette::TEXT);
    }
    let saves = shelf.saves.iter().map(save_row);
    match shelf.used_to {
        ShelfUse::Load => menu.rows(saves).rows(entries),
        ShelfUse::Save => menu.rows(entries).rows(saves),
    }
}

pub fn unfinished(games: &[Unfinished]) -> Menu {
    let game_row = |game: &Unfinished| {
        let name: &str = game
            .summary
            .as_ref()
            .map_or("?", |summary| &summary.progress);
        row(name, &game.summary)
            .on_enter("resume", game.resume())
            .hotkey(Hotkey::letter("D", "discard", game.discard()))
    };
    let mut menu = Menu::new("Unfinished games", WIDTH);
    if games.is_empty() {
        menu = menu.paragraph("No game is unfinished.", palette::TEXT);
    }
    menu.rows(games.iter().map(game_row))
}

fn row(name: &str, summary: &Result<SaveSummary, StoreError>) -> Row {
    let name = tinted(clip(&text::safe(name), NAME_COLUMNS), palette::TEXT);
    match summary {
        Ok(game) => {
            let details = format!("  {:15}{}", game.kind, game.date);
            Row::new(name + tinted(details, palette::MUTED)).about(&game.progress)
        }
        Err(damage) => Row::new(name + tinted("  cannot be loaded", palette::RED))
            .troubled(&text::capitalised(damage)),
    }
}
