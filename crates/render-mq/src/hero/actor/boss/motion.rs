//! The boss in motion, and each attack: its danger zone, its strike and its one-button answer.

use std::f32::consts::{FRAC_PI_2, PI, TAU};
use std::ops::Range;

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};
use tricade_core::hero::{Attack, BOSS_SIZE, BossView, Stance};

use super::BossLook;
use super::look;
use crate::hero::actor::body;
use crate::hero::actor::body::Wobble;
use crate::hero::actor::face::{Face, Mood};
use crate::hero::camera::Sight;
use crate::hero::moment::{LONG_AGO, Moment, sizes};
use crate::hero::palette::{DANGER, FLAME, GOLD, INK, Tones, WHITE};
use crate::kit::color::{LEAF, rgb};
use crate::kit::ease;
use crate::kit::pen::{Pen, Point};

const SIZE: f32 = sizes(BOSS_SIZE);
const SAFE: Color = rgb(0x5dffa0);

pub struct BossMotion {
    pub wobble: Wobble,
    pub roared_at: f32,
    pub stunned_at: f32,
    pub beaten_at: f32,
    /// Where he is drawn. It trails where he is, so that a shove slides him.
    x: f32,
}

/// An attack under way.
#[derive(Clone, Copy)]
struct Threat {
    attack: Attack,
    /// How far through the wind-up, from 0 to 1.
    wound: f32,
    /// How far through the strike, once it has begun.
    struck: Option<f32>,
}

impl Threat {
    fn of(moment: &Moment) -> Option<Self> {
        let boss: BossView = moment.game.boss();
        let attack: Attack = boss.attack?;
        let through = |ticks: u8| {
            ease::progress(
                f32::from(boss.ticks_left) + moment.lag(),
                f32::from(ticks),
                0.0,
            )
        };
        Some(if boss.stance == Stance::Striking {
            Self {
                attack,
                wound: 1.0,
                struck: Some(through(attack.strike_ticks())),
            }
        } else {
            Self {
                attack,
                wound: through(attack.wind_up_ticks()),
                struck: None,
            }
        })
    }
}

impl BossMotion {
    pub fn new(boss: BossView) -> Self {
        Self {
            wobble: Wobble::STILL,
            roared_at: LONG_AGO,
            stunned_at: LONG_AGO,
            beaten_at: LONG_AGO,
            x: sizes(boss.x),
        }
    }

    pub fn advance(&mut self, boss: BossView, seconds: f32) {
        self.x = ease::approach(self.x, sizes(boss.x), 22.0, seconds);
    }

    /// The boss, and behind him the zone that he threatens.
    pub fn draw(&self, pen: Pen, moment: &Moment, sight: &Sight) {
        let feet = vec2(self.x, sizes(moment.game.boss().y));
        let threat: Option<Threat> = Threat::of(moment);
        if let Some(threat) = threat {
            self.danger_zone(pen.at(0.0, feet.y), moment, sight, threat);
        }
        if sight.shows(feet.x, SIZE * 1.3) {
            self.body(pen, moment, feet, threat);
        }
    }

    /// The strike, which goes in front of the hero.
    pub fn draw_attack(&self, pen: Pen, moment: &Moment, sight: &Sight) {
        let Some(threat) = Threat::of(moment) else {
            return;
        };
        let floor: Pen = pen.at(0.0, sizes(moment.game.boss().y));
        let (face, hero): (f32, f32) = (self.x - SIZE / 2.0, moment.hero().x);
        match (threat.attack, threat.struck) {
            (Attack::Smash, _) => boulder(floor.at(hero, 0.0), threat, moment),
            (Attack::Sweep, Some(struck)) => shock_wave(
                floor,
                (sight.corner.x, face),
                struck,
                look::element(moment.world()),
            ),
            (Attack::Breath, Some(struck)) => breath(floor, (sight.corner.x, face), struck, moment),
            (Attack::Sweep | Attack::Breath, None) | (Attack::Spikes, _) => {}
            _ => floor.at(hero, 3.0).placeholder(),
        }
    }

    pub fn draw_answer(&self, pen: Pen, moment: &Moment, sight: &Sight) {
        if let Some(threat) = Threat::of(moment) {
            // Under the fighters' feet: close to the eye, and clear of everything that moves.
            let x: f32 = (self.x - SIZE / 2.0).min(sight.right() - 3.1);
            answer(pen.at(x, sizes(moment.game.boss().y) - 1.45), threat);
        }
    }

