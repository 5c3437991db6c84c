//! The course editor: a bar along the top, a palette along the bottom, and the land between them.

use macroquad::color::Color;
use macroquad::math::Rect;
use tricade_host::pages::{Emphasis, Node, View};

use crate::kit::button::LIP;
use crate::kit::color::{BERRY, CREAM, INK, LEAF, SNOW, rgb};
use crate::kit::layout::{cut_bottom, cut_left, cut_right, cut_top, inset};
use crate::page::block::Block;
use crate::page::layout::{Act, Layer, Layout};
use crate::page::nodes::Builder;
use crate::page::paint::Paint;

const COLOR: Color = rgb(0x161232);
const SPACE: f32 = 6.0;
/// Every tray has this many places, so that the palette keeps its shape from one to the next.
const PLACES: usize = 6;
/// The overview shares a line with the buttons if it then has this many fingers of width.
const MIN_OVERVIEW_FINGERS: f32 = 3.5;
/// A tool's name goes under its picture if there is this much room for it, in ems.
const NAME_EMS: f32 = 6.8;

pub fn lay_out(view: &View, builder: &Builder, layout: &mut Layout) {
    let ([overview, verdict, earlier, use_tool, later], [advice, trays, tools]) =
        (&view.aside[..], &view.body[..])
    else {
        return;
    };
    let width: f32 = builder.room.size.x - 2.0 * SPACE;
    let top: Block = top_bar(view, overview, builder, width);
    let palette: Block = palette(trays, tools, builder, width);
    for (block, cut) in [
        (top, cut_top as fn(&mut Rect, f32, f32) -> Rect),
        (palette, cut_bottom),
    ] {
        let bar: Rect = cut(&mut layout.stage, block.height(width) + 2.0 * SPACE, 0.0);
        layout.put(
            &Block::empty().paint(Paint::Well(COLOR, 0.0)),
            bar,
            Layer::Fixed,
        );
        layout.put(&block, inset(bar, SPACE), Layer::Fixed);
    }

    let mut free: Rect = inset(layout.stage, SPACE);
    let side: f32 = builder.styled_tool(earlier, CREAM).width();
    let whole: Block = pill(verdict, &verdict.label, builder, 23.0);
    let height: f32 = whole.height(free.w);
    let has_room: bool = height < 0.4 * free.h && height + side <= free.h;
    if has_room {
        layout.put(&whole, cut_top(&mut free, height, 0.0), Layer::Fixed);
    }
    let mut put_tool = |node: &Node, column: Rect| {
        let rect = Rect::new(column.x, column.bottom() - side, side, side);
        layout.put(
            &builder.styled_tool(node, CREAM).of(node),
            rect,
            Layer::Fixed,
        );
    };
    put_tool(earlier, cut_left(&mut free, side, SPACE));
    put_tool(later, cut_right(&mut free, side, SPACE));
    // A finger uses the tool on the land itself.
    if !builder.room.is_touch {
        put_tool(use_tool, cut_right(&mut free, side, SPACE));
    }
    if !has_room {
        // The whole judgement would hide the land, so its first sentence goes between the arrows.
        let first: &str = verdict
            .label
            .split_inclusive(". ")
            .next()
            .unwrap_or_default();
        let first: Block = pill(verdict, first.trim_end(), builder, 20.0);
        let height: f32 = first.height(free.w);
        layout.put(&first, cut_top(&mut free, height, 0.0), Layer::Fixed);
    }
    let advice: Block = pill(advice, &advice.label, builder, 20.0);
    let height: f32 = advice.height(free.w);
    if height < 0.3 * free.h {
        layout.put(&advice, cut_bottom(&mut free, height, 0.0), Layer::Fixed);
    }
}

