//! A walk through every page, with the longest names and the largest numbers that a player can have.

use std::collections::BTreeSet;
use std::fs;

use tricade_core::{GameKind, Grade, escape, matching};
use tricade_host::pages::Request;
use tricade_host::{AnySession, MAX_NAME_CHARS, Playable};

use super::*;

/// The data folder of a player who has won the whole journey, and has a bank of ten digits.
fn veteran() -> TempDir {
    let home = TempDir::new().unwrap();
    let stop = |number| {
        (
            format!("hero {number}"),
            serde_json::json!({ "earned": [true, true, true] }),
        )
    };
    let journey = serde_json::Map::from_iter((1..=18).map(stop));
    let profile = serde_json::json!({ "version": 1, "coins": u32::MAX, "journey": journey });
    fs::write(home.path().join("profile.json"), profile.to_string()).unwrap();
    home
}

/// Wins a game whose seed is as long as can be, and waits for its results.
fn win<G: Playable>(rig: &mut Rig, options: G::Options)
where
    AnySession: From<Session<G>>,
{
    let mut session = Session::<G>::start(&rig.store(), options, Some(u64::MAX.into()));
    for action in session.game().plan().unwrap() {
        session.apply(action).unwrap();
    }
    rig.app.flow.start(session.into());
    rig.app.flow.skip_to_results();
    rig.wait_for("results");
}

/// Calls `visit` on every page.
pub(super) fn tour(mut visit: impl FnMut(&mut Rig)) {
    let mut seen = BTreeSet::new();
    let mut stop = |rig: &mut Rig, clicks: &[&str]| {
        rig.click(clicks);
        rig.wait(0.2);
        visit(rig);
        seen.insert(rig.screen());
    };
    let rig = &mut Rig::at_title();
    stop(rig, &[]);
    stop(rig, &["Load"]);
    stop(rig, &["Close", "Records"]);
    stop(rig, &["Close", "Shop"]);
    stop(rig, &["Close", "Journey", "Meadow 3"]);
    stop(rig, &["Close", "Island Hero", "More"]);
    stop(rig, &["Close", "Courses"]);
    stop(rig, &["Stepping Stones"]);
    rig.click(&["Remix"]);
    rig.wait(3.0);
    stop(rig, &["Orcs"]);
    rig.click(&["Details", "Title"]);
    rig.type_text(&"W".repeat(hero::course::MAX_TITLE_CHARS));
    stop(rig, &["Done"]);
    stop(rig, &["Done", "Close"]);
    stop(rig, &[&"W".repeat(hero::course::MAX_TITLE_CHARS)]);

    let rig = &mut Rig::in_home(veteran());
    rig.start(a_hero_about_to_go_down());
    let long_name = "W".repeat(MAX_NAME_CHARS);
    (1..=6).for_each(|number| rig.save_as(&format!("Save {number}")));
    rig.save_as(&"Перед самым боссом ".repeat(3));
    rig.save_as(&long_name);
    stop(rig, &[]);
    stop(rig, &["Save"]);
    stop(rig, &["New save"]);
    rig.click(&["Cancel", "Close"]);
    rig.save_as(&long_name);
    stop(rig, &[]);
    stop(rig, &["Cancel", "Cancel", "Close", "Load"]);
    stop(rig, &[&long_name]);
    while rig.screen() != "offer" {
        rig.frame(&[SPACE]);
    }
    rig.wait_for("offer");
    stop(rig, &[]);
    rig.click(&["Give up"]);
    rig.wait_for("results");
    stop(rig, &[]);
    stop(rig, &["Watch again"]);
    stop(rig, &["Close", "Menu", "Shop"]);
    stop(rig, &["Close", "Today's three"]);
    stop(rig, &["Calendar", "Earlier"]);
    rig.click(&["Close", "Island Hero"]);
    rig.frame(&[SPACE]);
    rig.click(&["Pause", "Give up", "Give up"]);
    rig.wait_for("results");
    stop(rig, &[]);
    stop(rig, &["Today"]);

    win::<HeroGame>(
        rig,
        hero::Options::default().with_world(hero::World::Underworld),
    );
    stop(rig, &[]);
    stop(rig, &["Share"]);
    let Some(Request::Copy(message)) = rig.app.take_requests().pop() else {
        panic!("nothing was copied");
    };
    rig.click(&["Done", "Menu", "Load", "Open a share code"]);
    rig.frame(&[Report::Edit("text".to_owned(), message)]);
    stop(rig, &["Open"]);
    win::<matching::MatchingGame>(rig, matching::Options::default().with_riddle(Grade::Hard));
    stop(rig, &[]);
    win::<escape::EscapeGame>(rig, escape::Options::default());
    stop(rig, &[]);

    stop(rig, &["Menu", "Journey"]);
    stop(rig, &["The ending"]);
    rig.wait(20.0);
    stop(rig, &[]);
    stop(rig, &["The map", "Riddles"]);
    stop(rig, &["Close", "Records"]);
    stop(rig, &["Close", "Settings"]);
    stop(rig, &["Keys"]);
    rig.click(&["Done", "Done"]);
    for &kind in GameKind::ALL {
        stop(rig, &[&kind.to_string()]);
        stop(rig, &["How to play"]);
        rig.click(&["Close", "More", "Type…"]);
        rig.type_text(&long_name);
        stop(rig, &["Use it"]);
        if kind == GameKind::Escape {
            stop(rig, &["Decoder"]);
            stop(rig, &["Type a room code", "Decode"]);
            rig.type_text(&format!("{0}-415-{0}", "W".repeat(32)));
            stop(rig, &["Decode"]);
            rig.click(&["Close"]);
        }
        rig.click(&["Play"]);
        rig.make_a_move();
        rig.click(&["Pause", "Menu"]);
        stop(rig, &[&kind.to_string()]);
        stop(rig, &["Close"]);
    }
    stop(rig, &["Unfinished"]);
    assert!(seen.len() >= 23, "{seen:?}");
}
