//! The desk at the exit: the reports, the facts, and the words to choose from.

use macroquad::math::{Rect, vec2};
use tricade_core::escape::mystery::{Dial, Fact, Mystery};
use tricade_core::escape::{Direction, Notebook};
use tricade_host::text;

use super::cards::{fitted, on_picture};
use super::layout::{CardLayout, DeskLayout};
use super::picture::{AREA, badge};
use crate::kit::color::{BERRY, CREAM, GOLD, GRAPE, INK, SAND, SLATE, darken, lighten};
use crate::kit::layout::{centered, cut_bottom, cut_left, grid, inset};
use crate::kit::{Canvas, Text};

pub fn word_areas(card: &CardLayout) -> impl Iterator<Item = Rect> {
    grid(AREA, 3, 3, 6.0).map(|area| card.place(area))
}

/// The facts have the whole card, since each has its own sentence.
pub fn fact_areas(card: &CardLayout, facts: usize) -> impl Iterator<Item = Rect> {
    grid(inset(card.whole, 10.0), 1, facts, 5.0)
}

pub fn draw(canvas: &mut Canvas, layout: &DeskLayout, mystery: &Mystery, notebook: Notebook) {
    let [reports, facts, words]: &[CardLayout; 3] = &layout.cards;
    for card in &layout.cards {
        canvas.slab(card.whole, 16.0, CREAM);
    }
    let explain = |canvas: &mut Canvas, card: &CardLayout, text: &str| {
        fitted(
            canvas,
            text,
            card.caption.combine_with(card.badge),
            Text::new(23.0, INK),
        );
    };
    on_picture(canvas, reports, |canvas| {
        draw_reports(canvas, mystery, notebook)
    });
    explain(canvas, reports, &text::escape::range(notebook));

    for ((label, &fact), mut row) in ('A'..)
        .zip(mystery.facts())
        .zip(fact_areas(facts, mystery.facts().len()))
    {
        canvas.rounded(row, 10.0, SAND);
        badge(canvas, cut_left(&mut row, 42.0, 0.0).center(), label);
        draw_fact(canvas, cut_left(&mut row, 76.0, 8.0), fact);
        fitted(canvas, &fact.to_string(), row, Text::new(23.0, INK).left());
    }

    for (&word, area) in mystery.words().iter().zip(word_areas(words)) {
        let (is_chosen, is_struck) = (
            mystery.word() == Some(word),
            notebook.is_ruled_out(word.as_str()),
        );
        canvas.panel(area, 10.0, if is_chosen { GOLD } else { SAND });
        canvas.label(
            word.as_str(),
            area,
            Text::new(26.0, if is_struck { SLATE } else { INK }),
        );
        if is_struck {
            canvas.capsule(
                area.center() - vec2(52.0, -4.0),
                area.center() + vec2(52.0, -4.0),
                4.0,
                BERRY,
            );
        }
        if is_chosen {
            canvas.rounded_border(area, 10.0, 4.0, INK);
        }
    }
    let caption: &str = "Choose the master word. Crossed-out words are wrong.";
    explain(canvas, words, caption);
}

fn draw_reports(canvas: &mut Canvas, mystery: &Mystery, notebook: Notebook) {
    let mut rest: Rect = AREA;
    let range: Rect = cut_bottom(&mut rest, 62.0, 8.0);
    canvas.rounded(range, 12.0, INK);
    canvas.label(
        &format!("{} to {}", notebook.low(), notebook.high()),
        range,
        Text::new(38.0, GOLD),
    );
    for (report, row) in mystery
        .reports()
        .zip(grid(rest, 1, mystery.rooms().into(), 4.0))
    {
        canvas.rounded(row, 8.0, SAND);
        let (code, row) = (
            report.code(),
            centered(row.center(), row.size() - vec2(20.0, 0.0)),
        );
        let verdict: &str = match report.direction() {
            Direction::Left => "master is higher",
            Direction::Right => "master is lower",
            Direction::Exit => "the master",
        };
        canvas.label(
            &format!("{}-{}", code.lock(), code.clearance()),
            row,
            Text::new(21.0, INK).left(),
        );
        canvas.label(verdict, row, Text::new(20.0, SLATE).right());
    }
}

/// The three dials with those that the fact speaks of filled in, or the letter that it speaks of.
fn draw_fact(canvas: &mut Canvas, area: Rect, fact: Fact) {
    let area: Rect = centered(area.center(), vec2(area.w, 32.0));
    if let Fact::Letter { letter, present } = fact {
        canvas.rounded(area, 6.0, lighten(GOLD, 0.3));
        canvas.label(&letter.to_string(), area, Text::new(24.0, INK));
        if !present {
            canvas.capsule(
                area.center() - vec2(18.0, -10.0),
                area.center() + vec2(18.0, -10.0),
                3.0,
                BERRY,
            );
        }
        return;
    }
    for (dial, cell) in Dial::ALL.into_iter().zip(grid(area, 3, 1, 3.0)) {
        canvas.rounded(
            cell,
            5.0,
            if fact.dials().contains(&dial) {
                GRAPE
            } else {
                darken(SAND, 0.12)
            },
        );
    }
}
