//! The desk at one lock of a Mystery.
//!
//! The dials are marks like any other, so that they can be undone and rubbed out. The game's own
//! dials are turned only when the lock is tried. A mark that settles a digit sets its dial in the same move.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use tricade_core::Game;
use tricade_core::escape::mystery::sheet::{
    Advice, AdviceKind, Cell, CellKind, DIALS, Finding, Fit, Mark, Marks, Sheet,
};
use tricade_core::escape::mystery::{Dial, Mystery};
use tricade_core::escape::{Action, EscapeGame, Hint, Refusal, Theme};

use super::History;

/// Sets the marks on some cells.
type Change = Vec<(usize, Mark)>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LockDesk {
    marks: Marks,
    history: History<Change>,
    /// The cell that the keypad writes in, once the player has chosen one.
    cursor: Option<usize>,
    /// Whether a press on a plot plants a bulb. If not, it crosses the plot out.
    is_planting: bool,
    hints: Vec<Advice>,
    /// The place of the hint that is showing.
    shown_hint: Option<usize>,
    #[serde(skip)]
    sheet: OnceLock<Option<Arc<Sheet>>>,
    /// A view is made in every frame, and this takes a search.
    #[serde(skip)]
    next_hint: OnceLock<AdviceKind>,
}

/// What the player can do at the desk, short of trying the lock or asking for a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LockInput {
    /// Moves the cursor to a cell.
    Select(usize),
    /// Makes a mark. On a dial, that moves the cursor on to the next.
    Set(Finding),
    /// Makes a mark, or rubs it out if it is there.
    Toggle(Finding),
    /// Rubs out all of a cell's marks.
    RubOut(usize),
    /// Rubs out the dial at the cursor or, if that is blank, the one before.
    Backspace,
    /// Chooses whether a press on a plot plants a bulb.
    Planting(bool),
    /// Shows the hint before this one. After the first it shows none, and then the last again.
    LeafHints,
}

impl LockDesk {
    /// The desk that the game alone implies: its dials, and the hints that it gave.
    pub fn of(mystery: &Mystery) -> Self {
        let mut desk = Self::default();
        let dials = (0..)
            .zip(mystery.dials())
            .filter_map(|(cell, it)| Some(Finding::is(cell, it?.value())));
        let word = mystery
            .words()
            .iter()
            .position(|&word| Some(word) == mystery.word());
        desk.marks =
            Marks::default().with(dials.chain(word.map(|it| Finding::is(DIALS, it as u8))));
        let hints = mystery
            .hints()
            .iter()
            .filter(|hint| !matches!(hint, Hint::Search(_)));
        desk.hints = hints
            .map(|hint| Advice::in_words(hint.to_string()))
            .collect();
        desk.shown_hint = desk.hints.len().checked_sub(1);
        desk
    }

    /// A desk with these steps pencilled in, which shows the last of them.
    pub fn showing(&self, steps: &[Advice]) -> Self {
        Self {
            marks: Marks::default().with(steps.iter().flat_map(|step| step.findings.clone())),
            hints: steps.to_vec(),
            shown_hint: steps.len().checked_sub(1),
            cursor: steps
                .last()
                .and_then(|step| Some(step.findings.first()?.cell)),
            sheet: self.sheet.clone(),
            ..Self::default()
        }
    }

    /// The sheet, once all the evidence is found.
    pub fn sheet(&self, mystery: &Mystery) -> Option<&Sheet> {
        self.sheet
            .get_or_init(|| Sheet::new(mystery).map(Arc::new))
            .as_deref()
    }

    pub(super) fn forget_sheet(&mut self) {
        (self.sheet, self.next_hint) = Default::default();
    }

    /// The marks, less any that a damaged file has on cells which do not exist.
    pub fn marks(&self, sheet: &Sheet) -> Marks {
        sheet.fitted(&self.marks)
    }

    pub fn fits(&self, sheet: &Sheet) -> Vec<Fit> {
        sheet.fits(&self.marks)
    }

    /// The cell that the keypad writes in. It starts on the first that is not a dial, if there is one.
    pub fn cursor(&self, sheet: &Sheet) -> usize {
        let cells: &[Cell] = sheet.cells();
        let is_pencilled = |cell: &Cell| has_keypad(cell) && !is_on_lock(cell);
        let keyed = |place: usize| match cells.get(place)? {
            Cell {
                kind: CellKind::Bar { dial, .. },
                ..
            } => Some(*dial as usize),
            cell => has_keypad(cell).then_some(place),
        };
        (self.cursor.and_then(keyed))
            .unwrap_or_else(|| cells.iter().position(is_pencilled).unwrap_or(0))
    }

    pub fn is_planting(&self) -> bool {
        self.is_planting
    }

