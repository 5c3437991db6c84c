//! Riddle: a low stage with pencil marks at its foot, and the cards under it.

use std::f32::consts::PI;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use tricade_core::Game;
use tricade_core::matching::{Action, Ball, Card, Fact, Fit, Hint, MatchingGame, Pole};
use tricade_host::Control;
use tricade_host::games::matching::next_mark;
use tricade_host::progress::Look;
use tricade_host::text::riddle;

use super::{arrow, ball, click_key, theatre};
use crate::screen::input::Press;
use crate::screen::paint::{Canvas, Ink, Rgb, palette};
use crate::screen::widget::{Shortcut, Surface, row, strong, tinted};

/// A click on a pencil mark is the row of its wand's index, and cards follow from here.
const FIRST_CARD_ROW: usize = 8;
const WIDEST: u16 = 96;
const ADVICE_ROWS: u16 = 3;

/// What the player is pointing at.
#[derive(Default)]
pub struct Pointer {
    /// The index of the wand that the pencil is at.
    column: usize,
    card: Option<Card>,
}

impl Pointer {
    pub fn press(&mut self, game: &MatchingGame, press: Press) -> Option<Action> {
        let poles: Vec<Pole> = game.balls().poles().collect();
        let pole: Pole = poles[self.column];
        let card = |index: usize| Card::all().take(game.facts().len()).nth(index);
        let mark = |ball: Option<Ball>| Some(Action::Mark { pole, ball });
        // A second press of the same arrow rubs its mark out.
        let toggle = |ball: Ball| mark(Some(ball).filter(|_| game.marks().get(pole) != Some(ball)));
        let pointed: Option<Card> = self.card.take();
        match press {
            Press::Control(Control::Hint) => return Some(Action::Hint),
            Press::Up => return toggle(Ball::Up),
            Press::Down => return toggle(Ball::Down),
            Press::Backspace | Press::Delete => return mark(None),
            Press::Row(column) if column < poles.len() => {
                self.column = column;
                return Some(next_mark(game, poles[column]));
            }
            Press::Left => self.column = (self.column + poles.len() - 1) % poles.len(),
            Press::Right => self.column = (self.column + 1) % poles.len(),
            Press::Row(row) => self.card = card(row.checked_sub(FIRST_CARD_ROW)?),
            Press::Tab => self.card = card(pointed.map_or(0, |it| it.index() + 1)),
            Press::Char(letter @ 'a'..='z') => self.card = card(letter as usize - 'a' as usize),
            _ => {}
        }
        None
    }

    /// `lowered` says how far down its wand each ball is, from 0 to 1.
    pub fn draw(
        &self,
        game: &MatchingGame,
        lowered: impl Iterator<Item = f32>,
        surface: &mut Surface,
    ) {
        let whole: Rect = surface.area();
        let below = Rect::new(0, 1, whole.width, whole.height - 2);
        let hint: Option<Hint> = game.hint();
        let cards: u16 = game.facts().len() as u16 + u16::from(!game.ribbons().is_empty());
        let heights = [
            Constraint::Fill(1),
            Constraint::Length(cards),
            Constraint::Length(ADVICE_ROWS),
        ];
        let [stage, cards, advice] = Layout::vertical(heights).areas(below);

        let mut canvas: Canvas = surface.canvas(stage, (78, 24));
        theatre::draw_backdrop(&mut canvas);
        for (pole, lowered) in game.balls().poles().zip(lowered) {
            let is_lit: bool = match (self.card, &hint) {
                (Some(card), _) => game.facts()[card.index()].speaks_of(pole),
                (None, hint) => hint.as_ref().is_some_and(|hint| hint.speaks_of(pole)),
            };
            let column = Column::new(&canvas, game, pole);
            column.draw_wand(&mut canvas, game, lowered, surface.look);
            column.draw_foot(&mut canvas, game, is_lit, self.column == pole.index());
            column.offer_clicks(&canvas, surface);
        }
        canvas.show(surface.buffer);

        surface.clear(cards, palette::PANEL);
        surface.clear(advice, palette::NIGHT);
        let page = |area: Rect| {
            area.centered_horizontally(Constraint::Length(WIDEST.min(whole.width - 2)))
        };
        self.draw_cards(game, hint.as_ref(), page(cards), surface);
        let (words, color) = self.words(game, hint.as_ref(), surface.is_teaching);
        surface.paragraph(page(advice), 0, &words, color);
    }

