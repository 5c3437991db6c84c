//! The puzzles' desks, played through their nodes as a screen reader would.

mod working;

use std::collections::BTreeSet;
use std::time::Duration;

use tricade_core::escape::mystery::{self, sheet::Sheet};
use tricade_core::escape::{self, EscapeGame, Theme};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{Game, Grade, Outcome};
use tricade_host::games::narration::command;
use tricade_host::pages::{Emphasis, Icon, Link, Role};
use tricade_host::{Session, each_game};

use crate::player::{Player, TICK};

impl Player {
    fn in_mystery(grade: Grade, seed: u64) -> Self {
        let mut player = Self::new();
        let game = EscapeGame::new(escape::Options::default().with_mystery(grade), seed.into());
        player
            .flow
            .start(Session::prepared(player.flow.store(), game).into());
        player
    }

    fn in_riddle(grade: Grade, seed: u64) -> Self {
        let mut player = Self::new();
        let game = MatchingGame::new(matching::Options::default().with_riddle(grade), seed.into());
        player
            .flow
            .start(Session::prepared(player.flow.store(), game).into());
        player
    }

    /// At the lock of the first room, on the first seed that begins with this one.
    fn at_lock(theme: Theme, grade: Grade) -> Self {
        let options = escape::Options::default().with_mystery(grade);
        let seed = (0..).find(|&seed: &u64| EscapeGame::new(options, seed.into()).clue() == theme);
        let mut player = Self::in_mystery(grade, seed.unwrap());
        player.search();
        player
    }

    fn escape(&self) -> EscapeGame {
        EscapeGame::from_bytes(&self.game().to_bytes()).unwrap()
    }

    fn search(&mut self) {
        for object in self
            .escape()
            .mystery()
            .unwrap()
            .theme()
            .into_iter()
            .flat_map(Theme::objects)
        {
            self.pick(&[&format!("Search the {object}")]);
        }
    }

    fn code(&self) -> String {
        mystery::work_out(self.escape().mystery().unwrap())
            .unwrap()
            .code
            .to_string()
    }

    fn wrong_code(&self, by: u8) -> String {
        let code = self.code();
        format!("{}{}", (code.as_bytes()[0] - b'0' + by) % 10, &code[1..])
    }

    fn try_code(&mut self, code: &str) {
        self.pick(&["dial-0"]);
        code[..3]
            .chars()
            .for_each(|digit| self.pick(&[&digit.to_string()]));
        self.pick(&Vec::from_iter(code.get(4..)));
        self.pick(&["Try"]);
    }

    fn escape_by_nodes(&mut self) {
        while self.page() == "play" {
            self.search();
            self.try_code(&self.code());
            if let Some(door) = self.escape().door() {
                assert!(self.words().contains(" for the exit: "), "{}", self.words());
                self.pick(&[&format!("Go {door}")]);
            }
        }
    }

    fn solve_riddle(&mut self) {
        for action in matching::solve(&self.classic()) {
            self.pick(&[&match action {
                matching::Action::Mark { pole, ball } => {
                    format!("Mark ball {pole} {}", ball.unwrap())
                }
                matching::Action::Click(pole) => format!("Wand {pole}"),
                other => panic!("{other:?}"),
            }]);
        }
    }

    fn at_exit() -> Self {
        let mut player = Self::in_mystery(Grade::Easy, 3);
        while player.escape().mystery().unwrap().theme().is_some() {
            player.search();
            player.try_code(&player.code());
            player.pick(&["go"]);
        }
        player
    }

    /// Presses the first of the room's own places for a mark and, if that opens keys, the second key.
    fn make_a_mark(&mut self) {
        if self.view().node("bar-0").is_some() {
            return self.pick(&["bar-0"]);
        }
        let first = self
            .view()
            .body
            .iter()
            .flat_map(|it| it.descendants())
            .find(|it| it.is_control());
        let (id, role) = first.map(|it| (it.id.clone(), it.role.clone())).unwrap();
        self.pick(&[&id]);
        if let Role::Choice { .. } = role {
            self.pick(&["pick-1"]);
        }
    }

    /// Takes the next hint, even if it could tell the code.
    fn take_hint(&mut self) {
        self.pick(&["Hint"]);
        if self.view().name == "question" {
            self.pick(&["Take the hint"]);
        }
    }

