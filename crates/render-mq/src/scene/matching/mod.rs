//! Matching Code as a magic show on a 3D stage.

mod balls;
mod chicken;
mod counter;
mod framing;
mod layout;
mod lettering;
mod loss;
mod painter;
pub mod palette;
mod props;
mod ribbon;
mod shape;
mod stage;
mod theatre;
mod wand;
mod win;

use std::cell::{Cell, RefCell, RefMut};
use std::f32::consts::TAU;

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::matching::{Action, Ball, Event, MatchingGame, Pole, Position};
use tricade_core::{Game, Outcome};
use tricade_host::pages::{Emphasis, View, Watchable};

use self::framing::Framing;
use self::props::Props;
use self::ribbon::Tied;
use self::stage::Stage;
use self::theatre::Theatre;
use self::wand::{BALL_RADIUS, Wand, resting_place};
use crate::input::{Control, Input};
use crate::kit::Canvas;
use crate::kit::color::{INK, SNOW, fade};
use crate::kit::ease::{approach, progress, smooth};
use crate::scene::desk::{Layout, Nodes, SMALL};
use crate::scene::{Cues, Frame, Pane, Scene};
use crate::sound::Sound;

/// Seconds from the last click to the show, in which its ball lands.
const SHOW_DELAY: f32 = 0.5;
/// Seconds for which the show has the window to itself.
const SHOW_SECONDS: f32 = 3.4;
/// Seconds in which a ball lands and the counter can be read.
const CLICK_SECONDS: f32 = 0.7;
/// Seconds in which the wands move to the middle for the show.
const CLEARING_SECONDS: f32 = 0.45;
/// Long enough ago for everything to have settled.
const LONG_AGO: f32 = 60.0;
/// Seconds of a win after which its fireworks go on silently.
const NOISY_SECONDS: f32 = 5.0;

pub struct MatchingScene {
    wands: Vec<Wand>,
    nodes: Nodes,
    /// The last framing among the nodes, and the window that it was for. Menus and the show keep it.
    framing: Cell<Option<(Vec2, Framing)>>,
    last_clicked: usize,
    /// The x that the chicken is watching.
    attention: f32,
    clock: f32,
    since_click: f32,
    /// Built on first sight, and again when the window changes shape.
    theatre: RefCell<Option<Theatre>>,
}

impl MatchingScene {
    /// The show at the end, and how long it has run.
    fn show(&self, game: &MatchingGame) -> Option<(Outcome, f32)> {
        let age: f32 = self.since_click - SHOW_DELAY;
        game.outcome()
            .filter(|_| age >= 0.0)
            .map(|outcome| (outcome, age))
    }

    /// The nodes and the stage's framing. The nodes make way for the show at the end.
    fn lay_out<'a>(
        &'a self,
        game: &MatchingGame,
        frame: &Frame<'a>,
    ) -> Option<(Layout<'a>, Option<Framing>)> {
        let is_cleared: bool = self.show(game).is_some();
        let view: &View =
            (self.nodes.shown(frame)).filter(|it| !is_cleared || it.node("stage").is_none())?;
        Some(layout::lay_out(view, game, frame))
    }

    /// The framing for a frame with no nodes. An upright Riddle's stage is too small for the show.
    fn last_framing(&self, game: &MatchingGame, frame: &Frame) -> Framing {
        let is_small: bool =
            self.show(game).is_some() && !game.facts().is_empty() && frame.size.y > frame.size.x;
        match self.framing.get() {
            Some((size, framing)) if size == frame.size && !is_small => framing,
            _ => Framing::new(
                frame.size,
                if is_small { 0.3 * frame.size.y } else { 0.0 },
                game.options().poles(),
            ),
        }
    }

    fn draw_stage(
        &self,
        game: &MatchingGame,
        canvas: &mut Canvas,
        framing: Framing,
        frame: &Frame,
    ) {
        let set: Framing = framing.centred(1.0);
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
                sway_clock: self.sway_clock(frame),
                since_click: self.since_click,
                attention: self.attention,
                show: self.show(game),
            };
            stage.draw(theatre.get_or_insert_with(|| Theatre::build(set)), viewport);
        });
    }

    /// A Riddle's chalk rings and ribbons. Pointing at a wand shows its ribbon alone.
    fn draw_over_stage(
        &self,
        game: &MatchingGame,
        canvas: &mut Canvas,
        framing: &Framing,
        frame: &Frame,
        text_size: f32,
    ) {
        for mark in game.marks().iter() {
            draw_ring(canvas, framing, mark, 0.3 * self.sway_clock(frame));
        }
        let colors = ribbon::COLORS.into_iter().cycle();
        let ribbons =
            Vec::from_iter(
                game.ribbons()
                    .iter()
                    .zip(colors)
                    .map(|(&ribbon, color)| Tied {
                        ribbon,
                        color,
                        pulled: &self.wands[ribbon.to.index()],
                        framing,
                    }),
            );
        let pointed: Option<Pole> =
            focused_wand(frame).filter(|&it| ribbons.iter().any(|tied| tied.ribbon.from == it));
        for tied in ribbons
            .iter()
            .filter(|tied| pointed.is_none_or(|it| it == tied.ribbon.from))
        {
            tied.draw(canvas);
        }
        ribbons
            .iter()
            .for_each(|tied| tied.draw_tag(canvas, text_size));
    }

    /// The clock for movement that is only decoration.
    fn sway_clock(&self, frame: &Frame) -> f32 {
        if frame.reduced_motion {
            0.0
        } else {
            self.clock
        }
    }
}

