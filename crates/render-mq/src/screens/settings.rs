//! Sound, comfort and display settings.

use std::ops::RangeInclusive;

use macroquad::math::{Rect, Vec2, vec2};
use tricade_host::Settings;

use super::ui::{BUTTON_HEIGHT, GAP, Ui};
use crate::app::Command;
use crate::kit::Text;
use crate::kit::button::Button;
use crate::kit::color::{GOLD, GRAPE, INK, LEAF, SAND, SLATE, SNOW, darken};
use crate::kit::icon::Icon;
use crate::kit::layout::{centered, cut_bottom, cut_left, cut_right, cut_top, grid};

const STEP: u8 = 10;

/// A setting with its new value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Effects(u8),
    Music(u8),
    Speed(u8),
    Muted(bool),
    ReducedMotion(bool),
    Fullscreen(bool),
    Msaa(bool),
}

impl Setting {
    pub fn apply(self, settings: &mut Settings) {
        match self {
            Self::Effects(percent) => settings.effects_volume = percent,
            Self::Music(percent) => settings.music_volume = percent,
            Self::Speed(percent) => settings.game_speed = percent,
            Self::Muted(on) => settings.muted = on,
            Self::ReducedMotion(on) => settings.reduced_motion = on,
            Self::Fullscreen(on) => settings.fullscreen = on,
            Self::Msaa(on) => settings.msaa = on,
        }
    }
}

pub fn draw(settings: &Settings, ui: &mut Ui) {
    let mut page: Rect = ui.closable_card("Settings", GRAPE, vec2(660.0, 570.0));
    let actions: Vec<Rect> = grid(cut_bottom(&mut page, BUTTON_HEIGHT, 18.0), 2, 1, GAP).collect();
    ui.button(
        actions[1],
        Button::new("Done").icon(Icon::Tick).color(GOLD),
        Command::Back,
    );

    let rows: Vec<Rect> = grid(page, 1, 7, 8.0).collect();
    stepper(
        named("Effects", "", rows[0], ui),
        settings.effects_volume,
        0..=100,
        Setting::Effects,
        ui,
    );
    stepper(
        named("Music", "", rows[1], ui),
        settings.music_volume,
        0..=100,
        Setting::Music,
        ui,
    );
    switch(
        named("Mute", "", rows[2], ui),
        settings.muted,
        Setting::Muted,
        ui,
    );
    let speed: Row = named("Hero's speed", "Slower counts as assisted", rows[3], ui);
    stepper(speed, settings.game_speed, 50..=100, Setting::Speed, ui);
    let motion: Row = named("Reduced motion", "No shake and no flashes", rows[4], ui);
    switch(motion, settings.reduced_motion, Setting::ReducedMotion, ui);
    switch(
        named("Fullscreen", "", rows[5], ui),
        settings.fullscreen,
        Setting::Fullscreen,
        ui,
    );
    switch(
        named("Smoother 3D", "4× MSAA, from the next start", rows[6], ui),
        settings.msaa,
        Setting::Msaa,
        ui,
    );
    ui.button(
        actions[0],
        Button::new("Keys").icon(Icon::Keys),
        Command::KeySettings,
    );
}

/// A setting's name, and the room for its control.
pub(super) struct Row<'a> {
    pub(super) name: &'a str,
    pub(super) control: Rect,
}

pub(super) fn named<'a>(name: &'a str, note: &str, rect: Rect, ui: &mut Ui) -> Row<'a> {
    ui.canvas.rounded(rect, 16.0, SAND);
    let mut words = Rect::new(rect.x + 18.0, rect.y + 6.0, rect.w - 27.0, rect.h - 11.0);
    let control: Rect = cut_right(&mut words, 290.0, 8.0);
    if !note.is_empty() {
        ui.canvas.label(
            note,
            cut_bottom(&mut words, 22.0, 0.0),
            Text::new(18.0, SLATE).left(),
        );
    }
    ui.canvas.label(name, words, Text::new(25.0, INK).left());
    Row { name, control }
}

fn stepper(
    Row { name, mut control }: Row,
    value: u8,
    range: RangeInclusive<u8>,
    set: fn(u8) -> Setting,
    ui: &mut Ui,
) {
    let change = |value: u8| Command::Change(set(value.clamp(*range.start(), *range.end())));
    let (less, more): (Rect, Rect) = (
        cut_left(&mut control, 52.0, 14.0),
        cut_right(&mut control, 52.0, 14.0),
    );
    ui.icon_button(
        less,
        &format!("{name} down"),
        Button::new("").icon(Icon::Left),
        change(value.saturating_sub(STEP)),
    );
    ui.icon_button(
        more,
        &format!("{name} up"),
        Button::new("").icon(Icon::Right),
        change(value + STEP),
    );
    ui.canvas.label(
        &format!("{value}%"),
        cut_top(&mut control, 30.0, 3.0),
        Text::new(23.0, INK),
    );
    for (index, notch) in grid(Rect { h: 12.0, ..control }, 10, 1, 3.0).enumerate() {
        ui.canvas.rounded(
            notch,
            3.0,
            if (index as u8) * STEP < value {
                GRAPE
            } else {
                darken(SAND, 0.16)
            },
        );
    }
}

fn switch(Row { name, mut control }: Row, on: bool, set: fn(bool) -> Setting, ui: &mut Ui) {
    let focused: bool = ui.target(control, name, Command::Change(set(!on)));
    let track: Rect = centered(
        cut_right(&mut control, 112.0, 0.0).center(),
        vec2(112.0, 42.0),
    );
    if focused {
        ui.canvas.focus_ring(track, 21.0);
    }
    let side = vec2(if on { 1.0 } else { -1.0 }, 0.0);
    ui.canvas
        .rounded(track, 21.0, if on { LEAF } else { SLATE });
    ui.canvas.circle(track.center() + side * 35.0, 16.0, SNOW);
    ui.canvas.text(
        if on { "On" } else { "Off" },
        track.center() - side * 16.0,
        Text::new(22.0, SNOW),
    );
}
