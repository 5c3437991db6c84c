//! The save list, for loading and for saving.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_host::{SaveEntry, text};

use super::Question;
use super::ui::{BUTTON_HEIGHT, GAP, Ui};
use crate::app::Command;
use crate::kit::Text;
use crate::kit::button::Button;
use crate::kit::color::{BERRY, GOLD, GRAPE, INK, SAND, SLATE};
use crate::kit::icon::Icon;
use crate::kit::layout::{centered, cut_left, cut_right, cut_top};

const ROW_HEIGHT: f32 = 86.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Load,
    Save,
}

pub struct Shelf {
    pub mode: Mode,
    pub entries: Vec<SaveEntry>,
}

impl Shelf {
    pub fn draw(&self, ui: &mut Ui) {
        let most_rows: usize = if ui.is_tall() { 10 } else { 5 };
        let rows: usize = self.entries.len().clamp(2, most_rows);
        let mut height: f32 = rows as f32 * (ROW_HEIGHT + 10.0) - 9.0;
        let (heading, empty): (&str, &str) = match self.mode {
            Mode::Load => ("Load a game", "No saves yet. Pause any game to save it."),
            Mode::Save => ("Save the game", "No saves yet. Make as many as you like."),
        };
        if self.mode == Mode::Save {
            height += BUTTON_HEIGHT + GAP + 4.0;
        }
        let mut page: Rect = ui.closable_card(heading, GRAPE, vec2(920.0, height));
        if self.mode == Mode::Save {
            let new = Button::new("New save").icon(Icon::Save).color(GOLD);
            ui.button(
                cut_top(&mut page, BUTTON_HEIGHT, GAP + 4.0),
                new,
                Command::NameSave,
            );
        }
        if self.entries.is_empty() {
            ui.nothing_yet(page, Icon::Folder, empty);
        }
        ui.list(page, ROW_HEIGHT, self.entries.len(), |ui, index, row| {
            self.row(&self.entries[index], row, ui)
        });
    }

    fn row(&self, SaveEntry { name, summary, .. }: &SaveEntry, mut row: Rect, ui: &mut Ui) {
        let mut tool = || centered(cut_right(&mut row, 56.0, 12.0).center(), vec2(56.0, 60.0));
        let (delete, rename): (Rect, Rect) = (tool(), tool());
        let command: Command = match self.mode {
            Mode::Load => Command::Load(name.clone()),
            Mode::Save => Command::Ask(Question::overwrite(name)),
        };
        ui.icon_button(row, name, Button::new("").color(SAND), command);
        ui.icon_button(
            rename,
            &format!("Rename {name}"),
            Button::new("").icon(Icon::Pencil),
            Command::NameAgain(name.clone()),
        );
        let bin = Button::new("").icon(Icon::Bin).color(BERRY);
        ui.icon_button(
            delete,
            &format!("Delete {name}"),
            bin,
            Command::Ask(Question::delete(name)),
        );

        let mut face = Rect::new(row.x + 12.0, row.y + 9.0, row.w - 30.0, row.h - 24.0);
        let badge: Vec2 = cut_left(&mut face, 58.0, 14.0).center();
        let mut first_line: Rect = cut_top(&mut face, 34.0, 0.0);
        let (detail, color): (String, Color) = match summary {
            Ok(summary) => {
                ui.game_badge(summary.kind, badge, 58.0);
                let (date, style): (String, Text) =
                    (summary.date(), Text::new(18.0, SLATE).right());
                ui.canvas.label(
                    &date,
                    cut_right(&mut first_line, style.width(&date), 12.0),
                    style,
                );
                let whole = format!("{}  ·  {}", summary.kind, summary.progress);
                // Where there is no room for the game's name, its badge stands for it.
                let fits: bool = Text::new(16.0, SLATE).width(&whole) < face.w;
                (
                    if fits {
                        whole
                    } else {
                        summary.progress.clone()
                    },
                    SLATE,
                )
            }
            Err(damage) => {
                ui.canvas.circle(badge, 26.0, BERRY);
                ui.canvas.icon(Icon::Cross, badge, 26.0, SAND);
                (text::capitalised(damage.cause()), INK)
            }
        };
        ui.canvas
            .label(name, first_line, Text::new(27.0, INK).left());
        ui.canvas
            .label(&detail, face, Text::new(20.0, color).left());
    }
}
