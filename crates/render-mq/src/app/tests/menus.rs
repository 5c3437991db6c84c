//! Getting about the menus, by pointer and by keyboard.

use std::fs;

use tricade_core::{GameKind, Outcome, matching};

use super::*;

#[test]
fn a_newcomer_is_playing_after_two_clicks_or_two_keys() {
    for kind in GameKind::ALL {
        let mut rig = Rig::at_title();
        rig.click(&[&kind.to_string(), "Play"]);
        assert_eq!((rig.screen(), rig.game().kind()), ("play", *kind));
    }
    let mut rig = Rig::at_title();
    rig.frame(&[ENTER, ENTER]);
    rig.frame(&[]);
    assert_eq!(rig.screen(), "play");
}

#[test]
fn set_up_starts_the_chosen_game_and_remembers_it() {
    let mut rig = Rig::at_title();
    rig.click(&[
        "Island Hero",
        "Tropics",
        "More",
        "3",
        "Ninja",
        "Type…",
        "m",
        "o",
        "x",
        "Erase",
    ]);
    // In a text field M and P are letters, not Mute and Pause.
    rig.type_text("mp");
    rig.click(&["Use it", "Play"]);
    let options = rig.hero().options();
    assert_eq!(
        (options.world(), options.level().number(), options.helmet()),
        (hero::World::Tropics, 3, hero::Helmet::Ninja)
    );
    assert_eq!(rig.hero().seed(), Seed::from("momp"));
    let (settings, _) = rig.store().settings();
    let choices = |it: hero::Options| (it.world(), it.level(), it.helmet());
    assert_eq!(
        (choices(settings.hero), settings.muted),
        (choices(options), false)
    );
}

#[test]
fn a_card_stays_where_it_is_while_its_contents_change() {
    let mut rig = Rig::at_title();
    rig.window = vec2(720.0, 1600.0);
    rig.wait(0.2);
    rig.click(&["Matching Code"]);
    let mut card_after = |label: &str| {
        rig.click(&[label]);
        rig.wait(0.2);
        let layout = &rig.app.screen.layout;
        let lowest = layout.targets.iter().map(|it| it.place.rect.bottom());
        (layout.card_top.unwrap(), lowest.fold(0.0, f32::max))
    };
    let (tall, short) = (card_after("More"), card_after("Less"));
    assert!(short.0 == tall.0 && short.1 < tall.1, "{tall:?} {short:?}");
}

#[test]
fn overwriting_and_deleting_ask_first_and_default_to_no() {
    let mut rig = Rig::playing_hero();
    rig.save_as("one");
    let first = rig.hero().checksum();
    rig.click(&["Resume"]);
    rig.wait(0.2);
    rig.save_as("one");
    assert_eq!(rig.screen(), "question");
    rig.frame(&[ENTER]);
    assert_eq!(rig.store().load("one").unwrap().checksum(), first);
    rig.click(&["Save", "Overwrite"]);
    assert_eq!(
        rig.store().load("one").unwrap().checksum(),
        rig.hero().checksum()
    );

    rig.click(&["Load", "Rename one"]);
    rig.type_text("two");
    rig.click(&["Rename", "Delete two"]);
    rig.frame(&[ENTER]);
    assert_eq!(rig.save_names(), ["two"]);
    rig.click(&["Delete two", "Delete"]);
    assert!(rig.save_names().is_empty() && rig.shows("No saves yet"));
}

#[test]
fn the_down_arrow_walks_through_a_long_list() {
    let mut rig = Rig::playing_hero();
    (1..=9).for_each(|number| rig.save_as(&number.to_string()));
    rig.click(&["Load"]);
    let mut walked = Vec::new();
    for _ in 0..9 {
        walked.push(rig.focused());
        rig.key(Key::Down);
    }
    assert_eq!(walked, rig.save_names());
}

#[test]
fn a_failed_save_or_load_is_shown_and_the_game_goes_on() {
    let mut rig = Rig::playing_hero();
    rig.save_as("spoilt");
    let game = rig.hero();
    let saves = rig.home.path().join("saves");
    let file = fs::read_dir(&saves)
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    fs::write(file, "not a save").unwrap();
    rig.click(&["Load"]);
    rig.frame(&[ENTER]);
    rig.wait(0.2);
    assert!(rig.screen() == "saves" && rig.shows("Tricade file"));

    fs::remove_dir_all(&saves).unwrap();
    fs::write(&saves, "a file in the folder's way").unwrap();
    rig.click(&["Close"]);
    rig.save_as("another");
    rig.wait(0.2);
    assert!(rig.screen() == "typing" && rig.shows("Cannot"));
    assert_eq!(rig.hero(), game);
}

#[test]
fn a_rebound_key_dashes_and_is_remembered() {
    let mut rig = Rig::at_title();
    rig.click(&["Settings", "Keys", "Dash"]);
    rig.type_text("J");
    let mut rig = Rig::in_home(rig.home);
    rig.click(&["Island Hero", "Play"]);
    rig.type_text(" ");
    assert_eq!(rig.dashes(), 0);
    rig.type_text("j");
    assert_eq!(rig.dashes(), 1);
}

#[test]
fn half_speed_halves_the_ticks_and_marks_the_game() {
    let mut rig = Rig::playing_hero();
    rig.click(&["Pause", "Settings"]);
    rig.click(&["Hero's speed down"; 7]);
    rig.click(&["Done", "Resume"]);
    rig.frame(&[]);
    let before = rig.hero().tick();
    rig.wait(2.0);
    assert_eq!(rig.hero().tick() - before, 60);
    assert!(each_game!(rig.app.flow.playing().unwrap(), game => game.session().assists().slowed));
}

