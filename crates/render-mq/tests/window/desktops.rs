//! Screens, sound devices, libraries, and the ways in which a desktop ends a program.

use std::fs;
use std::path::Path;
use std::process::Command;

use tricade_host::Store;

use crate::alone;
use crate::driver::{Monitor, Window, binary, output_of};

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and software GL"]
fn clicks_hit_what_is_drawn_at_high_dpi_and_in_fullscreen() {
    alone(|home| {
        let monitor = Monitor {
            size: "1440x900",
            window: Some("800x600"),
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
fn the_window_opens_at_the_desktops_scale() {
    alone(|home| {
        let monitor = Monitor {
            size: "2200x1240",
            window: None,
            dpi: 144,
        };
        let window = Window::open_on(monitor, home, "matching");
        assert_eq!(window.desktop.size_of(window.id()), [1920, 1080]);
    });
}

/// A recorded level in which the hero has dashed once, too recently for a timed autosave.
fn after_a_dash(home: &Path) -> Window {
    let replay = home.join("run.replay");
    let mut window = Window::open(
        home,
        &format!("hero --rules 1 --seed 7 --record {}", replay.display()),
    );
    window.keys("space");
    assert_eq!(window.event(&["moved"])["location"], 1);
    window
}

fn assert_continues_after_the_dash(home: &Path) {
    let mut window = Window::open(home, "");
    window.wait_for("screen title");
    window.press("Continue", "ready");
    window.keys("space");
    window.wait_for("screen play");
    window.keys("space");
    assert_eq!(window.event(&["moved"])["location"], 2);
}

#[test]
#[ignore = "needs Xvfb, xdotool and software GL"]
fn closing_the_window_or_a_signal_keeps_the_game_and_its_recording() {
    for signal in [None, Some("TERM"), Some("INT"), Some("HUP")] {
        alone(|home| {
            match signal {
                None => after_a_dash(home).close(),
                Some(signal) => after_a_dash(home).end_by(signal),
            }
            let mut replay = Command::new(binary("tricade-cli"));
            replay
                .arg("replay")
                .arg(home.join("run.replay"))
                .arg("--json");
            let printed = String::from_utf8(output_of(replay.env("TRICADE_HOME", home))).unwrap();
            assert!(printed.contains(r#""location":1"#), "{signal:?}: {printed}");
            assert_continues_after_the_dash(home);
        });
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and software GL"]
fn losing_the_keyboard_pauses_and_keeps_the_game_even_from_a_kill() {
    alone(|home| {
        let mut window = after_a_dash(home);
        window
            .desktop
            .give_keyboard_to(window.desktop.other_window());
        window.wait_for("screen pause");
        window.until("kept game", |_| Store::at(home).continuable());
        drop(window);
        assert_continues_after_the_dash(home);
    });
}

#[test]
#[ignore = "needs Xvfb, software GL and libasound"]
fn sound_comes_when_its_device_does() {
    alone(|home| {
        // This device writes to a file, and fails for as long as the file's folder is missing.
        let (folder, file) = (home.join("speaker"), home.join("speaker/samples"));
        let device = format!("pcm.default {{ type file slave.pcm {{ type null }} file {file:?} }}");
        fs::write(home.join("alsa.conf"), device).unwrap();
        let mut window = Window::open(home, "hero --rules 1 --seed 7");
        (0..3).for_each(|_| drop(window.event(&["hopped"])));
        fs::create_dir(folder).unwrap();
        window.until("sound", |_| {
            fs::read(&file).ok()?.into_iter().find(|&byte| byte != 0)
        });
    });
}

#[test]
#[ignore = "needs Xvfb and the window's libraries"]
fn a_library_that_cannot_be_loaded_is_named() {
    alone(|home| {
        let window = Window::open(home, "matching");
        for (broken, named) in [
            ("libX11.so libX11.so.6", "libx11-6"),
            ("libXi.so libXi.so.6", "libXi.so.6"),
            (
                "libxkbcommon.so libxkbcommon.so.0 libxkbcommon.so.0.0.0",
                "libxkbcommon.so.0",
            ),
            ("libGL.so libGL.so.1 libEGL.so libEGL.so.1", "libGL.so.1"),
        ] {
            let libraries = tempfile::tempdir().unwrap();
            for name in broken.split(' ') {
                fs::write(libraries.path().join(name), "").unwrap();
            }
            let output = Command::new(binary("tricade"))
                .env("DISPLAY", &window.display)
                .env("TRICADE_HOME", home)
                .env("LD_LIBRARY_PATH", libraries.path())
                .output()
                .unwrap();
            let message = String::from_utf8(output.stderr).unwrap();
            assert_eq!(
                (output.status.code(), message.lines().count()),
                (Some(1), 1),
                "{message}"
            );
            assert!(
                message.contains(named) && !message.contains("display"),
                "{message}"
            );
        }
    });
}
