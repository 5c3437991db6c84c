//! A game being played: a session, its scene, and the keys that all three games share.

use tricade_core::{Game, GameKind};
use tricade_host::clock::FULL_SPEED;
use tricade_host::{AnySession, Control, Session, StoreError, text};

use super::facts::Facts;
use super::instructions::Instructions;
use super::pause::Pause;
use super::results::Results;
use super::{Context, Order, Page, Step, watch};
use crate::screen::input::{Press, Repeats};
use crate::screen::scene::{ActionOf, EscapeScene, HeroScene, MatchingScene, Scene};
use crate::screen::widget::{Shortcut, Surface};

pub fn play(session: AnySession) -> Box<dyn Page> {
    match session {
        AnySession::Hero(session) => Box::new(GamePage::<HeroScene>::new(session)),
        AnySession::Matching(session) => Box::new(GamePage::<MatchingScene>::new(session)),
        AnySession::Escape(session) => Box::new(GamePage::<EscapeScene>::new(session)),
    }
}

struct GamePage<S: Scene<Game: Facts>> {
    session: Session<S::Game>,
    scene: S,
}

impl<S: Scene<Game: Facts>> GamePage<S> {
    const KIND: GameKind = <S::Game as Game>::KIND;

    fn new(session: Session<S::Game>) -> Self {
        let mut scene = S::new(session.game());
        scene.wait_for_player();
        Self { session, scene }
    }

    fn is_over(&self) -> bool {
        self.session.game().outcome().is_some()
    }

    fn apply(&mut self, action: ActionOf<S>, context: &mut Context) {
        match self.session.apply(action) {
            Ok(events) => {
                events
                    .iter()
                    .for_each(|event| self.scene.react(self.session.game(), event));
            }
            Err(refusal) => context.say(refusal),
        }
    }

    fn advance(&mut self, context: &mut Context) {
        if let Some(action) = self.scene.action_for_tick(self.session.game()) {
            if self.speed(context) < FULL_SPEED {
                self.session.mark_slowed();
            }
            self.apply(action, context);
        }
        self.scene.animate(self.session.game());
        self.pass_on_warnings(context);
    }

    fn pass_on_warnings(&mut self, context: &mut Context) {
        self.session
            .take_warnings()
            .into_iter()
            .for_each(|warning| context.say(warning));
    }

    fn results(&self) -> Step {
        let story: String = self.session.game().story().unwrap_or_default();
        Step::open(Results::new(
            &self.session,
            story,
            S::Game::offers_next_level(&self.session),
        ))
    }
}

impl<S: Scene<Game: Facts>> Page for GamePage<S> {
    fn press(&mut self, key: Press, context: &mut Context) -> Step {
        match key {
            // Not any key: dashes that are still arriving must not skip the ending.
            Press::Enter | Press::Escape | Press::Char('q') if self.is_over() => {
                return self.results();
            }
            _ if self.is_over() => return Step::Stay,
            _ if self.scene.is_typing() => {}
            Press::Escape | Press::Control(Control::Pause) | Press::Char('q') => {
                return Step::open(Pause::new(self.session.game().clone().into()));
            }
            Press::Char('?') => {
                return Step::open(Instructions(self.session.game().clone().into()));
            }
            _ => {}
        }
        if let Some(action) = self.scene.press(self.session.game(), key) {
            context.clear_toast();
            self.apply(action, context);
        }
        Step::Stay
    }

    fn is_typing(&self) -> bool {
        self.scene.is_typing()
    }

    fn is_real_time(&self) -> bool {
        Self::KIND == GameKind::Hero
    }

    fn has_control(&self, control: Control) -> bool {
        !self.is_over()
            && (control == Control::Pause || S::controls(self.session.game()).contains(&control))
    }

    fn repeats(&self, _: Press) -> Repeats {
        if self.is_real_time() && !self.is_over() {
            Repeats::IgnoreStream
        } else {
            Repeats::Ignore
        }
    }

    fn paste(&mut self, text: &str) {
        if !self.is_over() {
            self.scene.paste(text);
        }
    }

    fn tick(&mut self, context: &mut Context) -> Step {
        self.advance(context);
        if self.scene.has_ended() {
            self.results()
        } else {
            Step::Stay
        }
    }

    /// A reveal runs out and an ending plays on. Island Hero has been told to wait.
    fn tick_behind_card(&mut self, context: &mut Context) {
        self.advance(context);
    }

    fn interrupt(&mut self) {
        self.scene.wait_for_player();
    }

    fn speed(&self, context: &Context) -> u32 {
        if self.is_real_time() {
            context.settings.game_speed.into()
        } else {
            FULL_SPEED
        }
    }

    fn obey(&mut self, order: Order, context: &mut Context) -> Step {
        match order {
            Order::Retry => self.session.retry(),
            Order::NewGame => self.session.restart(None),
            Order::NextLevel => S::Game::start_next_level(&mut self.session),
            Order::GiveUp => {
                let Some(action) = S::Game::GIVE_UP else {
                    self.session.abandon();
                    return Step::to_title();
                };
                self.apply(action, context);
                return self.results();
            }
            Order::WatchReplay => return context.attempt(watch::replay(&self.session.replay())),
            Order::Save(name) => {
                let saved: Result<(), StoreError> = self.session.save(&name);
                match saved {
                    Ok(()) => context.say(format!("Saved as {}.", text::quoted(&name))),
                    Err(error) => context.say(error),
                }
                return Step::Stay;
            }
            Order::Rename { .. } | Order::Delete(_) => return Step::Stay,
        }
        self.scene = S::new(self.session.game());
        self.scene.wait_for_player();
        Step::Stay
    }

    fn leave(&mut self, context: &mut Context) {
        self.session.suspend();
        self.pass_on_warnings(context);
    }

    fn draw(&self, surface: &mut Surface) {
        self.scene.draw(self.session.game(), surface);
        if self.is_over() {
            return surface.shortcuts(&[Shortcut::new("Enter", "results", Press::Enter)]);
        }
        let mut shortcuts: Vec<Shortcut> = self.scene.shortcuts(self.session.game());
        if !self.scene.is_typing() {
            shortcuts.extend([
                Shortcut::new("?", "help", Press::Char('?')),
                Shortcut::new("Esc", "pause", Press::Escape),
            ]);
        }
        surface.shortcuts(&shortcuts);
    }
}
