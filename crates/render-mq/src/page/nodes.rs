//! Turns a page's texts, facts and groups into blocks.

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};
use tricade_host::pages::{Arrangement, Emphasis, Icon, Node, Picture, Role, TextStyle, Value};

use super::block::Block;
use super::paint::Paint;
use super::{GAP, Room, pictures};
use crate::kit::Text;
use crate::kit::color::{BERRY, CREAM, GOLD, INK, LEAF, SAND, SLATE, SNOW, darken, text_on};
use crate::kit::text::Align;

/// A grid with more columns than this is a table, which keeps them however narrow it is.
const MAX_FOLDING_COLUMNS: usize = 4;
/// Around each cell of a table. It takes the cell's presses.
const CELL_MARGIN: f32 = 3.0;
const CELL_HEIGHT: f32 = 71.0;
/// The width of the label beside a group of choices.
const LABEL_WIDTH: f32 = 98.0;
/// With less width than this, that label goes above the choices.
const MIN_LABELLED_WIDTH: f32 = 660.0;

/// Makes the blocks of nodes, in the style of one part of a page.
#[derive(Clone, Copy)]
pub struct Builder {
    pub room: Room,
    pub accent: Color,
    pub align: Align,
    /// False while the page is not yet taking presses.
    pub is_ready: bool,
    /// Whether the blocks lie on a dark backing.
    pub is_on_dark: bool,
}

impl Builder {
    /// The block of any node. `width` is the most that it will be given.
    pub fn node(&self, node: &Node, width: f32) -> Block {
        let block: Block = match &node.role {
            Role::Text(style) => self.text(node, *style),
            Role::Fact => self.fact(node),
            Role::Picture => self.picture(node, width),
            Role::Button | Role::Choice { .. } => self.button(node),
            Role::Tool => self.tool(node),
            Role::Field { .. } => (Block::empty().paint(Paint::Field))
                .min_height(self.room.target(66.0))
                .min_width(self.room.finger),
            Role::Switch { .. } | Role::Slider { .. } | Role::KeyCapture => {
                return self.list_row(node, width);
            }
            Role::Group(arrangement) => self.group(node, *arrangement, width),
        };
        block.of(node)
    }

    pub fn column(&self, nodes: &[Node], width: f32) -> Block {
        Block::column(GAP, nodes.iter().map(|node| self.node(node, width)))
    }

    /// How wide these nodes must be for every cell of a table to take a finger.
    pub fn min_width(&self, nodes: &[Node]) -> f32 {
        let columns = (nodes.iter().flat_map(Node::descendants)).map(|node| match node.role {
            Role::Group(Arrangement::Grid(columns)) if columns > MAX_FOLDING_COLUMNS => columns,
            _ => 0,
        });
        columns.max().unwrap_or(0) as f32 * self.room.finger
    }

    /// Text in this part's alignment.
    pub(super) fn style(&self, size: f32, color: Color) -> Text {
        let mut style: Text = self.room.text(size, color);
        style.align = self.align;
        style
    }

    fn ink(&self) -> Color {
        if self.is_on_dark { SNOW } else { INK }
    }

    fn quiet_ink(&self) -> Color {
        if self.is_on_dark { SAND } else { SLATE }
    }

    fn text(&self, node: &Node, style: TextStyle) -> Block {
        let (size, color): (f32, Color) = match style {
            TextStyle::Heading => (29.0, self.ink()),
            TextStyle::Body => (24.0, self.ink()),
            TextStyle::Note => (22.0, self.quiet_ink()),
            TextStyle::Code => {
                let code = Paint::Code(node.label.clone(), self.room.text(22.0, SLATE).left());
                return Block::empty().paint(code);
            }
            TextStyle::Placeholder => return self.placeholder(node),
        };
        let is_warning: bool = node.emphasis == Emphasis::Danger && !self.is_on_dark;
        let style: Text = self.style(size, if is_warning { BERRY } else { color });
        let words: Block = Block::text(&node.label, style);
        match node.icon {
            Some(icon) => Block::row(10.0, [seal(icon, node.emphasis, 32.0), words]).aligned(),
            None => words,
        }
    }

