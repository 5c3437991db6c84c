//! The end of the journey.

use tricade_core::GameKind;

use super::prelude::*;
use crate::journey::ENDING;

pub(super) struct Ending;

impl Page for Ending {
    type Message = Link;

    fn view(&self, now: &Context, controls: &mut Controls<Link>) -> View {
        let picture = Picture::Homecoming(now.options.helmet());
        View::new("ending", Frame::Story, "The End")
            .aside([Node::image(
                picture,
                "The hero comes home with his companions.",
            )])
            .body(ENDING.map(Node::body))
            .actions([controls.button("map", "The map", Link::Journey(GameKind::Hero))])
    }

    fn update(&mut self, link: Link, _: &mut App) -> Step {
        Step::Follow(link)
    }
}
