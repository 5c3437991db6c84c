//! Hands inputs and time to host's flow, and draws it.

use std::borrow::Cow;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use tricade_host::pages::{Frame, Notice, Request, Spot, Tone};
use tricade_host::{Control, NumberRow};

use super::backdrop::Backdrop;
use super::input::{Arrival, HeldKey, Input, Press, Repeats, StaleKeys};
use super::paint::{Abilities, Charset, palette};
use super::toast::Toast;
use super::view::Renderer;
use super::widget::{Surface, Target, strong, wrap};
use super::{Pages, play};

/// A little under 80 by 24, to leave room for the status line of tmux and the like.
const MIN_COLUMNS: u16 = 78;
const MIN_ROWS: u16 = 22;
/// The usual width and height of a cell, for telling a double click.
const CELL_PIXELS: (f32, f32) = (8.0, 16.0);

pub struct App {
    pages: Pages,
    renderer: Renderer,
    backdrop: Backdrop,
    toast: Toast,
    abilities: Abilities,
    /// What a click means, by the frame that the player is looking at.
    hotspots: Vec<(Rect, Target)>,
    is_too_small: bool,
    held_key: HeldKey,
    stale_keys: StaleKeys,
    numbers: NumberRow,
    /// The flow's count of page changes, when it was last looked at.
    turns_seen: u64,
    /// After a signal the flow is told only once the terminal is restored.
    has_quit: bool,
}

impl App {
    pub fn new(pages: Pages, abilities: Abilities, numbers: NumberRow) -> Self {
        Self {
            backdrop: Backdrop::new(pages.store()),
            turns_seen: pages.turns(),
            pages,
            renderer: Renderer::default(),
            toast: Toast::default(),
            abilities,
            hotspots: Vec::new(),
            is_too_small: false,
            held_key: HeldKey::default(),
            stale_keys: StaleKeys::default(),
            numbers,
            has_quit: false,
        }
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit || self.pages.has_quit()
    }

    /// Whether the keys go to a game in which each press must count once, and at once.
    pub fn is_real_time(&self) -> bool {
        self.is_in_play() && self.pages.is_running()
    }

    pub fn until_next_tick(&self) -> Duration {
        self.pages.until_next_tick()
    }

    /// Text that the player has asked to have on the clipboard.
    pub fn take_copies(&mut self) -> Vec<String> {
        let requests = self.pages.take_requests().into_iter();
        let texts: Vec<String> = requests
            .filter_map(|request| match request {
                Request::Copy(text) => Some(text),
                _ => None,
            })
            .collect();
        if !texts.is_empty() {
            // A terminal never says whether it has obeyed.
            self.pages.copied(true);
        }
        texts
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
        counted
            .into_iter()
            .for_each(|press| self.key_down(press, at));
        match input {
            _ if self.has_quit => {}
            Input::Press(_) | Input::Repeat(_) | Input::Release(_) | Input::Resize => {}
            Input::Stop => self.quit(),
            Input::FocusLost | Input::SuspendJob => self.pages.look_away(),
            #[cfg(unix)]
            Input::SuspendSelf | Input::Continued => self.pages.look_away(),
            Input::Click(_) | Input::Paste(_) | Input::Burst(_) if self.is_too_small => {}
            Input::Click(position) => self.click(position),
            Input::Paste(text) | Input::Burst(text) if self.is_in_play() => {
                // Only the maze has a use for text, which goes to its prompt for a code.
                if self.pages.press("type-code") {
                    self.renderer.paste(&mut self.pages, &text, false);
                }
            }
            Input::Paste(text) => self.renderer.paste(&mut self.pages, &text, false),
            Input::Burst(text) => self.renderer.paste(&mut self.pages, &text, true),
        }
        self.catch_up();
    }

    /// Lets a press count that has turned out not to be a held key's repeat.
    pub fn settle(&mut self, now: Instant) {
        if let Some(press) = self.held_key.due(now) {
            self.key_down(press, now);
        }
    }

    pub fn draw(&mut self, frame: &mut Buffer) {
        let area: Rect = frame.area;
        let is_too_small = area.width < MIN_COLUMNS || area.height < MIN_ROWS;
        if is_too_small && !self.is_too_small {
            self.pages.look_away();
        }
        self.is_too_small = is_too_small;
        let mut abilities: Abilities = self.abilities;
        if self.pages.settings().ascii {
            abilities.charset = Charset::Ascii;
        }
        let mut surface = Surface::new(frame, abilities, self.pages.settings());
        surface.ghost = play::ghost(&self.pages);
        surface.clear(area, palette::NIGHT);
        if is_too_small {
            ask_for_room(&mut surface);
        } else {
            (self.renderer).draw(&self.pages, &self.backdrop, &mut surface);
            self.toast.draw(self.pages.view().frame, &mut surface);
        }
        self.hotspots = surface.hotspots;
        abilities.adapt(frame);
    }

