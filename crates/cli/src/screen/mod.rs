//! Full-screen play: host's flow, drawn sixty times a second on the terminal's alternate screen.

mod app;
mod backdrop;
mod input;
#[cfg(unix)]
mod job;
mod paint;
mod play;
mod scene;
mod terminal;
#[cfg(test)]
mod tests;
mod toast;
mod view;
mod widget;

use std::env;
use std::io;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use tricade_host::pages::{Flow, Frontend, Medium};
use tricade_host::play::Shows;
use tricade_host::{NumberRow, Store};

use crate::failure::{Failure, complain};
use crate::start::Start;
use app::App;
use input::{Arrival, Input, Inputs};
use paint::Abilities;
pub use paint::Charset;
use scene::{EscapeScene, HeroScene, MatchingScene};
use terminal::Terminal;

/// The full-screen terminal, as host knows it.
pub struct FullScreen;

pub type Pages = Flow<FullScreen>;

impl Shows for FullScreen {
    type Hero = HeroScene;
    type Matching = MatchingScene;
    type Escape = EscapeScene;
}

impl Frontend for FullScreen {
    type Widgets = view::Widgets;

    const MEDIUM: Medium = Medium::Terminal;
}

/// Plays `start`, or opens the menu, until the player quits. `charset` overrides the locale's.
pub fn run(store: Store, start: Option<Start>, charset: Option<Charset>) -> Result<(), Failure> {
    let mut abilities = Abilities::detect(|name| env::var(name).ok());
    abilities.charset = charset.unwrap_or(abilities.charset);
    let numbers = NumberRow::of_locale(&env::var("LANG").unwrap_or_default());
    let mut pages = Pages::new(store);
    if let Some(start) = start {
        start.begin(&mut pages).map_err(Failure::data)?;
    }
    let mut app = App::new(pages, abilities, numbers);
    let result: io::Result<()> = run_frames(&mut app);
    // By now the terminal is restored, so a failure to keep the game can still be read.
    for notice in app.close() {
        complain("warning", notice.text);
    }
    Ok(result?)
}

fn run_frames(app: &mut App) -> io::Result<()> {
    // Signals are caught first, so that none can leave the terminal raw.
    let inputs = Inputs::catch_signals()?;
    let mut terminal = Terminal::take_over()?;
    inputs.listen_to_terminal()?;
    let mut last_frame = Instant::now();
    while !app.has_quit() && !terminal::has_hung_up() {
        terminal.mark_repeats(app.is_real_time());
        for text in app.take_copies() {
            terminal.copy(&text)?;
        }
        let mut frame: Buffer = terminal.blank_frame()?;
        app.draw(&mut frame);
        terminal.show(frame)?;

        let patience: Duration = app.until_next_tick().saturating_sub(last_frame.elapsed());
        let first: Option<Arrival> = inputs.next(patience);
        // Time that has passed comes before the keys that ended the wait.
        let now = Instant::now();
        app.advance(now - last_frame);
        last_frame = now;
        for arrival in first.into_iter().chain(inputs.waiting()) {
            let input: Input = arrival.input.clone();
            app.receive(arrival);
            if input == Input::Resize {
                terminal.forget_frame();
            }
            #[cfg(unix)]
            if matches!(
                input,
                Input::SuspendJob | Input::SuspendSelf | Input::Continued
            ) {
                drop(terminal);
                match input {
                    Input::SuspendJob => job::stop_all()?,
                    Input::SuspendSelf => job::stop_self()?,
                    _ => {}
                }
                if !job::wait_for_terminal(&inputs) {
                    return Ok(());
                }
                terminal = Terminal::take_over()?;
            }
        }
        app.settle(now);
    }
    Ok(())
}
