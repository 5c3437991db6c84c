//! The puzzles' screens, played by the mouse alone and by the keys alone, and laid out at any size.

use macroquad::math::Rect;
use tricade_core::escape::mystery::work_out;
use tricade_core::escape::{self, EscapeGame, Theme};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{Game, Grade, Outcome};

use super::layout::check;
use super::*;
use crate::page::Display;

fn mystery(grade: Grade, seed: u64) -> EscapeGame {
    EscapeGame::new(escape::Options::default().with_mystery(grade), seed.into())
}

fn riddle(grade: Grade, seed: u64) -> MatchingGame {
    MatchingGame::new(matching::Options::default().with_riddle(grade), seed.into())
}

/// The game as the bot has it just before it first does something that `stops` picks.
fn played_until(
    mut game: EscapeGame,
    stops: impl Fn(&EscapeGame, escape::Action) -> bool,
) -> EscapeGame {
    for action in escape::solve(&game).unwrap() {
        if stops(&game, action) {
            break;
        }
        game.apply(action).unwrap();
    }
    game
}

/// `None` is the exit.
fn at_lock(theme: Option<Theme>, grade: Grade) -> EscapeGame {
    let game = (0..)
        .map(|seed| mystery(grade, seed))
        .find(|it| theme.is_none_or(|theme| it.clue() == theme));
    let is_there = |game: &EscapeGame| game.mystery().unwrap().theme() == theme;
    played_until(game.unwrap(), |game, action| {
        is_there(game) && matches!(action, escape::Action::Turn(..))
    })
}

impl Rig {
    fn at<G: Playable>(game: G) -> Self
    where
        tricade_host::AnySession: From<tricade_host::Session<G>>,
    {
        let mut rig = Self::at_title();
        rig.start(game);
        rig.wait(0.2);
        rig
    }

    fn press_ids(&mut self, ids: &[&str]) {
        for id in ids {
            assert!(self.app.view().node(id).is_some(), "no {id}");
            self.frame(&[Report::Press((*id).to_owned())]);
        }
    }

    /// Checks the layout, and that every control has a place in it.
    fn check_puzzle(&mut self, name: &str) {
        check(name, self);
        let layout = &self.app.screen.layout;
        for node in self.app.view().controls() {
            assert!(
                layout.place_of(&node.id).is_some(),
                "{name}: {} has no place",
                node.id
            );
        }
    }

    fn on_phone(&mut self, width: f32, height: f32, text_scale: f32) {
        self.show_on(Display {
            window: vec2(width, height),
            pixel_ratio: 1.0,
            text_scale,
            follows_zoom: false,
            is_touch: true,
        });
    }

    fn place(&self, id: &str) -> Rect {
        self.app.screen.layout.place_of(id).unwrap().rect
    }

    /// Whether a picture draws the members of a group, which a list would write out by this name.
    fn has_picture_for(&self, name: &str) -> bool {
        !self.canvas.written.iter().any(|(line, _)| line == name)
    }

    fn tab_to(&mut self, label: &str) {
        for _ in 0..80 {
            self.key(Key::Next);
            if self.focused() == label {
                return;
            }
        }
        panic!("Tab never reaches {label}");
    }
}

/// The label of the control for each of the bot's moves.
fn escape_labels(mut game: EscapeGame) -> Vec<String> {
    let mut labels = Vec::new();
    for action in escape::solve(&game).unwrap() {
        match action {
            escape::Action::Search(object) => labels.push(format!("Search the {object}")),
            escape::Action::Enter(object) => {
                labels.push(format!(
                    "Enter {}",
                    game.found().find(|it| it.0 == object).unwrap().1
                ));
            }
            escape::Action::Go(door) => labels.push(format!("Go {door}")),
            escape::Action::Turn(dial, digit) => {
                let is_first = dial == escape::mystery::Dial::First
                    && game.mystery().unwrap().theme() != Some(Theme::Food);
                labels.extend(is_first.then(|| "The first digit".to_owned()));
                labels.push(digit.to_string());
            }
            escape::Action::Choose(word) => labels.push(word.to_string()),
            _ => labels.push("Try".to_owned()),
        }
        game.apply(action).unwrap();
    }
    labels
}

