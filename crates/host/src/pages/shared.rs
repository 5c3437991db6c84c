//! Someone else's game, with the result that its moves come to.

use tricade_core::{GameKind, share};

use super::courses::Card;
use super::prelude::*;
use super::prompt::{self, MAX_PASTED_CHARS, Wording};
use crate::Store;
use crate::progress::Challenge;

pub(super) struct SharedGame {
    shared: share::SharedGame,
    lines: Vec<String>,
    is_from_start: bool,
    race: Option<Challenge>,
    /// The day's game that this is, if the player has yet to finish their own attempt at it.
    daily: Option<Challenge>,
}

pub(super) enum Message {
    Race(Challenge),
    Watch,
}

impl SharedGame {
    pub(super) fn new(shared: share::SharedGame, store: &Store) -> Self {
        Self {
            lines: crate::play::summary(&shared),
            is_from_start: shared.replay().is_from_start(),
            race: shared.code().ok().map(Challenge::Race),
            daily: Challenge::unplayed_day_of(&shared, store),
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
        let proof: Node = if self.is_from_start {
            let proof: Node = Node::text(TextStyle::Note, "Verified by replaying every move.");
            proof.icon(Icon::Tick).emphasis(Emphasis::Good)
        } else {
            Node::text(
                TextStyle::Note,
                "Not verified, as its first moves are missing.",
            )
        };
        let (label, warning): (&str, Option<String>) = match self.daily {
            Some(Challenge::Daily(_, day)) if day == now.today() => (
                "Play today's attempt",
                Some("This is one of today's three. Your first try at it is scored.".to_owned()),
            ),
            Some(Challenge::Daily(_, day)) => (
                "Play your attempt",
                Some(format!(
                    "This is one of the three of {}. Your first try at it is scored.",
                    day.in_words()
                )),
            ),
            _ => ("Race it", None),
        };
        // Watching a puzzle would give its answer away before that attempt.
        let can_watch: bool =
            now.medium != Medium::Lines && (self.daily.is_none() || kind == GameKind::Hero);
        let race: Option<Node> = self.race.clone().map(|race| {
            let button: Node = controls.button("race", label, Message::Race(race));
            button.icon(Icon::Play).primary()
        });
        let watch: Option<Node> = can_watch
            .then(|| (controls.button("watch", "Watch it", Message::Watch)).icon(Icon::Eye));
        View::new("shared", Frame::Card, "A shared game")
            .accent(Accent::Game(kind))
            .body([Node::group(Arrangement::List, [game]), proof])
            .body(warning.map(Node::body))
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

/// Opens the card of a shared game, or of the course that it wins.
pub(super) fn open(shared: share::SharedGame, app: &App) -> Step {
    match Card::receive(&shared, app) {
        Some(card) => Step::open(card),
        None => Step::open(SharedGame::new(shared, &app.store)),
    }
}

pub(super) fn ask_for_code() -> Step {
    let wording = Wording {
        heading: "Open a share code",
        verb: "Open",
        advice: "Paste a code, a link, or the whole message that it came in.",
        max_chars: MAX_PASTED_CHARS,
    };
    prompt::ask(wording, "", |typed, app| {
        Ok(Step::close_then(open(share::SharedGame::read(typed)?, app)))
    })
}
