//! What is on the player's screen, which is what their input is aimed at.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::GameKind;
use tricade_host::menu::Page;

use crate::kit::canvas::size_in_units;
use crate::kit::ease;
use crate::screens::ui::Drawn;
use crate::screens::{self, Flow};
use crate::trace;

pub(super) struct Picture {
    pub(super) drawn: Drawn,
    /// In device pixels.
    pub(super) window: Vec2,
    /// Seconds since its page came up.
    pub(super) age: f32,
    pub(super) dimming: f32,
    /// Whether a command may have changed the page's buttons since they were drawn.
    pub(super) is_stale: bool,
    /// Which of the flow's turns it shows, once something has been drawn.
    turn: Option<u64>,
    /// Whether the trace has these buttons, which it gets once they take presses.
    is_traced: bool,
}

impl Default for Picture {
    fn default() -> Self {
        Self {
            drawn: Drawn::default(),
            window: vec2(1280.0, 720.0),
            age: 0.0,
            dimming: 0.0,
            is_stale: false,
            turn: None,
            is_traced: false,
        }
    }
}

impl Picture {
    /// In canvas units.
    pub(super) fn size(&self) -> Vec2 {
        size_in_units(self.window)
    }

    pub(super) fn is_of(&self, flow: &Flow) -> bool {
        self.turn == Some(flow.turns())
    }

    /// The size at which a game's demo is playing, or a guess before the page's first frame.
    pub(super) fn demo_size(&self, kind: GameKind, flow: &Flow) -> Option<Vec2> {
        let demo = self.drawn.demos.iter().find(|(of, _)| *of == kind);
        (demo.map(|&(_, size)| size)).or_else(|| (!self.is_of(flow)).then(|| self.size()))
    }

    /// The cards that will be where they were, if the next picture is on this window.
    pub(super) fn cards_on(&self, window: Vec2) -> &[Rect] {
        if self.has_settled() && !self.is_stale && window == self.window {
            &self.drawn.cards
        } else {
            &[]
        }
    }

    pub(super) fn animate(&mut self, flow: &Flow, seconds: f32) {
        self.dimming = ease::approach(self.dimming, screens::dimming(flow.page()), 18.0, seconds);
        self.age = if self.is_of(flow) {
            self.age + seconds
        } else {
            0.0
        };
    }

    pub(super) fn replace(&mut self, drawn: Drawn, window: Vec2, flow: &Flow) {
        let has_moved: bool = window != self.window || drawn.labels().ne(self.drawn.labels());
        self.is_traced &= !has_moved && self.is_of(flow);
        (self.drawn, self.window) = (drawn, window.max(Vec2::ONE));
        (self.turn, self.is_stale) = (Some(flow.turns()), false);
        let is_still: bool = self.has_settled() || matches!(flow.page(), Page::Play);
        if !self.is_traced && is_still && flow.is_ready() {
            self.drawn.trace(self.window.x / self.size().x);
            trace::line(|| format!("screen {}", flow.page().name()));
            self.is_traced = true;
        }
    }

    fn has_settled(&self) -> bool {
        self.age >= screens::SLIDE_SECONDS
    }
}
