//! A Mystery's desk: the three pieces of evidence side by side, over the lock.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use tricade_core::Game;
use tricade_core::escape::mystery::{Bars, Dial, Digit, Evidence, ListedWord, Mystery};
use tricade_core::escape::{Action, EscapeGame, Event, Hint, Theme};
use tricade_host::{Control, text};

use super::{evidence, papers};
use crate::screen::input::Press;
use crate::screen::paint::{Rgb, palette};
use crate::screen::widget::{Shortcut, Surface, row, strong, tinted};
use tricade_host::text::escape::figures_in_letters;

/// A click on a word is a row from this one on. The rows before it are the dials.
const FIRST_WORD_ROW: usize = 3;

pub struct Desk {
    pub is_open: bool,
    /// The dial that the next digit goes to.
    dial: Dial,
    has_jammed: bool,
}

impl Desk {
    /// It is open if there is nothing left to find.
    pub fn new(game: &EscapeGame) -> Self {
        Self {
            is_open: is_ready(game),
            dial: Dial::First,
            has_jammed: false,
        }
    }

    pub fn event(&mut self, game: &EscapeGame, event: &Event) {
        self.has_jammed = matches!(event, Event::Jammed { .. });
        match *event {
            Event::Turned { dial, .. } => (self.is_open, self.dial) = (true, turned(dial, 1)),
            Event::Jammed { .. } => self.dial = Dial::First,
            Event::Chose { .. } => {}
            Event::Hinted { .. } => self.is_open = is_ready(game),
            _ => *self = Self::new(game),
        }
    }

    pub fn press(&mut self, mystery: &Mystery, key: Press) -> Option<Action> {
        let words: &[ListedWord] = mystery.words();
        let chosen: Option<usize> = words.iter().position(|&word| Some(word) == mystery.word());
        match key {
            Press::Char(typed) => {
                return Some(Action::Turn(
                    self.dial,
                    Digit::new(typed.to_digit(10)? as u8)?,
                ));
            }
            Press::Enter => return Some(Action::Try),
            Press::Control(Control::Hint) => return Some(Action::Hint),
            Press::Down if mystery.theme().is_none() => {
                return Some(Action::Choose(
                    words[chosen.map_or(0, |place| (place + 1) % words.len())],
                ));
            }
            Press::Up if mystery.theme().is_none() => {
                return Some(Action::Choose(
                    words[(chosen.unwrap_or(0) + words.len() - 1) % words.len()],
                ));
            }
            Press::Row(place @ FIRST_WORD_ROW..) => {
                return words
                    .get(place - FIRST_WORD_ROW)
                    .copied()
                    .map(Action::Choose);
            }
            Press::Row(place) => self.dial = Dial::ALL[place],
            Press::Right => self.dial = turned(self.dial, 1),
            Press::Left | Press::Backspace => self.dial = turned(self.dial, 2),
            Press::Tab => self.is_open = false,
            _ => {}
        }
        None
    }

    pub fn shortcuts(mystery: &Mystery) -> Vec<Shortcut<'static>> {
        let other: Shortcut = match mystery.theme() {
            Some(_) => Shortcut::new("Tab", "room", Press::Tab),
            None => Shortcut::new("↑↓", "word", Press::Down),
        };
        vec![
            Shortcut::new("0-9", "set", Press::Click),
            Shortcut::new("←→", "dial", Press::Right),
            other,
            Shortcut::new("Enter", "try", Press::Enter),
            Shortcut::bound(Control::Hint, "hint"),
        ]
    }

    pub fn draw(&self, game: &EscapeGame, mystery: &Mystery, surface: &mut Surface, area: Rect) {
        let area: Rect = area.centered(Max(110), Max(26));
        let [heading, question, mut cards, lock, message]: [Rect; 5] =
            Layout::vertical([Length(1), Length(2), Fill(1), Length(1), Length(3)]).areas(area);
        surface.line(heading, 0, papers::heading(game).centered());
        surface.paragraph(
            question.inner(Margin::new(1, 0)),
            0,
            mystery.question(),
            palette::CYAN,
        );
        if mystery.theme() == Some(Theme::Light) {
            let legend: Rect;
            [cards, legend] = Layout::vertical([Fill(1), Length(3)]).areas(cards);
            for (index, line) in (0..).zip(figures_in_letters(&Bars::DIGITS)) {
                surface.line(
                    legend,
                    index,
                    tinted(line, palette::MUTED).into_centered_line(),
                );
            }
        }
        match mystery.theme() {
            Some(theme) => draw_cards(mystery, theme, surface, cards),
            None => draw_exit(game, mystery, surface, cards),
        }
        self.draw_lock(mystery, surface, lock);
        let (news, color): (String, Rgb) = self.message(game, mystery, surface.is_teaching);
        surface.paragraph(message.inner(Margin::new(1, 0)), 0, &news, color);
    }

    fn message(&self, game: &EscapeGame, mystery: &Mystery, is_teaching: bool) -> (String, Rgb) {
        let hint = mystery
            .hints()
            .last()
            .filter(|hint| !matches!(hint, Hint::Search(_)));
        match (text::escape::wrong_codes(mystery), hint) {
            (Some(wrong), _) if self.has_jammed => (wrong, palette::RED),
            (_, Some(hint)) => (format!("Hint: {hint}"), palette::GOLD),
            _ if game.searches_left() > 0 => (text::escape::next_step(game), palette::TEXT),
            (Some(wrong), None) => (wrong, palette::MUTED),
            (None, None) if is_teaching && game.room_number() == 1 => {
                (text::escape::LESSON.to_owned(), palette::GREEN)
            }
            (None, None) => (String::new(), palette::TEXT),
        }
    }

    fn draw_lock(&self, mystery: &Mystery, surface: &mut Surface, area: Rect) {
        let mut parts: Vec<(Span, Press)> = vec![(tinted("Lock ", palette::MUTED), Press::Click)];
        for (place, (dial, digit)) in Dial::ALL.into_iter().zip(mystery.dials()).enumerate() {
            let shown: String = digit.map_or("_".to_owned(), |digit| digit.to_string());
            let span: Span = match dial == self.dial {
                true => strong(format!(">{shown}<"), palette::GOLD).reversed(),
                false => strong(format!("[{shown}]"), palette::TEXT),
            };
            parts.push((span, Press::Row(place)));
        }
        if mystery.theme().is_none() {
            let word: &str = mystery.word().map_or("_____", ListedWord::as_str);
            parts.push((strong(format!("-{word}"), palette::TEXT), Press::Down));
        }
        parts.push((Span::raw("    "), Press::Click));
        parts.extend(('0'..='9').map(|digit| {
            (
                tinted(format!(" {digit} "), palette::GOLD),
                Press::Char(digit),
            )
        }));
        parts.push((strong("   Try", palette::GREEN), Press::Enter));
        let whole: u16 = parts.iter().map(|(span, _)| span.width() as u16).sum();
        let mut x: u16 = area.x + area.width.saturating_sub(whole) / 2;
        for (span, key) in parts {
            let place: Rect = Rect {
                x,
                width: span.width() as u16,
                ..area
            }
            .intersection(area);
            x += place.width;
            surface.line(place, 0, span);
            surface.hotspot(place, key);
        }
    }
}

