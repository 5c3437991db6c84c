//! The pages of what carries over: today's games, the journey, the shop and share codes.

use std::error::Error;
use std::path::Path;

use tricade_core::GameKind;
use tricade_core::hero::Helmet;

use super::{Flow, Frontend, Intent, Page, Question, Tone};
use crate::journey::Track;
use crate::play::Postcard;
use crate::progress::{Calendar, Challenge, Day, Item, Ownership, Profile, Today};
use crate::store::Opened;
use crate::{AnySession, PerGame, Setup, each_game, text};
use tricade_core::share::{ShareError, SharedGame};

impl<F: Frontend> Flow<F> {
    /// Shows the game in a share code or a link, with its verified result.
    ///
    /// # Errors
    ///
    /// The text holds no sound code.
    pub fn open_code(&mut self, text: &str) -> Result<(), ShareError> {
        self.open(Page::Shared(Box::new(SharedGame::read(text)?)));
        Ok(())
    }

    /// Opens a save, a replay or an export that the player picked. A notice says what came of it.
    pub fn open_file(&mut self, name: &str, bytes: &[u8]) {
        match self.or_say(self.store.open_bytes(Path::new(name), bytes)) {
            Some(Opened::Save(session)) => self.resume(session),
            Some(Opened::Replay(replay)) => self.show_replay(&replay),
            Some(Opened::Imported(games)) => self.tell_of_import(games),
            None => {}
        }
    }

    /// What choosing an item in the shop does.
    pub fn intent_for(&self, item: Item) -> Intent {
        match self.profile().ownership(item) {
            Ownership::Affordable => Question::buy(item, self.profile().coins),
            Ownership::Short(_) | Ownership::Owned | Ownership::Worn => Intent::Wear(item),
        }
    }

    /// The challenge of the game in play.
    pub fn challenge(&self) -> Option<&Challenge> {
        each_game!(self.playing()?, playing => playing.session().challenge())
    }

    pub(super) fn today(&self, day: Day) -> Today {
        Today::new(day, Day::today(&self.store), self.profile())
    }

    pub(super) fn show_day(&mut self, day: Day) {
        if day > Day::today(&self.store) {
            return self.say(Tone::Refusal, "That day has not come yet.");
        }
        self.show_from_title(Page::Today(self.today(day)));
    }

    pub(super) fn show_month(&mut self, within: Day) {
        let month = Page::Calendar(Calendar::new(
            within,
            Day::today(&self.store),
            self.profile(),
        ));
        match self.page_mut() {
            page @ Page::Calendar(_) => *page = month,
            _ => self.open(month),
        }
    }

    pub(super) fn show_track(&mut self, kind: GameKind) {
        self.show_from_title(Page::Journey(Track::new(kind, self.profile())));
    }

    pub(super) fn choose_stop(&mut self, index: usize) {
        if let Page::Journey(track) = self.page_mut()
            && index < track.stops.len()
        {
            track.chosen = index;
        }
    }

    pub(super) fn take_on(&mut self, challenge: &Challenge) {
        self.leave_game();
        let session: Option<AnySession> = challenge.start(&self.store, self.helmet());
        if let Some(session) =
            self.or_say(session.ok_or("this version of Tricade does not have that game"))
        {
            if session.replay().is_empty() {
                self.start(session);
            } else {
                self.resume(session);
            }
            // The map has said it too. A puzzle has no room for it, and a first run has the coach.
            let has_room: bool =
                matches!(self.playing(), Some(PerGame::Hero(run)) if !run.is_teaching());
            if let Some(words) = challenge.briefing().filter(|_| has_room) {
                self.say(Tone::Plain, words);
            }
        }
    }

    /// The helmet that the player has chosen, which the journey uses too.
    pub(super) fn helmet(&self) -> Helmet {
        match self.options.of(GameKind::Hero) {
            Setup::Hero(options) => options.helmet(),
            Setup::Matching(_) | Setup::Escape(_) => Helmet::default(),
        }
    }

    /// The helmet that a set-up has and the player has not bought.
    pub fn lacks(&self, setup: Setup) -> Option<Item> {
        let Setup::Hero(options) = setup else {
            return None;
        };
        Some(Item::Helmet(options.helmet())).filter(|&item| !self.profile().owns(item))
    }

    pub(super) fn buy(&mut self, item: Item) {
        self.change_profile(|profile| profile.buy(item));
        if self.profile().owns(item) {
            self.say(
                Tone::Saved,
                format!("You have bought the {}.", item.name().to_lowercase()),
            );
            self.put_on_helmet(item);
        }
    }

    pub(super) fn wear(&mut self, item: Item) {
        if let Ownership::Short(coins) = self.profile().ownership(item) {
            let more: String = text::count(coins, "more coin");
            return self.say(
                Tone::Refusal,
                format!("You need {more} for the {}.", item.name().to_lowercase()),
            );
        }
        self.change_profile(|profile| profile.wear(item));
        self.put_on_helmet(item);
    }

    pub(super) fn change_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        self.store.change_profile(change);
        self.reread_profile();
    }

    pub(super) fn share(&mut self) {
        let Some(any) = self.playing().filter(|_| self.is_over()) else {
            return;
        };
        let card: Result<Postcard, ShareError> =
            each_game!(any, playing => Postcard::of(playing.session(), &self.store));
        if let Some(card) = self.or_say(card) {
            self.copied = Some(card.to_string());
            self.open(Page::Share(card));
        }
    }

    pub(super) fn export(&mut self, path: &str) -> Result<(), Box<dyn Error>> {
        self.store.export(Path::new(path))?;
        self.say(Tone::Saved, format!("Exported to {}.", text::quoted(path)));
        Ok(())
    }

    pub(super) fn tell_of_import(&mut self, games: usize) {
        let games: String = text::count(games as u64, "new saved game");
        self.say(
            Tone::Saved,
            format!("Imported the profile, the records and {games}."),
        );
        self.reread_profile();
        self.refresh();
    }

    fn put_on_helmet(&mut self, item: Item) {
        if let (Item::Helmet(helmet), Setup::Hero(options)) =
            (item, self.options.of(GameKind::Hero))
            && self.profile().owns(item)
        {
            self.remember(Setup::Hero(options.with_helmet(helmet)));
        }
    }

    /// These pages are reached from results too, and closing them leads to the title, not back there.
    fn show_from_title(&mut self, page: Page) {
        self.show_title();
        self.open(page);
    }
}
