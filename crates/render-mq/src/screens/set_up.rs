//! Choosing a game's options and seed, beside a live preview of them.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::hero::Helmet;
use tricade_host::menu::{Entry, Intent, Options};
use tricade_host::play::{Choice, OptionRow, Portrait};
use tricade_host::{Record, Setup, text};

use super::ui::{BUTTON_HEIGHT, GAP, Ui};
use super::{Context, accent};
use crate::hero::portrait;
use crate::input::Bindings;
use crate::kit::Text;
use crate::kit::button::Button;
use crate::kit::color::{CREAM, GOLD, INK, SAND, SLATE, lighten};
use crate::kit::icon::Icon;
use crate::kit::layout::{centered, cut_bottom, cut_left, cut_right, cut_top, grid, inset};

const CHOICE_HEIGHT: f32 = 52.0;
const LEAST_GAP: f32 = 12.0;
const TALLEST_PICTURE: f32 = 104.0;

pub fn draw(records: &[Record], entries: &[Entry], context: &Context, ui: &mut Ui) {
    let options: &Options = context.flow.options();
    let setup: Setup = options.setup();
    let wanted: Vec2 = match (ui.is_tall(), ui.is_small) {
        (true, true) => vec2(640.0, 1400.0),
        (true, false) => vec2(640.0, 1090.0),
        (false, true) => vec2(1460.0, 574.0),
        (false, false) => vec2(1100.0, 574.0),
    };
    let mut page: Rect = ui.closable_card(&setup.kind().to_string(), accent(setup.kind()), wanted);
    let rows: Vec<OptionRow> = setup.option_rows();
    let roomy = Spacing::roomy(ui);
    if ui.is_small && !ui.is_tall() && page.w > 900.0 {
        // On its side, a phone needs all its height for the options.
        let width: f32 = page.w * 0.34;
        let mut side: Rect = cut_left(&mut page, width, 24.0);
        draw_entries(entries, None, &mut side, ui);
        preview(side, context, ui);
    } else if page.w > 900.0 {
        let width: f32 = page.w * 0.42;
        draw_entries(entries, Some(width), &mut page, ui);
        preview(cut_left(&mut page, width, 28.0), context, ui);
    } else {
        draw_entries(entries, None, &mut page, ui);
        let height: f32 = page.h - roomy.height(&rows).max(504.0);
        if height > 260.0 {
            preview(cut_top(&mut page, height.min(480.0), 16.0), context, ui);
        }
    }
    let spacing: Spacing = roomy.fitting(&rows, page.h);
    for row in &rows {
        let places = spacing.section(row.heading, spacing.grid(row), &mut page, ui);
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
    gist(setup, context.conditions.bindings, page, ui);
}

/// Takes the room for the page's buttons off its bottom.
fn draw_entries(entries: &[Entry], preview_width: Option<f32>, page: &mut Rect, ui: &mut Ui) {
    let plays = |entry: &Entry| matches!(entry.intent, Intent::Start | Intent::Continue(_));
    let (playing, others): (Vec<Entry>, Vec<Entry>) = entries.iter().cloned().partition(plays);
    let mut row: Rect = cut_bottom(page, ui.touch(BUTTON_HEIGHT + 4.0), 20.0);
    let others_row: Rect = match preview_width {
        Some(width) => cut_left(&mut row, width, 28.0),
        None if ui.is_tall() || ui.is_small || others.len() > 2 => {
            cut_bottom(page, ui.touch(BUTTON_HEIGHT - 6.0), GAP)
        }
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
    let (goal, style): (String, Text) = (setup.goal(), Text::new(22.2, INK));
    let height: f32 = style.height(&goal, rect.w) + 4.0;
    ui.canvas
        .paragraph(&goal, cut_bottom(&mut rect, height, 10.0), style);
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
fn gist(setup: Setup, bindings: &Bindings, mut page: Rect, ui: &mut Ui) {
    let paragraphs: Vec<&str> = setup.gist();
    if paragraphs.is_empty() || page.h < 100.0 {
        return;
    }
    let style: Text = ui.canvas.legible(Text::new(21.0, INK).left());
    ui.canvas.rounded(page, 18.0, SAND);
    page = inset(page, 18.0);
    for paragraph in paragraphs {
        let paragraph: &str = &bindings.reworded(paragraph);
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
    /// The height of a choice with no picture, which is the least that one with a picture can have.
    plain: f32,
    /// Between two options, and between two choices.
    gap: f32,
    choice_gap: f32,
    /// The most pictures in one line.
    worlds_across: usize,
    helmets_across: usize,
}

impl Spacing {
    fn roomy(ui: &Ui) -> Self {
        let (worlds_across, helmets_across): (usize, usize) = match (ui.is_small, ui.is_tall()) {
            (true, true) => (3, 3),
            (true, false) => (6, 6),
            (false, _) => (3, 6),
        };
        Self {
            picture: TALLEST_PICTURE,
            plain: ui.touch(CHOICE_HEIGHT),
            gap: 24.0,
            choice_gap: if ui.is_small { 5.0 } else { 10.0 },
            worlds_across,
            helmets_across,
        }
    }

    fn fitting(mut self, rows: &[OptionRow], room: f32) -> Self {
        while self.height(rows) > room && (self.picture > self.plain || self.gap > LEAST_GAP) {
            self.picture = (self.picture - 2.0).max(self.plain);
            self.gap = (self.gap - 1.0).max(LEAST_GAP);
        }
        self
    }

    fn grid(self, row: &OptionRow) -> Grid {
        let portrait: Option<Portrait> = row.choices.first().and_then(|choice| choice.portrait);
        let columns: usize = row.choices.len().min(match portrait {
            Some(Portrait::World(_)) => self.worlds_across,
            Some(Portrait::Helmet(_)) => self.helmets_across,
            None => usize::MAX,
        });
        Grid {
            columns,
            lines: row.choices.len().div_ceil(columns),
            has_pictures: portrait.is_some(),
        }
    }

    /// Of the options and the row of seeds under them.
    fn height(self, rows: &[OptionRow]) -> f32 {
        let heights = rows
            .iter()
            .map(|row| self.grid_height(self.grid(row)) + self.gap);
        heights.sum::<f32>() + self.plain
    }

    fn grid_height(self, grid: Grid) -> f32 {
        let line: f32 = if grid.has_pictures {
            self.picture
        } else {
            self.plain
        };
        grid.lines as f32 * (line + self.choice_gap) - self.choice_gap
    }

    /// Takes room for a heading and its choices off the page, and gives their places.
    fn section(self, heading: &str, shape: Grid, page: &mut Rect, ui: &mut Ui) -> Vec<Rect> {
        let mut area: Rect = cut_top(page, self.grid_height(shape), self.gap);
        let label = Rect {
            h: self.plain - 6.0,
            ..cut_left(&mut area, 100.0, 4.0)
        };
        ui.canvas
            .label(heading, label, Text::new(24.0, SLATE).left());
        grid(area, shape.columns, shape.lines, self.choice_gap).collect()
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
