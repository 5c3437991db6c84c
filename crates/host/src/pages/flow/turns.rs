//! Play by commands, and its telling in words: for line mode, and for a screen reader.

use std::mem;

use tricade_core::{Game, GameKind, Outcome, Seed};

use super::{Flow, Frontend, GameCommand, Medium, Step, Tone};
use crate::games::narration::command::Command;
use crate::games::narration::{self, Answer, Narrated, Refused};
use crate::pages::Frame;
use crate::pages::play::{Play, Ready};
use crate::play::AnyPlaying;
use crate::progress::Challenge;
use crate::text::quoted;
use crate::{PerGame, each_game};

impl<F: Frontend> Flow<F> {
    /// Whether Island Hero stands still between turns.
    pub fn is_turn_based(&self) -> bool {
        self.app.is_turn_based
    }

    /// Makes Island Hero stand still between turns, with buttons to take them, or run in real time.
    pub fn set_turn_based(&mut self, is_on: bool) {
        if mem::replace(&mut self.app.is_turn_based, is_on) == is_on {
            return;
        }
        if self.is_in_play() && self.is_running() {
            self.take(Step::open(Ready));
        } else {
            self.update_view();
        }
    }

    /// What has happened in the game since the last call, in sentences. Refusals come as notices.
    pub fn take_news(&mut self) -> Vec<String> {
        let any: Option<&mut AnyPlaying<F>> = self.stage.playing.as_mut();
        any.map_or_else(
            Vec::new,
            |any| each_game!(any, it => mem::take(&mut it.news)),
        )
    }

    /// Plays a command on the game in play, and returns what there is to say about it.
    ///
    /// # Errors
    ///
    /// It cannot be played now, or it is one that only line mode has, such as `help`.
    pub fn obey(&mut self, command: Command) -> Result<Answer, Refused> {
        let mut answer = Answer::default();
        let Some(any) = &mut self.stage.playing else {
            return Err(Refused("no game is being played".into()));
        };
        if F::MEDIUM == Medium::Lines && !self.app.store.is_for_script() {
            each_game!(&mut *any, playing => playing.spend_since_last_command());
        }
        match command {
            Command::Save(name) => {
                each_game!(any, playing => playing.session.save(&name))?;
                answer.say(format!("Saved as {}.", quoted(&name)));
                return Ok(answer);
            }
            Command::Load(name) => {
                self.resume(self.app.store.load(&name)?);
                answer.say(format!("Loaded {}.", quoted(&name)));
            }
            Command::New(seed) => {
                let seed: Option<Seed> = seed.chosen(&self.app.store);
                self.play_on(|any| each_game!(any, it => it.begin_again(|it| it.restart(seed))));
            }
            Command::Retry | Command::Restart => self.command(GameCommand::Retry),
            Command::GiveUp if any.kind() != GameKind::Hero => {
                if each_game!(any, it => it.session.is_over()) {
                    return Err(Refused("the game is over".into()));
                }
                self.command(GameCommand::GiveUp);
                answer.say("You gave up.");
                return Ok(answer);
            }
            Command::Solution => return self.tell_solution(),
            Command::Next => self.start_next()?,
            Command::Show => {}
            own => {
                each_game!(any, playing => playing.obey(own, &mut answer))?;
                self.after_turn(&mut answer);
                return Ok(answer);
            }
        }
        self.name_game(&mut answer);
        self.describe_game(&mut answer);
        Ok(answer)
    }

    /// Says which game is in play.
    pub fn name_game(&self, answer: &mut Answer) {
        if let Some(any) = self.stage.session() {
            answer.say(each_game!(any, it => narration::heading(it.game(), it.shown_seed())));
        }
    }

    /// Says what the game's challenge asks, if it has one, and all that the player can see.
    pub fn describe_game(&self, answer: &mut Answer) {
        if let Some(rival) = self
            .stage
            .session()
            .and_then(|any| each_game!(any, it => it.rival()))
        {
            let result: String = crate::play::summary(&rival)[1..].join(" ");
            answer.say(format!("Your friend's result: {result}."));
        }
        if let Some(briefing) = self.challenge().and_then(Challenge::briefing) {
            answer.say(briefing);
        }
        if let Some(any) = self.stage.session() {
            each_game!(any, session => session.game().describe_at(session.desk(), answer));
        }
    }

    /// Plays a command that a button stands for.
    pub(super) fn take_turn(&mut self, command: Command) {
        match (self.obey(command), &mut self.stage.playing) {
            (Ok(answer), Some(any)) => each_game!(any, playing => playing.announce(&answer)),
            (Ok(_), None) => {}
            (Err(Refused(cause)), _) => self.app.say(Tone::Refusal, cause),
        }
    }

    fn after_turn(&mut self, answer: &mut Answer) {
        // A script's answers do not depend on the runs that a person has made.
        let has_race: bool = !self.app.store.is_for_script() || self.challenge().is_some();
        if let Some(PerGame::Hero(playing)) = self.playing()
            && let Some(ghost) = playing.ghost().filter(|_| has_race)
            && !playing.session().is_over()
        {
            answer.say(format!("The race: {}.", ghost.standing(playing.game())));
        }
        let is_over: bool = self.stage.context(&self.app).is_game_over();
        if self.is_in_play() || (is_over && self.view.frame == Frame::Sheet) {
            self.update_view();
        } else {
            self.start_from(Play);
        }
    }

    fn tell_solution(&mut self) -> Result<Answer, Refused> {
        let any = self
            .stage
            .session()
            .filter(|any| each_game!(any, it => it.is_over()));
        let any = any.ok_or_else(|| {
            Refused("the solution waits until the game is lost; \"give-up\" ends it".into())
        })?;
        let mut answer = Answer::default();
        for (number, step) in (1..).zip(each_game!(any, it => it.game().solution())) {
            answer.item(format!("Step {number}: {step}"));
        }
        if answer.lines.is_empty() {
            return Err(Refused(
                "only a Riddle and a Mystery have a solution to work out".into(),
            ));
        }
        self.note_answer_seen();
        Ok(answer)
    }

    /// Starts the journey's next stop, or else the next level.
    fn start_next(&mut self) -> Result<(), Refused> {
        let (outcome, has_next_level): (Option<Outcome>, bool) = (self.stage.session())
            .map(|any| each_game!(any, it => (it.game().outcome(), it.has_next_level())))
            .unwrap_or_default();
        let next: Option<Challenge> = self.challenge().and_then(Challenge::next);
        let has_levels: bool =
            self.challenge().is_none() && matches!(self.playing(), Some(PerGame::Hero(_)));
        match next {
            _ if outcome != Some(Outcome::Won) && (next.is_some() || has_levels) => {
                return Err(Refused("the next one opens when this one is won".into()));
            }
            Some(next) => self.start_challenge(&next)?,
            None if has_next_level => self.command(GameCommand::NextLevel),
            None => return Err(Refused("no game follows this one".into())),
        }
        Ok(())
    }
}
