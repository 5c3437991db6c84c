//! What Riddle lays over the stage: cards, ribbons, pencil marks, and a panel that advises.

mod card;
mod layout;
mod pencil;
mod picture;
mod ribbon;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};
use tricade_core::Game;
use tricade_core::matching::{Card, Hint, HintStep, MatchingGame, Pole, Ribbon};
use tricade_host::text::{self, riddle};

pub use self::layout::Layout;
use self::ribbon::Tied;
use super::footer::{SMALL_PRINT, draw_backing};
use super::palette::{GREEN, LAMP, ORANGE, PINK, RAIN};
use super::target::Target;
use super::wand::Wand;
use crate::input::Control;
use crate::kit::button::Button;
use crate::kit::color::{BERRY, GOLD, INK, SNOW, text_on};
use crate::kit::layout::{cut_bottom, inset};
use crate::kit::{Canvas, Text};
use crate::scene::{Frame, Role};

const RIBBON_COLORS: [Color; 5] = [PINK, GREEN, GOLD, RAIN, ORANGE];
const SMALLEST_TEXT: f32 = 18.0;

/// Whether a wand should be lit: the player points at something that speaks of it, or a hint does.
pub fn is_spoken_of(
    game: &MatchingGame,
    focus: Option<Target>,
    hint: Option<&Hint>,
    pole: Pole,
) -> bool {
    let pulls = |from: Pole| {
        game.ribbons()
            .iter()
            .any(|it| (it.from, it.to) == (from, pole))
    };
    match (focus, hint) {
        (Some(Target::Card(card)), _) => game.facts()[card.index()].speaks_of(pole),
        (Some(Target::Wand(wand)), _) => wand == pole || pulls(wand),
        (Some(Target::Pencil(marked)), _) => marked == pole,
        (_, Some(hint)) => hint.speaks_of(pole),
        (Some(Target::Hint | Target::Reveal) | None, None) => false,
    }
}

/// Everything that one frame of the riddle is drawn from.
pub struct Overlay<'a> {
    pub game: &'a MatchingGame,
    pub layout: &'a Layout,
    pub wands: &'a [Wand],
    pub focus: Option<Target>,
    pub hint: Option<&'a Hint>,
    pub frame: &'a Frame<'a>,
    /// The clock for movement that is only decoration.
    pub sway_clock: f32,
    /// From 0, in place, to 1, cleared away for the show.
    pub cleared: f32,
}

