//! The drawing of host's pages. A screen draws one, and names the command of each of its buttons.

mod badge;
mod command;
mod decoder;
mod ending;
mod how_to_play;
mod journey;
mod keys;
mod overlays;
mod pause;
mod prompt;
mod question;
mod records;
mod results;
mod saves;
mod set_up;
mod settings;
mod share;
mod shop;
mod title;
mod today;
pub mod ui;
mod ware;
pub mod watch;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};
use tricade_core::GameKind;
use tricade_host::menu::{Entry, Frontend, Medium, Page};

pub use command::Command;
pub use overlays::{RETRY_KEY, TRY_AGAIN};
use ui::Ui;

use crate::demos::Demos;
use crate::hero::portrait;
use crate::kit::Canvas;
use crate::kit::canvas::size_in_units;
use crate::kit::color::{CREAM, GRAPE, LEAF, OCEAN, SLATE, fade, rgb};
use crate::kit::ease;
use crate::kit::field::TextField;
use crate::scene::Role;
use crate::show::{Conditions, InWindow, OnScreen};

/// How long a card takes to slide into place.
pub const SLIDE_SECONDS: f32 = 0.18;

/// What the scene behind a menu is dimmed with.
const DUSK: Color = rgb(0x1b1066);

pub type Flow = tricade_host::menu::Flow<InWindow>;

/// What a screen remembers while others cover it.
pub struct Widgets {
    /// An index into the screen's buttons.
    pub focus: Option<usize>,
    /// The first row of its list.
    pub scroll: usize,
    pub field: Option<TextField>,
}

impl Frontend for InWindow {
    type Widgets = Widgets;

    const MEDIUM: Medium = Medium::Window;

    fn widgets(page: &Page) -> Widgets {
        Widgets {
            focus: (!matches!(page, Page::Play | Page::Ready)).then_some(0),
            scroll: 0,
            field: prompt::field(page),
        }
    }
}

/// What the screens read.
pub struct Context<'a> {
    pub flow: &'a Flow,
    pub demos: &'a Demos,
    pub conditions: Conditions<'a>,
    pub dimming: f32,
    /// Where the screen's cards are known to be, which hide the scene.
    pub cards: &'a [Rect],
}

impl Context<'_> {
    /// A game's demo, as a picture on a card.
    fn demo(&self, kind: GameKind, rect: Rect, ui: &mut Ui) {
        ui.note_demo(kind, size_in_units(rect.size()));
        let draw = |canvas: &mut Canvas| self.demos.draw_card(kind, canvas, &self.conditions);
        ui.scene(|canvas| canvas.inset_window(rect, draw));
        ui.canvas.round_corners(rect, 18.0, CREAM);
    }

    /// The same, held still, which costs next to nothing.
    fn still_demo(&self, kind: GameKind, rect: Rect, ui: &mut Ui) {
        let draw = |canvas: &mut Canvas| self.demos.draw_card(kind, canvas, &self.conditions);
        ui.scene(|canvas| canvas.still_window(kind as usize, rect, draw));
        ui.canvas.round_corners(rect, 18.0, CREAM);
    }
}

/// How much the scene behind a page is darkened, from 0 to 1.
pub fn dimming(page: &Page) -> f32 {
    if matches!(
        page,
        Page::Play | Page::Ready | Page::Results(_) | Page::Watch | Page::Title(_)
    ) {
        0.0
    } else if matches!(page, Page::Offer(_)) {
        0.35
    } else {
        0.55
    }
}

/// Whether a page leaves too little of a window for the bot behind it to be seen.
pub fn covers_backdrop(page: &Page, window: Vec2) -> bool {
    matches!(page, Page::Title(_)) && !title::is_wide(window)
}

/// The games whose demos a page shows.
pub fn demos_on(flow: &Flow) -> Vec<GameKind> {
    match flow.page() {
        Page::Title(_) => GameKind::ALL.to_vec(),
        Page::SetUp { .. } => vec![flow.options().setup().kind()],
        Page::HowToPlay(setup) => vec![setup.kind()],
        _ => Vec::new(),
    }
}

