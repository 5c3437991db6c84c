//! Turns a page's buttons, tools and choices into blocks.

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};
use tricade_host::pages::{Emphasis, Icon, Node, Picture, Role};

use super::GAP;
use super::block::Block;
use super::nodes::Builder;
use super::paint::Paint;
use crate::kit::Text;
use crate::kit::button::LIP;
use crate::kit::color::{BERRY, GOLD, GRAPE, INK, LEAF, SAND, SLATE, fade, text_on};

pub(super) const BUTTON_HEIGHT: f32 = 62.0;
const LONE_PRIMARY_HEIGHT: f32 = 76.0;
const CHOICE_HEIGHT: f32 = 52.0;
const TOOL_SIDE: f32 = 58.0;
const PICTURE_PADDING: f32 = 5.0;
const SPACE: f32 = 10.0;

/// How a button looks, where its node does not decide.
#[derive(Clone, Copy)]
pub struct ButtonStyle {
    pub color: Color,
    pub height: f32,
    pub has_icon: bool,
}

impl Builder {
    pub(super) fn button_color(&self, node: &Node) -> Color {
        match (&node.role, node.emphasis) {
            (Role::Choice { is_chosen: true }, _) | (_, Emphasis::Primary) => GOLD,
            (Role::Choice { .. }, _) | (_, Emphasis::Quiet) => SAND,
            (_, Emphasis::Normal) => GRAPE,
            (_, Emphasis::Good) => LEAF,
            (_, Emphasis::Danger) => BERRY,
        }
    }

    pub fn button_style(&self, node: &Node) -> ButtonStyle {
        let is_choice: bool = matches!(node.role, Role::Choice { .. });
        ButtonStyle {
            color: self.button_color(node),
            height: if is_choice {
                CHOICE_HEIGHT
            } else {
                BUTTON_HEIGHT
            },
            has_icon: true,
        }
    }

    /// Buttons side by side, on more lines if they need them. They do without their icons if that
    /// saves a line. `plain` is the colour of those that have no emphasis.
    pub fn buttons(&self, nodes: &[Node], width: f32, plain: Option<Color>) -> Block {
        let style = |node: &Node| {
            let style: ButtonStyle = self.button_style(node);
            let plain: Option<Color> = plain.filter(|_| node.emphasis == Emphasis::Normal);
            let color: Color = plain.unwrap_or(style.color);
            ButtonStyle { color, ..style }
        };
        // They are all equally wide where there is room for that.
        let button = |node: &Node| self.styled_button(node, style(node)).of(node);
        let widest: f32 = (nodes.iter().map(|it| button(it).width())).fold(0.0, f32::max);
        let is_roomy: bool =
            width.is_finite() && (widest + GAP) * nodes.len() as f32 <= width + GAP;
        if is_roomy && nodes.iter().all(|node| node.role == Role::Button) {
            return Block::grid(nodes.len(), GAP, nodes.iter().map(button));
        }
        self.styled_buttons(nodes, width, style)
    }

    pub fn styled_buttons(
        &self,
        nodes: &[Node],
        width: f32,
        style: impl Fn(&Node) -> ButtonStyle,
    ) -> Block {
        let row = |has_icon: bool| {
            let button = |node: &Node| {
                let style = ButtonStyle {
                    has_icon,
                    ..style(node)
                };
                let shares: f32 = 1.0 + f32::from(node.emphasis == Emphasis::Primary);
                match node.role {
                    Role::Button => (self.styled_button(node, style).of(node))
                        .styled(|it| it.flex_grow = shares),
                    Role::Tool => self.styled_tool(node, style.color).of(node),
                    _ => self.node(node, width).grow(),
                }
            };
            Block::wrapping(SPACE, nodes.iter().map(button))
        };
        let (with_icons, bare): (Block, Block) = (row(true), row(false));
        if bare.height(width) + SPACE < with_icons.height(width) {
            bare
        } else {
            with_icons
        }
    }

    /// A button on a line of its own, or a choice.
    pub(super) fn button(&self, node: &Node) -> Block {
        let mut style: ButtonStyle = self.button_style(node);
        if node.role == Role::Button && node.emphasis == Emphasis::Primary {
            style.height = LONE_PRIMARY_HEIGHT;
        }
        self.styled_button(node, style)
    }

