//! Takes one line after another to the game or the page, until the input ends or says `quit`.

use std::io;
use std::time::Duration;

use serde_json::Value;
use tricade_core::TICKS_PER_SECOND;
use tricade_host::games::narration::command::{self, Command, CommandError};
use tricade_host::games::narration::{Answer, Refused, matching};
use tricade_host::pages::{Frame, Link, Node, Tone, View};
use tricade_host::play::Postcard;
use tricade_host::{PerGame, SaveEntry, Store, each_game, text, words};

use super::answer::{help, printed};
use super::console::{Audience, Console};
use super::flash::flash;
use super::page::{self, Paragraph};
use super::{Pages, controls, json, menu};
use crate::commands::saves;
use crate::failure::{Failure, complain};
use crate::output::{write_json, write_lines};
use crate::start::Start;

struct Dialogue<'a> {
    console: Console<'a>,
    pages: Pages,
    /// The word and the id of each of the title's controls, which work on the pages over it too.
    title: Vec<(String, String)>,
    /// The top page as it was last printed, and the flow's count of page changes then.
    printed: Option<(u64, Vec<Paragraph>)>,
    /// What the next JSON object has beyond the state of the game.
    fields: Vec<(&'static str, Value)>,
}

/// Plays `start`, or else opens the menu.
pub fn run(console: Console<'_>, store: Store, start: Option<Start>) -> Result<(), Failure> {
    let mut pages = Pages::new(store);
    let title: Vec<(String, String)> = controls::all(&pages);
    if let Some(start) = start {
        start.begin(&mut pages).map_err(Failure::data)?;
    }
    let mut dialogue = Dialogue {
        console,
        pages,
        title,
        printed: None,
        fields: Vec::new(),
    };
    let result: io::Result<()> = dialogue.converse();
    // Also after a closed pipe, so that the recording is written.
    dialogue.pages.quit();
    dialogue.pass_on_notices(&mut Answer::default());
    Ok(result?)
}

