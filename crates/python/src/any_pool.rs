//! A pool of whichever game Python asks for.

use std::num::NonZero;
use std::ops::Range;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use tricade_core::escape::EscapeGame;
use tricade_core::hero::HeroGame;
use tricade_core::learn::{Layout, Pace, Pool, Restart, Settings};
use tricade_core::matching::MatchingGame;
use tricade_core::{Game, GameKind};

#[derive(Serialize, Deserialize)]
pub enum AnyPool {
    Hero(Pool<HeroGame>),
    Matching(Pool<MatchingGame>),
    Escape(Pool<EscapeGame>),
}

/// Evaluates an expression for the pool inside, whatever its type.
macro_rules! with_pool {
    ($any:expr, $pool:ident => $expression:expr) => {
        match $any {
            AnyPool::Hero($pool) => $expression,
            AnyPool::Matching($pool) => $expression,
            AnyPool::Escape($pool) => $expression,
        }
    };
}
pub(crate) use with_pool;

/// An environment's arguments, which come as a JSON object so that serde checks them.
struct Request(Map<String, Value>);

impl AnyPool {
    pub fn start(request: &str) -> Result<Self, String> {
        let request = Request(serde_json::from_str(request).map_err(|error| error.to_string())?);
        match request.get("game")? {
            GameKind::Hero => request.pool().map(Self::Hero),
            GameKind::Matching => request.pool().map(Self::Matching),
            GameKind::Escape => request.pool().map(Self::Escape),
            other => Err(format!("{other} has no environment")),
        }
    }

    pub fn actions(&self) -> u8 {
        fn of<G: Game>(_: &Pool<G>) -> u8 {
            Pool::<G>::ACTIONS
        }
        with_pool!(self, pool => of(pool))
    }
}

impl Request {
    fn get<T: DeserializeOwned>(&self, name: &str) -> Result<T, String> {
        T::deserialize(self.0.get(name).unwrap_or(&Value::Null))
            .map_err(|error| format!("`{name}`: {error}"))
    }

    fn pool<G: Game>(&self) -> Result<Pool<G>, String> {
        let mut settings = Settings::default()
            .with_pace(self.get::<Pace>("pace")?)
            .with_layout(self.get::<Layout>("layout")?)
            .with_restart(self.get::<Restart>("restart")?);
        if let Some(steps) = self.get::<Option<NonZero<u32>>>("max_episode_steps")? {
            settings = settings.with_max_steps(steps);
        }
        if let Some(seeds) = self.get::<Option<Range<u64>>>("seeds")? {
            settings = settings.with_seeds(seeds).ok_or("`seeds` is empty")?;
        }
        let mix: Vec<Map<String, Value>> = self.get("mix")?;
        let mix: Vec<G::Options> = mix.iter().map(options).collect::<Result<_, _>>()?;
        Ok(Pool::new(
            mix.into_iter().cycle().take(self.get("num_envs")?),
            settings,
        ))
    }
}

/// Each option is first tried alone, so that an error can name it.
fn options<T: DeserializeOwned>(given: &Map<String, Value>) -> Result<T, String> {
    for (name, value) in given {
        let alone = Map::from_iter([(name.clone(), value.clone())]);
        T::deserialize(alone).map_err(|error| format!("`{name}`: {error}"))?;
    }
    T::deserialize(given).map_err(|error| error.to_string())
}
