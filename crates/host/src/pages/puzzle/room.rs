//! Escape Room's nodes: the room, the codes found, the report and the notebook.

use tricade_core::escape::mystery::Mystery;
use tricade_core::escape::{Action, EscapeGame, Hint, Notebook, Object, Report, RoomCode, WORDS};
use tricade_core::{Game, Outcome};

use super::{Art, Face, Table, lit, lock, message};
use crate::games::narration::command::Command;
use crate::games::narration::escape::find_code;
use crate::pages::Role;
use crate::pages::prelude::*;
use crate::pages::prompt::{self, Wording};
use crate::text::{self, capitalised, count};

/// Two words of 32 letters, a lock, and room for a mistake that can be named.
const MAX_CODE_CHARS: usize = 96;
/// How many objects can be searched in a room of the maze.
const SEARCHES: usize = 3;

pub(super) fn nodes(view: View, game: &EscapeGame, table: &mut Table) -> View {
    let view: View = view.aside(standing(game, table));
    let is_locked: bool = game.check(Action::Hint).is_ok();
    let mystery: Option<&Mystery> = game.mystery();
    if let Some(mystery) = mystery.filter(|_| is_locked)
        && let Some(sheet) = table.desk.lock.sheet(mystery)
    {
        return lock::nodes(view, game, mystery, sheet, table);
    }
    // What has just been learned comes before the notebook, which a phone has to scroll to.
    let fact = (mystery.filter(|_| game.door().is_some())).and_then(new_fact);
    let report: Option<Node> = game
        .report()
        .filter(|_| !is_locked || mystery.is_none())
        .map(|it| report(&it, mystery.is_some()));
    let notebook: Node = match mystery {
        Some(mystery) => facts(mystery, game.notebook()),
        None => notebook(game.notebook()),
    };
    let papers: Vec<Node> = if is_locked {
        [notebook].into_iter().chain(report).collect()
    } else {
        report.into_iter().chain([notebook]).collect()
    };
    let view: View = view.body([room(game, table)]).body(papers);
    let Some(door) = game.door() else {
        return view.actions(searching(game, table));
    };
    let go: Node = table.button(
        "go",
        format_args!("Go {door}"),
        Command::Go(door.to_string()),
    );
    let news: Node = fact.unwrap_or_else(|| message(text::escape::next_step(game)));
    view.actions([Node::group(
        Arrangement::Row,
        [news, go.emphasis(Emphasis::Good)],
    )])
    .focus("go")
}

pub(super) fn standing(game: &EscapeGame, table: &Table) -> Vec<Node> {
    let (room, clue) = (game.room_number(), game.clue());
    let heading: String = match game.mystery() {
        Some(mystery) if mystery.theme().is_none() => "The exit".to_owned(),
        Some(mystery) => format!("Room {room} of {}: {clue}", mystery.rooms()),
        None => format!("Room {room}: {clue}"),
    };
    let left: u8 = game.entries_left();
    let emphasis: Emphasis = if left <= 2 {
        Emphasis::Danger
    } else {
        Emphasis::Normal
    };
    let entries: Node = (Node::fact("Entries left").value(left).emphasis(emphasis))
        .showing(Face::saying(format_args!("{} left", count(left, "entry"))));
    table.standing(heading, entries)
}

fn room(game: &EscapeGame, table: &mut Table) -> Node {
    let is_hinted: bool = match game.mystery() {
        // A first Mystery shows once what it is for an object to fit the clue.
        Some(mystery) => {
            !mystery.hints().is_empty() || (table.is_teaching && game.room_number() == 1)
        }
        None => matches!(table.desk.maze_hint, Some(Hint::Search(_))),
    };
    // An object that has been searched stays, so that the others keep their places in a list.
    let objects = (game.objects().into_iter()).filter(|_| game.check(Action::Hint).is_ok());
    let mut members = Vec::from_iter(objects.map(|object| {
        let search = Command::Search(object.to_string());
        let can_search: bool = game.check(Action::Search(object)).is_ok();
        let node: Node = table.button(
            format_args!("search-{object}"),
            format_args!("Search the {object}"),
            search,
        );
        lit(
            (node.enabled(can_search)).showing(Face::of(Art::Object(object)).text(object)),
            can_search && is_hinted && object.theme() == game.clue(),
        )
    }));
    members.extend(game.door().map(|door| {
        let node: Node = table.button(
            "door",
            format_args!("The {door} door"),
            Command::Go(door.to_string()),
        );
        node.value("open")
            .showing(Face::saying(format_args!("Go {door}")))
            .primary()
    }));
    (Node::group(Arrangement::Grid(3), members)
        .id("room")
        .showing(Face::of(Art::Room)))
    .label(format_args!(
        "The room. Its mission clue is {}.",
        game.clue()
    ))
}

