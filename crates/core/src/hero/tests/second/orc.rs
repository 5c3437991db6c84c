use super::*;

#[test]
fn a_thistle_is_shoved_from_below_and_never_landed_on() {
    let start = scene(World::Meadow, "#n###");
    let (low, events) = start.clone().dash_after(0);
    assert!(events.contains(&OrcShoved { orc: 0 }) && low.lives_for(300));
    assert_eq!(start.dash_after(20).0.wait(40), lost_to(Cause::Thistle));
}

#[test]
fn a_skater_runs_down_a_hero_who_waits_and_is_met_by_a_dash() {
    let charging = |phase| {
        let mut game = scene(World::Jotunheim, "###n###");
        game.orcs[0].timer = phase;
        game.ticks_until(OrcWoundUp { orc: 0 });
        assert_eq!(game.ticks_until(OrcAttacked { orc: 0 }), 36);
        game
    };
    let starts = Vec::from_iter((0..52).map(charging));
    let hit = Vec::from_iter(
        starts
            .into_iter()
            .filter(|it| it.clone().wait(60).ends_with(&lost_to(Cause::Skater))),
    );
    assert!(hit.len() >= 10, "{}", hit.len());
    for game in hit {
        assert!((22..28).all(|wait| game.clone().dash_after(wait).0.lives_for(30)));
    }
}

#[test]
fn a_wraith_signals_its_flare_and_is_an_ordinary_orc_between_them() {
    let mut game = scene(World::Ghostville, "#n###").holding(Sword, 1);
    game.orcs[0].timer = 0;
    assert!(game.clone().dash().contains(&OrcHurt { orc: 0 }));
    game.wait(104);
    assert_eq!(
        game.orc(0).map(|it| (it.attacks_in, it.flaring)),
        Some((Some(6), false))
    );
    game.wait(HOP_TICKS);
    assert!(game.orc(0).unwrap().flaring);
    assert_eq!(game.dash()[2..], lost_to(Cause::Wraith));
}

#[test]
fn a_dart_hits_a_hero_on_the_ground_and_passes_under_one_in_the_air() {
    let fates = Vec::from_iter((0..52).map(|phase| {
        let mut game = scene(World::Tropics, "###n#");
        game.orcs[0].timer = phase;
        game.ticks_until(OrcAttacked { orc: 0 });
        assert_eq!(game.orc_axes().next().unwrap().kind, Missile::Dart);
        game.wait(44);
        let height = game.hero.y;
        let is_hit = game.wait(45).ends_with(&lost_to(Cause::Dart)) || game.status == Status::Lost;
        assert!(is_hit || game.orc_axes().count() == 0);
        (height, is_hit)
    }));
    assert!(fates.iter().all(|&(height, is_hit)| if is_hit {
        height < 1400
    } else {
        height > 500
    }));
    assert!(fates.iter().any(|it| it.1) && fates.iter().any(|it| !it.1));
}

#[test]
fn a_glider_stays_over_its_gap_until_he_bounces_on_it() {
    let mut game = scene(World::Downhill, "#n##");
    game.orcs[0].timer = 0;
    game.wait(2 * GLIDE_PERIOD as u32 - 20);
    assert_eq!(
        (game.cell(1).ground, game.orc(0).unwrap().x),
        (None, STRIDE)
    );
    let bounces = |wait| {
        let (mut game, mut events) = game.clone().dash_after(wait);
        events.extend(game.wait(20));
        events.contains(&Bounced { orc: 0 })
    };
    assert!((0..HOP_TICKS).any(bounces));
}

#[test]
fn an_imp_blows_up_a_hero_who_waits_near_it_and_a_shove_puts_it_out() {
    assert!(scene(World::Underworld, "##n##").lives_for(1000));
    let mut game = scene(World::Underworld, "#n....#");
    assert!(game.clone().wait(73).ends_with(&lost_to(Cause::Imp)));
    game.wait(HOP_TICKS);
    game.dash();
    assert!(matches!(
        game.wait(200)[..],
        [OrcBeaten {
            by: Defeat::Abyss,
            ..
        }]
    ));
}
