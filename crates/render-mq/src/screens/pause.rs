//! The pause menu.

use macroquad::math::{Rect, vec2};

use super::saves::Mode;
use super::ui::{BUTTON_HEIGHT, GAP, Ui};
use super::{Question, accent};
use crate::app::Command;
use crate::kit::Text;
use crate::kit::button::Button;
use crate::kit::color::{GOLD, SAND, SLATE};
use crate::kit::icon::Icon;
use crate::kit::layout::{cut_bottom, cut_top, grid};
use crate::stage::Play;

pub fn draw(play: &dyn Play, ui: &mut Ui) {
    let mut page: Rect = ui.card("Paused", accent(play.kind()), vec2(560.0, 470.0));
    let caption = format!("{}  ·  seed {}", play.kind(), play.seed());
    ui.canvas.label(
        &caption,
        cut_top(&mut page, 28.0, GAP),
        Text::new(22.0, SLATE),
    );
    ui.button(
        cut_top(&mut page, 76.0, GAP + 4.0),
        Button::new("Resume").icon(Icon::Play).color(GOLD),
        Command::Back,
    );

    let leaving: Rect = cut_bottom(&mut page, BUTTON_HEIGHT - 4.0, 2.0 * GAP);
    let restart: Command = match play.outcome() {
        Some(_) => Command::Retry,
        None => Command::Ask(Question::restart()),
    };
    let staying: [(&str, Icon, Command); 6] = [
        ("Save", Icon::Save, Command::Saves(Mode::Save)),
        ("Load", Icon::Folder, Command::Saves(Mode::Load)),
        ("Restart", Icon::Retry, restart),
        ("New game", Icon::Star, Command::SetUp(play.kind())),
        ("How to play", Icon::Help, Command::HowToPlay(play.kind())),
        ("Settings", Icon::Gear, Command::Settings),
    ];
    for ((label, icon, command), rect) in staying.into_iter().zip(grid(page, 2, 3, GAP)) {
        ui.button(rect, Button::new(label).icon(icon), command);
    }

    let mut ways_out: Vec<(&str, Icon, Command)> = vec![
        ("Menu", Icon::Home, Command::MainMenu),
        ("Quit", Icon::Cross, Command::Quit),
    ];
    if play.outcome().is_none() {
        ways_out.insert(
            0,
            ("Give up", Icon::Flag, Command::Ask(Question::give_up())),
        );
    }
    for (rect, (label, icon, command)) in grid(leaving, ways_out.len(), 1, GAP).zip(ways_out) {
        ui.button(rect, Button::new(label).icon(icon).color(SAND), command);
    }
}
