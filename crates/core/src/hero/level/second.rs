//! Composes a level of rules 2: stretches that each end on a chest, around the world's set piece.

use super::builder::{Builder, longest};
use super::encounter::{self, Encounter, Purpose, Topic};
use super::repertoire::{self, LEAPS, OPENINGS, RESTS, SET_PIECES};
use super::{Layout, Passage};
use crate::Seed;
use crate::hero::tuning::ARENA_START;
use crate::hero::{Level, Options, OrcKind, Weapon};
use crate::random::Random;

/// From one chest to the next.
const FURTHEST_CHEST: u8 = 25;
const FIRST_COINS_BY: u8 = 32;
/// Early enough for an encounter between this pair of chests and the set piece.
const FIRST_PAIR_BY: u8 = 47;
/// The set piece starts by here, so that its coins complete a resurrection's price before 60.
const SET_PIECE_BY: u8 = 57;
/// A chest after this would crowd the last one.
const LATE_CHEST_BY: u8 = 93;
/// The last rest, which ends at location 106.
const APPROACH: &str = ":&#";
const APPROACH_START: u8 = ARENA_START - APPROACH.len() as u8;
/// With less room than this only the shortest few would fit, and they would be in every level.
const MIN_ROOM: u8 = 8;
/// From this leg of Endless, every beat that could be a leap is one.
const STEEPEST_LEG: u32 = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Beat {
    Twist,
    Native,
    Orcs,
    /// TNT, planks or windmills.
    Hazard,
    /// Whatever he has met, and any two things at once.
    Medley,
    Leap,
}

use Beat::{Hazard, Leap, Medley, Native, Orcs, Twist};

/// The beats before the set piece, and after it. Those that find no room are left out.
struct Rhythm {
    early: &'static [Beat],
    late: &'static [Beat],
}

/// By level. The twist comes before the set piece that is made of it.
#[rustfmt::skip]
const RHYTHMS: [[Rhythm; 4]; Level::ALL.len()] = [
    [
        Rhythm { early: &[Orcs, Twist, Native, Twist, Hazard], late: &[Hazard, Native, Medley] },
        Rhythm { early: &[Twist, Orcs, Twist, Hazard, Native], late: &[Native, Medley, Native] },
        Rhythm { early: &[Orcs, Native, Twist, Hazard, Orcs], late: &[Twist, Native, Hazard] },
        Rhythm { early: &[Twist, Hazard, Orcs, Native, Medley], late: &[Native, Twist, Hazard] },
    ],
    [
        Rhythm { early: &[Twist, Native, Hazard, Twist], late: &[Leap, Medley, Native] },
        Rhythm { early: &[Native, Orcs, Twist, Medley], late: &[Leap, Twist, Hazard] },
        Rhythm { early: &[Hazard, Twist, Twist, Native], late: &[Native, Leap, Orcs] },
        Rhythm { early: &[Twist, Medley, Native, Hazard], late: &[Twist, Leap, Medley] },
    ],
    [
        Rhythm { early: &[Twist, Native, Leap, Medley], late: &[Twist, Leap, Hazard] },
        Rhythm { early: &[Native, Twist, Leap, Hazard], late: &[Leap, Medley, Twist] },
        Rhythm { early: &[Medley, Twist, Native, Twist], late: &[Leap, Leap, Orcs] },
        Rhythm { early: &[Twist, Hazard, Leap, Native], late: &[Native, Leap, Twist] },
    ],
];

pub(in crate::hero) fn generate(options: Options, seed: Seed, leg: u16) -> Layout {
    let mut layout: Layout = compose(options, seed, leg).builder.finish();
    if options.level() == Level::One {
        // Each pattern begins with an attack of the boss's own.
        layout.boss_opening = 0;
    }
    layout
}

pub(super) fn passages(options: Options, seed: Seed) -> Vec<Passage> {
    compose(options, seed, 0).passages
}

fn compose(options: Options, seed: Seed, leg: u16) -> Composer {
    let (world, level): (usize, usize) = (options.world() as usize, options.level() as usize);
    let stream: u64 = (u64::from(leg) + 1) << 16 | (world as u64) << 8 | level as u64;
    let mut random = Random::new(seed, stream);
    let weapons: Vec<Weapon> = chest_weapons(options, &mut random);
    let rhythm: &Rhythm = &RHYTHMS[level][random.below(RHYTHMS[level].len() as u32) as usize];
    let mut composer = Composer {
        builder: Builder::new(options, weapons, random),
        options,
        leg,
        beats: rhythm.early,
        met: Vec::new(),
        passages: Vec::new(),
    };
    let opening: &str = composer.builder.random.pick(OPENINGS);
    composer.draw(opening, false);
    composer.stretch("$", FIRST_COINS_BY);
    composer.stretch("&", FIRST_PAIR_BY);
    composer.fill(SET_PIECE_BY);
    composer.set_piece(SET_PIECES[world]);
    composer.beats = rhythm.late;
    while composer.builder.last_chest + FURTHEST_CHEST <= APPROACH_START {
        composer.stretch("&", LATE_CHEST_BY);
    }
    composer.finish();
    composer
}

/// For the chests in turn: one weapon; it or a second; that second; and then pairs. Whatever he
/// chooses he gets two weapons and an upgrade, and he can raise either to the top level.
pub(super) fn chest_weapons(options: Options, random: &mut Random) -> Vec<Weapon> {
    let mut set: [Weapon; 4] = options.helmet().weapons();
    random.shuffle(&mut set);
    let [first, second, third, fourth] = set;
    let [favoured, other] = random.pick(&[[first, second], [second, first]]);
    vec![
        first, first, second, second, favoured, third, favoured, other, other, fourth,
    ]
}

