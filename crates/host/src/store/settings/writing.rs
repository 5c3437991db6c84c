//! Changing the settings file without disturbing what a person wrote there.

use toml_edit::{Array, DocumentMut, Item, TableLike, Value};

use super::document::Parsed;
use super::reading::read;
use super::{Control, Mistake, Settings, modes};

/// One line of the file.
pub(super) struct Entry {
    pub heading: Option<&'static str>,
    pub name: String,
    value: Value,
}

/// Every line.
pub(super) fn entries(settings: &Settings) -> Vec<Entry> {
    let entry = |heading, name: &str, value: Value| Entry {
        heading,
        name: name.to_owned(),
        value,
    };
    let number = |number: u8| Value::from(i64::from(number));
    let mut entries = vec![
        entry(None, "effects_volume", number(settings.effects_volume)),
        entry(None, "music_volume", number(settings.music_volume)),
        entry(None, "muted", settings.muted.into()),
        entry(None, "reduced_motion", settings.reduced_motion.into()),
        entry(None, "game_speed", number(settings.game_speed)),
        entry(None, "text_size", number(settings.text_size)),
        entry(None, "ghost", settings.ghost.into()),
        entry(None, "check_marks", settings.check_marks.into()),
        entry(None, "show_timer", settings.show_timer.into()),
        entry(None, "msaa", settings.msaa.into()),
        entry(None, "fullscreen", settings.fullscreen.into()),
        entry(None, "ascii", settings.ascii.into()),
        entry(None, "turn_by_turn", settings.turn_by_turn.into()),
        entry(None, "tutorial_seen", settings.tutorial_seen.into()),
        entry(
            None,
            "lessons_learned",
            Array::from_iter(&settings.lessons_learned).into(),
        ),
        entry(Some("hero"), "world", settings.hero.world().name().into()),
        entry(
            Some("hero"),
            "level",
            number(settings.hero.level().number()),
        ),
        entry(Some("hero"), "helmet", settings.hero.helmet().name().into()),
        entry(Some("hero"), "endless", settings.hero.is_endless().into()),
        entry(
            Some("puzzles"),
            "matching",
            modes::name_of(&settings.matching, modes::matching()).into(),
        ),
        entry(
            Some("puzzles"),
            "escape",
            modes::name_of(&settings.escape, modes::escape()).into(),
        ),
    ];
    entries.extend(Control::ALL.iter().map(|&control| {
        let keys: Array = settings
            .keys
            .get(control)
            .iter()
            .map(ToString::to_string)
            .collect();
        entry(Some("keys"), &control.name(), keys.into())
    }));
    entries
}

/// `text` with what has changed from `known` to `wanted`. With no `known`, it is what `text` says.
pub(super) fn rewrite(
    text: &str,
    known: Option<&Settings>,
    wanted: &Settings,
) -> Result<String, Mistake> {
    let parsed = Parsed::new(text)?;
    let (in_file, _) = read(&parsed, Settings::default());
    let mut known: Settings = known.unwrap_or(&in_file).clone();
    if known.keys == wanted.keys {
        return Ok(with_changes(parsed, &known, wanted));
    }
    // Bindings only make sense together, so ours replace any that were made meanwhile. Freeing a
    // key can bring a line that clashed to life, and then that line is set in its turn.
    known.keys = in_file.keys;
    let mut text: String = with_changes(parsed, &known, wanted);
    for _ in Control::ALL {
        let parsed = Parsed::new(&text)?;
        let (in_file, _) = read(&parsed, Settings::default());
        let keys = wanted.keys.clone();
        if in_file.keys == keys {
            break;
        }
        text = with_changes(
            parsed,
            &in_file,
            &Settings {
                keys,
                ..in_file.clone()
            },
        );
    }
    Ok(text)
}

fn with_changes(parsed: Parsed, old: &Settings, new: &Settings) -> String {
    let changes = entries(old)
        .into_iter()
        .zip(entries(new))
        .filter(|(old, new)| old.value.to_string() != new.value.to_string());
    parsed.edited(|document| changes.map(|(_, new)| put(document, new)).collect())
}

/// Sets an entry, keeps the comment beside it, and returns its name.
fn put(document: &mut DocumentMut, mut entry: Entry) -> String {
    let table: &mut dyn TableLike = match entry.heading {
        Some(heading) => {
            if !document.get(heading).is_some_and(Item::is_table_like) {
                document.insert(heading, toml_edit::table());
            }
            document[heading]
                .as_table_like_mut()
                .expect("it was made a table")
        }
        None => document.as_table_mut(),
    };
    match table.get_mut(&entry.name).and_then(Item::as_value_mut) {
        Some(old) => {
            entry.value.decor_mut().clone_from(old.decor());
            *old = entry.value;
        }
        None => _ = table.insert(&entry.name, entry.value.into()),
    }
    entry.name
}
