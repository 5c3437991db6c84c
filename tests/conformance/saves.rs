//! A game saved at any tick is the same game when it is loaded.

use std::collections::{BTreeMap, BTreeSet};

use tricade_core::hero::{HeroGame, Loss, Motion, PropView, Stance, Status};
use tricade_core::{AnyGame, Game, GameKind, LoadError};

use crate::runs::Sampled;

fn reloading_after_every_action_changes_nothing<G: Sampled>() {
    for run in G::runs() {
        let (mut straight, mut relayed) = (run.start.clone(), run.start.clone());
        for &action in &run.actions {
            assert_eq!(relayed.apply(action), straight.apply(action));
            relayed = G::from_bytes(&relayed.to_bytes()).unwrap();
            assert_eq!(relayed, straight);
        }
    }
    let reloads: usize = G::runs().iter().map(|run| run.actions.len()).sum();
    println!(
        "{}: {reloads} reloads over {} games",
        G::KIND,
        G::runs().len()
    );
}

#[test]
fn the_hero_runs_pass_through_every_awkward_moment() {
    let mut moments = BTreeMap::new();
    for run in HeroGame::runs() {
        let mut game = run.start.clone();
        for &action in &run.actions {
            game.apply(action).unwrap();
            let (hero, cell) = (game.hero(), game.cell(game.location()));
            for (moment, is_now) in [
                ("a dash", hero.motion == Motion::Dashing),
                ("a spring-back", hero.motion == Motion::SpringingBack),
                ("a kept press", hero.press_kept),
                ("a fall", cell.ground.is_none() && hero.y < cell.base),
                (
                    "a fuse",
                    matches!(cell.prop, Some(PropView::Tnt { fuse: Some(_) })),
                ),
                ("a shot", game.shots().next().is_some()),
                ("a thrown axe", game.orc_axes().next().is_some()),
                ("the offer", game.status() == Status::Down),
                ("the rescue cloud", hero.cloud.is_some()),
                ("a boss's attack", game.boss().stance == Stance::Striking),
                (
                    "a win after a resurrection",
                    game.resurrected() && game.status() == Status::Won,
                ),
                (
                    "a used resurrection",
                    game.loss() == Some(Loss::AlreadyResurrected),
                ),
            ] {
                *moments.entry(moment).or_insert(false) |= is_now;
            }
        }
    }
    let missed: BTreeSet<_> = moments.iter().filter(|(_, seen)| !**seen).collect();
    assert_eq!(missed, BTreeSet::new());
}

fn any_game_opens_a_save_and_its_note<G: Sampled>() {
    let game = G::midway();
    let bytes = game.to_bytes_with_note(b"mine");
    let (any, note) = AnyGame::from_bytes_with_note(&bytes).unwrap();
    assert_eq!((&any, note), (&game.clone().into(), &b"mine"[..]));
    assert_eq!(
        (any.kind(), any.seed(), any.checksum()),
        (G::KIND, game.seed(), game.checksum())
    );
    assert_eq!(any.to_bytes(), game.to_bytes());
    assert_eq!(G::from_bytes(&bytes), Ok(game));
}

#[test]
fn a_save_of_another_game_says_which() {
    let bytes = tricade_core::escape::EscapeGame::midway().to_bytes();
    let (expected, found) = (GameKind::Hero, GameKind::Escape);
    assert_eq!(
        HeroGame::from_bytes(&bytes),
        Err(LoadError::WrongGame { expected, found })
    );
}

crate::for_every_game!(
    reloading_after_every_action_changes_nothing,
    any_game_opens_a_save_and_its_note
);
