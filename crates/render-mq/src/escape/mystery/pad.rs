//! The pencil's pad. Some places for a mark are narrower than a finger, so a tap only chooses one,
//! and four large keys take the digits' place.

use macroquad::math::Rect;
use tricade_core::escape::mystery::Mystery;

use super::Desk;
use super::layout::{DeskLayout, DeskSpot};
use crate::kit::button::Button;
use crate::kit::color::{CREAM, GRAPE};
use crate::kit::icon::Icon;
use crate::kit::layout::grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadKey {
    Previous,
    Next,
    Mark,
    Done,
}

impl PadKey {
    const ALL: [Self; 4] = [Self::Previous, Self::Next, Self::Mark, Self::Done];

    pub(super) fn button(self) -> Button<'static> {
        match self {
            Self::Previous => Button::new("").icon(Icon::Left).color(CREAM),
            Self::Next => Button::new("").icon(Icon::Right).color(CREAM),
            Self::Mark => Button::new("Mark").icon(Icon::Pencil).color(GRAPE),
            Self::Done => Button::new("Done").color(CREAM),
        }
    }
}

impl Desk {
    /// The layout's spots, with the pad's keys for the digits while it is open.
    pub(super) fn spots(&self, layout: &DeskLayout, mystery: &Mystery) -> Vec<(DeskSpot, Rect)> {
        let mut spots: Vec<(DeskSpot, Rect)> = layout.spots(mystery);
        let digits = layout.keys.iter().copied().reduce(Rect::combine_with);
        if let Some(area) = digits.filter(|_| self.chosen_cell.is_some()) {
            spots.retain(|(spot, _)| !matches!(spot, DeskSpot::Key(_)));
            let keys = PadKey::ALL.map(DeskSpot::Pad).into_iter();
            spots.extend(keys.zip(grid(area, 4, 1, 8.0)));
        }
        spots
    }

    pub(super) fn press_pad(&mut self, key: PadKey, spots: &[(DeskSpot, Rect)]) {
        let is_cell = |spot: &DeskSpot| matches!(spot, DeskSpot::Cell { .. });
        let cells = Vec::from_iter(spots.iter().map(|&(spot, _)| spot).filter(is_cell));
        let Some(place) = cells.iter().position(|&it| Some(it) == self.chosen_cell) else {
            return;
        };
        let further = |by: usize| Some(cells[(place + by) % cells.len()]);
        match key {
            PadKey::Previous => self.chosen_cell = further(cells.len() - 1),
            PadKey::Next => self.chosen_cell = further(1),
            PadKey::Done => self.chosen_cell = None,
            PadKey::Mark => {
                if let DeskSpot::Cell { mark, .. } = cells[place] {
                    self.pencil.cycle(mark);
                }
            }
        }
    }
}
