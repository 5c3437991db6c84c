//! Where the cards and the lock lie on the desk, and what can be pointed at.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::escape::mystery::{Dial, Digit, ListedWord, Mystery};

use super::exit;
use super::pad::PadKey;
use super::picture::{self, Mark};
use crate::kit::layout::{centered, cut_bottom, cut_left, cut_right, cut_top, grid, inset};
use crate::scene::PAUSE_BUTTON;

const GAP: f32 = 12.0;
const PENCIL_REACH: f32 = 28.0;
/// The least room for the cards side by side, and for them one above another.
const WIDE: Vec2 = vec2(1200.0, 720.0);
const TALL: Vec2 = vec2(720.0, 1280.0);
/// From this width, as on a phone, the two buttons stand side by side and are a finger high.
const SPACIOUS: f32 = 1450.0;
/// A window of an odd shape leaves a margin around this.
const LARGEST_WIDE: Vec2 = vec2(1580.0, 860.0);
const LARGEST_TALL: Vec2 = vec2(860.0, 1700.0);

/// Something on the desk that takes a click, or the keyboard's focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeskSpot {
    Dial(Dial),
    Key(Digit),
    Word(ListedWord),
    Try,
    Hint,
    /// The button that leads back to the room.
    Room,
    /// The strip with the hints, which leafs back through them.
    Message,
    /// A card whose object is not searched yet.
    Missing(usize),
    /// A place for a pencil mark, which is the `number`th on the desk.
    Cell {
        number: usize,
        mark: Mark,
    },
    Fact(usize),
    Pad(PadKey),
}

#[derive(Clone, Copy)]
pub struct CardLayout {
    pub whole: Rect,
    /// For the object that the card came from.
    pub badge: Rect,
    /// It has the shape of [`picture::SIZE`].
    pub picture: Rect,
    pub caption: Rect,
}

/// Everything is in layout units, which are the canvas's times `zoom`.
pub struct DeskLayout {
    pub zoom: f32,
    pub whole: Rect,
    pub question: Rect,
    pub entries: Rect,
    pub cards: [CardLayout; 3],
    pub message: Rect,
    /// The lock's brass plate.
    pub plate: Rect,
    pub dials: [Rect; 3],
    pub keys: Vec<Rect>,
    pub try_button: Rect,
    pub hint: Rect,
    pub room: Rect,
}

impl DeskLayout {
    pub fn new(size: Vec2) -> Self {
        let [wide, tall]: [f32; 2] = [WIDE, TALL].map(|least| (size / least).min_element());
        let (zoom, is_wide): (f32, bool) = (wide.max(tall), wide >= tall);
        let whole = Rect::new(0.0, 0.0, size.x / zoom, size.y / zoom);
        let largest: Vec2 = if is_wide { LARGEST_WIDE } else { LARGEST_TALL };
        let mut rest: Rect = inset(centered(whole.center(), whole.size().min(largest)), GAP);

        let mut question: Rect = cut_top(&mut rest, if is_wide { 74.0 } else { 104.0 }, GAP);
        let corner: f32 = PAUSE_BUTTON.right() / zoom + GAP - question.x;
        cut_left(&mut question, corner.max(0.0), 0.0);
        let entries: Rect = cut_right(&mut question, if is_wide { 184.0 } else { 130.0 }, GAP);

        let mut plate: Rect = cut_bottom(&mut rest, if is_wide { 108.0 } else { 292.0 }, GAP / 2.0);
        let message: Rect = cut_bottom(&mut rest, if is_wide { 60.0 } else { 92.0 }, GAP);
        let (buttons, dials, keys, try_button): (Vec<Rect>, Rect, Vec<Rect>, Rect);
        if is_wide {
            buttons = match plate.w > SPACIOUS {
                true => grid(
                    inset(cut_right(&mut plate, 264.0, 0.0), GAP / 2.0),
                    2,
                    1,
                    GAP,
                )
                .collect(),
                false => grid(cut_right(&mut plate, 160.0, GAP), 1, 2, GAP).collect(),
            };
            let mut row: Rect = inset(plate, GAP);
            dials = cut_left(&mut row, 0.2 * plate.w + 10.0, GAP);
            try_button = cut_right(&mut row, 96.0, GAP);
            keys = grid(row, 10, 1, 4.0).collect();
        } else {
            let mut rows: Rect = inset(plate, GAP);
            let mut row: Rect = cut_top(&mut rows, 84.0, GAP);
            dials = cut_left(&mut row, 264.0, GAP);
            try_button = cut_left(&mut row, 104.0, GAP);
            buttons = grid(row, 2, 1, GAP).collect();
            keys = grid(rows, 5, 2, 8.0).collect();
        }
        let cards = if is_wide {
            grid(rest, 3, 1, GAP)
        } else {
            grid(rest, 1, 3, GAP)
        };
        Self {
            zoom,
            whole,
            question,
            entries,
            cards: three(cards).map(|card| CardLayout::new(card, is_wide)),
            message,
            plate,
            dials: three(grid(dials, 3, 1, 9.0)),
            keys,
            try_button,
            hint: buttons[0],
            room: buttons[1],
        }
    }