/// The colour that marks a game in the menus.
fn accent(kind: GameKind) -> Color {
    match kind {
        GameKind::Hero => OCEAN,
        GameKind::Matching => GRAPE,
        GameKind::Escape => LEAF,
        _ => SLATE,
    }
}

pub fn draw(context: &Context, ui: &mut Ui) {
    ui.suit(context.conditions.bindings.is_touch);
    draw_scene(context, ui);
    ui.rise = if context.conditions.reduced_motion {
        0.0
    } else {
        14.0 * (1.0 - ease::out(ui.age / SLIDE_SECONDS))
    };
    let flow: &Flow = context.flow;
    let entries: &[Entry] = &flow.entries();
    match flow.page() {
        Page::Title(_) => title::draw(entries, context, ui),
        Page::Unfinished(games) => saves::draw_unfinished(games, ui),
        Page::SetUp { records, .. } => set_up::draw(records, entries, context, ui),
        Page::HowToPlay(setup) => how_to_play::draw(*setup, entries, context, ui),
        Page::Play => overlays::in_play(context, ui),
        Page::Ready => overlays::ready(context, ui),
        Page::Pause => flow
            .playing()
            .into_iter()
            .for_each(|game| pause::draw(game, entries, ui)),
        Page::Offer(offer) => overlays::offer(offer, entries, ui),
        Page::Results(results) => {
            results::draw(results, entries, ui);
            overlays::in_play(context, ui);
        }
        Page::Saves(shelf) => saves::draw(shelf, entries, ui),
        Page::Prompt(prompt) => {
            (flow.widgets().field.iter()).for_each(|field| prompt::draw(prompt, field, context, ui))
        }
        Page::Question(question) => question::draw(question, entries, ui),
        Page::Watch => flow
            .viewer()
            .into_iter()
            .for_each(|viewer| watch::draw_controls(viewer, context, ui)),
        Page::Records(records) => records::draw(records, entries, ui),
        Page::Decoder(decoder) => decoder::draw(decoder, entries, ui),
        Page::Today(today) => today::draw(today, entries, ui),
        Page::Calendar(calendar) => today::draw_calendar(calendar, entries, ui),
        Page::Journey(track) => journey::draw(track, entries, context, ui),
        Page::Ending => ending::draw(entries, context, ui),
        Page::Shop => shop::draw(flow, ui),
        Page::Share(card) => share::draw_own(card, entries, ui),
        Page::Shared(shared) => share::draw_theirs(shared, entries, ui),
        Page::Settings => settings::draw(flow.setting_rows(), entries, ui),
        Page::Keys(waiting) => keys::draw(*waiting, flow.settings(), entries, ui),
    }
}

fn draw_scene(context: &Context, ui: &mut Ui) {
    let Context {
        flow, conditions, ..
    } = context;
    // A scene's prompts would be wrong while something else has the controls.
    let has_controls: bool = matches!(flow.page(), Page::Play);
    let role: Role = if has_controls {
        Role::Played
    } else {
        Role::Watched
    };
    let is_covered: bool = covers_backdrop(flow.page(), ui.canvas.bounds().size());
    let age: f32 = if conditions.reduced_motion {
        0.0
    } else {
        ui.age
    };
    ui.scene(|canvas| {
        canvas.behind(context.cards, |canvas| {
            match (flow.viewer(), flow.playing()) {
                (Some(viewer), _) => watch::draw_scene(viewer, canvas, conditions),
                (None, Some(playing)) => playing.draw(role, canvas, conditions),
                (None, None) if is_covered => portrait::sky(canvas, age),
                (None, None) => context.demos.draw_backdrop(canvas, conditions),
            }
            if context.dimming > 0.01 {
                canvas.rect(canvas.bounds(), fade(DUSK, context.dimming));
            }
        })
    });
}
