//! What every page can reach: the player's files, and a passing message.

use std::fmt::Display;

use tricade_core::{TICKS_PER_SECOND, hero};
use tricade_host::{Settings, Store, StoreError, text};

use super::Step;

pub struct Context {
    pub store: Store,
    pub settings: Settings,
    toast: String,
    toast_ticks: u32,
}

impl Context {
    pub fn new(store: Store) -> Self {
        let (settings, mistake): (Settings, Option<StoreError>) = store.settings();
        let mut context = Self {
            store,
            settings,
            toast: String::new(),
            toast_ticks: 0,
        };
        if let Some(mistake) = mistake {
            context.say(mistake);
        }
        context
    }

    /// Makes these choices the first offered next time, in the window too.
    pub fn remember(&mut self, choices: hero::Options) {
        if self.settings.hero != choices {
            // Read afresh, so as not to undo what the window has changed meanwhile.
            self.settings = Settings {
                hero: choices,
                ..self.store.settings().0
            };
            if let Err(error) = self.store.save_settings(&self.settings) {
                self.say(error);
            }
        }
    }

    /// Shows a message for as long as it takes to read.
    pub fn say(&mut self, message: impl Display) {
        self.toast = text::safe(&text::capitalised(message));
        self.toast_ticks = TICKS_PER_SECOND + 3 * self.toast.chars().count() as u32;
    }

    /// Takes the step, or stays and says why not.
    pub fn attempt(&mut self, step: Result<Step, impl Display>) -> Step {
        step.unwrap_or_else(|error| {
            self.say(error);
            Step::Stay
        })
    }

    pub fn toast(&self) -> Option<&str> {
        (self.toast_ticks > 0).then_some(&self.toast)
    }

    pub fn age_toast(&mut self) {
        self.toast_ticks = self.toast_ticks.saturating_sub(1);
    }

    pub fn clear_toast(&mut self) {
        self.toast_ticks = 0;
    }
}
