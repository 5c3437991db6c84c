//! Continue: what it keeps, and what it must not.

use std::fs;

use tricade_core::hero::{self, Action, Status};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{Game, GameKind};
use tricade_host::{Session, StoreError, Unfinished};

use crate::{as_hero, files, level, play, store};

fn can_pay(game: &hero::HeroGame) -> bool {
    game.coins() >= game.resurrection_price()
}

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
fn a_doomed_hero_who_cannot_pay_is_kept_as_he_was_shortly_before() {
    let (_folder, store) = store();
    let (mut doomed_runs, mut paying_runs) = (0, 0);
    for seed in 0..12 {
        let mut session = level(&store, seed);
        // Presses blindly up to the last tick before an elimination.
        while let mut next = session.game().clone()
            && next.apply(Action::Dash).is_ok()
            && next.status() == Status::Playing
        {
            play(&mut session, [Action::Dash]);
        }
        session.keep();

        let kept = as_hero(store.continue_game().unwrap());
        if can_pay(session.game()) {
            assert_eq!(kept.game(), session.game());
            paying_runs += 1;
            continue;
        }
        doomed_runs += u32::from(hero::solve(session.game()).is_none());
        assert!(hero::solve(kept.game()).is_some());
        assert_eq!(kept.assists().reload, kept.game() != session.game());
        assert_eq!(kept.game().seed(), session.game().seed());
        assert!(session.game().tick() - kept.game().tick() <= 210);
    }
    assert!(doomed_runs >= 3 && paying_runs >= 1);
}

#[test]
fn a_game_doomed_from_its_start_leaves_continue_alone() {
    let (_folder, store) = store();
    let mut sound = level(&store, 1);
    play(&mut sound, [Action::Dash]);
    sound.keep();

    let mut states = vec![level(&store, 7).game().clone()];
    while let mut next = states[states.len() - 1].clone()
        && next.apply(Action::Dash).is_ok()
        && next.status() == Status::Playing
    {
        states.push(next);
    }
    let mut doomed = Session::prepared(&store, states.swap_remove(states.len() - 2));
    assert!(hero::solve(doomed.game()).is_none() && !can_pay(doomed.game()));
    play(&mut doomed, [Action::Dash]);
    doomed.keep();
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
    let [glance, first] = &Vec::from_iter(store.unfinished().iter().map(open))[..] else {
        panic!("the played game and the last glance are kept")
    };
    assert_eq!(u64::from(glance.seed()), 2);
    assert_eq!(first.checksum(), played.game().checksum());
}

#[test]
fn a_damaged_autosave_is_reported_and_kept() {
    let (_folder, store) = store();
    let mut session = level(&store, 1);
    session.keep();
    let path = files(store.folder()).remove(0);
    fs::write(&path, "ruined").unwrap();
    assert!(matches!(
        store.continue_game(),
        Err(StoreError::Load { .. })
    ));
    session.keep();
    assert!(store.continue_game().is_ok());
    assert_eq!(
        fs::read(path.with_extension("kept-1.save")).unwrap(),
        b"ruined"
    );
}
