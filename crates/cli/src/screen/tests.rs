//! The pages run tick by tick with no terminal, for what a real clock cannot time exactly.

use std::time::{Duration, Instant};

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use tempfile::{TempDir, tempdir};
use tricade_core::hero::{self, Action, Helmet, HeroGame, Level, World};
use tricade_core::{Game, Rules, Seed};
use tricade_host::{NumberRow, Session, Store};

use super::Pages;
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
        let store = Store::at(home.path());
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

    /// Takes steps that have `|` between them: a click on some text, or after `=` some keys, among
    /// which `<` is Left, `!` Enter and `~` Esc.
    #[track_caller]
    fn follow(&mut self, route: &str) -> &mut Self {
        for step in route.split_terminator('|') {
            let Some(keys) = step.strip_prefix('=') else {
                self.click(step);
                continue;
            };
            for mark in keys.chars() {
                self.press(match mark {
                    '<' => Press::Left,
                    '~' => Press::Escape,
                    '!' => Press::Enter,
                    _ => Press::Char(mark),
                });
            }
        }
        self
    }

    /// Waits as a person would, and clicks on the last place above the bottom row that shows `text`.
    #[track_caller]
    fn click(&mut self, text: &str) {
        let screen = self.wait(40).look(80, 24);
        let rows = (0..23).zip(screen.lines());
        let places = rows.filter_map(|(y, row)| Some((row[..row.find(text)?].chars().count(), y)));
        let (x, y) = places
            .last()
            .unwrap_or_else(|| panic!("no {text}:\n{screen}"));
        self.send(Input::Click(Position::new(x as u16, y)));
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
        assert!(player.follow("=!").wait(40).sees("Location   1 "));
    }
}

#[test]
fn a_loaded_level_waits_and_going_on_is_no_dash() {
    let mut player = Player::started();
    player.press(SPACE).wait(3).follow("=ps!a!|Load|=!");
    assert!(player.wait(100).sees("Press Space to go on") && player.sees("Location   0 "));
    assert!(player.press(SPACE).wait(40).sees("Location   1 "));
}

#[test]
fn a_passing_message_covers_neither_the_heros_prompt_nor_a_code_being_typed() {
    let mut player = Player::started();
    player.follow("=ps!a!");
    assert!(player.sees("Saved as") && player.sees("Press Space to dash"));

    let mut player = Player::new(None, PLAIN);
    player.follow("Escape Room|=!<");
    assert!(player.sees("Both doors are shut"));
    player.follow("=tabc");
    assert!(player.sees("> abc") && !player.sees("Both doors are shut"));
}

#[test]
fn a_hero_who_gives_up_in_mid_hop_comes_down() {
    let row_of_face = |player: &mut Player| {
        let frame: String = player.look(80, 40);
        let mut rows = frame.lines().skip_while(|line| !line.contains("o o|"));
        let column = rows.next().unwrap().find("o o|").unwrap();
        1 + rows
            .position(|line| line[column..].starts_with('='))
            .unwrap()
    };
    let mut player = Player::started();
    assert!(row_of_face(player.wait(10)) > 3);
    player.follow("=p|Give up|=y").wait(40);
    assert_eq!(row_of_face(&mut player), 2);
}

#[test]
fn taps_that_are_still_coming_do_not_answer_the_results() {
    let mut player = Player::started();
    player.follow("=p|Give up|=y").wait(50);
    for key in [Press::Up, Press::Enter, Press::Char('q')].repeat(4) {
        assert!(player.press(key).wait(15).sees("> Retry"));
    }
    assert!(player.wait(40).follow("=!").sees("Press Space to dash"));
}

#[test]
fn the_weapon_key_does_nothing_on_a_screen_that_interrupts_the_game() {
    type Interrupt = fn(&mut Player);
    let interruptions: [(&str, Interrupt); 2] = [
        ("Paused", |player| _ = player.send(Input::FocusLost)),
        ("Game over", |player| _ = player.follow("=p|Give up|=y")),
    ];
    for (screen, interrupt) in interruptions {
        let mut player = Player::started();
        interrupt(player.press(Press::Char('q')));
        for _ in 0..8 {
            player.wait(40).press(Press::Char('q'));
        }
        assert!(player.wait(20).sees(screen) && !player.app.has_quit());
    }
}

#[test]
fn a_long_list_scrolls_with_the_focus() {
    let mut player = Player::new(None, PLAIN);
    player.follow("Matching Code|=!p");
    for _ in 0..30 {
        player.follow("=s!!");
    }
    assert!(player.follow("Load").wait(200).sees("v more") && !player.sees("^ more"));
    player.press(Press::End).press(Press::Up);
    assert!(player.sees("> Matching Code ") && player.sees("^ more") && !player.sees("v more"));
}

#[test]
fn reduced_motion_stills_the_finale() {
    let moves = |route: &str| {
        let mut player = Player::new(None, PLAIN);
        player
            .follow(route)
            .follow("Matching Code|More|Type|=7!|Play|=123")
            .wait(60);
        player.look(80, 24) != player.wait(30).look(80, 24)
    };
    assert!(moves(""));
    assert!(!moves("Settings|Reduced motion|=~"));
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
    hold(player.press(Press::Down), Press::Enter);
    assert!(player.sees("How to play"));
    hold(player.follow("=!"), Press::Escape);
    assert!(player.sees("Paused"));
    hold(&mut player, Press::Char('s'));
    assert!(player.sees("New save"));
    hold(&mut player, Press::Enter);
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

/// What each page shows, and the way from the menu to it.
const ROUTES: [(&str, &str); 26] = [
    ("Escape Room", ""),
    ("No saves yet", "Load"),
    ("your best is kept", "Records"),
    ("Calendar", "Today's three"),
    ("Earlier", "Today's three|Calendar"),
    ("of 54 medals", "Journey"),
    ("[Riddles]", "Journey|Riddles"),
    ("Royal cape", "Shop"),
    ("Paste a code", "Load|=!"),
    ("TC1-", "Escape Room|=!1p|Give up|=y|=!|Share"),
    ("Random", "=!|More"),
    ("Type a seed", "=!|More|Type"),
    ("Clearance word", "Escape Room|=!1a"),
    ("Got it", "Escape Room|How to play"),
    ("skip", "=!|More|Watch bot"),
    ("Location", "=!! "),
    ("CLICKS", "Matching Code|=!"),
    ("Type a code", "Escape Room|=!t"),
    ("Name the save", "Matching Code|=!ps!"),
    ("Give up?", "Matching Code|=!p|Give up"),
    ("Matching Code 1", "Matching Code|=!ps!!|Load"),
    ("You gave up", "Matching Code|=!p|Give up|=y"),
    ("Reduced motion", "Settings"),
    ("Next weapon", "Settings|Keys"),
    ("Press a key", "Settings|Keys|=!"),
    ("Master code", "Escape Room|More|Decoder"),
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
        assert!(player.sees(page), "{page}:\n{}", player.look(80, 24));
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