    fn placeholder(&self, node: &Node) -> Block {
        let icon = |icon: Icon| {
            let icon = Block::leaf(Vec2::splat(56.0), Paint::Icon(icon, darken(SAND, 0.3)));
            (Block::row(0.0, [icon]).padding(26.0, 26.0)).paint(Paint::Well(SAND, 54.0))
        };
        let icon: Block = Block::row(0.0, node.icon.map(icon)).justified();
        let words = Block::text(&node.label, self.room.text(24.0, SLATE));
        Block::column(10.0, [icon, words]).padding(0.0, 12.0)
    }

    fn picture(&self, node: &Node, width: f32) -> Block {
        let Some(picture) = &node.picture else {
            return Block::empty();
        };
        let paint = Paint::Picture(picture.clone(), node.children.clone());
        let height: f32 = *pictures::heights(picture, width, &self.room).start();
        let block: Block = Block::empty().paint(paint).min_height(height).grow();
        let is_captioned: bool = matches!(picture, Picture::Demo(_)) && !node.label.is_empty();
        let caption = Block::text(&node.label, self.room.text(22.0, self.ink()));
        Block::column(8.0, [block])
            .child(is_captioned.then_some(caption))
            .grow()
    }

    /// A fact on a line of its own: its key or its marks first, and then its name and value.
    fn fact(&self, node: &Node) -> Block {
        let is_unearned: bool = matches!(node.marks[..], [mark] if !mark.is_earned());
        let ink: Color = if is_unearned { SLATE } else { self.ink() };
        let name: Block = Block::text(&node.label, self.room.text(22.0, ink).left()).grow();
        let line: Block = match &node.value {
            Some(Value::Key(key)) => Block::row(12.0, [self.key_cap(key).min_width(108.0), name]),
            Some(value) => {
                let value = Block::text(value, self.room.text(24.0, ink).right());
                Block::wrapping(12.0, [name, value])
            }
            None => Block::row(10.0, self.marks(node, 36.0)).child([name]),
        };
        Block::column(0.0, [line.aligned()]).child(self.notes(node, self.quiet_ink()))
    }

    /// A fact as a pill, with its name before its value.
    pub(super) fn chip(&self, node: &Node) -> Block {
        let is_gold: bool = node.emphasis == Emphasis::Primary;
        let color: Color = if is_gold { GOLD } else { INK };
        let style: Text = self.room.text(23.0, text_on(color));
        let value: Option<Block> = node.value.as_ref().map(|value| self.value(value, style));
        let chip: Block = Block::row(9.0, [Block::text(&node.label, style)]).child(value);
        (chip.aligned().justified().padding(16.0, 6.0))
            .paint(Paint::Well(color, 22.0))
            .of(node)
    }

    /// A fact on a tile, with its name over its value.
    fn tile(&self, node: &Node) -> Block {
        let (color, quiet): (Color, Color) = match node.emphasis {
            Emphasis::Primary => (GOLD, INK),
            _ => (SAND, SLATE),
        };
        let is_sum: bool = matches!(node.value, Some(Value::Coins(_)));
        let (name_size, size): (f32, f32) = if is_sum { (22.0, 44.0) } else { (19.0, 24.0) };
        let value: Option<Block> = node.value.as_ref().map(|value| {
            let value: Block = self.value(value, self.style(size, INK));
            if is_sum { value.justified() } else { value }
        });
        let name = Block::text(&node.label, self.style(name_size, quiet));
        let words: Block = Block::column(-3.0, [name]).child(value).grow();
        let icon = |icon: Icon| Block::leaf(Vec2::splat(34.0), Paint::Icon(icon, INK));
        (Block::row(12.0, node.icon.map(icon)).child([words]))
            .aligned()
            .padding(12.0, 6.0)
            .paint(Paint::Well(color, 16.0))
            .of(node)
    }

    /// Words, or a coin and a sum.
    pub(super) fn value(&self, value: &Value, style: Text) -> Block {
        match value {
            Value::Text(words) | Value::Key(words) => Block::text(words, style),
            Value::Coins(coins) => {
                let coin = Block::leaf(Vec2::splat(1.15 * style.size), Paint::Coin);
                Block::row(0.3 * style.size, [coin, Block::text(coins, style)]).aligned()
            }
        }
    }

    pub(super) fn key_cap(&self, key: &str) -> Block {
        let key = Block::text(key, self.room.text(21.0, INK));
        (Block::row(0.0, [key]).justified().padding(10.0, 3.0)).paint(Paint::KeyCap)
    }

