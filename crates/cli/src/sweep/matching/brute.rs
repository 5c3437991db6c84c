//! Checks a riddle by trying every pattern. It shares no code with the generator or the solver, and
//! reads only the cards.

use tricade_core::matching::{Ball, Fact, Pole, Span};

type Row = Vec<Ball>;

/// Every pattern, with the cards that it makes true.
pub struct Table {
    cards: usize,
    rows: Vec<Entry>,
}

struct Entry {
    row: Row,
    /// A bit for each card.
    true_cards: u32,
}

impl Table {
    pub fn new(facts: &[Fact], poles: u8) -> Self {
        let entry = |bits: usize| {
            let row: Row = (0..poles)
                .map(|place| Ball::ALL[bits >> place & 1])
                .collect();
            let truths = facts.iter().rev().map(|&fact| is_true(fact, &row));
            let true_cards: u32 = truths.fold(0, |later, truth| later << 1 | u32::from(truth));
            Entry { row, true_cards }
        };
        Self {
            cards: facts.len(),
            rows: (0..1 << poles).map(entry).collect(),
        }
    }

    /// The pattern that the cards leave, if it is the only one.
    pub fn answer(&self) -> Option<&Row> {
        let mut left = self.left_by(self.every_card());
        left.next().filter(|_| left.next().is_none())
    }

    pub fn has_spare_card(&self) -> bool {
        let without = |card: usize| self.every_card() & !(1 << card);
        (0..self.cards).any(|card| self.left_by(without(card)).count() == 1)
    }

    /// The fewest cards at a time that, with the balls found so far, find every ball.
    pub fn hardest_step(&self) -> Option<usize> {
        (1..=self.cards).find(|&size| self.falls_to(size))
    }

    fn falls_to(&self, size: usize) -> bool {
        let hands = (1..=self.every_card()).filter(|hand| hand.count_ones() as usize == size);
        let mut known: Vec<Option<Ball>> = vec![None; self.rows[0].row.len()];
        // A round that finds nothing is the last that could, and any other finds a ball.
        for _round in 0..known.len() {
            for hand in hands.clone() {
                let agrees = |row: &&Row| {
                    known
                        .iter()
                        .zip(*row)
                        .all(|(k, b)| k.is_none_or(|k| k == *b))
                };
                let left: Vec<&Row> = self.left_by(hand).filter(agrees).collect();
                for (place, ball) in known.iter_mut().enumerate() {
                    let first: Option<Ball> = left.first().map(|row| row[place]);
                    *ball = first.filter(|&first| left.iter().all(|row| row[place] == first));
                }
            }
        }
        !known.contains(&None)
    }

    fn every_card(&self) -> u32 {
        (1 << self.cards) - 1
    }

    fn left_by(&self, hand: u32) -> impl Iterator<Item = &Row> {
        let kept = self
            .rows
            .iter()
            .filter(move |entry| entry.true_cards & hand == hand);
        kept.map(|entry| &entry.row)
    }
}

fn is_true(fact: Fact, row: &[Ball]) -> bool {
    let at = |pole: Pole| row[pole.index()];
    let down_in = |span: Span| span.poles().filter(|&pole| at(pole) == Ball::Down).count();
    let downs = || (0..row.len()).filter(|&place| row[place] == Ball::Down);
    let runs = |ball: Ball| row.split(move |&other| other != ball).map(<[Ball]>::len);
    match fact {
        Fact::Is(position) => at(position.pole) == position.ball,
        Fact::First { pole } => downs().min() == Some(pole.index()),
        Fact::Last { pole } => downs().max() == Some(pole.index()),
        Fact::Same { poles } => at(poles[0]) == at(poles[1]),
        Fact::Differ { poles } => at(poles[0]) != at(poles[1]),
        Fact::If { when, then } => at(when.pole) != when.ball || at(then.pole) == then.ball,
        Fact::Count { span, down } => down_in(span) == usize::from(down),
        Fact::More { more, fewer } => down_in(more) > down_in(fewer),
        Fact::LongestRun { ball, length } => runs(ball).max() == Some(length.into()),
        Fact::Groups { groups } => {
            runs(Ball::Down).filter(|&length| length > 0).count() == usize::from(groups)
        }
        Fact::Picture { picture, right } => {
            picture.iter().zip(row).filter(|(a, b)| a == *b).count() == usize::from(right)
        }
        // A kind that this check has not learnt leaves no answer, so the sweep fails.
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_card_a_spare_card_and_the_hardest_step_are_all_seen() {
        let [one, two, three] = [1, 2, 3].map(|number| Pole::try_from(number).unwrap());
        let differ = Fact::Differ { poles: [one, two] };
        let same = Fact::Same {
            poles: [two, three],
        };
        let run = Fact::LongestRun {
            ball: Ball::Down,
            length: 2,
        };
        assert_eq!(Table::new(&[differ, same], 3).answer(), None);
        assert!(Table::new(&[differ, same, run], 3).has_spare_card());

        let chain = Table::new(&[differ, run], 3);
        assert_eq!(
            chain.answer(),
            Some(&vec![Ball::Up, Ball::Down, Ball::Down])
        );
        assert_eq!(
            (chain.has_spare_card(), chain.hardest_step()),
            (false, Some(1))
        );
        let ball = Ball::Up;
        let pair = [
            Fact::Groups { groups: 1 },
            Fact::LongestRun { ball, length: 1 },
            Fact::Same {
                poles: [one, three],
            },
        ];
        assert_eq!(Table::new(&pair, 3).hardest_step(), Some(2));
    }
}
