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
        text_size: 150,
        ghost: false,
        check_marks: false,
        show_timer: false,
        turn_by_turn: true,
        lessons_learned: ["gap".into(), "haybale".into()].into(),
        matching: tricade_core::matching::Options::default()
            .with_skill(5)
            .unwrap(),
        escape: tricade_core::escape::Options::default().with_mystery(tricade_core::Grade::Easy),
        msaa: true,
        fullscreen: true,
        ascii: true,
        tutorial_seen: true,
        hero: hero::Options::default()
            .with_world(World::Tropics)
            .with_level(Level::Three)
            .with_endless(true)
            .with_helmet(Helmet::Pirate),
        keys: Default::default(),
    };
    changed.keys.rebind(Control::Pause, Key::Char('m')).unwrap();
    changed.keys.rebind(Control::Dash, Key::Char('"')).unwrap();
    for before in [
        None,
        Some(""),
        Some("[keys]\nhint = ['x']"),
        Some("[keys]\ndash = 'x'"),
        Some("hero.level = 2\nkeys = { mute = [] }"),
        Some("hero = 2\nmuted = maybe\n[keys]\nmute = '1'\npause = [p]"),
    ] {
        let (_folder, store) = store();
        before.inspect(|text| write(&store, text));
        store.save_settings(&changed).unwrap();
        assert_eq!(read(&store), changed, "{before:?}");
    }
}

#[test]
fn a_short_file_from_a_windows_editor_is_understood() {
    let text = "\u{feff}muted = true\r\n[hero]\r\nworld = \"JOTUN\"\r\n[keys]\r\ndash = [\"é\", \"enter\"]";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.into(), little, big] {
        let (_folder, store) = store();
        write(&store, bytes);
        let settings = read(&store);
        assert!(settings.muted);
        assert_eq!(
            (settings.hero.world(), settings.game_speed),
            (World::Jotunheim, 100)
        );
        assert_eq!(
            settings.keys.get(Control::Dash),
            [Key::Char('é'), Key::Enter]
        );
    }
}

#[test]
fn one_key_needs_no_brackets() {
    let (_folder, store) = store();
    write(&store, "[keys]\ndash = \"Enter\"");
    assert_eq!(read(&store).keys.get(Control::Dash), [Key::Enter]);
}

/// The settings in a file of this text, with the line and the words of its warning.
fn warned(store: &Store, text: impl AsRef<[u8]>) -> (Settings, usize, String) {
    write(store, text);
    match store.settings() {
        (settings, Some(StoreError::Settings { line, mistake, .. })) => (settings, line, mistake),
        other => panic!("the mistake was missed: {other:?}"),
    }
}