fn riddle_labels(game: &MatchingGame) -> Vec<String> {
    let label = |action| match action {
        matching::Action::Mark { pole, ball } => format!("Mark ball {pole} {}", ball.unwrap()),
        matching::Action::Click(pole) => format!("Wand {pole}"),
        other => panic!("{other:?}"),
    };
    matching::solve(game).into_iter().map(label).collect()
}

#[test]
fn the_mouse_alone_wins_each_puzzle_and_so_does_the_keyboard_alone() {
    let maze = EscapeGame::new(escape::Options::default(), 3_u64.into());
    for by_mouse in [true, false] {
        let games = [
            (Rig::at(maze.clone()), escape_labels(maze.clone())),
            (
                Rig::at(mystery(Grade::Easy, 1)),
                escape_labels(mystery(Grade::Easy, 1)),
            ),
            (
                Rig::at(riddle(Grade::Hard, 1)),
                riddle_labels(&riddle(Grade::Hard, 1)),
            ),
        ];
        for (mut rig, labels) in games {
            for label in &labels {
                if by_mouse {
                    rig.click(&[label]);
                    rig.frame_of(Duration::from_millis(400), &[]);
                } else {
                    rig.tab_to(label);
                    rig.key(Key::Confirm);
                }
            }
            assert_eq!(rig.game().outcome(), Some(Outcome::Won));
        }
    }
}

#[test]
fn typed_digits_go_to_the_dials_from_anywhere_and_enter_tries_them() {
    let game = at_lock(Some(Theme::Space), Grade::Medium);
    let code = work_out(game.mystery().unwrap()).unwrap().code.to_string();
    let mut rig = Rig::at(game);
    rig.type_text("9");
    rig.key(Key::Backspace);
    rig.type_text(&code);
    rig.key(Key::Confirm);
    assert!(rig.app.view().node("go").is_some());
}

#[test]
fn a_paused_puzzle_shows_none_of_its_statements() {
    let mut rig = Rig::at(riddle(Grade::Hard, 1));
    assert!(rig.shows("Balls 4 and 8"));
    rig.key(Key::Back);
    rig.wait_for("pause");
    assert!(!rig.shows("Balls 4 and 8"));
}

#[test]
fn every_lock_can_be_read_and_pressed_at_any_size() {
    for theme in Theme::ALL.iter().copied().map(Some).chain([None]) {
        let mut rig = Rig::at(at_lock(theme, Grade::Hard));
        rig.check_puzzle(&format!("{theme:?}"));
        for _ in 0..3 {
            rig.press_ids(&["hint"]);
            if rig.screen() == "question" {
                rig.click(&["Take the hint"]);
                rig.wait_for("play");
            }
        }
        rig.press_ids(&["dial-0", "pick-1", "pick-0"]);
        rig.check_puzzle(&format!("{theme:?} with a hint"));
    }
}

#[test]
fn the_rooms_the_ends_and_a_solution_can_be_read_and_pressed_at_any_size() {
    // Four rooms in a row have the four arrangements of objects.
    for room in 1..=4 {
        let maze = EscapeGame::new(escape::Options::default(), 3_u64.into());
        let mut rig = Rig::at(played_until(maze, |game, _| game.room_number() == room));
        rig.check_puzzle(&format!("maze room {room}"));
    }
    let maze = EscapeGame::new(escape::Options::default(), 3_u64.into());
    let mut rig = Rig::at(played_until(maze, |_, action| {
        matches!(action, escape::Action::Enter(_))
    }));
    rig.press_ids(&["hint"]);
    rig.check_puzzle("codes found");

    let is_leaving = |game: &EscapeGame, _| game.room_number() == 5 && game.door().is_some();
    Rig::at(played_until(mystery(Grade::Hard, 1), is_leaving)).check_puzzle("an open door");

    let mut rig = Rig::at(played_until(mystery(Grade::Easy, 1), |game, action| {
        game.room_number() == 5 && action == escape::Action::Try
    }));
    rig.press_ids(&["try"]);
    rig.wait(2.5);
    assert_eq!(rig.screen(), "play");
    rig.check_puzzle("the way out");

    let mut rig = Rig::at(at_lock(Some(Theme::Sport), Grade::Hard));
    rig.click(&["Pause", "Give up", "Give up"]);
    rig.wait_for("results");
    rig.click(&["Solution", "Next"]);
    rig.check_puzzle("a solution");
}