impl Dialogue<'_> {
    fn converse(&mut self) -> io::Result<()> {
        let mut greeting = Answer::default();
        self.greet(&mut greeting);
        self.deliver(greeting)?;
        while !self.pages.has_quit()
            && let Some(line) = self.console.ask()?
        {
            match (line.text.map_err(Refused::from)).and_then(|text| self.take(&text)) {
                Ok(answer) => self.deliver(answer)?,
                Err(refused) => self.refuse(line.number, refused)?,
            }
        }
        Ok(())
    }

    fn take(&mut self, line: &str) -> Result<Answer, Refused> {
        let Some(kind) = self.pages.playing().map(PerGame::kind) else {
            return self.take_to_page(line);
        };
        let command: Result<Command, CommandError> = command::parse(line, kind);
        if self.console.audience != Audience::Program && self.is_for_page(line, &command) {
            return self.take_to_page(line);
        }
        self.obey(command?)
    }

    /// Whether a line that is typed during a game goes to the page over it.
    fn is_for_page(&self, line: &str, command: &Result<Command, CommandError>) -> bool {
        let view: &View = self.pages.view();
        let is_named = || controls::named(&self.pages, line).is_some();
        match command {
            _ if controls::waiting(view).is_some() => true,
            // After some wins the results lead somewhere else first.
            Ok(Command::Next) => view
                .node("next")
                .is_some_and(|it| !it.label.starts_with("Next")),
            Ok(_) => view.frame == Frame::Card && is_named(),
            Err(_) => is_named() || (view.frame != Frame::Play && words::fold(line) == "back"),
        }
    }

    fn take_to_page(&mut self, line: &str) -> Result<Answer, Refused> {
        let had_game: bool = self.pages.playing().is_some();
        let named: Option<(String, &str)> = controls::named(&self.pages, line);
        let waiting: Option<Node> = controls::waiting(self.pages.view()).cloned();
        let mut answer = Answer::default();
        match (words::fold(line).as_str(), waiting, named) {
            (_, Some(_), Some((id, "")))
                if self.pages.view().actions.iter().any(|it| it.id == id) =>
            {
                self.pages.press(&id);
            }
            (_, Some(node), _) => controls::fill(&mut self.pages, &node, line)?,
            ("back", ..) if self.pages.can_go_back() => self.pages.back(),
            ("show" | "back", ..) => self.printed = None,
            (_, _, Some((id, value))) if had_game => controls::work(&mut self.pages, &id, value)?,
            _ => answer = menu::obey(&mut self.pages, &self.title, line)?,
        }
        if let Some(refusal) = self.take_refusal(&mut answer) {
            return Err(refusal);
        }
        if !had_game {
            self.greet(&mut answer);
        } else if self.pages.view().frame == Frame::Play {
            self.pages.name_game(&mut answer);
            self.pages.describe_game(&mut answer);
        }
        Ok(answer)
    }

    /// Introduces the game in play, if there is one.
    fn greet(&self, answer: &mut Answer) {
        if let Some(any) = self.pages.playing() {
            self.pages.name_game(answer);
            answer.skip_line();
            each_game!(any, playing => help(playing.game(), answer));
            answer.skip_line();
            self.pages.describe_game(answer);
        }
    }

    fn obey(&mut self, command: Command) -> Result<Answer, Refused> {
        let mut answer = Answer::default();
        match (command, self.pages.playing()) {
            (Command::Quit, _) => self.pages.quit(),
            (Command::Menu, _) if self.console.audience == Audience::Program => {
                return Err(Refused("the menu has no JSON form".into()));
            }
            (Command::Menu, _) => self.pages.follow(Link::Title)?,
            (Command::Help, Some(any)) => {
                each_game!(any, playing => help(playing.game(), &mut answer));
                (self.fields).push(("help", printed(&answer).join("\n").into()));
            }
            (Command::Saves, _) => {
                let entries: Vec<SaveEntry> = self.pages.store().saves()?;
                answer.draw(saves::lines(&entries));
                self.fields.push(("saves", saves::to_json(&entries)));
            }
            (Command::Share, Some(any)) => {
                if !each_game!(any, playing => playing.session().is_over()) {
                    return Err(Refused("a game can be shared once it is over".into()));
                }
                let card = each_game!(any, it => Postcard::of(it.session(), self.pages.store()))?;
                answer.draw(card.to_string().lines().map(str::to_owned));
                self.fields.push(("code", card.code.into()));
            }
            (command, _) => {
                self.printed.take_if(|_| command == Command::Show);
                answer = self.pages.obey(command)?;
            }
        }
        Ok(answer)
    }

    fn refuse(&mut self, number: u64, Refused(cause): Refused) -> io::Result<()> {
        if self.console.audience == Audience::Program {
            self.fields.push(("error", text::safe(&cause).into()));
            return self.deliver(Answer::default());
        }
        // A short cut may have opened a page on its way, which is not worth printing.
        self.add_page(&mut Answer::default());
        self.console.refuse(number, cause)
    }

    fn deliver(&mut self, mut answer: Answer) -> io::Result<()> {
        if !self.pages.has_quit() && self.console.audience != Audience::Program {
            // This opens the offer or the results, if the game has come to either.
            self.pages.advance(Duration::ZERO);
            self.pages.take_requests();
        }
        self.pass_on_notices(&mut answer);
        match self.pages.playing() {
            Some(any) if self.console.audience == Audience::Program => {
                let mut object: Value = each_game!(any, it => json::to_json(it.game(), it.session().desk(), answer.events));
                for (name, value) in self.fields.drain(..) {
                    object[name] = value;
                }
                write_json(self.console.output, &object)?;
            }
            _ if self.pages.has_quit() => {}
            _ => {
                self.fields.clear();
                self.add_page(&mut answer);
                write_lines(self.console.output, &printed(&answer))?;
                self.show_reveal()?;
            }
        }
        self.console.output.flush()?;
        if self.console.audience == Audience::Person && !self.pages.has_quit() {
            // Ctrl-C or a closed terminal can come at any prompt, and then nothing is lost.
            self.pages.keep_game();
        }
        Ok(())
    }

    /// Adds the top page if it is a new one, or else the parts of it that have changed.
    fn add_page(&mut self, answer: &mut Answer) {
        if self.pages.view().frame == Frame::Play {
            return;
        }
        let turn: u64 = self.pages.turns();
        let old: Option<(u64, Vec<Paragraph>)> = self
            .printed
            .replace((turn, page::paragraphs(&self.pages, &[])));
        let old: Vec<Paragraph> = old
            .filter(|it| it.0 == turn)
            .map(|it| it.1)
            .unwrap_or_default();
        let mut new: Vec<Paragraph> =
            page::paragraphs(&self.pages, &Vec::from_iter(answer.sentences()));
        new.retain(|paragraph| !old.contains(paragraph));
        if !answer.lines.is_empty() && !new.is_empty() {
            answer.skip_line();
        }
        answer.draw(new.concat());
    }

    /// Says what a page had to say about the last line, and returns it if it was a refusal.
    fn take_refusal(&mut self, answer: &mut Answer) -> Option<Refused> {
        self.warn();
        let mut refusal: Option<Refused> = None;
        for notice in self.pages.take_notices() {
            match notice.tone {
                Tone::Refusal | Tone::Trouble => refusal = Some(Refused(notice.text)),
                _ => answer.say(notice.text),
            }
        }
        refusal
    }

    fn pass_on_notices(&mut self, answer: &mut Answer) {
        self.warn();
        for notice in self.pages.take_notices() {
            match notice.tone {
                Tone::Trouble => complain("warning", notice.text),
                _ => answer.say(notice.text),
            }
        }
    }

    fn warn(&self) {
        for warning in self.pages.store().take_warnings() {
            complain("warning", warning);
        }
    }

    /// For a person a reveal runs out in real time. In a script only `wait` passes time.
    fn show_reveal(&mut self) -> io::Result<()> {
        let Some(PerGame::Matching(playing)) = self.pages.active_game() else {
            return Ok(());
        };
        let Some(wordings) = matching::revealed(playing.game()) else {
            return Ok(());
        };
        if self.console.audience != Audience::Person {
            return writeln!(self.console.output, "{}", wordings[0]);
        }
        let ticks: u32 = playing.game().reveal_ticks_left();
        let time: Duration = Duration::from_secs(ticks.into()) / TICKS_PER_SECOND;
        flash(self.console.output, &wordings, time)?;
        let mut answer: Answer = (self.pages.obey(Command::Wait(ticks)))
            .map_err(|Refused(cause)| io::Error::other(cause))?;
        // The tally is as it was before the reveal.
        answer.lines.pop();
        write_lines(self.console.output, &printed(&answer))
    }
}
