//! The serde forms of the options. Their fields are named as the command line's flags are, any may
//! be left out, and they are checked on the way in.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::escape::{self, Difficulty};
use crate::hero::{self, Helmet, Level, World};
use crate::matching::{self, Mode};
use crate::{Grade, Rules};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct HeroForm {
    rules: Rules,
    world: World,
    level: Level,
    helmet: Helmet,
    endless: bool,
    purse: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MatchingForm {
    #[serde(default = "matching_rules")]
    rules: Rules,
    skill: Option<u8>,
    riddle: Option<Grade>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct EscapeForm {
    #[serde(default = "escape_rules")]
    rules: Rules,
    difficulty: Option<Difficulty>,
    mystery: Option<Grade>,
}

fn matching_rules() -> Rules {
    matching::Options::default().rules()
}

fn escape_rules() -> Rules {
    escape::Options::default().rules()
}

impl Serialize for hero::Options {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = HeroForm {
            rules: self.rules(),
            world: self.world(),
            level: self.level(),
            helmet: self.helmet(),
            endless: self.is_endless(),
            purse: self.purse(),
        };
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for hero::Options {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = HeroForm::deserialize(deserializer)?;
        let (most, coins): (u32, u32) = (Self::MAX_PURSE, form.purse);
        Self::default()
            .with_rules(form.rules)
            .with_world(form.world)
            .with_level(form.level)
            .with_helmet(form.helmet)
            .with_endless(form.endless)
            .with_purse(coins)
            .ok_or_else(|| {
                Error::custom(format!("a purse holds at most {most} coins, not {coins}"))
            })
    }
}

impl Serialize for matching::Options {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = MatchingForm {
            rules: self.rules(),
            skill: (self.mode() == Mode::Skill).then_some(self.poles()),
            riddle: self.grade(),
        };
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for matching::Options {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = MatchingForm::deserialize(deserializer)?;
        let classic: Self = Self::default().with_rules(form.rules);
        match (form.skill, form.riddle) {
            (None, None) => Ok(classic),
            (Some(poles), None) => classic.with_skill(poles).map_err(Error::custom),
            (None, Some(grade)) => Ok(classic.with_riddle(grade)),
            (Some(_), Some(_)) => Err(Error::custom(
                "`skill` and `riddle` are two modes; give one",
            )),
        }
    }
}

impl Serialize for escape::Options {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = EscapeForm {
            rules: self.rules(),
            difficulty: self.mystery().is_none().then_some(self.difficulty()),
            mystery: self.mystery(),
        };
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for escape::Options {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let form = EscapeForm::deserialize(deserializer)?;
        let maze: Self = Self::default().with_rules(form.rules);
        match (form.difficulty, form.mystery) {
            (difficulty, None) => Ok(maze.with_difficulty(difficulty.unwrap_or_default())),
            (None, Some(grade)) => Ok(maze.with_mystery(grade)),
            (Some(_), Some(_)) => Err(Error::custom(
                "`difficulty` is the maze's; a `mystery` has none",
            )),
        }
    }
}

macro_rules! serde_as_number {
    ($($numbered:ty, $number:ty;)*) => {$(
        impl Serialize for $numbered {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                self.number().serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $numbered {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                // By way of text, for the error that lists the choices.
                <$number>::deserialize(deserializer)?.to_string().parse().map_err(Error::custom)
            }
        }
    )*};
}

serde_as_number! {
    Rules, u16;
    Level, u8;
}
