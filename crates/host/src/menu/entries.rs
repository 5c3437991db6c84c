//! What each page offers. The first entry is the one that Enter chooses.

use tricade_core::hero::Helmet;
use tricade_core::{GameKind, Outcome, Rules};

use super::{Flow, Frontend, Intent, Page, Purpose, Question, ShelfUse};
use crate::journey::{LEVELS, Stop, Track};
use crate::play::Results;
use crate::progress::{Calendar, Challenge, Day, Profile, Today};
use crate::{SaveSummary, Setup, Unfinished, text};

/// A button, or a line of a menu.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub label: String,
    /// A sentence for frontends with room for one. It may be empty.
    pub about: String,
    pub intent: Intent,
}

impl Entry {
    fn new(label: impl Into<String>, intent: Intent) -> Self {
        Self {
            label: label.into(),
            about: String::new(),
            intent,
        }
    }

    fn about(mut self, about: impl Into<String>) -> Self {
        self.about = about.into();
        self
    }
}

impl<F: Frontend> Flow<F> {
    /// What the top page offers, apart from the rows of its list or its options.
    pub fn entries(&self) -> Vec<Entry> {
        let mut entries: Vec<Entry> = self.entries_anywhere();
        // A page in a browser is closed, not quit.
        entries
            .retain(|entry| entry.intent != Intent::Quit || self.store.platform().site().is_none());
        entries
    }

    fn entries_anywhere(&self) -> Vec<Entry> {
        let done = || Entry::new("Done", Intent::Back);
        match self.page() {
            Page::Title(unfinished) => title_entries(
                unfinished,
                &self.today(Day::today(&self.store)),
                self.profile(),
            ),
            Page::SetUp { unfinished, .. } => {
                set_up_entries(self.options.setup().kind(), unfinished)
            }
            Page::HowToPlay(_) => vec![Entry::new("Got it", Intent::Back)],
            Page::Pause => self.pause_entries(),
            Page::Offer(_) => vec![
                Entry::new("Resurrect", Intent::Resurrect),
                Entry::new("Give up", Intent::GiveUp),
            ],
            Page::Results(results) => self.results_entries(results),
            Page::Saves(shelf) if shelf.used_to == ShelfUse::Save => {
                vec![Entry::new("New save", Intent::Prompt(Purpose::Save))]
            }
            // Cancel comes first, so that a press too many loses nothing.
            Page::Question(question) => vec![
                Entry::new("Cancel", Intent::Back),
                Entry::new(question.verb, question.yes.clone()),
            ],
            Page::Saves(_) => vec![Entry::new(
                "Open a share code",
                Intent::Prompt(Purpose::ShareCode),
            )],
            Page::Records(_) => vec![
                Entry::new("Watch the last game", Intent::WatchLastReplay),
                Entry::new("Export", Intent::Prompt(Purpose::Export)),
                Entry::new("Import", Intent::Prompt(Purpose::Import)),
            ],
            Page::Today(today) => vec![
                Entry::new("Calendar", Intent::Calendar(today.day)),
                Entry::new("Open a share code", Intent::Prompt(Purpose::ShareCode)),
            ],
            Page::Calendar(calendar) => calendar_entries(calendar),
            Page::Journey(track) => self.journey_entries(track),
            Page::Ending => vec![Entry::new("The map", Intent::Journey(GameKind::Hero))],
            Page::Share(_) => vec![done(), Entry::new("Copy again", Intent::CopyAgain)],
            Page::Shared(shared) => {
                let race = shared
                    .code()
                    .map(|code| Entry::new("Race it", Intent::TakeOn(Challenge::Race(code))));
                race.into_iter()
                    .chain([Entry::new("Watch it", Intent::WatchShared)])
                    .collect()
            }
            Page::Decoder(_) => vec![
                Entry::new("Type a room code", Intent::Prompt(Purpose::RoomCode)),
                Entry::new("Type a master", Intent::Prompt(Purpose::MasterCode)),
                Entry::new("New master", Intent::NewMasterCode),
            ],
            Page::Settings => vec![done(), Entry::new("Keys", Intent::Keys)],
            Page::Keys(_) => vec![done(), Entry::new("Reset", Intent::ResetKeys)],
            Page::Play
            | Page::Ready
            | Page::Unfinished(_)
            | Page::Prompt(_)
            | Page::Watch
            | Page::Shop => Vec::new(),
        }
    }

