use super::*;

#[test]
fn in_meadow_a_dandelion_bears_one_bounce() {
    let mut game = scene("#*.");
    game.dash();
    let events = game.wait(300);
    assert_eq!(events[0], DandelionBlown { location: 1 });
    assert_eq!(events[1..], lost_to(Cause::Abyss));
}

#[test]
fn in_jotunheim_orcs_slide_much_further() {
    let slid = |world| {
        let mut game = scene_in(world, "#g").with_orcs_grounded();
        game.dash();
        game.wait(200);
        game.orc(0).unwrap().x / STRIDE
    };
    assert_eq!((slid(World::Meadow), slid(World::Jotunheim)), (2, 6));
}

#[test]
fn in_ghostville_a_faded_island_neither_carries_nor_blocks() {
    let mut game = scene_in(World::Ghostville, "#++++?");
    assert_eq!(game.cell(1).ground.unwrap().changes_in, Some(176));
    assert_eq!(game.clone().dash(), [Dashed, Blocked]);
    game.wait(176);
    assert!(!game.cell(1).ground.unwrap().solid);
    assert_eq!(game.dash(), [Dashed, Moved { location: 1 }]);

    let mut game = scene_in(World::Ghostville, "#?").at(1);
    assert_eq!(game.wait(176), []);
    assert_eq!(game.wait(100), lost_to(Cause::Abyss));
}

#[test]
fn in_tropics_a_raft_carries_him_up_and_down() {
    let mut game = scene_in(World::Tropics, "#~").at(1);
    let landings = Vec::from_iter((0..40).map(|_| {
        game.ticks_until(Hopped);
        assert_eq!(game.hero.y, game.cell(1).ground.unwrap().top);
        game.hero.y
    }));
    assert!(landings.iter().any(|&y| y > 400) && landings.iter().any(|&y| y < -400));
}

#[test]
fn in_downhill_the_land_falls_and_a_drop_carries_him_over_seven_gaps() {
    assert_eq!(
        scene_in(World::Downhill, "#.#.#").cell(4).base,
        -3 * HALF_HERO
    );
    let mut game = scene_in(World::Downhill, "#.......----#");
    game.dashes(10);
    assert_eq!((game.location(), game.wait(200)), (10, vec![]));
}

#[test]
fn in_underworld_a_fireball_hits_a_hero_who_crosses_as_it_leaps() {
    let crossing_after = |delay| {
        let mut game = scene_in(World::Underworld, "#^#");
        game.wait(delay);
        game.dashes(2);
        game.eliminated_by()
    };
    assert_eq!(crossing_after(10), Some(Cause::Fireball));
    assert_eq!(crossing_after(110), None);
}
