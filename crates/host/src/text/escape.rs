//! Sentences about Escape Room.

use tricade_core::escape::mystery::sheet::{Advice, AdviceKind, Cell, CellKind, Mark};
use tricade_core::escape::mystery::{Bars, Mystery};
use tricade_core::escape::{EscapeGame, Event, Hint, MasterCode, Notebook, Report, Theme};
use tricade_core::{Game, Outcome, Score};

use super::{count, list};
use crate::games::desk::{Slips, wrong_entries};

/// A Mystery's rules and goal, in short paragraphs.
pub const MYSTERY: &[&str] = &[
    "Each room has a lock of three digits. The three objects that fit the mission clue hold a \
     puzzle, and its answer opens the lock. Searching is free.",
    "An opened lock gives a report, left if the master lock is higher and right if it is lower, \
     and one fact about the master code.",
    "At the exit, the reports and the facts leave one master code: three digits and a word. \
     Set it to win.",
    "A wrong code costs an entry. You have 5, 4 or 3, by grade, and lose when they run out.",
    "Pencil marks are free, and hints start from them: where to look, each step, then the code. \
     Three stars: no hint and no wrong code. Two stars: at most two in all.",
];

/// What a first Mystery adds at its first lock.
pub const LESSON: &str = "Marks are free. A wrong code costs an entry.";

/// How to work at this lock, where `None` is the exit's. `press` is the verb for the input in use.
pub fn how_to_mark(theme: Option<Theme>, press: &str) -> String {
    let how: &str = match theme {
        Some(Theme::Time) => {
            "a clock, then its fault. Each key shows the true time that it would mean."
        }
        Some(Theme::Music) => {
            "a blot, then its note. To have the notes counted for you, mark a shift."
        }
        Some(Theme::Light) => {
            "first, middle or last, then the bars of the big figure to switch them on and off."
        }
        Some(Theme::Space) => "a place from the sun, then its planet.",
        Some(Theme::Sea) => "a flag, then a way. The course starts at the anchor.",
        Some(Theme::Plants) => "Bulb or No bulb, then the plots to mark.",
        Some(Theme::Sport) => "a digit, then where it is. Each shot is a guess at the code.",
        Some(Theme::Food) => {
            return format!(
                "{press} + or − to combine bills until one food is left. {press} its dial and set the price."
            );
        }
        _ => {
            return format!(
                "{press} a dial, then set it or rule digits out. The last dial takes the word."
            );
        }
    };
    format!("{press} {how} Your marks fill the dials.")
}

/// How the lights of the LIGHT room combine.
pub const fn light_rule(cancels: bool) -> &'static str {
    match cancels {
        true => {
            "Lights cancel: a bar ends up lit if one light or all three reach it, and dark if two do."
        }
        false => "A bar ends up lit if any of the three lights reaches it.",
    }
}

/// What a hint of this kind gives away.
pub const fn gives(kind: AdviceKind) -> &'static str {
    match kind {
        AdviceKind::Look => "a pointer",
        AdviceKind::WrongMarks | AdviceKind::Step => "one step",
        AdviceKind::Answer => "the code",
    }
}

/// A hint from the marks, in the form that events and JSON have for a hint.
pub fn as_hint(advice: &Advice) -> Hint {
    match advice.kind {
        AdviceKind::Look => Hint::Look(advice.text.clone()),
        AdviceKind::WrongMarks | AdviceKind::Step => Hint::Deduction(advice.text.clone()),
        AdviceKind::Answer => Hint::Answer(advice.text.clone()),
    }
}

/// What is pencilled in a cell: `Ring`, `not Ring or Ice`, or `blank`.
pub fn mark(cell: &Cell, mark: Mark) -> String {
    let choices = || (0_u8..).zip(&cell.choices);
    if let Some((_, pick)) = choices().find(|&(choice, _)| mark.pick() == Some(choice)) {
        return pick.clone();
    }
    let barred = Vec::from_iter(
        choices()
            .filter(|&(choice, _)| mark.is_ruled_out(choice))
            .map(|(_, name)| name.as_str()),
    );
    match (cell.kind, &barred[..]) {
        (_, []) => "blank".to_owned(),
        (CellKind::Digit(_), ["out"]) => "in the code".to_owned(),
        (CellKind::Digit(_), [places @ .., "out"]) => {
            format!("in the code, but not {}", list(places, "or"))
        }
        _ => format!("not {}", list(barred, "or")),
    }
}

