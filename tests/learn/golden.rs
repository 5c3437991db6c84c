//! A trained network keeps its meaning. The Python package's tests read the same file.

use crc::{CRC_32_ISO_HDLC, Crc};
use tricade_core::escape::EscapeGame;
use tricade_core::hero::HeroGame;
use tricade_core::learn::Settings;
use tricade_core::matching::MatchingGame;
use tricade_core::{Game, GameKind};

use crate::Stepper;

/// The four games' last checksums, and a CRC-32 of every observation on the way.
fn play<G: Game>(options: &str) -> String {
    let mut options: serde_json::Value = serde_json::from_str(options).unwrap();
    options["rules"] = 1.into();
    let options: G::Options = serde_json::from_value(options).unwrap();
    let mut stepper = Stepper::<G>::new([options; 4], Settings::default());
    let crc = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    let mut digest = crc.digest();
    for step in 0..300 {
        stepper.step(&stepper.allowed(|lane| step * step / 7 + lane));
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