    fn body(&self, pen: Pen, moment: &Moment, feet: Vec2, threat: Option<Threat>) {
        let time: f32 = moment.time;
        let face = Face::new(Mood::Fierce, time)
            .looking((moment.hero() - feet - Vec2::Y).normalize_or_zero());
        let mut boss = BossLook {
            world: moment.world(),
            face,
            club: 0.25 + (time * 2.0).sin() * 0.06,
            gape: 0.0,
            spikes: 0.0,
        };
        if moment.game.boss().stance == Stance::Beaten {
            let age: f32 = time - self.beaten_at;
            if age < 2.0 {
                let flown: Vec2 = vec2(3.5, 11.0 - 13.0 * age) * age;
                let tumbling: Pen = pen
                    .to(feet + flown)
                    .at(0.0, SIZE / 2.0)
                    .turned(-age * 3.5)
                    .scaled(SIZE);
                boss.face.mood = Mood::Dazed;
                boss.draw(tumbling.at(0.0, -0.5).washed(WHITE, moment.flash(age)));
            }
            return;
        }
        let (mut stretch, mut lean): (f32, f32) = ((time * 3.0).sin() * 0.02, 0.0);
        if let Some(Threat {
            attack,
            wound,
            struck,
        }) = threat
        {
            let ready: f32 = ease::out(wound * 1.6);
            let released: f32 = struck.map_or(0.0, |struck| ease::out(struck * 3.0));
            (stretch, lean, boss.club, boss.gape) = match attack {
                Attack::Smash => (
                    0.14 * ready - 0.3 * released,
                    -0.1 * (ready - released),
                    0.25 + 2.0 * released - 0.6 * ready,
                    ready,
                ),
                Attack::Sweep => (
                    -0.18 * ready,
                    0.12 * released - 0.06 * ready,
                    0.25 + 1.9 * released - 0.45 * ready,
                    released,
                ),
                Attack::Breath => (
                    0.16 * ready - 0.1 * released,
                    -0.16 * ready,
                    0.6,
                    0.4 * ready + 1.2 * released,
                ),
                Attack::Spikes => (
                    -0.08 * ready,
                    (time * 45.0).sin() * 0.015 * (1.0 - released),
                    0.25,
                    0.0,
                ),
                _ => (0.0, 0.0, 0.25, 0.0),
            };
            if attack == Attack::Spikes {
                boss.spikes =
                    struck.map_or(0.5 * ready, |struck| ease::out_back(struck * 9.0).max(0.5));
            }
        }
        boss.gape += (ease::progress(time - self.roared_at, 0.0, 0.9) * PI).sin() * 1.5;
        let stunned: bool = time - self.stunned_at < 0.5;
        if stunned {
            boss.face.mood = Mood::Dazed;
        }
        body::shadow(pen, moment, feet, SIZE);
        let posed: Pen = body::squashed(
            pen.to(feet).turned(lean),
            stretch + self.wobble.stretch(time),
        );
        boss.draw(
            posed
                .scaled(SIZE)
                .washed(WHITE, self.wobble.whiteness(moment) * 0.7),
        );
        for star in (0..3).filter(|_| stunned) {
            let orbit = Vec2::from_angle(time * 9.0 + star as f32 * TAU / 3.0) * vec2(1.2, 0.25);
            pen.to(feet + orbit)
                .at(0.0, SIZE + 0.5)
                .star(5, 0.24, 0.11, GOLD.mid);
        }
    }

