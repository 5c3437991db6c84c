//! One game, through all its saves and copies.

use std::cmp;

use super::record::ModeKey;
use super::{Assists, Ending, Mode, Stamp};

/// Everything that the facts say about a run. Each field is a minimum, a maximum or a union.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Run {
    /// The help that any copy has had.
    pub(crate) assists: Assists,
    /// Whether it is a day's scored game that was begun on that day.
    pub(crate) on_the_day: bool,
    /// When a person last ended a copy of it.
    pub(crate) closed_at: Option<Stamp>,
    /// Whether a person has won a copy of it.
    pub(crate) is_won: bool,
    pub(super) mode: Option<ModeKey>,
    pub(super) endings: Option<Endings>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Endings {
    /// The first ending decides streaks, so that loading a save cannot mend one.
    pub(super) first: Finish,
    /// The best ending decides which record counts the run, and whether as a win.
    pub(super) best: Finish,
    pub(super) coins: u32,
}

/// The part of an ending that the records count. Finishes sort by time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Finish {
    pub(super) at: Stamp,
    pub(super) won: bool,
    pub(super) assisted: bool,
    pub(super) chosen_seed: bool,
}

impl Run {
    pub(super) fn end(&mut self, ending: &Ending) {
        let finish = Finish {
            at: ending.at,
            won: ending.won,
            assisted: ending.assists.any(),
            chosen_seed: ending.assists.chosen_seed,
        };
        self.assists = self.assists | ending.assists;
        self.mode = self.mode.max(ending.mode.as_ref().map(Mode::key));
        if !ending.by_script {
            self.closed_at = self.closed_at.max(Some(ending.at));
            self.is_won |= ending.won;
        }
        let all: &mut Endings = self.endings.get_or_insert(Endings {
            first: finish,
            best: finish,
            coins: 0,
        });
        all.first = all.first.min(finish);
        all.best = cmp::max_by_key(all.best, finish, |it| (it.won, !it.assisted));
        all.coins = all.coins.max(ending.coins);
    }
}
