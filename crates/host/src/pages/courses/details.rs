//! The header of the course that is being edited: its names, its world and its helmet.

use tricade_core::hero::course::{Edit, EditError, Header, MAX_NAME_CHARS, MAX_TITLE_CHARS};
use tricade_core::hero::{Course, Helmet, Level, World};
use tricade_core::{Game, GameKind};

use super::sharing;
use crate::pages::prelude::*;
use crate::pages::prompt::{self, Wording};
use crate::play::Editor;
use crate::{Store, text};

/// Marks a course as a remix until its remixer gives a name.
const NAMELESS: &str = "a player";
const REMIX: &str = " remix";

pub(super) struct Details;

pub(super) enum Message {
    Title,
    Name,
    Edit(Edit),
    TryFromStart,
    SaveText,
    Done,
}

impl Page for Details {
    type Message = Message;

    fn view(&self, now: &Context, controls: &mut Controls<Message>) -> View {
        let view =
            View::new("details", Frame::Card, "Details").accent(Accent::Game(GameKind::Hero));
        let Some(editor) = &now.editor else {
            return view;
        };
        let (header, options) = (editor.course().header(), editor.game().options());
        let title: Node = controls.button("title", "Title", Message::Title);
        let name: Node = controls.button("name", "Your name", Message::Name);
        let first: Option<Node> = (header.remixer.as_ref().and(header.author.as_ref()))
            .map(|author| Node::fact("First made by").note(author));
        let names = [
            title.note(header.title.as_deref().unwrap_or("None yet")),
            name.note(own_name(header).unwrap_or("None yet")),
        ];
        let mut choice = |kind: &str, label: String, is_chosen: bool, edit: Edit| {
            let id: String = format!("{kind}-{label}").to_lowercase();
            controls.choice(id, label, is_chosen, Message::Edit(edit))
        };
        let worlds = Vec::from_iter(World::ALL.iter().map(|&it| {
            choice(
                "world",
                it.to_string(),
                it == options.world(),
                Edit::World(it),
            )
            .picture(Picture::World(it))
        }));
        let helmets = Vec::from_iter(Helmet::ALL.iter().map(|&it| {
            choice(
                "helmet",
                it.to_string(),
                it == options.helmet(),
                Edit::Helmet(it),
            )
            .picture(Picture::Helmet(it))
        }));
        let levels = (Level::ALL.iter()).map(|&it| {
            choice(
                "level",
                it.to_string(),
                it == options.level(),
                Edit::Level(it),
            )
        });
        let levels: Node = Node::group(Arrangement::Choices, levels)
            .label("Boss")
            .note("How hard the boss is.");
        let names = names.map(|row| row.icon(Icon::Pencil));
        view.body([
            Node::group(Arrangement::List, names.into_iter().chain(first)),
            Node::group(Arrangement::Choices, worlds).label("World"),
            (Node::group(Arrangement::Choices, helmets).label("Helmet"))
                .note(text::hero::helmet_under(options.helmet(), options.rules())),
        ])
        .body(editor.game().finish().is_none().then_some(levels))
        .actions([
            controls.button("done", "Done", Message::Done).primary(),
            (controls.button("try", "Play from the start", Message::TryFromStart)).icon(Icon::Play),
            (controls.button("text", "Save as text", Message::SaveText)).icon(Icon::Save),
        ])
    }

    fn update(&mut self, message: Message, app: &mut App) -> Step {
        let Some(editor) = &mut app.editor else {
            return Step::Close;
        };
        match message {
            Message::Title => ask_for_title(editor, "Done", |_| Step::Stay),
            Message::Name => ask_for_name(editor, "Done", |_| Step::Stay),
            Message::Edit(edit) => {
                let edited = editor.edit(edit);
                app.or_say(edited);
                Step::Stay
            }
            Message::TryFromStart => Step::Try(Box::new(editor.course().game())),
            Message::SaveText => sharing::save_text(editor.course().clone(), app),
            Message::Done => Step::Close,
        }
    }
}

