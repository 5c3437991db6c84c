use super::*;
use crate::hero::orc::MAX_ORC_SIZE;
use OrcKind::Green;

/// The orcs that one dash from location 0 beats, hurts or shoves.
fn victims(sketch: &str, weapon: Weapon, level: u8) -> Vec<Event> {
    let mut game = scene(sketch).with_orcs_grounded().holding(weapon, level);
    let mut events = game.dash();
    events.extend(game.wait(12));
    events.retain(|it| matches!(it, OrcBeaten { .. } | OrcHurt { .. } | OrcShoved { .. }));
    events
}

fn slain(orc: u8) -> Event {
    beaten(orc, Green, Defeat::Weapon)
}

#[test]
fn a_dash_uses_the_equipped_weapon_and_only_an_owned_one_can_be_equipped() {
    let mut game = scene("#").holding(Lance, 1).holding(Sword, 1);
    assert_eq!(
        game.apply(Action::Equip(Hammer)),
        Err(Refusal::NotOwned(Hammer))
    );
    assert_eq!(
        game.apply(Action::Equip(Lance)).unwrap(),
        [Equipped { weapon: Lance }]
    );
    assert_eq!(
        game.dash(),
        [Dashed, WeaponUsed { weapon: Lance }, Moved { location: 1 }]
    );
}

#[test]
fn the_sword_arcs_over_what_the_lance_passes_above() {
    assert_eq!(victims("#---g", Sword, 2), [slain(0)]);
    assert_eq!(victims("#---g", Lance, 3), []);
}

#[test]
fn the_lance_reaches_past_the_sword() {
    assert_eq!(victims("##g", Lance, 1), [slain(0)]);
    assert_eq!(victims("##g", Sword, 1), []);
}

#[test]
fn the_hammer_sends_even_a_shield_bearer_flying() {
    let slid_to = |game: &mut HeroGame| {
        game.dash();
        game.wait(60);
        game.orc(0).unwrap().x
    };
    assert!(slid_to(&mut scene("#s").holding(Hammer, 1)) > slid_to(&mut scene("#s")) + STRIDE / 2);
}

#[test]
fn knives_are_one_more_with_each_level_and_stop_at_the_first_orc() {
    for level in 1..=3 {
        let mut game = scene("#").holding(Knives, level);
        game.apply(Action::Dash).unwrap();
        assert_eq!(game.shots().count(), usize::from(level));
    }
    assert_eq!(victims("##gg", Knives, 1), [slain(0)]);
}

#[test]
fn the_shuriken_pierces() {
    assert_eq!(victims("#ggg", Shuriken, 1), [slain(0), slain(1)]);
    assert_eq!(victims("#ggg", Shuriken, 2), [slain(0), slain(1), slain(2)]);
}

#[test]
fn the_axe_returns_and_hits_a_shield_bearer_from_behind() {
    let mut game = scene("##s").holding(Axe, 1);
    let mut events = game.dash();
    events.extend(game.wait(12));
    events.retain(|it| matches!(it, ShieldBlocked { .. } | OrcHurt { .. }));
    assert_eq!(events, [ShieldBlocked { orc: 0 }, OrcHurt { orc: 0 }]);
}

#[test]
fn only_the_bow_reaches_five_strides() {
    for &weapon in Weapon::ALL {
        let expected = Vec::from_iter((weapon == Bow).then_some(slain(0)));
        assert_eq!(victims("#####g", weapon, 1), expected, "{weapon}");
    }
}

#[test]
fn the_bomb_hurts_all_around_it_shields_too_and_never_the_hero() {
    assert_eq!(
        victims("#sg", Bomb, 3),
        [beaten(0, OrcKind::Shield, Defeat::Weapon)]
    );
    assert_eq!(victims("##gg", Bomb, 1), [slain(0)]);
    let mut game = scene("##gg").with_orcs_grounded().holding(Bomb, 3);
    game.orcs[1].x -= STRIDE / 2;
    game.dash();
    assert_eq!((game.orcs().count(), game.status()), (0, Status::Playing));
}

#[test]
fn no_missile_passes_through_an_island() {
    for &weapon in Weapon::ALL {
        assert_eq!(victims("##++++++#------g", weapon, 3), [], "{weapon}");
    }
}

#[test]
fn every_weapon_can_beat_every_unshielded_kind_of_orc() {
    for &weapon in Weapon::ALL {
        for sketch in ["###g", "###r", "###t"] {
            let beats = |delay| {
                let mut game = scene(sketch).holding(weapon, 3);
                game.wait(delay);
                let events = game.dashes(30);
                events.iter().any(|it| {
                    matches!(
                        it,
                        OrcBeaten {
                            by: Defeat::Weapon,
                            ..
                        }
                    )
                })
            };
            assert!((0..HOP_TICKS).any(beats), "{weapon} against {sketch}");
        }
    }
}

#[test]
fn no_shot_outreaches_the_orcs_that_are_awake() {
    for &weapon in Weapon::ALL {
        let mut game = scene("#").holding(weapon, 3);
        game.apply(Action::Dash).unwrap();
        while let Some(reach) = game.shots().map(|it| it.x + it.half_width).max() {
            assert!(reach + MAX_ORC_SIZE < AWAKE_AHEAD * STRIDE);
            game.wait(1);
        }
    }
    assert!(
        OrcKind::under(Rules::V1)
            .iter()
            .all(|it| it.size() <= MAX_ORC_SIZE)
    );
}
