//! Chests, the only source of weapons.

use super::game::Events;
use super::terrain::{Cell, Fixture};
use super::tuning::{HIGH_CHEST_LIFT, SPARE_WEAPON_COINS};
use super::{Event, HeroGame, Status, Weapon};

impl HeroGame {
    /// Opens the chest at the location just reached. He reaches each location once, and only
    /// above its island, so every chest on his way opens exactly once. A finish is reached in the
    /// same way.
    pub(super) fn open_chest(&mut self, events: &mut Events) {
        let cell: &Cell = self.terrain.cell(self.hero.location);
        let event: Event = match cell.fixture {
            Some(Fixture::CoinChest { coins }) => {
                let coins: u32 = coins.into();
                self.earn(coins);
                Event::CoinChestOpened { coins }
            }
            Some(Fixture::WeaponChest { weapon }) => self.take_weapon(weapon),
            Some(Fixture::ChestPair { high, low }) => {
                let is_high: bool = self.hero.y >= cell.base + HIGH_CHEST_LIFT;
                events.push(Event::ChestChosen { high: is_high });
                self.take_weapon(if is_high { high } else { low })
            }
            Some(Fixture::Finish) => return self.status = Status::Won,
            _ => return,
        };
        self.spent.insert(self.hero.location);
        events.push(event);
    }

    /// Switches to the hero's highest-level weapon. A chest equips whatever it holds, so he may be
    /// holding a worse one.
    pub(super) fn equip_best_weapon(&mut self, events: &mut Events) {
        let level = |weapon: &Weapon| self.weapon_levels[*weapon as usize];
        let best: Option<Weapon> = Weapon::ALL.iter().copied().max_by_key(level);
        if let (Some(held), Some(weapon)) = (self.equipped, best)
            && self.edition().equips_best_weapon
            && level(&held) < level(&weapon)
        {
            self.equipped = Some(weapon);
            events.push(Event::Equipped { weapon });
        }
    }

    fn take_weapon(&mut self, weapon: Weapon) -> Event {
        self.equipped = Some(weapon);
        let level: &mut u8 = &mut self.weapon_levels[weapon as usize];
        if *level == Weapon::TOP_LEVEL {
            let coins: u32 = SPARE_WEAPON_COINS;
            self.earn(coins);
            return Event::SpareWeaponPaid { weapon, coins };
        }
        *level += 1;
        match *level {
            1 => Event::WeaponFound { weapon },
            level => Event::WeaponUpgraded { weapon, level },
        }
    }
}
