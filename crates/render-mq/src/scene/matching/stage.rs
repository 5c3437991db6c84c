//! Puts one frame of the 3D stage together, from the back to the front.

use macroquad::prelude::*;
use tricade_core::matching::MatchingGame;
use tricade_core::{Game, Outcome};
use tricade_host::progress::Look;

use super::chicken::Posture;
use super::counter::{self, Hanging};
use super::framing::Framing;
use super::painter::Painter;
use super::palette::{GOLD, IVORY, RAIN, STORM};
use super::props::{DRUM_HEIGHT, HAT_HEIGHT, Props};
use super::shape::pose;
use super::theatre::Theatre;
use super::wand::Wand;
use super::{loss, win};
use crate::kit::Viewport;
use crate::kit::color::{lighten, mix};
use crate::kit::ease::{out_back, progress, smooth};
use crate::scene::Role;

pub const WING_DRUM_SCALE: f32 = 0.8;

/// Everything that one frame of the stage is drawn from.
#[derive(Clone, Copy)]
pub struct Stage<'a> {
    pub game: &'a MatchingGame,
    pub wands: &'a [Wand],
    pub props: &'a Props,
    pub framing: Framing,
    pub role: Role,
    pub look: Option<Look>,
    pub reduced_motion: bool,
    pub clock: f32,
    /// The clock for movement that is only decoration. Reduced motion stops it.
    pub sway_clock: f32,
    pub since_click: f32,
    /// The x that the chicken is watching.
    pub attention: f32,
    /// The show at the end, and how long it has run.
    pub show: Option<(Outcome, f32)>,
}

