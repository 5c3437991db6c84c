//! What has happened in the browser since the last frame, apart from what miniquad reports.

use macroquad::math::vec2;
use serde::Deserialize;
use tricade_core::{AnyGame, Replay};
use tricade_host::pages::Link;

use super::bridge::call;
use super::gamepad::Button;
use crate::app::App;
use crate::input::Report;
use crate::trace;

/// What `web/news.js` is told. An `id` is a node's.
#[derive(Deserialize)]
#[serde(
    tag = "type",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum News {
    /// A click at a place, in CSS pixels.
    Tap {
        id: String,
        x: f32,
        y: f32,
    },
    /// A click by a key or a screen reader.
    Press {
        id: String,
    },
    Focus {
        id: String,
    },
    Slide {
        id: String,
        position: u32,
    },
    Edit {
        id: String,
        text: String,
    },
    /// A finger has come down on a button.
    Finger,
    Gamepad {
        button: Button,
    },
    Back,
    /// The tab was hidden, lost the keyboard, left fullscreen or was turned.
    Away,
    Fullscreen {
        is_on: bool,
    },
    /// What follows the `#` of an address.
    Link {
        link: String,
    },
    /// A file was picked or dropped, and its bytes wait in the script.
    File {
        name: String,
    },
    Copied {
        outcome: Delivery,
    },
    Trouble {
        message: String,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Delivery {
    Copied,
    Sent,
    Failed,
}

impl News {
    pub fn act(self, app: &mut App, pixel_ratio: f32) {
        match self {
            Self::Tap { id, x, y } => app.send(Report::Tap(id, vec2(x, y) * pixel_ratio)),
            Self::Press { id } => app.send(Report::Press(id)),
            Self::Focus { id } => app.send(Report::Focus(id)),
            Self::Slide { id, position } => app.send(Report::Slide(id, position)),
            Self::Edit { id, text } => app.send(Report::Edit(id, text)),
            Self::Finger => app.set_touch(true),
            Self::Gamepad { button } => button.press(app),
            Self::Back => app.flow_mut().back(),
            Self::Away => app.flow_mut().look_away(),
            Self::Fullscreen { is_on } => app.flow_mut().set_fullscreen(is_on),
            Self::Link { link } => follow(Link::Address(link), app),
            Self::File { name } => {
                let bytes: Vec<u8> = call("takeFile", "", &[]).unwrap_or_default();
                trace::line(|| format!("file {name} {:016x}", checksum(&bytes).unwrap_or(0)));
                follow(Link::File { name, bytes }, app);
            }
            Self::Copied { outcome } => match outcome {
                Delivery::Copied => app.flow_mut().copied(true),
                Delivery::Failed => app.flow_mut().copied(false),
                Delivery::Sent => app.flow_mut().sent(),
            },
            Self::Trouble { message } => app.warn(message),
        }
    }
}

fn follow(link: Link, app: &mut App) {
    app.flow_mut().look_away();
    if let Err(cause) = app.flow_mut().follow(link) {
        app.warn(cause);
    }
}

/// The checksum of a save's game, or of the one that a replay ends with.
fn checksum(file: &[u8]) -> Option<u64> {
    let replayed = || Replay::from_bytes(file).ok()?.verify().ok();
    Some(AnyGame::from_bytes(file).ok().or_else(replayed)?.checksum())
}
