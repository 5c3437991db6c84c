//! The journey's map: the islands or a ladder of puzzles, over a badge for each stop.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use tricade_core::GameKind;
use tricade_core::hero::Helmet;
use tricade_host::journey::Track;
use tricade_host::pages::{Emphasis, Node, Picture, Role, TextStyle, View};

use super::column::{Cell, Column, Density, MARKER_COLUMNS, Stop, blank};
use super::layout::{BORDER, Layout};
use super::nodes::marks;
use crate::screen::paint::{Canvas, Ink, Rgb, palette};
use crate::screen::scene::map;
use crate::screen::widget::{Surface, row, tinted};

/// One for each world. The stops run down a column, and then on to the next.
const COLUMNS: usize = 6;
const BADGE_COLUMNS: u16 = 9;
/// The details keep this height unless they need more, so that the map stays still.
const DETAIL_ROWS: u16 = 4;

/// The group that has a choice for each stop.
pub fn map_of(view: &View) -> Option<&Node> {
    (view.aside.iter()).find(|node| matches!(node.picture, Some(Picture::Map(..))))
}

pub fn lay_out(view: &View, map: &Node, room: Rect) -> Layout {
    use Constraint::{Fill, Length, Max};

    let room: Rect = room.centered(Max(96), Max(30));
    let width: u16 = room.inner(BORDER).width;
    let column = || Column::new(width, Density::Packed);
    let (mut tabs, mut details, mut actions) = (column(), column(), column());
    for node in view.aside.iter().filter(|node| node.id != map.id) {
        tabs.nodes(std::slice::from_ref(node));
    }
    // The heading of the details goes on their border.
    let (heading, rest): (&str, &[Node]) = match view.body.first().map(|it| &it.children[..]) {
        Some([first, rest @ ..]) if first.role == Role::Text(TextStyle::Heading) => {
            (&first.label, rest)
        }
        first => ("", first.unwrap_or_default()),
    };
    details.nodes(rest);
    details.nodes(view.body.get(1..).unwrap_or_default());
    actions.strip(&view.actions);

    let rows = map.children.len().div_ceil(COLUMNS).max(1) as u16;
    let panel_rows: u16 = details.height.max(DETAIL_ROWS) + actions.height + 2 * BORDER.vertical;
    let heights = [
        Length(tabs.height),
        Fill(1),
        Length(rows),
        Length(panel_rows),
    ];
    let [top, picture, grid, panel]: [Rect; 4] =
        ratatui::layout::Layout::vertical(heights).areas(room);
    let [window, foot]: [Rect; 2] =
        ratatui::layout::Layout::vertical([Fill(1), Length(actions.height)])
            .areas(panel.inner(BORDER));

    let standing = Cell {
        area: Rect {
            x: top.x + tabs.used_width,
            width: top.width - tabs.used_width - 1,
            ..row(top, 0)
        },
        lines: vec![tinted(view.title.clone(), palette::GOLD).into_right_aligned_line()],
        stop: None,
    };
    let fixed = (tabs.placed_at(top).chain([standing]))
        .chain(badges(map, grid))
        .chain(actions.placed_at(foot));
    let layout = Layout {
        panel,
        heading: heading.to_owned(),
        picture,
        fixed: fixed.collect(),
        map: Some(map.id.clone()),
        ..Layout::default()
    };
    layout.with_body(details, window)
}

fn badges(map: &Node, grid: Rect) -> impl Iterator<Item = Cell> {
    let has_worlds: bool =
        matches!(&map.picture, Some(Picture::Map(track, _)) if track.kind == GameKind::Hero);
    let pitch: u16 = grid.width / COLUMNS as u16;
    let rows: u16 = grid.height.max(1);
    (0..).zip(&map.children).map(move |(place, node)| {
        let number: u16 = 1 + if has_worlds { place % rows } else { place };
        let is_chosen: bool = node.role == Role::Choice { is_chosen: true };
        let color: Rgb = match node.emphasis {
            _ if is_chosen => palette::CYAN,
            Emphasis::Quiet => palette::EDGE,
            _ => palette::TEXT,
        };
        let mut line: Line = blank(MARKER_COLUMNS.into()) + tinted(format!("{number:2} "), color);
        line.extend(marks(node));
        Cell {
            area: Rect {
                x: grid.x + place / rows * pitch + (pitch - BADGE_COLUMNS) / 2,
                width: BADGE_COLUMNS,
                ..row(grid, place % rows)
            },
            lines: vec![if is_chosen { line.bold() } else { line }],
            stop: Stop::at(node, &[]).map(|stop| stop.in_run(&map.id)),
        }
    })
}

pub fn draw_picture(track: &Track, helmet: Helmet, area: Rect, surface: &mut Surface) {
    let mut canvas: Canvas = surface.canvas(area, (78, 18));
    if track.kind == GameKind::Hero {
        map::draw_islands(&mut canvas, track, helmet);
    } else {
        draw_ladder(&mut canvas, track);
    }
    canvas.show(surface.buffer);
}

/// A stair with a step for each rung, lit as far as it has been climbed.
fn draw_ladder(canvas: &mut Canvas, track: &Track) {
    canvas.gradient(Rgb::hex(0x28_1c58), Rgb::hex(0x68_48a0));
    let steps: i32 = track.stops.len().max(1) as i32;
    let width: i32 = canvas.width() / steps;
    let left: i32 = (canvas.width() - width * steps) / 2;
    for (step, stop) in (0..).zip(&track.stops) {
        let height: i32 = 2 + (canvas.height() - 6) * step / steps;
        let (x, top): (i32, i32) = (left + step * width, canvas.height() - height);
        let ink: Ink = match (stop.is_won(), stop.is_open) {
            (true, _) => Ink::new(palette::GOLD, '█'),
            (false, true) => Ink::new(palette::CYAN, '▒'),
            (false, false) => Ink::new(palette::EDGE, '░'),
        };
        canvas.fill(x, top, width - 1, height, ink);
        if step as usize == track.chosen {
            canvas.label(x + (width - 1) / 2, top - 2, "▼", palette::WHITE);
        }
    }
}
