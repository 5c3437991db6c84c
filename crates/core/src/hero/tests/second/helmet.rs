use super::*;

fn wearing(helmet: Helmet, sketch: &str) -> HeroGame {
    scene_of(Options::default().with_helmet(helmet), sketch)
}

#[test]
fn each_helmet_has_its_own_perk_and_weapons_and_rules_1_has_no_perks() {
    let helmets = Helmet::under(Rules::V2);
    for (place, one) in helmets.iter().enumerate() {
        for other in &helmets[..place] {
            assert_ne!(one.perk(), other.perk());
            assert!(one.weapons().iter().any(|it| !other.weapons().contains(it)));
        }
    }
    assert_eq!(super::super::scene("#").perk(), None);
}

#[test]
fn plate_turns_axes_aside() {
    let idle = |helmet| wearing(helmet, "###t#").wait(2000);
    assert!(idle(Helmet::Pirate).ends_with(&lost_to(Cause::Axe)));
    let events = idle(Helmet::Knight);
    assert!(
        events
            .iter()
            .any(|it| matches!(it, MissileDeflected { .. }))
    );
    assert!(!events.ends_with(&lost_to(Cause::Axe)));
}

#[test]
fn brawn_shoves_an_orc_further() {
    let slide = |helmet| {
        let (mut game, _) = wearing(helmet, "#s").dash_after(0);
        game.wait(60);
        game.orc(0).unwrap().x
    };
    assert!(slide(Helmet::Viking) > slide(Helmet::Pirate) + STRIDE / 4);
}

#[test]
fn tread_makes_a_plank_wait() {
    let wait = |helmet| {
        wearing(helmet, "#=#")
            .at(1)
            .ticks_until(PlankFell { location: 1 })
            - HOP_TICKS
    };
    assert_eq!([Helmet::Pirate, Helmet::Ninja].map(wait), [66, 99]);
}

#[test]
fn a_magnet_takes_a_gem_without_a_dive() {
    let coins = |helmet| wearing(helmet, "#v##").dash_after(0).0.coins();
    assert_eq!([Helmet::Pirate, Helmet::Ranger].map(coins), [0, GEM_VALUE]);
}

#[test]
fn plunder_doubles_what_an_orc_pays() {
    let coins = |helmet| {
        let (mut game, _) = wearing(helmet, "#g...#").with_orcs_grounded().dash_after(0);
        game.wait(100);
        game.coins()
    };
    assert_eq!([Helmet::Knight, Helmet::Pirate].map(coins), [3, 6]);
}

#[test]
fn a_stomp_hurts_a_thistle_and_spares_him() {
    let (mut game, _) = wearing(Helmet::Miner, "#n##").dash_after(20);
    assert_eq!(game.wait(40), [Bounced { orc: 0 }, OrcHurt { orc: 0 }]);
}
