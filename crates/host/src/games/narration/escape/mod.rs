//! Escape Room in words.

mod mystery;
mod working;

use tricade_core::Game;
use tricade_core::escape::{
    self, Action, Door, EscapeGame, Event, Notebook, Object, Refusal, WORDS,
};

use super::command::{Command, Usage};
use super::{Answer, Narrated, Player, Refused, foreign, play};
use crate::games::desk::{Desk, Desked, LockDesk, lock_to_solve};
use crate::text::{self, count, list};
use crate::words;

impl Narrated for EscapeGame {
    fn obey(
        player: &mut dyn Player<Self>,
        command: Command,
        answer: &mut Answer,
    ) -> Result<(), Refused> {
        let game: &Self = player.game();
        let action: Action = match command {
            Command::Look => {
                game.describe_at(player.desk(), answer);
                return Ok(());
            }
            Command::Notes => {
                describe_notebook(game, answer);
                return Ok(());
            }
            Command::Hint if game.mystery().is_some() => return working::hint(player, answer),
            Command::Hint => Action::Hint,
            Command::Pencil(_)
            | Command::Lock(_)
            | Command::Undo
            | Command::Redo
            | Command::Clear
            | Command::Try => {
                return working::obey(player, command, answer);
            }
            Command::Search(object) => Action::Search(find_object(game, &object)?),
            Command::Enter(code) => match game.mystery() {
                Some(_) => return working::enter(player, &code, answer),
                None => find_code(game, &code)?,
            },
            Command::Go(side) => Action::Go(words::choose(
                &side,
                "door",
                [("left", Door::Left), ("right", Door::Right)],
            )?),
            _ => return Err(foreign::<Self>()),
        };
        Ok(play(player, action, answer)?)
    }

    fn report(&self, action: Action, events: &[Event], answer: &mut Answer) {
        for event in events {
            match (event, self.mystery()) {
                (&Event::Examined { object, fits: true }, Some(mystery)) => {
                    answer.event(event, None);
                    mystery::describe_evidence(mystery, object, answer);
                    if self.searches_left() == 0 {
                        mystery::describe_next_step(self, mystery, answer);
                    }
                }
                _ => answer.event(event, text::escape::event(self, event)),
            }
            if let Event::Decoded { report } = event {
                report
                    .to_string()
                    .lines()
                    .for_each(|line| answer.detail(line));
            }
        }
        match (action, self.mystery()) {
            (Action::Go(_), _) => describe_room(self, answer),
            (Action::Search(_), None) if self.searches_left() == 0 => answer.say(next_step(self)),
            _ if self.outcome().is_some() => {}
            (Action::Enter(_), _) => answer.say(standing(self)),
            (Action::Try, _) if self.door().is_none() => {
                answer.say(format!("{} left.", count(self.entries_left(), "entry")));
            }
            _ => {}
        }
    }

    fn offers(&self, word: &str) -> bool {
        self.mystery().is_some() || !["mark", "undo", "redo", "clear", "solution"].contains(&word)
    }

    fn meaning(&self, usage: &Usage) -> &'static str {
        match (self.mystery(), usage.word) {
            (Some(_), "search") => "look in an object for evidence; its first letters are enough",
            (Some(_), "enter") => "try three digits, or at the exit a code like 415-CLOCK",
            (Some(_), "hint") => "get the next step of the reasoning, starting from your marks",
            (Some(_), "undo") => "undo the last pencil mark",
            _ => usage.meaning,
        }
    }

    fn setup(&self) -> String {
        match self.mystery() {
            Some(mystery) => format!("{} Mystery", mystery.grade().name()),
            None => self.options().difficulty().name().to_owned(),
        }
    }

    fn describe(&self, answer: &mut Answer) {
        self.describe_at(&self.new_desk(), answer);
    }

    fn describe_at(&self, desk: &Desk, answer: &mut Answer) {
        describe_room(self, answer);
        working::describe(self, desk, answer);
        if let Some(hint) = &desk.maze_hint {
            answer.say(format!("Hint: {}", text::escape::hint(self, hint)));
        }
        if let Some(ending) = self.ending(desk) {
            answer.say(ending);
        }
    }

    fn ending(&self, desk: &Desk) -> Option<String> {
        text::escape::result(self, desk.slips)
    }

    fn solution(&self) -> Vec<String> {
        let steps = lock_to_solve(self)
            .and_then(|game| Some(LockDesk::default().sheet(game.mystery()?)?.solution()));
        steps.into_iter().flatten().map(|step| step.text).collect()
    }
}

