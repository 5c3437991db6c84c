//! Everything around and over the room: the clue, name tags, the prompt, the cards and the lock.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::Game;
use tricade_core::escape::{Action, EscapeGame, Hint, RoomCode};
use tricade_host::text::capitalised;

use super::EscapeScene;
use super::cards::{self, Card};
use super::layout::{RoomLayout, Spot};
use super::report;
use super::room::{LONG_AGO, Thing, UNLOCKING};
use crate::input::Control;
use crate::kit::button::Button;
use crate::kit::color::{BERRY, CREAM, GOLD, INK, SNOW, darken, fade, lighten, text_on};
use crate::kit::layout::{centered, cut_left, inset};
use crate::kit::{Canvas, Text, ease};
use crate::scene::{Frame, Role};

/// How long a card takes from its object to its slot.
pub const CARD_FLIGHT: (f32, f32) = (0.12, 0.6);

impl EscapeScene {
    pub(super) fn draw_hud(
        &self,
        game: &EscapeGame,
        canvas: &mut Canvas,
        layout: &RoomLayout,
        frame: &Frame,
    ) {
        for strip in layout.desk {
            canvas.rect(strip, INK);
        }
        self.draw_heading(game, canvas, layout.space.picture);
        let focused: Option<RoomCode> = game
            .found()
            .find(|&(object, _)| self.controls.focus == Some(Spot::Card(object)))
            .map(|(_, code)| code);
        let marked: Option<&str> = focused.as_ref().map(|code| code.clearance().as_str());
        self.page
            .draw(canvas, layout.notebook, game.notebook(), marked);
        report::draw(
            canvas,
            layout.report,
            game.report().as_ref(),
            self.room.entered.unwrap_or(LONG_AGO),
        );
        if frame.role == Role::Played {
            let color: Color = if self.hint.is_some() { GOLD } else { CREAM };
            canvas.label(&self.prompt(game), layout.prompt, Text::new(21.0, color));
            self.draw_lock(game, canvas, layout, frame);
        }
        if self.walk.is_none() && game.outcome().is_none() {
            self.draw_tags(game, canvas, layout, frame);
        }
        self.draw_cards(game, canvas, layout);
        if let Some(refusal) = &self.controls.refusal {
            complaint(canvas, &capitalised(refusal), layout.prompt);
        }
    }

    fn prompt(&self, game: &EscapeGame) -> String {
        match (&self.hint, game.door(), game.searches_left()) {
            _ if game.outcome().is_some() => String::new(),
            (Some(hint), ..) => hint.to_string(),
            (_, Some(door), _) => {
                format!("The {door} door is open: click it, or press the {door} arrow.")
            }
            (.., 0) => "Enter one code. A lock near the middle rules out the most.".to_owned(),
            (.., 3) => format!(
                "Search the three objects that fit the clue {}.",
                game.clue()
            ),
            (.., left) => format!("Search {left} more, or enter a code that you found."),
        }
    }

    fn draw_heading(&self, game: &EscapeGame, canvas: &mut Canvas, picture: Rect) {
        let mut sign: Rect = centered(
            vec2(picture.center().x, picture.y + 38.0),
            vec2(356.0, 52.0),
        );
        canvas.slab(sign, 16.0, CREAM);
        let number: Rect = cut_left(&mut sign, 122.0, 0.0);
        canvas.rounded(number, 16.0, darken(self.room.decor.style.wall, 0.3));
        canvas.label(
            &format!("Room {}", game.room_number()),
            number,
            Text::new(21.0, SNOW),
        );
        canvas.label(
            &format!("Clue: {}", game.clue()),
            sign,
            Text::new(27.0, INK),
        );

        let left: u8 = game.entries_left();
        let pill = Rect::new(picture.right() - 196.0, sign.y + 4.0, 182.0, 44.0);
        canvas.rounded(pill, 22.0, if left <= 2 { BERRY } else { fade(INK, 0.88) });
        let noun: &str = if left == 1 { "entry" } else { "entries" };
        canvas.label(&format!("{left} {noun} left"), pill, Text::new(20.0, SNOW));
    }

    fn draw_lock(
        &self,
        game: &EscapeGame,
        canvas: &mut Canvas,
        layout: &RoomLayout,
        frame: &Frame,
    ) {
        let focused = |spot: Spot| self.controls.focus == Some(spot);
        let searching: bool = game.check(Action::Hint).is_ok();
        let caret: Option<f32> = self.controls.typing.then_some(self.time);
        if self.controls.typing || focused(Spot::Lock) {
            canvas.focus_ring(layout.lock, 14.0);
        }
        self.controls.field.draw(
            canvas,
            layout.lock,
            "Pick a card, or type its code here",
            caret,
        );
        let enter = Button::new("Enter")
            .color(GOLD)
            .focused(focused(Spot::Enter));
        canvas.button(layout.enter, enter.enabled(searching));
        let hint = format!("Hint ({})", frame.bindings.key_name(Control::Hint));
        canvas.button(
            layout.hint,
            Button::new(&hint)
                .focused(focused(Spot::Hint))
                .enabled(searching),
        );
    }

