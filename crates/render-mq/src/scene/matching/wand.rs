//! A pole as the audience sees it: a magic wand on a numbered stand, through a beach ball.

use std::f32::consts::TAU;

use macroquad::prelude::*;
use tricade_core::matching::Ball;

use super::framing::Framing;
use super::painter::{CLEAR, Painter, light};
use super::palette::{EBONY, GOLD, IVORY, LAMP};
use super::props::{Props, STAND_HEIGHT};
use super::shape::{Paint, Shape, glossy, place, pose};
use super::theatre::spotlight;
use crate::kit::color::mix;
use crate::kit::ease::{approach, progress, scatter};

pub const BALL_RADIUS: f32 = 0.64;
const WAND_RADIUS: f32 = 0.115;
const TIP_LENGTH: f32 = 0.55;
/// In lengths of the ball's run, and seconds.
const PULL: f32 = 17.0;
const LAUNCH_SPEED: f32 = 1.6;
const BOUNCINESS: f32 = 0.36;
const IDLE_SPIN: f32 = 0.5;
/// The bounce is stepped this finely, so that it looks the same at any frame rate.
const LONGEST_STEP: f32 = 1.0 / 240.0;

pub struct Wand {
    index: usize,
    ball: Ball,
    /// How far the ball is from the end that it is going to, as a share of its run.
    distance: f32,
    /// Towards that end.
    speed: f32,
    squash: f32,
    spin: f32,
    spin_speed: f32,
    lit: f32,
    /// How far the wand twangs after a click, in radians.
    quiver: f32,
    since_click: f32,
}

impl Wand {
    pub fn new(index: usize, ball: Ball) -> Self {
        Self {
            index,
            ball,
            distance: 0.0,
            speed: 0.0,
            squash: 0.0,
            spin: index as f32 * 1.3,
            spin_speed: IDLE_SPIN,
            lit: 0.0,
            quiver: 0.0,
            since_click: 10.0,
        }
    }

    /// Sends the ball to the other end from wherever it has got to.
    pub fn send(&mut self, ball: Ball) {
        if ball == self.ball {
            return;
        }
        self.ball = ball;
        self.distance = 1.0 - self.distance;
        self.speed = LAUNCH_SPEED;
        self.spin_speed = if ball == Ball::Up { 16.0 } else { -16.0 };
        self.since_click = 0.0;
        self.quiver = 0.12;
    }

    pub fn stop_quivering(&mut self) {
        self.quiver = 0.0;
    }

    /// Returns whether the ball struck the end hard.
    pub fn animate(&mut self, seconds: f32, lit: f32) -> bool {
        self.lit = approach(self.lit, lit, 16.0, seconds);
        self.quiver = approach(self.quiver, 0.0, 6.0, seconds);
        self.squash = approach(self.squash, 0.0, 13.0, seconds);
        self.spin_speed = approach(self.spin_speed, IDLE_SPIN, 2.2, seconds);
        self.spin = (self.spin + self.spin_speed * seconds) % TAU;
        self.since_click += seconds;

        let steps: f32 = (seconds / LONGEST_STEP).ceil();
        let mut struck: bool = false;
        for _ in 0..steps as u32 {
            self.speed += PULL * seconds / steps;
            self.distance -= self.speed * seconds / steps;
            if self.distance <= 0.0 {
                let impact: f32 = if self.speed > 0.5 { self.speed } else { 0.0 };
                struck |= impact > 3.0;
                self.squash = self.squash.max(impact * 0.06);
                (self.distance, self.speed) = (0.0, -impact * BOUNCINESS);
            }
        }
        struck
    }

    /// From 0 at the bottom of the run to 1 at the top.
    fn height(&self) -> f32 {
        match self.ball {
            Ball::Up => 1.0 - self.distance,
            Ball::Down => self.distance,
        }
    }

    /// The ball's centre, as a distance along the wand from its stand.
    fn ball_reach(&self, framing: &Framing) -> f32 {
        self.ball_height(framing) - STAND_HEIGHT
    }

    /// The ball's centre, above the floor.
    pub fn ball_height(&self, framing: &Framing) -> f32 {
        resting_place(framing, Ball::Down).lerp(resting_place(framing, Ball::Up), self.height())
    }

