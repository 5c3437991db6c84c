//! What coins buy.

use tricade_core::GameKind;
use tricade_core::hero::Helmet;

use super::Profile;
use crate::text;

/// A way for a game to look. It changes no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    RedCape,
    StarTrail,
    GoldenHero,
    Watermelons,
    Planets,
    DiscoBalls,
    Detectives,
    Robots,
    Royals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Helmet(Helmet),
    Look(Look),
}

struct Listing {
    item: Item,
    /// What the facts call it, so it never changes.
    id: &'static str,
    name: &'static str,
    kind: GameKind,
    price: u32,
    about: &'static str,
}

#[rustfmt::skip]
const CATALOGUE: [Listing; 11] = {
    use GameKind::{Escape, Hero, Matching};
    const fn look(look: Look, id: &'static str, name: &'static str, kind: GameKind, price: u32, about: &'static str) -> Listing {
        Listing { item: Item::Look(look), id, name, kind, price, about }
    }
    [
        look(Look::RedCape, "red_cape", "Royal cape", Hero, 300, "A long cape, trimmed with gold."),
        look(Look::Watermelons, "watermelons", "Watermelons", Matching, 400, "The wands carry melons."),
        look(Look::Detectives, "detectives", "Detectives", Escape, 500, "The team wears hats and long coats."),
        Listing { item: Item::Helmet(Helmet::Pirate), id: "pirate", name: "Pirate helmet", kind: Hero, price: 1000, about: "" },
        look(Look::StarTrail, "star_trail", "Star trail", Hero, 1200, "Every dash leaves stars behind."),
        look(Look::Planets, "planets", "Planets", Matching, 1400, "The wands carry ringed planets."),
        look(Look::Robots, "robots", "Robots", Escape, 1600, "The team is made of tin."),
        Listing { item: Item::Helmet(Helmet::Miner), id: "miner", name: "Miner helmet", kind: Hero, price: 2000, about: "" },
        look(Look::DiscoBalls, "disco_balls", "Disco balls", Matching, 2500, "The wands carry mirror balls."),
        look(Look::Royals, "royals", "Royals", Escape, 3000, "The team wears crowns."),
        look(Look::GoldenHero, "golden_hero", "Golden hero", Hero, 5000, "The hero is solid gold."),
    ]
};

impl Item {
    /// From the cheapest.
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        CATALOGUE.iter().map(|listing| listing.item)
    }

    pub fn name(self) -> &'static str {
        self.listing().map_or("", |listing| listing.name)
    }

    pub fn kind(self) -> GameKind {
        self.listing()
            .map_or(GameKind::Hero, |listing| listing.kind)
    }

    /// A helmet that the shop does not list is free.
    pub fn price(self) -> u32 {
        self.listing().map_or(0, |listing| listing.price)
    }

    pub fn about(self) -> String {
        match self {
            Self::Helmet(helmet) => text::hero::perk(helmet.perk()).to_owned(),
            Self::Look(_) => self
                .listing()
                .map_or("", |listing| listing.about)
                .to_owned(),
        }
    }

    pub(crate) fn id(self) -> &'static str {
        self.listing().map_or("", |listing| listing.id)
    }

    pub(crate) fn with_id(id: &str) -> Option<Self> {
        Self::all().find(|item| item.id() == id)
    }

    fn listing(self) -> Option<&'static Listing> {
        CATALOGUE.iter().find(|listing| listing.item == self)
    }
}

/// How a player stands with an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ownership {
    /// So many more coins are needed.
    Short(u64),
    Affordable,
    Owned,
    Worn,
}

impl Profile {
    pub fn ownership(&self, item: Item) -> Ownership {
        match u64::from(item.price()).saturating_sub(self.coins) {
            _ if self.look(item.kind()).map(Item::Look) == Some(item) => Ownership::Worn,
            _ if self.owns(item) => Ownership::Owned,
            0 => Ownership::Affordable,
            short => Ownership::Short(short),
        }
    }

    pub fn owns(&self, item: Item) -> bool {
        item.price() == 0 || self.bought.contains_key(item.id())
    }

    /// The look that a game is wearing.
    pub fn look(&self, kind: GameKind) -> Option<Look> {
        let worn: &str = self.worn.get(&kind)?.1.as_deref()?;
        match Item::with_id(worn).filter(|&item| item.kind() == kind && self.owns(item))? {
            Item::Look(look) => Some(look),
            Item::Helmet(_) => None,
        }
    }
}
