//! The commands that play a game, and the parser that reads one from a line.

use std::num::IntErrorKind;

use tricade_core::matching::Ball;
use tricade_core::{GameKind, TICKS_PER_SECOND};

use crate::games::SeedChoice;
use crate::games::desk::LockInput;
use crate::text::quoted;
use crate::words;

/// The longest `wait`: an hour.
pub const MAX_WAIT: u32 = 60 * 60 * TICKS_PER_SECOND;

/// What one line asks for. Names of things are kept as typed, since only the game knows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Help,
    Show,
    New(SeedChoice),
    Save(String),
    Load(String),
    Saves,
    Retry,
    Share,
    Menu,
    Quit,
    Wait(u32),
    Dash,
    Tap,
    Weapon(String),
    Resurrect,
    GiveUp,
    Next,
    Click(u8),
    Reveal,
    Mark {
        pole: u8,
        ball: Option<Ball>,
    },
    Look,
    Search(String),
    Enter(String),
    Go(String),
    Notes,
    Hint,
    Undo,
    Redo,
    Clear,
    Restart,
    Solution,
    /// A Mystery's pencil mark, as it was typed.
    Pencil(String),
    /// Chooses a Riddle's card, or puts it down again. No line asks for this, nor for the next two.
    Card(usize),
    Lock(LockInput),
    /// Tries the code that is set on a Mystery's dials.
    Try,
}

/// Why a line is not a command.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommandError {
    #[error(
        "{game} has no command {}; the nearest is \"{nearest}\", and \"help\" lists them all",
        quoted(typed)
    )]
    Unknown {
        game: GameKind,
        typed: String,
        nearest: &'static str,
    },
    #[error(
        "{} needs a command before it: type \"{command} {}\"",
        quoted(typed),
        crate::text::safe(typed)
    )]
    Bare {
        typed: String,
        command: &'static str,
    },
    #[error("\"{}\" needs more: type \"{} {}\"", .0.word, .0.word, .0.argument)]
    Missing(&'static Usage),
    #[error("\"{word}\" takes nothing after it, but got {}", quoted(extra))]
    Extra { word: &'static str, extra: String },
    #[error("{} is not a whole number of ticks; \"wait 60\" is one second", quoted(.0))]
    NotTicks(String),
    #[error("a wait is at most {MAX_WAIT} ticks, which is an hour")]
    WaitTooLong,
    #[error("{} is not a wand; type one wand's number on a line, such as \"1\"", quoted(.0))]
    NotAPole(String),
    #[error("{} is not a mark; type \"mark 3 up\", \"mark 3 down\", or \"mark 3\" to rub it out", quoted(.0))]
    NotAMark(String),
}

/// One command: how `help` lists it, and how its argument is read.
#[derive(Debug)]
pub struct Usage {
    pub word: &'static str,
    /// Empty if there is none, and in brackets if it may be left out.
    pub argument: &'static str,
    pub meaning: &'static str,
    read: fn(&str) -> Result<Command, CommandError>,
}

impl PartialEq for Usage {
    fn eq(&self, other: &Self) -> bool {
        self.word == other.word
    }
}

impl Eq for Usage {}

const fn usage(
    word: &'static str,
    argument: &'static str,
    meaning: &'static str,
    read: fn(&str) -> Result<Command, CommandError>,
) -> Usage {
    Usage {
        word,
        argument,
        meaning,
        read,
    }
}

#[rustfmt::skip]
const EVERY_GAME: &[Usage] = &[
    usage("show", "", "describe the game again", |_| Ok(Command::Show)),
    usage("new", "[SEED]", "start another game with the same options", |seed| Ok(Command::New(seed.into()))),
    usage("retry", "", "give this game up, and try again", |_| Ok(Command::Retry)),
    usage("next", "", "after a win, go on to the next level or stop", |_| Ok(Command::Next)),
    usage("share", "", "once the game is over, print its share code", |_| Ok(Command::Share)),
    usage("save", "NAME", "save the game, replacing a save of that name", |name| Ok(Command::Save(name.into()))),
    usage("load", "NAME", "load a save of any game", |name| Ok(Command::Load(name.into()))),
    usage("saves", "", "list the saves", |_| Ok(Command::Saves)),
    usage("help", "", "show the rules and these commands", |_| Ok(Command::Help)),
    usage("menu", "", "keep this game, and go to the menu", |_| Ok(Command::Menu)),
    usage("quit", "", "leave", |_| Ok(Command::Quit)),
];

#[rustfmt::skip]
const HERO: &[Usage] = &[
    usage("dash", "", "press, and run until the dash is over (short: d)", |_| Ok(Command::Dash)),
    usage("wait", "N", "let N ticks pass, 60 to the second (short: w N)", read_wait),
    usage("tap", "", "press for one tick", |_| Ok(Command::Tap)),
    usage("weapon", "NAME", "switch to a weapon that he owns", |name| Ok(Command::Weapon(name.into()))),
    usage("resurrect", "", "pay to come back, once a game", |_| Ok(Command::Resurrect)),
    usage("give-up", "", "end the game as lost", |_| Ok(Command::GiveUp)),
];

#[rustfmt::skip]
const MATCHING: &[Usage] = &[
    usage("click", "WAND", "move that wand's ball; the number alone does it too", read_click),
    usage("mark", "N [up|down]", "pencil in where ball N belongs, or rub its mark out", read_mark),
    usage("hint", "", "be told where to look, then why, then the answer", |_| Ok(Command::Hint)),
    usage("reveal", "", "show the secret for four seconds", |_| Ok(Command::Reveal)),
    usage("wait", "N", "let N ticks pass, 60 to the second", read_wait),
];

#[rustfmt::skip]
const ESCAPE: &[Usage] = &[
    usage("look", "", "describe the room", |_| Ok(Command::Look)),
    usage("search", "OBJECT", "find an object's code; its first letters are enough", |object| Ok(Command::Search(object.into()))),
    usage("enter", "CODE", "try a code that you found", |code| Ok(Command::Enter(code.into()))),
    usage("go", "left|right", "walk through the open door", |side| Ok(Command::Go(side.into()))),
    usage("notes", "", "read the notebook", |_| Ok(Command::Notes)),
    usage("hint", "", "ask what to search, or which code to enter", |_| Ok(Command::Hint)),
    usage("mark", "[PLACE [not] CHOICE]", "pencil that in; a place alone is rubbed out, and \"mark\" lists the places", |typed| Ok(Command::Pencil(typed.into()))),
];

#[rustfmt::skip]
const PUZZLES: &[Usage] = &[
    usage("undo", "", "undo the last pencil mark, or take back a slip onto a wand", |_| Ok(Command::Undo)),
    usage("redo", "", "do again what was undone", |_| Ok(Command::Redo)),
    usage("clear", "", "rub out every pencil mark", |_| Ok(Command::Clear)),
    usage("restart", "", "start the same puzzle again; its hints and mistakes still count", |_| Ok(Command::Restart)),
    usage("give-up", "", "end the game as lost", |_| Ok(Command::GiveUp)),
    usage("solution", "", "after a loss, read the solution step by step", |_| Ok(Command::Solution)),
];

/// The commands that a game takes: its own, then those of every game.
pub fn usages(game: GameKind) -> impl Iterator<Item = &'static Usage> {
    let own: &[Usage] = match game {
        GameKind::Hero => HERO,
        GameKind::Matching => MATCHING,
        GameKind::Escape => ESCAPE,
        _ => &[],
    };
    let shared: &[Usage] = if game == GameKind::Hero { &[] } else { PUZZLES };
    own.iter().chain(shared).chain(EVERY_GAME)
}

