//! The course editor, by finger, mouse and keyboard.

use tricade_core::hero::course::Piece;

use super::*;
use crate::input::{Touch, TouchPhase};

impl Rig {
    fn in_editor(window: Vec2) -> Self {
        let mut rig = Self::at_title();
        rig.click(&["Courses", "Make a course"]);
        rig.window = window;
        rig.wait(0.5);
        rig
    }

    /// A finger's event, this far across the window and half way down it.
    fn finger(&mut self, phase: TouchPhase, across: f32) {
        let at = self.window * vec2(across, 0.5);
        self.frame(&[Report::Touch(Touch { phase, id: 7, at })]);
    }

    fn locations_of(&self, piece: Piece) -> Vec<usize> {
        let columns = self.app.flow.editor().unwrap().columns().iter().enumerate();
        Vec::from_iter(columns.filter(|it| it.1.piece == piece).map(|it| it.0))
    }
}

#[test]
fn a_finger_draws_where_it_goes_and_a_drag_to_the_side_moves_on() {
    let mut rig = Rig::in_editor(vec2(320.0, 480.0));
    rig.finger(TouchPhase::Started, 0.4);
    rig.finger(TouchPhase::Moved, 0.7);
    rig.finger(TouchPhase::Ended, 0.7);
    // A location is a finger wide, so 96 pixels cover three or four.
    let drawn = rig.locations_of(Piece::Gap);
    assert!((3..=4).contains(&drawn.len()), "{drawn:?}");
    rig.wait(0.5);

    rig.finger(TouchPhase::Started, 0.7);
    rig.finger(TouchPhase::Moved, 0.97);
    rig.wait(1.0);
    rig.finger(TouchPhase::Ended, 0.97);
    assert!(rig.locations_of(Piece::Gap).len() > drawn.len() + 5);
    rig.click(&["Undo"]);
    assert_eq!(rig.locations_of(Piece::Gap), drawn);
}

#[test]
fn a_mouse_draws_only_while_its_button_is_down() {
    let mut rig = Rig::in_editor(vec2(1280.0, 720.0));
    let at = |across| vec2(across, 360.0);
    rig.frame(&[
        Report::Click(at(640.0)),
        Report::Release,
        Report::Point(at(1000.0)),
    ]);
    assert_eq!(rig.locations_of(Piece::Gap).len(), 1);
}

#[test]
fn the_keyboard_alone_draws_and_tries_a_course() {
    let mut rig = Rig::in_editor(vec2(1280.0, 720.0));
    rig.type_text("t2");
    rig.key(Key::Right);
    rig.frame(&[ENTER]);
    rig.type_text(".");
    rig.frame(&[SPACE]);
    assert_eq!(rig.locations_of(Piece::Windmill), [5, 10]);
    rig.type_text("zg");
    assert_eq!((rig.screen(), rig.hero().location()), ("play", 3));
    rig.frame(&[ESCAPE]);
    assert_eq!(
        (rig.screen(), rig.locations_of(Piece::Windmill)),
        ("editor", vec![5])
    );
}
