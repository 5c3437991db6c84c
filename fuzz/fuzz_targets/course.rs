//! Any text is an error that is safe to print, or a course that can be played, saved, loaded and edited.
#![no_main]

use tricade_core::hero::course::{Edit, Piece};
use tricade_core::hero::{Action, Course, HeroGame, Options, World};
use tricade_core::{Game, Seed};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let course: Course = match text.parse() {
        Ok(course) => course,
        Err(error) => return assert!(!error.to_string().contains(char::is_control), "{error:?}"),
    };
    assert_eq!(course.to_string().parse().as_ref(), Ok(&course));
    let header = course.header();
    for name in [&header.title, &header.author, &header.remixer]
        .into_iter()
        .flatten()
    {
        assert_eq!(tricade_host::text::safe(name), *name);
    }
    let (location, piece) = (
        text.len() as u8 % 128,
        Piece::ALL[text.len() % Piece::ALL.len()],
    );
    for edit in [
        Edit::Paint(location, piece),
        Edit::Insert(location),
        Edit::Delete(location),
    ] {
        if let Ok(edited) = course.edited(edit) {
            assert_eq!(edited.to_string().parse(), Ok(edited));
        }
    }
    let options = Options::default().with_world(World::ALL[text.len() % World::ALL.len()]);
    let mut game: HeroGame = course.start(options, Seed::from(text));
    for pause in text.bytes().take(120) {
        game.apply(Action::Dash).ok();
        (0..pause % 64).all(|_| game.apply(Action::Wait).is_ok());
    }
    assert_eq!(HeroGame::from_bytes(&game.to_bytes()), Ok(game));
});
