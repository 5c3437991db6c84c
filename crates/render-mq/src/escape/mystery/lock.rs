//! The desk as it is drawn: the question, the message strip, the dials and the keys.

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};
use tricade_core::escape::mystery::{Bars, Dial, Digit, Mystery};
use tricade_core::escape::{EscapeGame, Hint, Theme};
use tricade_host::text::{self, capitalised};

use super::layout::{DeskLayout, DeskSpot};
use super::{Desk, cards, exit, picture};
use crate::escape::hud::entries_pill;
use crate::escape::paint::{BRASS, DARK_BRASS, DARK_WOOD};
use crate::input::Control;
use crate::kit::button::Button;
use crate::kit::color::{BERRY, CREAM, GOLD, INK, LEAF, SNOW, darken, fade, lighten, rgb, text_on};
use crate::kit::layout::{centered, inset};
use crate::kit::{Canvas, Text, ease};
use crate::scene::{Frame, Role};

impl Desk {
    pub fn draw(&self, game: &EscapeGame, mystery: &Mystery, canvas: &mut Canvas, frame: &Frame) {
        let layout = DeskLayout::new(frame.size);
        canvas.zoomed(vec2(0.0, 0.0), layout.zoom, |canvas| {
            table(canvas, layout.whole);
            canvas.rounded(layout.question, 16.0, INK);
            cards::fitted(
                canvas,
                mystery.question(),
                inset(layout.question, 8.0),
                Text::new(24.0, SNOW),
            );
            entries_pill(
                canvas,
                centered(layout.entries.center(), vec2(layout.entries.w, 44.0)),
                game.entries_left(),
            );
            match mystery.theme() {
                Some(theme) => cards::draw(canvas, &layout, mystery, theme, &self.pencil),
                None => exit::draw(canvas, &layout, mystery, game.notebook()),
            }
            let (message, backing): (String, Color) = self.message(game, mystery, frame);
            if !message.is_empty() {
                canvas.rounded(layout.message, 14.0, backing);
                cards::fitted(
                    canvas,
                    &message,
                    centered(
                        layout.message.center(),
                        layout.message.size() - vec2(28.0, 2.0),
                    ),
                    Text::new(23.0, text_on(backing)),
                );
            }
            self.draw_lock(mystery, canvas, &layout, frame);
        });
    }

    fn message(&self, game: &EscapeGame, mystery: &Mystery, frame: &Frame) -> (String, Color) {
        let hints: &[Hint] = mystery.hints();
        let hint = hints.iter().enumerate().rev().nth(self.leafed);
        if let Some(refusal) = &self.refusal {
            (format!("{}.", capitalised(refusal)), BERRY)
        } else if let Some(news) = self.jammed.and(text::escape::wrong_codes(mystery)) {
            (news, BERRY)
        } else if let Some((place, hint)) =
            hint.filter(|(_, hint)| game.searches_left() > 0 || !matches!(hint, Hint::Search(_)))
        {
            (
                format!("Hint {} of {} taken: {hint}", place + 1, hints.len()),
                lighten(GOLD, 0.45),
            )
        } else if frame.role != Role::Played {
            (String::new(), INK)
        } else if game.searches_left() > 0 {
            (text::escape::next_step(game), INK)
        } else if frame.teaching && game.room_number() == 1 {
            (text::escape::LESSON.to_owned(), lighten(GOLD, 0.45))
        } else {
            (
                frame.bindings.reworded(picture::advice(mystery.theme())),
                INK,
            )
        }
    }

