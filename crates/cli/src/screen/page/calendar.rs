//! A month of days, each with its three results.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use tricade_host::menu::{Entry, Intent};
use tricade_host::progress::{Calendar, CalendarDay};

use super::today::color;
use crate::commands::today::{LEGEND, WEEKDAYS, mark};
use crate::screen::input::Press;
use crate::screen::paint::{Rgb, palette};
use crate::screen::widget::{List, Shortcut, Surface, row, tinted};

const DAY_COLUMNS: u16 = 9;
const WEEK: usize = WEEKDAYS.len();
/// The names of the days, and six weeks with a row between each two.
const GRID_ROWS: u16 = 13;

/// The latest day that can be played.
pub fn last_open(calendar: &Calendar) -> usize {
    calendar
        .days
        .iter()
        .rposition(|day| day.is_open)
        .unwrap_or(0)
}

pub fn press(
    calendar: &Calendar,
    entries: Vec<Entry>,
    list: &mut List,
    press: Press,
) -> Option<Intent> {
    let selected: usize = list.selected.min(last_open(calendar));
    let wanted: usize = match press {
        Press::Left | Press::Previous => selected.saturating_sub(1),
        Press::Right | Press::Next | Press::Tab => selected + 1,
        Press::Up => selected.checked_sub(WEEK).unwrap_or(selected),
        Press::Down => selected + WEEK,
        Press::Home => 0,
        Press::End => usize::MAX,
        Press::Enter => return Some(Intent::Today(calendar.days[selected].day)),
        Press::Row(place) => return Some(Intent::Today(calendar.days.get(place)?.day)),
        Press::Escape | Press::Char('q') => return Some(Intent::Back),
        _ => {
            return entries
                .into_iter()
                .find(|entry| initial(entry) == press)
                .map(|entry| entry.intent);
        }
    };
    list.selected = wanted.min(last_open(calendar));
    None
}

pub fn draw(calendar: &Calendar, entries: &[Entry], list: List, surface: &mut Surface) {
    let title: String = calendar.month.month_in_words();
    let inside: Rect = surface.card(&title, WEEK as u16 * DAY_COLUMNS, GRID_ROWS + 2);
    let names: String = WEEKDAYS.map(|name| format!(" {name:8}")).concat();
    surface.line(inside, 0, tinted(names, palette::MUTED));
    let selected: usize = list.selected.min(last_open(calendar));
    for (place, day) in calendar.days.iter().enumerate() {
        let week = ((place + calendar.month.of_week()) / WEEK) as u16;
        let cells = Rect {
            x: inside.x + day.day.of_week() as u16 * DAY_COLUMNS,
            width: DAY_COLUMNS - 1,
            ..row(inside, 2 + 2 * week)
        };
        let line: Line = describe(day, calendar);
        surface.line(
            cells,
            0,
            if place == selected {
                line.reversed()
            } else {
                line
            },
        );
        if day.is_open {
            surface.hotspot(cells, Press::Row(place));
        }
    }
    surface.line(inside, GRID_ROWS + 1, tinted(LEGEND, palette::MUTED));

    let labels: Vec<String> = entries
        .iter()
        .map(|entry| entry.label.to_lowercase())
        .collect();
    let mut shortcuts: Vec<Shortcut> = vec![
        Shortcut::new("←↑↓→", "move", Press::Right),
        Shortcut::new("Enter", "open", Press::Enter),
    ];
    for (entry, label) in entries.iter().zip(&labels) {
        shortcuts.push(Shortcut::new(
            entry.label.get(..1).unwrap_or(""),
            label,
            initial(entry),
        ));
    }
    shortcuts.push(Shortcut::new("Esc", "back", Press::Escape));
    surface.shortcuts(&shortcuts);
}

fn initial(entry: &Entry) -> Press {
    Press::Char(
        entry
            .label
            .to_lowercase()
            .chars()
            .next()
            .unwrap_or_default(),
    )
}

fn describe(day: &CalendarDay, calendar: &Calendar) -> Line<'static> {
    let ink: Rgb = match day.is_open {
        true if day.day == calendar.now => palette::GOLD,
        true => palette::TEXT,
        false => palette::EDGE,
    };
    let mut line = Line::from(tinted(format!(" {:2} ", day.day.of_month()), ink));
    for attempt in day.attempts.into_iter().filter(|_| day.is_open) {
        line.push_span(tinted(mark(attempt).to_string(), color(attempt)));
    }
    line
}