    fn pause_entries(&self) -> Vec<Entry> {
        let Some(any) = self.playing() else {
            return Vec::new();
        };
        let is_over: bool = self.is_over();
        let restart: Intent = if is_over {
            Intent::Retry
        } else {
            Question::restart()
        };
        let mut entries: Vec<Entry> = vec![
            Entry::new("Resume", Intent::Back),
            Entry::new("Save", Intent::Saves(ShelfUse::Save)),
            Entry::new("Load", Intent::Saves(ShelfUse::Load)),
            Entry::new("Restart", restart),
            Entry::new("New game", Intent::SetUp(any.kind())),
            Entry::new("How to play", Intent::HowToPlay),
            Entry::new("Settings", Intent::Settings),
        ];
        entries.extend((!is_over).then(|| Entry::new("Give up", Question::give_up())));
        entries.push(Entry::new("Menu", Intent::MainMenu));
        entries.push(Entry::new("Quit", Intent::Quit));
        entries
    }

    /// Those that lead on to more play come first.
    fn results_entries(&self, results: &Results) -> Vec<Entry> {
        let is_won: bool = results.outcome == Outcome::Won;
        let onward: Option<Entry> = match self.challenge().filter(|_| is_won) {
            None => self
                .has_next_level()
                .then(|| Entry::new("Next level", Intent::NextLevel)),
            Some(&Challenge::Level(index)) if index == LEVELS.len() - 1 => {
                Some(Entry::new("The ending", Intent::Ending))
            }
            Some(Challenge::Level(_))
                if results
                    .awards
                    .as_ref()
                    .is_some_and(|awards| awards.freed.is_some()) =>
            {
                Some(Entry::new("The map", Intent::Journey(results.kind)))
            }
            // The map has the next rung's lesson.
            Some(Challenge::Rung(..)) => Some(Entry::new("Next", Intent::Journey(results.kind))),
            Some(&Challenge::Daily(_, day)) => {
                Some(Entry::new("Today's three", Intent::Today(day)))
            }
            Some(challenge) => challenge
                .next()
                .map(|next| Entry::new("Next", Intent::TakeOn(next))),
        };
        let again: &str = if is_won && onward.is_none() {
            "Play again"
        } else {
            "Retry"
        };
        let other: Entry = match self.challenge() {
            Some(Challenge::Level(_) | Challenge::Rung(..)) => {
                Entry::new("Map", Intent::Journey(results.kind))
            }
            Some(&Challenge::Daily(_, day)) => Entry::new("Today", Intent::Today(day)),
            Some(Challenge::Race(_)) | None => Entry::new("New game", Intent::SetUp(results.kind)),
        };
        let other: Option<Entry> =
            Some(other).filter(|other| onward.as_ref().is_none_or(|it| it.intent != other.intent));
        (onward
            .into_iter()
            .chain([Entry::new(again, Intent::Retry)])
            .chain(other))
        .chain([
            Entry::new("Share", Intent::Share),
            Entry::new("Replay", Intent::WatchThisGame),
            Entry::new("Menu", Intent::MainMenu),
        ])
        .collect()
    }

