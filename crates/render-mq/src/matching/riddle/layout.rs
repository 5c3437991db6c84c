//! Where the parts of a riddle are: the cards beside the stage, or under it in a tall window.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::Game;
use tricade_core::matching::{Card, MatchingGame};

use crate::kit::layout::{centered, cut_bottom, cut_right, grid, inset};
use crate::matching::footer::FINGER;
use crate::matching::framing::Framing;
use crate::matching::target::{Spot, Target};

/// The least room in which each arrangement fits. A squarer window shows one of them smaller.
const WIDE: Vec2 = vec2(1240.0, 720.0);
const TALL: Vec2 = vec2(720.0, 1280.0);
const WIDEST: f32 = 1560.0;
const MARGIN: f32 = 14.0;
const CARD_GAP: f32 = 13.0;
const PANEL_HEIGHT: f32 = 126.0;
const HINT_SIZE: Vec2 = vec2(150.0, 120.0);
/// How far the pencils reach below the front of the stage.
const PENCIL_OVERHANG: f32 = 52.0;
/// In the stage's units.
const RIBBON_ROOM: f32 = 0.75;

/// Its rectangles are in its own units, which `zoom` turns into the canvas's.
pub struct Layout {
    pub zoom: f32,
    pub framing: Framing,
    pub cards: Vec<Rect>,
    pub panel: Rect,
    pub hint: Rect,
    /// The way by which the cards leave for the show.
    pub exit: Vec2,
}

impl Layout {
    pub fn new(game: &MatchingGame, window: Vec2) -> Self {
        let fit = |least: Vec2| (window / least).min_element().min(1.0);
        let (is_wide, zoom) = (fit(WIDE) >= fit(TALL), fit(WIDE).max(fit(TALL)));
        let size: Vec2 = window / zoom;
        let count: usize = game.facts().len();
        let stack = |each: f32| count as f32 * (each + CARD_GAP) - CARD_GAP;
        let mut room: Rect = inset(
            centered(size / 2.0, size.with_x(size.x.min(WIDEST))),
            MARGIN,
        );
        let (column, mut panel): (Rect, Rect) = if is_wide {
            let width: f32 = (room.w * 0.4).min(570.0);
            let column: Rect = cut_right(&mut room, width, MARGIN);
            let height: f32 = stack(140.0).min(column.h - 6.0);
            let panel: Rect = cut_bottom(&mut room, PANEL_HEIGHT, 0.0);
            (centered(column.center(), vec2(width, height)), panel)
        } else {
            // A narrow panel needs more lines for a hint, as far as the window has room.
            let more: f32 = (14.0 + 0.2 * (size.y - TALL.y)).min(70.0);
            let panel: Rect = cut_bottom(&mut room, PANEL_HEIGHT + more, 18.0);
            let height: f32 = stack(112.0).min(room.h * 0.5);
            (cut_bottom(&mut room, height, 0.0), panel)
        };
        let hint: Rect = cut_right(&mut panel, HINT_SIZE.x, MARGIN);
        let stage = Rect::new(
            room.x - MARGIN,
            0.0,
            room.w + 2.0 * MARGIN,
            room.bottom() - PENCIL_OVERHANG - MARGIN,
        );
        let overhead: f32 = if game.ribbons().is_empty() {
            0.0
        } else {
            RIBBON_ROOM
        };
        Self {
            zoom,
            framing: Framing::within(size, stage, game.options().poles(), overhead),
            cards: grid(column, 1, count, CARD_GAP).collect(),
            panel,
            hint: centered(hint.center(), HINT_SIZE),
            exit: if is_wide {
                Vec2::X * (size.x - column.x + 40.0)
            } else {
                Vec2::Y * (size.y - column.y + 40.0)
            },
        }
    }

    /// The button under a wand.
    pub fn pencil(&self, index: usize) -> Rect {
        let wand: Rect = self.framing.pole_area(index);
        Rect::new(wand.x, wand.bottom(), wand.w, FINGER)
    }

    /// What can be pointed at, in the canvas's units.
    pub fn spots(&self, game: &MatchingGame) -> Vec<Spot> {
        let spot = |target: Target, area: Rect| {
            let (corner, size) = (area.point() * self.zoom, area.size() * self.zoom);
            let area = Rect::new(corner.x, corner.y, size.x, size.y);
            Spot { target, area }
        };
        let poles = game.balls().poles();
        let pencils = poles
            .clone()
            .map(|it| spot(Target::Pencil(it), self.pencil(it.index())));
        let wands = poles.map(|it| spot(Target::Wand(it), self.framing.pole_area(it.index())));
        let cards = Card::all()
            .zip(&self.cards)
            .map(|(it, &area)| spot(Target::Card(it), area));
        let hint = [spot(Target::Hint, self.hint)];
        pencils.chain(wands).chain(cards).chain(hint).collect()
    }
}

#[cfg(test)]
mod tests {
    use tricade_core::Grade;
    use tricade_core::matching::Options;

    use super::*;
    use crate::kit::canvas::size_in_units;

    #[test]
    fn every_target_is_big_inside_the_window_and_clear_of_the_others() {
        let windows = [
            (640, 360),
            (844, 390),
            (1024, 768),
            (800, 800),
            (390, 844),
            (720, 1280),
            (2560, 400),
        ];
        let mut counts = Vec::new();
        for (seed, &grade) in (0..30_u64).zip(Grade::ALL.iter().cycle()) {
            let game = MatchingGame::new(Options::default().with_riddle(grade), seed.into());
            counts.push(game.facts().len());
            for (width, height) in windows {
                let size: Vec2 = size_in_units(vec2(width as f32, height as f32));
                let layout = Layout::new(&game, size);
                let (window, spots) = (Rect::new(0.0, 0.0, size.x, size.y), layout.spots(&game));
                for (place, spot) in spots.iter().enumerate() {
                    let area: Rect = inset(spot.area, 0.1);
                    if width.min(height) == 390 {
                        let pixels: f32 =
                            spot.area.size().min_element() * 390.0 / size.min_element();
                        assert!(pixels >= 44.0, "{spot:?} on a phone");
                    }
                    assert_eq!(window.combine_with(area), window, "{spot:?} in {size}");
                    assert!(
                        area.size().min_element() > 72.0 * layout.zoom,
                        "{spot:?} in {size}"
                    );
                    assert!(
                        spots[..place]
                            .iter()
                            .all(|other| !other.area.overlaps(&area)),
                        "{spot:?} in {size}"
                    );
                }
            }
        }
        assert!(counts.contains(&4) && counts.contains(&6));
    }
}
