//! Scene tests: each builds a few locations, plays, and compares what happened.

mod boss;
mod chest;
mod level;
mod movement;
mod observation;
mod obstacle;
mod orc;
mod resurrection;
mod second;
mod twist;
mod weapon;

use super::Event::*;
use super::Weapon::*;
use super::movement::Hero;
use super::orc::Orc;
use super::terrain::x_of;
use super::tuning::*;
use super::*;
use crate::{Game, Rules, Seed};

const HOP_TICKS: u32 = 52;

/// A Meadow level that begins with this sketch. Its weapon chests all hold swords.
fn scene(sketch: &str) -> HeroGame {
    scene_in(World::Meadow, sketch)
}

fn first_rules() -> Options {
    Options::default().with_rules(Rules::V1)
}

fn scene_in(world: World, sketch: &str) -> HeroGame {
    scene_with(first_rules().with_world(world), sketch, [Sword; 5])
}

fn scene_with(options: Options, sketch: &str, chests: [Weapon; 5]) -> HeroGame {
    let mut layout = super::level::sketched(options, sketch, chests);
    layout.cells.iter_mut().for_each(|cell| cell.phase = 0);
    HeroGame::on(layout, 0, options, Seed::default())
}

impl HeroGame {
    fn holding(mut self, weapon: Weapon, level: u8) -> Self {
        self.weapon_levels[weapon as usize] = level;
        self.equipped = Some(weapon);
        self
    }

    fn with_coins(mut self, coins: u32) -> Self {
        self.coins = coins;
        self
    }

    fn at(mut self, location: u8) -> Self {
        self.hero = Hero::hopping_at(location, self.terrain.cell(location).base);
        self.wake_orcs();
        self
    }

    /// With every orc at the start of the squat between its hops.
    fn with_orcs_grounded(mut self) -> Self {
        for id in Vec::from_iter(self.orcs().map(|orc| orc.id)) {
            let Orc { kind, x, y, .. } = self.orcs[id];
            self.orcs[id] = Orc::resting(kind, x, y, ORC_HOP_TICKS as u8);
        }
        self
    }

    /// Waits, and returns what happened apart from his hops.
    fn wait(&mut self, ticks: u32) -> Vec<Event> {
        let all = (0..ticks).flat_map(|_| self.apply(Action::Wait).unwrap_or_default());
        all.filter(|&event| event != Hopped).collect()
    }

    /// Presses, and plays until he could dash again.
    fn dash(&mut self) -> Vec<Event> {
        let mut events = Vec::from_iter(self.apply(Action::Dash).unwrap_or_default());
        while self.hero.motion != Motion::Ready && self.status == Status::Playing {
            events.extend(self.wait(1));
        }
        events
    }

    fn dashes(&mut self, count: u32) -> Vec<Event> {
        (0..count).flat_map(|_| self.dash()).collect()
    }

    /// Waits until `event` happens, and returns the ticks that took.
    fn ticks_until(&mut self, event: Event) -> u32 {
        let happens = |_: &u32| self.apply(Action::Wait).unwrap().contains(&event);
        (1..5000).find(happens).unwrap()
    }

    fn orc(&self, id: u8) -> Option<OrcView> {
        self.orcs().find(|orc| orc.id == id)
    }
}

fn beaten(orc: u8, kind: OrcKind, by: Defeat) -> Event {
    let coins = kind.stats().coins;
    OrcBeaten {
        orc,
        kind,
        by,
        coins,
    }
}

fn lost_to(cause: Cause) -> [Event; 2] {
    [
        Eliminated { cause },
        Lost {
            reason: Loss::CannotPay,
        },
    ]
}
