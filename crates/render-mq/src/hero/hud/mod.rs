//! The location and its track, the weapon badges, the boss's health, and the banners.

mod coach;
mod coins;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::Game;
use tricade_core::hero::{ARENA, BossView, HeroGame, LAST_LOCATION, Stance, Weapon};

pub use self::coach::Coach;
pub use self::coins::CoinCounter;
use super::actor::boss::BossLook;
use super::actor::face::{Face, Mood};
use super::actor::hero::HeroLook;
use super::actor::hero::weapon::Arm;
use super::actor::{boss, companion};
use super::moment::{LONG_AGO, Moment};
use super::palette::{CREAM, DANGER, GOLD, INK, IRON, LILAC, WHITE};
use crate::input::Control;
use crate::kit::layout::{centered, inset};
use crate::kit::pen::{Pen, sketch};
use crate::kit::{Canvas, Text, ease};
use crate::scene::{Frame, Role};

const BADGE: f32 = 68.0;
const MARGIN: f32 = 18.0;
/// From the left edge of the window to the right of the last badge and its key.
pub const BADGES_WIDTH: f32 = MARGIN + 4.0 * (BADGE + 8.0) + 44.0;
const BACKING: Color = INK.with_alpha(0.85);

pub struct Hud {
    pub moved_at: f32,
    pub armed_at: f32,
    /// Trails the boss's health, to show what a blow took.
    recent_health: f32,
}

