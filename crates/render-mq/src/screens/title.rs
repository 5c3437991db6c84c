//! The title: a card for each game, Continue, and the way to everything else.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::GameKind;
use tricade_host::menu::{Entry, Intent};
use tricade_host::text;

use super::ui::{BUTTON_HEIGHT, GAP, Ui};
use super::{Context, accent};
use crate::kit::button::Button;
use crate::kit::color::{CREAM, GOLD, GRAPE, INK, SLATE, SNOW, darken, lighten, rgb};
use crate::kit::icon::Icon;
use crate::kit::layout::{
    centered, cut_bottom, cut_left, cut_right, cut_top, grid, inset, is_upright,
};
use crate::kit::{Canvas, Text, ease};

const LETTERS: [(&str, Color); 7] = [
    ("T", GOLD),
    ("R", rgb(0xff8a4c)),
    ("I", rgb(0xff6f91)),
    ("C", rgb(0xb794ff)),
    ("A", rgb(0x55c8ff)),
    ("D", rgb(0x4fe0b0)),
    ("E", rgb(0xb5e853)),
];

const ONWARD_HEIGHT: f32 = 82.0;
const CARD_GAP: f32 = 22.0;
/// All the cards play at first, until their scenes have opened.
const OPENING_SECONDS: f32 = 1.5;
const TURN_SECONDS: f32 = 8.0;

struct Card {
    kind: GameKind,
    rect: Rect,
    is_focused: bool,
}

/// Where the title's parts go in a window of some shape.
struct Layout {
    logo: Vec2,
    cards: Vec<Rect>,
    resume: Rect,
    /// Today, the journey and the shop.
    onward: Rect,
    menu: Rect,
}

impl Layout {
    /// The cards keep to the right, and leave the bot in view under the logo.
    fn wide(bounds: Rect, ui: &Ui) -> Self {
        let mut left: Rect = centered(bounds.center(), vec2(bounds.w.min(1500.0), bounds.h) - 56.0);
        let mut right: Rect = cut_right(&mut left, 620.0, CARD_GAP);
        let menu: Rect = cut_bottom(&mut right, ui.touch(BUTTON_HEIGHT - 4.0), CARD_GAP + 2.0);
        let onward: Rect = cut_bottom(&mut left, ONWARD_HEIGHT, GAP);
        Self {
            onward,
            logo: cut_top(&mut left, 150.0, 0.0).center(),
            cards: grid(right, 1, 3, CARD_GAP).collect(),
            resume: centered(
                cut_bottom(&mut left, ui.touch(78.0), 0.0).center(),
                vec2(onward.w, ui.touch(78.0)),
            ),
            menu,
        }
    }

    fn stacked(bounds: Rect, can_continue: bool, ui: &Ui) -> Self {
        let tall: bool = is_upright(bounds.size());
        let mut page: Rect = centered(bounds.center(), vec2(bounds.w, bounds.h.min(1480.0)) - 52.0);
        let logo: Vec2 = cut_top(&mut page, if tall { 170.0 } else { 126.0 }, 16.0).center();
        let menu: Rect = cut_bottom(&mut page, ui.touch(BUTTON_HEIGHT), GAP);
        let onward: Rect = cut_bottom(&mut page, ONWARD_HEIGHT, GAP + 4.0);
        let resume: Rect = cut_bottom(
            &mut page,
            if can_continue { ui.touch(72.0) } else { 0.0 },
            CARD_GAP,
        );
        let (columns, rows): (usize, usize) = if tall { (1, 3) } else { (3, 1) };
        Self {
            logo,
            cards: grid(page, columns, rows, CARD_GAP).collect(),
            resume,
            onward,
            menu,
        }
    }
}

/// Whether there is room to see the bot beside the cards.
pub fn is_wide(window: Vec2) -> bool {
    window.x >= 1240.0
}

pub fn draw(entries: &[Entry], context: &Context, ui: &mut Ui) {
    let (mut resuming, mut games, mut onward, mut menu) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for entry in entries {
        match entry.intent {
            Intent::Continue(_) | Intent::Unfinished => resuming.push(entry),
            Intent::SetUp(kind) => games.push(kind),
            Intent::Today(_) | Intent::Journey(_) | Intent::Shop => onward.push(entry),
            _ => menu.push(entry.clone()),
        }
    }
    let bounds: Rect = ui.canvas.bounds();
    let layout: Layout = if is_wide(bounds.size()) {
        Layout::wide(bounds, ui)
    } else {
        Layout::stacked(bounds, !resuming.is_empty(), ui)
    };
    let time: f32 = if context.conditions.reduced_motion {
        0.0
    } else {
        ui.age
    };
    logo(ui.canvas, layout.logo, time);
    resume_row(layout.resume, &resuming, ui);
    let cards = Vec::from_iter(
        games
            .into_iter()
            .zip(layout.cards)
            .map(|(kind, rect)| Card {
                kind,
                rect,
                is_focused: ui.target(rect, &kind.to_string(), Intent::SetUp(kind)),
            }),
    );
    // One card plays at a time, to spare a battery: the one in focus, or else each in turn.
    let in_focus: Option<usize> = cards.iter().position(|card| card.is_focused);
    let playing: usize = in_focus
        .filter(|_| !context.conditions.bindings.is_touch)
        .unwrap_or((ui.age / TURN_SECONDS) as usize % cards.len());
    for (place, card) in cards.into_iter().enumerate() {
        game_card(
            card,
            place == playing || ui.age < OPENING_SECONDS,
            context,
            ui,
        );
    }
    onward_row(layout.onward, &onward, ui);
    ui.entry_row(layout.menu, &menu, Some(CREAM));
}

