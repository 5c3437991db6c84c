//! Composes a level of rules 1, to one rhythm: teach, test, rest and reward, combine.

use super::Layout;
use super::builder::{Builder, longest};
use super::encounter::{
    APPROACH, ARMOURIES, ENCOUNTERS, Encounter, FILLERS, LEAPS, OPENINGS, PURSES, Purpose,
    TREASURIES, Topic,
};
use crate::Seed;
use crate::hero::tuning::ARENA_START;
use crate::hero::{Level, Options, Weapon};
use crate::random::Random;

#[derive(Clone, Copy)]
enum Beat {
    /// The next topic, gently on level 1 and in earnest after that.
    Introduce,
    /// The latest topic, in earnest.
    Test,
    /// Two of the topics so far.
    Combine,
    /// A leap at the limit of a hop, from this level up. It comes once he can pay for a fall.
    Leap(Level),
    /// One of these sketches, which hold the chests.
    Rest(&'static [&'static str]),
}

/// The rests come early enough for the chests to keep their promises whatever is drawn between
/// them: a weapon by location 15, the price of a resurrection before 60, and an upgrade.
const RHYTHM: &[Beat] = &[
    Beat::Rest(OPENINGS),
    Beat::Introduce,
    Beat::Test,
    Beat::Rest(PURSES),
    Beat::Introduce,
    Beat::Rest(TREASURIES),
    Beat::Leap(Level::Three),
    Beat::Test,
    Beat::Rest(ARMOURIES),
    Beat::Introduce,
    Beat::Leap(Level::Two),
    Beat::Combine,
    Beat::Leap(Level::Three),
    Beat::Introduce,
    Beat::Introduce,
    Beat::Combine,
    Beat::Test,
    Beat::Combine,
];

pub(in crate::hero) fn generate(options: Options, seed: Seed) -> Layout {
    let stream = (options.world() as u64) << 8 | options.level() as u64;
    let mut random = Random::new(seed, stream);
    let weapons: [Weapon; 5] = chest_weapons(options, &mut random);
    let twist: Topic = options.world().stats().twist;
    let mut topics: [Topic; 5] = [
        Topic::Orcs,
        twist,
        Topic::Tnt,
        Topic::Planks,
        Topic::Windmills,
    ];
    // Orcs and the twist come early, in either order, since most combinations build on them.
    random.shuffle(&mut topics[2..]);
    random.shuffle(&mut topics[..2]);
    topics.swap(1, 1 + random.below(2) as usize);

    let mut composer = Composer {
        builder: Builder::new(options, weapons.into(), random),
        level: options.level(),
        used: [false; ENCOUNTERS.len()],
    };
    let mut known: usize = 0;
    for beat in RHYTHM {
        match *beat {
            Beat::Introduce => {
                composer.introduce(topics[known], twist);
                known += 1;
            }
            Beat::Test => composer.add(|purpose| purpose == Purpose::Test(topics[known - 1])),
            Beat::Combine => composer.combine(&topics[..known]),
            Beat::Leap(from) if from <= options.level() => _ = composer.draw_any(LEAPS),
            Beat::Leap(_) => {}
            Beat::Rest(sketches) => _ = composer.draw_any(sketches),
        }
    }
    composer.finish()
}

/// Two different weapons, then one of them again, then others. A level has four or five.
fn chest_weapons(options: Options, random: &mut Random) -> [Weapon; 5] {
    let mut set: [Weapon; 4] = options.helmet().weapons();
    random.shuffle(&mut set);
    let upgrade: Weapon = random.pick(&set[..2]);
    let mut another = || random.pick(&[upgrade, upgrade, set[0], set[1], set[2]]);
    [set[0], set[1], upgrade, another(), another()]
}

struct Composer {
    builder: Builder,
    level: Level,
    /// By index into `ENCOUNTERS`: none appears twice in a level.
    used: [bool; ENCOUNTERS.len()],
}

impl Composer {
    fn introduce(&mut self, topic: Topic, twist: Topic) {
        let gently: bool = self.level == Level::One || self.level == Level::Two && topic == twist;
        let wanted: Purpose = if gently {
            Purpose::Teach(topic)
        } else {
            Purpose::Test(topic)
        };
        self.add(|purpose| purpose == wanted);
    }

    fn combine(&mut self, known: &[Topic]) {
        self.add(|purpose| {
            matches!(purpose, Purpose::Combine(a, b) if known.contains(&a) && known.contains(&b))
        });
    }

    /// Draws one of the sketches that still fit, and returns whether there was one.
    fn draw_any(&mut self, sketches: &[&'static str]) -> bool {
        let fitting: Vec<&str> = sketches
            .iter()
            .copied()
            .filter(|it| self.fits(it))
            .collect();
        if !fitting.is_empty() {
            let sketch: &str = self.builder.random.pick(&fitting);
            self.builder.draw(sketch);
        }
        !fitting.is_empty()
    }

    /// Adds one of the wanted encounters that still fit, those new to this level most often.
    fn add(&mut self, is_wanted: impl Fn(Purpose) -> bool) {
        let mut chosen: Option<usize> = None;
        let mut total: u32 = 0;
        for (
            index,
            &Encounter {
                purpose,
                from,
                sketch,
            },
        ) in ENCOUNTERS.iter().enumerate()
        {
            if is_wanted(purpose) && from <= self.level && !self.used[index] && self.fits(sketch) {
                let weight: u32 = 1 + 3 * (from as u32).pow(2);
                total += weight;
                if self.builder.random.below(total) < weight {
                    chosen = Some(index);
                }
            }
        }
        if let Some(index) = chosen {
            self.used[index] = true;
            self.builder.draw(ENCOUNTERS[index].sketch);
        }
    }

    fn fits(&self, sketch: &str) -> bool {
        self.builder.location + longest(sketch) + longest(APPROACH) <= ARENA_START
    }

    fn finish(mut self) -> Layout {
        self.add(|purpose| matches!(purpose, Purpose::Test(Topic::Orcs)));
        while self.draw_any(FILLERS) {}
        self.builder.draw(APPROACH);
        self.builder.draw_finale();
        self.builder.finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rhythm_keeps_the_chests_promises_even_with_the_longest_sketches() {
        let most = |sketches: &[&str]| sketches.iter().map(|it| longest(it)).max().unwrap();
        let singles = ENCOUNTERS
            .iter()
            .filter(|it| !matches!(it.purpose, Purpose::Combine(..)));
        let single = most(&Vec::from_iter(singles.map(|it| it.sketch)));
        let to_coins = Vec::from_iter(TREASURIES.iter().map(|it| it.split('$').next().unwrap()));
        assert!(most(OPENINGS) <= 15);
        let treasury = most(OPENINGS) + 3 * single + most(PURSES);
        assert!(treasury + most(&to_coins) < 60);
        let upgrade = treasury + most(TREASURIES) + most(LEAPS) + single + most(ARMOURIES);
        assert!(upgrade + longest(APPROACH) <= ARENA_START);
    }
}
