use super::*;
use crate::hero::obstacle::Pending;

#[test]
fn touching_tnt_lights_a_fuse_and_the_blast_reaches_one_location_each_way() {
    let mut game = scene("#T");
    assert_eq!(
        game.dash(),
        [Dashed, TntLit { location: 1 }, Moved { location: 1 }]
    );
    for (dashes, status) in [(0, Status::Lost), (1, Status::Lost), (2, Status::Playing)] {
        let mut game = game.clone();
        game.dashes(dashes);
        game.ticks_until(TntExploded { location: 1 });
        assert_eq!(game.status(), status);
        assert_eq!(game.eliminated_by(), (dashes < 2).then_some(Cause::Tnt));
    }
}

#[test]
fn passing_above_tnt_leaves_it_unlit() {
    let mut game = scene("#T");
    game.wait(18);
    game.dashes(2);
    assert_eq!(game.cell(1).prop, Some(PropView::Tnt { fuse: None }));
}

#[test]
fn a_blast_takes_orcs_and_lights_other_tnt() {
    let mut game = scene("#####sTTs");
    game.start_countdown(Pending::Blast, 6, 1);
    assert_eq!(
        game.wait(100),
        [
            TntExploded { location: 6 },
            beaten(0, OrcKind::Shield, Defeat::Tnt),
            TntLit { location: 7 },
            TntExploded { location: 7 },
            beaten(1, OrcKind::Shield, Defeat::Tnt),
        ]
    );
}

#[test]
fn a_platform_drops_plank_by_plank_once_touched() {
    assert_eq!(scene("#===").wait(600), []);
    let mut game = scene("#===");
    game.dashes(3);
    game.ticks_until(Hopped);
    assert_eq!(game.ticks_until(PlankFell { location: 1 }), 66);
    assert_eq!(game.ticks_until(PlankFell { location: 2 }), 26);
    assert_eq!(game.ticks_until(PlankFell { location: 3 }), 26);
    assert_eq!(game.wait(200), lost_to(Cause::Abyss));
}

#[test]
fn an_orc_falls_with_the_plank_it_was_shoved_onto() {
    let mut game = scene("#s===");
    game.dash();
    game.wait(100);
    game.start_countdown(Pending::Drop, 2, 1);
    assert!(
        game.wait(200)
            .contains(&beaten(0, OrcKind::Shield, Defeat::Abyss))
    );
}

#[test]
fn a_windmill_eliminates_a_hero_who_stays_and_passes_one_who_times_it() {
    assert_eq!(scene("##W").wait(2000), []);
    assert_eq!(scene("##W").at(2).wait(128), lost_to(Cause::Windmill));
    let passes = |&delay: &u32| {
        let mut game = scene("##W");
        game.wait(delay);
        game.dashes(4);
        game.status() == Status::Playing
    };
    let passing = (0..128).filter(passes).count();
    assert!((40..110).contains(&passing), "{passing}");
}