fn top_bar(view: &View, overview: &Node, builder: &Builder, width: f32) -> Block {
    let finger: f32 = builder.room.finger;
    let tools = view
        .corner
        .iter()
        .map(|node| builder.styled_tool(node, CREAM).of(node));
    let tools: Block = Block::row(SPACE, tools);
    let actions =
        (view.actions.iter()).map(|node| builder.node(node, width).min_height(tools.height(width)));
    let actions: Block = Block::row(SPACE, actions);
    let picture = overview
        .picture
        .clone()
        .map(|it| Block::empty().paint(Paint::Picture(it, Vec::new())).grow());
    let overview: Block = (Block::row(0.0, picture).padding(5.0, 5.0))
        .paint(Paint::Well(COLOR, 14.0))
        .min_height(builder.room.target(58.0))
        .target(&overview.label, Act::Slide(overview.id.clone()))
        .of(overview)
        .grow();
    let spare: f32 = width - tools.width() - actions.width() - 2.0 * SPACE;
    let rows: Vec<Vec<Block>> = if spare >= MIN_OVERVIEW_FINGERS * finger {
        vec![vec![tools, overview, actions]]
    } else if spare >= 0.0 {
        vec![vec![tools, Block::empty().grow(), actions], vec![overview]]
    } else {
        vec![vec![tools, overview], vec![Block::empty().grow(), actions]]
    };
    Block::column(SPACE, rows.into_iter().map(|row| Block::row(SPACE, row)))
}

fn palette(trays: &Node, tools: &Node, builder: &Builder, width: f32) -> Block {
    let room = &builder.room;
    let tab = |node: &Node| {
        let (face, ink): (Paint, Color) = builder.face(node, builder.button_color(node));
        (Block::column(0.0, [Block::text(&node.label, room.text(21.0, ink))]).justified())
            .padding_above(0.0, 0.0, LIP)
            .min_height(room.target(52.0))
            .paint(face)
            .of(node)
            .share(1.0)
    };
    let tabs: Block = Block::row(SPACE, trays.children.iter().map(tab)).of(trays);
    let tabs_width: f32 =
        trays.children.len() as f32 * (room.target(3.6 * room.text(21.0, INK).size) + SPACE);
    let is_one_line: bool =
        width - tabs_width >= PLACES as f32 * (room.finger + SPACE) + 2.0 * SPACE;
    let tools_width: f32 = if is_one_line {
        width - tabs_width - 2.0 * SPACE
    } else {
        width
    };
    let has_names: bool = tools_width / PLACES as f32
        >= NAME_EMS * room.text(18.0, INK).size + SPACE
        && room.size.y >= 12.0 * room.finger;
    let tool = |node: &Node| {
        // The picture would hide a chosen tool's tick, so the advice names that tool instead.
        let (face, ink): (Paint, Color) = (Paint::Button(builder.button_color(node)), INK);
        let picture = (node.picture.clone()).map(|it| {
            Block::empty()
                .paint(Paint::Picture(it, Vec::new()))
                .min_height(58.0)
                .grow()
        });
        let name: Option<Block> = has_names.then(|| Block::text(&node.label, room.text(18.0, ink)));
        (Block::column(0.0, picture).child(name))
            .padding_above(5.0, 5.0, LIP + 4.0)
            .min_height(room.finger)
            .paint(face)
            .of(node)
    };
    let grid: Block = Block::grid(PLACES, SPACE, tools.children.iter().map(tool)).of(tools);
    if is_one_line {
        Block::row(2.0 * SPACE, [tabs.fixed_width(tabs_width), grid.share(1.0)]).aligned()
    } else {
        Block::column(SPACE, [grid, tabs])
    }
}

/// Words on a backing, in the middle of their line.
fn pill(node: &Node, words: &str, builder: &Builder, size: f32) -> Block {
    let color: Color = match node.emphasis {
        Emphasis::Good => LEAF,
        Emphasis::Danger => BERRY,
        Emphasis::Normal | Emphasis::Primary | Emphasis::Quiet => INK,
    };
    let words = Block::text(words, builder.room.text(size, SNOW));
    let pill: Block = Block::column(0.0, [words])
        .padding(14.0, 5.0)
        .paint(Paint::Well(color, 16.0));
    Block::row(0.0, [pill.of(node)]).justified()
}
