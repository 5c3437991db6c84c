//! The things that furnish the rooms, and the themes that they fit.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

/// What a mission clue names. Exactly three objects fit each theme. It prints as the clue: `TIME`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
#[non_exhaustive]
pub enum Theme {
    /// A clock, an hourglass and a calendar.
    Time,
    /// A guitar, a drum and a trumpet.
    Music,
    /// A lamp, a candle and a lantern.
    Light,
    /// A telescope, a rocket and a planet.
    Space,
    /// An anchor, a seashell and a lifebuoy.
    Sea,
    /// A cake, a cheese and a burger.
    Food,
    /// A cactus, a fern and a tulip.
    Plants,
    /// A football, a racket and a dumbbell.
    Sport,
}

impl Theme {
    /// Every theme.
    pub const ALL: &[Self] = &[
        Self::Time,
        Self::Music,
        Self::Light,
        Self::Space,
        Self::Sea,
        Self::Food,
        Self::Plants,
        Self::Sport,
    ];

    /// The mission clue that names this theme, in capitals.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Time => "TIME",
            Self::Music => "MUSIC",
            Self::Light => "LIGHT",
            Self::Space => "SPACE",
            Self::Sea => "SEA",
            Self::Food => "FOOD",
            Self::Plants => "PLANTS",
            Self::Sport => "SPORT",
        }
    }

    /// The three objects that fit this theme.
    pub const fn objects(self) -> [Object; 3] {
        match self {
            Self::Time => [Object::Clock, Object::Hourglass, Object::Calendar],
            Self::Music => [Object::Guitar, Object::Drum, Object::Trumpet],
            Self::Light => [Object::Lamp, Object::Candle, Object::Lantern],
            Self::Space => [Object::Telescope, Object::Rocket, Object::Planet],
            Self::Sea => [Object::Anchor, Object::Seashell, Object::Lifebuoy],
            Self::Food => [Object::Cake, Object::Cheese, Object::Burger],
            Self::Plants => [Object::Cactus, Object::Fern, Object::Tulip],
            Self::Sport => [Object::Football, Object::Racket, Object::Dumbbell],
        }
    }
}

/// A thing in a room that hides a code. It prints as its name: `hourglass`.
// Objects are declared theme by theme, and their order is that of their action numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Object {
    /// Fits [`Theme::Time`].
    Clock,
    /// Fits [`Theme::Time`].
    Hourglass,
    /// Fits [`Theme::Time`].
    Calendar,
    /// Fits [`Theme::Music`].
    Guitar,
    /// Fits [`Theme::Music`].
    Drum,
    /// Fits [`Theme::Music`].
    Trumpet,
    /// Fits [`Theme::Light`].
    Lamp,
    /// Fits [`Theme::Light`].
    Candle,
    /// Fits [`Theme::Light`].
    Lantern,
    /// Fits [`Theme::Space`].
    Telescope,
    /// Fits [`Theme::Space`].
    Rocket,
    /// Fits [`Theme::Space`].
    Planet,
    /// Fits [`Theme::Sea`].
    Anchor,
    /// Fits [`Theme::Sea`].
    Seashell,
    /// Fits [`Theme::Sea`].
    Lifebuoy,
    /// Fits [`Theme::Food`].
    Cake,
    /// Fits [`Theme::Food`].
    Cheese,
    /// Fits [`Theme::Food`].
    Burger,
    /// Fits [`Theme::Plants`].
    Cactus,
    /// Fits [`Theme::Plants`].
    Fern,
    /// Fits [`Theme::Plants`].
    Tulip,
    /// Fits [`Theme::Sport`].
    Football,
    /// Fits [`Theme::Sport`].
    Racket,
    /// Fits [`Theme::Sport`].
    Dumbbell,
}

impl Object {
    /// Every object.
    pub const ALL: &[Self] = &[
        Self::Clock,
        Self::Hourglass,
        Self::Calendar,
        Self::Guitar,
        Self::Drum,
        Self::Trumpet,
        Self::Lamp,
        Self::Candle,
        Self::Lantern,
        Self::Telescope,
        Self::Rocket,
        Self::Planet,
        Self::Anchor,
        Self::Seashell,
        Self::Lifebuoy,
        Self::Cake,
        Self::Cheese,
        Self::Burger,
        Self::Cactus,
        Self::Fern,
        Self::Tulip,
        Self::Football,
        Self::Racket,
        Self::Dumbbell,
    ];

    /// The object's name: one word, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Clock => "clock",
            Self::Hourglass => "hourglass",
            Self::Calendar => "calendar",
            Self::Guitar => "guitar",
            Self::Drum => "drum",
            Self::Trumpet => "trumpet",
            Self::Lamp => "lamp",
            Self::Candle => "candle",
            Self::Lantern => "lantern",
            Self::Telescope => "telescope",
            Self::Rocket => "rocket",
            Self::Planet => "planet",
            Self::Anchor => "anchor",
            Self::Seashell => "seashell",
            Self::Lifebuoy => "lifebuoy",
            Self::Cake => "cake",
            Self::Cheese => "cheese",
            Self::Burger => "burger",
            Self::Cactus => "cactus",
            Self::Fern => "fern",
            Self::Tulip => "tulip",
            Self::Football => "football",
            Self::Racket => "racket",
            Self::Dumbbell => "dumbbell",
        }
    }

    /// The one theme that this object fits.
    pub const fn theme(self) -> Theme {
        Theme::ALL[self as usize / 3]
    }
}

impl Display for Theme {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl Display for Object {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}
