//! The pages run tick by tick with no terminal, for what a real clock cannot time exactly.

use std::time::{Duration, Instant};

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use tempfile::{TempDir, tempdir};
use tricade_core::hero::{self, Action, Helmet, HeroGame, Level, World};
use tricade_core::{Game, Rules, Seed};
use tricade_host::{NumberRow, Session, Store};

use super::app::App;
use super::input::{Arrival, Input, Press};
use super::page::Pages;
use super::paint::{Abilities, Charset, Colors, scatter};

const SPACE: Press = Press::Char(' ');
const RICH: Abilities = Abilities {
    colors: Colors::True,
    charset: Charset::Unicode,
};
const PLAIN: Abilities = Abilities {
    colors: Colors::None,
    charset: Charset::Ascii,
};

struct Player {
    app: App,
    now: Instant,
    _home: TempDir,
}

impl Player {
    fn new(game: Option<HeroGame>, abilities: Abilities) -> Self {
        let home = tempdir().unwrap();
        let store = Store::at(home.path()).for_script();
        let mut pages = Pages::new(store.clone());
        if let Some(game) = game {
            pages.start(Session::prepared(&store, game).into());
        }
        Self {
            app: App::new(pages, abilities, NumberRow::default()),
            now: Instant::now(),
            _home: home,
        }
    }

    fn started() -> Self {
        let game = HeroGame::new(Default::default(), Seed::from(7_u64));
        let mut player = Self::new(Some(game), PLAIN);
        player.wait(10);
        player
    }

    fn press(&mut self, key: Press) -> &mut Self {
        self.send(Input::Press(key))
    }

    fn send(&mut self, input: Input) -> &mut Self {
        self.app.receive(Arrival {
            input,
            at: self.now,
        });
        self
    }

    /// Presses a key for each mark: `v` is Down, `^` Up, `<` Left, `!` Enter and `~` Esc. `.` waits a tick.
    fn follow(&mut self, route: &str) -> &mut Self {
        for mark in route.chars() {
            self.press(match mark {
                'v' => Press::Down,
                '^' => Press::Up,
                '<' => Press::Left,
                '~' => Press::Escape,
                '.' => {
                    self.wait(1);
                    continue;
                }
                '!' => Press::Enter,
                _ => Press::Char(mark),
            });
        }
        self
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            let tick: Duration = self.app.until_next_tick();
            self.now += tick;
            self.app.advance(tick);
            self.app.settle(self.now);
        }
        self
    }

    fn look(&mut self, columns: u16, rows: u16) -> String {
        let mut frame = Buffer::empty(Rect::new(0, 0, columns, rows));
        self.app.draw(&mut frame);
        let rows = frame.content.chunks(columns.max(1).into());
        rows.map(|row| row.iter().map(Cell::symbol).collect::<String>() + "\n")
            .collect()
    }

    fn sees(&mut self, text: &str) -> bool {
        self.look(80, 24).contains(text)
    }
}

#[test]
fn every_world_is_won_with_the_space_bar_and_the_hero_stays_in_view() {
    let levels = [Rules::V1, Rules::NEWEST].into_iter().flat_map(|rules| {
        let helmets = Helmet::under(rules).iter().cycle();
        World::ALL
            .iter()
            .zip(helmets)
            .map(move |(&world, &helmet)| (rules, world, helmet))
    });
    for (rules, world, helmet) in levels {
        let options = hero::Options::default()
            .with_rules(rules)
            .with_world(world)
            .with_level(Level::Three)
            .with_helmet(helmet);
        let game = HeroGame::new(options, Seed::from(7_u64));
        let plan = hero::solve(&game).unwrap();
        let mut player = Player::new(Some(game), PLAIN);
        for (tick, &action) in plan.iter().enumerate() {
            if action == Action::Dash {
                player.press(SPACE);
            }
            player.wait(1);
            if tick % 4 == 0 {
                let frame = player.look(80, 24);
                assert!(
                    frame.contains("o o|") && !frame.contains("???"),
                    "{world}, tick {tick}:\n{frame}"
                );
            }
        }
        assert!(
            player.wait(300).sees("You won!"),
            "{world}:\n{}",
            player.look(80, 24)
        );
    }
}