    /// All that the puzzle shows, but for the time.
    fn desk(&self) -> String {
        let nodes = self.view().nodes().filter(|it| it.id != "time");
        nodes
            .map(|it| {
                format!(
                    "{} {:?} {} {:?}\n",
                    it.label,
                    it.role,
                    it.is_enabled,
                    it.details()
                )
            })
            .collect()
    }

    fn pencil(&self) -> String {
        let is_mark = |id: &str| {
            ["cell", "dial", "shot", "mark", "statement"]
                .iter()
                .any(|it| id.starts_with(it))
        };
        let is_on = |role: &Role| *role == Role::Switch { is_on: true };
        let nodes = self.view().nodes().filter(|it| is_mark(&it.id));
        nodes
            .map(|it| format!("{} {:?} {}\n", it.id, it.value, is_on(&it.role)))
            .collect()
    }

    fn say(&mut self, line: &str) -> Result<String, String> {
        let command = command::parse(line, self.game().kind()).map_err(|it| it.to_string())?;
        let answer = self.flow.obey(command).map_err(|it| it.0)?;
        self.flow.advance(Duration::ZERO);
        Ok(Vec::from_iter(answer.sentences()).join(" "))
    }

    fn stars(&self) -> Option<u8> {
        each_game!(self.flow.playing().unwrap(), it => it.session().score())?.stars()
    }
}

#[test]
fn every_grade_of_both_puzzles_is_won_by_names_alone() {
    let mut rooms = BTreeSet::new();
    for (seed, &grade) in (0..9).zip(Grade::ALL.iter().cycle()) {
        let mut player = Player::in_mystery(grade, seed);
        player.escape_by_nodes();
        assert_eq!((player.page(), player.stars()), ("results", Some(3)));
        rooms.extend(
            player
                .escape()
                .mystery()
                .unwrap()
                .reports()
                .map(|it| it.code().clue().to_string()),
        );

        let mut player = Player::in_riddle(grade, seed);
        player.solve_riddle();
        assert_eq!((player.page(), player.stars()), ("results", Some(3)));
    }
    assert_eq!(rooms.len(), 9, "{rooms:?}");
}

#[test]
fn the_maze_is_won_by_names_and_a_mistyped_code_can_be_mended() {
    let mut player = Player::new();
    player.pick(&["Escape Room", "Play"]);
    for action in escape::solve(&player.escape()).unwrap() {
        match action {
            escape::Action::Search(object) => player.pick(&[&format!("Search the {object}")]),
            escape::Action::Go(door) => player.pick(&[&format!("Go {door}")]),
            escape::Action::Enter(object) => {
                let (_, code) = player.escape().found().find(|it| it.0 == object).unwrap();
                player.pick(&["Type a code"]);
                player.submit(&format!("{code}7"));
                assert!(
                    player.words().contains("contains '7'"),
                    "{}",
                    player.words()
                );
                player.submit(&code.to_string().to_lowercase());
            }
            other => panic!("{other:?}"),
        }
    }
    assert_eq!(player.game().outcome(), Some(Outcome::Won));
}

#[test]
fn a_screen_reader_is_given_every_number_of_the_evidence() {
    for &theme in Theme::ALL {
        let mut player = Player::at_lock(theme, Grade::Hard);
        let news = player.flow.take_news().join(" ");
        let game = player.escape();
        for (_, evidence) in game.mystery().unwrap().evidence() {
            assert!(
                evidence.details().iter().all(|line| news.contains(line)),
                "{theme}"
            );
        }
        let words = player.words();
        for statement in Sheet::new(game.mystery().unwrap()).unwrap().statements() {
            assert!(
                words.contains(statement.text.trim_end_matches('.')),
                "{theme}: {statement:?}"
            );
        }
        let ids = Vec::from_iter(player.view().nodes().map(|it| &it.id));
        assert_eq!(ids.len(), BTreeSet::from_iter(&ids).len(), "{theme}");
    }
}

