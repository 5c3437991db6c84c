//! The shop: helmets and looks, at fixed prices.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_host::progress::{Item, Ownership};

use super::ui::{GAP, Ui};
use super::ware;
use super::{Flow, accent};
use crate::hero::portrait;
use crate::kit::Text;
use crate::kit::button::Button;
use crate::kit::color::{GOLD, GRAPE, INK, LEAF, SAND, SLATE, SNOW, lighten};
use crate::kit::layout::{centered, cut_left, cut_right, cut_top, inset};

const ROW_HEIGHT: f32 = 94.0;
const TAG: Vec2 = vec2(150.0, 50.0);

pub fn draw(flow: &Flow, ui: &mut Ui) {
    let mut page: Rect = ui.closable_card(
        "Shop",
        GRAPE,
        vec2(920.0, if ui.is_tall() { 1200.0 } else { 574.0 }),
    );
    let mut top: Rect = cut_top(&mut page, 48.0, GAP);
    let bank = flow.profile().coins.to_string();
    let chip: Rect = cut_right(&mut top, Text::new(26.0, SNOW).width(&bank) + 76.0, GAP);
    ui.coins(&bank, chip, INK, SNOW);
    ui.canvas.label(
        "Runs and puzzle stars pay into the bank.",
        top,
        Text::new(23.0, SLATE).left(),
    );

    let items: Vec<Item> = Item::all().collect();
    ui.list(page, ROW_HEIGHT, items.len(), |ui, index, row| {
        draw_item(items[index], flow, row, ui)
    });
}

fn draw_item(item: Item, flow: &Flow, row: Rect, ui: &mut Ui) {
    ui.icon_button(
        row,
        item.name(),
        Button::new("").color(SAND),
        flow.intent_for(item),
    );
    let mut face = Rect::new(row.x + 10.0, row.y + 8.0, row.w - 24.0, row.h - 22.0);
    let side: f32 = face.h;
    let picture: Rect = cut_left(&mut face, side, GAP);
    ui.canvas
        .rounded(picture, 14.0, lighten(accent(item.kind()), 0.35));
    ware::draw(ui.canvas, inset(picture, 4.0), item, ui.age);

    let (tag, price): (Rect, String) = (
        centered(cut_right(&mut face, TAG.x, GAP).center(), TAG),
        item.price().to_string(),
    );
    let mut word = |word: &str, color: Color, ink: Color| {
        ui.canvas.rounded(tag, 25.0, color);
        ui.canvas.label(word, tag, Text::new(24.0, ink));
    };
    match (flow.profile().ownership(item), item) {
        (Ownership::Worn, _) => word("In use", LEAF, SNOW),
        (Ownership::Owned, Item::Look(_)) => word("Use", SNOW, INK),
        (Ownership::Owned, Item::Helmet(_)) => word("Yours", SNOW, INK),
        (Ownership::Affordable, _) => ui.coins(&price, tag, GOLD, INK),
        (Ownership::Short(_), _) => ui.coins(&price, tag, SLATE, SNOW),
    }
    if face.w < 420.0 {
        // With no room for the sentence, the picture and the game say enough.
        ui.canvas.label(
            item.name(),
            cut_top(&mut face, 38.0, 0.0),
            Text::new(27.0, INK).left(),
        );
        return ui.canvas.label(
            &item.kind().to_string(),
            face,
            Text::new(23.0, SLATE).left(),
        );
    }
    let name = format!("{}  ·  {}", item.name(), item.kind());
    ui.canvas.label(
        &name,
        cut_top(&mut face, 38.0, 0.0),
        Text::new(27.0, INK).left(),
    );
    ui.canvas
        .label(&item.about(), face, Text::new(23.0, SLATE).left());
}

impl Ui<'_> {
    /// A pill with a coin and a sum on it.
    pub(super) fn coins(&mut self, sum: &str, pill: Rect, color: Color, ink: Color) {
        self.canvas.rounded(pill, pill.h / 2.0, color);
        let style = Text::new(26.0, ink).left();
        let left: Vec2 = pill.center() - vec2((style.width(sum) + 38.0) / 2.0, 0.0);
        self.canvas.circle(left + vec2(14.0, 0.0), 16.5, INK);
        portrait::coin(self.canvas, left + vec2(14.0, 0.0), 14.0);
        self.canvas.text(sum, left + vec2(38.0, 0.0), style);
    }
}
