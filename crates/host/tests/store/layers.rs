//! Each of host's folders uses only those below it.

use std::fs;
use std::path::Path;

/// From the bottom, each with the names that the crate's root passes on from it.
const LAYERS: [(&str, &[&str]); 6] = [
    ("platform", &[]),
    ("progress", &["journey", "Assists", "Record"]),
    (
        "games",
        &["PerGame", "Playable", "Setup", "each_game", "map_game"],
    ),
    (
        "store",
        &[
            "Store",
            "StoreError",
            "Settings",
            "Control",
            "Key",
            "Keys",
            "Unfinished",
            "SaveEntry",
            "SaveSummary",
        ],
    ),
    ("play", &["AnySession", "Session", "Verdict"]),
    ("pages", &["args"]),
];

/// The names that follow `crate::`, alone or in braces.
fn names_from_the_root(source: &str) -> Vec<&str> {
    let code = source.lines().take_while(|line| *line != "#[cfg(test)]");
    let length: usize = code.map(|line| line.len() + 1).sum();
    let paths = source[..length.min(source.len())].split("crate::").skip(1);
    let items = paths.flat_map(|path| match path.strip_prefix('{') {
        Some(list) => Vec::from_iter(list.split('}').next().unwrap().split(',')),
        None => vec![path],
    });
    let is_in_a_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    items
        .filter_map(|item| item.trim_start().split(|it| !is_in_a_name(it)).next())
        .collect()
}

#[test]
fn no_folder_uses_one_above_it() {
    assert_eq!(
        names_from_the_root("use crate::{Store,\n play::X};\ncrate::text::y()"),
        ["Store", "play", "text"]
    );
    let mut faults = Vec::new();
    for (height, (folder, _)) in LAYERS.iter().enumerate() {
        for path in crate::files(
            &Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("src")
                .join(folder),
        ) {
            let source = fs::read_to_string(&path).unwrap();
            let is_above = |name: &&str| {
                LAYERS[height + 1..]
                    .iter()
                    .any(|(it, names)| it == name || names.contains(name))
            };
            let above = names_from_the_root(&source).into_iter().filter(is_above);
            faults.extend(above.map(|name| format!("{} uses {name}", path.display())));
        }
    }
    assert_eq!(faults, [""; 0]);
}