    fn styled_button(&self, node: &Node, style: ButtonStyle) -> Block {
        let (face, ink): (Paint, Color) = self.face(node, style.color);
        let height: f32 = self.room.target(style.height);
        let content: Block = if node.picture.is_some() {
            self.pictured(node, ink, 66.0).padding_above(
                PICTURE_PADDING,
                PICTURE_PADDING,
                LIP + 1.0,
            )
        } else {
            let size: f32 = ((height - LIP) * 0.46).clamp(22.0, 27.0);
            let label: Text = self.room.text(size, ink);
            let notes = (node.notes.iter()).map(|it| Block::text(it, self.room.text(19.0, ink)));
            let words: Block = Block::column(-5.0, [Block::text(&node.label, label)]).child(notes);
            let icon = |icon: Icon| Block::leaf(Vec2::splat(size), Paint::Icon(icon, ink));
            let has_star: bool = node.marks.iter().any(|mark| mark.is_earned());
            let icon: Option<Block> = (node.icon.filter(|_| style.has_icon))
                .or(has_star.then_some(Icon::Star))
                .map(icon);
            let value: Option<Block> = node.value.as_ref().map(|it| self.value(it, label));
            (Block::row(0.4 * size, icon).child([words]).child(value))
                .aligned()
                .justified()
                .padding_above((0.17 * style.height).min(12.0), 4.0, LIP + 4.0)
        };
        let is_small: bool = node.label.chars().count() <= 3 && node.picture.is_none();
        let button: Block = content.min_height(height).paint(face);
        // A very short label would make the button narrower than a finger.
        if is_small {
            button.min_width(height)
        } else {
            button
        }
    }

    pub(super) fn tool(&self, node: &Node) -> Block {
        self.styled_tool(node, self.button_color(node))
    }

    pub fn styled_tool(&self, node: &Node, color: Color) -> Block {
        let (face, ink): (Paint, Color) = self.face(node, color);
        let side: f32 = self.room.target(TOOL_SIDE);
        icon_button(node.icon.unwrap_or(Icon::Help), side, face, ink)
    }

    /// A picture over its label. A price lies over the picture.
    pub(super) fn pictured(&self, node: &Node, ink: Color, height: f32) -> Block {
        let tag: Option<Block> = node.value.as_ref().map(|value| {
            let tag: Block = self.value(value, self.room.text(17.0, GOLD));
            let tag: Block = tag.padding(5.0, 0.0).paint(Paint::Well(INK, 14.0));
            let width: f32 = tag.width();
            tag.fixed_width(width)
        });
        // A tag may reach over the button's padding.
        let tag_width: f32 = tag.as_ref().map_or(0.0, Block::width) - 2.0 * PICTURE_PADDING;
        let picture: Option<Block> = node.picture.clone().map(|picture| {
            // A landscape needs more width than a figure does.
            let is_wide: bool = matches!(picture, Picture::World(_));
            let width: f32 = if is_wide { 2.0 * height } else { height };
            (Block::empty().paint(Paint::Picture(picture, Vec::new())))
                .min_height(height)
                .min_width(width.max(self.room.finger).max(tag_width))
                .grow()
        });
        let price: Option<Block> = tag.map(|tag| Block::row(0.0, [tag]).justified().floating());
        let label = Block::text(&node.label, self.room.text(20.0, ink));
        Block::column(1.0, picture).child([label]).child(price)
    }

    /// The paint of a button, and the colour of what is written on it.
    pub(super) fn face(&self, node: &Node, color: Color) -> (Paint, Color) {
        match node.role {
            _ if !(node.is_enabled && self.is_ready) => (Paint::Disabled, fade(SLATE, 0.7)),
            Role::Choice { is_chosen: true } => (Paint::Chosen, INK),
            _ => (Paint::Button(color), text_on(color)),
        }
    }
}

pub(super) fn icon_button(icon: Icon, side: f32, face: Paint, ink: Color) -> Block {
    let icon = Block::leaf(Vec2::splat((side - LIP) / 2.0), Paint::Icon(icon, ink));
    (Block::row(0.0, [icon]).aligned().justified())
        .padding_above(0.0, 0.0, LIP)
        .size(vec2(side, side))
        .styled(|it| it.align_self = Some(taffy::AlignSelf::CENTER))
        .paint(face)
}
