//! An environment's arguments, which come as JSON so that serde checks them.

use std::error::Error;
use std::fs::File;
use std::io::Read;
use std::num::NonZero;
use std::ops::Range;
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use tricade_core::escape::EscapeGame;
use tricade_core::hero::{Course, HeroGame};
use tricade_core::learn::{Deck, Layout, Pace, Pool, Restart, Settings};
use tricade_core::matching::MatchingGame;
use tricade_core::{Game, GameKind, Seed};
use tricade_host::store::CourseFile;

use crate::any_pool::AnyPool;

pub type Fields = Map<String, Value>;

/// A puzzle has one of these, so choosing one drops the others.
const MODES: [&str; 4] = ["skill", "riddle", "difficulty", "mystery"];

pub fn start(request: &str) -> Result<AnyPool, String> {
    let request: Fields = serde_json::from_str(request).map_err(|error| error.to_string())?;
    match get(&request, "game")? {
        GameKind::Hero => pool(&request, hero_level).map(AnyPool::Hero),
        GameKind::Matching => pool(&request, level::<MatchingGame>).map(AnyPool::Matching),
        GameKind::Escape => pool(&request, level::<EscapeGame>).map(AnyPool::Escape),
        other => Err(format!("{other} has no environment")),
    }
}

/// These options with some of their fields chosen anew.
pub fn changed<T: Serialize + DeserializeOwned>(old: T, chosen: &Fields) -> Result<T, String> {
    let is_mode = |name: &str| MODES.contains(&name);
    let chooses_mode: bool = chosen.keys().any(|name| is_mode(name));
    let mut all: Fields = fields(old);
    all.retain(|name, _| !(chooses_mode && is_mode(name)));
    all.extend(chosen.clone());
    options(&all)
}

/// Options by the names that an environment takes them by.
pub fn fields(options: impl Serialize) -> Fields {
    match serde_json::to_value(options) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("every game's options are an object"),
    }
}

fn get<T: DeserializeOwned>(request: &Fields, name: &str) -> Result<T, String> {
    T::deserialize(request.get(name).unwrap_or(&Value::Null))
        .map_err(|error| format!("`{name}`: {error}"))
}

fn pool<G: Game>(
    request: &Fields,
    level: fn(Fields) -> Result<G, String>,
) -> Result<Pool<G>, String> {
    const NO_SEEDS: &str = "`seeds` is empty";
    let mut settings = Settings::default()
        .with_pace(get::<Pace>(request, "pace")?)
        .with_layout(get::<Layout>(request, "layout")?)
        .with_restart(get::<Restart>(request, "restart")?);
    if let Some(steps) = get::<Option<NonZero<u32>>>(request, "max_episode_steps")? {
        settings = settings.with_max_steps(steps);
    }
    let mix: Vec<Fields> = get(request, "mix")?;
    let levels: Vec<G> = mix.into_iter().map(level).collect::<Result<_, _>>()?;
    let mut deck: Deck<G> = Deck::new(levels).ok_or("`mix` must have at least one item")?;
    if request.get("seeds").is_some_and(Value::is_array) {
        deck = deck
            .with_seeds(get::<Vec<u64>>(request, "seeds")?)
            .ok_or(NO_SEEDS)?;
    } else if let Some(seeds) = get::<Option<Range<u64>>>(request, "seeds")? {
        settings = settings.with_seeds(seeds).ok_or(NO_SEEDS)?;
    }
    Ok(Pool::dealing(deck, get(request, "num_envs")?, settings))
}

fn level<G: Game>(given: Fields) -> Result<G, String> {
    Ok(G::new(options(&given)?, Seed::default()))
}

fn hero_level(mut given: Fields) -> Result<HeroGame, String> {
    let text: Option<String> = get(&given, "course")?;
    given.remove("course");
    let Some(text) = text else {
        return level(given);
    };
    let course: Course = read_course(&text).map_err(|error| format!("`course`: {error}"))?;
    Ok(course.start(options(&given)?, Seed::default()))
}

/// Reads a course from its file, its text or its share code.
fn read_course(given: &str) -> Result<Course, Box<dyn Error>> {
    if !given.ends_with(".course") && !Path::new(given).is_file() {
        return Ok(CourseFile::from_bytes(Path::new("its text"), given.as_bytes())?.course);
    }
    let mut bytes: Vec<u8> = Vec::new();
    File::open(given)
        .and_then(|file| {
            file.take(CourseFile::MAX_BYTES as u64 + 1)
                .read_to_end(&mut bytes)
        })
        .map_err(|error| format!("{given} cannot be read: {error}"))?;
    Ok(CourseFile::from_bytes(Path::new(given), &bytes)?.course)
}

/// If they are refused, each option is tried alone, so that the error can name it.
fn options<T: DeserializeOwned>(given: &Fields) -> Result<T, String> {
    let mut given: Fields = given.clone();
    // Options that name no rules have the newest.
    given.retain(|name, value| name != "rules" || value != "newest");
    T::deserialize(&given).map_err(|error| {
        let blame = |(name, value): (&String, &Value)| {
            let alone = Map::from_iter([(name.clone(), value.clone())]);
            Some(format!("`{name}`: {}", T::deserialize(alone).err()?))
        };
        given
            .iter()
            .find_map(blame)
            .unwrap_or_else(|| error.to_string())
    })
}
