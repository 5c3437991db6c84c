//! Nested boxes with flexbox styles. taffy works out where they go.

use macroquad::math::{Rect, Vec2, vec2};
use taffy::prelude::{
    AlignItems, AvailableSpace, FlexDirection, FlexWrap, JustifyContent, NodeId, Position, Size,
    Style, TaffyMaxContent, TaffyTree, auto, length,
};
use tricade_host::pages::Node;

use super::layout::Act;
use super::paint::Paint;
use crate::kit::Text;
use crate::kit::text::LINE_HEIGHT;

/// A word that is wider than this many ems may be broken to make room.
const MAX_UNBROKEN_EMS: f32 = 6.0;

/// This many rows overflow any window, so a longer list is measured by them alone.
const MAX_MEASURED_CHILDREN: usize = 100;

/// A box that may paint something, stand for a node, take presses and hold other boxes.
#[derive(Clone, Default)]
pub struct Block {
    style: Style,
    pub(super) paint: Option<Paint>,
    pub(super) node: Option<String>,
    /// Its name in the trace, and what a press on it does.
    pub(super) target: Option<(String, Act)>,
    children: Vec<Block>,
}

impl Block {
    pub fn empty() -> Self {
        Self::default()
    }

    /// A picture that keeps its size.
    pub fn leaf(size: Vec2, paint: Paint) -> Self {
        Self::empty().size(size).paint(paint)
    }

    /// Text that wraps to the width that it is given.
    pub fn text(words: impl ToString, style: Text) -> Self {
        Self::empty().paint(Paint::Text(words.to_string(), style))
    }

    /// One above another, each as wide as the column.
    pub fn column(gap: f32, children: impl IntoIterator<Item = Self>) -> Self {
        Self::row(gap, children).styled(|it| it.flex_direction = FlexDirection::Column)
    }

    /// Side by side, each as tall as the row.
    pub fn row(gap: f32, children: impl IntoIterator<Item = Self>) -> Self {
        let row = Self {
            children: children.into_iter().collect(),
            ..Self::empty()
        };
        row.styled(|it| (it.gap, it.position) = (length(gap), Position::Relative))
    }

    /// Side by side, on lines of about equal length if one is not enough.
    pub fn wrapping(gap: f32, children: impl IntoIterator<Item = Self>) -> Self {
        Self::row(gap, children).styled(|it| it.flex_wrap = FlexWrap::Balance)
    }

    /// Cells of equal width, in rows of this length.
    pub fn grid(columns: usize, gap: f32, cells: impl IntoIterator<Item = Self>) -> Self {
        let mut cells = cells.into_iter().peekable();
        let mut rows: Vec<Self> = Vec::new();
        while cells.peek().is_some() {
            let cell = |_| Self::column(0.0, cells.next().map(Self::grow)).share(1.0);
            rows.push(Self::row(gap, (0..columns.max(1)).map(cell)).grow());
        }
        Self::column(gap, rows)
    }

    pub fn styled(mut self, change: impl FnOnce(&mut Style)) -> Self {
        change(&mut self.style);
        self
    }

    pub fn child(mut self, child: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(child);
        self
    }

    pub fn size(self, size: Vec2) -> Self {
        self.styled(|it| {
            (it.size.width, it.size.height) = (length(size.x), length(size.y));
            it.flex_shrink = 0.0;
        })
    }

    pub fn fixed_width(self, width: f32) -> Self {
        self.styled(|it| (it.size.width, it.flex_shrink) = (length(width), 0.0))
    }

    pub fn min_width(self, width: f32) -> Self {
        self.styled(|it| it.min_size.width = length(width))
    }

    pub fn min_height(self, height: f32) -> Self {
        self.styled(|it| (it.min_size.height, it.flex_shrink) = (length(height), 1.0))
    }

    /// Takes what is left over in its row or column.
    pub fn grow(self) -> Self {
        self.styled(|it| it.flex_grow = 1.0)
    }

    /// Grows from this width, and moves to a new line of a wrapping row if it cannot have it.
    pub fn grow_from(self, width: f32) -> Self {
        self.grow().styled(|it| it.flex_basis = length(width))
    }

    /// Takes this many shares of its row, whatever it holds.
    pub fn share(self, shares: f32) -> Self {
        (self.min_width(0.0)).styled(|it| (it.flex_basis, it.flex_grow) = (length(0.0), shares))
    }

    pub fn padding(self, across: f32, down: f32) -> Self {
        self.padding_above(across, down, down)
    }

    pub fn padding_above(self, across: f32, top: f32, bottom: f32) -> Self {
        self.styled(|it| {
            (it.padding.left, it.padding.right) = (length(across), length(across));
            (it.padding.top, it.padding.bottom) = (length(top), length(bottom));
        })
    }

    /// Centres the children across the row or column, instead of stretching them.
    pub fn aligned(self) -> Self {
        self.styled(|it| it.align_items = AlignItems::CENTER)
    }

