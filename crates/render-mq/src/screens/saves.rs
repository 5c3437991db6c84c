//! The lists of saves and of unfinished games.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_host::menu::{Entry, Intent, Shelf, ShelfUse};
use tricade_host::{SaveEntry, SaveSummary, StoreError, Unfinished, text};

use super::ui::{BUTTON_HEIGHT, GAP, Ui};
use crate::kit::Text;
use crate::kit::button::Button;
use crate::kit::color::{BERRY, GOLD, GRAPE, INK, SAND, SLATE};
use crate::kit::icon::Icon;
use crate::kit::layout::{centered, cut_bottom, cut_left, cut_right, cut_top};

const ROW_HEIGHT: f32 = 86.0;

pub fn draw(shelf: &Shelf, entries: &[Entry], ui: &mut Ui) {
    let mut page: Rect = card(
        shelf.heading(),
        shelf.saves.len(),
        ui.touch(BUTTON_HEIGHT) + GAP + 4.0,
        ui,
    );
    // What comes first has the focus: a new save when saving, and the newest when loading.
    let mut later: Option<Rect> = None;
    match shelf.used_to {
        ShelfUse::Save => ui.entry_row(
            cut_top(&mut page, ui.touch(BUTTON_HEIGHT), GAP + 4.0),
            entries,
            Some(GOLD),
        ),
        ShelfUse::Load => later = Some(cut_bottom(&mut page, ui.touch(BUTTON_HEIGHT), GAP + 4.0)),
    }
    if shelf.saves.is_empty() {
        ui.nothing_yet(page, Icon::Folder, shelf.when_empty());
    }
    ui.list(page, ROW_HEIGHT, shelf.saves.len(), |ui, index, mut row| {
        let save: &SaveEntry = &shelf.saves[index];
        let (bin, pencil): (Rect, Rect) = (cut_tool(&mut row, ui), cut_tool(&mut row, ui));
        draw_game(&save.name, &save.summary, row, shelf.choose(save), ui);
        let rename = Button::new("").icon(Icon::Pencil);
        ui.icon_button(
            pencil,
            &format!("Rename {}", save.name),
            rename,
            Shelf::rename(save),
        );
        let delete = Button::new("").icon(Icon::Bin).color(BERRY);
        ui.icon_button(
            bin,
            &format!("Delete {}", save.name),
            delete,
            Shelf::delete(save),
        );
    });
    later
        .into_iter()
        .for_each(|row| ui.entry_row(row, entries, None));
}

pub fn draw_unfinished(games: &[Unfinished], ui: &mut Ui) {
    let page: Rect = card("Unfinished games", games.len(), 0.0, ui);
    if games.is_empty() {
        ui.nothing_yet(page, Icon::Folder, "No game is left unfinished.");
    }
    ui.list(page, ROW_HEIGHT, games.len(), |ui, index, mut row| {
        let game: &Unfinished = &games[index];
        let (name, flag): (String, Rect) = (game.name(), cut_tool(&mut row, ui));
        draw_game(&name, &game.summary, row, game.resume(), ui);
        let give_up = Button::new("").icon(Icon::Flag).color(BERRY);
        ui.icon_button(flag, &format!("Give up {name}"), give_up, game.discard());
    });
}

/// A card with room for a list, and for something of height `above` it.
fn card(heading: &str, length: usize, above: f32, ui: &mut Ui) -> Rect {
    let rows: usize = length.clamp(2, if ui.is_tall() { 10 } else { 5 });
    let height: f32 = rows as f32 * (ROW_HEIGHT + 10.0) - 9.0 + above;
    ui.closable_card(
        heading,
        GRAPE,
        vec2(if ui.is_small { 1200.0 } else { 920.0 }, height),
    )
}

fn cut_tool(row: &mut Rect, ui: &Ui) -> Rect {
    let size = vec2(ui.touch(56.0), ui.touch(60.0));
    centered(cut_right(row, size.x, 12.0).center(), size)
}

fn draw_game(
    name: &str,
    summary: &Result<SaveSummary, StoreError>,
    row: Rect,
    intent: Intent,
    ui: &mut Ui,
) {
    ui.icon_button(row, name, Button::new("").color(SAND), intent);
    let mut face = Rect::new(row.x + 12.0, row.y + 9.0, row.w - 30.0, row.h - 24.0);
    // Upright on a phone there is room for the name and the progress alone.
    if let (Ok(summary), true) = (summary, ui.is_small && ui.is_tall()) {
        ui.canvas.label(
            name,
            cut_top(&mut face, 34.0, 0.0),
            Text::new(27.0, INK).left(),
        );
        return ui
            .canvas
            .label(&summary.progress, face, Text::new(20.0, SLATE).left());
    }
    let badge: Vec2 = cut_left(&mut face, 58.0, 14.0).center();
    let mut first_line: Rect = cut_top(&mut face, 34.0, 0.0);
    let (detail, color): (String, Color) = match summary {
        Ok(summary) => {
            ui.game_badge(summary.kind, badge, 58.0);
            let (date, style): (&str, Text) = (
                &summary.date,
                ui.canvas.legible(Text::new(18.0, SLATE).right()),
            );
            ui.canvas.label(
                date,
                cut_right(&mut first_line, style.width(date), 12.0),
                style,
            );
            let whole = format!("{}  ·  {}", summary.kind, summary.progress);
            // Where there is no room for the game's name, its badge stands for it.
            let fits: bool = ui.canvas.legible(Text::new(16.0, SLATE)).width(&whole) < face.w
                && name != summary.kind.to_string();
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
