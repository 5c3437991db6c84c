//! What the second rules add: signs that go, set pieces, and Endless.

use tricade_core::hero::{Answer, Attack, Stance};
use tricade_host::text;

use super::*;

#[test]
fn nothing_in_a_whole_level_is_drawn_as_a_placeholder() {
    let mut canvas = Canvas::headless();
    for &world in World::ALL {
        let mut blows_seen = 0;
        Rehearsal::with(hardest(world, Rules::NEWEST), 1).play_while(|show| {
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
fn an_answer_is_spelled_out_twice_to_a_newcomer_and_then_no_more() {
    let mut unsigned = 0;
    for &world in World::ALL {
        let mut met: Vec<Answer> = Vec::new();
        let mut before = Stance::Waiting;
        Rehearsal::with(hardest(world, Rules::NEWEST), 1).play_while(|show| {
            let boss = show.game.boss();
            if let Some(answer) = boss.attack.map(Attack::answer)
                && before != Stance::WindingUp
                && boss.stance == Stance::WindingUp
            {
                let times = met.iter().filter(|&&other| other == answer).count();
                assert_eq!(
                    show.scene.signs.is_up(),
                    times < 2,
                    "{world} {answer:?} {times}"
                );
                unsigned += usize::from(times >= 2);
                met.push(answer);
            }
            before = boss.stance;
            true
        });
    }
    assert!(unsigned > 0);
}

#[test]
fn a_seasoned_player_sees_a_sign_only_for_an_attack_that_has_caught_them() {
    let mut show = Rehearsal::with(hardest(World::Tropics, Rules::NEWEST), 1);
    show.play_while(|show| {
        show.game
            .boss()
            .attack
            .is_none_or(|it| it.answer() == Answer::Wait)
    });
    let frame = Frame {
        is_seasoned: true,
        ..frame(&show.bindings, WIDE, false)
    };
    let (wound_up, mut caught, mut signs) = (show.game.clone(), show.game, Signs::default());
    while caught.status() == Status::Playing {
        signs.advance(&caught, &frame);
        assert!(!signs.is_up());
        caught.apply(Action::Wait).unwrap();
    }
    signs.advance(&caught, &frame);
    signs.advance(&wound_up, &frame);
    assert!(signs.is_up());
}

#[test]
fn a_set_piece_is_announced_by_name() {
    let mut show = Rehearsal::with(hardest(World::Tropics, Rules::NEWEST), 1);
    let start = show.game.set_piece().unwrap().start;
    show.play_while(|show| show.game.location() <= start);
    let name = text::hero::set_piece(World::Tropics).to_owned();
    assert!(show.words(&mut Canvas::headless()).contains(&name));
}

#[test]
fn endless_opens_each_leg_at_its_start_with_the_distance_so_far() {
    let mut show = Rehearsal::with(Options::default().with_endless(true), 1);
    while show.game.leg() == 0 {
        show.play_while(|show| show.game.leg() == 0);
        if show.game.leg() == 0 {
            show.step(Action::Wait);
        }
    }
    assert!(show.sight(0.0).shows(0.0, 0.0));
    let words = show.words(&mut Canvas::headless());
    assert!(words.contains(&show.game.world().to_string()), "{words:?}");
    let distance = format!("Leg 2  ·  Distance {}", show.game.distance());
    assert!(
        show.game.distance() > 100 && words.contains(&distance),
        "{words:?}"
    );
}
