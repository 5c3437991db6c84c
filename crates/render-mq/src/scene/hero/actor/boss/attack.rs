//! Draws the boss's current attack, from the core's view of it.

use macroquad::math::{Vec2, vec2};
use tricade_core::hero::{Answer, Attack, BlowKind, BlowView, OpeningView};
use tricade_host::games::coach::PARRY_CUE_TICKS;

use super::mark::{self, Zone};
use super::threat::Threat;
use super::{SIZE, guard, look, strike, thing};
use crate::kit::ease;
use crate::kit::pen::{Pen, Point};
use crate::scene::hero::camera::Sight;
use crate::scene::hero::moment::{Moment, point, sizes};
use crate::scene::hero::palette::{DANGER, GOLD, ROYAL, WHITE};

/// A crushing blow is seen to fall over this many ticks.
const FALL_TICKS: f32 = 8.0;
/// A ring closes on a missile or an opening over this many ticks.
const COUNTDOWN_TICKS: f32 = 36.0;
/// The ring on an opening closes this many ticks before the opening does. That is some time after it
/// opens, so that a press which comes a little early is still safe.
const OPENING_CUE_TICKS: f32 = 30.0;
/// A blow that rolls or flies in is drawn at most this far from the hero, so that it is in view.
const RUN_UP: f32 = 10.0;
/// From the hero's feet to his middle.
const HALF_HERO: f32 = 0.5;

/// An attack, and where it takes place.
pub struct AttackPicture<'a> {
    moment: &'a Moment<'a>,
    threat: Threat,
    /// The foot of the side of the boss that faces the hero.
    face: Vec2,
    /// The edges of the picture.
    left: f32,
    right: f32,
}

/// How far the blow that follows an opening has come down, from 0 to 1.
pub fn crush_fallen(moment: &Moment) -> f32 {
    let crush = moment
        .game
        .blows()
        .find(|blow| blow.kind == BlowKind::Crush);
    crush.map_or(0.0, |blow| {
        ease::progress(f32::from(blow.arrives_in) + moment.lag(), FALL_TICKS, 0.0)
    })
}

/// Draws the ring that closes in this many ticks, until it has closed.
fn countdown(pen: Pen, ticks: f32) {
    if ticks >= 0.0 {
        mark::countdown(pen, ease::progress(ticks, 0.0, COUNTDOWN_TICKS));
    }
}

impl<'a> AttackPicture<'a> {
    pub fn of(moment: &'a Moment<'a>, feet: Vec2, sight: &Sight) -> Option<Self> {
        Some(Self {
            moment,
            threat: Threat::of(moment)?,
            face: feet - Vec2::X * SIZE / 2.0,
            left: sight.corner.x,
            right: sight.right(),
        })
    }

    /// How far the attack moves the boss from where he stands.
    pub fn lunge(&self) -> Vec2 {
        let gap: f32 = self.face.x - self.moment.hero().x;
        let charged: f32 = if self.threat.attack == Attack::Charge {
            crush_fallen(self.moment)
        } else {
            0.0
        };
        Vec2::NEG_X * gap * charged
    }

    /// Where a blow that is still far off is shown, so that it is never out of sight.
    fn starting_line(&self) -> f32 {
        (self.moment.hero().x + RUN_UP).min(self.right - 0.8)
    }

    /// The heights above the boss's feet at which the hero's middle can hit him.
    fn bare(&self) -> Point {
        let floor: i32 = self.moment.game.boss().y;
        let height = |y: i32| (sizes(y.saturating_sub(floor)) + HALF_HERO).clamp(0.0, SIZE);
        self.moment.opening().map_or((0.0, SIZE), |opening| {
            (height(opening.bottom), height(opening.top))
        })
    }

    /// Draws the danger zone, behind the fighters.
    pub fn draw_zone(&self, pen: Pen) {
        let (moment, threat): (&Moment, Threat) = (self.moment, self.threat);
        let floor: Pen = pen.at(0.0, moment.floor()).faded(threat.wind_up * 6.0);
        let (hero, middle): (f32, f32) = (moment.hero().x, self.face.x + SIZE / 2.0);
        // Every attack with the same answer is marked at the same height.
        let zone: Zone = match threat.attack.answer() {
            Answer::High => Zone::Below(sizes(Attack::Sweep.zone().end)),
            Answer::Low => Zone::Above(sizes(Attack::Breath.zone().start)),
            Answer::Wait => {
                let glow = DANGER.with_alpha(0.9 * threat.wind_up);
                return floor.glow((middle, SIZE / 2.0), (SIZE * 1.4, SIZE * 1.3), glow);
            }
            Answer::Strike => return mark::column(floor.at(hero, 0.0), threat.wind_up, moment),
            Answer::Flurry | Answer::StrikeHigh | Answer::StrikeLow => {
                return mark::column(
                    floor.at(hero, 0.0).faded(0.6),
                    threat.struck.unwrap_or(0.0),
                    moment,
                );
            }
            Answer::Parry | Answer::Counter => return,
            _ => return,
        };
        let right: f32 = if threat.is_instant() {
            middle
        } else {
            self.starting_line()
        };
        zone.draw(floor, (self.left, right), moment);
        if threat.is_instant() {
            zone.fuse(floor, middle, moment, threat);
        }
    }