    /// A node's marks in a row, each this large.
    pub(super) fn marks(&self, node: &Node, side: f32) -> Option<Block> {
        let size: Vec2 = vec2(side * node.marks.len() as f32, side);
        (!node.marks.is_empty()).then(|| Block::leaf(size, Paint::Marks(node.marks.clone())))
    }

    pub(super) fn notes(&self, node: &Node, color: Color) -> Vec<Block> {
        let note = |note: &String| Block::text(note, self.style(20.0, color));
        node.notes.iter().map(note).collect()
    }

    fn group(&self, node: &Node, arrangement: Arrangement, width: f32) -> Block {
        let members: &[Node] = &node.children;
        if node.picture.is_some() {
            return self.picture(node, width);
        }
        let is_beside: bool = arrangement == Arrangement::Choices
            && !node.label.is_empty()
            && width > MIN_LABELLED_WIDTH
            && self.room.text(23.0, SLATE).width(&node.label) < LABEL_WIDTH;
        let width: f32 = if is_beside {
            width - LABEL_WIDTH
        } else {
            width
        };
        let block: Block = match arrangement {
            Arrangement::Column => self.column(members, width),
            Arrangement::Row => self.row(members, width),
            Arrangement::Panel => self.panel(members, width),
            Arrangement::List => self.list(members, width),
            Arrangement::Steps => self.steps(members, width),
            Arrangement::Choices => self.choices(members, width),
            Arrangement::Grid(columns) => self.grid(members, columns, width),
        };
        // A panel of text, or a choice among pictures, may as well fill its column.
        let is_text = |member: &Node| matches!(member.role, Role::Text(_));
        let stretches: bool = match arrangement {
            Arrangement::Panel => members.iter().any(is_text),
            Arrangement::Choices => members.iter().all(|it| it.picture.is_some()),
            _ => false,
        };
        let block: Block = Block::column(6.0, [block.grow()]).child(self.notes(node, SLATE));
        let label = Block::text(&node.label, self.room.text(23.0, self.quiet_ink()).left());
        let block: Block = match node.label.as_str() {
            "" => block,
            _ if is_beside => {
                let label: Block = Block::column(0.0, [label]).padding(0.0, 8.0);
                Block::row(0.0, [label.fixed_width(LABEL_WIDTH), block.share(1.0)])
            }
            _ => Block::column(4.0, [label, block.grow()]),
        };
        if stretches { block.grow() } else { block }
    }

    fn row(&self, members: &[Node], width: f32) -> Block {
        let all_are = |role: Role| members.iter().all(|member| member.role == role);
        if all_are(Role::Button) {
            return self.buttons(members, width, None);
        }
        if all_are(Role::Fact) {
            // The first matters most, unless they are sums to compare.
            let tiles =
                members
                    .iter()
                    .enumerate()
                    .map(|(place, fact)| match (place, &fact.value) {
                        (_, Some(Value::Coins(_))) => self.tile(fact).grow_from(200.0),
                        (0, _) => self.tile(fact).styled(|it| it.flex_grow = 100.0),
                        _ => self.tile(fact).grow(),
                    });
            return Block::wrapping(10.0, tiles);
        }
        let member = |member: &Node| match member.role {
            Role::Fact => self.chip(member),
            Role::Tool => self.node(member, width),
            Role::Text(_) => {
                let text: Block = self.node(member, width);
                let basis: f32 = text.width().min(0.6 * width);
                text.grow_from(basis)
            }
            _ => self.node(member, width).grow(),
        };
        Block::wrapping(10.0, members.iter().map(member)).aligned()
    }

    fn panel(&self, members: &[Node], width: f32) -> Block {
        let on_sand = Self {
            is_on_dark: false,
            ..*self
        };
        let members = members.iter().map(|it| on_sand.node(it, width - 2.0 * GAP));
        (Block::column(9.0, members).padding(GAP, GAP)).paint(Paint::Well(SAND, 18.0))
    }

