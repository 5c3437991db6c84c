//! What a session does at the end of a game: records, assisted marks and replays.

use tricade_core::escape::{self, EscapeGame};
use tricade_core::hero::{self, Action, Level};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{Game, Outcome};
use tricade_host::{AnySession, Score, Session, Store, each_game};

use crate::{level, play, store};

fn maze(store: &Store) -> Session<EscapeGame> {
    Session::start(store, escape::Options::default(), None)
}

fn escape_from(session: &mut Session<EscapeGame>) {
    let plan = escape::solve(session.game()).unwrap();
    play(session, plan);
}

#[test]
fn a_won_level_is_a_best_a_replay_and_the_way_to_the_next() {
    let (_folder, store) = store();
    let mut session = level(&store, 7);
    assert!(!session.has_next_level());
    let plan = hero::solve(session.game()).unwrap();
    play(&mut session, plan);

    let verdict = session.verdict().unwrap();
    assert_eq!(
        verdict.score,
        Some(Score::Distance {
            location: 122,
            ticks: session.game().tick()
        })
    );
    assert!(verdict.new_best && !verdict.record.assisted);
    assert_eq!(
        store.records().unwrap(),
        std::slice::from_ref(&verdict.record)
    );
    assert_eq!(
        store.last_replay().unwrap().unwrap().verify(),
        Ok(session.game().clone().into())
    );

    session.next_level();
    assert_eq!(
        (session.game().options().level(), session.verdict()),
        (Level::Two, None)
    );
    play(&mut session, [Action::GiveUp]);
    let modes: Vec<_> = store
        .records()
        .unwrap()
        .into_iter()
        .map(|record| (record.mode, record.won))
        .collect();
    assert_eq!(modes, [("Meadow 1".into(), 1), ("Meadow 2".into(), 0)]);
    assert!(store.take_warnings().is_empty());
}

#[test]
fn a_retry_keeps_a_levels_seed_and_a_new_puzzle_has_its_own() {
    let (_folder, store) = store();
    let mut session = level(&store, 7);
    let start = session.game().clone();
    play(&mut session, [Action::Dash]);
    session.retry();
    assert_eq!(*session.game(), start);

    let mut puzzle =
        Session::<EscapeGame>::start(&store, Default::default(), Some(u64::MAX.into()));
    puzzle.restart(None);
    assert_ne!(puzzle.game().seed(), u64::MAX.into());
    assert!(!puzzle.assists().any());
}

#[test]
fn each_kind_of_help_marks_a_puzzle_and_continuing_does_not() {
    let (_folder, store) = store();
    let mut plain = maze(&store);
    let search = escape::solve(plain.game()).unwrap()[0];
    play(&mut plain, [search]);
    plain.mark_slowed();
    plain.keep();
    plain.save("maze").unwrap();
    assert!(!store.continue_game().unwrap().assists().any());

    play(&mut plain, [escape::Action::Hint]);
    plain.keep();
    assert_eq!(
        store.continue_game().unwrap().assists().to_string(),
        "a hint"
    );
    assert_eq!(
        store.load("maze").unwrap().assists().to_string(),
        "a hint and a reload"
    );

    let mut chosen = Session::<MatchingGame>::start(&store, Default::default(), Some(7_u64.into()));
    play(&mut chosen, [matching::Action::Reveal]);
    assert_eq!(chosen.assists().to_string(), "a reveal and a chosen seed");
}

#[test]
fn only_a_lowered_speed_marks_a_level() {
    let (_folder, store) = store();
    level(&store, 7).save("level").unwrap();
    let mut loaded = store.load("level").unwrap();
    assert!(!loaded.assists().any());
    each_game!(&mut loaded, session => session.mark_slowed());
    assert_eq!(loaded.assists().to_string(), "extra time to react");
}

#[test]
fn giving_up_ends_a_streak_once_something_was_done() {
    let (_folder, store) = store();
    let mut session = maze(&store);
    escape_from(&mut session);
    session.restart(None);
    session.restart(None);
    escape_from(&mut session);
    assert_eq!(session.verdict().unwrap().record.streak, 2);

    session.restart(None);
    let search = escape::solve(session.game()).unwrap()[0];
    play(&mut session, [search]);
    session.give_up();
    session.give_up();
    let record = store.records().unwrap().remove(0);
    assert_eq!(
        (
            record.played,
            record.won,
            record.streak,
            record.longest_streak
        ),
        (3, 2, 0, 2)
    );
}

#[test]
fn a_finished_game_that_is_saved_and_loaded_counts_once() {
    let (_folder, store) = store();
    let mut session = maze(&store);
    escape_from(&mut session);
    session.save("done").unwrap();
    let mut loaded: AnySession = store.load("done").unwrap();
    assert_eq!(loaded.outcome(), Some(Outcome::Won));
    loaded.keep();
    loaded.restart(None);
    let played: u32 = store
        .records()
        .unwrap()
        .iter()
        .map(|record| record.played)
        .sum();
    assert_eq!((played, store.continuable()), (1, None));
}

#[test]
fn the_record_file_holds_the_latest_game_in_which_something_was_done() {
    let (folder, store) = store();
    let path = folder.path().join("run.replay");
    store.record_to(&path).unwrap();
    let recorded = || {
        store
            .read_replay(&path)
            .unwrap()
            .verify()
            .unwrap()
            .checksum()
    };
    let mut session = level(&store, 7);
    play(&mut session, [Action::Wait]);
    session.keep();
    assert_eq!(recorded(), session.game().checksum());

    play(&mut session, [Action::Dash, Action::GiveUp]);
    let finished = session.game().checksum();
    session.retry();
    session.keep();
    assert_eq!(recorded(), finished);
}

#[test]
fn a_record_file_that_cannot_be_written_is_refused_before_the_game() {
    let (folder, store) = store();
    let error = |store: &Store, path| store.record_to(path).unwrap_err().cause();
    let missing = folder.path().join("no/such.replay");
    assert_eq!(error(&store, &missing), "there is no such file or folder");
    assert_eq!(error(&store, folder.path()), "it is a folder");
}
