//! Turns the members of a list into rows: a picture, words, and a value or a control at the end.

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};
use taffy::prelude::{auto, length};
use tricade_host::pages::{Emphasis, Icon, Node, Role, Value};

use super::GAP;
use super::block::Block;
use super::buttons::icon_button;
use super::layout::Act;
use super::nodes::{Builder, seal};
use super::paint::Paint;
use crate::kit::Text;
use crate::kit::button::LIP;
use crate::kit::color::{GOLD, GRAPE, INK, LEAF, SAND, SLATE, SNOW, lighten, text_on};

const PICTURE_SIDE: f32 = 62.0;
/// If a row's words would get less width than this, what is beside them moves under them.
const MIN_WORDS_WIDTH: f32 = 250.0;
const ROW_GAP: f32 = 6.0;
const MIN_TWO_COLUMN_WIDTH: f32 = 1080.0;
const SLIDER_WIDTH: f32 = 290.0;

impl Builder {
    /// A list of settings goes down two columns where there is room for them.
    pub(super) fn list(&self, members: &[Node], width: f32) -> Block {
        let is_setting = |row: &Node| match row.role {
            Role::Switch { .. } | Role::Slider { .. } | Role::KeyCapture => true,
            _ => matches!(row.value, Some(Value::Key(_))),
        };
        let rows = |members: &[Node], width: f32| {
            Block::column(ROW_GAP, members.iter().map(|it| self.list_row(it, width)))
        };
        if width < MIN_TWO_COLUMN_WIDTH || !members.iter().all(is_setting) {
            return rows(members, width);
        }
        let (left, right): (&[Node], &[Node]) = members.split_at(members.len().div_ceil(2));
        Block::row(
            GAP,
            [left, right].map(|half| rows(half, width / 2.0).share(1.0)),
        )
    }

    pub(super) fn list_row(&self, node: &Node, width: f32) -> Block {
        let row: Block = match node.role {
            Role::Button | Role::KeyCapture | Role::Choice { .. } => {
                self.pressable_row(node, width)
            }
            Role::Fact => self.fact_row(node, width),
            Role::Switch { is_on } => {
                let switch = Paint::Switch(is_on, self.room.text(22.0, SNOW));
                self.setting_row(node, Block::leaf(vec2(112.0, 42.0), switch))
            }
            Role::Slider { .. } => self.setting_row(node, self.stepper(node)),
            _ => return self.node(node, width),
        };
        if node.children.is_empty() {
            return row.of(node);
        }
        let tools = Block::row(8.0, node.children.iter().map(|tool| self.node(tool, width)));
        let basis: f32 = MIN_WORDS_WIDTH + PICTURE_SIDE + 3.0 * GAP;
        Block::wrapping(
            11.0,
            [row.of(node).grow_from(basis).min_width(0.0), at_end(tools)],
        )
    }

    fn pressable_row(&self, node: &Node, width: f32) -> Block {
        let is_chosen: bool = node.role == Role::Choice { is_chosen: true };
        let (face, _): (Paint, Color) = self.face(node, SAND);
        let pill: Option<Block> = node.value.as_ref().map(|value| {
            let color: Color = match node.emphasis {
                Emphasis::Primary => GOLD,
                Emphasis::Good => LEAF,
                Emphasis::Quiet => SLATE,
                Emphasis::Normal | Emphasis::Danger => SNOW,
            };
            let is_key: bool = matches!(value, Value::Key(_));
            let (size, radius): (Vec2, f32) = if is_key {
                (vec2(200.0, 42.0), 12.0)
            } else {
                (vec2(124.0, 48.0), 24.0)
            };
            let words: Block = self.value(value, self.room.text(24.0, text_on(color)));
            (Block::row(0.0, [words]).aligned().justified())
                .padding(GAP, 2.0)
                .min_height(size.y)
                .min_width(size.x)
                .paint(Paint::Well(color, radius))
        });
        let lead: Option<Block> = (self.row_picture(node))
            .or_else(|| node.icon.map(|icon| seal(icon, node.emphasis, 52.0)));
        let end: Block = Block::row(10.0, self.marks(node, 34.0)).child(pill);
        let note_ink: Color = if is_chosen { INK } else { SLATE };
        (self.row_contents(node, lead, end, (INK, note_ink), width))
            .padding_above(12.0, 6.0, LIP + 6.0)
            .min_height(self.room.finger)
            .paint(face)
    }

