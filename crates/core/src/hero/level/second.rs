//! Composes a level of rules 2: stretches that each end on a chest, around the world's set piece.

use std::sync::LazyLock;

use super::builder::{Builder, longest};
use super::candidates::{self, Candidate, Candidates, ENCOUNTER_COUNT, HAZARDS, Topics};
use super::encounter::Topic;
use super::repertoire::{LEAPS, OPENINGS, RESTS, SET_PIECES};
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
/// Room for this many is set aside at once.
const USUAL_PASSAGES: usize = 24;

static LEAP_LENGTHS: LazyLock<Vec<u8>> =
    LazyLock::new(|| LEAPS.iter().copied().map(longest).collect());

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
        known: if options.level() == Level::One {
            0
        } else {
            Topics::MAX
        },
        used_encounters: [false; ENCOUNTER_COUNT],
        used_rests: 0,
        used_leaps: 0,
        passages: Vec::with_capacity(USUAL_PASSAGES),
    };
    let opening: &str = composer.builder.random.pick(OPENINGS);
    composer.draw(opening, false);
    composer.stretch(b'$', FIRST_COINS_BY);
    composer.stretch(b'&', FIRST_PAIR_BY);
    composer.fill(SET_PIECE_BY);
    composer.set_piece(SET_PIECES[world]);
    composer.beats = rhythm.late;
    while composer.builder.last_chest + FURTHEST_CHEST <= APPROACH_START {
        composer.stretch(b'&', LATE_CHEST_BY);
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
    /// The topics that he has met. Only level 1 has to teach them.
    known: Topics,
    /// No sketch is used twice in a level. The other two sets have a bit for each of their list.
    used_encounters: [bool; ENCOUNTER_COUNT],
    used_rests: u32,
    used_leaps: u32,
    passages: Vec<Passage>,
}

impl Composer {
    /// Encounters for as long as they fit, and then a rest with this chest, all before `limit`.
    fn stretch(&mut self, chest: u8, limit: u8) {
        let unused = (0..RESTS.len()).filter(|place| self.used_rests >> place & 1 == 0);
        let place: usize = pick(unused, &mut self.builder.random).expect("rests outnumber chests");
        let rest: &'static str = RESTS[place];
        self.used_rests |= 1 << place;
        let limit: u8 = limit.min(self.builder.last_chest + FURTHEST_CHEST + 1);
        self.fill(limit - longest(rest));
        self.note(rest, false);
        self.builder.begin_sketch();
        for mark in rest.bytes() {
            self.builder
                .draw_mark(if mark == b'@' { chest } else { mark });
        }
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
        let unmet: Topics = topic.map_or(0, candidates::only) & !self.known;
        let all: &Candidates = Candidates::of(self.options.level());
        let candidates: &[Candidate] = match topic {
            Some(topic) if unmet != 0 => &all.lessons[topic as usize],
            Some(topic) => &all.tests[topic as usize],
            None => &all.medley,
        };
        let weight = |it: &Candidate| {
            let is_new: bool = !self.used_encounters[usize::from(it.number)];
            u32::from(it.weight)
                * u32::from(is_new & (it.length <= room) & (it.needs & !self.known == 0))
        };
        let total: u32 = candidates.iter().map(weight).sum();
        if total == 0 {
            return false;
        }
        let (draw, mut passed): (u32, u32) = (self.builder.random.below(total), 0);
        let chosen: Option<&Candidate> = candidates.iter().find(|it| {
            passed += weight(it);
            passed > draw
        });
        let chosen: &Candidate = chosen.expect("the draw is below the total");
        self.used_encounters[usize::from(chosen.number)] = true;
        self.known |= unmet;
        self.draw(chosen.sketch, unmet != 0);
        true
    }

    fn leap(&mut self, room: u8) -> bool {
        let fits =
            |&place: &usize| self.used_leaps >> place & 1 == 0 && LEAP_LENGTHS[place] <= room;
        let Some(place) = pick((0..LEAPS.len()).filter(fits), &mut self.builder.random) else {
            return false;
        };
        self.used_leaps |= 1 << place;
        self.draw(LEAPS[place], false);
        true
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

/// One of the items, with the draw that [`Random::pick`] makes, or `None` and no draw.
fn pick<T>(mut items: impl Iterator<Item = T> + Clone, random: &mut Random) -> Option<T> {
    match items.clone().count() {
        0 => None,
        count => items.nth(random.below(count as u32) as usize),
    }
}
