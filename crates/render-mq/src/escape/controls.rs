//! Turns the pointer and the keyboard into actions. Either one alone can do everything.

use macroquad::math::{Rect, Vec2};
use tricade_core::Game;
use tricade_core::escape::{Action, Door, EscapeGame, Object, Refusal, RoomCode};

use super::layout::Spot;
use crate::input::{Control, Input, Key};
use crate::kit::field::TextField;
use crate::kit::focus;
use crate::scene::Cues;
use crate::sound::Sound;

/// Two words of 32 letters, a lock and two dashes.
const LONGEST_CODE: usize = 69;

pub struct Controls {
    pub focus: Option<Spot>,
    pub field: TextField,
    /// The lock keeps the keyboard even while the pointer wanders over other things.
    pub typing: bool,
    /// Why the last try was refused. It shows above the cards, where it hides nothing to be mended.
    pub refusal: Option<Refusal>,
    /// The player has asked for a Mystery's desk, which the scene opens.
    pub wants_desk: bool,
}

impl Controls {
    pub fn new(game: &EscapeGame) -> Self {
        Self {
            focus: game.door().map(Spot::Door),
            field: TextField::new(LONGEST_CODE),
            typing: false,
            refusal: None,
            wants_desk: false,
        }
    }

    /// The action that an input asks for, if the rules allow it.
    pub fn input(
        &mut self,
        game: &EscapeGame,
        input: Input,
        spots: &[(Spot, Rect)],
        cues: &mut Cues,
    ) -> Option<Action> {
        if matches!(input, Input::Click(_) | Input::Key(_)) {
            self.refusal = None;
        }
        let action: Action = self.interpret(game, input, spots, cues)?;
        self.accept(game.check(action).map(|()| action), cues)
    }

    fn accept(&mut self, attempt: Result<Action, Refusal>, cues: &mut Cues) -> Option<Action> {
        self.refusal = attempt.clone().err();
        if attempt.is_err() {
            cues.play(Sound::Refused);
        }
        attempt.ok()
    }

    fn interpret(
        &mut self,
        game: &EscapeGame,
        input: Input,
        spots: &[(Spot, Rect)],
        cues: &mut Cues,
    ) -> Option<Action> {
        let under = |at: Vec2| {
            spots
                .iter()
                .find(|(_, area)| area.contains(at))
                .map(|&(spot, _)| spot)
        };
        if self.typing && self.edit(input, cues) {
            return None;
        }
        match input {
            Input::Point(at) => self.focus_on(under(at), cues),
            Input::Click(at) => {
                self.focus = under(at);
                self.typing = false;
                return self.activate(game, self.focus?, cues);
            }
            Input::Control(Control::Hint) => return Some(Action::Hint),
            Input::Key(Key::Confirm) if self.typing => {
                return self.activate(game, Spot::Enter, cues);
            }
            Input::Key(Key::Confirm) => match game
                .door()
                .map(Spot::Door)
                .filter(|_| self.focus.is_none())
                .or(self.focus)
            {
                Some(spot) => return self.activate(game, spot, cues),
                None => self.step(game, Key::Next, spots, cues),
            },
            Input::Key(Key::Back) => self.typing = false,
            Input::Key(Key::Left) if game.door().is_some() => return Some(Action::Go(Door::Left)),
            Input::Key(Key::Right) if game.door().is_some() => {
                return Some(Action::Go(Door::Right));
            }
            Input::Key(key) => self.step(game, key, spots, cues),
            Input::Scroll(_) | Input::Control(_) | Input::Char(_) => {}
        }
        None
    }

    /// Typing the first letter of a found code goes to the lock, as if it had the focus.
    pub fn notice(&mut self, game: &EscapeGame, letter: char) {
        let begins = |(_, code): (Object, RoomCode)| {
            code.clue()
                .as_str()
                .starts_with(letter.to_ascii_uppercase())
        };
        if !self.typing && game.door().is_none() && game.found().any(begins) {
            self.field.set("");
            self.typing = true;
        }
    }

    /// Says whether the lock's field took the input.
    fn edit(&mut self, input: Input, cues: &mut Cues) -> bool {
        let taken: bool = match input {
            Input::Char(letter) => self.field.input(Input::Char(letter.to_ascii_uppercase())),
            // With nothing to edit, the arrows go on moving the focus.
            _ => !self.field.text().is_empty() && self.field.input(input),
        };
        if taken {
            cues.play(Sound::Type);
        }
        taken
    }

    fn step(&mut self, game: &EscapeGame, key: Key, spots: &[(Spot, Rect)], cues: &mut Cues) {
        let from: Option<Spot> = if self.typing {
            Some(Spot::Lock)
        } else {
            self.focus
        };
        let (stops, areas): (Vec<Spot>, Vec<Rect>) = spots
            .iter()
            .copied()
            .filter(|&(spot, _)| match spot {
                Spot::Door(door) => game.door() == Some(door),
                other => other != Spot::Exit,
            })
            .unzip();
        let next: Option<usize> = match stops.iter().position(|&stop| Some(stop) == from) {
            Some(current) => focus::step(&areas, current, key),
            None => Some(0),
        };
        if let Some(next) = next {
            self.focus_on(Some(stops[next]), cues);
            self.typing = self.focus == Some(Spot::Lock) && game.mystery().is_none();
        }
    }

    fn focus_on(&mut self, spot: Option<Spot>, cues: &mut Cues) {
        if spot.is_some() && spot != self.focus {
            cues.play(Sound::Focus);
        }
        self.focus = spot;
    }

    fn activate(&mut self, game: &EscapeGame, spot: Spot, cues: &mut Cues) -> Option<Action> {
        if let Some(mystery) = game.mystery() {
            let leads_to_desk: bool = match spot {
                Spot::Object(object) => mystery.evidence().any(|(holder, _)| holder == object),
                Spot::Card(_) | Spot::Lock | Spot::Enter | Spot::Exit => true,
                Spot::Door(_) | Spot::Hint => false,
            };
            if leads_to_desk {
                self.refusal = game.check(Action::Hint).err();
                self.wants_desk = self.refusal.is_none();
                return None;
            }
        }
        match spot {
            Spot::Object(object) => return Some(Action::Search(object)),
            Spot::Card(object) => return Some(Action::Enter(object)),
            Spot::Door(door) => return Some(Action::Go(door)),
            Spot::Hint => return Some(Action::Hint),
            Spot::Enter if !self.field.text().is_empty() => {
                self.typing = true;
                return self.accept(game.action_for_code(self.field.text()), cues);
            }
            Spot::Enter | Spot::Lock | Spot::Exit => {}
        }
        self.typing = true;
        None
    }
}
