//! Draws the menus' widgets, and keeps a list of what can be pressed.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::GameKind;
use tricade_host::menu::{Entry, Intent};

use super::command::{self, Command};
use crate::kit::button::Button;
use crate::kit::color::{BERRY, GOLD, INK, SAND, SLATE, SNOW, darken};
use crate::kit::icon::Icon;
use crate::kit::layout::{centered, cut_bottom, cut_left, cut_right, cut_top, inset, is_upright};
use crate::kit::list::List;
use crate::kit::{Canvas, Text};
use crate::trace;

pub const GAP: f32 = 14.0;
pub const BUTTON_HEIGHT: f32 = 62.0;

/// On a phone 390 CSS pixels wide, these are 44 and 12 of them.
const FINGER: f32 = 82.0;
const LEAST_TEXT: f32 = 22.2;
/// A window is as small as a phone once a CSS pixel is this many units.
const SMALL_FROM: f32 = 1.5;
const PHONE_LENGTH: f32 = 1400.0;

/// A card's margin on the sides and below, and its taller one above, under the heading.
const PADDING: f32 = 28.0;
const HEADROOM: f32 = 54.0;

/// Something on screen that can be pressed.
#[derive(Clone, Debug)]
pub struct Target {
    pub rect: Rect,
    pub label: String,
    pub command: Command,
    /// False where the keyboard has a more direct way, as for the keys drawn on screen.
    pub takes_focus: bool,
}

/// What the last frame showed. The first target has the focus when a screen opens.
#[derive(Default)]
pub struct Drawn {
    pub targets: Vec<Target>,
    pub list: Option<List>,
    /// The parts of the window that cards hid wholly.
    pub cards: Vec<Rect>,
    /// The demos that are playing on the cards, each with the size of its picture.
    pub demos: Vec<(GameKind, Vec2)>,
}

impl Drawn {
    /// The topmost target under a point.
    pub fn at(&self, point: Vec2) -> Option<usize> {
        self.targets
            .iter()
            .rposition(|target| target.rect.contains(point))
    }

    pub fn label_at(&self, point: Vec2) -> Option<&str> {
        self.at(point)
            .map(|index| self.targets[index].label.as_str())
    }

    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.targets.iter().map(|target| target.label.as_str())
    }

    pub fn trace(&self, pixels_per_unit: f32) {
        for Target { rect, label, .. } in &self.targets {
            let at: Vec2 = rect.center() * pixels_per_unit;
            trace::line(|| format!("button {label} {:.0} {:.0}", at.x, at.y));
        }
    }
}

pub struct Ui<'a> {
    pub canvas: &'a mut Canvas,
    /// Seconds since the screen came up.
    pub age: f32,
    /// How far below its place a card still is, as it slides in.
    pub rise: f32,
    /// False while the screen is not yet taking presses.
    pub is_ready: bool,
    /// Whether the window is as small as a phone, so that targets and text must be larger.
    pub is_small: bool,
    focus: Option<usize>,
    scroll: usize,
    drawn: Drawn,
    closable: Option<Rect>,
}

impl<'a> Ui<'a> {
    pub fn new(canvas: &'a mut Canvas, focus: Option<usize>, scroll: usize, age: f32) -> Self {
        Self {
            is_small: false,
            canvas,
            age,
            rise: 0.0,
            is_ready: true,
            focus,
            scroll,
            drawn: Drawn::default(),
            closable: None,
        }
    }

    pub fn finish(mut self) -> Drawn {
        // Last, so that it is never the button that a screen opens on.
        if let Some(card) = self.closable {
            let rect: Rect = centered(
                vec2(
                    card.right() - 26.0,
                    card.y + if self.is_small { 2.0 } else { 10.0 },
                ),
                vec2(self.touch(54.0), self.touch(56.0)),
            );
            self.icon_button(
                rect,
                "Close",
                Button::new("").icon(Icon::Cross).color(BERRY),
                Intent::Back,
            );
        }
        self.canvas.least_text = 0.0;
        self.drawn
    }

    /// Lays the page out for a phone if the window is as small as one, and is touched or has a
    /// phone's shape. Any other small window needs its room more than a mouse needs large targets.
    pub fn suit(&mut self, is_touch: bool) {
        let is_long: bool = self.canvas.bounds().size().max_element() > PHONE_LENGTH;
        self.is_small = self.canvas.css_pixel() > SMALL_FROM && (is_touch || is_long);
    }

    /// A target's length, which in a small window is at least a finger's.
    pub fn touch(&self, length: f32) -> f32 {
        if self.is_small {
            length.max(FINGER)
        } else {
            length
        }
    }