    fn draw_lock(
        &self,
        mystery: &Mystery,
        canvas: &mut Canvas,
        layout: &DeskLayout,
        frame: &Frame,
    ) {
        canvas.slab(layout.plate, 18.0, rgb(DARK_BRASS));
        canvas.rounded_gradient(
            inset(layout.plate, 3.0),
            15.0,
            lighten(rgb(BRASS), 0.2),
            rgb(BRASS),
        );
        let since: f32 = self.jammed.filter(|_| !frame.reduced_motion).unwrap_or(0.0);
        let rattle: f32 = 9.0 * (since * 40.0).sin() * (-since * 6.0).exp();
        let spoken_of: Vec<Dial> = match self.focus {
            Some(DeskSpot::Fact(place)) => mystery.facts()[place].dials(),
            _ => Vec::new(),
        };
        let in_bars: bool = mystery.theme() == Some(Theme::Light);
        for (spot, area) in self.spots(layout, mystery) {
            let focused: bool =
                self.chosen_cell.or(self.focus) == Some(spot) && frame.role == Role::Played;
            let button = |label| Button::new(label).focused(focused);
            match spot {
                DeskSpot::Dial(dial) => {
                    let area: Rect = area.offset(vec2(rattle, 0.0));
                    self.draw_dial(canvas, area, dial, mystery.dials()[dial as usize], in_bars);
                    if focused || spoken_of.contains(&dial) {
                        canvas.focus_ring(area, 12.0);
                    }
                }
                DeskSpot::Key(digit) => {
                    canvas.button(area, button("").color(if in_bars { INK } else { CREAM }));
                    figure(
                        canvas,
                        area.offset(vec2(0.0, -2.0)),
                        digit,
                        in_bars,
                        INK,
                        38.0,
                    );
                }
                DeskSpot::Pad(key) => canvas.button(area, key.button()),
                DeskSpot::Try => canvas.button(area, button("Try").color(LEAF)),
                DeskSpot::Hint => {
                    let label: String = frame.bindings.labelled("Hint", Control::Hint);
                    canvas.button(area, Button::new(&label).focused(focused));
                }
                DeskSpot::Room => canvas.button(area, button("Room")),
                DeskSpot::Word(_)
                | DeskSpot::Message
                | DeskSpot::Missing(_)
                | DeskSpot::Cell { .. }
                | DeskSpot::Fact(_) => {
                    if focused {
                        canvas.focus_ring(area, 10.0);
                    }
                }
            }
        }
    }

    fn draw_dial(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        dial: Dial,
        digit: Option<Digit>,
        in_bars: bool,
    ) {
        let face: Color = if self.jammed.is_some() {
            darken(BERRY, 0.45)
        } else {
            INK
        };
        canvas.rounded_gradient(area, 12.0, darken(face, 0.4), lighten(face, 0.12));
        let pop: f32 = 0.6 + 0.4 * ease::out_back(self.turned[dial as usize] / 0.2);
        let middle: Rect = area.offset(vec2(0.0, -4.0));
        canvas.zoomed(area.center(), pop, |canvas| match digit {
            Some(digit) => figure(canvas, middle, digit, in_bars, SNOW, 56.0),
            None => canvas.label("?", middle, Text::new(44.0, fade(SNOW, 0.55))),
        });
        if dial == self.dial {
            let foot = vec2(area.center().x, area.bottom() - 9.0);
            canvas.capsule(foot - vec2(18.0, 0.0), foot + vec2(18.0, 0.0), 6.0, GOLD);
        }
    }
}

/// In the room of lights the keys have the digits' shapes, which its puzzle is read by.
fn figure(canvas: &mut Canvas, area: Rect, digit: Digit, in_bars: bool, color: Color, size: f32) {
    if in_bars {
        picture::bars(
            canvas,
            area.center(),
            size.max(48.0),
            Bars::DIGITS[usize::from(digit.value())],
        );
    } else {
        canvas.label(&digit.to_string(), area, Text::new(size, color));
    }
}

fn table(canvas: &mut Canvas, whole: Rect) {
    const PLANK: f32 = 120.0;
    for plank in 0..=(whole.h / PLANK) as u32 {
        let board = Rect::new(0.0, plank as f32 * PLANK, whole.w, PLANK);
        let wood: Color = darken(rgb(DARK_WOOD), 0.16 * ease::scatter(plank));
        canvas.gradient(board, lighten(wood, 0.06), wood);
        canvas.rect(Rect { h: 3.0, ..board }, darken(wood, 0.35));
    }
}
