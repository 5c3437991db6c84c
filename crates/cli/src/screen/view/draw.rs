//! Draws a page that has been laid out.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use tricade_host::pages::{Accent, Frame, Node, Picture, Role, View};

use super::column::{Cell, MARKER_COLUMNS};
use super::hotkeys::{self, Hotkey};
use super::layout::Layout;
use super::{Renderer, dock, entered, journey, title};
use crate::screen::backdrop::Backdrop;
use crate::screen::input::Press;
use crate::screen::paint::{Canvas, Rgb, palette};
use crate::screen::scene::map;
use crate::screen::widget::{Shortcut, Surface, Target, row, strong, tinted, wrap};
use crate::screen::{Pages, play};

impl Renderer {
    pub fn draw(&mut self, pages: &Pages, backdrop: &Backdrop, surface: &mut Surface) {
        if self.screen != surface.area() {
            (self.screen, self.revision) = (surface.area(), None);
        }
        let focus: Option<&Node> = self.focused(pages);
        let (view, layout): (&View, &Layout) = (pages.view(), &self.layout);
        draw_scene(pages, layout, backdrop, surface);
        match view.frame {
            Frame::Play | Frame::Sign => return,
            Frame::Dock => return dock::draw(view, surface),
            Frame::Card | Frame::Dialog if layout.map.is_none() => surface.dim(),
            _ => surface.hotspots.clear(),
        }
        draw_border(view, layout, surface);

        let id: &str = focus.map_or("", |node| &node.id);
        let scroll: u16 = layout.scroll_to(id, pages.widgets().scroll);
        let has_suggestion: bool = pages.widgets().edited.as_deref() != Some(id);
        let screen: Rect = surface.area();
        let body = layout.body.iter().map(|cell| (cell, scroll, layout.window));
        for (cell, scroll, window) in body.chain(layout.fixed.iter().map(|cell| (cell, 0, screen)))
        {
            let area: Rect = draw_cell(cell, scroll, window, surface);
            let Some(stop) = cell.stop.as_ref().filter(|_| !area.is_empty()) else {
                continue;
            };
            surface.node_hotspot(area, &stop.id);
            mark_arrows(cell, view.node(&stop.id), area, surface);
            if let Some(node) = focus.filter(|node| node.id == stop.id) {
                draw_focus(node, has_suggestion, cell, area, surface);
                draw_about(&stop.about, view, layout.about, surface);
            }
        }
        draw_scroll_marks(layout, scroll, surface);
        self.draw_keys(pages, focus, surface);
    }

    fn draw_keys(&self, pages: &Pages, focus: Option<&Node>, surface: &mut Surface) {
        let view: &View = pages.view();
        let role: Option<&Role> = focus.map(|node| &node.role);
        if !pages.is_ready() || role == Some(&Role::KeyCapture) {
            return surface.shortcuts(&[]);
        }
        let is_typing: bool = matches!(role, Some(Role::Field { .. }));
        let effect: Option<String> = focus.map(|node| match entered(view, node) {
            target if target.id != node.id => target.label.to_lowercase(),
            _ if matches!(node.role, Role::Switch { .. }) => "switch".to_owned(),
            _ => "choose".to_owned(),
        });
        let way_out: String =
            hotkeys::way_out(view).map_or("back".into(), |it| it.label.to_lowercase());
        let hotkeys: Vec<Hotkey> = self.hotkeys(view, focus);

        let mut keys: Vec<Shortcut> = Vec::from_iter(self.moving_keys().filter(|_| !is_typing));
        match (role, &effect) {
            (Some(Role::Slider { .. }), _) => {
                keys.push(Shortcut::new("←→", "change", Press::Right))
            }
            (Some(Role::Choice { .. }), _)
                if view.primary().is_none() && self.layout.map.is_some() => {}
            (_, effect) => keys.extend(
                effect
                    .iter()
                    .map(|it| Shortcut::new("Enter", it, Press::Enter)),
            ),
        }
        if is_typing {
            keys.push(Shortcut::new("Del", "clear", Press::Delete));
        } else {
            keys.extend(hotkeys.iter().map(Hotkey::shortcut));
        }
        keys.extend((self.layout.map.is_some()).then_some(Shortcut::new(
            "Tab",
            "next game",
            Press::Tab,
        )));
        keys.extend((pages.can_go_back()).then(|| Shortcut::new("Esc", &way_out, Press::Escape)));
        // The first ones are the easiest to guess.
        while keys.len() > 1 && surface.shortcuts_width(&keys) > surface.area().width {
            keys.remove(0);
        }
        surface.shortcuts(&keys);
    }

    fn moving_keys(&self) -> Option<Shortcut<'static>> {
        if self.scrolled(0, Press::Down).is_some() {
            return Some(Shortcut::new("↑↓", "scroll", Press::Down));
        }
        let areas: Vec<Rect> = self.layout.stops().into_iter().map(|it| it.0).collect();
        let has_neighbours =
            |are_level: bool| areas.windows(2).any(|it| (it[0].y == it[1].y) == are_level);
        let arrows: &str = match (has_neighbours(true), has_neighbours(false)) {
            (true, true) => "←↑↓→",
            (true, false) => "←→",
            (false, true) => "↑↓",
            (false, false) => return None,
        };
        Some(Shortcut::new(arrows, "move", Press::Down))
    }
}

