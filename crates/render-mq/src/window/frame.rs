//! One frame, on a desktop or in a browser: input goes to the app, and its picture and sound come out.

use std::time::Duration;

use macroquad::input::clear_input_queue;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::math::Vec2;
use macroquad::miniquad::window::screen_size;
use macroquad::window::clear_background;
use tricade_host::Settings;
use tricade_host::pages::Request;

use crate::app::App;
use crate::input::{Listener, Report};
use crate::kit::Canvas;
use crate::kit::color::INK;
use crate::sound::Speaker;
use crate::window::platform::{Desktop, ThreadTime};

pub struct Frames {
    subscriber: usize,
    listener: Listener,
    canvas: Canvas,
    /// What the desktop was last told.
    is_fullscreen: bool,
    is_typing: bool,
}

impl Frames {
    pub fn new(app: &App) -> Self {
        let canvas = Canvas::on_window();
        Self {
            subscriber: register_input_subscriber(),
            listener: Listener::default(),
            canvas: if app.settings().msaa {
                canvas.without_feathering()
            } else {
                canvas
            },
            is_fullscreen: app.settings().fullscreen,
            is_typing: false,
        }
    }

    /// Takes what the player did, and then `last`.
    pub fn update(
        &mut self,
        app: &mut App,
        desktop: &mut impl Desktop,
        speaker: &mut Speaker,
        elapsed: Duration,
        last: Option<Report>,
    ) {
        repeat_all_miniquad_input(&mut self.listener, self.subscriber);
        // macroquad keeps every typed character until it is asked for.
        clear_input_queue();
        let reports = self.listener.take_reports(desktop, self.is_typing, elapsed);
        app.update(reports.into_iter().chain(last), elapsed);
        sound(app, speaker);

        for request in app.take_requests() {
            match request {
                Request::Copy(text) => {
                    if let Some(has_worked) = desktop.copy(text) {
                        app.flow_mut().copied(has_worked);
                    }
                }
                Request::PickFile => desktop.pick_file(),
                Request::ShowGuide => desktop.show_guide(),
            }
        }
        if self.is_fullscreen != app.settings().fullscreen {
            self.is_fullscreen = !self.is_fullscreen;
            desktop.set_fullscreen(self.is_fullscreen);
        }
        if self.is_typing != app.is_typing() {
            self.is_typing = !self.is_typing;
            desktop.set_typing(self.is_typing);
        }
    }

    /// Returns the CPU time that drawing took, apart from the driver's.
    pub fn draw(&mut self, app: &mut App, pixel_ratio: f32) -> Duration {
        clear_background(INK);
        let started = ThreadTime::now();
        self.canvas.set_pixel_ratio(pixel_ratio);
        app.draw(&mut self.canvas, Vec2::from(screen_size()));
        started
            .elapsed()
            .saturating_sub(self.canvas.take_driver_time())
    }
}

fn sound(app: &mut App, speaker: &mut Speaker) {
    let settings: &Settings = app.settings();
    let volume = |percent: u8| {
        if settings.muted {
            0.0
        } else {
            f32::from(percent) / 100.0
        }
    };
    speaker.set_volumes(
        volume(settings.effects_volume),
        volume(settings.music_volume),
    );
    speaker.set_music(Some(app.music()));
    app.take_sounds().for_each(|sound| speaker.play(sound));
}
