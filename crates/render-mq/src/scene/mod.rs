//! What a game's picture must do to be played, replayed, or shown on a card.

pub mod demos;
mod desk;
mod escape;
pub mod hero;
mod matching;
pub mod show;

use macroquad::math::{Rect, Vec2};
use tricade_core::{Game, Replay};
use tricade_host::games::coach::Tip;
use tricade_host::pages::View;
use tricade_host::play::Ghost;
use tricade_host::progress::Look;

use crate::input::{Bindings, Input};
use crate::kit::layout::at_least;
use crate::kit::{Canvas, MIN_TARGET_PIXELS, MIN_TEXT_PIXELS};
use crate::sound::Sound;

/// Where the pause button is drawn over a scene. A scene keeps this corner clear.
pub const PAUSE_BUTTON: Rect = Rect {
    x: 18.0,
    y: 18.0,
    w: 64.0,
    h: 64.0,
};

/// Why a scene is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The player is playing: everything shows.
    Played,
    /// A replay, the bot, or a game under a menu: the score shows, but no prompt.
    Watched,
    /// A title card or a backdrop: only the picture, with no score, panel or prompt.
    Backdrop,
}

/// What a scene knows about the frame that it is in.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    /// The scene's size in units. The shorter side is always 720.
    pub size: Vec2,
    /// Game time since the last frame. It is 0 in a paused replay, but not under a menu.
    pub seconds: f32,
    /// How far the present is from the state before the last action to the state now, 0 to 1.
    pub blend: f32,
    pub role: Role,
    /// No shake and no flashes.
    pub reduced_motion: bool,
    /// The lesson or the sign that Island Hero's coach has for the player.
    pub tip: Option<Tip>,
    /// What the player has bought for this game, and is wearing.
    pub look: Option<Look>,
    pub ghost: Option<&'a Ghost>,
    pub bindings: &'a Bindings,
    /// The page's nodes, while the scene has the controls.
    pub view: Option<&'a View>,
    /// The id of the node that has the focus.
    pub focus: Option<&'a str>,
    /// How far the scene's [`Pane`] has been scrolled.
    pub scroll: f32,
    /// The scene's units in a CSS pixel.
    pub css_pixel: f32,
    /// The player's text size, from 1 to 1.5.
    pub text_scale: f32,
}

impl<'a> Frame<'a> {
    /// A sixtieth of a second of a game in play, with one unit to a CSS pixel.
    pub fn new(size: Vec2, bindings: &'a Bindings) -> Self {
        Self {
            size,
            seconds: 1.0 / 60.0,
            blend: 1.0,
            role: Role::Played,
            reduced_motion: false,
            tip: None,
            look: None,
            ghost: None,
            bindings,
            view: None,
            focus: None,
            scroll: 0.0,
            css_pixel: 1.0,
            text_scale: 1.0,
        }
    }

    /// The smallest side of anything that can be pressed, in units.
    pub fn finger(&self) -> f32 {
        MIN_TARGET_PIXELS * self.css_pixel
    }

    /// The smallest size of text, in units.
    pub fn min_text(&self) -> f32 {
        MIN_TEXT_PIXELS * self.text_scale * self.css_pixel
    }

    /// The area in which a press pauses the game. It is larger than the button on a small screen.
    pub fn pause_corner(&self) -> Rect {
        at_least(PAUSE_BUTTON, self.finger())
    }
}

/// A part of a scene that scrolls. The window keeps its offset, and draws its scroll bar.
#[derive(Clone, Debug, PartialEq)]
pub struct Pane {
    /// What is in sight.
    pub port: Rect,
    /// The height of all that is in it.
    pub height: f32,
    /// Its nodes by id, where they lie before any scrolling.
    pub places: Vec<(String, Rect)>,
}

/// What a scene asks of the window around it.
#[derive(Debug, Default)]
pub struct Cues {
    pub sounds: Vec<Sound>,
    pub toasts: Vec<String>,
    pub frozen_ticks: u32,
    /// The ids of the page's controls that an input has pressed.
    pub presses: Vec<String>,
}

impl Cues {
    pub fn play(&mut self, sound: Sound) {
        self.sounds.push(sound);
    }

    pub fn toast(&mut self, message: impl ToString) {
        self.toasts.push(message.to_string());
    }

    /// Presses one of the page's controls, in answer to an input.
    pub fn press(&mut self, id: impl ToString) {
        self.presses.push(id.to_string());
    }

    /// Holds the game still for a few ticks, to give a blow its weight.
    pub fn freeze(&mut self, ticks: u32) {
        self.frozen_ticks = self.frozen_ticks.max(ticks);
    }
}

/// The picture, animation and controls of one game. It decides no rule and never changes the game.
///
/// A frame calls `input` for each input, then `before_action` and `event` around each action that
/// is applied, then `animate` and `draw`. Only [`Canvas::with_gl`] may touch GL.
pub trait Scene {
    type Game: Game;

    /// A scene for a game in any state: new, loaded or finished.
    fn new(game: &Self::Game) -> Self;

    /// The game so far, for a scene that shows more than its present state.
    fn recall(&mut self, _past: &Replay) {}

    /// Turns an input into an action. A refused action is shown to the player as a toast.
    fn input(
        &mut self,
        game: &Self::Game,
        input: Input,
        frame: &Frame,
        cues: &mut Cues,
    ) -> Option<Action<Self>>;

    /// Called just before each action is applied, to remember positions to blend from.
    fn before_action(&mut self, _game: &Self::Game) {}

    /// Something happened. `game` is the state after the whole action.
    fn event(&mut self, game: &Self::Game, event: &Event<Self>, cues: &mut Cues);

    /// Moves the animation on by `frame.seconds`.
    fn animate(&mut self, game: &Self::Game, frame: &Frame, cues: &mut Cues);

    /// Covers all of `canvas.bounds()`.
    fn draw(&self, game: &Self::Game, canvas: &mut Canvas, frame: &Frame);

    /// Where the scene draws the nodes of [`Frame::view`], by id. The window then moves the focus
    /// among the controls, and presses them.
    fn places(&self, _game: &Self::Game, _frame: &Frame) -> Vec<(String, Rect)> {
        Vec::new()
    }

    /// The scene's pane, if it has one. It draws the pane's nodes higher by [`Frame::scroll`].
    fn pane(&self, _game: &Self::Game, _frame: &Frame) -> Option<Pane> {
        None
    }

    /// Whether a show is running that others should wait for: the results and the resurrection
    /// offer wait for it, and so does the next move of a replay or the bot in a puzzle.
    fn is_busy(&self, game: &Self::Game) -> bool;

    /// Whether a text field has the keyboard. The scene then gets Escape, which otherwise pauses.
    fn is_typing(&self) -> bool {
        false
    }
}

/// The action of a scene's game.
pub type Action<S> = <<S as Scene>::Game as Game>::Action;
/// The event of a scene's game.
pub type Event<S> = <<S as Scene>::Game as Game>::Event;