    pub fn hints(&self) -> &[Advice] {
        &self.hints
    }

    /// The hint that is showing, and its number from 1.
    pub fn shown_hint(&self) -> Option<(usize, &Advice)> {
        let place: usize = self.shown_hint?;
        Some((place + 1, self.hints.get(place)?))
    }

    pub fn can_undo(&self) -> bool {
        self.history.to_undo().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.history.to_redo().is_some()
    }

    /// Whether the last move was made on the lock itself, and not in the working.
    pub fn was_lock_set_last(&self, sheet: &Sheet) -> bool {
        let last = self.history.to_undo().and_then(|change| change.first());
        last.is_none_or(|&(cell, _)| sheet.cells().get(cell).is_some_and(is_on_lock))
    }

    pub fn can_clear(&self) -> bool {
        !self.marks.is_empty()
    }

    pub fn take(&mut self, input: LockInput, sheet: &Sheet) {
        let mark = |cell: usize| self.marks.get(cell);
        match input {
            LockInput::Select(cell) => self.cursor = Some(cell),
            LockInput::Set(finding) => {
                self.pencil(finding.cell, mark(finding.cell).with(finding), sheet);
                let is_on_lock = |cell: usize| sheet.cells().get(cell).is_some_and(is_on_lock);
                if finding.holds && is_on_lock(finding.cell) {
                    self.cursor = Some(finding.cell + usize::from(is_on_lock(finding.cell + 1)));
                }
            }
            LockInput::Toggle(finding) => {
                let old: Mark = mark(finding.cell);
                let new: Mark = if old.says(finding) {
                    old.without(finding)
                } else {
                    old.with(finding)
                };
                self.pencil(finding.cell, new, sheet);
            }
            LockInput::RubOut(cell) => self.pencil(cell, Mark::default(), sheet),
            LockInput::Backspace => {
                let cursor: usize = self.cursor(sheet);
                let cell: usize = cursor.saturating_sub(usize::from(mark(cursor).pick().is_none()));
                if let Some(pick) = mark(cell).pick() {
                    self.take(LockInput::Toggle(Finding::is(cell, pick)), sheet);
                }
                self.cursor = Some(cell);
            }
            LockInput::Planting(is_on) => self.is_planting = is_on,
            LockInput::LeafHints => {
                self.shown_hint = self.shown_hint.unwrap_or(self.hints.len()).checked_sub(1);
            }
        }
    }

    /// Rubs out every mark and dial, as one move. It returns the cells that had any.
    pub fn clear(&mut self) -> Vec<usize> {
        let mut cells = Vec::from_iter(self.marks.findings().map(|finding| finding.cell));
        cells.dedup();
        self.change(cells.iter().map(|&cell| (cell, Mark::default())).collect());
        self.cursor = None;
        cells
    }

    /// Undoes the last move, and returns the cells that it changed.
    pub fn undo(&mut self) -> Option<Vec<usize>> {
        let change: Change = self.history.to_undo()?.clone();
        let forward: Change = self.write(&change);
        self.history.note_undo(forward);
        Some(self.point_at(&change))
    }

    pub fn redo(&mut self) -> Option<Vec<usize>> {
        let change: Change = self.history.to_redo()?.clone();
        let back: Change = self.write(&change);
        self.history.note_redo(back);
        Some(self.point_at(&change))
    }

    /// What is set on the lock, as it would be typed.
    ///
    /// # Errors
    ///
    /// A dial, or the exit's word, is blank.
    pub fn code(&self, mystery: &Mystery) -> Result<String, Refusal> {
        let digit = |dial: Dial| {
            self.marks
                .pick(dial as usize)
                .map(|it| it.to_string())
                .ok_or(Refusal::DialUnset(dial))
        };
        let digits: String = Dial::ALL
            .into_iter()
            .map(digit)
            .collect::<Result<String, Refusal>>()?;
        if mystery.theme().is_some() {
            return Ok(digits);
        }
        let word = self
            .marks
            .pick(DIALS)
            .and_then(|it| mystery.words().get(usize::from(it)));
        Ok(format!("{digits}-{}", word.ok_or(Refusal::WordUnset)?))
    }

    /// Puts a code that was tried and found wrong on the dials. A player who was setting the dials
    /// goes back to the first, and one who was marking keeps their place.
    pub fn note_wrong_code(&mut self, mystery: &Mystery) {
        let tried: Marks = Self::of(mystery).marks;
        self.change(
            tried
                .findings()
                .map(|it| (it.cell, self.marks.get(it.cell).with(it)))
                .collect(),
        );
        if self
            .sheet(mystery)
            .is_none_or(|it| self.was_lock_set_last(it))
        {
            self.cursor = Some(0);
        }
    }