#[test]
fn a_held_key_dashes_once_and_quick_taps_all_count() {
    let mut holder = Player::started();
    for _ in 0..20 {
        holder.press(SPACE).wait(2);
    }
    assert!(holder.wait(20).sees("Location   1 "));

    let mut tapper = Player::started();
    assert!(
        tapper
            .press(SPACE)
            .wait(6)
            .press(SPACE)
            .wait(20)
            .sees("Location   2 ")
    );
}

#[test]
fn a_stall_lost_focus_or_too_little_room_pauses_the_level() {
    let interruptions: [fn(&mut Player); 3] = [
        |player| player.app.advance(Duration::from_secs(1)),
        |player| _ = player.send(Input::FocusLost),
        |player| assert!(player.look(40, 10).contains("More room")),
    ];
    for interrupt in interruptions {
        let mut player = Player::started();
        player.press(SPACE).wait(3);
        interrupt(&mut player);
        assert!(player.wait(100).sees("Paused") && player.sees("Location   0 "));
        assert!(player.follow("!").wait(40).sees("Location   1 "));
    }
}

#[test]
fn a_loaded_level_waits_and_going_on_is_no_dash() {
    let mut player = Player::started();
    player.press(SPACE).wait(3).follow("psa!vv!!");
    assert!(player.wait(100).sees("Press Space to go on") && player.sees("Location   0 "));
    assert!(player.press(SPACE).wait(40).sees("Location   1 "));
}

#[test]
fn a_passing_message_covers_neither_the_heros_prompt_nor_a_code_being_typed() {
    let mut player = Player::started();
    player.follow("psa!");
    assert!(player.sees("Saved as") && player.sees("Press Space to dash"));

    let mut player = Player::new(None, PLAIN);
    player.follow("vv!!<");
    assert!(player.sees("Both doors are shut"));
    player.follow("tabc");
    assert!(player.sees("Code: abc") && !player.sees("Both doors are shut"));
}

#[test]
fn a_hero_who_gives_up_in_mid_hop_comes_down() {
    let row_of_face = |player: &mut Player| {
        let frame: String = player.look(80, 40);
        let row_of = |mark: &str| frame.lines().position(|line| line.contains(mark)).unwrap();
        row_of("=====") - row_of("o o|")
    };
    let mut player = Player::started();
    assert!(row_of_face(player.wait(10)) > 3);
    player.follow("p^^^!y").wait(40);
    assert_eq!(row_of_face(&mut player), 2);
}

#[test]
fn taps_that_are_still_coming_do_not_answer_the_results() {
    let mut player = Player::started();
    player.follow("p^^^!y").wait(50);
    for key in [Press::Up, Press::Enter, Press::Char('q')].repeat(4) {
        assert!(player.press(key).wait(15).sees("> Retry"));
    }
    assert!(player.wait(40).follow("!").sees("Press Space to dash"));
}

#[test]
fn reduced_motion_stills_the_finale() {
    let moves = |route: &str| {
        let mut player = Player::new(None, PLAIN);
        player.follow(route).follow("v!^^^!7!^^!123").wait(60);
        player.look(80, 24) != player.wait(30).look(80, 24)
    };
    assert!(moves(""));
    assert!(!moves("^^!vv!~vv"));
}

