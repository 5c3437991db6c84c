//! The title that greets a level, a set piece or a win, over any smaller lines.

use macroquad::math::vec2;
use tricade_core::Game;
use tricade_core::hero::course::{Course, Header};
use tricade_core::hero::{ARENA, HeroGame};
use tricade_host::text;

use super::chip::Chip;
use super::layout::TopArea;
use crate::kit::text::Align;
use crate::kit::{Canvas, Text, ease};
use crate::scene::hero::palette::GOLD;

const GREETING_SECONDS: f32 = 3.2;
const FADE_SECONDS: f32 = 0.25;

pub struct Banner {
    title: String,
    lines: Vec<String>,
    /// When it appears, and when it has gone.
    from: f32,
    until: f32,
}

impl Banner {
    pub fn level(game: &HeroGame) -> Self {
        let header: Option<&Header> = game.course().map(Course::header);
        let title: String = match header.and_then(|header| header.title.clone()) {
            Some(title) => title,
            None if game.options().is_endless() => game.world().to_string(),
            None => format!("{} {}", game.world(), game.level()),
        };
        let goal: String = match game.finish() {
            Some(finish) => format!("Reach the flag at location {finish}"),
            None if game.options().is_endless() => "Go as far as you can".to_owned(),
            None => format!("Beat the boss at location {}", ARENA.start()),
        };
        let author = header.and_then(|header| Some(format!("By {}", header.author.as_ref()?)));
        Self {
            title,
            lines: author.into_iter().chain([goal]).collect(),
            from: 0.0,
            until: GREETING_SECONDS,
        }
    }

    pub fn set_piece(game: &HeroGame, now: f32) -> Self {
        Self {
            title: text::hero::set_piece(game.world()).to_owned(),
            lines: Vec::new(),
            from: now,
            until: now + GREETING_SECONDS,
        }
    }

    pub fn rescue(game: &HeroGame, from: f32) -> Self {
        let (title, line): (&str, String) = match game.finish() {
            Some(_) => ("Finish!", format!("Time {}", text::duration(game.tick()))),
            None => (
                "Rescued!",
                format!("{} is beaten", text::hero::boss_name(game.world())),
            ),
        };
        Self {
            title: title.to_owned(),
            lines: vec![line],
            from,
            until: f32::INFINITY,
        }
    }

    /// Draws as much of it as fits in the room that is left.
    pub fn draw(&self, canvas: &mut Canvas, top: &mut TopArea, em: f32, time: f32) {
        if !(self.from..self.until).contains(&time) {
            return;
        }
        // A title on its own comes in the thick of play, so it is smaller.
        let size: f32 = if self.lines.is_empty() { 40.0 } else { 60.0 };
        let mut style: Text = Text::new(size.max(em), GOLD.mid).shadowed();
        style.size =
            (style.size * 0.99 * top.room() / style.width(&self.title)).clamp(em, style.size);
        let width: f32 = top.room().min(style.width(&self.title) + 1.0);
        let size = vec2(width, style.height(&self.title, width));
        let shown: f32 = (time - self.from).min(self.until - time);
        canvas.faded(ease::progress(shown, 0.0, FADE_SECONDS), |canvas| {
            if let Some(rect) = top.hang_if_clear(size, Align::Center) {
                canvas.paragraph(&self.title, rect, style);
            }
            for chip in self.lines.iter().map(|line| Chip::new(line.clone(), em)) {
                if let Some(rect) = top.hang_if_clear(chip.size(), Align::Center) {
                    chip.draw(canvas, rect);
                }
            }
        });
    }
}