    /// Centres the children along the row or column.
    pub fn justified(self) -> Self {
        self.styled(|it| it.justify_content = JustifyContent::CENTER)
    }

    /// Lies along the top of its parent, over whatever else is there.
    pub fn floating(self) -> Self {
        self.styled(|it| {
            it.position = Position::Absolute;
            (it.inset.left, it.inset.right) = (length(0.0), length(0.0));
            (it.inset.top, it.inset.bottom) = (length(0.0), auto());
        })
    }

    /// Surrounds the block with a margin that takes its presses too.
    pub fn spaced(mut self, margin: f32) -> Self {
        let (node, target) = (self.node.clone(), self.target.take());
        let outer: Self = Self::column(0.0, [self.grow()]).padding(margin, margin);
        Self {
            node,
            target,
            ..outer
        }
    }

    pub fn paint(mut self, paint: Paint) -> Self {
        self.paint = Some(paint);
        self
    }

    /// Makes this the place of a node. If the node is a control, a press here goes to it.
    pub fn of(mut self, node: &Node) -> Self {
        self.node = Some(node.id.clone());
        if node.is_control() && self.target.is_none() {
            self.target = Some((node.label.clone(), Act::of(node)));
        }
        self
    }

    pub fn target(mut self, name: impl ToString, act: Act) -> Self {
        self.target = Some((name.to_string(), act));
        self
    }

    /// Its width if nothing in it wraps.
    pub fn width(&self) -> f32 {
        self.compute(None, None, MAX_MEASURED_CHILDREN)[0].1.w
    }

    pub fn height(&self, width: f32) -> f32 {
        self.compute(Some(width), None, MAX_MEASURED_CHILDREN)[0]
            .1
            .h
    }

    /// This block and each one inside it, from back to front, with its place in this one.
    pub(super) fn places(&self, width: f32, height: Option<f32>) -> Vec<(&Self, Rect)> {
        self.compute(Some(width), height, usize::MAX)
    }

    fn compute(
        &self,
        width: Option<f32>,
        height: Option<f32>,
        max_children: usize,
    ) -> Vec<(&Self, Rect)> {
        let mut tree: TaffyTree<&Self> = TaffyTree::new();
        tree.disable_rounding();
        let mut style: Style = self.style.clone();
        style.size.width = width.map_or(style.size.width, length);
        style.size.height = height.map_or(style.size.height, length);
        let root: NodeId = self.add_to(&mut tree, style, max_children);
        tree.compute_layout_with_measure(root, Size::MAX_CONTENT, |inputs, _, block, style| {
            let measure = |known: Size<Option<f32>>, available: Size<AvailableSpace>| {
                let width = known
                    .width
                    .map_or(available.width, AvailableSpace::Definite);
                block.map_or(Size::ZERO, |block| block.measure(width))
            };
            taffy::compute_leaf_layout(inputs, style, |_, _| 0.0, measure)
        })
        .expect("the root is in the tree");
        let mut places: Vec<(&Self, Rect)> = Vec::new();
        self.collect_places(&tree, root, Vec2::ZERO, &mut places);
        places
    }

    fn add_to<'a>(
        &'a self,
        tree: &mut TaffyTree<&'a Self>,
        style: Style,
        max_children: usize,
    ) -> NodeId {
        let add = |child: &'a Self| child.add_to(tree, child.style.clone(), max_children);
        let children: Vec<NodeId> = self.children.iter().take(max_children).map(add).collect();
        let added = if children.is_empty() {
            tree.new_leaf_with_context(style, self)
        } else {
            tree.new_with_children(style, &children)
        };
        added.expect("the children are in the tree")
    }

    fn measure(&self, width: AvailableSpace) -> Size<f32> {
        let Some(Paint::Text(words, style) | Paint::Code(words, style)) = &self.paint else {
            return Size::ZERO;
        };
        let width: f32 = match width {
            AvailableSpace::MinContent => {
                let widths = words.split(' ').map(|word| style.width(word));
                widths
                    .fold(0.0, f32::max)
                    .min(MAX_UNBROKEN_EMS * style.size)
            }
            AvailableSpace::MaxContent => style.width(words),
            AvailableSpace::Definite(width) => width.min(style.width(words)),
        };
        Size {
            width,
            height: style.wrap(words, width).len() as f32 * style.size * LINE_HEIGHT,
        }
    }

    fn collect_places<'a>(
        &'a self,
        tree: &TaffyTree<&Self>,
        id: NodeId,
        origin: Vec2,
        places: &mut Vec<(&'a Self, Rect)>,
    ) {
        let layout: &taffy::Layout = tree.unrounded_layout(id);
        let at: Vec2 = origin + vec2(layout.location.x, layout.location.y);
        let rect = Rect::new(at.x, at.y, layout.size.width, layout.size.height);
        places.push((self, rect));
        for (child, id) in (self.children.iter()).zip(tree.children(id).unwrap_or_default()) {
            child.collect_places(tree, id, at, places);
        }
    }
}
