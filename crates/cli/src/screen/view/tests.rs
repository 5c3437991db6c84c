//! Every page that a random walk comes to is laid out at random sizes.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ratatui::layout::Rect;
use tricade_core::matching::MatchingGame;
use tricade_host::pages::{Frame, Link, Node, Role, View};
use tricade_host::platform::Simulated;
use tricade_host::{MAX_NAME_CHARS, Session, Store};

use super::layout::Layout;
use super::{focus, hotkeys};
use crate::screen::Pages;
use crate::screen::input::Press;

const PAGES: [&str; 17] = [
    "title",
    "set-up",
    "how-to-play",
    "today",
    "calendar",
    "journey",
    "shop",
    "saves",
    "records",
    "settings",
    "keys",
    "typing",
    "pause",
    "question",
    "results",
    "share",
    "unfinished",
];

fn assert_nothing_overlaps_or_is_cut(view: &View, layout: &Layout, screen: Rect) {
    assert!(layout.window.height > 0 || layout.body.is_empty());
    for (cells, room) in [(&layout.body, layout.window), (&layout.fixed, screen)] {
        for (place, cell) in cells.iter().enumerate() {
            assert!(
                cell.area.x >= room.x && cell.area.right() <= room.right(),
                "{cell:?}"
            );
            assert!(
                cell.area.bottom() <= room.bottom() + layout.max_scroll,
                "{cell:?}"
            );
            assert!(
                cell.lines
                    .iter()
                    .all(|it| it.width() <= cell.area.width.into()),
                "{cell:?}"
            );
            assert!(
                !cells[..place]
                    .iter()
                    .any(|it| it.area.intersects(cell.area)),
                "{cell:?}"
            );
        }
    }
    assert!(
        !layout
            .fixed
            .iter()
            .any(|cell| cell.area.intersects(layout.window))
    );

    let cells = || layout.body.iter().chain(&layout.fixed);
    let squeezed = |text: String| text.replace(' ', "");
    let shown = squeezed(
        cells()
            .flat_map(|it| &it.lines)
            .map(ToString::to_string)
            .collect(),
    );
    for node in view.nodes().filter(|it| matches!(it.role, Role::Text(_))) {
        let is_shown =
            shown.contains(&squeezed(node.label.clone())) || node.label == layout.heading;
        assert!(is_shown, "{:?} is missing", node.label);
    }
}

fn assert_the_keys_reach_every_control(view: &View, layout: &Layout) {
    let stops = layout.stops();
    let mut reached: Vec<&str> = Vec::from_iter(stops.first().map(|it| it.1.id.as_str()));
    let mut next = 0;
    while let Some(&from) = reached.get(next) {
        for press in [Press::Up, Press::Down, Press::Left, Press::Right] {
            let to = focus::step(layout, from, press).map(|stop| stop.id.as_str());
            reached.extend(to.filter(|id| !reached.contains(id)));
        }
        next += 1;
    }
    let mut ids: HashSet<String> = reached.iter().map(ToString::to_string).collect();
    ids.extend(hotkeys::way_out(view).map(|node| node.id.clone()));
    for focus in reached.iter().map(|id| view.node(id)).chain([None]) {
        let keys = hotkeys::of(view, focus, |id| stops.iter().any(|it| it.1.id == id));
        let found = ('0'..='z').filter_map(|key| hotkeys::find(&keys, Press::Char(key)));
        ids.extend(found.map(str::to_owned));
    }
    for control in view.controls() {
        assert!(ids.contains(&control.id), "no key reaches {}", control.id);
    }
}

#[test]
fn every_page_fits_at_any_size_and_its_controls_can_be_reached() {
    let store = Store::on(Arc::<Simulated>::default(), "data");
    for number in 0..24 {
        let mut session = Session::<MatchingGame>::start(&store, Default::default(), None);
        let name = format!(
            "{number:02}{}",
            "冒".repeat(number * (MAX_NAME_CHARS - 2) / 23)
        );
        session.save(&name).unwrap();
    }
    let mut pages = Pages::new(store);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(7);
    let mut seen = BTreeSet::new();
    let mut has_scrolled = false;
    for step in 0.. {
        let missed: Vec<_> = PAGES.iter().filter(|page| !seen.contains(*page)).collect();
        assert!(step < 5000, "the walk missed {missed:?}");
        if step >= 500 && missed.is_empty() {
            break;
        }
        let view = pages.view().clone();
        seen.insert(view.name);
        let size = (random.random_range(78..200), random.random_range(22..60));
        for (columns, rows) in [(78, 22), size] {
            if !matches!(view.frame, Frame::Play | Frame::Sign | Frame::Dock) {
                println!("{} at {columns}x{rows}", view.name);
                let screen = Rect::new(0, 0, columns, rows);
                let layout = Layout::of(&view, screen);
                assert_nothing_overlaps_or_is_cut(&view, &layout, screen);
                assert_the_keys_reach_every_control(&view, &layout);
                has_scrolled |= layout.max_scroll > 0;
            }
        }
        // These would leave the program, write outside its folder, or run the slow solver.
        let is_wanted = |it: &&Node| !["quit", "export", "bot"].contains(&it.id.as_str());
        let controls: Vec<&Node> = view.controls().filter(is_wanted).collect();
        match random.random_range(0..40) {
            0 => pages.follow_or_say(Link::Title),
            1..6 => pages.back(),
            _ => _ = pages.press(&controls[random.random_range(0..controls.len())].id),
        }
        pages.skip_to_results();
        (0..3).for_each(|_| pages.advance(Duration::from_millis(250)));
    }
    assert!(has_scrolled);
}
