//! The main menu, with the bot playing behind it.

use std::time::Duration;

use ratatui::layout::{Constraint, Rect};
use tricade_core::hero::{Options, World};
use tricade_host::menu::{Entry, Intent};
use tricade_host::play::Demo;
use tricade_host::{PerGame, Setup, Store};

use super::FullScreen;
use super::menu::{Hotkey, Menu};
use crate::screen::paint::{Canvas, font, palette};
use crate::screen::widget::{List, Surface, row, tinted};

const WIDTH: u16 = 26;

/// The bot at Island Hero, in one world after another.
pub struct Backdrop {
    demo: Demo<FullScreen>,
    levels_shown: usize,
}

impl Backdrop {
    pub fn new(store: &Store) -> Self {
        let mut backdrop = Self {
            demo: demo(0),
            levels_shown: 1,
        };
        backdrop.advance(Duration::ZERO, store);
        backdrop
    }

    pub fn advance(&mut self, elapsed: Duration, store: &Store) {
        if self.demo.is_over() {
            self.demo = demo(self.levels_shown);
            self.levels_shown += 1;
        }
        self.demo.advance(elapsed, store);
    }

    pub(super) fn draw(&self, surface: &mut Surface) {
        let area = Rect {
            height: surface.area().height - 1,
            ..surface.area()
        };
        self.paint(surface, area).show(surface.buffer);
    }

    fn paint(&self, surface: &Surface, area: Rect) -> Canvas {
        match &self.demo.watching {
            Some(PerGame::Hero(watching)) => watching.show().paint(watching.game(), surface, area),
            Some(PerGame::Matching(_) | PerGame::Escape(_)) | None => {
                surface.canvas(area, (78, 38))
            }
        }
    }
}

fn demo(number: usize) -> Demo<FullScreen> {
    let world = World::ALL[number % World::ALL.len()];
    Demo::new(Setup::Hero(Options::default().with_world(world)))
}

pub fn menu(entries: Vec<Entry>) -> Menu {
    Menu::new("", WIDTH)
        .rows(entries)
        .hotkey(Hotkey::letter("Q", "quit", Intent::Quit))
        .on_escape(None)
}

pub fn draw(menu: &Menu, list: List, backdrop: &Backdrop, surface: &mut Surface) {
    let whole: Rect = surface.area();
    let picture = Rect {
        height: whole.height - 2,
        ..whole
    };
    let mut canvas: Canvas = backdrop.paint(surface, picture);
    let middle: i32 = canvas.width() / 2;
    font::write(&mut canvas, (middle, 2), 2, "TRICADE", |_| {
        (palette::GOLD, 0)
    });
    canvas.show(surface.buffer);

    let under_name: u16 = canvas.cells(0, 0, 1, 2 * font::HEIGHT + 4).bottom();
    let room = Rect::new(
        whole.width / 2,
        under_name,
        whole.width / 2,
        picture.height - under_name,
    );
    let panel: Rect = room.centered(
        Constraint::Length(WIDTH),
        Constraint::Length(menu.height() + 2),
    );
    let inside: Rect = surface.panel(panel, "");
    menu.draw_rows(list, surface, inside);
    let about = tinted(menu.about(list), palette::TEXT);
    surface.line(row(whole, picture.height), 0, about.into_centered_line());
}
