//! Continue: what it keeps, and what it must not.

use std::fs;

use tricade_core::hero::{self, Action, Status};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{Game, GameKind};
use tricade_host::{Session, StoreError};

use crate::{as_hero, level, play, store};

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
    session.suspend();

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
    drop(session);
    assert_eq!(store.continue_game().unwrap().checksum(), checksum);
}

#[test]
fn a_doomed_hero_is_kept_as_he_was_shortly_before() {
    let (_folder, store) = store();
    let mut doomed_runs = 0;
    for seed in 0..6 {
        let mut session = level(&store, seed);
        // Presses blindly up to the last tick before an elimination.
        while let mut next = session.game().clone()
            && next.apply(Action::Dash).is_ok()
            && next.status() == Status::Playing
        {
            play(&mut session, [Action::Dash]);
        }
        doomed_runs += u32::from(hero::solve(session.game()).is_none());
        session.suspend();

        let kept = as_hero(store.continue_game().unwrap());
        assert!(hero::solve(kept.game()).is_some());
        assert_eq!(kept.game().seed(), session.game().seed());
        assert!(session.game().tick() - kept.game().tick() <= 210);
    }
    assert!(doomed_runs >= 3);
}

#[test]
fn a_game_doomed_from_its_start_leaves_continue_alone() {
    let (_folder, store) = store();
    let mut sound = level(&store, 1);
    play(&mut sound, [Action::Dash]);
    sound.suspend();

    let mut states = vec![level(&store, 2).game().clone()];
    while let mut next = states[states.len() - 1].clone()
        && next.apply(Action::Dash).is_ok()
        && next.status() == Status::Playing
    {
        states.push(next);
    }
    let mut doomed = Session::prepared(&store, states.swap_remove(states.len() - 2));
    assert_eq!(hero::solve(doomed.game()), None);
    play(&mut doomed, [Action::Dash]);
    doomed.suspend();
    assert_eq!(
        store.continue_game().unwrap().checksum(),
        sound.game().checksum()
    );
}

#[test]
fn a_finished_game_removes_its_own_autosave_and_no_other() {
    let (_folder, store) = store();
    let mut first = level(&store, 1);
    play(&mut first, [Action::Dash]);
    first.suspend();
    play(&mut level(&store, 2), [Action::GiveUp]);

    let mut continued = as_hero(store.continue_game().unwrap());
    assert_eq!(continued.game(), first.game());
    play(&mut continued, [Action::GiveUp]);
    continued.suspend();
    assert_eq!(store.continuable(), None);
}

#[test]
fn a_game_only_looked_at_a_script_and_a_puzzle_do_not_displace_a_level() {
    let (_folder, store) = store();
    let mut played = level(&store, 1);
    play(&mut played, [Action::Dash]);
    played.suspend();

    let mut glance = level(&store, 2);
    play(&mut glance, [Action::Wait]);
    glance.suspend();
    let mut script = level(&store.clone().without_autosave(), 3);
    play(&mut script, [Action::Dash]);
    script.suspend();
    let mut puzzle = Session::<MatchingGame>::start(&store, Default::default(), None);
    play(&mut puzzle, [matching::Action::Reveal]);
    puzzle.suspend();

    assert_eq!(store.continuable().unwrap().kind, GameKind::Matching);
    puzzle.abandon();
    assert_eq!(
        store.continue_game().unwrap().checksum(),
        played.game().checksum()
    );
}

#[test]
fn a_damaged_autosave_is_reported_and_kept() {
    let (_folder, store) = store();
    let mut session = level(&store, 1);
    session.suspend();
    fs::write(store.folder().join("continue-hero.save"), "ruined").unwrap();
    assert!(matches!(
        store.continue_game(),
        Err(StoreError::Load { .. })
    ));
    session.suspend();
    assert!(store.continue_game().is_ok());
    assert_eq!(
        fs::read(store.folder().join("continue-hero.kept-1.save")).unwrap(),
        b"ruined"
    );
}
