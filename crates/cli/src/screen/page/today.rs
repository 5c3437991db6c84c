//! A day's three games.

use tricade_host::menu::{Entry, Intent};
use tricade_host::progress::{Attempt, DailyGame, Today};

use super::menu::{Menu, Row};
use crate::screen::paint::{Rgb, palette};
use crate::screen::widget::{clip, tinted};

const WIDTH: u16 = 72;

pub fn menu(today: &Today, entries: Vec<Entry>) -> Menu {
    let standing: String = if today.is_now {
        format!("{}. Everyone has these same three today.", today.standing())
    } else {
        "A day gone by. It is scored, but joins no streak.".to_owned()
    };
    Menu::new(today.day.in_words(), WIDTH)
        .paragraph(&standing, palette::TEXT)
        .rows(today.games.iter().map(row))
        .rows(entries)
}

fn row(game: &DailyGame) -> Row {
    let name = tinted(format!("{:15}", game.setup.kind()), palette::TEXT);
    let options = tinted(clip(&game.describe(), 32), palette::MUTED);
    Row::new(name + options + tinted(game.attempt.to_string(), color(game.attempt)))
        .about(&game.setup.goal())
        .on_enter(game.attempt.verb(), Intent::TakeOn(game.challenge.clone()))
}

pub fn color(attempt: Attempt) -> Rgb {
    match attempt {
        Attempt::Open => palette::MUTED,
        Attempt::Begun => palette::GOLD,
        Attempt::Ended { won: true, .. } => palette::GREEN,
        Attempt::Ended { won: false, .. } => palette::RED,
    }
}
