//! The pause menu.

use tricade_core::{Game, GameKind};

use super::how_to_play::HowToPlay;
use super::prelude::*;
use super::question::{self, ENDS_AS_A_LOSS};
use super::saves::{Purpose, Saves};
use super::settings::SettingsPage;
use crate::args::SeedChoice;
use crate::games::narration::command::Command;
use crate::{Setup, each_game, map_game};

pub(super) struct Pause;

pub(super) enum Message {
    Resume,
    Saves(Purpose),
    Restart { is_over: bool },
    RestartPuzzle,
    NewPuzzle { is_over: bool },
    SetUp,
    HowToPlay(Setup),
    Settings,
    GiveUp,
    Menu,
    Quit,
}

/// The name of the button that opens a game's set-up. Beside "New puzzle", it must not sound the same.
pub(super) fn set_up_label(kind: GameKind) -> &'static str {
    if kind == GameKind::Hero {
        "New game"
    } else {
        "Change mode"
    }
}

impl Page for Pause {
    type Message = Message;

    fn view(&self, now: &Context, controls: &mut Controls<Message>) -> View {
        let view = View::new("pause", Frame::Dialog, "Paused");
        let Some(any) = now.game else { return view };
        let (kind, is_over): (GameKind, bool) = (any.kind(), now.is_game_over());
        let setup: Setup = map_game!(any, session => session.game().options());
        let caption: String = match each_game!(any, session => session.shown_seed()) {
            Some(seed) => format!("{kind}, seed {seed}"),
            None => kind.to_string(),
        };
        let mut button = |id: &str, label: &str, icon: Icon, message: Message| {
            controls.button(id, label, message).icon(icon)
        };
        let resume: Node = button("resume", "Resume", Icon::Play, Message::Resume).primary();
        let save = Message::Saves(Purpose::Save(kind));
        let mut staying: Vec<Node> = vec![
            button("save", "Save", Icon::Save, save).shortcut('s'),
            button("load", "Load", Icon::Folder, Message::Saves(Purpose::Load)),
            button(
                "restart",
                "Restart",
                Icon::Retry,
                if is_over || kind == GameKind::Hero {
                    Message::Restart { is_over }
                } else {
                    Message::RestartPuzzle
                },
            ),
            button("new-game", set_up_label(kind), Icon::Star, Message::SetUp),
            button("help", "How to play", Icon::Help, Message::HowToPlay(setup)),
            button("settings", "Settings", Icon::Gear, Message::Settings),
        ];
        if kind != GameKind::Hero && each_game!(any, session => session.challenge().is_none()) {
            staying.insert(
                3,
                button(
                    "another",
                    "New puzzle",
                    Icon::Play,
                    Message::NewPuzzle { is_over },
                ),
            );
        }
        let leaving: [Option<Node>; 3] = [
            (!is_over).then(|| button("give-up", "Give up", Icon::Flag, Message::GiveUp)),
            Some(button("menu", "Menu", Icon::Home, Message::Menu)),
            (!now.is_in_browser())
                .then(|| button("quit", "Quit", Icon::Cross, Message::Quit).shortcut('q')),
        ];
        view.accent(Accent::Game(kind))
            .body([
                Node::text(TextStyle::Note, caption),
                resume,
                Node::group(Arrangement::Grid(2), staying),
            ])
            .actions((leaving.into_iter().flatten()).map(|node| node.emphasis(Emphasis::Quiet)))
    }

    fn update(&mut self, message: Message, _: &mut App) -> Step {
        let ask = |verb: &'static str, command: GameCommand| {
            let consequence = format!("This game {ENDS_AS_A_LOSS}");
            question::ask(verb, consequence, move |_| Step::Game(command.clone()))
        };
        let new_puzzle = GameCommand::Turn(Command::New(SeedChoice::Fresh));
        match message {
            Message::Resume => Step::Close,
            Message::Saves(purpose) => Step::open(Saves::new(purpose)),
            Message::Restart { is_over: true } => Step::Game(GameCommand::Retry),
            Message::RestartPuzzle => {
                let consequence: &str = "The same puzzle starts again from the very beginning, with no \
                    marks. The hints and mistakes so far still count against your stars.";
                question::ask("Restart", consequence.to_owned(), |_| {
                    Step::Game(GameCommand::Retry)
                })
            }
            Message::Restart { is_over: false } => ask("Restart", GameCommand::Retry),
            Message::NewPuzzle { is_over: true } => Step::Game(new_puzzle),
            Message::NewPuzzle { is_over: false } => ask("New puzzle", new_puzzle),
            Message::SetUp => Step::Game(GameCommand::SetUp),
            Message::HowToPlay(setup) => Step::open(HowToPlay(setup)),
            Message::Settings => Step::open(SettingsPage),
            Message::GiveUp => ask("Give up", GameCommand::GiveUp),
            Message::Menu => Step::Follow(Link::Title),
            Message::Quit => Step::Quit,
        }
    }
}