struct Composer {
    builder: Builder,
    options: Options,
    leg: u16,
    /// What is left of this half's rhythm.
    beats: &'static [Beat],
    /// The topics that level 1 has taught so far.
    met: Vec<Topic>,
    passages: Vec<Passage>,
}

impl Composer {
    /// Encounters for as long as they fit, and then a rest with this chest, all before `limit`.
    fn stretch(&mut self, chest: &str, limit: u8) {
        let rests = Vec::from_iter(RESTS.iter().copied().filter(|it| !self.has_used(it)));
        let rest: &'static str = self.builder.random.pick(&rests);
        let limit: u8 = limit.min(self.builder.last_chest + FURTHEST_CHEST + 1);
        self.fill(limit - longest(rest));
        self.note(rest, false);
        self.builder.draw(&rest.replace('@', chest));
    }

    fn set_piece(&mut self, sketch: &'static str) {
        let start: u8 = self.builder.location;
        self.draw(sketch, true);
        self.builder.mark_set_piece(start);
    }

    fn finish(&mut self) {
        self.fill(APPROACH_START);
        while self.builder.location < APPROACH_START {
            let padding: &str = self.builder.random.pick(&["%c", "%c", "g", "=", "+c"]);
            let is_last: bool = self.builder.location + 1 == APPROACH_START;
            self.builder.draw(if is_last { "c" } else { padding });
        }
        self.builder.draw(APPROACH);
        self.builder.draw_finale();
    }

    fn fill(&mut self, end: u8) {
        while let room @ MIN_ROOM.. = end.saturating_sub(self.builder.location) {
            let (&beat, later) = self.beats.split_first().unwrap_or((&Medley, &[]));
            if self.play(beat, room) {
                self.beats = later;
            } else if !self.play(Medley, room) {
                break;
            }
        }
    }

    /// Returns whether something was found that fits.
    fn play(&mut self, beat: Beat, room: u8) -> bool {
        let is_steep: bool = self.builder.random.below(STEEPEST_LEG) < self.leg.into();
        if beat == Leap || is_steep && matches!(beat, Orcs | Hazard | Medley) {
            return self.leap(room);
        }
        let topic: Option<Topic> = self.topic_of(beat);
        let is_lesson: bool = topic.is_some_and(|topic| !self.knows(topic));
        let is_wanted = |purpose: Purpose| match purpose {
            Purpose::Teach(taught) => is_lesson && topic == Some(taught),
            _ if is_lesson => false,
            Purpose::Test(tested) => topic.map_or(self.is_common(tested), |it| it == tested),
            Purpose::Combine(main, other) => {
                self.knows(other) && topic.map_or(self.is_common(main), |it| it == main)
            }
        };
        let level: Level = self.options.level();
        let mut choices: Vec<&Encounter> = Vec::new();
        for encounter in encounter::ENCOUNTERS.iter().chain(repertoire::ENCOUNTERS) {
            if is_wanted(encounter.purpose)
                && encounter.from <= level
                && self.fits(encounter.sketch, room)
            {
                // Those that are new to this level come half as often again.
                choices.extend(std::iter::repeat_n(
                    encounter,
                    2 + usize::from(encounter.from == level),
                ));
            }
        }
        if choices.is_empty() {
            return false;
        }
        let chosen: &Encounter = self.builder.random.pick(&choices);
        self.met.extend(topic.filter(|_| is_lesson));
        self.draw(chosen.sketch, is_lesson);
        true
    }

    fn leap(&mut self, room: u8) -> bool {
        let leaps = Vec::from_iter(LEAPS.iter().copied().filter(|it| self.fits(it, room)));
        if !leaps.is_empty() {
            let leap: &str = self.builder.random.pick(&leaps);
            self.draw(leap, false);
        }
        !leaps.is_empty()
    }

    fn topic_of(&mut self, beat: Beat) -> Option<Topic> {
        match beat {
            Twist => Some(self.options.world().stats().twist),
            Native if self.options.world().native_orc() == OrcKind::Glider => Some(Topic::Gliders),
            Native => Some(Topic::Natives),
            Orcs => Some(Topic::Orcs),
            Hazard => Some(self.builder.random.pick(&HAZARDS)),
            Medley | Leap => None,
        }
    }

    /// Whether it is a topic of every world, and one that he has met.
    fn is_common(&self, topic: Topic) -> bool {
        (topic == Topic::Orcs || HAZARDS.contains(&topic)) && self.knows(topic)
    }

    fn knows(&self, topic: Topic) -> bool {
        self.options.level() > Level::One || self.met.contains(&topic)
    }

    fn fits(&self, sketch: &str, room: u8) -> bool {
        longest(sketch) <= room && !self.has_used(sketch)
    }

    fn has_used(&self, sketch: &str) -> bool {
        self.passages.iter().any(|passage| passage.sketch == sketch)
    }

    fn draw(&mut self, sketch: &'static str, recurs: bool) {
        self.note(sketch, recurs);
        self.builder.draw(sketch);
    }

    fn note(&mut self, sketch: &'static str, recurs: bool) {
        let start: u8 = self.builder.location;
        self.passages.push(Passage {
            sketch,
            start,
            recurs,
        });
    }
}

const HAZARDS: [Topic; 3] = [Topic::Tnt, Topic::Planks, Topic::Windmills];
