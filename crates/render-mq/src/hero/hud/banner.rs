//! The title over a smaller line that greets a level, a set piece or the rescue.

use macroquad::math::{Rect, vec2};
use tricade_core::Game;
use tricade_core::hero::HeroGame;
use tricade_host::text;

use super::{BACKING, MARGIN};
use crate::hero::palette::{GOLD, WHITE};
use crate::kit::layout::{centered, inset};
use crate::kit::{Canvas, Text, ease};

/// How long a greeting stays, in seconds.
const GREETING: f32 = 2.6;

pub struct Banner {
    title: String,
    subtitle: String,
    /// When it pops in, and when it has gone.
    from: f32,
    until: f32,
}

impl Banner {
    pub fn level(game: &HeroGame) -> Self {
        let title: String = if game.options().is_endless() {
            game.world().to_string()
        } else {
            format!("{} {}", game.world(), game.level().number())
        };
        Self {
            title,
            subtitle: text::hero::world(game.world()).to_owned(),
            from: 0.0,
            until: GREETING,
        }
    }

    pub fn set_piece(game: &HeroGame, now: f32) -> Self {
        Self {
            title: text::hero::set_piece(game.world()).to_owned(),
            subtitle: String::new(),
            from: now,
            until: now + GREETING,
        }
    }

    pub fn rescue(game: &HeroGame, from: f32) -> Self {
        Self {
            title: "Rescued!".to_owned(),
            subtitle: format!("{} is beaten", text::hero::boss_name(game.world())),
            from,
            until: f32::INFINITY,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &HeroGame, time: f32) {
        if !(self.from..self.until).contains(&time) {
            return;
        }
        // Endless has its distance above it.
        let middle = vec2(
            canvas.bounds().center().x,
            if game.options().is_endless() {
                186.0
            } else {
                156.0
            },
        );
        // A title on its own comes in the thick of play, and keeps out of the way.
        let size: f32 = if self.subtitle.is_empty() { 40.0 } else { 64.0 };
        let room: f32 = 2.0 * (middle.x - MARGIN);
        canvas.faded(ease::progress(self.until - time, 0.0, 0.3), |canvas| {
            canvas.zoomed(middle, ease::out_back((time - self.from) * 3.0), |canvas| {
                if !self.subtitle.is_empty() {
                    let small = Text::new(24.0, WHITE);
                    let size = vec2((small.width(&self.subtitle) + 48.0).min(room), 40.0);
                    let pill: Rect = centered(middle + vec2(0.0, 56.0), size);
                    canvas.rounded(pill, 20.0, BACKING);
                    canvas.label(&self.subtitle, inset(pill, 4.0), small);
                }
                canvas.label(
                    &self.title,
                    centered(middle, vec2(room, 80.0)),
                    Text::new(size, GOLD.mid).shadowed(),
                );
            });
        });
    }
}
