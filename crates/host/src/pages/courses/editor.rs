//! The editor's controls. Drawing on the land itself goes through [`Flow::draw_to`].
//!
//! [`Flow::draw_to`]: crate::pages::Flow::draw_to

use tricade_core::GameKind;
use tricade_core::hero::World;
use tricade_core::hero::course::{Column, Judge, Piece};

use super::details::{self, Details};
use crate::pages::Outline;
use crate::pages::prelude::*;
use crate::play::{Editor, TRAYS, Tool};
use crate::text;

/// How many locations the arrows at the sides move on by.
const PAGE_LENGTH: u8 = 5;

/// After a try it waits for the tapping to stop, or a late dash would draw on the course.
pub(in crate::pages) struct EditorPage<const IS_AFTER_TRY: bool>;

pub(in crate::pages) enum Message {
    Leave,
    Undo,
    Redo,
    Details,
    Share,
    Try,
    Choose(Tool),
    MoveTo(u32),
    UseTool,
}

impl<const IS_AFTER_TRY: bool> Page for EditorPage<IS_AFTER_TRY> {
    type Message = Message;

    const IS_LIVE: bool = true;
    const FOLLOWS_PLAY: bool = IS_AFTER_TRY;

    /// Its corner is the top bar. Its aside lies over the land: the overview, the judgement, and the
    /// ways to move along. Its body is the advice, the trays and the open tray's tools.
    fn view(&self, now: &Context, controls: &mut Controls<Message>) -> View {
        let Some(editor) = &now.editor else {
            return View::new("editor", Frame::Editor, "");
        };
        let (world, tool): (World, Tool) = (editor.world(), editor.tool());
        let tap: &str = if now.is_touch { "Tap" } else { "Click" };
        let advice = format!("{}: {}", tool.name(world), tool.advice(world, tap));
        let (can_undo, can_redo) = (editor.draft().can_undo(), editor.draft().can_redo());
        View::new(
            "editor",
            Frame::Editor,
            text::course::title(editor.course()),
        )
        .accent(Accent::Game(GameKind::Hero))
        .aside([overview(editor, controls), judgement(editor)])
        .aside(moves(editor, controls))
        .body([Node::text(TextStyle::Note, advice).id("advice")])
        .body(palette(editor, controls))
        .actions([
            (controls.button("share", "Share", Message::Share)).shortcut('x'),
            (controls.button("try", "Play", Message::Try))
                .about("Plays from the hero's place, and comes back here.")
                .icon(Icon::Play)
                .shortcut('g')
                .primary(),
        ])
        .corner([
            controls.tool("leave", "Close", Icon::Cross, Message::Leave),
            (controls.tool("undo", "Undo", Icon::Undo, Message::Undo))
                .shortcut('z')
                .enabled(can_undo),
            (controls.tool("redo", "Redo", Icon::Redo, Message::Redo))
                .shortcut('y')
                .enabled(can_redo),
            (controls.tool("details", "Details", Icon::Gear, Message::Details)).shortcut('d'),
        ])
        .focus("cursor")
    }

    fn update(&mut self, message: Message, app: &mut App) -> Step {
        let Some(editor) = &mut app.editor else {
            return self.back();
        };
        match message {
            Message::Leave => return self.back(),
            Message::Details => return Step::open(Details),
            Message::Share => return details::name_and_share(app),
            Message::Try => return Step::Try(Box::new(editor.game_to_try())),
            Message::Undo => editor.undo(),
            Message::Redo => editor.redo(),
            Message::Choose(tool) => editor.choose(tool),
            Message::MoveTo(location) => editor.move_cursor(location.min(u8::MAX.into()) as u8),
            Message::UseTool => {
                if let Err(refusal) = editor.draw_to(editor.cursor()).and(editor.lift()) {
                    app.say(Tone::Refusal, refusal);
                }
            }
        }
        Step::Stay
    }

