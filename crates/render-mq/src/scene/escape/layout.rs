//! Where the room's picture goes among the nodes, and where its objects can be pressed.

use macroquad::math::{Rect, Vec2};
use tricade_core::escape::Door;
use tricade_host::pages::{Node, View};

use super::perspective::{ESSENTIALS, Perspective};
use super::room::Room;
use crate::kit::layout::{at_least, cut_right, cut_top};
use crate::scene::Frame;
use crate::scene::desk::{Layout, Region};

/// The least room under the picture for the notebook, which scrolls.
const MIN_PAPERS: f32 = 60.0;
/// The usual height of the actions under a picture, where a code's card has two lines or four.
const WIDE_ACTIONS: f32 = 96.0;
const NARROW_ACTIONS: f32 = 128.0;
/// A Mystery has no cards, only a message of up to three lines.
const MYSTERY_ACTIONS: f32 = 68.0;
const MAX_NUDGES: usize = 200;

/// The layout, and the picture's space in its units. A window that is too small for the objects to be
/// pressed in the picture lists them instead, and a lock has no picture.
pub fn lay_out<'a>(
    view: &'a View,
    room: &Room,
    door: Option<Door>,
    frame: &Frame,
) -> (Layout<'a>, Option<Perspective>) {
    match with_picture(view, room, door, frame) {
        Some((layout, space)) => (layout, Some(space)),
        None => (Layout::of(view, frame), None),
    }
}

fn with_picture<'a>(
    view: &'a View,
    room: &Room,
    door: Option<Door>,
    frame: &Frame,
) -> Option<(Layout<'a>, Perspective)> {
    let (group, papers): (&Node, &[Node]) =
        view.body.split_first().filter(|(it, _)| it.id == "room")?;
    let mut layout = Layout::new(frame);
    let mut rest: Region = layout.whole;
    let picture: Rect;
    if layout.is_wide() {
        // A short window needs a wide notebook, which has fewer rows of words.
        let width: f32 = if layout.metrics.leading > 0.0 {
            280.0
        } else {
            340.0
        };
        let side: Region = cut_right(&mut rest, width.min(0.54 * layout.whole.w), 0.0);
        layout.darken(side);
        layout.scroll(papers, side);
        if rest.w >= 560.0 && rest.h >= 440.0 {
            layout.float_header(&view.aside);
        } else {
            layout.take_header(&view.aside, &mut rest);
        }
        // The objects stay where they are as the actions change, so those get a fixed height.
        let least: f32 = match (view.node("codes"), rest.w >= 560.0) {
            (None, _) => MYSTERY_ACTIONS,
            (Some(_), true) => WIDE_ACTIONS,
            (Some(_), false) => NARROW_ACTIONS,
        };
        let mut floor: Region = rest;
        layout
            .take_bottom(&view.actions, &mut floor, 0.0)
            .then_some(())?;
        picture = Rect {
            h: floor.h.min(rest.h - least),
            ..rest
        };
        layout.darken(Rect::new(
            rest.x,
            picture.bottom(),
            rest.w,
            rest.h - picture.h,
        ));
    } else {
        layout.take_header(&view.aside, &mut rest);
        let height: f32 = (rest.w * ESSENTIALS.h / ESSENTIALS.w)
            .max(0.36 * rest.h)
            .min(0.55 * rest.h);
        picture = cut_top(&mut rest, height, 0.0);
        layout.darken(rest);
        if layout.take_bottom(&view.actions, &mut rest, MIN_PAPERS) {
            layout.scroll(papers, rest);
        } else {
            layout.scroll(view.actions.iter().chain(papers), rest);
        }
    }

    let (space, finger): (Perspective, f32) = (Perspective::new(picture), layout.metrics.finger);
    let target = |area: Rect| within(at_least(area, finger), picture);
    let things = room.things.iter();
    let mut areas = Vec::from_iter(things.map(|it| target(space.object_area(it.place))));
    let is_usable: bool = door.is_some() || push_apart(&mut areas, picture);
    (picture.h >= 2.5 * finger && is_usable).then_some(())?;
    let objects = Vec::from_iter(room.things.iter().map(|it| it.object).zip(areas));
    layout.put_in_picture(group, picture);
    for node in &group.children {
        let object = objects
            .iter()
            .find(|(object, _)| node.id == format!("search-{object}"));
        let area: Option<Rect> = door
            .map(|door| target(space.open_door_area(door)))
            .or(object.map(|it| it.1));
        layout.put_in_picture(node, area?);
    }
    Some((layout, space))
}

/// Nudges neighbours until no two overlap, and tells whether a few nudges were enough.
fn push_apart(areas: &mut [Rect], bounds: Rect) -> bool {
    for _ in 0..MAX_NUDGES {
        let mut pairs = (0..areas.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        let Some((a, b, shared)) =
            pairs.find_map(|(a, b)| Some((a, b, areas[a].intersect(areas[b])?)))
        else {
            return true;
        };
        let axis: Vec2 = if shared.w < shared.h {
            Vec2::X
        } else {
            Vec2::Y
        };
        let away: Vec2 = (areas[a].center() - areas[b].center()).signum();
        let nudge: Vec2 = axis * away * (shared.size() / 2.0 + 0.25);
        areas[a] = within(areas[a].offset(nudge), bounds);
        areas[b] = within(areas[b].offset(-nudge), bounds);
    }
    false
}

fn within(area: Rect, bounds: Rect) -> Rect {
    let size: Vec2 = area.size().min(bounds.size());
    let corner: Vec2 = area
        .point()
        .min(bounds.point() + bounds.size() - size)
        .max(bounds.point());
    Rect::new(corner.x, corner.y, size.x, size.y)
}
