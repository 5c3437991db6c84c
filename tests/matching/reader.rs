//! A second opinion on a riddle, from nothing but the sentences on its cards.

use tricade_core::Game;
use tricade_core::matching::{Ball, Card, MatchingGame, Position};

pub type Row = Vec<Ball>;

pub fn every_row(poles: u8) -> impl Iterator<Item = Row> {
    let row = move |bits: usize| {
        (0..poles)
            .map(|place| Ball::ALL[bits >> place & 1])
            .collect()
    };
    (0..1 << poles).map(row)
}

/// What an English reader would make of `sentence`.
pub fn is_true(sentence: &str, row: &[Ball]) -> bool {
    const AMOUNTS: [&str; 8] = [
        "zero", "one", "two", "three", "four", "five", "six", "seven",
    ];
    let words: Vec<&str> = sentence.split([' ', ',', '.', ':']).collect();
    let balls: Vec<usize> = words.iter().filter_map(|word| word.parse().ok()).collect();
    let end = |word: &&str| Ball::ALL.iter().copied().find(|ball| ball.name() == *word);
    let ends: Vec<Ball> = words.iter().filter_map(end).collect();
    let amount = words
        .iter()
        .find_map(|word| AMOUNTS.iter().position(|it| it == word));

    let at = |place: usize| row[balls[place] - 1];
    let is_down = |ball: &Ball| *ball == Ball::Down;
    let down_among = |place: usize| {
        let span = &row[balls[place] - 1..balls[place + 1]];
        span.iter().filter(|ball| is_down(ball)).count()
    };
    let runs = || {
        let of_its_end = row.chunk_by(|a, b| a == b).filter(|run| run[0] == ends[0]);
        of_its_end.map(<[Ball]>::len)
    };
    let says = |phrase: &str| sentence.contains(phrase);
    match words[0] {
        "If" => at(0) != ends[0] || at(1) == ends[1],
        "Balls" if says("more") => down_among(0) > down_among(2),
        "Ball" if says("leftmost") => row.iter().position(is_down) == Some(balls[0] - 1),
        "Ball" if says("rightmost") => row.iter().rposition(is_down) == Some(balls[0] - 1),
        "Ball" => at(0) == ends[0],
        "Balls" => (at(0) != at(1)) == says("differ"),
        "The" if says("longest") => runs().max() == amount,
        "The" => Some(runs().count()) == amount,
        "Exactly" if says("secret") => {
            assert_eq!(ends.len(), row.len());
            Some(ends.iter().zip(row).filter(|(a, b)| a == b).count()) == amount
        }
        "Exactly" => Some(down_among(0)) == amount,
        _ => panic!("no reader knows {sentence:?}"),
    }
}

/// The rows that these cards and known balls leave.
pub fn left_by(game: &MatchingGame, cards: &[Card], known: &[Position]) -> Vec<Row> {
    let sentence = |card: &Card| game.facts()[card.index()].to_string();
    let sentences: Vec<String> = cards.iter().map(sentence).collect();
    every_row(game.options().poles())
        .filter(|row| known.iter().all(|it| row[it.pole.index()] == it.ball))
        .filter(|row| sentences.iter().all(|sentence| is_true(sentence, row)))
        .collect()
}

pub fn cards(game: &MatchingGame) -> Vec<Card> {
    Card::all().take(game.facts().len()).collect()
}
