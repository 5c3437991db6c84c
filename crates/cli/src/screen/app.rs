//! The stack of pages: what each key, click and tick goes to, and what is drawn.

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use tricade_host::clock::FULL_SPEED;
use tricade_host::{AnySession, NumberRow, Store};

use super::input::{Arrival, HeldKey, Input, Press, Repeats};
use super::page::{self, Context, Page, Step, Title};
use super::paint::{Abilities, Charset, palette};
use super::widget::{Surface, strong, wrap};

/// A little under 80 by 24, to leave room for the status line of tmux and the like.
const LEAST_COLUMNS: u16 = 78;
const LEAST_ROWS: u16 = 22;

pub struct App {
    /// A whole-screen page and the cards opened over it. It is empty once the player has quit.
    pages: Vec<Box<dyn Page>>,
    context: Context,
    abilities: Abilities,
    /// What a click means, by the frame that the player is looking at.
    hotspots: Vec<(Rect, Press)>,
    too_small: bool,
    held_key: HeldKey,
    numbers: NumberRow,
}

impl App {
    pub fn new(
        store: Store,
        session: Option<AnySession>,
        mut abilities: Abilities,
        numbers: NumberRow,
    ) -> Self {
        let mut context = Context::new(store);
        if context.settings.ascii {
            abilities.charset = Charset::Ascii;
        }
        let first: Box<dyn Page> = match session {
            Some(session) => page::play(session),
            None => Box::new(Title::new()),
        };
        let mut pages: Vec<Box<dyn Page>> = vec![first];
        pages[0].enter(&mut context);
        Self {
            pages,
            context,
            abilities,
            hotspots: Vec::new(),
            too_small: false,
            held_key: HeldKey::default(),
            numbers,
        }
    }

    pub fn is_running(&self) -> bool {
        !self.pages.is_empty()
    }

    /// The speed of the clock, in percent.
    pub fn speed(&self) -> u32 {
        self.pages
            .last()
            .map_or(FULL_SPEED, |page| page.speed(&self.context))
    }

    /// Whether the keys go to a game in which each press must count once.
    pub fn is_real_time(&self) -> bool {
        self.pages.last().is_some_and(|page| page.is_real_time())
    }

    pub fn receive(&mut self, Arrival { input, at }: Arrival) {
        let counted: Vec<Press> = match input {
            // The wheel turns in quick streams of its own.
            Input::Press(press @ (Press::Previous | Press::Next)) => vec![press],
            Input::Press(press) => self.held_key.press(press, at),
            Input::Repeat(press) if self.held_key.may_repeat(press) => vec![press],
            Input::Repeat(_) | Input::Resize => Vec::new(),
            Input::Release(press) => Vec::from_iter(self.held_key.release(press)),
            _ => Vec::from_iter(self.held_key.end()),
        };
        counted.into_iter().for_each(|press| self.key_down(press));
        match input {
            Input::Press(_) | Input::Repeat(_) | Input::Release(_) | Input::Resize => {}
            Input::Stop => self.follow(Step::Quit),
            Input::FocusLost | Input::SuspendJob => self.step_away(),
            #[cfg(unix)]
            Input::SuspendSelf | Input::Continued => self.step_away(),
            Input::Click(_) | Input::Paste(_) | Input::Burst(_) if self.too_small => {}
            Input::Click(position) => {
                let hit = self
                    .hotspots
                    .iter()
                    .rfind(|(area, _)| area.contains(position));
                self.press(hit.map_or(Press::Click, |&(_, press)| press));
            }
            Input::Burst(text) if self.is_typing() => self.type_line(&text),
            Input::Paste(text) | Input::Burst(text) => {
                if let Some(page) = self.pages.last_mut() {
                    page.paste(&text);
                }
            }
        }
    }

    /// Lets a press count that has turned out not to be a held key's repeat.
    pub fn settle(&mut self, now: Instant) {
        if let Some(press) = self.held_key.due(now) {
            self.key_down(press);
        }
    }

    pub fn tick(&mut self) {
        self.context.age_toast();
        match &mut self.pages[..] {
            _ if self.too_small => {}
            [] => {}
            [page] => {
                let step: Step = page.tick(&mut self.context);
                self.follow(step);
            }
            [page, ..] => page.tick_behind_card(&mut self.context),
        }
    }

    /// The player has lost sight of the game, so it must not run on without them.
    pub fn interrupt(&mut self) {
        if let Some(page) = self.pages.first_mut() {
            page.interrupt();
        }
    }

