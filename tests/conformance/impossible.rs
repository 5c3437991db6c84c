//! Contents that no game left, behind a right checksum or given straight to serde. They are
//! refused, or else they are a game that plays on without a panic or an overflow.

use serde_json::{Value, json};
use tricade_core::LoadError;
use tricade_core::escape::EscapeGame;
use tricade_core::hero::HeroGame;
use tricade_core::matching::MatchingGame;

use crate::frame::Frame;
use crate::runs::{Run, Sampled};

fn play_on<G: Sampled>(start: &G) {
    start.read_everything();
    assert_eq!(G::from_bytes(&start.to_bytes()).as_ref(), Ok(start));
    for choice in [0, 1] {
        let mut game = start.clone();
        for _ in 0..120 {
            let Some(action) = game.legal_actions().take(choice + 1).last() else {
                assert!(game.outcome().is_some(), "the game is stuck");
                break;
            };
            game.apply(action).unwrap();
        }
        let mut observation = G::BLANK_OBSERVATION;
        game.observe(&mut observation);
        game.read_everything();
    }
}

/// States early, midway and just before the end of two runs.
fn states<G: Sampled>() -> Vec<G> {
    let runs = [&G::runs()[0], &G::runs()[G::runs().len() - 2]];
    let points =
        |run: &Run<G>| [1, run.actions.len() / 2, run.actions.len() - 2].map(|at| run.after(at));
    runs.into_iter().flat_map(points).collect()
}

fn any_byte_changed_behind_the_checksum_is_refused_or_harmless<G: Sampled>() {
    let (mut refused, mut played) = (0, 0);
    for (game, values) in states::<G>()
        .iter()
        .zip([[0, 250], [1, 253], [2, 251]].iter().cycle())
    {
        let sound = Frame::read(&game.to_bytes());
        for place in 0..sound.state.len() {
            for &value in values.iter().filter(|&&value| value != sound.state[place]) {
                let mut frame = sound.clone();
                frame.state[place] = value;
                match G::from_bytes(&frame.write()) {
                    Ok(game) => {
                        play_on(&game);
                        played += 1;
                    }
                    Err(LoadError::Impossible { .. }) => refused += 1,
                    Err(other) => panic!("the checksum is right, yet {other}"),
                }
            }
        }
    }
    assert!(
        refused > 0 && played > 0,
        "{refused} refused, {played} played"
    );
}

/// The JSON pointers of the numbers in a value. Of a long list, a few items stand for the rest.
fn numbers(value: &Value, pointer: String) -> Vec<String> {
    match value {
        Value::Number(_) => vec![pointer],
        Value::Object(fields) => fields
            .iter()
            .flat_map(|(name, field)| numbers(field, format!("{pointer}/{name}")))
            .collect(),
        Value::Array(items) => (0..items.len())
            .step_by(1 + items.len() / 8)
            .flat_map(|index| numbers(&items[index], format!("{pointer}/{index}")))
            .collect(),
        _ => Vec::new(),
    }
}

fn any_number_at_its_limit_through_serde_is_refused_or_harmless<G: Sampled>() {
    let limits = json!([
        0,
        u8::MAX,
        u16::MAX,
        i32::MIN,
        i32::MAX,
        u32::MAX - 1,
        u32::MAX,
        u64::MAX
    ]);
    let (mut refused, mut played) = (0, 0);
    for game in states::<G>() {
        let mut stored = serde_json::to_value(&game).unwrap();
        for pointer in numbers(&stored, String::new()) {
            let sound = stored.pointer(&pointer).unwrap().clone();
            for limit in limits.as_array().unwrap() {
                *stored.pointer_mut(&pointer).unwrap() = limit.clone();
                match G::deserialize(&stored) {
                    Ok(game) => {
                        play_on(&game);
                        played += 1;
                    }
                    Err(_) => refused += 1,
                }
            }
            *stored.pointer_mut(&pointer).unwrap() = sound;
        }
    }
    assert!(
        refused > 0 && played > 0,
        "{refused} refused, {played} played"
    );
}

#[track_caller]
fn refuses<G: Sampled>(pointer: &str, value: Value, reason: &str) {
    let mut stored = serde_json::to_value(G::midway()).unwrap();
    *stored.pointer_mut(&format!("/V1/{pointer}")).unwrap() = value;
    let error = G::deserialize(&stored).unwrap_err().to_string();
    assert!(error.contains(reason), "{error}");
}

#[test]
fn what_the_rules_forbid_is_refused_by_name() {
    refuses::<HeroGame>("hero/location", json!(200), "location");
    refuses::<HeroGame>("weapon_levels/0", json!(4), "weapon's level");
    refuses::<HeroGame>("cells", json!([]), "locations");
    refuses::<HeroGame>("boss/health", json!(0), "boss");
    refuses::<MatchingGame>("secret", json!(0), "all up");
    refuses::<MatchingGame>("reveal_ticks_left", json!(241), "reveal");
    refuses::<EscapeGame>("master_lock", json!(1000), "master");
    refuses::<EscapeGame>("entries", json!(99), "entries");
}

fn a_length_that_claims_more_than_the_file_is_refused<G: Sampled>() {
    let sound = Frame::read(&G::midway().to_bytes());
    for length in 0..sound.state.len() {
        let mut frame = sound.clone();
        frame.state.truncate(length);
        assert!(matches!(
            G::from_bytes(&frame.write()),
            Err(LoadError::Impossible { .. })
        ));
        // The largest number there is, wherever a list's length might stand.
        frame.state.extend([253].iter().chain(&[255; 8]));
        assert!(matches!(
            G::from_bytes(&frame.write()),
            Err(LoadError::Impossible { .. })
        ));
    }
}

crate::for_every_game!(
    any_byte_changed_behind_the_checksum_is_refused_or_harmless,
    any_number_at_its_limit_through_serde_is_refused_or_harmless,
    a_length_that_claims_more_than_the_file_is_refused,
);
