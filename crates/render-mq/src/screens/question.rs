//! Asks before something is lost for good.

use macroquad::math::{Rect, vec2};
use tricade_host::text;

use super::ui::{BUTTON_HEIGHT, GAP, Ui};
use crate::app::Command;
use crate::kit::Text;
use crate::kit::button::Button;
use crate::kit::color::{BERRY, INK};
use crate::kit::layout::{cut_bottom, grid};

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// What saying yes does. It is the heading too.
    verb: &'static str,
    consequence: String,
    command: Command,
}

impl Question {
    pub fn overwrite(name: &str) -> Box<Self> {
        let consequence = format!(
            "The game saved as {} will be replaced by this one.",
            text::quoted(name)
        );
        Box::new(Self {
            verb: "Overwrite",
            consequence,
            command: Command::Save(name.to_owned()),
        })
    }

    pub fn delete(name: &str) -> Box<Self> {
        let consequence = format!(
            "The game saved as {} will be gone for good.",
            text::quoted(name)
        );
        Box::new(Self {
            verb: "Delete",
            consequence,
            command: Command::Delete(name.to_owned()),
        })
    }

    pub fn give_up() -> Box<Self> {
        Self::ending("Give up", Command::GiveUp)
    }

    pub fn restart() -> Box<Self> {
        Self::ending("Restart", Command::Retry)
    }

    fn ending(verb: &'static str, command: Command) -> Box<Self> {
        let consequence = "This game ends here, as a loss. Your saves stay as they are.".to_owned();
        Box::new(Self {
            verb,
            consequence,
            command,
        })
    }

    pub fn draw(&self, ui: &mut Ui) {
        const WIDTH: f32 = 500.0;
        let style = Text::new(26.0, INK);
        let height: f32 = style.height(&self.consequence, WIDTH) + 26.0 + BUTTON_HEIGHT;
        let mut page: Rect = ui.card(&format!("{}?", self.verb), BERRY, vec2(WIDTH, height));
        // Cancel comes first, so that a press too many loses nothing.
        let answers: [(Button, Command); 2] = [
            (Button::new("Cancel"), Command::Back),
            (Button::new(self.verb).color(BERRY), self.command.clone()),
        ];
        for ((button, command), rect) in
            answers
                .into_iter()
                .zip(grid(cut_bottom(&mut page, BUTTON_HEIGHT, 0.0), 2, 1, GAP))
        {
            ui.button(rect, button, command);
        }
        ui.canvas.paragraph(&self.consequence, page, style);
    }
}