#[test]
fn every_rooms_marks_dials_cursor_and_hints_survive_continue_a_save_and_an_export() {
    for &theme in Theme::ALL {
        let mut player = Player::at_lock(theme, Grade::Medium);
        let blank = player.desk();
        player.make_a_mark();
        player.pick(&["dial-0", "7"]);
        player.take_hint();
        player.take_hint();
        let desk = player.desk();
        assert!(desk != blank && desk.contains("Hint 2: "), "{theme}");

        let mut after_a_kill = player.another();
        after_a_kill.pick(&["continue"]);
        assert_eq!(after_a_kill.desk(), desk, "{theme}");

        player.say("save mine").unwrap();
        player.say("clear").unwrap();
        player.say("load mine").unwrap();
        assert_eq!(player.desk(), desk, "{theme}");

        player
            .flow
            .store()
            .export("out.json".as_ref(), tricade_host::store::Existing::Replace)
            .unwrap();
        let bytes = tricade_host::platform::Platform::storage(&*player.platform)
            .read("out.json".as_ref(), 1 << 20);
        let mut elsewhere = Player::new();
        elsewhere.follow(Link::File {
            name: "out.json".into(),
            bytes: bytes.unwrap(),
        });
        elsewhere
            .flow
            .resume(elsewhere.flow.store().load("mine").unwrap());
        assert_eq!(elsewhere.desk(), desk, "{theme}");
    }
}

#[test]
fn a_mazes_hint_survives_continue() {
    let mut player = Player::new();
    player.pick(&["Escape Room", "Play", "Hint"]);
    let mut later = player.another();
    later.pick(&["continue"]);
    assert_eq!(later.node("message").emphasis, Emphasis::Primary);
    assert_eq!(later.desk(), player.desk());
}

#[test]
fn undo_and_redo_walk_through_every_earlier_state_of_the_marks() {
    let mut players = Vec::from_iter(
        Theme::ALL
            .iter()
            .map(|&it| Player::at_lock(it, Grade::Hard)),
    );
    players.push(Player::in_riddle(Grade::Hard, 1));
    for mut player in players {
        let (mut states, mut dice) = (vec![player.pencil()], 415_usize);
        for _ in 0..150 {
            let is_safe = |id: &&str| {
                !["try", "hint", "pause", "undo", "redo"].contains(id) && !id.starts_with("wand")
            };
            let ids = Vec::from_iter(
                player
                    .view()
                    .controls()
                    .map(|it| it.id.as_str())
                    .filter(is_safe),
            );
            dice = dice.wrapping_mul(1_103_515_245).wrapping_add(12_345);
            let id = ids[(dice >> 16) % ids.len()].to_owned();
            assert!(player.flow.press(&id));
            states.extend(Some(player.pencil()).filter(|it| it != states.last().unwrap()));
        }
        assert!(states.len() > 30);
        // A cross under a pick changes a mark without changing its words.
        let mut walk = |tool: &str, expected: &[String]| {
            let mut seen = vec![player.pencil()];
            while player.node(tool).is_enabled {
                player.pick(&[tool]);
                seen.extend(Some(player.pencil()).filter(|it| it != seen.last().unwrap()));
            }
            assert_eq!(seen, expected);
        };
        walk("undo", &Vec::from_iter(states.iter().rev().cloned()));
        walk("redo", &states);
    }
}

#[test]
fn one_slip_onto_a_wand_is_free_and_any_number_once_the_marks_fit() {
    let mut player = Player::in_riddle(Grade::Medium, 3);
    player.pick(&["Mark ball 1 up", "Wand 2", "Undo"]);
    assert_eq!(
        (
            player.classic().clicks(),
            player.classic().balls().to_string().contains("down")
        ),
        (0, false)
    );
    player.pick(&["Undo"]);
    for action in matching::solve(&player.classic()) {
        if let matching::Action::Mark { pole, ball } = action {
            player
                .say(&format!("mark {pole} {}", ball.unwrap()))
                .unwrap();
        }
    }
    player.pick(&["Wand 1", "Undo", "Wand 2", "Undo", "Wand 3", "Undo"]);
    player.solve_riddle();
    assert_eq!(player.stars(), Some(3));
    let replay = each_game!(player.flow.playing().unwrap(), it => it.session().replay());
    assert_eq!(replay.verify().unwrap(), player.game());

    let mut guesser = Player::in_riddle(Grade::Medium, 3);
    guesser.pick(&["Mark ball 1 up", "Wand 1", "Undo", "Wand 2", "Undo"]);
    assert_eq!(guesser.classic().clicks(), 1);
    assert!(guesser.notices()[0].starts_with("That click stays."));
    guesser.pick(&["Undo"]);
    assert_eq!(guesser.classic().marks().iter().count(), 0);
}

