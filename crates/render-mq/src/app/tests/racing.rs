//! The clock, the ghost and the journey's map, as the window shows them.

use tricade_core::share::SharedGame;
use tricade_host::journey::LEVELS;
use tricade_host::pages::Link;

use super::*;

#[test]
fn a_hero_who_stands_still_falls_behind_the_ghost_by_the_clock() {
    let game = HeroGame::new(hero::Options::default(), Seed::from(7_u64));
    let mut rig = Rig::at_title();
    let mut run = Session::prepared(&rig.store(), game.clone());
    for action in hero::solve(&game).unwrap() {
        run.apply(action).unwrap();
    }
    let code = SharedGame::new(run.replay(), false)
        .unwrap()
        .code()
        .unwrap();
    rig.app.flow.follow(Link::Code(code)).unwrap();
    rig.frame(&[]);
    rig.click(&["Race it"]);
    rig.frame(&[ENTER]);
    rig.wait(2.0);
    let seconds = rig.hero().tick() / 60;
    assert!(seconds >= 1 && rig.shows(&format!("0:0{seconds}.")));
    assert!(rig.shows("s behind"));
}

#[test]
fn every_level_on_the_map_can_be_chosen_but_only_one_that_is_reached_can_be_played() {
    for window in [vec2(390.0, 844.0), vec2(844.0, 390.0)] {
        let mut rig = Rig {
            window,
            ..Rig::at_title()
        };
        rig.frame(&[]);
        rig.click(&["Journey"]);
        for level in LEVELS.iter().skip(1).step_by(4) {
            let name = format!("{} {}", level.world, level.level.number());
            rig.click(&[&name]);
            assert!(rig.shows(&name) && rig.shows("Not reached yet"), "{name}");
        }
        rig.click(&["Meadow 1", "Play"]);
        assert_eq!(rig.hero().seed(), Seed::from(LEVELS[0].seed));
    }
}
