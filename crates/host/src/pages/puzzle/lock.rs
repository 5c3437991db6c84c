//! A Mystery's lock: the dials, the keypad that writes at the cursor, and the message above them.

use tricade_core::escape::mystery::sheet::{
    AdviceKind, Cell, CellKind, DIALS, Finding, Mark, Marks, Sheet,
};
use tricade_core::escape::mystery::{Bars, Evidence, Heading, Mystery, Planet};
use tricade_core::escape::{EscapeGame, Theme};

use super::sheet::Working;
use super::{Art, Face, Table, message};
use crate::games::desk::{LockDesk, LockInput, is_on_lock};
use crate::games::narration::command::Command;
use crate::pages::prelude::*;
use crate::pages::question;
use crate::text::{self, capitalised};

pub(super) fn nodes(
    view: View,
    game: &EscapeGame,
    mystery: &Mystery,
    sheet: &Sheet,
    table: &mut Table,
) -> View {
    let desk: &LockDesk = &table.desk.lock;
    let marks: Marks = desk.marks(sheet);
    let tools: [Node; 3] = table.tools([desk.can_undo(), desk.can_redo(), desk.can_clear()]);
    let next: AdviceKind = desk.next_hint(sheet, mystery);
    let is_answer_next: bool = next == AdviceKind::Answer
        && (desk.hints().iter()).all(|hint| hint.kind != AdviceKind::Answer);
    let lock_cells = (0..)
        .zip(sheet.cells())
        .filter(|(_, cell)| is_on_lock(cell));
    let mut lock =
        Vec::from_iter(lock_cells.map(|(place, _)| dial(place, mystery, sheet, &marks, table)));
    lock.push(
        table
            .button("try", "Try", Command::Try)
            .emphasis(Emphasis::Good),
    );
    lock.push(if is_answer_next {
        last_hint(table)
    } else {
        table.hint(text::escape::gives(next), false)
    });
    let view: View = view
        .aside(tools)
        .body([Node::text(TextStyle::Heading, mystery.question()).id("question")])
        .body(Working::new(mystery, sheet, &marks, table).nodes())
        .actions([
            words(game, mystery, table),
            keypad(game, mystery, sheet, &marks, table),
            Node::group(Arrangement::Row, lock)
                .id("lock")
                .label("The lock"),
        ]);
    // A mark that fills the dials leaves the focus alone, or the next Enter would cost an entry.
    let is_ready: bool =
        desk.code(mystery).is_ok() && !desk.is_jammed(mystery) && desk.was_lock_set_last(sheet);
    if is_ready { view.focus("try") } else { view }
}

/// Warns of the most that the hint can give, since to say that a mark is wrong would be a hint.
fn last_hint(table: &mut Table) -> Node {
    (table
        .controls
        .button("hint", "Hint", GameCommand::AskForAnswer))
    .note("gives the code, unless a mark is wrong")
    .showing(Face::saying("Hint:").footing(["may tell all".to_owned()]))
    .emphasis(Emphasis::Danger)
}

/// The Hint button comes to give the code by itself as the marks go in, so it asks first.
pub(in crate::pages) fn ask_for_answer() -> Step {
    let consequence: &str = "If one of your marks is wrong, this hint says which. If none is, it \
        tells the code. Hints cost stars.";
    question::ask("Take the hint", consequence.to_owned(), |_| {
        Step::Game(GameCommand::Turn(Command::Hint))
    })
}

fn words(game: &EscapeGame, mystery: &Mystery, table: &mut Table) -> Node {
    let desk: &LockDesk = &table.desk.lock;
    let jam: Option<Node> = (text::escape::wrong_codes(mystery)
        .filter(|_| desk.is_jammed(mystery)))
    .map(|wrong| Node::body(wrong).id("warning").emphasis(Emphasis::Danger));
    let told: Option<Node> = match desk.shown_hint() {
        Some((number, hint)) => {
            Some(message(format_args!("Hint {number}: {}", hint.text)).primary())
        }
        None if jam.is_some() => None,
        None => {
            let how: String = text::escape::how_to_mark(mystery.theme(), table.press());
            let is_first: bool = table.is_teaching && game.room_number() == 1;
            Some(message(if is_first {
                format!("{how} {}", text::escape::LESSON)
            } else {
                how
            }))
        }
    };
    let (label, icon): (&str, Icon) = match desk.shown_hint() {
        Some((1, _)) => ("Put the hint away", Icon::Cross),
        Some(_) => ("Earlier hint", Icon::Left),
        None => ("Show the last hint", Icon::Eye),
    };
    let leaf = GameCommand::Turn(Command::Lock(LockInput::LeafHints));
    let leaf: Option<Node> =
        (!desk.hints().is_empty()).then(|| table.controls.tool("leaf", label, icon, leaf));
    let words: Node = Node::group(Arrangement::Column, jam.into_iter().chain(told));
    Node::group(Arrangement::Row, [words].into_iter().chain(leaf)).id("words")
}