/// Reads one line, in any letter case and with any spacing.
///
/// # Errors
///
/// The line is not one of this game's commands.
pub fn parse(line: &str, game: GameKind) -> Result<Command, CommandError> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let (word, rest): (String, &[&str]) = split_command(&words, game);
    let Some(usage) = usages(game).find(|usage| usage.word == word) else {
        return Err(unknown(words.first().copied().unwrap_or_default(), game));
    };
    // A name or a seed is free text, in which `#` starts no comment and a seed's spaces count.
    let argument: String = if matches!(usage.word, "save" | "load" | "new") {
        let typed: &str = line.trim();
        typed[words[0].len()..].trim_start().to_owned()
    } else {
        let length: usize = rest.iter().take_while(|w| !w.starts_with('#')).count();
        rest[..length].join(" ")
    };
    match (usage.argument.chars().next(), argument.is_empty()) {
        (None, false) => Err(CommandError::Extra {
            word: usage.word,
            extra: argument,
        }),
        (Some('[') | None, _) | (_, false) => (usage.read)(&argument),
        (Some(_), true) => Err(CommandError::Missing(usage)),
    }
}

/// The command's word as its [`Usage`] spells it, and the words after it.
fn split_command<'a>(words: &'a [&'a str], game: GameKind) -> (String, &'a [&'a str]) {
    let Some((first, rest)) = words.split_first() else {
        return (String::new(), words);
    };
    let first: String = words::plain(first);
    let is_number: bool = first.starts_with(|c: char| c.is_ascii_digit() || c == '-');
    match (first.as_str(), rest) {
        _ if is_number && game == GameKind::Matching => ("click".into(), words),
        ("give", [up, rest @ ..]) if up.eq_ignore_ascii_case("up") => ("give-up".into(), rest),
        ("d", _) => ("dash".into(), rest),
        ("w", _) => ("wait".into(), rest),
        _ => (first, rest),
    }
}

fn unknown(typed: &str, game: GameKind) -> CommandError {
    let typed: String = typed.to_owned();
    let is_side: bool = ["left", "right"].contains(&typed.to_lowercase().as_str());
    let is_code: bool = typed.contains(|c: char| c.is_ascii_digit()) && typed.len() > 6;
    if game == GameKind::Escape && (is_side || is_code) {
        let command: &str = if is_side { "go" } else { "enter" };
        return CommandError::Bare { typed, command };
    }
    let nearest: Option<&str> = words::nearest(&typed, usages(game).map(|usage| usage.word));
    CommandError::Unknown {
        game,
        nearest: nearest.unwrap_or("help"),
        typed,
    }
}

fn read_wait(ticks: &str) -> Result<Command, CommandError> {
    match words::plain(ticks).parse::<u32>() {
        Ok(ticks @ ..=MAX_WAIT) => Ok(Command::Wait(ticks)),
        Err(error) if *error.kind() != IntErrorKind::PosOverflow => {
            Err(CommandError::NotTicks(ticks.into()))
        }
        _ => Err(CommandError::WaitTooLong),
    }
}

fn read_click(pole: &str) -> Result<Command, CommandError> {
    words::plain(pole)
        .parse()
        .map(Command::Click)
        .map_err(|_| CommandError::NotAPole(pole.into()))
}

fn read_mark(typed: &str) -> Result<Command, CommandError> {
    let plain: String = words::plain(typed);
    let (pole, end) = plain.split_once(' ').unwrap_or((&plain, "none"));
    let ends = [
        ("up", Some(Ball::Up)),
        ("down", Some(Ball::Down)),
        ("none", None),
    ];
    match (pole.parse(), words::choose(end, "end", ends)) {
        (Ok(pole), Ok(ball)) => Ok(Command::Mark { pole, ball }),
        _ => Err(CommandError::NotAMark(typed.into())),
    }
}

#[cfg(test)]
mod tests {
    use GameKind::{Escape, Hero, Matching};

    use super::*;

    #[test]
    fn case_spacing_and_a_trailing_comment_make_no_difference() {
        assert_eq!(parse("  WAIT\t 12 # ticks", Hero), Ok(Command::Wait(12)));
        assert_eq!(parse("Give  Up", Hero), Ok(Command::GiveUp));
        assert_eq!(parse("give–up", Hero), Ok(Command::GiveUp));
        assert_eq!(parse(" 2 ", Matching), Ok(Command::Click(2)));
        assert_eq!(parse("２", Matching), Ok(Command::Click(2)));
        assert_eq!(parse("Click 2", Matching), Ok(Command::Click(2)));
    }

    #[test]
    fn every_game_has_its_own_commands() {
        let own = |game| usages(game).count() - EVERY_GAME.len();
        let words = |game| usages(game).take(own(game)).collect::<Vec<_>>();
        crate::testing::assert_each_has_its_own(GameKind::ALL, words, Vec::new());
    }

    #[test]
    fn a_name_is_kept_as_typed() {
        assert_eq!(
            parse(" SAVE  Run #2 ", Escape),
            Ok(Command::Save("Run #2".into()))
        );
    }

    #[test]
    fn a_wait_is_at_most_an_hour() {
        assert_eq!(parse("wait 216000", Hero), Ok(Command::Wait(216_000)));
        for line in ["wait 216001", "wait 99999999999999999999999"] {
            assert_eq!(parse(line, Hero), Err(CommandError::WaitTooLong));
        }
    }

    #[test]
    fn a_mistake_gets_its_cause_and_what_to_type() {
        for (line, game, message) in [
            ("dsah", Hero, r#"no command "dsah"; the nearest is "dash""#),
            ("res", Hero, r#"the nearest is "resurrect""#),
            ("dash", Escape, "Escape Room has no command"),
            ("dash 3", Hero, r#""dash" takes nothing after it"#),
            ("wait", Hero, r#"type "wait N""#),
            ("wait -1", Hero, "not a whole number"),
            ("1 2", Matching, r#""1 2" is not a wand"#),
            ("mark 3 left", Matching, r#""3 left" is not a mark"#),
            ("left", Escape, r#"type "go left""#),
            ("TIME-415-CLOCK", Escape, r#"type "enter TIME-415-CLOCK""#),
        ] {
            let error = parse(line, game).unwrap_err().to_string();
            assert!(error.contains(message), "{line}: {error}");
        }
    }
}
