//! Asks before something is spent or lost for good.

use super::prelude::*;

pub(super) const ENDS_AS_A_LOSS: &str = "ends here, as a loss. Your saves stay as they are.";

type Consent = Box<dyn Fn(&mut App) -> Step>;

struct Question {
    /// What saying yes does. With a question mark it is the heading.
    verb: &'static str,
    consequence: String,
    on_yes: Consent,
}

/// Opens a question. Nothing happens unless the player says yes.
pub(super) fn ask(
    verb: &'static str,
    consequence: String,
    on_yes: impl Fn(&mut App) -> Step + 'static,
) -> Step {
    Step::open(Question {
        verb,
        consequence,
        on_yes: Box::new(on_yes),
    })
}

enum Answer {
    Yes,
    No,
}

impl Page for Question {
    type Message = Answer;

    fn view(&self, _: &Context, controls: &mut Controls<Answer>) -> View {
        let yes: Node = controls.button("yes", self.verb, Answer::Yes);
        View::new("question", Frame::Dialog, format_args!("{}?", self.verb))
            .accent(Accent::Danger)
            .body([Node::body(&self.consequence)])
            .actions([
                controls.button("no", "Cancel", Answer::No).shortcut('n'),
                yes.emphasis(Emphasis::Danger).shortcut('y'),
            ])
            // One press too many must lose nothing.
            .focus("no")
    }

    fn update(&mut self, answer: Answer, app: &mut App) -> Step {
        match answer {
            Answer::Yes => Step::close_then((self.on_yes)(app)),
            Answer::No => Step::Close,
        }
    }
}