/// What happened, or `None` where the report, the lock or [`result`] says it.
pub fn event(game: &EscapeGame, event: &Event) -> Option<String> {
    match event {
        Event::Found { object, code } => Some(format!("The {object} hides {code}.")),
        Event::DoorOpened { door } => Some(format!("The {door} door opens.")),
        Event::Walked { door, .. } | Event::ReachedExit { door } => {
            Some(format!("The team goes through the {door} door."))
        }
        Event::Hinted { hint } => Some(self::hint(game, hint)),
        Event::Examined { object, fits: true } => Some(format!("The {object} holds evidence.")),
        Event::Examined {
            object,
            fits: false,
        } => Some(format!(
            "The {object} is empty: it does not fit the clue {}.",
            game.clue()
        )),
        Event::Jammed { .. } => wrong_codes(game.mystery()?),
        Event::Learned { fact } => {
            let label: char = ('A'..).take(game.mystery()?.facts().len()).last()?;
            Some(format!("Fact {label} about the master code: {fact}"))
        }
        Event::Decoded { report } if game.mystery().is_some() && !report.can_exit() => Some(
            "Correct! The room's whole code begins with the next room's clue. Its report compares it with the master code:".into(),
        ),
        Event::Decoded { .. } | Event::Won { .. } | Event::Lost { .. } => None,
        Event::Turned { .. } | Event::Chose { .. } => None,
        other => unreachable!("host is released with the core, and has no {other:?}"),
    }
}

/// A hint as it applies now: with one lock left there is no range to narrow.
pub fn hint(game: &EscapeGame, hint: &Hint) -> String {
    match hint {
        Hint::Enter(code) if game.notebook().locks_left() == 1 => {
            format!("{code} has the only lock that is left.")
        }
        _ => hint.to_string(),
    }
}

/// What to do next in this room.
pub fn next_step(game: &EscapeGame) -> String {
    if let Some(door) = game.door() {
        return format!("The {door} door is open: go {door}.");
    }
    let (clue, notebook) = (game.clue(), game.notebook());
    match (game.mystery().map(Mystery::theme), game.searches_left()) {
        (Some(None), _) => {
            "This is the exit. Work out the master code, and set it on the lock.".into()
        }
        (_, 3) => format!("Search the three objects that fit the clue {clue}."),
        (Some(_), 0) => {
            "You have all the evidence. Work out the code, and set it on the lock.".into()
        }
        (Some(_), left) => format!(
            "Find {left} more that {} the clue {clue}.",
            if left == 1 { "fits" } else { "fit" }
        ),
        (None, _) if notebook.locks_left() == 1 => format!(
            "Only {} is left. Enter any code that has it.",
            notebook.low()
        ),
        (None, 0) if game.entries_left() == 1 => {
            "This is the last entry. A new word gives a second chance.".into()
        }
        (None, 0) if notebook.locks_left() == 2 => {
            "Two locks are left. Enter one, and it is that or the other.".into()
        }
        (None, 0) => "Enter one code. A lock near the middle rules out the most.".into(),
        (None, left) => format!("Search {left} more, or enter a code that you found."),
    }
}

