//! Typing a save's name or a seed, with keys on screen for a player who has only a pointer.

use macroquad::math::{Rect, vec2};
use tricade_host::MAX_NAME_CHARS;

use super::ui::{BUTTON_HEIGHT, GAP, Ui};
use crate::app::Command;
use crate::input::Input;
use crate::kit::Text;
use crate::kit::button::Button;
use crate::kit::color::{BERRY, GOLD, GRAPE, SAND, SLATE};
use crate::kit::field::TextField;
use crate::kit::icon::Icon;
use crate::kit::layout::{cut_bottom, cut_top, grid};

const KEY_ROWS: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm"];

#[derive(Clone, Debug)]
pub enum Purpose {
    Seed,
    Save,
    /// With the save's present name.
    Rename(String),
}

pub struct Typing {
    pub purpose: Purpose,
    pub field: TextField,
    /// Why the text was not accepted.
    pub problem: Option<String>,
}

impl Typing {
    pub fn new(purpose: Purpose, suggestion: &str) -> Self {
        let mut field = TextField::new(MAX_NAME_CHARS);
        field.suggest(suggestion);
        Self {
            purpose,
            field,
            problem: None,
        }
    }

    pub fn edit(&mut self, input: Input) -> bool {
        let edited: bool = self.field.input(input);
        self.problem.take_if(|_| edited);
        edited
    }

    pub fn draw(&self, ui: &mut Ui) {
        let (heading, verb, advice): (&str, &str, &str) = match self.purpose {
            Purpose::Seed => (
                "Type a seed",
                "Use it",
                "Any number or words. The same seed gives the same game.",
            ),
            Purpose::Save => ("Name the save", "Save", "Keep this name, or type your own."),
            Purpose::Rename(_) => (
                "Rename the save",
                "Rename",
                "The save keeps its game and its date.",
            ),
        };
        let mut page: Rect = ui.card(heading, GRAPE, vec2(680.0, 450.0));
        let answers: Vec<Rect> =
            grid(cut_bottom(&mut page, BUTTON_HEIGHT, 20.0), 2, 1, GAP).collect();
        ui.button(
            answers[1],
            Button::new(verb).icon(Icon::Tick).color(GOLD),
            Command::Submit,
        );
        ui.button(answers[0], Button::new("Cancel"), Command::Back);

        self.field
            .draw(ui.canvas, cut_top(&mut page, 66.0, 0.0), "", Some(ui.age));
        let mut note: Rect = cut_top(&mut page, 64.0, 0.0);
        let style = Text::new(21.0, if self.problem.is_some() { BERRY } else { SLATE });
        let advice: std::borrow::Cow<str> =
            style.shorten(self.problem.as_deref().unwrap_or(advice), 1.7 * note.w);
        note.y += (note.h - style.height(&advice, note.w)) / 2.0;
        ui.canvas.paragraph(&advice, note, style);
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