/// The wand that the pointer or the keyboard is on. A finger is on none once it has lifted.
fn focused_wand(frame: &Frame) -> Option<Pole> {
    let number: u8 = frame
        .focus
        .filter(|_| !frame.bindings.is_touch)?
        .strip_prefix("wand-")?
        .parse()
        .ok()?;
    Pole::try_from(number).ok()
}

/// The chalk ring where a pencil mark puts a ball.
fn draw_ring(canvas: &mut Canvas, framing: &Framing, mark: Position, turn: f32) {
    const DASHES: u8 = 10;
    let place = vec2(
        framing.pole_x(mark.pole.index()),
        resting_place(framing, mark.ball),
    );
    let (centre, radius): (Vec2, f32) = (
        framing.on_canvas(place),
        (BALL_RADIUS + 0.03) * framing.scale(),
    );
    let step: f32 = TAU / f32::from(DASHES);
    canvas.ring(centre, radius, 8.0, fade(INK, 0.55));
    for dash in (0..DASHES).map(f32::from) {
        canvas.arc(centre, radius, 5.0, turn + dash * step, 0.6 * step, SNOW);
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
            nodes: Nodes::new(game.watched_view()),
            framing: Cell::new(None),
            last_clicked: 0,
            attention: 0.0,
            clock: 0.0,
            since_click: LONG_AGO,
            theatre: RefCell::new(None),
        }
    }

    fn input(
        &mut self,
        game: &MatchingGame,
        input: Input,
        _: &Frame,
        cues: &mut Cues,
    ) -> Option<Action> {
        match input {
            Input::Control(Control::Reveal) if game.outcome().is_none() => {
                return Some(Action::Reveal);
            }
            Input::Control(Control::Hint) => cues.press("hint"),
            Input::Char(digit @ '1'..='8') => cues.press(format_args!("wand-{digit}")),
            _ => {}
        }
        None
    }

    fn event(&mut self, game: &MatchingGame, event: &Event, cues: &mut Cues) {
        self.nodes.follow(|| game.watched_view());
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
            // An event that a later core adds has no show yet.
            _ => {}
        }
    }

    fn animate(&mut self, game: &MatchingGame, frame: &Frame, cues: &mut Cues) {
        let before: f32 = self.since_click;
        self.clock += frame.seconds;
        self.since_click += frame.seconds;
        self.nodes.animate(frame, cues);
        let (view, focused): (Option<&View>, Option<Pole>) =
            (self.nodes.shown(frame), focused_wand(frame));
        for ((pole, ball), wand) in game
            .balls()
            .poles()
            .zip(game.balls().iter())
            .zip(&mut self.wands)
        {
            // A click that is taken back moves a ball with no event.
            wand.send(ball);
            if frame.reduced_motion {
                wand.stop_quivering();
            }
            let clicked = f32::from(pole.index() == self.last_clicked) * progress(before, 0.5, 0.3);
            let is_lit: bool = match focused {
                Some(from) => {
                    from == pole
                        || game
                            .ribbons()
                            .iter()
                            .any(|it| (it.from, it.to) == (from, pole))
                }
                None => (view.and_then(|it| it.node(&format!("wand-{pole}"))))
                    .is_some_and(|it| it.emphasis == Emphasis::Primary),
            };
            if wand.animate(frame.seconds, clicked.max(f32::from(is_lit))) {
                cues.play(Sound::BallLands);
            }
        }
        let watched: f32 = self
            .last_framing(game, frame)
            .pole_x(focused.map_or(self.last_clicked, Pole::index));
        self.attention = approach(self.attention, watched, 8.0, frame.seconds);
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
        match self.lay_out(game, frame) {
            Some((layout, Some(framing))) => {
                self.framing.set(Some((frame.size, framing)));
                self.draw_stage(game, canvas, framing, frame);
                self.draw_over_stage(game, canvas, &framing, frame, SMALL * layout.unit);
                layout.draw(canvas, frame);
            }
            Some((layout, None)) => {
                canvas.gradient(canvas.bounds(), palette::BACKCLOTH, palette::NIGHT);
                layout.draw(canvas, frame);
            }
            None => {
                let cleared: f32 = self
                    .show(game)
                    .map_or(0.0, |(_, age)| smooth(age / CLEARING_SECONDS));
                self.draw_stage(
                    game,
                    canvas,
                    self.last_framing(game, frame).centred(cleared),
                    frame,
                );
            }
        }
    }

    fn places(&self, game: &MatchingGame, frame: &Frame) -> Vec<(String, Rect)> {
        self.lay_out(game, frame)
            .map_or_else(Vec::new, |(layout, _)| layout.places())
    }

    fn pane(&self, game: &MatchingGame, frame: &Frame) -> Option<Pane> {
        self.lay_out(game, frame)?.0.pane()
    }

    fn is_busy(&self, game: &MatchingGame) -> bool {
        match game.outcome() {
            Some(_) => self.since_click < SHOW_DELAY + SHOW_SECONDS,
            None => self.since_click < CLICK_SECONDS,
        }
    }
}
