//! Choosing a game's options and seed, beside a live preview of them.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::GameKind;
use tricade_core::escape::{self, Difficulty};
use tricade_core::hero::{self, Helmet, Level, World};
use tricade_core::matching::{self, Mode};
use tricade_host::args::SeedChoice;
use tricade_host::{Record, text};

use super::ui::{BUTTON_HEIGHT, GAP, Ui};
use super::{View, accent};
use crate::app::Command;
use crate::hero::portrait;
use crate::kit::button::Button;
use crate::kit::color::{CREAM, GOLD, INK, SAND, SLATE};
use crate::kit::icon::Icon;
use crate::kit::layout::{cut_bottom, cut_left, cut_right, cut_top, grid, inset};
use crate::kit::{Canvas, Text};
use crate::setup::Setup;

const CHOICE_HEIGHT: f32 = 52.0;
const CHOICE_GAP: f32 = 10.0;

pub fn draw(records: &[Record], view: &mut View, ui: &mut Ui) {
    let kind: GameKind = view.setup.kind();
    let wanted: Vec2 = if ui.is_tall() {
        vec2(640.0, 1090.0)
    } else {
        vec2(1100.0, 574.0)
    };
    let mut page: Rect = ui.closable_card(&kind.to_string(), accent(kind), wanted);

    let mut actions: Rect = cut_bottom(&mut page, BUTTON_HEIGHT + 4.0, 20.0);
    let wide: bool = page.w > 900.0;
    let preview_width: f32 = page.w * 0.42;
    let play: Rect = match wide {
        true => cut_right(&mut actions, page.w - preview_width - 28.0, 28.0),
        false => cut_right(&mut actions, page.w * 0.3, GAP),
    };
    ui.button(
        play,
        Button::new("Play").icon(Icon::Play).color(GOLD),
        Command::Start,
    );
    let others: [(&str, Icon, Command); 2] = [
        ("How to play", Icon::Help, Command::HowToPlay(kind)),
        ("Watch bot", Icon::Bot, Command::WatchBot),
    ];
    for ((label, icon, command), rect) in others.into_iter().zip(grid(actions, 2, 1, GAP)) {
        ui.button(rect, Button::new(label).icon(icon), command);
    }

    if wide {
        preview(cut_left(&mut page, preview_width, 28.0), view, ui);
    } else if page.h > 800.0 {
        let height: f32 = page.h - 504.0;
        preview(cut_top(&mut page, height, 16.0), view, ui);
    }
    match view.setup {
        Setup::Hero(options) => hero_choices(options, records, &mut page, ui),
        Setup::Matching(options) => matching_choices(options, &mut page, ui),
        Setup::Escape(options) => escape_choices(options, &mut page, ui),
    }
    seed_choices(view.seed, &mut page, ui);
    if kind != GameKind::Hero {
        gist(view.setup, page, ui);
    }
}

fn preview(mut rect: Rect, view: &mut View, ui: &mut Ui) {
    let caption: String = match view.setup {
        Setup::Hero(options) => {
            armoury(options.helmet(), cut_bottom(&mut rect, 84.0, 8.0), ui);
            text::hero::world(options.world()).to_owned()
        }
        Setup::Matching(options) => text::matching::goal(options),
        Setup::Escape(options) => format!(
            "Get out within {} code entries.",
            options.difficulty().entries()
        ),
    };
    ui.canvas.label(
        &caption,
        cut_bottom(&mut rect, 32.0, 8.0),
        Text::new(22.0, INK),
    );
    view.demos
        .card(view.setup.kind())
        .draw(ui.canvas, rect, &view.moment);
    ui.canvas.round_corners(rect, 18.0, CREAM);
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
    let kind: GameKind = setup.kind();
    let rules: &[&str] = text::instructions(kind);
    // The third paragraph has Classic's limit, and the last has Skill's.
    let third: Option<&&str> = match setup {
        Setup::Matching(options) if options.mode() == Mode::Skill => rules.last(),
        _ => rules.get(2),
    };
    let style = Text::new(21.0, INK).left();
    ui.canvas.rounded(page, 18.0, SAND);
    page = inset(page, 18.0);
    for paragraph in rules.iter().take(2).chain(third) {
        let height: f32 = style.height(paragraph, page.w - 26.0);
        if height > page.h {
            break;
        }
        let mut lines: Rect = cut_top(&mut page, height, 12.0);
        let bullet: Vec2 = cut_left(&mut lines, 26.0, 0.0).point() + vec2(6.0, 14.0);
        ui.canvas.circle(bullet, 6.0, accent(kind));
        ui.canvas.paragraph(paragraph, lines, style);
    }
}

/// Takes room for a heading and rows of choices off the page, and gives their places.
fn section(
    heading: &str,
    columns: usize,
    rows: usize,
    height: f32,
    page: &mut Rect,
    ui: &mut Ui,
) -> impl Iterator<Item = Rect> + use<> {
    let mut area: Rect = cut_top(page, rows as f32 * (height + CHOICE_GAP) - CHOICE_GAP, 24.0);
    let label = Rect {
        h: CHOICE_HEIGHT - 6.0,
        ..cut_left(&mut area, 100.0, 4.0)
    };
    ui.canvas
        .label(heading, label, Text::new(24.0, SLATE).left());
    grid(area, columns, rows, CHOICE_GAP)
}

