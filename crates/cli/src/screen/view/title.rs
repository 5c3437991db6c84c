//! The title: the name and the main menu, with the bot playing behind them.

use ratatui::layout::{Constraint, Rect};
use tricade_host::pages::View;

use super::column::{Column, Density};
use super::layout::{BORDER, Layout, about_rows};
use crate::screen::backdrop::Backdrop;
use crate::screen::paint::{Canvas, font, palette};
use crate::screen::widget::Surface;

const MENU_COLUMNS: u16 = 22;
/// The name is this many rows tall with the room around it, and twice that where pictures are doubled.
const NAME_ROWS: u16 = font::HEIGHT as u16 + 2;

pub fn lay_out(view: &View, room: Rect) -> Layout {
    let mut menu = Column::new(MENU_COLUMNS, Density::Tight);
    menu.menu(view.controls());
    let about_rows: u16 = about_rows(menu.cells.iter(), room.width);
    let picture = Rect {
        height: room.height - about_rows,
        ..room
    };
    let height: u16 = menu.height + 2 * BORDER.vertical;
    let name_rows: u16 = picture
        .height
        .saturating_sub(height)
        .clamp(NAME_ROWS - 1, 2 * NAME_ROWS);
    let under_name = Rect::new(
        room.width / 2,
        name_rows,
        room.width / 2,
        picture.height - name_rows,
    );
    let panel: Rect = under_name.centered(
        Constraint::Length(MENU_COLUMNS + 2 * BORDER.horizontal),
        Constraint::Length(height),
    );
    let layout = Layout {
        panel,
        picture,
        about: Rect::new(0, picture.bottom(), room.width, about_rows),
        ..Layout::default()
    };
    layout.with_body(menu, panel.inner(BORDER))
}

pub fn draw_picture(view: &View, backdrop: &Backdrop, area: Rect, surface: &mut Surface) {
    let mut canvas: Canvas = backdrop.paint(surface, area);
    let middle: i32 = canvas.width() / 2;
    let name: String = view.title.to_uppercase();
    font::write(&mut canvas, (middle, 2), 2, &name, |_| (palette::GOLD, 0));
    canvas.show(surface.buffer);
}
