//! What each line of the settings file means. A bad line is named, and the others are used.

use std::collections::BTreeMap;

use toml_edit::{Item, TableLike, Value};
use tricade_core::hero::{Helmet, Level, World};

use super::document::Parsed;
use super::writing::entries;
use super::{Control, Key, Keys, Mistake, Settings, modes};
use crate::text::{self, quoted};
use crate::words::{choose, nearest};

/// The settings, and the mistakes in the order of their lines.
pub(super) fn read(parsed: &Parsed, defaults: Settings) -> (Settings, Vec<Mistake>) {
    let mut reader = Reader {
        parsed,
        settings: Settings {
            keys: Keys::none(),
            ..defaults
        },
        mistakes: parsed.mistakes.clone(),
        bound_on: BTreeMap::new(),
    };
    reader.table(None, parsed.root());
    reader.default_the_other_keys();
    reader.mistakes.sort_by_key(|mistake| mistake.line);
    (reader.settings, reader.mistakes)
}

struct Reader<'a> {
    parsed: &'a Parsed,
    settings: Settings,
    mistakes: Vec<Mistake>,
    /// The line that gave each control its keys, or said that it has none.
    bound_on: BTreeMap<Control, usize>,
}

impl Reader<'_> {
    fn table(&mut self, heading: Option<&str>, table: &dyn TableLike) {
        for (name, item) in table.iter() {
            let line = table.key(name).map_or(1, |key| self.parsed.line_of(key));
            let outcome: Result<(), String> = match (heading, name, item.as_table_like()) {
                (None, "hero" | "puzzles" | "keys", Some(inner)) => {
                    self.table(Some(name), inner);
                    continue;
                }
                (None, "hero" | "puzzles" | "keys", None) => {
                    Err(format!("{name} is a heading: write [{name}]"))
                }
                _ => check_place(heading, name).and_then(|()| match control_named(name) {
                    Some(control) if heading == Some("keys") => self.bind(control, item, line),
                    _ => set(&mut self.settings, name, item),
                }),
            };
            if let Err(cause) = outcome {
                self.mistakes.push(Mistake { line, cause });
            }
        }
    }

    fn bind(&mut self, control: Control, item: &Item, line: usize) -> Result<(), String> {
        let name = control.name();
        let names: Vec<&str> = names_in(item)
            .ok_or_else(|| format!(r#"{name} takes keys in quotes, as in ["Space", "Up"]"#))?;
        let mut outcome = Ok(());
        for name in &names {
            let key = name.parse::<Key>().map_err(|error| error.to_string());
            let add = |key| {
                self.settings
                    .keys
                    .add(control, key)
                    .map_err(|error| error.to_string())
            };
            outcome = outcome.and(key.and_then(add));
        }
        if names.is_empty() || !self.settings.keys.get(control).is_empty() {
            self.bound_on.insert(control, line);
        }
        outcome
    }

    /// A control with no good line keeps those of its default keys that are still free.
    fn default_the_other_keys(&mut self) {
        let keys: &mut Keys = &mut self.settings.keys;
        for &control in Control::ALL {
            let own_line: Option<&usize> = self.bound_on.get(&control);
            if own_line.is_none() {
                keys.offer(control, control.default_keys());
            }
            if keys.get(control).is_empty() {
                let takers_line = || self.bound_on.get(&keys.owner(control.default_keys()[0])?);
                self.mistakes.push(Mistake {
                    line: *own_line.or_else(takers_line).unwrap_or(&1),
                    cause: format!("this leaves {control} with no key"),
                });
            }
        }
    }
}

fn control_named(name: &str) -> Option<Control> {
    Control::ALL
        .iter()
        .copied()
        .find(|control| control.name() == name)
}

/// A list of names, or one name without the brackets.
fn names_in(item: &Item) -> Option<Vec<&str>> {
    match item.as_array() {
        Some(list) => list.iter().map(Value::as_str).collect(),
        None => Some(vec![item.as_str()?]),
    }
}

/// Whether there is a setting of this name under this heading.
fn check_place(heading: Option<&str>, name: &str) -> Result<(), String> {
    let known = entries(&Settings::default());
    let mut homes = known
        .iter()
        .filter(|entry| entry.name == name)
        .map(|entry| entry.heading);
    if homes.clone().any(|home| home == heading) {
        return Ok(());
    }
    match homes.next() {
        Some(Some(home)) => Err(format!("{name} belongs under [{home}]")),
        Some(None) => Err(format!("{name} belongs above the first [heading]")),
        None => {
            let names = known.iter().map(|entry| entry.name.as_str());
            let near = nearest(name, names.chain(["hero", "puzzles", "keys"]))
                .filter(|near| strsim::jaro(&name.to_lowercase(), near) > 0.8)
                .map(|near| format!(" (the nearest is {near})"));
            Err(format!(
                "there is no setting {}{}",
                quoted(name),
                near.unwrap_or_default()
            ))
        }
    }
}

fn set(settings: &mut Settings, name: &str, item: &Item) -> Result<(), String> {
    let switch = || {
        item.as_bool()
            .ok_or(format!("{name} is true or false, with no quotes"))
    };
    let number = || {
        item.as_integer()
            .and_then(|number| u8::try_from(number).ok())
    };
    let percent = |min: u8, max: u8| {
        let within = number().filter(|number| (min..=max).contains(number));
        within.ok_or(format!(
            "{name} is a whole number from {min} to {max}, with no quotes"
        ))
    };
    let word = || item.as_str().ok_or(format!("{name} is a name in quotes"));
    match name {
        "effects_volume" => settings.effects_volume = percent(0, 100)?,
        "music_volume" => settings.music_volume = percent(0, 100)?,
        "muted" => settings.muted = switch()?,
        "reduced_motion" => settings.reduced_motion = switch()?,
        "game_speed" => settings.game_speed = percent(50, 100)?,
        "text_size" => settings.text_size = percent(100, 150)?,
        "ghost" => settings.ghost = switch()?,
        "check_marks" => settings.check_marks = switch()?,
        "show_timer" => settings.show_timer = switch()?,
        "msaa" => settings.msaa = switch()?,
        "fullscreen" => settings.fullscreen = switch()?,
        "ascii" => settings.ascii = switch()?,
        "turn_by_turn" => settings.turn_by_turn = switch()?,
        "tutorial_seen" => settings.tutorial_seen = switch()?,
        "lessons_learned" => {
            let names: Vec<&str> =
                names_in(item).ok_or(format!("{name} is a list of names in quotes"))?;
            settings.lessons_learned = names.into_iter().map(str::to_owned).collect();
        }
        "endless" => settings.hero = settings.hero.with_endless(switch()?),
        "matching" => {
            let mode = choose(word()?, "mode", modes::matching());
            settings.matching = mode.map_err(|error| error.to_string())?;
        }
        "escape" => {
            let mode = choose(word()?, "mode", modes::escape());
            settings.escape = mode.map_err(|error| error.to_string())?;
        }
        "world" => {
            let worlds = World::ALL.iter().map(|&world| (world.name(), world));
            let world = choose(word()?, "world", worlds).map_err(|error| error.to_string())?;
            settings.hero = settings.hero.with_world(world);
        }
        "level" => {
            let level = number().and_then(Level::from_number);
            settings.hero = settings.hero.with_level(level.ok_or("level is 1, 2 or 3")?);
        }
        "helmet" => {
            let helmets = Helmet::ALL.iter().map(|&helmet| (helmet.name(), helmet));
            let helmet = choose(word()?, "helmet", helmets).map_err(|error| error.to_string())?;
            settings.hero = settings.hero.with_helmet(helmet);
        }
        _ => return Err(format!("there is no setting {}", quoted(name))),
    }
    Ok(())
}

/// What to write in place of `name = value`, where `value` is not TOML.
pub(super) fn advice(name: &str, value: &str) -> Option<String> {
    let value = value.split(" #").next()?.trim();
    if name.is_empty() || value.parse::<Value>().is_ok() {
        return None;
    }
    let words: Vec<&str> = value
        .split(',')
        .map(|word| word.trim_matches(|c: char| c.is_whitespace() || "[]\"'“”„‘’".contains(c)))
        .filter(|word| !word.is_empty())
        .collect();
    let Some(first) = words.first() else {
        return Some(format!("{name} has no value"));
    };
    // `fullscreen` names both a switch and a control.
    let are_keys = words.iter().all(|word| word.parse::<Key>().is_ok());
    let mended: String = match control_named(name) {
        Some(control) if are_keys || control != Control::Fullscreen => {
            let keys: Vec<String> = words.into_iter().map(quoted).collect();
            format!("[{}]", keys.join(", "))
        }
        _ => match set(&mut Settings::default(), name, &toml_edit::value(*first)) {
            Ok(()) => quoted(first),
            Err(cause) => return Some(cause),
        },
    };
    Some(format!(
        "a name goes between straight quotes: write {name} = {mended}"
    ))
}

/// The first mistake, with the lines of the others.
pub(super) fn summary(mistakes: Vec<Mistake>) -> Option<Mistake> {
    let mut lines: Vec<usize> = mistakes.iter().map(|mistake| mistake.line).collect();
    lines.dedup();
    let mut first: Mistake = mistakes.into_iter().next()?;
    first.cause += &match &lines[1..] {
        [] => "; the other lines are used".to_owned(),
        [line] => format!("; line {line} has a mistake too, and the rest are used"),
        more if more.len() > 8 => format!(
            "; {} more lines have mistakes, and the rest are used",
            more.len()
        ),
        more => format!(
            "; lines {} have mistakes too, and the rest are used",
            text::list(more, "and")
        ),
    };
    Some(first)
}
