//! Layouts, held keys and the clipboard.

use crate::driver::Window;
use crate::games::matching_seed;
use crate::{alone, load_as_text};

/// The X server's codes for the keys in these places of a US keyboard.
const ONE: &str = "10";
const FOUR: &str = "13";
const EQUALS: &str = "21";
const E: &str = "26";
const R: &str = "27";
const P: &str = "33";
const APOSTROPHE: &str = "48";
const GRAVE: &str = "49";
const V: &str = "55";

impl Window {
    fn use_layout(&self, arguments: &str) {
        // The server gives xdotool's keyboard a layout of its own when it is first used.
        self.keys("Shift_L");
        self.run("setxkbmap", &Vec::from_iter(arguments.split(' ')));
    }

    /// Saves under the name that `keys` type, from the pause screen.
    fn save_by_keys(&mut self, keys: &str) {
        self.press("Save", "saves");
        self.press("New save", "typing");
        self.keys(&format!("{keys} Return"));
        self.wait_for("screen pause");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and software GL"]
fn a_held_key_dashes_once() {
    alone(|home| {
        let mut window = Window::open(home, "hero --rules 1 --seed 7");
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
fn a_key_let_go_in_another_window_works_at_once_and_one_still_held_does_not() {
    alone(|home| {
        let mut window = Window::open(home, &format!("matching --seed {}", matching_seed()));
        let (ours, other) = (window.id(), window.desktop.other_window());
        window.desktop.give_keyboard_to(ours);
        window.run("xdotool", &["keydown", "2"]);
        assert_eq!(window.event(&["clicked"])["pole"], 2);
        window.desktop.give_keyboard_to(other);
        window.run("xdotool", &["keyup", "2"]);
        window.desktop.give_keyboard_to(ours);
        window.keys("2");
        assert_eq!(window.event(&["clicked"])["pole"], 2);

        window.desktop.give_keyboard_to(other);
        window.run("xdotool", &["keydown", "3"]);
        window.desktop.give_keyboard_to(ours);
        // Longer than the X server's delay before it repeats a key.
        window.run("xdotool", &["sleep", "1", "keyup", "3", "key", "r"]);
        window.event(&["revealed"]);
        assert_eq!(window.count("clicked"), 2);
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and software GL"]
fn alt_and_enter_switch_to_fullscreen_and_no_chord_spends_a_click() {
    alone(|home| {
        let mut window = Window::open(home, "matching --seed 1");
        let id = window.id();
        window.keys("Right ctrl+1 alt+2 ctrl+space r");
        window.event(&["revealed"]);
        window.keys("alt+Return");
        window.until("fullscreen", |window| {
            window.desktop.asks_for_fullscreen(id).then_some(())
        });
        assert_eq!(window.count("clicked"), 0);
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool, setxkbmap, xclip and software GL"]
fn a_russian_keyboard_reveals_pauses_types_and_pastes() {
    alone(|home| {
        let mut window = Window::open(home, "matching --seed 1");
        window.use_layout("ru");
        window.keys(R);
        window.event(&["revealed"]);
        window.keys(P);
        window.wait_for("screen pause");
        let _owner = window.copy("амок\n");
        window.save_by_keys(&format!("{P} ctrl+{V}"));
        assert_eq!(load_as_text(home, "замок")["game"], "matching");
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool, setxkbmap and software GL"]
fn the_french_number_keys_move_wands_and_the_us_apostrophe_does_not() {
    alone(|home| {
        let mut window = Window::open(home, "matching --poles 8 --seed 1");
        window.keys(&format!("{APOSTROPHE} 2"));
        assert_eq!(window.event(&["clicked"])["pole"], 2);
        window.use_layout("fr");
        for (key, pole) in [(ONE, 1), (FOUR, 4)] {
            window.keys(key);
            assert_eq!(window.event(&["clicked"])["pole"], pole);
        }
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool, setxkbmap and software GL"]
fn dead_keys_put_accents_in_a_saves_name() {
    alone(|home| {
        let mut window = Window::open(home, "matching --seed 1");
        window.pause();
        window.use_layout("de");
        window.save_by_keys(&format!("{EQUALS} {E} shift+{EQUALS} {E} {GRAVE} {E}"));
        assert_eq!(load_as_text(home, "éèê")["game"], "matching");

        // Greek as the second of two layouts. xdotool switches to it for these symbols.
        window.use_layout("us,gr");
        window.save_by_keys("dead_acute Greek_epsilon Greek_rho");
        assert_eq!(load_as_text(home, "έρ")["game"], "matching");
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and software GL"]
fn a_clipboard_that_never_answers_does_not_hang_the_window() {
    alone(|home| {
        let mut window = Window::open(home, "matching --seed 1");
        window.pause();
        window.desktop.jam_clipboard();
        window.save_by_keys("o ctrl+v k");
        assert_eq!(load_as_text(home, "ok")["game"], "matching");
    });
}
