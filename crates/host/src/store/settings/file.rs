//! The settings file: its bytes, and its place in the store.

use std::borrow::Cow;
use std::path::PathBuf;

use tricade_core::MAX_FILE_BYTES;

use super::document::{Parsed, line_at};
use super::{Mistake, Settings, reading, writing};
use crate::platform::{Lock, text_of};
use crate::store::{Store, StoreError};

const TEMPLATE: &str = include_str!("template.toml");

impl Store {
    pub fn settings_path(&self) -> PathBuf {
        self.folder().join("settings.toml")
    }

    /// Says what `msaa` is where the file does not set it. That depends on the graphics card.
    pub fn set_default_msaa(&self, is_on: bool) {
        self.memory().default_msaa = is_on;
    }

    /// The settings on the file's good lines, and a warning to show if it has bad ones.
    pub fn settings(&self) -> (Settings, Option<StoreError>) {
        // Opening the log first moves the settings that an earlier release kept in its profile.
        drop(self.log());
        let defaults = Settings {
            msaa: self.memory().default_msaa,
            ..Settings::default()
        };
        let (settings, warning) = match self.read_if_there(&self.settings_path()) {
            Ok(bytes) => {
                let (settings, mistake) = load(bytes.as_deref(), defaults);
                (settings, mistake.map(|mistake| self.bad_settings(mistake)))
            }
            Err(error) => (defaults, Some(error)),
        };
        self.memory().settings = Some(settings.clone());
        (settings, warning)
    }

    /// Writes the values that the frontend has changed. Comments and bad lines stay, and so does
    /// whatever a person or another running copy has changed meanwhile.
    ///
    /// # Errors
    ///
    /// The disk refuses, or the file could not be written again without losing some of it.
    pub fn save_settings(&self, settings: &Settings) -> Result<(), StoreError> {
        let known: Option<Settings> = self.memory().settings.clone();
        self.write_settings(known.as_ref(), settings)?;
        let mut memory = self.memory();
        (memory.settings, memory.unwritten_settings) = (Some(settings.clone()), None);
        Ok(())
    }

    /// As [`save_settings`](Self::save_settings), but trouble becomes a warning, and a write that
    /// storage refuses is tried again.
    pub fn keep_settings(&self, settings: &Settings) {
        match self.save_settings(settings) {
            Err(error @ StoreError::Write { .. }) => {
                self.memory().unwritten_settings = Some(settings.clone());
                self.note_write(Err(error));
            }
            result => _ = self.or_warn(result),
        }
    }

    pub(in crate::store) fn write_waiting_settings(&self) -> Result<(), StoreError> {
        let waiting: Option<Settings> = self.memory().unwritten_settings.clone();
        waiting.map_or(Ok(()), |settings| self.save_settings(&settings))
    }

    /// Changes what the file says, apart from any frontend.
    pub(in crate::store) fn edit_settings(
        &self,
        change: impl FnOnce(&mut Settings),
    ) -> Result<(), StoreError> {
        let bytes: Option<Vec<u8>> = self.read_if_there(&self.settings_path())?;
        let (before, _) = load(bytes.as_deref(), Settings::default());
        let mut after: Settings = before.clone();
        change(&mut after);
        if after == before {
            return Ok(());
        }
        self.write_settings(Some(&before), &after)
    }

    fn write_settings(
        &self,
        known: Option<&Settings>,
        wanted: &Settings,
    ) -> Result<(), StoreError> {
        let path: PathBuf = self.settings_path();
        let _lock: Lock = self.lock(&path)?;
        let bytes: Option<Vec<u8>> = self.read_if_there(&path)?;
        let text: String =
            save(bytes.as_deref(), known, wanted).map_err(|mistake| self.bad_settings(mistake))?;
        self.replace(&path, text.as_bytes())
    }

    fn bad_settings(&self, mistake: Mistake) -> StoreError {
        StoreError::Settings {
            path: self.settings_path(),
            line: mistake.line,
            mistake: mistake.cause,
        }
    }
}

fn load(file: Option<&[u8]>, defaults: Settings) -> (Settings, Option<Mistake>) {
    let (text, loss) = decode(file);
    match Parsed::new(&text) {
        Ok(parsed) => {
            let (settings, mistakes) = reading::read(&parsed, defaults);
            (settings, loss.or_else(|| reading::summary(mistakes)))
        }
        Err(mut mistake) => {
            mistake.cause += "; the default settings are used";
            (defaults, loss.or(Some(mistake)))
        }
    }
}

fn save(
    file: Option<&[u8]>,
    known: Option<&Settings>,
    wanted: &Settings,
) -> Result<String, Mistake> {
    let (text, loss) = decode(file);
    let rewritten = loss.map_or_else(|| writing::rewrite(&text, known, wanted), Err);
    rewritten.map_err(|mut mistake| {
        mistake.cause += "; changes are not kept until it is corrected";
        mistake
    })
}

/// The file's text, and where that falls short of its bytes.
fn decode(file: Option<&[u8]>) -> (Cow<'_, str>, Option<Mistake>) {
    let bytes: &[u8] = file.unwrap_or(TEMPLATE.as_bytes());
    if bytes.len() > MAX_FILE_BYTES {
        let cause = format!("the file is over {MAX_FILE_BYTES} bytes long");
        return (Cow::default(), Some(Mistake { line: 1, cause }));
    }
    let (text, is_lossy) = text_of(bytes);
    let loss = is_lossy.then(|| Mistake {
        line: line_at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0)),
        cause: "a character is not UTF-8, so save the file as UTF-8".to_owned(),
    });
    (text, loss)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_template_spells_out_every_default() {
        assert_eq!(load(None, Settings::default()), (Settings::default(), None));
        for entry in writing::entries(&Settings::default()) {
            assert!(TEMPLATE.contains(&format!("{} = ", entry.name)));
        }
    }
}
