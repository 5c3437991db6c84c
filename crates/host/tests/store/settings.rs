//! The settings file, as people edit it.

use std::fs;

use tricade_core::hero::{self, Helmet, Level, World};
use tricade_host::{Control, Key, Settings, Store, StoreError};

use crate::store;

fn write(store: &Store, text: impl AsRef<[u8]>) {
    fs::create_dir_all(store.folder()).unwrap();
    fs::write(store.settings_path(), text).unwrap();
}

fn read(store: &Store) -> Settings {
    let (settings, mistake) = Store::at(store.folder()).settings();
    assert!(mistake.is_none(), "{mistake:?}");
    settings
}

#[test]
fn every_setting_is_remembered_whatever_the_file_held() {
    let mut changed = Settings {
        effects_volume: 0,
        music_volume: 100,
        muted: true,
        reduced_motion: true,
        game_speed: 50,
        msaa: true,
        fullscreen: true,
        ascii: true,
        tutorial_seen: true,
        hero: hero::Options::default()
            .with_world(World::Tropics)
            .with_level(Level::Three)
            .with_helmet(Helmet::Ninja),
        keys: Default::default(),
    };
    changed.keys.bind(Control::Pause, Key::Char('m'));
    changed.keys.bind(Control::Dash, Key::Char('"'));
    for before in [
        None,
        Some(""),
        Some("[keys]\nhint = ['x']"),
        Some("[keys]\ndash = 'x'"),
        Some("hero.level = 2\nkeys = { mute = [] }"),
    ] {
        let (_folder, store) = store();
        before.inspect(|text| write(&store, text));
        store.save_settings(&changed).unwrap();
        assert_eq!(read(&store), changed, "{before:?}");
    }
}

#[test]
fn a_short_file_from_a_windows_editor_is_understood() {
    let (_folder, store) = store();
    write(
        &store,
        "\u{feff}muted = true\r\n[hero]\r\nworld = \"JOTUN\"\r\n[keys]\r\ndash = [\"m\", \"enter\"]",
    );
    let settings = read(&store);
    assert!(settings.muted);
    assert_eq!(
        (settings.hero.world(), settings.game_speed),
        (World::Jotunheim, 100)
    );
    assert_eq!(
        settings.keys.get(Control::Dash),
        [Key::Char('m'), Key::Enter]
    );
    assert_eq!(settings.keys.get(Control::Mute), []);
}

#[test]
fn one_key_needs_no_brackets() {
    let (_folder, store) = store();
    write(&store, "[keys]\ndash = \"Enter\"");
    assert_eq!(read(&store).keys.get(Control::Dash), [Key::Enter]);
}

#[test]
fn a_mistake_is_reported_with_its_line_and_the_file_is_left_alone() {
    let mistakes: [(&[u8], usize, &str); 11] = [
        (b"muted = true\nmusic_volume = 101", 2, "0 to 100"),
        (b"\n\ngame_speed = 49", 3, "50 to 100"),
        (b"muted = true\nmutd = true", 2, "mutd"),
        (b"# note\nmuted = \"yes\"", 2, "boolean"),
        (b"muted = true\n\nascii true", 3, "="),
        (b"[hero]\nlevel = 1\nworld = \"medow\"", 3, "meadow"),
        (
            b"[keys]\npause = [\"p\"]\ndash = [\"spacebar\"]",
            3,
            "not a key",
        ),
        (
            b"\n[keys]\npause = [\"p\"]\ndash = [\"p\"]",
            2,
            "both Dash and Pause",
        ),
        (b"[keys]\n\ndash = \"spacebar\"", 3, "not a key"),
        (b"[keys]\ndash = 1", 2, "keys in quotes"),
        (b"muted = true\n# caf\xe9", 2, "UTF-8"),
    ];
    for (text, expected_line, reason) in mistakes {
        let (_folder, store) = store();
        write(&store, text);
        let (settings, error) = store.settings();
        assert_eq!(settings, Settings::default());
        let Some(StoreError::Settings { line, mistake, .. }) = error else {
            panic!("{reason} was missed")
        };
        assert!(
            line == expected_line && mistake.contains(reason),
            "line {line}: {mistake}"
        );
        store
            .save_settings(&Settings {
                ascii: true,
                ..settings
            })
            .unwrap_err();
        assert_eq!(fs::read(store.settings_path()).unwrap(), text);
    }
}

#[test]
fn saving_keeps_comments_and_what_was_edited_meanwhile() {
    let (_folder, store) = store();
    let (settings, _) = store.settings();
    write(
        &store,
        "# Mine\nmusic_volume = 10 # the baby sleeps\nmuted = false # usually\n",
    );
    store
        .save_settings(&Settings {
            muted: true,
            ..settings
        })
        .unwrap();
    assert_eq!(
        fs::read_to_string(store.settings_path()).unwrap(),
        "# Mine\nmusic_volume = 10 # the baby sleeps\nmuted = true # usually\n"
    );
}
