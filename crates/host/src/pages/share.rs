//! A message for the player to pass on.

use super::Request;
use super::flow::Delivery;
use super::prelude::*;

/// The message, whose last line is a code or a link.
struct Share(String);

/// Opens the page, and asks for the message to be copied.
pub(super) fn open(message: String, app: &mut App) -> Step {
    app.request(Request::Copy(message.clone()));
    Step::open(Share(message))
}

enum Message {
    Copy,
    Done,
}

impl Page for Share {
    type Message = Message;

    fn view(&self, now: &Context, controls: &mut Controls<Message>) -> View {
        let status: &str = match (now.delivery, now.medium) {
            (Some(Delivery::Copied), Medium::Terminal) => {
                "This has been sent to the clipboard. If your terminal does not allow that, hold \
                 Shift and select it."
            }
            (Some(Delivery::Sent), _) => "Sent on its way.",
            (Some(Delivery::Copied), _) => "Copied. Paste it into a message to a friend.",
            // A desktop window's text cannot be selected.
            (Some(Delivery::Failed), Medium::Window) if !now.is_in_browser() => {
                "Nothing was copied, because the clipboard did not answer."
            }
            (Some(Delivery::Failed), _) => {
                "Nothing was copied or sent. You can select the text below."
            }
            (None, _) => "Pass this on to a friend.",
        };
        let lines = self.0.lines().map(|line| {
            let is_code: bool = !line.contains(' ');
            Node::text(
                if is_code {
                    TextStyle::Code
                } else {
                    TextStyle::Body
                },
                line,
            )
        });
        let copy: Option<Node> = (now.medium != Medium::Lines)
            .then(|| controls.button("copy", "Copy again", Message::Copy));
        View::new("share", Frame::Card, "Share")
            .body([
                Node::text(TextStyle::Note, status).id("status"),
                Node::group(Arrangement::Panel, lines).id("message"),
            ])
            .actions([controls.button("done", "Done", Message::Done).primary()])
            .actions(copy)
    }

    fn update(&mut self, message: Message, app: &mut App) -> Step {
        match message {
            Message::Copy => {
                app.request(Request::Copy(self.0.clone()));
                Step::Stay
            }
            Message::Done => Step::Close,
        }
    }
}
