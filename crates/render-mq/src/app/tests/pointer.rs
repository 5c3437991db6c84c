//! Clicks, taps, swipes and what a browser sends, which all go by a node's id.

use tricade_host::pages::Link;

use super::*;
use crate::input::{Input, Touch, TouchPhase};

const PHONE: Vec2 = vec2(390.0, 664.0);

impl Rig {
    fn on_a_phone() -> Self {
        let mut rig = Self::at_title();
        rig.window = PHONE;
        rig.app.set_touch(true);
        rig.frame(&[]);
        rig
    }

    fn touch(&mut self, phase: TouchPhase, at: Vec2) {
        self.frame(&[Report::Touch(Touch { phase, id: 1, at })]);
    }

    fn tap(&mut self, at: Vec2) {
        self.touch(TouchPhase::Started, at);
        self.touch(TouchPhase::Ended, at);
    }

    fn scroll(&self) -> f32 {
        self.app.flow.widgets().scroll
    }

    /// The height of the capitals of a line of text, in device pixels.
    fn height_of(&self, line: &str) -> f32 {
        let written = self.canvas.written.iter().find(|it| it.0 == line);
        written.unwrap_or_else(|| panic!("no {line:?}")).1.h
    }
}

#[test]
fn a_save_that_is_named_like_a_button_is_loaded() {
    let mut rig = Rig::playing_hero();
    rig.make_a_move();
    rig.save_as("Try again");
    let saved = rig.hero();
    rig.click(&["Load", "Try again"]);
    assert_eq!((rig.screen(), rig.hero()), ("ready", saved));
    assert!(rig.store().records().unwrap().is_empty());
}

#[test]
fn the_second_half_of_a_double_tap_does_nothing_on_the_page_that_the_first_opened() {
    let mut rig = Rig::on_a_phone();
    let mut landed_on_a_control = 0;
    for label in [
        "Island Hero",
        "Matching Code",
        "Escape Room",
        "Journey",
        "Shop",
    ] {
        rig.app.flow.follow(Link::Title).unwrap();
        rig.wait(0.5);
        let at = rig.pixel_of(label);
        rig.tap(at);
        let opened = rig.app.view().clone();
        let point = rig.app.screen.in_page_units(at);
        landed_on_a_control += u32::from(rig.app.screen.layout.target_at(point, 0.0).is_some());
        rig.tap(at);
        assert_eq!(rig.app.view(), &opened, "{label}");
        assert_eq!(rig.app.toasts.messages().count(), 0, "{label}");
    }
    assert!(landed_on_a_control > 0);
}

#[test]
fn each_quick_tap_on_earlier_goes_back_a_month() {
    let [slowly, quickly] = [true, false].map(|is_slow| {
        let mut rig = Rig::on_a_phone();
        rig.click(&["Today's three", "Calendar"]);
        rig.wait(0.5);
        // A year has months of four, five and six weeks.
        let at = rig.pixel_of("Earlier");
        for _ in 0..12 {
            if is_slow {
                rig.click(&["Earlier"])
            } else {
                rig.tap(at)
            }
        }
        rig.app.view().title.clone()
    });
    assert_eq!(quickly, slowly);
}

#[test]
fn a_list_follows_a_swipe_and_glides_on_and_nothing_is_pressed() {
    let mut rig = Rig::on_a_phone();
    rig.click(&["Shop"]);
    let start = rig.pixel_of("Planets");
    rig.touch(TouchPhase::Started, start);
    rig.touch(TouchPhase::Moved, start - vec2(0.0, 20.0));
    rig.touch(TouchPhase::Moved, start - vec2(0.0, 40.0));
    assert!(
        rig.pixel_of("Planets")
            .abs_diff_eq(start - vec2(0.0, 40.0), 0.1)
    );
    let held = rig.scroll();
    rig.touch(TouchPhase::Ended, start - vec2(0.0, 40.0));
    rig.wait(0.3);
    assert!(rig.scroll() > held + 20.0);
    assert_eq!(
        (rig.screen(), rig.app.toasts.messages().count()),
        ("shop", 0)
    );
}

