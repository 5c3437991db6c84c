//! The controls of a game that plays itself, all on the bottom row.

use ratatui::layout::Rect;
use ratatui::text::Line;
use tricade_host::pages::{Arrangement, Emphasis, Node, Role, View};

use super::hotkeys::{self, Hotkey};
use super::nodes::is_button;
use crate::screen::Pages;
use crate::screen::input::Press;
use crate::screen::paint::palette;
use crate::screen::widget::{Shortcut, Surface, Target, row, strong, tinted};

const MIN_TIMELINE_COLUMNS: u16 = 8;

/// The nodes that have keys of their own here.
struct Parts<'v> {
    toggle: Option<&'v Node>,
    timeline: Option<&'v Node>,
    speeds: &'v [Node],
}

impl<'v> Parts<'v> {
    fn of(view: &'v View) -> Self {
        let speeds: Option<&Node> =
            (view.nodes()).find(|node| node.role == Role::Group(Arrangement::Choices));
        Self {
            toggle: (view.controls()).find(|it| is_button(it) && it.emphasis == Emphasis::Primary),
            timeline: (view.controls()).find(|node| matches!(node.role, Role::Slider { .. })),
            speeds: speeds.map_or(&[], |group| &group.children),
        }
    }

    fn speed(&self) -> Option<usize> {
        (self.speeds.iter()).position(|node| node.role == Role::Choice { is_chosen: true })
    }

    fn hotkeys(&self, view: &View) -> Vec<Hotkey> {
        let own = self
            .toggle
            .into_iter()
            .chain(self.timeline)
            .chain(self.speeds);
        hotkeys::of(view, None, |id| own.clone().any(|node| node.id == id))
    }
}

pub fn press(pages: &mut Pages, press: Press) {
    let view: View = pages.view().clone();
    let parts = Parts::of(&view);
    let timeline: &str = parts.timeline.map_or("", |node| &node.id);
    let speed = |step: isize| parts.speeds.get(parts.speed()?.checked_add_signed(step)?);
    let pressed: Option<&Node> = match press {
        Press::Escape | Press::Char('q') => return pages.back(),
        Press::Char('.') => return pages.step_slider(timeline, 1),
        Press::Char(',') => return pages.step_slider(timeline, -1),
        Press::Char('r') | Press::Home => return pages.slide(timeline, 0),
        Press::End => return pages.slide(timeline, u32::MAX),
        Press::Char(' ') | Press::Enter | Press::Control(_) => parts.toggle,
        Press::Right | Press::Char('+' | '=') => speed(1),
        Press::Left | Press::Char('-') => speed(-1),
        _ => hotkeys::find(&parts.hotkeys(&view), press).and_then(|id| view.node(id)),
    };
    if let Some(node) = pressed {
        pages.press(&node.id);
    }
}

pub fn draw(view: &View, surface: &mut Surface) {
    let parts = Parts::of(view);
    let toggle: String = (parts.toggle).map_or_else(String::new, |node| node.label.to_lowercase());
    let speed: &str = parts.speed().map_or("", |place| &parts.speeds[place].label);
    // Few terminal fonts have legible fractions, and ASCII has none.
    let speed: String = format!("speed {}", speed.replace('¼', "1/4").replace('½', "1/2"));
    let hotkeys: Vec<Hotkey> = parts.hotkeys(view);
    let mut shortcuts: Vec<Shortcut> = vec![
        Shortcut::new("Space", &toggle, Press::Char(' ')),
        Shortcut::new("←→", &speed, Press::Right),
        Shortcut::new(", .", "skip", Press::Char('.')),
    ];
    shortcuts.extend(hotkeys.iter().map(Hotkey::shortcut));
    shortcuts.push(Shortcut::new("Esc", "back", Press::Escape));

    let bar: Rect = row(surface.area(), surface.area().height - 1);
    let keys_width: u16 = surface.shortcuts_width(&shortcuts).min(bar.width);
    let left = Rect {
        width: bar.width - keys_width,
        ..bar
    };
    surface.clear(bar, palette::NIGHT);
    surface.shortcuts_in(Rect::new(left.right(), bar.y, keys_width, 1), &shortcuts);
    // Where room is short, the title keeps only its first part.
    let mut name = Line::from(strong(format!(" {} ", view.title), palette::TEXT));
    if name.width() as u16 + 2 * MIN_TIMELINE_COLUMNS > left.width {
        let first: &str = view.title.split(',').next().unwrap_or_default();
        name = strong(format!(" {first} "), palette::TEXT).into();
    }
    let name_width: u16 = (name.width() as u16).min(left.width);
    surface.line(left, 0, name);
    if let Some(timeline) = parts.timeline {
        let area = Rect::new(
            name_width,
            bar.y,
            (left.width - name_width).saturating_sub(1),
            1,
        );
        draw_timeline(timeline, area, surface);
    }
}

fn draw_timeline(node: &Node, area: Rect, surface: &mut Surface) {
    let (
        Role::Slider {
            position, range, ..
        },
        last @ 1..,
    ) = (&node.role, u32::from(area.width.saturating_sub(1)))
    else {
        return;
    };
    let length: u32 = (range.end() - range.start()).max(1);
    let done: u32 = (position - range.start()).min(length) * last / length;
    let line: Line = tinted("━".repeat(done as usize) + "●", palette::GOLD)
        + tinted("─".repeat((last - done) as usize), palette::EDGE);
    surface.line(area, 0, line);
    for (column, cell) in (0..).zip(area.columns()) {
        let position: u32 = range.start() + column * length / last;
        (surface.hotspots).push((cell, Target::Slide(node.id.clone(), position)));
    }
}