fn dial(place: usize, mystery: &Mystery, sheet: &Sheet, marks: &Marks, table: &mut Table) -> Node {
    let (cell, mark): (&Cell, Mark) = (&sheet.cells()[place], marks.get(place));
    let mut face: Face = match (mark.pick(), mystery.theme()) {
        (Some(digit), Some(Theme::Light)) => {
            Face::of(Art::Figure(Bars::DIGITS[usize::from(digit)]))
        }
        (Some(choice), _) => Face::saying(&cell.choices[usize::from(choice)]),
        (None, _) if cell.kind == CellKind::Word => Face::saying("word?"),
        (None, _) => Face::saying("?"),
    };
    if mystery.theme() == Some(Theme::Food) {
        face = face.heading(&cell.key);
    }
    let open = Vec::from_iter(
        (0..10)
            .filter(|&digit| mark.allows(digit))
            .map(|it| it.to_string()),
    );
    if place < DIALS && mark.pick().is_none() && open.len() < 10 {
        face = face.footing(open.chunks(5).map(<[String]>::concat));
    }
    let id: String = if place < DIALS {
        format!("dial-{place}")
    } else {
        "word".to_owned()
    };
    selector(id, place, sheet, marks, table).showing(face)
}

/// The control that moves the cursor to a cell. It says all of the cell's marks.
pub(super) fn selector(
    id: String,
    place: usize,
    sheet: &Sheet,
    marks: &Marks,
    table: &mut Table,
) -> Node {
    let cell: &Cell = &sheet.cells()[place];
    let is_chosen: bool = table.desk.lock.cursor(sheet) == place;
    let label: String = match cell.kind {
        CellKind::Digit(digit) => format!("The digit {digit}"),
        _ => capitalised(&cell.name),
    };
    (table.choice(
        id,
        label,
        is_chosen,
        Command::Lock(LockInput::Select(place)),
    ))
    .value(text::escape::mark(cell, marks.get(place)))
    .note(sheet.remark(place, marks).unwrap_or_default())
}

/// A key for each thing that the cursor's cell could be and, where it helps, for each that it is not.
fn keypad(
    game: &EscapeGame,
    mystery: &Mystery,
    sheet: &Sheet,
    marks: &Marks,
    table: &mut Table,
) -> Node {
    let cursor: usize = table.desk.lock.cursor(sheet);
    let (cell, mark): (&Cell, Mark) = (&sheet.cells()[cursor], marks.get(cursor));
    let choices = || (0_u8..).zip(&cell.choices);
    let mut picks = Vec::from_iter(choices().map(|(choice, name)| {
        let (id, finding): (String, Finding) =
            (format!("pick-{choice}"), Finding::is(cursor, choice));
        let is_struck: bool = cell.kind == CellKind::Word && game.notebook().is_ruled_out(name);
        let outcome: Option<String> = sheet.remark(cursor, &marks.clone().with([finding]));
        let face: Face = (key_face(mystery, cell, choice).footing(outcome))
            .struck(is_struck || mark.is_ruled_out(choice));
        let key: Node = if is_on_lock(cell) {
            table.button(id, name, Command::Lock(LockInput::Set(finding)))
        } else {
            table.switch(
                id,
                capitalised(name),
                mark.says(finding),
                Command::Lock(LockInput::Toggle(finding)),
            )
        };
        let key: Node = if is_struck {
            key.value("ruled out by a report").enabled(false)
        } else {
            key
        };
        key.note(face.footing.concat()).showing(face)
    }));
    if is_on_lock(cell) {
        let erase = GameCommand::Turn(Command::Lock(LockInput::Backspace));
        picks.push(table.controls.tool("erase", "Rub out", Icon::Erase, erase));
    }
    let mut rows: Vec<Node> = vec![
        (Node::group(Arrangement::Choices, picks).id("picks"))
            .label(format_args!("{} is", capitalised(&cell.name))),
    ];
    if cell.can_rule_out {
        let keys = choices().map(|(choice, name)| {
            let finding = Finding::is_not(cursor, choice);
            let (label, face): (String, Face) = match (cell.kind, name.as_str()) {
                (CellKind::Digit(_), "out") => (
                    "In the code".to_owned(),
                    Face::saying("in").footing(["the code".to_owned()]),
                ),
                _ => (format!("Not {name}"), Face::saying(name).heading("not")),
            };
            let toggle = Command::Lock(LockInput::Toggle(finding));
            table
                .switch(
                    format_args!("rule-out-{choice}"),
                    label,
                    mark.says(finding),
                    toggle,
                )
                .showing(face)
                .emphasis(Emphasis::Quiet)
        });
        rows.push(
            Node::group(Arrangement::Choices, keys)
                .id("rule-outs")
                .label(format_args!("Rule out for {}", cell.name)),
        );
    }
    Node::group(Arrangement::Column, rows).id("pad")
}

fn key_face(mystery: &Mystery, cell: &Cell, choice: u8) -> Face {
    let place = usize::from(choice);
    let digit: Option<u8> = mystery.evidence().find_map(|(_, evidence)| match evidence {
        Evidence::Planets { digits } => digits.get(place).copied(),
        Evidence::Scale { digits } => digits.get(place).copied(),
        _ => None,
    });
    match (cell.kind, mystery.theme()) {
        (CellKind::Dial(_), Some(Theme::Light)) => Face::of(Art::Figure(Bars::DIGITS[place])),
        (CellKind::Place(_), _) => {
            let name = digit.map(|digit| format!("{} {digit}", cell.choices[place]));
            Face::of(Art::Planet(Planet::ALL[place])).footing(name)
        }
        (CellKind::Note(_), _) => {
            Face::saying(&cell.choices[place]).footing(digit.map(|digit| format!("={digit}")))
        }
        (CellKind::Flag(_), _) => {
            Face::of(Art::Heading(Heading::ALL[place])).footing([cell.choices[place].clone()])
        }
        (CellKind::Digit(digit), _) => {
            Face::saying(&cell.choices[place]).heading(format_args!("{digit} is"))
        }
        _ => Face::saying(&cell.choices[place]),
    }
}
