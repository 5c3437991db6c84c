//! Every mode of every game at a phone's size, held either way.

use std::collections::BTreeSet;

use tricade_core::{Grade, escape, matching};
use tricade_host::{AnySession, Playable};

use super::*;

const PHONES: [Vec2; 2] = [vec2(390.0, 844.0), vec2(844.0, 390.0)];
/// It is painted on a wall of Escape Room, and is not there to be read.
const SIGN_IN_A_PICTURE: &str = "EXIT";
/// Of a text's size.
const CAPITAL_HEIGHT: f32 = 0.729;

/// What is too small, or speaks to a mouse, on the screen that is up.
fn faults(rig: &mut Rig) -> Vec<String> {
    let mut faults = Vec::new();
    rig.app.set_touch(true);
    for phone in PHONES {
        rig.window = phone;
        rig.frame_of(Duration::ZERO, &[]);
        let mut fault = |what: String| faults.push(format!("{} at {phone}: {what}", rig.screen()));
        for (line, letters) in &rig.canvas.written {
            let pixels = letters.h / CAPITAL_HEIGHT;
            // A sign that is about to pop up has no size yet.
            let is_small =
                pixels > 0.0 && pixels < 11.95 && !["", SIGN_IN_A_PICTURE].contains(&&**line);
            if is_small || line.contains("Click ") {
                fault(format!("{pixels:.1} px: {line}"));
            }
        }
    }
    rig.app.set_touch(false);
    faults
}

/// The faults of a game as the solver plays it, looked at after every `stride` actions.
fn faults_in_play<G: Playable>(options: G::Options, seed: u64, stride: usize) -> Vec<String>
where
    AnySession: From<Session<G>>,
{
    let (mut rig, mut found) = (Rig::at_title(), Vec::new());
    let mut game = G::new(options, seed.into());
    for actions in game.plan().unwrap().chunks(stride) {
        let session = Session::prepared(&rig.store(), game.clone());
        rig.app.flow.start(session.into());
        rig.wait(0.3);
        found.extend(faults(&mut rig));
        for &action in actions {
            game.apply(action).unwrap();
        }
    }
    found
}

fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults = BTreeSet::from_iter(faults);
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn island_hero_is_legible() {
    let options = hero::Options::default();
    let worlds = hero::World::ALL.iter().map(|&it| options.with_world(it));
    assert_none(worlds.flat_map(|options| faults_in_play::<HeroGame>(options, 7, 150)));
}

#[test]
fn matching_code_is_legible() {
    let classic = matching::Options::default();
    let riddles = Grade::ALL.iter().map(|&grade| classic.with_riddle(grade));
    let modes = riddles.chain([classic, classic.with_skill(8).unwrap()]);
    let games = modes.flat_map(|options| (0..8).map(move |seed| (options, seed)));
    assert_none(
        games
            .flat_map(|(options, seed)| faults_in_play::<matching::MatchingGame>(options, seed, 2)),
    );
}

#[test]
fn escape_room_is_legible() {
    let maze = escape::Options::default();
    let mysteries = Grade::ALL.iter().map(|&grade| maze.with_mystery(grade));
    let modes = mysteries.chain([maze]);
    let games = modes.flat_map(|options| (0..4).map(move |seed| (options, seed)));
    assert_none(
        games.flat_map(|(options, seed)| faults_in_play::<escape::EscapeGame>(options, seed, 2)),
    );
}
