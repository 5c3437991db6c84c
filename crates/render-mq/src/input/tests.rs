//! Presses as each window system reports them, and what they come to mean.

use std::time::Duration;

use macroquad::miniquad::{EventHandler, KeyCode, KeyMods};

use super::*;

const FAMILIES: [Family; 3] = [Family::X11, Family::Windows, Family::MacOs];
const FRAME: Duration = Duration::from_millis(16);
const ACUTE: Accent = Accent {
    combining: '\u{301}',
    alone: '´',
};
const CIRCUMFLEX: Accent = Accent {
    combining: '\u{302}',
    alone: '^',
};

/// A window system whose key codes name places, and on which the accents' keys are dead.
struct Fake {
    family: Family,
    clipboard: Result<String, NoAnswer>,
}

impl System for Fake {
    fn family(&self) -> Family {
        self.family
    }

    fn clipboard(&mut self) -> Result<String, NoAnswer> {
        self.clipboard.clone()
    }

    fn detail(&mut self, code: KeyCode) -> KeyDetail {
        let accents = [(KeyCode::Equal, ACUTE), (KeyCode::GraveAccent, CIRCUMFLEX)];
        KeyDetail {
            accent: accents
                .iter()
                .find(|(key, _)| *key == code)
                .map(|&(_, accent)| accent),
            ..KeyDetail::at(code)
        }
    }
}

impl Listener {
    /// The reports of a frame on X11.
    pub fn take_plain_reports(&mut self) -> Vec<Report> {
        self.take_reports(&mut Rig::on(Family::X11).system, false, FRAME)
    }
}

struct Rig {
    listener: Listener,
    system: Fake,
    bindings: Bindings,
    is_typing: bool,
}

impl Rig {
    fn on(family: Family) -> Self {
        let clipboard = Ok(" TIME-415\r\n".to_owned());
        Self {
            listener: Listener::default(),
            system: Fake { family, clipboard },
            bindings: Bindings::default(),
            is_typing: false,
        }
    }

    fn in_a_field(family: Family) -> Self {
        Self {
            is_typing: true,
            ..Self::on(family)
        }
    }

    fn reports(&mut self, elapsed: Duration) -> Vec<Report> {
        self.listener
            .take_reports(&mut self.system, self.is_typing, elapsed)
    }

    /// Presses the key in this place, with the modifiers that `held` names.
    fn press(&mut self, held: &str, code: KeyCode, typed: impl Into<Option<char>>) -> Vec<Input> {
        let [shift, ctrl, alt, logo] =
            ["shift", "ctrl", "alt", "logo"].map(|name| held.contains(name));
        let (modifiers, typed) = (
            KeyMods {
                shift,
                ctrl,
                alt,
                logo,
            },
            typed.into(),
        );
        let is_x11 = self.system.family == Family::X11;
        if let (Some(typed), true) = (typed, is_x11) {
            self.listener.char_event(typed, modifiers, false);
        }
        self.listener.key_down_event(code, modifiers, false);
        if let (Some(typed), false) = (typed, is_x11) {
            self.listener.char_event(typed, modifiers, false);
        }
        let reports = self.reports(FRAME);
        let meaning = |report: Report| match report {
            Report::Stroke(stroke) if self.is_typing => {
                Vec::from_iter(stroke.typed(&self.bindings))
            }
            Report::Stroke(stroke) => stroke.pressed(&self.bindings),
            Report::Scroll(rows) => vec![Input::Scroll(rows)],
            other => panic!("a key gave {other:?}"),
        };
        reports.into_iter().flat_map(meaning).collect()
    }

    fn scroll(&mut self, movements: &[f32]) -> i32 {
        let mut rows = 0;
        for &up in movements {
            self.listener.mouse_wheel_event(0.0, up);
            for report in self.reports(FRAME) {
                let Report::Scroll(more) = report else {
                    panic!("the wheel gave {report:?}")
                };
                rows += more;
            }
        }
        self.reports(Duration::from_secs(1));
        rows
    }
}

fn text(text: &str) -> Vec<Input> {
    text.chars().map(Input::Char).collect()
}

#[test]
fn a_key_does_what_it_is_marked_with_in_any_layout() {
    let [pause, mute, weapon] =
        [Control::Pause, Control::Mute, Control::NextWeapon].map(Input::Control);
    for family in FAMILIES {
        let mut rig = Rig::on(family);
        // Russian, Serbian, Thai and Greek; then Dvorak and French, which move their letters.
        for typed in ['з', 'П', 'ย', 'π'] {
            assert_eq!(rig.press("", KeyCode::P, typed), [pause, Input::Char('p')]);
        }
        assert_eq!(rig.press("", KeyCode::Q, ';')[0], weapon);
        assert_eq!(rig.press("", KeyCode::R, 'p')[0], pause);
        assert_eq!(rig.press("", KeyCode::Semicolon, 'm')[0], mute);
        assert_eq!(rig.press("", KeyCode::M, ','), text(","));
    }
}

#[test]
fn the_number_keys_and_the_keypad_give_their_marks() {
    for family in FAMILIES {
        let mut rig = Rig::on(family);
        assert_eq!(rig.press("", KeyCode::Key1, '&'), text("1"));
        assert_eq!(rig.press("", KeyCode::Key4, '\''), text("4"));
        assert_eq!(rig.press("shift", KeyCode::Key1, '1'), text("1"));
        assert_eq!(rig.press("", KeyCode::Apostrophe, '\''), text("'"));
        assert_eq!(rig.press("shift", KeyCode::Key7, '&'), text("&"));
        assert_eq!(rig.press("", KeyCode::Kp4, '4'), text("4"));
        assert_eq!(rig.press("", KeyCode::Kp4, None), [Input::Key(Key::Left)]);
        assert_eq!(
            rig.press("", KeyCode::KpEnter, '\r'),
            [Input::Key(Key::Confirm)]
        );
        assert_eq!(rig.press("", KeyCode::PageDown, None), [Input::Scroll(4)]);
    }
}

