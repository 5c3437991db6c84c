//! Matching Code's nodes: the wands and, in a Riddle, the pencil marks and the cards.

use tricade_core::matching::{Ball, Card, Fact, Hint, HintStep, MatchingGame, Pattern, Pole};
use tricade_core::{Game, TICKS_PER_SECOND};

use super::{Art, Face, Table, lit, message};
use crate::games::narration::command::Command;
use crate::pages::prelude::*;
use crate::text::{self, count, riddle};

pub(super) fn nodes(view: View, game: &MatchingGame, table: &mut Table) -> View {
    let heading: String = match game.options().grade() {
        Some(grade) => format!("{grade} Riddle"),
        None => game.options().mode().to_string(),
    };
    let mut clicks: Node = (Node::fact("Clicks").value(game.clicks()))
        .note(format_args!("{} left to win", game.clicks_left()))
        .showing(Face::saying(format_args!(
            "{} left",
            count(game.clicks_left(), "click")
        )));
    if let Some(right) = game.balls_right() {
        clicks = clicks.note(format_args!(
            "{right} of {} balls are right",
            game.options().poles()
        ));
    }
    let view: View = view.aside(table.standing(heading, clicks));
    if game.options().grade().is_some() {
        riddle_nodes(view, game, game.hint().as_ref(), table)
    } else {
        let reveal: Node = table
            .button("reveal", "Reveal", Command::Reveal)
            .icon(Icon::Eye);
        let told: Vec<Node> = match secret(game) {
            Some(secret) => vec![secret],
            None => [message(progress(game, table))]
                .into_iter()
                .chain(tried(table))
                .collect(),
        };
        view.body([stage(game, table, |_| false)])
            .actions([Node::group(
                Arrangement::Row,
                [Node::group(Arrangement::Column, told), reveal],
            )])
    }
}

fn stage(game: &MatchingGame, table: &mut Table, is_lit: impl Fn(Pole) -> bool) -> Node {
    let wands = game
        .balls()
        .poles()
        .zip(game.balls().iter())
        .map(|(pole, ball)| {
            let wand: Node = table.button(
                format_args!("wand-{pole}"),
                format_args!("Wand {pole}"),
                Command::Click(pole.number()),
            );
            let ribbons = || game.ribbons().iter().filter(|ribbon| ribbon.from == pole);
            let tags = ribbons().map(|ribbon| format!("also {}", ribbon.to));
            let wand: Node = (wand.value(format_args!("ball {ball}"))).showing(
                Face::of(Art::Ball(ball))
                    .heading(format_args!("Wand {pole}"))
                    .footing(tags),
            );
            lit(
                ribbons().fold(wand, |wand, &it| wand.note(riddle::ribbon(it))),
                is_lit(pole),
            )
        });
    (Node::group(Arrangement::Grid(game.options().poles().into()), wands))
        .id("stage")
        .label("Wands")
        .showing(Face::of(Art::Stage))
}

/// The secret, for as long as a reveal shows it.
fn secret(game: &MatchingGame) -> Option<Node> {
    let secret: Pattern = game.secret().filter(|_| game.outcome().is_none())?;
    let seconds: u32 = game.reveal_ticks_left().div_ceil(TICKS_PER_SECOND);
    let face: Face = (Face::of(Art::Pattern(secret)).text(format_args!("The secret is {secret}.")))
        .footing([format!("Hidden again in {seconds}")]);
    Some(
        Node::fact("The secret")
            .id("secret")
            .value(secret)
            .showing(face)
            .primary(),
    )
}

fn progress(game: &MatchingGame, table: &Table) -> String {
    let news: String = match game.balls_right() {
        Some(right) => format!("{right} of {} correct.", game.options().poles()),
        None => "Not the secret yet.".to_owned(),
    };
    match (game.clicks(), game.clicks_left()) {
        (0, _) if table.is_touch => format!(
            "{} Tap a wand to send its ball up or down.",
            text::matching::goal(game.options())
        ),
        (0, _) => format!(
            "{} Click a wand, or press 1 to {}, to send its ball up or down.",
            text::matching::goal(game.options()),
            game.options().poles()
        ),
        (_, 0) => "Too late to win. Match the secret to finish.".to_owned(),
        (_, left) => format!("{news} {} left to win.", count(left, "click")),
    }
}

