//! Findings in words.

use super::{Cell, CellKind, Finding};
use crate::escape::mystery::phrase::list;

/// The choice of a [`CellKind::Digit`] that is not in the code.
pub(super) const OUT: u8 = 3;

/// The findings as one clause: `7 and 3 are out, and the first digit is not 4 or 5`.
pub(super) fn clause(cells: &[Cell], findings: &[Finding]) -> String {
    // Each predicate with its subjects, in the order of first mention.
    let mut parts: Vec<(String, Vec<&str>)> = Vec::new();
    for (place, finding) in findings.iter().enumerate() {
        if findings[..place].iter().any(|it| it.cell == finding.cell) {
            continue;
        }
        let cell: &Cell = &cells[finding.cell];
        let own = Vec::from_iter(
            findings
                .iter()
                .copied()
                .filter(|it| it.cell == finding.cell),
        );
        let predicate: String = predicate(cell, &own);
        match parts.iter_mut().find(|(other, _)| *other == predicate) {
            Some((_, subjects)) => subjects.push(&cell.name),
            None => parts.push((predicate, vec![&cell.name])),
        }
    }
    let mut clauses = Vec::from_iter(parts.into_iter().map(|(predicate, subjects)| {
        let verb: &str = if subjects.len() == 1 { "is" } else { "are" };
        format!("{} {verb} {predicate}", list(subjects))
    }));
    if let [_, .., last] = &mut clauses[..] {
        last.insert_str(0, "and ");
    }
    clauses.join(", ")
}

/// What some findings say of one cell.
fn predicate(cell: &Cell, findings: &[Finding]) -> String {
    let name = |choice: u8| match (cell.kind, choice) {
        (CellKind::Plot(_), 0) => "planted with a bulb",
        (CellKind::Digit(_), 1) => "in the middle",
        _ => &cell.choices[usize::from(choice)],
    };
    if let Some(pick) = findings.iter().find(|finding| finding.holds) {
        return name(pick.choice).to_owned();
    }
    let mut barred = Vec::from_iter(findings.iter().map(|finding| finding.choice));
    barred.sort_unstable();
    let open = Vec::from_iter((0..cell.choices.len() as u8).filter(|it| !barred.contains(it)));
    let either = |choices: &[u8]| {
        let names = Vec::from_iter(choices.iter().map(|&choice| name(choice)));
        match &names[..] {
            [earlier @ .., last] if !earlier.is_empty() => {
                format!("{} or {last}", earlier.join(", "))
            }
            _ => names.concat(),
        }
    };
    match cell.kind {
        CellKind::Digit(_) if barred == [OUT] => "in the code".to_owned(),
        _ if open.len() == 2 && barred.len() >= 2 => format!("either {}", either(&open)),
        _ if (1..=barred.len()).contains(&open.len()) => either(&open),
        _ => format!("not {}", either(&barred)),
    }
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters: std::str::Chars<'_> = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}
