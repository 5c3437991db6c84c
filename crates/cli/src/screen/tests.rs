//! The pages run tick by tick with no terminal, for what a real clock cannot time exactly.

use std::time::{Duration, Instant};

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use tempfile::{TempDir, tempdir};
use tricade_core::hero::{self, Action, Helmet, HeroGame, Level, World};
use tricade_core::{Game, Seed, TICKS_PER_SECOND};
use tricade_host::{NumberRow, Session, Store};

use super::app::App;
use super::input::{Arrival, Input, Press};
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
        let store = Store::at(home.path()).without_autosave();
        let session = game.map(|game| Session::prepared(&store, game).into());
        Self {
            app: App::new(store, session, abilities, NumberRow::default()),
            now: Instant::now(),
            _home: home,
        }
    }

    /// A level that has been started, long enough ago for the next press to be a new one.
    fn started() -> Self {
        let mut player = Self::new(
            Some(HeroGame::new(Default::default(), Seed::from(7_u64))),
            PLAIN,
        );
        player.press(SPACE).wait(10);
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

    /// Presses a key for each mark: `v` is Down, `^` Up and `!` Enter.
    fn follow(&mut self, route: &str) -> &mut Self {
        for mark in route.chars() {
            self.press(match mark {
                'v' => Press::Down,
                '^' => Press::Up,
                '!' => Press::Enter,
                _ => Press::Char(mark),
            });
        }
        self
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.now += Duration::from_secs(1) / TICKS_PER_SECOND;
            self.app.tick();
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
    for (&world, &helmet) in World::ALL.iter().zip(Helmet::ALL.iter().cycle()) {
        let options = hero::Options::default()
            .with_world(world)
            .with_level(Level::Three)
            .with_helmet(helmet);
        let game = HeroGame::new(options, Seed::from(7_u64));
        let plan = hero::solve(&game).unwrap();
        let mut player = Player::new(Some(game), PLAIN);
        player.press(Press::Enter);
        for (tick, &action) in plan.iter().enumerate() {
            if action == Action::Dash {
                player.press(SPACE);
            }
            player.wait(1);
            if tick % 4 == 0 {
                let frame = player.look(80, 24);
                assert!(frame.contains("o o|"), "{world}, tick {tick}:\n{frame}");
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
fn the_level_waits_after_a_pause_a_stall_or_too_little_room_and_going_on_is_no_dash() {
    let interruptions: [fn(&mut Player); 3] = [
        |player| _ = player.press(Press::Escape).press(Press::Enter),
        |player| player.app.interrupt(),
        |player| assert!(player.look(40, 10).contains("More room")),
    ];
    for interrupt in interruptions {
        let mut player = Player::started();
        player.press(SPACE).wait(3);
        interrupt(&mut player);
        assert!(player.sees("Press Space to go on"));
        assert!(player.wait(100).sees("Location   0 "));
        assert!(player.press(SPACE).wait(40).sees("Location   1 "));
    }
}

#[test]
fn a_passing_message_covers_neither_the_heros_prompt_nor_a_code_being_typed() {
    let mut player = Player::started();
    player.follow("psa!");
    assert!(player.sees("Saved as") && player.sees("Press Space to go on"));

    let mut player = Player::new(None, PLAIN);
    player.follow("vv!vv7!").press(Press::Left);
    assert!(player.sees("Both doors are shut"));
    player.follow("tabc");
    assert!(player.sees("Code: abc") && !player.sees("Both doors are shut"));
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
    assert!(player.sees("Watch the bot"));
    hold(player.follow("!"), Press::Escape);
    assert!(player.sees("Paused"));
    hold(&mut player, Press::Char('s'));
    assert!(player.sees("Name: _"));
    hold(&mut player, Press::Char('a'));
    assert!(player.sees("Name: aaaaaaaaaa"));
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
const ROUTES: [(&str, &str); 14] = [
    ("Last replay", ""),
    ("No saves yet", "vvv!"),
    ("No records yet", "vvvv!"),
    ("a new one", "!"),
    ("Clearance word", "vv!vv7!1a"),
    ("H for a hint", "vv!^^!"),
    ("Bot at", "!vvvv7vv!"),
    ("Location", "!vvvv7! "),
    ("CLICKS", "v!vv7!"),
    ("Code:", "vv!vv7!t"),
    ("Name:", "v!vv7!ps"),
    ("Are you sure?", "v!vv7!pvvvv!"),
    ("1 of 1", "v!vv7!psa!pvv!"),
    ("You gave up", "!vvvv7!p^^^!y"),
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
        player.follow(route);
        for (columns, rows) in sizes.into_iter().rev() {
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
