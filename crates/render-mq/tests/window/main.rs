//! The real window under Xvfb, with real clicks and keys. To run these:
//!
//! ```sh
//! cargo build --bins && cargo test --test window -- --ignored
//! ```

mod desktops;
#[path = "../driver/mod.rs"]
mod driver;
mod games;
mod keyboards;

use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use serde_json::Value;

use driver::{Window, binary, output_of};

/// Runs a script with an empty data folder. The tests take turns, since windows that share the
/// processor stall each other.
fn alone(script: impl Fn(&Path)) {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    driver::steadily(script);
}

/// What the text frontend says of a save on opening it.
fn load_as_text(home: &Path, name: &str) -> Value {
    let mut command = Command::new(binary("tricade-cli"));
    command
        .args(["load", name, "--json"])
        .env("TRICADE_HOME", home);
    serde_json::from_slice(&output_of(&mut command)).unwrap()
}

impl Window {
    /// Clicks a button, and waits for the screen that it leads to.
    fn press(&mut self, label: &str, screen: &str) {
        self.click(self.place_of(&format!("button {label}")));
        self.wait_for(&format!("screen {screen}"));
    }

    fn type_line(&self, text: &str) {
        self.run("xdotool", &["type", text]);
        self.keys("Return");
    }

    fn pause(&mut self) {
        self.keys("Escape");
        self.wait_for("screen pause");
    }

    /// From the pause screen, and back to it.
    fn save_as(&mut self, name: &str) {
        self.press("Save", "saves");
        self.press("New save", "typing");
        self.type_line(name);
        self.wait_for("screen pause");
    }

    /// The share of a part of the screen that is white or pale gold, as the face of a card is.
    fn card_share(&self, area: &str) -> f32 {
        let pixels = self.run(
            "import",
            &[
                "-silent", "-window", "root", "-crop", area, "-depth", "8", "rgb:-",
            ],
        );
        let pale = pixels
            .chunks(3)
            .filter(|pixel| pixel[0] > 190 && pixel[1] > 190);
        3.0 * pale.count() as f32 / pixels.len() as f32
    }

    /// Gives the window a new size, as a window manager would.
    fn resize(&self, width: &str, height: &str) {
        let id = self.id().to_string();
        self.run("xdotool", &["windowmove", &id, "0", "0"]);
        self.run("xdotool", &["windowsize", "--sync", &id, width, height]);
    }

    /// The middle of the gold button, found among the pixels of a screen of this width.
    fn gold_button(&self, width: usize) -> Option<[f32; 2]> {
        let pixels = self.run(
            "import",
            &["-silent", "-window", "root", "-depth", "8", "rgb:-"],
        );
        let gold = Vec::from_iter(
            (0..)
                .zip(pixels.chunks(3))
                .filter(|(_, pixel)| matches!(pixel, [250..=255, 190..215, 40..90]))
                .map(|(index, _)| [index % width, index / width]),
        );
        let middle =
            |axis: usize| (gold.iter().map(|at| at[axis]).sum::<usize>() / gold.len()) as f32;
        (gold.len() > 1000).then(|| [0, 1].map(middle))
    }

    fn count(&self, event: &str) -> usize {
        self.log()
            .iter()
            .filter(|line| line.contains(&format!(r#""type":"{event}""#)))
            .count()
    }
}
