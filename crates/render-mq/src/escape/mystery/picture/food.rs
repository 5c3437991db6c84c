//! A bill.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::Theme;
use tricade_core::escape::mystery::Bill;
use tricade_host::text::count;

use super::AREA;
use crate::escape::object;
use crate::kit::color::{GOLD, GRAPE, INK, SAND, SLATE, SNOW};
use crate::kit::layout::{cut_bottom, cut_top, grid, inset};
use crate::kit::{Canvas, Text};

pub fn bill(canvas: &mut Canvas, bill: &Bill) {
    canvas.rounded(AREA, 12.0, SLATE);
    let paper = Rect::new(22.0, 0.0, 316.0, 254.0);
    canvas.rect(paper, SNOW);
    for tooth in grid(
        Rect::new(paper.x, paper.bottom() - 0.5, paper.w, 9.0),
        16,
        1,
        0.0,
    ) {
        canvas.triangle(
            tooth.point(),
            vec2(tooth.right(), tooth.y),
            vec2(tooth.center().x, tooth.bottom()),
            SNOW,
        );
    }
    let mut rest: Rect = inset(paper, 8.0);
    canvas.label(
        &format!("Bill {}", bill.label),
        cut_top(&mut rest, 26.0, 2.0),
        Text::new(21.0, GRAPE),
    );
    let total: Rect = cut_bottom(&mut rest, 42.0, 2.0);
    canvas.rounded(total, 8.0, INK);
    canvas.label(
        &format!("Total {}", bill.total),
        total,
        Text::new(28.0, GOLD),
    );
    let ordered = Theme::Food
        .objects()
        .into_iter()
        .zip(bill.counts)
        .filter(|&(_, number)| number > 0);
    for ((food, number), row) in ordered.zip(grid(rest, 1, 3, 2.0)) {
        canvas.rounded(row, 8.0, SAND);
        for each in 0..number {
            let foot = vec2(row.x + 32.0 + 54.0 * f32::from(each), row.bottom() - 5.0);
            canvas.placed(foot, 0.0, Vec2::splat(0.46), |canvas| {
                object::draw(canvas, food)
            });
        }
        canvas.label(
            &count(number, food.name()),
            inset(row, 8.0),
            Text::new(21.0, INK).right(),
        );
    }
}
