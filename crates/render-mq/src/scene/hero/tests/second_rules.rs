//! What the second rules add: set pieces and Endless.

use tricade_core::hero::Stance;
use tricade_host::text;

use super::*;

#[test]
fn nothing_in_a_whole_level_is_drawn_as_a_placeholder() {
    let mut canvas = Canvas::headless();
    for &world in World::ALL {
        let mut blows_seen = 0;
        Playthrough::with(hardest(world, Rules::NEWEST), 1).play_while(|show| {
            let in_fight = show.game.boss().stance == Stance::Striking;
            if show.game.tick() % if in_fight { 20 } else { 60 } == 0 {
                blows_seen += show.game.blows().count();
                let words = show.words(&mut canvas);
                assert!(
                    !words.contains(&"?".to_owned()),
                    "{world} at {}",
                    show.game.location()
                );
            }
            true
        });
        assert!(blows_seen > 0, "{world}");
    }
}

#[test]
fn a_set_piece_is_announced_by_name() {
    let mut show = Playthrough::with(hardest(World::Tropics, Rules::NEWEST), 1);
    let start = show.game.set_piece().unwrap().start;
    show.play_while(|show| show.game.location() <= start);
    let name = text::hero::set_piece(World::Tropics).to_owned();
    assert!(show.words(&mut Canvas::headless()).contains(&name));
}

#[test]
fn endless_opens_each_leg_at_its_start_with_the_distance_so_far() {
    let mut show = Playthrough::with(Options::default().with_endless(true), 1);
    while show.game.leg() == 0 {
        show.play_while(|show| show.game.leg() == 0);
        if show.game.leg() == 0 {
            show.step(Action::Wait);
        }
    }
    assert!(show.sight(0.0).shows(0.0, 0.0));
    let words = show.words(&mut Canvas::headless());
    assert!(words.contains(&show.game.world().to_string()), "{words:?}");
    let distance = format!("Leg 2 · Distance {}", show.game.distance());
    assert!(
        show.game.distance() > 100 && words.contains(&distance),
        "{words:?}"
    );
}
