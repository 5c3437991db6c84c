//! What each intent does.

use tricade_core::hero::Helmet;
use tricade_core::{GameKind, Replay};

use super::decoder::fresh_master;
use super::{Decoder, Flow, Frontend, Intent, Page, Tone};
use crate::{AnySession, Key, Keys, Record, Session, Setup, StoreError, Unfinished, each_game};

impl<F: Frontend> Flow<F> {
    /// Does what the player asked for. If it cannot be done, a notice says why.
    pub fn choose(&mut self, intent: Intent) {
        // A question has done its work once it is answered.
        if matches!(self.page(), Page::Question(question) if question.yes == intent) {
            self.close();
        }
        match intent {
            Intent::Back => self.go_back(),
            Intent::Quit => self.quit(),
            Intent::MainMenu => self.show_title(),
            Intent::Ask(question) => self.open(Page::Question(*question)),
            Intent::Prompt(purpose) => self.prompt(purpose),
            Intent::Submit(text) => self.submit(&text),

            Intent::Continue(slot) => self.take_up(self.store.resume(&slot)),
            Intent::Unfinished => self.open(Page::Unfinished(self.other_unfinished())),
            Intent::Discard(slot) => {
                self.or_say(self.store.discard(&slot));
                self.refresh();
            }

            Intent::SetUp(kind) => self.set_up(kind),
            Intent::Choose(setup) if self.lacks(setup).is_some() => self.open(Page::Shop),
            Intent::Choose(setup) => self.remember(setup),
            Intent::ChooseSeed(seed) => self.options.seed = seed,
            Intent::Start => {
                let seed = self.options.seed_choice().chosen(&self.store);
                self.leave_game();
                self.start(self.options.setup().start(&self.store, seed));
            }
            Intent::HowToPlay => self.show_instructions(),

            Intent::Pause => self.pause(),
            Intent::Retry => self.retry(),
            Intent::NextLevel => self.next_level(),
            Intent::Resurrect => {
                self.play_on(|any| each_game!(any, playing => playing.accept_offer()));
            }
            Intent::GiveUp => self.play_on(|any| each_game!(any, playing => playing.give_up())),
            Intent::SkipToResults if matches!(self.page(), Page::Play) => self.follow_game(),
            Intent::SkipToResults => {}

            Intent::Saves(used_to) => self.show_saves(used_to),
            Intent::Load(name) => self.take_up(self.store.load(&name)),
            Intent::Overwrite(name) => self.overwrite(&name),
            Intent::Delete(name) => self.delete(&name),

            Intent::WatchBot => {
                let seed = self.options.seed_choice().seed(&self.store);
                self.watch_bot(self.options.setup().game(seed));
            }
            Intent::WatchThisGame => self.watch_this_game(),
            Intent::WatchLastReplay => match self.store.last_replay() {
                Ok(Some(replay)) => self.show_replay(&replay),
                Ok(None) => self.say(Tone::Plain, "Finish a game, and its replay is kept here."),
                Err(error) => self.say(Tone::Trouble, error),
            },
            Intent::Viewer(control) => self
                .viewer
                .iter_mut()
                .for_each(|viewer| viewer.control(control)),

            Intent::Today(day) => self.show_day(day),
            Intent::Calendar(day) => self.show_month(day),
            Intent::Journey(kind) => self.show_track(kind),
            Intent::Stop(index) => self.choose_stop(index),
            Intent::TakeOn(challenge) => self.take_on(&challenge),
            Intent::Ending => self.open(Page::Ending),
            Intent::Shop => self.open(Page::Shop),
            Intent::Buy(item) => self.buy(item),
            Intent::Wear(item) => self.wear(item),
            Intent::Share => self.share(),
            Intent::CopyAgain => {
                if let Page::Share(card) = self.page() {
                    self.copied = Some(card.to_string());
                    self.say(Tone::Plain, "Copied.");
                }
            }
            Intent::WatchShared => {
                if let Page::Shared(shared) = self.page() {
                    self.show_replay(&shared.replay().clone());
                }
            }

            Intent::Records => {
                if let Some(records) = self.or_say(self.store.records()) {
                    self.open(Page::Records(records));
                }
            }
            Intent::Decoder => self.open(Page::Decoder(Decoder::new(&self.store))),
            Intent::NewMasterCode => {
                let master = fresh_master(&self.store);
                self.change_decoder(|decoder| decoder.master = master);
            }

            Intent::Settings => self.open(Page::Settings),
            Intent::Change(setting) => self.change(setting),
            Intent::ToggleMute => self.toggle_mute(),
            Intent::Keys => self.open(Page::Keys(None)),
            Intent::Rebind(control) => {
                if let Page::Keys(waiting) = self.page_mut() {
                    *waiting = Some(control);
                }
            }
            Intent::Bind(key) => self.bind(key),
            Intent::ResetKeys => self.change_settings(|settings| settings.keys = Keys::default()),
        }
    }

