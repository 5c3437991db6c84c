//! The location and its track, the weapon badges, the boss's health, and the banners.

mod badges;
mod banner;
mod clock;
mod coach;
mod coins;
mod track;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::hero::{ARENA, BossView, HeroGame, Phase, Stance};
use tricade_core::{Game, Rules};
use tricade_host::text;

#[cfg(test)]
pub use self::badges::badges;
pub use self::badges::weapon_at;
use self::badges::{BADGE, BADGES_WIDTH};
pub use self::banner::Banner;
pub use self::coach::Coach;
pub use self::coins::CoinCounter;
use super::moment::{LONG_AGO, Moment};
use super::palette::{DANGER, GOLD, INK, IRON, WHITE};
use crate::kit::layout::centered;
use crate::kit::{Canvas, Text, ease};
use crate::scene::Frame;

const MARGIN: f32 = 18.0;
const BACKING: Color = INK.with_alpha(0.85);

pub struct Hud {
    pub moved_at: f32,
    pub armed_at: f32,
    /// Trails the boss's health, to show what a blow took.
    recent_health: f32,
}

impl Hud {
    pub fn new(game: &HeroGame) -> Self {
        Self {
            moved_at: LONG_AGO,
            armed_at: LONG_AGO,
            recent_health: game.boss().health.into(),
        }
    }

    pub fn advance(&mut self, game: &HeroGame, seconds: f32) {
        self.recent_health =
            ease::approach(self.recent_health, game.boss().health.into(), 3.0, seconds);
    }

    pub fn draw(&self, canvas: &mut Canvas, moment: &Moment, frame: &Frame, location: u8) {
        let middle: f32 = canvas.bounds().center().x;
        let boss: BossView = moment.game.boss();
        let is_fighting: bool = ARENA.contains(&location) && boss.stance != Stance::Beaten;
        let mut row = vec2(middle, 96.0);
        if is_fighting {
            // The track gives way, since what a boss throws flies that high.
            self.health(canvas, moment, boss);
        } else {
            // In a narrow window it keeps clear of the coins.
            let length: f32 = (2.0 * (middle - 250.0)).min(300.0);
            track::draw(canvas, centered(row, vec2(length, 12.0)), moment, location);
            row.y += 32.0;
        }
        if moment.game.options().is_endless() {
            track::distance(canvas, row, moment.game);
        }
        let pop: f32 = 1.0 - ease::out((moment.time - self.moved_at) * 5.0);
        canvas.zoomed(vec2(middle, 46.0), 1.0 + 0.16 * pop, |canvas| {
            canvas.text(
                &location.to_string(),
                vec2(middle, 46.0),
                Text::new(60.0, WHITE).shadowed(),
            );
        });
        if moment.game.outcome().is_none() {
            clock::draw(canvas, moment.game, frame.ghost);
            badges::draw(canvas, moment, frame, self.armed_at);
        }
    }

    fn health(&self, canvas: &mut Canvas, moment: &Moment, boss: BossView) {
        let bounds: Rect = canvas.bounds();
        let panel: Rect = footer(bounds.size(), vec2(460.0, 68.0));
        canvas.rounded(panel, 22.0, BACKING);
        let bar = Rect::new(panel.x + 18.0, panel.y + 38.0, panel.w - 36.0, 18.0);
        let share = |health: f32| Rect {
            w: bar.w * health / f32::from(boss.full_health),
            ..bar
        };
        canvas.rounded(bar, 9.0, IRON.mid);
        canvas.rounded(share(self.recent_health), 9.0, GOLD.light);
        canvas.rounded(share(boss.health.into()), 9.0, DANGER);
        if boss.phase == Phase::First && moment.game.options().rules() != Rules::V1 {
            // Where the second phase begins.
            canvas.rect(centered(bar.center(), vec2(4.0, bar.h)), INK);
        }
        let caption: &str = if boss.stance == Stance::Reeling {
            "One more hit!"
        } else if boss.phase == Phase::LastStand {
            "His last stand: hold on!"
        } else if moment.game.equipped().is_none() {
            "Shove him off the far end!"
        } else {
            text::hero::boss_name(moment.world())
        };
        canvas.text(
            caption,
            vec2(panel.center().x, panel.y + 20.0),
            Text::new(23.0, WHITE),
        );
    }
}

/// A panel at the bottom of the window: beside the badges if there is room, else above them.
pub fn footer(window: Vec2, size: Vec2) -> Rect {
    let left: f32 = ((window.x - size.x) / 2.0).max(BADGES_WIDTH + MARGIN);
    if left + size.x + MARGIN <= window.x {
        Rect::new(left, window.y - MARGIN - 6.0 - size.y, size.x, size.y)
    } else {
        Rect::new(
            (window.x - size.x) / 2.0,
            window.y - BADGE - 3.0 * MARGIN - size.y,
            size.x,
            size.y,
        )
    }
}
