//! The faults that games like these are known for.

use super::*;

/// Plays four seconds in frames whose lengths cycle through `weights`. Every sixth of a second is
/// a frame's edge at all the rates, and the presses come just after some of those.
fn played_in_frames(weights: &[u32]) -> HeroGame {
    let mut rig = Rig::playing_hero();
    let total: u32 = weights.iter().sum();
    let sixth = Duration::from_secs(1) / 6;
    for beat in 0..24 {
        let mut reports = if [2, 3, 7, 13, 19].contains(&beat) {
            vec![SPACE]
        } else {
            vec![]
        };
        let mut done = 0;
        for weight in weights {
            let elapsed = sixth * (done + weight) / total - sixth * done / total;
            rig.frame_of(elapsed, &std::mem::take(&mut reports));
            done += weight;
        }
    }
    assert!(rig.dashes() >= 3, "the presses must reach the game");
    rig.hero()
}

#[test]
fn the_same_presses_give_the_same_game_at_any_frame_rate() {
    let at_sixty = played_in_frames(&[1; 10]);
    for frames_a_second in [30, 144, 240] {
        assert_eq!(
            played_in_frames(&vec![1; frames_a_second / 6]),
            at_sixty,
            "{frames_a_second}"
        );
    }
    assert_eq!(
        played_in_frames(&[1, 40, 3, 17, 2, 90, 7]),
        at_sixty,
        "uneven"
    );
}

#[test]
fn a_press_and_release_inside_one_frame_counts_once() {
    use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};
    let mut listener = crate::input::Listener::default();
    listener.char_event(' ', KeyMods::default(), false);
    listener.key_down_event(KeyCode::Space, KeyMods::default(), false);
    listener.key_up_event(KeyCode::Space, KeyMods::default());
    let mut rig = Rig::playing_hero();
    rig.frame(&listener.take_plain_reports());
    rig.wait(0.4);
    assert_eq!(rig.dashes(), 1);

    listener.mouse_button_down_event(MouseButton::Left, 700.0, 300.0);
    listener.mouse_button_up_event(MouseButton::Left, 700.0, 300.0);
    // A frame too short to hold a tick does not lose it either.
    rig.frame_of(Duration::from_micros(1), &listener.take_plain_reports());
    rig.wait(0.2);
    assert_eq!(rig.dashes(), 2);
}

#[test]
fn a_held_key_does_not_repeat_a_dash() {
    for stroke in [Stroke::Char(' '), Stroke::Key(Key::Up)] {
        let mut rig = Rig::playing_hero();
        rig.frame(&[Report::Stroke(stroke)]);
        (0..40).for_each(|_| rig.frame(&[Report::Repeat(stroke)]));
        assert_eq!(rig.dashes(), 1);
    }
}

#[test]
fn a_held_key_goes_on_only_on_the_screen_where_it_was_pressed() {
    let up = Stroke::Key(Key::Up);
    let mut rig = Rig::playing_hero();
    let focus = |rig: &Rig| rig.focused();
    rig.frame(&[Report::Stroke(up)]);
    rig.frame(&[Report::Left]);
    let first = focus(&rig);
    for key in [Key::Up, Key::Down, Key::Next] {
        rig.frame(&[Report::Repeat(Stroke::Key(key))]);
        assert_eq!((rig.screen(), &focus(&rig)), ("pause", &first));
    }
    rig.key(Key::Next);
    let second = focus(&rig);
    rig.frame(&[Report::Repeat(Stroke::Key(Key::Next))]);
    assert!(second != first && focus(&rig) != second);

    // A held letter would replace the name that is suggested.
    rig.click(&["Save", "New save"]);
    let name = |rig: &Rig| {
        rig.app
            .flow
            .widgets()
            .field
            .as_ref()
            .unwrap()
            .1
            .text()
            .to_owned()
    };
    let (suggested, letter) = (
        name(&rig),
        Stroke::Marked {
            typed: 'з',
            mark: 'p',
        },
    );
    rig.frame(&[Report::Repeat(letter)]);
    assert_eq!(name(&rig), suggested);
    rig.frame(&[Report::Stroke(letter), Report::Repeat(letter)]);
    assert_eq!(name(&rig), "зз");
}

#[test]
fn a_finger_dashes_as_it_comes_down_and_presses_a_button_as_it_lifts() {
    use crate::input::{Touch, TouchPhase};
    let touch = |phase, at| [Report::Touch(Touch { phase, id: 7, at })];
    let mut rig = Rig::playing_hero();
    rig.frame(&touch(TouchPhase::Started, vec2(700.0, 300.0)));
    rig.wait(0.4);
    assert!(rig.dashes() == 1 && rig.app.bindings().is_touch);
    rig.frame(&touch(TouchPhase::Ended, vec2(700.0, 300.0)));
    rig.wait(0.2);

    let pause = rig.pixel_of("Pause");
    rig.frame(&touch(TouchPhase::Started, pause));
    assert_eq!(rig.screen(), "play");
    rig.frame(&touch(TouchPhase::Ended, pause));
    assert_eq!((rig.screen(), rig.dashes()), ("pause", 1));
}

