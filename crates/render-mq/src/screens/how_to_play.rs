//! A game's rules in numbered steps, and its controls.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::GameKind;
use tricade_host::menu::Entry;
use tricade_host::{Control, Setup};

use super::ui::{BUTTON_HEIGHT, GAP, Ui};
use super::{Context, accent};
use crate::input::Bindings;
use crate::kit::Text;
use crate::kit::color::{GOLD, INK, SAND, SNOW, darken};
use crate::kit::layout::{centered, cut_bottom, cut_left, cut_right, cut_top, inset};

const CONTROL_HEIGHT: f32 = 46.0;
const NUMBER_WIDTH: f32 = 52.0;

pub fn draw(setup: Setup, entries: &[Entry], context: &Context, ui: &mut Ui) {
    let kind: GameKind = setup.kind();
    let wanted: Vec2 = if ui.is_tall() {
        vec2(640.0, if ui.is_small { 1400.0 } else { 1080.0 })
    } else {
        vec2(if ui.is_small { 1460.0 } else { 1100.0 }, 560.0)
    };
    let mut page: Rect = ui.closable_card("How to play", accent(kind), wanted);
    let controls: Vec<(String, &str)> = controls(setup, context.conditions.bindings);
    let controls_height: f32 = controls.len() as f32 * CONTROL_HEIGHT + 20.0;

    let side: Option<Rect> = match page.size() {
        Vec2 { x: 850.0.., .. } => Some(cut_right(
            &mut page,
            if ui.is_small { 440.0 } else { 380.0 },
            28.0,
        )),
        Vec2 { y: 850.0.., .. } => Some(cut_top(&mut page, 270.0 + controls_height, 20.0)),
        _ => None,
    };
    if let Some(mut side) = side {
        let done: &mut Rect = if ui.is_tall() { &mut page } else { &mut side };
        ui.entry_row(
            cut_bottom(done, ui.touch(BUTTON_HEIGHT), GAP + 6.0),
            entries,
            Some(GOLD),
        );
        draw_controls(&controls, cut_bottom(&mut side, controls_height, GAP), ui);
        context.demo(kind, side, ui);
    } else {
        draw_controls(
            &controls,
            cut_bottom(&mut page, controls_height, GAP + 6.0),
            ui,
        );
    }
    draw_steps(setup, context.conditions.bindings, page, ui);
}

fn controls(setup: Setup, bindings: &Bindings) -> Vec<(String, &'static str)> {
    let key = |control: Control| bindings.key_name(control);
    match setup {
        Setup::Hero(_) => vec![
            (key(Control::Dash), "Dash, or click"),
            (key(Control::NextWeapon), "Switch weapon"),
            ("Esc".to_owned(), "Pause and save"),
        ],
        Setup::Matching(options) if options.grade().is_some() => vec![
            ("Arrows".to_owned(), "Choose, or point"),
            ("Enter".to_owned(), "Pencil or move, or click"),
            (key(Control::Hint), "Ask for a hint"),
        ],
        Setup::Matching(_) => vec![
            ("1 2 3".to_owned(), "Pick a wand, or click"),
            (key(Control::Reveal), "Reveal the code"),
            ("Esc".to_owned(), "Pause and save"),
        ],
        Setup::Escape(options) if options.mystery().is_some() => vec![
            ("Arrows, Enter".to_owned(), "Choose and use, or click"),
            ("0 to 9".to_owned(), "Set the lock"),
            (key(Control::Hint), "Ask for a hint"),
        ],
        Setup::Escape(_) => vec![
            ("Arrows".to_owned(), "Choose, or point"),
            ("Enter".to_owned(), "Use, or click"),
            (key(Control::Hint), "Ask for a hint"),
        ],
    }
}

fn draw_controls(controls: &[(String, &str)], area: Rect, ui: &mut Ui) {
    ui.canvas.rounded(area, 18.0, SAND);
    let mut area: Rect = inset(area, 10.0);
    for (key, action) in controls {
        let mut row: Rect = cut_top(&mut area, CONTROL_HEIGHT, 0.0);
        let cap: Rect = centered(
            cut_left(&mut row, 116.0, 12.0).center() - vec2(0.0, 2.0),
            vec2(108.0, 34.0),
        );
        ui.canvas
            .rounded(cap.offset(vec2(0.0, 4.0)), 9.0, darken(SAND, 0.3));
        ui.canvas.rounded(cap, 9.0, SNOW);
        ui.canvas.label(key, inset(cap, 5.0), Text::new(21.0, INK));
        ui.canvas.label(action, row, Text::new(21.0, INK).left());
    }
}

fn draw_steps(setup: Setup, bindings: &Bindings, page: Rect, ui: &mut Ui) {
    let worded = |step: &&str| bindings.reworded(step);
    let steps: Vec<String> = setup.instructions().iter().map(worded).collect();
    let width: f32 = page.w - NUMBER_WIDTH;
    let height = |style: Text| {
        steps
            .iter()
            .map(|step| style.height(step, width))
            .sum::<f32>()
    };
    let styles: [Text; 4] =
        [24.0, 22.0, 20.0, 18.0].map(|size| ui.canvas.legible(Text::new(size, INK).left()));
    let gaps: f32 = steps.len() as f32 - 1.0;
    let style: Text = styles
        .into_iter()
        .find(|&style| height(style) + 12.0 * gaps <= page.h)
        .unwrap_or(styles[3]);
    let gap: f32 = ((page.h - height(style)) / gaps).min(40.0);

    let mut y: f32 = page.y;
    for (index, step) in steps.iter().enumerate() {
        let badge = vec2(page.x + 19.0, y + 18.0);
        ui.canvas.circle(badge, 19.0, accent(setup.kind()));
        ui.canvas
            .text(&(index + 1).to_string(), badge, Text::new(23.0, SNOW));
        y += ui
            .canvas
            .paragraph(step, Rect::new(page.x + NUMBER_WIDTH, y, width, 0.0), style)
            + gap;
    }
}
