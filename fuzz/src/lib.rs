//! Gets a fuzzer's bytes past the checksums, and plays on whatever game they load as.

use std::hint::black_box;

use crc::{CRC_64_XZ, Crc};
use tricade_core::hero::{self, HeroGame};
use tricade_core::{AnyGame, Game, GameAction, escape, matching};

pub const SAVE: u8 = 1;
pub const REPLAY: u8 = 2;

const CRC: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);
/// The solver can take a second, so it gets one state in this many.
const SOLVE_EVERY: u64 = 512;

/// A fuzzer's input: the game's number, the length of the tail, the tail, and the stored state.
pub struct Input<'a> {
    pub game: u8,
    /// A replay's moves, or for a save the script to play on with.
    pub tail: &'a [u8],
    pub state: &'a [u8],
}

impl<'a> Input<'a> {
    pub fn split(bytes: &'a [u8]) -> Option<Self> {
        let (&[game, low, high], rest) = bytes.split_first_chunk()?;
        let (tail, state) = rest.split_at_checked(u16::from_le_bytes([low, high]).into())?;
        Some(Self { game, tail, state })
    }

    /// The parts of a real file.
    pub fn of_file(file: &'a [u8]) -> Self {
        let length = u32::from_le_bytes([file[26], file[27], file[28], file[29]]);
        let (state, tail) = file[30..file.len() - 8].split_at(length as usize);
        Self {
            game: file[11],
            tail,
            state,
        }
    }

    pub fn join(&self) -> Vec<u8> {
        let length: [u8; 2] = (self.tail.len() as u16).to_le_bytes();
        [&[self.game], &length[..], self.tail, self.state].concat()
    }

    /// A file with these parts, whose lengths and checksums are right.
    pub fn seal(&self, purpose: u8) -> Vec<u8> {
        let mut file: Vec<u8> = b"\x89TRICADE".to_vec();
        // Every stored form begins with its variant and then its rules, which the header repeats.
        let rules: u8 = self.state.get(1).copied().unwrap_or(1);
        file.extend([1, 0, purpose, self.game, rules, 0]);
        file.extend(((4 + self.state.len() + self.tail.len()) as u32).to_le_bytes());
        file.extend(CRC.checksum(&file).to_le_bytes());
        file.extend((self.state.len() as u32).to_le_bytes());
        file.extend([self.state, self.tail].concat());
        file.extend(CRC.checksum(&file).to_le_bytes());
        file
    }
}

/// Plays a script, in which each pair of bytes is a choice of action and how often to repeat it.
/// Everything that a frontend reads is read on the way.
pub fn play_on(game: AnyGame, script: &[u8]) {
    assert_eq!(AnyGame::from_bytes(&game.to_bytes()).as_ref(), Ok(&game));
    let is_solved: bool = game.checksum().is_multiple_of(SOLVE_EVERY);
    match game {
        AnyGame::Hero(game) => {
            black_box(is_solved.then(|| hero::solve(&game)));
            play(game, script, look_at_hero);
        }
        AnyGame::Matching(game) => play(game, script, |game| {
            black_box((
                game.clicks_left(),
                game.balls_right(),
                game.secret(),
                game.hint(),
                game.stars(),
                matching::solve(game),
            ));
        }),
        AnyGame::Escape(game) => play(game, script, |game| {
            black_box((game.found().count(), game.report(), escape::solve(game)));
        }),
        other => panic!("{} needs a case here", other.kind()),
    }
}

fn play<G: Game>(mut game: G, script: &[u8], look: impl Fn(&G)) {
    let mut observation: G::Observation = G::BLANK_OBSERVATION;
    look(&game);
    for pair in script.chunks_exact(2).take(32) {
        let legal: Vec<G::Action> = game.legal_actions().collect();
        assert_eq!(
            legal.is_empty(),
            game.outcome().is_some(),
            "the game is stuck"
        );
        let Some(&action) = legal.get(usize::from(pair[0]) % legal.len().max(1)) else {
            break;
        };
        assert!(
            game.apply(action).is_ok(),
            "action {} was legal",
            action.number()
        );
        for _ in 0..pair[1] {
            if game.apply(action).is_err() {
                break;
            }
        }
        game.observe(&mut observation);
        assert!(observation.as_ref().iter().all(|value| value.is_finite()));
        assert!((0.0..=1.0).contains(&game.progress()));
        look(&game);
    }
    black_box(game.checksum());
}

fn look_at_hero(game: &HeroGame) {
    black_box((game.hero(), game.boss()));
    black_box((
        game.orcs().last(),
        game.shots().last(),
        game.orc_axes().last(),
    ));
    for location in game.location().saturating_sub(3)..game.location() + 12 {
        black_box(game.cell(location));
    }
}
