//! The card that says how to answer an attack, until the player has shown that they know.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use macroquad::math::Vec2;
use tricade_core::hero::{Answer, Attack, HeroGame, Status};

use super::threat::Threat;
use super::{SIZE, mark};
use crate::hero::camera::Sight;
use crate::hero::moment::{Moment, floor_at};
use crate::hero::palette::{DANGER, GOLD, INK, WHITE};
use crate::kit::color::LEAF;
use crate::kit::ease;
use crate::kit::pen::Pen;
use crate::scene::Frame;

/// An answer has been learned once it has been given this many times.
const LESSONS: usize = 2;

/// The size of the second line in hero sizes, and the least that it may be in canvas units.
const SMALL_PRINT: f32 = 0.33;
const LEAST_TEXT: f32 = 23.0;

/// What the card says.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Advice {
    order: &'static str,
    how: &'static str,
    /// Where its arrow points. With none it shows a stop sign.
    heading: Option<f32>,
}

/// For an answer that a later core adds.
const UNKNOWN: Advice = Advice {
    order: "WATCH OUT!",
    how: "",
    heading: None,
};

impl Advice {
    fn on(answer: Answer) -> Self {
        let (order, how, heading): (&str, &str, Option<f32>) = match answer {
            Answer::Strike => ("HIT HIM!", "Dash before it drops", Some(0.0)),
            Answer::Wait => ("DON'T DASH!", "Wait out the spikes", None),
            Answer::High => ("STAY HIGH!", "Dash atop your hop", Some(FRAC_PI_2)),
            Answer::Low => ("STAY LOW!", "Dash as you land", Some(-FRAC_PI_2)),
            Answer::Parry => ("SEND IT BACK!", "Dash as its ring closes", Some(PI / 6.0)),
            Answer::Flurry => ("BREAK IT!", "Dash again and again", Some(0.0)),
            Answer::Counter => ("WAIT, THEN HIT!", "Dash as the ring closes", None),
            Answer::StrikeHigh => ("HIT HIGH!", "Dash atop your hop", Some(PI / 4.0)),
            Answer::StrikeLow => ("HIT LOW!", "Dash as you land", Some(-PI / 4.0)),
            _ => return UNKNOWN,
        };
        Self {
            order,
            how,
            heading,
        }
    }
}

/// Remembers which answers the player has given.
#[derive(Clone, Default)]
pub struct Signs {
    /// An answer is here once for each attack that it has seen him through.
    given: Vec<Answer>,
    /// These are spelled out again even for a seasoned player.
    failed: Vec<Answer>,
    /// The attack under way, and whether its sign is up.
    facing: Option<(Attack, bool)>,
}

impl Signs {
    pub fn advance(&mut self, game: &HeroGame, frame: &Frame) {
        let attack: Option<Attack> = game.boss().attack;
        if let Some((faced, _)) = self.facing {
            if game.eliminated_by().is_some() {
                self.given.retain(|&answer| answer != faced.answer());
                self.failed.push(faced.answer());
            } else if attack != Some(faced) {
                self.given.push(faced.answer());
            } else {
                return;
            }
        }
        self.facing = attack
            .filter(|_| game.status() == Status::Playing)
            .map(|attack| {
                let given = self
                    .given
                    .iter()
                    .filter(|&&answer| answer == attack.answer());
                let is_known: bool = frame.is_seasoned && !self.failed.contains(&attack.answer());
                (attack, !is_known && given.count() < LESSONS)
            });
    }

    pub fn is_up(&self) -> bool {
        matches!(self.facing, Some((_, true)))
    }

    /// Draws under the fighters' feet: close to the eye, and clear of everything that moves.
    pub fn draw(&self, pen: Pen, boss: Vec2, moment: &Moment, sight: &Sight) {
        if let Some(threat) = Threat::of(moment).filter(|_| self.is_up()) {
            // In a tall window the world is drawn small, and its words must not be.
            let scale: f32 = (LEAST_TEXT / (SMALL_PRINT * sight.unit)).max(1.0);
            let x: f32 = (boss.x - SIZE / 2.0).min(sight.right() - 3.1 * scale);
            // On stairs the boss stands lower.
            let floor: f32 = floor_at(moment.game, moment.game.location()).y.min(boss.y);
            card(pen.at(x, floor - 0.77 - 0.68 * scale).scaled(scale), threat);
        }
    }
}

/// Its dial runs out when the attack lands or ends.
fn card(pen: Pen, threat: Threat) {
    let Advice {
        order,
        how,
        heading,
    } = Advice::on(threat.attack.answer());
    let card: Pen = pen.scaled(ease::out_back(threat.wound * 6.0));
    card.rounded((-2.9, -0.68), (2.9, 0.68), 0.6, INK.with_alpha(0.92));
    let dial: Pen = card.at(-2.22, 0.0);
    dial.disc(
        (0.0, 0.0),
        0.44,
        if heading.is_some() { LEAF } else { DANGER },
    );
    match heading {
        Some(heading) => mark::arrow(dial.scaled(0.27).turned(heading), WHITE),
        None => dial.rounded((-0.28, -0.08), (0.28, 0.08), 0.04, WHITE),
    }
    let left: f32 = 1.0 - threat.struck.unwrap_or(threat.wound);
    dial.arc(
        0.53,
        (FRAC_PI_2, FRAC_PI_2 + TAU * left),
        (0.1, 0.1),
        GOLD.mid,
    );
    card.at(0.5, 0.24)
        .text(order, (6.6 / order.len() as f32).min(0.5), GOLD.mid);
    card.at(0.5, -0.3).text(how, SMALL_PRINT, WHITE);
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn attacks_share_their_words_only_if_they_share_their_answer() {
        let attacks = Attack::ALL;
        for first in attacks.iter().map(|attack| attack.answer()) {
            assert_ne!(Advice::on(first), UNKNOWN, "{first:?}");
            for second in attacks.iter().map(|attack| attack.answer()) {
                assert_eq!(
                    Advice::on(first).order == Advice::on(second).order,
                    first == second
                );
            }
        }
    }
}
