//! Matching Code as an environment. It reads only the public views.

use super::{Environment, Layout, PUZZLE_PATIENCE, Pace, Played, Sheet, play_move, whole};
use crate::matching::{self, Action, Ball, Fact, MatchingGame, Mode, Pole, Position, Span};
use crate::{Game, GameAction};

const POLES: usize = 8;
const CARDS: usize = 6;
const FACT_KINDS: usize = 11;
const PER_CARD: usize = FACT_KINDS + 2 * POLES + 1;

impl Environment for MatchingGame {
    /// A click has its pole's number, so 0 is never allowed.
    const LEARNER_ACTIONS: u8 = POLES as u8 + 1;
    const V2_LENGTH: usize = Self::BLANK_OBSERVATION.len() + 1 + POLES * POLES + CARDS * PER_CARD;
    const PATIENCE: u16 = PUZZLE_PATIENCE;

    fn allows(&self, number: u8) -> bool {
        Action::from_number(number)
            .is_some_and(|action| matches!(action, Action::Click(_)) && self.check(action).is_ok())
    }

    fn act(&mut self, number: u8, _: Pace) -> Played {
        play_move(self, number)
    }

    fn expert_moves(&self, _: Pace) -> Vec<u8> {
        let is_click = |action: &Action| matches!(action, Action::Click(_));
        let clicks = matching::solve(self).into_iter().filter(is_click);
        clicks.map(Action::number).collect()
    }

    fn merit(&self) -> f32 {
        self.progress()
    }

    fn write_observation(&self, layout: Layout, numbers: &mut [f32]) {
        let (first, rest) = numbers.split_at_mut(Self::BLANK_OBSERVATION.len());
        self.observe(whole(first));
        match layout {
            Layout::V1 => {}
            Layout::V2 => write_riddle(self, Sheet::blank(rest)),
        }
    }
}

fn write_riddle(game: &MatchingGame, mut sheet: Sheet<'_>) {
    sheet.put([f32::from(game.options().mode() == Mode::Riddle)]);
    let ties = game.ribbons().iter();
    sheet.mark(
        POLES * POLES,
        ties.map(|it| it.from.index() * POLES + it.to.index()),
    );
    for (mut card, &fact) in sheet.rows(CARDS, PER_CARD).zip(game.facts()) {
        let Card {
            kind,
            first,
            second,
            count,
        } = Card::of(fact);
        card.mark(FACT_KINDS, [kind]);
        card.put(first);
        card.put(second);
        card.put([f32::from(count) / POLES as f32]);
    }
}

/// A fact in the one shape that all kinds share.
struct Card {
    kind: usize,
    first: [f32; POLES],
    second: [f32; POLES],
    count: u8,
}

impl Card {
    fn of(fact: Fact) -> Self {
        let card = |kind, first, second, count| Self {
            kind,
            first,
            second,
            count,
        };
        let none = [0.0; POLES];
        let pole = |pole: Pole| row([(pole, Ball::Up)]);
        let span = |span: Span| row(span.poles().map(|pole| (pole, Ball::Up)));
        let at = |position: Position| row([(position.pole, position.ball)]);
        match fact {
            Fact::Is(position) => card(0, at(position), none, 0),
            Fact::First { pole: first } => card(1, pole(first), none, 0),
            Fact::Last { pole: last } => card(2, pole(last), none, 0),
            Fact::Same { poles } => card(3, pole(poles[0]), pole(poles[1]), 0),
            Fact::Differ { poles } => card(4, pole(poles[0]), pole(poles[1]), 0),
            Fact::If { when, then } => card(5, at(when), at(then), 0),
            Fact::Count {
                span: counted,
                down,
            } => card(6, span(counted), none, down),
            Fact::More { more, fewer } => card(7, span(more), span(fewer), 0),
            Fact::LongestRun { ball, length } => card(8, [sign(ball); POLES], none, length),
            Fact::Groups { groups } => card(9, none, none, groups),
            Fact::Picture { picture, right } => {
                card(10, row(picture.poles().zip(picture.iter())), none, right)
            }
        }
    }
}

fn row(balls: impl IntoIterator<Item = (Pole, Ball)>) -> [f32; POLES] {
    let mut row = [0.0; POLES];
    for (pole, ball) in balls {
        row[pole.index()] = sign(ball);
    }
    row
}

fn sign(ball: Ball) -> f32 {
    match ball {
        Ball::Up => 1.0,
        Ball::Down => -1.0,
    }
}
