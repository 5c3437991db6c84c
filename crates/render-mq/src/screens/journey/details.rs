//! What the chosen stop is, what it has given so far, and the way into it.

use macroquad::math::{Rect, vec2};
use tricade_host::journey::{Stop, Track};
use tricade_host::menu::{Entry, Intent};
use tricade_host::text;

use super::trail::award;
use super::{FINGER, SMALL_TEXT};
use crate::kit::Text;
use crate::kit::button::Button;
use crate::kit::color::{GOLD, INK, SAND, SLATE};
use crate::kit::icon::Icon;
use crate::kit::layout::{cut_bottom, cut_left, cut_top, grid, inset};
use crate::screens::ui::{GAP, Ui};

const MEDAL_ROW: f32 = 44.0;

pub fn draw(track: &Track, entries: &[&Entry], mut area: Rect, ui: &mut Ui) {
    let Some(stop) = track.stops.get(track.chosen) else {
        return;
    };
    let is_play = |entry: &&Entry| matches!(entry.intent, Intent::TakeOn(_));
    let (play, others): (Vec<&Entry>, Vec<&Entry>) = entries.iter().copied().partition(is_play);
    let mut row: Rect = cut_bottom(&mut area, FINGER, GAP);
    let first: Rect = if others.is_empty() {
        row
    } else if ui.is_tall() {
        let share: f32 = row.w / (others.len() + 1) as f32;
        cut_left(&mut row, share, GAP)
    } else {
        std::mem::replace(&mut row, cut_bottom(&mut area, FINGER, GAP))
    };
    match play.first() {
        Some(play) => ui.button(
            first,
            Button::new(&play.label).icon(Icon::Play).color(GOLD),
            play.intent.clone(),
        ),
        // It holds Play's place, so that the focus stays on the stop that was chosen.
        None => ui.button(
            first,
            Button::new("Not reached yet").color(SAND),
            Intent::Stop(track.chosen),
        ),
    }
    for (entry, rect) in others.iter().zip(grid(row, others.len().max(1), 1, GAP)) {
        let button = Button::new(&entry.label);
        let changes_helmet: bool = matches!(entry.intent, Intent::Choose(_));
        ui.button(
            rect,
            if changes_helmet {
                button.icon(Icon::Retry)
            } else {
                button
            },
            entry.intent.clone(),
        );
    }
    ui.canvas.rounded(area, 18.0, SAND);
    facts(track, stop, inset(area, 14.0), ui);
}

fn facts(track: &Track, stop: &Stop, mut area: Rect, ui: &mut Ui) {
    ui.canvas.label(
        &stop.title,
        cut_top(&mut area, 42.0, 2.0),
        Text::new(34.0, INK).left(),
    );
    if stop.medals.is_empty() {
        let stars: Rect = cut_bottom(&mut area, 76.0, 0.0);
        for (star, &is_earned) in (0_u8..).zip(&stop.earned) {
            let center = stars.center() + vec2(76.0 * (f32::from(star) - 1.0), 0.0);
            award(ui.canvas, track.kind, center, 32.0, star.into(), is_earned);
        }
    }
    for (place, (medal, &is_earned)) in stop.medals.iter().zip(&stop.earned).enumerate().rev() {
        let mut row: Rect = cut_bottom(&mut area, MEDAL_ROW, 0.0);
        award(
            ui.canvas,
            track.kind,
            cut_left(&mut row, 38.0, 10.0).center(),
            18.0,
            place,
            is_earned,
        );
        ui.canvas.label(
            medal,
            row,
            Text::new(SMALL_TEXT, if is_earned { INK } else { SLATE }).left(),
        );
    }
    let companion = stop.companion.map(|companion| {
        let state: &str = if stop.is_won() {
            "is free"
        } else {
            "is caged here"
        };
        format!("{} {} {state}.", companion.name, companion.creature)
    });
    let best = stop.best.map(|best| format!("Best: {best}."));
    let style = Text::new(SMALL_TEXT, SLATE).left();
    for words in [Some(text::capitalised(stop.about)), best, companion]
        .into_iter()
        .flatten()
    {
        let height: f32 = style.height(&words, area.w);
        if height <= area.h {
            ui.canvas
                .paragraph(&words, cut_top(&mut area, height, 2.0), style);
        }
    }
}
