//! A data folder written by the first release, which every later one must open. Never remake it.

use std::path::Path;

use tricade_core::hero::World;
use tricade_core::{GameKind, Outcome};
use tricade_host::{Control, Key, Score, Store};

fn store() -> Store {
    Store::at(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden"))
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
