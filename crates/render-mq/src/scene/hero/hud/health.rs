//! The boss's health, under his name or a warning.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::hero::{BossView, HeroGame, Phase};
use tricade_core::{Game, Rules};
use tricade_host::games::coach;
use tricade_host::text;

use super::BACKING;
use crate::kit::layout::{centered, cut_bottom, inset};
use crate::kit::{Canvas, Text};
use crate::scene::hero::palette::{DANGER, GOLD, INK, IRON, WHITE};

const PADDING: f32 = 12.0;
const BAR_HEIGHT: f32 = 18.0;
const MAX_WIDTH_EMS: f32 = 22.0;

pub struct HealthPanel {
    caption: Option<(String, Text)>,
    width: f32,
}

impl HealthPanel {
    pub fn new(game: &HeroGame, em: f32, room: f32) -> Self {
        let caption: String = coach::fight_warning(game).map_or_else(
            || format!("{}'s health", text::hero::boss_name(game.world())),
            str::to_owned,
        );
        Self {
            caption: Some((caption, Text::new(em, WHITE))),
            width: room.min(MAX_WIDTH_EMS * em),
        }
    }

    /// Only the bar, to make room for a sign.
    pub fn without_caption(self) -> Self {
        Self {
            caption: None,
            ..self
        }
    }

    pub fn size(&self) -> Vec2 {
        let caption: f32 = (self.caption.as_ref()).map_or(0.0, |(words, style)| {
            style.height(words, self.width - 2.0 * PADDING)
        });
        vec2(self.width, caption + BAR_HEIGHT + 2.0 * PADDING)
    }

    /// `recent` is the health that he had a moment ago, which shows what a blow took.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, game: &HeroGame, recent: f32) {
        canvas.rounded(rect, 21.0, BACKING);
        let mut room: Rect = inset(rect, PADDING);
        let bar: Rect = cut_bottom(&mut room, BAR_HEIGHT, 0.0);
        if let Some((words, style)) = &self.caption {
            canvas.paragraph(words, room.offset(vec2(0.0, -3.0)), *style);
        }
        let boss: BossView = game.boss();
        let share = |health: f32| Rect {
            w: bar.w * health / f32::from(boss.full_health),
            ..bar
        };
        canvas.rounded(bar, 9.0, IRON.mid);
        canvas.rounded(share(recent), 9.0, GOLD.light);
        canvas.rounded(share(boss.health.into()), 9.0, DANGER);
        if boss.phase == Phase::First && game.rules() != Rules::V1 {
            // The second phase begins at half his health.
            canvas.rect(centered(bar.center(), vec2(4.0, bar.h)), INK);
        }
    }
}
