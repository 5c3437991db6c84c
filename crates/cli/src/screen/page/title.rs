//! The main menu, with the bot playing behind it.

use ratatui::layout::{Constraint, Rect};
use tricade_core::hero::{self, HeroGame, World};
use tricade_core::{Game, GameKind, Seed};
use tricade_host::args::fresh_seed;
use tricade_host::{SaveSummary, text};

use super::records::Records;
use super::saves::Saves;
use super::setup::SetupCard;
use super::watch::{self, WatchPage};
use super::{Context, Page, Step, play};
use crate::screen::input::Press;
use crate::screen::paint::{Canvas, font, palette};
use crate::screen::scene::HeroScene;
use crate::screen::widget::{List, Shortcut, Surface, row, tinted};

enum Choice {
    Continue(SaveSummary),
    Game(GameKind),
    Saves,
    Records,
    Replay,
    Quit,
}

pub struct Title {
    choices: Vec<Choice>,
    list: List,
    backdrop: WatchPage<HeroScene>,
    /// How many levels the bot has started, each in the next world.
    levels_shown: usize,
}

impl Title {
    pub fn new() -> Self {
        Self {
            choices: Vec::new(),
            list: List::default(),
            backdrop: backdrop(0),
            levels_shown: 1,
        }
    }
}

impl Page for Title {
    fn enter(&mut self, context: &mut Context) {
        self.choices
            .extend(context.store.continuable().map(Choice::Continue));
        self.choices
            .extend(GameKind::ALL.iter().copied().map(Choice::Game));
        self.choices
            .extend([Choice::Saves, Choice::Records, Choice::Replay, Choice::Quit]);
    }

    fn press(&mut self, key: Press, context: &mut Context) -> Step {
        if key == Press::Char('q') {
            return Step::Quit;
        }
        let Some(index) = self.list.press(key, self.choices.len()) else {
            return Step::Stay;
        };
        match self.choices[index] {
            Choice::Continue(_) => {
                context.attempt(context.store.continue_game().map(play).map(Step::Switch))
            }
            Choice::Game(kind) => Step::open(SetupCard::new(kind, context)),
            Choice::Saves => Step::open(Saves::default()),
            Choice::Records => Step::open(Records::default()),
            Choice::Replay => context.attempt(match context.store.last_replay() {
                Ok(Some(replay)) => watch::replay(&replay),
                Ok(None) => Err("There is no replay yet. Finish a game first.".into()),
                Err(error) => Err(error.into()),
            }),
            Choice::Quit => Step::Quit,
        }
    }

    fn tick(&mut self, _: &mut Context) -> Step {
        self.backdrop.advance();
        if self.backdrop.has_run_out() {
            self.backdrop = backdrop(self.levels_shown);
            self.levels_shown += 1;
        }
        Step::Stay
    }

    fn tick_behind_card(&mut self, context: &mut Context) {
        self.tick(context);
    }

    fn draw_behind_card(&self, surface: &mut Surface) {
        let picture = Rect {
            height: surface.area().height - 1,
            ..surface.area()
        };
        self.backdrop
            .scene
            .paint(&self.backdrop.game, surface, picture)
            .show(surface.buffer);
    }

    fn draw(&self, surface: &mut Surface) {
        let whole: Rect = surface.area();
        let picture = Rect {
            height: whole.height - 2,
            ..whole
        };
        let mut canvas: Canvas = self
            .backdrop
            .scene
            .paint(&self.backdrop.game, surface, picture);
        let middle: i32 = canvas.width() / 2;
        font::write(&mut canvas, (middle, 2), 2, "TRICADE", |_| {
            (palette::GOLD, 0)
        });
        canvas.show(surface.buffer);

        let under_name: u16 = canvas.cells(0, 0, 1, 2 * font::HEIGHT + 4).bottom();
        let room = Rect::new(
            whole.width / 2,
            under_name,
            whole.width / 2,
            picture.height - under_name,
        );
        let height: u16 = self.choices.len() as u16 + 2;
        let inside: Rect = surface.panel(
            room.centered(Constraint::Length(26), Constraint::Length(height)),
            "",
        );
        self.list
            .draw(surface, inside, self.choices.iter().map(Choice::name));

        let about: String = self.choices[self.list.selected].about();
        surface.line(
            row(whole, picture.height),
            0,
            tinted(about, palette::TEXT).into_centered_line(),
        );
        surface.shortcuts(&[
            Shortcut::new("↑↓", "move", Press::Down),
            Shortcut::new("Enter", "choose", Press::Enter),
            Shortcut::new("Q", "quit", Press::Char('q')),
        ]);
    }
}

impl Choice {
    fn name(&self) -> String {
        match self {
            Self::Continue(_) => "Continue".into(),
            Self::Game(kind) => kind.to_string(),
            Self::Saves => "Saved games".into(),
            Self::Records => "Records".into(),
            Self::Replay => "Last replay".into(),
            Self::Quit => "Quit".into(),
        }
    }

    fn about(&self) -> String {
        match self {
            Self::Continue(game) => format!("{}: {}", game.kind, text::safe(&game.progress)),
            Self::Game(kind) => text::tagline(*kind).into(),
            Self::Saves => "Load, rename or delete a save.".into(),
            Self::Records => "Your personal bests.".into(),
            Self::Replay => "Watch the last game that you finished.".into(),
            Self::Quit => "Back to the shell.".into(),
        }
    }
}

fn backdrop(number: usize) -> WatchPage<HeroScene> {
    let world = World::ALL[number % World::ALL.len()];
    let seed: Seed = fresh_seed();
    WatchPage::bot(HeroGame::new(
        hero::Options::default().with_world(world),
        seed,
    ))
}