    /// Keeps all text from here on legible in a small window.
    fn keep_text_legible(&mut self) {
        self.canvas.least_text = if self.is_small { LEAST_TEXT } else { 0.0 };
    }

    /// Draws a scene, which sizes its own text.
    pub fn scene(&mut self, draw: impl FnOnce(&mut Canvas)) {
        self.canvas.least_text = 0.0;
        draw(self.canvas);
        self.keep_text_legible();
    }

    pub fn is_tall(&self) -> bool {
        is_upright(self.canvas.bounds().size())
    }

    /// Makes a rectangle pressable, and says whether it has the focus.
    pub fn target(&mut self, rect: Rect, label: &str, command: impl Into<Command>) -> bool {
        self.drawn.targets.push(Target {
            rect,
            label: label.to_owned(),
            command: command.into(),
            takes_focus: true,
        });
        self.is_ready && self.focus == Some(self.drawn.targets.len() - 1)
    }

    /// Makes a rectangle pressable by the pointer alone.
    pub fn pointer_target(&mut self, rect: Rect, label: &str, command: impl Into<Command>) {
        self.drawn.targets.push(Target {
            rect,
            label: label.to_owned(),
            command: command.into(),
            takes_focus: false,
        });
    }

    pub fn button(&mut self, rect: Rect, button: Button, command: impl Into<Command>) {
        self.icon_button(rect, button.label, button, command);
    }

    /// A menu's entry, in the button's usual colour or another.
    pub fn entry(&mut self, rect: Rect, entry: &Entry, color: Option<Color>) {
        let button: Button = entry_button(entry);
        self.button(
            rect,
            color.map_or(button, |color| button.color(color)),
            entry.intent.clone(),
        );
    }

    /// Entries side by side, each as wide as its label needs, sharing what is left over. If there
    /// is too little room, they do without their icons.
    pub fn entry_row(&mut self, mut area: Rect, entries: &[Entry], color: Option<Color>) {
        const SPACE: f32 = 10.0;
        const LEAST_PADDING: f32 = 16.0;
        let (width, height): (f32, f32) = (area.w, area.h.min(BUTTON_HEIGHT + 6.0));
        let padding = |buttons: &[Button]| {
            let needed: f32 = buttons
                .iter()
                .map(|button| button.content_width(height) + SPACE)
                .sum();
            (width + SPACE - needed) / buttons.len() as f32
        };
        let mut buttons: Vec<Button> = entries.iter().map(entry_button).collect();
        if padding(&buttons) < LEAST_PADDING {
            buttons = entries
                .iter()
                .map(|entry| Button::new(&entry.label))
                .collect();
        }
        let padding: f32 = padding(&buttons);
        for (entry, button) in entries.iter().zip(buttons) {
            let rect: Rect = cut_left(&mut area, button.content_width(height) + padding, SPACE);
            let color: Option<Color> = if is_onward(&entry.intent) {
                Some(GOLD)
            } else {
                color
            };
            self.button(
                rect,
                color.map_or(button, |color| button.color(color)),
                entry.intent.clone(),
            );
        }
    }

    /// An entry that takes up a game, with how far that had come under its label.
    pub fn resume_button(&mut self, rect: Rect, entry: &Entry, color: Color) {
        self.icon_button(
            rect,
            &entry.label,
            Button::new("").color(color),
            entry.intent.clone(),
        );
        let mut face = Rect::new(rect.x + 14.0, rect.y + 5.0, rect.w - 28.0, rect.h - 15.0);
        self.canvas.icon(
            Icon::Play,
            cut_left(&mut face, 36.0, 10.0).center(),
            28.0,
            INK,
        );
        let first_line: f32 = 0.54 * face.h;
        let label: Rect = cut_top(&mut face, first_line, 0.0);
        self.canvas
            .label(&entry.label, label, Text::new(27.0, INK).left());
        self.canvas
            .label(&entry.about, face, Text::new(19.0, INK).left());
    }

    pub fn note_demo(&mut self, kind: GameKind, size: Vec2) {
        self.drawn.demos.push((kind, size));
    }

    /// A button whose name is not written on it.
    pub fn icon_button(
        &mut self,
        rect: Rect,
        name: &str,
        button: Button,
        command: impl Into<Command>,
    ) {
        let focused: bool = self.target(rect, name, command);
        self.canvas
            .button(rect, button.focused(focused).enabled(self.is_ready));
    }

    /// One of a row of options. The chosen one is gold and ticked.
    pub fn choice(
        &mut self,
        rect: Rect,
        label: &str,
        is_chosen: bool,
        command: impl Into<Command>,
    ) {
        self.button(
            rect,
            Button::new(label).color(if is_chosen { GOLD } else { SAND }),
            command,
        );
        if is_chosen {
            self.tick_mark(rect);
        }
    }

