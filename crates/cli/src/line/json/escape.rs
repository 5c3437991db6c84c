//! What a program sees of Escape Room.

use serde_json::{Value, json};
use tricade_core::Game;
use tricade_core::escape::mystery::Mystery;
use tricade_core::escape::{EscapeGame, Notebook, Object};

pub fn fields(game: &EscapeGame) -> Value {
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
        fields["mystery"] = mystery_fields(mystery);
    }
    if let Some(master) = game.master() {
        fields["master"] = json!(master);
    }
    fields
}

fn mystery_fields(mystery: &Mystery) -> Value {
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
        "hints": mystery.hints(),
        "stars": mystery.stars(),
    })
}
