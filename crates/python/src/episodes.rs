//! What Python asks of a pool beside stepping it. Each function serves any game.

use std::any::Any;
use std::collections::HashMap;

use serde::Deserialize;
use tricade_core::learn::{Expert, Pool};
use tricade_core::share::SharedGame;
use tricade_core::{Game, Replay, Seed};
use tricade_host::games::narration::{self, Answer, LineStyle, Narrated};

use crate::request::{self, Fields};

/// How one lane starts again.
#[derive(Deserialize)]
pub struct Reset {
    lane: usize,
    /// The seed of a new run.
    run: Option<u64>,
    /// The place among the seeds at which this lane alone begins.
    place: Option<u64>,
    /// The seed and the options that are chosen for this episode alone.
    seed: Option<u64>,
    options: Fields,
}

/// Changes nothing if any lane's choice is refused.
pub fn reset<G: Game>(pool: &mut Pool<G>, resets: &[Reset]) -> Result<(), String> {
    for reset in resets {
        let game: &G = pool.game(reset.lane).map_err(|error| error.to_string())?;
        if !reset.options.is_empty() {
            request::changed(game.options(), &reset.options)?;
        }
    }
    for reset in resets {
        let lane: usize = reset.lane;
        match (reset.place, reset.run) {
            (Some(place), _) => pool.reseed(lane, place),
            (None, Some(run)) => pool.start_run(lane, run),
            (None, None) => pool.reset(lane),
        }
        .map_err(|error| error.to_string())?;
        if reset.seed.is_some() || !reset.options.is_empty() {
            let dealt: &G = pool.game(lane).map_err(|error| error.to_string())?;
            let seed: Seed = reset.seed.map_or(dealt.seed(), Seed::from);
            let options: G::Options = request::changed(dealt.options(), &reset.options)?;
            pool.redeal(lane, options, seed)
                .map_err(|error| error.to_string())?;
        }
    }
    Ok(())
}

/// The seed and the options of some games.
#[derive(Default)]
pub struct Levels {
    pub seeds: Vec<u64>,
    /// For each game, the place of its options in `options`.
    pub places: Vec<usize>,
    /// Each different set of options, as JSON.
    pub options: Vec<String>,
}

/// The levels of the games being played or, where there is one, of the games that last ended.
pub fn levels<G: Game>(pool: &Pool<G>, of_final_games: bool) -> Levels {
    let mut levels = Levels::default();
    let mut places: HashMap<G::Options, usize> = HashMap::new();
    let mut last: Option<(G::Options, usize)> = None;
    for (lane, playing) in pool.games().enumerate() {
        let ended: Option<&G> = of_final_games.then(|| pool.final_game(lane)).flatten();
        let game: &G = ended.unwrap_or(playing);
        let options: G::Options = game.options();
        let place: usize = match last {
            Some((same, place)) if same == options => place,
            _ => *places.entry(options).or_insert_with(|| {
                levels
                    .options
                    .push(serde_json::Value::from(request::fields(options)).to_string());
                levels.options.len() - 1
            }),
        };
        last = Some((options, place));
        levels.seeds.push(game.seed().into());
        levels.places.push(place);
    }
    levels
}

/// Each lane's expert, once one has been asked for. They hold only plans, which can be found again.
pub type Experts = Option<Box<dyn Any + Send + Sync>>;

pub fn expert_actions<G: Game>(pool: &Pool<G>, experts: &mut Experts) -> Vec<i64> {
    let experts: &mut Vec<Expert<G>> = experts
        .get_or_insert_with(|| Box::new(vec![Expert::<G>::new(pool.pace()); pool.len()]))
        .downcast_mut()
        .expect("a pool never changes its game");
    let advice = experts.iter_mut().zip(pool.games());
    advice
        .map(|(expert, game)| expert.action(game).into())
        .collect()
}

pub fn share_code<G: Game>(pool: &Pool<G>, lane: usize, is_final: bool) -> Result<String, String> {
    pool.game(lane).map_err(|error| error.to_string())?;
    if is_final && pool.final_game(lane).is_none() {
        return Err(format!("environment {lane} has no episode that ended"));
    }
    let replay: Option<Replay> = if is_final {
        pool.final_replay(lane)
    } else {
        pool.replay(lane)
    };
    let replay: Replay = replay.ok_or(
        "the episode is too long for a share code, or began in a checkpoint of version 1.0.0",
    )?;
    let code = SharedGame::new(replay, false).and_then(|shared| shared.code());
    code.map_err(|error| error.to_string())
}

/// What line mode shows of a game, without its advice on what to type.
pub fn text<G: Narrated>(game: &G) -> String {
    let mut answer = Answer::default();
    answer.say(narration::heading(game, None));
    game.describe(&mut answer);
    let shown = (answer.lines.iter())
        .filter(|line| !matches!(line.style, LineStyle::WhatToType | LineStyle::Secret));
    shown.flat_map(|line| [line.text.as_str(), "\n"]).collect()
}
