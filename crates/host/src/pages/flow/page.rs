//! What a page must do, and how it asks the flow for something.

use std::fmt::Display;
use std::ops::RangeInclusive;

use tricade_core::hero::HeroGame;
use tricade_core::{AnyGame, Replay, Seed};

use super::{App, Context, Link};
use crate::games::narration::command::Command;
use crate::pages::{Emphasis, Frame, Icon, Node, Role, View};
use crate::play::{Editor, ViewerControl};
use crate::{AnySession, Key, Setup};

/// The id of the button that the flow adds to every card.
const CLOSE: &str = "close";

pub(in crate::pages) trait Page: 'static {
    /// What the page's controls can ask of it.
    type Message;

    /// Whether the view can change with time alone, and so is made again in every frame.
    const IS_LIVE: bool = false;
    /// Whether the page comes up by itself while the player may still be tapping at the game.
    const FOLLOWS_PLAY: bool = false;

    fn view(&self, now: &Context, controls: &mut Controls<Self::Message>) -> View;

    fn update(&mut self, message: Self::Message, app: &mut App) -> Step;

    /// Reads again whatever the page keeps from storage. It is called as the page comes into view.
    fn refresh(&mut self, _now: &Context) {}

    /// Does a frame's share of any long work, while the page is on top.
    fn advance(&mut self) {}

    /// What Escape and the browser's Back do.
    fn back(&self) -> Step {
        Step::Close
    }
}

/// What a page asks of the flow once it has handled a message.
pub(in crate::pages) enum Step {
    Stay,
    /// Stays, and calls [`Page::refresh`].
    Refresh,
    Open(Box<dyn AnyPage>),
    Close,
    /// Closes this page, and then takes another step.
    CloseThen(Box<Step>),
    Follow(Link),
    Quit,
    /// Starts a game, on a chosen seed or else a fresh one.
    NewGame(Setup, Option<Seed>),
    Resume(Box<AnySession>),
    Edit(Box<Editor>),
    /// Plays this game of the editor's course, and then goes back to the editor.
    Try(Box<HeroGame>),
    Game(GameCommand),
    WatchBot(Box<AnyGame>),
    WatchReplay(Box<Replay>),
    Viewer(ViewerControl),
}

/// Something to do with the game in play.
#[derive(Clone, Debug)]
pub(in crate::pages) enum GameCommand {
    Pause,
    Retry,
    NextLevel,
    /// Opens the set-up page, on the options of the game in play.
    SetUp,
    Resurrect,
    GiveUp,
    Save(String),
    Overwrite(String),
    /// Applies a changed look or ghost setting.
    Restyle,
    /// Starts or stops turn-by-turn play.
    TurnByTurn(bool),
    /// Takes a turn, in turn-by-turn play.
    Turn(Command),
    /// Opens the prompt for one of the maze's codes.
    TypeCode,
    /// Asks whether the player wants the hint that tells a lock's code.
    AskForAnswer,
    /// Opens the solution of a puzzle that was lost.
    Solution,
}

impl Step {
    pub(in crate::pages) fn open(page: impl Page) -> Self {
        Self::Open(Box::new(page))
    }

    pub(in crate::pages) fn close_then(step: Self) -> Self {
        Self::CloseThen(Box::new(step))
    }
}

/// What the player did to a control.
pub(in crate::pages) enum Input {
    Press,
    Slide(u32),
    Edit(String),
    Bind(Option<Key>),
}

enum Handler<M> {
    Press(M),
    Slide(fn(u32) -> M),
    Edit(fn(String) -> M),
    Bind(fn(Option<Key>) -> M),
}

/// Makes a view's controls, and remembers the message that each one sends.
pub(in crate::pages) struct Controls<M>(Vec<(String, Handler<M>)>);

