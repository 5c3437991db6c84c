//! Keys drawn under a text field, for a player who has only a pointer.

use tricade_host::pages::Icon;

use crate::input::{Input, Key};
use crate::kit::button::LIP;
use crate::kit::color::{INK, SAND};
use crate::page::Room;
use crate::page::block::Block;
use crate::page::layout::Act;
use crate::page::paint::Paint;

const ROWS: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm"];
const COLUMNS: f32 = 10.0;
/// Around each key. It takes the key's presses.
const MARGIN: f32 = 3.5;

/// The least width in which every key takes a finger.
pub fn width(room: &Room) -> f32 {
    COLUMNS * room.finger
}

pub fn block(room: &Room) -> Block {
    let key = |name: &str, face: Block, input: Input, shares: f32| {
        (Block::row(0.0, [face]).aligned().justified())
            .padding_above(0.0, 0.0, LIP)
            .min_height(room.target(60.0) - 2.0 * MARGIN)
            .paint(Paint::Button(SAND))
            .target(name, Act::Type(input))
            .spaced(MARGIN)
            .share(shares)
    };
    let word = |word: &str| Block::text(word, room.text(22.0, INK));
    let letter = |letter: char| {
        let name: String = letter.to_string();
        key(&name, word(&name), Input::Char(letter), 1.0)
    };
    let [numbers, top, middle, bottom]: [Block; 4] =
        ROWS.map(|row| Block::row(0.0, row.chars().map(letter)));
    let erase = Block::leaf([24.0; 2].into(), Paint::Icon(Icon::Erase, INK));
    let bottom: Block = bottom.child([
        key("Space", word("space"), Input::Char(' '), 2.1),
        key("Erase", erase, Input::Key(Key::Backspace), 1.0),
    ]);
    Block::column(0.0, [numbers, top, middle, bottom])
}
