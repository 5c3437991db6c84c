//! A leaderboard: checks pasted share codes of one day's level, and ranks them.
//!
//! `cargo run --example verify -- [DATE] < messages.txt` reads one chat message on each line. With
//! no date it takes today's, in UTC.

use std::error::Error;
use std::time::UNIX_EPOCH;
use std::{env, io};

use tricade_core::share::SharedGame;
use tricade_core::{Daily, GameKind, Score};

fn verify(message: &str, day: Daily) -> Result<Score, Box<dyn Error>> {
    // Reading a code plays its game from the first tick, so the result cannot be forged.
    let shared = SharedGame::read(message)?;
    if shared.end().kind() != GameKind::Hero || !day.has(shared.end()) {
        return Err(format!("it is not the level of {day}").into());
    }
    if shared.is_assisted() {
        return Err("it was played with help".into());
    }
    Ok(shared.score().ok_or("it has no score")?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let day: Daily = match env::args().nth(1) {
        Some(date) => date.parse()?,
        None => Daily::at_unix_time(UNIX_EPOCH.elapsed()?.as_secs()).ok_or("the clock is wrong")?,
    };
    let mut board: Vec<(Score, usize)> = Vec::new();
    for (line, message) in (1..).zip(io::stdin().lines()) {
        match verify(&message?, day) {
            Ok(score) => board.push((score, line)),
            Err(error) => println!("line {line} is refused: {error}"),
        }
    }
    board.sort_by_key(|&(score, _)| std::cmp::Reverse(score));
    for (rank, (score, line)) in (1..).zip(board) {
        println!("{rank}. line {line}: {score}");
    }
    Ok(())
}
