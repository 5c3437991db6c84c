//! A game's actions, as the gaps between them. Action 0 is a tick of waiting, and 1 is the dash.

use std::iter;

use super::bits::{Reader, Writer};
use super::{MAX_ACTIONS, ShareError};
use crate::{Game, GameAction, GameKind, Recorder, Replay};

const GAP: u8 = 0;
const USUAL: u8 = 1;
/// In a gap's place, it says that an unusual action's number comes before the gap.
const UNUSUAL: u64 = 0;
const COUNT_ORDER: u32 = 7;
const NUMBER_ORDER: u32 = 4;

/// Presses in a level are about 20 ticks apart. A puzzle's moves mostly have no gap.
const fn gap_order(kind: GameKind) -> u32 {
    match kind {
        GameKind::Hero => 4,
        GameKind::Matching | GameKind::Escape => 0,
    }
}

pub(super) fn write(replay: &Replay, bits: &mut Writer) {
    let gap_order: u32 = gap_order(replay.kind());
    let moves: usize = replay.actions().filter(|&number| number != GAP).count();
    bits.number(moves as u64, COUNT_ORDER);
    let mut gap: u64 = 0;
    for number in replay.actions() {
        if number == GAP {
            gap += 1;
            continue;
        }
        if number != USUAL {
            bits.number(UNUSUAL, gap_order);
            bits.number(number.into(), NUMBER_ORDER);
        }
        bits.number(gap + u64::from(number == USUAL), gap_order);
        gap = 0;
    }
    bits.number(gap, gap_order);
}

pub(super) fn read<G: Game>(start: G, bits: &mut Reader) -> Result<Replay, ShareError> {
    let mut recorder = Recorder::new(start);
    for number in read_numbers(bits, gap_order(G::KIND))? {
        let action = G::Action::from_number(number).ok_or(ShareError::Newer)?;
        recorder.apply(action).map_err(|_| ShareError::Impossible)?;
    }
    Ok(recorder.replay())
}

/// Reads all the actions before any is played, so that a claim past the limit costs nothing.
fn read_numbers(bits: &mut Reader, gap_order: u32) -> Result<Vec<u8>, ShareError> {
    let mut numbers: Vec<u8> = Vec::new();
    let mut add = |number: u8, times: u64| {
        if times > u64::from(MAX_ACTIONS) - numbers.len() as u64 {
            return Err(ShareError::TooLong);
        }
        numbers.extend(iter::repeat_n(number, times as usize));
        Ok(())
    };
    for _ in 0..bits.number::<u32>(COUNT_ORDER)? {
        let (number, gap): (u8, u64) = match bits.number(gap_order)? {
            UNUSUAL => (bits.number(NUMBER_ORDER)?, bits.number(gap_order)?),
            gap => (USUAL, gap - 1),
        };
        add(GAP, gap)?;
        add(number, 1)?;
    }
    add(GAP, bits.number(gap_order)?)?;
    Ok(numbers)
}