    fn steps(&self, members: &[Node], width: f32) -> Block {
        const SIDE: f32 = 38.0;
        let step = |(number, member): (u32, &Node)| {
            let badge: Block = Block::row(0.0, [Block::text(number, self.room.text(23.0, SNOW))])
                .aligned()
                .justified()
                .size(Vec2::splat(SIDE))
                .paint(Paint::Well(self.accent, SIDE));
            let words: Block = match member.role {
                Role::Text(TextStyle::Body) => {
                    Block::text(&member.label, self.style(22.0, self.ink())).of(member)
                }
                _ => self.node(member, width - SIDE - GAP),
            };
            Block::row(GAP, [badge, words.share(1.0)])
        };
        Block::column(GAP, (1..).zip(members).map(step))
    }

    pub(super) fn choices(&self, members: &[Node], width: f32) -> Block {
        const SPACE: f32 = 8.0;
        let blocks: Vec<Block> = members.iter().map(|it| self.node(it, width)).collect();
        let widest: f32 = blocks.iter().map(Block::width).fold(1.0, f32::max);
        let fitting: usize = (((width + SPACE) / (widest + SPACE)) as usize).max(1);
        if fitting < blocks.len() && members.iter().all(|it| it.picture.is_none()) {
            return Block::wrapping(SPACE, blocks.into_iter().map(Block::grow));
        }
        let rows: usize = blocks.len().div_ceil(fitting).max(1);
        Block::grid(blocks.len().div_ceil(rows), SPACE, blocks)
    }

    fn grid(&self, members: &[Node], columns: usize, width: f32) -> Block {
        if columns > MAX_FOLDING_COLUMNS {
            let cells = members.iter().map(|member| self.table_cell(member));
            return Block::grid(columns, 0.0, cells);
        }
        let is_showcase: bool = members.iter().all(|member| member.role == Role::Fact);
        let (gap, padding): (f32, f32) = if is_showcase { (4.0, 8.0) } else { (GAP, 0.0) };
        let cell = |member: &Node| match member.picture {
            Some(_) if is_showcase => self.pictured(member, CREAM, 48.0).of(member),
            _ => self.node(member, width),
        };
        let cells: Vec<Block> = members.iter().map(cell).collect();
        let widest: f32 = cells.iter().map(Block::width).fold(1.0, f32::max);
        let fits =
            |columns: &usize| (widest + gap) * *columns as f32 <= width + gap - 2.0 * padding;
        let divisors = (1..=columns).rev().filter(|it| columns.is_multiple_of(*it));
        let columns: usize = divisors.into_iter().find(fits).unwrap_or(1);
        let grid: Block = Block::grid(columns, gap, cells).padding(padding, padding);
        if is_showcase && members.iter().all(|member| member.picture.is_some()) {
            grid.paint(Paint::Well(INK, 18.0))
        } else {
            grid
        }
    }

    /// A table's cell is narrow, so its marks go under its label.
    fn table_cell(&self, node: &Node) -> Block {
        let color: Option<Color> = node.is_control().then(|| self.button_color(node));
        let style: Text = match (color, &node.role) {
            (Some(color), _) => self.room.text(25.0, text_on(color)),
            (None, Role::Text(_)) => self.room.text(21.0, SLATE),
            (None, _) => self.room.text(23.0, SLATE),
        };
        let cell: Block = Block::column(-3.0, [Block::text(&node.label, style)]).justified();
        let height: f32 = self.room.target(CELL_HEIGHT);
        let Some(color) = color else {
            let is_heading: bool = matches!(node.role, Role::Text(_)) && !node.label.is_empty();
            return cell
                .min_height(if is_heading { 0.0 } else { height })
                .of(node);
        };
        let marks: Block = Block::empty().paint(Paint::Marks(node.marks.clone()));
        (cell.child([marks.min_height(22.0)]))
            .padding_above(3.0, 2.0, 10.0)
            .min_height(height - 2.0 * CELL_MARGIN)
            .paint(Paint::Button(color))
            .of(node)
            .spaced(CELL_MARGIN)
    }
}

/// An icon on a disc in the colour of its emphasis.
pub(super) fn seal(icon: Icon, emphasis: Emphasis, side: f32) -> Block {
    let color: Color = match emphasis {
        Emphasis::Good => LEAF,
        Emphasis::Danger => BERRY,
        Emphasis::Normal | Emphasis::Primary | Emphasis::Quiet => SLATE,
    };
    let icon = Block::leaf(Vec2::splat(0.55 * side), Paint::Icon(icon, SNOW));
    (Block::row(0.0, [icon]).aligned().justified())
        .size(Vec2::splat(side))
        .paint(Paint::Well(color, side))
}
