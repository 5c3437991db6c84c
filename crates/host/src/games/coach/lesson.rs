//! The things that a player of Island Hero has to learn, and the words that teach each.

use tricade_core::hero::{
    ARENA, CellView, GroundKind, HeroGame, Knack, OrcKind, PropView, STRIDE, Special, Weapon,
};

use crate::text;

/// One thing to learn on the way to the boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Dash,
    Gap,
    Orc(OrcKind),
    Chest,
    ChestPair,
    Gem,
    Tnt,
    Plank,
    Windmill,
    Dandelion,
    Phantom,
    Raft,
    Fireball,
    Boss,
    FirstWeapon,
    Knack(Knack),
    Special(Special),
    SecondWeapon,
}

impl Lesson {
    /// The lessons about what is at a location, the most urgent first.
    pub(super) fn at(game: &HeroGame, location: u8) -> impl Iterator<Item = Self> {
        let cell: CellView = game.cell(location);
        let place: Option<Self> = match location {
            0 => Some(Self::Dash),
            _ => (location == *ARENA.start()).then_some(Self::Boss),
        };
        let prop: Option<Self> = match cell.prop {
            Some(PropView::Tnt { .. }) => Some(Self::Tnt),
            Some(PropView::Windmill { .. }) => Some(Self::Windmill),
            Some(PropView::Fireball { .. }) => Some(Self::Fireball),
            Some(PropView::WeaponChest { open: false }) => Some(Self::Chest),
            Some(PropView::ChestPair { open: false, .. }) => Some(Self::ChestPair),
            Some(PropView::Gem { .. }) => Some(Self::Gem),
            _ => None,
        };
        let orcs = (game.orcs())
            .filter(move |orc| (orc.x + STRIDE / 2) / STRIDE == i32::from(location))
            .map(|orc| Self::Orc(orc.kind));
        let ground: Option<Self> = match cell.ground {
            // The arena's floor follows rules of its own.
            _ if ARENA.contains(&location) => None,
            Some(ground) => Self::about_ground(ground.kind),
            None => Some(Self::Gap),
        };
        place.into_iter().chain(orcs).chain(ground).chain(prop)
    }

    fn about_ground(kind: GroundKind) -> Option<Self> {
        match kind {
            GroundKind::Plank => Some(Self::Plank),
            GroundKind::Dandelion => Some(Self::Dandelion),
            GroundKind::Phantom => Some(Self::Phantom),
            GroundKind::Raft => Some(Self::Raft),
            _ => None,
        }
    }

    /// The lessons about the weapons that the hero carries.
    pub(super) fn about_weapons(game: &HeroGame) -> impl Iterator<Item = Self> {
        let owned = (Weapon::ALL.iter()).filter(|&&weapon| game.weapon_level(weapon).is_some());
        let second: Option<Self> = (owned.count() > 1).then_some(Self::SecondWeapon);
        (game.equipped().map(|_| Self::FirstWeapon).into_iter())
            .chain(game.knack().map(Self::Knack))
            .chain(game.special().map(Self::Special))
            .chain(second)
    }

    /// Whether it gives way to a lesson about something that comes into sight.
    pub(super) fn can_wait(self) -> bool {
        matches!(
            self,
            Self::FirstWeapon | Self::Knack(_) | Self::Special(_) | Self::SecondWeapon
        )
    }

    /// What the settings call it once it has been learned. Names are stored, so they never change.
    pub(super) fn name(self) -> String {
        let name: &str = match self {
            Self::Dash => "dash",
            Self::Gap => "gap",
            Self::Orc(kind) => return format!("{}_orc", kind.name()),
            Self::Chest => "chest",
            Self::ChestPair => "chest_pair",
            Self::Gem => "gem",
            Self::Tnt => "tnt",
            Self::Plank => "plank",
            Self::Windmill => "windmill",
            Self::Dandelion => "dandelion",
            Self::Phantom => "phantom",
            Self::Raft => "raft",
            Self::Fireball => "fireball",
            Self::Boss => "boss",
            Self::Knack(knack) => return format!("{knack:?}_knack").to_lowercase(),
            Self::Special(special) => return format!("{special:?}_special").to_lowercase(),
            Self::FirstWeapon => "first_weapon",
            Self::SecondWeapon => "second_weapon",
        };
        name.to_owned()
    }

    /// A few words that name the thing. `press` is how this player dashes, such as `Tap`.
    pub fn title(self, press: &str) -> String {
        let title: &str = match self {
            Self::Dash => return format!("{press} to dash"),
            Self::Gap => "Dash across the gap",
            Self::Orc(kind) => orc_title(kind),
            Self::Chest => "That chest holds a weapon",
            Self::ChestPair => "Choose a weapon",
            Self::Gem => "A gem is worth 10 coins",
            Self::Tnt => "A touch lights TNT",
            Self::Plank => "Planks drop once touched",
            Self::Windmill => "Mind the blades",
            Self::Dandelion => "Dandelions blow away",
            Self::Phantom => "Phantom islands fade",
            Self::Raft => "Rafts rise and sink",
            Self::Fireball => "Fire leaps from this gap",
            Self::Boss => "The boss is near",
            Self::FirstWeapon => "Every dash now attacks",
            Self::Knack(_) => "Dash when the weapon glints",
            Self::Special(_) => "This weapon has a new power",
            Self::SecondWeapon => "He carries several weapons",
        };
        title.to_owned()
    }

    /// One sentence that says what to do.
    pub fn advice(self) -> &'static str {
        match self {
            Self::Dash => "He hops by himself. A dash is one step, even in mid-air.",
            Self::Gap => "Set off just after a bounce, and keep dashing in mid-air.",
            Self::Orc(kind) => text::hero::orc(kind),
            Self::Chest => "Reach it, and every dash will attack.",
            Self::ChestPair => "Arrive high or low. He takes only one.",
            Self::Gem => "Cross low to take it, if you dare.",
            Self::Tnt => "Get out of the ring before it blows.",
            Self::Plank => "Do not stay on them for long.",
            Self::Windmill => "Wait for one to pass, then dash through.",
            Self::Dandelion => "Bounce on one once, then dash on.",
            Self::Phantom => "Set off just as one returns.",
            Self::Raft => "Leave one while it is high.",
            Self::Fireball => "Cross just after it falls back.",
            Self::Boss => "Dash into him, and obey the signs when he attacks.",
            Self::FirstWeapon => "Find the same weapon again to add a star.",
            Self::Knack(knack) => text::hero::knack(knack),
            Self::Special(special) => text::hero::special(special),
            Self::SecondWeapon => "Pick one by its badge at any time.",
        }
    }
}

fn orc_title(kind: OrcKind) -> &'static str {
    match kind {
        OrcKind::Green => "Shove orcs off the edge",
        OrcKind::Red => "Red orcs leap",
        OrcKind::Shield => "Shields stop weapons",
        OrcKind::Thrower => "Throwers lob axes",
        OrcKind::Thistle => "Thistles prick",
        OrcKind::Skater => "Skaters charge",
        OrcKind::Wraith => "Wraiths flare up",
        OrcKind::Darter => "Darts fly at ankle height",
        OrcKind::Glider => "Gliders guard the gaps",
        OrcKind::Imp => "Imps light their kegs",
        _ => "A new kind of orc",
    }
}
