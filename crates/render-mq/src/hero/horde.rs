//! The orcs in motion, and everything that is thrown.

use macroquad::math::Vec2;
use tricade_core::hero::{Activity, OrcKind, OrcView, Weapon};

use super::body::{self, Wobble};
use super::camera::View;
use super::face::{Face, Mood};
use super::moment::{Moment, point, sizes};
use super::orc;
use super::palette::{DANGER, INK, WHITE};
use super::weapon::Arm;
use crate::kit::ease;
use crate::kit::pen::Pen;

/// An orc looks fully wound up for a leap or a throw over this many seconds.
const WIND_UP_SECONDS: f32 = 0.7;

pub struct Horde {
    /// By orc id.
    wobbles: [Wobble; 256],
}

impl Default for Horde {
    fn default() -> Self {
        Self {
            wobbles: [Wobble::STILL; 256],
        }
    }
}

impl Horde {
    pub fn wobble(&mut self, orc: u8) -> &mut Wobble {
        &mut self.wobbles[usize::from(orc)]
    }

    pub fn draw(&self, pen: Pen, moment: &Moment, view: &View) {
        for orc in moment
            .game
            .orcs()
            .filter(|orc| view.shows(sizes(orc.x), 1.5))
        {
            self.draw_orc(pen, moment, orc);
        }
    }

    fn draw_orc(&self, pen: Pen, moment: &Moment, orc: OrcView) {
        let (feet, size): (Vec2, f32) = (moment.orc(orc), sizes(orc.kind.size()));
        let time: f32 = moment.time + f32::from(orc.id) * 0.77;
        let wobble: &Wobble = &self.wobbles[usize::from(orc.id)];
        let height: Option<f32> = moment.ground(feet.x).map(|ground| feet.y - ground);
        let menace: f32 = orc.attacks_in.map_or(0.0, |ticks| {
            (1.0 - moment.seconds(ticks) / WIND_UP_SECONDS).max(0.01)
        });
        let to_hero: Vec2 = moment.hero() - feet;

        let (mood, stretch, lean): (Mood, f32, f32) = match orc.activity {
            Activity::Sliding => (Mood::Scared, 0.0, height.map_or(-0.6, |_| -0.2)),
            Activity::Leaping => (Mood::Fierce, 0.15, 0.2),
            Activity::WindingUp if orc.kind == OrcKind::Red => {
                (Mood::Fierce, -0.35 * menace, (time * 50.0).sin() * 0.03)
            }
            Activity::WindingUp => (Mood::Fierce, 0.1 * menace, -0.25 * menace),
            _ if orc.kind == OrcKind::Green => (
                Mood::Fierce,
                ease::progress(height.unwrap_or(1.0), 0.0, 0.3) * 0.17 - 0.11,
                0.0,
            ),
            _ => (Mood::Fierce, (time * 4.0).sin() * 0.03, 0.0),
        };
        body::shadow(pen, moment, feet, size);
        let posed: Pen = body::squashed(
            pen.to(feet).turned(lean),
            stretch + wobble.stretch(moment.time),
        );
        let face = Face::new(mood, time).looking(to_hero.normalize_or_zero());
        let gape: f32 = if orc.activity == Activity::Leaping {
            1.0
        } else {
            menace
        };
        orc::draw(
            posed.scaled(size).washed(WHITE, wobble.whiteness(moment)),
            orc.kind,
            face,
            gape,
        );

        let overhead: Pen = pen.to(feet).at(0.0, size * 1.5);
        if orc.health < orc.kind.health() {
            let left = f32::from(orc.health) / f32::from(orc.kind.health());
            overhead.rounded((-0.45, -0.08), (0.45, 0.08), 0.08, INK);
            overhead.rounded((-0.41, -0.045), (left * 0.82 - 0.41, 0.045), 0.04, DANGER);
        }
        if menace > 0.0 {
            orc::alarm(overhead.at(0.0, 0.5), menace);
        }
    }
}

/// The hero's missiles and the orcs' axes. A swing is drawn with the hero who makes it.
pub fn missiles(pen: Pen, moment: &Moment) {
    for shot in moment
        .game
        .shots()
        .filter(|shot| !matches!(shot.weapon, Weapon::Sword | Weapon::Lance | Weapon::Hammer))
    {
        let heading: f32 = point(shot.velocity.0, shot.velocity.1).to_angle();
        let flying: Pen = pen
            .to(moment.in_flight(shot.x, shot.y, shot.velocity))
            .turned(heading);
        Arm {
            weapon: shot.weapon,
            level: shot.level,
        }
        .missile(flying, moment.time);
    }
    for axe in moment.game.orc_axes() {
        let flying: Pen = pen
            .to(moment.in_flight(axe.x, axe.y, axe.velocity))
            .turned(moment.time * 13.0);
        flying.glow((0.0, 0.0), (0.85, 0.85), DANGER.with_alpha(0.6));
        flying.arc(0.46, (0.0, 2.2), (0.0, 0.12), WHITE);
        orc::axe(flying);
    }
}
