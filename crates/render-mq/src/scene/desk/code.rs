//! The card of a code that was found in the maze.

use macroquad::math::{Rect, vec2};
use tricade_core::escape::Object;
use tricade_host::pages::{Art, Face};

use super::tile::{Contents, MARGIN, Part, TIGHT, style};
use super::{SMALL, art};

/// Room for a lock and a word.
pub const MIN_WIDTH: f32 = 90.0;
/// Room for the object beside the longest code.
const WIDE: f32 = 186.0;
const OBJECT_WIDTH: f32 = 38.0;

/// A wide card has the object and the whole code on one line. A narrow one breaks after the clue.
pub fn card<'a>(face: &'a Face, gauge: &'a Art, object: Object, width: f32) -> Contents<'a> {
    let mut card = Contents::default();
    let gauge_height: f32 = art::size(gauge).y;
    if width >= WIDE {
        let (left, rest): (f32, f32) = (
            MARGIN + OBJECT_WIDTH,
            width - OBJECT_WIDTH - 2.0 * MARGIN - 2.0,
        );
        card.write(&face.text, (left, rest), style(SMALL), 1.6, false);
        let area = Rect::new(left, card.height + 4.0, rest - 68.0, gauge_height);
        card.parts.push(Part::Art(gauge, area));
        for line in &face.footing {
            card.write(line, (left, rest - 4.0), style(SMALL).right(), 1.5, true);
        }
        let middle = vec2(MARGIN + 2.0 + OBJECT_WIDTH / 2.0, card.height / 2.0);
        card.parts.push(Part::Object(object, middle));
    } else {
        let span: (f32, f32) = (MARGIN + 1.0, width - 2.0 * MARGIN - 2.0);
        card.parts.push(Part::Art(
            gauge,
            Rect::new(span.0, 0.0, span.1, gauge_height),
        ));
        card.height = gauge_height;
        let (clue, rest): (&str, &str) = face
            .text
            .split_at(face.text.find('-').map_or(0, |dash| dash + 1));
        for line in [clue, rest]
            .into_iter()
            .chain(face.footing.iter().map(String::as_str))
        {
            card.write(line, span, style(SMALL), TIGHT, false);
        }
    }
    card
}
