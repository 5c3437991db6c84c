//! A card or a dialog in the middle of the window, as large as its contents need.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_host::pages::{Arrangement, Frame, Node, Role, View};

use super::{keyboard, ribbon};
use crate::kit::Text;
use crate::kit::color::SNOW;
use crate::kit::layout::{centered, cut_bottom, cut_left, cut_right, cut_top};
use crate::page::block::Block;
use crate::page::buttons::BUTTON_HEIGHT;
use crate::page::layout::{Layer, Layout};
use crate::page::nodes::Builder;
use crate::page::paint::Paint;
use crate::page::{GAP, pictures};

/// The width of a card's contents: a dialog's, the least and the most for a body alone, and that of a
/// body beside an aside.
const DIALOG_WIDTH: f32 = 560.0;
const MIN_WIDTH: f32 = 680.0;
const MAX_WIDTH: f32 = 920.0;
const TWO_COLUMN_WIDTH: f32 = 1140.0;
/// With less width than this, the aside goes above the body.
const MIN_TWO_COLUMN_WIDTH: f32 = 740.0;

const COLUMN_GAP: f32 = 26.0;
/// Between the body and the actions.
const ACTIONS_GAP: f32 = 18.0;
const TITLE_SIZE: f32 = 38.0;

/// The contents of a card. Their places are relative to the corner of the room inside it.
struct Contents {
    size: Vec2,
    pinned: Vec<(Block, Rect)>,
    scrolling: (Block, Rect),
}

pub fn lay_out(view: &View, builder: &Builder, area: Rect, layout: &mut Layout) {
    // The sides give way in a narrow window, and give way entirely for a table that needs it.
    let needed: f32 = builder.min_width(&view.body);
    let sides: f32 = (0.045 * area.w)
        .clamp(24.0, 46.0)
        .min((area.w - needed) / 2.0);
    let padding: f32 = (0.7 * sides).min(28.0);
    let header = Header::new(view, builder, area.w - 2.0 * (sides - padding));
    let (top, bottom): (f32, f32) = (header.above() + 10.0, padding.max(16.0));
    let room: Vec2 = area.size() - vec2(2.0 * sides, top + header.below() + bottom + 16.0);
    let min_width: f32 = (header.width - 2.0 * padding).min(room.x);

    let is_beside: bool = room.x >= MIN_TWO_COLUMN_WIDTH && room.x > room.y;
    let contents: Contents = if is_beside && !view.aside.is_empty() {
        two_columns(view, builder, room)
    } else {
        one_column(view, builder, room, min_width)
    };

    let size: Vec2 = contents.size + vec2(2.0 * padding, header.below() + bottom);
    let mut card: Rect = centered(area.center() + vec2(0.0, (top - 16.0) / 2.0), size);
    if builder.room.is_touch && has_field(view) {
        // A phone's keyboard covers the lower half of the screen.
        card.y = area.y + top;
    } else if let Some(last) = layout.card_top {
        card.y = last.min(area.bottom() - 16.0 - card.h).max(area.y + top);
    }
    layout.card_top = Some(card.y);
    layout.put(&Block::empty().paint(Paint::Card), card, Layer::Card);
    let origin: Vec2 = card.point() + vec2(padding, header.below());
    let (block, port): &(Block, Rect) = &contents.scrolling;
    layout.put_scrolling(block, port.offset(origin));
    for (block, rect) in &contents.pinned {
        layout.put(block, rect.offset(origin), Layer::Card);
    }
    header.put(card, layout);
}

fn has_field(view: &View) -> bool {
    view.nodes().any(|it| matches!(it.role, Role::Field { .. }))
}

/// How much taller than their least the pictures among these nodes would like to be.
fn spare_height(nodes: &[Node], builder: &Builder, width: f32) -> f32 {
    let large = nodes
        .iter()
        .filter(|it| matches!(it.role, Role::Picture | Role::Group(_)));
    let heights = large.filter_map(|it| {
        Some(pictures::heights(
            it.picture.as_ref()?,
            width,
            &builder.room,
        ))
    });
    heights.map(|range| range.end() - range.start()).sum()
}

