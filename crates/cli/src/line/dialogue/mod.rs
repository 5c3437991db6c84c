//! One game after another, a command at a time, until the input ends or says `quit`.

mod onward;

use std::io;
use std::time::Duration;

use tricade_core::TICKS_PER_SECOND;
use tricade_host::games::narration::command::{self, Command};
use tricade_host::games::narration::{self, Answer, Narrated, Refused, matching};
use tricade_host::progress::Challenge;
use tricade_host::text::{self, quoted};
use tricade_host::{AnySession, Session, Store, Verdict, each_game};

use super::answer::{help, printed};
use super::console::{Audience, Console};
use super::flash::flash;
use super::{json, menu};
use crate::commands::saves;
use crate::failure::complain;
use crate::output::{write_json, write_lines};
use onward::Onward;

struct Dialogue<'a> {
    console: Console<'a>,
    store: Store,
    session: AnySession,
    /// What the next JSON object has beyond the state of the game.
    fields: Vec<(&'static str, serde_json::Value)>,
}

pub fn play(console: Console<'_>, store: Store, session: AnySession) -> io::Result<()> {
    let mut dialogue: Dialogue<'_> = Dialogue {
        console,
        store,
        session,
        fields: Vec::new(),
    };
    let result: io::Result<()> = dialogue.converse();
    // Also after a closed pipe, so that the recording is written.
    dialogue.session.leave();
    dialogue.store.close();
    dialogue.warn();
    result
}

impl Dialogue<'_> {
    fn converse(&mut self) -> io::Result<()> {
        self.greet()?;
        while let Some(line) = self.console.ask()? {
            let onward = line
                .text
                .as_ref()
                .ok()
                .and_then(|text| Onward::parse(text, self.challenge()));
            if onward == Some(Onward::Menu) && self.console.audience != Audience::Program {
                self.session.leave();
                let Some(chosen) = menu::choose(&mut self.console, &self.store)? else {
                    break;
                };
                self.session = chosen;
                self.greet()?;
                continue;
            }
            if let Some(onward) = onward {
                match self.go_on(onward) {
                    Ok(answer) => self.deliver(answer)?,
                    Err(refused) => self.refuse(line.number, refused)?,
                }
                continue;
            }
            let command: Result<Command, Refused> = match line.text {
                Ok(text) => command::parse(&text, self.session.kind()).map_err(Refused::from),
                Err(error) => Err(error.into()),
            };
            let is_last: bool = matches!(command, Ok(Command::Quit));
            match command.and_then(|command| self.obey(command)) {
                Ok(_) if is_last && self.console.audience != Audience::Program => {}
                Ok(answer) => self.deliver(answer)?,
                Err(refused) => self.refuse(line.number, refused)?,
            }
            if is_last {
                break;
            }
        }
        Ok(())
    }

    fn greet(&mut self) -> io::Result<()> {
        let mut greeting = Answer::default();
        each_game!(&self.session, session => greet(session, &mut greeting));
        self.deliver(greeting)
    }

    fn challenge(&self) -> Option<&Challenge> {
        each_game!(&self.session, session => session.challenge())
    }

    fn go_on(&mut self, onward: Onward) -> Result<Answer, Refused> {
        let mut answer = Answer::default();
        let challenge: Option<Challenge> = match onward {
            Onward::Menu => return Err(Refused("the menu has no JSON form".into())),
            Onward::Share => {
                let code: String = each_game!(&self.session, session => onward::share(session, &self.store, &mut answer)?);
                self.fields.push(("code", code.into()));
                return Ok(answer);
            }
            Onward::Next => Some(each_game!(&self.session, session => onward::next(session)?)),
            Onward::Retry => self.challenge().cloned(),
        };
        if let Some(challenge) = challenge {
            self.session.give_up();
            self.session = menu::take_on(&challenge, &self.store)?;
            onward::brief(&challenge, &mut answer);
        } else {
            each_game!(&mut self.session, session => session.retry());
        }
        self.show(&mut answer);
        Ok(answer)
    }

    fn obey(&mut self, command: Command) -> Result<Answer, Refused> {
        let mut answer = Answer::default();
        match command {
            Command::Quit => {}
            Command::Show => self.show(&mut answer),
            Command::Help => {
                each_game!(&self.session, session => help(session.game(), &mut answer));
                self.fields
                    .push(("help", printed(&answer).join("\n").into()));
            }
            Command::New(seed) => {
                self.session.restart(seed.chosen(&self.store));
                self.show(&mut answer);
            }
            Command::Save(name) => {
                self.session.save(&name)?;
                answer.say(format!("Saved as {}.", quoted(&name)));
            }
            Command::Load(name) => {
                self.session.switch_to(self.store.load(&name)?);
                answer.say(format!("Loaded {}.", quoted(&name)));
                self.show(&mut answer);
            }
            Command::Saves => {
                let entries: Vec<tricade_host::SaveEntry> = self.store.saves()?;
                answer.draw(saves::lines(&entries));
                self.fields.push(("saves", saves::to_json(&entries)));
            }
            Command::Next => {
                each_game!(&mut self.session, session => next_level(session)?);
                self.show(&mut answer);
            }
            own => {
                each_game!(&mut self.session, session => advance(session, own, &mut answer)?);
                if self.console.audience == Audience::Person || self.challenge().is_some() {
                    onward::tell_of_ghost(&self.session, &self.store, &mut answer);
                }
            }
        }
        Ok(answer)
    }

    fn show(&self, answer: &mut Answer) {
        each_game!(&self.session, session => {
            answer.say(narration::heading(session.game(), session.shown_seed()));
            session.game().describe(answer);
        });
    }

    fn refuse(&mut self, number: u64, Refused(cause): Refused) -> io::Result<()> {
        if self.console.audience != Audience::Program {
            return self.console.refuse(number, cause);
        }
        self.fields.push(("error", text::safe(&cause).into()));
        self.deliver(Answer::default())
    }

    fn deliver(&mut self, answer: Answer) -> io::Result<()> {
        if self.console.audience == Audience::Program {
            let mut object: serde_json::Value =
                each_game!(&self.session, session => json::to_json(session.game(), answer.events));
            for (name, value) in self.fields.drain(..) {
                object[name] = value;
            }
            write_json(self.console.output, &object)?;
        } else {
            write_lines(self.console.output, &printed(&answer))?;
            self.show_reveal()?;
        }
        self.console.output.flush()?;
        if self.console.audience == Audience::Person {
            // Ctrl-C or a closed terminal can come at any prompt, and then nothing is lost.
            self.session.keep();
        }
        self.warn();
        Ok(())
    }

    fn warn(&mut self) {
        for warning in self.store.take_warnings() {
            complain("warning", warning);
        }
    }

    /// For a person a reveal runs out in real time. In a script only `wait` passes time.
    fn show_reveal(&mut self) -> io::Result<()> {
        let AnySession::Matching(session) = &mut self.session else {
            return Ok(());
        };
        let Some(wordings) = matching::revealed(session.game()) else {
            return Ok(());
        };
        if self.console.audience != Audience::Person {
            return writeln!(self.console.output, "{}", wordings[0]);
        }
        let ticks: u32 = session.game().reveal_ticks_left();
        flash(
            self.console.output,
            &wordings,
            Duration::from_secs(ticks.into()) / TICKS_PER_SECOND,
        )?;
        let mut answer = Answer::default();
        Narrated::obey(session, Command::Wait(ticks), &mut answer)
            .map_err(|Refused(cause)| io::Error::other(cause))?;
        // The tally is as it was before the reveal.
        answer.lines.pop();
        write_lines(self.console.output, &printed(&answer))
    }
}

