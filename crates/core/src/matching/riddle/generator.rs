//! Makes a riddle for a secret: deal true facts until one pattern is left, take back the spare
//! ones, and start again unless the hand has the grade that was asked for.
//!
//! The secret is drawn first and kept through every deal, so the secrets are equally likely however
//! hard some of them are to describe. Every draw and every test here decides which riddle a seed
//! gives, so a change needs a new version of the rules.

use std::mem::discriminant;
use std::ops::RangeInclusive;

use super::candidates::Candidates;
use super::fact::{groups, longest_run};
use super::{Fact, MAX_CARDS, Marks, Position, Reasoner, Ribbon, Span, route};
use crate::matching::{Ball, Pattern, Pole};
use crate::random::Random;
use crate::{Grade, Seed};

const FACT_STREAM: u64 = 1;
const RIBBON_STREAM: u64 = 2;

/// The most poles that a ribbon passes over is one less, so that it is easy to follow by eye.
const RIBBON_REACH: u8 = 3;
const MIN_CARDS: usize = 4;
/// A deal that has not closed in on the secret after so many draws is given up.
const DRAWS: usize = 24;

/// What a grade asks for.
struct Recipe {
    /// How many cards the hardest step combines.
    hardest_step: usize,
    ribbons: usize,
    /// The kinds that are dealt. One that stands twice is dealt twice as often.
    deck: &'static [Kind],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Is,
    Edge,
    Pair,
    If,
    Count,
    More,
    LongestRun,
    Groups,
    Picture,
}

const fn recipe(grade: Grade) -> Recipe {
    use Kind::{Count, Edge, Groups, If, Is, LongestRun, More, Pair, Picture};
    match grade {
        Grade::Easy => Recipe {
            hardest_step: 1,
            ribbons: 0,
            deck: &[
                Is, Edge, Edge, Edge, Pair, Pair, If, If, Count, Count, More, LongestRun, Groups,
                Picture,
            ],
        },
        Grade::Medium => Recipe {
            hardest_step: 2,
            ribbons: 3,
            deck: &[
                Edge, Edge, Pair, Pair, If, If, If, Count, Count, More, More, LongestRun, Groups,
                Picture,
            ],
        },
        Grade::Hard => Recipe {
            hardest_step: 3,
            ribbons: 5,
            deck: &[
                Pair, Pair, If, If, If, Count, Count, More, More, LongestRun, Groups, Picture,
            ],
        },
    }
}

/// At least two balls are down, so that no first click wins, and at least one is up.
pub(in crate::matching) fn draw_secret(poles: u8, random: &mut Random) -> Pattern {
    let is_fit = |pattern: &Pattern| (2..u32::from(poles)).contains(&pattern.bits().count_ones());
    let secrets: Vec<Pattern> = Pattern::every(poles).filter(is_fit).collect();
    random.pick(&secrets)
}

pub(super) fn facts(grade: Grade, seed: Seed, secret: Pattern) -> Vec<Fact> {
    let recipe: Recipe = recipe(grade);
    let mut dealer = Dealer {
        random: Random::new(seed, FACT_STREAM),
        secret,
    };
    let blank = Marks::blank(secret.len());
    loop {
        let Some(mut hand) = dealer.deal(recipe.deck) else {
            continue;
        };
        take_back_spares(&mut hand);
        if !(MIN_CARDS..=MAX_CARDS).contains(&hand.len()) || !is_varied(&hand) {
            continue;
        }
        // The grade is pinned from both sides: no reasoning does with fewer cards at a time, and
        // steps that a hint can explain do with this many.
        let reasoner = Reasoner::over(hand.iter().map(|dealt| dealt.allowed).collect());
        if reasoner.yields_to(blank, recipe.hardest_step)
            && !reasoner.yields_to(blank, recipe.hardest_step - 1)
            && reasoner.finishes(blank, recipe.hardest_step)
        {
            // The order of the deal would tell where to begin.
            dealer.random.shuffle(&mut hand);
            return hand.iter().map(|dealt| dealt.fact).collect();
        }
    }
}

/// Ribbons that matter: clicking the poles of the down balls does not reach the secret.
pub(super) fn ribbons(grade: Grade, seed: Seed, secret: Pattern) -> Vec<Ribbon> {
    let count: usize = recipe(grade).ribbons;
    let start = Pattern::all_up(secret.len());
    let mut random = Random::new(seed, RIBBON_STREAM);
    if count == 0 {
        return Vec::new();
    }
    loop {
        let ribbons: Vec<Ribbon> = tie(count, start, &mut random);
        let mut clicks: Vec<Pole> = route(&ribbons, start, secret);
        clicks.sort();
        if clicks.len() >= 2 && clicks != route(&[], start, secret) {
            return ribbons;
        }
    }
}

/// Each ribbon has a pole of its own, and runs forward in a shuffled order, so none closes a loop.
fn tie(count: usize, balls: Pattern, random: &mut Random) -> Vec<Ribbon> {
    let mut order: Vec<Pole> = balls.poles().collect();
    loop {
        random.shuffle(&mut order);
        let mut ribbons: Vec<Ribbon> = Vec::new();
        for (place, &from) in order.iter().enumerate() {
            let is_near = |to: &Pole| from.number().abs_diff(to.number()) <= RIBBON_REACH;
            let near: Vec<Pole> = order[place + 1..].iter().copied().filter(is_near).collect();
            if !near.is_empty() {
                let to: Pole = random.pick(&near);
                ribbons.push(Ribbon { from, to });
            }
        }
        if ribbons.len() >= count {
            random.shuffle(&mut ribbons);
            ribbons.truncate(count);
            ribbons.sort();
            return ribbons;
        }
    }
}

