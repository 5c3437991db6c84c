//! How the game ended, on a card that leaves the scene's own show in view.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::{GameKind, Outcome};
use tricade_host::{Verdict, text};

use super::ui::{GAP, Ui};
use crate::app::Command;
use crate::kit::Text;
use crate::kit::button::Button;
use crate::kit::color::{BERRY, GOLD, INK, LEAF, SAND, SLATE};
use crate::kit::icon::Icon;
use crate::kit::layout::{cut_bottom, cut_left, cut_right, cut_top, inset};
use crate::stage::Play;

const SENTENCE: Text = Text::new(24.0, INK).left();
const FACT_HEIGHT: f32 = 66.0;

pub fn draw(play: &dyn Play, ui: &mut Ui) {
    let bounds: Rect = ui.canvas.bounds();
    let width: f32 = (bounds.w - 40.0).min(1200.0);
    let wide: bool = width > 1000.0;
    let sentence: String = play.result();
    let sentence_width: f32 = width - 44.0 - if wide { 474.0 } else { 0.0 };
    let sentence_height: f32 = SENTENCE.height(&sentence, sentence_width);
    let size = vec2(
        width,
        44.0 + sentence_height.max(48.0) + 10.0 + FACT_HEIGHT + if wide { 0.0 } else { 140.0 },
    );
    let card = Rect::new(
        (bounds.w - size.x) / 2.0,
        bounds.h - size.y - 22.0 + 2.0 * ui.rise,
        size.x,
        size.y,
    );
    ui.canvas.card(card);

    let (heading, color): (&str, Color) = match play.outcome() {
        Some(Outcome::Won) => ("Victory!", LEAF),
        _ => ("Game over", BERRY),
    };
    // Small, and to one side, so that the scene's own message stays the main one.
    let corner: Vec2 = card.point() + vec2(150.0, -10.0);
    ui.canvas.zoomed(corner, 0.72, |canvas| {
        canvas.banner(heading, color, corner, card.w)
    });

    let mut page: Rect = inset(card, 22.0);
    let buttons: Rect = if wide {
        cut_right(&mut page, 450.0, 24.0)
    } else {
        cut_bottom(&mut page, 124.0, 16.0)
    };
    draw_buttons(play, buttons, ui);
    draw_facts(play, cut_bottom(&mut page, FACT_HEIGHT, 10.0), ui);
    page.y += (page.h - sentence_height) / 2.0;
    ui.canvas.paragraph(&sentence, page, SENTENCE);
    super::overlays::pause_button(ui);
}

fn draw_buttons(play: &dyn Play, mut area: Rect, ui: &mut Ui) {
    let second: Rect = cut_bottom(&mut area, 52.0, 12.0);
    let again: &str = if play.outcome() == Some(Outcome::Won) {
        "Play again"
    } else {
        "Retry"
    };
    if play.has_next_level() {
        let next = Button::new("Next level").icon(Icon::Play).color(GOLD);
        let retry = Button::new("Retry").icon(Icon::Retry);
        ui.button_row(area, [(next, Command::NextLevel), (retry, Command::Retry)]);
    } else {
        ui.button(
            area,
            Button::new(again).icon(Icon::Retry).color(GOLD),
            Command::Retry,
        );
    }
    let others: [(&str, Command); 3] = [
        ("New game", Command::SetUp(play.kind())),
        ("Replay", Command::WatchThisGame),
        ("Menu", Command::MainMenu),
    ];
    ui.button_row(
        second,
        others.map(|(label, command)| (Button::new(label), command)),
    );
}

fn draw_facts(play: &dyn Play, mut row: Rect, ui: &mut Ui) {
    let seed_text = play.seed().to_string();
    let seed_width: f32 = (SENTENCE.width(&seed_text) + 32.0).clamp(110.0, 270.0);
    fact(
        "Seed",
        &seed_text,
        SAND,
        cut_right(&mut row, seed_width, 10.0),
        ui,
    );

    let Some(Verdict {
        new_best, record, ..
    }) = play.verdict()
    else {
        return fact("Personal best", "Already counted", SAND, row, ui);
    };
    if play.kind() == GameKind::Matching && row.w > 420.0 {
        fact(
            "Streak",
            &record.streak.to_string(),
            SAND,
            cut_right(&mut row, 100.0, 10.0),
            ui,
        );
    }
    let heading: &str = match (new_best, play.assists().any()) {
        (true, false) => "New personal best!",
        (true, true) => "New best (assisted)",
        (false, false) => "Personal best",
        (false, true) => "Personal best (assisted)",
    };
    let best: String = record
        .best
        .map_or_else(|| "No win yet".to_owned(), text::capitalised);
    if *new_best {
        ui.canvas.rounded(row, 16.0, GOLD);
        let star: Rect = cut_left(&mut row, 58.0, -GAP);
        ui.canvas.icon(Icon::Star, star.center(), 34.0, INK);
    }
    fact(heading, &best, if *new_best { GOLD } else { SAND }, row, ui);
}

fn fact(heading: &str, value: &str, color: Color, tile: Rect, ui: &mut Ui) {
    ui.canvas.rounded(tile, 16.0, color);
    let mut inside = Rect::new(
        tile.x + GAP,
        tile.y + 7.0,
        tile.w - 2.0 * GAP,
        tile.h - 14.0,
    );
    let quiet: Color = if color == GOLD { INK } else { SLATE };
    ui.canvas.label(
        heading,
        cut_top(&mut inside, 23.0, 0.0),
        Text::new(19.0, quiet).left(),
    );
    ui.canvas.label(value, inside, SENTENCE);
}
