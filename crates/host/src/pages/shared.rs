//! Someone else's game, with the result that its moves come to.

use tricade_core::{GameKind, share};

use super::prelude::*;
use super::prompt::{self, MAX_PASTED_CHARS, Wording};
use crate::progress::Challenge;

pub(super) struct SharedGame {
    shared: share::SharedGame,
    lines: Vec<String>,
    race: Option<Challenge>,
}

pub(super) enum Message {
    Race(Challenge),
    Watch,
}

impl SharedGame {
    pub(super) fn new(shared: share::SharedGame) -> Self {
        Self {
            lines: crate::play::summary(&shared),
            race: shared.code().ok().map(Challenge::Race),
            shared,
        }
    }
}

impl Page for SharedGame {
    type Message = Message;

    fn view(&self, now: &Context, controls: &mut Controls<Message>) -> View {
        let kind: GameKind = self.shared.end().kind();
        let mut lines = self.lines.iter();
        let game: Node = Node::fact(lines.next().map_or("", String::as_str));
        let game: Node = lines.fold(game, Node::note).picture(Picture::Game(kind));
        let proof: Node = Node::text(TextStyle::Note, "Verified by replaying every move.");
        let race: Option<Node> = self.race.clone().map(|race| {
            let button: Node = controls.button("race", "Race it", Message::Race(race));
            button.icon(Icon::Play).primary()
        });
        let watch: Option<Node> = (now.medium != Medium::Lines)
            .then(|| (controls.button("watch", "Watch it", Message::Watch)).icon(Icon::Eye));
        View::new("shared", Frame::Card, "A shared game")
            .accent(Accent::Game(kind))
            .body([
                Node::group(Arrangement::List, [game]),
                proof.icon(Icon::Tick).emphasis(Emphasis::Good),
            ])
            .actions(race)
            .actions(watch)
    }

    fn update(&mut self, message: Message, _: &mut App) -> Step {
        match message {
            Message::Race(challenge) => Step::Follow(Link::Challenge(challenge)),
            Message::Watch => Step::WatchReplay(Box::new(self.shared.replay().clone())),
        }
    }
}

pub(super) fn ask_for_code() -> Step {
    let wording = Wording {
        heading: "Open a share code",
        verb: "Open",
        advice: "Paste a code, a link, or the whole message that it came in.",
        max_chars: MAX_PASTED_CHARS,
    };
    prompt::ask(wording, "", |typed, _| {
        let page = SharedGame::new(share::SharedGame::read(typed)?);
        Ok(Step::close_then(Step::open(page)))
    })
}
