//! FOOD: the dials are the prices, and each bill has a cell that adds it to a sum or subtracts it.

use super::{Room, Step, cell, fit, statement};
use crate::escape::mystery::phrase::count;
use crate::escape::mystery::puzzle::food::{Sum, cost};
use crate::escape::mystery::sheet::wording::capitalised;
use crate::escape::mystery::sheet::{Cell, CellKind, DIALS, Finding, Fit, Marks, Statement};
use crate::escape::mystery::{Bill, Dial, Evidence};
use crate::escape::{Object, Theme};

const FOODS: [Object; 3] = Theme::Food.objects();
/// The sign that each choice of a bill's cell stands for.
const SIGNS: [i32; 2] = [1, -1];

pub(super) struct Bills {
    bills: [Bill; 3],
    prices: [u8; 3],
}

impl Bills {
    pub(super) fn new(evidence: &[&Evidence], prices: [u8; 3]) -> Option<Self> {
        let [
            Evidence::Bill(first),
            Evidence::Bill(second),
            Evidence::Bill(third),
        ] = evidence
        else {
            return None;
        };
        Some(Self {
            bills: [*first, *second, *third],
            prices,
        })
    }

    fn counts(&self, signs: [i32; 3]) -> [i32; 3] {
        std::array::from_fn(|food| self.summed(signs, |bill| bill.counts[food]))
    }

    fn summed(&self, signs: [i32; 3], amount: impl Fn(&Bill) -> u8) -> i32 {
        (self.bills.iter().zip(signs))
            .map(|(bill, sign)| sign * i32::from(amount(bill)))
            .sum()
    }

    /// `A + B − C: 2 cakes − 1 burger = 7`, and then the same with the known prices taken away.
    fn equation(&self, signs: [i32; 3], marks: &Marks) -> String {
        let (counts, total): ([i32; 3], i32) =
            (self.counts(signs), self.summed(signs, |bill| bill.total));
        let bills: String = terms(signs, |bill, _| format!("bill {}", self.bills[bill].label));
        let mut words = format!(
            "{} gives {} = {}.",
            capitalised(&bills),
            foods(counts),
            number(total)
        );
        let (unknown, known): ([i32; 3], i32) = priced(counts, marks);
        if unknown != counts && unknown != [0; 3] {
            words += &format!(
                " With the prices so far, {} = {}.",
                foods(unknown),
                number(total - known)
            );
        }
        words
    }
}

/// The foods that have no price on their dial yet, and what the others cost.
fn priced(counts: [i32; 3], marks: &Marks) -> ([i32; 3], i32) {
    let unknown = |food: usize| counts[food] * i32::from(marks.pick(food).is_none());
    let cost = |food: usize| counts[food] * marks.pick(food).map_or(0, i32::from);
    (std::array::from_fn(unknown), (0..DIALS).map(cost).sum())
}

fn foods(counts: [i32; 3]) -> String {
    terms(counts, |food, number| count(number, FOODS[food].name()))
}

/// A sum in words, with what is added before what is subtracted.
fn terms(amounts: [i32; 3], name: impl Fn(usize, u8) -> String) -> String {
    let mut places = Vec::from_iter((0..3).filter(|&place| amounts[place] != 0));
    places.sort_by_key(|&place| amounts[place] < 0);
    let term = |(order, &place): (usize, &usize)| {
        let sign: &str = match (order, amounts[place] < 0) {
            (0, false) => "",
            (0, true) => "−",
            (_, false) => " + ",
            (_, true) => " − ",
        };
        format!("{sign}{}", name(place, amounts[place].unsigned_abs() as u8))
    };
    let sum = String::from_iter(places.iter().enumerate().map(term));
    if sum.is_empty() {
        "nothing".to_owned()
    } else {
        sum
    }
}

fn number(value: i32) -> String {
    value.to_string().replace('-', "−")
}

impl Room for Bills {
    fn dials(&self) -> [Cell; 3] {
        Dial::ALL.map(|dial| {
            let food: Object = FOODS[dial as usize];
            cell(
                CellKind::Dial(dial),
                food,
                format!("the price of a {food}"),
                0..10,
            )
        })
    }

    fn cells(&self) -> Vec<Cell> {
        let bill = |(place, bill): (u8, &Bill)| {
            cell(
                CellKind::Bill(place),
                bill.label,
                format!("bill {}", bill.label),
                ["added", "subtracted"],
            )
        };
        (0..).zip(&self.bills).map(bill).collect()
    }

    fn answers(&self) -> Vec<Option<u8>> {
        vec![None; 3]
    }

    fn statements(&self) -> Vec<Statement> {
        let bill = |bill: Bill| {
            let foods = (0..DIALS).filter(|&food| bill.counts[food] > 0);
            statement(format!("bill {}", bill.label), bill, foods)
        };
        self.bills.map(bill).to_vec()
    }

    fn fits(&self, marks: &Marks) -> Vec<Fit> {
        let prices: [u8; 3] = std::array::from_fn(|food| marks.pick(food).unwrap_or(0));
        let of_bill = |bill: Bill| {
            let is_priced: bool =
                (0..DIALS).all(|it| bill.counts[it] == 0 || marks.pick(it).is_some());
            fit(is_priced.then(|| cost(bill.counts, prices) == bill.total))
        };
        self.bills.map(of_bill).to_vec()
    }

    fn step(&self, _: &[Cell], known: &Marks) -> Option<Step> {
        let prices: [Option<i32>; 3] = std::array::from_fn(|food| known.pick(food).map(i32::from));
        let Sum { signs, food, .. } = Sum::simplest(&self.bills, prices)?;
        let used = (0..DIALS).filter(|&other| other != food && self.counts(signs)[other] != 0);
        let price: u8 = self.prices[food];
        Some(Step {
            statements: (0..3).filter(|&bill| signs[bill] != 0).collect(),
            rests_on: used
                .map(|other| Finding::is(other, self.prices[other]))
                .collect(),
            argument: format!(
                "{} So a {} costs {price}.",
                self.equation(signs, known),
                FOODS[food]
            ),
            findings: vec![Finding::is(food, price)],
            is_last: self.is_filled_in(known),
        })
    }

    fn is_filled_in(&self, marks: &Marks) -> bool {
        (0..DIALS)
            .filter(|&food| marks.pick(food).is_none())
            .count()
            <= 1
    }

    fn remark(&self, cell: usize, marks: &Marks) -> Option<String> {
        let Bill {
            label,
            counts,
            total,
        }: Bill = *self.bills.get(cell.checked_sub(DIALS)?)?;
        match priced(counts.map(i32::from), marks) {
            (unknown, _) if unknown == counts.map(i32::from) => None,
            ([0, 0, 0], known) => Some(format!("at your prices, bill {label} comes to {known}")),
            (unknown, known) => Some(format!(
                "at your prices, bill {label} leaves {} = {}",
                foods(unknown),
                number(i32::from(total) - known)
            )),
        }
    }

    fn working(&self, marks: &Marks) -> Option<String> {
        let sign = |bill: usize| {
            marks
                .pick(DIALS + bill)
                .map_or(0, |it| SIGNS[usize::from(it)])
        };
        let signs: [i32; 3] = std::array::from_fn(sign);
        (signs != [0; 3]).then(|| self.equation(signs, marks))
    }
}
