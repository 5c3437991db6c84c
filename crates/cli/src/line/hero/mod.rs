//! Island Hero, turn by turn: time passes only when a command says so.

mod diagram;
mod fight;
mod forecast;
mod json;
mod script;
mod sight;

use serde_json::Value;
use tricade_core::hero::{Action, Event, HeroGame, Motion, Refusal, Status, Weapon};
use tricade_core::{Game, Rules};
use tricade_host::{Session, text, words};

use super::answer::{Answer, Refused};
use super::command::Command;
use super::narrated::{Narrated, foreign};

pub use script::commands_for;

const TURNS: &str = "Here time stands still between commands. Each answer says what lies ahead, and \
    what waiting or dashing would lead to. If a dash looks bad, wait a few ticks. Heights are in \
    hero sizes, and a hop is 2 high.";

impl Narrated for HeroGame {
    fn obey(
        session: &mut Session<Self>,
        command: Command,
        answer: &mut Answer,
    ) -> Result<(), Refused> {
        // With time to think, a run is no match for one played live.
        session.mark_slowed();
        match command {
            Command::Tap => play(session, Action::Dash, answer)?,
            Command::Dash => {
                play(session, Action::Dash, answer)?;
                while is_mid_dash(session.game()) {
                    play(session, Action::Wait, answer)?;
                }
            }
            Command::Wait(ticks) => wait(session, ticks, answer)?,
            Command::Weapon(name) => {
                let choices = Weapon::ALL.iter().map(|&weapon| (weapon.name(), weapon));
                return Ok(play(
                    session,
                    Action::Equip(words::choose(&name, "weapon", choices)?),
                    answer,
                )?);
            }
            Command::Resurrect => play(session, Action::Resurrect, answer)?,
            Command::GiveUp => play(session, Action::GiveUp, answer)?,
            Command::Next => next_level(session, answer)?,
            _ => return Err(foreign::<Self>()),
        }
        // Three planks that drop in one wait are one piece of news.
        answer.lines.dedup();
        session.game().describe(answer);
        Ok(())
    }

    fn guide(&self) -> &[&str] {
        if self.rules() == Rules::V1 {
            &[TURNS, diagram::LEGEND]
        } else {
            &[TURNS, diagram::LEGEND, diagram::LEGEND_OF_RULES_2]
        }
    }

    fn setup(&self) -> String {
        text::hero::setup(self.options())
    }

    fn describe(&self, answer: &mut Answer) {
        if self.status() == Status::Won {
            answer.lines.extend(diagram::reunion());
        } else {
            answer.lines.push(sight::scoreboard(self));
            answer.lines.extend(diagram::draw(self));
        }
        match (text::hero::result(self), self.eliminated_by()) {
            (Some(result), _) => answer.say(result),
            (None, Some(cause)) => {
                answer.say(format!(
                    "{} {}",
                    text::hero::cause(cause),
                    text::hero::offer(self)
                ));
                answer.say("Type \"resurrect\" or \"give-up\".");
            }
            (None, None) => {
                sight::sentences(self)
                    .into_iter()
                    .for_each(|sentence| answer.say(sentence));
                if self.hero().motion == Motion::Cheering {
                    answer.say("The boss is beaten. \"dash\" goes on to the next leg.");
                } else {
                    answer.say(forecast::of_waiting(self));
                    answer.say(forecast::of_dashing(self));
                }
            }
        }
    }

    fn invitation(&self) -> String {
        match self
            .options()
            .next_level()
            .filter(|_| self.status() == Status::Won)
        {
            Some(next) => format!(
                "Type \"next\" for {} {}, or \"quit\".",
                next.world(),
                next.level()
            ),
            None => format!(
                "Type \"new {}\" to try this level again, \"new\" for another, or \"quit\".",
                self.seed()
            ),
        }
    }

    fn fields(&self) -> Value {
        json::fields(self)
    }
}

/// Whether the `dash` command has more ticks to play. It runs until he could dash again.
fn is_mid_dash(game: &HeroGame) -> bool {
    game.status() == Status::Playing
        && (game.hero().motion != Motion::Ready || game.hero().press_kept)
}

fn wait(session: &mut Session<HeroGame>, ticks: u32, answer: &mut Answer) -> Result<(), Refusal> {
    session.game().check(Action::Wait)?;
    for _ in 0..ticks {
        if session.game().status() != Status::Playing {
            break;
        }
        play(session, Action::Wait, answer)?;
    }
    Ok(())
}

fn play(
    session: &mut Session<HeroGame>,
    action: Action,
    answer: &mut Answer,
) -> Result<(), Refusal> {
    let events: tricade_core::Events<Event> = session.apply(action)?;
    for event in &events {
        // The boss always blocks a dash, and that is a hit, not a failure.
        let is_ram: bool = *event == Event::Blocked && events.contains(&Event::BossShoved);
        answer.event(event, text::hero::event(event).filter(|_| !is_ram));
    }
    Ok(())
}

fn next_level(session: &mut Session<HeroGame>, answer: &mut Answer) -> Result<(), Refused> {
    if !session.has_next_level() {
        let cause: &str = match session.game().status() {
            Status::Won => "this was the last level of the last world",
            _ => "the next level opens when this one is won",
        };
        return Err(Refused(cause.into()));
    }
    session.next_level();
    answer.say(super::heading(session.game(), session.shown_seed()));
    Ok(())
}
