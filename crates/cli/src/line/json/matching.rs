//! What a program sees of Matching Code.

use serde_json::{Value, json};
use tricade_core::matching::{Card, Fact, MatchingGame};
use tricade_core::{Game, Grade, Score};
use tricade_host::games::desk::Desk;
use tricade_host::text::riddle;

pub fn fields(game: &MatchingGame, desk: &Desk) -> Value {
    let mut fields: Value = json!({
        "mode": game.options().mode(),
        "balls": game.balls(),
        "clicks": game.clicks(),
        "clicks_left": game.clicks_left(),
        "right": game.balls_right(),
        "reveal_ticks_left": game.reveal_ticks_left(),
    });
    if let Some(secret) = game.secret() {
        fields["secret"] = json!(secret);
    }
    if let Some(grade) = game.options().grade() {
        add_riddle(game, grade, &mut fields);
        fields["stars"] = json!(
            desk.slips
                .score(&game.clone().into())
                .and_then(Score::stars)
        );
    }
    fields
}

fn add_riddle(game: &MatchingGame, grade: Grade, fields: &mut Value) {
    let card = |(card, &fact): (Card, &Fact)| json!({ "card": card, "text": fact.to_string(), "fact": fact, "fit": fact.fit(game.marks()) });
    let hint: Option<Value> = game.hint().map(|hint| {
        let mut object: Value = json!(hint);
        object["text"] = riddle::hint(game, &hint).into();
        object
    });
    fields["grade"] = json!(grade);
    fields["cards"] = Card::all().zip(game.facts()).map(card).collect();
    fields["ribbons"] = json!(game.ribbons());
    fields["marks"] = json!(game.marks());
    fields["hint"] = json!(hint);
    fields["next_hint"] = json!(game.next_hint());
    fields["par"] = json!(game.par());
}
