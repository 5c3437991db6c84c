//! Matching Code as a magic show on a 3D stage.

mod balls;
mod chicken;
mod counter;
mod footer;
mod framing;
mod lettering;
mod loss;
mod painter;
mod palette;
mod props;
mod riddle;
mod shape;
mod stage;
mod target;
#[cfg(test)]
mod tests;
mod theatre;
mod tried;
mod wand;
mod win;

use std::cell::{RefCell, RefMut};

use macroquad::math::{Rect, Vec2};
use tricade_core::matching::{Action, Ball, Event, Hint, MatchingGame, Mode, Pole};
use tricade_core::{Game, Outcome, Replay};
use tricade_host::games::matching::Tried;

use self::footer::Footer;
use self::framing::Framing;
use self::props::Props;
use self::riddle::{Layout, Overlay};
use self::stage::Stage;
use self::target::{Spot, Target};
use self::theatre::Theatre;
use self::wand::Wand;
use crate::input::{Control, Input, Key};
use crate::kit::ease::{approach, progress, smooth};
use crate::kit::{Canvas, focus};
use crate::scene::{Cues, Frame, Role, Scene};
use crate::sound::Sound;

/// Seconds from the last click to the show, in which its ball lands.
const SHOW_DELAY: f32 = 0.5;
/// Seconds for which the show has the window to itself.
const SHOW_SECONDS: f32 = 3.4;
/// Seconds in which a ball lands and the counter can be read.
const CLICK_SECONDS: f32 = 0.7;
/// Seconds in which a riddle's cards make way for the show.
const CLEARING_SECONDS: f32 = 0.45;
/// Long enough ago for everything to have settled.
const LONG_AGO: f32 = 60.0;
/// Seconds of a win after which its fireworks go on silently.
const NOISY_SECONDS: f32 = 5.0;

pub struct MatchingScene {
    wands: Vec<Wand>,
    focus: Option<Target>,
    /// The game's, which is worked out afresh whenever it is asked for.
    hint: Option<Hint>,
    tried: Tried,
    last_clicked: usize,
    /// The x that the chicken is watching.
    attention: f32,
    clock: f32,
    since_click: f32,
    /// Built on first sight, and again when the window changes shape.
    theatre: RefCell<Option<Theatre>>,
}

/// A title card or a backdrop shows a riddle's wands alone.
fn riddle_layout(game: &MatchingGame, frame: &Frame) -> Option<Layout> {
    let is_laid_out: bool = game.options().mode() == Mode::Riddle && frame.role != Role::Backdrop;
    is_laid_out.then(|| Layout::new(game, frame.size))
}

fn framing(game: &MatchingGame, frame: &Frame) -> Framing {
    if let Some(layout) = riddle_layout(game, frame) {
        return layout.framing;
    }
    let footer: f32 = match frame.role {
        Role::Backdrop => 0.0,
        Role::Played | Role::Watched => Footer::new(frame.size).height(),
    };
    Framing::new(frame.size, footer, game.options().poles())
}

/// What can be pointed at, in the order that Tab takes.
fn spots(game: &MatchingGame, frame: &Frame) -> Vec<Spot> {
    if let Some(layout) = riddle_layout(game, frame) {
        return layout.spots(game);
    }
    let framing: Framing = framing(game, frame);
    let wands = game.balls().poles().map(|pole| Spot {
        target: Target::Wand(pole),
        area: framing.pole_area(pole.index()),
    });
    let reveal = Spot {
        target: Target::Reveal,
        area: Footer::new(frame.size).button,
    };
    wands.chain([reveal]).collect()
}

impl MatchingScene {
    /// The show at the end, and how long it has run.
    fn show(&self, game: &MatchingGame) -> Option<(Outcome, f32)> {
        let age: f32 = self.since_click - SHOW_DELAY;
        game.outcome()
            .filter(|_| age >= 0.0)
            .map(|outcome| (outcome, age))
    }

    fn move_focus(&mut self, to: Option<Target>, cues: &mut Cues) {
        if to.is_some() && to != self.focus {
            cues.play(Sound::Focus);
        }
        self.focus = to;
    }