fn one_column(view: &View, builder: &Builder, room: Vec2, min_width: f32) -> Contents {
    let wanted: f32 = match view.frame {
        Frame::Dialog if !has_field(view) => DIALOG_WIDTH,
        Frame::Dialog => MIN_WIDTH.max(keyboard::width(&builder.room)),
        _ => (builder.column(&view.body, MAX_WIDTH).width())
            .max(builder.buttons(&view.actions, f32::INFINITY, None).width())
            .clamp(MIN_WIDTH, MAX_WIDTH),
    };
    let mut width: f32 = wanted.max(min_width).min(room.x);
    // A wider card is better than one that scrolls, if it saves much height.
    let wide: f32 = (TWO_COLUMN_WIDTH * (builder.room.min_text / 18.0).max(1.0)).min(room.x);
    let height_at = |width: f32| builder.column(&view.body, width).height(width);
    let overflows: bool =
        height_at(width) + builder.room.target(BUTTON_HEIGHT) + ACTIONS_GAP > room.y;
    if overflows && wide > width && height_at(wide) < 0.7 * height_at(width) {
        width = wide;
    }
    let actions: Block = builder.buttons(&view.actions, width, None);
    let actions_height: f32 = footer_height(view, &actions, width);
    let column = |aside: &[Node]| {
        let nodes = aside.iter().chain(&view.body);
        Block::column(GAP, nodes.map(|node| builder.node(node, width)))
    };
    let fits = |body: &Block| body.height(width) + actions_height <= room.y;

    let mut aside: Vec<Node> = view.aside.clone();
    let mut body: Block = column(&aside);
    // A picture is not worth scrolling for, and nor are keys that the player has on their desk.
    if !aside.is_empty() && !fits(&body) {
        aside.retain(|node| node.role != Role::Picture);
        body = column(&aside);
    }
    if has_field(view) && !builder.room.is_touch && keyboard::width(&builder.room) <= width {
        let with_keys: Block = body.clone().child([keyboard::block(&builder.room)]);
        body = if fits(&with_keys) { with_keys } else { body };
    }
    let height: f32 = body.height(width) + spare_height(&aside, builder, width);
    let size: Vec2 = vec2(width, (height + actions_height).min(room.y));

    // A phone on its side has width to spare and no height, so the actions go beside the body.
    let is_low: bool = builder.room.finger > BUTTON_HEIGHT && !fits(&body);
    if is_low && !view.actions.is_empty() && !has_field(view) {
        let side: Block = builder.column(&view.actions, f32::INFINITY).justified();
        let side_width: f32 = side.width() + 2.0 * GAP;
        if width + COLUMN_GAP + side_width <= room.x && side.height(side_width) <= room.y {
            let size: Vec2 = vec2(width + COLUMN_GAP + side_width, height.min(room.y));
            let mut port = Rect::new(0.0, 0.0, size.x, size.y);
            let pinned = vec![(side, cut_right(&mut port, side_width, COLUMN_GAP))];
            let scrolling: (Block, Rect) = (body, port);
            return Contents {
                size,
                pinned,
                scrolling,
            };
        }
    }
    let mut area = Rect::new(0.0, 0.0, size.x, size.y);
    // A short heading stays in sight over a list that scrolls.
    if let ([], [heading, list], false) = (&aside[..], &view.body[..], fits(&body))
        && list.role == Role::Group(Arrangement::List)
        && let heading = builder.node(heading, width)
        && heading.height(width) < room.y / 8.0
    {
        let top: Rect = cut_top(&mut area, heading.height(width), GAP);
        let mut contents: Contents =
            over_actions(view, builder, builder.node(list, width), actions, area);
        contents.pinned.push((heading, top));
        return Contents { size, ..contents };
    }
    over_actions(view, builder, body, actions, area)
}

fn two_columns(view: &View, builder: &Builder, room: Vec2) -> Contents {
    // An aside with controls in it is the main thing, and the body only tells of what is chosen.
    let is_main: bool = (view.aside.iter().flat_map(Node::descendants)).any(Node::is_control);
    let (wanted, share): (f32, f32) = if is_main {
        (1.2 * TWO_COLUMN_WIDTH, 0.66)
    } else {
        (
            TWO_COLUMN_WIDTH * (builder.room.min_text / 18.0).max(1.0),
            0.38,
        )
    };
    let width: f32 = wanted.min(room.x);
    let aside_width: f32 = share * width;
    let body_width: f32 = width - aside_width - COLUMN_GAP;
    let aside: Block = builder.column(&view.aside, aside_width);
    let body: Block = builder.column(&view.body, body_width);
    let narrow: Block = builder.buttons(&view.actions, body_width, None);
    let is_under_body: bool = is_main || narrow.width() <= body_width;
    let actions_width: f32 = if is_under_body { body_width } else { width };
    let mut actions: Block = builder.buttons(&view.actions, actions_width, None);
    // In a narrow column each action has a line of its own, with the first nearest to hand.
    let stacked = view
        .actions
        .iter()
        .rev()
        .map(|it| builder.node(it, body_width));
    let stacked: Block = Block::column(GAP, stacked);
    if is_main && body.height(body_width) + stacked.height(body_width) + ACTIONS_GAP <= room.y {
        actions = stacked;
    }
    let footer: f32 = footer_height(view, &actions, actions_width);

    let aside_least: f32 = aside.height(aside_width) + if is_under_body { 0.0 } else { footer };
    let aside_wanted: f32 = aside_least + spare_height(&view.aside, builder, aside_width);
    let height: f32 = aside_wanted
        .max(body.height(body_width) + footer)
        .min(room.y);
    let mut rest = Rect::new(0.0, 0.0, width, height);
    if aside_least > room.y {
        let both: [Block; 2] = [aside.fixed_width(aside_width), body.share(1.0)];
        let actions: Block = builder.buttons(&view.actions, width, None);
        return over_actions(view, builder, Block::row(COLUMN_GAP, both), actions, rest);
    }
    let size: Vec2 = rest.size();
    if is_under_body {
        let side: Rect = cut_left(&mut rest, aside_width, COLUMN_GAP);
        let mut contents: Contents = over_actions(view, builder, body, actions, rest);
        contents.pinned.push((aside, side));
        return Contents { size, ..contents };
    }
    let foot: Rect = cut_bottom(&mut rest, footer - ACTIONS_GAP, ACTIONS_GAP);
    let side: Rect = cut_left(&mut rest, aside_width, COLUMN_GAP);
    Contents {
        size,
        pinned: vec![(aside, side), (actions, foot)],
        scrolling: (body, rest),
    }
}

