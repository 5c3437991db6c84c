//! The title: the logo, a card for each game, and rows of buttons, over a bot that plays.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_host::pages::{Node, Picture, View};

use super::logo::LOGO_SIZE;
use crate::kit::color::{CREAM, SLATE};
use crate::kit::layout::{centered, cut_right, is_upright};
use crate::page::block::Block;
use crate::page::buttons::ButtonStyle;
use crate::page::layout::{Layer, Layout};
use crate::page::nodes::Builder;
use crate::page::paint::Paint;
use crate::page::{GAP, game_color};

const CARD_GAP: f32 = 22.0;
const CARDS_WIDTH: f32 = 620.0;
const MAX_SIZE: Vec2 = vec2(1500.0, 1480.0);
/// The picture on a card is never smaller than this.
const MIN_PICTURE: Vec2 = vec2(110.0, 90.0);

/// Whether there is room to see the bot beside the cards.
pub fn is_wide(room: Vec2) -> bool {
    room.x >= 1240.0 && !is_upright(room)
}

pub fn lay_out(view: &View, builder: &Builder, layout: &mut Layout) {
    let bounds: Rect = builder.room.bounds();
    let margin: f32 = (0.1 * bounds.size().min_element() - 42.0).clamp(16.0, 28.0);
    let mut area: Rect = centered(bounds.center(), bounds.size().min(MAX_SIZE) - 2.0 * margin);
    let (games, rows): (&[Node], &[Node]) = match view.body.split_first() {
        Some((games, rows)) => (&games.children, rows),
        None => (&[], &[]),
    };
    let progress = |width: f32| {
        let tall = |node: &Node| ButtonStyle {
            height: 78.0,
            ..builder.button_style(node)
        };
        let resume: Option<Block> = (!view.aside.is_empty()).then(|| {
            // Continue's note wraps sooner than the tool beside it moves to another line.
            (builder.buttons(&view.aside, f32::INFINITY, Some(CREAM)))
                .styled(|it| it.flex_wrap = taffy::FlexWrap::NoWrap)
        });
        let rows = rows
            .iter()
            .map(move |row| builder.styled_buttons(&row.children, width, tall).of(row));
        Block::column(GAP, resume).child(rows)
    };
    let menu = |width: f32| builder.buttons(&view.actions, width, Some(CREAM));
    let logo = |height: f32| Block::empty().paint(Paint::Logo).min_height(height);

    if is_wide(bounds.size()) {
        let right: Rect = cut_right(&mut area, CARDS_WIDTH, CARD_GAP);
        let left: [Block; 3] = [logo(150.0), Block::empty().grow(), progress(area.w)];
        layout.put(&Block::column(0.0, left), area, Layer::Card);
        let cards = games
            .iter()
            .map(|it| card(it, builder, Some(292.0)).share(1.0));
        let column: Block = Block::column(CARD_GAP, cards).child([menu(right.w)]);
        return layout.put_scrolling(&column, right);
    }
    let is_stacked: bool = is_upright(bounds.size()) || area.w < 3.0 * 170.0;
    let logo_height: f32 = (LOGO_SIZE.y * area.w / LOGO_SIZE.x)
        .min(0.16 * area.h)
        .min(170.0);
    let page = |words_width: Option<f32>| {
        let cards = games.iter().map(|it| card(it, builder, words_width));
        let cards: Block = if is_stacked {
            Block::column(CARD_GAP, cards.map(Block::grow))
        } else {
            Block::row(CARD_GAP, cards.map(|card| card.share(1.0)))
        };
        let cards: Block = cards.padding_above(0.0, 0.0, 8.0).grow();
        Block::column(
            GAP,
            [logo(logo_height), cards, progress(area.w), menu(area.w)],
        )
    };
    let words_width: Option<f32> = is_stacked.then_some((0.6 * area.w).min(292.0));
    layout.put_scrolling(&page(words_width), area);
}

/// A game's card. Its words are beside its picture if they are given a width, and else under it.
fn card(node: &Node, builder: &Builder, words_width: Option<f32>) -> Block {
    let color = match &node.picture {
        Some(Picture::Demo(setup)) => game_color(setup.kind()),
        _ => SLATE,
    };
    let is_roomy: bool = words_width.map_or(builder.room.size.x > 980.0, |width| width > 280.0);
    let name = builder.room.text(if is_roomy { 34.0 } else { 27.0 }, color);
    let tagline = |note: &String| Block::text(note, builder.room.text(19.0, SLATE));
    let words: Block = Block::column(0.0, [Block::text(&node.label, name)])
        .child(node.notes.iter().map(tagline))
        .justified();
    let picture: Option<Block> = node.picture.clone().map(|picture| {
        let mut block: Block = Block::empty().paint(Paint::Picture(picture, Vec::new()));
        // The picture shows a sign while its card has the focus.
        block.node = Some(node.id.clone());
        block
            .min_height(MIN_PICTURE.y)
            .min_width(MIN_PICTURE.x)
            .grow()
    });
    let card: Block = match words_width {
        Some(width) => Block::row(8.0, picture).child([words.fixed_width(width)]),
        None => Block::column(8.0, picture).child([words]),
    };
    card.padding(12.0, 12.0).paint(Paint::Card).of(node)
}
