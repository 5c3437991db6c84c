//! Riddle: a low stage with pencil marks at its foot, and the cards under it.

use std::f32::consts::PI;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;
use tricade_core::Game;
use tricade_core::matching::{Ball, Card, HintStep, MatchingGame, Pole};
use tricade_host::Control;
use tricade_host::pages::{Emphasis, Icon, Node, Role, View};
use tricade_host::progress::Look;
use tricade_host::text::riddle;

use super::{arrow, ball, click_key, theatre};
use crate::screen::input::Press;
use crate::screen::paint::{Canvas, Ink, Rgb, palette};
use crate::screen::scene::desk::art;
use crate::screen::widget::{Shortcut, Surface, row, strong, tinted, wrap};

const MAX_WIDTH: u16 = 96;
const ADVICE_ROWS: u16 = 3;

/// What the player is pointing at.
#[derive(Default)]
pub struct Pointer {
    /// The index of the wand that the pencil is at.
    column: usize,
}

impl Pointer {
    pub fn control_for(
        &mut self,
        game: &MatchingGame,
        view: &View,
        press: Press,
    ) -> Option<String> {
        let poles: Vec<Pole> = game.balls().poles().collect();
        let pole: Pole = poles[self.column];
        let mark = |ball: Ball| format!("mark-{pole}-{ball}");
        let card = |index: usize| {
            Some(format!(
                "card-{}",
                Card::all().take(game.facts().len()).nth(index)?
            ))
        };
        match press {
            Press::Control(Control::Hint) => return Some("hint".to_owned()),
            Press::Up => return Some(mark(Ball::Up)),
            Press::Down => return Some(mark(Ball::Down)),
            Press::Backspace => return game.marks().get(pole).map(mark),
            Press::Delete => return Some("clear".to_owned()),
            Press::Left => self.column = (self.column + poles.len() - 1) % poles.len(),
            Press::Right => self.column = (self.column + 1) % poles.len(),
            Press::Tab => {
                let chosen: Option<usize> = cards(view).iter().position(is_chosen);
                return card(chosen.map_or(0, |it| it + 1)).or_else(|| card(chosen?));
            }
            Press::Char(letter @ 'a'..='z') => return card(letter as usize - 'a' as usize),
            _ => {}
        }
        None
    }

    /// `lowered` says how far down its wand each ball is, from 0 to 1.
    pub fn draw(
        &self,
        game: &MatchingGame,
        view: &View,
        lowered: impl Iterator<Item = f32>,
        surface: &mut Surface,
    ) {
        let whole: Rect = surface.area();
        let below = Rect::new(0, 1, whole.width, whole.height - 2);
        let width: u16 = MAX_WIDTH.min(whole.width - 2);
        let words: Vec<(String, Rgb)> = words(view);
        let advice_rows: usize = words.iter().map(|(text, _)| wrap(text, width).len()).sum();
        let cards: u16 = game.facts().len() as u16 + u16::from(!game.ribbons().is_empty());
        let heights = [
            Constraint::Fill(1),
            Constraint::Length(cards),
            Constraint::Length(ADVICE_ROWS.max(advice_rows as u16)),
        ];
        let [stage, cards, advice] = Layout::vertical(heights).areas(below);

        let mut canvas: Canvas = surface.canvas(stage, (78, 24));
        theatre::draw_backdrop(&mut canvas);
        for (pole, lowered) in game.balls().poles().zip(lowered) {
            let is_lit: bool = (view.node(&format!("wand-{pole}")))
                .is_some_and(|it| it.emphasis == Emphasis::Primary);
            let column = Column::new(&canvas, game, pole);
            column.draw_wand(&mut canvas, game, lowered, surface.look);
            column.draw_foot(&mut canvas, game, is_lit, self.column == pole.index());
            column.offer_clicks(&canvas, surface);
        }
        canvas.show(surface.buffer);

        surface.clear(cards, palette::PANEL);
        surface.clear(advice, palette::NIGHT);
        let page = |area: Rect| area.centered_horizontally(Constraint::Length(width));
        draw_cards(game, view, page(cards), surface);
        (words.iter()).fold(0, |first, (text, color)| {
            surface.paragraph(page(advice), first, text, *color)
        });
    }
}

fn cards(view: &View) -> &[Node] {
    view.node("cards").map_or(&[], |it| &it.children)
}

fn is_chosen(card: &Node) -> bool {
    card.role == Role::Choice { is_chosen: true }
}

/// A riddle under a menu has no cards, since its solving time has stopped.
fn draw_cards(game: &MatchingGame, view: &View, area: Rect, surface: &mut Surface) {
    for ((index, node), (card, &fact)) in (0..).zip(cards(view)).zip(Card::all().zip(game.facts()))
    {
        let is_noticed: bool = is_chosen(node) || node.emphasis == Emphasis::Primary;
        let fit: Span = match node.icon {
            Some(Icon::Tick) => tinted("ok  ", palette::GREEN),
            Some(Icon::Cross) => strong("NO  ", palette::RED),
            _ => Span::raw("    "),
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
        let picture: String = node.art().map(art::rows).unwrap_or_default().concat();
        let line =
            letter + fit + tinted(format!("{fact:#} "), color) + strong(picture, palette::CYAN);
        surface.line(area, index, line);
        surface.node_hotspot(row(area, index), &node.id);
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

/// A warning, and then the hint, the chosen card's meaning or what to do next.
fn words(view: &View) -> Vec<(String, Rgb)> {
    let said = |id: &str, color: Rgb| view.node(id).map(|node| (node.label.clone(), color));
    let is_hint: bool = view
        .node("message")
        .is_some_and(|it| it.emphasis == Emphasis::Primary);
    let card = cards(view)
        .iter()
        .find(|it| is_chosen(it))
        .map(|it| (it.label.clone(), palette::TEXT));
    let told = if is_hint {
        said("message", palette::GOLD)
    } else {
        card.or_else(|| said("message", palette::CYAN))
    };
    said("warning", palette::RED)
        .into_iter()
        .chain(told)
        .collect()
}

pub fn shortcuts(game: &MatchingGame) -> [Shortcut<'static>; 3] {
    [
        Shortcut::new("←→↑↓", "pencil", Press::Up),
        Shortcut::new("U", "undo", Press::Char('u')),
        Shortcut::bound(
            Control::Hint,
            match game.next_hint() {
                Some(HintStep::Reason) => "hint: the reason",
                Some(HintStep::Answer) => "hint: the answer",
                Some(HintStep::Look) | None => "hint",
            },
        ),
    ]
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
        let mark: String = mark.map_or("▲ ? ▼".into(), |ball| {
            format!("{}{ball:>4}", arrow(ball))
        });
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
        let halves: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).areas(foot);
        for (half, ball) in halves.into_iter().zip(Ball::ALL) {
            surface.node_hotspot(half, &format!("mark-{}-{ball}", self.pole));
        }
    }
}
