//! Divides the window among a puzzle's header, its body, which may scroll, and its actions.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_host::pages::{Node, Role, View};

use super::block::{Block, Ground, Metrics, Placed};
use super::paint;
use crate::kit::Canvas;
use crate::kit::color::{GRAPE, INK, darken};
use crate::kit::layout::{centered, cut_bottom, cut_right, cut_top, inset, scaled};
use crate::scene::{Frame, Pane};

/// The room that the puzzles are designed to fill. A larger window shows them larger.
const WIDE: Vec2 = vec2(860.0, 484.0);
const TALL: Vec2 = vec2(390.0, 680.0);
const MAX_WIDTH: f32 = 980.0;
const EDGE: f32 = 3.0;
/// The room that the window needs beside a pane for its scroll bar.
const SCROLL_BAR: f32 = 11.0;
/// With less room than this for the body, the actions scroll with it.
const MIN_PORT: f32 = 110.0;
/// A lock's message, keys and dials are seldom less high.
const MIN_ACTIONS: f32 = 150.0;
const PLAQUE_MARGIN: f32 = 6.0;

/// A part of the window that is being handed out.
pub type Region = Rect;

pub struct Layout<'a> {
    /// The scene's units in one of the desk's.
    pub unit: f32,
    pub whole: Rect,
    pub metrics: Metrics,
    /// Room for a picture over the actions of a wide window. They may cover part of it.
    pub vignette: Option<Rect>,
    /// The pause button's corner.
    corner: Rect,
    header: Vec<Placed<'a>>,
    fixed: Vec<Placed<'a>>,
    scrolled: Block<'a>,
    port: Rect,
    /// Dark strips behind the header and the actions.
    strips: Vec<Rect>,
    /// The same, where they float over a picture.
    plaques: Vec<Rect>,
}

impl<'a> Layout<'a> {
    /// An empty layout. Its scale depends on the window alone, so that nothing jumps during play.
    pub fn new(frame: &Frame) -> Self {
        let pixels: Vec2 = frame.size / frame.css_pixel;
        let fit: f32 = (pixels / WIDE)
            .min_element()
            .max((pixels / TALL).min_element());
        let unit: f32 = frame.css_pixel * frame.text_scale * fit.max(1.0);
        let whole = Rect::new(0.0, 0.0, frame.size.x / unit, frame.size.y / unit);
        let is_roomy: bool = whole.w >= WIDE.x - 1.0 && whole.h >= WIDE.y - 1.0;
        Self {
            whole,
            metrics: Metrics {
                // Larger text does not need larger targets, and a phone has no room for them.
                finger: (frame.finger() / unit + 0.02).max(36.0 / frame.text_scale),
                leading: if is_roomy { 9.0 } else { 0.0 },
            },
            corner: scaled(frame.pause_corner(), 1.0 / unit),
            vignette: None,
            header: Vec::new(),
            fixed: Vec::new(),
            scrolled: Block::default(),
            port: Rect::default(),
            strips: Vec::new(),
            plaques: Vec::new(),
            unit,
        }
    }

    /// The usual arrangement: the actions under the body or, in a wide window, beside it.
    pub fn of(view: &'a View, frame: &Frame) -> Self {
        let mut layout = Self::new(frame);
        let mut rest: Region = layout.room();
        if layout.is_wide() {
            let side: Region = cut_right(&mut rest, layout.side_width(), 0.0);
            let actions: Block = layout.metrics.column(&view.actions, side.w - 2.0 * EDGE);
            if actions.height + 2.0 * EDGE <= side.h {
                let side = Rect {
                    w: layout.whole.right() - side.x,
                    ..side
                };
                let height: f32 = side.h - actions.height - 2.0 * EDGE;
                // The picture keeps its size as the keypad changes.
                let picture = Rect {
                    h: (side.h - MIN_ACTIONS).max(0.62 * side.w),
                    ..side
                };
                layout.vignette = Some(picture).filter(|_| height > 0.0);
                let top: f32 = height.min(picture.h);
                layout
                    .strips
                    .push(Rect::new(side.x, top, side.w, side.h - top));
                layout.put(actions, side.point() + vec2(EDGE, 0.0), Some(side.h - EDGE));
                layout.take_header(&view.aside, &mut rest);
                layout.scroll(&view.body, rest);
                return layout;
            }
            rest = layout.room();
        }
        layout.take_header(&view.aside, &mut rest);
        if layout.take_bottom(&view.actions, &mut rest, MIN_PORT) {
            layout.scroll(&view.body, rest);
        } else {
            layout.scroll(view.body.iter().chain(&view.actions), rest);
        }
        layout
    }

