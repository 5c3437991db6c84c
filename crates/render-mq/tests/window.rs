//! The real window under Xvfb, with real clicks and keys. To run these:
//!
//! ```sh
//! cargo build --workspace --bins && cargo test --workspace --test window -- --ignored
//! ```

mod driver;

use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use serde_json::{Value, json};
use tricade_core::escape::{self, Action, EscapeGame};
use tricade_core::hero::{self, HeroGame};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{Game, Outcome, Seed};
use tricade_host::{Session, Store};

use driver::{Monitor, Window, binary, output_of};

/// Where the three wands stand in a window of 1280 × 720.
const WANDS: [[f32; 2]; 3] = [[475.0, 380.0], [640.0, 380.0], [805.0, 380.0]];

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

    /// The share of a part of the screen that is near white, as the face of a card is.
    fn card_share(&self, area: &str) -> f32 {
        let pixels = self.run(
            "import",
            &[
                "-silent", "-window", "root", "-crop", area, "-depth", "8", "rgb:-",
            ],
        );
        let pale = pixels
            .chunks(3)
            .filter(|pixel| pixel.iter().all(|&channel| channel > 190));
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

/// A seed whose secret is `down up up`.
fn matching_seed() -> u64 {
    let is_example = |&seed: &u64| {
        let mut game = MatchingGame::new(matching::Options::default(), Seed::from(seed));
        game.apply(matching::Action::Reveal).unwrap();
        game.secret().unwrap().to_string() == "down up up"
    };
    (0..).find(is_example).unwrap()
}

fn maze() -> EscapeGame {
    EscapeGame::new(escape::Options::default(), Seed::from(3_u64))
}

#[test]
#[ignore = "needs Xvfb, xdotool and software GL"]
fn a_newcomer_is_playing_each_game_within_two_clicks() {
    alone(|home| {
        let mut window = Window::open(home, "");
        window.wait_for("screen title");
        for game in ["Matching Code", "Escape Room", "Island Hero"] {
            window.press(game, "set-up");
            window.press("Play", "play");
            window.press("Pause", "pause");
            window.press("Menu", "title");
        }
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and software GL"]
fn matching_code_is_won_in_three_clicks_and_restarted() {
    alone(|home| {
        let mut window = Window::open(home, &format!("matching --seed {}", matching_seed()));
        for pole in [2, 1, 2] {
            window.click(WANDS[pole - 1]);
            assert_eq!(window.event(&["clicked"])["pole"], pole);
        }
        assert_eq!(
            window.event(&["matched"]),
            json!({"type": "matched", "outcome": "won", "clicks": 3})
        );
        window.wait_for("screen results");
        window.press("Play again", "play");
        window.click(WANDS[2]);
        assert_eq!(window.event(&["clicked"])["clicks"], 1);
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and software GL"]
fn matching_code_goes_on_past_the_fifth_key_and_is_lost_at_the_match() {
    alone(|home| {
        let mut window = Window::open(home, &format!("matching --seed {}", matching_seed()));
        window.keys("2 3 2 3 2 2 1");
        assert_eq!(
            window.event(&["matched"]),
            json!({"type": "matched", "outcome": "lost", "clicks": 7})
        );
        window.wait_for("screen results");
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and software GL"]
fn the_reveal_comes_and_goes_on_screen() {
    alone(|home| {
        let mut window = Window::open(home, &format!("matching --seed {}", matching_seed()));
        let shows_card = |window: &Window| window.card_share("400x100+340+590") > 0.4;
        assert!(!shows_card(&window));
        window.keys("r");
        assert_eq!(
            window.event(&["revealed"])["secret"],
            json!(["down", "up", "up"])
        );
        window.until("card", |window| shows_card(window).then_some(()));
        window.event(&["reveal_ended"]);
        window.until("end of the card", |window| {
            (!shows_card(window)).then_some(())
        });
        assert_eq!(window.count("clicked"), 0);
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and software GL"]
fn the_maze_is_escaped_with_the_mouse_after_a_resize() {
    alone(|home| {
        let mut window = Window::open(home, "escape --seed 3");
        let plan = escape::solve(&maze()).unwrap();
        let (first_room, rest) = plan.split_at(5);
        first_room
            .iter()
            .for_each(|&action| window.click_in_maze(action, 1.0));
        window.wait_for("room ready");
        window.resize("480", "720");
        rest.iter()
            .for_each(|&action| window.click_in_maze(action, 480.0 / 720.0));
        assert_eq!(window.event(&["won", "lost"])["type"], "won");
        window.wait_for("screen results");
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and software GL"]
fn the_maze_is_lost_by_typing_poor_codes() {
    alone(|home| {
        let mut window = Window::open(home, "escape --seed 3");
        let mut game = maze();
        while game.outcome().is_none() {
            let poor = game
                .objects()
                .into_iter()
                .find(|object| object.theme() != game.clue())
                .unwrap();
            window.click_in_maze(Action::Search(poor), 1.0);
            game.apply(Action::Search(poor)).unwrap();
            window.click(window.place_of("spot Lock"));
            let (_, code) = game.found().next().unwrap();
            window.type_line(&code.to_string().to_lowercase());
            game.apply(Action::Enter(poor)).unwrap();
            assert_eq!(window.event(&["decoded"])["report"], json!(game.report()));
            if let Some(door) = game.door() {
                window.keys(&format!("{door:?}"));
                window.event(&["walked"]);
                game.apply(Action::Go(door)).unwrap();
            }
        }
        assert_eq!(game.outcome(), Some(Outcome::Lost));
        window.event(&["lost"]);
        window.wait_for("screen results");
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and software GL"]
fn a_maze_saved_in_the_window_is_the_same_game_in_text() {
    alone(|home| {
        let mut window = Window::open(home, "escape --seed 3");
        let mut game = maze();
        for action in escape::solve(&game).unwrap().into_iter().take(7) {
            window.click_in_maze(action, 1.0);
            game.apply(action).unwrap();
        }
        window.pause();
        window.save_as("Second room");
        let checksum = load_as_text(home, "Second room")["checksum"].clone();
        assert_eq!(
            u64::from_str_radix(checksum.as_str().unwrap(), 16),
            Ok(game.checksum())
        );
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and software GL"]
fn the_hero_dashes_is_saved_is_loaded_and_opens_in_text() {
    alone(|home| {
        let mut window = Window::open(home, "hero --seed 7");
        window.keys("space");
        assert_eq!(window.event(&["moved"])["location"], 1);
        window.pause();
        window.save_as("One step");
        window.press("Resume", "play");
        window.click([640.0, 360.0]);
        assert_eq!(window.event(&["moved"])["location"], 2);

        window.pause();
        window.press("Load", "saves");
        window.press("One step", "ready");
        window.keys("space");
        window.wait_for("screen play");
        window.keys("space");
        assert_eq!(window.event(&["moved"])["location"], 2);
        assert_eq!(
            window.count("dashed"),
            3,
            "a press that closes a menu must not dash"
        );

        let text = load_as_text(home, "One step");
        assert_eq!(
            [&text["game"], &text["seed"], &text["location"]],
            [&json!("hero"), &json!("7"), &json!(1)]
        );
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and software GL"]
fn a_held_key_dashes_once() {
    alone(|home| {
        let mut window = Window::open(home, "hero --seed 7");
        window.run("xdotool", &["keydown", "space"]);
        window.event(&["moved"]);
        // Three hops outlast the X server's delay before it repeats a key.
        (0..3).for_each(|_| drop(window.event(&["hopped"])));
        window.run("xdotool", &["keyup", "space"]);
        assert_eq!(window.count("dashed"), 1);
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and software GL"]
fn the_hero_who_stops_over_a_gap_loses_and_tries_again() {
    alone(|home| {
        let mut window = Window::open(home, "hero --seed 7");
        let mut is_down = |key: &str| {
            window.keys(key);
            window.event(&["moved", "blocked", "eliminated"])["type"] == "eliminated"
                || window.event(&["hopped", "eliminated"])["type"] == "eliminated"
        };
        assert!((0..30).any(|_| is_down("space")));
        assert_eq!(window.event(&["lost", "offered"])["type"], "lost");
        window.wait_for("screen results");
        window.press("Retry", "play");
        window.keys("space");
        assert_eq!(window.event(&["moved"])["location"], 1);
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and software GL"]
fn the_last_blow_on_the_boss_wins_and_offers_the_next_level() {
    alone(|home| {
        let mut window = driver::boss::win(home);
        window.wait_for("screen results");
        window.press("Next level", "play");
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and software GL"]
fn clicks_hit_what_is_drawn_at_high_dpi_and_in_fullscreen() {
    alone(|home| {
        let monitor = Monitor {
            size: "1440x900",
            window: "800x600",
            dpi: 192,
        };
        let mut window = Window::open_on(monitor, home, "escape --seed 3");
        assert!(window.log().contains(&"dpi scale 2".to_owned()));
        let id = window.id();
        for (fullscreen, width, height) in [(true, "1440", "900"), (false, "800", "600")] {
            window.point([400.0, 300.0]);
            window.pause();
            window.keys("F11");
            window.until("request to the window manager", |window| {
                (window.desktop.asks_for_fullscreen(id) == fullscreen).then_some(())
            });
            window.resize(width, height);
            window.wait_for("screen pause");

            // The log is a frame ahead of the screen.
            let [x, y] = window.place_of("button Resume");
            let drawn_at = window.until("gold button where Resume is", |window| {
                window
                    .gold_button(1440)
                    .filter(|at| (at[0] - x).hypot(at[1] - y) < 12.0)
            });
            window.click(drawn_at);
            window.wait_for("screen play");
        }
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and software GL"]
fn closing_the_window_keeps_the_game_for_continue() {
    alone(|home| {
        let mut window = Window::open(home, "hero --seed 7");
        window.keys("space");
        assert_eq!(window.event(&["moved"])["location"], 1);
        window.close();

        let mut window = Window::open(home, "");
        window.wait_for("screen title");
        window.press("Continue", "ready");
        window.keys("space");
        window.wait_for("screen play");
        window.keys("space");
        assert_eq!(window.event(&["moved"])["location"], 2);
    });
}

/// The solver's game at the first tick after which he can pay, and standing still eliminates him.
fn a_rich_hero_over_a_gap() -> HeroGame {
    let mut game = HeroGame::new(hero::Options::default(), Seed::from(7_u64));
    for action in hero::solve(&game).unwrap() {
        game.apply(action).unwrap();
        let mut idle = game.clone();
        (0..90).for_each(|_| drop(idle.apply(hero::Action::Wait)));
        if idle.status() == hero::Status::Down {
            return game;
        }
    }
    panic!("he can never pay");
}

#[test]
#[ignore = "needs Xvfb, xdotool and software GL"]
fn the_resurrection_is_offered_and_bought() {
    alone(|home| {
        let game = a_rich_hero_over_a_gap();
        let price = game.resurrection_price();
        Session::prepared(&Store::at(home), game)
            .save("gap")
            .unwrap();
        let mut window = Window::open(home, "load gap");
        window.wait_for("screen ready");
        window.keys("space");
        window.wait_for("screen offer");
        window.click(window.place_of("button Resurrect"));
        assert_eq!(window.event(&["resurrected"])["price"], price);
        window.wait_for("screen play");
    });
}
