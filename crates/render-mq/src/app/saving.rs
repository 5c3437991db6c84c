//! Naming, writing, renaming and deleting saves.

use tricade_host::{check_name, text};

use super::{App, Command};
use crate::input::Input;
use crate::screens::saves::{Mode, Shelf};
use crate::screens::typing::{Purpose, Typing};
use crate::screens::{Question, Screen};
use crate::sound::Sound;

impl App {
    pub(super) fn show_saves(&mut self, mode: Mode) {
        match self.store.saves() {
            Ok(entries) => self.open(Screen::Saves(Shelf { mode, entries })),
            // The player may still try to save, and is then told why that fails.
            Err(error) => {
                self.warn(error);
                self.open(Screen::Saves(Shelf {
                    mode,
                    entries: Vec::new(),
                }));
            }
        }
    }

    /// Asks for a name, suggesting one that is free.
    pub(super) fn name_save(&mut self) {
        let Some(play) = &self.play else { return };
        let mut names = (1..).map(|number: u32| format!("{} {number}", play.kind()));
        let name: String = names
            .find(|name| !self.store.has_save(name))
            .unwrap_or_default();
        self.open(Screen::Typing(Typing::new(Purpose::Save, &name)));
    }

    pub(super) fn save(&mut self, name: &str) {
        let Some(play) = &mut self.play else { return };
        match play.save(name) {
            Ok(()) => {
                self.cues.play(Sound::Saved);
                self.toasts.say(format!("Saved as {}", text::quoted(name)));
                while matches!(self.screen(), Screen::Saves(_) | Screen::Typing(_)) {
                    self.close();
                }
            }
            Err(error) => self.warn(error),
        }
    }

    pub(super) fn delete(&mut self, name: &str) {
        match self.store.delete(name) {
            Ok(()) => self.toasts.say(format!("Deleted {}", text::quoted(name))),
            Err(error) => self.warn(error),
        }
        self.list_saves_again();
    }

    /// Gives an input to the text field on screen, and says whether there was one that took it.
    pub(super) fn edit(&mut self, input: Input) -> bool {
        match self.screen_mut() {
            Screen::Typing(typing) => typing.edit(input),
            _ => false,
        }
    }

    pub(super) fn submit(&mut self) {
        let Screen::Typing(typing) = self.screen() else {
            return;
        };
        let typed: String = typing.field.text().trim().to_owned();
        let problem: Option<String> = match typing.purpose.clone() {
            Purpose::Seed => {
                self.seed = typed;
                self.close();
                None
            }
            Purpose::Save => check_name(&typed)
                .map(|name| self.save_or_ask(name))
                .err()
                .map(text::capitalised),
            Purpose::Rename(old) => {
                let renamed = self.store.rename(&old, &typed).map(|()| {
                    self.close();
                    self.list_saves_again();
                });
                renamed.err().map(text::capitalised)
            }
        };
        if let (Some(problem), Screen::Typing(typing)) = (problem, self.screen_mut()) {
            typing.problem = Some(problem);
            self.cues.play(Sound::Refused);
        }
    }

    fn save_or_ask(&mut self, name: String) {
        if self.store.has_save(&name) {
            self.run(Command::Ask(Question::overwrite(&name)));
        } else {
            self.save(&name);
        }
    }

    fn list_saves_again(&mut self) {
        match (self.store.saves(), self.screen_mut()) {
            (Ok(entries), Screen::Saves(shelf)) => shelf.entries = entries,
            (Err(error), _) => self.warn(error),
            _ => {}
        }
    }
}
