//! Asks before something is lost for good.

use macroquad::math::{Rect, vec2};
use tricade_host::menu::{Entry, Question};

use super::ui::{BUTTON_HEIGHT, GAP, Ui};
use crate::kit::Text;
use crate::kit::color::{BERRY, INK};
use crate::kit::layout::{cut_bottom, grid};

const WIDTH: f32 = 500.0;

pub fn draw(question: &Question, answers: &[Entry], ui: &mut Ui) {
    let style = Text::new(26.0, INK);
    let height: f32 = style.height(&question.consequence, WIDTH) + 26.0 + ui.touch(BUTTON_HEIGHT);
    let mut page: Rect = ui.card(&format!("{}?", question.verb), BERRY, vec2(WIDTH, height));
    let row: Rect = cut_bottom(&mut page, ui.touch(BUTTON_HEIGHT), 0.0);
    for (answer, rect) in answers.iter().zip(grid(row, answers.len(), 1, GAP)) {
        ui.entry(
            rect,
            answer,
            (answer.intent == question.yes).then_some(BERRY),
        );
    }
    ui.canvas.paragraph(&question.consequence, page, style);
}
