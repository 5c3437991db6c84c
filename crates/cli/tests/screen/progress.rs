//! What carries over, through the real binary: the day's games, the journey, the shop and share codes.

use std::path::Path;
use std::process::Command;

use base64::prelude::{BASE64_STANDARD, Engine};
use tempfile::tempdir;
use tricade_core::Game;
use tricade_core::hero::{self, Helmet};
use tricade_host::progress::Challenge;
use tricade_host::{AnySession, Store};

use crate::terminal::{ENTER, ESCAPE, Terminal};

/// Has the bot win a level of the journey in the player's name.
fn win_level(home: &Path, index: usize) {
    let started = Challenge::Level(index).start(&Store::at(home), Helmet::Knight);
    let Some(AnySession::Hero(mut session)) = started else {
        panic!("no such level")
    };
    for action in hero::solve(session.game()).unwrap() {
        session.apply(action).unwrap();
    }
    assert!(session.game().outcome().is_some());
}

fn printed(home: &Path, arguments: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tricade-cli"));
    let output = command
        .args(arguments)
        .env("TRICADE_HOME", home)
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_first_try_at_a_days_game_is_scored_and_its_code_is_copied() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), "today hero");
    terminal.see("Space dash").press(" ").see("Location   1 ");
    terminal
        .press("p")
        .click("Give up")
        .see("Give up?")
        .press("y");
    terminal
        .see("That is the day's score")
        .see("Enter choose")
        .click("Share")
        .see("TC1-");

    let output = String::from_utf8_lossy(&terminal.bytes).into_owned();
    let (_, copied) = output.split_once("\x1b]52;c;").unwrap();
    let copied = BASE64_STANDARD
        .decode(copied.split('\x1b').next().unwrap())
        .unwrap();
    let code: String = printed(home.path(), &["share"]);
    assert!(String::from_utf8(copied).unwrap().ends_with(code.trim()));
    assert!(printed(home.path(), &["today"]).contains("Lost at location 1"));

    terminal
        .press(ESCAPE)
        .see("R try again")
        .press("r")
        .see("Location   0 ");
}

#[test]
fn a_pasted_code_is_verified_and_raced_against_its_ghost() {
    let (theirs, ours) = (tempdir().unwrap(), tempdir().unwrap());
    win_level(theirs.path(), 0);
    let code: String = printed(theirs.path(), &["share"]);
    let mut terminal = Terminal::start(ours.path(), "");
    terminal
        .see("Q quit")
        .press(&format!("Beat this!\r\"{}\".", code.trim()));
    terminal
        .see("Won in")
        .see("Verified by replaying")
        .press(ENTER);
    terminal
        .see("Space go on")
        .press(ENTER)
        .see("Space dash")
        .press(" ")
        .see("behind your friend");
}

#[test]
fn the_journey_shows_what_was_won_and_the_bank_buys_a_look() {
    let home = tempdir().unwrap();
    (0..3).for_each(|index| win_level(home.path(), index));
    // As the menus would have noted of someone who has won them.
    std::fs::write(home.path().join("settings.toml"), "tutorial_seen = true").unwrap();
    let mut terminal = Terminal::start(home.path(), "");
    terminal
        .click("Journey")
        .see("Jotunheim 1")
        .click("3 ★★")
        .see("rabbit is free");
    terminal
        .press(ENTER)
        .see("Meadow 3. Goal")
        .see("Space dash")
        .press("p")
        .click("Menu");

    let bank: u64 = Store::at(home.path()).profile().unwrap().coins;
    terminal
        .click("Shop")
        .see("Royal cape")
        .press(ENTER)
        .see("Buy?")
        .press("y")
        .see("In use");
    assert!(Store::at(home.path()).profile().unwrap().coins < bank);
}

#[test]
fn line_mode_tells_a_person_the_same_facts() {
    let home = tempdir().unwrap();
    (0..3).for_each(|index| win_level(home.path(), index));
    // As the menus would have noted of someone who has won them.
    std::fs::write(home.path().join("settings.toml"), "tutorial_seen = true").unwrap();
    let mut terminal = Terminal::start(home.path(), "--plain");
    terminal
        .see("journey")
        .press("journey hero 5\r")
        .see("opens as you win");
    terminal.press("journey hero 1\r").see("Meadow 1. Goal");
    terminal
        .press("dash\rgive-up\r")
        .see("behind your previous best")
        .see("\"retry\"");
    terminal
        .press("menu\rshop r\rcalendar\r")
        .see("A mark for each game");
    terminal.press("profile\r").see("Clover");
}
