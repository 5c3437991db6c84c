use std::collections::BTreeSet;

use super::*;

fn levels(seeds: u64) -> impl Iterator<Item = HeroGame> {
    std::iter::successors(Some(first_rules()), |it| it.next_level())
        .flat_map(move |options| (0..seeds).map(move |seed| HeroGame::new(options, seed.into())))
}

#[test]
fn every_sketch_can_be_crossed_unarmed_at_its_hardest_and_ends_on_an_island() {
    for sketch in crate::hero::level::every_sketch() {
        let hardest = sketch
            .replace(',', ".")
            .replace(['\'', '%'], "+")
            .replace('_', "");
        for world in [World::Meadow, World::Jotunheim] {
            let game = scene_in(world, &format!("#######{hardest}"));
            assert!(solve(&game).is_some(), "{sketch}");
        }
        assert!(
            sketch.ends_with(|mark| "#cgrstoO$!".contains(mark) || mark == '_'),
            "{sketch}"
        );
    }
}

#[test]
fn every_level_shows_its_twist_and_has_no_empty_stretch() {
    for game in levels(40) {
        let cells = Vec::from_iter((0..ARENA_START).map(|location| game.cell(location)));
        let has_ground = |kind| {
            cells
                .iter()
                .any(|it| it.ground.is_some_and(|it| it.kind == kind))
        };
        let shows_twist = match game.options.world() {
            World::Meadow => has_ground(GroundKind::Dandelion),
            World::Jotunheim => game.orcs().count() >= 5,
            World::Ghostville => has_ground(GroundKind::Phantom),
            World::Tropics => has_ground(GroundKind::Raft),
            World::Downhill => cells[106].base < -8 * HERO_SIZE,
            World::Underworld => cells
                .iter()
                .any(|it| matches!(it.prop, Some(PropView::Fireball { .. }))),
        };
        assert!(shows_twist, "{:?} {}", game.options, game.seed);

        let is_empty = |location: u8| {
            let cell = cells[usize::from(location)];
            cell.prop.is_none()
                && cell.ground.is_some_and(|it| it.kind == GroundKind::Island)
                && game.orcs().all(|orc| orc.x != x_of(location))
        };
        assert!(!(0..ARENA_START - 5).any(|from| (from..from + 5).all(is_empty)));
    }
}

#[test]
fn no_two_seeds_have_the_same_land() {
    let land =
        |game: HeroGame| Vec::from_iter((0..60).map(|it| game.cell(it).ground.map(|it| it.top)));
    assert_eq!(BTreeSet::from_iter(levels(40).map(land)).len(), 18 * 40);
}

#[test]
fn a_helmet_changes_the_weapons_and_nothing_else() {
    let cells = |helmet| {
        let game = HeroGame::new(first_rules().with_helmet(helmet), Seed::from(7));
        Vec::from_iter((0..=LAST_LOCATION).map(|location| game.cell(location)))
    };
    assert!(
        Helmet::under(Rules::V1)
            .iter()
            .all(|&helmet| cells(helmet) == cells(Helmet::Knight))
    );
}

#[test]
fn the_state_is_small_enough_to_copy() {
    assert!(size_of::<HeroGame>() < 1280);
}
