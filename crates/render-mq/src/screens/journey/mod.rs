//! The journey: a map of one game's stops, beside the details of the chosen one.

mod details;
mod trail;

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::GameKind;
use tricade_core::hero::Helmet;
use tricade_host::Setup;
use tricade_host::journey::Track;
use tricade_host::menu::{Entry, Intent};

use super::ui::{GAP, Ui};
use super::{Context, Flow, accent};
use crate::kit::layout::{cut_bottom, cut_left, cut_right, cut_top};

/// The least size of anything that a finger must hit, and of text, on a phone.
const FINGER: f32 = 82.0;
const SMALL_TEXT: f32 = 23.0;

const TAB_GAP: f32 = 6.0;

pub fn draw(track: &Track, entries: &[Entry], context: &Context, ui: &mut Ui) {
    let wanted: Vec2 = if ui.is_tall() {
        vec2(720.0, 1420.0)
    } else {
        vec2(1360.0, 720.0)
    };
    let heading = format!("Journey: {}", track.standing());
    let mut page: Rect = ui.closable_card(&heading, accent(track.kind), wanted);
    let Rect {
        w: width,
        h: height,
        ..
    } = page;
    let details: Rect = if ui.is_tall() {
        cut_bottom(&mut page, (0.36 * height).min(390.0), GAP)
    } else {
        cut_right(&mut page, (0.36 * width).min(380.0), 1.5 * GAP)
    };
    let is_tab = |entry: &&Entry| matches!(entry.intent, Intent::Journey(_));
    let (tabs, others): (Vec<&Entry>, Vec<&Entry>) = entries.iter().partition(is_tab);
    // First, so that the screen opens on Play.
    details::draw(track, &others, details, ui);
    let mut row: Rect = cut_top(&mut page, FINGER, GAP);
    // Each tab is as wide as its name needs.
    let share = |tab: &Entry| tab.label.len() as f32 + 1.0;
    let letter: f32 = (row.w + TAB_GAP) / tabs.iter().map(|tab| share(tab)).sum::<f32>();
    let time: f32 = if context.conditions.reduced_motion {
        1.0
    } else {
        ui.age
    };
    trail::draw(track, helmet(context.flow), page, time, ui);
    for tab in tabs {
        let rect: Rect = cut_left(&mut row, letter * share(tab) - TAB_GAP, TAB_GAP);
        ui.choice(
            rect,
            &tab.label,
            tab.intent == Intent::Journey(track.kind),
            tab.intent.clone(),
        );
    }
}

/// The helmet that the hero wears on the journey.
pub fn helmet(flow: &Flow) -> Helmet {
    match flow.options().of(GameKind::Hero) {
        Setup::Hero(options) => options.helmet(),
        Setup::Matching(_) | Setup::Escape(_) => Helmet::default(),
    }
}
