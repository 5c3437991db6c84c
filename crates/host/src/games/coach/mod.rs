//! Teaches Island Hero in play. It decides what is said and when, and each frontend draws it.

mod death;
mod lesson;
mod sign;

use std::collections::BTreeSet;
use std::mem;

use tricade_core::TICKS_PER_SECOND;
use tricade_core::hero::{
    ARENA, Attack, GroundKind, GroundView, HeroGame, Phase, PropView, Stance, Status,
};

pub use death::advice_after_death;
pub use lesson::Lesson;
pub use sign::{Order, PARRY_CUE_TICKS, Sign};

/// A lesson begins when its subject is this many locations ahead. Every frontend shows that far.
pub const LOCATIONS_IN_SIGHT: u8 = 3;
/// A newcomer is taught these in every game, and nobody else ever is.
const BASICS: [Lesson; 2] = [Lesson::Dash, Lesson::Gap];
/// The player is warned this long before the arena's floor drops.
const FLOOR_WARNING_TICKS: u16 = 4 * TICKS_PER_SECOND as u16;
/// The same for a floor of dandelions.
const FLOOR_WARNING_BOUNCES: u8 = 5;

/// What the coach is saying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    Lesson(Lesson),
    Sign(Sign),
}

/// Follows one game, and keeps track of what its player has learned.
///
/// A lesson is learned once the hero has got past its subject. An attack is learned once he has
/// survived it and beaten the boss, and is forgotten if it eliminates him.
#[derive(Clone, Debug, Default)]
pub struct Coach {
    /// The names of lessons and attacks.
    learned: BTreeSet<String>,
    /// The lesson on show, and the last location at which it shows.
    lesson: Option<(Lesson, u8)>,
    sign: Option<Sign>,
    /// The attacks that he has survived in this fight.
    survived: BTreeSet<Attack>,
}

impl Coach {
    /// A coach for a game in any state, and a player who has `learned` some things before.
    pub fn new(game: &HeroGame, mut learned: BTreeSet<String>, is_newcomer: bool) -> Self {
        if !is_newcomer {
            learned.extend(BASICS.map(Lesson::name));
        }
        let mut coach = Self {
            learned,
            ..Self::default()
        };
        coach.follow(game);
        coach
    }

    /// What to keep for the next game.
    pub fn learned(&self) -> BTreeSet<String> {
        &self.learned - &BTreeSet::from(BASICS.map(Lesson::name))
    }

    pub fn tip(&self) -> Option<Tip> {
        let sign: Option<Sign> = (self.sign).filter(|it| !self.learned.contains(it.attack.name()));
        (sign.map(Tip::Sign)).or(self.lesson.map(|(lesson, _)| Tip::Lesson(lesson)))
    }

    /// Takes in the game after each action.
    pub fn follow(&mut self, game: &HeroGame) {
        self.follow_fight(game);
        self.follow_level(game);
    }

    fn follow_fight(&mut self, game: &HeroGame) {
        let previous: Option<Sign> = mem::replace(&mut self.sign, Sign::of(game));
        if let Some(attack) = death::fatal_attack(game) {
            self.learned.remove(attack.name());
            self.survived.remove(&attack);
            return;
        }
        match game.boss().stance {
            Stance::Resting | Stance::Reeling => {
                self.survived.extend(previous.map(|sign| sign.attack));
            }
            Stance::Beaten => {
                let attacks: BTreeSet<Attack> = mem::take(&mut self.survived);
                (self.learned).extend(attacks.iter().map(|attack| attack.name().to_owned()));
            }
            _ => {}
        }
    }

    fn follow_level(&mut self, game: &HeroGame) {
        let here: u8 = game.location();
        if let Some((lesson, _)) = self.lesson.take_if(|(_, last)| here > *last) {
            self.learned.insert(lesson.name());
        }
        if game.status() != Status::Playing || here >= *ARENA.start() {
            self.lesson = None;
        } else if self.lesson.is_none_or(|(lesson, _)| lesson.can_wait()) {
            let about_weapons = || {
                let lesson: Lesson = Lesson::about_weapons(game).find(|&it| self.is_new(it))?;
                Some((lesson, here + LOCATIONS_IN_SIGHT))
            };
            self.lesson = (self.lesson_in_sight(game).or(self.lesson)).or_else(about_weapons);
        }
    }

    /// The nearest thing that is new, and the last location of it.
    fn lesson_in_sight(&self, game: &HeroGame) -> Option<(Lesson, u8)> {
        let (here, arena): (u8, u8) = (game.location(), *ARENA.start());
        let end: u8 = game.finish().unwrap_or(arena);
        (here..=end.min(here + LOCATIONS_IN_SIGHT)).find_map(|first| {
            let lesson: Lesson = Lesson::at(game, first).find(|&it| self.is_new(it))?;
            let has_it = |&location: &u8| Lesson::at(game, location).any(|it| it == lesson);
            let last: u8 = (first..=end).take_while(has_it).last()?;
            Some((lesson, last.min(arena - 1)))
        })
    }

    fn is_new(&self, lesson: Lesson) -> bool {
        !self.learned.contains(&lesson.name())
    }
}

/// What every player is told in the fight, apart from the signs.
pub fn fight_warning(game: &HeroGame) -> Option<&'static str> {
    if !ARENA.contains(&game.location()) || game.boss().stance == Stance::Beaten {
        return None;
    }
    let floor: Option<GroundView> = game.cell(game.location()).ground;
    let is_giving_way: bool = floor.is_some_and(|floor| {
        let is_dropping: bool = floor.kind == GroundKind::Plank
            && (floor.changes_in).is_some_and(|ticks| ticks <= FLOOR_WARNING_TICKS);
        is_dropping || (floor.bounces_left).is_some_and(|left| left <= FLOOR_WARNING_BOUNCES)
    });
    let ahead: Option<PropView> = game.cell(game.location() + 1).prop;
    if game.boss().stance == Stance::Reeling {
        Some("One more hit!")
    } else if is_giving_way {
        Some("The floor is going. Push on!")
    } else if matches!(ahead, Some(PropView::Fireball { .. })) {
        Some("Mind the fire ahead!")
    } else if game.boss().phase == Phase::LastStand {
        Some("His last stand. Hold on!")
    } else {
        (game.equipped().is_none()).then_some("Shove him off the far end!")
    }
}
