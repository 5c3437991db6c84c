//! The decoder: the whole report on any room code, against a generated or a typed master code.

use tricade_core::GameKind;
use tricade_core::escape::{Direction, MasterCode, Report, RoomCode};

use super::prelude::*;
use super::prompt::{self, Wording};
use crate::args::SeedChoice;

/// Two words of 32 letters, a lock, and room for a mistake that the decoder can name.
const MAX_CODE_CHARS: usize = 96;

/// The codes in the decoder, which last from one visit to the next.
#[derive(Default)]
pub(super) struct Codes {
    master: Option<MasterCode>,
    room: Option<RoomCode>,
}

pub(super) struct Decoder;

pub(super) enum Message {
    TypeRoomCode,
    TypeMaster,
    NewMaster,
}

pub(super) fn open(app: &mut App) -> Step {
    if app.decoder.master.is_none() {
        draw_master(app);
    }
    Step::open(Decoder)
}

fn draw_master(app: &mut App) {
    app.decoder.master = Some(MasterCode::from_seed(SeedChoice::Fresh.seed(&app.store)));
}

impl Page for Decoder {
    type Message = Message;

    fn view(&self, now: &Context, controls: &mut Controls<Message>) -> View {
        let Codes { master, room } = &now.decoder;
        let report: Node = match master.as_ref().zip(room.as_ref()) {
            Some((master, room)) => report(&master.decode(room)),
            None => Node::placeholder(
                Icon::Keys,
                "Type any room code to learn which way it sends the team, and whether it lets them out.",
            ),
        };
        let master = (master.iter()).map(|code| Node::fact("Master code").value(code).primary());
        let for_master: [Node; 2] = [
            (controls.button("master", "Type a master", Message::TypeMaster)).icon(Icon::Pencil),
            (controls.button("new-master", "New master", Message::NewMaster)).icon(Icon::Retry),
        ];
        let decode: Node = controls.button("decode", "Type a room code", Message::TypeRoomCode);
        View::new("decoder", Frame::Card, "Decoder")
            .accent(Accent::Game(GameKind::Escape))
            .body([
                Node::group(Arrangement::List, master),
                Node::group(Arrangement::Row, for_master),
                report,
            ])
            .actions([decode.icon(Icon::Pencil).primary()])
    }

    fn update(&mut self, message: Message, app: &mut App) -> Step {
        match message {
            Message::TypeRoomCode => {
                let wording = Wording {
                    heading: "Type a room code",
                    verb: "Decode",
                    advice: "A clue, a three-digit lock and a word, such as TIME-415-CLOCK.",
                    max_chars: MAX_CODE_CHARS,
                };
                prompt::ask(wording, "", |typed, app| {
                    app.decoder.room = Some(typed.parse()?);
                    Ok(Step::Close)
                })
            }
            Message::TypeMaster => {
                let wording = Wording {
                    heading: "Type a master code",
                    verb: "Use it",
                    advice: "A three-digit lock and a word, such as 415-CLOCK.",
                    max_chars: MAX_CODE_CHARS,
                };
                let master: Option<String> = app.decoder.master.as_ref().map(ToString::to_string);
                prompt::ask(wording, master.unwrap_or_default(), |typed, app| {
                    app.decoder.master = Some(typed.parse()?);
                    Ok(Step::Close)
                })
            }
            Message::NewMaster => {
                draw_master(app);
                Step::Stay
            }
        }
    }
}

fn report(report: &Report) -> Node {
    let way: Icon = match report.direction() {
        Direction::Left => Icon::Left,
        Direction::Right => Icon::Right,
        Direction::Exit => Icon::Tick,
    };
    let word: Icon = if report.clearance_match() {
        Icon::Tick
    } else {
        Icon::Cross
    };
    let icons: [Option<Icon>; 5] = [None, None, None, Some(way), Some(word)];
    let rows = (report.lines().into_iter().zip(icons)).map(|((name, value), icon)| {
        let row: Node = Node::fact(name).value(value);
        match icon {
            Some(Icon::Tick) => row.icon(Icon::Tick).emphasis(Emphasis::Good),
            Some(icon) => row.icon(icon),
            None => row,
        }
    });
    // Either the lock or the word is enough, which the two rows do not say by themselves.
    let verdict: &str = match (report.direction(), report.clearance_match()) {
        (Direction::Exit, true) => "The team is out: both the lock and the word match.",
        (Direction::Exit, false) => "The team is out: the lock matches, and that is enough.",
        (_, true) => "The team is out: the word matches, and that is enough.",
        (_, false) => "The team is still inside: neither the lock nor the word matches.",
    };
    Node::group(Arrangement::List, rows).note(verdict)
}
