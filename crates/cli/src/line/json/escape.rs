//! What a program sees of Escape Room.

use serde_json::{Map, Value, json};
use tricade_core::Game;
use tricade_core::escape::mystery::Mystery;
use tricade_core::escape::mystery::sheet::{Cell, Marks};
use tricade_core::escape::{EscapeGame, Hint, Notebook, Object};
use tricade_host::games::desk::Desk;
use tricade_host::text;

pub fn fields(game: &EscapeGame, desk: &Desk) -> Value {
    let notebook: Notebook = game.notebook();
    let (searched, found): (Vec<Object>, Vec<String>) = game
        .found()
        .map(|(object, code)| (object, code.to_string()))
        .unzip();
    let mut fields: Value = json!({
        "difficulty": game.options().difficulty(),
        "room": game.room_number(),
        "clue": game.clue(),
        "objects": game.objects(),
        "searched": searched,
        "found": found,
        "searches_left": game.searches_left(),
        "low": notebook.low().number(),
        "high": notebook.high().number(),
        "ruled_out": notebook.ruled_out().collect::<Vec<&str>>(),
        "entries_left": game.entries_left(),
        "door": game.door(),
        "report": game.report(),
    });
    if let Some(mystery) = game.mystery() {
        fields["searched"] = json!(mystery.searched());
        fields["mystery"] = mystery_fields(mystery, desk);
        fields["mystery"]["stars"] = json!(desk.slips.mystery_stars(game));
    }
    if let Some(master) = game.master() {
        fields["master"] = json!(master);
    }
    fields
}

fn mystery_fields(mystery: &Mystery, desk: &Desk) -> Value {
    let searches = mystery
        .hints()
        .iter()
        .filter(|hint| matches!(hint, Hint::Search(_)));
    let hints = searches
        .cloned()
        .chain(desk.lock.hints().iter().map(text::escape::as_hint));
    let evidence = mystery.evidence().map(|(object, evidence)| {
        let mut fields: Value = json!(evidence);
        fields["object"] = json!(object);
        fields["caption"] = json!(evidence.caption());
        fields["details"] = json!(evidence.details());
        fields
    });
    let facts = mystery.facts().iter().map(|fact| {
        let mut fields: Value = json!(fact);
        fields["text"] = json!(fact.to_string());
        fields
    });
    json!({
        "grade": mystery.grade(),
        "rooms": mystery.rooms(),
        "at_exit": mystery.theme().is_none(),
        "question": mystery.question(),
        "evidence": Vec::from_iter(evidence),
        "dials": mystery.dials(),
        "word": mystery.word(),
        "words": mystery.words(),
        "facts": Vec::from_iter(facts),
        "reports": Vec::from_iter(mystery.reports()),
        "wrong": Vec::from_iter(mystery.wrong().iter().map(ToString::to_string)),
        "hints": Vec::from_iter(hints),
        "marks": marks(mystery, desk),
    })
}

/// Each place that has a pencil mark, by the name that `mark` takes, with the mark in words.
fn marks(mystery: &Mystery, desk: &Desk) -> Map<String, Value> {
    let Some(sheet) = desk
        .lock
        .can_clear()
        .then(|| desk.lock.sheet(mystery))
        .flatten()
    else {
        return Map::new();
    };
    let marks: Marks = desk.lock.marks(sheet);
    let entry = |place: usize| {
        let cell: &Cell = &sheet.cells()[place];
        (
            cell.key.clone(),
            text::escape::mark(cell, marks.get(place)).into(),
        )
    };
    marks
        .findings()
        .map(|finding| entry(finding.cell))
        .collect()
}