fn greet<G: Narrated>(session: &Session<G>, answer: &mut Answer) {
    let game: &G = session.game();
    answer.say(narration::heading(game, session.shown_seed()));
    answer.skip_line();
    help(game, answer);
    answer.skip_line();
    if let Some(challenge) = session.challenge() {
        onward::brief(challenge, answer);
    }
    game.describe(answer);
}

/// Plays one of the game's own commands, and adds the seed and the personal best if it ends the game.
fn advance<G: Narrated>(
    session: &mut Session<G>,
    command: Command,
    answer: &mut Answer,
) -> Result<(), Refused> {
    let was_playing: bool = session.game().outcome().is_none();
    let is_seed_known: bool = session.shown_seed().is_some();
    G::obey(session, command, answer)?;
    if was_playing && session.game().outcome().is_some() {
        if !is_seed_known {
            answer.say(format!("The seed was {}.", session.game().seed()));
        }
        if let Some(best) = session.verdict().and_then(personal_best) {
            answer.say(best);
        }
        onward::tell_awards(session, answer);
        if session.challenge().is_some() {
            answer.say(onward::invitation(session));
        } else {
            answer.say(session.game().invitation());
            if session.awards().is_some() {
                answer.say("\"share\" gives its share code, and \"menu\" leads back.");
            }
        }
    }
    Ok(())
}

fn next_level<G: Narrated>(session: &mut Session<G>) -> Result<(), Refused> {
    if !session.has_next_level() {
        let cause: &str = match session.game().outcome() {
            Some(tricade_core::Outcome::Won) => "this was the last level of the last world",
            _ => "the next level opens when this one is won",
        };
        return Err(Refused(cause.into()));
    }
    session.next_level();
    Ok(())
}

fn personal_best(verdict: &Verdict) -> Option<String> {
    Some(format!("{}: {}.", verdict.heading(), verdict.record.best?))
}