    fn back(&self) -> Step {
        Step::Follow(Link::Courses)
    }
}

/// The whole course as a slider, whose position is the cursor.
fn overview(editor: &Editor, controls: &mut Controls<Message>) -> Node {
    let (cursor, last): (u8, u8) = (editor.cursor(), editor.last_shown());
    let column: Column = editor.columns()[usize::from(cursor)];
    let piece: String = text::course::piece(column.piece, editor.world());
    let height: String = match column.piece {
        Piece::Gap => String::new(),
        _ => format!(", height {}", column.height),
    };
    let outline = Outline {
        columns: editor.columns()[..=usize::from(last)].to_vec(),
        cursor: Some(cursor),
        ..Outline::empty(editor.world())
    };
    (controls.slider(
        "cursor",
        "Location",
        cursor.into(),
        (0..=last.into(), 1),
        Message::MoveTo,
    ))
    .value(format_args!("{cursor}: {piece}{height}"))
    .picture(Picture::Course(Box::new(outline.judged(editor.judge()))))
}

fn judgement(editor: &Editor) -> Node {
    let judge: &Judge = editor.judge();
    let is_winnable: Option<bool> = judge.verdict().is_winnable();
    let is_won_by_author: bool = is_winnable != Some(true) && editor.is_won_by_author();
    let (verdict, emphasis): (String, Emphasis) = match is_winnable {
        _ if is_won_by_author => {
            let words = "You have won it, though the computer has not.";
            (words.to_owned(), Emphasis::Good)
        }
        Some(true) => (
            "It can be won, as the dots show.".to_owned(),
            Emphasis::Good,
        ),
        Some(false) => (text::course::verdict(judge), Emphasis::Danger),
        None => (text::course::verdict(judge), Emphasis::Normal),
    };
    let sentences: [&str; 3] = [
        &verdict,
        &text::course::estimate(judge),
        text::course::mashing(judge),
    ];
    let words = Vec::from_iter(sentences.into_iter().filter(|it| !it.is_empty()));
    Node::body(words.join(" ")).id("verdict").emphasis(emphasis)
}

fn moves(editor: &Editor, controls: &mut Controls<Message>) -> [Node; 3] {
    let cursor: u8 = editor.cursor();
    let to = |location: u8| Message::MoveTo(location.into());
    let tool: String = editor.tool().name(editor.world());
    [
        controls
            .tool(
                "earlier",
                "Earlier",
                Icon::Left,
                to(cursor.saturating_sub(PAGE_LENGTH)),
            )
            .shortcut(','),
        controls.tool(
            "use",
            format_args!("Use {tool} here"),
            Icon::Pencil,
            Message::UseTool,
        ),
        controls
            .tool("later", "Later", Icon::Right, to(cursor + PAGE_LENGTH))
            .shortcut('.'),
    ]
}

fn palette(editor: &Editor, controls: &mut Controls<Message>) -> [Node; 2] {
    let (world, chosen): (World, Tool) = (editor.world(), editor.tool());
    let trays = TRAYS.iter().map(|tray| {
        let id = format!("tray-{}", tray.name.to_lowercase());
        let is_open: bool = tray == chosen.tray();
        let first: Tool = if is_open { chosen } else { tray.tools[0] };
        (controls.choice(id, tray.name, is_open, Message::Choose(first))).shortcut(tray.shortcut)
    });
    let trays = Node::group(Arrangement::Choices, trays)
        .id("trays")
        .label("Trays");
    let tools = ('1'..).zip(chosen.tray().tools).map(|(key, &tool)| {
        let name: String = tool.name(world);
        let id = format!("tool-{}", name.to_lowercase().replace(' ', "-"));
        (controls.choice(id, name, tool == chosen, Message::Choose(tool)))
            .picture(Picture::Tool(tool, world))
            .shortcut(key)
    });
    [
        trays,
        Node::group(Arrangement::Choices, tools)
            .id("tools")
            .label("Tools"),
    ]
}
