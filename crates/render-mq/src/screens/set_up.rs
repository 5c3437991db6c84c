//! Choosing a game's options and seed, beside a live preview of them.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::hero::Helmet;
use tricade_host::menu::{Entry, Intent, Options};
use tricade_host::play::{Choice, OptionRow, Portrait};
use tricade_host::{Record, Setup, text};

use super::ui::{BUTTON_HEIGHT, GAP, Ui};
use super::{Context, accent};
use crate::hero::portrait;
use crate::kit::Text;
use crate::kit::button::Button;
use crate::kit::color::{CREAM, GOLD, INK, SAND, SLATE, lighten};
use crate::kit::icon::Icon;
use crate::kit::layout::{centered, cut_bottom, cut_left, cut_right, cut_top, grid, inset};

const CHOICE_HEIGHT: f32 = 52.0;
const CHOICE_GAP: f32 = 10.0;
const TALLEST_PICTURE: f32 = 104.0;
const WORLDS_ACROSS: usize = 3;

pub fn draw(records: &[Record], entries: &[Entry], context: &Context, ui: &mut Ui) {
    let options: &Options = context.flow.options();
    let setup: Setup = options.setup();
    let wanted: Vec2 = if ui.is_tall() {
        vec2(640.0, 1090.0)
    } else {
        vec2(1100.0, 574.0)
    };
    let mut page: Rect = ui.closable_card(&setup.kind().to_string(), accent(setup.kind()), wanted);
    let preview_width: Option<f32> = (page.w > 900.0).then_some(page.w * 0.42);
    draw_entries(entries, preview_width, &mut page, ui);

    let rows: Vec<OptionRow> = setup.option_rows();
    if let Some(width) = preview_width {
        preview(cut_left(&mut page, width, 28.0), context, ui);
    } else if page.h > 800.0 {
        let height: f32 = page.h - Spacing::ROOMY.height(&rows).max(504.0);
        preview(cut_top(&mut page, height, 16.0), context, ui);
    }
    let spacing = Spacing::fitting(&rows, page.h);
    for row in &rows {
        let places = spacing.section(row.heading, Grid::of(row), &mut page, ui);
        for (choice, rect) in row.choices.iter().zip(places) {
            draw_choice(choice, choice.setup == setup, rect, ui);
            if let Some(item) = context.flow.lacks(choice.setup) {
                let tag: Rect = centered(
                    vec2(rect.center().x, rect.y + 2.0),
                    vec2(rect.w.min(92.0), 30.0),
                );
                ui.canvas
                    .zoomed(tag.center(), 0.7, |canvas| canvas.rounded(tag, 15.0, INK));
                ui.canvas
                    .label(&item.price().to_string(), tag, Text::new(18.0, GOLD));
            }
            if choice.has_star(records) {
                ui.canvas.icon(
                    Icon::Star,
                    vec2(rect.x + 28.0, rect.center().y - 3.0),
                    24.0,
                    INK,
                );
            }
        }
    }
    let seeds = options.seed_offers();
    let places = spacing.section("Seed", Grid::plain(seeds.len()), &mut page, ui);
    for (seed, rect) in seeds.into_iter().zip(places) {
        ui.choice(rect, seed.label, seed.is_chosen, seed.intent);
    }
    gist(setup, page, ui);
}

/// Takes the room for the page's buttons off its bottom.
fn draw_entries(entries: &[Entry], preview_width: Option<f32>, page: &mut Rect, ui: &mut Ui) {
    let plays = |entry: &Entry| matches!(entry.intent, Intent::Start | Intent::Continue(_));
    let (playing, others): (Vec<Entry>, Vec<Entry>) = entries.iter().cloned().partition(plays);
    let mut row: Rect = cut_bottom(page, BUTTON_HEIGHT + 4.0, 20.0);
    let others_row: Rect = match preview_width {
        Some(width) => cut_left(&mut row, width, 28.0),
        None if ui.is_tall() || others.len() > 2 => cut_bottom(page, BUTTON_HEIGHT - 6.0, GAP),
        None => return ui.entry_row(row, entries, None),
    };
    if let [play, resume] = &playing[..] {
        ui.entry(cut_right(&mut row, 170.0, GAP), play, Some(GOLD));
        ui.resume_button(row, resume, lighten(GOLD, 0.55));
    } else {
        ui.entry_row(row, &playing, None);
    }
    ui.entry_row(others_row, &others, None);
}

fn preview(mut rect: Rect, context: &Context, ui: &mut Ui) {
    let setup: Setup = context.flow.options().setup();
    if let Setup::Hero(options) = setup {
        armoury(options.helmet(), cut_bottom(&mut rect, 84.0, 8.0), ui);
    }
    ui.canvas.label(
        &setup.goal(),
        cut_bottom(&mut rect, 32.0, 8.0),
        Text::new(22.0, INK),
    );
    context.demo(setup.kind(), rect, ui);
}

