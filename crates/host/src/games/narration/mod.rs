//! Each game in words: the commands that play it, and the sentences that tell of it.
//!
//! Line mode prints these, and the pages give the same sentences to a screen reader.

mod answer;
pub mod command;
pub mod escape;
pub mod hero;
pub mod matching;
#[cfg(test)]
mod tests;

use tricade_core::{Events, Game, Seed};

pub use answer::{Answer, Line, LineStyle, Refused};
use command::{Command, Usage};

use super::desk::{Desk, Desked};

/// Whatever holds the game that commands are played on, and records their actions.
pub trait Player<G: Game> {
    fn game(&self) -> &G;

    /// Plays one action.
    ///
    /// # Errors
    ///
    /// The game's refusal, which changes nothing.
    fn apply(&mut self, action: G::Action) -> Result<Events<G::Event>, G::Refusal>;

    fn desk(&self) -> &Desk;

    /// Replaces the desk, which counts as a move.
    fn set_desk(&mut self, desk: Desk);

    /// Takes the last of a Riddle's clicks out of the game and its replay. It says whether it could.
    fn take_back(&mut self) -> bool;
}

/// A game that can be played by commands and told in words.
pub trait Narrated: Desked {
    /// How to read this game's answers, for `help`.
    fn guide(&self) -> &[&str] {
        &[]
    }

    /// Plays one of this game's own commands.
    ///
    /// # Errors
    ///
    /// The command cannot be played now.
    fn obey(
        player: &mut dyn Player<Self>,
        command: Command,
        answer: &mut Answer,
    ) -> Result<(), Refused>;

    /// Says what came of an action that has just been played, however the player asked for it.
    fn report(&self, action: Self::Action, events: &[Self::Event], answer: &mut Answer);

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

    /// Says the same, with what the player has on the desk.
    fn describe_at(&self, _desk: &Desk, answer: &mut Answer) {
        self.describe(answer);
    }

    /// How a puzzle ended, counting what the desk knows of its restarts and hints.
    fn ending(&self, _desk: &Desk) -> Option<String> {
        None
    }

    /// Each step of a puzzle's solution, if it has any.
    fn solution(&self) -> Vec<String> {
        Vec::new()
    }
}

/// The line that names a game, its options and, unless it is kept back, its seed.
pub fn heading<G: Narrated>(game: &G, seed: Option<Seed>) -> String {
    let seed: String = seed.map_or_else(String::new, |seed| format!(", seed {seed}"));
    format!("{}: {}{seed}", G::KIND, game.setup())
}

/// Plays an action, and says what came of it.
fn play<G: Narrated>(
    player: &mut dyn Player<G>,
    action: G::Action,
    answer: &mut Answer,
) -> Result<(), G::Refusal> {
    let events: Events<G::Event> = player.apply(action)?;
    player.game().report(action, &events, answer);
    if let Some(ending) = player.game().ending(player.desk()) {
        answer.say(ending);
    }
    Ok(())
}

/// Changes a copy of the desk, and puts that in its place.
fn change_desk<G: Game, T>(
    player: &mut dyn Player<G>,
    change: impl FnOnce(&mut Desk, &G) -> T,
) -> T {
    let mut desk: Desk = player.desk().clone();
    let result: T = change(&mut desk, player.game());
    player.set_desk(desk);
    result
}

fn nothing_to(verb: &str) -> Refused {
    Refused(format!("there is nothing to {verb}"))
}

/// The refusal for another game's command, which the parser never hands over.
fn foreign<G: Narrated>() -> Refused {
    Refused(format!("{} has no such command", G::KIND))
}
