//! Tries every answer against what a lock shows. It shares no code with the core's solvers.

use std::collections::BTreeSet;

use tricade_core::escape::Notebook;
use tricade_core::escape::mystery::{
    Bars, Dial, Evidence, Fact, Fault, Flag, FlagNote, Heading, Mystery, Shot, Sighting, Spacing,
    Square, Time,
};

/// Every way that things could be, before the statements are heard.
pub struct Table(Vec<Case>);

struct Case {
    code: String,
    /// Whether each separate statement holds: a sighting, a shot, a bill, a cactus and so on.
    holds: Vec<bool>,
}

impl Table {
    /// For the lock that the team stands at, once all its evidence is found.
    pub fn new(mystery: &Mystery, notebook: Notebook) -> Self {
        use Evidence as E;
        let found: Vec<&Evidence> = mystery.evidence().map(|(_, evidence)| evidence).collect();
        Self(match found[..] {
            [] => master(mystery, notebook),
            [
                E::Clocks { faces },
                E::Sand { minutes, runs },
                E::Repairs { faults },
            ] => clocks(faces, faults, i32::from(minutes * runs)),
            [
                E::Tune { bars, backwards },
                E::Beats { struck },
                E::Scale { digits },
            ] => tunes(*bars, *backwards, *struck, *digits),
            [
                E::Sightings { sightings: one, .. },
                E::Sightings {
                    sightings: other, ..
                },
                E::Planets { digits },
            ] => planets(&[&one[..], other].concat(), digits),
            [
                E::Chart { squares },
                E::Signal { flags },
                E::FlagBook { notes },
            ] => voyages(squares, flags, notes),
            [
                E::Bed { cacti },
                E::Planting { spacing },
                E::Plots { digits },
            ] => bulbs(cacti.as_flattened(), *spacing, digits.as_flattened()),
            [E::Bill(one), E::Bill(other), E::Bill(third)] => each_code(|prices| {
                let total =
                    |counts: [u8; 3]| (0..3).map(|food| counts[food] * prices[food]).sum::<u8>();
                (!prices.contains(&0)).then(|| {
                    [one, other, third]
                        .map(|bill| total(bill.counts) == bill.total)
                        .to_vec()
                })
            }),
            [
                E::Shots { shots: one, .. },
                E::Shots { shots: other, .. },
                E::Shots { shots: third, .. },
            ] => scores(&[&one[..], other, third].concat()),
            [E::Beams { .. }, _, _] => lights(&found),
            _ => Vec::new(),
        })
    }

    /// The code, if the statements leave exactly one.
    pub fn answer(&self) -> Option<&str> {
        let codes: BTreeSet<&str> = self.codes(None);
        codes.first().copied().filter(|_| codes.len() == 1)
    }

    pub fn has_spare_statement(&self) -> bool {
        let statements: usize = self.0.first().map_or(0, |case| case.holds.len());
        (0..statements).any(|spare| self.codes(Some(spare)).len() == 1)
    }

    fn codes(&self, ignored: Option<usize>) -> BTreeSet<&str> {
        let fits = |case: &&Case| {
            (0..)
                .zip(&case.holds)
                .all(|(place, &holds)| holds || Some(place) == ignored)
        };
        self.0
            .iter()
            .filter(fits)
            .map(|case| case.code.as_str())
            .collect()
    }
}

fn case(digits: impl IntoIterator<Item = u8>, holds: Vec<bool>) -> Case {
    Case {
        code: digits
            .into_iter()
            .map(|digit| char::from(b'0' + digit))
            .collect(),
        holds,
    }
}

/// Every list of `length` numbers below `base`.
fn lists(base: u8, length: usize) -> impl Iterator<Item = Vec<u8>> {
    let base = u32::from(base);
    (0..base.pow(length as u32)).map(move |number| {
        (0..length as u32)
            .rev()
            .map(|place| (number / base.pow(place) % base) as u8)
            .collect()
    })
}

fn all_differ(list: &[u8]) -> bool {
    (1..list.len()).all(|place| !list[..place].contains(&list[place]))
}

fn each_code(judge: impl Fn(&[u8]) -> Option<Vec<bool>>) -> Vec<Case> {
    lists(10, 3)
        .filter_map(|code| judge(&code).map(|holds| case(code, holds)))
        .collect()
}

fn clocks(faces: &[Time], faults: &[Fault], sand: i32) -> Vec<Case> {
    const HALF_DAY: i32 = 720;
    let explains = |fault: Fault, face: Time, now: i32| {
        let shown: i32 = 60 * i32::from(face.hour()) + i32::from(face.minute());
        let is_ahead = |by: i32| (shown - now - by) % HALF_DAY == 0;
        match fault {
            Fault::Fast(by) => is_ahead(by.into()),
            Fault::Slow(by) => is_ahead(-i32::from(by)),
            Fault::Off(by) => is_ahead(by.into()) || is_ahead(-i32::from(by)),
            Fault::Stopped => true,
        }
    };
    let pairings =
        Vec::from_iter(lists(faces.len() as u8, faces.len()).filter(|list| all_differ(list)));
    let is_possible = |&now: &i32| {
        let fits = |pairing: &Vec<u8>| {
            faces
                .iter()
                .zip(pairing)
                .all(|(&face, &fault)| explains(faults[usize::from(fault)], face, now))
        };
        pairings.iter().any(fits)
    };
    let ends = (0..HALF_DAY).filter(is_possible).map(|now| now + sand);
    ends.map(|end| Case {
        code: format!("{}{:02}", end / 60, end % 60),
        holds: Vec::new(),
    })
    .collect()
}

