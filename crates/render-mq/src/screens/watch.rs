//! Watching the bot or a replay, with pause, speed and a timeline.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_host::menu::Intent;
use tricade_host::play::ViewerControl;

use super::Context;
use super::ui::Ui;
use crate::kit::button::Button;
use crate::kit::canvas::size_in_units;
use crate::kit::color::{CREAM, GOLD, SLATE, SNOW, rgb};
use crate::kit::icon::Icon;
use crate::kit::layout::{centered, cut_bottom, cut_left, cut_right, cut_top, grid};
use crate::kit::{Canvas, Text};
use crate::scene::{Cues, Role};
use crate::show::{Conditions, InWindow, OnScreen};

const SPEEDS: [(u32, &str); 4] = [(50, "½×"), (100, "1×"), (200, "2×"), (400, "4×")];

/// Clicks on the timeline land on one of this many places.
const TIMELINE_STOPS: usize = 50;

/// The controls have a strip of their own under the game, so that they never hide any of it.
const DOCK_HEIGHT: f32 = 90.0;
const DOCK_COLOR: Color = rgb(0x161232);

pub type Viewer = tricade_host::play::Viewer<InWindow>;

/// Moves the watched scene on, in a window of this size.
pub fn animate(viewer: &mut Viewer, size: Vec2, conditions: &Conditions, heard: &mut Cues) {
    let picture: Vec2 = size_in_units(size - Vec2::Y * DOCK_HEIGHT);
    let conditions: Conditions = conditions.at_speed(viewer.running_speed());
    viewer
        .watching
        .animate(Role::Watched, picture, &conditions, heard);
}

pub fn draw_scene(viewer: &Viewer, canvas: &mut Canvas, conditions: &Conditions) {
    let mut picture: Rect = canvas.bounds();
    cut_bottom(&mut picture, DOCK_HEIGHT, 0.0);
    canvas.inset_window(picture, |canvas| {
        viewer.watching.draw(Role::Watched, canvas, conditions)
    });
}

pub fn draw_controls(viewer: &Viewer, context: &Context, ui: &mut Ui) {
    let dock: Rect = cut_bottom(&mut ui.canvas.bounds(), DOCK_HEIGHT, 0.0);
    ui.canvas.rect(dock, DOCK_COLOR);
    let mut row: Rect = centered(
        dock.center(),
        vec2(dock.w.min(1280.0) - 32.0, ui.touch(56.0)),
    );
    let close: Rect = cut_left(&mut row, ui.touch(62.0), 12.0);

    let (name, icon): (&str, Icon) = match (viewer.is_over(), viewer.is_paused()) {
        (true, _) => ("Again", Icon::Retry),
        (_, true) => ("Resume", Icon::Play),
        _ => ("Pause", Icon::Pause),
    };
    ui.icon_button(
        cut_left(&mut row, ui.touch(62.0), 18.0),
        name,
        Button::new("").icon(icon).color(GOLD),
        Intent::Viewer(ViewerControl::PauseOrResume),
    );
    if ui.is_small {
        // One button steps through the speeds.
        let place: usize = SPEEDS
            .iter()
            .position(|&(speed, _)| speed == viewer.speed())
            .unwrap_or(0);
        let next = ViewerControl::Speed(SPEEDS[(place + 1) % SPEEDS.len()].0);
        ui.button(
            cut_right(&mut row, ui.touch(0.0), 14.0),
            Button::new(SPEEDS[place].1),
            Intent::Viewer(next),
        );
    } else {
        let speeds: Rect = cut_right(&mut row, 260.0, 18.0);
        for ((speed, label), rect) in SPEEDS.into_iter().zip(grid(speeds, SPEEDS.len(), 1, 8.0)) {
            ui.choice(
                rect,
                label,
                speed == viewer.speed(),
                Intent::Viewer(ViewerControl::Speed(speed)),
            );
        }
    }
    let is_touch: bool = context.conditions.bindings.is_touch;
    let stops: usize = if is_touch {
        (row.w / ui.touch(48.0)) as usize
    } else {
        TIMELINE_STOPS
    };
    draw_timeline(viewer, row, stops, ui);
    ui.icon_button(
        close,
        "Close",
        Button::new("").icon(Icon::Left).color(CREAM),
        Intent::Back,
    );
}

fn draw_timeline(viewer: &Viewer, area: Rect, stops: usize, ui: &mut Ui) {
    let mut below: Rect = area;
    let title = format!("{}  ·  seed {}", viewer.title(), viewer.seed());
    ui.canvas.label(
        &title,
        cut_top(&mut below, 28.0, 0.0),
        Text::new(21.0, SNOW).left(),
    );
    let track: Rect = centered(below.center(), vec2(below.w - 10.0, 10.0));
    let played = Rect {
        w: track.w * viewer.progress(),
        ..track
    };
    ui.canvas.rounded(track, 5.0, SLATE);
    ui.canvas.rounded(played, 5.0, GOLD);
    ui.canvas
        .circle(vec2(played.right(), track.center().y), 10.0, SNOW);
    for (stop, rect) in grid(area, stops, 1, 0.0).enumerate() {
        let progress = stop as f32 / stops as f32;
        ui.pointer_target(
            rect,
            &format!("{:.0}%", 100.0 * progress),
            Intent::Viewer(ViewerControl::Seek(progress)),
        );
    }
}
