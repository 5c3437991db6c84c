//! The toy button. It only draws: whoever lays it out also tests clicks against its rectangle.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::icon::Icon;
use crate::kit::color::{GRAPE, INK, SAND, SLATE, SNOW, fade, lighten, text_on, underside};
use crate::kit::layout::inset;
use crate::kit::{Canvas, Text};

/// The height of the darker edge under a button's face.
pub const LIP: f32 = 6.0;

#[derive(Clone, Copy, Debug)]
pub struct Button<'a> {
    pub label: &'a str,
    icon: Option<Icon>,
    color: Color,
    focused: bool,
    enabled: bool,
}

impl<'a> Button<'a> {
    pub const fn new(label: &'a str) -> Self {
        Self {
            label,
            icon: None,
            color: GRAPE,
            focused: false,
            enabled: true,
        }
    }

    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Under the pointer, or holding the keyboard's focus.
    pub const fn focused(self, focused: bool) -> Self {
        Self { focused, ..self }
    }

    pub const fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    fn icon_size(&self, height: f32) -> f32 {
        if self.label.is_empty() {
            (height - LIP) * 0.5
        } else {
            text_size(height)
        }
    }

    fn icon_room(&self, height: f32) -> f32 {
        match self.icon {
            Some(_) if self.label.is_empty() => self.icon_size(height),
            Some(_) => self.icon_size(height) * 1.4,
            None => 0.0,
        }
    }
}

pub fn corner_radius(button: Rect) -> f32 {
    (button.h * 0.3).min(20.0)
}

fn text_size(button_height: f32) -> f32 {
    ((button_height - LIP) * 0.46).clamp(22.0, 29.0)
}

impl Canvas {
    pub fn button(&mut self, rect: Rect, button: Button) {
        let radius: f32 = corner_radius(rect);
        let color: Color = if button.enabled { button.color } else { SAND };
        let ink: Color = if button.enabled {
            text_on(color)
        } else {
            fade(SLATE, 0.7)
        };
        let face = Rect {
            h: rect.h - LIP,
            ..rect
        };
        if button.focused {
            self.focus_ring(rect, radius);
        }
        if button.enabled {
            self.rounded(rect, radius, underside(color));
            self.rounded_gradient(face, radius, lighten(color, 0.1), color);
        } else {
            self.rounded(
                Rect {
                    y: rect.y + LIP / 2.0,
                    ..face
                },
                radius,
                color,
            );
        }

        if button.label.is_empty() && button.icon.is_none() {
            return;
        }
        let style = Text::new(text_size(rect.h), ink);
        let (icon_size, icon_room): (f32, f32) =
            (button.icon_size(rect.h), button.icon_room(rect.h));
        let width: f32 = style
            .width(button.label)
            .min(face.w - icon_room - (face.w * 0.12).min(28.0))
            .max(0.0);
        let left: Vec2 = face.center() - vec2((width + icon_room) / 2.0, 0.0);
        if let Some(icon) = button.icon {
            self.icon(icon, left + vec2(icon_size / 2.0, 0.0), icon_size, ink);
        }
        self.label(
            button.label,
            Rect::new(left.x + icon_room, face.y, width, face.h),
            style,
        );
    }

    /// Marks the focus with a light ring inside a dark one, which shows on any background.
    pub fn focus_ring(&mut self, rect: Rect, radius: f32) {
        self.rounded_border(inset(rect, -7.0), radius + 7.0, 5.0, INK);
        self.rounded_border(inset(rect, -3.0), radius + 3.0, 4.0, SNOW);
    }
}
