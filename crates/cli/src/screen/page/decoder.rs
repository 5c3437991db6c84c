//! The decoder: any room code against a master code, with the whole report.

use tricade_host::menu::{Decoder, Entry};

use super::menu::Menu;
use crate::screen::paint::palette;
use crate::screen::widget::{strong, tinted};

const WIDTH: u16 = 64;

pub fn menu(decoder: &Decoder, entries: Vec<Entry>) -> Menu {
    let label = |name: &str| tinted(format!("{name:17}"), palette::MUTED);
    let menu = Menu::new("Decoder", WIDTH)
        .line(label("Master code") + strong(decoder.master.to_string(), palette::GOLD))
        .line("");
    let Some(report) = decoder.report() else {
        return menu
            .paragraph(Decoder::INVITATION, palette::TEXT)
            .rows(entries);
    };
    let lines = report.lines().into_iter();
    lines
        .fold(menu, |menu, (name, value)| {
            menu.line(label(name) + tinted(value, palette::TEXT))
        })
        .line("")
        .rows(entries)
}
