//! Tells a tap from a swipe.

use macroquad::math::Vec2;
pub use macroquad::miniquad::TouchPhase;

use super::Input;

/// A finger that strays this many CSS pixels is swiping, and no longer tapping.
const SLOP: f32 = 12.0;
/// How many CSS pixels of a swipe scroll one row.
const ROW: f32 = 48.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub phase: TouchPhase,
    pub id: u64,
    pub at: Vec2,
}

/// The finger that is working buttons and lists. While it is down, others are ignored.
#[derive(Default)]
pub struct Finger(Option<Contact>);

struct Contact {
    id: u64,
    start: Vec2,
    is_tap: bool,
    rows_scrolled: i32,
    /// Its height now, and when [`Finger::take_swipe`] last reported a swipe.
    y: f32,
    swiped_to: f32,
}

impl Finger {
    /// How far a swipe has pushed the page up since the last call.
    pub fn take_swipe(&mut self) -> f32 {
        let swiping: Option<&mut Contact> = self.0.as_mut().filter(|contact| !contact.is_tap);
        swiping.map_or(0.0, |it| std::mem::replace(&mut it.swiped_to, it.y) - it.y)
    }

    /// What a touch means. Its place is in canvas units, of which `css_pixel` make a CSS pixel.
    pub fn touch(&mut self, Touch { phase, id, at }: Touch, css_pixel: f32) -> Vec<Input> {
        let is_its_own = |contact: &mut Contact| contact.id == id;
        match (phase, &mut self.0) {
            (TouchPhase::Started, None) => {
                self.0 = Some(Contact {
                    id,
                    start: at,
                    is_tap: true,
                    rows_scrolled: 0,
                    y: at.y,
                    swiped_to: at.y,
                });
                vec![Input::Point(at)]
            }
            (TouchPhase::Moved, Some(contact)) if contact.id == id => {
                let moved: Vec2 = (at - contact.start) / css_pixel;
                contact.y = at.y;
                contact.is_tap &= moved.length() < SLOP;
                let rows = (-moved.y / ROW).round() as i32 - contact.rows_scrolled;
                contact.rows_scrolled += rows;
                let scroll = (rows != 0).then_some(Input::Scroll(rows));
                [Input::Point(at)].into_iter().chain(scroll).collect()
            }
            (TouchPhase::Ended | TouchPhase::Cancelled, _) => {
                let lifted = self
                    .0
                    .take_if(is_its_own)
                    .filter(|_| phase == TouchPhase::Ended);
                let tap = lifted.filter(|contact| contact.is_tap);
                Vec::from_iter(tap.map(|contact| Input::Click(contact.start)))
            }
            (TouchPhase::Started | TouchPhase::Moved, _) => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use TouchPhase::{Cancelled, Ended, Moved, Started};
    use macroquad::math::vec2;

    use super::*;

    /// What fingers do apart from pointing. Each touch has its phase, its finger and its height.
    fn acts(touches: &[(TouchPhase, u64, f32)]) -> Vec<Input> {
        let mut finger = Finger::default();
        let meaning = |&(phase, id, y)| {
            finger.touch(
                Touch {
                    phase,
                    id,
                    at: vec2(0.0, y),
                },
                2.0,
            )
        };
        let inputs = touches.iter().flat_map(meaning);
        inputs
            .filter(|input| !matches!(input, Input::Point(_)))
            .collect()
    }

    #[test]
    fn a_tap_counts_once_on_release_where_it_came_down() {
        let click = [Input::Click(vec2(0.0, 50.0))];
        assert_eq!(acts(&[(Started, 1, 50.0), (Moved, 1, 70.0)]), []);
        assert_eq!(
            acts(&[(Started, 1, 50.0), (Moved, 1, 70.0), (Ended, 1, 70.0)]),
            click
        );
        assert_eq!(acts(&[(Started, 1, 50.0), (Cancelled, 1, 50.0)]), []);
        assert_eq!(
            acts(&[
                (Started, 1, 50.0),
                (Started, 2, 9.0),
                (Ended, 2, 9.0),
                (Ended, 1, 50.0)
            ]),
            click
        );
    }

    #[test]
    fn a_swipe_scrolls_and_presses_nothing() {
        let there_and_back = [
            (Started, 1, 400.0),
            (Moved, 1, 200.0),
            (Moved, 1, 400.0),
            (Ended, 1, 400.0),
        ];
        assert_eq!(acts(&there_and_back), [Input::Scroll(2), Input::Scroll(-2)]);
    }
}