#[test]
fn classic_has_no_undo() {
    let mut player = Player::in_classic();
    player.waste_clicks(1);
    assert!(player.view().node("undo").is_none());
    assert!(
        player
            .say("undo")
            .unwrap_err()
            .contains("every click counts")
    );
    assert_eq!(player.classic().clicks(), 1);
}

#[test]
fn a_restart_gives_the_same_puzzle_and_hides_no_wrong_entry_or_hint() {
    let mut player = Player::in_mystery(Grade::Easy, 4);
    let start = player.game();
    player.search();
    player.try_code(&player.wrong_code(1));
    player.take_hint();
    player.pause_and(&["Restart", "Restart"]);
    assert_eq!((player.game(), player.tally()), (start.clone(), vec![]));
    player.escape_by_nodes();
    assert_eq!(player.stars(), Some(2));
    for words in [
        "2 stars, with 1 wrong entry and 1 hint",
        "a hint, a restart",
    ] {
        assert!(player.words().contains(words), "{}", player.words());
    }
    player.pick(&["New puzzle"]);
    assert_ne!(player.game().seed(), start.seed());

    let mut player = Player::in_riddle(Grade::Easy, 4);
    let start = player.game();
    player.pick(&["Hint", "Wand 1"]);
    player.say("restart").unwrap();
    assert_eq!(player.game(), start);
    player.solve_riddle();
    assert_eq!(player.stars(), Some(1));
}

#[test]
fn a_loss_leads_to_the_solution_and_a_retry_after_it_earns_one_star() {
    for has_searched in [true, false] {
        let mut player = Player::in_mystery(Grade::Hard, 2);
        let mut copy = Player::in_mystery(Grade::Hard, 2);
        copy.search();
        if has_searched {
            player.search();
        }
        (1..=3).for_each(|by| {
            drop(
                player
                    .say(&format!("enter {}", copy.wrong_code(by)))
                    .unwrap(),
            )
        });
        player.pick(&["Solution"]);
        let mut steps = 1;
        while player.node("next").label == "Next" {
            player.pick(&["Next"]);
            steps += 1;
        }
        assert!(
            steps > 1
                && player
                    .node("message")
                    .label
                    .ends_with(&format!("The code is {}.", copy.code()))
        );
        player.pick(&["Previous", "Next", "Done", "Retry"]);
        player.escape_by_nodes();
        assert_eq!(player.stars(), Some(1));
    }

    let mut player = Player::in_riddle(Grade::Hard, 1);
    assert!(player.say("solution").unwrap_err().contains("waits until"));
    player.pause_and(&["Give up", "Give up", "Solution"]);
    assert!(player.node("message").label.contains("ball 6 is down"));
    assert!(
        player
            .say("solution")
            .unwrap()
            .contains("The secret is down down up down up down up up.")
    );
    player.say("restart").unwrap();
    player.solve_riddle();
    assert_eq!(player.stars(), Some(1));
}

#[test]
fn a_hint_lights_its_statements_stays_while_it_is_followed_and_warns_before_the_code() {
    for &theme in Theme::ALL {
        let mut player = Player::at_lock(theme, Grade::Hard);
        player.pick(&["Hint"]);
        let is_lit = |it: &&tricade_host::pages::Node| {
            it.id.starts_with("statement") && it.emphasis == Emphasis::Primary
        };
        assert!(player.view().nodes().any(|it| is_lit(&it)), "{theme}");
        let hint = player.node("message").label.clone();
        player.make_a_mark();
        player.pick(&["Undo"]);
        assert_eq!(player.node("message").label, hint);
        let mut hints = 1;
        while player.node("Hint").notes != ["gives the code, unless a mark is wrong"] {
            player.pick(&["Hint"]);
            assert!(
                !player.node("message").label.contains("The code is"),
                "{theme}"
            );
            hints += 1;
        }
        player.pick(&["Hint", "Cancel"]);
        assert!(!player.node("message").label.contains("The code is"));
        player.pick(&["Hint", "Take the hint", "Hint"]);
        assert!(
            player
                .node("message")
                .label
                .ends_with(&format!("The code is {}.", player.code()))
        );
        let taken =
            each_game!(player.flow.playing().unwrap(), it => it.session().desk().slips.hints);
        assert_eq!(taken, hints + 1, "a repeated answer is free");
    }
}

