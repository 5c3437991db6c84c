//! The panels at the bottom of the window, with every card and on every shape of screen.

use tricade_core::Seed;
use tricade_core::hero::{self, Attack, Knack, Options, OrcKind, Special};
use tricade_host::games::coach::{Lesson, Order, Sign};

use super::*;
use crate::input::Bindings;
use crate::kit::canvas::size_in_units;
use crate::scene::hero::camera;

/// The solver's run, on the first tick at a location.
fn game_at(location: u8) -> HeroGame {
    let mut game = HeroGame::new(Options::default(), Seed::from(7_u64));
    let mut plan = hero::solve(&game).unwrap().into_iter();
    while game.location() < location {
        game.apply(plan.next().unwrap()).unwrap();
    }
    game
}

#[test]
fn a_card_covers_no_badge_or_panel_and_stays_under_the_hero() {
    let longest = [Lesson::Gap, Lesson::Boss, Lesson::Dandelion, Lesson::Gem];
    let lessons = (OrcKind::ALL.iter().map(|&kind| Lesson::Orc(kind)))
        .chain(longest)
        .chain([Lesson::Knack(Knack::Low), Lesson::Special(Special::Cluster)]);
    let orders = [Order::Hold, Order::Tap, Order::AtTop, Order::TwiceAtLanding];
    let signs = (Attack::ALL.iter()).flat_map(|&attack| orders.map(|order| Sign { attack, order }));
    let (on_the_way, in_the_arena) = (game_at(100), game_at(107));
    let cases = Vec::from_iter(
        (lessons.map(|it| (Tip::Lesson(it), &on_the_way)))
            .chain(signs.map(|it| (Tip::Sign(it), &in_the_arena))),
    );
    let (bindings, mut too_high) = (Bindings::default(), Vec::new());
    let long_sides = [480.0, 568.0, 664.0, 844.0, 1920.0, 3840.0];
    for (short, long) in [320.0, 360.0, 480.0, 2160.0]
        .into_iter()
        .flat_map(|it| long_sides.map(|long| (it, long)))
    {
        for (window, text_scale) in [vec2(short, long), vec2(long, short)]
            .into_iter()
            .flat_map(|it| [(it, 1.0), (it, 1.5)])
        {
            let size = size_in_units(window);
            for &(tip, game) in &cases {
                let frame = Frame {
                    tip: Some(tip),
                    css_pixel: size.x / window.x,
                    text_scale,
                    ..Frame::new(size, &bindings)
                };
                let Panels { health, card } = Panels::of(game, &frame);
                let (card, badges) = (card.unwrap().1, badges::area(game, &frame).unwrap());
                let parts = Vec::from_iter([card, badges].into_iter().chain(health.map(|it| it.1)));
                let case = format!("{tip:?} at {window} x{text_scale}: {parts:?}");
                for (index, part) in parts.iter().enumerate() {
                    let is_inside =
                        part.x >= 0.0 && part.right() <= size.x && part.bottom() <= size.y;
                    let is_clear = !parts[..index].iter().any(|other| other.overlaps(part));
                    assert!(is_inside && is_clear, "{case}");
                }
                assert!(badges.h >= frame.finger() - 0.1, "{case}");
                // With the largest text on the smallest screen, it reaches his boots.
                too_high.extend((card.y < camera::level_at(size, 0.3)).then_some(case));
            }
        }
    }
    assert!(too_high.is_empty(), "{too_high:#?}");
}