#[test]
fn a_stall_pauses_the_game_and_is_not_caught_up() {
    let mut rig = Rig::playing_hero();
    let before = rig.hero().tick();
    rig.frame_of(Duration::from_secs(90), &[SPACE]);
    assert_eq!((rig.screen(), rig.hero().tick()), ("pause", before));

    rig.click(&["Resume"]);
    rig.frame(&[]);
    assert_eq!((rig.hero().tick(), rig.dashes()), (before + 1, 0));

    rig.frame(&[Report::Left]);
    assert_eq!(rig.screen(), "pause");
}

#[test]
fn the_press_that_closes_a_menu_does_not_dash() {
    let mut rig = Rig::playing_hero();
    rig.frame(&[ESCAPE]);
    for press in [SPACE, ENTER, Report::Click(rig.pixel_of("Resume"))] {
        rig.frame(&[press]);
        rig.wait(0.5);
        assert_eq!((rig.screen(), rig.dashes()), ("play", 0));
        rig.click(&["Pause"]);
    }
}

#[test]
fn taps_still_arriving_do_not_answer_the_offer() {
    let mut rig = Rig::playing(a_hero_about_to_go_down());
    while rig.screen() == "play" {
        rig.frame(&[SPACE]);
    }
    let taps = [
        SPACE,
        ENTER,
        Report::Click(rig.pixel_of("Give up")),
        Report::Click(rig.pixel_of("Resurrect")),
    ];
    for tap in taps.iter().cycle().take(12).cloned() {
        rig.frame(&[tap]);
        rig.wait(0.3);
    }
    assert_eq!(
        (rig.screen(), rig.hero().status()),
        ("offer", hero::Status::Down)
    );

    rig.wait(0.3);
    let dashes = rig.dashes();
    rig.frame(&[SPACE]);
    rig.wait(0.2);
    assert!(rig.hero().resurrected());
    assert_eq!((rig.screen(), rig.dashes()), ("play", dashes));
}

#[test]
fn a_loaded_game_waits_for_the_player() {
    let mut rig = Rig::playing_hero();
    rig.frame(&[SPACE]);
    rig.save_as("mid-dash");
    let saved = rig.hero();
    rig.click(&["Resume"]);
    rig.wait(0.3);
    rig.click(&["Pause", "Load", "mid-dash"]);
    rig.wait(3.0);
    assert_eq!((rig.screen(), rig.hero()), ("ready", saved.clone()));

    rig.frame(&[SPACE]);
    rig.wait(0.2);
    assert!(rig.hero().tick() > saved.tick());
    assert_eq!(rig.dashes(), 1, "the press that wakes it is not a dash");
}

#[test]
fn clicks_hit_what_is_drawn_at_any_size() {
    let mut rig = Rig::at_title();
    for window in WINDOWS {
        // The click is aimed at the lettering, in the frame in which the window changes size.
        for (label, screen) in [("Settings", "settings"), ("Done", "title")] {
            let (_, letters) = *rig
                .canvas
                .written
                .iter()
                .find(|(line, _)| line == label)
                .unwrap();
            rig.window = window;
            rig.app.flow.advance(Duration::from_millis(400));
            rig.frame(&[Report::Click(letters.center())]);
            assert_eq!(rig.screen(), screen, "{window}");
        }
    }
}

#[test]
fn closing_the_window_keeps_the_game_for_continue() {
    let mut rig = Rig::playing_hero();
    rig.frame(&[SPACE]);
    rig.wait(0.5);
    rig.frame(&[Report::Close]);
    assert!(rig.app.has_quit());
    let left = rig.hero();

    let mut rig = Rig::in_home(rig.home);
    rig.click(&["Continue"]);
    assert_eq!((rig.screen(), rig.hero()), ("ready", left));
}

#[test]
fn a_save_name_in_any_script_keeps_to_its_place() {
    let names = [
        "W".repeat(64),
        "保存".repeat(32),
        "Перед боссом ".repeat(4) + "!",
        "قبل الزعيم ".repeat(5) + "!",
        "🐔🏝".repeat(32),
        "Z".to_owned() + &"\u{336}".repeat(60),
        "﷽".repeat(64),
    ];
    let mut rig = Rig::playing_hero();
    for name in &names {
        rig.save_as(name);
        assert_eq!(rig.screen(), "pause", "{name} was not saved");
    }
    rig.wait(10.0);
    rig.click(&["Load"]);
    layout::check("saves in many scripts", &mut rig);
}
