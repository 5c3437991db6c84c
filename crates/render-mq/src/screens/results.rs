//! How the game ended, on a card that leaves the scene's own show in view.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::{GameKind, Outcome};
use tricade_host::menu::{Entry, Intent};
use tricade_host::play::{Results, Score};
use tricade_host::progress::Medal;

use super::ui::{GAP, Ui};
use crate::hero::portrait;
use crate::kit::color::{BERRY, GOLD, INK, LEAF, SAND, SLATE, SNOW, darken};
use crate::kit::icon::Icon;
use crate::kit::layout::{centered, cut_bottom, cut_left, cut_right, cut_top, inset};
use crate::kit::{Text, ease};

const SENTENCE: Text = Text::new(24.0, INK).left();
const MOST_NEWS: usize = 3;
const CHIP_HEIGHT: f32 = 44.0;
const FACT_HEIGHT: f32 = 66.0;

pub fn draw(results: &Results, entries: &[Entry], ui: &mut Ui) {
    let bounds: Rect = ui.canvas.bounds();
    let width: f32 = (bounds.w - 40.0).min(if ui.is_small { 1500.0 } else { 1200.0 });
    let wide: bool = width > 1000.0;
    let sentence: &str = &sentences(results);
    let sentence_width: f32 = width - 44.0 - if wide { 524.0 } else { 0.0 };
    let sentence_height: f32 = SENTENCE.height(sentence, sentence_width);
    let buttons_height: f32 = ui.touch(60.0) + 12.0 + ui.touch(52.0);
    let words_height: f32 = sentence_height.max(48.0) + 10.0 + FACT_HEIGHT;
    let inside: f32 = if wide {
        words_height.max(buttons_height)
    } else {
        words_height + 16.0 + buttons_height
    };
    let size = vec2(width, 44.0 + inside);
    let card = Rect::new(
        (bounds.w - size.x) / 2.0,
        bounds.h - size.y - 22.0 + 2.0 * ui.rise,
        size.x,
        size.y,
    );
    ui.canvas.card(card);

    let (heading, color): (&str, Color) = match results.outcome {
        Outcome::Won => ("Victory!", LEAF),
        Outcome::Lost => ("Game over", BERRY),
    };
    // Small, and to one side, so that the scene's own message stays the main one.
    let corner: Vec2 = card.point() + vec2(150.0, -10.0);
    ui.canvas.zoomed(corner, 0.72, |canvas| {
        canvas.banner(heading, color, corner, card.w)
    });

    if let Some(stars) = results.stars {
        draw_stars(stars, corner + vec2(150.0, 0.0), ui);
    }

    let medals: &[Medal] = results.awards.as_ref().map_or(&[], |awards| &awards.medals);
    draw_medals(medals, corner + vec2(150.0, 0.0), ui);
    let lift: f32 = if wide { 14.0 } else { 66.0 };
    draw_chips(results, vec2(card.right() - 22.0, card.y - lift), ui);

    let mut page: Rect = inset(card, 22.0);
    let buttons: Rect = if wide {
        cut_right(&mut page, 500.0, 24.0)
    } else {
        cut_bottom(&mut page, buttons_height, 16.0)
    };
    draw_buttons(entries, buttons, ui);
    draw_facts(results, cut_bottom(&mut page, FACT_HEIGHT, 10.0), ui);
    page.y += (page.h - sentence_height) / 2.0;
    ui.canvas.paragraph(sentence, page, SENTENCE);
}

fn sentences(results: &Results) -> String {
    let news = results.awards.iter().flat_map(|awards| &awards.news);
    let mut sentences: Vec<String> = news.take(MOST_NEWS).cloned().collect();
    // The scene and the chips tell of a rescue, so news takes the story's place and hides less of it.
    let is_rescue: bool = (results.kind, results.outcome) == (GameKind::Hero, Outcome::Won);
    if sentences.is_empty() || !is_rescue {
        sentences.insert(0, results.story.clone());
    }
    if results.assists.any() {
        sentences.push(format!("Assisted by {}.", results.assists));
    }
    sentences.join(" ")
}

