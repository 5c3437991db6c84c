//! The boss in motion: where he is drawn, and in what pose.

use std::f32::consts::{PI, TAU};

use macroquad::math::{Vec2, vec2};
use tricade_core::hero::{Answer, Attack, BossView, HeroGame, Phase, Stance};

use super::attack::{AttackPicture, crush_fallen};
use super::pose::Pose;
use super::threat::Threat;
use super::{BossLook, SIZE, mark};
use crate::kit::ease;
use crate::kit::pen::Pen;
use crate::scene::Cues;
use crate::scene::hero::actor::body::{self, Wobble};
use crate::scene::hero::actor::face::{Face, Mood};
use crate::scene::hero::camera::Sight;
use crate::scene::hero::moment::{LONG_AGO, Moment, point};
use crate::scene::hero::palette::{DANGER, GOLD, WHITE};
use crate::sound::Sound;

/// How long his swing lasts when he throws or rolls something, in seconds.
const THROW_SECONDS: f32 = 0.45;

pub struct BossMotion {
    pub wobble: Wobble,
    pub roared_at: f32,
    pub stunned_at: f32,
    pub beaten_at: f32,
    threw_at: f32,
    /// Where he is drawn. This lags behind his real position, so that a shove makes him slide.
    feet: Vec2,
    /// How far the mane of his second phase has grown, from 0 to 1.
    fury: f32,
    /// How many of his blows were on their way at the last frame.
    blows: usize,
}

impl BossMotion {
    pub fn new(game: &HeroGame) -> Self {
        let boss: BossView = game.boss();
        Self {
            wobble: Wobble::STILL,
            roared_at: LONG_AGO,
            stunned_at: LONG_AGO,
            beaten_at: LONG_AGO,
            threw_at: LONG_AGO,
            feet: point(boss.x, boss.y),
            fury: f32::from(boss.phase != Phase::First),
            blows: game.blows().count(),
        }
    }

    pub fn advance(&mut self, game: &HeroGame, time: f32, seconds: f32, cues: &mut Cues) {
        let boss: BossView = game.boss();
        let feet: Vec2 = point(boss.x, boss.y);
        self.feet = self
            .feet
            .lerp(feet, ease::approach(0.0, 1.0, 22.0, seconds));
        self.fury = ease::approach(
            self.fury,
            f32::from(boss.phase != Phase::First),
            6.0,
            seconds,
        );
        let blows: usize = game.blows().count();
        if blows > self.blows {
            self.threw_at = time;
            cues.play(Sound::Swing);
        }
        self.blows = blows;
    }

    /// The boss with his guard, and behind him the zone that he threatens.
    pub fn draw(&self, pen: Pen, moment: &Moment, sight: &Sight) {
        if !sight.shows(self.feet.x, SIZE * 1.5) {
            return;
        }
        if moment.game.boss().stance == Stance::Beaten {
            return self.tumble(pen, moment);
        }
        let picture: Option<AttackPicture> = AttackPicture::of(moment, self.feet, sight);
        if let Some(picture) = &picture {
            picture.draw_zone(pen);
        }
        let lunge: Vec2 = picture.as_ref().map_or(Vec2::ZERO, AttackPicture::lunge);
        self.body(pen.to(lunge), moment);
        if let Some(picture) = &picture {
            picture.draw_guard(pen.to(lunge));
        }
    }

    /// What goes in front of the hero: the strike, and the mark of what to hit.
    pub fn draw_attack(&self, pen: Pen, moment: &Moment, sight: &Sight) {
        if let Some(picture) = AttackPicture::of(moment, self.feet, sight) {
            picture.draw_strike(pen);
        } else if moment.game.boss().stance == Stance::Reeling {
            mark::target(pen.to(self.feet).at(-0.5, 0.8).scaled(0.5), 1, moment.time);
        }
    }

    fn tumble(&self, pen: Pen, moment: &Moment) {
        let age: f32 = moment.time - self.beaten_at;
        if age < 2.0 {
            let flown: Vec2 = vec2(3.5, 11.0 - 13.0 * age) * age;
            let tumbling: Pen = pen
                .to(self.feet + flown)
                .at(0.0, SIZE / 2.0)
                .turned(-age * 3.5)
                .scaled(SIZE);
            BossLook::at_rest(moment.world(), Face::new(Mood::Dazed, moment.time))
                .draw(tumbling.at(0.0, -0.5).washed(WHITE, moment.flash(age)));
        }
    }

    fn pose(&self, moment: &Moment) -> Pose {
        let Some(threat) = Threat::of(moment) else {
            let is_reeling: bool = moment.game.boss().stance == Stance::Reeling;
            return if is_reeling {
                Pose::reeling(moment.time)
            } else {
                Pose::at_rest(moment.time)
            };
        };
        let thrown: f32 = ease::progress(moment.time - self.threw_at, 0.0, THROW_SECONDS);
        let released: f32 = match moment.opening() {
            Some(opening) if threat.attack.answer() == Answer::Counter => {
                ease::progress(opening.opens_in.into(), 6.0, 0.0)
            }
            _ if threat.is_instant() => threat.struck.map_or(0.0, |struck| ease::out(struck * 3.0)),
            Some(_) => crush_fallen(moment),
            None => (thrown.sqrt() * PI).sin(),
        };
        Pose::attacking(threat, released, moment.time)
    }

    fn body(&self, pen: Pen, moment: &Moment) {
        let (time, boss): (f32, BossView) = (moment.time, moment.game.boss());
        let pose: Pose = self.pose(moment);
        let is_stunned: bool = time - self.stunned_at < 0.5 || boss.stance == Stance::Reeling;
        let roar: f32 = (ease::progress(time - self.roared_at, 0.0, 0.9) * PI).sin();
        let mood: Mood = if is_stunned {
            Mood::Dazed
        } else {
            Mood::Fierce
        };
        let look = BossLook {
            world: moment.world(),
            face: Face::new(mood, time)
                .looking((moment.hero() - self.feet - Vec2::Y).normalize_or_zero()),
            club: pose.club,
            gape: pose.gape + roar * 1.5,
            spikes: pose.spikes,
            fury: if boss.stance == Stance::Reeling {
                0.0
            } else {
                self.fury * (1.0 + 0.3 * roar)
            },
        };
        // Ghostville's boss fades when his floor does.
        let presence: f32 = Threat::of(moment)
            .filter(|threat| threat.attack == Attack::Vanish)
            .map_or(1.0, |threat| 1.0 - 0.55 * threat.wind_up);
        body::shadow(pen, moment, self.feet, SIZE);
        let posed: Pen = body::squashed(
            pen.to(self.feet).turned(pose.lean).faded(presence),
            pose.stretch + self.wobble.stretch(time),
        );
        let is_desperate: bool = boss.phase == Phase::LastStand && !is_stunned;
        let posed: Pen = posed.washed(DANGER, if is_desperate { 0.3 } else { 0.0 });
        look.draw(
            posed
                .scaled(SIZE)
                .washed(WHITE, self.wobble.whiteness(moment) * 0.7),
        );
        for star in (0..3).filter(|_| is_stunned) {
            let orbit = Vec2::from_angle(time * 9.0 + star as f32 * TAU / 3.0) * vec2(1.2, 0.25);
            pen.to(self.feet + orbit)
                .at(0.0, SIZE + 0.5)
                .star(5, 0.24, 0.11, GOLD.mid);
        }
    }
}