    pub fn draw(&mut self, frame: &mut Buffer) {
        let area: Rect = frame.area;
        self.too_small = area.width < LEAST_COLUMNS || area.height < LEAST_ROWS;
        let mut surface = Surface {
            buffer: frame,
            abilities: self.abilities,
            keys: self.context.settings.keys.clone(),
            hotspots: Vec::new(),
        };
        surface.clear(area, palette::NIGHT);
        if self.too_small {
            self.interrupt();
            ask_for_room(&mut surface);
        } else if let [page, cards @ ..] = &self.pages[..] {
            match cards.last() {
                Some(card) => {
                    page.draw_behind_card(&mut surface);
                    card.draw(&mut surface);
                }
                None => page.draw(&mut surface),
            }
            self.context
                .toast()
                .inspect(|message| draw_toast(&mut surface, message));
        }
        self.hotspots = surface.hotspots;
        self.abilities.adapt(frame);
    }

    /// Keeps the game for Continue, and returns what went wrong while leaving.
    pub fn close(mut self) -> Option<String> {
        if self.is_running() {
            self.follow(Step::Quit);
        }
        self.context.toast().map(str::to_owned)
    }

    fn is_typing(&self) -> bool {
        self.pages.last().is_some_and(|page| page.is_typing())
    }

    /// The player has gone elsewhere, and may not come back.
    fn step_away(&mut self) {
        self.interrupt();
        if let Some(page) = self.pages.first_mut() {
            page.leave(&mut self.context);
        }
    }

    /// What follows the first line would land on another page, so it is dropped.
    fn type_line(&mut self, text: &str) {
        let line: &str = text.lines().next().unwrap_or_default();
        line.chars()
            .for_each(|character| self.press(Press::Char(character)));
        if line.len() < text.len() {
            self.press(Press::Enter);
        }
    }

    fn key_down(&mut self, key: Press) {
        let Some(page) = self.pages.last() else {
            return;
        };
        let is_text = page.is_typing() && matches!(key, Press::Char(_) | Press::Backspace);
        let marked: Press = key.as_marked(&mut self.numbers);
        let control = key
            .key()
            .and_then(|key| self.context.settings.keys.control(key));
        let press: Press = match control {
            _ if page.is_typing() => key,
            Some(control) if page.has_control(control) => Press::Control(control),
            _ => marked,
        };
        self.held_key.set_repeats(if is_text {
            Repeats::Act
        } else {
            page.repeats(press)
        });
        if !self.too_small {
            self.press(press);
        } else if marked == Press::Char('q') {
            self.follow(Step::Quit);
        }
    }

    fn press(&mut self, press: Press) {
        let Some(page) = self.pages.last_mut() else {
            return;
        };
        let was_typing: bool = page.is_typing();
        let step: Step = page.press(press, &mut self.context);
        self.follow(step);
        if !was_typing && self.is_typing() {
            // It would lie over the text being typed.
            self.context.clear_toast();
        }
    }

    fn follow(&mut self, step: Step) {
        if matches!(step, Step::Stay) {
            return;
        }
        self.hotspots.clear();
        self.held_key.set_repeats(Repeats::Ignore);
        match step {
            Step::Stay => {}
            Step::Open(card) => {
                self.interrupt();
                self.push(card);
            }
            Step::Close => drop(self.pages.pop()),
            Step::Order(order) => {
                self.pages.pop();
                if let Some(page) = self.pages.last_mut() {
                    let step: Step = page.obey(order, &mut self.context);
                    self.follow(step);
                }
            }
            Step::Switch(page) => {
                self.leave_all();
                self.push(page);
            }
            Step::Quit if self.is_running() => {
                self.context.clear_toast();
                self.leave_all();
            }
            Step::Quit => {}
        }
    }

    fn push(&mut self, mut page: Box<dyn Page>) {
        page.enter(&mut self.context);
        self.pages.push(page);
    }

    fn leave_all(&mut self) {
        for mut page in self.pages.drain(..) {
            page.leave(&mut self.context);
        }
    }
}

fn ask_for_room(surface: &mut Surface) {
    let area: Rect = surface.area();
    let request = format!(
        "More room, please.\nTricade needs {LEAST_COLUMNS}x{LEAST_ROWS} and has {}x{}.\n\
         The game is waiting. Q quits.",
        area.width, area.height
    );
    let lines: Vec<&str> = wrap(&request, area.width);
    let first: u16 = area.height.saturating_sub(lines.len() as u16) / 2;
    for (index, line) in (first..).zip(lines) {
        surface.line(
            area,
            index,
            strong(line, palette::TEXT).into_centered_line(),
        );
    }
}

fn draw_toast(surface: &mut Surface, message: &str) {
    let lines: Vec<&str> = wrap(message, LEAST_COLUMNS - 8);
    let widest: usize = lines
        .iter()
        .map(|line| strong(*line, palette::TEXT).width())
        .max()
        .unwrap_or(0);
    let strip = Rect {
        // Under the top rows, which hold the score and the game's own prompt.
        y: 3,
        height: lines.len().min(6) as u16 + 2,
        ..surface.area()
    };
    let inside: Rect = surface.panel(
        strip.centered_horizontally(Constraint::Length(widest as u16 + 4)),
        "",
    );
    for (index, line) in (0..inside.height).zip(lines) {
        surface.line(inside, index, strong(line, palette::TEXT));
    }
}
