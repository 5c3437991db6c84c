//! A whole frontend for Island Hero: input becomes actions, and views and events become text.
//! Each line that you type plays a quarter of a second: `d` dashes, and anything else waits.

use std::error::Error;
use std::io;

use tricade_core::hero::{Action, CellView, Event, HeroGame, Options, STRIDE, Status};
use tricade_core::{Game, Seed};

const TICKS_PER_LINE: u32 = 16;

fn draw(game: &HeroGame) {
    let symbol = |location: u8| {
        let cell: CellView = game.cell(location);
        let is_here = |x: i32| (x + STRIDE / 2) / STRIDE == i32::from(location);
        match (cell.ground, cell.prop) {
            _ if is_here(game.boss().x) => 'B',
            _ if game.orcs().any(|orc| is_here(orc.x)) => 'o',
            (None, _) => ' ',
            (Some(_), Some(_)) => '?',
            (Some(_), None) => '_',
        }
    };
    let here: u8 = game.location();
    let ahead: String = (here + 1..here + 20).map(symbol).collect();
    let height: i32 = game.hero().y - game.cell(here).base;
    println!("{here:3} @{ahead}| height {height}");
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = HeroGame::new(Options::default(), Seed::from(7_u64));
    println!("Type d and Enter to dash, or just Enter to wait.");
    draw(&game);
    for line in io::stdin().lines() {
        let presses: bool = line?.trim() == "d";
        for tick in 0..TICKS_PER_LINE {
            let action: Action = match game.status() {
                Status::Playing if presses && tick == 0 => Action::Dash,
                Status::Playing => Action::Wait,
                Status::Down => Action::Resurrect,
                Status::Won | Status::Lost => break,
            };
            for event in game.apply(action)? {
                if !matches!(event, Event::Hopped | Event::Dashed | Event::Moved { .. }) {
                    println!("{event:?}");
                }
            }
        }
        draw(&game);
        if game.outcome().is_some() {
            break;
        }
    }
    Ok(())
}
