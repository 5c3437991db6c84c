//! The bots that play on the title's cards and behind its menus.

use macroquad::math::{Rect, Vec2};
use tricade_core::hero::{self, Helmet, World};
use tricade_core::{GameKind, escape, matching};
use tricade_host::args::fresh_seed;
use tricade_host::clock::FULL_SPEED;

use crate::kit::Canvas;
use crate::kit::canvas::size_in_units;
use crate::scene::{Cues, Role};
use crate::setup::Setup;
use crate::stage::{self, Moment, Watch};

/// A bot that starts again when it has finished. It runs only while it is drawn.
pub struct Demo {
    pub setup: Setup,
    watch: Option<Box<dyn Watch>>,
}

impl Demo {
    pub fn new(setup: Setup) -> Self {
        Self { setup, watch: None }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, rect: Rect, moment: &Moment) {
        self.watch.take_if(|watch| watch.is_over());
        let watch: &mut Box<dyn Watch> = self
            .watch
            .get_or_insert_with(|| stage::bot(self.setup.game(fresh_seed())));
        let size: Vec2 = size_in_units(rect.size());
        watch.advance(
            Role::Backdrop,
            size,
            FULL_SPEED,
            moment,
            &mut Cues::default(),
        );
        canvas.stage(rect, |canvas| watch.draw(Role::Backdrop, canvas, moment));
    }
}

/// One demo for each game, set up as the player last chose, and one for the backdrop.
pub struct Demos {
    cards: [Demo; 3],
    backdrop: Demo,
}

impl Demos {
    pub fn new(hero: hero::Options) -> Self {
        let setups: [Setup; 3] = [
            Setup::Hero(hero),
            Setup::Matching(matching::Options::default()),
            Setup::Escape(escape::Options::default()),
        ];
        let elsewhere: World = if hero.world() == World::Tropics {
            World::Meadow
        } else {
            World::Tropics
        };
        Self {
            cards: setups.map(Demo::new),
            backdrop: Demo::new(Setup::Hero(
                hero.with_world(elsewhere).with_helmet(Helmet::Viking),
            )),
        }
    }

    pub fn card(&mut self, kind: GameKind) -> &mut Demo {
        let card: Option<&mut Demo> = self.cards.iter_mut().find(|demo| demo.setup.kind() == kind);
        card.expect("there is a card for every game")
    }

    pub fn draw_backdrop(&mut self, canvas: &mut Canvas, moment: &Moment) {
        self.backdrop.draw(canvas, canvas.bounds(), moment);
    }
}