    /// One node alone, around the middle of an area of the scene, unless it would cover `taken`.
    pub fn floating(node: &'a Node, area: Rect, taken: Rect, frame: &Frame) -> Option<Self> {
        let mut layout = Self::new(frame);
        let area: Rect = scaled(area, 1.0 / layout.unit);
        let width: f32 = area.w.max(260.0).min(layout.whole.w);
        let block: Block = layout.metrics.column([node], width);
        let size = vec2(width, block.height);
        let corner: Vec2 =
            vec2(area.center().x - width / 2.0, area.y).min(layout.whole.size() - size);
        let corner: Vec2 = corner.max(Vec2::ZERO);
        let covered: Rect = scaled(Rect::new(corner.x, corner.y, size.x, size.y), layout.unit);
        layout.put(block, corner, None);
        (!covered.overlaps(&taken)).then_some(layout)
    }

    pub fn is_wide(&self) -> bool {
        self.whole.w >= 1.15 * self.whole.h && self.whole.w >= 540.0
    }

    /// The window, less the margins of a very wide one.
    pub fn room(&self) -> Region {
        centered(
            self.whole.center(),
            vec2(self.whole.w.min(MAX_WIDTH), self.whole.h),
        )
    }

    pub fn side_width(&self) -> f32 {
        (0.41 * self.room().w).max(264.0)
    }

    /// Puts the header along the top of a region, clear of the pause button.
    pub fn take_header(&mut self, nodes: &'a [Node], region: &mut Region) {
        let is_by_corner: bool = region.x < self.corner.right();
        let left: f32 = region.x.max(self.corner.right() + 1.0);
        let mut header: Block = self.metrics.header(nodes, region.right() - EDGE - left);
        let least: f32 = if is_by_corner {
            self.corner.bottom()
        } else {
            0.0
        };
        let height: f32 = (header.height + 2.0 * EDGE).max(least + 1.0);
        let strip: Rect = cut_top(region, height, 0.0);
        // A strip that reaches the margin of a very wide window goes on to its edge.
        let margin: f32 = if strip.x <= self.room().x {
            strip.x
        } else {
            0.0
        };
        self.strips.push(Rect::new(
            strip.x - margin,
            strip.y,
            strip.w + margin,
            strip.h,
        ));
        for it in &mut header.placed {
            it.rect = it
                .rect
                .offset(vec2(left, strip.center().y - header.height / 2.0));
        }
        self.header = header.placed;
    }

    /// Puts a header that has no tools on a plaque in the window's corner, over the picture.
    pub fn float_header(&mut self, nodes: &'a [Node]) {
        let left: f32 = self.corner.right() + EDGE;
        let header: Block = self.metrics.header(nodes, 170.0);
        let width: f32 = header
            .placed
            .iter()
            .map(|it| it.rect.right())
            .fold(0.0, f32::max);
        let at = vec2(left, self.corner.center().y - header.height / 2.0);
        let words = Rect::new(at.x, at.y, width, header.height);
        self.plaques
            .push(inset(words.combine_with(self.corner), -PLAQUE_MARGIN));
        let mut moved = Block::default();
        moved.add(header, at);
        self.header = moved.placed;
    }

    /// Puts nodes on a plaque at the bottom of a region, and returns the height that it takes.
    pub fn float_bottom(&mut self, nodes: &'a [Node], region: Region, width: f32) -> f32 {
        let block: Block = self.metrics.column(nodes, width);
        let height: f32 = block.height + 2.0 * EDGE + PLAQUE_MARGIN;
        let words = Rect::new(
            region.center().x - width / 2.0,
            region.bottom() - height + EDGE,
            width,
            block.height,
        );
        if !block.placed.is_empty() {
            self.plaques.push(inset(words, -EDGE));
            self.put(block, words.point(), None);
        }
        height
    }

    /// Puts nodes along the bottom of a region, if that leaves it `spare` high. It says whether it does.
    pub fn take_bottom(
        &mut self,
        nodes: impl IntoIterator<Item = &'a Node>,
        region: &mut Region,
        spare: f32,
    ) -> bool {
        let block: Block = self.metrics.column(nodes, region.w - 2.0 * EDGE);
        let height: f32 = block.height + 2.0 * EDGE;
        let fits: bool = region.h - height >= spare;
        if fits && !block.placed.is_empty() {
            let strip: Rect = cut_bottom(region, height, 0.0);
            self.strips.push(strip);
            self.put(block, strip.point() + EDGE, None);
        }
        fits
    }