    /// Draws what the boss hides behind, or is about to throw.
    pub fn draw_guard(&self, pen: Pen) {
        let (threat, time): (Threat, f32) = (self.threat, self.moment.time);
        let (face, grown): (Pen, f32) = (pen.to(self.face), ease::out_back(threat.wind_up * 2.0));
        let (rising, lowering): (Pen, Pen) = (
            face.stretched(1.0, grown),
            face.at(0.0, 3.0 * (1.0 - grown)).faded(grown),
        );
        let (bottom, top): Point = self.bare();
        let hits_left: u8 = self.moment.opening().map_or(0, |opening| opening.hits_left);
        let opened: f32 = self.moment.opening().map_or(1.0, |opening| {
            ease::progress(opening.opens_in.into(), 4.0, 0.0)
        });
        let fallen: f32 = crush_fallen(self.moment);
        let ready = |place: Pen| {
            if threat.struck.is_none() {
                thing::ball(
                    place.scaled(0.5 * grown),
                    threat.attack,
                    (time * 14.0).sin() * 0.15,
                    time,
                );
            }
        };
        let waiting: Pen = pen.at(self.starting_line(), self.face.y);
        match threat.attack {
            Attack::Thicket => guard::thicket(rising, bottom, time),
            Attack::Furnace => guard::furnace(rising, bottom, time),
            Attack::Shell => guard::shell(lowering, top),
            Attack::Shroud => guard::shroud(lowering, top, time),
            Attack::IceWall => {
                guard::ice_wall(rising.turned(1.3 * fallen), 4_u8.saturating_sub(hits_left))
            }
            Attack::Avalanche => {
                let held: Vec2 = self.face + vec2(SIZE / 2.0, SIZE + 1.3);
                guard::avalanche(
                    pen.to(held.lerp(self.moment.hero(), fallen)).scaled(grown),
                    hits_left,
                    time,
                );
            }
            Attack::Stare => guard::eye(rising, opened),
            Attack::Charge => guard::horns(rising, opened * (1.0 - fallen)),
            Attack::Haybale | Attack::Boulders | Attack::Tide => ready(waiting.at(0.0, 0.5)),
            Attack::Icicles | Attack::Lash => ready(waiting.at(0.0, SIZE + 0.5)),
            Attack::Acorn | Attack::Snowballs | Attack::Coconuts | Attack::Meteors => {
                ready(face.at(SIZE / 2.0, SIZE + 0.5))
            }
            Attack::Smash | Attack::Spikes | Attack::Sweep | Attack::Breath | Attack::Vanish => {}
            _ => face.at(0.0, SIZE + 1.0).placeholder(),
        }
    }

    /// Draws what is coming at the hero, and the mark that he should hit. Both go in front of him.
    pub fn draw_strike(&self, pen: Pen) {
        let (moment, threat): (&Moment, Threat) = (self.moment, self.threat);
        let (floor, span): (Pen, Point) = (pen.at(0.0, moment.floor()), (self.left, self.face.x));
        match (threat.attack, threat.struck) {
            (Attack::Smash, struck) => {
                let fallen: f32 = struck.map_or(0.0, |struck| ease::out(struck * 4.0));
                strike::boulder(
                    floor.at(moment.hero().x, 0.0),
                    threat.wind_up,
                    fallen,
                    moment,
                );
            }
            (Attack::Sweep, Some(struck)) => {
                strike::shock_wave(floor, span, struck, look::element(moment.world()))
            }
            (Attack::Breath, Some(struck)) => strike::breath(floor, span, struck, moment),
            _ => moment.game.blows().for_each(|blow| self.blow(pen, blow)),
        }
        if let Some(opening) = moment.game.boss().opening {
            self.aim(pen, opening);
        }
    }