    fn draw_footer(&self, game: &MatchingGame, canvas: &mut Canvas, frame: &Frame) {
        let footer = Footer::new(frame.size);
        match game.secret() {
            Some(secret) => footer.draw_reveal(canvas, secret, game.reveal_ticks_left()),
            None => footer.draw_instructions(canvas, game, self.tried.patterns(), frame),
        }
        if frame.role == Role::Played {
            footer.draw_button(canvas, frame, self.focus);
        }
    }
}

/// Plays the sounds of the show that fall in the seconds from `before` to `now`.
fn play_show(outcome: Outcome, before: f32, now: f32, cues: &mut Cues) {
    let mut at = |time: f32, sound: Sound| {
        if (before..now).contains(&time) {
            cues.play(sound);
        }
    };
    match outcome {
        Outcome::Won => {
            at(0.0, Sound::Win);
            at(win::LEAP.0, Sound::Cluck);
            at(win::LEAP.1 + 0.4, Sound::Cluck);
            for rocket in 0..(NOISY_SECONDS / win::ROCKET_INTERVAL) as u8 {
                at(
                    f32::from(rocket) * win::ROCKET_INTERVAL + win::ROCKET_CLIMB,
                    Sound::Firework,
                );
            }
        }
        Outcome::Lost => {
            at(0.0, Sound::Trombone);
            for (lands, _) in loss::TOMATOES {
                at(lands, Sound::Splat);
            }
        }
    }
}

impl Scene for MatchingScene {
    type Game = MatchingGame;

    fn new(game: &MatchingGame) -> Self {
        Self {
            wands: game
                .balls()
                .iter()
                .enumerate()
                .map(|(index, ball)| Wand::new(index, ball))
                .collect(),
            focus: None,
            hint: game.hint(),
            tried: Tried::of(game),
            last_clicked: 0,
            attention: 0.0,
            clock: 0.0,
            since_click: LONG_AGO,
            theatre: RefCell::new(None),
        }
    }

    fn recall(&mut self, past: &Replay) {
        self.tried = Tried::over(past);
    }

    fn input(
        &mut self,
        game: &MatchingGame,
        input: Input,
        frame: &Frame,
        cues: &mut Cues,
    ) -> Option<Action> {
        if game.outcome().is_some() {
            return None;
        }
        let spots: Vec<Spot> = spots(game, frame);
        let under = |point: Vec2| {
            let spot: Option<&Spot> = spots.iter().find(|spot| spot.area.contains(point));
            spot.map(|spot| spot.target)
        };
        let is_riddle: bool = game.options().mode() == Mode::Riddle;
        match (input, self.focus) {
            (Input::Click(point), _) => {
                // A finger cannot hover, so a tap on a card points at it.
                self.focus = under(point);
                return self.focus?.action(game);
            }
            (Input::Key(Key::Confirm), Some(target)) => return target.action(game),
            (Input::Key(Key::Backspace | Key::Delete), Some(Target::Pencil(pole))) => {
                return Some(Action::Mark { pole, ball: None });
            }
            (Input::Control(Control::Reveal), _) => return Some(Action::Reveal),
            (Input::Control(Control::Hint), _) if is_riddle => return Some(Action::Hint),
            (Input::Char(digit), _) => {
                return Pole::try_from(digit.to_digit(10)? as u8)
                    .ok()
                    .map(Action::Click);
            }
            (Input::Point(point), _) => self.move_focus(under(point), cues),
            (Input::Key(key), Some(target)) => {
                let areas: Vec<Rect> = spots.iter().map(|spot| spot.area).collect();
                let from: usize = spots.iter().position(|spot| spot.target == target)?;
                let to: usize = focus::step(&areas, from, key)?;
                self.move_focus(Some(spots[to].target), cues);
            }
            // The first key only shows where the focus is, so it cannot cost a click.
            (Input::Key(_), None) => self.move_focus(Some(spots[self.last_clicked].target), cues),
            (Input::Control(_) | Input::Scroll(_), _) => {}
        }
        None
    }

