//! What shows over a game in play: the pause button, the wait after a load, and the offer.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_host::Control;
use tricade_host::games::Offer;
use tricade_host::menu::{Entry, Intent};

use super::Context;
use super::ui::{BUTTON_HEIGHT, GAP, Ui};
use crate::hero::portrait;
use crate::kit::Text;
use crate::kit::button::Button;
use crate::kit::color::{BERRY, CREAM, GOLD, GRAPE, INK, SAND, SLATE, SNOW};
use crate::kit::icon::Icon;
use crate::kit::layout::{centered, cut_bottom, cut_right, cut_top, grid, inset};
use crate::scene::PAUSE_BUTTON;

pub const TRY_AGAIN: &str = "Try again";
pub const RETRY_KEY: char = 'r';

/// The pause button and, from the moment that a game is lost, a way to try again. It is far from
/// where a finger taps, and its key is not the dash, so taps still arriving cannot press it.
pub fn in_play(context: &Context, ui: &mut Ui) {
    pause_button(ui);
    if context.flow.offers_retry() {
        let rect: Rect = PAUSE_BUTTON.offset(vec2(0.0, PAUSE_BUTTON.h + 96.0));
        ui.pointer_target(under_a_finger(rect, ui), TRY_AGAIN, Intent::Retry);
        ui.canvas
            .button(rect, Button::new("").icon(Icon::Retry).color(GOLD));
        if context.conditions.bindings.is_touch {
            return;
        }
        let key: Rect = centered(
            vec2(rect.center().x, rect.bottom() + 22.0),
            vec2(34.0, 32.0),
        );
        ui.canvas.rounded(key, 9.0, INK);
        ui.canvas.label(
            &RETRY_KEY.to_ascii_uppercase().to_string(),
            key,
            Text::new(23.0, SNOW),
        );
    }
}

fn under_a_finger(rect: Rect, ui: &Ui) -> Rect {
    centered(rect.center(), vec2(ui.touch(rect.w), ui.touch(rect.h)))
}

fn pause_button(ui: &mut Ui) {
    let focused: bool = ui.target(under_a_finger(PAUSE_BUTTON, ui), "Pause", Intent::Pause);
    ui.canvas.button(
        PAUSE_BUTTON,
        Button::new("")
            .icon(Icon::Pause)
            .color(CREAM)
            .focused(focused),
    );
}

pub fn ready(context: &Context, ui: &mut Ui) {
    pause_button(ui);
    let bounds: Rect = ui.canvas.bounds();
    // Up in the sky, since the boss's health and signals are below.
    let mut sign: Rect = centered(vec2(bounds.center().x, 176.0 + ui.rise), vec2(600.0, 116.0));
    ui.canvas.slab(sign, 28.0, GRAPE);
    sign = inset(sign, 12.0);
    ui.canvas.label(
        "Ready?",
        cut_top(&mut sign, 56.0, 0.0),
        Text::new(48.0, GOLD).shadowed(),
    );
    let prompt = context.conditions.bindings.to_press(Control::Dash) + " to go on";
    ui.canvas.label(&prompt, sign, Text::new(26.0, SNOW));
}

pub fn offer(offer: &Offer, entries: &[Entry], ui: &mut Ui) {
    let mut page: Rect = ui.card(
        "One more chance?",
        BERRY,
        vec2(540.0, 222.0 + ui.touch(68.0)),
    );
    let mut answers: Rect = cut_bottom(&mut page, ui.touch(BUTTON_HEIGHT + 6.0), 10.0);
    if let [accept, others @ ..] = entries {
        let rest: Rect = cut_right(&mut answers, 200.0, GAP);
        ui.entry(answers, accept, Some(GOLD));
        ui.entry_row(rest, others, None);
    }
    pause_button(ui);

    ui.canvas.label(
        offer.cause,
        cut_top(&mut page, 40.0, 12.0),
        Text::new(28.0, INK),
    );
    let sums: [(&str, u32); 2] = [("Price", offer.price), ("You have", offer.coins)];
    for ((label, coins), mut tile) in
        sums.into_iter()
            .zip(grid(cut_top(&mut page, 108.0, 4.0), 2, 1, GAP))
    {
        ui.canvas.rounded(tile, 18.0, SAND);
        ui.canvas.label(
            label,
            cut_top(&mut tile, 44.0, -8.0),
            Text::new(22.0, SLATE),
        );
        let style = Text::new(44.0, INK).left();
        let left: Vec2 = tile.center() - vec2((style.width(&coins.to_string()) + 52.0) / 2.0, 2.0);
        portrait::coin(ui.canvas, left + vec2(20.0, 0.0), 20.0);
        ui.canvas
            .text(&coins.to_string(), left + vec2(52.0, 0.0), style);
    }
    ui.canvas.label(
        "The hero can return only once a game.",
        page,
        Text::new(22.0, SLATE),
    );
}