#[test]
fn matching_code_can_be_read_and_pressed_at_any_size() {
    let classic = matching::Options::default();
    let mut rig = Rig::at(MatchingGame::with_secret(classic, &[matching::Ball::Down; 3]).unwrap());
    rig.check_puzzle("Classic");
    rig.press_ids(&["wand-1", "wand-2", "wand-1", "wand-3", "wand-2"]);
    rig.check_puzzle("Classic, with patterns tried");

    let mut rig = Rig::at(MatchingGame::new(
        classic.with_skill(8).unwrap(),
        1_u64.into(),
    ));
    rig.press_ids(&["reveal"]);
    rig.check_puzzle("a reveal of eight");

    for (seed, &grade) in (0..6).zip(Grade::ALL.iter().cycle()) {
        let mut rig = Rig::at(riddle(grade, seed));
        rig.press_ids(&["hint", "hint", "card-A"][..seed as usize / 3 * 3]);
        rig.check_puzzle(&format!("{grade} Riddle {seed}"));
    }
}

#[test]
fn on_a_phone_the_room_is_a_picture_and_a_search_moves_no_object() {
    let maze = EscapeGame::new(escape::Options::default(), 3_u64.into());
    // Four rooms in a row have the four arrangements of objects.
    for (start, room) in [maze, mystery(Grade::Easy, 1)]
        .iter()
        .flat_map(|it| (1..=4).map(move |room| (it, room)))
    {
        let game = played_until(start.clone(), |game, _| game.room_number() == room);
        let ids = game.objects().map(|object| format!("search-{object}"));
        for (width, height, text_scale) in [
            (390.0, 664.0, 1.0),
            (390.0, 664.0, 1.5),
            (320.0, 480.0, 1.0),
            (320.0, 480.0, 1.5),
            (664.0, 390.0, 1.0),
            (1280.0, 720.0, 1.0),
        ] {
            let mut rig = Rig::at(game.clone());
            rig.on_phone(width, height, text_scale);
            let (last, context) = (
                rig.place(&ids[5]),
                format!("room {room} at {width} x{text_scale}"),
            );
            for id in &ids[..2] {
                rig.press_ids(&[id]);
                assert!(rig.has_picture_for(game.objects()[5].name()), "{context}");
                assert_eq!(rig.place(&ids[5]), last, "{context}");
            }
        }
    }
}

#[test]
fn eight_wands_stay_on_the_stage_with_large_text() {
    let options = matching::Options::default().with_skill(8).unwrap();
    for game in [
        MatchingGame::new(options, 1_u64.into()),
        riddle(Grade::Hard, 1),
    ] {
        let mut rig = Rig::at(game);
        rig.on_phone(390.0, 664.0, 1.5);
        assert!(rig.has_picture_for("Wand 1"));
    }
}

#[test]
fn the_light_room_needs_no_scrolling_on_a_phone() {
    for &grade in Grade::ALL {
        let mut rig = Rig::at(at_lock(Some(Theme::Light), grade));
        rig.on_phone(390.0, 664.0, 1.0);
        assert!(rig.app.screen.layout.scroller.is_none(), "{grade}");
    }
}

#[test]
fn a_refusal_shows_below_the_header() {
    let mut rig = Rig::at(at_lock(Some(Theme::Sport), Grade::Hard));
    rig.on_phone(390.0, 664.0, 1.0);
    rig.press_ids(&["dial-0", "pick-1", "pick-1", "pick-1", "try", "try"]);
    rig.wait(0.5);
    let line = |words: &str| {
        rig.canvas
            .written
            .iter()
            .find(|it| it.0.contains(words))
            .unwrap()
            .1
    };
    assert!(line("That code has").y > line("entries left").bottom() + 20.0);
}

#[test]
fn the_arrow_towards_an_open_door_walks_through_it() {
    let maze = EscapeGame::new(escape::Options::default(), 3_u64.into());
    let game = played_until(maze, |game, _| game.door().is_some());
    let mut keys = [Key::Right, Key::Left];
    if game.door() == Some(escape::Door::Right) {
        keys.reverse();
    }
    let mut rig = Rig::at(game);
    for (key, heading) in keys.into_iter().zip(["Room 1", "Room 2"]) {
        rig.key(key);
        rig.wait(0.2);
        assert!(rig.shows(heading));
    }
}