/// Draws what lies behind the page: its own picture, the game, or the bot.
fn draw_scene(pages: &Pages, layout: &Layout, backdrop: &Backdrop, surface: &mut Surface) {
    let view: &View = pages.view();
    if view.frame == Frame::Title {
        return title::draw_picture(view, backdrop, layout.picture, surface);
    }
    for picture in view.aside.iter().filter_map(|node| node.picture.as_ref()) {
        match picture {
            Picture::Map(track, helmet) => {
                return journey::draw_picture(track, *helmet, layout.picture, surface);
            }
            Picture::Homecoming(helmet) => {
                let mut canvas: Canvas = surface.canvas(layout.picture, (78, 24));
                map::draw_homecoming(&mut canvas, *helmet);
                return canvas.show(surface.buffer);
            }
            _ => {}
        }
    }
    if layout.is_bare {
        return;
    }
    if pages.playing().is_some() || pages.viewer().is_some() {
        play::draw(pages, surface);
    } else {
        backdrop.draw(surface);
    }
}

fn draw_border(view: &View, layout: &Layout, surface: &mut Surface) {
    let color: Rgb = match view.accent {
        Accent::Good => palette::GREEN,
        Accent::Danger => palette::RED,
        Accent::Plain | Accent::Game(_) => palette::GOLD,
    };
    if layout.is_bare {
        surface.line(layout.panel, 0, strong(&layout.heading, color));
    } else {
        surface.panel(layout.panel, "");
        let heading = Rect {
            x: layout.panel.x + 1,
            width: layout.panel.width - 2,
            ..layout.panel
        };
        if !layout.heading.is_empty() {
            surface.line(heading, 0, strong(format!(" {} ", layout.heading), color));
        }
    }
}

/// Draws the lines of a cell that are in the window, and returns the area that they take.
fn draw_cell(cell: &Cell, scroll: u16, window: Rect, surface: &mut Surface) -> Rect {
    let mut drawn: Option<Rect> = None;
    for (index, line) in (0..).zip(&cell.lines) {
        let y: Option<u16> = cell.area.y.saturating_add(index).checked_sub(scroll);
        let Some(y) = y.filter(|y| (window.top()..window.bottom()).contains(y)) else {
            continue;
        };
        let area = Rect::new(cell.area.x, y, cell.area.width, 1);
        surface.line(area, 0, line.clone());
        drawn = Some(drawn.map_or(area, |above| above.union(area)));
    }
    drawn.unwrap_or_default()
}

/// Lets a click on either of a slider's arrows move it.
fn mark_arrows(cell: &Cell, node: Option<&Node>, mut area: Rect, surface: &mut Surface) {
    let Some(Node {
        id,
        role: Role::Slider { position, step, .. },
        ..
    }) = node
    else {
        return;
    };
    for span in &cell.lines[0].spans {
        area.width = span.width() as u16;
        let to: Option<u32> = match span.content.trim() {
            "◄" => Some(position.saturating_sub(*step)),
            "►" => Some(position + step),
            _ => None,
        };
        (surface.hotspots).extend(to.map(|to| (area, Target::Slide(id.clone(), to))));
        area.x += area.width;
    }
}

fn draw_focus(node: &Node, has_suggestion: bool, cell: &Cell, area: Rect, surface: &mut Surface) {
    if let Role::Field { .. } = node.role {
        let color: Rgb = if has_suggestion {
            palette::CYAN
        } else {
            palette::TEXT
        };
        return surface.buffer.set_style(area, Color::from(color));
    }
    let first: Option<&str> = cell.lines[0].spans.first().map(|span| &*span.content);
    if first.is_some_and(|it| it.trim().is_empty() && it.len() == usize::from(MARKER_COLUMNS)) {
        surface.line(area, 0, "►");
    }
    // Reversed, so that it shows where there are no colours.
    let style = Style::new()
        .fg(palette::GOLD.into())
        .bg(palette::PANEL.into());
    (surface.buffer).set_style(row(area, 0), style.reversed().not_bold());
}

fn draw_about(about: &str, view: &View, area: Rect, surface: &mut Surface) {
    for (index, words) in (0..).zip(wrap(about, area.width)) {
        let line: Line = match view.frame {
            Frame::Title => tinted(words, palette::TEXT).into_centered_line(),
            _ => tinted(words, palette::MUTED).into(),
        };
        surface.line(area, index, line);
    }
}

/// Says on the border that there is more above or below.
fn draw_scroll_marks(layout: &Layout, scroll: u16, surface: &mut Surface) {
    let edges = Rect {
        width: layout.panel.width.saturating_sub(2),
        ..layout.panel
    };
    let marks: [(bool, u16, &str); 2] = [
        (scroll > 0, 0, " ▲ more "),
        (
            scroll < layout.max_scroll,
            edges.height.saturating_sub(1),
            " ▼ more ",
        ),
    ];
    for (_, index, words) in marks.into_iter().filter(|mark| mark.0) {
        let line: Line = tinted(words, palette::CYAN).into_right_aligned_line();
        surface.line(edges, index, line);
    }
}