    /// Whether the lock shows a code that has been tried.
    pub fn is_jammed(&self, mystery: &Mystery) -> bool {
        (self.code(mystery))
            .is_ok_and(|code| mystery.wrong().iter().any(|it| it.to_string() == code))
    }

    /// The most that the next hint would give away.
    pub fn next_hint(&self, sheet: &Sheet, mystery: &Mystery) -> AdviceKind {
        *(self.next_hint).get_or_init(|| sheet.next_advice(&self.believed(mystery), &self.hints))
    }

    /// Adds the next hint and shows it. If there is nothing new to tell, it shows the last again.
    pub fn add_hint(&mut self, sheet: &Sheet, mystery: &Mystery) -> Option<&Advice> {
        let before: usize = self.hints.len();
        self.hints
            .extend(sheet.advise(&self.believed(mystery), &self.hints));
        self.shown_hint = self.hints.len().checked_sub(1);
        self.next_hint = OnceLock::new();
        self.hints.get(before)
    }

    /// The marks, without dials that the player already knows to be wrong. Where the dials are the
    /// working, they stay.
    fn believed(&self, mystery: &Mystery) -> Marks {
        let mut marks: Marks = self.marks.clone();
        if self.is_jammed(mystery) && mystery.theme().is_some_and(|theme| theme != Theme::Food) {
            (0..DIALS).for_each(|dial| marks.set(dial, Mark::default()));
        }
        marks
    }

    /// Changes one cell, and each dial whose digit that settles or unsettles.
    fn pencil(&mut self, cell: usize, mark: Mark, sheet: &Sheet) {
        let mut marks: Marks = self.marks.clone();
        marks.set(cell, mark);
        let [before, after] = [&self.marks, &marks].map(|it| sheet.settled_digits(it));
        for dial in (0..DIALS).filter(|&dial| before[dial] != after[dial]) {
            let is = |digit: u8| Finding::is(dial, digit);
            let own: Mark = marks.get(dial);
            let rest: Mark = before[dial].map_or(own, |old| own.without(is(old)));
            marks.set(dial, after[dial].map_or(rest, |new| rest.with(is(new))));
        }
        let cells = [cell]
            .into_iter()
            .chain((0..DIALS).filter(|&it| it != cell));
        self.change(cells.map(|it| (it, marks.get(it))).collect());
    }

    fn change(&mut self, mut change: Change) {
        change.retain(|&(cell, mark)| self.marks.get(cell) != mark);
        if !change.is_empty() {
            let back: Change = self.write(&change);
            self.history.note(back);
        }
    }

    /// Makes a change, and returns the one that undoes it.
    fn write(&mut self, change: &Change) -> Change {
        let back = Vec::from_iter(change.iter().map(|&(cell, _)| (cell, self.marks.get(cell))));
        change
            .iter()
            .for_each(|&(cell, mark)| self.marks.set(cell, mark));
        self.next_hint = OnceLock::new();
        let is_marked = |it: &Finding| self.marks.get(it.cell).says(it.negated());
        let is_obeyed = |(_, hint): (usize, &Advice)| {
            hint.kind == AdviceKind::WrongMarks && !hint.findings.iter().any(is_marked)
        };
        if self.shown_hint().is_some_and(is_obeyed) {
            self.shown_hint = None;
        }
        back
    }

    fn point_at(&mut self, change: &Change) -> Vec<usize> {
        self.cursor = change.first().map(|&(cell, _)| cell);
        change.iter().map(|&(cell, _)| cell).collect()
    }
}

/// Whether a cell is one of the lock's dials, or its word.
pub const fn is_on_lock(cell: &Cell) -> bool {
    matches!(cell.kind, CellKind::Dial(_) | CellKind::Word)
}

/// A cell with only one or two choices is marked by pressing it, and the cursor passes it by.
fn has_keypad(cell: &Cell) -> bool {
    cell.choices.len() > 2
}

/// A copy of a Mystery, with all the evidence found for the lock that stopped the team.
pub fn lock_to_solve(game: &EscapeGame) -> Option<EscapeGame> {
    let mut copy: EscapeGame = game.mystery().map(|_| game.clone())?;
    if let Some(door) = copy.door() {
        copy.apply(Action::Go(door)).ok()?;
    }
    // A lost game takes no more searches, so one that was lost by guessing is played again to here.
    if copy.mystery()?.theme().is_some() && copy.mystery()?.evidence().count() < 3 {
        let room: u8 = copy.room_number();
        copy = game.restarted();
        for action in copy.solve()? {
            if copy.room_number() == room && matches!(action, Action::Turn(..)) {
                break;
            }
            copy.apply(action).ok()?;
        }
    }
    Some(copy)
}
