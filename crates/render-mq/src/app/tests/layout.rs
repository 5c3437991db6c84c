//! The layout as a property: at any size of window and of text, everything can be read and pressed.
//!
//! To test a screen, bring a [`Rig`] to it and call [`check`].

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use macroquad::math::Rect;
use tricade_host::pages::{Frame, Node, Role, Value};

use super::*;
use crate::kit::ease::scatter;
use crate::kit::layout::{inset, scaled};
use crate::kit::{MIN_TARGET_PIXELS, MIN_TEXT_PIXELS};
use crate::page::{Display, Layer, Widgets};

/// How many random displays each screen is drawn on, besides the smallest ones.
const RANDOM_DISPLAYS: u32 = 8;
/// Of a text's size.
const CAPITAL_HEIGHT: f32 = 0.73;
/// A longer word may be broken across lines.
const MAX_WHOLE_WORD: usize = 14;

/// Fails if the screen that is up has a fault on any of some displays, which `name` seeds. A game's
/// scene is checked too while it has the controls.
pub(crate) fn check(name: &str, rig: &mut Rig) {
    let includes_scene = matches!(rig.app.view().frame, Frame::Play | Frame::Sign);
    let faults = faults(name, rig, includes_scene);
    assert!(faults.is_empty(), "{name}: {faults:#?}");
}

/// The smallest window either way up, and then windows of up to 4K with any size of text.
fn displays(name: &str) -> Vec<Display> {
    let seed = BuildHasherDefault::<DefaultHasher>::default().hash_one(name) as u32;
    let mut draws = (0..).map(|draw: u32| scatter(seed.wrapping_add(draw)));
    let mut draw = || draws.next().unwrap();
    let smallest = [
        (320.0, 480.0, 1.0),
        (320.0, 480.0, 1.5),
        (480.0, 320.0, 1.5),
    ];
    let smallest = smallest.map(|(width, height, text_scale)| Display {
        window: vec2(width, height),
        pixel_ratio: 1.0,
        text_scale,
        follows_zoom: false,
        is_touch: true,
    });
    let random = (0..RANDOM_DISPLAYS).map(|_| {
        // Half of them are no larger than a tablet, where the room is tight.
        let short = 320.0 * (2160.0_f32 / 320.0).powf(draw().powi(2));
        let long = (short * (1.0 + 1.4 * draw())).clamp(480.0, 3840.0);
        let size = if draw() < 0.5 {
            vec2(short, long)
        } else {
            vec2(long, short)
        };
        let pixel_ratio = (1.0 + 3.0 * draw()).floor().min(2160.0 / short);
        let is_touch = draw() < 0.5;
        Display {
            window: (size * pixel_ratio).ceil(),
            pixel_ratio,
            text_scale: 1.0 + (6.0 * draw()).floor() / 10.0,
            follows_zoom: !is_touch && draw() < 0.3,
            is_touch,
        }
    });
    smallest.into_iter().chain(random).collect()
}

impl Rig {
    pub(super) fn show_on(&mut self, display: Display) {
        self.window = display.window;
        self.canvas.set_pixel_ratio(display.pixel_ratio);
        self.app.screen.display.follows_zoom = display.follows_zoom;
        self.app.set_touch(display.is_touch);
        let percent = (100.0 * display.text_scale).round() as u8;
        self.app.flow.change_settings(|it| it.text_size = percent);
        // A scene learns of the new size in the frame after it was first drawn.
        self.frame_of(Duration::ZERO, &[]);
        self.frame_of(Duration::ZERO, &[]);
    }
}

fn faults(name: &str, rig: &mut Rig, includes_scene: bool) -> BTreeSet<String> {
    let (usual, scroll) = (rig.app.screen.display, rig.app.flow.widgets().scroll);
    let mut faults = BTreeSet::new();
    rig.app.toasts = <_>::default();
    for display in displays(name) {
        rig.show_on(display);
        let mut found = [target_faults(rig), unreachable_controls(rig)].concat();
        let mut seen = Vec::new();
        let scroller = rig.app.screen.layout.scroller;
        let (range, step) = scroller.map_or((0.0, 1.0), |it| (it.range, 0.8 * it.port.h));
        for page in 0..=(range / step).ceil() as u32 {
            rig.app.flow.widgets_mut().scroll = range.min(page as f32 * step);
            rig.frame_of(Duration::ZERO, &[]);
            let first = if includes_scene {
                0
            } else {
                rig.canvas.scene_lines
            };
            found.extend(text_faults(rig, &rig.canvas.written[first..]));
            seen.extend(
                rig.canvas.written[first..]
                    .iter()
                    .map(|(line, _)| line.clone()),
            );
        }
        found.extend(missing_words(rig, &seen.join(" ")));
        let size = (display.window / display.pixel_ratio).round();
        let place = format!("{size} x{}", display.text_scale);
        faults.extend(found.iter().map(|fault| format!("{place}: {fault}")));
    }
    rig.show_on(usual);
    rig.app.flow.widgets_mut().scroll = scroll;
    faults
}

fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = inset(outer, -0.6);
    outer.contains(inner.point()) && outer.contains(inner.point() + inner.size())
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.intersect(b)
        .is_some_and(|both| both.size().min_element() > 0.6)
}

/// The controls that must be on screen. In the editor, a finger uses the tool on the land itself.
fn needed_controls(rig: &Rig) -> impl Iterator<Item = &Node> {
    let draws_by_finger = rig.app.is_editing() && rig.app.bindings().is_touch;
    (rig.app.view().controls()).filter(move |node| !(draws_by_finger && node.id == "use"))
}

fn target_faults(rig: &Rig) -> Vec<String> {
    let (layout, view) = (&rig.app.screen.layout, rig.app.view());
    let window = layout.room.bounds();
    let mut faults = Vec::new();
    if let Some(scroller) = layout.scroller
        && (!holds(window, scroller.port) || scroller.port.h < 1.5 * layout.room.finger)
    {
        faults.push(format!("what scrolls has only {:?}", scroller.port));
    }
    for (index, target) in layout.targets.iter().enumerate() {
        let (name, rect) = (&target.name, target.place.rect);
        let pixels = rect.size() / layout.room.css_pixel;
        if pixels.min_element() < MIN_TARGET_PIXELS - 0.1 {
            faults.push(format!("{name:?} is only {pixels}"));
        }
        let room = match layout
            .scroller
            .filter(|_| target.place.layer == Layer::Scrolled)
        {
            Some(it) => Rect {
                h: it.port.h + it.range,
                ..it.port
            },
            None => window,
        };
        if !holds(room, rect) {
            faults.push(format!("{name:?} is out of bounds"));
        }
        // A slider's buttons lie on its row, and a sign takes presses everywhere.
        let others = layout.targets[..index].iter().filter(|other| {
            (other.act.node() != target.act.node() || other.act.node().is_none())
                && other.place.rect != window
        });
        for other in others {
            let rects = if other.place.layer == target.place.layer {
                Some((rect, other.place.rect))
            } else {
                (layout.visible(target.place, 0.0)).zip(layout.visible(other.place, 0.0))
            };
            if rects.is_some_and(|(a, b)| overlap(a, b)) {
                faults.push(format!("{name:?} overlaps {:?}", other.name));
            }
        }
    }
    let has_target = |node: &&Node| {
        layout
            .targets
            .iter()
            .any(|it| it.act.node() == Some(&node.id))
    };
    let unplaced = needed_controls(rig).filter(|it| view.frame != Frame::Play && !has_target(it));
    faults.extend(unplaced.map(|node| format!("{:?} has no place", node.label)));
    faults
}

fn unreachable_controls(rig: &Rig) -> Vec<String> {
    let (layout, view) = (&rig.app.screen.layout, rig.app.view());
    let Some(first) = view.focus.clone().filter(|_| view.frame != Frame::Play) else {
        return Vec::new();
    };
    let mut reached = vec![first];
    for from in 0.. {
        let Some(id) = reached.get(from).cloned() else {
            break;
        };
        // Left and Right move a slider, and not the focus.
        let is_slider = matches!(view.node(&id).unwrap().role, Role::Slider { .. });
        let arrows = [Key::Up, Key::Down, Key::Left, Key::Right];
        for &key in &arrows[..if is_slider { 2 } else { 4 }] {
            let mut widgets = Widgets::default();
            widgets.focus = Some(id.clone());
            while widgets.focus.as_ref() == Some(&id) && widgets.step(key, view, layout) {}
            reached.extend(widgets.focus.filter(|to| !reached.contains(to)));
        }
    }
    // A dock's timeline may stand between its buttons, which Tab reaches.
    let missed =
        needed_controls(rig).filter(|it| view.frame != Frame::Dock && !reached.contains(&it.id));
    (missed.map(|node| format!("no arrow reaches {:?}", node.label))).collect()
}

