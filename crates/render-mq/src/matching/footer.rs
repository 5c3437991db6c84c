//! The strip below the stage: the instructions, the Reveal button and the reveal's card.

use std::f32::consts::{FRAC_PI_2, TAU};

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::matching::{Ball, MatchingGame, Pattern, REVEAL_TICKS};
use tricade_core::{Game, TICKS_PER_SECOND};
use tricade_host::text;

use super::palette::{EBONY, IVORY, LAMP, NIGHT, PARTY};
use super::target::Target;
use super::tried;
use crate::input::Control;
use crate::kit::button::Button;
use crate::kit::color::{GOLD, GRAPE, INK, SAND, SNOW, fade};
use crate::kit::ease::{out_back, progress};
use crate::kit::icon::Icon;
use crate::kit::layout::{centered, cut_bottom, cut_left, cut_right, cut_top, grid, inset};
use crate::kit::{Canvas, Text};
use crate::scene::{Frame, Role};

/// On a phone 390 pixels across, these are 44 and 12 of them.
pub const FINGER: f32 = 82.0;
pub const SMALL_PRINT: f32 = 22.5;

const MARGIN: f32 = 16.0;
const ROW: f32 = 84.0;
const BUTTON_WIDTH: f32 = 220.0;
const CARD_HEIGHT: f32 = 142.0;

/// Where the parts of the footer are.
pub struct Footer {
    size: Vec2,
    instructions: Rect,
    pub button: Rect,
}

impl Footer {
    /// The button goes beside the instructions, or under them in a narrow window.
    pub fn new(size: Vec2) -> Self {
        let width: f32 = (size.x - 2.0 * MARGIN).min(1180.0);
        let mut room = Rect::new((size.x - width) / 2.0, 0.0, width, size.y - MARGIN);
        let (instructions, button): (Rect, Rect) = if size.y > size.x * 1.15 {
            let button: Rect = cut_bottom(&mut room, ROW, 10.0);
            (cut_bottom(&mut room, ROW * 1.6, 0.0), button)
        } else {
            let mut row: Rect = cut_bottom(
                &mut room,
                if width < 1000.0 { ROW * 1.45 } else { ROW },
                0.0,
            );
            let button: Rect = cut_right(&mut row, BUTTON_WIDTH, MARGIN);
            (row, button)
        };
        Self {
            size,
            instructions,
            button: centered(button.center(), vec2(BUTTON_WIDTH, FINGER)),
        }
    }

    /// How much of the window's height it takes from the stage.
    pub fn height(&self) -> f32 {
        self.size.y - self.instructions.y + 6.0
    }

    pub fn draw_instructions(
        &self,
        canvas: &mut Canvas,
        game: &MatchingGame,
        tried: &[Pattern],
        frame: &Frame,
    ) {
        let goal: String = goal(game);
        let poles: u8 = game.options().poles();
        let how: String = if frame.bindings.is_touch {
            "Tap a wand to send its ball up or down.".to_owned()
        } else {
            format!("Click a wand, or press 1 to {poles}, to send its ball up or down.")
        };
        let size: f32 = (self.instructions.w / 24.0).clamp(SMALL_PRINT, 26.0);
        let mut lines: Vec<(&str, Text)> = vec![(&goal, Text::new(size, LAMP))];
        // After a click, the player knows how.
        if frame.role == Role::Played && tried.is_empty() {
            lines.push((&how, Text::new(SMALL_PRINT, SNOW)));
        }
        draw_backing(canvas, self.instructions);
        let mut room: Rect = inset(self.instructions, 14.0);
        let pictures: f32 = if tried.is_empty() { 0.0 } else { tried::HEIGHT };
        let height: f32 = lines
            .iter()
            .map(|(line, style)| style.height(line, room.w))
            .sum();
        room.y = room.center().y - (height + pictures) / 2.0 - 2.0;
        for (line, style) in lines {
            room.y += canvas.paragraph(line, room, style);
        }
        if !tried.is_empty() {
            tried::draw(
                canvas,
                tried,
                Rect {
                    h: pictures,
                    ..room
                },
            );
        }
    }

    pub fn draw_button(&self, canvas: &mut Canvas, frame: &Frame, focus: Option<Target>) {
        let label: String = frame.bindings.labelled("Reveal", Control::Reveal);
        let focused: bool = focus == Some(Target::Reveal);
        canvas.button(
            self.button,
            Button::new(&label)
                .icon(Icon::Eye)
                .color(GOLD)
                .focused(focused),
        );
    }