fn is_ready(game: &EscapeGame) -> bool {
    game.mystery().is_some() && game.searches_left() == 0 && game.check(Action::Hint).is_ok()
}

const fn turned(dial: Dial, places: usize) -> Dial {
    Dial::ALL[(dial as usize + places) % 3]
}

/// A panel with only its frame around what is in it, since a card has no column to spare.
fn card(surface: &mut Surface, area: Rect, title: &str) -> Rect {
    surface.panel(area, title);
    area.inner(Margin::new(1 + u16::from(area.width > 29), 1))
}

fn draw_cards(mystery: &Mystery, theme: Theme, surface: &mut Surface, area: Rect) {
    let areas: [Rect; 3] = Layout::horizontal([Fill(14), Fill(13), Fill(13)]).areas(area);
    let found: Vec<&Evidence> = mystery.evidence().map(|(_, evidence)| evidence).collect();
    for (object, area) in theme.objects().into_iter().zip(areas) {
        let Some((_, piece)) = mystery.evidence().find(|&(holder, _)| holder == object) else {
            let inside: Rect = card(surface, area, "?");
            surface.line(
                inside,
                inside.height / 2,
                tinted("Still in the room", palette::MUTED).into_centered_line(),
            );
            surface.hotspot(area, Press::Tab);
            continue;
        };
        let inside: Rect = card(surface, area, &text::capitalised(object));
        let picture: Vec<Line> = evidence::picture(piece, &found, inside.width);
        let below = picture.len() as u16;
        for (index, line) in (0..).zip(picture) {
            surface.line(inside, index, line);
        }
        let caption: String = piece.caption();
        let lines = crate::screen::widget::wrap(&caption, inside.width).len() as u16;
        surface.paragraph(
            inside,
            inside.height.saturating_sub(lines).max(below),
            &caption,
            palette::MUTED,
        );
    }
}

fn draw_exit(game: &EscapeGame, mystery: &Mystery, surface: &mut Surface, area: Rect) {
    let [left, words]: [Rect; 2] = Layout::horizontal([Fill(1), Length(16)]).areas(area);
    let [reports, facts]: [Rect; 2] = Layout::vertical([Fill(1), Length(7)]).areas(left);
    let inside: Rect = surface.panel(reports, "Reports");
    for (index, report) in (0..).zip(mystery.reports()) {
        let side: &str = if report.comparison() < 0 {
            "higher"
        } else {
            "lower"
        };
        let code: String = format!("{:18}", report.code());
        surface.line(
            inside,
            index,
            tinted(code, palette::TEXT)
                + tinted(format!("the master number is {side}"), palette::MUTED),
        );
    }
    surface.line(
        inside,
        inside.height.saturating_sub(1),
        strong(text::escape::range(game.notebook()), palette::CYAN),
    );
    let inside: Rect = surface.panel(facts, "Facts");
    papers::draw_facts(mystery, surface, inside, 0);
    let inside: Rect = surface.panel(words, "Word");
    for (place, &word) in mystery.words().iter().enumerate() {
        let mark: &str = if mystery.word() == Some(word) {
            "> "
        } else {
            "  "
        };
        let line: Line = strong(mark, palette::GOLD) + papers::word(game.notebook(), word.as_str());
        surface.line(inside, place as u16, line);
        surface.hotspot(
            row(inside, place as u16),
            Press::Row(FIRST_WORD_ROW + place),
        );
    }
}