/// The height of the actions and the gap above them.
fn footer_height(view: &View, actions: &Block, width: f32) -> f32 {
    if view.actions.is_empty() {
        0.0
    } else {
        actions.height(width) + ACTIONS_GAP
    }
}

/// The actions stay in sight under the body, unless that would leave the body too little room.
fn over_actions(
    view: &View,
    builder: &Builder,
    body: Block,
    actions: Block,
    mut area: Rect,
) -> Contents {
    let (size, footer): (Vec2, f32) = (area.size(), footer_height(view, &actions, area.w));
    let left: f32 = area.h - footer;
    let is_cramped: bool =
        left < 2.5 * builder.room.target(BUTTON_HEIGHT) && left + 1.0 < body.height(area.w);
    let mut pinned: Vec<(Block, Rect)> = Vec::new();
    let body: Block = match footer {
        0.0 => body,
        _ if is_cramped => Block::column(ACTIONS_GAP, [body, actions]),
        _ => {
            pinned.push((
                actions,
                cut_bottom(&mut area, footer - ACTIONS_GAP, ACTIONS_GAP),
            ));
            body
        }
    };
    let scrolling: (Block, Rect) = (body, area);
    Contents {
        size,
        pinned,
        scrolling,
    }
}

/// The ribbon across a card's top edge, and the tools at its corner.
struct Header {
    ribbon: Block,
    ribbon_size: Vec2,
    tools: Block,
    tools_size: Vec2,
    /// The width of a card on which both fit.
    width: f32,
}

impl Header {
    /// The folded ends of the ribbon stick out this far.
    const FOLD: f32 = 38.0;

    fn new(view: &View, builder: &Builder, max_width: f32) -> Self {
        // A dialog's corner is that of the screen.
        let nodes = view.corner.iter().filter(|_| view.frame == Frame::Card);
        let tools = Block::row(6.0, nodes.map(|node| builder.node(node, max_width)));
        let tools_size: Vec2 = vec2(tools.width(), tools.height(tools.width()));
        let scale: f32 = (max_width / 640.0).clamp(0.6, 1.0);
        let room: f32 = max_width - tools_size.x - 2.0 * Self::FOLD * scale;
        let letters: f32 = Text::new(TITLE_SIZE, SNOW).width(&view.title);
        let shrunk: f32 = TITLE_SIZE * (room - 74.0 * scale) / letters.max(1.0);
        let size: f32 = shrunk.min(TITLE_SIZE).max(builder.room.min_text.max(26.0));
        let ribbon: Block = ribbon(&view.title, builder.accent, size, scale);
        let ribbon_width: f32 = ribbon.width().min(room);
        Self {
            ribbon_size: vec2(ribbon_width, ribbon.height(ribbon_width)),
            width: ribbon_width + 2.0 * (tools_size.x + Self::FOLD),
            ribbon,
            tools,
            tools_size,
        }
    }

    /// How far it reaches above the card's top edge.
    fn above(&self) -> f32 {
        self.ribbon_size.y / 2.0
    }

    /// How far below that edge the contents begin.
    fn below(&self) -> f32 {
        (self.above() + 22.0).max(self.tools_size.y - self.above() + 14.0)
    }

    fn put(&self, card: Rect, layout: &mut Layout) {
        let Vec2 { x: w, y: h } = self.tools_size;
        let tools = Rect::new(card.right() - w, card.y - self.above().min(h / 2.0), w, h);
        // The ribbon keeps to the middle unless the tools are in its way.
        let beside_tools: f32 = tools.x - Self::FOLD - self.ribbon_size.x / 2.0;
        let x: f32 = card
            .center()
            .x
            .min(beside_tools.max(card.center().x - w / 2.0));
        layout.put(
            &self.ribbon,
            centered(vec2(x, card.y), self.ribbon_size),
            Layer::Card,
        );
        layout.put(&self.tools, tools, Layer::Card);
    }
}