    /// Reads the top page's lists again, since what lay over it may have changed them.
    pub(super) fn refresh(&mut self) {
        let fresh: Page = match self.page() {
            Page::Title(_) => Page::Title(self.other_unfinished()),
            Page::Unfinished(_) => Page::Unfinished(self.other_unfinished()),
            Page::Saves(shelf) => Page::Saves(self.shelf(shelf.used_to)),
            Page::Records(_) => Page::Records(self.store.records().unwrap_or_default()),
            _ => return,
        };
        *self.page_mut() = fresh;
    }

    pub(super) fn change_decoder(&mut self, change: impl FnOnce(&mut Decoder)) {
        if let Page::Decoder(decoder) = self.page_mut() {
            change(decoder);
        }
    }

    fn go_back(&mut self) {
        if matches!(self.page(), Page::Play | Page::Offer(_) | Page::Results(_)) {
            self.pause();
        } else {
            self.close();
        }
    }

    fn quit(&mut self) {
        if !self.has_quit {
            self.leave_game();
            self.store.close();
            self.has_quit = true;
        }
    }

    pub(super) fn show_title(&mut self) {
        self.leave_game();
        self.playing = None;
        self.start_from(Page::Title(self.store.unfinished()));
    }

    /// If the load failed, everything stays as it was.
    fn take_up(&mut self, loaded: Result<AnySession, StoreError>) {
        match self.or_say(loaded) {
            Some(session) => self.resume(session),
            None => self.refresh(),
        }
    }

    /// The unfinished games, but for the one in play.
    fn other_unfinished(&self) -> Vec<Unfinished> {
        let mut games: Vec<Unfinished> = self.store.unfinished();
        if let Some(any) = &self.playing {
            games.retain(|game| game.slot != *each_game!(any, playing => playing.session.slot()));
        }
        games
    }

    fn set_up(&mut self, kind: GameKind) {
        self.options.seed.clear();
        self.options.show(self.options.of(kind));
        self.remember_played();
        let records: Vec<Record> = self.store.records().unwrap_or_default();
        let unfinished: Vec<Unfinished> = self.other_unfinished();
        self.open(Page::SetUp {
            records,
            unfinished,
        });
    }

    fn retry(&mut self) {
        match self.challenge().cloned() {
            Some(challenge) => {
                self.choose(Intent::GiveUp);
                self.take_on(&challenge);
            }
            None => {
                self.play_on(|any| each_game!(any, playing => playing.begin_again(Session::retry)))
            }
        }
    }

    fn next_level(&mut self) {
        self.play_on(|any| each_game!(any, playing => playing.begin_again(Session::next_level)));
        self.remember_played();
    }

    /// Makes the options of the game in play the ones that set-up offers.
    fn remember_played(&mut self) {
        if let Some(setup) = self
            .played_setup()
            .filter(|&setup| self.lacks(setup).is_none())
        {
            self.remember(setup);
        }
    }

    pub(super) fn remember(&mut self, setup: Setup) {
        self.options.show(setup);
        if let Setup::Hero(chosen) = setup {
            // The first release ignores a settings file that names a helmet unknown to it, so the
            // profile remembers those.
            let bought: Option<Helmet> = Some(chosen.helmet())
                .filter(|helmet| !Helmet::under(tricade_core::Rules::V1).contains(helmet));
            self.change_settings(|settings| {
                settings.hero = settings
                    .hero
                    .with_world(chosen.world())
                    .with_level(chosen.level());
                if bought.is_none() {
                    settings.hero = settings.hero.with_helmet(chosen.helmet());
                }
            });
            if self.profile().helmet() != bought {
                self.change_profile(|profile| profile.set_helmet(bought));
            }
        }
    }

    fn show_instructions(&mut self) {
        let is_choosing: bool = matches!(self.page(), Page::SetUp { .. });
        let played: Option<Setup> = self.played_setup().filter(|_| !is_choosing);
        self.open(Page::HowToPlay(played.unwrap_or(self.options.setup())));
    }

    /// Only once it is over, since a viewer shows the seed.
    fn watch_this_game(&mut self) {
        if let Some(any) = self.playing().filter(|_| self.is_over()) {
            self.show_replay(&each_game!(any, playing => playing.session.replay()));
        }
    }

    pub(super) fn show_replay(&mut self, replay: &Replay) {
        if let Err(error) = self.watch_replay(replay) {
            self.say(Tone::Trouble, error);
        }
    }

    fn toggle_mute(&mut self) {
        self.change_settings(|settings| settings.muted = !settings.muted);
        let state: &str = if self.settings().muted { "off" } else { "on" };
        self.say(Tone::Plain, format!("Sound {state}"));
    }

    fn bind(&mut self, key: Option<Key>) {
        let Page::Keys(waiting) = self.page_mut() else {
            return;
        };
        let Some((control, key)) = waiting.take().zip(key) else {
            return;
        };
        let mut keys: Keys = self.settings().keys.clone();
        match keys.rebind(control, key) {
            Ok(()) => self.change_settings(|settings| settings.keys = keys),
            Err(refusal) => self.say(Tone::Refusal, refusal),
        }
    }
}
