//! The renderer of host's pages. It lays a view's nodes out, draws them, and takes keys and clicks to them.

mod column;
mod dock;
mod draw;
mod focus;
mod hotkeys;
mod journey;
mod layout;
mod nodes;
mod rows;
#[cfg(test)]
mod tests;
mod title;

use std::collections::HashSet;

use ratatui::layout::Rect;
use tricade_core::share::SharedGame;
use tricade_host::pages::{Frame, Icon, Link, Node, Role, Spot, View};

use super::Pages;
use super::input::Press;
use super::widget::Field;
use column::Stop;
use hotkeys::Hotkey;
use layout::Layout;

/// What is remembered about one open page.
#[derive(Default)]
pub struct Widgets {
    /// The control that the player has moved to.
    focus: Option<String>,
    scroll: u16,
    /// The field whose text is no longer a suggestion.
    edited: Option<String>,
}

/// Keeps the top page's layout until its view or the screen changes.
pub struct Renderer {
    screen: Rect,
    layout: Layout,
    /// The flow's count of revisions when the layout was made.
    revision: Option<u64>,
}

impl Default for Renderer {
    /// Keys can arrive before the first frame, so it starts with a common size.
    fn default() -> Self {
        Self {
            screen: Rect::new(0, 0, 80, 24),
            layout: Layout::default(),
            revision: None,
        }
    }
}

impl Renderer {
    /// Whether keys should come just as they were typed.
    pub fn is_typing(&mut self, pages: &Pages) -> bool {
        let role: Option<&Role> = self.focused(pages).map(|node| &node.role);
        matches!(role, Some(Role::Field { .. } | Role::KeyCapture))
    }

    pub fn press(&mut self, pages: &mut Pages, press: Press) {
        if pages.view().frame == Frame::Dock {
            return dock::press(pages, press);
        }
        let node: Option<Node> = self.focused(pages).cloned();
        let id: &str = node.as_ref().map_or("", |node| &node.id);
        let steps: i32 = if press == Press::Left { -1 } else { 1 };
        match (press, node.as_ref().map(|node| &node.role)) {
            (_, Some(Role::KeyCapture)) => {
                pages.bind(id, press.key().filter(|_| press != Press::Escape))
            }
            (Press::Escape | Press::Control(_), _) => pages.back(),
            (Press::Enter, Some(_)) => {
                let target: Option<&Node> = node.as_ref().map(|it| entered(pages.view(), it));
                let target: String = target.map(|it| it.id.clone()).unwrap_or_default();
                pages.press(&target);
            }
            (
                Press::Char(_) | Press::Backspace | Press::Delete | Press::Right,
                Some(Role::Field { .. }),
            ) => {
                self.edit(pages, |field| field.press(press));
            }
            _ if !pages.is_ready() && !matches!(press, Press::Char(_)) => pages.press_nothing(),
            (Press::Left | Press::Right, Some(Role::Slider { .. })) => pages.step_slider(id, steps),
            (Press::Left | Press::Right, Some(Role::Switch { .. })) => _ = pages.press(id),
            (Press::Tab, _) if self.layout.map.is_some() => next_tab(pages),
            (Press::Char(_) | Press::Delete, _) => {
                let hotkeys: Vec<Hotkey> = self.hotkeys(pages.view(), node.as_ref());
                match hotkeys::find(&hotkeys, press) {
                    Some(id) => _ = pages.press(id),
                    None if press == Press::Char('q') && pages.view().frame == Frame::Card => {
                        pages.back()
                    }
                    None => pages.press_nothing(),
                }
            }
            _ => self.move_focus(pages, id, press),
        }
    }

    /// A first click on a row with tools only selects it, so that the mouse can reach them too.
    pub fn click(&mut self, pages: &mut Pages, id: &str, spot: Spot) {
        let had_focus: bool = self.focused(pages).is_some_and(|node| node.id == id);
        let has_tools: bool = pages
            .view()
            .node(id)
            .is_some_and(|it| !it.children.is_empty());
        self.set_focus(pages, id);
        if had_focus || !has_tools {
            pages.tap(id, spot);
        }
    }

    /// Puts text in the field that has the focus. Elsewhere, a share code in it is opened.
    ///
    /// Text that came as keys ends at its first Enter, since the rest would land on another page.
    pub fn paste(&mut self, pages: &mut Pages, text: &str, came_as_keys: bool) {
        let has_code: bool = SharedGame::is_in(text);
        match self.focused(pages).map(|node| &node.role) {
            Some(Role::Field { .. }) if came_as_keys && !has_code => {
                let line: &str = text.lines().next().unwrap_or_default();
                self.edit(pages, |field| {
                    line.chars().for_each(|it| field.press(Press::Char(it)))
                });
                if line.len() < text.len() {
                    self.press(pages, Press::Enter);
                }
            }
            Some(Role::Field { .. }) => self.edit(pages, |field| field.paste(text)),
            _ if has_code => pages.follow_or_say(Link::Code(text.to_owned())),
            _ => {
                // A page whose main button asks for text opens its prompt for it.
                let main: Option<&Node> =
                    (pages.view().primary()).filter(|it| it.icon == Some(Icon::Pencil));
                if main
                    .map(|it| it.id.clone())
                    .is_some_and(|id| pages.press(&id))
                    && self.is_typing(pages)
                {
                    self.paste(pages, text, came_as_keys);
                }
            }
        }
    }

