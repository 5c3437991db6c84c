//! What each page offers. The first entry is the one that Enter chooses.

use tricade_core::{GameKind, Outcome};

use super::{Flow, Frontend, Intent, Page, Purpose, Question, ShelfUse};
use crate::play::Results;
use crate::{SaveSummary, Unfinished, text};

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
        let done = || Entry::new("Done", Intent::Back);
        match self.page() {
            Page::Title(unfinished) => title_entries(unfinished),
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
            Page::Records(records) if !records.is_empty() => {
                vec![Entry::new("Watch the last game", Intent::WatchLastReplay)]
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
            | Page::Saves(_)
            | Page::Prompt(_)
            | Page::Watch
            | Page::Records(_) => Vec::new(),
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

    fn results_entries(&self, results: &Results) -> Vec<Entry> {
        let mut entries: Vec<Entry> = match results.outcome {
            Outcome::Won if self.has_next_level() => vec![
                Entry::new("Next level", Intent::NextLevel),
                Entry::new("Retry", Intent::Retry),
            ],
            Outcome::Won => vec![Entry::new("Play again", Intent::Retry)],
            Outcome::Lost => vec![Entry::new("Retry", Intent::Retry)],
        };
        entries.extend([
            Entry::new("New game", Intent::SetUp(results.kind)),
            Entry::new("Replay", Intent::WatchThisGame),
            Entry::new("Menu", Intent::MainMenu),
        ]);
        entries
    }
}

/// The main menu, which line mode shares.
pub fn title_entries(unfinished: &[Unfinished]) -> Vec<Entry> {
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
        Entry::new("Load", Intent::Saves(ShelfUse::Load)).about("Load, rename or delete a save."),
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
