//! The sheets of all nine locks: how marks make statements true or false, and hints from marks.

use std::collections::HashSet;

use tricade_core::escape::mystery::sheet::{Advice, AdviceKind, Finding, Fit, Marks, Sheet};
use tricade_core::escape::mystery::{self, Mystery};
use tricade_core::escape::{self, Action, EscapeGame, Options};
use tricade_core::{Game, Grade};

struct Lock {
    name: String,
    sheet: Sheet,
    code: String,
    /// Every cell's right pick.
    truth: Marks,
}

impl Lock {
    fn of(mystery: &Mystery, seed: u64) -> Self {
        let sheet = Sheet::new(mystery).unwrap();
        let room = mystery.theme().map_or("EXIT".into(), |it| it.to_string());
        let picks = sheet.solution().pop().unwrap().findings;
        Self {
            name: format!("{room} {} {seed}", mystery.grade()),
            code: mystery::work_out(mystery).unwrap().code.to_string(),
            truth: Marks::default().with(picks.into_iter().filter(|it| it.holds)),
            sheet,
        }
    }

    fn is_true(&self, finding: Finding) -> bool {
        (self.truth.pick(finding.cell) == Some(finding.choice)) == finding.holds
    }

    /// About one claim in `rarity`, of those that a player can mark.
    fn random_marks(&self, dice: &mut Dice, rarity: u64, may_be_wrong: bool) -> Marks {
        let mut marks = Vec::new();
        for (place, cell) in self.sheet.cells().iter().enumerate() {
            for choice in 0..cell.choices.len() as u8 {
                let not = cell.can_rule_out.then_some(Finding::is_not(place, choice));
                for claim in [Finding::is(place, choice)].into_iter().chain(not) {
                    let is_wanted = match self.is_true(claim) {
                        true => dice.one_in(rarity),
                        false => may_be_wrong && dice.one_in(10 * rarity),
                    };
                    marks.extend((is_wanted && self.truth.pick(place).is_some()).then_some(claim));
                }
            }
        }
        Marks::default().with(marks)
    }
}

struct Dice(u64);

impl Dice {
    fn one_in(&mut self, sides: u64) -> bool {
        self.0 = (self.0.wrapping_mul(6_364_136_223_846_793_005)).wrapping_add(1);
        (self.0 >> 33).is_multiple_of(sides)
    }
}

fn locks(seeds: u64) -> Vec<Lock> {
    let mut locks = Vec::new();
    for (seed, &grade) in (0..seeds).flat_map(|seed| Grade::ALL.iter().map(move |it| (seed, it))) {
        let mut game = EscapeGame::new(Options::default().with_mystery(grade), seed.into());
        for action in escape::solve(&game).unwrap() {
            if action == Action::Try {
                locks.push(Lock::of(game.mystery().unwrap(), seed));
            }
            game.apply(action).unwrap();
        }
    }
    let kinds: HashSet<_> = locks
        .iter()
        .map(|it| it.name.rsplit_once(' ').unwrap().0)
        .collect();
    assert_eq!(kinds.len(), 27, "every lock at every grade");
    locks
}

#[test]
fn the_solution_reaches_the_code_and_its_marks_break_no_statement() {
    for lock in locks(20) {
        let steps = lock.sheet.solution();
        let mut marks = Marks::default();
        for step in &steps {
            println!("{}: {}", lock.name, step.text);
            assert!(
                step.findings.iter().all(|&it| lock.is_true(it)),
                "{}",
                lock.name
            );
            marks = marks.with(step.findings.clone());
            assert!(
                !lock.sheet.fits(&marks).contains(&Fit::Broken),
                "{}",
                lock.name
            );
        }
        assert!(
            steps
                .last()
                .unwrap()
                .text
                .ends_with(&format!("The code is {}.", lock.code))
        );
        let dials = String::from_iter((0..3).map(|dial| marks.pick(dial).unwrap().to_string()));
        assert!(lock.code.starts_with(&dials));
        assert!(lock.sheet.fits(&marks).contains(&Fit::Met), "{}", lock.name);
        assert!(
            lock.sheet
                .fits(&Marks::default())
                .iter()
                .all(|&it| it != Fit::Broken)
        );
    }
}

#[test]
fn one_wrong_pick_in_a_finished_sheet_breaks_a_statement() {
    for lock in locks(12).iter().filter(|it| !it.name.starts_with("LIGHT")) {
        let spoken_of = lock
            .sheet
            .statements()
            .iter()
            .flat_map(|it| it.cells.clone());
        for cell in spoken_of.collect::<HashSet<_>>() {
            let choices = lock.sheet.cells()[cell].choices.len() as u8;
            // The evidence may leave a note open that the drum never strikes.
            let Some(right) = lock.truth.pick(cell) else {
                continue;
            };
            let wrong = Finding::is(cell, (right + 1) % choices);
            let fits = lock.sheet.fits(&lock.truth.clone().with([wrong]));
            // A word that the reports have struck may fit the fact, but cannot be entered.
            let is_word = lock.sheet.cells()[cell].key == "word";
            assert!(
                is_word || fits.contains(&Fit::Broken),
                "{} {wrong:?}",
                lock.name
            );
        }
    }
}