fn hero_choices(options: hero::Options, records: &[Record], page: &mut Rect, ui: &mut Ui) {
    let choose = |options: hero::Options| Command::Choose(Setup::Hero(options));
    for (&world, rect) in World::ALL
        .iter()
        .zip(section("World", 3, 2, 96.0, page, ui))
    {
        let command: Command = choose(options.with_world(world));
        pictured_choice(
            rect,
            &world.to_string(),
            world == options.world(),
            command,
            ui,
            |canvas, frame| portrait::world(canvas, frame, world),
        );
    }
    for (&level, rect) in Level::ALL
        .iter()
        .zip(section("Level", 3, 1, CHOICE_HEIGHT, page, ui))
    {
        ui.choice(
            rect,
            &level.to_string(),
            level == options.level(),
            choose(options.with_level(level)),
        );
        let mode = format!("{} {level}", options.world());
        if records
            .iter()
            .any(|record| record.mode == mode && record.won > 0)
        {
            ui.canvas.icon(
                Icon::Star,
                vec2(rect.x + 28.0, rect.center().y - 3.0),
                24.0,
                INK,
            );
        }
    }
    for (&helmet, rect) in Helmet::ALL
        .iter()
        .zip(section("Helmet", 4, 1, 108.0, page, ui))
    {
        let (command, time): (Command, f32) =
            (choose(options.with_helmet(helmet)), ui.age + rect.x);
        pictured_choice(
            rect,
            &helmet.to_string(),
            helmet == options.helmet(),
            command,
            ui,
            |canvas, frame| portrait::helmet(canvas, frame, helmet, time),
        );
    }
}

fn pictured_choice(
    rect: Rect,
    name: &str,
    is_chosen: bool,
    command: Command,
    ui: &mut Ui,
    picture: impl FnOnce(&mut Canvas, Rect),
) {
    ui.icon_button(
        rect,
        name,
        Button::new("").color(if is_chosen { GOLD } else { SAND }),
        command,
    );
    let mut frame: Rect = inset(rect, 6.0);
    let caption: Rect = cut_bottom(&mut frame, 26.0, 2.0).offset(vec2(0.0, -1.0));
    ui.canvas.label(name, caption, Text::new(20.0, INK));
    picture(ui.canvas, frame);
    if is_chosen {
        ui.tick_mark(rect);
    }
}

fn matching_choices(options: matching::Options, page: &mut Rect, ui: &mut Ui) {
    let classic: matching::Options = matching::Options::default();
    let skill = |poles: u8| classic.with_skill(poles).unwrap_or(classic);
    let choose = |options: matching::Options| Command::Choose(Setup::Matching(options));
    let modes: [(&str, matching::Options); 2] =
        [("Classic", classic), ("Skill", skill(options.poles()))];
    for ((label, mode), rect) in
        modes
            .into_iter()
            .zip(section("Mode", 2, 1, CHOICE_HEIGHT, page, ui))
    {
        ui.choice(rect, label, mode.mode() == options.mode(), choose(mode));
    }
    if options.mode() == Mode::Skill {
        let places = section(
            "Wands",
            matching::Options::SKILL_POLES.count(),
            1,
            CHOICE_HEIGHT,
            page,
            ui,
        );
        for (poles, rect) in matching::Options::SKILL_POLES.zip(places) {
            ui.choice(
                rect,
                &poles.to_string(),
                poles == options.poles(),
                choose(skill(poles)),
            );
        }
    }
}

fn escape_choices(options: escape::Options, page: &mut Rect, ui: &mut Ui) {
    let modes: [(&str, Difficulty); 2] = [
        ("Normal", Difficulty::default()),
        ("Easy", Difficulty::Easy),
    ];
    for ((label, difficulty), rect) in
        modes
            .into_iter()
            .zip(section("Mode", 2, 1, CHOICE_HEIGHT, page, ui))
    {
        let command = Command::Choose(Setup::Escape(options.with_difficulty(difficulty)));
        ui.choice(rect, label, difficulty == options.difficulty(), command);
    }
}

fn seed_choices(seed: &str, page: &mut Rect, ui: &mut Ui) {
    let choice = SeedChoice::from(seed);
    let is_typed: bool = matches!(choice, SeedChoice::Chosen(_));
    let choices: [(&str, bool, Command); 3] = [
        (
            "Random",
            choice == SeedChoice::Fresh,
            Command::ChooseSeed(String::new()),
        ),
        (
            "Daily",
            choice == SeedChoice::Daily,
            Command::ChooseSeed("daily".to_owned()),
        ),
        (
            if is_typed { seed } else { "Type…" },
            is_typed,
            Command::TypeSeed,
        ),
    ];
    for ((label, is_chosen, command), rect) in
        choices
            .into_iter()
            .zip(section("Seed", 3, 1, CHOICE_HEIGHT, page, ui))
    {
        ui.choice(rect, label, is_chosen, command);
    }
}
