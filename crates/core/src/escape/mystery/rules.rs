//! What each action does in a Mystery, and when it is refused.

use super::dial::lock_of;
use super::state::Stage;
use super::{Combination, Dial, ListedWord, Mystery, work_out};
use crate::escape::notebook::word_number;
use crate::escape::{
    Action, Direction, Door, Event, Hint, Lock, MasterCode, Object, Refusal, Report,
};
use crate::{Events, Outcome};

impl Mystery {
    /// The actions that set a typed code and try it: `415` in a room, `415-CLOCK` at the exit.
    ///
    /// # Errors
    ///
    /// The refusal that one of them would meet, so that none is applied in vain. A master code that
    /// the reports have ruled out is refused too.
    pub fn actions_for_code(&self, text: &str) -> Result<Vec<Action>, Refusal> {
        self.check_locked()?;
        let code: Combination = match (self.room(), text.parse::<Lock>()) {
            (Some(_), Ok(lock)) => Combination { lock, word: None },
            (Some(_), Err(_)) if text.parse::<MasterCode>().is_ok() => {
                return Err(Refusal::NoWordHere);
            }
            (Some(_), Err(_)) => return Err(Refusal::NotThreeDigits),
            (None, Ok(_)) => return Err(Refusal::WordUnset),
            (None, Err(_)) => {
                let typed: MasterCode = text.parse().map_err(|_| Refusal::NotAMasterCode)?;
                let word: ListedWord = (word_number(typed.clearance().as_str()).map(ListedWord))
                    .ok_or_else(|| Refusal::NotOnLock(typed.clearance().clone()))?;
                self.check(Action::Choose(word))?;
                self.check_notebook(&typed)?;
                Combination {
                    lock: typed.lock(),
                    word: Some(word),
                }
            }
        };
        self.check_untried(code)?;
        Ok(code.setting().chain([Action::Try]).collect())
    }

    pub(in crate::escape) fn check(&self, action: Action) -> Result<(), Refusal> {
        if let Action::Go(door) = action {
            return self.check_go(door);
        }
        self.check_locked()?;
        match action {
            Action::Search(object) => self.check_search(object),
            Action::Enter(_) => Err(Refusal::NoCodesHidden),
            Action::Choose(_) if self.room().is_some() => Err(Refusal::NoWordHere),
            Action::Choose(word) if !self.words().contains(&word) => {
                Err(Refusal::NotOnLock(word.word()))
            }
            Action::Try => self.check_untried(self.combination()?),
            Action::Choose(_) | Action::Turn(..) | Action::Hint | Action::Go(_) => Ok(()),
        }
    }