    fn blow(&self, pen: Pen, blow: BlowView) {
        let (moment, attack): (&Moment, Attack) = (self.moment, self.threat.attack);
        let (at, half): (Vec2, Vec2) =
            (moment.blow(blow), point(blow.half_width, blow.half_height));
        match blow.kind {
            BlowKind::Low | BlowKind::High => {
                let x: f32 = at.x.min(self.starting_line() + half.x - HALF_HERO);
                thing::filling(pen.at(x, at.y), attack, half, at.x, moment.time);
            }
            BlowKind::Aimed => {
                let missile: Pen = pen.to(at).scaled(0.5);
                if blow.in_reach {
                    missile.glow((0.0, 0.0), (3.0, 3.0), GOLD.light);
                    missile
                        .turned(moment.time * 3.0)
                        .star(8, 2.0, 1.2, GOLD.mid);
                }
                let ticks: f32 = f32::from(blow.arrives_in) - f32::from(PARRY_CUE_TICKS);
                countdown(missile.scaled(1.3), ticks + moment.lag());
                thing::ball(missile, attack, moment.time * 7.0, moment.time);
            }
            BlowKind::Crush => self.crush(pen),
            // The floor shows its own fading.
            BlowKind::Fade => {}
            _ => pen.to(at).placeholder(),
        }
    }

    /// Draws the blow that lands if the hero misses an opening. Where the guard itself falls on
    /// him, `draw_guard` draws that.
    fn crush(&self, pen: Pen) {
        let (moment, fallen): (&Moment, f32) = (self.moment, crush_fallen(self.moment));
        if self.threat.attack == Attack::Stare {
            let eye: Vec2 = self.face + vec2(0.6, SIZE * 0.55);
            let tip: Vec2 = eye + (moment.hero() + Vec2::Y * HALF_HERO - eye) * 3.0 * fallen;
            for (width, color) in [(1.3, ROYAL.light), (0.6, WHITE)] {
                pen.taper(
                    eye.into(),
                    tip.into(),
                    (0.4 * width * fallen, width * fallen),
                    color,
                );
            }
        } else if matches!(
            self.threat.attack.answer(),
            Answer::StrikeHigh | Answer::StrikeLow
        ) {
            let floor: Pen = pen.at(moment.hero().x, moment.floor());
            strike::boulder(floor, self.threat.struck.unwrap_or(0.0), fallen, moment);
        }
    }

    /// The mark on the part of the boss that can be hit.
    fn aim(&self, pen: Pen, opening: OpeningView) {
        let (moment, (bottom, top)): (&Moment, Point) = (self.moment, self.bare());
        let place: Pen = pen
            .to(self.face)
            .at(0.15, (bottom + top) / 2.0)
            .scaled(0.42);
        if opening.opens_in == 0 {
            mark::target(place, opening.hits_left, moment.time);
        }
        if self.threat.attack.answer() == Answer::Counter {
            let ticks: f32 = f32::from(opening.closes_in) - OPENING_CUE_TICKS;
            countdown(place, ticks + moment.lag());
        }
        let beside: Pen = pen
            .at(moment.hero().x, self.face.y + (bottom + top) / 2.0)
            .faded(self.threat.wind_up * 6.0);
        if self.threat.attack.answer() == Answer::StrikeHigh {
            mark::way_out(beside, 1.0, moment.time);
        } else if self.threat.attack.answer() == Answer::StrikeLow {
            mark::way_out(beside, -1.0, moment.time);
        }
    }
}

#[cfg(test)]
mod tests {
    use tricade_core::hero::{HeroGame, Options};
    use tricade_core::{Game, Seed};

    use super::*;
    use crate::input::Bindings;
    use crate::scene::hero::tests::looks::assert_own_sketch;
    use crate::scene::hero::tests::{WIDE, frame};

    #[test]
    fn every_attack_has_a_signal_of_its_own_before_it_strikes() {
        let game = HeroGame::new(Options::default(), Seed::from(1_u64));
        let moment = Moment::new(&game, &game, &frame(&Bindings::default(), WIDE, false), 1.0);
        assert_own_sketch(Attack::ALL, |pen, attack| {
            let threat = Threat {
                attack,
                wind_up: 0.8,
                struck: None,
            };
            let picture = AttackPicture {
                moment: &moment,
                threat,
                face: Vec2::X,
                left: -5.0,
                right: 9.0,
            };
            picture.draw_zone(pen);
            picture.draw_guard(pen);
            picture.draw_strike(pen);
        });
    }
}
