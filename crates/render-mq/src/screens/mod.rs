//! Every menu and overlay. A screen draws itself and names the command of each of its buttons.

mod badge;
mod how_to_play;
mod keys;
mod overlays;
mod pause;
mod question;
mod records;
mod results;
pub mod saves;
mod set_up;
pub mod settings;
mod title;
pub mod typing;
pub mod ui;
pub mod watch;

use macroquad::color::Color;
use macroquad::math::Rect;
use tricade_core::GameKind;
use tricade_host::{Control, Record, SaveSummary, Settings};

pub use question::Question;
use ui::Ui;

use crate::app::Demos;
use crate::kit::color::{GRAPE, LEAF, OCEAN, fade, rgb};
use crate::kit::ease;
use crate::scene::Role;
use crate::setup::Setup;
use crate::stage::{Moment, Play};

/// How long a card takes to slide into place.
pub const SLIDE_SECONDS: f32 = 0.18;

/// What the scene behind a menu is dimmed with.
const DUSK: Color = rgb(0x1b1066);

pub enum Screen {
    /// With the game that Continue would open.
    Title(Option<SaveSummary>),
    /// With the records, which say what has been won.
    SetUp(Vec<Record>),
    HowToPlay(GameKind),
    Play,
    /// A loaded game, waiting for the player.
    Ready,
    Pause,
    Offer,
    Results,
    Saves(saves::Shelf),
    Typing(typing::Typing),
    Question(Question),
    Watch(watch::Viewer),
    Records(Vec<Record>),
    Settings,
    /// With the control that is waiting for its new key.
    Keys(Option<Control>),
}

impl Screen {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Title(_) => "title",
            Self::SetUp(_) => "set-up",
            Self::HowToPlay(_) => "how-to-play",
            Self::Play => "play",
            Self::Ready => "ready",
            Self::Pause => "pause",
            Self::Offer => "offer",
            Self::Results => "results",
            Self::Saves(_) => "saves",
            Self::Typing(_) => "typing",
            Self::Question(_) => "question",
            Self::Watch(_) => "watch",
            Self::Records(_) => "records",
            Self::Settings => "settings",
            Self::Keys(_) => "keys",
        }
    }

    /// How much the scene behind is darkened, from 0 to 1.
    pub fn dimming(&self) -> f32 {
        match self {
            Self::Play | Self::Ready | Self::Results | Self::Watch(_) | Self::Title(_) => 0.0,
            Self::Offer => 0.35,
            _ => 0.55,
        }
    }
}

/// What the screens show.
pub struct View<'a> {
    pub settings: &'a Settings,
    pub moment: Moment<'a>,
    pub play: Option<&'a dyn Play>,
    pub demos: &'a mut Demos,
    pub setup: Setup,
    pub seed: &'a str,
    pub dimming: f32,
    /// Where the screen's cards are known to be, which hide the scene.
    pub cards: &'a [Rect],
}

/// The colour that marks a game in the menus.
fn accent(kind: GameKind) -> Color {
    match kind {
        GameKind::Hero => OCEAN,
        GameKind::Matching => GRAPE,
        _ => LEAF,
    }
}

pub fn draw(screen: &Screen, view: &mut View, ui: &mut Ui) {
    let bounds: Rect = ui.canvas.bounds();
    ui.canvas.behind(view.cards, |canvas| {
        match (screen, view.play) {
            (Screen::Watch(viewer), _) => viewer.draw_scene(canvas, &view.moment),
            (Screen::Play, Some(play)) => play.draw(Role::Played, canvas, &view.moment),
            // Its prompts would be wrong while something else has the controls.
            (_, Some(play)) => play.draw(Role::Watched, canvas, &view.moment),
            (_, None) => view.demos.draw_backdrop(canvas, &view.moment),
        }
        if view.dimming > 0.01 {
            canvas.rect(bounds, fade(DUSK, view.dimming));
        }
    });
    ui.rise = if view.moment.reduced_motion {
        0.0
    } else {
        14.0 * (1.0 - ease::out(ui.age / SLIDE_SECONDS))
    };
    match (screen, view.play) {
        (Screen::Title(continuable), _) => title::draw(continuable.as_ref(), view, ui),
        (Screen::SetUp(records), _) => set_up::draw(records, view, ui),
        (Screen::HowToPlay(kind), _) => how_to_play::draw(*kind, view, ui),
        (Screen::Play, _) => overlays::pause_button(ui),
        (Screen::Ready, _) => overlays::ready(view, ui),
        (Screen::Pause, Some(play)) => pause::draw(play, ui),
        (Screen::Offer, Some(play)) => overlays::offer(play, ui),
        (Screen::Results, Some(play)) => results::draw(play, ui),
        (Screen::Pause | Screen::Offer | Screen::Results, None) => {}
        (Screen::Saves(shelf), _) => shelf.draw(ui),
        (Screen::Typing(typing), _) => typing.draw(ui),
        (Screen::Question(question), _) => question.draw(ui),
        (Screen::Watch(viewer), _) => viewer.draw_controls(ui),
        (Screen::Records(records), _) => records::draw(records, ui),
        (Screen::Settings, _) => settings::draw(view.settings, ui),
        (Screen::Keys(waiting), _) => keys::draw(*waiting, view.settings, ui),
    }
}
