//! Matching Code: beach balls that slide on wands, and a counter in big digits.

mod ball;
mod riddle;
mod theatre;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use tricade_core::matching::{Action, Ball, Event, MatchingGame, Mode, Pattern, Pole};
use tricade_core::{Game, Outcome, TICKS_PER_SECOND};
use tricade_host::pages::{Art, Frame, View, Watchable};
use tricade_host::play::Show;
use tricade_host::{Control, text};

use super::Scene;
use super::desk::art::arrow;
use super::desk::{self, Desk};
use crate::screen::input::Press;
use crate::screen::paint::{Canvas, Finale, palette};
use crate::screen::widget::{Shortcut, Surface, row, strong, tinted};

/// The ticks that a ball takes from one end to the other.
const SLIDE_TICKS: i32 = 16;
/// The ticks for which the matched balls are left in view before the show.
const LINGER_TICKS: u32 = 40;

pub struct MatchingScene {
    /// How far down its wand each ball is, from 0 to [`SLIDE_TICKS`].
    slides: Vec<i32>,
    ticks_since_match: u32,
    finale: Option<Finale>,
    /// It shows the solution.
    desk: Desk,
    pointer: riddle::Pointer,
}

impl Show for MatchingScene {
    type Game = MatchingGame;

    fn new(game: &MatchingGame) -> Self {
        Self {
            slides: game.balls().iter().map(resting_place).collect(),
            ticks_since_match: 0,
            finale: None,
            desk: Desk::default(),
            pointer: riddle::Pointer::default(),
        }
    }

    fn event(&mut self, _: &MatchingGame, _: &Event) {}

    fn tick(&mut self, game: &MatchingGame) {
        for (slide, ball) in self.slides.iter_mut().zip(game.balls().iter()) {
            *slide += (resting_place(ball) - *slide).signum();
        }
        match (&mut self.finale, game.outcome()) {
            (Some(finale), _) => finale.animate(),
            (None, Some(outcome)) if self.ticks_since_match == LINGER_TICKS => {
                self.finale = Some(Finale::new(outcome));
            }
            (None, Some(_)) => self.ticks_since_match += 1,
            (None, None) => {}
        }
    }

    fn is_busy(&self, game: &MatchingGame) -> bool {
        game.outcome().is_some() && !self.finale.as_ref().is_some_and(Finale::has_had_its_time)
    }
}

