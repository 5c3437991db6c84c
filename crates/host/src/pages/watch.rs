//! The controls of a game that plays itself: the bot, or a replay.

use super::prelude::*;
use crate::play::ViewerControl;

/// A key moves the timeline by this many percent.
const SKIP: u32 = 5;

pub(super) struct Watch;

pub(super) enum Message {
    Control(ViewerControl),
    Seek(u32),
    Leave,
}

impl Page for Watch {
    type Message = Message;

    const IS_LIVE: bool = true;

    fn view(&self, now: &Context, controls: &mut Controls<Message>) -> View {
        let Some(viewer) = now.viewer else {
            return View::new("watch", Frame::Dock, "");
        };
        let (label, icon): (&str, Icon) = match (viewer.is_over, viewer.is_paused) {
            (true, _) => ("Again", Icon::Retry),
            (_, true) => ("Resume", Icon::Play),
            _ => ("Pause", Icon::Pause),
        };
        let toggle = Message::Control(ViewerControl::PauseOrResume);
        let position = (100.0 * viewer.progress) as u32;
        let speeds = ViewerControl::SPEEDS.map(|speed| {
            let label: String = match speed {
                25 => "¼×".to_owned(),
                50 => "½×".to_owned(),
                _ => format!("{}×", speed / 100),
            };
            let message = Message::Control(ViewerControl::Speed(speed));
            controls.choice(
                format_args!("speed-{speed}"),
                label,
                speed == viewer.speed,
                message,
            )
        });
        let title = format!("{}, seed {}", viewer.title, viewer.seed);
        View::new("watch", Frame::Dock, title)
            .accent(Accent::Game(viewer.kind))
            .body([
                controls.tool("pause", label, icon, toggle).primary(),
                controls.slider(
                    "timeline",
                    "Timeline",
                    position,
                    (0..=100, SKIP),
                    Message::Seek,
                ),
                Node::group(Arrangement::Choices, speeds).label("Speed"),
            ])
            .corner([controls.tool("leave", "Close", Icon::Left, Message::Leave)])
    }

    fn update(&mut self, message: Message, _: &mut App) -> Step {
        match message {
            Message::Control(control) => Step::Viewer(control),
            Message::Seek(percent) => Step::Viewer(ViewerControl::Seek(percent as f32 / 100.0)),
            Message::Leave => Step::Close,
        }
    }
}