    pub(in crate::escape) fn apply(
        &mut self,
        action: Action,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal> {
        self.check(action)?;
        match action {
            Action::Search(object) => {
                self.here.searched.push(object);
                events.push(Event::Examined {
                    object,
                    fits: object.theme() == self.theme,
                });
            }
            Action::Turn(dial, digit) => {
                self.dials[dial as usize] = Some(digit);
                events.push(Event::Turned { dial, digit });
            }
            Action::Choose(word) => {
                self.word = Some(word);
                events.push(Event::Chose { word });
            }
            Action::Try => self.try_lock(self.combination()?, events),
            Action::Hint => events.push(Event::Hinted { hint: self.hint() }),
            Action::Go(door) => events.push(self.walk(door)),
            Action::Enter(_) => return Err(Refusal::NoCodesHidden),
        }
        Ok(())
    }

    fn check_locked(&self) -> Result<(), Refusal> {
        match self.stage {
            Stage::Locked => Ok(()),
            Stage::Open(door) => Err(Refusal::DoorOpen(door)),
            Stage::Over(_) => Err(Refusal::GameOver),
        }
    }

    fn check_go(&self, door: Door) -> Result<(), Refusal> {
        match self.stage {
            Stage::Open(open) if open == door => Ok(()),
            Stage::Open(_) => Err(Refusal::DoorShut(door)),
            Stage::Locked if self.room().is_none() => Err(Refusal::AtExit),
            Stage::Locked => Err(Refusal::Locked),
            Stage::Over(_) => Err(Refusal::GameOver),
        }
    }

    fn check_search(&self, object: Object) -> Result<(), Refusal> {
        if !self
            .room()
            .ok_or(Refusal::AtExit)?
            .objects
            .contains(&object)
        {
            Err(Refusal::NotHere(object))
        } else if self.here.searched.contains(&object) {
            Err(Refusal::AlreadySearched(object))
        } else {
            Ok(())
        }
    }

    /// A code that the notebook has ruled out can only be a slip, so it is not worth an entry.
    fn check_notebook(&self, code: &MasterCode) -> Result<(), Refusal> {
        let (low, high): (Lock, Lock) = (self.notebook.low(), self.notebook.high());
        if self.notebook.is_ruled_out(code.clearance().as_str()) {
            Err(Refusal::RuledOut(code.clearance().clone()))
        } else if !(low..=high).contains(&code.lock()) {
            Err(Refusal::OutOfRange { low, high })
        } else {
            Ok(())
        }
    }

    fn check_untried(&self, code: Combination) -> Result<(), Refusal> {
        (!self.here.wrong.contains(&code))
            .then_some(())
            .ok_or(Refusal::TriedAlready)
    }

    /// What is set on the lock, once all of it is.
    fn combination(&self) -> Result<Combination, Refusal> {
        let mut digits: [u8; 3] = [0; 3];
        for dial in Dial::ALL {
            digits[dial as usize] = self.dials[dial as usize]
                .ok_or(Refusal::DialUnset(dial))?
                .value();
        }
        if self.room().is_none() && self.word.is_none() {
            return Err(Refusal::WordUnset);
        }
        Ok(Combination {
            lock: lock_of(digits),
            word: self.word,
        })
    }

    /// What opens this lock.
    pub(super) fn answer(&self) -> Combination {
        match self.room() {
            Some(room) => Combination {
                lock: room.code.lock(),
                word: None,
            },
            None => Combination {
                lock: self.plan.master.lock(),
                word: word_number(self.plan.master.clearance().as_str()).map(ListedWord),
            },
        }
    }

    fn try_lock(&mut self, code: Combination, events: &mut Events<Event>) {
        let master: MasterCode = self.plan.master.clone();
        if code != self.answer() {
            // No report: with one, wrong entries would find the master by halving.
            self.here.wrong.push(code);
            events.push(Event::Jammed {
                entries_left: self.entries_left(),
            });
            if self.entries_left() == 0 {
                self.stage = Stage::Over(Outcome::Lost);
                events.push(Event::Lost { master });
            }
            return;
        }
        let report: Report = self.plan.report(self.behind.len());
        self.notebook.note(&report);
        let door: Option<Door> = match report.direction() {
            Direction::Left => Some(Door::Left),
            Direction::Right => Some(Door::Right),
            Direction::Exit => None,
        };
        events.push(Event::Decoded { report });
        self.stage = door.map_or(Stage::Over(Outcome::Won), Stage::Open);
        match door {
            Some(door) => {
                events.push(Event::Learned {
                    fact: self.plan.facts[self.behind.len()],
                });
                events.push(Event::DoorOpened { door });
            }
            None => events.push(Event::Won { master }),
        }
    }

    fn walk(&mut self, door: Door) -> Event {
        self.behind.push(std::mem::take(&mut self.here));
        (self.dials, self.stage) = ([None; 3], Stage::Locked);
        match self.theme() {
            Some(clue) => {
                self.theme = clue;
                Event::Walked { door, clue }
            }
            None => Event::ReachedExit { door },
        }
    }

    /// A hint that repeats the one before is not counted again.
    fn hint(&mut self) -> Hint {
        let is_step = |hint: &&Hint| !matches!(hint, Hint::Search(_));
        let hint: Hint = match work_out(self) {
            Some(solution) => solution.hint(self.here.hints.iter().filter(is_step).count()),
            None => Hint::Search(self.theme.objects()),
        };
        if self.here.hints.last() != Some(&hint) {
            self.here.hints.push(hint.clone());
            self.hints_taken += 1;
        }
        hint
    }
}
