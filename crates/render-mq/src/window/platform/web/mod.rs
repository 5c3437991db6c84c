//! The window as a page. `web/page.js` owns the browser's side, and calls for each frame.

pub mod bridge;
mod gamepad;
mod host;
mod mirror;
mod news;

use std::panic;
use std::sync::Arc;
use std::time::Duration;

use macroquad::miniquad::conf::Conf;
use macroquad::window::next_frame;
use serde::Deserialize;
use serde_json::{Value, json};
use tricade_host::Store;
use tricade_host::pages::Frame;

use super::Desktop;
use crate::app::{App, Flow};
use crate::input::{Family, NoAnswer, System};
use crate::sound::Speaker;
use crate::window::frame::Frames;
use bridge::{ask, call, tell};
use mirror::Mirror;
use news::News;

/// The start of each key that `web/files.js` stores.
const FOLDER: &str = "tricade";

/// A browser tells no CPU time, so work in it is timed from outside.
pub struct ThreadTime;

impl ThreadTime {
    pub fn now() -> Self {
        Self
    }

    pub fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}

/// The fonts come beside the program, cut down to the scripts that most players write.
pub fn text_font() -> &'static [u8] {
    call("font", "text.ttf", &[]).unwrap_or_default().leak()
}

pub fn lettering_font() -> &'static [u8] {
    call("font", "lettering.ttf", &[])
        .unwrap_or_default()
        .leak()
}

struct Tab;

impl System for Tab {
    fn family(&self) -> Family {
        Family::Browser
    }

    /// The page's own text fields take a paste.
    fn clipboard(&mut self) -> Result<String, NoAnswer> {
        Ok(String::new())
    }
}

impl Desktop for Tab {
    fn copy(&mut self, text: String) -> Option<bool> {
        tell("share", &text);
        None
    }

    fn pick_file(&mut self) {
        tell("pick", "");
    }

    fn show_guide(&mut self) {
        tell("guide", "");
    }

    fn set_fullscreen(&mut self, is_on: bool) {
        tell("fullscreen", &is_on.to_string());
    }
}

/// What the script says before each frame.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Cue {
    elapsed_ms: f64,
    news: Vec<News>,
    /// A hidden tab's frame only keeps the game.
    draws: bool,
    /// miniquad reads this once, but the browser's zoom changes it.
    pixel_ratio: f32,
    /// How much sound to make, if any can be heard.
    samples: Option<usize>,
}

pub fn main() {
    report_panics();
    let browser: Value = ask("start", "");
    let store = Store::on(Arc::new(host::Browser), FOLDER);
    store.set_default_msaa(browser["hasGpu"] == true);
    let is_first_visit: bool = !store.platform().storage().exists(&store.settings_path());
    let mut flow = Flow::new(store.clone());
    if is_first_visit && browser["prefersReducedMotion"] == true {
        flow.change_settings(|it| it.reduced_motion = true);
    }
    // The browser decides whether a page is fullscreen, and the setting follows.
    flow.set_fullscreen(false);
    if browser["resumes"] == true
        && let Ok(session) = store.continue_game()
    {
        flow.resume(session);
    }
    tell("antialias", &flow.settings().msaa.to_string());
    let conf = Conf {
        high_dpi: true,
        icon: None,
        ..Conf::default()
    };
    let mut app: App = App::new(flow).with_native_text();
    if browser["isTouch"] == true {
        app.set_touch(true);
    } else {
        app = app.following_zoom();
    }
    macroquad::Window::from_config(conf, run(app));
    // miniquad has put its own hook in place of ours.
    report_panics();
}

fn report_panics() {
    panic::set_hook(Box::new(|details| tell("panic", &details.to_string())));
}

async fn run(mut app: App) {
    macroquad::input::simulate_mouse_with_touch(false);
    let mut frames = Frames::new(&app);
    let (mut speaker, mut sound) = Speaker::pulled();
    let mut mirror = Mirror::default();
    // The flow's turn on which a link opened a card. A reload during that turn opens it again.
    let mut link_turn: Option<u64> = None;
    loop {
        let cue: Vec<u8> = call("frame", "", &[]).unwrap_or_default();
        let cue: Cue = serde_json::from_slice(&cue).expect("the script is of the same build");
        for news in cue.news {
            let is_link: bool = matches!(news, News::Link { .. });
            news.act(&mut app, cue.pixel_ratio);
            if is_link && app.flow().view().frame == Frame::Card {
                link_turn = Some(app.flow().turns());
            }
        }
        let elapsed = Duration::from_secs_f64(cue.elapsed_ms / 1000.0);
        frames.update(&mut app, &mut Tab, &mut speaker, elapsed, None);
        if cue.draws {
            frames.draw(&mut app, cue.pixel_ratio);
        }
        let announcements: Vec<String> = app.take_announcements();
        let flow: &Flow = app.flow();
        let is_hero_moving: bool = flow.view().frame == Frame::Play && flow.is_running();
        let shown: Value = json!({
            "openPages": flow.depth(),
            "hasGame": flow.playing().is_some(),
            "isAction": is_hero_moving || flow.viewer().is_some(),
            "isLinkOpen": link_turn == Some(flow.turns()),
            "isReady": flow.is_ready(),
            "focus": app.focused(),
            "announcements": announcements,
            "page": mirror.changed_page(&app),
            "places": mirror.changed_places(&app),
        });
        let _ = call("shown", &shown.to_string(), &sound.take(cue.samples));
        next_frame().await;
    }
}
