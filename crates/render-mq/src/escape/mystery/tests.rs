//! A Mystery played as a person plays it, with no display.

use std::collections::BTreeSet;

use macroquad::math::{Vec2, vec2};
use tricade_core::escape::{self, Options};
use tricade_core::{Grade, Outcome};

use super::pad::PadKey;
use super::*;
use crate::escape::layout::Spot;
use crate::escape::tests::{SHAPES, Visitor, spot_of};
use crate::scene::PAUSE_BUTTON;

fn visitor(grade: Grade, seed: u64, size: Vec2) -> Visitor {
    Visitor::of(
        EscapeGame::new(Options::default().with_mystery(grade), seed.into()),
        size,
    )
}

/// Every spot on the desk, in the canvas's units.
fn spots(visitor: &Visitor) -> Vec<(DeskSpot, Rect)> {
    let layout = DeskLayout::new(visitor.size);
    let zoomed = |area: Rect| {
        Rect::new(
            area.x * layout.zoom,
            area.y * layout.zoom,
            area.w * layout.zoom,
            area.h * layout.zoom,
        )
    };
    let desk = &visitor.scene.desk;
    desk.spots(&layout, visitor.game.mystery().unwrap())
        .into_iter()
        .map(|(spot, area)| (spot, zoomed(area)))
        .collect()
}

fn click(visitor: &mut Visitor, spot: DeskSpot) -> Option<Action> {
    let (_, area) = spots(visitor)
        .into_iter()
        .find(|&(found, _)| found == spot)
        .unwrap();
    visitor.give(Input::Click(area.center()), 2.0)
}

#[test]
fn the_mouse_alone_escapes_and_every_spot_is_in_view_and_clear_of_the_others() {
    for (seed, size) in (0..12).zip(SHAPES.into_iter().cycle()) {
        let mut visitor = visitor(Grade::ALL[seed as usize % 3], seed, size);
        for action in escape::solve(&visitor.game).unwrap() {
            let done = match action {
                Action::Turn(_, digit) => click(&mut visitor, DeskSpot::Key(digit)),
                Action::Choose(word) => click(&mut visitor, DeskSpot::Word(word)),
                Action::Try => {
                    let areas = Vec::from_iter(
                        spots(&visitor)
                            .into_iter()
                            .map(|(_, area)| crate::kit::layout::inset(area, 0.5)),
                    );
                    for (place, area) in areas.iter().enumerate() {
                        assert!(
                            area.x >= 0.0
                                && area.y >= 0.0
                                && area.right() <= size.x
                                && area.bottom() <= size.y
                        );
                        assert!(
                            !areas[..place]
                                .iter()
                                .chain([&PAUSE_BUTTON])
                                .any(|other| other.overlaps(area))
                        );
                    }
                    click(&mut visitor, DeskSpot::Try)
                }
                _ => visitor.click(spot_of(action)),
            };
            assert_eq!(done, Some(action));
        }
        assert_eq!(visitor.game.outcome(), Some(Outcome::Won));
    }
}

#[test]
fn the_keyboard_alone_escapes() {
    let mut visitor = visitor(Grade::Hard, 1, SHAPES[0]);
    for action in escape::solve(&visitor.game).unwrap() {
        let done = match action {
            Action::Turn(_, digit) => {
                visitor.give(Input::Char(char::from(b'0' + digit.value())), 0.1)
            }
            Action::Choose(_) | Action::Try => {
                let goal = if let Action::Choose(word) = action {
                    DeskSpot::Word(word)
                } else {
                    DeskSpot::Try
                };
                for _ in 0..40 {
                    if visitor.scene.desk.focus != Some(goal) {
                        visitor.press(Key::Next);
                    }
                }
                visitor.press(Key::Confirm)
            }
            _ => {
                visitor.tab_to(spot_of(action));
                visitor.press(Key::Confirm)
            }
        };
        assert_eq!(done, Some(action));
    }
    assert_eq!(visitor.game.outcome(), Some(Outcome::Won));
}

#[test]
fn the_desk_opens_early_on_request_and_says_why_it_will_not_try() {
    let mut visitor = visitor(Grade::Easy, 0, SHAPES[0]);
    assert_eq!(
        (visitor.click(Spot::Lock), visitor.scene.desk.is_open),
        (None, true)
    );
    assert_eq!(click(&mut visitor, DeskSpot::Try), None);
    assert_eq!(
        visitor.scene.desk.refusal,
        Some(Refusal::DialUnset(Dial::First))
    );
    click(&mut visitor, DeskSpot::Missing(0));
    assert!(!visitor.scene.desk.is_open);
}

#[test]
fn on_a_phone_all_is_done_by_targets_that_are_a_finger_wide() {
    // 44 pixels, where the shorter side has 390.
    const FINGER: f32 = 44.0 * 720.0 / 390.0;
    let assert_large = |visitor: &Visitor| {
        for (spot, area) in spots(visitor) {
            // The pad reaches a cell, and a fact only lights up its dials.
            let is_spared = matches!(spot, DeskSpot::Cell { .. } | DeskSpot::Fact(_));
            assert!(
                is_spared || area.size().min_element() >= FINGER,
                "{spot:?} is {area:?}"
            );
        }
    };
    let mut pencilled = BTreeSet::new();
    for (seed, size) in (0..12).zip([vec2(720.0, 1558.0), vec2(1558.0, 720.0)].repeat(6)) {
        let mut visitor = visitor(Grade::ALL[seed as usize % 3], seed, size);
        visitor.bindings.is_touch = true;
        for action in escape::solve(&visitor.game).unwrap() {
            let is_cell = |spot: &DeskSpot| matches!(spot, DeskSpot::Cell { .. });
            let cells = Vec::from_iter(spots(&visitor).into_iter().map(|it| it.0).filter(is_cell));
            if action == Action::Try && !cells.is_empty() {
                pencilled.insert(visitor.game.clue().to_string());
                click(&mut visitor, cells[0]);
                assert_large(&visitor);
                for cell in cells {
                    let DeskSpot::Cell { mark, .. } = cell else {
                        unreachable!()
                    };
                    let before = visitor.scene.desk.pencil.at(mark.slot);
                    click(&mut visitor, DeskSpot::Pad(PadKey::Mark));
                    assert_ne!(visitor.scene.desk.pencil.at(mark.slot), before);
                    click(&mut visitor, DeskSpot::Pad(PadKey::Next));
                }
                click(&mut visitor, DeskSpot::Pad(PadKey::Done));
            }
            assert_large(&visitor);
            let done = match action {
                Action::Turn(_, digit) => click(&mut visitor, DeskSpot::Key(digit)),
                Action::Choose(word) => click(&mut visitor, DeskSpot::Word(word)),
                Action::Try => click(&mut visitor, DeskSpot::Try),
                _ => visitor.click(spot_of(action)),
            };
            assert_eq!(done, Some(action));
        }
    }
    assert_eq!(pencilled.len(), 5, "{pencilled:?}");
}
