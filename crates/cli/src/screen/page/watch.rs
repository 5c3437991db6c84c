//! A game that plays itself: a replay, or the bot.

use tricade_host::menu::Intent;
use tricade_host::play::{Viewer, ViewerControl};
use tricade_host::{Control, each_game};

use super::FullScreen;
use crate::screen::input::Press;
use crate::screen::scene::Scene;
use crate::screen::widget::{Shortcut, Surface};

pub fn press(press: Press) -> Option<Intent> {
    Some(Intent::Viewer(match press {
        Press::Escape | Press::Char('q') => return Some(Intent::Back),
        Press::Char(' ') | Press::Control(Control::Pause) => ViewerControl::PauseOrResume,
        Press::Right | Press::Char('+' | '=') => ViewerControl::ChangeSpeed(1),
        Press::Left | Press::Char('-') => ViewerControl::ChangeSpeed(-1),
        Press::Char('.') => ViewerControl::Skip(1),
        Press::Char(',') => ViewerControl::Skip(-1),
        Press::Char('r') | Press::Home => ViewerControl::Seek(0.0),
        Press::End => ViewerControl::Seek(1.0),
        _ => return None,
    }))
}

pub fn draw(viewer: &Viewer<FullScreen>, surface: &mut Surface) {
    each_game!(&viewer.watching, watching => watching.show().draw(watching.game(), surface));
    surface.hotspots.clear();
    let state: String = if viewer.is_over() {
        "ended".to_owned()
    } else {
        format!("at {}%", viewer.speed())
    };
    let toggle: &str = if viewer.is_paused() || viewer.is_over() {
        "play"
    } else {
        "pause"
    };
    surface.shortcuts(&[
        Shortcut::new(viewer.title(), &state, Press::Click),
        Shortcut::new("Space", toggle, Press::Char(' ')),
        Shortcut::new("←", "slower", Press::Left),
        Shortcut::new("→", "faster", Press::Right),
        Shortcut::new(", .", "skip", Press::Char('.')),
        Shortcut::new("R", "again", Press::Char('r')),
        Shortcut::new("Esc", "back", Press::Escape),
    ]);
}
