//! Save in mid-run, load, record the rest, and verify the recording. The caller does all the I/O,
//! so here the bytes simply stay in memory.

use std::error::Error;

use tricade_core::hero::{self, Action, HeroGame, Options};
use tricade_core::{AnyGame, Game, Outcome, Recorder, Replay, Seed};

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = HeroGame::new(Options::default(), Seed::from(7_u64));
    let plan: Vec<Action> = hero::solve(&game).ok_or("no win was found")?;
    let (first_half, second_half): (&[Action], &[Action]) = plan.split_at(plan.len() / 2);
    for &action in first_half {
        game.apply(action)?;
    }

    let save: Vec<u8> = game.to_bytes();
    let loaded = HeroGame::from_bytes(&save)?;
    assert_eq!(loaded, game);
    println!("saved location {} in {} bytes", game.location(), save.len());
    if let Err(error) = HeroGame::from_bytes(&save[..100]) {
        println!("its first 100 bytes are refused: {error}");
    }

    let mut recorder: Recorder<HeroGame> = Recorder::new(loaded);
    for &action in second_half {
        recorder.apply(action)?;
    }
    let recording: Vec<u8> = recorder.replay().to_bytes();
    let end: AnyGame = Replay::from_bytes(&recording)?.verify()?;
    assert_eq!(end.outcome(), Some(Outcome::Won));
    println!("a replay of {} bytes ends in a win", recording.len());
    Ok(())
}
