//! The list of saves, to load, rename or delete.

use ratatui::layout::Rect;
use ratatui::text::Line;
use tricade_host::{SaveEntry, StoreError, text};

use super::confirm::Confirm;
use super::naming::Naming;
use super::{Context, Order, Page, Step, play};
use crate::screen::input::Press;
use crate::screen::paint::palette;
use crate::screen::widget::{List, Shortcut, Surface, clip, tinted};

const ROWS: u16 = 11;

#[derive(Default)]
pub struct Saves {
    entries: Vec<SaveEntry>,
    list: List,
}

impl Page for Saves {
    fn enter(&mut self, context: &mut Context) {
        match context.store.saves() {
            Ok(entries) => self.entries = entries,
            Err(error) => context.say(error),
        }
        self.list.selected = self.list.selected.min(self.entries.len().saturating_sub(1));
    }

    fn press(&mut self, key: Press, context: &mut Context) -> Step {
        // A first click only selects, so that the mouse can rename and delete too.
        let selecting: bool = matches!(key, Press::Row(index) if index != self.list.selected);
        let chosen: bool = self.list.press(key, self.entries.len()).is_some() && !selecting;
        match (
            key,
            self.entries
                .get(self.list.selected)
                .map(|entry| &entry.name),
        ) {
            (Press::Escape | Press::Char('q'), _) => Step::Close,
            (_, Some(name)) if chosen => {
                context.attempt(context.store.load(name).map(play).map(Step::Switch))
            }
            (Press::Char('r'), Some(name)) => Step::open(Naming::new(Some(name.clone()))),
            (Press::Char('d') | Press::Delete, Some(name)) => {
                let question = format!("Delete the save {}?", text::quoted(name));
                Step::open(Confirm::new(question, Order::Delete(name.clone())))
            }
            _ => Step::Stay,
        }
    }

    fn obey(&mut self, order: Order, context: &mut Context) -> Step {
        let result: Result<(), StoreError> = match order {
            Order::Rename { from, to } => context.store.rename(&from, &to),
            Order::Delete(name) => context.store.delete(&name),
            _ => return Step::Order(order),
        };
        self.enter(context);
        context.attempt(result.map(|()| Step::Stay))
    }

    fn draw(&self, surface: &mut Surface) {
        let Some(entry) = self.entries.get(self.list.selected) else {
            let inside: Rect = surface.card("Saved games", 50, 1);
            surface.line(inside, 0, "No saves yet. Pause a game to save it.");
            return surface.shortcuts(&[Shortcut::new("Esc", "back", Press::Escape)]);
        };
        let title = format!(
            "Saved games · {} of {}",
            self.list.selected + 1,
            self.entries.len()
        );
        let rows = self.entries.len().clamp(4, ROWS.into()) as u16;
        let inside: Rect = surface.card(&title, 72, rows + 3);
        self.list.draw(
            surface,
            Rect {
                height: rows,
                ..inside
            },
            self.entries.iter().map(describe),
        );
        match &entry.summary {
            Ok(summary) => surface.paragraph(
                inside,
                rows + 1,
                &text::safe(&summary.progress),
                palette::CYAN,
            ),
            Err(damage) => {
                surface.paragraph(inside, rows + 1, &text::capitalised(damage), palette::RED)
            }
        };
        surface.shortcuts(&[
            Shortcut::new("Enter", "load", Press::Enter),
            Shortcut::new("R", "rename", Press::Char('r')),
            Shortcut::new("D", "delete", Press::Char('d')),
            Shortcut::new("Esc", "back", Press::Escape),
        ]);
    }
}

fn describe(entry: &SaveEntry) -> Line<'static> {
    tinted(clip(&text::safe(&entry.name), 36), palette::TEXT)
        + match &entry.summary {
            Ok(summary) => tinted(
                format!("  {:15}{}", summary.kind, summary.date()),
                palette::MUTED,
            ),
            Err(_) => tinted("  cannot be loaded", palette::RED),
        }
}
