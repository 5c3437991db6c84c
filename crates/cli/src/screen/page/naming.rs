//! Typing the name of a save.

use ratatui::layout::Rect;
use tricade_host::{MAX_NAME_CHARS, check_name, text};

use super::confirm::Confirm;
use super::{Context, Order, Page, Step};
use crate::screen::input::Press;
use crate::screen::paint::palette;
use crate::screen::widget::{Field, Shortcut, Surface, strong, tinted};

pub struct Naming {
    /// The save being renamed, or `None` for a new one.
    old_name: Option<String>,
    field: Field,
    mistake: String,
}

impl Naming {
    pub fn new(old_name: Option<String>) -> Self {
        let field = Field::new(old_name.as_deref().unwrap_or(""), MAX_NAME_CHARS);
        Self {
            old_name,
            field,
            mistake: String::new(),
        }
    }

    fn accept(&self, name: String, context: &Context) -> Step {
        match self.old_name.clone() {
            Some(from) => Step::Order(Order::Rename { from, to: name }),
            None if context.store.has_save(&name) => {
                let question = format!("Replace the save {}?", text::quoted(&name));
                Step::open(Confirm::new(question, Order::Save(name)))
            }
            None => Step::Order(Order::Save(name)),
        }
    }
}

impl Page for Naming {
    fn press(&mut self, key: Press, context: &mut Context) -> Step {
        self.mistake.clear();
        match key {
            Press::Escape => return Step::Close,
            Press::Enter => match check_name(self.field.text()) {
                Ok(name) => return self.accept(name, context),
                Err(mistake) => self.mistake = text::capitalised(mistake),
            },
            _ => self.field.press(key),
        }
        Step::Stay
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn paste(&mut self, text: &str) {
        self.field.paste(text);
    }

    fn draw(&self, surface: &mut Surface) {
        let title: &str = if self.old_name.is_some() {
            "Rename"
        } else {
            "Save game"
        };
        let inside: Rect = surface.card(title, 56, 3);
        let name: String = self.field.shown(inside.width - 6);
        surface.line(
            inside,
            0,
            tinted("Name: ", palette::MUTED) + strong(name, palette::TEXT),
        );
        surface.paragraph(inside, 1, &self.mistake, palette::RED);
        surface.shortcuts(&[
            Shortcut::new("Enter", "accept", Press::Enter),
            Shortcut::new("Del", "clear", Press::Delete),
            Shortcut::new("Esc", "back", Press::Escape),
        ]);
    }
}
