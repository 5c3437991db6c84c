//! Stands in for Island Hero's scene until it lands.

use tricade_core::hero::{Action, Event, HeroGame};

use crate::input::{Control, Input};
use crate::kit::color::{OCEAN, SNOW};
use crate::kit::{Canvas, Text};
use crate::scene::{Cues, Frame, Scene};

pub struct HeroScene;

impl Scene for HeroScene {
    type Game = HeroGame;
    fn new(_: &HeroGame) -> Self {
        Self
    }
    fn input(&mut self, _: &HeroGame, input: Input, _: &Frame, _: &mut Cues) -> Option<Action> {
        matches!(input, Input::Click(_) | Input::Control(Control::Dash)).then_some(Action::Dash)
    }
    fn event(&mut self, _: &HeroGame, _: &Event, _: &mut Cues) {}
    fn animate(&mut self, _: &HeroGame, _: &Frame, _: &mut Cues) {}
    fn draw(&self, game: &HeroGame, canvas: &mut Canvas, _: &Frame) {
        canvas.gradient(canvas.bounds(), OCEAN, SNOW);
        canvas.text(
            &game.location().to_string(),
            canvas.bounds().center(),
            Text::new(90.0, SNOW).shadowed(),
        );
    }
    fn is_busy(&self, _: &HeroGame) -> bool {
        false
    }
}
