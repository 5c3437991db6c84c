//! The picture of the room: two doors, and six numbered objects on a shelf between them.

use ratatui::layout::Rect;
use ratatui::text::Line;
use tricade_core::escape::{Door, EscapeGame, Object};

use super::{objects, slot_letter};
use crate::screen::input::Press;
use crate::screen::paint::{Canvas, Ink, Rgb, Sprite, palette};
use crate::screen::widget::{Surface, strong, tinted};

const DOOR_WIDTH: i32 = 6;
const WALLPAPERS: [u32; 5] = [0x30_4058, 0x48_3050, 0x28_4844, 0x50_3c30, 0x34_3464];

/// Draws the room `shift` hundredths of its width from its place, as it slides in after a walk.
pub fn draw(game: &EscapeGame, surface: &mut Surface, area: Rect, shift: i32) {
    let picture = Rect {
        height: area.height - 1,
        ..area
    };
    let mut canvas: Canvas = surface.canvas(picture, (78, 14));
    let shift: i32 = shift * canvas.width() / 100;
    let floor: i32 = canvas.height() & !1;
    let shelf: i32 = floor - if floor >= 16 { 4 } else { 2 };
    draw_walls(&mut canvas, game, shift, shelf);

    let mut captions: Vec<(Rect, Line, Press)> = Vec::new();
    let spacing: i32 = (canvas.width() - 2 * DOOR_WIDTH) / 6;
    let margin: i32 = (canvas.width() - 6 * spacing) / 2;
    for (number, object) in (1..).zip(game.objects()) {
        let left: i32 = shift + margin + spacing * (number - 1);
        let (sprite, color): (Sprite, Rgb) = objects::picture(object);
        sprite.draw(&mut canvas, left + spacing / 2, shelf, color);
        if let Some(slot) = game.found().position(|(searched, _)| searched == object) {
            let tag = format!(" code {} ", slot_letter(slot));
            canvas.label(left + spacing / 2, shelf, &tag, palette::GREEN);
        } else if is_searched(game, object) {
            let (tag, color) = match object.theme() == game.clue() {
                true => (" found ", palette::GREEN),
                false => (" empty ", palette::MUTED),
            };
            canvas.label(left + spacing / 2, shelf, tag, color);
        } else if game.searches_left() > 0 {
            let tag = format!(" {number} ");
            canvas.label(left + spacing / 2, shelf, &tag, palette::GOLD);
        }
        let key = Press::Char(char::from(b'0' + number as u8));
        captions.push((
            canvas.cells(left, 0, spacing, floor),
            caption(game, object),
            key,
        ));
    }
    for (door, left, name, key) in [
        (Door::Left, 0, "◄ go", Press::Left),
        (
            Door::Right,
            canvas.width() - DOOR_WIDTH,
            "go ►",
            Press::Right,
        ),
    ] {
        draw_door(&mut canvas, game, door, shift + left, floor);
        let name: &str = if game.door() == Some(door) { name } else { "" };
        let cells: Rect = canvas.cells(left, 0, DOOR_WIDTH, floor);
        captions.push((cells, strong(name, palette::GOLD).into(), key));
    }
    canvas.show(surface.buffer);

    for (cells, caption, key) in captions.into_iter().filter(|_| shift == 0) {
        let column = Rect {
            height: area.height,
            ..cells
        };
        surface.line(column, area.height - 1, caption.centered());
        surface.hotspot(column, key);
    }
}

fn is_searched(game: &EscapeGame, object: Object) -> bool {
    game.found().any(|(searched, _)| searched == object)
        || game
            .mystery()
            .is_some_and(|mystery| mystery.searched().contains(&object))
}

fn caption(game: &EscapeGame, object: Object) -> Line<'static> {
    let color: Rgb = if is_searched(game, object) || game.searches_left() == 0 {
        palette::MUTED
    } else {
        palette::TEXT
    };
    tinted(object.name(), color).into()
}

fn draw_walls(canvas: &mut Canvas, game: &EscapeGame, shift: i32, shelf: i32) {
    let (width, height): (i32, i32) = (canvas.width(), canvas.height());
    let paper = Rgb::hex(WALLPAPERS[usize::from(game.room_number()) % WALLPAPERS.len()]);
    canvas.fill(shift, 0, width, height, Ink::backdrop(paper));
    for x in (0..width).step_by(4 + usize::from(game.room_number() % 3)) {
        canvas.fill(shift + x, 0, 2, shelf, Ink::backdrop(paper.darker(0.12)));
    }
    canvas.fill(
        shift,
        shelf,
        width,
        height,
        Ink::backdrop(paper.darker(0.5)),
    );
    let (left, length): (i32, i32) = (shift + DOOR_WIDTH + 1, width - 2 * DOOR_WIDTH - 2);
    canvas.fill(left, shelf, length, 1, Ink::new(palette::WOOD, '='));
    canvas.fill(
        left,
        shelf + 1,
        length,
        1,
        Ink::backdrop(palette::WOOD.darker(0.4)),
    );
}

fn draw_door(canvas: &mut Canvas, game: &EscapeGame, door: Door, left: i32, floor: i32) {
    let top: i32 = (floor - 16).max(2);
    let height: i32 = floor - top;
    canvas.fill(
        left,
        top,
        DOOR_WIDTH,
        height,
        Ink::new(palette::WOOD.darker(0.4), '|'),
    );
    canvas.fill(
        left,
        top,
        DOOR_WIDTH,
        1,
        Ink::new(palette::WOOD.darker(0.4), '_'),
    );
    if game.door() == Some(door) {
        let light = Ink::new(palette::GOLD.lighter(0.5), ' ');
        canvas.fill(left + 1, top + 1, DOOR_WIDTH - 2, height, light);
    } else {
        canvas.fill(
            left + 1,
            top + 1,
            DOOR_WIDTH - 2,
            height,
            Ink::new(palette::WOOD, '▒'),
        );
        for panel in [top + 3, floor - 4] {
            canvas.fill(
                left + 2,
                panel,
                2,
                2,
                Ink::backdrop(palette::WOOD.darker(0.2)),
            );
        }
        let handle: i32 = if door == Door::Left {
            DOOR_WIDTH - 2
        } else {
            1
        };
        canvas.dot(
            left + handle,
            (top + height / 2) & !1,
            Ink::new(palette::GOLD, 'o'),
        );
    }
}
