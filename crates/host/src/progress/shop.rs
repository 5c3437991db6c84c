//! What coins buy. Nothing that the first release had is here.

use tricade_core::GameKind;
use tricade_core::hero::Helmet;

use super::Profile;
use crate::text;

/// The key of a bought helmet among the things that are worn.
const HEAD: &str = "helmet";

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
    /// What the profile calls it, so it never changes.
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

    /// A helmet of the first release costs nothing.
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

    pub(super) fn id(self) -> &'static str {
        self.listing().map_or("", |listing| listing.id)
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
        item.price() == 0 || self.bought.contains(item.id())
    }

    /// The look that a game is wearing.
    pub fn look(&self, kind: GameKind) -> Option<Look> {
        let worn: &str = self.worn.get(kind.name())?;
        match Item::all().find(|item| item.id() == worn && item.kind() == kind)? {
            Item::Look(look) => Some(look),
            Item::Helmet(_) => None,
        }
    }

    /// The bought helmet that was chosen last, unless a free one has been chosen since.
    pub(crate) fn helmet(&self) -> Option<Helmet> {
        let worn: &str = self.worn.get(HEAD)?;
        match Item::all().find(|&item| item.id() == worn && self.owns(item))? {
            Item::Helmet(helmet) => Some(helmet),
            Item::Look(_) => None,
        }
    }

    pub(crate) fn set_helmet(&mut self, bought: Option<Helmet>) {
        match bought.map(Item::Helmet) {
            Some(item) => self.worn.insert(HEAD.to_owned(), item.id().to_owned()),
            None => self.worn.remove(HEAD),
        };
    }

    /// Pays for an item and puts it on, if it can be afforded. One that is owned is not paid for again.
    pub(crate) fn buy(&mut self, item: Item) {
        if self.ownership(item) == Ownership::Affordable {
            self.coins -= u64::from(item.price());
            self.bought.insert(item.id().to_owned());
            self.wear(item);
        }
    }

    /// Puts an owned look on, or takes it off if it is worn.
    pub(crate) fn wear(&mut self, item: Item) {
        let game = item.kind().name().to_owned();
        match (item, self.ownership(item)) {
            (Item::Look(_), Ownership::Owned) => _ = self.worn.insert(game, item.id().to_owned()),
            (Item::Look(_), Ownership::Worn) => _ = self.worn.remove(&game),
            (Item::Helmet(_), _) | (_, Ownership::Short(_) | Ownership::Affordable) => {}
        }
    }

    pub(super) fn spent(&self) -> u64 {
        Item::all()
            .filter(|&item| self.owns(item))
            .map(|item| u64::from(item.price()))
            .sum()
    }
}
