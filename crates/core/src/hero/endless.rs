//! Endless: one game that runs on from each beaten boss into the next world.

use super::game::Events;
use super::movement::Hero;
use super::tuning::{CHEER_TICKS, LAST_LEG, LAST_LOCATION};
use super::{Event, HeroGame, Level, Motion, Options, Stance, World};

/// How many levels harder than the chosen one each of the first legs is. Later legs are on the
/// hardest level.
const CLIMB: [usize; 3] = [0, 1, 1];

impl Options {
    /// These options, in the world and on the level that a leg is played in.
    pub(super) fn on_leg(self, leg: u16) -> Self {
        let leg = usize::from(leg);
        let hardest: usize = Level::ALL.len() - 1;
        let level: usize = self.level() as usize + CLIMB.get(leg).unwrap_or(&hardest);
        self.with_world(World::ALL[(self.world() as usize + leg) % World::ALL.len()])
            .with_level(Level::ALL[level.min(hardest)])
    }
}

impl HeroGame {
    /// The number of bosses beaten so far in Endless, and 0 in any other game. Beating the boss of
    /// leg 65,535 wins.
    pub fn leg(&self) -> u16 {
        self.leg
    }

    /// The world that the hero is in. It differs from the options' world only in later legs of
    /// Endless.
    pub fn world(&self) -> World {
        self.world
    }

    /// The level that the hero is on. It differs from the options' level only in later legs of
    /// Endless.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The score of Endless: the hero's location, plus 122 for each finished leg.
    pub fn distance(&self) -> u32 {
        u32::from(self.leg) * u32::from(LAST_LOCATION) + u32::from(self.hero.location)
    }

    pub(super) fn has_next_leg(&self) -> bool {
        self.options.is_endless() && self.leg < LAST_LEG
    }

    /// Lifts him onto a cloud, where nothing can hurt him until the next leg.
    pub(super) fn cheer(&mut self) {
        let height: i32 = self.terrain.rescue_height(self.hero.location);
        self.hero = Hero {
            y: self.hero.y.max(height),
            vertical_speed: self.hero.vertical_speed,
            motion: Motion::Cheering,
            cloud: Some(height),
            ..Hero::hopping_at(self.hero.location, height)
        };
        self.boss.set_stance(Stance::Beaten, CHEER_TICKS);
    }

    #[cold]
    pub(super) fn start_next_leg(&mut self, events: &mut Events) {
        let leg: u16 = self.leg + 1;
        *self = Self {
            tick: self.tick,
            coins: self.coins,
            weapon_levels: self.weapon_levels,
            equipped: self.equipped,
            resurrected: self.resurrected,
            ..Self::at_start_of(leg, self.options, self.seed)
        };
        events.push(Event::LegStarted { leg });
    }
}
