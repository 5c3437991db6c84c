//! An answer as the lines that are printed.

use tricade_host::Playable;
use tricade_host::games::narration::command::{self, Usage};
use tricade_host::games::narration::{Answer, Line, LineStyle};

use crate::output::{table, wrap};

/// Wraps the paragraphs of an answer, and leaves its drawings as they are.
pub fn printed(answer: &Answer) -> Vec<String> {
    let print = |Line { style, text }: &Line| match style {
        LineStyle::Sentence | LineStyle::WhatToType => wrap(text, ""),
        LineStyle::Item if text.starts_with(|c: char| c.is_ascii_digit()) => wrap(text, "   "),
        LineStyle::Item => wrap(text, "  "),
        LineStyle::Detail => wrap(&format!("  {text}"), "    "),
        LineStyle::Drawing => vec![text.clone()],
        LineStyle::Secret => Vec::new(),
    };
    answer.lines.iter().flat_map(print).collect()
}

/// Says the rules and the commands.
pub fn help<G: Playable>(game: &G, answer: &mut Answer) {
    for paragraph in G::instructions(game.options()).iter().chain(game.guide()) {
        answer.point(paragraph);
    }
    answer.skip_line();
    let row = |usage: &Usage| {
        [
            format!("  {} {}", usage.word, usage.argument),
            game.meaning(usage).into(),
        ]
    };
    let rows: Vec<[String; 2]> = command::usages(G::KIND)
        .filter(|usage| game.offers(usage.word))
        .map(row)
        .collect();
    answer.draw(table(&rows));
}
