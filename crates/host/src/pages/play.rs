//! What shows over a game in play, and the sign that waits for the player before it moves.

use tricade_core::{Game, Outcome};

use super::prelude::*;
use crate::{Control, PerGame, each_game, text};

pub(super) struct Play;

impl Page for Play {
    type Message = GameCommand;

    const IS_LIVE: bool = true;

    fn view(&self, now: &Context, controls: &mut Controls<GameCommand>) -> View {
        let title: String = (now.game).map_or_else(String::new, |any| any.kind().to_string());
        let is_hero: bool = matches!(now.game, Some(PerGame::Hero(_)));
        let view: View = View::new("play", Frame::Play, title)
            .aside(super::turns::switch(now, controls, |command| command).filter(|_| is_hero))
            .body(super::turns::nodes(now, controls));
        super::puzzle::add_nodes(view, now, controls)
            .corner(corner(now, controls, |command| command))
    }

    fn update(&mut self, command: GameCommand, _: &mut App) -> Step {
        Step::Game(command)
    }

    fn back(&self) -> Step {
        Step::Game(GameCommand::Pause)
    }
}

/// Pause and, from the moment that a game is lost, Try again. They are far from where a finger taps,
/// and neither has the dash's key, so presses that are still arriving cannot reach them.
pub(super) fn corner<M>(
    now: &Context,
    controls: &mut Controls<M>,
    message: fn(GameCommand) -> M,
) -> Vec<Node> {
    if now.editor.is_some() {
        let stop: M = message(GameCommand::Pause);
        return vec![controls.tool("pause", "Stop", Icon::Pencil, stop)];
    }
    let pause: Node = controls.tool("pause", "Pause", Icon::Pause, message(GameCommand::Pause));
    let outcome: Option<Outcome> =
        (now.game).and_then(|any| each_game!(any, it => it.game().outcome()));
    let retry: Option<Node> = (now.is_game_over() && outcome != Some(Outcome::Won)).then(|| {
        let retry: M = message(GameCommand::Retry);
        (controls.tool("try-again", "Try again", Icon::Retry, retry))
            .primary()
            .shortcut('r')
    });
    [pause].into_iter().chain(retry).collect()
}

pub(super) struct Ready;

pub(super) enum Message {
    Go,
    Game(GameCommand),
}

impl Page for Ready {
    type Message = Message;

    fn view(&self, now: &Context, controls: &mut Controls<Message>) -> View {
        let key: Option<String> =
            (now.settings().keys.get(Control::Dash).first()).map(text::capitalised);
        let press: String = match (key, now.medium) {
            _ if now.is_touch => "Tap".to_owned(),
            (Some(key), Medium::Window) => format!("Click or press {key}"),
            (Some(key), _) => format!("Press {key}"),
            (None, _) => "Press Enter".to_owned(),
        };
        let go: Node = controls.button("go", format_args!("{press} to go on"), Message::Go);
        View::new("ready", Frame::Sign, "Ready?")
            .actions([go.primary()])
            .corner(corner(now, controls, Message::Game))
    }

    fn update(&mut self, message: Message, _: &mut App) -> Step {
        match message {
            Message::Go => Step::Close,
            Message::Game(command) => Step::Game(command),
        }
    }

    fn back(&self) -> Step {
        Step::Game(GameCommand::Pause)
    }
}
