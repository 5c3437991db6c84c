//! FOOD: find three prices from three bills.
//!
//! The grade is how many bills the hardest step adds or subtracts: one, two or all three.

use std::array;
use std::fmt::{self, Display};

use serde::Serialize;

use super::{grade_of, solution};
use crate::Grade;
use crate::escape::mystery::dial::digits_of;
use crate::escape::mystery::phrase::{count, letter, list};
use crate::escape::mystery::{Evidence, Solution};
use crate::escape::{Object, Theme};
use crate::random::Random;

const FOODS: [Object; 3] = Theme::Food.objects();

/// An order and what it cost. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Bill {
    /// What hints call it: `A`, `B` or `C`.
    pub label: char,
    /// How many cakes, cheeses and burgers.
    pub counts: [u8; 3],
    /// In coins.
    pub total: u8,
}

pub(in crate::escape::mystery) fn cost(counts: [u8; 3], prices: [u8; 3]) -> u8 {
    counts
        .iter()
        .zip(prices)
        .map(|(count, price)| count * price)
        .sum()
}

pub(super) fn draft(_grade: Grade, random: &mut Random) -> Option<[Evidence; 3]> {
    let prices: [u8; 3] = array::from_fn(|_| random.within(1..=9) as u8);
    let orders: [[u8; 3]; 3] =
        array::from_fn(|_| array::from_fn(|_| random.pick(&[0, 0, 1, 1, 2, 2, 3])));
    let is_modest = |counts: &[u8; 3]| (2..=5).contains(&counts.iter().sum::<u8>());
    orders.iter().all(is_modest).then(|| {
        array::from_fn(|place| {
            let counts: [u8; 3] = orders[place];
            Evidence::Bill(Bill {
                label: letter(place),
                counts,
                total: cost(counts, prices),
            })
        })
    })
}

/// Bills added and subtracted so that only one unknown price is left.
pub(in crate::escape::mystery) struct Sum {
    /// 1, 0 or -1 for each bill.
    pub(in crate::escape::mystery) signs: [i32; 3],
    /// How many of each food are left.
    counts: [i32; 3],
    pub(in crate::escape::mystery) food: usize,
}

impl Sum {
    pub(in crate::escape::mystery) fn simplest(
        bills: &[Bill; 3],
        prices: [Option<i32>; 3],
    ) -> Option<Self> {
        let sums = (0..27).filter_map(|number| {
            let signs: [i32; 3] = [number / 9, number / 3 % 3, number % 3].map(|digit| digit - 1);
            let counts: [i32; 3] = array::from_fn(|food| {
                (0..3)
                    .map(|bill| signs[bill] * i32::from(bills[bill].counts[food]))
                    .sum()
            });
            let mut unknown = (0..3).filter(|&food| prices[food].is_none() && counts[food] != 0);
            let food: usize = unknown.next().filter(|&food| counts[food] > 0)?;
            unknown.next().is_none().then_some(Self {
                signs,
                counts,
                food,
            })
        });
        sums.min_by_key(Self::bills_used)
    }

    fn bills_used(&self) -> usize {
        self.signs.iter().filter(|&&sign| sign != 0).count()
    }

    /// `bill A plus bill C minus bill B`.
    fn words(&self) -> String {
        let with = |sign: i32| {
            (0..3)
                .filter(move |&bill| self.signs[bill] == sign)
                .map(|bill| format!("bill {}", letter(bill)))
        };
        let added: String = with(1).collect::<Vec<String>>().join(" plus ");
        [added]
            .into_iter()
            .chain(with(-1))
            .collect::<Vec<String>>()
            .join(" minus ")
    }
}

pub(super) fn solve(evidence: [&Evidence; 3]) -> Option<Solution> {
    let [
        &Evidence::Bill(first),
        &Evidence::Bill(second),
        &Evidence::Bill(third),
    ] = evidence
    else {
        return None;
    };
    let bills: [Bill; 3] = [first, second, third];
    let mut prices: [Option<i32>; 3] = [None; 3];
    let (mut steps, mut look, mut most_bills) = (Vec::new(), None, 0);
    while prices.contains(&None) {
        let sum = Sum::simplest(&bills, prices)?;
        let total: i32 = (0..3)
            .map(|bill| sum.signs[bill] * i32::from(bills[bill].total))
            .sum();
        let known: i32 = (0..3)
            .map(|food| sum.counts[food] * prices[food].unwrap_or(0))
            .sum();
        let (food, left): (Object, i32) = (FOODS[sum.food], sum.counts[sum.food]);
        let price: i32 = (total - known) / left;
        prices[sum.food] = Some(price);
        most_bills = most_bills.max(sum.bills_used());
        look.get_or_insert_with(|| {
            format!("Look at {}: only one kind of food is left.", sum.words())
        });
        steps.push(format!(
            "Take {}{}: {} for {}. So a {food} costs {price}.",
            sum.words(),
            if known == 0 {
                ""
            } else {
                ", and allow for the prices that you know"
            },
            count(left as u8, food.name()),
            total - known
        ));
    }
    let code: [u8; 3] = prices.map(|price| price.unwrap_or(0) as u8);
    let is_needed = |spare: &Bill| {
        let fits = |&other: &[u8; 3]| {
            bills
                .iter()
                .all(|bill| bill == spare || cost(bill.counts, other) == bill.total)
        };
        (111..1000)
            .map(digits_of)
            .filter(|other| !other.contains(&0) && *other != code)
            .any(|other| fits(&other))
    };
    steps.pop();
    bills.iter().all(is_needed).then_some(())?;
    solution(code, grade_of(most_bills, 1, 2), look?, steps)
}

impl Display for Bill {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ordered = self
            .counts
            .into_iter()
            .zip(FOODS)
            .filter(|&(number, _)| number > 0);
        let foods: String = list(ordered.map(|(number, food)| count(number, food.name())));
        write!(
            formatter,
            "Bill {}: {foods} cost {} coins.",
            self.label, self.total
        )
    }
}
