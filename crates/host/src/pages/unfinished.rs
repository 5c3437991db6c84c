//! The list of unfinished games.

use super::prelude::*;
use super::question::{self, ENDS_AS_A_LOSS};
use super::saves;
use crate::store::Slot;
use crate::{AnySession, SaveSummary, Unfinished, each_game};

#[derive(Default)]
pub(super) struct UnfinishedGames(Vec<Unfinished>);

pub(super) enum Message {
    Resume(Slot),
    Discard(usize),
}

impl Page for UnfinishedGames {
    type Message = Message;

    fn refresh(&mut self, now: &Context) {
        self.0 = not_in_play(now);
    }

    fn view(&self, _: &Context, controls: &mut Controls<Message>) -> View {
        let view = View::new("unfinished", Frame::Card, "Unfinished games");
        if self.0.is_empty() {
            return view.body([Node::placeholder(Icon::Folder, "No game is unfinished.")]);
        }
        let rows = self.0.iter().enumerate().map(|(place, game)| {
            let name: String = (game.summary().as_ref())
                .map_or("A damaged game".to_owned(), |game| game.kind.to_string());
            let (number, resume): (usize, Message) =
                (place + 1, Message::Resume(game.slot.clone()));
            let give_up: Node = controls.tool(
                format_args!("give-up-{number}"),
                format_args!("Give up {name}"),
                Icon::Flag,
                Message::Discard(place),
            );
            let row: Node = controls.button(format_args!("continue-{number}"), name, resume);
            saves::with_summary(row, game.summary())
                .children([give_up.emphasis(Emphasis::Danger).shortcut('d')])
        });
        view.body([Node::group(Arrangement::List, rows)])
    }

    fn update(&mut self, message: Message, app: &mut App) -> Step {
        match message {
            Message::Resume(slot) => resume(&slot, app),
            Message::Discard(place) => {
                let game: &Unfinished = &self.0[place];
                let (verb, consequence): (&str, String) = match game.summary() {
                    Ok(game) => (
                        "Give up",
                        format!("That game of {} {ENDS_AS_A_LOSS}", game.kind),
                    ),
                    Err(_) => ("Delete", "The file will be gone for good.".to_owned()),
                };
                let slot: Slot = game.slot.clone();
                question::ask(verb, consequence, move |app| {
                    app.or_say(app.store.discard(&slot));
                    Step::Refresh
                })
            }
        }
    }
}

/// If the game does not load, a notice says why and the page stays.
pub(super) fn resume(slot: &Slot, app: &mut App) -> Step {
    let session: Option<AnySession> = app.or_say(app.store.resume(slot));
    session.map_or(Step::Refresh, |session| Step::Resume(Box::new(session)))
}

pub(super) fn not_in_play(now: &Context) -> Vec<Unfinished> {
    let mut games: Vec<Unfinished> = now.store.unfinished();
    if let Some(any) = now.game {
        games.retain(|game| game.slot.run != Some(each_game!(any, session => session.run())));
    }
    games
}

pub(super) fn loadable(games: &[Unfinished]) -> impl Iterator<Item = (Slot, &SaveSummary)> {
    (games.iter()).filter_map(|game| Some((game.slot.clone(), game.summary().as_ref().ok()?)))
}
