//! Continue: what it keeps, and what it must not.

use std::fs;

use tricade_core::hero::{self, Action, Status};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{Game, GameKind, Seed};
use tricade_host::{Session, StoreError, Unfinished};

use crate::{as_hero, files, level, play, store};

#[test]
fn a_suspended_game_continues_and_is_no_named_save() {
    let (_folder, store) = store();
    assert!(matches!(
        store.continue_game(),
        Err(StoreError::NothingToContinue)
    ));
    let mut session = level(&store, 7);
    session.save("continue-hero").unwrap();
    play(&mut session, [Action::Dash, Action::Wait]);
    session.keep();

    assert_eq!(
        as_hero(store.continue_game().unwrap()).game(),
        session.game()
    );
    assert_eq!(store.saves().unwrap().len(), 1);
    assert_eq!(
        as_hero(store.load("continue-hero").unwrap()).game().tick(),
        0
    );
}

#[test]
fn play_is_kept_without_being_asked() {
    let (_folder, store) = store();
    let mut session = level(&store, 7);
    play(&mut session, [Action::Dash]);
    let checksum = session.game().checksum();
    assert_eq!(store.continue_game().unwrap().checksum(), checksum);
}

#[test]
fn a_falling_hero_is_put_back_only_if_he_cannot_pay_and_can_then_win() {
    let (_folder, store) = store();
    let mut put_back = 0;
    for (seed, purse) in (0..12).flat_map(|seed| [(seed, 0), (seed, 100)]) {
        let options = hero::Options::default().with_purse(purse).unwrap();
        let mut session = Session::prepared(
            &store,
            hero::HeroGame::new(options, Seed::from(seed as u64)),
        );
        // Presses blindly up to the last tick before an elimination.
        while let mut next = session.game().clone()
            && next.apply(Action::Dash).is_ok()
            && next.status() == Status::Playing
        {
            play(&mut session, [Action::Dash]);
        }
        session.keep();

        let (left, kept) = (session.game(), as_hero(store.continue_game().unwrap()));
        if left.coins() >= left.resurrection_price() {
            assert_eq!(kept.game(), left);
            continue;
        }
        put_back += u32::from(kept.game() != left);
        assert!(hero::solve(kept.game()).is_some());
        assert_eq!(kept.assists().reload, kept.game() != left);
        assert!(left.tick() - kept.game().tick() <= 210);
    }
    assert!(put_back >= 3);
}

#[test]
fn a_finished_game_removes_its_own_autosave_and_no_other() {
    let (_folder, store) = store();
    let mut first = level(&store, 1);
    play(&mut first, [Action::Dash]);
    first.keep();
    play(&mut level(&store, 2), [Action::GiveUp]);

    let mut continued = as_hero(store.continue_game().unwrap());
    assert_eq!(continued.game(), first.game());
    play(&mut continued, [Action::GiveUp]);
    continued.keep();
    assert_eq!(store.continuable(), None);
}

#[test]
fn no_game_displaces_one_that_was_played() {
    let (_folder, store) = store();
    let mut played = level(&store, 1);
    play(&mut played, [Action::Dash]);
    played.keep();

    for seed in [4, 2] {
        let mut glance = level(&store, seed);
        play(&mut glance, [Action::Wait]);
        glance.keep();
    }
    let mut script = level(&store.clone().for_script(), 3);
    play(&mut script, [Action::Dash]);
    script.keep();
    let mut puzzle = Session::<MatchingGame>::start(&store, Default::default(), None);
    play(&mut puzzle, [matching::Action::Reveal]);
    puzzle.keep();

    assert_eq!(store.continuable().unwrap().kind, GameKind::Matching);
    puzzle.give_up();
    let open = |game: &Unfinished| store.resume(&game.slot).unwrap();
    let [first] = &Vec::from_iter(store.unfinished().iter().map(open))[..] else {
        panic!("only the played game is kept")
    };
    assert_eq!(first.checksum(), played.game().checksum());
}

#[test]
fn a_damaged_autosave_is_reported_and_kept() {
    let (_folder, store) = store();
    let mut session = level(&store, 1);
    play(&mut session, [Action::Dash]);
    session.keep();
    let path = files(&store.folder().join("unfinished")).remove(0);
    fs::write(&path, "ruined").unwrap();
    assert!(matches!(
        store.continue_game(),
        Err(StoreError::Load { .. })
    ));
    play(&mut session, [Action::Wait]);
    session.keep();
    assert!(store.continue_game().is_ok());
    assert_eq!(
        fs::read(path.with_extension("kept-1.save")).unwrap(),
        b"ruined"
    );
}
