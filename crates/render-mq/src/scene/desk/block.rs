//! Measures nodes and sets them in rows and columns.
//!
//! Neighbours touch, and each is drawn a little inside its own rectangle. So a gap between two
//! controls takes nothing from their targets.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_host::pages::{Arrangement, Art, Node, Role, TextStyle};

use super::tile::{self, Shape};
use super::{SMALL, art};
use crate::kit::text::LINE_HEIGHT;

/// A paragraph beside something else is never squeezed narrower than this.
const MIN_TEXT_WIDTH: f32 = 120.0;
const PANEL_PADDING: f32 = 7.0;

#[derive(Clone, Copy)]
pub struct Metrics {
    /// The smallest side of a control.
    pub finger: f32,
    /// The room that a tall window adds between the lines of a panel.
    pub leading: f32,
}

#[derive(Clone, Copy)]
pub struct Placed<'a> {
    pub node: &'a Node,
    pub rect: Rect,
    /// The group that it is in, where that changes its look.
    pub ground: Ground,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    /// The node brings its own backing.
    Table,
    /// A panel's cream.
    Paper,
    /// The report's dark screen.
    Dark,
    /// The dark strip behind the header or the actions.
    Strip,
    /// A picture draws the node, and only its focus ring is left to draw.
    Picture,
    /// A figure's bars.
    BarPad,
}

/// Nodes that have been placed, from the origin down.
#[derive(Default)]
pub struct Block<'a> {
    pub placed: Vec<Placed<'a>>,
    pub height: f32,
}

impl<'a> Block<'a> {
    /// Adds another block's nodes, moved by `offset`.
    pub fn add(&mut self, other: Self, offset: Vec2) {
        self.height = self.height.max(offset.y + other.height);
        let moved = |it: Placed<'a>| Placed {
            rect: it.rect.offset(offset),
            ..it
        };
        self.placed.extend(other.placed.into_iter().map(moved));
    }

    fn leaf(node: &'a Node, size: Vec2, ground: Ground) -> Self {
        let rect = Rect::new(0.0, 0.0, size.x, size.y);
        Self {
            placed: vec![Placed { node, rect, ground }],
            height: size.y,
        }
    }

    /// Makes a block as tall as its row. A lone node is stretched, and anything else is centred.
    fn fill(&mut self, height: f32) {
        let own: Vec2 = self.placed.first().map_or(Vec2::ZERO, |it| it.rect.size());
        let is_lone: bool = self.placed.iter().all(|it| it.rect.size() == own);
        for it in &mut self.placed {
            match is_lone && it.node.role != Role::Tool {
                true => it.rect.h = height,
                false => it.rect.y += (height - self.height) / 2.0,
            }
        }
        self.height = height;
    }
}