    fn event(&mut self, game: &MatchingGame, event: &Event, cues: &mut Cues) {
        self.hint = game.hint();
        self.tried.note(game);
        match *event {
            Event::Clicked { pole, ball, .. } => {
                self.wands[pole.index()].send(ball);
                self.last_clicked = pole.index();
                self.since_click = 0.0;
                cues.play(if ball == Ball::Up {
                    Sound::BallUp
                } else {
                    Sound::BallDown
                });
            }
            Event::Pulled { pole, ball } => self.wands[pole.index()].send(ball),
            Event::Marked { .. } => cues.play(Sound::Type),
            Event::Hinted { .. } => cues.play(Sound::Hint),
            Event::BudgetSpent => cues.play(Sound::UhOh),
            Event::Revealed { .. } => cues.play(Sound::Reveal),
            Event::RevealEnded => cues.play(Sound::Back),
            Event::Matched { .. } => self.focus = None,
            // An event that a later core adds has no show yet.
            _ => {}
        }
    }

    fn animate(&mut self, game: &MatchingGame, frame: &Frame, cues: &mut Cues) {
        let before: f32 = self.since_click;
        self.clock += frame.seconds;
        self.since_click += frame.seconds;
        for (pole, wand) in game.balls().poles().zip(&mut self.wands) {
            if frame.reduced_motion {
                wand.stop_quivering();
            }
            let clicked = f32::from(pole.index() == self.last_clicked) * progress(before, 0.5, 0.3);
            let is_lit: bool = riddle::is_spoken_of(game, self.focus, self.hint.as_ref(), pole);
            if wand.animate(frame.seconds, clicked.max(f32::from(is_lit))) {
                cues.play(Sound::BallLands);
            }
        }
        let watched: usize = self
            .focus
            .and_then(Target::pole)
            .map_or(self.last_clicked, Pole::index);
        self.attention = approach(
            self.attention,
            framing(game, frame).pole_x(watched),
            8.0,
            frame.seconds,
        );
        if let Some(outcome) = game.outcome() {
            play_show(
                outcome,
                before - SHOW_DELAY,
                self.since_click - SHOW_DELAY,
                cues,
            );
        }
    }

    fn draw(&self, game: &MatchingGame, canvas: &mut Canvas, frame: &Frame) {
        let cleared: f32 = self
            .show(game)
            .map_or(0.0, |(_, age)| smooth(age / CLEARING_SECONDS));
        let framing: Framing = framing(game, frame).centred(cleared);
        let set: Framing = framing.centred(1.0);
        let sway_clock: f32 = if frame.reduced_motion {
            0.0
        } else {
            self.clock
        };
        canvas.with_gl(|viewport| {
            let mut theatre: RefMut<Option<Theatre>> = self.theatre.borrow_mut();
            theatre.take_if(|theatre| theatre.framing != set);
            let stage = Stage {
                game,
                wands: &self.wands,
                props: Props::shared(),
                framing,
                role: frame.role,
                look: frame.look,
                reduced_motion: frame.reduced_motion,
                clock: self.clock,
                sway_clock,
                since_click: self.since_click,
                attention: self.attention,
                show: self.show(game),
            };
            stage.draw(theatre.get_or_insert_with(|| Theatre::build(set)), viewport);
        });
        if let Some(layout) = &riddle_layout(game, frame) {
            let overlay = Overlay {
                game,
                layout,
                wands: &self.wands,
                focus: self.focus,
                hint: self.hint.as_ref(),
                frame,
                sway_clock,
                cleared,
            };
            overlay.draw(canvas);
        } else if frame.role != Role::Backdrop && game.outcome().is_none() {
            self.draw_footer(game, canvas, frame);
        }
    }

    fn is_busy(&self, game: &MatchingGame) -> bool {
        match game.outcome() {
            Some(_) => self.since_click < SHOW_DELAY + SHOW_SECONDS,
            None => self.since_click < CLICK_SECONDS,
        }
    }
}