/// The commands with which the bot wins from here.
pub fn escaping_commands(mut game: EscapeGame) -> Option<Vec<String>> {
    let mut commands: Vec<String> = Vec::new();
    for action in escape::solve(&game)? {
        let events = game.apply(action).ok()?;
        commands.extend(match (action, &events[..]) {
            (Action::Search(object), _) => Some(format!("search {object}")),
            (Action::Go(door), _) => Some(format!("go {door}")),
            (Action::Enter(_), [Event::Decoded { report }, ..]) => {
                Some(format!("enter {}", report.code()))
            }
            (Action::Try, [_, Event::Won { master }]) => Some(format!("enter {master}")),
            (Action::Try, [Event::Decoded { report }, ..]) => {
                Some(format!("enter {}", report.code().lock()))
            }
            // One `enter` sets the dials and the word.
            _ => None,
        });
    }
    Some(commands)
}

fn find_object(game: &EscapeGame, typed: &str) -> Result<Object, Refused> {
    let typed: String = typed.to_lowercase();
    let name: &str = typed.strip_prefix("the ").unwrap_or(&typed);
    Ok(words::choose(
        name,
        "object",
        game.objects().map(|object| (object.name(), object)),
    )?)
}

/// The action that enters a typed code in the maze.
pub(crate) fn find_code(game: &EscapeGame, typed: &str) -> Result<Action, Refused> {
    game.action_for_code(typed).map_err(|refusal| {
        let found: Vec<String> = game.found().map(|(_, code)| code.to_string()).collect();
        let nearest: Option<&str> = words::nearest(typed, found.iter().map(String::as_str));
        Refused(match (&refusal, nearest) {
            (Refusal::NotFound(_), Some(code)) => format!("{refusal}; the nearest is {code}"),
            (Refusal::NotFound(_), None) => format!("{refusal}; search an object first"),
            _ => refusal.to_string(),
        })
    })
}

fn describe_room(game: &EscapeGame, answer: &mut Answer) {
    if let Some(mystery) = game.mystery() {
        return mystery::describe_room(game, mystery, answer);
    }
    answer.say(format!(
        "Room {}. The mission clue is {}.",
        game.room_number(),
        game.clue()
    ));
    answer.say(format!("Objects: {}.", list(game.objects(), "and")));
    for (object, code) in game.found() {
        answer.detail(format!("{code} was in the {object}."));
    }
    if game.outcome().is_some() {
        return;
    }
    answer.say(standing(game));
    answer.say(next_step(game));
}

fn describe_notebook(game: &EscapeGame, answer: &mut Answer) {
    if let Some(mystery) = game.mystery() {
        return mystery::describe_notebook(game, mystery, answer);
    }
    let notebook: Notebook = game.notebook();
    let (ruled_out, possible): (Vec<&str>, Vec<&str>) =
        WORDS.iter().partition(|word| notebook.is_ruled_out(word));
    answer.say(standing(game));
    answer.say(format!("Words still possible: {}.", possible.join(", ")));
    if !ruled_out.is_empty() {
        answer.say(format!("Words ruled out: {}.", ruled_out.join(", ")));
    }
}

fn standing(game: &EscapeGame) -> String {
    let notebook: Notebook = game.notebook();
    let entries: String = count(game.entries_left(), "entry");
    match (notebook.low(), notebook.high()) {
        (low, high) if low == high => format!("The master lock must be {low}. {entries} left."),
        (low, high) => format!("The master lock is from {low} to {high}. {entries} left."),
    }
}

fn next_step(game: &EscapeGame) -> String {
    match (game.door(), game.searches_left()) {
        (Some(door), _) => format!("The {door} door is open: go {door}."),
        (None, 0) => "No searches are left in this room. Enter one of the codes.".to_owned(),
        (None, left) => format!("Searches left in this room: {left}."),
    }
}