    /// The secret, over the instructions, for exactly as long as the game shows it.
    pub fn draw_reveal(&self, canvas: &mut Canvas, secret: Pattern, ticks_left: u32) {
        let poles: usize = secret.poles().len();
        let width: f32 = (260.0 + 104.0 * poles as f32).min(self.instructions.w);
        let x: f32 = ((self.size.x - width) / 2.0).min(self.instructions.right() - width);
        let card = Rect::new(
            x,
            self.instructions.bottom() - CARD_HEIGHT - 4.0,
            width,
            CARD_HEIGHT,
        );
        let shown = (REVEAL_TICKS - ticks_left) as f32;
        canvas.zoomed(
            card.center(),
            0.7 + 0.3 * out_back(progress(shown, 0.0, 12.0)),
            |canvas| {
                canvas.card(card);
                let mut room: Rect = inset(card, 12.0);
                let mut clock: Rect = cut_left(&mut room, (width * 0.27).min(170.0), 10.0);
                canvas.label(
                    "The secret",
                    cut_top(&mut clock, 34.0, 0.0),
                    Text::new(24.0, INK),
                );
                draw_countdown(canvas, clock.center(), ticks_left);
                for ((cell, ball), index) in grid(room, poles, 1, 6.0).zip(secret.iter()).zip(0..) {
                    draw_small_wand(canvas, cell, index, ball);
                }
            },
        );
    }
}

pub fn draw_backing(canvas: &mut Canvas, area: Rect) {
    canvas.rounded(area, 22.0, fade(NIGHT, 0.86));
    canvas.rounded_border(area, 22.0, 2.0, fade(GRAPE, 0.8));
}

fn goal(game: &MatchingGame) -> String {
    let news: String = match game.balls_right() {
        Some(right) => format!("{right} of {} correct.", game.options().poles()),
        None => "Not the secret yet.".to_owned(),
    };
    match (game.clicks(), game.clicks_left()) {
        (0, _) => text::matching::goal(game.options()),
        (_, 0) => "Too late to win. Match the secret to finish.".to_owned(),
        (_, left) => format!("{news} {} left to win.", text::count(left, "click")),
    }
}

fn draw_countdown(canvas: &mut Canvas, centre: Vec2, ticks_left: u32) {
    let sweep = TAU * ticks_left as f32 / REVEAL_TICKS as f32;
    canvas.ring(centre, 32.0, 10.0, SAND);
    canvas.arc(centre, 32.0, 10.0, -FRAC_PI_2 - sweep, sweep, GRAPE);
    canvas.text(
        &ticks_left.div_ceil(TICKS_PER_SECOND).to_string(),
        centre,
        Text::new(36.0, INK),
    );
}

fn draw_small_wand(canvas: &mut Canvas, mut cell: Rect, index: usize, ball: Ball) {
    canvas.rounded(cell, 16.0, GRAPE);
    canvas.text(
        &(index + 1).to_string(),
        cell.point() + vec2(11.0, 15.0),
        Text::new(SMALL_PRINT, SNOW),
    );
    canvas.label(
        &ball.to_string(),
        inset(cut_bottom(&mut cell, 32.0, 0.0), 2.0),
        Text::new(23.0, SNOW),
    );
    // In a narrow cell the wand makes way for its number.
    let x: f32 = cell.center().x.max(cell.x + 35.0);
    let along = |share: f32| vec2(x, cell.y + 10.0 + (cell.h - 14.0) * share);
    canvas.capsule(along(0.0), along(1.0), 8.0, EBONY);
    canvas.capsule(along(0.0), along(0.1), 8.0, IVORY);
    canvas.capsule(along(0.9), along(1.0), 8.0, IVORY);
    let radius: f32 = (cell.w * 0.24).min(17.0);
    let centre: Vec2 = along(if ball == Ball::Up { 0.22 } else { 0.82 });
    canvas.circle(centre, radius, IVORY);
    for stripe in 0..3 {
        let start: f32 = stripe as f32 * TAU / 3.0;
        canvas.pie(
            centre,
            Vec2::splat(radius),
            start,
            TAU / 4.2,
            PARTY[(2 * index + stripe) % PARTY.len()],
        );
    }
    canvas.circle(centre, 4.0, IVORY);
}
