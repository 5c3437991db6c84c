//! The shop: helmets and looks, at fixed prices.

use super::prelude::*;
use super::question;
use crate::progress::{Item, Ownership};
use crate::text;

pub(super) struct Shop;

impl Page for Shop {
    type Message = Item;

    fn view(&self, now: &Context, controls: &mut Controls<Item>) -> View {
        let rows = Item::all().map(|item| {
            let id: String = item.name().to_lowercase().replace(' ', "-");
            let row: Node = (controls.button(id, item.name(), item))
                .picture(Picture::Item(item))
                .note(format_args!("{}: {}", item.kind(), item.about()));
            let price = Value::Coins(item.price().into());
            match now.profile().ownership(item) {
                Ownership::Short(_) => row.holding(price).emphasis(Emphasis::Quiet),
                Ownership::Affordable => row.holding(price).primary(),
                Ownership::Owned if item != Item::Helmet(now.options.helmet()) => row.value("Use"),
                Ownership::Owned | Ownership::Worn => row.value("In use").emphasis(Emphasis::Good),
            }
        });
        let bank: [Node; 2] = [
            Node::text(TextStyle::Note, "Runs and puzzle stars pay into the bank."),
            Node::fact("Bank").holding(Value::Coins(now.profile().coins)),
        ];
        View::new("shop", Frame::Card, "Shop").body([
            Node::group(Arrangement::Row, bank),
            Node::group(Arrangement::List, rows),
        ])
    }

    fn update(&mut self, item: Item, app: &mut App) -> Step {
        let name: String = item.name().to_lowercase();
        match app.profile().ownership(item) {
            _ if app.store.is_for_script() => {
                app.say(Tone::Refusal, "A script or a pipe cannot use the shop.");
                Step::Stay
            }
            Ownership::Short(coins) => {
                let more: String = text::count(coins, "more coin");
                app.say(Tone::Refusal, format!("You need {more} for the {name}."));
                Step::Stay
            }
            Ownership::Affordable => {
                let price: u32 = item.price();
                let left: u64 = app.profile().coins.saturating_sub(price.into());
                let consequence =
                    format!("{price} coins for the {name}, which leaves {left} in the bank.");
                question::ask("Buy", consequence, move |app| buy(item, app))
            }
            Ownership::Owned | Ownership::Worn => {
                app.store.wear(item);
                app.reread_profile();
                put_on(item, app)
            }
        }
    }
}

/// Another running copy may have spent the coins since the question was asked.
fn buy(item: Item, app: &mut App) -> Step {
    let name: String = item.name().to_lowercase();
    app.store.buy(item);
    app.reread_profile();
    if !app.profile().owns(item) {
        app.say(Tone::Refusal, format!("The {name} was not bought."));
        return Step::Stay;
    }
    app.say(Tone::Saved, format!("You have bought the {name}."));
    put_on(item, app)
}

fn put_on(item: Item, app: &mut App) -> Step {
    if let Item::Helmet(helmet) = item {
        app.remember(app.options.with_helmet(helmet));
    }
    Step::Game(GameCommand::Restyle)
}