/// Each line comes with the box of its capitals, in device pixels.
fn text_faults(rig: &Rig, lines: &[(String, Rect)]) -> Vec<String> {
    let (screen, view) = (&rig.app.screen, rig.app.view());
    let (layout, display) = (&screen.layout, screen.display);
    let lines = lines.iter().filter(|(line, rect)| {
        // A sign that is about to pop up has no size yet.
        rect.h > 0.0 && !line.is_empty()
    });
    let in_page = |rect| scaled(rect, layout.room.size.x / display.window.x);
    let is_logo =
        |line: &str| view.frame == Frame::Title && line.len() == 1 && "TRICADE".contains(line);
    let lines = Vec::from_iter(
        lines
            .filter(|it| !is_logo(&it.0))
            .map(|(line, rect)| (line, in_page(*rect))),
    );
    // A line that straddles the edge of what scrolls is on its way in or out.
    let is_passing = |rect: Rect| {
        let edges = (layout.scroller.iter()).flat_map(|it| [it.port.y, it.port.bottom()]);
        edges
            .into_iter()
            .any(|edge| (rect.center().y - edge).abs() < 2.0 * rect.h + 8.0)
    };
    let mut faults = Vec::new();
    for (index, &(line, rect)) in lines.iter().enumerate() {
        let pixels = rect.h / CAPITAL_HEIGHT / layout.room.css_pixel;
        if pixels < MIN_TEXT_PIXELS * display.text_scale - 0.1 {
            faults.push(format!("{line:?} is {pixels:.1} px"));
        }
        let is_as_written = view
            .nodes()
            .any(|node| words_of(node).contains(line.as_str()));
        if line.ends_with('…') && !is_as_written {
            faults.push(format!("{line:?} is cut short"));
        }
        if display.is_touch && line.contains("Click ") {
            faults.push(format!("{line:?} speaks to a mouse"));
        }
        if is_passing(rect) {
            continue;
        }
        if !holds(layout.room.bounds(), rect) {
            faults.push(format!("{line:?} is off the screen"));
        }
        let under = lines[..index]
            .iter()
            .find(|it| overlap(it.1, rect) && !is_passing(it.1) && it.0 != line);
        faults.extend(under.map(|(other, _)| format!("{line:?} overlaps {other:?}")));
        let straddled = screen
            .visible_targets()
            .find(|&(_, it)| overlap(it, rect) && !holds(it, rect));
        if let Some((target, _)) = straddled.filter(|_| view.frame != Frame::Play) {
            faults.push(format!("{line:?} sticks out of {:?}", target.name));
        }
    }
    faults
}

fn words_of(node: &Node) -> String {
    let value = node.value.iter().map(|value| match value {
        Value::Coins(coins) => coins.to_string(),
        words => words.to_string(),
    });
    let parts = [node.label.clone()].into_iter().chain(value);
    Vec::from_iter(parts.chain(node.notes.clone())).join(" ")
}

/// The words of the page that scrolling through it never showed whole.
fn missing_words(rig: &Rig, seen: &str) -> Vec<String> {
    let view = rig.app.view();
    if !matches!(
        view.frame,
        Frame::Card | Frame::Dialog | Frame::Sheet | Frame::Title
    ) {
        return Vec::new();
    }
    let pictured = view
        .nodes()
        .filter(|it| matches!(it.role, Role::Group(_)) && it.picture.is_some());
    let pictured = Vec::from_iter(pictured.flat_map(Node::descendants));
    let is_written = |node: &&Node| match node.role {
        Role::Tool | Role::Picture | Role::Field { .. } => false,
        Role::Fact if view.frame == Frame::Sheet => node.marks.is_empty(),
        _ => !pictured.contains(node),
    };
    let all = Vec::from_iter(view.nodes().filter(is_written).map(words_of)).join(" ");
    let missing =
        (all.split(' ')).filter(|word| word.len() <= MAX_WHOLE_WORD && !seen.contains(word));
    (missing.map(|word| format!("{word:?} is broken or not shown"))).collect()
}

#[test]
fn every_page_can_be_read_and_pressed_at_any_size() {
    let (mut found, mut stops, mut scrolled) = (Vec::new(), 0, BTreeSet::new());
    tour::tour(|rig| {
        stops += 1;
        let name = format!("{} (stop {stops})", rig.screen());
        found.extend(
            faults(&name, rig, false)
                .iter()
                .map(|it| format!("{name} at {it}")),
        );
        let usual = rig.app.screen.display;
        rig.show_on(displays(&name)[2]);
        scrolled.extend(rig.app.screen.layout.scroller.map(|_| rig.screen()));
        rig.show_on(usual);
    });
    assert!(found.is_empty(), "{}", found.join("\n"));
    assert!(scrolled.len() > 10, "only {scrolled:?} had to scroll");
}

#[test]
fn the_check_finds_a_page_that_is_too_large_for_its_window() {
    let mut rig = Rig::at_title();
    rig.click(&["Today's three", "Calendar"]);
    rig.show_on(Display {
        window: vec2(200.0, 300.0),
        ..displays("")[0]
    });
    assert!(target_faults(&rig).iter().any(|it| it.contains("is only")));
    let lines = &rig.canvas.written[rig.canvas.scene_lines..];
    assert!(text_faults(&rig, lines).iter().any(|it| it.contains(" px")));
}
