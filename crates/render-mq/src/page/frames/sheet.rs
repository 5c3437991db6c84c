//! A card along the bottom of the window, which leaves the scene's own show in view.

use macroquad::math::{Rect, Vec2, vec2};
use taffy::prelude::{FlexWrap, JustifyContent, auto};
use tricade_host::pages::{Emphasis, Node, Role, View};

use super::ribbon;
use crate::kit::color::{GRAPE, INK};
use crate::kit::layout::inset;
use crate::page::block::Block;
use crate::page::buttons::ButtonStyle;
use crate::page::layout::{Layer, Layout};
use crate::page::nodes::Builder;
use crate::page::paint::Paint;

const PADDING: f32 = 22.0;
const MARGIN: f32 = 20.0;
/// From this width on, the actions stand beside the body.
const WIDE: f32 = 880.0;
/// The shares of the width that they may then have, from the best looking on.
const ACTIONS_SHARES: [f32; 5] = [0.45, 0.49, 0.41, 0.53, 0.57];
const RIBBON_SCALE: f32 = 0.72;
/// How far the things along the top edge reach down into the card.
const OVERLAP: f32 = 10.0;

pub fn lay_out(view: &View, builder: &Builder, area: Rect, layout: &mut Layout) {
    let max_width: f32 = 1240.0 * (builder.room.min_text / 17.0).max(1.0);
    let width: f32 = (area.w - (0.04 * area.w).min(2.0 * MARGIN)).min(max_width);
    let inner: f32 = width - 2.0 * PADDING;
    let body = |width: f32| {
        let sentences = view.body.iter().map(|node| builder.node(node, width));
        Block::column(4.0, sentences).justified()
    };
    let side_by_side = |share: f32| {
        let right: f32 = share * inner;
        let actions: Block = actions(view, builder, right).fixed_width(right);
        Block::row(PADDING, [body(inner - right - PADDING).share(1.0), actions])
    };
    let stacked: Block = Block::column(16.0, [body(inner), actions(view, builder, inner)]);
    // The lowest arrangement hides least of the scene.
    let shares = ACTIONS_SHARES.into_iter().filter(|_| width > WIDE);
    let mut contents: Block = (shares.map(side_by_side))
        .min_by_key(|block| block.height(inner).round() as u32)
        .unwrap_or(stacked);

    let size: f32 = builder.room.min_text.max(38.0 * RIBBON_SCALE);
    let title: Block = ribbon(&view.title, builder.accent, size, RIBBON_SCALE);
    let title: Block = Block::row(0.0, [title]).padding(30.0, 0.0).aligned();
    let (awards, chips): (Vec<&Node>, Vec<&Node>) =
        view.aside.iter().partition(|it| !it.marks.is_empty());
    let awards = awards.into_iter().map(|node| {
        (Block::row(0.0, builder.marks(node, 48.0)).padding(4.0, 4.0))
            .paint(Paint::Well(INK, 28.0))
            .of(node)
    });
    let chip = |node: &Node| match node.role {
        Role::Fact => builder.chip(node),
        _ => builder.node(node, inner),
    };
    let chips: Block = Block::wrapping(6.0, chips.into_iter().map(chip))
        .styled(|it| (it.justify_content, it.margin.left) = (JustifyContent::END, auto()));
    let awards: Block = Block::row(4.0, awards).aligned();
    let mut edge: Block = Block::row(6.0, [title.clone(), awards.clone(), chips.clone()])
        .styled(|it| it.flex_wrap = FlexWrap::WrapReverse)
        .aligned();

    let room = |edge: &Block| area.h - MARGIN - 2.0 * PADDING - edge.height(inner);
    // With no height to spare, what was earned scrolls with the rest.
    if contents.height(inner) > room(&edge) && edge.height(inner) > 80.0 {
        edge = title;
        let earned: Block = Block::wrapping(6.0, [awards, chips]);
        contents = Block::column(10.0, [earned, contents]);
    }
    let size: Vec2 = vec2(inner, contents.height(inner).min(room(&edge))) + 2.0 * PADDING;
    let corner: Vec2 = vec2(
        area.center().x - size.x / 2.0,
        area.bottom() - MARGIN - size.y,
    );
    let card = Rect::new(corner.x, corner.y, size.x, size.y);
    layout.put(&Block::empty().paint(Paint::Card), card, Layer::Card);
    layout.put_scrolling(&contents, inset(card, PADDING));
    let h: f32 = edge.height(inner);
    let strip = Rect::new(card.x + PADDING, card.y + OVERLAP - h, inner, h);
    layout.put(&edge, strip, Layer::Card);
}

/// The ways to play on are large, and the quiet ones are in a row under them.
fn actions(view: &View, builder: &Builder, width: f32) -> Block {
    let (quiet, main): (Vec<Node>, Vec<Node>) =
        (view.actions.iter().cloned()).partition(|node| node.emphasis == Emphasis::Quiet);
    let main: Block = builder.styled_buttons(&main, width, |node| ButtonStyle {
        height: 64.0,
        ..builder.button_style(node)
    });
    let quiet: Block = builder.styled_buttons(&quiet, width, |node| ButtonStyle {
        color: GRAPE,
        height: 52.0,
        ..builder.button_style(node)
    });
    Block::column(10.0, [main, quiet]).justified()
}
