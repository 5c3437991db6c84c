//! Each piece of a Mystery's evidence as a picture in characters, at most 24 columns by 9 rows.

use ratatui::text::{Line, Span};
use tricade_core::escape::Theme;
use tricade_core::escape::mystery::{Evidence, Flag, Planet, Spacing, Square};
use tricade_host::text::count;

use crate::screen::paint::{Rgb, palette};
use crate::screen::widget::{strong, tinted, wrap};
use tricade_host::text::escape::figures_in_letters;

/// `found` is all that the room has given so far.
pub fn picture(evidence: &Evidence, found: &[&Evidence], columns: u16) -> Vec<Line<'static>> {
    match evidence {
        Evidence::Clocks { faces } => {
            let rows: [String; 3] = [" .---. ", "", " '---' "].map(|rim| {
                let face = |time| {
                    if rim.is_empty() {
                        format!("( {time})")
                    } else {
                        rim.to_owned()
                    }
                };
                Vec::from_iter(faces.iter().map(face)).join(" ")
            });
            block(rows, palette::GOLD)
        }
        Evidence::Sand { minutes, runs } => {
            let rows = [
                " \\:::/ ",
                "  >:<  ",
                " /_:_\\ ",
                &format!("+{minutes} min"),
            ];
            block(
                rows.map(|row| vec![row; usize::from(*runs)].join(" ")),
                palette::GOLD,
            )
        }
        Evidence::Tune { bars, .. } => tune(bars, found),
        Evidence::Beats { struck } => {
            let beat = |beat: u8| if struck.contains(&beat) { "(*)" } else { " . " };
            block(
                [0, 1, 2].map(|bar| {
                    format!(
                        "Bar {}  {}",
                        bar + 1,
                        [0, 1, 2, 3].map(|note| beat(4 * bar + note)).concat()
                    )
                }),
                palette::GOLD,
            )
        }
        Evidence::Scale { digits } => block(
            ('A'..='G')
                .rev()
                .zip(digits.iter().rev())
                .map(|(note, digit)| format!("{note} = {digit}")),
            palette::GOLD,
        ),
        Evidence::Beams { figures, .. } => block(figures_in_letters(figures), palette::GOLD),
        Evidence::Planets { digits } => block(
            Planet::ALL
                .iter()
                .zip(digits)
                .map(|(planet, digit)| format!("{planet:7}{digit}")),
            palette::GOLD,
        ),
        Evidence::Chart { squares } => {
            let square = |square: Square| match square {
                Square::Anchor => strong(" @ ", palette::GOLD),
                Square::Rock => tinted("/^\\", palette::ORANGE),
                Square::Water(digit) => tinted(format!(" {digit} "), palette::CYAN),
            };
            let roses = ["       ", "    N  ", "  W + E", "    S  ", "       "];
            let rows = squares.iter().zip(roses).map(|(row, rose)| {
                (Line::from_iter(row.map(square)) + tinted(rose, palette::MUTED)).centered()
            });
            rows.chain([tinted("@ anchor   /^\\ rock", palette::MUTED).into_centered_line()])
                .collect()
        }
        Evidence::Signal { flags } => block(
            (1..)
                .zip(flags)
                .map(|(number, &flag)| format!("{number} {} {flag:7}", cloth(flag))),
            palette::GOLD,
        ),
        Evidence::Bill(bill) => {
            let ordered = bill
                .counts
                .into_iter()
                .zip(Theme::Food.objects())
                .filter(|&(number, _)| number > 0);
            let foods = ordered.map(|(number, food)| format!("{:12}", count(number, food.name())));
            let total = ["-".repeat(12), format!("Total {:6}", bill.total)];
            block(
                [format!("Bill {}", bill.label), String::new()]
                    .into_iter()
                    .chain(foods)
                    .chain(total),
                palette::GOLD,
            )
        }
        Evidence::Bed { cacti } => bed(|row, column| match cacti[row][column] {
            Some(count) => strong(format!("*{count}*"), palette::GREEN),
            None => tinted(" . ", palette::MUTED),
        }),
        Evidence::Planting { spacing } => {
            let mut lines: Vec<Line> =
                bed(
                    |row, column| match (spacing, row.abs_diff(1), column.abs_diff(1)) {
                        (_, 0, 0) => strong(" O ", palette::PINK),
                        (Spacing::NoneTouch, 0 | 1, 0 | 1)
                        | (Spacing::OwnLines, 0, _)
                        | (Spacing::OwnLines, _, 0) => tinted(" x ", palette::RED),
                        (Spacing::NoneTouch | Spacing::OwnLines, ..) => {
                            tinted(" . ", palette::MUTED)
                        }
                    },
                );
            lines[0] = tinted("Only an example", palette::MUTED).into_centered_line();
            lines
        }
        Evidence::Plots { digits } => {
            bed(|row, column| tinted(format!(" {} ", digits[row][column]), palette::GOLD))
        }
        // These are statements, which no picture in characters would make clearer.
        Evidence::Repairs { .. }
        | Evidence::Sightings { .. }
        | Evidence::FlagBook { .. }
        | Evidence::Shots { .. } => {
            let colors = [palette::TEXT, palette::GOLD].into_iter().cycle();
            let statement = |(text, color): (&String, Rgb)| {
                Vec::from_iter(
                    wrap(text, columns)
                        .into_iter()
                        .map(|line| Line::from(tinted(line.into_owned(), color))),
                )
            };
            evidence
                .details()
                .iter()
                .zip(colors)
                .flat_map(statement)
                .collect()
        }
        _ => block(evidence.details(), palette::TEXT),
    }
}

