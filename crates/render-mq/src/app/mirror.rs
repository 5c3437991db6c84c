//! What a browser needs in order to lay real elements over the page's nodes.

use macroquad::math::Rect;

use super::{App, Flow};
use crate::input::Report;
use crate::kit::layout::scaled;
use crate::page::Layout;

/// Where a node was last drawn, in CSS pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    pub id: String,
    pub rect: Rect,
    /// The part of it that has not been scrolled out of sight.
    pub visible: Option<Rect>,
    /// The size of its text.
    pub text_size: f32,
}

#[cfg_attr(
    not(target_family = "wasm"),
    allow(dead_code, reason = "tests use only part of it")
)]
impl App {
    /// Leaves the text of fields and codes to the browser, which can select and paste it.
    pub fn with_native_text(mut self) -> Self {
        self.has_native_text = true;
        self
    }

    /// Never draws a page smaller than one unit to a CSS pixel, so that zooming in enlarges it.
    pub fn following_zoom(mut self) -> Self {
        self.screen.display.follows_zoom = true;
        self
    }

    /// Adds something that the player did to the next frame's input.
    pub fn send(&mut self, report: Report) {
        self.reports.push_back(report);
    }

    pub fn warn(&mut self, trouble: impl std::fmt::Display) {
        self.toasts.warn(trouble);
    }

    pub fn flow(&self) -> &Flow {
        &self.flow
    }

    /// The view that [`placed`](Self::placed) speaks of.
    #[cfg(test)]
    pub fn view(&self) -> &tricade_host::pages::View {
        &self.screen.view
    }

    pub fn focused(&self) -> Option<&str> {
        self.flow.widgets().focus.as_deref()
    }

    /// What a screen reader should say now: the new toasts, and what has happened in the game.
    pub fn take_announcements(&mut self) -> Vec<String> {
        let news: Vec<String> = self.flow.take_news();
        // Speech could not keep up with a run in real time, and would drown its sounds.
        let is_too_fast: bool = self.flow.is_running();
        let news = news.into_iter().filter(|_| !is_too_fast);
        self.toasts.take_unannounced().chain(news).collect()
    }

    pub fn placed(&self) -> Vec<Placed> {
        let (layout, scroll): (&Layout, f32) = (&self.screen.layout, self.flow.widgets().scroll);
        let pixels: f32 = 1.0 / layout.room.css_pixel;
        let placed = |(id, place): (&String, &_)| {
            let visible: Option<Rect> = layout.visible(*place, scroll);
            let text_size: Option<f32> = visible.and_then(|_| layout.text_size_in(place.rect));
            Placed {
                id: id.clone(),
                rect: scaled(layout.on_screen(*place, scroll), pixels),
                visible: visible.map(|rect| scaled(rect, pixels)),
                text_size: text_size.unwrap_or(layout.room.min_text) * pixels,
            }
        };
        layout.nodes.iter().map(placed).collect()
    }
}
