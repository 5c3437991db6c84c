//! What the bank's coins buy.

use tricade_host::progress::Item;
use tricade_host::text::count;

use super::Pages;
use super::menu::{Menu, Row};
use crate::commands::profile::{price_tag, verb};
use crate::screen::paint::{Rgb, palette};
use crate::screen::widget::tinted;

const WIDTH: u16 = 62;

pub fn menu(pages: &Pages) -> Menu {
    let row = |item: Item| {
        let ownership = pages.profile().ownership(item);
        let color: Rgb = if verb(ownership).is_some() {
            palette::GOLD
        } else {
            palette::MUTED
        };
        let line = tinted(format!("{:16}", item.name()), palette::TEXT)
            + tinted(format!("{:16}", item.kind()), palette::MUTED)
            + tinted(price_tag(item, ownership), color);
        Row::new(line)
            .about(&item.about())
            .on_enter(verb(ownership).unwrap_or("buy"), pages.intent_for(item))
    };
    let bank: String = count(pages.profile().coins, "coin");
    Menu::new(format!("Shop · {bank} in the bank"), WIDTH).rows(Item::all().map(row))
}