impl Scene for MatchingScene {
    fn controls(game: &MatchingGame) -> &'static [Control] {
        if is_riddle(game) {
            &[Control::Reveal, Control::Hint]
        } else {
            &[Control::Reveal]
        }
    }

    fn controls_for(&mut self, game: &MatchingGame, view: &View, key: Press) -> Vec<String> {
        Vec::from_iter(match key {
            Press::Previous | Press::Next | Press::Home | Press::End => {
                self.desk.control_for(view, key)
            }
            Press::Char(digit @ '1'..='8') => {
                Some(format!("wand-{digit}")).filter(|id| view.node(id).is_some())
            }
            _ if is_riddle(game) => self.pointer.control_for(game, view, key),
            _ => None,
        })
    }

    fn press(&mut self, _: &MatchingGame, key: Press) -> Option<Action> {
        match key {
            Press::Control(Control::Reveal) => Some(Action::Reveal),
            // The game says that it has no such wand.
            Press::Char(digit @ '0'..='9') => Pole::try_from(digit.to_digit(10)? as u8)
                .ok()
                .map(Action::Click),
            _ => None,
        }
    }

    fn draw(&self, game: &MatchingGame, surface: &mut Surface) {
        self.draw_played(game, &game.watched_view(), surface);
    }

    fn draw_played(&self, game: &MatchingGame, view: &View, surface: &mut Surface) {
        let whole: Rect = surface.area();
        if view.frame == Frame::Play && view.node("stage").is_none() {
            return self.desk.draw(
                view,
                surface,
                Rect {
                    height: whole.height - 1,
                    ..whole
                },
            );
        }
        let tried = view.node("tried").into_iter().flat_map(|it| &it.children);
        let tried = Vec::from_iter(tried.filter_map(|it| match it.art() {
            Some(&Art::Pattern(pattern)) => Some(pattern),
            _ => None,
        }));
        surface.clear(row(whole, 0), palette::NIGHT);
        surface.line(
            whole,
            0,
            (headline(game, &tried) + desk::time(view)).centered(),
        );
        let lowered = self
            .slides
            .iter()
            .map(|&slide| slide as f32 / SLIDE_TICKS as f32);
        if is_riddle(game) && self.finale.is_none() {
            return self.pointer.draw(game, view, lowered, surface);
        }
        let area = Rect {
            y: 1,
            height: whole.height - 2,
            ..whole
        };
        let mut canvas: Canvas = surface.canvas(area, (78, 40));
        theatre::draw_backdrop(&mut canvas);
        if let Some(finale) = &self.finale {
            let won: bool = game.outcome() == Some(Outcome::Won);
            finale.draw(
                &mut canvas,
                if won { "YOU WIN!" } else { "YOU LOSE" },
                palette::WOOD,
            );
        } else {
            theatre::draw_counter(&mut canvas, game);
            for (pole, lowered) in game.balls().poles().zip(lowered) {
                let cells: Rect =
                    theatre::draw_wand(&mut canvas, game, pole, lowered, surface.look);
                surface.hotspot(cells, click_key(pole));
            }
        }
        canvas.show(surface.buffer);
    }

    fn shortcuts(&self, game: &MatchingGame) -> Vec<Shortcut<'static>> {
        const KEYS: [&str; 6] = ["1-3", "1-4", "1-5", "1-6", "1-7", "1-8"];
        let keys: &str = KEYS.get(game.balls().poles().len() - 3).unwrap_or(&"Digit");
        if is_riddle(game) {
            let click = Shortcut::new(keys, "move", Press::Click);
            return [click].into_iter().chain(riddle::shortcuts(game)).collect();
        }
        vec![
            Shortcut::new(keys, "or click: move a ball", Press::Click),
            Shortcut::bound(Control::Reveal, "reveal"),
        ]
    }
}

fn is_riddle(game: &MatchingGame) -> bool {
    game.options().mode() == Mode::Riddle
}

/// The key that a click on a wand stands for.
fn click_key(pole: Pole) -> Press {
    Press::Char(char::from(b'0' + pole.number()))
}

fn resting_place(ball: Ball) -> i32 {
    match ball {
        Ball::Up => 0,
        Ball::Down => SLIDE_TICKS,
    }
}

/// What the top row says while the secret is hidden.
fn standing(game: &MatchingGame, tried: &[Pattern]) -> Line<'static> {
    let title: Span = strong("Matching Code", palette::GOLD);
    let (mode, budget) = (game.options().mode(), game.options().click_budget());
    if let Some(grade) = game.options().grade() {
        let (clicks, left) = (text::count(game.clicks(), "click"), game.clicks_left());
        let color = if left > 0 {
            palette::TEXT
        } else {
            palette::RED
        };
        return title
            + tinted(format!(" · {grade} {mode} · "), palette::MUTED)
            + strong(format!("{clicks} made, {left} left"), color);
    }
    if tried.is_empty() {
        let goal = format!(" · {mode} · match the secret code within {budget} clicks");
        return title + tinted(goal, palette::MUTED);
    }
    let arrows = |pattern: &Pattern| format!("  {}", String::from_iter(pattern.iter().map(arrow)));
    title
        + tinted(format!(" · {mode} · tried:"), palette::MUTED)
        + strong(String::from_iter(tried.iter().map(arrows)), palette::CYAN)
}

fn headline(game: &MatchingGame, tried: &[Pattern]) -> Line<'static> {
    let Some(secret) = game.secret() else {
        return standing(game, tried);
    };
    let after: Span = if game.outcome().is_some() {
        tinted(
            format!("   matched in {}", text::count(game.clicks(), "click")),
            palette::TEXT,
        )
    } else {
        let seconds: u32 = game.reveal_ticks_left().div_ceil(TICKS_PER_SECOND);
        tinted(format!("   hidden again in {seconds}"), palette::MUTED)
    };
    tinted("Secret: ", palette::TEXT) + strong(secret.to_string(), palette::CYAN) + after
}
