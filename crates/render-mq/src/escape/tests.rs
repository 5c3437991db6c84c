//! The scene played as a person plays it, with no display.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::{self, Action, EscapeGame, Object, Options};
use tricade_core::{Game, Outcome, Seed};

use super::EscapeScene;
use super::layout::{RoomLayout, Spot};
use crate::input::{Bindings, Input, Key};
use crate::scene::{Cues, Frame, PAUSE_BUTTON, Scene};

pub const SHAPES: [Vec2; 6] = [
    vec2(1280.0, 720.0),
    vec2(1558.0, 720.0),
    vec2(960.0, 720.0),
    vec2(720.0, 720.0),
    vec2(720.0, 1560.0),
    vec2(2560.0, 720.0),
];

pub struct Visitor {
    pub game: EscapeGame,
    pub scene: EscapeScene,
    pub size: Vec2,
    pub bindings: Bindings,
    cues: Cues,
}

impl Visitor {
    fn new(seed: u64, size: Vec2) -> Self {
        Self::of(EscapeGame::new(Options::default(), Seed::from(seed)), size)
    }

    pub fn of(game: EscapeGame, size: Vec2) -> Self {
        Self {
            scene: EscapeScene::new(&game),
            game,
            size,
            bindings: Bindings::default(),
            cues: Cues::default(),
        }
    }

    /// Gives one input, applies what it asks for, and lets `seconds` pass.
    pub fn give(&mut self, input: Input, seconds: f32) -> Option<Action> {
        let frame = Frame {
            seconds,
            ..Frame::new(self.size, &self.bindings)
        };
        let action = self.scene.input(&self.game, input, &frame, &mut self.cues);
        for event in action
            .and_then(|action| self.game.apply(action).ok())
            .unwrap_or_default()
        {
            self.scene.event(&self.game, &event, &mut self.cues);
        }
        self.scene.animate(&self.game, &frame, &mut self.cues);
        action
    }

    pub fn press(&mut self, key: Key) -> Option<Action> {
        self.give(Input::Key(key), 2.0)
    }

    /// A spot's area, in the canvas's units.
    fn area(&self, spot: Spot) -> Rect {
        let layout = RoomLayout::new(self.size);
        let (_, area) = layout
            .spots(&self.game, &self.scene.room)
            .into_iter()
            .find(|&(found, _)| found == spot)
            .unwrap();
        let [x, y, w, h] = [area.x, area.y, area.w, area.h].map(|value| value * layout.zoom);
        Rect::new(x, y, w, h)
    }

    pub fn click(&mut self, spot: Spot) -> Option<Action> {
        self.give(Input::Click(self.area(spot).center()), 2.0)
    }

    pub fn tab_to(&mut self, spot: Spot) {
        for _ in 0..20 {
            if self.scene.controls.focus != Some(spot) {
                assert_eq!(self.press(Key::Next), None);
            }
        }
        assert_eq!(self.scene.controls.focus, Some(spot));
    }

    fn type_in(&mut self, text: &str) -> Option<Action> {
        text.chars()
            .for_each(|letter| assert_eq!(self.give(Input::Char(letter), 0.0), None));
        self.press(Key::Confirm)
    }

    fn search_one(&mut self) -> Object {
        let object = self.game.objects()[0];
        self.click(Spot::Object(object));
        object
    }
}

pub fn spot_of(action: Action) -> Spot {
    match action {
        Action::Search(object) => Spot::Object(object),
        Action::Enter(object) => Spot::Card(object),
        Action::Go(door) => Spot::Door(door),
        Action::Hint => Spot::Hint,
        _ => panic!("nothing to click for {action:?}"),
    }
}

#[test]
fn the_mouse_alone_escapes_in_a_window_of_any_shape() {
    for (seed, size) in (0..20).zip(SHAPES.into_iter().cycle()) {
        let mut visitor = Visitor::new(seed, size);
        for action in [Action::Hint]
            .into_iter()
            .chain(escape::solve(&visitor.game).unwrap())
        {
            let area = visitor.area(spot_of(action));
            assert!(
                area.point().cmpge(Vec2::ZERO).all()
                    && (area.point() + area.size()).cmple(size).all()
            );
            assert!(!area.overlaps(&PAUSE_BUTTON));
            assert_eq!(visitor.click(spot_of(action)), Some(action));
        }
        assert_eq!(visitor.game.outcome(), Some(Outcome::Won));
    }
}

