//! The shelf of saves, and the prompts for names, seeds and codes.

use std::error::Error;
use std::path::Path;

use super::prompt::Refused;
use super::{Flow, Frontend, Intent, Page, Prompt, Purpose, Question, Shelf, ShelfUse, Tone};
use crate::text::{self, quoted};
use crate::{SaveEntry, StoreError, check_name, each_game};
use tricade_core::share::SharedGame;

impl Shelf {
    pub const fn heading(&self) -> &'static str {
        match self.used_to {
            ShelfUse::Load => "Load a game",
            ShelfUse::Save => "Save the game",
        }
    }

    /// What stands in place of an empty list.
    pub const fn when_empty(&self) -> &'static str {
        match self.used_to {
            ShelfUse::Load => "No saves yet. Pause any game to save it.",
            ShelfUse::Save => "No saves yet. Make as many as you like.",
        }
    }

    /// What choosing a row does.
    pub fn choose(&self, save: &SaveEntry) -> Intent {
        match self.used_to {
            ShelfUse::Load => Intent::Load(save.name.clone()),
            ShelfUse::Save => Question::overwrite(&save.name),
        }
    }

    pub fn rename(save: &SaveEntry) -> Intent {
        Intent::Prompt(Purpose::Rename(save.name.clone()))
    }

    pub fn delete(save: &SaveEntry) -> Intent {
        Question::delete(&save.name)
    }
}

impl<F: Frontend> Flow<F> {
    pub(super) fn show_saves(&mut self, used_to: ShelfUse) {
        self.open(Page::Saves(self.shelf(used_to)));
    }

    /// If the list cannot be read the player may still try to save, and is told why that fails.
    pub(super) fn shelf(&self, used_to: ShelfUse) -> Shelf {
        let saves: Vec<SaveEntry> = self.store.or_warn(self.store.saves()).unwrap_or_default();
        Shelf { used_to, saves }
    }

    pub(super) fn prompt(&mut self, purpose: Purpose) {
        let suggestion: String = match (&purpose, self.page()) {
            (Purpose::Seed, _) => self.options.seed.clone(),
            (Purpose::Save, _) => self.free_name(),
            (Purpose::Rename(name), _) => name.clone(),
            (Purpose::MasterCode, Page::Decoder(decoder)) => decoder.master.to_string(),
            (Purpose::Export | Purpose::Import, _) => "tricade-export.json".to_owned(),
            (Purpose::MasterCode | Purpose::RoomCode | Purpose::ShareCode, _) => String::new(),
        };
        self.open(Page::Prompt(Prompt::new(purpose, suggestion)));
    }

    pub(super) fn submit(&mut self, text: &str) {
        let Page::Prompt(prompt) = self.page() else {
            return;
        };
        if let Err(error) = self.accept(prompt.purpose.clone(), text.trim())
            && let Page::Prompt(prompt) = self.page_mut()
        {
            prompt.refused = Some(Refused {
                text: text.to_owned(),
                why: text::safe(&text::capitalised(error)),
            });
        }
    }

    pub(super) fn overwrite(&mut self, name: &str) {
        if let Some(any) = &mut self.playing {
            let saved = each_game!(any, playing => playing.session.save_over(name));
            self.after_saving(name, saved);
        }
    }

    pub(super) fn delete(&mut self, name: &str) {
        if self.or_say(self.store.delete(name)).is_some() {
            self.say(Tone::Plain, format!("Deleted {}.", quoted(name)));
        }
        self.refresh();
    }

    fn accept(&mut self, purpose: Purpose, text: &str) -> Result<(), Box<dyn Error>> {
        match purpose {
            Purpose::Seed => {
                text.clone_into(&mut self.options.seed);
                self.close();
            }
            Purpose::Save => self.save_or_ask(&check_name(text)?),
            Purpose::Rename(old) => {
                self.store.rename(&old, text)?;
                self.close();
            }
            Purpose::ShareCode => {
                let shared = SharedGame::read(text)?;
                self.close();
                self.open(Page::Shared(Box::new(shared)));
            }
            Purpose::Export => {
                self.export(text)?;
                self.close();
            }
            Purpose::Import => {
                let games: usize = self.store.import(Path::new(text))?;
                self.close();
                self.tell_of_import(games);
            }
            Purpose::MasterCode => {
                let master = text.parse()?;
                self.close();
                self.change_decoder(|decoder| decoder.master = master);
            }
            Purpose::RoomCode => {
                let room = text.parse()?;
                self.close();
                self.change_decoder(|decoder| decoder.room = Some(room));
            }
        }
        Ok(())
    }

    fn save_or_ask(&mut self, name: &str) {
        if self.store.has_save(name) {
            self.choose(Question::overwrite(name));
        } else if let Some(any) = &mut self.playing {
            let saved = each_game!(any, playing => playing.session.save(name));
            self.after_saving(name, saved);
        }
    }

    fn after_saving(&mut self, name: &str, saved: Result<(), StoreError>) {
        if self.or_say(saved).is_some() {
            self.say(Tone::Saved, format!("Saved as {}.", quoted(name)));
            while matches!(self.page(), Page::Saves(_) | Page::Prompt(_)) {
                self.close();
            }
        }
    }

    fn free_name(&self) -> String {
        let Some(any) = self.playing() else {
            return String::new();
        };
        let mut names = (1..).map(|number: u32| format!("{} {number}", any.kind()));
        names
            .find(|name| !self.store.has_save(name))
            .unwrap_or_default()
    }
}
