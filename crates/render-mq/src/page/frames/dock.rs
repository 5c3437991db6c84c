//! A strip of controls under a game that plays itself. It hides none of the game.

use macroquad::color::Color;
use macroquad::math::Rect;
use tricade_host::pages::{Arrangement, Node, Role, View};

use crate::kit::color::{CREAM, SNOW, rgb};
use crate::kit::layout::{centered, cut_bottom};
use crate::page::block::Block;
use crate::page::layout::{Act, Layer, Layout};
use crate::page::nodes::Builder;
use crate::page::paint::Paint;
use crate::page::rows::slider_share;

const COLOR: Color = rgb(0x161232);
const MIN_HEIGHT: f32 = 90.0;
const MAX_WIDTH: f32 = 1280.0;
const PADDING: f32 = 12.0;
const MIN_TIMELINE_WIDTH: f32 = 200.0;

pub fn lay_out(view: &View, builder: &Builder, layout: &mut Layout) {
    let width: f32 = builder.room.size.x.min(MAX_WIDTH) - 2.0 * PADDING;
    let corner = (view.corner.iter()).map(|node| builder.styled_tool(node, CREAM).of(node));
    let control = |node: &Node| match node.role {
        Role::Slider { .. } => timeline(node, &view.title, builder),
        Role::Group(Arrangement::Choices) => {
            let choices = node
                .children
                .iter()
                .map(|it| builder.node(it, width).grow());
            Block::wrapping(8.0, choices).of(node).grow()
        }
        _ => builder.node(node, width),
    };
    let controls = view.body.iter().chain(&view.actions).map(control);
    let strip: Block = (Block::row(12.0, corner).child(controls).aligned())
        .styled(|it| it.flex_wrap = taffy::FlexWrap::Wrap);

    let inner: f32 = strip.height(width).min(0.6 * builder.room.size.y);
    let dock: Rect = cut_bottom(
        &mut layout.stage,
        MIN_HEIGHT.max(inner + 2.0 * PADDING),
        0.0,
    );
    layout.put(
        &Block::empty().paint(Paint::Well(COLOR, 0.0)),
        dock,
        Layer::Fixed,
    );
    layout.put_scrolling(&strip, centered(dock.center(), [width, inner].into()));
}

/// The page's title over a track, which a press moves along.
fn timeline(node: &Node, title: &str, builder: &Builder) -> Block {
    let title = Block::text(title, builder.room.text(21.0, SNOW).left());
    let track: Block = Block::empty().paint(Paint::Timeline(slider_share(node)));
    (Block::column(0.0, [title, track.min_height(24.0)]).justified())
        .padding(6.0, 2.0)
        .min_height(builder.room.finger)
        .grow_from(MIN_TIMELINE_WIDTH)
        .styled(|it| it.flex_grow = 100.0)
        .paint(Paint::Well(COLOR, 10.0))
        .target(&node.label, Act::Slide(node.id.clone()))
        .of(node)
}