#[test]
fn the_keyboard_alone_escapes() {
    for (seed, size) in (0..).zip(SHAPES) {
        let mut visitor = Visitor::new(seed, size);
        for action in escape::solve(&visitor.game).unwrap() {
            visitor.tab_to(spot_of(action));
            assert_eq!(visitor.press(Key::Confirm), Some(action));
        }
        assert_eq!(visitor.game.outcome(), Some(Outcome::Won));
    }
}

#[test]
fn a_typing_mistake_is_explained_costs_nothing_and_can_be_mended() {
    let mut visitor = Visitor::new(1, SHAPES[0]);
    let object = visitor.search_one();
    let (_, code) = visitor.game.found().next().unwrap();
    visitor.tab_to(Spot::Lock);
    assert!(visitor.scene.is_typing());
    assert_eq!(visitor.type_in(&format!("{code}7").to_lowercase()), None);
    assert!(
        visitor
            .scene
            .controls
            .refusal
            .as_ref()
            .unwrap()
            .to_string()
            .contains("contains '7'")
    );
    assert_eq!(visitor.game.entries_left(), 10);

    visitor.press(Key::Backspace);
    assert_eq!(visitor.press(Key::Confirm), Some(Action::Enter(object)));
    assert!(!visitor.scene.is_typing());
}

#[test]
fn a_found_code_can_be_typed_without_first_going_to_the_lock() {
    let mut typed = 0;
    for seed in 0..10 {
        let mut visitor = Visitor::new(seed, SHAPES[0]);
        let object = visitor.search_one();
        let code = visitor.game.found().next().unwrap().1.to_string();
        // M and P mute and pause.
        if !code.starts_with(['M', 'P']) {
            assert_eq!(
                visitor.type_in(&code.to_lowercase()),
                Some(Action::Enter(object))
            );
            typed += 1;
        }
    }
    assert!(typed >= 5);
}

#[test]
fn the_arrows_reach_every_object_and_never_rest_on_a_shut_door() {
    for seed in 0..8 {
        let mut visitor = Visitor::new(seed, SHAPES[0]);
        let mut reached = vec![Spot::Object(visitor.game.objects()[0])];
        for index in 0..9 {
            for key in [Key::Left, Key::Right, Key::Up, Key::Down] {
                visitor.scene.controls.focus = Some(reached[index]);
                visitor.scene.controls.typing = false;
                visitor.press(key);
                reached.extend(
                    visitor
                        .scene
                        .controls
                        .focus
                        .filter(|focus| !reached.contains(focus)),
                );
            }
        }
        let objects = reached
            .iter()
            .filter(|spot| matches!(spot, Spot::Object(_)));
        assert_eq!((objects.count(), reached.len()), (6, 9), "{reached:?}");
    }
}

#[test]
fn a_double_click_or_a_second_enter_on_a_door_spends_no_search() {
    for seed in 0..8 {
        let mut visitor = Visitor::new(seed, SHAPES[0]);
        let object = visitor.search_one();
        visitor.click(Spot::Card(object));
        let door = visitor.game.door().unwrap();
        assert_eq!(
            visitor.give(Input::Key(Key::Confirm), 0.1),
            Some(Action::Go(door))
        );
        let unseen = visitor
            .area(Spot::Object(visitor.game.objects()[0]))
            .center();
        assert_eq!(visitor.give(Input::Click(unseen), 0.1), None);
        assert_eq!(visitor.press(Key::Confirm), None);
        assert_eq!(visitor.game.searches_left(), 3);
    }
}

#[test]
fn each_room_looks_different_from_the_last() {
    let mut walks = 0;
    for seed in 0..10 {
        let mut visitor = Visitor::new(seed, SHAPES[0]);
        for action in escape::solve(&visitor.game).unwrap() {
            let before = visitor.scene.room.decor;
            if let Some(Action::Go(_)) = visitor.click(spot_of(action)) {
                assert_ne!(visitor.scene.room.decor.style.wall, before.style.wall);
                assert_ne!(visitor.scene.room.decor.places, before.places);
                walks += 1;
            }
        }
    }
    assert!(walks > 50);
}