/// Each says in a second line how far the player has come.
fn onward_row(mut row: Rect, entries: &[&Entry], ui: &mut Ui) {
    let (name, about) = (
        Text::new(25.0, SNOW),
        ui.canvas.legible(Text::new(19.0, SNOW)),
    );
    let needed = |entry: &Entry| name.width(&entry.label).max(about.width(&entry.about)) + 24.0;
    let gaps: f32 = 10.0 * (entries.len() as f32 - 1.0);
    let scale: f32 = (row.w - gaps) / entries.iter().map(|entry| needed(entry)).sum::<f32>();
    for entry in entries {
        let rect: Rect = cut_left(&mut row, needed(entry) * scale, 10.0);
        ui.icon_button(
            rect,
            &entry.label,
            Button::new("").color(GRAPE),
            entry.intent.clone(),
        );
        let mut face = Rect::new(rect.x + 8.0, rect.y + 8.0, rect.w - 16.0, rect.h - 22.0);
        ui.canvas
            .label(&entry.label, cut_top(&mut face, 33.0, 0.0), name);
        ui.canvas.label(&entry.about, face, about);
    }
}

fn resume_row(mut row: Rect, entries: &[&Entry], ui: &mut Ui) {
    match entries {
        [] => {}
        [only] => ui.resume_button(row, only, GOLD),
        [last, all, ..] => {
            let side: Rect = cut_right(&mut row, ui.touch(64.0), 10.0);
            ui.resume_button(row, last, GOLD);
            let button = Button::new("").icon(Icon::Folder).color(CREAM);
            ui.icon_button(side, &all.label, button, all.intent.clone());
        }
    }
}

/// Toy-block letters that hop in turn, as the hero does.
fn logo(canvas: &mut Canvas, center: Vec2, time: f32) {
    let style = Text::new(116.0, INK);
    let width = |letter: &str| style.width(letter) + 5.0;
    let whole: f32 = LETTERS.iter().map(|(letter, _)| width(letter)).sum();
    let each = |canvas: &mut Canvas, draw: &dyn Fn(&mut Canvas, &str, Color)| {
        let mut x: f32 = center.x - whole / 2.0;
        for (index, (letter, color)) in LETTERS.into_iter().enumerate() {
            let hop: f32 = ease::progress(time % 4.0 - 0.09 * index as f32, 0.6, 1.05);
            let at = vec2(
                x + width(letter) / 2.0,
                center.y - 4.0 - 64.0 * hop * (1.0 - hop),
            );
            let lean: f32 = if index % 2 == 0 { -0.045 } else { 0.045 };
            canvas.placed(at, lean, Vec2::ONE, |canvas| draw(canvas, letter, color));
            x += width(letter);
        }
    };
    each(canvas, &|canvas, letter, _| {
        for drop in [0.0, 10.0] {
            canvas.text(letter, vec2(0.0, drop), style.outline());
        }
    });
    each(canvas, &|canvas, letter, color| {
        let side: Color = darken(color, 0.35);
        for (drop, color) in [
            (9.0, side),
            (4.5, side),
            (-2.0, lighten(color, 0.65)),
            (1.0, color),
        ] {
            canvas.text(letter, vec2(0.0, drop), Text::new(style.size, color));
        }
    });
}

fn game_card(card: Card, is_playing: bool, context: &Context, ui: &mut Ui) {
    let Card {
        kind,
        rect,
        is_focused,
    } = card;
    let rect: Rect = rect.offset(vec2(0.0, ui.rise - if is_focused { 3.0 } else { 0.0 }));
    ui.blank_card(rect);
    if is_focused {
        ui.canvas.focus_ring(
            Rect {
                h: rect.h + 7.0,
                ..rect
            },
            28.0,
        );
    }

    let mut picture: Rect = inset(rect, 12.0);
    let tagline: Text = ui.canvas.legible(Text::new(19.0, SLATE));
    // By the longest tagline, so that the three cards match.
    let height = |width: f32| {
        let heights = GameKind::ALL
            .iter()
            .map(|&kind| tagline.height(text::tagline(kind), width));
        44.0 + heights.fold(0.0, f32::max)
    };
    let mut words: Rect = if rect.w > 2.0 * rect.h {
        let side: Rect = cut_right(&mut picture, 292.0, 8.0);
        centered(side.center(), vec2(side.w, height(side.w)))
    } else {
        let height: f32 = height(picture.w) + 4.0;
        cut_bottom(&mut picture, height, 8.0)
    };
    if is_playing {
        context.demo(kind, picture, ui);
    } else {
        context.still_demo(kind, picture, ui);
    }
    ui.canvas.label(
        &kind.to_string(),
        cut_top(&mut words, 44.0, 0.0),
        Text::new(if rect.w < 300.0 { 27.0 } else { 34.0 }, accent(kind)),
    );
    ui.canvas.paragraph(text::tagline(kind), words, tagline);

    if is_focused {
        let at = vec2(picture.right() - 40.0, picture.bottom() - 40.0);
        ui.canvas.circle(at, 30.0, SNOW);
        ui.canvas.circle(at, 26.0, GOLD);
        ui.canvas.icon(Icon::Play, at + vec2(1.0, 0.0), 26.0, INK);
    }
}
