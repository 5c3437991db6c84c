//! How to play and how to win.

use ratatui::layout::Rect;
use tricade_host::{Control, Setup};

use crate::screen::input::Press;
use crate::screen::paint::palette;
use crate::screen::scene::{EscapeScene, HeroScene, MatchingScene, Scene};
use crate::screen::widget::{Shortcut, Surface, tinted, wrap};

const WIDTH: u16 = 72;

pub fn draw(setup: Setup, surface: &mut Surface) {
    let rules: &[&str] = setup.instructions();
    let key_for = |control: Control| surface.key_for(control);
    let controls: String = match setup {
        Setup::Hero(options) => HeroScene::guide(options, &key_for),
        Setup::Matching(options) => MatchingScene::guide(options, &key_for),
        Setup::Escape(options) => EscapeScene::guide(options, &key_for),
    } + " Esc pauses.";
    let rule_rows: usize = rules.iter().map(|rule| wrap(rule, WIDTH - 2).len()).sum();
    let rows = (rule_rows + 1 + wrap(&controls, WIDTH).len()) as u16;
    let inside: Rect = surface.card(&format!("How to play {}", setup.kind()), WIDTH, rows);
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
