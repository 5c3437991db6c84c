//! A data folder written by the first release, which every later one must open. Never remake it.

use std::path::Path;
use std::sync::Arc;
use std::{fs, iter};

use serde_json::{Value, json};
use tricade_core::escape::{self, Difficulty, EscapeGame};
use tricade_core::hero::{self, HeroGame, World};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{GameKind, Outcome};
use tricade_host::platform::Simulated;
use tricade_host::{Control, Key, Playable, Score, Session, Store};

/// A copy in memory, since opening a game may write to its folder.
fn store() -> Store {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden");
    let store = Store::on(Arc::new(Simulated::default()), &folder);
    for path in crate::files(&folder) {
        let storage = store.platform().storage();
        storage.replace(&path, &fs::read(&path).unwrap()).unwrap();
    }
    store
}

#[test]
fn a_named_save_keeps_its_name_date_marks_and_replay() {
    let entry = store().saves().unwrap().remove(0);
    let summary = entry.summary.unwrap();
    assert_eq!(
        (&*entry.name, &*summary.progress),
        ("Café 保存", "Classic, 1 click")
    );
    assert_eq!(summary.saved_at, 1_798_183_527);
    assert_eq!(summary.assists.to_string(), "a reveal and a chosen seed");
    assert_eq!(store().load("Café 保存").unwrap().replay().len(), 2);
}

#[test]
fn continue_and_the_last_replay_open() {
    assert_eq!(store().continue_game().unwrap().kind(), GameKind::Matching);
    let end = store().last_replay().unwrap().unwrap().verify().unwrap();
    assert_eq!(
        (end.kind(), end.outcome()),
        (GameKind::Escape, Some(Outcome::Won))
    );
}

#[test]
fn records_and_settings_keep_their_meaning() {
    let bests: Vec<_> = store()
        .records()
        .unwrap()
        .into_iter()
        .map(|record| (record.kind, record.best))
        .collect();
    assert_eq!(
        bests,
        [
            (
                GameKind::Hero,
                Some(Score::Distance {
                    location: 1,
                    ticks: 9
                })
            ),
            (GameKind::Matching, Some(Score::Clicks(3))),
            (GameKind::Escape, Some(Score::EntriesLeft(0))),
        ]
    );
    let (settings, mistake) = store().settings();
    assert!(mistake.is_none() && settings.muted);
    assert_eq!(settings.hero.world(), World::Tropics);
    assert_eq!(settings.keys.get(Control::Dash), [Key::Enter]);
}

#[test]
fn every_mode_keeps_the_name_and_number_that_records_know_it_by() {
    let (_folder, store) = crate::store();
    let first = hero::Options::default();
    for options in iter::successors(Some(first), |options| options.next_level()) {
        give_up::<HeroGame>(&store, options, hero::Action::Dash);
    }
    let classic = matching::Options::default();
    for options in iter::once(classic).chain((3..=8).map(|n| classic.with_skill(n).unwrap())) {
        give_up::<MatchingGame>(&store, options, matching::Action::Reveal);
    }
    for difficulty in [Difficulty::Normal, Difficulty::Easy] {
        let options = escape::Options::default().with_difficulty(difficulty);
        give_up::<EscapeGame>(&store, options, escape::Action::Hint);
    }

    let worlds = "Meadow Jotunheim Ghostville Tropics Downhill Underworld".split(' ');
    let levels = worlds.zip(0..).flat_map(|(world, index)| {
        (1..=3).map(move |level| json!([format!("{world} {level}"), 100 * index + level]))
    });
    let expected: Vec<_> = levels
        .chain([json!(["Classic", 0])])
        .chain((3..=8).map(|poles| json!([format!("Skill with {poles} poles"), poles])))
        .chain([json!(["Normal", 0]), json!(["Easy", 1])])
        .collect();
    let file: Value = json!(store.records().unwrap());
    let records = file.as_array().unwrap().iter();
    let modes: Vec<_> = records.map(|it| json!([it["mode"], it["place"]])).collect();
    assert_eq!(modes, expected);
}

fn give_up<G: Playable>(store: &Store, options: G::Options, first_move: G::Action) {
    let mut session = Session::<G>::start(store, options, None);
    session.apply(first_move).unwrap();
    session.give_up();
}
