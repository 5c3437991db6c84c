//! What is in sight, in sentences that are enough without the picture.

use std::ops::RangeInclusive;

use tricade_core::Game;
use tricade_core::hero::{
    ARENA, Activity, GroundKind, GroundView, HERO_SIZE, HeroGame, HeroView, Missile, Motion,
    OrcView, PropView, STRIDE, Weapon,
};

use super::fight;
use crate::text::count;

/// How many locations ahead are in sight: the widest gap, and the ground beyond it.
pub const AHEAD: u8 = 8;

/// The locations in sight, from the one behind him.
pub fn locations(game: &HeroGame) -> RangeInclusive<u8> {
    game.location().saturating_sub(1)..=game.location() + AHEAD
}

pub fn is_in_sight(game: &HeroGame, x: i32) -> bool {
    let locations: RangeInclusive<u8> = locations(game);
    (i32::from(*locations.start())..=i32::from(*locations.end())).contains(&location_at(x))
}

/// Whether he is in the arena, where the boss is all that can block him.
pub fn faces_boss(game: &HeroGame) -> bool {
    ARENA.contains(&game.location())
}

pub fn scoreboard(game: &HeroGame) -> String {
    let owned = |weapon: Weapon| {
        let level: u8 = game.weapon_level(weapon)?;
        let mark: &str = if game.equipped() == Some(weapon) {
            " (in hand)"
        } else {
            ""
        };
        Some(format!("{} {level}{mark}", weapon.name()))
    };
    let weapons: Vec<String> = game
        .options()
        .helmet()
        .weapons()
        .into_iter()
        .filter_map(owned)
        .collect();
    let weapons: String = if weapons.is_empty() {
        "no weapon".into()
    } else {
        weapons.join(", ")
    };
    let distance: String = if game.options().is_endless() {
        format!(", distance {}", game.distance())
    } else {
        String::new()
    };
    format!(
        "Location {}{distance}, {}, {weapons}",
        game.location(),
        count(game.coins(), "coin")
    )
}

pub fn sentences(game: &HeroGame) -> Vec<String> {
    let things: Vec<String> = things(game);
    let mut sentences: Vec<String> =
        vec![hop(game), format!("Ahead: {}.", terrain(game).join("; "))];
    if !things.is_empty() {
        sentences.push(format!("Near: {}.", things.join("; ")));
    }
    if game.is_keen() {
        sentences.push("A dash now would do double damage.".into());
    }
    if is_in_sight(game, game.boss().x) {
        sentences.extend(fight::sentences(game));
    }
    sentences
}

/// Where he is in his hop.
fn hop(game: &HeroGame) -> String {
    let hero: HeroView = game.hero();
    let height: i32 = hero.y - floor(game);
    let doing: &str = match (hero.motion, hero.vertical_speed) {
        (Motion::Dashing, _) => "dashing",
        (Motion::SpringingBack, _) => "springing back",
        (Motion::Cheering, _) => "cheering",
        (Motion::Ready | Motion::Recovering, 1..) => "rising",
        (Motion::Ready | Motion::Recovering, ..=0) => "falling",
        _ => "moving",
    };
    let below: &str = match game.cell(game.location()).ground {
        _ if hero.cloud.is_some() => ", on the cloud",
        Some(ground) if ground.solid => "",
        _ => ", over the abyss",
    };
    let side: &str = if height < 0 { "down" } else { "up" };
    format!("He is {doing}, {} {side}{below}.", sizes(height))
}

/// The height that the sentences measure from.
pub fn floor(game: &HeroGame) -> i32 {
    let cell: tricade_core::hero::CellView = game.cell(game.location());
    game.hero()
        .cloud
        .or(cell.ground.map(|ground| ground.top))
        .unwrap_or(cell.base)
}

/// The stretches of like ground ahead.
fn terrain(game: &HeroGame) -> Vec<String> {
    let ahead: Vec<(u8, String, String)> = (game.location() + 1..=game.location() + AHEAD)
        .map(|location| match game.cell(location).ground {
            Some(ground) => (
                location,
                ground_name(ground).into(),
                ground_notes(ground, floor(game)),
            ),
            None => (location, "gap".into(), String::new()),
        })
        .collect();
    ahead
        .chunk_by(|a, b| (&a.1, &a.2) == (&b.1, &b.2))
        .map(|stretch| match stretch {
            [(first, name, notes), .., (last, ..)] => format!("{name} {first}-{last}{notes}"),
            _ => format!("{} {}{}", stretch[0].1, stretch[0].0, stretch[0].2),
        })
        .collect()
}

fn ground_name(ground: GroundView) -> &'static str {
    match ground.kind {
        GroundKind::Island => "island",
        GroundKind::Plank => "plank",
        GroundKind::Dandelion => "dandelion",
        GroundKind::Phantom => "phantom island",
        GroundKind::Raft => "raft",
        _ => "ground",
    }
}