impl Overlay<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.zoomed(Vec2::ZERO, self.layout.zoom, |canvas| {
            if self.cleared == 0.0 {
                self.draw_on_stage(canvas);
            }
            canvas.placed(self.layout.exit * self.cleared, 0.0, Vec2::ONE, |canvas| {
                self.draw_cards(canvas);
            });
            if self.game.outcome().is_none() {
                self.draw_panel(canvas);
            }
        });
    }

    fn draw_on_stage(&self, canvas: &mut Canvas) {
        let framing = &self.layout.framing;
        for mark in self.game.marks().iter() {
            pencil::draw_ring(canvas, framing, mark, 0.3 * self.sway_clock);
        }
        let ribbons = self
            .game
            .ribbons()
            .iter()
            .zip(RIBBON_COLORS.into_iter().cycle());
        let ribbons = Vec::from_iter(ribbons.map(|(&ribbon, color)| Tied {
            ribbon,
            color,
            pulled: &self.wands[ribbon.to.index()],
            framing,
        }));
        for tied in &ribbons {
            let is_other: bool = self.pointed_ribbon().is_some_and(|it| it != tied.ribbon);
            if !is_other {
                tied.draw(canvas);
            }
        }
        ribbons.iter().for_each(|tied| tied.draw_tag(canvas));
        for pole in self.game.balls().poles() {
            let area: Rect = self.layout.pencil(pole.index());
            let is_focused: bool = self.focus == Some(Target::Pencil(pole));
            // What a wand moves has nothing to do with the marks.
            let about: Option<Target> = self.focus.filter(|_| self.wand_in_focus().is_none());
            if !is_focused && is_spoken_of(self.game, about, self.hint, pole) {
                canvas.rounded(inset(pencil::face(area), -6.0), 19.0, GOLD);
            }
            pencil::draw_button(canvas, area, self.game.marks().get(pole), is_focused);
        }
    }

    fn draw_cards(&self, canvas: &mut Canvas) {
        let hinted: Vec<Card> = self.hint.map(Hint::cards).unwrap_or_default();
        for (card, &area) in Card::all().zip(&self.layout.cards) {
            let notice = card::Notice {
                is_focused: self.focus == Some(Target::Card(card)),
                is_hinted: hinted.contains(&card),
            };
            card::draw(canvas, self.game, card, area, notice);
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas) {
        let is_played: bool = self.frame.role == Role::Played;
        let Layout { panel, hint, .. } = *self.layout;
        let panel: Rect = if is_played {
            panel
        } else {
            panel.combine_with(hint)
        };
        let (words, color) = self.words();
        draw_backing(canvas, panel);
        let room = Rect::new(
            panel.x + 16.0,
            panel.y + 5.0,
            panel.w - 32.0,
            panel.h - 10.0,
        );
        fitted(canvas, &words, room, Text::new(25.0, color));
        if is_played {
            self.draw_hint_button(canvas);
        }
    }

    fn draw_hint_button(&self, canvas: &mut Canvas) {
        let is_last: bool = self.game.next_hint() == Some(HintStep::Answer);
        let color: Color = if is_last { BERRY } else { GOLD };
        let button = Button::new("")
            .color(color)
            .focused(self.focus == Some(Target::Hint));
        canvas.button(self.layout.hint, button);
        let mut room: Rect = inset(self.layout.hint, 8.0);
        if !self.frame.bindings.is_touch {
            let key = format!("({})", self.frame.bindings.key_name(Control::Hint));
            let below: Rect = cut_bottom(&mut room, 56.0, -22.0);
            canvas.label(&key, below, Text::new(SMALL_PRINT, text_on(color)));
        }
        let label: String = text::capitalised(riddle::next_hint(self.game));
        canvas.label(
            &label,
            room,
            Text::new(30.0, if is_last { SNOW } else { INK }),
        );
    }

    /// A hint comes first, since the player points at cards while following it.
    fn words(&self) -> (String, Color) {
        let game: &MatchingGame = self.game;
        if let Some(reveal) = riddle::reveal(game) {
            return (reveal, GOLD);
        }
        if let Some(hint) = self.hint {
            return (riddle::hint(game, hint), GOLD);
        }
        if let Some(Target::Card(card)) = self.focus {
            return (riddle::explained(game.facts()[card.index()]), SNOW);
        }
        if let Some(ribbon) = self.pointed_ribbon() {
            return (riddle::ribbon(ribbon), SNOW);
        }
        if self.frame.role != Role::Played {
            return (text::matching::goal(game.options()), LAMP);
        }
        (riddle::advice(game, self.frame.teaching), LAMP)
    }

    fn wand_in_focus(&self) -> Option<Pole> {
        match self.focus? {
            Target::Wand(pole) => Some(pole),
            Target::Pencil(_) | Target::Card(_) | Target::Hint | Target::Reveal => None,
        }
    }

    fn pointed_ribbon(&self) -> Option<Ribbon> {
        let wand: Pole = self.wand_in_focus()?;
        self.game
            .ribbons()
            .iter()
            .copied()
            .find(|ribbon| ribbon.from == wand)
    }
}

/// A paragraph in the middle of `room`, as large as fits up to the style's size.
fn fitted(canvas: &mut Canvas, words: &str, mut room: Rect, mut style: Text) {
    while style.size > SMALLEST_TEXT && style.height(words, room.w) > room.h {
        style.size -= 0.5;
    }
    room.y = room.center().y - style.height(words, room.w) / 2.0;
    canvas.paragraph(words, room, style);
}
