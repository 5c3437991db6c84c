//! The choices before a game: its options and its seed.

use tricade_host::Record;
use tricade_host::menu::{Entry, Intent, Options, SeedOffer};
use tricade_host::play::OptionRow;

use super::Pages;
use super::menu::{Arrows, Menu, Row};
use crate::screen::widget::clip;

const WIDTH: u16 = 60;
const SEED_COLUMNS: u16 = 36;

pub fn menu(pages: &Pages, records: &[Record], mut entries: Vec<Entry>) -> Menu {
    let options: &Options = pages.options();
    let starts_a_game = |entry: &Entry| matches!(entry.intent, Intent::Start | Intent::Continue(_));
    let others: Vec<Entry> = entries.split_off(entries.partition_point(starts_a_game));
    let mut option_rows: Vec<OptionRow> = options.setup().option_rows();
    // One that is still in the shop would stop the arrows from going round.
    for row in option_rows
        .iter_mut()
        .filter(|_| pages.lacks(options.setup()).is_none())
    {
        row.choices
            .retain(|choice| pages.lacks(choice.setup).is_none());
    }
    Menu::new(options.setup().kind().to_string(), WIDTH)
        .rows(entries)
        .rows(option_rows.iter().map(|row| option(row, options, records)))
        .rows([seed(&options.seed_offers())])
        .rows(others)
}

fn option(row: &OptionRow, options: &Options, records: &[Record]) -> Row {
    let place = row
        .choices
        .iter()
        .position(|choice| choice.setup == options.setup());
    let [before, chosen, after] = around(&row.choices, place.unwrap_or(0));
    let star: &str = if chosen.has_star(records) { " ★" } else { "" };
    let arrows = Arrows {
        left: Intent::Choose(before.setup),
        right: Intent::Choose(after.setup),
    };
    Row::option(row.heading, &format!("{}{star}", chosen.label), arrows)
        .about(&chosen.about)
        .on_enter("play", Intent::Start)
}

fn seed(offers: &[SeedOffer]) -> Row {
    let place = offers.iter().position(|offer| offer.is_chosen);
    let [before, chosen, after] = around(offers, place.unwrap_or(0));
    let arrows = Arrows {
        left: before.intent.clone(),
        right: after.intent.clone(),
    };
    let row = Row::option("Seed", clip(chosen.label, SEED_COLUMNS).trim_end(), arrows)
        .about(chosen.about);
    match offers
        .iter()
        .find(|offer| matches!(offer.intent, Intent::Prompt(_)))
    {
        Some(typing) => row.on_enter("type one", typing.intent.clone()),
        None => row,
    }
}

/// The choice at `place` between its two neighbours, going round at the ends.
fn around<T>(choices: &[T], place: usize) -> [&T; 3] {
    [choices.len() - 1, 0, 1].map(|step| &choices[(place + step) % choices.len()])
}