#[test]
fn from_random_marks_every_hint_is_true_and_new_and_wrong_marks_come_first() {
    let (mut dice, mut kinds, mut resting) = (Dice(415), Vec::new(), 0);
    for lock in locks(20) {
        for (rarity, may_be_wrong) in [(2, false), (5, false), (3, true)] {
            let marks = lock.random_marks(&mut dice, rarity, may_be_wrong);
            let has_wrong = marks.findings().any(|it| !lock.is_true(it));
            let (mut hints, mut known): (Vec<Advice>, Marks) = (Vec::new(), marks.clone());
            while let Some(hint) = lock.sheet.advise(&marks, &hints) {
                let context = format!("{} {marks:?} {hint:?}", lock.name);
                assert_eq!(
                    hint.kind == AdviceKind::WrongMarks,
                    has_wrong && hints.is_empty(),
                    "{context}"
                );
                assert!(
                    hint.findings.iter().all(|&it| lock.is_true(it)),
                    "{context}"
                );
                let is_new = |it: &Finding| match it.holds {
                    true => known.pick(it.cell) != Some(it.choice),
                    false => known.get(it.cell).allows(it.choice),
                };
                match hint.kind {
                    AdviceKind::Look => assert!(!hint.statements.is_empty(), "{context}"),
                    AdviceKind::Step => assert!(is_new(&hint.findings[0]), "{context}"),
                    AdviceKind::WrongMarks => {
                        assert!(hint.findings.iter().all(is_new), "{context}")
                    }
                    AdviceKind::Answer => {
                        assert_eq!(
                            lock.sheet.next_advice(&marks, &hints),
                            AdviceKind::Answer,
                            "{context}"
                        );
                    }
                }
                assert!(!hints.contains(&hint) && hints.len() < 40, "{context}");
                resting += usize::from(hint.text.contains(" showed that "));
                known = known.with(hint.findings.clone());
                kinds.push(hint.kind);
                hints.push(hint);
            }
            assert!(
                (0..3).all(|dial| known.pick(dial) == lock.truth.pick(dial)),
                "{}",
                lock.name
            );
        }
    }
    for kind in [
        AdviceKind::WrongMarks,
        AdviceKind::Look,
        AdviceKind::Step,
        AdviceKind::Answer,
    ] {
        assert!(
            kinds.iter().filter(|&&it| it == kind).count() > 100,
            "{kind:?}"
        );
    }
    assert!(resting > 100);
}

#[test]
fn a_solved_sheet_gets_the_answer_and_a_set_lock_gets_nothing() {
    for lock in locks(12) {
        assert_eq!(lock.sheet.advise(&lock.truth, &[]), None, "{}", lock.name);
        let mut all_but_one_dial = lock.truth.clone();
        all_but_one_dial.set(2, Default::default());
        let hint = lock.sheet.advise(&all_but_one_dial, &[]).unwrap();
        assert!(
            matches!(hint.kind, AdviceKind::Answer | AdviceKind::Look),
            "{}",
            lock.name
        );
        let is_on_dials = lock.name.starts_with("FOOD") || lock.name.starts_with("EXIT");
        assert!(
            is_on_dials || hint.kind == AdviceKind::Answer,
            "{}",
            lock.name
        );
    }
}

#[test]
fn a_step_names_what_it_rests_on_when_it_settles_a_digit_that_its_shot_lacks() {
    let options = Options::default().with_mystery(Grade::Medium);
    let mut game = EscapeGame::new(options, 993_429_604_u64.into());
    for action in escape::solve(&game).unwrap() {
        if action == Action::Try && game.room_number() == 3 {
            break;
        }
        game.apply(action).unwrap();
    }
    let steps = Sheet::new(game.mystery().unwrap()).unwrap().solution();
    // Shot A is 730, and cannot rule out a 6 by itself.
    let six_is_out = Finding::is(3 + 6, 3);
    let step = steps
        .iter()
        .find(|it| it.findings.contains(&six_is_out))
        .unwrap();
    assert!(
        step.statements != [0] || step.text.contains(" showed that "),
        "{}",
        step.text
    );
}

#[test]
fn marks_that_no_sheet_has_are_ignored() {
    let strays = Marks::default().with([
        Finding::is(999, 0),
        Finding::is(3, 200),
        Finding::is_not(0, 15),
    ]);
    for lock in locks(12) {
        assert_eq!(lock.sheet.fits(&strays), lock.sheet.fits(&Marks::default()));
        assert_eq!(
            lock.sheet.advise(&strays, &[]),
            lock.sheet.advise(&Marks::default(), &[])
        );
    }
}