/// A report's five lines in a game, where the code's clue is the next room's. Where the lock has let the
/// team out, the last line does not deny it.
pub fn report(report: &Report) -> [(&'static str, String); 5] {
    let mut lines: [(&str, String); 5] = report.lines();
    if !report.can_exit() {
        lines[0].0 = "Next clue";
    } else if !report.clearance_match() {
        lines[4].1 = "no match, but the lock is enough".to_owned();
    }
    lines
}

/// What a Mystery's report is for, unless it lets the team out.
pub fn meaning(report: &Report) -> Option<String> {
    let side: &str = if report.comparison() > 0 {
        "lower"
    } else {
        "higher"
    };
    let (lock, word) = (report.code().lock(), report.code().clearance());
    (!report.can_exit()).then(|| {
        format!("The exit needs the master code. Its number is {side} than {lock}, and its word is not {word}.")
    })
}

/// What a Mystery's reports say of the master lock.
pub fn range(notebook: Notebook) -> String {
    format!(
        "The master number is from {} to {}, both included.",
        notebook.low(),
        notebook.high()
    )
}

/// The wrong codes tried on a Mystery's lock, if there are any.
pub fn wrong_codes(mystery: &Mystery) -> Option<String> {
    let (last, earlier) = mystery.wrong().split_last()?;
    Some(match earlier {
        [] => format!("{last} was wrong, and cost one entry."),
        _ => format!(
            "{last} was wrong, and cost one entry. You also tried {}.",
            list(earlier, "and")
        ),
    })
}

/// Figures of seven bars side by side, as three rows of plain characters.
pub fn figures_in_letters(figures: &[Bars]) -> [String; 3] {
    let row = |places: [Option<usize>; 3]| {
        let figure = |bars: &Bars| -> String {
            let marks = places.into_iter().zip(['|', '_', '|']);
            marks
                .map(|(bar, mark)| {
                    if bar.is_some_and(|bar| bars.lit()[bar]) {
                        mark
                    } else {
                        ' '
                    }
                })
                .collect()
        };
        // The brackets show where a figure ends, which its few bars do not.
        Vec::from_iter(figures.iter().map(|bars| format!("[{}]", figure(bars)))).join(" ")
    };
    [
        [None, Some(0), None],
        [Some(1), Some(3), Some(2)],
        [Some(4), Some(6), Some(5)],
    ]
    .map(row)
}

/// How the game ended and why, once it has.
pub fn result(game: &EscapeGame, slips: Slips) -> Option<String> {
    let master: &MasterCode = game.master()?;
    let how: String = match (game.outcome()?, game.mystery()) {
        (Outcome::Lost, _) => "You lost: no entries are left.".to_owned(),
        (Outcome::Won, Some(_)) => {
            let wrong: u32 = slips
                .earlier_tries
                .saturating_add(wrong_entries(game).into());
            let hints = u32::from(slips.hints);
            let stars: u8 = slips.score(&game.clone().into()).and_then(Score::stars)?;
            let some = |number: u32, noun: &str| match number {
                0 => format!("no {noun}"),
                _ => count(number, noun),
            };
            format!(
                "You won {}, with {} and {}!",
                count(stars, "star"),
                some(wrong, "wrong entry"),
                some(hints, "hint")
            )
        }
        (Outcome::Won, None) => {
            let report: Report = game.report()?;
            let key: &str = match (report.comparison(), report.clearance_match()) {
                (0, true) => "The lock and the word both let",
                (0, false) => "The lock let",
                _ => "The clearance word let",
            };
            format!(
                "You won! {key} the team out with {} left.",
                count(game.entries_left(), "entry")
            )
        }
    };
    Some(format!(
        "{how} The master code was {master}.{}",
        slips.remark("entry")
    ))
}

#[cfg(test)]
mod tests {
    use tricade_core::escape::{self, Action, Options};

    use super::*;

    #[test]
    fn the_mazes_advice_and_last_report_follow_its_state() {
        let (mut last_locks, mut by_lock_alone) = (0, 0);
        for seed in 0..40_u64 {
            let mut game = EscapeGame::new(Options::default(), seed.into());
            for action in escape::solve(&game).unwrap() {
                if matches!(action, Action::Enter(_)) && game.notebook().locks_left() == 1 {
                    last_locks += 1;
                    assert!(
                        next_step(&game)
                            .starts_with(&format!("Only {} is left", game.notebook().low()))
                    );
                    let hinted = game.clone().apply(Action::Hint).unwrap();
                    assert!(event(&game, &hinted[0]).unwrap().contains("only lock"));
                }
                game.apply(action).unwrap();
                if let Some(last) = game
                    .report()
                    .filter(|_| game.door().is_none() && game.outcome().is_none())
                {
                    assert_eq!(report(&last)[0], ("Next clue", game.clue().to_string()));
                }
            }
            let last = game.report().unwrap();
            by_lock_alone += u32::from(!last.clearance_match());
            assert!(!report(&last)[4].1.contains("does not let"));
        }
        assert!(last_locks > 0 && by_lock_alone > 0);
    }
}
