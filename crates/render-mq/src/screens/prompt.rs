//! Typing a name, a seed or a code, with keys on screen for a player who has only a pointer.

use macroquad::math::{Rect, vec2};
use tricade_host::menu::{Intent, Page, Prompt};

use super::ui::{BUTTON_HEIGHT, GAP, Ui};
use super::{Command, Context};
use crate::kit::Text;
use crate::kit::button::Button;
use crate::kit::color::{BERRY, GOLD, GRAPE, SAND, SLATE};
use crate::kit::field::TextField;
use crate::kit::icon::Icon;
use crate::kit::layout::{cut_bottom, cut_top, grid};

const KEY_ROWS: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm"];

/// The text field that a page opens with, if it has one.
pub fn field(page: &Page) -> Option<TextField> {
    let Page::Prompt(prompt) = page else {
        return None;
    };
    let mut field = TextField::new(prompt.most_characters);
    field.suggest(&prompt.suggestion);
    Some(field)
}

pub fn draw(prompt: &Prompt, field: &TextField, context: &Context, ui: &mut Ui) {
    let problem: Option<&str> = prompt.problem(field.text());
    // A phone brings its own keyboard, which covers the lower half of the screen.
    let is_touch: bool = context.conditions.bindings.is_touch;
    let height: f32 = ui.touch(BUTTON_HEIGHT) + if is_touch { 150.0 } else { 388.0 };
    if is_touch {
        ui.rise -= (ui.canvas.bounds().h - height) / 2.0 - 90.0;
    }
    let mut page: Rect = ui.card(
        prompt.heading,
        GRAPE,
        vec2(if ui.is_small { 860.0 } else { 680.0 }, height),
    );
    let answers: Vec<Rect> = grid(
        cut_bottom(&mut page, ui.touch(BUTTON_HEIGHT), 20.0),
        2,
        1,
        GAP,
    )
    .collect();
    ui.button(
        answers[1],
        Button::new(prompt.verb).icon(Icon::Tick).color(GOLD),
        Command::Submit,
    );
    ui.button(answers[0], Button::new("Cancel"), Intent::Back);

    field.draw(ui.canvas, cut_top(&mut page, 66.0, 0.0), "", Some(ui.age));
    let mut note: Rect = cut_top(&mut page, 64.0, 0.0);
    let style: Text = ui.canvas.legible(Text::new(
        21.0,
        if problem.is_some() { BERRY } else { SLATE },
    ));
    let advice: std::borrow::Cow<str> =
        style.shorten(problem.unwrap_or(prompt.advice), 1.7 * note.w);
    note.y += (note.h - style.height(&advice, note.w)) / 2.0;
    ui.canvas.paragraph(&advice, note, style);
    if !is_touch {
        keyboard(page, ui);
    }
}

fn keyboard(area: Rect, ui: &mut Ui) {
    let cells: Vec<Rect> = grid(area, 10, KEY_ROWS.len(), 7.0).collect();
    let mut key = |rect: Rect, name: &str, button: Button, command: Command| {
        ui.pointer_target(rect, name, command);
        ui.canvas.button(rect, button.color(SAND));
    };
    for (character, &rect) in KEY_ROWS.concat().chars().zip(&cells) {
        let label = character.to_string();
        key(rect, &label, Button::new(&label), Command::Type(character));
    }
    if let [.., left, right, last] = cells[..] {
        key(
            left.combine_with(right),
            "Space",
            Button::new("space"),
            Command::Type(' '),
        );
        key(
            last,
            "Erase",
            Button::new("").icon(Icon::Erase),
            Command::Erase,
        );
    }
}