#[test]
fn a_bound_character_does_not_do_its_marks_job_too() {
    let mut rig = Rig::on(Family::X11);
    rig.bindings
        .keys
        .rebind(Control::Mute, "é".parse().unwrap())
        .unwrap();
    let inputs = rig.press("", KeyCode::Key2, 'é');
    assert_eq!(inputs, [Input::Control(Control::Mute), Input::Char('é')]);
}

#[test]
fn a_field_gets_what_the_layout_types() {
    for family in FAMILIES {
        let mut rig = Rig::in_a_field(family);
        assert_eq!(rig.press("", KeyCode::P, 'з'), text("з"));
        assert_eq!(rig.press("", KeyCode::Key2, 'é'), text("é"));
    }
    assert_eq!(
        Rig::in_a_field(Family::Windows).press("ctrl alt", KeyCode::V, '@'),
        text("@")
    );
    assert_eq!(
        Rig::in_a_field(Family::MacOs).press("alt", KeyCode::P, 'π'),
        text("π")
    );
}

#[test]
fn a_chord_is_not_its_key() {
    for family in FAMILIES {
        let mut rig = Rig::on(family);
        for held in ["ctrl", "alt", "logo"] {
            for (code, typed) in [
                (KeyCode::Space, Some(' ')),
                (KeyCode::Key1, Some('1')),
                (KeyCode::P, Some('p')),
                (KeyCode::Tab, Some('\t')),
                (KeyCode::Up, None),
                (KeyCode::F11, None),
            ] {
                assert_eq!(
                    rig.press(held, code, typed),
                    [],
                    "{held} {code:?} on {family:?}"
                );
            }
        }
        let fullscreen = [Input::Control(Control::Fullscreen)];
        assert_eq!(rig.press("ctrl", KeyCode::Enter, '\n'), []);
        assert_eq!(rig.press("alt", KeyCode::Enter, '\r'), fullscreen);
        assert_eq!(rig.press("ctrl logo", KeyCode::F, '\u{6}'), fullscreen);
    }
}

#[test]
fn every_way_to_paste_works_in_a_field_and_nowhere_else() {
    for (family, held, code, typed) in [
        (Family::X11, "ctrl", KeyCode::V, Some('м')),
        (Family::X11, "ctrl", KeyCode::Period, Some('v')),
        (Family::X11, "shift", KeyCode::Insert, None),
        (Family::Windows, "ctrl", KeyCode::Period, Some('\u{16}')),
        (Family::MacOs, "logo", KeyCode::V, Some('v')),
    ] {
        assert_eq!(
            Rig::in_a_field(family).press(held, code, typed),
            text("TIME-415")
        );
        assert_eq!(Rig::on(family).press(held, code, typed), []);
    }
    // The field may be gone by the time that the text arrives.
    assert_eq!(Stroke::Text('h').pressed(&Bindings::default()), []);
}

#[test]
fn a_clipboard_that_does_not_answer_is_reported() {
    let mut rig = Rig::in_a_field(Family::X11);
    rig.system.clipboard = Err(NoAnswer);
    let shift = KeyMods {
        shift: true,
        ..KeyMods::default()
    };
    rig.listener.key_down_event(KeyCode::Insert, shift, false);
    assert_eq!(rig.reports(FRAME), [Report::NoPaste]);
}

#[test]
fn dead_keys_put_their_accents_on_the_next_letter() {
    for (keys, expected) in [
        ("´e", "é"),
        ("^O", "Ô"),
        ("´^e", "ế"),
        ("´α", "ά"),
        ("^ ", "^"),
        ("^^a", "^a"),
        ("´x", "´x"),
        ("´<e", "e"),
    ] {
        let mut rig = Rig::in_a_field(Family::X11);
        let press = |key: char| match key {
            '´' => rig.press("", KeyCode::Equal, None),
            '^' => rig.press("", KeyCode::GraveAccent, None),
            '<' => rig.press("", KeyCode::Backspace, '\u{8}'),
            _ => [
                rig.press("", KeyCode::LeftShift, None),
                rig.press("", KeyCode::Unknown, key),
            ]
            .concat(),
        };
        assert_eq!(Vec::from_iter(keys.chars().flat_map(press)), text(expected));
    }
    let mut rig = Rig::on(Family::X11);
    rig.press("", KeyCode::Equal, None);
    assert_eq!(
        rig.press("", KeyCode::R, 'r')[0],
        Input::Control(Control::Reveal)
    );
}

#[test]
fn a_notch_is_a_row_and_a_trackpad_goes_by_distance() {
    assert_eq!(Rig::on(Family::X11).scroll(&[-1.0, -1.0, -1.0, 1.0]), 2);
    let mut windows = Rig::on(Family::Windows);
    assert_eq!(windows.scroll(&[120.0, 240.0]), -3);
    assert_eq!(windows.scroll(&[-15.0; 17]), 3);
    let mut mac = Rig::on(Family::MacOs);
    assert_eq!(mac.scroll(&[-7.5; 25]), 4);
    assert_eq!([mac.scroll(&[-1.0]), mac.scroll(&[-1.0])], [1, 1]);
}