#[test]
fn a_riddles_explanation_outlasts_a_mark_and_does_not_hide_the_warning() {
    let mut player = Player::in_riddle(Grade::Hard, 1);
    (0..10).for_each(|_| player.pick(&["Wand 1"]));
    player.pick(&["Hint", "Hint", "Mark ball 6 up"]);
    assert!(player.node("message").label.contains("ball 6 is down"));
    assert!(player.node("warning").label.contains("out of clicks"));
}

#[test]
fn the_exit_takes_no_entry_for_what_the_reports_have_ruled_out() {
    let mut player = Player::at_exit();
    let struck = player.escape().notebook().ruled_out().next().unwrap();
    player.pick(&["The word"]);
    assert!(!player.node(struck).is_enabled);
    let refusal = player
        .say(&format!("enter {}-{struck}", &player.code()[..3]))
        .unwrap_err();
    assert!(refusal.contains("ruled out") && player.escape().entries_left() == 5);
}

#[test]
fn statements_show_true_and_false_until_the_setting_turns_that_off() {
    let mut player = Player::at_lock(Theme::Space, Grade::Easy);
    let said = player
        .say("mark 1 ring")
        .and_then(|_| player.say("MARK  2 Ring"))
        .unwrap();
    assert_eq!(
        said,
        "The second planet: Ring. The first digit: blank. Your marks go against the line."
    );
    let crosses = |player: &Player| {
        player
            .view()
            .nodes()
            .filter(|it| it.icon == Some(Icon::Cross))
            .count()
    };
    assert_eq!(crosses(&player), 1);
    player.pause_and(&["Settings", "Check marks", "Puzzle timer", "Done", "Resume"]);
    assert_eq!((crosses(&player), player.view().node("time")), (0, None));
    assert!(!player.say("mark 3 ring").unwrap().contains("go against"));
}

#[test]
fn every_place_that_mark_lists_can_be_marked_and_rubbed_out_by_typing() {
    for &theme in Theme::ALL {
        let mut player = Player::at_lock(theme, Grade::Hard);
        let (listed, blank) = (player.say("mark").unwrap(), player.pencil());
        for cell in Sheet::new(player.escape().mystery().unwrap())
            .unwrap()
            .cells()
        {
            assert!(listed.contains(&cell.key));
            for choice in &cell.choices {
                let said = player.say(&format!("mark {} {choice}", cell.key)).unwrap();
                assert!(said.contains(&format!(": {choice}.")), "{said}");
                assert_eq!(
                    player
                        .say(&format!("mark {} not {choice}", cell.key))
                        .is_ok(),
                    cell.can_rule_out
                );
            }
            player.say(&format!("mark {}", cell.key)).unwrap();
        }
        assert_eq!(player.pencil(), blank);
        assert!(
            player
                .say("mark attic 3")
                .unwrap_err()
                .contains("names no place")
        );
    }
}

#[test]
fn the_solving_time_stops_on_a_pause_and_reaches_the_records_and_the_days_message() {
    let mut player = Player::new();
    for seconds in [10, 50, 20] {
        player.follow(Link::Title);
        let game = Session::<MatchingGame>::start(
            player.flow.store(),
            matching::Options::default().with_riddle(Grade::Easy),
            None,
        );
        player.flow.start(game.into());
        player.wait(seconds * 30);
        player.pick(&["pause"]);
        player.wait(600);
        player.pick(&["Resume"]);
        player.flow.advance(Duration::from_secs(3600));
        player.wait(seconds * 30);
        assert_eq!(player.node("Time").details(), [format!("0:{seconds}")]);
        player.solve_riddle();
    }
    player.follow(Link::Title);
    player.pick(&["Records"]);
    assert!(
        player.words().contains("Best time 0:10, usually 0:20"),
        "{}",
        player.words()
    );

    let today = player.flow.store().today();
    player.follow(Link::Challenge(tricade_host::progress::Challenge::Daily(
        MatchingGame::KIND,
        today,
    )));
    (0..75 * 60).for_each(|_| player.flow.advance(TICK));
    player.solve_riddle();
    player.follow(Link::Day(today));
    player.pick(&["share"]);
    assert!(
        player.words().contains("Won, 3 stars, in 1:15"),
        "{}",
        player.words()
    );
}