impl Stage<'_> {
    pub fn draw(&self, theatre: &Theatre, viewport: Viewport) {
        set_camera(
            &self
                .framing
                .camera(1.1 * (self.sway_clock * 0.35).sin(), viewport),
        );
        let painter: &mut Painter = &mut Painter::new(&self.props.shaders, &self.props.lettering);
        let (won, lost): (Option<f32>, Option<f32>) =
            (self.age_of(Outcome::Won), self.age_of(Outcome::Lost));
        let begun: f32 = self.show.map_or(0.0, |(_, age)| smooth(age / 0.5));
        let dimmed: Color = if won.is_some() {
            Color::new(0.62, 0.55, 0.68, 1.0)
        } else {
            STORM
        };
        theatre.draw(painter, mix(WHITE, dimmed, begun), self.sway_clock);

        if let Some(age) = won {
            win::draw_under(painter, self, age);
        }
        for wand in self.wands {
            wand.draw_under(painter, &self.framing);
        }
        self.draw_wings(painter);
        for (index, wand) in self.wands.iter().enumerate() {
            let size: f32 = won.map_or(1.0, |age| win::wand_size(self.framing.pole_x(index), age));
            if size > 0.01 {
                wand.draw(
                    painter,
                    self.props,
                    self.props.balls.on_wand(index, self.look),
                    &self.framing,
                    lost.map_or(0.0, loss::wilt),
                    size,
                );
                if self.has_numbers() {
                    wand.draw_number(painter, &self.framing, size);
                }
            }
        }
        self.draw_signs(painter, begun);
        theatre.draw_house(painter, self.sway_clock, won.map_or(0.0, smooth));

        match self.show {
            Some((Outcome::Won, age)) => {
                win::draw_dancers(painter, self, age);
                win::draw_confetti(painter, self, age);
            }
            Some((Outcome::Lost, age)) => {
                loss::draw_solids(painter, self, age);
                loss::draw_rain(painter, &self.framing, age);
            }
            None => {}
        }
        if begun < 0.9 {
            for wand in self.wands {
                wand.draw_over(painter, &self.framing, self.sway_clock);
            }
        }
        gl_use_default_material();
    }

    /// Where the top hat stands, if there is room for it. A card keeps to the wands and the chicken.
    pub fn hat(&self) -> Option<Vec3> {
        let x: f32 = self
            .framing
            .wing_x()
            .filter(|_| self.role != Role::Backdrop)?;
        Some(vec3(-x, 0.0, 0.2))
    }

    /// The numbers name the keys, so they go with the other prompts, before the results card comes up
    /// through them. A riddle's cards need them for as long as they show.
    fn has_numbers(&self) -> bool {
        self.role != Role::Watched || (!self.game.facts().is_empty() && self.show.is_none())
    }

    fn age_of(&self, outcome: Outcome) -> Option<f32> {
        self.show
            .filter(|show| show.0 == outcome)
            .map(|show| show.1)
    }

    /// The hat with the chicken in it at one side, and dice on a drum at the other.
    fn draw_wings(&self, painter: &mut Painter) {
        let Some(hat) = self.hat() else { return };
        let drum: Vec3 = hat.with_x(-hat.x);
        painter.shadow(hat, 0.95);
        painter.shadow(drum, 0.95);
        painter.solid(&self.props.hat, Mat4::from_translation(hat));
        painter.solid(
            &self.props.drum,
            pose(drum, Quat::IDENTITY, WING_DRUM_SCALE),
        );
        // After a win the dice make way for a chick.
        let dice: f32 = 1.0 - self.age_of(Outcome::Won).map_or(0.0, smooth);
        for (height, turn, size) in [(0.42, 0.55, 0.85), (1.14, 0.95, 0.6)]
            .into_iter()
            .filter(|_| dice > 0.0)
        {
            let at: Vec3 = drum + Vec3::Y * (WING_DRUM_SCALE * DRUM_HEIGHT + height * dice);
            painter.solid(
                &self.props.die,
                pose(at, Quat::from_rotation_y(turn), size * dice),
            );
        }

        let blink = f32::from(self.clock % 3.4 > 3.26);
        let (rise, posture): (f32, Posture) = match self.show {
            Some((Outcome::Won, age)) if age >= win::LEAP.0 => return,
            Some((Outcome::Lost, age)) => {
                let gaze = vec3(0.2 + 0.5 * (age * 5.0).sin(), 0.25, 0.0);
                (
                    0.4,
                    Posture {
                        gaze,
                        blink: 1.0,
                        ..Posture::default()
                    },
                )
            }
            Some((Outcome::Won, _)) | None => {
                let startle: f32 = (-self.since_click * 5.0).exp();
                let gaze = vec3(
                    ((self.attention - hat.x) / 9.0).atan() + 0.1,
                    0.0,
                    0.1 * self.sway_clock.sin(),
                );
                (
                    0.36 + 0.12 * startle,
                    Posture {
                        gaze,
                        beak: startle,
                        blink,
                        ..Posture::default()
                    },
                )
            }
        };
        let neck: Mat4 = pose(hat + Vec3::Y * (HAT_HEIGHT + rise), Quat::IDENTITY, 1.15);
        self.props.chicken.draw_head(painter, neck, posture, WHITE);
    }

    fn draw_signs(&self, painter: &mut Painter, flown: f32) {
        if self.role == Role::Backdrop {
            return self.draw_question_marks(painter, 1.0 - flown);
        }
        if flown < 1.0 {
            let hanging = Hanging {
                clock: self.sway_clock,
                since_click: if self.reduced_motion {
                    super::LONG_AGO
                } else {
                    self.since_click
                },
                flown,
            };
            counter::draw(painter, self.props, &self.framing, self.game, hanging);
        }
        if let Some((outcome, age)) = self.show {
            self.draw_message(painter, outcome, age);
        }
    }

    fn draw_question_marks(&self, painter: &mut Painter, size: f32) {
        for index in 0..self.wands.len() {
            let bob = self.sway_clock * 2.0 - index as f32;
            let at = vec3(
                self.framing.pole_x(index),
                self.framing.sign_height() + 0.1 * bob.sin(),
                0.0,
            );
            painter.text(
                "?",
                pose(at, Quat::from_rotation_y(0.4 * bob.cos()), 1.3 * size),
                GOLD,
            );
        }
    }

    fn draw_message(&self, painter: &mut Painter, outcome: Outcome, age: f32) {
        let (headline, detail): (&str, String) = message(self.game, outcome);
        let fitted = |text: &str, most: f32| {
            most.min(1.9 * self.framing.sign_reach() / self.props.lettering.width(text))
        };
        let size: f32 = fitted(
            headline,
            (self.framing.top() - self.framing.wand_height) * 0.43,
        );
        let middle: Vec3 = self
            .framing
            .in_line(0.0, self.framing.sign_height() + 0.4, 1.0);
        let line: Mat4 = pose(middle, Quat::IDENTITY, size * 0.94);
        let last: f32 = headline.len() as f32 - 1.0;
        for ((letter, x), index) in self
            .props
            .lettering
            .line(headline)
            .zip((0_u8..).map(f32::from))
        {
            let (motion, color): (Mat4, Color) = match outcome {
                Outcome::Won => (
                    win::letter(index, age, self.sway_clock),
                    lighten(GOLD, 0.08),
                ),
                Outcome::Lost => (loss::letter(index, last, age), RAIN),
            };
            painter.tinted(
                letter,
                line * Mat4::from_translation(Vec3::X * x) * motion,
                color,
            );
        }
        let small: f32 = fitted(&detail, size * 0.33) * 0.94;
        let below: Vec3 = middle - Vec3::Y * (size * 0.66 + small * 0.5);
        let pop: f32 = out_back(progress(age, 0.8, 1.15));
        painter.text(
            &detail,
            pose(below, Quat::from_rotation_x(-0.15), small * pop),
            IVORY,
        );
    }
}

fn message(game: &MatchingGame, outcome: Outcome) -> (&'static str, String) {
    let clicks: u32 = game.clicks();
    match outcome {
        Outcome::Won if game.par() == Some(clicks) => {
            ("YOU WIN!", format!("ON PAR IN {clicks} CLICKS"))
        }
        Outcome::Won if clicks == 1 => ("YOU WIN!", "IN 1 CLICK".to_owned()),
        Outcome::Won => ("YOU WIN!", format!("IN {clicks} CLICKS")),
        Outcome::Lost => {
            let over: u32 = clicks - game.options().click_budget();
            ("YOU LOSE", format!("{clicks} CLICKS IS {over} TOO MANY"))
        }
    }
}
