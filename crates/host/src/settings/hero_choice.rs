//! Island Hero's options as the settings file spells them.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tricade_core::hero::{Helmet, Level, Options, World};

use crate::words::choose;

#[derive(Serialize)]
struct Written {
    world: &'static str,
    level: u8,
    helmet: &'static str,
}

/// Each field is checked by itself, so that a mistake is reported on its own line.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Read {
    #[serde(deserialize_with = "world")]
    world: World,
    #[serde(deserialize_with = "level")]
    level: Level,
    #[serde(deserialize_with = "helmet")]
    helmet: Helmet,
}

pub(super) fn serialize<S: Serializer>(
    options: &Options,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let written = Written {
        world: options.world().name(),
        level: options.level().number(),
        helmet: options.helmet().name(),
    };
    written.serialize(serializer)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Options, D::Error> {
    let Read {
        world,
        level,
        helmet,
    } = Read::deserialize(deserializer)?;
    Ok(Options::default()
        .with_world(world)
        .with_level(level)
        .with_helmet(helmet))
}

fn world<'de, D: Deserializer<'de>>(deserializer: D) -> Result<World, D::Error> {
    let choices = World::ALL.iter().map(|&world| (world.name(), world));
    choose(&String::deserialize(deserializer)?, "world", choices).map_err(D::Error::custom)
}

fn level<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Level, D::Error> {
    u8::deserialize(deserializer)
        .ok()
        .and_then(Level::from_number)
        .ok_or_else(|| D::Error::custom("expected the level 1, 2 or 3"))
}

fn helmet<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Helmet, D::Error> {
    let choices = Helmet::ALL.iter().map(|&helmet| (helmet.name(), helmet));
    choose(&String::deserialize(deserializer)?, "helmet", choices).map_err(D::Error::custom)
}
