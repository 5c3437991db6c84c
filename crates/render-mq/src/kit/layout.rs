//! Cutting rectangles into smaller ones.

use macroquad::math::{Rect, Vec2};

/// A rectangle of this size around a point.
pub fn centered(center: Vec2, size: Vec2) -> Rect {
    Rect::new(
        center.x - size.x / 2.0,
        center.y - size.y / 2.0,
        size.x,
        size.y,
    )
}

/// Grown about its middle until neither side is shorter than `side`.
pub fn at_least(rect: Rect, side: f32) -> Rect {
    centered(rect.center(), rect.size().max(Vec2::splat(side)))
}

/// The same rectangle in other units, of which `factor` make one of the old.
pub fn scaled(rect: Rect, factor: f32) -> Rect {
    Rect::new(
        rect.x * factor,
        rect.y * factor,
        rect.w * factor,
        rect.h * factor,
    )
}

/// Whether a window has the shape of a phone held upright.
pub fn is_upright(window: Vec2) -> bool {
    window.y > 1.3 * window.x
}

/// Smaller by `margin` on every side, or larger if it is negative.
pub fn inset(rect: Rect, margin: f32) -> Rect {
    centered(rect.center(), (rect.size() - 2.0 * margin).max(Vec2::ZERO))
}

/// Takes a strip off the top of `rect`, and a gap after it.
pub fn cut_top(rect: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = Rect { h: height, ..*rect };
    rect.y += height + gap;
    rect.h -= height + gap;
    strip
}

/// Takes a strip off the bottom of `rect`, and a gap before it.
pub fn cut_bottom(rect: &mut Rect, height: f32, gap: f32) -> Rect {
    rect.h -= height + gap;
    Rect::new(rect.x, rect.bottom() + gap, rect.w, height)
}

/// Takes a strip off the left of `rect`, and a gap after it.
pub fn cut_left(rect: &mut Rect, width: f32, gap: f32) -> Rect {
    let strip = Rect { w: width, ..*rect };
    rect.x += width + gap;
    rect.w -= width + gap;
    strip
}

/// Takes a strip off the right of `rect`, and a gap before it.
pub fn cut_right(rect: &mut Rect, width: f32, gap: f32) -> Rect {
    rect.w -= width + gap;
    Rect::new(rect.right() + gap, rect.y, width, rect.h)
}

/// Equal cells with gaps between them, row by row.
pub fn grid(rect: Rect, columns: usize, rows: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let step: Vec2 = (rect.size() + gap) / Vec2::new(columns as f32, rows as f32);
    (0..columns * rows).map(move |index| {
        let x = rect.x + step.x * (index % columns) as f32;
        let y = rect.y + step.y * (index / columns) as f32;
        Rect::new(x, y, step.x - gap, step.y - gap)
    })
}

/// Clockwise from the top left.
pub fn corners(rect: Rect) -> [Vec2; 4] {
    [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| rect.point() + corner * rect.size())
}

/// What is left of `rect` around a hole inside it.
pub fn around(rect: Rect, hole: Rect) -> impl Iterator<Item = Rect> {
    let parts: [Rect; 4] = [
        Rect {
            h: hole.y - rect.y,
            ..rect
        },
        Rect::new(rect.x, hole.y, hole.x - rect.x, hole.h),
        Rect::new(hole.right(), hole.y, rect.right() - hole.right(), hole.h),
        Rect::new(rect.x, hole.bottom(), rect.w, rect.bottom() - hole.bottom()),
    ];
    parts
        .into_iter()
        .filter(|part| part.w > 0.0 && part.h > 0.0)
}
