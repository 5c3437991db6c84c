//! A game's actions, as the gaps between them. Action 0 is a tick of waiting, and 1 is the dash.

use std::iter;

use tricade_core::{GameAction, Recorder, Replay};

use super::bits::{Reader, Writer};
use super::{MOST_ACTIONS, ShareError};
use crate::Playable;

const GAP: u8 = 0;
const USUAL: u8 = 1;
/// In a gap's place, it says that an unusual action's number comes before the gap.
const UNUSUAL: u64 = 0;
const COUNT_ORDER: u32 = 7;
const NUMBER_ORDER: u32 = 4;

/// Presses in a level are about 20 ticks apart. A puzzle's moves mostly have no gap.
const fn gap_order<G: Playable>() -> u32 {
    if G::IS_PUZZLE { 0 } else { 4 }
}

pub(super) fn write<G: Playable>(
    _start: &G,
    replay: &Replay,
    bits: &mut Writer,
) -> Result<(), ShareError> {
    let numbers: Vec<u8> = (replay.playback::<G>().map_err(|_| ShareError::Impossible)?)
        .map(|step| step.map(|(action, _)| action.number()))
        .collect::<Result<_, _>>()
        .map_err(|_| ShareError::Impossible)?;
    bits.number(
        numbers.iter().filter(|&&number| number != GAP).count() as u64,
        COUNT_ORDER,
    );
    let mut gap: u64 = 0;
    for number in numbers {
        if number == GAP {
            gap += 1;
            continue;
        }
        if number != USUAL {
            bits.number(UNUSUAL, gap_order::<G>());
            bits.number(number.into(), NUMBER_ORDER);
        }
        bits.number(gap + u64::from(number == USUAL), gap_order::<G>());
        gap = 0;
    }
    bits.number(gap, gap_order::<G>());
    Ok(())
}

pub(super) fn read<G: Playable>(start: G, bits: &mut Reader) -> Result<Replay, ShareError> {
    let mut recorder = Recorder::new(start);
    for number in read_numbers(bits, gap_order::<G>())? {
        let action = G::Action::from_number(number).ok_or(ShareError::Newer)?;
        recorder.apply(action).map_err(|_| ShareError::Impossible)?;
    }
    Ok(recorder.replay())
}

/// All of them before any is played, so that a claim past the limit costs nothing.
fn read_numbers(bits: &mut Reader, gap_order: u32) -> Result<Vec<u8>, ShareError> {
    let mut numbers: Vec<u8> = Vec::new();
    let mut add = |number: u8, times: u64| {
        if times > u64::from(MOST_ACTIONS) - numbers.len() as u64 {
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
