//! A Mystery in words.

use tricade_core::Game;
use tricade_core::escape::mystery::{Bars, Evidence, Mystery};
use tricade_core::escape::{EscapeGame, Hint, Notebook, Object, Theme};

use crate::games::narration::Answer;
use crate::text::escape::figures_in_letters;
use crate::text::{self, capitalised, count, list};

pub fn describe_room(game: &EscapeGame, mystery: &Mystery, answer: &mut Answer) {
    match mystery.theme() {
        Some(clue) => {
            answer.say(format!(
                "Room {} of {}. The mission clue is {clue}.",
                game.room_number(),
                mystery.rooms()
            ));
            answer.say(format!("Objects: {}.", list(game.objects(), "and")));
            mystery
                .evidence()
                .for_each(|(object, _)| describe_evidence(mystery, object, answer));
        }
        None => {
            answer.say("The exit.");
            describe_notebook(game, mystery, answer);
        }
    }
    for hint in mystery
        .hints()
        .iter()
        .filter(|it| matches!(it, Hint::Search(_)))
    {
        answer.say(format!("Hint: {hint}"));
    }
    if let Some(wrong) = text::escape::wrong_codes(mystery) {
        answer.say(wrong);
    }
    describe_next_step(game, mystery, answer);
}

pub fn describe_evidence(mystery: &Mystery, object: Object, answer: &mut Answer) {
    let Some((_, evidence)) = mystery.evidence().find(|&(holder, _)| holder == object) else {
        return;
    };
    answer.item(format!("{}: {}", capitalised(object), evidence.caption()));
    evidence
        .details()
        .iter()
        .for_each(|line| answer.detail(line));
    if let Evidence::Bed { cacti } = evidence {
        answer.draw(["    A B C D".to_owned()]);
        for (number, row) in (1..).zip(cacti) {
            let plots: [String; 4] =
                row.map(|plot| plot.map_or(".".to_owned(), |count| count.to_string()));
            answer.draw([format!("  {number} {}", plots.join(" "))]);
        }
    }
    if let Evidence::Beams { figures, .. } = evidence {
        answer
            .draw(figures_in_letters(figures).map(|row| format!("  {row}").trim_end().to_owned()));
    }
}

pub fn describe_next_step(game: &EscapeGame, mystery: &Mystery, answer: &mut Answer) {
    if game.outcome().is_some() {
        return;
    }
    if game.door().is_some() || game.searches_left() > 0 {
        return answer.say(text::escape::next_step(game));
    }
    if mystery.theme() == Some(Theme::Light) {
        answer.say("The digits are made of these bars:");
        for (digit, bars) in Bars::DIGITS.iter().enumerate() {
            answer.detail(format!("{digit}: {bars}."));
        }
    }
    answer.say(format!("The lock asks: {}", mystery.question()));
    let form: &str = if mystery.theme().is_some() {
        "123"
    } else {
        "123-WORD"
    };
    answer.say(format!(
        "Answer as in \"enter {form}\". {} left.",
        count(game.entries_left(), "entry")
    ));
}

pub fn describe_notebook(game: &EscapeGame, mystery: &Mystery, answer: &mut Answer) {
    let notebook: Notebook = game.notebook();
    for report in mystery.reports().filter(|report| !report.can_exit()) {
        let side: &str = if report.comparison() < 0 {
            "higher"
        } else {
            "lower"
        };
        let code = report.code();
        answer.detail(format!(
            "{code}: the master number is {side}, and its word is not {}.",
            code.clearance()
        ));
    }
    answer.say(text::escape::range(notebook));
    let words = mystery
        .words()
        .iter()
        .filter(|word| !notebook.is_ruled_out(word.as_str()));
    answer.say(format!("The master word is {}.", list(words, "or")));
    for (label, fact) in ('A'..).zip(mystery.facts()) {
        answer.say(format!("Fact {label}: {fact}"));
    }
}
