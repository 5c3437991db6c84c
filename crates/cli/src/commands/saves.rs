//! `saves`: listing, renaming and deleting saves.

use std::io::Write;

use clap::Subcommand;
use serde_json::{Value, json};
use tricade_host::text::{self, quoted};
use tricade_host::{SaveEntry, Store};

use crate::failure::Failure;
use crate::output::{Format, table, write_json, write_lines};

#[derive(Subcommand)]
pub enum Change {
    /// Give a save another name, which must not be in use
    Rename { name: String, new_name: String },
    /// Delete a save
    Delete { name: String },
}

/// Makes the change, if there is one, or else lists the saves. JSON always gets the list.
pub fn run(
    change: Option<Change>,
    store: &Store,
    format: Format,
    output: &mut dyn Write,
) -> Result<(), Failure> {
    let done: Option<String> = match change {
        None => None,
        Some(Change::Rename { name, new_name }) => {
            store.rename(&name, &new_name)?;
            Some(format!(
                "Renamed {} to {}.",
                quoted(&name),
                quoted(&new_name)
            ))
        }
        Some(Change::Delete { name }) => {
            store.delete(&name)?;
            Some(format!("Deleted {}.", quoted(&name)))
        }
    };
    match (format, done) {
        (Format::Json, _) => write_json(output, &json!({ "saves": to_json(&store.saves()?) }))?,
        (Format::Text, Some(done)) => writeln!(output, "{done}")?,
        (Format::Text, None) => write_lines(output, &lines(&store.saves()?))?,
    }
    Ok(())
}

pub fn lines(entries: &[SaveEntry]) -> Vec<String> {
    if entries.is_empty() {
        return vec!["There are no saves yet. In a game, \"save NAME\" makes one.".into()];
    }
    let row = |entry: &SaveEntry| {
        let name: String = text::safe(&entry.name);
        match &entry.summary {
            Ok(save) => [
                name,
                save.kind.to_string(),
                save.date.clone(),
                text::safe(&save.progress),
            ],
            Err(error) => [
                name,
                "(cannot be loaded)".into(),
                String::new(),
                error.cause(),
            ],
        }
    };
    let mut rows: Vec<[String; 4]> = vec![["NAME", "GAME", "SAVED", "PROGRESS"].map(String::from)];
    rows.extend(entries.iter().map(row));
    table(&rows)
}

pub fn to_json(entries: &[SaveEntry]) -> Value {
    let object = |entry: &SaveEntry| match &entry.summary {
        Ok(save) => json!({
            "name": entry.name,
            "game": save.kind,
            "progress": save.progress,
            "saved_at": (save.saved_at != 0).then_some(save.saved_at),
        }),
        Err(error) => json!({ "name": entry.name, "error": error.cause() }),
    };
    entries.iter().map(object).collect()
}
