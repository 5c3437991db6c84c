//! The orcs in motion.

use macroquad::math::Vec2;
use tricade_core::hero::{Activity, OrcKind, OrcView};

use super::look;
use crate::kit::ease;
use crate::kit::pen::Pen;
use crate::scene::hero::actor::body;
use crate::scene::hero::actor::body::Wobble;
use crate::scene::hero::actor::face::{Face, Mood};
use crate::scene::hero::camera::Sight;
use crate::scene::hero::level::obstacle;
use crate::scene::hero::moment::{Moment, sizes};
use crate::scene::hero::palette::{DANGER, INK, WHITE};

/// An orc looks fully wound up for a leap or a throw over this many seconds.
const WIND_UP_SECONDS: f32 = 0.7;

/// An imp's fuse is seen to burn over this many seconds.
const FUSE_SECONDS: f32 = 1.5;

pub struct OrcMotion {
    /// Each orc's wobble, indexed by its id.
    wobbles: [Wobble; 256],
}

impl Default for OrcMotion {
    fn default() -> Self {
        Self {
            wobbles: [Wobble::STILL; 256],
        }
    }
}

impl OrcMotion {
    pub fn wobble(&mut self, orc: u8) -> &mut Wobble {
        &mut self.wobbles[usize::from(orc)]
    }

    pub fn draw(&self, pen: Pen, moment: &Moment, sight: &Sight) {
        for orc in moment
            .game
            .orcs()
            .filter(|orc| sight.shows(sizes(orc.x), 2.0))
        {
            self.draw_orc(pen, moment, orc);
        }
    }

    fn draw_orc(&self, pen: Pen, moment: &Moment, orc: OrcView) {
        let (feet, size): (Vec2, f32) = (moment.orc(orc), sizes(orc.kind.size()));
        let time: f32 = moment.time + f32::from(orc.id) * 0.77;
        let wobble: &Wobble = &self.wobbles[usize::from(orc.id)];
        let height: Option<f32> = moment.ground(feet.x).map(|ground| feet.y - ground);
        let wind_up: f32 = if orc.kind == OrcKind::Imp {
            FUSE_SECONDS
        } else {
            WIND_UP_SECONDS
        };
        let menace: f32 = orc.attacks_in.map_or(0.0, |ticks| {
            (1.0 - moment.seconds(ticks) / wind_up).max(0.01)
        });
        let to_hero: Vec2 = moment.hero() - feet;

        let (mood, stretch, lean): (Mood, f32, f32) = match orc.activity {
            Activity::Sliding => (Mood::Scared, 0.0, height.map_or(-0.6, |_| -0.2)),
            Activity::Leaping => (Mood::Fierce, 0.15, 0.2),
            Activity::WindingUp if orc.kind == OrcKind::Red => {
                (Mood::Fierce, -0.35 * menace, (time * 50.0).sin() * 0.03)
            }
            Activity::Charging => (Mood::Fierce, -0.08, 0.25),
            Activity::WindingUp if orc.kind == OrcKind::Skater => {
                (Mood::Fierce, -0.2 * menace, 0.3 * menace)
            }
            Activity::WindingUp if matches!(orc.kind, OrcKind::Darter | OrcKind::Imp) => {
                (Mood::Fierce, -0.1 * menace, (time * 40.0).sin() * 0.02)
            }
            Activity::WindingUp => (Mood::Fierce, 0.1 * menace, -0.25 * menace),
            Activity::Resting if orc.kind == OrcKind::Green => (
                Mood::Fierce,
                ease::progress(height.unwrap_or(1.0), 0.0, 0.3) * 0.17 - 0.11,
                0.0,
            ),
            Activity::Resting => (Mood::Fierce, (time * 4.0).sin() * 0.03, 0.0),
            _ => (Mood::Calm, 0.0, 0.0),
        };
        if orc.kind == OrcKind::Imp && menace > 0.0 {
            obstacle::blast_zone(pen.to(feet).at(0.0, size / 2.0), menace, moment.palette());
        }
        if orc.activity == Activity::Charging {
            pen.to(feet).at(0.3, size / 2.0).streak(
                (2.4, 0.0),
                (size, 0.4),
                DANGER.with_alpha(0.6),
            );
        }
        body::shadow(pen, moment, feet, size);
        let posed: Pen = body::squashed(
            pen.to(feet).turned(lean),
            stretch + wobble.stretch(moment.time),
        );
        let face = Face::new(mood, time).looking(to_hero.normalize_or_zero());
        let gape: f32 =
            if orc.flaring || matches!(orc.activity, Activity::Leaping | Activity::Charging) {
                1.0
            } else if orc.kind == OrcKind::Wraith {
                // Before a flare a wraith shows only embers, so that the flare itself is easy to
                // tell.
                0.3 * menace
            } else {
                menace
            };
        look::draw(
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
            look::alarm(overhead.at(0.0, 0.5), menace);
        }
    }
}