    pub fn tick_mark(&mut self, rect: Rect) {
        let corner = vec2(rect.right() - 9.0, rect.y + 6.0);
        self.canvas.circle(corner, 13.0, INK);
        self.canvas.icon(Icon::Tick, corner, 15.0, SNOW);
    }

    /// The size that a card's contents get when they ask for `wanted`.
    pub fn room(&self, wanted: Vec2) -> Vec2 {
        let margins = vec2(2.0 * PADDING + 36.0, HEADROOM + PADDING + 64.0);
        wanted.min(self.canvas.bounds().size() - margins)
    }

    /// Says that this screen paints the whole window, so that the scene behind it costs nothing.
    pub fn cover_scene(&mut self) {
        self.drawn.cards.push(self.canvas.bounds());
    }

    pub fn blank_card(&mut self, rect: Rect) {
        self.canvas.card(rect);
        // Inside the round corners, and by more than a card moves when it takes the focus.
        self.drawn.cards.push(inset(rect, 13.0));
    }

    /// A card in the middle of the window under a heading. Returns the room for its contents.
    pub fn card(&mut self, heading: &str, color: Color, wanted: Vec2) -> Rect {
        let room: Vec2 = self.room(wanted);
        let center: Vec2 = self.canvas.bounds().center() + vec2(0.0, 11.0 + self.rise);
        let card: Rect = centered(center, room + vec2(2.0 * PADDING, HEADROOM + PADDING));
        self.blank_card(card);

        self.canvas
            .banner(heading, color, vec2(center.x, card.y), card.w - 170.0);
        Rect::new(card.x + PADDING, card.y + HEADROOM, room.x, room.y)
    }

    /// A card with a button that closes it.
    pub fn closable_card(&mut self, heading: &str, color: Color, wanted: Vec2) -> Rect {
        let inside: Rect = self.card(heading, color, wanted);
        self.closable = Some(Rect::new(
            inside.x,
            inside.y - HEADROOM,
            inside.w + PADDING,
            inside.h,
        ));
        inside
    }

    /// Draws the rows of a list that are in view, and a scroll bar if there are more.
    pub fn list(
        &mut self,
        mut area: Rect,
        row_height: f32,
        length: usize,
        mut row: impl FnMut(&mut Self, usize, Rect),
    ) {
        let overflows: bool = List::new(area, row_height, length, 0).capacity() < length;
        let bar: Option<Rect> =
            overflows.then(|| cut_right(&mut area, if self.is_small { 14.0 } else { 48.0 }, GAP));
        let list = List::new(area, row_height, length, self.scroll);
        self.drawn.list = Some(list);
        list.rows().for_each(|(index, rect)| row(self, index, rect));
        // A finger swipes, and a wheel turns, so a small window spends no room on arrows.
        if let Some(bar) = bar.filter(|_| self.is_small) {
            list.draw_scroll_bar(self.canvas, bar);
        } else if let Some(mut bar) = bar {
            let page = list.capacity() as i32;
            let (up, down): (Rect, Rect) = (
                cut_top(&mut bar, 52.0, 10.0),
                cut_bottom(&mut bar, 52.0, 10.0),
            );
            list.draw_scroll_bar(self.canvas, centered(bar.center(), vec2(14.0, bar.h)));
            self.icon_button(
                up,
                "Page up",
                Button::new("").icon(Icon::Up),
                Command::Scroll(-page),
            );
            self.icon_button(
                down,
                "Page down",
                Button::new("").icon(Icon::Down),
                Command::Scroll(page),
            );
        }
    }

    /// What a list shows when it has no rows.
    pub fn nothing_yet(&mut self, area: Rect, icon: Icon, message: &str) {
        self.canvas
            .circle(area.center() - vec2(0.0, 36.0), 54.0, SAND);
        self.canvas.icon(
            icon,
            area.center() - vec2(0.0, 36.0),
            56.0,
            darken(SAND, 0.3),
        );
        let below = Rect {
            y: area.center().y + 32.0,
            ..area
        };
        self.canvas
            .paragraph(message, below, Text::new(24.0, SLATE));
    }
}

pub fn entry_button(entry: &Entry) -> Button<'_> {
    let button = Button::new(&entry.label);
    command::icon(&entry.intent).map_or(button, |icon| button.icon(icon))
}

/// Whether an entry leads into a new game, and so stands out in its row.
fn is_onward(intent: &Intent) -> bool {
    matches!(
        intent,
        Intent::Start | Intent::NextLevel | Intent::TakeOn(_)
    )
}
