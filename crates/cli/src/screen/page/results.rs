//! How a game went, and what to do next. It lies along the bottom, under the ending's show.

use ratatui::layout::{Constraint, Layout, Rect};
use tricade_core::{GameKind, Outcome};
use tricade_host::{Playable, Session, Verdict};

use super::{Context, Order, Page, Step};
use crate::screen::input::Press;
use crate::screen::paint::palette;
use crate::screen::widget::{List, Shortcut, Surface, strong, tinted};

pub struct Results {
    title: String,
    story: String,
    best: String,
    footnote: String,
    choices: Vec<(&'static str, Option<Order>)>,
    list: List,
}

impl Results {
    pub fn new<G: Playable>(session: &Session<G>, story: String, has_next_level: bool) -> Self {
        let mut choices: Vec<(&str, Option<Order>)> = Vec::new();
        if has_next_level {
            choices.push(("Next level", Some(Order::NextLevel)));
        }
        if G::KIND == GameKind::Hero {
            choices.push(("Retry", Some(Order::Retry)));
            choices.push(("New seed", Some(Order::NewGame)));
        } else {
            choices.push(("Play again", Some(Order::Retry)));
        }
        choices.push(("Watch replay", Some(Order::WatchReplay)));
        choices.push(("Main menu", None));

        let won: bool = session.game().outcome() == Some(Outcome::Won);
        let mut footnote = format!("Seed {}", session.game().seed());
        if session.assists().any() {
            footnote += &format!(" · assisted: {}", session.assists());
        }
        Self {
            title: format!("{}: {}", G::KIND, if won { "won" } else { "lost" }),
            story,
            best: session.verdict().map(describe_best).unwrap_or_default(),
            footnote,
            choices,
            list: List::default(),
        }
    }
}

impl Page for Results {
    fn press(&mut self, key: Press, _: &mut Context) -> Step {
        match (key, self.list.press(key, self.choices.len())) {
            (_, Some(index)) => self.choices[index]
                .1
                .clone()
                .map_or_else(Step::to_title, Step::Order),
            (Press::Char('r'), _) => Step::Order(Order::Retry),
            (Press::Escape, _) => Step::to_title(),
            (Press::Char('q'), _) => Step::Quit,
            _ => Step::Stay,
        }
    }

    fn draw(&self, surface: &mut Surface) {
        surface.hotspots.clear();
        let strip = Rect {
            y: surface.area().height - 8,
            height: 7,
            ..surface.area()
        };
        let inside: Rect = surface.panel(
            strip.centered_horizontally(Constraint::Max(80)),
            &self.title,
        );
        let [words, choices]: [Rect; 2] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(15)])
                .spacing(2)
                .areas(inside);
        surface.paragraph(Rect { height: 3, ..words }, 0, &self.story, palette::TEXT);
        surface.line(words, 3, strong(&self.best, palette::CYAN));
        surface.line(words, 4, tinted(&self.footnote, palette::MUTED));
        self.list
            .draw(surface, choices, self.choices.iter().map(|&(name, _)| name));
        surface.shortcuts(&[
            Shortcut::new("Enter", "choose", Press::Enter),
            Shortcut::new("R", "again", Press::Char('r')),
            Shortcut::new("Esc", "menu", Press::Escape),
            Shortcut::new("Q", "quit", Press::Char('q')),
        ]);
    }
}

fn describe_best(verdict: &Verdict) -> String {
    match &verdict.record.best {
        Some(best) if verdict.new_best => format!("New personal best: {best}"),
        Some(best) => format!("Personal best: {best}"),
        None => String::new(),
    }
}