/// The message, the codes found and the buttons, while the room's doors are shut.
fn searching(game: &EscapeGame, table: &mut Table) -> Vec<Node> {
    let step: String = match game.outcome() {
        Some(Outcome::Won) => "The team is out!".to_owned(),
        Some(_) => "The team is locked in.".to_owned(),
        None => text::escape::next_step(game),
    };
    let Some(mystery) = game.mystery() else {
        let hint: Option<&Hint> = table.desk.maze_hint.as_ref();
        let words: Node = hint.map_or(message(step), |hint| {
            message(text::escape::hint(game, hint)).primary()
        });
        let mut codes = Vec::from_iter(
            game.found()
                .map(|(object, code)| card(game, object, &code, table)),
        );
        codes.resize(
            SEARCHES,
            (Node::new(Role::Picture, "No code yet").emphasis(Emphasis::Quiet))
                .showing(Face::saying("?")),
        );
        let typing: Node = table
            .controls
            .button("type-code", "Type a code", GameCommand::TypeCode);
        let gives: &str = if game.searches_left() == 0 {
            "the best code"
        } else {
            "what to do"
        };
        let cards: Node = Node::group(Arrangement::Grid(SEARCHES), codes)
            .id("codes")
            .label("Codes found");
        let buttons: [Node; 3] = [
            words,
            typing
                .showing(Face::saying("Type").footing(["a code".to_owned()]))
                .shortcut('t'),
            table.hint(gives, false),
        ];
        return vec![cards, Node::group(Arrangement::Row, buttons)];
    };
    let words: Node = match (mystery.searched().last(), mystery.hints().last()) {
        (_, Some(hint)) => message(hint).primary(),
        (Some(last), None) if last.theme() != game.clue() => {
            message(format_args!("The {last} is empty. {step}"))
        }
        (Some(last), None) => message(format_args!("The {last} holds evidence. {step}")),
        (None, None) => message(step),
    };
    vec![Node::group(
        Arrangement::Row,
        [words, table.hint("what to search", false)],
    )]
}

fn card(game: &EscapeGame, object: Object, code: &RoomCode, table: &mut Table) -> Node {
    let is_old: bool = game.notebook().is_ruled_out(code.clearance().as_str());
    let age: &str = if is_old { "old word" } else { "new word" };
    let face: Face = (Face::of(Art::Gauge(object, game.notebook(), code.lock())).text(code))
        .footing([age.to_owned()]);
    let node: Node = table.button(
        format_args!("code-{object}"),
        format_args!("Enter {code}"),
        Command::Enter(code.to_string()),
    );
    lit(
        node.note(age).showing(face),
        table.desk.maze_hint == Some(Hint::Enter(code.clone())),
    )
}

fn new_fact(mystery: &Mystery) -> Option<Node> {
    let (label, fact) = ('A'..).zip(mystery.facts()).last()?;
    Some(message(format_args!("Unlocked! Fact {label} for the exit: {fact}")).primary())
}

fn report(report: &Report, is_explained: bool) -> Node {
    let lines = text::escape::report(report)
        .map(|(name, value)| lit(Node::fact(name).value(value), name == "Lock check"));
    let meaning: Option<Node> = text::escape::meaning(report)
        .filter(|_| is_explained)
        .map(|words| Node::body(words).id("meaning"));
    Node::group(Arrangement::Panel, meaning.into_iter().chain(lines))
        .id("report")
        .label("Report")
}

fn range(notebook: Notebook) -> Node {
    let span: String = match notebook.locks_left() {
        1 => notebook.low().to_string(),
        _ => format!("{} to {}", notebook.low(), notebook.high()),
    };
    let face: Face = Face::of(Art::Range(notebook)).text(format_args!("Master lock: {span}"));
    Node::fact("Master lock")
        .id("range")
        .value(span)
        .showing(face)
}

fn words<'a>(notebook: Notebook, words: impl Iterator<Item = &'a str>) -> Node {
    let word = |word: &str| {
        let is_out: bool = notebook.is_ruled_out(word);
        let node: Node =
            Node::new(Role::Text(TextStyle::Note), word).showing(Face::saying(word).struck(is_out));
        if is_out {
            node.value("ruled out")
        } else {
            node
        }
    };
    Node::group(Arrangement::Grid(12), words.map(word))
        .id("words")
        .label("Master word")
}

fn notebook(notebook: Notebook) -> Node {
    let members: [Node; 2] = [range(notebook), words(notebook, WORDS.iter().copied())];
    Node::group(Arrangement::Panel, members)
        .id("notebook")
        .label("Notebook")
}

fn facts(mystery: &Mystery, notebook: Notebook) -> Node {
    let facts = ('A'..).zip(mystery.facts()).map(|(label, fact)| {
        Node::fact(format_args!("Fact {label}"))
            .value(fact)
            .showing(Face::saying(fact).heading(label))
    });
    let known: [Node; 2] = [
        range(notebook),
        words(notebook, mystery.words().iter().map(|it| it.as_str())),
    ];
    Node::group(Arrangement::Panel, known.into_iter().chain(facts))
        .id("notebook")
        .label("Notebook")
}

/// Opens the prompt for one of the maze's codes. A mistake is explained there, and can be mended.
pub(in crate::pages) fn ask_for_code(game: EscapeGame) -> Step {
    let found = Vec::from_iter(game.found().map(|(_, code)| code.to_string()));
    let advice: String = match found.is_empty() {
        true => "You have found no code in this room yet.".to_owned(),
        false => format!("You found {}.", text::list(&found, "and")),
    };
    let wording = Wording {
        heading: "Type a code",
        verb: "Enter",
        advice: &advice,
        max_chars: MAX_CODE_CHARS,
    };
    prompt::ask(wording, "", move |typed, _| {
        find_code(&game, typed).map_err(|refused| capitalised(refused.0))?;
        Ok(Step::close_then(Step::Game(GameCommand::Turn(
            Command::Enter(typed.to_owned()),
        ))))
    })
}