fn tunes(
    mut bars: [[Option<u8>; 4]; 3],
    backwards: bool,
    struck: [u8; 3],
    digits: [u8; 7],
) -> Vec<Case> {
    if backwards {
        bars[1].reverse();
    }
    let mut cases: Vec<Case> = Vec::new();
    for tune in lists(7, 4) {
        let plays = |bar: usize, rise: i8| {
            let notes = tune
                .iter()
                .map(|note| note.checked_add_signed(rise).filter(|&note| note < 7));
            let mut notes: Vec<u8> = notes.collect::<Option<_>>()?;
            let fits: bool = bars[bar]
                .iter()
                .zip(&notes)
                .all(|(shown, &note)| shown.is_none_or(|it| it == note));
            if backwards && bar == 1 {
                notes.reverse();
            }
            fits.then_some(notes)
        };
        let Some(first) = plays(0, 0) else { continue };
        for second in (-6..=6).filter_map(|rise| plays(1, rise)) {
            for third in (-6..=6).filter_map(|rise| plays(2, rise)) {
                let notes: Vec<u8> = [&first[..], &second, &third].concat();
                cases.push(case(
                    struck.map(|beat| digits[usize::from(notes[usize::from(beat)])]),
                    Vec::new(),
                ));
            }
        }
    }
    cases
}

/// A light's statement is taken to hold if that light, shining as it liked, could make the code.
/// So a light is spare if leaving it free still leaves one code.
fn lights(found: &[&Evidence]) -> Vec<Case> {
    let mut reached: Vec<[[bool; 7]; 3]> = Vec::new();
    let mut cancels: bool = false;
    for evidence in found {
        if let &&Evidence::Beams {
            figures,
            flips,
            mirrored,
        } = evidence
        {
            let seen = |dial: usize| match mirrored {
                true => [0, 2, 1, 3, 5, 4, 6].map(|bar| figures[2 - dial].lit()[bar]),
                false => figures[dial].lit(),
            };
            reached.push([0, 1, 2].map(seen));
            cancels = flips;
        }
    }
    let fits = |code: &[u8], free: Option<usize>| {
        (0..21).all(|bar| {
            let shining = (0..reached.len())
                .filter(|&light| Some(light) != free && reached[light][bar / 7][bar % 7]);
            let wanted: bool = Bars::DIGITS[usize::from(code[bar / 7])].lit()[bar % 7];
            match (cancels, free, shining.count()) {
                (true, None, count) => wanted == (count % 2 == 1),
                (true, Some(_), _) => true,
                (false, None, count) => wanted == (count > 0),
                (false, Some(_), count) => wanted || count == 0,
            }
        })
    };
    let mut cases: Vec<Case> = each_code(|code| fits(code, None).then(|| vec![true; 3]));
    for free in 0..3 {
        cases.extend(each_code(|code| {
            fits(code, Some(free)).then(|| Vec::from_iter((0..3).map(|it| it != free)))
        }));
    }
    cases
}

fn planets(sightings: &[Sighting], digits: &[u8]) -> Vec<Case> {
    let last: usize = digits.len() - 1;
    let judge = |line: Vec<u8>| {
        let at = |planet| line.iter().take_while(|&&it| it != planet as u8).count();
        let holds = sightings.iter().map(|&sighting| match sighting {
            Sighting::Nearer(near, far) => at(near) < at(far),
            Sighting::Beside(one, other) => at(one).abs_diff(at(other)) == 1,
            Sighting::Apart(one, other) => at(one).abs_diff(at(other)) != 1,
            Sighting::OneBetween(one, other) => at(one).abs_diff(at(other)) == 2,
            Sighting::AtAnEnd(planet) => [0, last].contains(&at(planet)),
            Sighting::Inside(planet) => (1..last).contains(&at(planet)),
        });
        case(
            line[..3].iter().map(|&planet| digits[usize::from(planet)]),
            holds.collect(),
        )
    };
    lists(digits.len() as u8, digits.len())
        .filter(|line| all_differ(line))
        .map(judge)
        .collect()
}

