//! A replay gives back the game that was recorded, or says where it does not.

use tricade_core::hero::{self, HeroGame};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{Game, GameAction, LoadError, Outcome, Recorder, Replay, ReplayError};

use crate::frame::{Frame, moves};
use crate::runs::Sampled;

/// A replay from the start of a level, with moves of our own.
fn forged(runs: &[(u8, u32)], checkpoints: &[u64]) -> Result<Replay, LoadError> {
    let mut frame = Frame::read(&HeroGame::runs()[0].recorded().replay().to_bytes());
    frame.tail = moves(runs, checkpoints);
    Replay::from_bytes(&frame.write())
}

fn checksum_after_waiting(ticks: u32) -> u64 {
    let mut game = HeroGame::runs()[0].start.clone();
    (0..ticks).for_each(|_| drop(game.apply(hero::Action::Wait).unwrap()));
    game.checksum()
}

fn a_replay_plays_back_the_same_actions_and_events<G: Sampled>() {
    for run in G::runs() {
        let replay = Replay::from_bytes(&run.recorded().replay().to_bytes()).unwrap();
        assert_eq!((replay.kind(), replay.seed()), (G::KIND, run.start.seed()));
        assert_eq!(replay.start(), run.start.clone().into());
        assert_eq!(replay.verify(), Ok(run.end.clone().into()));

        let (mut game, mut playback) = (run.start.clone(), replay.playback::<G>().unwrap());
        for &action in &run.actions {
            assert_eq!(
                playback.next(),
                Some(Ok((action, game.apply(action).unwrap())))
            );
        }
        assert_eq!((playback.next(), playback.position()), (None, replay.len()));
    }
}

fn a_recording_can_start_midway_and_leaves_out_refusals<G: Sampled>() {
    let mut recorder = Recorder::new(G::midway());
    let refused = G::Action::all().find(|&action| recorder.game().check(action).is_err());
    let last = &G::runs()[0];
    if let Some(action) = refused {
        recorder.apply(action).unwrap_err();
    }
    assert!(recorder.replay().is_empty());
    assert_eq!(recorder.replay().verify(), Ok(G::midway().into()));

    let rest = &last.actions[last.actions.len() / 2..];
    rest.iter()
        .for_each(|&action| drop(recorder.apply(action).unwrap()));
    recorder.apply(rest[0]).unwrap_err();
    assert_eq!(recorder.replay().len() as usize, rest.len());
    assert_eq!(recorder.replay().verify(), Ok(last.end.clone().into()));
}

#[test]
fn a_won_level_fits_in_8_kib() {
    let wins = HeroGame::runs()
        .iter()
        .filter(|run| run.end.outcome() == Some(Outcome::Won));
    let largest = wins
        .map(|run| run.recorded().replay().to_bytes().len())
        .max()
        .unwrap();
    println!("the largest won level is {largest} bytes");
    assert!(largest <= 8 * 1024);
}

#[test]
fn the_first_checkpoint_that_differs_is_named() {
    let mut checkpoints = [300, 600, 900, 1000].map(checksum_after_waiting);
    assert!(forged(&[(0, 1000)], &checkpoints).unwrap().verify().is_ok());
    for (place, after) in [(4, 1000), (2, 600)] {
        checkpoints[place as usize - 1] ^= 1;
        let replay = forged(&[(0, 1000)], &checkpoints).unwrap();
        let error = replay.verify().unwrap_err();
        assert!(
            matches!(error, ReplayError::Differs { checkpoint, action, .. } if (checkpoint, action) == (place, after))
        );
        assert!(
            error
                .to_string()
                .starts_with(&format!("checkpoint {place}, after action {after}"))
        );
        assert_eq!(
            replay.playback::<HeroGame>().unwrap().last(),
            Some(Err(error))
        );
    }
}

#[test]
fn an_action_that_the_rules_refuse_is_named() {
    let resurrect = hero::Action::Resurrect.number();
    let error = forged(&[(0, 5), (resurrect, 1)], &[0])
        .unwrap()
        .verify()
        .unwrap_err();
    assert!(matches!(
        error,
        ReplayError::Refused {
            checkpoint: 1,
            action: 6,
            ..
        }
    ));
}

#[test]
fn more_than_24_hours_is_refused_without_being_played() {
    let day = 24 * 60 * 60 * 60;
    assert_eq!(
        forged(&[(0, day)], &vec![0; 17_280]).map(|replay| replay.len()),
        Ok(day)
    );
    assert_eq!(forged(&[(0, day), (1, 1)], &[]), Err(LoadError::TooLong));
    assert_eq!(
        forged(&[(0, u32::MAX), (1, 2)], &[0]),
        Err(LoadError::TooLong)
    );
}

#[test]
fn malformed_moves_are_refused() {
    for replay in [
        forged(&[(200, 1)], &[0]),
        forged(&[(0, 0), (1, 1)], &[0]),
        forged(&[(0, 301)], &[0]),
        forged(&[], &[0]),
    ] {
        assert!(
            matches!(replay, Err(LoadError::Impossible { .. })),
            "{replay:?}"
        );
    }
}

#[test]
fn a_game_longer_than_24_hours_still_gives_a_replay_that_loads() {
    let mut recorder = Recorder::new(MatchingGame::midway());
    for _ in 0..Replay::MAX_ACTIONS + 7 {
        recorder.apply(matching::Action::Wait).unwrap();
    }
    let replay = Replay::from_bytes(&recorder.replay().to_bytes()).unwrap();
    assert_eq!(
        (replay.len(), replay.verify()),
        (7, Ok(recorder.game().clone().into()))
    );
}

crate::for_every_game!(
    a_replay_plays_back_the_same_actions_and_events,
    a_recording_can_start_midway_and_leaves_out_refusals,
);