/// The weapons that a helmet's chests hold.
fn armoury(helmet: Helmet, area: Rect, ui: &mut Ui) {
    ui.canvas.rounded(area, 18.0, INK);
    for (weapon, mut cell) in helmet
        .weapons()
        .into_iter()
        .zip(grid(inset(area, 6.0), 4, 1, 4.0))
    {
        ui.canvas.label(
            &text::capitalised(weapon),
            cut_bottom(&mut cell, 22.0, 0.0),
            Text::new(19.0, CREAM),
        );
        portrait::weapon(ui.canvas, cell, weapon);
    }
}

/// The gist of a puzzle's rules, in as many of their paragraphs as there is room for.
fn gist(setup: Setup, mut page: Rect, ui: &mut Ui) {
    let paragraphs: Vec<&str> = setup.gist();
    if paragraphs.is_empty() {
        return;
    }
    let style = Text::new(21.0, INK).left();
    ui.canvas.rounded(page, 18.0, SAND);
    page = inset(page, 18.0);
    for paragraph in paragraphs {
        let height: f32 = style.height(paragraph, page.w - 26.0);
        if height > page.h {
            break;
        }
        let mut lines: Rect = cut_top(&mut page, height, 12.0);
        let bullet: Vec2 = cut_left(&mut lines, 26.0, 0.0).point() + vec2(6.0, 14.0);
        ui.canvas.circle(bullet, 6.0, accent(setup.kind()));
        ui.canvas.paragraph(paragraph, lines, style);
    }
}

/// How the choices of one option are arranged.
#[derive(Clone, Copy)]
struct Grid {
    columns: usize,
    lines: usize,
    has_pictures: bool,
}

impl Grid {
    fn of(row: &OptionRow) -> Self {
        let portrait: Option<Portrait> = row.choices.first().and_then(|choice| choice.portrait);
        let columns: usize = match portrait {
            Some(Portrait::World(_)) => WORLDS_ACROSS,
            Some(Portrait::Helmet(_)) | None => row.choices.len(),
        };
        Self {
            columns,
            lines: row.choices.len().div_ceil(columns),
            has_pictures: portrait.is_some(),
        }
    }

    const fn plain(columns: usize) -> Self {
        Self {
            columns,
            lines: 1,
            has_pictures: false,
        }
    }
}

/// The sizes that give way when there are many options.
#[derive(Clone, Copy)]
struct Spacing {
    picture: f32,
    gap: f32,
}

impl Spacing {
    const ROOMY: Self = Self {
        picture: TALLEST_PICTURE,
        gap: 24.0,
    };

    fn fitting(rows: &[OptionRow], room: f32) -> Self {
        let mut spacing = Self::ROOMY;
        while spacing.height(rows) > room && spacing.picture > CHOICE_HEIGHT {
            spacing.picture -= 2.0;
            spacing.gap = (spacing.gap - 1.0).max(12.0);
        }
        spacing
    }

    /// Of the options and the row of seeds under them.
    fn height(self, rows: &[OptionRow]) -> f32 {
        let heights = rows
            .iter()
            .map(|row| self.grid_height(Grid::of(row)) + self.gap);
        heights.sum::<f32>() + CHOICE_HEIGHT
    }

    fn grid_height(self, grid: Grid) -> f32 {
        let line: f32 = if grid.has_pictures {
            self.picture
        } else {
            CHOICE_HEIGHT
        };
        grid.lines as f32 * (line + CHOICE_GAP) - CHOICE_GAP
    }

    /// Takes room for a heading and its choices off the page, and gives their places.
    fn section(self, heading: &str, shape: Grid, page: &mut Rect, ui: &mut Ui) -> Vec<Rect> {
        let mut area: Rect = cut_top(page, self.grid_height(shape), self.gap);
        let label = Rect {
            h: CHOICE_HEIGHT - 6.0,
            ..cut_left(&mut area, 100.0, 4.0)
        };
        ui.canvas
            .label(heading, label, Text::new(24.0, SLATE).left());
        grid(area, shape.columns, shape.lines, CHOICE_GAP).collect()
    }
}

fn draw_choice(choice: &Choice, is_chosen: bool, rect: Rect, ui: &mut Ui) {
    let intent = Intent::Choose(choice.setup);
    let Some(portrait) = choice.portrait else {
        return ui.choice(rect, &choice.label, is_chosen, intent);
    };
    let button = Button::new("").color(if is_chosen { GOLD } else { SAND });
    ui.icon_button(rect, &choice.label, button, intent);
    let mut frame: Rect = inset(rect, 6.0);
    let caption: Rect = cut_bottom(&mut frame, 26.0, 2.0).offset(vec2(0.0, -1.0));
    ui.canvas
        .label(&choice.label, caption, Text::new(20.0, INK));
    match portrait {
        Portrait::World(world) => portrait::world(ui.canvas, frame, world),
        Portrait::Helmet(helmet) => portrait::helmet(ui.canvas, frame, helmet, ui.age + rect.x),
    }
    if is_chosen {
        ui.tick_mark(rect);
    }
}