    /// Light and shadow on the floor, drawn before anything solid.
    pub fn draw_under(&self, painter: &mut Painter, framing: &Framing) {
        let foot = Vec3::X * framing.pole_x(self.index);
        if self.lit > 0.02 {
            let lamp = vec3(foot.x * 0.7 - 1.0, framing.top() + 0.3, 0.0);
            spotlight(painter, lamp, foot, 1.2, light(LAMP, 0.55 * self.lit));
            let middle: Vec3 = foot + Vec3::Y * framing.wand_height * 0.55;
            painter.disc(
                middle,
                [Vec3::X * 0.6, middle.with_x(0.0)],
                light(GOLD, 0.4 * self.lit),
                CLEAR,
            );
        }
        painter.shadow(foot, 0.7);
        painter.shadow(
            foot + Vec3::Y * (STAND_HEIGHT + self.ball_reach(framing)),
            BALL_RADIUS,
        );
    }

    /// `wilt` from 0 to 1 bends the wand over and lets the air out of the ball. A `size` below 1
    /// shrinks it all towards the floor.
    pub fn draw(
        &self,
        painter: &mut Painter,
        props: &Props,
        ball: &Shape,
        framing: &Framing,
        wilt: f32,
        size: f32,
    ) {
        let foot = Vec3::X * framing.pole_x(self.index);
        let shrunk: Mat4 = pose(foot * (1.0 - size), Quat::IDENTITY, size);
        painter.solid(&props.stand, shrunk * Mat4::from_translation(foot));

        let spine: Spine = self.spine(framing, wilt);
        painter.solid(&spine.wand(mix(EBONY, GOLD, 0.12 * self.lit)), shrunk);

        let stretch: f32 = 1.0 + 0.035 * self.speed.abs() - self.squash - 0.5 * wilt;
        let radius: f32 = BALL_RADIUS * (1.0 + 0.07 * self.lit);
        let width: f32 = radius * (1.0 - 0.25 * wilt) / stretch.sqrt();
        // A squashed ball stays pressed against its end.
        let pressed: f32 = (self.height() * 2.0 - 1.0) * self.squash - 0.45 * wilt;
        let (centre, lean): (Vec3, Quat) =
            spine.at(self.ball_reach(framing) + pressed * BALL_RADIUS);
        let roll = Quat::from_rotation_x(0.3)
            * Quat::from_rotation_z(-0.3)
            * Quat::from_rotation_y(self.spin);
        let squeeze: Mat4 = place(Vec3::ZERO, vec3(width, radius * stretch, width));
        painter.solid(
            ball,
            shrunk * pose(centre, lean, 1.0) * squeeze * Mat4::from_quat(roll),
        );
    }

    /// The number on the stand, which shrinks with it.
    pub fn draw_number(&self, painter: &mut Painter, framing: &Framing, size: f32) {
        let foot = Vec3::X * framing.pole_x(self.index);
        let place: Vec3 = framing.in_line(foot.x, 0.0, 0.6).with_y(0.33).with_z(0.66);
        let label: Mat4 = pose(
            foot.lerp(place, size),
            Quat::from_rotation_x(-0.2),
            0.3 * size,
        );
        painter.text(
            &(self.index + 1).to_string(),
            label,
            mix(IVORY, GOLD, self.lit),
        );
    }

    /// The glint on the tip, and the stars that a click shakes out.
    pub fn draw_over(&self, painter: &mut Painter, framing: &Framing, clock: f32) {
        let (tip, _): (Vec3, Quat) = self
            .spine(framing, 0.0)
            .at(framing.wand_height - STAND_HEIGHT - 0.08);
        let glint: f32 = (clock * 1.4 - self.index as f32 * 0.7)
            .sin()
            .max(0.0)
            .powi(8)
            .max(self.lit);
        painter.glow(tip, 0.35 + 0.3 * glint, light(LAMP, 0.2 + 0.35 * glint));
        painter.sparkle(
            tip + vec3(-0.07, 0.03, 0.0),
            0.32 * glint,
            light(WHITE, 0.9),
        );

        for star in 0..16_u8 {
            let share = f32::from(star) / 15.0;
            let age: f32 = progress(self.since_click - 0.28 * share.sqrt(), 0.0, 0.6);
            if age > 0.0 && age < 1.0 {
                let along: f32 = if self.ball == Ball::Up {
                    share
                } else {
                    1.0 - share
                };
                let drift: Vec3 = vec3(scatter(star.into()) * 2.0 - 1.0, -0.4 * age, 0.0)
                    * (0.3 + age.sqrt() * 0.8);
                let at: Vec3 = tip.with_y(1.2.lerp(tip.y - 0.9, along)) + drift;
                painter.sparkle(
                    at,
                    0.24 * (1.0 - age),
                    light(mix(WHITE, GOLD, age * 2.0), 1.0),
                );
            }
        }
    }

