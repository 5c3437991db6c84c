//! Each game, played with real keys and clicks, and the pages around them.

use std::path::Path;

use tempfile::tempdir;
use tricade_core::escape::{self, Door, EscapeGame};
use tricade_core::hero::{self, HeroGame, Status};
use tricade_core::matching::{self, Ball, MatchingGame};
use tricade_core::{Game, Seed};
use tricade_host::{Session, Store};

use crate::terminal::{DELETE, DOWN, ENTER, ESCAPE, LEFT, RIGHT, Terminal};

const SEED: u64 = 7;

fn secret() -> matching::Pattern {
    let mut game = MatchingGame::new(matching::Options::default(), Seed::from(SEED));
    game.apply(matching::Action::Reveal).unwrap();
    game.secret().unwrap()
}

fn poles_to_lower() -> Vec<matching::Pole> {
    secret()
        .poles()
        .filter(|&pole| secret().get(pole) == Some(Ball::Down))
        .collect()
}

/// Saves, as "scene", a moment off the bot's run that comes to `fate` with no further press.
fn save_hero_scene(home: &Path, fate: Status) {
    let seed = Some(Seed::from(SEED));
    let mut session = Session::<HeroGame>::start(&Store::at(home), hero::Options::default(), seed);
    for action in hero::solve(session.game()).unwrap() {
        let mut trial = session.game().clone();
        trial.apply(hero::Action::Dash).unwrap();
        let ticks = (0..60)
            .take_while(|_| trial.apply(hero::Action::Wait).is_ok())
            .count();
        if ticks > 0 && trial.status() == fate {
            session.apply(hero::Action::Dash).unwrap();
            return session.save("scene").unwrap();
        }
        session.apply(action).unwrap();
    }
    panic!("no moment of the run comes to {fate:?}");
}

/// Lets a loaded level run until `text` shows, going on again whenever a stall has halted it.
fn let_run_until<'a>(terminal: &'a mut Terminal, text: &str) -> &'a mut Terminal {
    let is_halted = |terminal: &Terminal| {
        terminal.text().contains("Press Space to go on") || terminal.text().contains("Paused")
    };
    let has_come = |terminal: &Terminal| terminal.text().contains(text);
    terminal.wait_until("the prompt", is_halted);
    while !has_come(terminal) {
        terminal
            .press(ENTER)
            .wait_until("no prompt", |terminal| !is_halted(terminal))
            .wait_until(text, |terminal| has_come(terminal) || is_halted(terminal));
    }
    terminal
}

#[test]
fn matching_is_won_with_the_mouse_and_the_win_is_recorded_and_replayed() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), "matching --seed 7");
    terminal.see("Esc pause");
    for pole in poles_to_lower() {
        terminal.click(&format!("   {pole}   "));
    }
    terminal
        .see("matched in")
        .press(ENTER)
        .see("You won!")
        .see("New personal best");
    terminal
        .see("Enter choose")
        .click("Menu")
        .click("Records")
        .see("Classic")
        .see("Won 1 of 1");
    terminal.click("Watch the last game").see("speed 1×");
    terminal
        .press(RIGHT)
        .see("speed 2×")
        .see("matched in")
        .see("Space again");
}

#[test]
fn matching_is_lost_with_the_keys() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), "matching --seed 7");
    // Any one pole can be wasted on, unless lowering it alone is the answer.
    let spare = if poles_to_lower().iter().map(|pole| pole.number()).eq([1]) {
        "2"
    } else {
        "1"
    };
    terminal
        .see("4 left")
        .press("9")
        .see("4 left")
        .press(&spare.repeat(4))
        .see("too many to win");
    for pole in poles_to_lower() {
        terminal.press(&pole.to_string());
    }
    terminal
        .press(ENTER)
        .see("You lost.")
        .see("Enter choose")
        .click("Retry")
        .see("4 left");
}

#[test]
fn a_reveal_shows_the_secret_and_then_hides_it() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), "matching --seed 7");
    assert!(!terminal.see("Esc pause").text().contains("down"));
    terminal
        .press("R")
        .see(&format!("Secret: {}", secret()))
        .see("hidden again in 1");
    terminal
        .wait_until("no secret", |terminal| !terminal.text().contains("down"))
        .see("4 left");
}

