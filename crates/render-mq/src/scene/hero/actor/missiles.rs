//! The missiles of the hero and the orcs.

use tricade_core::hero::{Missile, Weapon};

use super::hero::weapon::Arm;
use super::orc;
use crate::kit::pen::Pen;
use crate::scene::hero::moment::{Moment, point};
use crate::scene::hero::palette::{DANGER, GOLD, WHITE};

/// The hero's missiles and the orcs'. A swing is drawn with the hero who makes it.
pub fn draw(pen: Pen, moment: &Moment) {
    for shot in moment
        .game
        .shots()
        .filter(|shot| !matches!(shot.weapon, Weapon::Sword | Weapon::Lance | Weapon::Hammer))
    {
        let heading: f32 = point(shot.velocity.0, shot.velocity.1).to_angle();
        let flying: Pen = pen
            .to(moment.in_flight(shot.x, shot.y, shot.velocity))
            .turned(heading);
        if shot.keen {
            flying.streak((-2.2, 0.0), (0.6, 0.1), GOLD.mid);
        }
        Arm {
            weapon: shot.weapon,
            level: shot.level,
        }
        .missile(flying, moment.time);
    }
    for axe in moment.game.orc_axes() {
        let place: Pen = pen.to(moment.in_flight(axe.x, axe.y, axe.velocity));
        match axe.kind {
            Missile::Axe => {
                let flying: Pen = place.turned(moment.time * 13.0);
                flying.glow((0.0, 0.0), (0.85, 0.85), DANGER.with_alpha(0.6));
                flying.arc(0.46, (0.0, 2.2), (0.0, 0.12), WHITE);
                orc::axe(flying);
            }
            Missile::Dart => {
                orc::dart(place.turned(point(axe.velocity.0, axe.velocity.1).to_angle()))
            }
            _ => place.placeholder(),
        }
    }
}
