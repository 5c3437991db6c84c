//! Courses: the list of them, a card for each, and the editor.

mod card;
mod details;
mod editor;
mod placed;
mod sharing;

use tricade_core::GameKind;
use tricade_core::hero::Course;
use tricade_core::hero::course::{self, Difficulty};

pub(super) use card::Card;
pub(super) use editor::EditorPage;
pub(super) use placed::PlacedCourse;
use placed::Source;

use super::prelude::*;
use super::{Request, question, shared};
use crate::play::Editor;
use crate::text::{self, quoted};

#[derive(Default)]
pub(super) struct Courses {
    rows: Vec<Row>,
}

struct Row {
    placed: PlacedCourse,
    difficulty: Option<Difficulty>,
    best_time: Option<String>,
}

pub(super) enum Message {
    Open(usize),
    Delete(u64, String),
    New,
    OpenCode,
    OpenFile,
}

impl Row {
    fn node(&self, place: usize, controls: &mut Controls<Message>) -> Node {
        let title: &str = text::course::title(&self.placed.course);
        let number: usize = place + 1;
        let note: String = match self.difficulty {
            Some(difficulty) => difficulty.to_string(),
            None => text::course::credit(&self.placed.course),
        };
        let delete: Option<Node> = self.placed.source.id().map(|kept| {
            let message = Message::Delete(kept, title.to_owned());
            (controls.tool(
                format_args!("delete-{number}"),
                format_args!("Delete {title}"),
                Icon::Bin,
                message,
            ))
            .emphasis(Emphasis::Danger)
            .shortcut('d')
        });
        let mut row: Node =
            (controls.button(format_args!("course-{number}"), title, Message::Open(place)))
                .picture(Picture::World(
                    self.placed.course.header().world.unwrap_or_default(),
                ))
                .note(text::capitalised(note))
                .children(delete);
        if let Some(time) = &self.best_time {
            row = row.note(format_args!("Your best: {time}"));
        }
        row
    }
}

impl Page for Courses {
    type Message = Message;

    fn refresh(&mut self, now: &Context) {
        let kept = (now.store.kept_courses().into_iter()).map(|kept| (kept.into(), None));
        let shipped = course::shipped().map(|(course, difficulty)| {
            let source = Source::Shipped;
            (PlacedCourse { course, source }, Some(difficulty))
        });
        let row = |(placed, difficulty): (PlacedCourse, Option<Difficulty>)| Row {
            best_time: (now.store.best_course_score(&placed.course)).map(text::course::time),
            placed,
            difficulty,
        };
        self.rows = kept.chain(shipped).map(row).collect();
    }

    fn view(&self, now: &Context, controls: &mut Controls<Message>) -> View {
        let lists = ["Yours", "Received", "From Tricade"]
            .into_iter()
            .filter_map(|heading| {
                let rows: Vec<Node> = (self.rows.iter().enumerate())
                    .filter(|(_, row)| heading_of(&row.placed.source) == heading)
                    .map(|(place, row)| row.node(place, controls))
                    .collect();
                (!rows.is_empty()).then(|| Node::group(Arrangement::List, rows).label(heading))
            });
        let lists: Vec<Node> = lists.collect();
        let new: Option<Node> = (now.medium == Medium::Window).then(|| {
            (controls.button("new", "Make a course", Message::New))
                .icon(Icon::Pencil)
                .primary()
        });
        View::new("courses", Frame::Card, "Courses")
            .accent(Accent::Game(GameKind::Hero))
            .body(lists)
            .actions(new)
            .actions([
                controls.button("code", "Open a code", Message::OpenCode),
                controls.button("file", "Open a file", Message::OpenFile),
            ])
    }

    fn update(&mut self, message: Message, app: &mut App) -> Step {
        match message {
            Message::Open(place) => Step::open(Card::new(self.rows[place].placed.clone())),
            Message::Delete(id, title) => {
                let consequence = format!("The course {} will be gone for good.", quoted(&title));
                question::ask("Delete", consequence, move |app| {
                    app.store.remove_course(id);
                    Step::Refresh
                })
            }
            Message::New => {
                let course: Course = details::signed(&Editor::blank(), &app.store);
                Step::Edit(Box::new(Editor::new(&app.store, &course, None)))
            }
            Message::OpenCode => shared::ask_for_code(),
            Message::OpenFile if app.is_in_browser() => {
                app.request(Request::PickFile);
                Step::Stay
            }
            Message::OpenFile => sharing::ask_for_file(),
        }
    }
}

fn heading_of(source: &Source) -> &'static str {
    match source {
        Source::Draft(_) | Source::File => "Yours",
        Source::Received(..) => "Received",
        Source::Shipped => "From Tricade",
    }
}
