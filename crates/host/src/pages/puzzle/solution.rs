//! After a loss, the solution of the lock or the riddle, one step at a time.

use tricade_core::escape::EscapeGame;
use tricade_core::escape::mystery::sheet::Advice;
use tricade_core::matching::{Hint, MatchingGame};

use super::{lock, matching, message, still};
use crate::games::desk::{Desk, LockDesk, lock_to_solve, riddle_solution};
use crate::pages::flow::SessionRef;
use crate::pages::prelude::*;
use crate::{PerGame, text};

pub(in crate::pages) struct Solution {
    /// Each step's sentences, and the puzzle with that step pencilled in.
    steps: Vec<(String, View)>,
    shown: usize,
}

pub(in crate::pages) enum Message {
    Show(usize),
    Close,
}

impl Solution {
    /// The solution, if this is a Riddle or a Mystery.
    pub(in crate::pages) fn of(any: SessionRef) -> Option<Self> {
        let steps: Vec<(String, View)> = match any {
            PerGame::Hero(_) => Vec::new(),
            PerGame::Matching(session) => riddle_solution(session.game())
                .iter()
                .map(riddle_step)
                .collect(),
            PerGame::Escape(session) => lock_steps(&lock_to_solve(session.game())?)?,
        };
        (!steps.is_empty()).then_some(Self { steps, shown: 0 })
    }
}

fn riddle_step((hint, game): &(Hint, MatchingGame)) -> (String, View) {
    let mut view: View = still(&Desk::default(), |view, table| {
        matching::riddle_nodes(view, game, Some(hint), table)
    });
    // The stage would show the game that was lost, and not this step.
    view.body.retain(|node| node.id != "stage");
    view.actions.clear();
    (text::riddle::step(game, hint), view)
}

fn lock_steps(game: &EscapeGame) -> Option<Vec<(String, View)>> {
    let (mystery, blank) = (game.mystery()?, LockDesk::default());
    let sheet = blank.sheet(mystery)?;
    let steps: Vec<Advice> = sheet.solution();
    let step = |(place, step): (usize, &Advice)| {
        let desk = Desk {
            lock: blank.showing(&steps[..=place]),
            ..Desk::default()
        };
        let mut view: View = still(&desk, |view, table| {
            lock::nodes(view, game, mystery, sheet, table)
        });
        view.actions.retain(|node| node.id == "lock");
        (step.text.clone(), view)
    };
    Some(steps.iter().enumerate().map(step).collect())
}

impl Page for Solution {
    type Message = Message;

    fn view(&self, _: &Context, controls: &mut Controls<Message>) -> View {
        let (words, puzzle): &(String, View) = &self.steps[self.shown];
        let (number, count): (usize, usize) = (self.shown + 1, self.steps.len());
        let previous: Node = controls.button(
            "previous",
            "Previous",
            Message::Show(self.shown.saturating_sub(1)),
        );
        let next: Node = match number < count {
            true => controls.button("next", "Next", Message::Show(number)),
            false => controls.button("next", "Done", Message::Close),
        };
        let buttons: [Node; 2] = [
            previous.enabled(self.shown > 0),
            next.emphasis(Emphasis::Good),
        ];
        View::new("solution", Frame::Play, "The solution")
            .aside([
                Node::text(TextStyle::Heading, "The solution").id("heading"),
                Node::body(format_args!("Step {number} of {count}")).id("count"),
            ])
            .body(puzzle.body.clone())
            .actions([message(format_args!("Step {number}: {words}")).primary()])
            .actions(puzzle.actions.clone())
            .actions([Node::group(Arrangement::Grid(2), buttons)])
            .corner([controls.tool("back", "Close", Icon::Cross, Message::Close)])
            .focus("next")
    }

    fn update(&mut self, message: Message, _: &mut App) -> Step {
        match message {
            Message::Show(step) => {
                self.shown = step;
                Step::Stay
            }
            Message::Close => Step::Close,
        }
    }
}