    /// Stripes over the heights that will be struck, and arrows from them to safety. A bright edge
    /// runs out from the boss and reaches the hero just as the strike does.
    fn danger_zone(&self, floor: Pen, moment: &Moment, sight: &Sight, threat: Threat) {
        let floor: Pen = floor.faded(threat.wound * 6.0);
        let (left, right, hero): (f32, f32, f32) = (sight.corner.x, self.x, moment.hero().x);
        let zone: Range<i32> = threat.attack.zone();
        let (edge, far, safety): (f32, f32, f32) = match threat.attack {
            Attack::Sweep => (sizes(zone.end), sizes(zone.start), 1.0),
            Attack::Breath => (sizes(zone.start), sizes(zone.start) + 3.0, -1.0),
            Attack::Spikes => {
                return floor.glow(
                    (self.x, SIZE / 2.0),
                    (SIZE * 1.4, SIZE * 1.3),
                    DANGER.with_alpha(0.9 * threat.wound),
                );
            }
            Attack::Smash => {
                let column: Color = moment
                    .palette()
                    .warning
                    .with_alpha(0.25 + 0.45 * threat.wound);
                floor.at(hero, 0.0).streak((0.0, 4.8), (1.9, 1.9), column);
                return floor.oval((hero, -0.06), (0.95, 0.14), DANGER);
            }
            _ => return,
        };
        let (low, high): (f32, f32) = (edge.min(far), edge.max(far));
        // A zone that reaches the sky fades out upward.
        let strength = |y: f32| {
            if safety < 0.0 {
                ease::progress(y, high, low) * 1.3
            } else {
                1.0
            }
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
        floor.line((left, edge), (right, edge), 0.08, warning);
        let front: f32 = right + (hero - right) * threat.wound;
        floor.line((front, edge), (right, edge), 0.14, WHITE);
        floor.at(front, edge).star(4, 0.36, 0.12, WHITE);
        for x in [hero - 2.4, hero - 1.4] {
            let bob: f32 = (moment.time * 6.0).sin() * 0.08;
            arrow(
                floor
                    .at(x, edge + safety * (0.75 + bob))
                    .scaled(0.42)
                    .turned(safety * FRAC_PI_2),
                SAFE,
            );
        }
    }
}

/// An arrow two long, pointing along x.
fn arrow(pen: Pen, color: Color) {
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

/// The card that says what to do, with a dial that runs out when the attack lands or ends.
fn answer(pen: Pen, threat: Threat) {
    let (order, how, heading): (&str, &str, Option<f32>) = match threat.attack {
        Attack::Smash => ("HIT HIM!", "Dash before it drops", Some(0.0)),
        Attack::Sweep => ("STAY HIGH!", "Dash atop your hop", Some(FRAC_PI_2)),
        Attack::Breath => ("STAY LOW!", "Dash as you land", Some(-FRAC_PI_2)),
        Attack::Spikes => ("DON'T DASH!", "Wait out the spikes", None),
        _ => ("WATCH OUT!", "", None),
    };
    let card: Pen = pen.scaled(ease::out_back(threat.wound * 6.0));
    card.rounded((-2.9, -0.68), (2.9, 0.68), 0.6, INK.with_alpha(0.92));
    let dial: Pen = card.at(-2.22, 0.0);
    dial.disc(
        (0.0, 0.0),
        0.44,
        if heading.is_some() { LEAF } else { DANGER },
    );
    match heading {
        Some(heading) => arrow(dial.scaled(0.27).turned(heading), WHITE),
        None => dial.rounded((-0.28, -0.08), (0.28, 0.08), 0.04, WHITE),
    }
    let left: f32 = 1.0
        - threat
            .struck
            .filter(|_| heading.is_none())
            .unwrap_or(threat.wound);
    dial.arc(
        0.53,
        (FRAC_PI_2, FRAC_PI_2 + TAU * left),
        (0.1, 0.1),
        GOLD.mid,
    );
    card.at(0.5, 0.24).text(order, 0.5, GOLD.mid);
    card.at(0.5, -0.3).text(how, 0.31, WHITE);
}

/// The rock that hangs over the hero during a smash, and then drops.
fn boulder(floor: Pen, threat: Threat, moment: &Moment) {
    let fallen: f32 = threat.struck.map_or(0.0, |struck| ease::out(struck * 4.0));
    let height: f32 = (5.2 - 0.8 * threat.wound) * (1.0 - fallen) + 0.9 * fallen;

    let tremble: f32 = (moment.time * 40.0).sin() * 0.05 * threat.wound * (1.0 - fallen);
    let rock: Pen = floor
        .at(tremble, height)
        .scaled(ease::out_back(threat.wound * 4.0) * (0.6 + 0.3 * threat.wound));
    let tones: Tones = look::element(moment.world());
    rock.glow((0.0, 0.0), (1.9, 1.9), DANGER.with_alpha(0.7));
    rock.turned(moment.time).star(9, 1.3, 0.8, tones.dark);
    rock.ball((0.0, 0.0), 0.95, tones);
}

/// Shards that burst from the floor between `left` and `right`.
fn shock_wave(floor: Pen, (left, right): Point, struck: f32, tones: Tones) {
    let height: f32 = sizes(Attack::Sweep.zone().end)
        * ease::out_back(0.2 + struck * 4.0)
        * ease::progress(struck, 1.15, 0.8);
    for shard in 0..((right - left) / 0.45) as u32 + 1 {
        let x: f32 = right - shard as f32 * 0.45;
        floor.spike(
            (x, -0.05),
            0.32,
            (x - 0.25, height * (0.75 + 0.35 * ease::scatter(shard))),
            tones,
        );
    }
}

/// A torrent from the boss's mouth that rolls overhead.
fn breath(floor: Pen, (left, right): Point, struck: f32, moment: &Moment) {
    let tones = Tones {
        light: FLAME.light,
        ..look::element(moment.world())
    };
    let ceiling: f32 = sizes(Attack::Breath.zone().start);
    let swell: f32 = ease::out(0.3 + struck * 4.0) * ease::progress(struck, 1.3, 0.7);
    for (girth, color) in [(1.0, tones.dark), (0.72, tones.mid), (0.36, tones.light)] {
        let rungs = (0..=36).map(|step| {
            let along: f32 = (right + 1.0 - left) * step as f32 / 36.0;
            let spread: f32 = ease::out(along / 2.2);
            let half: f32 = (0.1
                + spread * (0.9 + 0.14 * (along * 3.2 - moment.time * 30.0).sin()))
                * girth
                * swell;
            let (x, y): Point = (right + 1.0 - along, 1.3 + (ceiling - 0.3) * spread);
            [(x, y - half), (x, y + half)]
        });
        floor.ribbon(rungs, color, color);
    }
}
