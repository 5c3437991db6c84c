//! `profile`: the bank, the medals and the streak, and moving them to another machine.

use std::io::Write;
use std::path::PathBuf;

use clap::Subcommand;
use serde_json::{Value, json};
use tricade_core::GameKind;
use tricade_host::games::Today;
use tricade_host::journey::{Stop, Track};
use tricade_host::progress::{Item, Profile};
use tricade_host::store::{Existing, Imported, Store, StoreError};
use tricade_host::text::{self, count, quoted};

use super::records::score_to_json;
use super::today;
use crate::failure::{Failure, complain};
use crate::output::{Format, table, wrap, write_json, write_lines};

#[derive(Subcommand)]
pub enum Transfer {
    /// Write the profile, the records and the saves into one file
    Export {
        file: PathBuf,
        /// Replace the file if it is there already
        #[arg(long)]
        force: bool,
    },
    /// Add what an exported file holds to what is here
    Import { file: PathBuf },
}

/// Makes the transfer, if there is one, or else shows the profile. JSON always gets the profile.
pub fn run(
    transfer: Option<Transfer>,
    store: &Store,
    format: Format,
    output: &mut dyn Write,
) -> Result<(), Failure> {
    let done: Option<String> = match transfer {
        None => None,
        Some(Transfer::Export { file, force }) => {
            let existing: Existing = if force {
                Existing::Replace
            } else {
                Existing::Refuse
            };
            store.export(&file, existing).map_err(|error| match error {
                StoreError::FileExists(_) => {
                    Failure::data(format!("{error}; choose another name, or add --force"))
                }
                other => other.into(),
            })?;
            Some(format!("Exported to {}.", quoted(&file.to_string_lossy())))
        }
        Some(Transfer::Import { file }) => {
            let imported: Imported = store.import(&file)?;
            if format == Format::Json && !imported.damage.is_empty() {
                complain("warning", StoreError::SetAside(imported.damage.clone()));
            }
            Some(imported.to_string())
        }
    };
    let profile: Profile = store.profile()?;
    let today = Today::new(store.today(), store.today(), &profile);
    match (format, done) {
        (Format::Json, _) => write_json(output, &to_json(&profile, &today))?,
        (Format::Text, Some(done)) => writeln!(output, "{done}")?,
        (Format::Text, None) => write_lines(output, &lines(&profile, &today))?,
    }
    Ok(())
}

pub fn lines(profile: &Profile, today: &Today) -> Vec<String> {
    let mut rows: Vec<[String; 2]> = vec![
        ["Bank".into(), count(profile.coins, "coin")],
        ["Today".into(), today.standing()],
        ["Streak".into(), count(today.streak, "day")],
    ];
    for &kind in GameKind::ALL {
        rows.push([
            Track::name(kind).into(),
            Track::new(kind, profile).standing(),
        ]);
    }
    let freed: Vec<&str> = Track::new(GameKind::Hero, profile)
        .freed()
        .map(|friend| friend.name)
        .collect();
    for (heading, names) in [("Freed", freed), ("Bought", bought(profile))] {
        rows.extend((!names.is_empty()).then(|| [heading.into(), text::list(names, "and")]));
    }
    table(&rows)
        .iter()
        .flat_map(|line| wrap(line, "    "))
        .collect()
}

fn bought(profile: &Profile) -> Vec<&'static str> {
    Item::all()
        .filter(|&item| profile.owns(item))
        .map(Item::name)
        .collect()
}

fn to_json(profile: &Profile, today: &Today) -> Value {
    let stop = |stop: &Stop| json!({ "title": stop.title, "open": stop.is_open, "earned": stop.earned, "best": stop.best.map(score_to_json) });
    let track = |&kind: &GameKind| {
        let stops: Value = Track::new(kind, profile).stops.iter().map(stop).collect();
        (kind.name(), stops)
    };
    json!({
        "coins": profile.coins,
        "bought": bought(profile),
        "streak": today.streak,
        "today": today::to_json(today),
        "journey": GameKind::ALL.iter().map(track).collect::<Value>(),
    })
}
