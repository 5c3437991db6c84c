//! What line mode needs from each game, and the parts of an answer that all three share.

use serde_json::{Value, json};
use tricade_core::{Outcome, Seed};
use tricade_host::{Playable, Session};

use super::answer::{Answer, Refused};
use super::command::{self, Command, Usage};
use crate::output::table;

/// A game that can be played by commands and told in words.
pub trait Narrated: Playable {
    /// How to read this game's answers, for `help`.
    fn guide(&self) -> &[&str] {
        &[]
    }

    /// Plays one of this game's own commands.
    fn obey(
        session: &mut Session<Self>,
        command: Command,
        answer: &mut Answer,
    ) -> Result<(), Refused>;

    /// Whether `help` lists this one of the game's commands, which only some modes may have.
    fn offers(&self, _word: &str) -> bool {
        true
    }

    /// What `help` says of a command, which may depend on the mode.
    fn meaning(&self, usage: &Usage) -> &'static str {
        usage.meaning
    }

    /// The options, in words.
    fn setup(&self) -> String;

    /// Says everything that the player can see, or how the game ended.
    fn describe(&self, answer: &mut Answer);

    /// What to type next, once the game is over.
    fn invitation(&self) -> String {
        "Type \"new\" for another game, or \"quit\".".into()
    }

    /// What the player can see, as a JSON object. Its fields override the shared ones.
    fn fields(&self) -> Value;
}

/// The line that names a game, its options and, unless it is kept back, its seed.
pub fn heading<G: Narrated>(game: &G, seed: Option<Seed>) -> String {
    let seed: String = seed.map_or_else(String::new, |seed| format!(", seed {seed}"));
    format!("{}: {}{seed}", G::KIND, game.setup())
}

/// The rules and the commands.
pub fn help<G: Narrated>(game: &G, answer: &mut Answer) {
    for paragraph in G::instructions(game.options()).iter().chain(game.guide()) {
        answer.point(paragraph);
    }
    answer.skip_line();
    let row = |usage: &Usage| {
        [
            format!("  {} {}", usage.word, usage.argument),
            game.meaning(usage).into(),
        ]
    };
    let rows: Vec<[String; 2]> = command::usages(G::KIND)
        .filter(|usage| game.offers(usage.word))
        .map(row)
        .collect();
    answer.lines.extend(table(&rows));
}

/// The object that `--json` prints.
pub fn to_json<G: Narrated>(game: &G, answer: Answer) -> Value {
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
    object["events"] = Value::Array(answer.events);
    if let (Value::Object(all), Value::Object(own)) = (&mut object, game.fields()) {
        all.extend(own.into_iter().chain(answer.fields));
    }
    object
}

/// The refusal for another game's command, which the parser never hands over.
pub fn foreign<G: Narrated>() -> Refused {
    Refused(format!("{} has no such command", G::KIND))
}
