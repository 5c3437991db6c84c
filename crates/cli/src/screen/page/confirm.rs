//! A question before something that cannot be undone.

use ratatui::layout::Rect;

use super::{Context, Order, Page, Step};
use crate::screen::input::Press;
use crate::screen::paint::palette;
use crate::screen::widget::{List, Shortcut, Surface, wrap};

const WIDTH: u16 = 50;

pub struct Confirm {
    question: String,
    order: Order,
    answers: List,
}

impl Confirm {
    pub fn new(question: String, order: Order) -> Self {
        Self {
            question,
            order,
            answers: List::default(),
        }
    }
}

impl Page for Confirm {
    fn press(&mut self, key: Press, _: &mut Context) -> Step {
        match (key, self.answers.press(key, 2)) {
            (Press::Char('y'), _) | (_, Some(1)) => Step::Order(self.order.clone()),
            (Press::Char('n') | Press::Escape, _) | (_, Some(_)) => Step::Close,
            _ => Step::Stay,
        }
    }

    fn draw(&self, surface: &mut Surface) {
        let height: u16 = wrap(&self.question, WIDTH).len() as u16 + 3;
        let inside: Rect = surface.card("Are you sure?", WIDTH, height);
        let below: u16 = surface.paragraph(inside, 0, &self.question, palette::TEXT);
        let answers = Rect {
            y: inside.y + below + 1,
            height: 2,
            ..inside
        };
        self.answers.draw(surface, answers, ["No", "Yes"]);
        surface.shortcuts(&[
            Shortcut::new("Y", "yes", Press::Char('y')),
            Shortcut::new("N", "no", Press::Char('n')),
        ]);
    }
}
