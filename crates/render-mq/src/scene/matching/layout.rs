//! Where the stage goes among the nodes, with a Riddle's pencil marks under its wands.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::Game;
use tricade_core::matching::MatchingGame;
use tricade_host::pages::{Node, View};

use super::framing::Framing;
use crate::kit::layout::{cut_bottom, cut_right, cut_top, scaled};
use crate::scene::Frame;
use crate::scene::desk::{Block, Layout, Region};

/// In the desk's units, at the usual size of text.
const MIN_STAGE_HEIGHT: f32 = 132.0;
const MIN_CARDS_HEIGHT: f32 = 90.0;
/// The room over the wands for the ribbons, in the stage's units.
const RIBBON_ROOM: f32 = 0.75;

/// The layout, and the stage's framing. A window that is too small for the wands to be pressed on the
/// stage lists them instead.
pub fn lay_out<'a>(
    view: &'a View,
    game: &MatchingGame,
    frame: &Frame,
) -> (Layout<'a>, Option<Framing>) {
    match with_stage(view, game, frame) {
        Some((layout, framing)) => (layout, Some(framing)),
        None => (Layout::of(view, frame), None),
    }
}

fn with_stage<'a>(
    view: &'a View,
    game: &MatchingGame,
    frame: &Frame,
) -> Option<(Layout<'a>, Framing)> {
    let (wands, pencils, cards) = (
        view.node("stage")?,
        view.node("pencils"),
        view.node("cards"),
    );
    let mut layout = Layout::new(frame);
    let (finger, poles): (f32, u8) = (layout.metrics.finger, game.options().poles());
    let mut stage: Region = if cards.is_some() {
        layout.room()
    } else {
        layout.whole
    };
    let mut side: Option<Region> = (cards.is_some() && layout.is_wide())
        .then(|| cut_right(&mut stage, layout.side_width(), 0.0));
    match &mut side {
        Some(side) => layout.take_header(&view.aside, side),
        // A wide stage has room for the header beside its signs.
        None if cards.is_none() && stage.w >= 800.0 => layout.float_header(&view.aside),
        None => layout.take_header(&view.aside, &mut stage),
    }
    let pencils_height: f32 = pencils.map_or(0.0, |it| {
        layout.metrics.column([it], layout.whole.w).height + 2.0
    });
    let (mut floor, depth): (Region, f32) = (stage, stage.h);
    let min_stage: f32 = MIN_STAGE_HEIGHT / frame.text_scale;
    if cards.is_none() && stage.w >= 800.0 {
        stage.h -= layout.float_bottom(&view.actions, floor, 620.0).max(74.0);
    } else if cards.is_none() {
        // A reveal takes the message's place, and the stage must not move for it.
        layout
            .take_bottom(&view.actions, &mut floor, min_stage)
            .then_some(())?;
        stage.h = floor
            .h
            .min(depth - if stage.w < 600.0 { 96.0 } else { 64.0 });
    } else if side.is_some() {
        layout
            .take_bottom(&view.actions, &mut floor, min_stage)
            .then_some(())?;
        stage.h = floor.h.min(depth - 66.0);
    } else {
        let wanted: f32 = (depth - 430.0).max(0.27 * depth).max(min_stage + 20.0);
        stage = cut_top(&mut floor, wanted + pencils_height, 0.0);
        layout
            .take_bottom(
                &view.actions,
                &mut floor,
                MIN_CARDS_HEIGHT / frame.text_scale,
            )
            .then_some(())?;
        side = Some(floor);
    }
    let foot: Rect = cut_bottom(&mut stage, pencils_height, 0.0);
    (stage.h >= min_stage && stage.w >= f32::from(poles) * finger).then_some(())?;

    let overhead: f32 = if game.ribbons().is_empty() {
        0.0
    } else {
        RIBBON_ROOM
    };
    // The front of the stage may lie behind the pencil marks.
    let boards = Rect {
        h: stage.h + foot.h.min(0.06 * stage.h),
        ..stage
    };
    let framing: Framing =
        Framing::within(frame.size, scaled(boards, layout.unit), poles, overhead)
            .spread(finger * layout.unit);
    let area = |index: usize| {
        let area: Rect = scaled(framing.pole_area(index), 1.0 / layout.unit);
        Rect {
            h: area.h.min(stage.bottom() - area.y),
            ..area
        }
    };
    let areas = Vec::from_iter((0..wands.children.len()).map(area));
    let row: Rect = areas[0].combine_with(areas[areas.len() - 1]);
    layout.put_in_picture(wands, row);
    (wands.children.iter().zip(areas)).for_each(|(wand, area)| layout.put_in_picture(wand, area));
    if let Some((pencils, side)) = pencils.zip(side) {
        let block: Block = layout.metrics.column([pencils], row.w);
        (block.height <= foot.h).then_some(())?;
        let at: Vec2 = vec2(row.x, foot.y);
        layout.put(block, at, None);
        layout.scroll(cards.into_iter().collect::<Vec<&Node>>(), side);
    }
    Some((layout, framing))
}