#[test]
fn a_bad_line_is_named_and_kept_and_the_good_ones_are_used() {
    // The bad line is the last of each.
    for (bad, cause) in [
        ("vsync = false", "there is no setting \"vsync\";"),
        ("mutd = true", "(the nearest is muted)"),
        ("music_volume = 101", "from 0 to 100"),
        ("game_speed = 49", "from 50 to 100"),
        ("game_speed = 80%", "from 50 to 100"),
        ("muted = \"yes\"", "true or false"),
        ("muted = True", "true or false"),
        ("muted =", "muted has no value"),
        ("muted true", "no = after muted"),
        ("reduced_motion = false", "already set above"),
        ("world = \"tropics\"", "belongs under [hero]"),
        ("[colours]", "no setting \"colours\""),
        ("[hero", "]"),
        ("[hero]\nlevel = 1\nworld = \"medow\"", "meadow"),
        ("[hero]\nworld = tropics", "write world = \"tropics\""),
        ("[hero]\nworld = “tropics”", "straight quotes"),
        ("[keys]\nmuted = true", "belongs above"),
        ("[keys]\ndash = [\"spacebar\"]", "not a key"),
        ("[keys]\ndash = 1", "keys in quotes"),
        ("[keys]\ndash = [Space, Up]", "dash = [\"Space\", \"Up\"]"),
        ("[keys]\nhint = [\n'H',\n]\ndash = [\"X\"", "dash = [\"X\"]"),
        ("[keys]\nmute = 'M'\ndash = 'M'", "both Mute and Dash"),
        ("[keys]\nmute = '1'", "so Mute cannot have it"),
        ("[keys]\npause = ['Space', 'Up']", "so Pause cannot have it"),
        ("[keys]\ndash = 'Escape'", "Escape goes back"),
    ] {
        let (_folder, store) = store();
        let after = if bad.contains("[keys]") {
            "reveal = 'R'"
        } else {
            ""
        };
        let text = format!("reduced_motion = true\n{bad}\n{after}");
        let (settings, line, mistake) = warned(&store, &text);
        let mut good = Settings {
            reduced_motion: true,
            ..Settings::default()
        };
        assert_eq!(settings, good, "{bad}");
        assert_eq!(line, 1 + bad.lines().count(), "{bad}: {mistake}");
        assert!(mistake.contains(cause), "{bad}: {mistake}");

        good.ascii = true;
        good.keys.rebind(Control::NextWeapon, Key::Tab).unwrap();
        store.save_settings(&good).unwrap();
        let saved = fs::read_to_string(store.settings_path()).unwrap();
        assert!(
            saved.lines().any(|line| bad.lines().last() == Some(line)),
            "{saved}"
        );
        assert_eq!(store.settings().0, good, "{saved}");
    }
}

#[test]
fn every_bad_line_is_listed() {
    let (settings, line, mistake) = warned(&store().1, "a = 1\nmuted = true\nb\nascii = 2");
    assert!(settings.muted && line == 1);
    assert!(mistake.contains("lines 3 and 4"), "{mistake}");
}

#[test]
fn a_control_with_no_key_is_pointed_out() {
    for (keys, control) in [
        ("next_weapon = ['Space', 'Up']", Control::Dash),
        ("dash = 'm'", Control::Mute),
        ("hint = []", Control::Hint),
    ] {
        let (settings, line, mistake) = warned(&store().1, format!("[keys]\n{keys}"));
        assert_eq!((line, settings.keys.get(control)), (2, &[][..]));
        assert!(mistake.contains(&format!("leaves {control} with no key")));
    }
}

#[test]
fn freeing_a_key_does_not_hand_it_to_the_line_that_clashed() {
    let (_folder, store) = store();
    let (mut settings, ..) = warned(&store, "[keys]\nmute = 'M'\ndash = 'M'");
    settings.keys.rebind(Control::Mute, Key::F(2)).unwrap();
    store.save_settings(&settings).unwrap();
    assert_eq!(read(&store), settings);
}

#[test]
fn a_file_that_cannot_be_written_back_whole_is_left_alone() {
    let prose = "this is a letter\n".repeat(50);
    for (bytes, muted, cause) in [
        (&b"muted = true\n# caf\xe9"[..], true, "UTF-8"),
        (prose.as_bytes(), false, "not settings"),
    ] {
        let (_folder, store) = store();
        let (mut settings, _, mistake) = warned(&store, bytes);
        assert!(
            settings.muted == muted && mistake.contains(cause),
            "{mistake}"
        );
        settings.ascii = true;
        store.save_settings(&settings).unwrap_err();
        assert_eq!(fs::read(store.settings_path()).unwrap(), bytes);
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

#[test]
fn msaa_follows_the_graphics_card_until_it_is_chosen() {
    let (_folder, store) = store();
    store.set_default_msaa(true);
    let (mut settings, _) = store.settings();
    assert!(settings.msaa);
    settings.muted = true;
    store.save_settings(&settings).unwrap();
    assert!(store.settings().0.msaa && !read(&store).msaa);

    settings.msaa = false;
    store.save_settings(&settings).unwrap();
    assert!(!store.settings().0.msaa);
}
