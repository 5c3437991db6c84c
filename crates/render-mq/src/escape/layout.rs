//! Where the room and the panels go in a window of any shape, and what can be pointed at.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::{Door, EscapeGame, Object};

use super::perspective::Perspective;
use super::room::Room;
use crate::kit::layout::{cut_bottom, cut_left, cut_right, cut_top, grid, inset};
use crate::trace;

const GAP: f32 = 12.0;
const PANEL_WIDTH: f32 = 392.0;
const NOTEBOOK_HEIGHT: f32 = 376.0;
const TRAY_HEIGHT: f32 = 194.0;

/// The least room for the panels beside the picture, and for them below it.
const WIDE: Vec2 = vec2(1200.0, 720.0);
const TALL: Vec2 = vec2(820.0, 1060.0);

/// Something that takes a click, or the keyboard's focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Object(Object),
    Door(Door),
    /// The round door. A click on it goes to the lock, so the keyboard has no need of it.
    Exit,
    /// The card of the code found in this object.
    Card(Object),
    /// The field that a code is typed into.
    Lock,
    /// The button beside that field.
    Enter,
    Hint,
}

/// Everything is in layout units, which are the canvas's times `zoom`.
pub struct RoomLayout {
    pub zoom: f32,
    pub whole: Rect,
    pub space: Perspective,
    /// What is behind the panels, as the two strips around the room.
    pub desk: [Rect; 2],
    pub prompt: Rect,
    pub cards: [Rect; 3],
    pub lock: Rect,
    pub enter: Rect,
    pub hint: Rect,
    pub notebook: Rect,
    pub report: Rect,
}

impl RoomLayout {
    pub fn new(size: Vec2) -> Self {
        let [wide, tall]: [f32; 2] = [WIDE, TALL].map(|least| (size / least).min_element());
        let zoom: f32 = wide.max(tall);
        let whole = Rect::new(0.0, 0.0, size.x / zoom, size.y / zoom);
        let mut picture: Rect = whole;
        let (panels, notebook, report): (Rect, Rect, Rect);
        if wide >= tall {
            panels = cut_right(&mut picture, PANEL_WIDTH + 2.0 * GAP, 0.0);
            let mut rest: Rect = inset(panels, GAP);
            let spare: f32 = (whole.h - WIDE.y) / 2.0;
            notebook = cut_top(&mut rest, NOTEBOOK_HEIGHT + spare, 1.5 * GAP);
            report = Rect {
                h: rest.h - GAP / 2.0,
                ..rest
            };
        } else {
            panels = cut_bottom(&mut picture, NOTEBOOK_HEIGHT + 2.0 * GAP, 0.0);
            let mut rest: Rect = inset(panels, GAP).offset(vec2(0.0, -GAP / 2.0));
            notebook = cut_left(&mut rest, (panels.w - 3.0 * GAP) / 2.0, GAP);
            report = rest;
        }
        let tray: Rect = cut_bottom(&mut picture, TRAY_HEIGHT, 0.0);
        let mut rows: Rect = inset(tray, GAP);
        rows.y -= 4.0;
        let prompt: Rect = cut_top(&mut rows, 30.0, 6.0);
        let mut cards = grid(cut_top(&mut rows, 72.0, 16.0), 3, 1, GAP);
        rows.h = 52.0;
        let hint: Rect = cut_right(&mut rows, 160.0, GAP);
        let enter: Rect = cut_right(&mut rows, 130.0, GAP);
        Self {
            zoom,
            whole,
            space: Perspective::new(picture),
            desk: [panels, tray],
            prompt,
            cards: std::array::from_fn(|_| cards.next().unwrap_or_default()),
            lock: rows,
            enter,
            hint,
            notebook,
            report,
        }
    }

    /// Logs the middle of each spot, in canvas units, for programs that drive the window.
    pub fn trace(&self, game: &EscapeGame, room: &Room) {
        for (spot, area) in self.spots(game, room) {
            let at: Vec2 = area.center() * self.zoom;
            trace::line(|| format!("spot {spot:?} {:.0} {:.0}", at.x, at.y));
        }
        trace::line(|| "room ready".to_owned());
    }

    /// Every spot with its area, in the order that Tab visits them. Where two overlap, the
    /// earlier one takes the click.
    pub fn spots(&self, game: &EscapeGame, room: &Room) -> Vec<(Spot, Rect)> {
        let objects = room.things.map(|thing| {
            (
                Spot::Object(thing.object),
                self.space.object_area(thing.place),
            )
        });
        let cards = game
            .found()
            .map(|(object, _)| Spot::Card(object))
            .zip(self.cards);
        let controls = [
            (Spot::Lock, self.lock),
            (Spot::Enter, self.enter),
            (Spot::Hint, self.hint),
        ];
        let doors =
            [Door::Left, Door::Right].map(|door| (Spot::Door(door), self.space.door_area(door)));
        let exit: (Spot, Rect) = (Spot::Exit, self.space.exit_area());
        let mut spots: Vec<(Spot, Rect)> = objects
            .into_iter()
            .chain(cards)
            .chain(controls)
            .chain(doors)
            .chain([exit])
            .collect();
        if let Some(door) = game.door() {
            // The open leaf stands in front of whatever is behind it.
            spots.retain(|&(spot, _)| spot != Spot::Door(door));
            spots.insert(0, (Spot::Door(door), self.space.open_door_area(door)));
        }
        spots
    }
}