#[test]
fn a_held_key_never_acts_on_the_next_screen() {
    let hold = |player: &mut Player, key: Press| {
        player.press(key).wait(30);
        for _ in 0..20 {
            player.press(key).wait(2);
        }
        player.wait(30);
    };
    let mut player = Player::new(None, PLAIN);
    hold(player.follow("v"), Press::Enter);
    assert!(player.sees("Watch bot"));
    hold(player.follow("!"), Press::Escape);
    assert!(player.sees("Paused"));
    hold(&mut player, Press::Char('s'));
    assert!(player.sees("> Matching Code 1_"));
    hold(&mut player, Press::Char('a'));
    assert!(player.sees("> aaaaaaaaaa"));
}

#[test]
fn the_wheel_does_not_dash() {
    let mut player = Player::started();
    player
        .press(Press::Previous)
        .wait(20)
        .press(Press::Next)
        .wait(20);
    assert!(player.sees("Location   0 "));
}

/// What each page shows, and the keys from the menu to it.
const ROUTES: [(&str, &str); 27] = [
    ("Escape Room", ""),
    ("No saves yet", "vvvvvv!"),
    ("No records yet", "^^^!"),
    ("The first try counts", "vvv!"),
    ("A mark for each game", "vvv!^^!"),
    ("of 54 medals", "vvvv!"),
    ("[Riddles]", "vvvv!2"),
    ("in the bank", "vvvvv!"),
    ("Paste a code", "vvvvvv!!"),
    ("TC1-", "v!!p^^^!y.vv!"),
    ("Random", "!"),
    ("Type a seed", "!^^^!"),
    ("Clearance word", "vv!!1a"),
    ("H for a hint", "vv!^^^!"),
    ("Bot at", "!^!"),
    ("Location", "!! "),
    ("CLICKS", "v!!"),
    ("Code:", "vv!!t"),
    ("Name the save", "v!!ps"),
    ("Restart?", "v!!pvvv!"),
    ("Matching Code 1", "v!!ps!vv!"),
    ("You gave up", "v!!p^^^!y"),
    ("Reduced motion", "^^!"),
    ("Next weapon", "^^!^!"),
    ("press its new key", "^^!^!!"),
    ("Master code", "vv!^!"),
    ("Word check", "vv!^!!A-100-B!"),
];

#[test]
fn no_keys_clicks_or_sizes_break_a_page_or_bring_control_codes_to_the_terminal() {
    let sizes = [
        (78, 22),
        (80, 24),
        (79, 61),
        (201, 23),
        (163, 47),
        (77, 21),
        (1, 1),
        (0, 0),
    ];
    let moves = [
        Press::Enter,
        Press::Down,
        Press::Up,
        Press::Left,
        Press::Right,
        Press::Escape,
        Press::Tab,
    ];
    let letters: Vec<char> = " 12369abchprsty?é冒".chars().collect();
    let mut draws = 0;
    let mut below = |limit: usize| {
        draws += 1;
        (scatter(draws) * limit as f32) as usize
    };
    for ((page, route), abilities) in ROUTES
        .into_iter()
        .flat_map(|route| [(route, RICH), (route, PLAIN)])
    {
        let mut player = Player::new(None, abilities);
        player.follow(route).wait(1);
        assert!(player.sees(page), "{page}");
        for (columns, rows) in sizes {
            let frame = player.look(columns, rows);
            assert_eq!(frame.contains(page), columns >= 78, "{page}:\n{frame}");
        }
        for _ in 0..40 {
            player.send(match below(10) {
                0 => Input::Paste("\x1b[2J\u{202e}冒険\n".repeat(20)),
                1 => Input::Click(Position::new(below(80) as u16, below(24) as u16)),
                2..5 => Input::Press(Press::Char(letters[below(letters.len())])),
                _ => Input::Press(moves[below(moves.len())]),
            });
            let (columns, rows) = sizes[below(3)];
            let frame = player
                .wait(below(20) as u32)
                .look(columns, rows)
                .replace('\n', "");
            assert!(!frame.contains(|mark: char| mark.is_control() || mark == '\u{202e}'));
            assert!(abilities == RICH || frame.is_ascii());
        }
    }
}
