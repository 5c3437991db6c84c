//! MUSIC: restore the blotted notes of a tune that is played three times, at three heights.
//!
//! Two bars that both show the same note of the tune give the step between them. The grade is how
//! many such links the hardest note needs, and a bar played backwards counts as one more.

use std::array;

use super::{grade_of, shuffled_digits, solution};
use crate::Grade;
use crate::escape::mystery::phrase::{count, letter, list};
use crate::escape::mystery::{Evidence, Solution};
use crate::random::Random;

type Bars = [[Option<u8>; 4]; 3];

const HIGHEST_NOTE: i32 = 6;
/// Three bars and four notes have six degrees of freedom, so none of six shown notes repeats another.
const SHOWN: usize = 6;

pub(super) fn draft(grade: Grade, random: &mut Random) -> Option<[Evidence; 3]> {
    let tune: [i32; 4] = array::from_fn(|_| random.within(0..=3));
    let mut heights: [i32; 4] = [0, 1, 2, HIGHEST_NOTE - 3];
    random.shuffle(&mut heights);
    let mut places: [u8; 12] = array::from_fn(|place| place as u8);
    random.shuffle(&mut places);
    if tune.windows(2).any(|pair| pair[0] == pair[1]) {
        return None;
    }
    let backwards: bool = grade == Grade::Hard;
    let bars: Bars = array::from_fn(|bar| {
        array::from_fn(|beat| {
            let note: i32 = heights[bar] + tune[in_tune(bar, beat, backwards)];
            places[..SHOWN]
                .contains(&((4 * bar + beat) as u8))
                .then_some(note as u8)
        })
    });
    let mut struck: [u8; 3] = array::from_fn(|dial| places[SHOWN + dial]);
    struck.sort_unstable();
    let digits: [u8; 10] = shuffled_digits(random);
    Some([
        Evidence::Tune { bars, backwards },
        Evidence::Beats { struck },
        Evidence::Scale {
            digits: array::from_fn(|note| digits[note]),
        },
    ])
}

/// The place in the tune of a bar's beat, and the other way round.
pub(in crate::escape::mystery) const fn in_tune(bar: usize, beat: usize, backwards: bool) -> usize {
    if backwards && bar == 1 {
        3 - beat
    } else {
        beat
    }
}

pub(super) fn solve(evidence: [&Evidence; 3]) -> Option<Solution> {
    let [
        &Evidence::Tune { bars, backwards },
        Evidence::Beats { struck },
        Evidence::Scale { digits },
    ] = evidence
    else {
        return None;
    };
    let shown = |bar: usize, place: usize| bars[bar][in_tune(bar, place, backwards)].map(i32::from);
    // The place in the tune that two bars both show, and how far the second is above the first.
    let link = |from: usize, to: usize| {
        (0..4).find_map(|place| Some((place, shown(to, place)? - shown(from, place)?)))
    };
    let name = |bar: usize, place: usize| {
        format!(
            "note {} of bar {}",
            in_tune(bar, place, backwards) + 1,
            bar + 1
        )
    };
    let mut steps: Vec<String> = Vec::new();
    for (from, to) in [(0, 1), (0, 2), (1, 2)] {
        if let Some((place, rise)) = link(from, to) {
            steps.push(format!(
                "Compare {} with {}: bar {} is {} {} bar {}.",
                name(from, place),
                name(to, place),
                to + 1,
                count(rise.unsigned_abs() as u8, "step"),
                if rise > 0 { "above" } else { "below" },
                from + 1
            ));
        }
    }
    if steps.len() != 2 {
        return None;
    }
    let (mut code, mut most_links): ([u8; 3], usize) = ([0; 3], 0);
    for (dial, &beat) in struck.iter().enumerate() {
        let bar = usize::from(beat / 4);
        let place: usize = in_tune(bar, usize::from(beat % 4), backwards);
        let routes = (0..3).filter_map(|from| {
            let (links, rise): (usize, i32) = match link(from, bar) {
                Some((_, rise)) => (1, rise),
                None => {
                    let between: usize = (0..3).find(|&other| other != from && other != bar)?;
                    (2, link(from, between)?.1 + link(between, bar)?.1)
                }
            };
            Some((links, from, shown(from, place)?, rise))
        });
        let (links, from, source, rise) = routes.min()?;
        most_links = most_links.max(links);
        code[dial] = *digits.get(usize::try_from(source + rise).ok()?)?;
        steps.push(format!(
            "Since {} is {}, {} is {}.",
            name(from, place),
            letter(source as usize),
            name(bar, place),
            letter((source + rise) as usize)
        ));
    }
    solution(
        code,
        grade_of(most_links + usize::from(backwards), 1, 2),
        "Find a note of the tune that shows in two bars. The gap between the two is how far the \
         whole bar has moved.",
        steps,
    )
}

pub(in crate::escape::mystery) fn spell_tune(bars: &Bars) -> Vec<String> {
    let rows = (1..).zip(bars).map(|(number, bar)| {
        let notes =
            bar.map(|note| note.map_or("blot".to_owned(), |note| letter(note.into()).into()));
        format!("Bar {number}: {}.", notes.join(", "))
    });
    let scale: String = "From low to high, one step apart, the notes are A B C D E F G.".to_owned();
    [scale].into_iter().chain(rows).collect()
}

pub(in crate::escape::mystery) fn spell_beats(struck: [u8; 3]) -> String {
    let beats = struck.map(|beat| format!("note {} of bar {}", beat % 4 + 1, beat / 4 + 1));
    format!("They are {}.", list(beats))
}

pub(in crate::escape::mystery) fn spell_scale(digits: &[u8; 7]) -> String {
    let notes = ('A'..)
        .zip(digits)
        .map(|(note, digit)| format!("{note} is {digit}"));
    format!("{}.", list(notes))
}