#[test]
fn the_scroll_bar_follows_the_mouse_until_it_is_let_go() {
    let mut rig = Rig::at_title();
    rig.click(&["Shop"]);
    let scroller = rig.app.screen.layout.scroller.unwrap();
    let top = scroller.track().point() + 4.0;
    rig.frame(&[Report::Click(top), Report::Point(top + vec2(90.0, 700.0))]);
    assert_eq!(rig.scroll(), scroller.range);
    rig.frame(&[Report::Release, Report::Point(top)]);
    assert_eq!(rig.scroll(), scroller.range);
}

#[test]
fn the_timeline_follows_a_finger() {
    let mut rig = Rig::on_a_phone();
    rig.click(&["Island Hero", "More", "Watch bot", "Pause"]);
    rig.wait(0.5);
    let middle = rig.pixel_of("Timeline");
    rig.touch(TouchPhase::Started, middle);
    assert!((rig.app.flow.viewer().unwrap().progress() - 0.5).abs() < 0.02);
    rig.touch(TouchPhase::Moved, vec2(0.0, middle.y));
    assert_eq!(rig.app.flow.viewer().unwrap().progress(), 0.0);
}

#[test]
fn text_grows_with_its_setting_once_the_clicking_has_stopped() {
    for window in [WINDOWS[1], PHONE] {
        let mut rig = Rig::at_title();
        rig.window = window;
        rig.frame(&[]);
        rig.click(&["Settings"]);
        rig.wait(0.5);
        let (before, more) = (rig.height_of("Text size"), rig.pixel_of("Text size up"));
        for _ in 0..5 {
            rig.frame(&[Report::Click(more), Report::Release]);
            rig.wait(0.5);
        }
        rig.wait(1.0);
        assert_eq!(rig.store().settings().0.text_size, 150);
        assert!((rig.height_of("Text size") / before - 1.5).abs() < 0.01);
    }
}

#[test]
fn a_browsers_zoom_enlarges_text() {
    let mut rig = Rig::at_title();
    rig.app = rig.app.following_zoom();
    let heights = [1.0, 1.25, 1.5, 2.0].map(|zoom| {
        rig.canvas.set_pixel_ratio(zoom);
        rig.frame(&[Report::Focus("settings".to_owned())]);
        rig.frame(&[Report::Focus("settings".to_owned())]);
        rig.height_of("Settings")
    });
    assert!(heights.is_sorted_by(|a, b| 1.1 * a < *b), "{heights:?}");
}

#[test]
fn a_browser_can_work_the_pages_by_ids_and_is_told_what_is_in_sight() {
    let mut rig = Rig::on_a_phone();
    rig.app.send(Report::Press("shop".to_owned()));
    rig.frame(&[]);
    let rows = rig.app.view().controls().filter(|it| it.picture.is_some());
    let last = rows.last().unwrap().id.clone();
    let placed = |rig: &Rig| {
        rig.app
            .placed()
            .into_iter()
            .find(|it| it.id == last)
            .unwrap()
    };
    assert_eq!(placed(&rig).visible, None);
    rig.frame(&[Report::Focus(last.clone())]);
    let row = placed(&rig);
    assert!(
        row.visible
            .unwrap()
            .size()
            .abs_diff_eq(row.rect.size(), 0.1)
    );
    assert!(row.rect.bottom() < PHONE.y && row.text_size >= 12.0);
    rig.frame(&[Report::Input(Input::Key(Key::Back))]);
    assert_eq!(rig.screen(), "title");
}

#[test]
fn warnings_take_turns_and_keep_off_the_buttons() {
    let mut rig = Rig::on_a_phone();
    rig.click(&["Island Hero", "How to play"]);
    ["One", "Two"].into_iter().for_each(|it| rig.app.warn(it));
    rig.wait(0.5);
    assert!(rig.app.toasts.messages().eq(["One"]));
    let (_, words) = rig.canvas.written.last().unwrap();
    assert!(words.bottom() < rig.pixel_of("Got it").y - 100.0);
    rig.wait(2.0);
    assert!(rig.app.toasts.messages().eq(["Two"]));
}
