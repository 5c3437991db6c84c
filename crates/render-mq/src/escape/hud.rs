//! Everything around and over the room: the clue, name tags, the prompt, the cards and the lock.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::Game;
use tricade_core::escape::{Action, EscapeGame, Hint, Object, RoomCode};
use tricade_host::text::{self, capitalised, count};

use super::EscapeScene;
use super::cards::{self, Card};
use super::layout::{NARROW, RoomLayout, Spot, carded};
use super::mystery;
use super::report;
use super::room::{LONG_AGO, Thing, UNLOCKING};
use super::team;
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
        // A bought look is worth seeing before the end, and the exit has room for the team in any case.
        if self.walk.is_none() && (frame.look.is_some() || self.room.things.is_empty()) {
            let picture: Rect = layout.space.picture;
            let time: f32 = if frame.reduced_motion { 1.0 } else { self.time };
            team::waiting(
                canvas,
                vec2(picture.x + 34.0, picture.bottom() - 2.0),
                0.4,
                frame.look,
                time,
            );
        }
        for strip in layout.backing {
            canvas.rect(strip, INK);
        }
        self.draw_heading(game, canvas, layout.space.picture);
        let focused: Option<RoomCode> = game
            .found()
            .find(|&(object, _)| self.controls.focus == Some(Spot::Card(object)))
            .map(|(_, code)| code);
        let marked: Option<&str> = focused.as_ref().map(|code| code.clearance().as_str());
        let shares_panel: bool = layout.report == layout.notebook;
        let has_entered: bool = self.room.entered.is_some() && game.report().is_some();
        match game.mystery() {
            _ if shares_panel && has_entered => {}
            Some(mystery) => mystery::room::draw_notebook(
                canvas,
                layout.notebook,
                mystery,
                game.notebook(),
                game.door().is_some(),
            ),
            None => self
                .page
                .draw(canvas, layout.notebook, game.notebook(), marked),
        }
        if has_entered || !shares_panel {
            report::draw(
                canvas,
                layout.report,
                game,
                self.room.entered.unwrap_or(LONG_AGO),
            );
        }
        if frame.role == Role::Played {
            let color: Color = if self.hint.is_some() { GOLD } else { CREAM };
            mystery::fitted(
                canvas,
                &self.prompt(game, frame),
                layout.prompt,
                Text::new(21.0, color),
            );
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

    fn prompt(&self, game: &EscapeGame, frame: &Frame) -> String {
        match (&self.news, &self.hint, game.door()) {
            _ if game.outcome().is_some() => String::new(),
            (Some(news), ..) => news.clone(),
            (_, Some(hint), _) => text::escape::hint(game, hint),
            (.., Some(door)) if frame.bindings.is_touch => {
                format!("The {door} door is open: tap it.")
            }
            (.., Some(door)) => {
                format!("The {door} door is open: click it, or press the {door} arrow.")
            }
            (None, None, None) => text::escape::next_step(game),
        }
    }

    fn draw_heading(&self, game: &EscapeGame, canvas: &mut Canvas, picture: Rect) {
        let (mut sign, pill): (Rect, Rect) = match picture.w < NARROW {
            true => (
                Rect::new(78.0, 12.0, picture.w - 250.0, 52.0),
                Rect::new(picture.w - 162.0, 16.0, 154.0, 44.0),
            ),
            // A low picture has objects near its top.
            false if picture.h < 420.0 => (
                centered(
                    vec2(picture.center().x, picture.y + 21.0),
                    vec2(356.0, 36.0),
                ),
                Rect::new(picture.right() - 196.0, picture.y + 4.0, 182.0, 40.0),
            ),
            false => (
                centered(
                    vec2(picture.center().x, picture.y + 38.0),
                    vec2(356.0, 52.0),
                ),
                Rect::new(picture.right() - 196.0, picture.y + 16.0, 182.0, 44.0),
            ),
        };
        canvas.slab(sign, 16.0, CREAM);
        let number: Rect = cut_left(&mut sign, 122.0, 0.0);
        canvas.rounded(number, 16.0, darken(self.room.decor.style.wall, 0.3));
        let (room, clue): (String, String) = match game.mystery() {
            Some(mystery) if mystery.theme().is_none() => ("Last lock".into(), "The exit".into()),
            Some(mystery) => (
                format!("Room {}/{}", game.room_number(), mystery.rooms()),
                format!("Clue: {}", game.clue()),
            ),
            None => (
                format!("Room {}", game.room_number()),
                format!("Clue: {}", game.clue()),
            ),
        };
        canvas.label(&room, number, Text::new(21.0, SNOW));
        canvas.label(&clue, sign, Text::new(27.0, INK));
        entries_pill(canvas, pill, game.entries_left());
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
        if game.mystery().is_some() {
            let desk = Button::new("Evidence and lock")
                .color(GOLD)
                .focused(focused(Spot::Lock));
            canvas.button(
                layout.lock.combine_with(layout.enter),
                desk.enabled(searching),
            );
        } else {
            let caret: Option<f32> = self.controls.typing.then_some(self.time);
            if self.controls.typing || focused(Spot::Lock) {
                canvas.focus_ring(layout.lock, 14.0);
            }
            self.controls.field.draw(
                canvas,
                layout.lock,
                if layout.lock.w < 400.0 {
                    "Or type a code"
                } else {
                    "Pick a card, or type its code here"
                },
                caret,
            );
            let enter = Button::new("Enter")
                .color(GOLD)
                .focused(focused(Spot::Enter));
            canvas.button(layout.enter, enter.enabled(searching));
        }
        let hint = frame.bindings.labelled("Hint", Control::Hint);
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
        // A first Mystery shows once what it is for an object to fit the clue.
        let is_lesson: bool = frame.teaching && game.mystery().is_some() && game.room_number() == 1;
        let is_pointed_out = |object: Object| {
            let is_open_to_search: bool = game.check(Action::Search(object)).is_ok();
            object.theme() == game.clue()
                && (matches!(self.hint, Some(Hint::Search(_))) || is_lesson && is_open_to_search)
        };
        for (spot, area) in layout.spots(game, &self.room) {
            let focused: bool = self.controls.focus == Some(spot);
            let under = vec2(area.center().x, area.bottom() + 10.0);
            match spot {
                Spot::Object(object) if focused => tag(canvas, object.name(), under, CREAM),
                Spot::Object(object) if is_pointed_out(object) => {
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
        let carded: Vec<Object> = carded(game);
        let has_landed = |thing: &&Thing| {
            carded.contains(&thing.object) && thing.searched.is_some_and(|age| age >= CARD_FLIGHT.1)
        };
        let landed: usize = self.room.things.iter().filter(has_landed).count();
        for &slot in layout
            .cards
            .iter()
            .skip(landed)
            .filter(|_| !self.room.things.is_empty())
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
        let mut codes = game.found().map(|(_, code)| code);
        for (object, slot) in carded.into_iter().zip(layout.cards) {
            let code: Option<RoomCode> = codes.next();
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
            let focused: bool = self.controls.focus == Some(Spot::Card(object));
            let card: Option<Card> = code.as_ref().map(|code| Card {
                object,
                code,
                notebook: self.notebook_on_arrival,
                focused,
                chosen: chosen.as_ref() == Some(code),
            });
            let passed_over: bool =
                self.room.entered.is_some() && card.as_ref().is_some_and(|card| !card.chosen);
            let size: f32 = 0.1 + 0.9 * ease::out(flown);
            let opacity: f32 = if passed_over { 0.6 } else { flown * 8.0 };
            canvas.faded(opacity, |canvas| {
                canvas.placed(
                    at,
                    -0.5 * (1.0 - flown).powi(2),
                    Vec2::splat(size),
                    |canvas| {
                        let face: Rect = centered(Vec2::ZERO, slot.size());
                        match &card {
                            Some(card) => card.draw(canvas, face),
                            None => mystery::room::draw_card(canvas, face, object, focused),
                        }
                    },
                );
            });
        }
    }
}

pub fn entries_pill(canvas: &mut Canvas, pill: Rect, left: u8) {
    canvas.rounded(pill, 22.0, if left <= 2 { BERRY } else { fade(INK, 0.88) });
    let (style, room): (Text, Rect) = (Text::new(22.5, SNOW), inset(pill, 6.0));
    let mut words = format!("{} left", count(left, "entry"));
    if style.width(&words) > 1.1 * room.w {
        words = format!("{left} left");
    }
    canvas.label(&words, room, style);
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