    /// Names what has the focus, what a hint points to, and the open door.
    fn draw_tags(
        &self,
        game: &EscapeGame,
        canvas: &mut Canvas,
        layout: &RoomLayout,
        frame: &Frame,
    ) {
        let bob: f32 = if frame.reduced_motion {
            0.0
        } else {
            3.0 * (self.time * 4.0).sin()
        };
        let swung: bool = self.room.entered.is_some_and(|age| age > UNLOCKING);
        for (spot, area) in layout.spots(game, &self.room) {
            let focused: bool = self.controls.focus == Some(spot);
            let under = vec2(area.center().x, area.bottom() + 10.0);
            match spot {
                Spot::Object(object) if focused => tag(canvas, object.name(), under, CREAM),
                Spot::Object(object) if matches!(&self.hint, Some(Hint::Search(themed)) if themed.contains(&object)) =>
                {
                    tag(canvas, object.name(), under + vec2(0.0, bob), GOLD);
                }
                Spot::Door(door) if game.door() == Some(door) && swung => {
                    let color: Color = if focused { lighten(GOLD, 0.3) } else { GOLD };
                    tag(
                        canvas,
                        &format!("Go {door}"),
                        layout.space.door_area(door).center() + vec2(0.0, bob),
                        color,
                    );
                }
                Spot::Exit if focused => tag(canvas, "exit", under, CREAM),
                Spot::Door(_) if focused && game.door().is_none() => {
                    tag(canvas, "shut", area.center(), CREAM)
                }
                Spot::Object(_)
                | Spot::Door(_)
                | Spot::Exit
                | Spot::Card(_)
                | Spot::Lock
                | Spot::Enter
                | Spot::Hint => {}
            }
        }
    }

    fn draw_cards(&self, game: &EscapeGame, canvas: &mut Canvas, layout: &RoomLayout) {
        let landed = |thing: &&Thing| thing.searched.is_some_and(|age| age >= CARD_FLIGHT.1);
        for &slot in layout
            .cards
            .iter()
            .skip(self.room.things.iter().filter(landed).count())
        {
            cards::empty_slot(canvas, slot);
        }
        let chosen: Option<RoomCode> = match &self.hint {
            Some(Hint::Enter(code)) => Some(code.clone()),
            _ => self
                .room
                .entered
                .and(game.report())
                .map(|report| report.code().clone()),
        };
        for ((object, code), slot) in game.found().zip(layout.cards) {
            let Some(thing) = self.room.thing(object) else {
                continue;
            };
            let flown: f32 = ease::progress(
                thing.searched.unwrap_or(LONG_AGO),
                CARD_FLIGHT.0,
                CARD_FLIGHT.1,
            );
            let from: Vec2 = layout.space.object_area(thing.place).center();
            let at: Vec2 = from.lerp(slot.center(), ease::smooth(flown))
                - vec2(0.0, 240.0 * flown * (1.0 - flown));
            let card = Card {
                object,
                code: &code,
                notebook: self.notebook_on_arrival,
                focused: self.controls.focus == Some(Spot::Card(object)),
                chosen: chosen.as_ref() == Some(&code),
            };
            let passed_over: bool = self.room.entered.is_some() && !card.chosen;
            let size: f32 = (0.1 + 0.9 * ease::out(flown)) * if passed_over { 0.88 } else { 1.0 };
            canvas.faded(flown * 8.0, |canvas| {
                canvas.placed(
                    at,
                    -0.5 * (1.0 - flown).powi(2),
                    Vec2::splat(size),
                    |canvas| {
                        card.draw(canvas, centered(Vec2::ZERO, slot.size()));
                    },
                );
            });
        }
    }
}

/// Takes the prompt's place, and grows upwards if it needs more lines.
fn complaint(canvas: &mut Canvas, message: &str, prompt: Rect) {
    let style = Text::new(21.0, SNOW);
    let width: f32 = prompt.w - 24.0;
    let height: f32 = style.height(message, width);
    let lines = Rect::new(
        prompt.x + 12.0,
        prompt.bottom() - height - 4.0,
        width,
        height,
    );
    canvas.rounded(inset(lines, -5.0), 12.0, BERRY);
    canvas.paragraph(message, lines, style);
}

fn tag(canvas: &mut Canvas, name: &str, center: Vec2, color: Color) {
    let style = Text::new(22.0, text_on(color));
    let rect: Rect = centered(center, vec2(style.width(name) + 26.0, 36.0));
    canvas.rounded(rect.offset(vec2(1.0, 4.0)), 18.0, fade(INK, 0.55));
    canvas.rounded(rect, 18.0, color);
    canvas.text(name, center - vec2(0.0, 1.0), style);
}
