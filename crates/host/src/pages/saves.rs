//! The named saves, to load one or to save over one.

use tricade_core::GameKind;

use super::prelude::*;
use super::prompt::{self, Wording};
use super::{question, shared};
use crate::text::{self, quoted};
use crate::{AnySession, MAX_NAME_CHARS, SaveEntry, SaveSummary, Store, StoreError, check_name};

pub(super) struct Saves {
    purpose: Purpose,
    saves: Vec<SaveEntry>,
}

#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Load,
    Save(GameKind),
}

pub(super) enum Message {
    Load(String),
    Overwrite(String),
    Rename(String),
    Delete(String),
    New(GameKind),
    OpenCode,
}

impl Saves {
    pub(super) const fn new(purpose: Purpose) -> Self {
        Self {
            purpose,
            saves: Vec::new(),
        }
    }

    fn row(&self, save: &SaveEntry, controls: &mut Controls<Message>) -> Node {
        let name: &String = &save.name;
        let choose: Message = match self.purpose {
            Purpose::Load => Message::Load(name.clone()),
            Purpose::Save(_) => Message::Overwrite(name.clone()),
        };
        let rename: Node = controls.tool(
            format_args!("rename:{name}"),
            format_args!("Rename {name}"),
            Icon::Pencil,
            Message::Rename(name.clone()),
        );
        let delete: Node = controls.tool(
            format_args!("delete:{name}"),
            format_args!("Delete {name}"),
            Icon::Bin,
            Message::Delete(name.clone()),
        );
        let row: Node = controls.button(format_args!("save:{name}"), name, choose);
        with_summary(row, &save.summary).children([
            rename.shortcut('r'),
            delete.emphasis(Emphasis::Danger).shortcut('d'),
        ])
    }
}

impl Page for Saves {
    type Message = Message;

    /// If the list cannot be read the player may still try to save, and is told why that fails.
    fn refresh(&mut self, now: &Context) {
        self.saves = now.store.or_warn(now.store.saves()).unwrap_or_default();
    }

    fn view(&self, _: &Context, controls: &mut Controls<Message>) -> View {
        let (heading, when_empty, action): (&str, &str, Node) = match self.purpose {
            Purpose::Load => (
                "Load a game",
                "No saves yet. Pause any game to save it.",
                (controls.button("code", "Open a share code", Message::OpenCode))
                    .icon(Icon::Pencil),
            ),
            Purpose::Save(kind) => (
                "Save the game",
                "No saves yet. Make as many as you like.",
                (controls.button("new", "New save", Message::New(kind)))
                    .icon(Icon::Save)
                    .primary(),
            ),
        };
        let list: Node = if self.saves.is_empty() {
            Node::placeholder(Icon::Folder, when_empty)
        } else {
            let rows = self.saves.iter().map(|save| self.row(save, controls));
            Node::group(Arrangement::List, rows)
        };
        (View::new("saves", Frame::Card, heading).body([list])).actions([action])
    }

    fn update(&mut self, message: Message, app: &mut App) -> Step {
        match message {
            Message::Load(name) => {
                let session: Option<AnySession> = app.or_say(app.store.load(&name));
                session.map_or(Step::Refresh, |session| Step::Resume(Box::new(session)))
            }
            Message::Overwrite(name) => ask_to_overwrite(name),
            Message::Rename(name) => ask_to_rename(name),
            Message::Delete(name) => ask_to_delete(name),
            Message::New(kind) => ask_for_name(kind, &app.store),
            Message::OpenCode => shared::ask_for_code(),
        }
    }
}

/// Adds what is known of a stored game to its row.
pub(super) fn with_summary(row: Node, summary: &Result<SaveSummary, StoreError>) -> Node {
    match summary {
        Ok(game) => (row.picture(Picture::Game(game.kind)))
            .about(game.kind)
            .note(&game.progress)
            .note(&game.date),
        Err(damage) => (row.icon(Icon::Cross))
            .emphasis(Emphasis::Danger)
            .note(text::capitalised(damage.cause())),
    }
}

fn ask_for_name(kind: GameKind, store: &Store) -> Step {
    let wording = Wording {
        heading: "Name the save",
        verb: "Save",
        advice: "Keep this name, or type your own.",
        max_chars: MAX_NAME_CHARS,
    };
    let mut names = (1..).map(|number: u32| format!("{kind} {number}"));
    let free_name: Option<String> = names.find(|name| !store.has_save(name));
    prompt::ask(wording, free_name.unwrap_or_default(), |typed, app| {
        let name: String = check_name(typed)?;
        Ok(if app.store.has_save(&name) {
            ask_to_overwrite(name)
        } else {
            Step::Game(GameCommand::Save(name))
        })
    })
}

fn ask_to_overwrite(name: String) -> Step {
    let saved_as: String = quoted(&name);
    let consequence = format!("The game saved as {saved_as} will be replaced by this one.");
    question::ask("Overwrite", consequence, move |_| {
        Step::Game(GameCommand::Overwrite(name.clone()))
    })
}

fn ask_to_rename(name: String) -> Step {
    let wording = Wording {
        heading: "Rename the save",
        verb: "Rename",
        advice: "The save keeps its game and its date.",
        max_chars: MAX_NAME_CHARS,
    };
    prompt::ask(wording, name.clone(), move |typed, app| {
        app.store.rename(&name, typed)?;
        Ok(Step::Close)
    })
}

fn ask_to_delete(name: String) -> Step {
    let consequence = format!("The game saved as {} will be gone for good.", quoted(&name));
    question::ask("Delete", consequence, move |app| {
        if app.or_say(app.store.delete(&name)).is_some() {
            app.say(Tone::Plain, format!("Deleted {}.", quoted(&name)));
        }
        Step::Refresh
    })
}