    fn lay_out(&mut self, pages: &Pages) -> &Layout {
        if self.revision.replace(pages.revisions()) != Some(pages.revisions()) {
            self.layout = Layout::of(pages.view(), self.screen);
        }
        &self.layout
    }

    /// The control that the player moved to if it is still there, or else the page's own choice.
    fn focused<'p>(&mut self, pages: &'p Pages) -> Option<&'p Node> {
        let layout: &Layout = self.lay_out(pages);
        let stops: Vec<&Stop> = layout.stops().into_iter().map(|(_, stop)| stop).collect();
        let with_id = |id: &Option<String>| stops.iter().find(|it| Some(&it.id) == id.as_ref());
        let on_map =
            || (stops.iter()).find(|it| it.is_entrance && it.run.is_some() && it.run == layout.map);
        let stop: &Stop = with_id(&pages.widgets().focus)
            .or_else(on_map)
            .or_else(|| with_id(&pages.view().focus))
            .or(stops.first())?;
        pages.view().node(&stop.id)
    }

    fn hotkeys(&self, view: &View, focus: Option<&Node>) -> Vec<Hotkey> {
        let stops = self.layout.stops().into_iter();
        let drawn: HashSet<&str> = stops.map(|(_, it)| it.id.as_str()).collect();
        hotkeys::of(view, focus, |id| drawn.contains(id))
    }

    fn set_focus(&self, pages: &mut Pages, id: &str) {
        let widgets: &mut Widgets = pages.widgets_mut();
        widgets.scroll = self.layout.scroll_to(id, widgets.scroll);
        widgets.focus = Some(id.to_owned());
    }

    fn move_focus(&self, pages: &mut Pages, from: &str, press: Press) {
        if let Some(scroll) = self.scrolled(pages.widgets().scroll, press) {
            pages.widgets_mut().scroll = scroll;
        } else if let Some(stop) = focus::step(&self.layout, from, press) {
            self.set_focus(pages, &stop.id);
            if pages.view().node(&stop.id).is_some_and(is_chosen_by_arrows) {
                pages.press(&stop.id);
            }
        }
    }

    /// Where a key scrolls a body that is too long and has no control for the focus to move through.
    fn scrolled(&self, scroll: u16, press: Press) -> Option<u16> {
        let Layout {
            body, max_scroll, ..
        } = &self.layout;
        if *max_scroll == 0 || body.iter().any(|cell| cell.stop.is_some()) {
            return None;
        }
        match press {
            Press::Up | Press::Previous => Some(scroll.min(*max_scroll).saturating_sub(1)),
            Press::Down | Press::Next => Some(scroll.saturating_add(1).min(*max_scroll)),
            Press::Home => Some(0),
            Press::End => Some(*max_scroll),
            _ => None,
        }
    }

    fn edit(&mut self, pages: &mut Pages, change: impl FnOnce(&mut Field)) {
        let Some(Node {
            id,
            role: Role::Field { text, max_chars },
            ..
        }) = self.focused(pages).cloned()
        else {
            return;
        };
        // With one character too many the page can say that the text is too long.
        let mut field = Field::new(&text, max_chars + 1);
        if pages.widgets_mut().edited.replace(id.clone()).as_ref() == Some(&id) {
            field.accept_suggestion();
        }
        change(&mut field);
        pages.edit(&id, field.text());
    }
}

/// What Enter presses while `focus` has the focus. A field or a made choice leads on to the main button.
fn entered<'v>(view: &'v View, focus: &'v Node) -> &'v Node {
    match focus.role {
        Role::Field { .. } | Role::Choice { is_chosen: true } => view.primary().unwrap_or(focus),
        _ => focus,
    }
}

/// Moving to a choice makes it, unless that would lead to another page: the shop, or a prompt.
fn is_chosen_by_arrows(node: &Node) -> bool {
    node.role == Role::Choice { is_chosen: false }
        && node.value.is_none()
        && !node.label.ends_with('…')
}

/// Goes on to the next of the choices above a map.
fn next_tab(pages: &mut Pages) {
    let tabs: &[Node] = pages.view().aside.first().map_or(&[], |it| &it.children);
    let chosen: Option<usize> = tabs
        .iter()
        .position(|it| it.role == Role::Choice { is_chosen: true });
    if let Some(id) = chosen.map(|place| tabs[(place + 1) % tabs.len()].id.clone()) {
        pages.widgets_mut().focus = None;
        pages.press(&id);
    }
}