fn tried(table: &Table) -> Option<Node> {
    let picture = |&pattern: &Pattern| {
        Node::new(super::Role::Picture, format_args!("Tried {pattern}"))
            .showing(Face::of(Art::Pattern(pattern)))
    };
    let patterns: &[Pattern] = &table.desk.tried;
    let title = Node::text(TextStyle::Note, "Tried").showing(Face::saying("Tried"));
    let members = [title].into_iter().chain(patterns.iter().map(picture));
    (!patterns.is_empty()).then(|| Node::group(Arrangement::Row, members).id("tried"))
}

pub(super) fn riddle_nodes(
    view: View,
    game: &MatchingGame,
    hint: Option<&Hint>,
    table: &mut Table,
) -> View {
    let desk = &table.desk.riddle;
    let chosen: Option<Card> = desk.chosen_card(game);
    let is_lit = |pole: Pole| match chosen {
        Some(card) => game.facts()[card.index()].speaks_of(pole),
        None => hint.is_some_and(|hint| hint.speaks_of(pole)),
    };
    let has_marks: bool = game.marks().iter().next().is_some();
    let tools: [Node; 3] = table.tools([
        desk.history.to_undo().is_some(),
        desk.history.to_redo().is_some(),
        has_marks,
    ]);
    let pencils = Vec::from_iter(
        game.balls()
            .poles()
            .map(|pole| pencil(game, pole, is_lit(pole), table)),
    );
    let hinted: Vec<Card> = hint.map(Hint::cards).unwrap_or_default();
    let cards = Vec::from_iter(Card::all().zip(game.facts()).map(|(card, &fact)| {
        let label = format!("Card {card}: {}", riddle::explained(fact));
        let mut face: Face = Face::of(Art::Card(fact, game.balls()))
            .heading(card)
            .text(format_args!("{fact:#}"));
        let is_chosen: bool = chosen == Some(card);
        face = face.footing(riddle::gloss(fact).filter(|_| is_chosen));
        let node: Node = table.choice(
            format_args!("card-{card}"),
            label,
            is_chosen,
            Command::Card(card.index()),
        );
        table.judged(
            node.showing(face),
            Fact::fit(fact, game.marks()),
            hinted.contains(&card),
        )
    }));
    let is_lost: bool = game.clicks_left() == 0;
    let warning: Option<Node> = is_lost.then(|| {
        Node::body(riddle::OUT_OF_CLICKS)
            .id("warning")
            .emphasis(Emphasis::Danger)
    });
    let told: Option<Node> = secret(game).or_else(|| match hint {
        Some(hint) => Some(message(riddle::hint(game, hint)).primary()),
        None => (!is_lost).then(|| {
            message(riddle::advice(
                game,
                table.is_teaching,
                !table.desk.hides_checks,
            ))
        }),
    });
    let next: Node = table.hint(
        riddle::next_hint(game),
        game.next_hint() == Some(HintStep::Answer),
    );
    let words: Node = Node::group(Arrangement::Column, warning.into_iter().chain(told));
    view.aside(tools)
        .body([
            stage(game, table, is_lit),
            Node::group(Arrangement::Grid(pencils.len()), pencils)
                .id("pencils")
                .label("Pencil marks"),
            Node::group(Arrangement::Column, cards)
                .id("cards")
                .label("Cards, all true of the secret"),
        ])
        .actions([Node::group(Arrangement::Row, [words, next])])
}

/// The two marks that a ball can have.
fn pencil(game: &MatchingGame, pole: Pole, is_lit: bool, table: &mut Table) -> Node {
    let ends = Ball::ALL.iter().map(|&ball| {
        let is_on: bool = game.marks().get(pole) == Some(ball);
        let mark = Command::Mark {
            pole: pole.number(),
            ball: (!is_on).then_some(ball),
        };
        let node: Node = table.switch(
            format_args!("mark-{pole}-{ball}"),
            format_args!("Mark ball {pole} {ball}"),
            is_on,
            mark,
        );
        node.showing(Face::of(Art::End(ball)).heading(pole))
    });
    lit(
        Node::group(Arrangement::Column, ends).id(format_args!("pencil-{pole}")),
        is_lit,
    )
}