    /// Keeps the game for Continue, and returns what went wrong while leaving.
    pub fn close(mut self) -> Vec<Notice> {
        self.pages.quit();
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
        if !self.has_quit() {
            self.toast.show(&self.pages.take_notices());
        }
    }

    fn quit(&mut self) {
        self.pages.look_away();
        self.has_quit = true;
    }

    fn is_in_play(&self) -> bool {
        matches!(self.pages.view().frame, Frame::Play | Frame::Sign)
    }

    fn is_typing(&mut self) -> bool {
        self.renderer.is_typing(&self.pages)
    }

    /// Whether the keys that are bound to this control should come as it.
    fn has_control(&self, control: Control) -> bool {
        match self.pages.view().frame {
            Frame::Play | Frame::Sign => {
                control == Control::Pause || play::has_control(&self.pages, control)
            }
            Frame::Dock => control == Control::Pause,
            Frame::Dialog | Frame::Sheet => {
                control == Control::Pause && self.pages.playing().is_some()
            }
            _ => false,
        }
    }

    fn click(&mut self, position: Position) {
        let hit: Option<&(Rect, Target)> =
            (self.hotspots.iter()).rfind(|(area, _)| area.contains(position));
        match hit.map_or(Target::Key(Press::Click), |(_, target)| target.clone()) {
            Target::Key(press) => self.press(press),
            Target::Node(id) => {
                self.toast.dismiss();
                let spot = Spot {
                    x: f32::from(position.x) * CELL_PIXELS.0,
                    y: f32::from(position.y) * CELL_PIXELS.1,
                };
                self.renderer.click(&mut self.pages, &id, spot);
            }
            Target::Slide(id, position) => self.pages.slide(&id, position),
        }
    }

    fn key_down(&mut self, key: Press, at: Instant) {
        let marked: Press = key.as_marked(&mut self.numbers);
        let control: Option<Control> =
            (key.key()).and_then(|key| self.pages.settings().keys.control(key));
        let is_typing: bool = self.is_typing();
        let press: Press = match control {
            _ if is_typing => key,
            Some(control) if self.has_control(control) => Press::Control(control),
            _ => marked,
        };
        self.held_key.set_repeats(match press {
            Press::Char(_) | Press::Backspace if is_typing => Repeats::Act,
            _ if self.is_real_time() => Repeats::IgnoreStream,
            _ if press.is_move() && !self.is_in_play() => Repeats::Act,
            _ => Repeats::Ignore,
        });
        if self.is_real_time() && !self.is_too_small {
            let is_move: bool = matches!(control, Some(Control::Dash | Control::NextWeapon));
            (self.stale_keys).note(Some(marked).filter(|_| is_move || marked.is_move()), at);
        } else if self.stale_keys.has(marked, at) {
            return self.pages.press_nothing();
        }
        match marked {
            _ if self.has_quit => {}
            Press::Char('q') if self.is_too_small => self.quit(),
            _ if self.is_too_small => {}
            _ => self.press(press),
        }
    }

    fn press(&mut self, press: Press) {
        let was_typing: bool = self.is_typing();
        self.toast.dismiss();
        if self.is_in_play() {
            play::press(&mut self.pages, press);
        } else {
            self.renderer.press(&mut self.pages, press);
        }
        if !was_typing && self.is_typing() {
            // It would lie over the text being typed.
            self.toast.clear();
        }
        self.catch_up();
    }
}

fn ask_for_room(surface: &mut Surface) {
    let area: Rect = surface.area();
    let request = format!(
        "More room, please.\nTricade needs {MIN_COLUMNS}x{MIN_ROWS} and has {}x{}.\n\
         The game is waiting. Q quits.",
        area.width, area.height
    );
    let lines: Vec<Cow<str>> = wrap(&request, area.width);
    let first: u16 = area.height.saturating_sub(lines.len() as u16) / 2;
    for (index, line) in (first..).zip(lines) {
        surface.line(
            area,
            index,
            strong(line, palette::TEXT).into_centered_line(),
        );
    }
}