/// Rows in the middle of the card, under a blank one.
fn block(rows: impl IntoIterator<Item = String>, color: Rgb) -> Vec<Line<'static>> {
    let rows = rows
        .into_iter()
        .map(|row| tinted(row, color).into_centered_line());
    [Line::default()].into_iter().chain(rows).collect()
}

const fn cloth(flag: Flag) -> &'static str {
    match flag {
        Flag::Cross => "[><]",
        Flag::Dot => "[()]",
        Flag::Stripes => "[==]",
        Flag::Checks => "[##]",
    }
}

fn bed(plot: impl Fn(usize, usize) -> Span<'static>) -> Vec<Line<'static>> {
    let rows = (0..4).map(|row| {
        let number: Span = tinted(format!("{} ", row + 1), palette::MUTED);
        Line::from_iter(
            [number]
                .into_iter()
                .chain((0..4).map(|column| plot(row, column))),
        )
        .centered()
    });
    [tinted("   A  B  C  D ", palette::MUTED).into_centered_line()]
        .into_iter()
        .chain(rows)
        .collect()
}

fn tune(bars: &[[Option<u8>; 4]; 3], found: &[&Evidence]) -> Vec<Line<'static>> {
    let line = |label: char, cell: &dyn Fn(u8, Option<u8>) -> Span<'static>| {
        let cells = (0..).zip(bars.as_flattened()).flat_map(|(beat, &note)| {
            [
                tinted(if beat % 4 == 0 { "|" } else { " " }, palette::EDGE),
                cell(beat, note),
            ]
        });
        Line::from_iter(
            [tinted(label.to_string(), palette::MUTED)]
                .into_iter()
                .chain(cells),
        )
        .centered()
    };
    let mut lines: Vec<Line> =
        vec![tinted("   Bar 1   Bar 2   Bar 3 ", palette::MUTED).into_centered_line()];
    for (height, name) in (0..7).rev().zip(('A'..='G').rev()) {
        lines.push(line(name, &|_, note| match note {
            None => tinted("?", palette::EDGE),
            Some(note) if note == height => strong(name.to_string(), palette::GOLD),
            Some(_) => tinted("-", palette::EDGE),
        }));
    }
    let is_struck = |beat: u8| {
        found
            .iter()
            .any(|piece| matches!(piece, Evidence::Beats { struck } if struck.contains(&beat)))
    };
    lines.push(line(' ', &|beat, _| {
        strong(if is_struck(beat) { "*" } else { " " }, palette::RED)
    }));
    lines
}
