//! Each member of each of the core's lists has a look of its own.

use std::fmt::Debug;
use std::ptr;

use macroquad::math::{Rect, vec2};
use tricade_core::GameKind;
use tricade_core::hero::{Helmet, OrcKind, Weapon, World};
use tricade_host::progress::{Item, Look};

use crate::kit::Canvas;
use crate::kit::pen::{Pen, sketch};
use crate::scene::hero::actor::boss::BossLook;
use crate::scene::hero::actor::face::{Face, Mood};
use crate::scene::hero::actor::hero::weapon::Arm;
use crate::scene::hero::actor::{companion, orc};
use crate::scene::hero::level::{lair, set_piece};
use crate::scene::hero::palette::{PLAIN, Palette};
use crate::scene::hero::portrait;

pub const CARD: Rect = Rect::new(400.0, 200.0, 400.0, 300.0);

/// Colours are left out, so that the same shapes in another paint do not pass.
pub fn assert_own_shapes<T: Copy + Debug>(all: &[T], draw: impl Fn(&mut Canvas, T)) {
    let mut seen = Vec::new();
    for &member in all {
        let mut canvas = Canvas::recording();
        draw(&mut canvas, member);
        let corners: Vec<_> = canvas
            .take_triangles()
            .iter()
            .map(|corner| corner.position)
            .collect();
        assert!(!corners.is_empty(), "{member:?} is not drawn");
        assert!(
            canvas.written.iter().all(|(line, _)| line != "?"),
            "{member:?} is a placeholder"
        );
        assert!(!seen.contains(&corners), "{member:?} looks like another");
        seen.push(corners);
    }
}

pub fn assert_own_sketch<T: Copy + Debug>(all: &[T], draw: impl Fn(Pen, T)) {
    assert_own_shapes(all, |canvas, member| {
        sketch(canvas, vec2(640.0, 500.0), 60.0, |pen| draw(pen, member));
    });
}

#[test]
fn every_world_has_its_own_palette_scenery_and_boss() {
    for &world in World::ALL {
        assert!(!ptr::eq(Palette::of(world), &PLAIN), "{world}");
    }
    assert_own_shapes(World::ALL, |canvas, world| {
        portrait::world(canvas, CARD, world)
    });
    assert_own_sketch(World::ALL, |pen, world| {
        BossLook::at_rest(world, Face::new(Mood::Fierce, 1.0)).draw(pen)
    });
}

#[test]
fn every_world_has_its_own_lair_and_landmark() {
    assert_own_sketch(World::ALL, |pen, world| lair::draw(pen, world, 1.0));
    assert_own_sketch(World::ALL, |pen, world| {
        set_piece::landmark(pen, world, 1.0)
    });
}

#[test]
fn every_world_has_its_own_companion() {
    assert_own_sketch(World::ALL, |pen, world| {
        companion::draw(pen, world, Face::new(Mood::Calm, 1.0))
    });
}

#[test]
fn every_look_in_the_shop_changes_the_shape_of_the_hero() {
    // A look of another game leaves him as he is.
    let mut looks = vec![Look::Planets];
    looks.extend(Item::all().filter_map(|item| match item {
        Item::Look(look) if item.kind() == GameKind::Hero => Some(look),
        Item::Look(_) | Item::Helmet(_) => None,
    }));
    assert!(looks.len() > 1);
    assert_own_shapes(&looks, |canvas, look| {
        portrait::look(canvas, CARD, look, 0.5)
    });
}

#[test]
fn every_helmet_has_its_own_shape() {
    assert_own_shapes(Helmet::ALL, |canvas, helmet| {
        portrait::helmet(canvas, CARD, helmet, 1.0)
    });
}

#[test]
fn every_weapon_has_its_own_shape_at_every_level() {
    let arms: Vec<Arm> = Weapon::ALL
        .iter()
        .flat_map(|&weapon| (1..=Weapon::TOP_LEVEL).map(move |level| Arm { weapon, level }))
        .collect();
    assert_own_sketch(&arms, |pen, arm| arm.emblem(pen, 1.0));
}

#[test]
fn every_kind_of_orc_has_its_own_shape() {
    assert_own_sketch(OrcKind::ALL, |pen, kind| {
        orc::draw(pen, kind, Face::new(Mood::Fierce, 1.0), 0.0)
    });
}
