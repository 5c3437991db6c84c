//! A share code: the player's own to pass on, or someone else's with its verified result.

use macroquad::math::{Rect, vec2};
use tricade_core::GameKind;
use tricade_core::share::SharedGame;
use tricade_host::menu::Entry;
use tricade_host::play::Postcard;

use super::accent;
use super::ui::{BUTTON_HEIGHT, GAP, Ui};
use crate::kit::Text;
use crate::kit::color::{GOLD, GRAPE, INK, LEAF, SAND, SLATE, SNOW};
use crate::kit::icon::Icon;
use crate::kit::layout::{cut_bottom, cut_left, cut_top, grid, inset};
use crate::kit::text::LINE_HEIGHT;

const CODE: Text = Text::new(23.0, SLATE).left();

pub fn draw_own(card: &Postcard, entries: &[Entry], ui: &mut Ui) {
    let mut page: Rect = ui.closable_card(
        "Share",
        GRAPE,
        vec2(
            1000.0,
            300.0 + card.code.len() as f32 * if ui.is_tall() { 1.9 } else { 0.9 },
        ),
    );
    draw_entries(entries, &mut page, ui);
    let advice: &str = "Copied. Whoever opens the code can watch your game, or race it.";
    let style = Text::new(23.0, INK);
    let height: f32 = style.height(advice, page.w);
    ui.canvas
        .paragraph(advice, cut_top(&mut page, height, GAP), style);

    ui.canvas.rounded(page, 18.0, SNOW);
    page = inset(page, 16.0);
    draw_lines(&card.lines, &mut page, ui);
    draw_code(&card.code, page, ui);
}

pub fn draw_theirs(shared: &SharedGame, entries: &[Entry], ui: &mut Ui) {
    let kind: GameKind = shared.end().kind();
    let mut page: Rect = ui.closable_card("A shared game", accent(kind), vec2(760.0, 340.0));
    draw_entries(entries, &mut page, ui);
    let mut proof: Rect = cut_bottom(&mut page, 36.0, GAP);
    let seal = cut_left(&mut proof, 36.0, 10.0).center();
    ui.canvas.circle(seal, 16.0, LEAF);
    ui.canvas.icon(Icon::Tick, seal, 18.0, SNOW);
    ui.canvas.label(
        "Verified by replaying every move.",
        proof,
        Text::new(23.0, SLATE).left(),
    );

    ui.canvas.rounded(page, 18.0, SAND);
    page = inset(page, 18.0);
    ui.game_badge(kind, cut_left(&mut page, 84.0, 18.0).center(), 84.0);
    let lines: Vec<String> = tricade_host::play::summary(shared);
    let height: f32 = lines
        .iter()
        .map(|line| Text::new(27.0, INK).height(line, page.w) + 6.0)
        .sum();
    page.y += ((page.h - height) / 2.0).max(0.0);
    draw_lines(&lines, &mut page, ui);
}

fn draw_entries(entries: &[Entry], page: &mut Rect, ui: &mut Ui) {
    let places = grid(
        cut_bottom(page, ui.touch(BUTTON_HEIGHT), GAP + 4.0),
        entries.len(),
        1,
        GAP,
    );
    for (index, (entry, rect)) in entries.iter().zip(places).enumerate() {
        ui.entry(rect, entry, (index == 0).then_some(GOLD));
    }
}

fn draw_lines(lines: &[String], page: &mut Rect, ui: &mut Ui) {
    for line in lines {
        let height: f32 = ui
            .canvas
            .paragraph(line, *page, Text::new(27.0, INK).left());
        cut_top(page, height, 6.0);
    }
}

/// A code has no spaces to wrap at, and is all ASCII. What there is no room for is on the clipboard.
fn draw_code(mut code: &str, mut page: Rect, ui: &mut Ui) {
    let line: f32 = CODE.size * LINE_HEIGHT;
    while !code.is_empty() && page.h >= line {
        let is_last: bool = page.h < 2.0 * line;
        let ends = (1..=code.len()).filter(|&end| code.is_char_boundary(end));
        let end: usize = ends
            .take_while(|&end| CODE.width(&code[..end]) <= page.w)
            .last()
            .unwrap_or(code.len());
        let shown = if is_last {
            CODE.shorten(code, page.w)
        } else {
            code[..end].into()
        };
        ui.canvas.label(&shown, cut_top(&mut page, line, 0.0), CODE);
        code = &code[end..];
    }
}
