//! How to play and how to win.

use ratatui::layout::Rect;
use tricade_core::AnyGame;
use tricade_host::{Control, text};

use super::{Context, Page, Step};
use crate::screen::input::Press;
use crate::screen::paint::palette;
use crate::screen::scene::{EscapeScene, HeroScene, MatchingScene, Scene};
use crate::screen::widget::{Shortcut, Surface, tinted, wrap};

const WIDTH: u16 = 72;

#[derive(Clone)]
pub struct Instructions(pub AnyGame);

impl Page for Instructions {
    fn press(&mut self, _: Press, _: &mut Context) -> Step {
        Step::Close
    }

    fn draw(&self, surface: &mut Surface) {
        let rules: &[&str] = text::instructions(self.0.kind());
        let key_for = |control: Control| surface.key_for(control);
        let controls: String = match &self.0 {
            AnyGame::Hero(game) => HeroScene::guide(game, &key_for),
            AnyGame::Matching(game) => MatchingScene::guide(game, &key_for),
            AnyGame::Escape(game) => EscapeScene::guide(game, &key_for),
            _ => String::new(),
        } + " Esc pauses.";
        let rows: usize = rules
            .iter()
            .map(|rule| wrap(rule, WIDTH - 2).len())
            .sum::<usize>()
            + wrap(&controls, WIDTH).len();
        let inside: Rect = surface.card(
            &format!("How to play {}", self.0.kind()),
            WIDTH,
            rows as u16 + 1,
        );
        let indented = Rect {
            x: inside.x + 2,
            width: inside.width - 2,
            ..inside
        };
        let below: u16 = rules.iter().fold(0, |index, rule| {
            surface.line(inside, index, tinted("•", palette::GOLD));
            surface.paragraph(indented, index, rule, palette::TEXT)
        });
        surface.paragraph(inside, below + 1, &controls, palette::CYAN);
        surface.shortcuts(&[Shortcut::new("Any key", "back", Press::Escape)]);
    }
}
