//! The menu over a game in progress.

use ratatui::layout::Rect;
use tricade_core::AnyGame;
use tricade_host::Control;

use super::confirm::Confirm;
use super::instructions::Instructions;
use super::naming::Naming;
use super::saves::Saves;
use super::{Context, Order, Page, Step};
use crate::screen::input::Press;
use crate::screen::widget::{List, Shortcut, Surface};

type Choice = (&'static str, fn(&AnyGame) -> Step);

const CHOICES: [Choice; 8] = [
    ("Resume", |_| Step::Close),
    ("Save", |_| Step::open(Naming::new(None))),
    ("Load", |_| Step::open(Saves::default())),
    ("How to play", |game| Step::open(Instructions(game.clone()))),
    ("New game", |_| {
        ask("Leave this game and start a new one?", Order::NewGame)
    }),
    ("Give up", |_| {
        ask("Give up this game? It counts as lost.", Order::GiveUp)
    }),
    ("Main menu", |_| Step::to_title()),
    ("Quit", |_| Step::Quit),
];

pub struct Pause {
    game: AnyGame,
    list: List,
}

impl Pause {
    pub fn new(game: AnyGame) -> Self {
        Self {
            game,
            list: List::default(),
        }
    }
}

impl Page for Pause {
    fn press(&mut self, key: Press, _: &mut Context) -> Step {
        match (key, self.list.press(key, CHOICES.len())) {
            (_, Some(index)) => CHOICES[index].1(&self.game),
            (Press::Escape | Press::Control(Control::Pause), _) => Step::Close,
            (Press::Char('s'), _) => Step::open(Naming::new(None)),
            (Press::Char('q'), _) => Step::Quit,
            _ => Step::Stay,
        }
    }

    fn has_control(&self, control: Control) -> bool {
        control == Control::Pause
    }

    fn draw(&self, surface: &mut Surface) {
        let inside: Rect = surface.card("Paused", 20, CHOICES.len() as u16);
        self.list
            .draw(surface, inside, CHOICES.map(|(name, _)| name));
        surface.shortcuts(&[
            Shortcut::new("Enter", "choose", Press::Enter),
            Shortcut::new("Esc", "resume", Press::Escape),
            Shortcut::new("S", "save", Press::Char('s')),
            Shortcut::new("Q", "quit, keeping this game", Press::Char('q')),
        ]);
    }
}

fn ask(question: &str, order: Order) -> Step {
    Step::open(Confirm::new(question.to_owned(), order))
}
