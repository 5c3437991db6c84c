//! The window as a page. `web/page.js` owns the browser's side, and calls for each frame.

mod address;
pub mod bridge;
mod host;

use std::panic;
use std::sync::Arc;
use std::time::Duration;

use macroquad::miniquad::conf::Conf;
use macroquad::window::next_frame;
use serde_json::{Value, json};
use tricade_core::{AnyGame, GameKind, Replay};
use tricade_host::Store;
use tricade_host::menu::{Intent, Page, Purpose, Setting};

use super::Desktop;
use crate::app::App;
use crate::frame::Frames;
use crate::input::{Family, NoAnswer, System};
use crate::screens::Flow;
use crate::sound::Speaker;
use crate::trace;
use bridge::{ask, call, tell};

/// The start of each key in local storage.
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

    /// The page's own text field takes a paste, and hands it on as typing.
    fn clipboard(&mut self) -> Result<String, NoAnswer> {
        Ok(String::new())
    }
}

impl Desktop for Tab {
    fn copy(&mut self, text: String) {
        tell("share", &text);
    }

    fn set_typing(&mut self, is_typing: bool) {
        tell("typing", &is_typing.to_string());
    }

    fn set_fullscreen(&mut self, is_on: bool) {
        tell("fullscreen", &is_on.to_string());
    }
}

pub fn main() {
    report_panics();
    let browser: Value = ask("start", "");
    let store = Store::on(Arc::new(host::Browser), FOLDER);
    store.set_default_msaa(browser["hasGpu"] == true);
    let is_first_visit = !store.platform().storage().exists(&store.settings_path());
    let mut flow = Flow::new(store.clone());
    if is_first_visit && browser["prefersReducedMotion"] == true {
        flow.choose(Intent::Change(Setting::ReducedMotion(true)));
    }
    show_fullscreen(&mut flow, false);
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
    let app = App::new(flow).expecting_touch(browser["isTouch"] == true);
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
    loop {
        let news: Value = ask("frame", "");
        take_news(&news, &mut app);
        let seconds = news["elapsed"].as_f64().unwrap_or_default().max(0.0) / 1000.0;
        frames.update(
            &mut app,
            &mut Tab,
            &mut speaker,
            Duration::from_secs_f64(seconds),
            None,
        );
        if news["draws"] == true {
            frames.draw(&mut app);
        }
        let samples: Vec<u8> = sound.take(news["samples"].as_u64().map(|count| count as usize));
        let _ = call("shown", &state(app.flow_mut()).to_string(), &samples);
        next_frame().await;
    }
}

/// Acts on what has happened in the browser, apart from input.
fn take_news(news: &Value, app: &mut App) {
    if let Some(parts) = news["address"].as_array() {
        let parts: Vec<&str> = parts.iter().filter_map(Value::as_str).collect();
        app.flow_mut().look_away();
        if let Err(cause) = address::open(&parts, app.flow_mut()) {
            trace::line(|| format!("bad link {cause}"));
            app.warn(format!("this link does not work: {cause}"));
        }
    }
    if let (Some(name), Ok(bytes)) = (news["file"].as_str(), call("picked", "", &[])) {
        trace::line(|| format!("file {name} {:016x}", checksum(&bytes).unwrap_or_default()));
        app.flow_mut().look_away();
        app.flow_mut().open_file(name, &bytes);
    }
    if let Some(trouble) = news["trouble"].as_str() {
        app.warn(trouble);
    }
    let flow: &mut Flow = app.flow_mut();
    if let Some(is_on) = news["fullscreen"].as_bool() {
        show_fullscreen(flow, is_on);
    }
    // A page has no paths to ask for: the browser picks the file, or puts it with the downloads.
    match flow.page() {
        Page::Prompt(prompt) if prompt.purpose == Purpose::Import => {
            flow.choose(Intent::Back);
            tell("pick", "");
        }
        Page::Prompt(prompt)
            if prompt.purpose == Purpose::Export
                && prompt.problem(&prompt.suggestion).is_none() =>
        {
            flow.choose(Intent::Submit(prompt.suggestion.clone()));
        }
        _ => {}
    }
}

/// The checksum of a save's game, or of the one that a replay ends with.
fn checksum(file: &[u8]) -> Option<u64> {
    let replayed = || Replay::from_bytes(file).ok()?.verify().ok();
    Some(AnyGame::from_bytes(file).ok().or_else(replayed)?.checksum())
}

/// The browser decides whether a page is fullscreen, and the setting follows.
fn show_fullscreen(flow: &mut Flow, is_on: bool) {
    if flow.settings().fullscreen != is_on {
        flow.choose(Intent::Change(Setting::Fullscreen(is_on)));
    }
}

/// What the script needs to know of the screen.
fn state(flow: &Flow) -> Value {
    let is_level = flow
        .playing()
        .is_some_and(|playing| playing.kind() == GameKind::Hero);
    json!({
        "isTitle": matches!(flow.page(), Page::Title(_)),
        "hasGame": flow.playing().is_some(),
        "isAction": matches!(flow.page(), Page::Watch) || (is_level && matches!(flow.page(), Page::Play)),
    })
}