fn ground_notes(ground: GroundView, floor: i32) -> String {
    let rise: i32 = ground.top - floor;
    let level: String = match rise {
        _ if sizes(rise) == sizes(0) => String::new(),
        1.. => format!(", {} higher", sizes(rise)),
        _ => format!(", {} lower", sizes(rise)),
    };
    let change: &str = match (ground.kind, ground.solid) {
        (GroundKind::Phantom, true) => "fades",
        (GroundKind::Phantom, false) => "returns",
        (GroundKind::Island | GroundKind::Plank | GroundKind::Dandelion | GroundKind::Raft, _) => {
            "drops"
        }
        _ => "changes",
    };
    let bounces: String = match ground.bounces_left {
        Some(bounces @ 2..) => format!(", {bounces} bounces left"),
        Some(_) | None => String::new(),
    };
    level + &bounces + &soon(change, ground.changes_in)
}

/// Everything that stands or flies here or ahead, nearest first.
fn things(game: &HeroGame) -> Vec<String> {
    let props = locations(game).filter_map(|location| {
        let (name, notes): (&str, String) = prop(game.cell(location).prop?, floor(game))?;
        let is_past: bool = location < game.location() && !notes.contains("explodes");
        (!is_past).then(|| {
            (
                i32::from(location) * STRIDE,
                format!("{name} at {location}{notes}"),
            )
        })
    });
    let orcs = game
        .orcs()
        .filter(|orc| is_in_sight(game, orc.x) && location_at(orc.x) >= game.location().into());
    let axes = game.orc_axes().map(|axe| {
        (
            axe.x,
            format!(
                "flying {} at {}",
                missile_name(axe.kind),
                location_at(axe.x)
            ),
        )
    });
    let mut things: Vec<(i32, String)> = props
        .chain(orcs.map(|view| (view.x, orc(view))))
        .chain(axes)
        .collect();
    things.sort();
    things.into_iter().map(|(_, thing)| thing).collect()
}

fn missile_name(missile: Missile) -> &'static str {
    match missile {
        Missile::Axe => "axe",
        Missile::Dart => "dart",
        _ => "missile",
    }
}

fn height_note(y: i32, floor: i32) -> String {
    format!(
        " ({} {})",
        sizes(y - floor),
        if y < floor { "down" } else { "up" }
    )
}

fn prop(prop: PropView, floor: i32) -> Option<(&'static str, String)> {
    Some(match prop {
        PropView::Coin { y } => ("coin", height_note(y, floor)),
        PropView::Gem { y } => ("gem", height_note(y, floor)),
        PropView::ChestPair {
            high,
            low,
            divide,
            open: false,
        } => (
            "two chests",
            format!(
                " ({} if he arrives {} up or higher, else {})",
                high.name(),
                sizes(divide - floor),
                low.name()
            ),
        ),
        PropView::CoinChest { open: false } => ("coin chest", String::new()),
        PropView::WeaponChest { open: false } => ("weapon chest", String::new()),
        PropView::Finish => ("finish", String::new()),
        PropView::Tnt { fuse } => ("TNT", soon("explodes", fuse)),
        PropView::Windmill { .. } => ("windmill", String::new()),
        PropView::Fireball { y: Some(_), .. } => ("fireball", ", in the air".into()),
        PropView::Fireball { leaps_in, .. } => ("fireball", soon("leaps", Some(leaps_in))),
        PropView::CoinChest { open: true }
        | PropView::WeaponChest { open: true }
        | PropView::ChestPair { open: true, .. } => return None,
        _ => ("something", String::new()),
    })
}

fn orc(orc: OrcView) -> String {
    let notes: String = match orc.activity {
        _ if orc.flaring => ", flaring".into(),
        Activity::Leaping => ", leaping at him".into(),
        Activity::Charging => ", charging at him".into(),
        Activity::Sliding => ", sliding".into(),
        Activity::Resting | Activity::WindingUp => soon("attacks", orc.attacks_in.map(u16::from)),
        _ => String::new(),
    };
    format!("{} at {}{notes}", orc.kind, location_at(orc.x))
}

fn soon(verb: &str, ticks: Option<u16>) -> String {
    ticks.map_or_else(String::new, |ticks| {
        format!(", {verb} in {}", count(ticks, "tick"))
    })
}

/// A length in hero sizes, to a tenth and without its sign.
pub fn sizes(length: i32) -> String {
    format!("{:.1}", f64::from(length.abs()) / f64::from(HERO_SIZE))
}

pub fn location_at(x: i32) -> i32 {
    (x + STRIDE / 2).div_euclid(STRIDE)
}

#[cfg(test)]
mod tests {
    use tricade_core::Seed;
    use tricade_core::hero::{Options, OrcKind};

    use super::*;
    use crate::testing::assert_each_has_its_own;

    fn game() -> HeroGame {
        HeroGame::new(Options::default(), Seed::from(7_u64))
    }

    #[test]
    fn every_orc_has_its_own_name() {
        let words = |kind: OrcKind| {
            let mut view: OrcView = game().orcs().next().unwrap();
            view.kind = kind;
            orc(view)
        };
        assert_each_has_its_own(OrcKind::ALL, words, String::new());
    }
}