/// Each weapon of the helmet's set, and its badge in a window of this size.
pub fn badges(game: &HeroGame, window: Vec2) -> impl Iterator<Item = (Weapon, Rect)> {
    game.options()
        .helmet()
        .weapons()
        .into_iter()
        .enumerate()
        .map(move |(slot, weapon)| {
            let x: f32 = MARGIN + slot as f32 * (BADGE + 8.0);
            (
                weapon,
                Rect::new(x, window.y - MARGIN - BADGE - 6.0, BADGE, BADGE),
            )
        })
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
        // In a narrow window it keeps clear of the purse.
        let length: f32 = (2.0 * (middle - 250.0)).min(300.0);
        track(
            canvas,
            centered(vec2(middle, 96.0), vec2(length, 12.0)),
            moment,
            location,
        );
        let pop: f32 = 1.0 - ease::out((moment.time - self.moved_at) * 5.0);
        canvas.zoomed(vec2(middle, 46.0), 1.0 + 0.16 * pop, |canvas| {
            canvas.text(
                &location.to_string(),
                vec2(middle, 46.0),
                Text::new(60.0, WHITE).shadowed(),
            );
        });
        let boss: BossView = moment.game.boss();
        if ARENA.contains(&location) && boss.stance != Stance::Beaten {
            self.health(canvas, moment, boss);
        }
        if moment.game.outcome().is_none() {
            self.weapons(canvas, moment, frame);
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
        let caption: &str = match moment.game.equipped() {
            Some(_) => boss::name(moment.world()),
            None => "Shove him off the far end!",
        };
        canvas.text(
            caption,
            vec2(panel.center().x, panel.y + 20.0),
            Text::new(22.0, WHITE),
        );
    }

    fn weapons(&self, canvas: &mut Canvas, moment: &Moment, frame: &Frame) {
        let mut owned: u8 = 0;
        for (weapon, badge) in badges(moment.game, frame.size) {
            let level: u8 = moment.game.weapon_level(weapon).unwrap_or(0);
            let equipped: bool = moment.game.equipped() == Some(weapon);
            let pop: f32 = 1.0 - ease::out((moment.time - self.armed_at) * 3.0);
            let badge: Rect = if equipped {
                inset(badge, -2.0 - 8.0 * pop).offset(vec2(0.0, -8.0))
            } else {
                badge
            };
            owned += u8::from(level > 0);
            canvas.rounded(badge, 18.0, if level > 0 { LILAC } else { BACKING });
            if equipped {
                canvas.rounded_border(badge, 18.0, 4.0, GOLD.mid);
            }
            sketch(
                canvas,
                badge.center() - vec2(0.0, 2.0),
                badge.w * 0.72,
                |pen| {
                    let pen: Pen = if level > 0 {
                        pen
                    } else {
                        pen.washed(IRON.mid, 1.0)
                    };
                    Arm {
                        weapon,
                        level: level.max(1),
                    }
                    .emblem(pen, moment.time);
                },
            );
            if level > 0 {
                stars(canvas, vec2(badge.center().x, badge.bottom()), level);
            }
        }
        if owned > 1 && frame.role == Role::Played {
            let key: String = frame.bindings.key_name(Control::NextWeapon);
            let cap = Rect::new(
                BADGES_WIDTH - 42.0,
                frame.size.y - MARGIN - 58.0,
                40.0,
                36.0,
            );
            canvas.rounded(cap.offset(vec2(0.0, 4.0)), 9.0, INK);
            canvas.rounded(cap, 9.0, CREAM.mid);
            canvas.label(&key, inset(cap, 2.0), Text::new(20.0, INK));
        }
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

fn stars(canvas: &mut Canvas, middle: Vec2, level: u8) {
    canvas.rounded(centered(middle, vec2(58.0, 20.0)), 10.0, INK);
    sketch(canvas, middle, 1.0, |pen| {
        for star in 1..=Weapon::TOP_LEVEL {
            let slot: Pen = pen.at((f32::from(star) - 2.0) * 17.0, -0.5);
            if star <= level {
                slot.star(5, 8.0, 3.8, GOLD.mid)
            } else {
                slot.disc((0.0, 0.0), 2.5, IRON.light)
            }
        }
    });
}

fn track(canvas: &mut Canvas, bar: Rect, moment: &Moment, location: u8) {
    let along = |location: u8| {
        vec2(
            bar.x + bar.w * f32::from(location) / f32::from(LAST_LOCATION),
            bar.center().y,
        )
    };
    canvas.rounded(inset(bar, -1.0), 7.0, INK);
    canvas.rounded(inset(bar, 2.0), 4.0, LILAC);
    canvas.rounded(
        inset(
            Rect {
                w: along(location).x - bar.x,
                ..bar
            },
            2.0,
        ),
        4.0,
        GOLD.mid,
    );
    sketch(
        canvas,
        along(LAST_LOCATION) + vec2(4.0, 0.0),
        24.0,
        companion::heart,
    );
    if moment.game.boss().stance != Stance::Beaten {
        let boss = BossLook::at_rest(moment.world(), Face::new(Mood::Fierce, 1.0));
        sketch(
            canvas,
            along(*ARENA.start()) + vec2(6.0, 13.0),
            24.0,
            |pen| boss.draw(pen),
        );
    }
    let marker = HeroLook {
        arm: None,
        ..HeroLook::of(moment.game, Face::new(Mood::Calm, 1.0))
    };
    sketch(canvas, along(location) + vec2(-6.0, 12.0), 21.0, |pen| {
        marker.draw(pen)
    });
}

/// A title over a smaller line, which pops in at `age` 0 and has gone after `seconds`.
pub fn banner(canvas: &mut Canvas, title: &str, subtitle: &str, age: f32, seconds: f32) {
    if (0.0..seconds).contains(&age) {
        let middle = vec2(canvas.bounds().center().x, 156.0);
        canvas.faded(ease::progress(seconds - age, 0.0, 0.3), |canvas| {
            canvas.zoomed(middle, ease::out_back(age * 3.0), |canvas| {
                let small = Text::new(24.0, WHITE);
                let pill: Rect = centered(
                    middle + vec2(0.0, 56.0),
                    vec2(
                        (small.width(subtitle) + 48.0).min(2.0 * (middle.x - MARGIN)),
                        40.0,
                    ),
                );
                canvas.rounded(pill, 20.0, BACKING);
                canvas.label(subtitle, inset(pill, 4.0), small);
                canvas.text(title, middle, Text::new(64.0, GOLD.mid).shadowed());
            });
        });
    }
}
