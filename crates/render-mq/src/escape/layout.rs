//! Where the room and the panels go in a window of any shape, and what can be pointed at.

use macroquad::math::{Rect, Vec2, Vec2Swizzles, vec2};
use tricade_core::escape::{Door, EscapeGame, Object};

use super::perspective::Perspective;
use super::room::Room;
use crate::kit::layout::{cut_bottom, cut_left, cut_right, cut_top, grid, inset};
use crate::trace;

const GAP: f32 = 12.0;
const PANEL_WIDTH: f32 = 392.0;
const NOTEBOOK_HEIGHT: f32 = 376.0;

/// The least room for the panels beside the picture, and for them below it.
const WIDE: Vec2 = vec2(1200.0, 720.0);
const TALL: Vec2 = vec2(820.0, 1060.0);
/// A window this long for its width may be a phone. Everything is then larger, and the notebook and
/// the report take turns in one panel.
const PHONE_SHAPE: f32 = 1.95;
const COMPACT: Vec2 = vec2(1200.0, 576.0);
/// A picture narrower than this is a phone's, held upright.
pub const NARROW: f32 = 700.0;

/// Something that takes a click, or the keyboard's focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Object(Object),
    Door(Door),
    /// The round door. A click on it goes to the lock, so the keyboard has no need of it.
    Exit,
    /// The card of the code found in this object.
    Card(Object),
    /// The field that a code is typed into, or in a Mystery the button that opens the desk.
    Lock,
    /// The button beside that field.
    Enter,
    Hint,
}

/// Everything is in layout units, which are the canvas's times `zoom`.
pub struct RoomLayout {
    pub zoom: f32,
    /// The endings have no targets, so they keep their size on a phone.
    pub ending_zoom: f32,
    pub whole: Rect,
    pub space: Perspective,
    /// What is behind the panels, as the two strips around the room.
    pub backing: [Rect; 2],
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
        let is_compact: bool = size.max_element() >= PHONE_SHAPE * size.min_element();
        let fit = |least: [Vec2; 2]| least.map(|least| (size / least).min_element());
        let [wide, tall]: [f32; 2] = fit(if is_compact {
            [COMPACT, COMPACT.yx()]
        } else {
            [WIDE, TALL]
        });
        let zoom: f32 = wide.max(tall);
        let whole = Rect::new(0.0, 0.0, size.x / zoom, size.y / zoom);
        let mut view: Rect = whole;
        let (panels, notebook, report): (Rect, Rect, Rect);
        if wide >= tall {
            panels = cut_right(&mut view, PANEL_WIDTH + 2.0 * GAP, 0.0);
            let mut rest: Rect = inset(panels, GAP);
            rest.h -= GAP / 2.0;
            let spare: f32 = (whole.h - WIDE.y) / 2.0;
            notebook = if is_compact {
                rest
            } else {
                cut_top(&mut rest, NOTEBOOK_HEIGHT + spare, 1.5 * GAP)
            };
            report = rest;
        } else {
            panels = cut_bottom(&mut view, NOTEBOOK_HEIGHT + 2.0 * GAP, 0.0);
            let mut rest: Rect = inset(panels, GAP).offset(vec2(0.0, -GAP / 2.0));
            notebook = if is_compact {
                rest
            } else {
                cut_left(&mut rest, (panels.w - 3.0 * GAP) / 2.0, GAP)
            };
            report = rest;
        }
        // In a narrow tray the prompt and the codes each take two lines.
        let (prompt_height, card_height) = if view.w < NARROW {
            (56.0, 96.0)
        } else {
            (30.0, 72.0)
        };
        let button_height: f32 = if is_compact { 66.0 } else { 52.0 };
        let tray: Rect = cut_bottom(
            &mut view,
            prompt_height + card_height + button_height + 40.0,
            0.0,
        );
        let mut rows: Rect = inset(tray, GAP);
        rows.y -= 4.0;
        let prompt: Rect = cut_top(&mut rows, prompt_height, 6.0);
        let mut cards = grid(cut_top(&mut rows, card_height, 16.0), 3, 1, GAP);
        rows.h = button_height;
        let hint: Rect = cut_right(&mut rows, (0.24 * tray.w).min(160.0), GAP);
        let enter: Rect = cut_right(&mut rows, (0.2 * tray.w).min(130.0), GAP);
        let [ending_wide, ending_tall]: [f32; 2] = fit([WIDE, TALL]);
        Self {
            zoom,
            ending_zoom: ending_wide.max(ending_tall),
            whole,
            space: Perspective::new(view),
            backing: [panels, tray],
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
        let objects = room.things.iter().map(|thing| {
            (
                Spot::Object(thing.object),
                self.space.object_area(thing.place),
            )
        });
        let cards = carded(game).into_iter().map(Spot::Card).zip(self.cards);
        let controls: Vec<(Spot, Rect)> = match game.mystery() {
            Some(_) => vec![
                (Spot::Lock, self.lock.combine_with(self.enter)),
                (Spot::Hint, self.hint),
            ],
            None => vec![
                (Spot::Lock, self.lock),
                (Spot::Enter, self.enter),
                (Spot::Hint, self.hint),
            ],
        };
        let doors =
            [Door::Left, Door::Right].map(|door| (Spot::Door(door), self.space.door_area(door)));
        let exit: (Spot, Rect) = (Spot::Exit, self.space.exit_area());
        let mut spots: Vec<(Spot, Rect)> = objects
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

/// The objects that have a card in the tray, in the order of searching.
pub fn carded(game: &EscapeGame) -> Vec<Object> {
    match game.mystery() {
        Some(mystery) => mystery
            .searched()
            .iter()
            .copied()
            .filter(|object| object.theme() == game.clue())
            .collect(),
        None => game.found().map(|(object, _)| object).collect(),
    }
}