    fn fact_row(&self, node: &Node, width: f32) -> Block {
        let (color, ink, value_ink, size): (Color, Color, Color, f32) = match node.emphasis {
            Emphasis::Primary => (INK, SNOW, GOLD, 32.0),
            Emphasis::Good => (lighten(LEAF, 0.72), INK, INK, 24.0),
            _ => (SAND, INK, INK, 24.0),
        };
        let style = self.room.text(size, value_ink).right();
        let value: Option<Block> = node.value.as_ref().map(|value| self.value(value, style));
        let icon = |icon: Icon| Block::leaf(Vec2::splat(22.0), Paint::Icon(icon, ink));
        let end: Block = Block::row(10.0, self.marks(node, 34.0))
            .child(value)
            .child(node.icon.map(icon));
        let note_ink: Color = if color == SAND { SLATE } else { ink };
        (self.row_contents(node, self.row_picture(node), end, (ink, note_ink), width))
            .padding(GAP, 8.0)
            .paint(Paint::Well(color, 16.0))
    }

    fn setting_row(&self, node: &Node, control: Block) -> Block {
        (self.row_contents(node, None, control, (INK, SLATE), 0.0))
            .padding(GAP, 2.0)
            .min_height(self.room.target(56.0) + 4.0)
            .paint(Paint::Well(SAND, 16.0))
    }

    fn row_picture(&self, node: &Node) -> Option<Block> {
        let paint = Paint::Picture(node.picture.clone()?, Vec::new());
        Some(Block::leaf(Vec2::splat(PICTURE_SIDE), paint))
    }

    fn row_contents(
        &self,
        node: &Node,
        lead: Option<Block>,
        end: Block,
        (ink, note_ink): (Color, Color),
        width: f32,
    ) -> Block {
        let (label, note): (Text, Text) = (
            self.room.text(26.0, ink).left(),
            self.room.text(20.0, note_ink).left(),
        );
        // The notes share a line if the row is wide enough for that and whatever is beside them.
        let joined: String = node.notes.join("  ·  ");
        let is_joined: bool =
            node.notes.len() > 1 && note.width(&joined) + PICTURE_SIDE + MIN_WORDS_WIDTH <= width;
        let notes: &[String] = if is_joined { &[joined] } else { &node.notes };
        let widths = notes.iter().map(|line| note.width(line));
        let basis: f32 = widths
            .fold(label.width(&node.label), f32::max)
            .min(MIN_WORDS_WIDTH);
        let notes = notes.iter().map(|line| Block::text(line, note));
        let words: Block = Block::column(-4.0, [Block::text(&node.label, label)]).child(notes);
        let rest: Block = Block::wrapping(0.0, [words.grow_from(basis), at_end(end.aligned())])
            .styled(|it| it.gap.width = length(GAP))
            .aligned();
        Block::row(GAP, lead)
            .child([rest.grow().min_width(0.0)])
            .aligned()
    }

    /// A slider's value over its notches, between a button that lowers it and one that raises it.
    fn stepper(&self, node: &Node) -> Block {
        let side: f32 = self.room.target(48.0);
        let step = |icon: Icon, way: &str, steps: i32| {
            let act = Act::Step(node.id.clone(), steps);
            icon_button(icon, side, Paint::Button(GRAPE), SNOW)
                .target(format_args!("{} {way}", node.label), act)
        };
        let style = self.room.text(23.0, INK);
        let value: Option<Block> = node.value.as_ref().map(|value| self.value(value, style));
        let notches: Block = Block::empty().paint(Paint::Notches(slider_share(node)));
        let gauge: Block = Block::column(0.0, value).child([notches.min_height(12.0)]);
        let (less, more) = (step(Icon::Left, "down", -1), step(Icon::Right, "up", 1));
        Block::row(8.0, [less, gauge.grow(), more]).fixed_width(SLIDER_WIDTH)
    }
}

/// Where a slider stands in its range, from 0 to 1.
pub(super) fn slider_share(node: &Node) -> f32 {
    match &node.role {
        Role::Slider {
            position, range, ..
        } => {
            let length: u32 = range.end() - range.start();
            position.saturating_sub(*range.start()) as f32 / length.max(1) as f32
        }
        _ => 0.0,
    }
}

/// Keeps a block at the right end of its line.
fn at_end(block: Block) -> Block {
    block.styled(|it| it.margin.left = auto())
}
