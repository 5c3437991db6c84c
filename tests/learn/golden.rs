//! A trained network keeps its meaning. The Python package's tests read the same file.

use crc::{CRC_32_ISO_HDLC, Crc};
use tricade_core::escape::EscapeGame;
use tricade_core::hero::HeroGame;
use tricade_core::learn::{Pool, Settings};
use tricade_core::matching::MatchingGame;
use tricade_core::{Game, GameKind};

use crate::Stepper;

fn play<G: Game>(options: &str) -> String {
    let mut options: serde_json::Value = serde_json::from_str(options).unwrap();
    options["rules"] = 1.into();
    let options: G::Options = serde_json::from_value(options).unwrap();
    play_on(
        &mut Stepper::<G>::new([options; 4], Settings::default()),
        true,
    )
}

/// The games' last checksums, and a CRC-32 of every observation on the way.
/// If it `names_seeds`, each episode is on the seed that version 1.0.0 dealt.
fn play_on<G: Game>(stepper: &mut Stepper<G>, names_seeds: bool) -> String {
    let crc = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    let mut digest = crc.digest();
    for step in 0..300 {
        let before: Vec<u64> = stepper.pool.games().map(|it| it.seed().into()).collect();
        stepper.step(&stepper.allowed(|lane| step * step / 7 + lane));
        for (lane, &seed) in before.iter().enumerate() {
            if names_seeds && stepper.transitions[lane].episode_length == 0 {
                stepper
                    .pool
                    .reseed(lane, seed + before.len() as u64)
                    .unwrap();
                stepper.pool.observe(&mut stepper.observations).unwrap();
            }
        }
        digest.update(&Vec::from_iter(
            stepper.observations.iter().flat_map(|it| it.to_le_bytes()),
        ));
    }
    let checksums = stepper
        .pool
        .games()
        .map(|game| format!("{:016x}", game.checksum()));
    format!(
        "{} {:08x}",
        Vec::from_iter(checksums).join(","),
        digest.finalize()
    )
}

#[test]
fn pools_play_and_observe_as_they_always_have() {
    let recorded: &str = include_str!("../golden/pool.txt");
    let replay = |line: &str| {
        let words = Vec::from_iter(line.split(' '));
        let played: String = match words[0].parse().unwrap() {
            GameKind::Hero => play::<HeroGame>(words[1]),
            GameKind::Matching => play::<MatchingGame>(words[1]),
            GameKind::Escape => play::<EscapeGame>(words[1]),
            other => panic!("{other} has no pool here"),
        };
        format!("{} {} {played}\n", words[0], words[1])
    };
    let played: String = recorded.lines().map(replay).collect();
    assert!(played == recorded, "the pools now give:\n{played}");
}

fn stored(name: &str) -> Vec<u8> {
    let folder: &str = env!("CARGO_MANIFEST_DIR");
    std::fs::read(format!("{folder}/tests/golden/pools/{name}")).unwrap()
}

/// The files hold a pool of version 1.0.0, and the text is how that version went on from it.
fn goes_on_from_its_checkpoints<G: Game>() {
    let name: &str = G::KIND.name();
    let pools: [Pool<G>; 2] = [
        serde_json::from_slice(&stored(&format!("{name}.json"))).unwrap(),
        bincode::deserialize(&stored(&format!("{name}.bincode"))).unwrap(),
    ];
    for pool in pools {
        let stored_again = bincode::deserialize(&bincode::serialize(&pool).unwrap()).unwrap();
        for pool in [pool, stored_again] {
            let played: String = play_on(&mut Stepper::of(pool), false);
            assert_eq!(played.as_bytes(), stored(&format!("{name}.txt")));
        }
    }
}

#[test]
fn a_released_checkpoint_goes_on_as_it_would_have() {
    goes_on_from_its_checkpoints::<HeroGame>();
    goes_on_from_its_checkpoints::<MatchingGame>();
    goes_on_from_its_checkpoints::<EscapeGame>();
}
