//! A day's three games, and the calendar of days.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_host::menu::{Entry, Intent};
use tricade_host::progress::{Attempt, Calendar, CalendarDay, DailyGame, Today};
use tricade_host::text;

use super::ui::{BUTTON_HEIGHT, GAP, Ui};
use crate::kit::Text;
use crate::kit::button::Button;
use crate::kit::color::{BERRY, GOLD, GRAPE, INK, LEAF, SAND, SLATE, SNOW, darken};
use crate::kit::icon::Icon;
use crate::kit::layout::{centered, cut_bottom, cut_left, cut_right, cut_top, grid, inset};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

pub fn draw(today: &Today, entries: &[Entry], ui: &mut Ui) {
    let heading: &str = if today.is_now {
        "Today's three"
    } else {
        "A day gone by"
    };
    let mut page: Rect =
        ui.closable_card(heading, GRAPE, vec2(820.0, 478.0 + ui.touch(BUTTON_HEIGHT)));
    let actions: Rect = cut_bottom(&mut page, ui.touch(BUTTON_HEIGHT), GAP + 4.0);
    let mut top: Rect = cut_top(&mut page, 44.0, GAP);
    if today.streak > 0 {
        let streak = format!("{} in a row", text::count(today.streak, "day"));
        let style = Text::new(23.0, INK);
        let chip: Rect = cut_right(&mut top, style.width(&streak) + 36.0, GAP);
        ui.canvas.rounded(chip, 22.0, GOLD);
        ui.canvas.label(&streak, chip, style);
    }
    ui.canvas
        .label(&today.day.in_words(), top, Text::new(28.0, INK).left());

    // The first game that is still to play has the focus.
    let mut games: Vec<(&DailyGame, Rect)> = today
        .games
        .iter()
        .zip(grid(page, 1, today.games.len(), GAP))
        .collect();
    games.sort_by_key(|(game, _)| game.attempt.has_ended());
    games
        .into_iter()
        .for_each(|(game, row)| draw_game(game, row, ui));
    ui.entry_row(actions, entries, None);
}

fn draw_game(game: &DailyGame, row: Rect, ui: &mut Ui) {
    let name = game.setup.kind().to_string();
    ui.icon_button(
        row,
        &name,
        Button::new("").color(SAND),
        Intent::TakeOn(game.challenge.clone()),
    );
    let mut face = Rect::new(row.x + 16.0, row.y + 8.0, row.w - 32.0, row.h - 22.0);
    let badge: Vec2 = cut_left(&mut face, 76.0, 16.0).center();
    ui.game_badge(game.setup.kind(), badge, 76.0);
    if let Attempt::Ended { won, .. } = game.attempt {
        let corner: Vec2 = badge + vec2(32.0, -30.0);
        ui.canvas
            .circle(corner, 17.0, if won { LEAF } else { BERRY });
        ui.canvas.icon(
            if won { Icon::Tick } else { Icon::Cross },
            corner,
            18.0,
            SNOW,
        );
    }
    let verb: Rect = centered(cut_right(&mut face, 124.0, 6.0).center(), vec2(124.0, 52.0));
    ui.canvas.rounded(
        verb,
        26.0,
        if game.attempt.has_ended() { SNOW } else { GOLD },
    );
    ui.canvas
        .label(game.attempt.verb(), verb, Text::new(25.0, INK));

    let lines: [(String, Text); 3] = [
        (name, Text::new(27.0, INK)),
        (game.describe(), Text::new(23.0, INK)),
        (game.attempt.to_string(), Text::new(23.0, SLATE)),
    ];
    for ((line, style), rect) in lines.into_iter().zip(grid(face, 1, 3, 0.0)) {
        ui.canvas.label(&line, rect, style.left());
    }
}

pub fn draw_calendar(calendar: &Calendar, entries: &[Entry], ui: &mut Ui) {
    // On its side, a phone has room for six weeks only with the buttons beside them.
    let is_low: bool = ui.is_small && !ui.is_tall();
    let wanted = vec2(
        if is_low { 1000.0 } else { 760.0 },
        if ui.is_tall() { 760.0 } else { 574.0 },
    );
    let mut page: Rect = ui.closable_card(&calendar.month.month_in_words(), GRAPE, wanted);
    if is_low {
        let side: Rect = cut_right(&mut page, 200.0, GAP);
        for (entry, rect) in entries.iter().zip(grid(
            centered(side.center(), vec2(side.w, 300.0)),
            1,
            3,
            GAP,
        )) {
            ui.entry(rect, entry, None);
        }
    } else {
        ui.entry_row(
            cut_bottom(&mut page, ui.touch(BUTTON_HEIGHT), GAP),
            entries,
            None,
        );
    }
    for (name, rect) in WEEKDAYS
        .into_iter()
        .zip(grid(cut_top(&mut page, 30.0, 6.0), 7, 1, 6.0))
    {
        ui.canvas.label(name, rect, Text::new(23.0, SLATE));
    }
    let blanks: usize = calendar.month.of_week();
    let weeks: usize = (blanks + calendar.days.len()).div_ceil(7);
    for (day, rect) in calendar
        .days
        .iter()
        .zip(grid(page, 7, weeks, 6.0).skip(blanks))
    {
        draw_day(day, day.day == calendar.now, rect, ui);
    }
}

/// Under its number, a day has a mark for each game: a tick, a cross or a dot.
fn draw_day(day: &CalendarDay, is_today: bool, rect: Rect, ui: &mut Ui) {
    let number = day.day.of_month().to_string();
    if !day.is_open {
        return ui.canvas.label(&number, rect, Text::new(23.0, SLATE));
    }
    let button = Button::new("").color(if is_today { GOLD } else { SAND });
    ui.icon_button(rect, &day.day.to_string(), button, Intent::Today(day.day));
    let mut face: Rect = inset(rect, 5.0);
    let marks: Rect = cut_bottom(&mut face, 26.0, 0.0).offset(vec2(0.0, -4.0));
    ui.canvas.label(&number, face, Text::new(25.0, INK));
    for (attempt, mark) in
        day.attempts
            .iter()
            .zip(grid(centered(marks.center(), vec2(69.0, 22.0)), 3, 1, 0.0))
    {
        let Attempt::Ended { won, .. } = *attempt else {
            ui.canvas.circle(mark.center(), 3.5, darken(SAND, 0.3));
            continue;
        };
        let (color, icon): (Color, Icon) = if won {
            (LEAF, Icon::Tick)
        } else {
            (BERRY, Icon::Cross)
        };
        ui.canvas.circle(mark.center(), 10.5, color);
        ui.canvas.icon(icon, mark.center(), 12.0, SNOW);
    }
}
