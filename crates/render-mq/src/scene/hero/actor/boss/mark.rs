//! The marks that say what to do, which are the same in every fight: red stripes for where not to
//! be, green arrows for where to go, and gold rings for what to hit.

use std::f32::consts::{FRAC_PI_2, TAU};

use macroquad::color::Color;

use super::threat::Threat;
use crate::kit::color::rgb;
use crate::kit::ease;
use crate::kit::pen::{Pen, Point};
use crate::scene::hero::moment::Moment;
use crate::scene::hero::palette::{DANGER, GOLD, INK, WHITE};

const SAFE: Color = rgb(0x5dffa0);

/// A zone with no top is striped up to this height, where it has faded out.
const SKY: f32 = 3.0;

/// The heights that will be struck, measured from the floor.
#[derive(Clone, Copy)]
pub enum Zone {
    Below(f32),
    Above(f32),
}

impl Zone {
    fn edge(self) -> f32 {
        let (Self::Below(edge) | Self::Above(edge)) = self;
        edge
    }

    /// Stripes between `left` and `right`, and arrows beside the hero from them to safety.
    pub fn draw(self, floor: Pen, (left, right): Point, moment: &Moment) {
        let (low, high, safety): (f32, f32, f32) = match self {
            Self::Below(edge) => (0.0, edge, 1.0),
            Self::Above(edge) => (edge, edge + SKY, -1.0),
        };
        let strength = |y: f32| match self {
            Self::Below(_) => 1.0,
            Self::Above(_) => ease::progress(y, high, low) * 1.3,
        };
        floor.gradient(
            (left, low),
            (right, high),
            DANGER.with_alpha(0.3),
            DANGER.with_alpha(0.3 * strength(high)),
        );
        let warning: Color = moment.palette().warning;
        let slant: f32 = (high - low) * 0.5;
        let first: f32 = right - slant - 0.4 - (moment.time * 1.5).fract() * 0.9;
        for x in (0..)
            .map(|stripe| first - stripe as f32 * 0.9)
            .take_while(|&x| x > left - slant - 0.4)
        {
            let stripe: [Point; 4] = [
                (x, low),
                (x + 0.4, low),
                (x + 0.4 + slant, high),
                (x + slant, high),
            ];
            floor.shaded(&stripe, |at| warning.with_alpha(0.5 * strength(at.y)));
        }
        floor.line((left, self.edge()), (right, self.edge()), 0.08, warning);
        way_out(
            floor.at(moment.hero().x, self.edge() + safety * 0.75),
            safety,
            moment.time,
        );
    }

    /// A bright edge that runs out from the boss, and reaches the hero just as the strike does.
    pub fn fuse(self, floor: Pen, boss: f32, moment: &Moment, threat: Threat) {
        let front: f32 = boss + (moment.hero().x - boss) * threat.wind_up;
        floor.line((front, self.edge()), (boss, self.edge()), 0.14, WHITE);
        floor.at(front, self.edge()).star(4, 0.36, 0.12, WHITE);
    }
}

/// Two arrows behind the origin, which point up if `way` is 1 and down if it is -1.
pub fn way_out(pen: Pen, way: f32, time: f32) {
    for x in [-2.4, -1.4] {
        let bob: f32 = way * (time * 6.0).sin() * 0.08;
        arrow(pen.at(x, bob).scaled(0.42).turned(way * FRAC_PI_2), SAFE);
    }
}

/// Marks the column in which something is about to fall on the hero.
pub fn column(floor: Pen, nearness: f32, moment: &Moment) {
    let color: Color = moment.palette().warning.with_alpha(0.25 + 0.45 * nearness);
    floor.streak((0.0, 4.8), (1.9, 1.9), color);
    floor.oval((0.0, -0.06), (0.95, 0.14), DANGER);
}

/// The target to hit now, of radius one. If it takes several hits, it has a dot above it for each.
pub fn target(pen: Pen, hits: u8, time: f32) {
    let sights: Pen = pen.scaled(1.0 + 0.07 * (time * 9.0).sin());
    sights.glow((0.0, 0.0), (1.9, 1.9), GOLD.light.with_alpha(0.7));
    sights.ring(0.85, 0.36, INK);
    sights.ring(0.85, 0.2, GOLD.mid);
    for quarter in 0..4 {
        let tick: Pen = sights.turned(quarter as f32 * TAU / 4.0);
        tick.triangle((1.3, -0.26), (1.3, 0.26), (0.45, 0.0), WHITE);
    }
    for pip in (0..hits).filter(|_| hits > 1) {
        let place: Pen = pen.at((f32::from(pip) - f32::from(hits - 1) / 2.0) * 0.75, 1.9);
        place.disc((0.0, 0.0), 0.4, INK);
        place.disc((0.0, 0.0), 0.28, GOLD.mid);
    }
}

/// A ring that closes on the origin as `left` falls from 1 to 0, which is the moment to press.
pub fn countdown(pen: Pen, left: f32) {
    let pen: Pen = pen.faded((1.0 - left) * 4.0);
    let radius: f32 = 0.85 + 2.4 * left;
    pen.ring(radius, 0.26, INK.with_alpha(0.6));
    pen.ring(radius, 0.13, GOLD.light);
}

/// An arrow two long, pointing along x.
pub fn arrow(pen: Pen, color: Color) {
    let outline: [Point; 7] = [
        (1.0, 0.0),
        (0.0, 0.9),
        (0.0, 0.38),
        (-0.9, 0.38),
        (-0.9, -0.38),
        (0.0, -0.38),
        (0.0, -0.9),
    ];
    pen.scaled(1.22).polygon(&outline, INK.with_alpha(0.5));
    pen.polygon(&outline, color);
}
