//! The end of the journey: the homecoming, told a sentence at a time.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_host::journey::ENDING;
use tricade_host::menu::Entry;

use super::ui::{GAP, Ui};
use super::{Context, journey};
use crate::hero::homecoming::Homecoming;
use crate::kit::Text;
use crate::kit::color::{CREAM, GOLD, INK};
use crate::kit::layout::{centered, inset};

const MARGIN: f32 = 20.0;
const BUTTON: Vec2 = vec2(200.0, 82.0);

pub fn draw(entries: &[Entry], context: &Context, ui: &mut Ui) {
    let homecoming = Homecoming {
        helmet: journey::helmet(context.flow),
        age: ui.age,
        reduced_motion: context.conditions.reduced_motion,
    };
    let window: Rect = ui.canvas.bounds();
    ui.cover_scene();
    homecoming.draw(ui.canvas);

    let is_home: bool = homecoming.part() == ENDING.len() - 1;
    if is_home {
        ui.canvas.text(
            "The End",
            vec2(window.center().x, 0.15 * window.h),
            Text::new(84.0, GOLD).shadowed(),
        );
    }
    let (sentence, style): (&str, Text) = (ENDING[homecoming.part()], Text::new(28.0, INK));
    let width: f32 = (window.w - 4.0 * MARGIN).min(900.0);
    let size = vec2(width, style.height(sentence, width));
    let lines: Rect = centered(
        vec2(window.center().x, window.h - 2.4 * MARGIN - size.y / 2.0),
        size,
    );
    ui.canvas.slab(inset(lines, -MARGIN), 22.0, CREAM);
    ui.canvas.paragraph(sentence, lines, style);
    for (place, entry) in (0_u8..).zip(entries) {
        let top: f32 = MARGIN + f32::from(place) * (BUTTON.y + GAP);
        let rect = Rect::new(window.w - MARGIN - BUTTON.x, top, BUTTON.x, BUTTON.y);
        ui.entry(rect, entry, is_home.then_some(GOLD));
    }
}
