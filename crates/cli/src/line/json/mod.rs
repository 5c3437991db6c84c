//! The objects that `--json` prints: what the player can see, for a program.

mod escape;
mod hero;
mod matching;

use serde_json::{Value, json};
use tricade_core::escape::EscapeGame;
use tricade_core::hero::HeroGame;
use tricade_core::matching::MatchingGame;
use tricade_core::{Game, Outcome};
use tricade_host::games::desk::Desk;

/// A game that a program can be told about.
pub trait ToJson: Game {
    /// What the player can see, as an object. Its fields override the ones that all games have.
    fn fields(&self, desk: &Desk) -> Value;
}

impl ToJson for HeroGame {
    fn fields(&self, _: &Desk) -> Value {
        hero::fields(self)
    }
}

impl ToJson for MatchingGame {
    fn fields(&self, desk: &Desk) -> Value {
        matching::fields(self, desk)
    }
}

impl ToJson for EscapeGame {
    fn fields(&self, desk: &Desk) -> Value {
        escape::fields(self, desk)
    }
}

/// The state of a game, with the events that led to it.
pub fn to_json<G: ToJson>(game: &G, desk: &Desk, events: Vec<Value>) -> Value {
    let mut object: Value = json!({
        "game": G::KIND,
        // As strings, since many JSON readers round a 64-bit number.
        "seed": game.seed().to_string(),
        "checksum": format!("{:016x}", game.checksum()),
        "rules": game.rules().number(),
        "status": match game.outcome() {
            None => "playing",
            Some(Outcome::Won) => "won",
            Some(Outcome::Lost) => "lost",
        },
    });
    object["events"] = Value::Array(events);
    if let (Value::Object(all), Value::Object(own)) = (&mut object, game.fields(desk)) {
        all.extend(own);
    }
    object
}