    /// Puts a block at a point or, given a height, at the bottom of that much room under it.
    pub fn put(&mut self, block: Block<'a>, at: Vec2, room: Option<f32>) {
        let mut moved = Block::default();
        let drop: f32 = room.map_or(0.0, |room| room - block.height);
        moved.add(block, at + vec2(0.0, drop));
        self.fixed.extend(moved.placed);
    }

    /// Notes where a picture has a node that it draws itself.
    pub fn put_in_picture(&mut self, node: &'a Node, rect: Rect) {
        self.fixed.push(Placed {
            node,
            rect,
            ground: Ground::Picture,
        });
    }

    pub fn in_picture(&self) -> impl Iterator<Item = (&Node, Rect)> {
        (self.fixed.iter().filter(|it| it.ground == Ground::Picture)).map(|it| (it.node, it.rect))
    }

    /// Fills a region with nodes that scroll if they do not fit.
    pub fn scroll(&mut self, nodes: impl IntoIterator<Item = &'a Node>, region: Region) {
        let nodes = Vec::from_iter(nodes);
        let mut block: Block = self.metrics.column(nodes.clone(), region.w - 2.0 * EDGE);
        self.port = region;
        if block.height + 2.0 * EDGE > region.h {
            self.port.w -= SCROLL_BAR;
            block = self.metrics.column(nodes, self.port.w - EDGE);
        }
        self.scrolled = Block::default();
        self.scrolled.add(block, region.point() + vec2(EDGE, EDGE));
        self.scrolled.height += EDGE - region.y;
    }

    pub fn darken(&mut self, strip: Rect) {
        self.strips.push(strip);
    }

    /// Where the nodes that do not scroll are, in the scene's units.
    pub fn places(&self) -> Vec<(String, Rect)> {
        self.in_scene(self.header.iter().chain(&self.fixed))
    }

    pub fn pane(&self) -> Option<Pane> {
        (!self.scrolled.placed.is_empty()).then(|| Pane {
            port: scaled(self.port, self.unit),
            height: self.scrolled.height * self.unit,
            places: self.in_scene(&self.scrolled.placed),
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let ring = |canvas: &mut Canvas, placed: &[Placed]| {
            let focused = placed
                .iter()
                .find(|it| Some(it.node.id.as_str()) == frame.focus && it.node.is_control());
            if let Some(it) = focused.filter(|_| !frame.bindings.is_touch) {
                paint::focus_ring(canvas, it.rect);
            }
        };
        canvas.zoomed(Vec2::ZERO, self.unit, |canvas| {
            for &strip in &self.strips {
                canvas.rect(strip, INK);
            }
            for &plaque in &self.plaques {
                canvas.rounded(plaque, 12.0, INK);
                canvas.rounded_border(plaque, 12.0, 1.2, GRAPE);
            }
            canvas.clipped(self.port, |canvas| {
                let scroll: f32 = frame.scroll / self.unit;
                canvas.placed(vec2(0.0, -scroll), 0.0, Vec2::ONE, |canvas| {
                    let in_sight: Rect = self.port.offset(vec2(0.0, scroll));
                    for it in self
                        .scrolled
                        .placed
                        .iter()
                        .filter(|it| it.rect.overlaps(&in_sight))
                    {
                        paint::draw(canvas, it, self.metrics);
                    }
                    ring(canvas, &self.scrolled.placed);
                });
                self.shade_the_rest(canvas, scroll);
            });
            for it in &self.header {
                match it.node.role {
                    Role::Tool => paint::draw(canvas, it, self.metrics),
                    _ => paint::draw_line(canvas, it),
                }
            }
            self.fixed
                .iter()
                .for_each(|it| paint::draw(canvas, it, self.metrics));
            ring(canvas, &self.header);
            ring(canvas, &self.fixed);
        });
    }

    /// A shadow along the bottom of the pane says that there is more below.
    fn shade_the_rest(&self, canvas: &mut Canvas, scroll: f32) {
        if self.scrolled.height - scroll > self.port.h + 2.0 * EDGE {
            let edge = Rect::new(self.port.x, self.port.bottom() - 14.0, self.port.w, 14.0);
            let shade = darken(INK, 0.5);
            canvas.gradient(edge, shade.with_alpha(0.0), shade.with_alpha(0.8));
        }
    }

    fn in_scene<'b>(&self, placed: impl IntoIterator<Item = &'b Placed<'a>>) -> Vec<(String, Rect)>
    where
        'a: 'b,
    {
        (placed
            .into_iter()
            .map(|it| (it.node.id.clone(), scaled(it.rect, self.unit))))
        .collect()
    }
}