fn voyages(chart: &[[Square; 5]; 5], flags: &[Flag], notes: &[FlagNote]) -> Vec<Case> {
    const EAST_AND_SOUTH: [[isize; 2]; 4] = [[0, -1], [1, 0], [0, 1], [-1, 0]];
    let sail = |meanings: Vec<u8>| {
        let way = |flag: Flag| EAST_AND_SOUTH[usize::from(meanings[flag as usize])];
        let start: usize = chart
            .as_flattened()
            .iter()
            .position(|&square| square == Square::Anchor)?;
        let (mut column, mut row) = (start % 5, start / 5);
        let mut log: Vec<u8> = Vec::new();
        for &flag in flags {
            (column, row) = (
                column.checked_add_signed(way(flag)[0])?,
                row.checked_add_signed(way(flag)[1])?,
            );
            match *chart.get(row)?.get(column)? {
                Square::Rock => return None,
                // It has no digit, so it makes a code unlike any other.
                Square::Anchor => log.push(10),
                Square::Water(digit) => log.push(digit),
            }
        }
        let holds = notes.iter().map(|&note| match note {
            FlagNote::Means(flag, Heading::North) => way(flag) == [0, -1],
            FlagNote::Means(flag, Heading::East) => way(flag) == [1, 0],
            FlagNote::Means(flag, Heading::South) => way(flag) == [0, 1],
            FlagNote::Means(flag, Heading::West) => way(flag) == [-1, 0],
            FlagNote::Opposite(one, other) => way(one) == way(other).map(|part| -part),
        });
        Some(case(log.split_off(log.len() - 3), holds.collect()))
    };
    lists(4, 4)
        .filter(|meanings| all_differ(meanings))
        .filter_map(sail)
        .collect()
}

fn bulbs(cacti: &[Option<u8>], spacing: Spacing, digits: &[u8]) -> Vec<Case> {
    let touch =
        |one: u8, other: u8| (one % 4).abs_diff(other % 4) < 2 && (one / 4).abs_diff(other / 4) < 2;
    let is_spaced = |[one, other]: [u8; 2]| match spacing {
        Spacing::NoneTouch => !touch(one, other),
        Spacing::OwnLines => one % 4 != other % 4 && one / 4 != other / 4,
    };
    let judge = |plots: Vec<u8>| {
        let counts = (0..).zip(cacti).filter_map(|(cactus, &count)| {
            Some(usize::from(count?) == plots.iter().filter(|&&plot| touch(plot, cactus)).count())
        });
        let rule: bool = [[0, 1], [0, 2], [1, 2]]
            .into_iter()
            .all(|pair| is_spaced(pair.map(|bulb| plots[bulb])));
        case(
            plots.iter().map(|&plot| digits[usize::from(plot)]),
            counts.chain([rule]).collect(),
        )
    };
    let is_free = |plots: &Vec<u8>| plots.iter().all(|&plot| cacti[usize::from(plot)].is_none());
    lists(16, 3)
        .filter(|plots| plots[0] < plots[1] && plots[1] < plots[2])
        .filter(is_free)
        .map(judge)
        .collect()
}

fn scores(shots: &[Shot]) -> Vec<Case> {
    each_code(|code| {
        let holds = |shot: &Shot| {
            let hits = |same: bool| {
                let pairs = (0..9).filter(|pair| (pair / 3 == pair % 3) == same);
                pairs
                    .filter(|pair| shot.digits[pair / 3] == code[pair % 3])
                    .count() as u8
            };
            [hits(true), hits(false)] == [shot.placed, shot.misplaced]
        };
        all_differ(code).then(|| shots.iter().map(holds).collect())
    })
}

/// The reports count as two statements: the range and the struck words.
fn master(mystery: &Mystery, notebook: Notebook) -> Vec<Case> {
    let mut cases: Vec<Case> = Vec::new();
    for (lock, digits) in (0..).zip(lists(10, 3)).skip(100) {
        let on = |dial: Dial| i32::from(digits[dial as usize]);
        for word in mystery.words() {
            let facts = mystery.facts().iter().map(|&fact| match fact {
                Fact::Total { sum } => digits.iter().sum::<u8>() == sum,
                Fact::Pair { dials, sum } => on(dials[0]) + on(dials[1]) == i32::from(sum),
                Fact::Gap { high, low, by } => on(high) - on(low) == i32::from(by),
                Fact::Double { high, low } => on(high) == on(low) + on(low),
                Fact::Above { high, low } => on(low) < on(high),
                Fact::Parity { dial, odd } => on(dial) % 2 == i32::from(odd),
                Fact::Highest { digit } => {
                    digits.contains(&digit) && digits.iter().all(|&it| it <= digit)
                }
                Fact::Lowest { digit } => {
                    digits.contains(&digit) && digits.iter().all(|&it| it >= digit)
                }
                Fact::Letter { letter, present } => word.as_str().contains(letter) == present,
                // No answer fits a fact that is not known here, so the sweep fails.
                _ => false,
            });
            let reports: [bool; 2] = [
                (notebook.low().number()..=notebook.high().number()).contains(&lock),
                !notebook.is_ruled_out(word.as_str()),
            ];
            let holds: Vec<bool> = facts.chain(reports).collect();
            if holds.iter().filter(|&&holds| !holds).count() < 2 {
                cases.push(Case {
                    code: format!("{lock}-{word}"),
                    holds,
                });
            }
        }
    }
    cases
}