    fn spine(&self, framing: &Framing, wilt: f32) -> Spine {
        let twang: f32 = (self.since_click * 24.0).sin() * self.quiver;
        let x: f32 = framing.pole_x(self.index);
        let side: f32 = if x < 0.0 { 1.0 } else { -1.0 };
        Spine {
            foot: vec3(x, STAND_HEIGHT, 0.0),
            length: framing.wand_height - STAND_HEIGHT,
            bend: twang + side * wilt * (2.3 + 0.7 * scatter(self.index as u32)),
        }
    }
}

/// The centre of a ball at rest, above the floor.
pub fn resting_place(framing: &Framing, ball: Ball) -> f32 {
    match ball {
        Ball::Up => framing.wand_height - TIP_LENGTH - BALL_RADIUS + 0.06,
        Ball::Down => STAND_HEIGHT + BALL_RADIUS,
    }
}

/// The line through a wand, which curls towards its tip by `bend` radians.
struct Spine {
    foot: Vec3,
    length: f32,
    bend: f32,
}

impl Spine {
    /// The point at a distance along the wand, and the wand's lean there.
    fn at(&self, reach: f32) -> (Vec3, Quat) {
        const STEPS: u8 = 12;
        /// Only this much of a long wand curls, which keeps it in the window.
        const SUPPLE: f32 = 3.7;
        let angle =
            |reach: f32| self.bend * progress(reach, self.length - SUPPLE, self.length).powi(3);
        let step: f32 = reach / f32::from(STEPS);
        let way = |index: u8| Vec2::from_angle(angle((f32::from(index) + 0.5) * step)).perp();
        let offset: Vec2 = (0..STEPS).map(way).sum::<Vec2>() * step;
        (
            self.foot + offset.extend(0.0),
            Quat::from_rotation_z(angle(reach)),
        )
    }

    fn wand(&self, shaft: Color) -> Shape {
        const SIDES: u16 = 12;
        let collar: f32 = self.length - TIP_LENGTH;
        let parts: [(f32, f32, f32, u16, Paint); 4] = [
            (0.0, TIP_LENGTH, WAND_RADIUS * 1.1, 1, glossy(IVORY)),
            (
                TIP_LENGTH,
                collar,
                WAND_RADIUS,
                (self.length * 2.5) as u16,
                glossy(shaft),
            ),
            (collar - 0.06, collar, WAND_RADIUS * 1.25, 1, glossy(GOLD)),
            (collar, self.length, WAND_RADIUS * 1.1, 2, glossy(IVORY)),
        ];
        let mut shape = Shape::default();
        for (from, to, radius, rows, paint) in parts {
            let ring = |row: u16| self.at(from.lerp(to, f32::from(row) / f32::from(rows)));
            let rings: Vec<(Vec3, Quat)> = (0..=rows).map(ring).collect();
            shape.sheet(SIDES, rows, |around, along| {
                let (centre, lean): (Vec3, Quat) =
                    rings[(along * f32::from(rows)).round() as usize];
                let (sin, cos): (f32, f32) = (around * TAU).sin_cos();
                // Tilted up a little, so that the shaft catches the key light along its length.
                paint.vertex(
                    centre + lean * vec3(cos, 0.0, sin) * radius,
                    lean * vec3(cos, 0.25, sin),
                )
            });
        }
        shape.blob(
            self.at(self.length).0,
            Vec3::splat(WAND_RADIUS * 1.1),
            glossy(IVORY),
        );
        shape
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ball_strikes_once_bounces_and_settles_at_any_frame_rate() {
        for rate in [30, 60, 240] {
            let mut wand = Wand::new(0, Ball::Up);
            wand.send(Ball::Down);
            let frames: Vec<(bool, f32)> = (0..rate)
                .map(|_| (wand.animate(1.0 / rate as f32, 0.0), wand.height()))
                .collect();
            let mut after_strike = frames.iter().skip_while(|frame| !frame.0);
            assert!(after_strike.any(|frame| frame.1 > 0.1));
            assert_eq!(frames.iter().filter(|frame| frame.0).count(), 1);
            assert_eq!(wand.height(), 0.0);
        }
    }

    #[test]
    fn a_ball_clicked_in_flight_turns_back_from_where_it_is() {
        let mut wand = Wand::new(0, Ball::Up);
        wand.send(Ball::Down);
        wand.animate(0.15, 0.0);
        let height = wand.height();
        wand.send(Ball::Up);
        assert!(height < 0.9 && (wand.height() - height).abs() < 1e-6);
    }
}
