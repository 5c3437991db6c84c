//! The journey: the map of islands or a ladder of puzzles, the chosen stop, and the ending.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use tricade_core::GameKind;
use tricade_core::hero::Helmet;
use tricade_host::journey::{ENDING, Stop, Track};
use tricade_host::menu::{Entry, Intent};

use super::menu::Menu;
use crate::screen::input::Press;
use crate::screen::paint::{Canvas, Ink, Rgb, palette};
use crate::screen::scene::map;
use crate::screen::widget::{List, Shortcut, Surface, row, stars, strong, tinted};

/// One for each world. The stops run down a column, and then on to the next.
const COLUMNS: usize = 6;
const DETAIL_ROWS: u16 = 7;

fn stops_in_column(track: &Track) -> usize {
    track.stops.len().div_ceil(COLUMNS).max(1)
}

pub fn press(track: &Track, entries: Vec<Entry>, press: Press) -> Option<Intent> {
    let games: &[GameKind] = GameKind::ALL;
    let place: usize = games.iter().position(|&kind| kind == track.kind)?;
    Some(match press {
        Press::Up | Press::Previous => Intent::Stop(track.chosen.checked_sub(1)?),
        Press::Down | Press::Next => Intent::Stop(track.chosen + 1),
        Press::Left => Intent::Stop(track.chosen.checked_sub(stops_in_column(track))?),
        Press::Right => Intent::Stop(track.chosen + stops_in_column(track)),
        Press::Row(stop) if stop != track.chosen => Intent::Stop(stop),
        Press::Tab => Intent::Journey(games[(place + 1) % games.len()]),
        Press::Char(digit @ '1'..='9') => {
            Intent::Journey(*games.get(digit as usize - '1' as usize)?)
        }
        Press::Escape | Press::Char('q') => Intent::Back,
        _ => {
            let press: Press = if let Press::Row(_) = press {
                Press::Enter
            } else {
                press
            };
            let is_pressed = |entry: &Entry| key(entry).is_some_and(|(_, key)| key == press);
            entries.into_iter().find(is_pressed)?.intent
        }
    })
}

/// The key of an entry that is not one of the tabs.
fn key(entry: &Entry) -> Option<(&'static str, Press)> {
    match entry.intent {
        Intent::TakeOn(_) => Some(("Enter", Press::Enter)),
        Intent::Choose(_) => Some(("H", Press::Char('h'))),
        Intent::Ending => Some(("E", Press::Char('e'))),
        _ => None,
    }
}

pub fn draw(track: &Track, entries: &[Entry], helmet: Helmet, surface: &mut Surface) {
    use Constraint::{Fill, Length, Max};

    let rows = stops_in_column(track) as u16;
    let whole: Rect = surface.area().centered(Max(96), Max(30));
    let [tabs, picture, grid, details, _] = Layout::vertical([
        Length(1),
        Fill(1),
        Length(rows),
        Length(DETAIL_ROWS),
        Length(1),
    ])
    .areas(whole);
    draw_tabs(track, surface, tabs);
    let mut canvas: Canvas = surface.canvas(picture, (78, 18));
    if track.kind == GameKind::Hero {
        map::draw_islands(&mut canvas, track, helmet);
    } else {
        draw_ladder(&mut canvas, track);
    }
    canvas.show(surface.buffer);

    let width: u16 = grid.width / COLUMNS as u16;
    for (place, stop) in track.stops.iter().enumerate() {
        let cells = Rect {
            x: grid.x + place as u16 / rows * width,
            width,
            ..row(grid, place as u16 % rows)
        };
        surface.line(cells, 0, badge(stop, place, track).centered());
        surface.hotspot(cells, Press::Row(place));
    }
    if let Some(stop) = track.stops.get(track.chosen) {
        draw_details(stop, surface, details);
    }
    let mut shortcuts: Vec<Shortcut> = vec![Shortcut::new("←↑↓→", "move", Press::Down)];
    for entry in entries {
        shortcuts.extend(key(entry).map(|(name, press)| Shortcut::new(name, &entry.label, press)));
    }
    shortcuts.push(Shortcut::new("Tab", "next game", Press::Tab));
    shortcuts.push(Shortcut::new("Esc", "back", Press::Escape));
    surface.shortcuts(&shortcuts);
}

fn draw_tabs(track: &Track, surface: &mut Surface, mut room: Rect) {
    surface.line(
        room,
        0,
        tinted(track.standing() + " ", palette::GOLD).into_right_aligned_line(),
    );
    for (digit, &kind) in ('1'..).zip(GameKind::ALL) {
        let tab: Span = if kind == track.kind {
            strong(format!(" [{}] ", Track::name(kind)), palette::GOLD)
        } else {
            tinted(format!("  {}  ", Track::name(kind)), palette::MUTED)
        };
        room.width = tab.width() as u16;
        surface.line(room, 0, tab);
        surface.hotspot(room, Press::Char(digit));
        room.x += room.width;
    }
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

fn badge(stop: &Stop, place: usize, track: &Track) -> Line<'static> {
    let is_chosen: bool = place == track.chosen;
    let number: usize = 1 + if stop.world.is_some() {
        place % stops_in_column(track)
    } else {
        place
    };
    let name = format!("{}{number:2} ", if is_chosen { "►" } else { " " });
    let line: Line = if stop.is_open {
        tinted(
            name,
            if is_chosen {
                palette::GOLD
            } else {
                palette::TEXT
            },
        ) + tinted(stars(stop.earned) + " ", palette::GOLD)
    } else {
        tinted(name + "    ", palette::EDGE).into()
    };
    if is_chosen { line.reversed() } else { line }
}

fn draw_details(stop: &Stop, surface: &mut Surface, area: Rect) {
    let inside: Rect = surface.panel(area, &stop.title);
    let below: u16 = surface.paragraph(inside, 0, stop.about, palette::TEXT);
    for ((index, medal), earned) in (below..).zip(&stop.medals).zip(stop.earned) {
        let color: Rgb = if earned {
            palette::GOLD
        } else {
            palette::MUTED
        };
        surface.line(
            inside,
            index,
            tinted(format!("{} {medal}", stars([earned])), color),
        );
    }
    let mut notes: Vec<String> = Vec::from_iter(stop.best.map(|best| format!("Best: {best}.")));
    if !stop.is_open {
        notes.push("It opens as you win the ones before it.".to_owned());
    }
    notes.extend(stop.companion.map(|friend| {
        let state: &str = if stop.is_won() {
            "is free"
        } else {
            "waits here"
        };
        format!("{} {} {state}.", friend.name, friend.creature)
    }));
    surface.line(
        inside,
        inside.height.saturating_sub(1),
        tinted(notes.join(" "), palette::CYAN),
    );
}

pub fn draw_ending(menu: &Menu, list: List, helmet: Helmet, surface: &mut Surface) {
    use Constraint::{Fill, Length, Max};

    let [picture, words, _] =
        Layout::vertical([Fill(1), Length(9), Length(1)]).areas(surface.area());
    let mut canvas: Canvas = surface.canvas(picture, (78, 24));
    map::draw_homecoming(&mut canvas, helmet);
    canvas.show(surface.buffer);
    let inside: Rect = surface.panel(words.centered_horizontally(Max(80)), "The end");
    surface.paragraph(inside, 0, &ENDING.join("\n"), palette::TEXT);
    menu.draw_rows(list, surface, row(inside, inside.height - 1));
}
