//! Hands inputs and time to host's flow, and draws it.

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tricade_host::menu::{Intent, Notice, Tone};
use tricade_host::{Control, NumberRow};

use super::input::{Arrival, HeldKey, Input, Press, Repeats};
use super::page::{self, Backdrop, Pages};
use super::paint::{Abilities, Charset, palette};
use super::toast::Toast;
use super::widget::{Surface, strong, wrap};

/// A little under 80 by 24, to leave room for the status line of tmux and the like.
const LEAST_COLUMNS: u16 = 78;
const LEAST_ROWS: u16 = 22;

pub struct App {
    pages: Pages,
    backdrop: Backdrop,
    toast: Toast,
    abilities: Abilities,
    /// What a click means, by the frame that the player is looking at.
    hotspots: Vec<(Rect, Press)>,
    is_too_small: bool,
    held_key: HeldKey,
    numbers: NumberRow,
    /// The flow's count of page changes, when it was last looked at.
    turns_seen: u64,
    /// The flow is told only once the terminal is restored, since its last writes can take a while.
    has_quit: bool,
}

impl App {
    pub fn new(pages: Pages, abilities: Abilities, numbers: NumberRow) -> Self {
        Self {
            backdrop: Backdrop::new(pages.store()),
            turns_seen: pages.turns(),
            pages,
            toast: Toast::default(),
            abilities,
            hotspots: Vec::new(),
            is_too_small: false,
            held_key: HeldKey::default(),
            numbers,
            has_quit: false,
        }
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn is_real_time(&self) -> bool {
        page::is_real_time(&self.pages)
    }

    pub fn until_next_tick(&self) -> Duration {
        self.pages.until_next_tick()
    }

    /// Text that the player has asked to have on the clipboard.
    pub fn take_copied(&mut self) -> Option<String> {
        self.pages.take_copied()
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.toast.pass(elapsed);
        self.pages.advance(elapsed);
        if self.pages.playing().is_none() && self.pages.viewer().is_none() {
            self.backdrop.advance(elapsed, self.pages.store());
        }
        self.catch_up();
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
            _ if self.has_quit => {}
            Input::Press(_) | Input::Repeat(_) | Input::Release(_) | Input::Resize => {}
            Input::Stop => self.choose(Intent::Quit),
            Input::FocusLost | Input::SuspendJob => self.pages.look_away(),
            #[cfg(unix)]
            Input::SuspendSelf | Input::Continued => self.pages.look_away(),
            Input::Click(_) | Input::Paste(_) | Input::Burst(_) if self.is_too_small => {}
            Input::Click(position) => {
                let hit = self
                    .hotspots
                    .iter()
                    .rfind(|(area, _)| area.contains(position));
                let press: Press = hit.map_or(Press::Click, |&(_, press)| press);
                if self.admits_tap() {
                    self.press(press);
                }
            }
            Input::Burst(text)
                if page::is_typing(&self.pages) && !page::takes_many_lines(&self.pages) =>
            {
                self.type_line(&text)
            }
            Input::Paste(text) | Input::Burst(text) => page::paste(&mut self.pages, &text),
        }
        self.catch_up();
    }

    /// Lets a press count that has turned out not to be a held key's repeat.
    pub fn settle(&mut self, now: Instant) {
        if let Some(press) = self.held_key.due(now) {
            self.key_down(press);
        }
    }

    pub fn draw(&mut self, frame: &mut Buffer) {
        let area: Rect = frame.area;
        let is_too_small = area.width < LEAST_COLUMNS || area.height < LEAST_ROWS;
        if is_too_small && !self.is_too_small {
            self.pages.look_away();
        }
        self.is_too_small = is_too_small;
        let mut abilities: Abilities = self.abilities;
        if self.pages.settings().ascii {
            abilities.charset = Charset::Ascii;
        }
        let mut surface = Surface::new(frame, abilities, self.pages.settings());
        surface.ghost = page::ghost(&self.pages);
        surface.clear(area, palette::NIGHT);
        if is_too_small {
            ask_for_room(&mut surface);
        } else {
            page::draw(&self.pages, &self.backdrop, &mut surface);
            self.toast.draw(self.pages.page(), &mut surface);
        }
        self.hotspots = surface.hotspots;
        abilities.adapt(frame);
    }

    /// Keeps the game for Continue, and returns what went wrong while leaving.
    pub fn close(mut self) -> Vec<Notice> {
        self.pages.choose(Intent::Quit);
        let mut notices: Vec<Notice> = self.pages.take_notices();
        notices.retain(|notice| notice.tone == Tone::Trouble);
        notices.dedup();
        notices
    }

    /// Takes in what the flow has done since it was last looked at.
    fn catch_up(&mut self) {
        if self.turns_seen != self.pages.turns() {
            self.turns_seen = self.pages.turns();
            self.hotspots.clear();
            self.held_key.set_repeats(Repeats::Ignore);
        }
        if !self.has_quit {
            self.toast.show(&self.pages.take_notices());
        }
    }

    fn choose(&mut self, intent: Intent) {
        if intent == Intent::Quit {
            self.pages.look_away();
            self.has_quit = true;
        } else {
            self.pages.choose(intent);
        }
    }

    fn admits_tap(&mut self) -> bool {
        !page::is_guarded(&self.pages) || self.pages.admits_tap()
    }

    /// What follows the first line would land on another page, so it is dropped.
    fn type_line(&mut self, text: &str) {
        let line: &str = text.lines().next().unwrap_or_default();
        let enter: Option<Press> = (line.len() < text.len()).then_some(Press::Enter);
        for press in line.chars().map(Press::Char).chain(enter) {
            if page::is_typing(&self.pages) {
                self.press(press);
            }
        }
    }

    fn key_down(&mut self, key: Press) {
        let marked: Press = key.as_marked(&mut self.numbers);
        let control = key
            .key()
            .and_then(|key| self.pages.settings().keys.control(key));
        let press: Press = match control {
            _ if page::is_typing(&self.pages) => key,
            Some(control) if page::has_control(&self.pages, control) => Press::Control(control),
            _ => marked,
        };
        self.held_key.set_repeats(page::repeats(&self.pages, press));
        // Q changes weapon, and must not quit from the results that follow.
        let is_tap =
            matches!(control, Some(Control::Dash | Control::NextWeapon)) || key == Press::Enter;
        if self.has_quit || (is_tap && !self.is_too_small && !self.admits_tap()) {
            return;
        }
        if !self.is_too_small {
            self.press(press);
        } else if marked == Press::Char('q') {
            self.choose(Intent::Quit);
        }
    }

    fn press(&mut self, press: Press) {
        let was_typing: bool = page::is_typing(&self.pages);
        self.toast.dismiss();
        if let Some(intent) = page::press(&mut self.pages, press) {
            self.choose(intent);
        }
        if !was_typing && page::is_typing(&self.pages) {
            // It would lie over the text being typed.
            self.toast.clear();
        }
        self.catch_up();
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