    /// Every spot with its area, in the order that Tab visits them.
    pub fn spots(&self, mystery: &Mystery) -> Vec<(DeskSpot, Rect)> {
        let mut spots = Vec::from_iter(Dial::ALL.map(DeskSpot::Dial).into_iter().zip(self.dials));
        spots.extend(
            (0..)
                .map_while(Digit::new)
                .map(DeskSpot::Key)
                .zip(self.keys.iter().copied()),
        );
        if mystery.theme().is_none() {
            let words = mystery.words().iter().map(|&word| DeskSpot::Word(word));
            spots.extend(words.zip(exit::word_areas(&self.cards[2])));
        }
        spots.extend([
            (DeskSpot::Try, self.try_button),
            (DeskSpot::Hint, self.hint),
            (DeskSpot::Room, self.room),
        ]);
        if mystery.hints().len() > 1 {
            spots.push((DeskSpot::Message, self.message));
        }
        let Some(theme) = mystery.theme() else {
            spots.extend(
                (0..)
                    .map(DeskSpot::Fact)
                    .zip(exit::fact_areas(&self.cards[1], mystery.facts().len())),
            );
            return spots;
        };
        for (place, (object, card)) in theme.objects().into_iter().zip(&self.cards).enumerate() {
            let Some((_, evidence)) = mystery.evidence().find(|&(holder, _)| holder == object)
            else {
                spots.push((DeskSpot::Missing(place), card.whole));
                continue;
            };
            for (mark, area) in picture::cells(evidence) {
                spots.push((
                    DeskSpot::Cell {
                        number: spots.len(),
                        mark,
                    },
                    card.place(area),
                ));
            }
        }
        spots
    }
}

/// The spot under a point, or else a pencil's place that is close by, since some are narrow.
pub fn spot_at(spots: &[(DeskSpot, Rect)], at: Vec2) -> Option<DeskSpot> {
    let distance = |area: Rect| at.distance(at.clamp(area.point(), area.point() + area.size()));
    let reach = |spot: DeskSpot| {
        if matches!(spot, DeskSpot::Cell { .. }) {
            PENCIL_REACH
        } else {
            0.0
        }
    };
    spots
        .iter()
        .filter(|&&(spot, area)| distance(area) <= reach(spot))
        .min_by(|(_, one), (_, other)| distance(*one).total_cmp(&distance(*other)))
        .map(|&(spot, _)| spot)
}

impl CardLayout {
    fn new(whole: Rect, is_upright: bool) -> Self {
        let mut rest: Rect = inset(whole, 10.0);
        let (badge, mut caption): (Rect, Rect);
        if is_upright {
            caption = cut_bottom(&mut rest, 92.0, 4.0);
            badge = cut_left(&mut caption, 50.0, 6.0);
        } else {
            caption = cut_right(&mut rest, 0.36 * whole.w, GAP);
            badge = cut_top(&mut caption, 54.0, 0.0);
        }
        let scale: f32 = (rest.size() / picture::SIZE).min_element();
        Self {
            whole,
            badge,
            picture: centered(rest.center(), picture::SIZE * scale),
            caption,
        }
    }

    pub fn scale(&self) -> f32 {
        self.picture.w / picture::SIZE.x
    }

    /// Where an area of the picture lies on the desk.
    pub fn place(&self, area: Rect) -> Rect {
        centered(
            self.picture.point() + area.center() * self.scale(),
            area.size() * self.scale(),
        )
    }
}

fn three(mut cells: impl Iterator<Item = Rect>) -> [Rect; 3] {
    std::array::from_fn(|_| cells.next().unwrap_or_default())
}
