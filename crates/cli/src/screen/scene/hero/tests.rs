//! Each member of each of the core's lists has its own look.

use std::fmt::Debug;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tricade_core::hero::{
    Attack, BossView, Helmet, HeroGame, Options, OrcKind, Stance, Weapon, World,
};
use tricade_core::{Game, Rules, Seed};

use super::camera::place;
use super::picture::Picture;
use super::scenery::Scenery;
use super::sprites;
use crate::screen::paint::{Abilities, Canvas, Charset, Colors, Sprite};
use tricade_host::testing::assert_each_has_its_own;

#[track_caller]
fn assert_each_has_its_own_sprite<T: Copy + Debug>(all: &[T], sprite: fn(T) -> Sprite) {
    let Sprite { pixels, letters } = Sprite::UNKNOWN;
    assert_each_has_its_own(all, |member| sprite(member).pixels, pixels);
    assert_each_has_its_own(all, |member| sprite(member).letters, letters);
}

#[test]
fn every_helmet_orc_weapon_and_boss_has_its_own_sprite() {
    assert_each_has_its_own_sprite(Helmet::ALL, sprites::hero);
    assert_each_has_its_own_sprite(OrcKind::ALL, |kind| sprites::orc(kind).0);
    assert_each_has_its_own_sprite(World::ALL, |world| sprites::companion(world).0);
    assert_each_has_its_own_sprite(Weapon::ALL, sprites::weapon);
    assert_each_has_its_own_sprite(World::ALL, |world| sprites::boss_headgear(world).0);
}

#[test]
fn every_attack_that_is_no_zone_is_made_of_something_of_its_own() {
    let later: &[Attack] = &Attack::ALL[Attack::under(Rules::V1).len()..];
    assert_each_has_its_own_sprite(later, |attack| sprites::attack(attack).unwrap().0);
}

#[test]
fn every_world_has_its_own_colours() {
    assert_each_has_its_own(World::ALL, Scenery::of, Scenery::NEUTRAL);
}

#[test]
fn every_attack_has_its_own_wind_up_and_strike_even_without_colour() {
    let resting: BossView = HeroGame::new(Options::default(), Seed::from(7_u64)).boss();
    let frame = |stance: Stance, attack: Option<Attack>| {
        let mut boss: BossView = resting;
        (boss.stance, boss.attack, boss.ticks_left) = (stance, attack, 1);
        let area = Rect::new(0, 0, 80, 20);
        let abilities = Abilities {
            colors: Colors::None,
            charset: Charset::Ascii,
        };
        let mut canvas = Canvas::new(area, abilities, (80, 40));
        let (x, floor) = place(boss.x, boss.y);
        let mut picture = Picture {
            canvas: &mut canvas,
            scenery: Scenery::NEUTRAL,
            origin: (x - 60, floor - 34),
            ticks: 0,
        };
        picture.draw_boss(boss, World::Meadow, false);
        let mut buffer = Buffer::empty(area);
        canvas.show(&mut buffer);
        buffer
    };
    for stance in [Stance::WindingUp, Stance::Striking] {
        let shown = |attack| frame(stance, Some(attack));
        assert_each_has_its_own(
            Attack::under(Rules::V1),
            shown,
            frame(Stance::Resting, None),
        );
    }
    let wind_up = |attack| frame(Stance::WindingUp, Some(attack));
    assert_each_has_its_own(Attack::ALL, wind_up, frame(Stance::Resting, None));
}