#[derive(Clone, Copy)]
struct Dealt {
    fact: Fact,
    allowed: Candidates,
}

fn take_back_spares(hand: &mut Vec<Dealt>) {
    for place in (0..hand.len()).rev() {
        let card: Dealt = hand.remove(place);
        let left = hand
            .iter()
            .fold(Candidates::ANY, |left, other| left & other.allowed);
        if left.count() > 1 {
            hand.insert(place, card);
        }
    }
}

/// At most one kind of fact stands twice.
fn is_varied(hand: &[Dealt]) -> bool {
    let is_repeat = |place: &usize| {
        let kind = discriminant(&hand[*place].fact);
        hand[..*place]
            .iter()
            .any(|dealt| discriminant(&dealt.fact) == kind)
    };
    (0..hand.len()).filter(is_repeat).count() <= 1
}

struct Dealer {
    random: Random,
    secret: Pattern,
}

impl Dealer {
    /// Facts that leave only the secret, each of which ruled out something when it was dealt.
    fn deal(&mut self, deck: &[Kind]) -> Option<Vec<Dealt>> {
        let (mut hand, mut left) = (Vec::new(), Candidates::ANY);
        let mut deck: Vec<Kind> = deck.to_vec();
        for _ in 0..DRAWS {
            let kind: Kind = self.random.pick(&deck);
            let Some(fact) = self.fact(kind) else {
                continue;
            };
            let allowed = Candidates::allowed_by(fact, self.secret.len());
            if left & allowed == left {
                continue;
            }
            left = left & allowed;
            hand.push(Dealt { fact, allowed });
            if left.count() == 1 {
                return Some(hand);
            }
            // One card that gives balls away is a foothold, and a second picture is a chore.
            match kind {
                Kind::Is | Kind::Edge => deck.retain(|kind| !matches!(kind, Kind::Is | Kind::Edge)),
                Kind::Picture => deck.retain(|&other| other != kind),
                Kind::Pair | Kind::If | Kind::Count | Kind::More => {}
                Kind::LongestRun | Kind::Groups => {}
            }
        }
        None
    }

    /// A true fact of this kind, or `None` if the one drawn would be false or give too much away.
    fn fact(&mut self, kind: Kind) -> Option<Fact> {
        let (secret, poles): (Pattern, u8) = (self.secret, self.secret.len());
        let fact: Fact = match kind {
            Kind::Is => Fact::Is(self.two_balls()[0]),
            Kind::Edge => {
                let inward: u8 = self.within(1..=2);
                let first = Fact::First {
                    pole: pole(1 + inward),
                };
                let last = Fact::Last {
                    pole: pole(poles - inward),
                };
                self.random.pick(&[first, last])
            }
            Kind::Pair => {
                let [a, b] = self.two_balls();
                let poles: [Pole; 2] = [a.pole.min(b.pole), a.pole.max(b.pole)];
                if a.ball == b.ball {
                    Fact::Same { poles }
                } else {
                    Fact::Differ { poles }
                }
            }
            Kind::If => {
                // It is read forwards, read backwards, or its condition is false and idle.
                let [a, b] = self.two_balls();
                let readings = [[a, b], [a.flipped(), b.flipped()], [a.flipped(), b]];
                let [when, then] = self.random.pick(&readings);
                Fact::If { when, then }
            }
            Kind::Count => {
                let length: u8 = self.within(3..=5);
                let span: Span = self.span(length, 1..=poles);
                let down = Some(span.down_in(secret)).filter(|down| (1..length).contains(down))?;
                Fact::Count { span, down }
            }
            Kind::More => {
                let length: u8 = self.within(2..=3);
                let left: Span = self.span(length, 1..=poles - length);
                let right: Span = self.span(length, left.last.number() + 1..=poles);
                let [more, fewer] = if left.down_in(secret) > right.down_in(secret) {
                    [left, right]
                } else {
                    [right, left]
                };
                Fact::More { more, fewer }
            }
            Kind::LongestRun => {
                let ball: Ball = self.random.pick(&[Ball::Up, Ball::Down]);
                let length =
                    Some(longest_run(secret, ball)).filter(|run| (1..poles - 1).contains(run))?;
                Fact::LongestRun { ball, length }
            }
            Kind::Groups => Fact::Groups {
                groups: groups(secret),
            },
            Kind::Picture => {
                // With about half of its balls right, a picture says little and asks much counting.
                let right: u8 = self.random.pick(&[1, 2, poles - 2, poles - 1]);
                let mut picture: Pattern = secret;
                for &wrong in &self.shuffled()[usize::from(right)..] {
                    picture.flip(wrong);
                }
                Fact::Picture { picture, right }
            }
        };
        fact.holds(secret).then_some(fact)
    }

    fn shuffled(&mut self) -> Vec<Pole> {
        let mut poles: Vec<Pole> = self.secret.poles().collect();
        self.random.shuffle(&mut poles);
        poles
    }

    /// Two different balls, as the secret has them.
    fn two_balls(&mut self) -> [Position; 2] {
        let poles: Vec<Pole> = self.shuffled();
        [poles[0], poles[1]].map(|pole| Position {
            pole,
            ball: self.secret.ball(pole),
        })
    }

    fn span(&mut self, length: u8, inside: RangeInclusive<u8>) -> Span {
        let first: u8 = self.within(*inside.start()..=inside.end() + 1 - length);
        Span {
            first: pole(first),
            last: pole(first + length - 1),
        }
    }

    fn within(&mut self, range: RangeInclusive<u8>) -> u8 {
        let (low, high) = range.into_inner();
        self.random.within(low.into()..=high.into()) as u8
    }
}

fn pole(number: u8) -> Pole {
    Pole::try_from(number).expect("facts are drawn from the game's own poles")
}
