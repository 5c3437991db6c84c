//! What lies straight over a scene: the tools in its corner, a sign, or a story.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_host::pages::{Emphasis, Icon, Picture, View};

use crate::kit::color::{CREAM, GOLD, GRAPE, INK, SNOW};
use crate::kit::layout::{at_least, centered, cut_left, cut_top, inset};
use crate::page::Room;
use crate::page::block::Block;
use crate::page::buttons::icon_button;
use crate::page::layout::{Act, Layer, Layout, Place, Target};
use crate::page::nodes::Builder;
use crate::page::paint::Paint;
use crate::scene::PAUSE_BUTTON;
use crate::scene::hero::homecoming::Homecoming;

/// From one of the corner's tools down to the next, in a scene's units. A clock lies between them.
const CORNER_STEP: f32 = 160.0;
const MARGIN: f32 = 20.0;

/// The areas that take presses for the corner's tools. They keep the place that scenes leave clear.
fn corner_places(view: &View, room: &Room) -> Vec<Rect> {
    let place = |index: usize| {
        let center: Vec2 = PAUSE_BUTTON.center() + vec2(0.0, CORNER_STEP * index as f32);
        let face: Rect = centered(
            center * room.scene_unit,
            PAUSE_BUTTON.size() * room.scene_unit,
        );
        let rect: Rect = at_least(face, room.finger);
        rect.offset((-rect.point()).max(Vec2::ZERO))
    };
    (0..view.corner.len()).map(place).collect()
}

pub fn corner(view: &View, builder: &Builder, layout: &mut Layout) {
    let room: &Room = &builder.room;
    for (node, rect) in view.corner.iter().zip(corner_places(view, room)) {
        let side: f32 = (PAUSE_BUTTON.w * room.scene_unit).max(0.8 * rect.w);
        let color: Color = if node.emphasis == Emphasis::Primary {
            GOLD
        } else {
            CREAM
        };
        let icon: Icon = node.icon.unwrap_or(Icon::Help);
        let button: Block = icon_button(icon, side, Paint::Button(color), INK).of(node);
        layout.put(&button.spaced((rect.w - side) / 2.0), rect, Layer::Fixed);
        if let Some(letter) = node.shortcut.filter(|_| !room.is_touch) {
            let key = Block::text(letter.to_ascii_uppercase(), room.text(23.0, SNOW));
            let key: Block = Block::column(0.0, [key]).paint(Paint::Well(INK, 9.0));
            let at: Vec2 = vec2(rect.center().x, rect.bottom() + 22.0);
            layout.put(&key, centered(at, vec2(34.0, 32.0)), Layer::Fixed);
        }
    }
}

/// Lays a card out in the whole window or, if it would then cover the corner, beside or under that.
pub fn clear_of_corner(
    view: &View,
    builder: &Builder,
    layout: &mut Layout,
    card: fn(&View, &Builder, Rect, &mut Layout),
) {
    let mut area: Rect = builder.room.bounds();
    card(view, builder, area, layout);
    let tools = corner_places(view, &builder.room).into_iter();
    let key_height: f32 = if builder.room.is_touch { 0.0 } else { 40.0 };
    let taken: Option<Rect> = tools.reduce(Rect::combine_with).map(|it| Rect {
        h: it.h + key_height,
        ..it
    });
    let is_covered = |taken: &Rect| {
        let visible = (layout.pieces.iter()).filter_map(|piece| layout.visible(piece.place, 0.0));
        visible.into_iter().any(|rect| rect.overlaps(taken))
    };
    if let Some(taken) = taken.filter(is_covered) {
        if area.w > area.h {
            cut_left(&mut area, taken.right(), 0.0);
        } else {
            cut_top(&mut area, taken.bottom(), 0.0);
        }
        *layout = Layout::new(builder.room);
        card(view, builder, area, layout);
    }
    corner(view, builder, layout);
}

/// A press anywhere presses the sign's action. The scene draws the sign if it has placed that action.
pub fn sign(view: &View, builder: &Builder, layout: &mut Layout) {
    let room: &Room = &builder.room;
    for action in &view.actions {
        if layout.place_of(&action.id).is_none() {
            let words: [Block; 2] = [
                Block::text(&view.title, room.text(48.0, GOLD).shadowed()),
                Block::text(&action.label, room.text(26.0, SNOW)),
            ];
            let sign: Block = Block::column(-4.0, words).padding(12.0, 10.0);
            let width: f32 = (room.size.x - 2.0 * MARGIN).min(600.0);
            let (x, y): (f32, f32) = ((room.size.x - width) / 2.0, 120.0 * room.scene_unit);
            let rect = Rect::new(x, y, width, sign.height(width));
            let mut sign: Block = sign.paint(Paint::Slab(GRAPE));
            sign.node = Some(action.id.clone());
            layout.put(&sign, rect, Layer::Card);
        }
        let (rect, layer): (Rect, Layer) = (room.bounds(), Layer::Fixed);
        layout.targets = vec![Target {
            place: Place { rect, layer },
            name: action.label.clone(),
            act: Act::of(action),
        }];
    }
    corner(view, builder, layout);
}

/// Which paragraph of a story goes with its picture, this many seconds in.
pub fn story_part(view: &View, age: f32) -> usize {
    match view.aside.first().and_then(|node| node.picture.as_ref()) {
        Some(&Picture::Homecoming(helmet)) => {
            let reduced_motion: bool = false;
            Homecoming {
                helmet,
                age,
                reduced_motion,
            }
            .part()
        }
        _ => 0,
    }
}

/// A picture that fills the window, told a paragraph at a time. The title comes with the last.
pub fn story(view: &View, builder: &Builder, part: usize, layout: &mut Layout) {
    let room: &Room = &builder.room;
    for node in &view.aside {
        if let Some(picture) = node.picture.clone() {
            let picture: Block = Block::empty().paint(Paint::Picture(picture, Vec::new()));
            layout.put(&picture.of(node), room.bounds(), Layer::Fixed);
        }
    }
    let area: Rect = inset(room.bounds(), MARGIN);
    let is_last: bool = part + 1 >= view.body.len();
    let actions: Block = builder.buttons(&view.actions, area.w, is_last.then_some(GOLD));
    let actions: Block = Block::row(0.0, [Block::empty().grow(), actions.min_width(200.0)]);
    let size: f32 = (0.12 * room.size.min_element()).min(84.0);
    let title = Block::text(&view.title, room.text(size, GOLD).shadowed());
    let told: Option<Block> = view.body.get(part).map(|node| {
        let words = Block::text(&node.label, room.text((size / 3.0).max(22.0), INK));
        let slab: Block = Block::column(0.0, [words]).padding(MARGIN, 16.0);
        let slab: Block = slab
            .fixed_width(area.w.min(940.0))
            .paint(Paint::Slab(CREAM));
        Block::row(0.0, [slab.of(node)])
            .justified()
            .padding(0.0, 6.0)
    });
    let page: Block = Block::column(0.0, [actions])
        .child(is_last.then_some(title))
        .child([Block::empty().grow()])
        .child(told);
    layout.put_scrolling(&page, area);
}