    fn draw_cards(
        &self,
        game: &MatchingGame,
        hint: Option<&Hint>,
        area: Rect,
        surface: &mut Surface,
    ) {
        let hinted: Vec<Card> = hint.map(Hint::cards).unwrap_or_default();
        for (card, &fact) in Card::all().zip(game.facts()) {
            let is_noticed: bool = self.card == Some(card) || hinted.contains(&card);
            let fit: Span = match fact.fit(game.marks()) {
                Fit::Open => Span::raw("    "),
                Fit::Met => tinted("ok  ", palette::GREEN),
                Fit::Broken => strong("NO  ", palette::RED),
            };
            let color: Rgb = if is_noticed {
                palette::GOLD
            } else {
                palette::TEXT
            };
            let letter: Span = strong(
                format!("{}{card} ", if is_noticed { '►' } else { ' ' }),
                palette::GOLD,
            );
            let line = Line::from(vec![
                letter,
                fit,
                tinted(format!("{fact:#}"), color),
                picture(fact),
            ]);
            let index = card.index() as u16;
            surface.line(area, index, line);
            surface.hotspot(row(area, index), Press::Row(FIRST_CARD_ROW + card.index()));
        }
        if let Some(&ribbon) = game.ribbons().first() {
            let legend = format!(
                " \"also {}\" is a ribbon. {}",
                ribbon.to,
                riddle::ribbon(ribbon)
            );
            surface.line(area, area.height - 1, tinted(legend, palette::PINK));
        }
    }

    fn words(&self, game: &MatchingGame, hint: Option<&Hint>, is_teaching: bool) -> (String, Rgb) {
        match (hint, self.card) {
            (Some(hint), _) => (riddle::hint(game, hint), palette::GOLD),
            (None, Some(card)) => (riddle::explained(game.facts()[card.index()]), palette::TEXT),
            (None, None) => (riddle::advice(game, is_teaching), palette::CYAN),
        }
    }
}

pub fn shortcuts(game: &MatchingGame) -> [Shortcut<'static>; 4] {
    [
        Shortcut::new("←→", "choose", Press::Right),
        Shortcut::new("↑↓", "pencil", Press::Up),
        Shortcut::new("Tab", "cards", Press::Tab),
        Shortcut::bound(Control::Hint, riddle::next_hint(game)),
    ]
}

fn picture(fact: Fact) -> Span<'static> {
    let Fact::Picture { picture, .. } = fact else {
        return Span::default();
    };
    let balls = picture.poles().zip(picture.iter());
    let balls: String = balls
        .map(|(pole, ball)| format!(" {pole}{}", arrow(ball)))
        .collect();
    strong(balls, palette::CYAN)
}

/// One wand's share of the stage, in pixels.
struct Column {
    pole: Pole,
    x: i32,
    width: i32,
    floor: i32,
}

impl Column {
    fn new(canvas: &Canvas, game: &MatchingGame, pole: Pole) -> Self {
        let poles: i32 = game.options().poles().into();
        let width: i32 = ((canvas.width() - 6) / poles).min(12);
        Self {
            pole,
            x: (canvas.width() - width * poles) / 2 + width * pole.index() as i32 + width / 2,
            width,
            floor: (canvas.height() - 4) & !1,
        }
    }

    fn draw_wand(
        &self,
        canvas: &mut Canvas,
        game: &MatchingGame,
        lowered: f32,
        look: Option<Look>,
    ) {
        const RADIUS: i32 = 3;
        let tip: i32 = (self.floor - 30).max(1);
        theatre::draw_shaft(canvas, self.x, tip..self.floor, 1);
        let (highest, lowest) = (tip + 1 + RADIUS, self.floor - 1 - RADIUS);
        let eased: f32 = theatre::eased(lowered);
        let y: i32 = highest + ((lowest - highest) as f32 * eased).round() as i32;
        ball::draw(
            canvas,
            (self.x, y),
            RADIUS,
            eased * PI + self.pole.index() as f32,
            look,
        );
        for ribbon in game.ribbons().iter().filter(|it| it.from == self.pole) {
            let middle: i32 = (highest + lowest) / 2;
            canvas.fill(self.x - 3, middle & !1, 6, 2, Ink::backdrop(palette::NIGHT));
            canvas.label(
                self.x,
                middle,
                &format!("also {}", ribbon.to),
                palette::PINK,
            );
        }
    }

    fn draw_foot(&self, canvas: &mut Canvas, game: &MatchingGame, is_lit: bool, has_pencil: bool) {
        let (number, color): (String, Rgb) = match is_lit {
            true => (format!("► {} ◄", self.pole), palette::WHITE),
            false => (format!(" {} ", self.pole), palette::GOLD),
        };
        canvas.label(self.x, self.floor, &number, color);
        let mark: Option<Ball> = game.marks().get(self.pole);
        let mark: String = mark.map_or("  ?  ".into(), |ball| format!("{}{ball:>4}", arrow(ball)));
        let (text, color): (String, Rgb) = match has_pencil {
            true => (format!("[{mark}]"), palette::WHITE),
            false => (format!(" {mark} "), palette::CYAN),
        };
        canvas.fill(
            self.x - 3,
            self.floor + 2,
            7,
            2,
            Ink::backdrop(palette::NIGHT),
        );
        canvas.label(self.x, self.floor + 2, &text, color);
    }

    fn offer_clicks(&self, canvas: &Canvas, surface: &mut Surface) {
        let left: i32 = self.x - self.width / 2;
        surface.hotspot(
            canvas.cells(left, 0, self.width, self.floor),
            click_key(self.pole),
        );
        let foot: Rect = canvas.cells(left, self.floor, self.width, 4);
        surface.hotspot(foot, Press::Row(self.pole.index()));
    }
}
