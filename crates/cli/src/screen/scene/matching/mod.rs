//! Matching Code: beach balls that slide on wands, and a counter in big digits.

mod theatre;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use tricade_core::matching::{self, Action, Ball, Event, MatchingGame, Pattern, Pole};
use tricade_core::{Game, Outcome, TICKS_PER_SECOND};
use tricade_host::play::Show;
use tricade_host::{Control, text};

use super::Scene;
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
}

impl Show for MatchingScene {
    type Game = MatchingGame;

    fn new(game: &MatchingGame) -> Self {
        Self {
            slides: game.balls().iter().map(resting_place).collect(),
            ticks_since_match: 0,
            finale: None,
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
    fn controls(_: &MatchingGame) -> &'static [Control] {
        &[Control::Reveal]
    }

    fn guide(_: matching::Options, key_for: &dyn Fn(Control) -> String) -> String {
        format!(
            "Click a wand or press its number. {} reveals.",
            key_for(Control::Reveal)
        )
    }

    fn press(&mut self, _: &MatchingGame, key: Press) -> Option<Action> {
        match key {
            Press::Control(Control::Reveal) => Some(Action::Reveal),
            Press::Char(digit) => Pole::try_from(digit.to_digit(10)? as u8)
                .ok()
                .map(Action::Click),
            _ => None,
        }
    }

    fn draw(&self, game: &MatchingGame, surface: &mut Surface) {
        let whole: Rect = surface.area();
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
            for (pole, &slide) in game.balls().poles().zip(&self.slides) {
                let lowered = slide as f32 / SLIDE_TICKS as f32;
                let cells: Rect = theatre::draw_wand(&mut canvas, game, pole, lowered);
                surface.hotspot(cells, Press::Char(char::from(b'0' + pole.number())));
            }
        }
        canvas.show(surface.buffer);
        surface.clear(row(whole, 0), palette::NIGHT);
        surface.line(whole, 0, headline(game).centered());
    }

    fn shortcuts(&self, game: &MatchingGame) -> Vec<Shortcut<'static>> {
        const KEYS: [&str; 6] = ["1-3", "1-4", "1-5", "1-6", "1-7", "1-8"];
        let keys: &str = KEYS.get(game.balls().poles().len() - 3).unwrap_or(&"Digit");
        vec![
            Shortcut::new(keys, "or click: move a ball", Press::Click),
            Shortcut::bound(Control::Reveal, "reveal"),
        ]
    }
}

fn resting_place(ball: Ball) -> i32 {
    match ball {
        Ball::Up => 0,
        Ball::Down => SLIDE_TICKS,
    }
}

fn headline(game: &MatchingGame) -> Line<'static> {
    let Some(secret): Option<Pattern> = game.secret() else {
        let options: matching::Options = game.options();
        let goal = format!(
            " · {} · match the secret code within {} clicks",
            options.mode(),
            options.click_budget()
        );
        return strong("Matching Code", palette::GOLD) + tinted(goal, palette::MUTED);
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