#[test]
fn the_maze_is_escaped_with_everything_in_view() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), "escape --seed 7");
    let mut game = EscapeGame::new(escape::Options::default(), Seed::from(SEED));
    terminal.see("Codes found").see("Report").see("Notebook");
    terminal
        .press("t")
        .see("You have found no code")
        .press("time-41-clock\r")
        .see("2 digits")
        .press(ESCAPE)
        .see("10 entries left");
    for action in escape::solve(&game).unwrap() {
        let code_in = |game: &EscapeGame, object| {
            game.found()
                .find(|(searched, _)| *searched == object)
                .unwrap()
                .1
                .to_string()
        };
        match action {
            escape::Action::Search(object) => {
                let place = game
                    .objects()
                    .iter()
                    .position(|&other| other == object)
                    .unwrap();
                terminal.press(&(place + 1).to_string());
            }
            escape::Action::Enter(object) => {
                let pasted = code_in(&game, object).to_lowercase().replace('-', "–");
                terminal
                    .see(&code_in(&game, object))
                    .press(&format!("\x1b[200~ {pasted}\n\x1b[201~\r"));
            }
            escape::Action::Go(door) => {
                let notebook = game.notebook();
                terminal.see(&format!("Lock {} to {}", notebook.low(), notebook.high()));
                terminal
                    .see(&format!(": go {door}"))
                    .press(if door == Door::Left { LEFT } else { RIGHT });
            }
            other => panic!("the solver does not {other:?}"),
        }
        game.apply(action).unwrap();
    }
    terminal.see("Enter results").press(ENTER).see("You won!");
}

#[test]
fn the_hero_dashes_pauses_and_gives_up() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), "");
    terminal
        .click("Island Hero")
        .see("[Meadow]")
        .press(DOWN)
        .press(RIGHT)
        .see("[Jotunheim]");
    terminal
        .click("How to play")
        .see("beat the boss at location 107")
        .press(ENTER);
    terminal
        .see("► How to play")
        .click("More")
        .click("Type…")
        .see("Type a seed")
        .press("7\r")
        .see("[7]")
        .click("Play");
    terminal
        .see("Jotunheim 1")
        .see("Location   0 of 122")
        .see("Press Space to dash");
    terminal.press(" ").see("Location   1 of 122");
    terminal
        .press("p")
        .click("Give up")
        .see("Give up?")
        .press("y");
    terminal
        .see("You gave up.")
        .see("Seed: 7")
        .see("Location   1 of 122");
}

#[test]
fn a_won_level_leads_to_the_next() {
    let home = tempdir().unwrap();
    save_hero_scene(home.path(), Status::Won);
    let mut terminal = Terminal::start(home.path(), "load scene");
    let_run_until(&mut terminal, "Boss beaten").see("Location 122 of 122");
    terminal
        .see("You won!")
        .see("Enter choose")
        .click("Next level")
        .see("Meadow 2");
    let chosen = Store::at(home.path()).settings().0.hero;
    assert_eq!(chosen.level(), hero::Level::Two);
}

#[test]
fn taps_do_not_answer_the_resurrection_offer() {
    let home = tempdir().unwrap();
    save_hero_scene(home.path(), Status::Down);
    let mut terminal = Terminal::start(home.path(), "load scene");
    let_run_until(&mut terminal, "One more chance?")
        .press(" \x1b[A \x1b[Cp")
        .see("Paused")
        .press(ESCAPE)
        .see("Y resurrect");
    terminal.click("Y resurrect").see("Space dash");
}

#[test]
fn saves_are_named_replaced_renamed_loaded_and_deleted() {
    let home = tempdir().unwrap();
    let names = || {
        let saves = Store::at(home.path()).saves().unwrap();
        saves.into_iter().map(|save| save.name).collect::<Vec<_>>()
    };
    let mut terminal = Terminal::start(home.path(), "matching --seed 7 --poles 8");
    terminal
        .see("15 left")
        .press("1ps\r")
        .see("Name the save")
        .press("Quiz 冒険\r")
        .see("Saved as");
    terminal
        .press(ESCAPE)
        .see("Esc pause")
        .press("1ps\r")
        .see("Name the save")
        .press("Quiz 冒険\r")
        .see("Overwrite?")
        .press("y")
        .see("Paused")
        .press(ESCAPE)
        .see("13 left");
    terminal
        .press("1")
        .see("12 left")
        .press("p")
        .click("Load")
        .see("► Quiz 冒険");
    terminal
        .press("r")
        .see("Rename the save")
        .press(DELETE)
        .press("../x\r")
        .see("► ../x");
    assert_eq!(names(), ["../x"]);
    terminal
        .press(ENTER)
        .see("13 left")
        .press("p")
        .click("Load")
        .see("► ../x");
    terminal
        .press("d")
        .see("Delete?")
        .press(ENTER)
        .see("► ../x");
    terminal.press("dy").see("No saves yet.");
    assert!(names().is_empty());
}

#[test]
fn the_bot_can_be_watched_and_paused() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), "");
    terminal
        .click("Island Hero")
        .click("More")
        .click("Watch bot")
        .see("speed 1×")
        .press("++")
        .see("speed 4×");
    terminal.wait_until("progress", |terminal| {
        !terminal.text().contains("Location   ")
    });
    terminal
        .press(" ")
        .see("Space resume")
        .press(ESCAPE)
        .see("► Watch bot");
}
