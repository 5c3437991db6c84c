use super::*;

#[test]
fn a_hop_is_two_hero_sizes_high_and_52_ticks_long() {
    let mut game = scene("#");
    for _ in 0..3 {
        let heights = Vec::from_iter((0..HOP_TICKS).map(|_| {
            game.wait(1);
            game.hero.y
        }));
        assert_eq!(heights.iter().max(), Some(&HOP_HEIGHT));
        assert_eq!(heights.iter().position(|&y| y == 0), Some(51));
    }
    assert_eq!(HOP_HEIGHT, 2028);
}

#[test]
fn a_dash_is_one_stride_and_suspends_his_vertical_speed() {
    let mut game = scene("#");
    game.wait(10);
    let before = game.hero();
    assert_eq!(game.apply(Action::Dash).unwrap(), [Dashed]);
    assert_eq!(game.wait(7), [Moved { location: 1 }]);
    let after = game.hero();
    assert_eq!(
        (after.x, after.y, after.vertical_speed),
        (STRIDE, before.y, before.vertical_speed)
    );
}

#[test]
fn one_press_is_kept_during_a_dash_and_no_more() {
    let mut game = scene("#");
    for _ in 0..4 {
        game.apply(Action::Dash).unwrap();
    }
    assert_eq!(game.ticks_until(Dashed), 13);
    assert_eq!(game.wait(100), [Moved { location: 2 }]);
}

#[test]
fn an_islands_side_blocks_at_any_depth_and_the_move_is_not_counted() {
    for wall in ["#+#", "#++++++++++#"] {
        let mut game = scene(wall);
        assert_eq!(game.dash(), [Dashed, Blocked]);
        assert_eq!((game.location(), game.hero.x), (0, 0));
    }
}

#[test]
fn a_dash_that_clips_a_ledge_is_lifted_onto_it() {
    let mut game = scene("#+#");
    game.wait(2);
    assert!((HALF_HERO - LEDGE_GRACE..HALF_HERO).contains(&game.hero.y));
    game.apply(Action::Dash).unwrap();
    assert_eq!(game.wait(7), [Moved { location: 1 }]);
    assert_eq!(game.hero.y, HALF_HERO);
}

#[test]
fn a_thin_platform_blocks_only_a_body_that_would_overlap_it() {
    assert_eq!(scene("#++=").dash(), [Dashed, Blocked]);
    assert_eq!(scene("#++++=").dash(), [Dashed, Moved { location: 1 }]);
}

#[test]
fn a_hop_crosses_six_gaps_and_no_tapping_crosses_seven() {
    let crosses = |sketch: &str, delay| {
        let mut game = scene(sketch);
        game.wait(delay);
        game.dashes(12);
        game.location() == 12
    };
    assert_eq!(
        (0..HOP_TICKS)
            .filter(|&delay| crosses("#......#", delay))
            .count(),
        6
    );
    assert!(!(0..HOP_TICKS).any(|delay| crosses("#.......#", delay)));
}

#[test]
fn missing_an_island_drops_him_into_the_abyss() {
    let mut game = scene("#.#");
    game.dash();
    assert_eq!(game.wait(100), lost_to(Cause::Abyss));
}

#[test]
fn no_fall_is_fast_enough_to_pass_through_ground() {
    for ground in ["#", "=", "*", "?", "~"] {
        for height in (0..FALL_SPEED_LIMIT).step_by(7) {
            let mut game = scene(&format!("#{ground}")).at(1);
            (game.hero.y, game.hero.vertical_speed) = (20_000 + height, -FALL_SPEED_LIMIT);
            assert!(game.ticks_until(Hopped) < 60);
        }
    }
}