/// Shares the course that is being edited. One with no title is first given one, and a name.
pub(super) fn name_and_share(app: &mut App) -> Step {
    let Some(editor) = &mut app.editor else {
        return Step::Stay;
    };
    let has_win: bool = editor.is_won_by_author() || editor.solver_run().is_some();
    if editor.course().header().title.is_some() || !has_win {
        return share(app);
    }
    ask_for_title(editor, "Next", |app| match &app.editor {
        Some(editor) if own_name(editor.course().header()).is_none() => {
            ask_for_name(editor, "Share", share)
        }
        _ => share(app),
    })
}

fn share(app: &mut App) -> Step {
    let Some(editor) = &mut app.editor else {
        return Step::Stay;
    };
    let (course, solved) = (editor.course().clone(), editor.solver_run());
    sharing::share(&course, solved, app)
}

fn ask_for_title(editor: &Editor, verb: &'static str, then: fn(&mut App) -> Step) -> Step {
    let wording = Wording {
        heading: "Name the course",
        verb,
        advice: "Whoever opens it sees this title.",
        max_chars: MAX_TITLE_CHARS,
    };
    let title: String = editor.course().header().title.clone().unwrap_or_default();
    prompt::ask(wording, title, move |typed, app| {
        change_header(app, |header| {
            header.title = Header::clean_name(typed, MAX_TITLE_CHARS)
        })?;
        Ok(Step::close_then(then(app)))
    })
}

fn ask_for_name(editor: &Editor, verb: &'static str, then: fn(&mut App) -> Step) -> Step {
    let wording = Wording {
        heading: "Your name",
        verb,
        advice: "It is shown with the course. You can leave it blank.",
        max_chars: MAX_NAME_CHARS,
    };
    let name: &str = own_name(editor.course().header()).unwrap_or_default();
    prompt::ask(wording, name, move |typed, app| {
        change_header(app, |header| {
            match (
                &mut header.remixer,
                Header::clean_name(typed, MAX_NAME_CHARS),
            ) {
                (Some(remixer), name) => *remixer = name.unwrap_or_else(|| NAMELESS.to_owned()),
                (None, name) => header.author = name,
            }
        })?;
        Ok(Step::close_then(then(app)))
    })
}

fn change_header(app: &mut App, change: impl FnOnce(&mut Header)) -> Result<(), EditError> {
    if let Some(editor) = &mut app.editor {
        let mut header: Header = editor.course().header().clone();
        change(&mut header);
        editor.replace(&editor.course().with_header(header)?);
    }
    Ok(())
}

/// The name of whoever last worked on a course.
fn own_name(header: &Header) -> Option<&str> {
    (header.remixer.as_deref().or(header.author.as_deref())).filter(|&name| name != NAMELESS)
}

/// The name on the player's latest draft that has one.
fn last_name(store: &Store) -> Option<String> {
    let mut drafts = store
        .kept_courses()
        .into_iter()
        .filter(|kept| kept.run.is_none());
    drafts.find_map(|draft| own_name(draft.course.header()).map(str::to_owned))
}

/// A new course with the player as its author.
pub(super) fn signed(course: &Course, store: &Store) -> Course {
    let mut header: Header = course.header().clone();
    header.author = last_name(store);
    course
        .with_header(header)
        .unwrap_or_else(|_| course.clone())
}

/// Someone else's course with the player as its remixer. Its first author stays, and its title
/// tells it from the original if there is room for that.
pub(super) fn remixed(course: &Course, store: &Store) -> Course {
    let mut header: Header = course.header().clone();
    if let Some(title) = &mut header.title
        && !title.ends_with(REMIX)
        && title.chars().count() + REMIX.len() <= MAX_TITLE_CHARS
    {
        title.push_str(REMIX);
    }
    header.remixer = Some(last_name(store).unwrap_or_else(|| NAMELESS.to_owned()));
    course
        .with_header(header)
        .unwrap_or_else(|_| course.clone())
}
