//! The bot that plays behind the menus.

use std::time::Duration;

use ratatui::layout::Rect;
use tricade_core::hero::{Options, World};
use tricade_host::play::Demo;
use tricade_host::{PerGame, Setup, Store};

use super::FullScreen;
use super::paint::Canvas;
use super::widget::Surface;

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

    pub fn draw(&self, surface: &mut Surface) {
        let area = Rect {
            height: surface.area().height - 1,
            ..surface.area()
        };
        self.paint(surface, area).show(surface.buffer);
    }

    pub fn paint(&self, surface: &Surface, area: Rect) -> Canvas {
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