impl Metrics {
    pub fn column<'a>(self, nodes: impl IntoIterator<Item = &'a Node>, width: f32) -> Block<'a> {
        self.column_on(nodes, width, Ground::Table)
    }

    /// The heading and the counts in a flow of their own, and the tools beside them or under them.
    pub fn header(self, nodes: &[Node], width: f32) -> Block<'_> {
        let (tools, texts): (Vec<&Node>, Vec<&Node>) =
            nodes.iter().partition(|it| it.role == Role::Tool);
        let tools_width: f32 = tools.len() as f32 * self.finger;
        let widest: f32 = (texts.iter().map(|it| tile::line_width(it))).fold(0.0, f32::max);
        let is_beside: bool = widest + tools_width <= width;
        let text_width: f32 = if is_beside {
            width - tools_width
        } else {
            width
        };
        let (mut words, mut at): (Block, Vec2) = (Block::default(), Vec2::ZERO);
        for node in texts {
            let size = vec2(
                tile::line_width(node).min(text_width),
                SMALL * LINE_HEIGHT + 2.0,
            );
            if at.x > 0.0 && at.x + size.x > text_width {
                at = vec2(0.0, words.height);
            }
            words.add(Block::leaf(node, size, Ground::Strip), at);
            // The heading has a line to itself.
            at.x += if matches!(node.role, Role::Text(TextStyle::Heading)) {
                width
            } else {
                size.x
            };
        }
        let mut header = Block {
            height: self.finger,
            ..Block::default()
        };
        let spare: f32 = (self.finger - words.height).max(0.0);
        header.add(words, vec2(0.0, spare / 2.0));
        let top: f32 = if is_beside {
            (header.height - self.finger) / 2.0
        } else {
            header.height
        };
        for (place, tool) in tools.into_iter().enumerate() {
            let at = vec2(width - tools_width + place as f32 * self.finger, top);
            header.add(
                Block::leaf(tool, Vec2::splat(self.finger), Ground::Table),
                at,
            );
        }
        header
    }

    fn column_on<'a>(
        self,
        nodes: impl IntoIterator<Item = &'a Node>,
        width: f32,
        ground: Ground,
    ) -> Block<'a> {
        let mut column = Block::default();
        for node in nodes {
            column.add(self.node(node, width, ground), vec2(0.0, column.height));
        }
        column
    }

    fn node(self, node: &Node, width: f32, ground: Ground) -> Block<'_> {
        let Role::Group(arrangement) = node.role else {
            return Block::leaf(
                node,
                vec2(width, tile::height(node, width, ground, self)),
                ground,
            );
        };
        let members: &[Node] = &node.children;
        let mut inside = Block::default();
        match arrangement {
            _ if node.art() == Some(&Art::BarPad) => {
                let left: f32 = (width - 3.0 * self.finger) / 2.0;
                for (bar, area) in members.iter().zip(art::bar_targets(self.finger)) {
                    inside.add(
                        Block::leaf(bar, area.size(), Ground::BarPad),
                        area.point() + vec2(left, 0.0),
                    );
                }
            }
            Arrangement::Panel => {
                let ground: Ground = if node.id == "report" {
                    Ground::Dark
                } else {
                    Ground::Paper
                };
                let title: f32 = if node.id.contains('.') {
                    0.0
                } else {
                    BODY_LINE + self.leading
                };
                let column: Block =
                    self.column_on(members, width - 2.0 * PANEL_PADDING - 4.0, ground);
                inside.add(column, vec2(PANEL_PADDING + 2.0, PANEL_PADDING + title));
                inside.height += PANEL_PADDING;
            }
            Arrangement::Row if node.id == "tried" => inside = self.centered(members, width),
            Arrangement::Row => inside = self.row(members, width, ground),
            Arrangement::Grid(columns) => inside = self.grid(members, columns, width, ground),
            Arrangement::Choices => inside = self.grid(members, members.len(), width, ground),
            _ => inside = self.column_on(members, width, ground),
        }
        let mut group: Block = Block::leaf(node, vec2(width, inside.height), ground);
        group.add(inside, Vec2::ZERO);
        group
    }

    /// Equal cells. If so many do not fit in a row, the rows are made even.
    fn grid(self, members: &[Node], columns: usize, width: f32, ground: Ground) -> Block<'_> {
        let cell: f32 = (members.iter().map(|it| self.min_width(it))).fold(1.0, f32::max);
        let fitting: usize = (((width + 0.01) / cell) as usize).max(1);
        let columns: usize = columns.max(1).div_ceil(columns.max(1).div_ceil(fitting));
        let mut grid = Block::default();
        for row in members.chunks(columns) {
            let cells = row.iter().map(|it| (it, width / columns as f32));
            grid.add(self.line(cells, ground), vec2(0.0, grid.height));
        }
        grid
    }

    /// Members side by side, on more lines if they need them. Words and pictures take what is spare.
    fn row(self, members: &[Node], width: f32, ground: Ground) -> Block<'_> {
        let mut row = Block::default();
        let mut rest: &[Node] = members;
        while !rest.is_empty() {
            let needed = |nodes: &[Node]| nodes.iter().map(|it| self.min_width(it)).sum::<f32>();
            let count: usize = (2..=rest.len())
                .take_while(|&it| needed(&rest[..it]) <= width)
                .last()
                .unwrap_or(1);
            let line: &[Node];
            (line, rest) = rest.split_at(count);
            let grows = |node: &Node| is_elastic(node) || !line.iter().any(is_elastic);
            let growing: f32 = (line.iter().filter(|it| grows(it)))
                .map(|it| self.min_width(it))
                .sum();
            let share: f32 = (width - needed(line)) / growing;
            let cells = line.iter().map(|it| {
                (
                    it,
                    self.min_width(it) * if grows(it) { 1.0 + share } else { 1.0 },
                )
            });
            row.add(self.line(cells, ground), vec2(0.0, row.height));
        }
        row
    }

    /// Members at their own widths in the middle, on more lines if they need them.
    fn centered(self, members: &[Node], width: f32) -> Block<'_> {
        let cell: f32 = (members.iter().map(|it| self.min_width(it))).fold(1.0, f32::max);
        let mut block = Block::default();
        for row in members.chunks(((width / cell) as usize).max(1)) {
            let line: Block = self.line(row.iter().map(|it| (it, cell)), Ground::Strip);
            block.add(
                line,
                vec2((width - row.len() as f32 * cell) / 2.0, block.height),
            );
        }
        block
    }

    /// Where a panel has its members, given where the panel is.
    pub fn inside_panel(self, panel: Rect) -> Rect {
        let top: f32 = PANEL_PADDING + BODY_LINE + self.leading;
        let side: f32 = PANEL_PADDING + 2.0;
        Rect::new(
            panel.x + side,
            panel.y + top,
            panel.w - 2.0 * side,
            panel.h - top - PANEL_PADDING,
        )
    }

    fn line<'a>(self, cells: impl Iterator<Item = (&'a Node, f32)>, ground: Ground) -> Block<'a> {
        let blocks =
            Vec::from_iter(cells.map(|(node, width)| (self.node(node, width, ground), width)));
        let height: f32 = blocks.iter().map(|(it, _)| it.height).fold(0.0, f32::max);
        let (mut line, mut x): (Block, f32) = (Block::default(), 0.0);
        for (mut block, width) in blocks {
            block.fill(height);
            line.add(block, vec2(x, 0.0));
            x += width;
        }
        line
    }

    fn min_width(self, node: &Node) -> f32 {
        let widest = || (node.children.iter().map(|it| self.min_width(it))).fold(0.0, f32::max);
        match node.role {
            Role::Group(_) if node.art() == Some(&Art::BarPad) => 3.0 * self.finger,
            Role::Group(Arrangement::Grid(columns)) => columns as f32 * widest(),
            Role::Group(Arrangement::Row) => {
                node.children.iter().map(|it| self.min_width(it)).sum()
            }
            Role::Group(_) => widest(),
            _ => match tile::shape(node) {
                Shape::Tile => tile::min_width(node, self),
                Shape::Strip => MIN_TEXT_WIDTH + node.art().map_or(0.0, |it| art::size(it).x / 2.0),
                Shape::Paragraph | Shape::Pair => MIN_TEXT_WIDTH,
            },
        }
    }
}

const BODY_LINE: f32 = 16.0;

fn is_elastic(node: &Node) -> bool {
    match node.role {
        Role::Group(_) => node.art() != Some(&Art::BarPad),
        _ => {
            tile::shape(node) != Shape::Tile
                || matches!(node.art(), Some(Art::Chart(..) | Art::Signal(_)))
        }
    }
}
