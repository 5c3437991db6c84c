//! Island Hero, turn by turn: time passes only when a command says so.

mod diagram;
mod fight;
mod forecast;
mod script;
pub mod sight;

use tricade_core::hero::{Action, Event, HeroGame, Motion, Refusal, Status, Weapon};
use tricade_core::{Game, Rules};

use super::command::Command;
use super::{Answer, Narrated, Player, Refused, foreign, play};
use crate::text::hero::TURNS;
use crate::{text, words};

pub use script::commands_for;

impl Narrated for HeroGame {
    fn obey(
        player: &mut dyn Player<Self>,
        command: Command,
        answer: &mut Answer,
    ) -> Result<(), Refused> {
        match command {
            Command::Tap => play(player, Action::Dash, answer)?,
            Command::Dash => {
                play(player, Action::Dash, answer)?;
                while is_mid_dash(player.game()) {
                    play(player, Action::Wait, answer)?;
                }
            }
            Command::Wait(ticks) => wait(player, ticks, answer)?,
            Command::Weapon(name) => {
                let choices = Weapon::ALL.iter().map(|&weapon| (weapon.name(), weapon));
                return Ok(play(
                    player,
                    Action::Equip(words::choose(&name, "weapon", choices)?),
                    answer,
                )?);
            }
            Command::Resurrect => play(player, Action::Resurrect, answer)?,
            Command::GiveUp => play(player, Action::GiveUp, answer)?,
            _ => return Err(foreign::<Self>()),
        }
        // Three planks that drop in one wait are one piece of news.
        answer.lines.dedup();
        player.game().describe(answer);
        Ok(())
    }

    fn report(&self, _: Action, events: &[Event], answer: &mut Answer) {
        for event in events {
            // The boss always blocks a dash, and that is a hit, not a failure.
            let is_ram: bool = *event == Event::Blocked && events.contains(&Event::BossShoved);
            answer.event(event, text::hero::event(event).filter(|_| !is_ram));
        }
    }

    fn guide(&self) -> &[&str] {
        if self.rules() == Rules::V1 {
            &[TURNS, diagram::LEGEND]
        } else {
            &[TURNS, diagram::LEGEND, diagram::LEGEND_OF_RULES_2]
        }
    }

    fn setup(&self) -> String {
        let setup: String = text::hero::setup(self.options());
        match self
            .course()
            .and_then(|course| course.header().title.as_ref())
        {
            Some(title) => format!("{title}, {setup}"),
            None => setup,
        }
    }

    fn describe(&self, answer: &mut Answer) {
        if self.status() == Status::Won && self.finish().is_none() {
            answer.draw(diagram::reunion());
        } else {
            answer.say(sight::scoreboard(self));
            answer.draw(diagram::draw(self));
        }
        match (text::hero::result(self), self.eliminated_by()) {
            (Some(result), _) => answer.say(result),
            (None, Some(cause)) => answer.say(text::hero::cause(cause)),
            (None, None) => {
                sight::sentences(self)
                    .into_iter()
                    .for_each(|sentence| answer.say(sentence));
                if self.hero().motion == Motion::Cheering {
                    answer.say("The boss is beaten. A dash goes on to the next leg.");
                } else {
                    answer.say(forecast::of_waiting(self));
                    answer.say(forecast::of_dashing(self));
                }
            }
        }
    }
}

/// Whether the `dash` command has more ticks to play. It runs until he could dash again.
fn is_mid_dash(game: &HeroGame) -> bool {
    game.status() == Status::Playing
        && (game.hero().motion != Motion::Ready || game.hero().press_kept)
}

fn wait(player: &mut dyn Player<HeroGame>, ticks: u32, answer: &mut Answer) -> Result<(), Refusal> {
    player.game().check(Action::Wait)?;
    for _ in 0..ticks {
        if player.game().status() != Status::Playing {
            break;
        }
        play(player, Action::Wait, answer)?;
    }
    Ok(())
}