#[test]
fn a_won_puzzle_shows_its_seed_and_best_and_its_replay_pauses() {
    let mut rig = Rig::at_title();
    let secret = [matching::Ball::Down, matching::Ball::Up, matching::Ball::Up];
    let game = matching::MatchingGame::with_secret(matching::Options::default(), &secret).unwrap();
    rig.app
        .flow
        .start(Session::prepared(&rig.store(), game).into());
    rig.frame(&[]);
    rig.type_text("212");
    assert_eq!(rig.game().outcome(), Some(Outcome::Won));
    rig.wait_for("results");
    assert!(rig.shows("New personal best") && rig.shows("3 clicks") && rig.shows("Seed"));

    rig.click(&["Watch again", "Pause"]);
    rig.wait(12.0);
    rig.click(&["4×", "Resume"]);
    rig.wait(6.0);
    rig.click(&["Again", "Close", "New puzzle"]);
    assert_eq!((rig.screen(), rig.game().outcome()), ("play", None));
}

#[test]
fn watching_the_bot_leaves_no_trace_in_the_players_files() {
    let mut rig = Rig::at_title();
    rig.click(&["Matching Code", "More", "Watch bot", "4×"]);
    let caption = |rig: &Rig| {
        rig.canvas
            .written
            .iter()
            .find(|(line, _)| line.contains("seed"))
            .unwrap()
            .0
            .clone()
    };
    let first = caption(&rig);
    rig.wait(10.0);
    assert_ne!(caption(&rig), first, "the bot goes on to another game");
    assert_eq!(fs::read_dir(&rig.home).unwrap().count(), 0);
}

#[test]
fn a_win_offers_the_next_level_and_ends_the_teaching() {
    let mut rig = Rig::at_title();
    let mut session = Session::<HeroGame>::start(&rig.store(), <_>::default(), Some(7_u64.into()));
    for action in hero::solve(session.game()).unwrap() {
        session.apply(action).unwrap();
    }
    let game = session.game().clone();
    rig.app.flow.start(session.into());
    rig.wait_for("results");
    assert!(rig.shows("Victory!") && rig.hero() == game);

    rig.click(&["Next level"]);
    let (settings, _) = rig.store().settings();
    assert_eq!(
        (rig.screen(), rig.hero().options().level()),
        ("play", hero::Level::Two)
    );
    assert!(settings.tutorial_seen && settings.hero.level() == hero::Level::Two);
}

#[test]
fn set_up_gives_the_limit_of_the_chosen_mode_only() {
    let mut rig = Rig::at_title();
    rig.click(&["Matching Code"]);
    assert!(rig.shows("To win, match it in fewer than 5") && !rig.shows("Skill mode tells"));
    rig.click(&["Skill"]);
    assert!(rig.shows("Skill mode tells") && !rig.shows("fewer than 5"));
}

#[test]
fn a_watched_game_has_a_stage_of_its_own_above_the_controls() {
    for kind in GameKind::ALL {
        let mut rig = Rig::at_title();
        rig.click(&[&kind.to_string(), "More", "Type…", "7", "Use it"]);
        rig.click(&["Watch bot", "Pause"]);
        rig.frame(&[Report::Slide("timeline".to_owned(), 94)]);
        for window in WINDOWS {
            rig.window = window;
            rig.frame(&[]);
            let layout = &rig.app.screen.layout;
            let controls = layout.stage.bottom() * window.y / layout.room.size.y;
            let mut targets = layout.targets.iter();
            assert!(targets.all(|it| it.place.rect.y >= layout.stage.bottom()));
            for (line, letters) in &rig.canvas.written[..rig.canvas.scene_lines] {
                assert!(letters.bottom() < controls, "{line} of {kind} at {window}");
            }
        }
    }
}

#[test]
fn the_wait_after_a_load_hides_nothing_of_a_boss_fight() {
    let mut game = HeroGame::new(hero::Options::default(), Seed::from(7_u64));
    for action in hero::solve(&game).unwrap() {
        if game.location() < *hero::ARENA.start() {
            game.apply(action).unwrap();
        }
    }
    let mut rig = Rig::at_title();
    rig.app
        .flow
        .resume(Session::prepared(&rig.store(), game).into());
    for window in WINDOWS {
        rig.window = window;
        rig.frame(&[]);
        assert!(rig.shows("Ready?") && rig.shows("King Grumble"));
        let written = &rig.canvas.written;
        for (index, (line, letters)) in written.iter().enumerate() {
            let hidden = written[..index]
                .iter()
                .find(|(_, other)| other.overlaps(letters));
            assert_eq!(hidden, None, "under {line} at {window}");
        }
    }
}

#[test]
fn the_last_of_a_very_long_list_can_be_reached() {
    let mut rig = Rig::playing_hero();
    let mut session = Session::prepared(&rig.store(), rig.hero());
    (1..=150).for_each(|number| session.save(&format!("Save {number}")).unwrap());
    rig.click(&["Pause", "Load"]);
    let last = rig.save_names().pop().unwrap();
    rig.frame(&[Report::Scroll(999)]);
    assert!(rig.canvas.written.iter().any(|(line, _)| *line == last));
    rig.click(&[&last]);
    assert_eq!(rig.screen(), "ready");
}