    /// The way to play the chosen stop, and then the other games' tracks.
    fn journey_entries(&self, track: &Track) -> Vec<Entry> {
        let stop = track.stops.get(track.chosen).filter(|stop| stop.is_open);
        let mut entries: Vec<Entry> = Vec::from_iter(
            stop.map(|stop| Entry::new("Play", Intent::TakeOn(stop.challenge.clone()))),
        );
        if let Setup::Hero(options) = self.options.of(track.kind) {
            let helmets = Helmet::ALL
                .iter()
                .map(|&helmet| Setup::Hero(options.with_helmet(helmet)));
            let mut round = helmets
                .cycle()
                .skip_while(|&setup| setup != Setup::Hero(options))
                .skip(1);
            let next: Option<Setup> = round.find(|&setup| self.lacks(setup).is_none());
            let about: String = text::hero::helmet_under(options.helmet(), Rules::V2);
            entries.extend(next.map(|next| {
                Entry::new(options.helmet().to_string(), Intent::Choose(next)).about(about)
            }));
            if track.stops.iter().all(Stop::is_won) {
                entries.push(Entry::new("The ending", Intent::Ending));
            }
        }
        entries.extend(
            GameKind::ALL
                .iter()
                .map(|&kind| Entry::new(Track::name(kind), Intent::Journey(kind))),
        );
        entries
    }
}

fn calendar_entries(calendar: &Calendar) -> Vec<Entry> {
    let later: Day = calendar.month.plus(calendar.month.days_in_month());
    let mut entries: Vec<Entry> = vec![
        Entry::new("Today", Intent::Today(calendar.now)),
        Entry::new("Earlier", Intent::Calendar(calendar.month.plus(-1))),
    ];
    entries.extend((later <= calendar.now).then(|| Entry::new("Later", Intent::Calendar(later))));
    entries
}

/// The main menu, which line mode shares.
pub fn title_entries(unfinished: &[Unfinished], today: &Today, profile: &Profile) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    if let Some((game, summary)) = loadable(unfinished).next() {
        let about = format!("{}: {}", summary.kind, summary.progress);
        entries.push(Entry::new("Continue", game.resume()).about(about));
    }
    if unfinished.len() > entries.len() {
        let about = format!(
            "Choose among {}.",
            text::count(unfinished.len() as u64, "unfinished game")
        );
        entries.push(Entry::new("Unfinished", Intent::Unfinished).about(about));
    }
    entries.extend(
        GameKind::ALL.iter().map(|&kind| {
            Entry::new(kind.to_string(), Intent::SetUp(kind)).about(text::tagline(kind))
        }),
    );
    entries.extend([
        Entry::new("Today's three", Intent::Today(today.day)).about(today.standing()),
        Entry::new("Journey", Intent::Journey(GameKind::Hero)).about(profile.journey_standing()),
        Entry::new("Shop", Intent::Shop).about(text::count(profile.coins, "coin")),
        Entry::new("Load", Intent::Saves(ShelfUse::Load))
            .about("Load a save, or open a share code."),
        Entry::new("Records", Intent::Records).about("Your personal bests, and the last replay."),
        Entry::new("Settings", Intent::Settings).about("Speed, comfort and keys."),
        Entry::new("Quit", Intent::Quit).about("Any unfinished game is kept."),
    ]);
    entries
}

fn set_up_entries(kind: GameKind, unfinished: &[Unfinished]) -> Vec<Entry> {
    let mut entries: Vec<Entry> =
        vec![Entry::new("Play", Intent::Start).about(text::tagline(kind))];
    if let Some((game, summary)) = loadable(unfinished).find(|(_, summary)| summary.kind == kind) {
        entries.push(Entry::new("Resume", game.resume()).about(&summary.progress));
    }
    entries.push(Entry::new("How to play", Intent::HowToPlay));
    entries.push(Entry::new("Watch bot", Intent::WatchBot));
    if kind == GameKind::Escape {
        entries.push(Entry::new("Decoder", Intent::Decoder).about("Decode any room code."));
    }
    entries
}

fn loadable(unfinished: &[Unfinished]) -> impl Iterator<Item = (&Unfinished, &SaveSummary)> {
    unfinished
        .iter()
        .filter_map(|game| Some((game, game.summary.as_ref().ok()?)))
}