impl<M> Controls<M> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn button(&mut self, id: impl Display, label: impl Display, message: M) -> Node {
        self.add(id, Node::new(Role::Button, label), Handler::Press(message))
    }

    pub fn tool(&mut self, id: impl Display, label: impl Display, icon: Icon, message: M) -> Node {
        let node: Node = Node::new(Role::Tool, label).icon(icon);
        self.add(id, node, Handler::Press(message))
    }

    pub fn choice(
        &mut self,
        id: impl Display,
        label: impl Display,
        is_chosen: bool,
        message: M,
    ) -> Node {
        let node = Node::new(Role::Choice { is_chosen }, label);
        self.add(id, node, Handler::Press(message))
    }

    pub fn switch(&mut self, id: &str, label: &str, is_on: bool, toggle: M) -> Node {
        let node = Node::new(Role::Switch { is_on }, label);
        self.add(id, node, Handler::Press(toggle))
    }

    /// A slider whose positions are percentages.
    pub fn slider(
        &mut self,
        id: &str,
        label: &str,
        position: u32,
        (range, step): (RangeInclusive<u32>, u32),
        message: fn(u32) -> M,
    ) -> Node {
        let role = Role::Slider {
            position,
            range,
            step,
        };
        let node: Node = Node::new(role, label).value(format_args!("{position}%"));
        self.add(id, node, Handler::Slide(message))
    }

    pub fn field(
        &mut self,
        id: &str,
        label: &str,
        text: &str,
        max_chars: usize,
        message: fn(String) -> M,
    ) -> Node {
        let text: String = text.to_owned();
        let node = Node::new(Role::Field { text, max_chars }, label);
        self.add(id, node, Handler::Edit(message))
    }

    pub fn key_capture(&mut self, id: &str, label: &str, message: fn(Option<Key>) -> M) -> Node {
        self.add(
            id,
            Node::new(Role::KeyCapture, label),
            Handler::Bind(message),
        )
    }

    fn add(&mut self, id: impl Display, node: Node, handler: Handler<M>) -> Node {
        let node: Node = node.id(id);
        self.0.push((node.id.clone(), handler));
        node
    }

    fn message(self, id: &str, input: Input) -> Option<M> {
        let (_, handler) = self.0.into_iter().find(|(other, _)| other == id)?;
        match (handler, input) {
            (Handler::Press(message), Input::Press) => Some(message),
            (Handler::Slide(message), Input::Slide(position)) => Some(message(position)),
            (Handler::Edit(message), Input::Edit(text)) => Some(message(text)),
            (Handler::Bind(message), Input::Bind(key)) => Some(message(key)),
            _ => None,
        }
    }
}

/// A page's answer to an input, which waits until the flow can lend it the [`App`].
pub(super) type Reaction<'a> = Box<dyn FnOnce(&mut App) -> Step + 'a>;

/// A page without the type of its messages, so that the flow can stack any of them.
pub(in crate::pages) trait AnyPage {
    fn is_live(&self) -> bool;
    fn follows_play(&self) -> bool;
    fn full_view(&self, now: &Context) -> View;
    fn come_into_view(&mut self, now: &Context);
    fn pass_frame(&mut self);
    fn go_back(&self) -> Step;
    fn react(&mut self, now: &Context, id: &str, input: Input) -> Option<Reaction<'_>>;
}

impl<P: Page> AnyPage for P {
    fn is_live(&self) -> bool {
        P::IS_LIVE
    }

    fn follows_play(&self) -> bool {
        P::FOLLOWS_PLAY
    }

    fn full_view(&self, now: &Context) -> View {
        let view: View = self.view(now, &mut Controls::new());
        let close: Option<Node> = (view.frame == Frame::Card).then(|| {
            let tool: Node = Node::new(Role::Tool, "Close").id(CLOSE);
            tool.icon(Icon::Cross).emphasis(Emphasis::Danger)
        });
        view.corner(close).complete()
    }

    fn come_into_view(&mut self, now: &Context) {
        self.refresh(now);
    }

    fn pass_frame(&mut self) {
        self.advance();
    }

    fn go_back(&self) -> Step {
        self.back()
    }

    fn react(&mut self, now: &Context, id: &str, input: Input) -> Option<Reaction<'_>> {
        if id == CLOSE {
            return Some(Box::new(|_| self.back()));
        }
        let mut controls = Controls::new();
        self.view(now, &mut controls);
        let message: P::Message = controls.message(id, input)?;
        Some(Box::new(move |app| self.update(message, app)))
    }
}
