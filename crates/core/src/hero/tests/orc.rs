use super::*;
use OrcKind::{Green, Red, Shield, Thrower};

#[test]
fn every_kind_can_be_pushed_into_the_abyss_and_pays_once() {
    for (sketch, kind) in [
        ("#g...", Green),
        ("#r...", Red),
        ("#s...", Shield),
        ("#t...", Thrower),
    ] {
        let mut game = scene(sketch).with_orcs_grounded();
        assert!(
            game.dash()
                .ends_with(&[OrcShoved { orc: 0 }, Moved { location: 1 }])
        );
        assert_eq!(game.wait(600), [beaten(0, kind, Defeat::Abyss)]);
        assert_eq!(game.coins(), kind.stats().coins);
    }
}

#[test]
fn a_red_orc_is_heavier_than_a_green_one() {
    let slid_to = |sketch| {
        let mut game = scene(sketch).with_orcs_grounded();
        game.dash();
        game.wait(20);
        game.orc(0).unwrap().x
    };
    assert!(slid_to("#r") + STRIDE / 2 < slid_to("#g"));
}

#[test]
fn a_shoved_orc_shoves_the_next() {
    let mut game = scene("#ss").with_orcs_grounded();
    let events = game.dash();
    assert!(events.contains(&OrcShoved { orc: 1 }), "{events:?}");
    game.wait(60);
    assert!(game.orc(1).unwrap().x >= game.orc(0).unwrap().x + Shield.size());
}

#[test]
fn an_orc_shoved_against_a_cliff_is_beaten() {
    let mut game = scene("#r++#");
    assert!(game.dash().contains(&beaten(0, Red, Defeat::Cliff)));
}

#[test]
fn landing_on_an_orc_bounces_him() {
    let mut game = scene("#s");
    game.wait(22);
    game.dash();
    game.ticks_until(Bounced { orc: 0 });
    assert_eq!(
        (game.hero.y, game.hero.vertical_speed),
        (Shield.size(), HOP_SPEED)
    );
}

#[test]
fn an_orc_that_comes_down_on_him_eliminates_him() {
    let mut game = scene("#g");
    game.orcs[0].timer = 14;
    assert_eq!(game.dash()[2..], lost_to(Cause::Orc));
}

#[test]
fn a_side_overlap_is_harmless_and_eases_the_orc_forward() {
    let mut game = scene("s");
    assert!(
        game.wait(300)
            .iter()
            .all(|event| matches!(event, Bounced { .. }))
    );
    assert!(game.orc(0).unwrap().x >= HALF_HERO + Shield.size() / 2);
}

#[test]
fn a_red_orc_crouches_then_leaps_onto_a_hero_who_stays() {
    let mut crushed = 0;
    for delay in 0..HOP_TICKS {
        let mut game = scene("##r");
        game.orcs[0].timer = delay as u8;
        game.ticks_until(OrcWoundUp { orc: 0 });
        assert_eq!(game.ticks_until(OrcAttacked { orc: 0 }), 30);
        crushed += u32::from(game.clone().wait(100) == lost_to(Cause::Orc));

        game.wait(20);
        game.dashes(2);
        game.wait(100);
        assert_eq!(game.status(), Status::Playing, "after {delay} ticks");
    }
    assert!(crushed > HOP_TICKS * 3 / 4, "{crushed}");
}

#[test]
fn a_red_orc_never_leaps_off_its_island() {
    for sketch in ["#.r", "#+r", "#-r"] {
        assert_eq!(scene(sketch).wait(600), []);
    }
}

#[test]
fn a_thrower_winds_up_and_its_axe_is_answered_by_moving_on() {
    let mut game = scene("####t");
    game.ticks_until(OrcWoundUp { orc: 0 });
    assert_eq!(game.ticks_until(OrcAttacked { orc: 0 }), 40);
    assert_eq!(game.orc_axes().count(), 1);
    let mut dodger = game.clone();
    assert_eq!(game.wait(100), lost_to(Cause::Axe));

    dodger.wait(12);
    dodger.dashes(2);
    assert_eq!(dodger.wait(60), []);
    assert_eq!(dodger.orc_axes().count(), 0);
}

#[test]
fn a_shield_stops_weapons_from_the_front() {
    let mut game = scene("###s").holding(Knives, 1);
    assert!(game.dash().contains(&ShieldBlocked { orc: 0 }));
    assert_eq!(game.orc(0).unwrap().health, Shield.health());
}

#[test]
fn distant_orcs_sleep_but_still_hop() {
    let mut game = scene("##g#########g");
    assert_eq!(Vec::from_iter(game.orcs.awake.iter()), [0]);
    let highest = (0..64).filter_map(|_| {
        game.wait(1);
        Some(game.orc(1)?.y)
    });
    assert_eq!(highest.max(), Some(1728));
}

#[test]
fn an_orc_that_slides_far_wakes_and_shoves_a_sleeping_one() {
    let mut game = scene_in(World::Jotunheim, "#s########s");
    assert!(!game.orcs.awake.has(1));
    game.shove_orc(0, 620, &mut crate::Events::new());
    assert_eq!(game.wait(60), [OrcShoved { orc: 1 }]);
    assert!(game.orc(1).unwrap().x >= game.orc(0).unwrap().x + Shield.size());
}

#[test]
fn an_orc_shoved_against_the_boss_is_beaten() {
    let mut game = scene_in(World::Jotunheim, &format!("{}s", "#".repeat(105))).at(104);
    game.shove_orc(0, 620, &mut crate::Events::new());
    assert_eq!(game.wait(120), [beaten(0, Shield, Defeat::Cliff)]);
}
