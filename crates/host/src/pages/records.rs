//! Personal bests, and the way to carry everything to another machine.

use std::path::PathBuf;

use tricade_core::GameKind;

use super::Request;
use super::prelude::*;
use super::prompt::{self, MAX_PASTED_CHARS, Wording};
use super::question;
use crate::platform::typed_path;
use crate::store::{Existing, Imported};
use crate::{Record, StoreError, text};

const EXPORT_NAME: &str = "tricade-export.json";

#[derive(Default)]
pub(super) struct Records(Vec<Record>);

pub(super) enum Message {
    WatchLastGame,
    Export,
    Import,
}

impl Page for Records {
    type Message = Message;

    fn refresh(&mut self, now: &Context) {
        self.0 = now.store.or_warn(now.store.records()).unwrap_or_default();
    }

    fn view(&self, now: &Context, controls: &mut Controls<Message>) -> View {
        let list: Node = if self.0.is_empty() {
            Node::placeholder(Icon::Star, "Finish a game, and your best is kept here.")
        } else {
            Node::group(Arrangement::List, self.0.iter().map(row))
        };
        let watch: Option<Node> = (now.medium != Medium::Lines).then(|| {
            (controls.button("watch", "Watch the last game", Message::WatchLastGame))
                .icon(Icon::Eye)
        });
        View::new("records", Frame::Card, "Records")
            .body(
                now.store
                    .platform()
                    .erases_idle_storage()
                    .then(|| backup_advice(controls, Message::Export)),
            )
            .body([list])
            .actions(watch)
            .actions([
                (controls.button("export", "Export", Message::Export))
                    .icon(Icon::Up)
                    .about("Write all your progress to one file."),
                (controls.button("import", "Import", Message::Import))
                    .icon(Icon::Down)
                    .about("Add the progress in such a file."),
            ])
    }

    fn update(&mut self, message: Message, app: &mut App) -> Step {
        match message {
            Message::WatchLastGame => match app.or_say(app.store.last_replay()) {
                Some(Some(replay)) => return Step::WatchReplay(Box::new(replay)),
                Some(None) => app.say(Tone::Plain, "Finish a game, and its replay is kept here."),
                None => {}
            },
            Message::Export if app.is_in_browser() => {
                back_up(app);
            }
            Message::Export => return ask_where_to_export(),
            Message::Import if app.is_in_browser() => app.request(Request::PickFile),
            Message::Import => return ask_what_to_import(),
        }
        Step::Stay
    }
}

fn row(record: &Record) -> Node {
    let best: String = (record.best).map_or_else(|| "No win yet".to_owned(), text::capitalised);
    let mut tally = format!("Won {} of {}", record.won, record.played);
    if record.kind != GameKind::Hero {
        tally += &format!(", best streak {}", record.longest_streak);
    }
    let times: Option<String> = (record.solving_times().map(|times| times.map(text::minutes)))
        .map(|[best, usual]| format!("Best time {best}, usually {usual}"));
    Node::fact(record.title())
        .picture(Picture::Game(record.kind))
        .value(best)
        .note(format_args!("{}{}", record.kind, record.qualifiers()))
        .note(tally)
        .note(times.unwrap_or_default())
}

fn ask_where_to_export() -> Step {
    let wording = Wording {
        heading: "Export to a file",
        verb: "Export",
        advice: "It will hold your profile, your records and your saves.",
        max_chars: MAX_PASTED_CHARS,
    };
    prompt::ask(wording, EXPORT_NAME, |typed, app| {
        match export(typed, Existing::Refuse, app) {
            Err(StoreError::FileExists(_)) => Ok(ask_to_replace(typed.to_owned())),
            exported => Ok(exported.map(|()| Step::Close)?),
        }
    })
}

fn ask_to_replace(typed: String) -> Step {
    let path: String = text::quoted(&typed_path(&typed).to_string_lossy());
    let consequence = format!("There is a file {path} already. What it holds will be gone.");
    question::ask("Replace", consequence, move |app| {
        let exported: Result<(), StoreError> = export(&typed, Existing::Replace, app);
        app.or_say(exported).map_or(Step::Stay, |()| Step::Close)
    })
}

/// A warning that this browser erases sites, with a button that sends `back_up`.
pub(super) fn backup_advice<M>(controls: &mut Controls<M>, back_up: M) -> Node {
    let warning: Node = Node::body(
        "This browser erases your progress after seven days without a visit. Back it up, and \
         Records › Import can bring it back.",
    );
    let button: Node = controls
        .button("back-up", "Back up", back_up)
        .icon(Icon::Save);
    Node::group(Arrangement::Panel, [warning, button])
}

/// Has a browser download the export.
pub(super) fn back_up(app: &mut App) {
    let exported: Result<(), StoreError> = export(EXPORT_NAME, Existing::Replace, app);
    app.or_say(exported);
}

fn export(typed: &str, existing: Existing, app: &mut App) -> Result<(), StoreError> {
    let path: PathBuf = typed_path(typed);
    app.store.export(&path, existing)?;
    let path: String = text::quoted(&path.to_string_lossy());
    app.say(Tone::Saved, format!("Exported to {path}."));
    Ok(())
}

fn ask_what_to_import() -> Step {
    let wording = Wording {
        heading: "Import from a file",
        verb: "Import",
        advice: "What it holds is added, and nothing here is lost.",
        max_chars: MAX_PASTED_CHARS,
    };
    prompt::ask(wording, EXPORT_NAME, |path, app| {
        let imported: Imported = app.store.import(&typed_path(path))?;
        Ok(Step::close_then(tell_of_import(imported, app)))
    })
}

pub(super) fn tell_of_import(imported: Imported, app: &mut App) -> Step {
    let tone: Tone = if imported.damage.is_empty() {
        Tone::Saved
    } else {
        Tone::Trouble
    };
    app.say(tone, imported);
    Step::Refresh
}
