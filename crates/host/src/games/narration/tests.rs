//! Each member of each of the core's lists has its own words.

use tricade_core::escape::{Object, Theme};
use tricade_core::hero::{Event, Helmet, HeroGame, Level, Options, Weapon, World};
use tricade_core::{Game, Seed};

use super::heading;
use crate::testing::assert_each_has_its_own;
use crate::text;

#[test]
fn the_heading_tells_every_world_level_and_helmet_apart() {
    let named = |options: Options| heading(&HeroGame::new(options, Seed::from(7_u64)), None);
    let first = Options::default();
    assert_each_has_its_own(
        World::ALL,
        |world| named(first.with_world(world)),
        String::new(),
    );
    assert_each_has_its_own(
        Level::ALL,
        |level| named(first.with_level(level)),
        String::new(),
    );
    assert_each_has_its_own(
        Helmet::ALL,
        |helmet| named(first.with_helmet(helmet)),
        String::new(),
    );
}

#[test]
fn every_weapon_is_found_with_its_own_description() {
    let description = |weapon: Weapon| {
        let news: String = text::hero::event(&Event::WeaponFound { weapon }).unwrap();
        news.split_once(". ").unwrap().1.to_owned()
    };
    assert_each_has_its_own(Weapon::ALL, description, "Every dash uses it.".to_owned());
}

#[test]
fn every_object_and_theme_has_its_own_name() {
    assert_each_has_its_own(Object::ALL, Object::name, "");
    assert_each_has_its_own(Theme::ALL, Theme::name, "");
}
