//! The bots that play on the title's cards and behind its menus.

use macroquad::math::Vec2;
use tricade_core::GameKind;
use tricade_core::hero::{self, Helmet, World};
use tricade_host::clock::FULL_SPEED;
use tricade_host::pages::Options;
use tricade_host::play::Demo;
use tricade_host::{Setup, Store};

use crate::kit::Canvas;
use crate::scene::show::{Conditions, InWindow, OnScreen};
use crate::scene::{Cues, Role};

/// One demo for each game, and one for the backdrop. Each runs only while it is on screen.
pub struct Demos {
    cards: Vec<Demo<InWindow>>,
    backdrop: Demo<InWindow>,
}

impl Demos {
    pub fn new(options: &Options, hero: hero::Options) -> Self {
        let elsewhere: World = if hero.world() == World::Tropics {
            World::Meadow
        } else {
            World::Tropics
        };
        let backdrop = Setup::Hero(hero.with_world(elsewhere).with_helmet(Helmet::Viking));
        let cards = GameKind::ALL
            .iter()
            .map(|&kind| Demo::new(options.of(kind)));
        Self {
            cards: cards.collect(),
            backdrop: Demo::new(backdrop),
        }
    }

    /// Plays a game's card on, from a new start if the player has chosen other options.
    pub fn advance_card(
        &mut self,
        setup: Setup,
        size: Vec2,
        conditions: &Conditions,
        store: &Store,
    ) {
        for card in self
            .cards
            .iter_mut()
            .filter(|card| card.setup.kind() == setup.kind())
        {
            if card.setup != setup {
                *card = Demo::new(setup);
            }
            advance(card, size, conditions, store);
        }
    }

    pub fn advance_backdrop(&mut self, size: Vec2, conditions: &Conditions, store: &Store) {
        advance(&mut self.backdrop, size, conditions, store);
    }

    /// Covers all of `canvas.bounds()`.
    pub fn draw_card(&self, kind: GameKind, canvas: &mut Canvas, conditions: &Conditions) {
        for card in self.cards.iter().filter(|card| card.setup.kind() == kind) {
            draw(card, canvas, conditions);
        }
    }

    pub fn draw_backdrop(&self, canvas: &mut Canvas, conditions: &Conditions) {
        draw(&self.backdrop, canvas, conditions);
    }
}

fn advance(demo: &mut Demo<InWindow>, size: Vec2, conditions: &Conditions, store: &Store) {
    let unheard: &mut Cues = &mut Cues::default();
    demo.advance(conditions.elapsed, store).animate(
        Role::Backdrop,
        size,
        &conditions.at_speed(FULL_SPEED),
        unheard,
    );
}

fn draw(demo: &Demo<InWindow>, canvas: &mut Canvas, conditions: &Conditions) {
    if let Some(watching) = &demo.watching {
        watching.draw(Role::Backdrop, canvas, conditions);
    }
}