fn draw_stars(earned: u8, left: Vec2, ui: &mut Ui) {
    for star in 0..Score::MAX_STARS {
        let center: Vec2 = left + vec2(58.0 * f32::from(star), 0.0);
        ui.canvas.circle(center, 27.0, INK);
        let (size, color) = if star < earned {
            (38.0, GOLD)
        } else {
            (22.0, darken(SAND, 0.5))
        };
        ui.canvas.icon(Icon::Star, center, size, color);
    }
}

fn draw_medals(medals: &[Medal], left: Vec2, ui: &mut Ui) {
    for (place, medal) in medals.iter().enumerate() {
        let center: Vec2 = left + vec2(62.0 * place as f32, 0.0);
        // One that was just earned pops up, in its turn.
        let pop: f32 = ease::out(ease::progress(ui.age - 0.25 * place as f32, 0.1, 0.4));
        let is_shown: bool = medal.is_held && (!medal.is_new || pop > 0.0);
        let size: f32 = if medal.is_new && is_shown {
            1.0 + 0.6 * (1.0 - pop)
        } else {
            1.0
        };
        ui.canvas
            .circle(center, 29.0, if medal.is_new { SNOW } else { INK });
        portrait::medal(ui.canvas, center, 24.0 * size, place, is_shown);
    }
}

/// What the run came to, along the card's top edge from its right end.
fn draw_chips(results: &Results, right: Vec2, ui: &mut Ui) {
    let mut row = Rect::new(0.0, right.y - CHIP_HEIGHT / 2.0, right.x, CHIP_HEIGHT);
    let style = Text::new(23.0, SNOW);
    if let Some(awards) = results.awards.as_ref().filter(|awards| awards.paid != 0) {
        let sum = format!("{:+} → {}", awards.paid, awards.bank);
        let width: f32 = Text::new(26.0, INK).width(&sum) + 66.0;
        ui.coins(&sum, cut_right(&mut row, width, 8.0), GOLD, INK);
    }
    for fact in results.facts.iter().rev() {
        let words = format!("{} {}", fact.heading, fact.value);
        let width: f32 = style.width(&words) + 26.0;
        if width < row.w - 12.0 {
            let chip: Rect = cut_right(&mut row, width, 8.0);
            ui.canvas.rounded(chip, CHIP_HEIGHT / 2.0, INK);
            ui.canvas.label(&words, chip, style);
        }
    }
}

/// The ways to play on are large, and the others are in a row under them.
fn draw_buttons(entries: &[Entry], mut area: Rect, ui: &mut Ui) {
    let retry: Option<usize> = entries
        .iter()
        .position(|entry| entry.intent == Intent::Retry);
    let (first, others): (&[Entry], &[Entry]) =
        entries.split_at(retry.map_or(0, |place| place + 1));
    let second: Rect = cut_bottom(&mut area, ui.touch(52.0), 12.0);
    area = centered(area.center(), vec2(area.w, area.h.min(84.0)));
    match first {
        [onward, retry] => {
            let side: Rect = cut_right(&mut area, 170.0, 10.0);
            ui.entry(area, onward, Some(GOLD));
            ui.entry(side, retry, None);
        }
        _ => ui.entry_row(area, first, Some(GOLD)),
    }
    ui.entry_row(second, others, None);
}

fn draw_facts(results: &Results, mut row: Rect, ui: &mut Ui) {
    let seed = results.seed.to_string();
    let seed_width: f32 = (SENTENCE.width(&seed) + 32.0).clamp(110.0, 270.0);
    fact(
        "Seed",
        &seed,
        SAND,
        cut_right(&mut row, seed_width, 10.0),
        ui,
    );
    if let Some(streak) = results
        .streak
        .filter(|_| row.w > if ui.is_small { 640.0 } else { 440.0 })
    {
        fact(
            "Streak",
            &streak.to_string(),
            SAND,
            cut_right(&mut row, 100.0, 10.0),
            ui,
        );
    }
    if results.is_new_best {
        ui.canvas.rounded(row, 16.0, GOLD);
        let star: Rect = cut_left(&mut row, 58.0, -GAP);
        ui.canvas.icon(Icon::Star, star.center(), 34.0, INK);
    }
    let color: Color = if results.is_new_best { GOLD } else { SAND };
    fact(&results.best_heading, &results.best, color, row, ui);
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
