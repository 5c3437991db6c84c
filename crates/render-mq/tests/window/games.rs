//! Each game, won and lost.

use serde_json::json;
use tricade_core::escape::{self, Action, EscapeGame};
use tricade_core::hero::{self, HeroGame};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{Game, Outcome, Seed};
use tricade_host::{Session, Store};

use crate::driver::{self, Window};
use crate::{alone, load_as_text};

/// A seed whose secret is `down up up`.
pub fn matching_seed() -> u64 {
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
            window.click_button(&format!("Wand {pole}"));
            assert_eq!(window.event(&["clicked"])["pole"], pole);
        }
        assert_eq!(
            window.event(&["matched"]),
            json!({"type": "matched", "outcome": "won", "clicks": 3})
        );
        window.wait_for("screen results");
        window.press("New puzzle", "play");
        window.click_button("Wand 3");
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
        let shows_card = |window: &Window| window.card_share("400x30+600+672") > 0.4;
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
        let mut game = maze();
        let plan = escape::solve(&game).unwrap();
        let (first_room, rest) = plan.split_at(5);
        first_room
            .iter()
            .for_each(|&action| window.click_in_maze(&mut game, action));
        window.await_button(&format!("Search the {}", game.objects()[0]));
        window.resize("480", "720");
        window.until("narrow layout", |window| {
            (window.place_of("button Hint")[0] < 480.0).then_some(())
        });
        rest.iter()
            .for_each(|&action| window.click_in_maze(&mut game, action));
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
            window.click_in_maze(&mut game, Action::Search(poor));
            window.press("Type a code", "typing");
            let (_, code) = game.found().next().unwrap();
            window.type_line(&code.to_string().to_lowercase());
            game.apply(Action::Enter(poor)).unwrap();
            assert_eq!(window.event(&["decoded"])["report"], json!(game.report()));
            if let Some(door) = game.door() {
                window.click_in_maze(&mut game, Action::Go(door));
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
            window.click_in_maze(&mut game, action);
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
        let mut window = Window::open(home, "hero --rules 1 --seed 7");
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
fn the_hero_who_stops_over_a_gap_loses_and_tries_again() {
    alone(|home| {
        let mut window = Window::open(home, "hero --rules 1 --seed 7");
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
