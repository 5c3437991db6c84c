//! The two rows above the picture, and the pointer to land beyond it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use tricade_core::Game;
use tricade_core::hero::{BossView, GroundKind, HeroGame, STRIDE, Stance};
use tricade_host::play::{Gap, Ghost};
use tricade_host::text;

use super::camera::place;
use super::sprites;
use crate::screen::input::Press;
use crate::screen::paint::{Canvas, Rgb, palette};
use crate::screen::widget::{Surface, row, strong, tinted};

pub const ROWS: u16 = 2;
/// More than the widest gap, which can be wider than the picture.
const LOCATIONS_MAPPED: u8 = 12;
const HEALTH_COLUMNS: usize = 18;

pub fn draw(game: &HeroGame, location: u8, surface: &mut Surface) {
    let area = Rect {
        x: 1,
        width: surface.area().width - 2,
        ..surface.area()
    };
    let mut title = format!("{} {}", game.world(), game.level());
    if game.options().is_endless() {
        title += &format!(" · distance {}", game.distance());
    }
    surface.line(area, 0, tinted(title, palette::MUTED));
    let place: Line = tinted("Location ", palette::MUTED)
        + strong(format!("{location:3}"), palette::WHITE)
        + tinted(format!(" of {}", game.last_location()), palette::MUTED);
    surface.line(area, 0, place.centered());
    let clock: Span = tinted(
        format!("Time {}", text::duration(game.tick())),
        palette::MUTED,
    );
    let coins = format!("{:>12}", text::count(game.coins(), "coin"));
    surface.line(
        area,
        0,
        (clock + strong(coins, palette::GOLD)).right_aligned(),
    );

    draw_weapons(game, surface, row(area, 1));
    let ahead: Line = match game.boss().stance {
        Stance::Waiting => map(game),
        Stance::Beaten => strong("Boss beaten", palette::GREEN).into(),
        Stance::Resting
        | Stance::WindingUp
        | Stance::Striking
        | Stance::Roaring
        | Stance::Reeling => health_bar(game.boss()),
        _ => Line::default(),
    };
    surface.line(area, 1, ahead.right_aligned());
}

fn draw_weapons(game: &HeroGame, surface: &mut Surface, mut room: Rect) {
    for (key, weapon) in ('1'..).zip(game.options().helmet().weapons()) {
        let level: u8 = game.weapon_level(weapon).unwrap_or(0);
        let color: Rgb = if level == 0 {
            palette::EDGE
        } else {
            sprites::weapon_color(level)
        };
        let name = format!("{}{}", weapon.name(), "•".repeat(level.into()));
        let badge: Span = if game.equipped() == Some(weapon) {
            strong(format!("[{name}]"), color)
        } else {
            tinted(format!(" {name} "), color)
        };
        let cells = Rect {
            width: badge.width() as u16,
            ..room
        };
        surface.line(cells, 0, badge);
        surface.hotspot(cells, Press::Char(key));
        room.x += cells.width;
    }
}

/// The ground from his location on, two columns to a location.
fn map(game: &HeroGame) -> Line<'static> {
    let ahead = (0..LOCATIONS_MAPPED).map(|step| {
        match game.cell(game.location().saturating_add(step)).ground {
            None => tinted("  ", palette::EDGE),
            Some(ground) if !ground.solid => tinted("··", palette::CYAN),
            Some(ground) => match ground.kind {
                GroundKind::Island => tinted("██", palette::GREEN.darker(0.2)),
                GroundKind::Phantom => tinted("▒▒", palette::CYAN),
                GroundKind::Plank | GroundKind::Dandelion | GroundKind::Raft => {
                    tinted("──", palette::GOLD)
                }
                _ => tinted("??", palette::MUTED),
            },
        }
    });
    [
        tinted("Ahead ", palette::MUTED),
        strong("►", palette::WHITE),
    ]
    .into_iter()
    .chain(ahead)
    .collect()
}

/// Over a gap too wide or too deep for the picture, points to the far side and counts the dashes.
pub fn point_to_land(game: &HeroGame, canvas: &mut Canvas, origin: (i32, i32)) {
    let next_ground = (1..LOCATIONS_MAPPED).find_map(|dashes| {
        let location: u8 = game.location().checked_add(dashes)?;
        let near_edge = i32::from(location) * STRIDE - STRIDE / 2;
        Some((dashes, place(near_edge, game.cell(location).ground?.top)))
    });
    let Some((dashes, (x, y))) = next_ground else {
        return;
    };
    let (x, y): (i32, i32) = (x - origin.0, y - origin.1);
    let arrow: char = match (x < canvas.width() - 2, y < canvas.height()) {
        (true, true) => return,
        (false, true) => '►',
        (_, false) => '▼',
    };
    let (x, y): (i32, i32) = (x.min(canvas.width() - 10), y.clamp(0, canvas.height() - 2));
    let words = format!(" land in {} {arrow}", text::count(dashes, "dash"));
    canvas.label(x, y, &words, palette::WHITE);
}

pub fn draw_gap(ghost: &Ghost, game: &HeroGame, canvas: &mut Canvas) {
    let color: Rgb = match ghost.gap(game) {
        Gap::Ahead(_) | Gap::Past => palette::GREEN,
        Gap::Tied => palette::TEXT,
        Gap::Behind(_) => palette::RED,
    };
    let words = format!(" {} ", ghost.standing(game));
    canvas.label(canvas.width() / 2, canvas.height() - 1, &words, color);
}

fn health_bar(boss: BossView) -> Line<'static> {
    let full: usize = (usize::from(boss.health) * HEALTH_COLUMNS).div_ceil(boss.full_health.into());
    strong("Boss health ", palette::TEXT)
        + tinted("█".repeat(full), palette::RED)
        + tinted("░".repeat(HEALTH_COLUMNS - full), palette::EDGE)
}
