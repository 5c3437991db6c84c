//! The menu of line mode, which chooses the game to play.

use std::io;

use clap::Parser;
use tricade_core::GameKind;
use tricade_host::args::Play;
use tricade_host::{AnySession, Store, text, words};

use super::answer::Refused;
use super::console::Console;
use crate::commands::{records, saves};
use crate::output::{table, write_lines};

#[derive(Clone, Copy)]
enum Entry {
    Game(GameKind),
    Continue,
    Load,
    Saves,
    Records,
    Help,
    Quit,
}

enum Reply {
    Play(Box<AnySession>),
    Print(Vec<String>),
    Quit,
}

/// A game and its options, typed as on the command line.
#[derive(Parser)]
#[command(no_binary_name = true, name = "")]
struct Typed {
    #[command(subcommand)]
    play: Play,
}

/// Asks until a game is chosen, or returns `None` when the input ends or says `quit`.
pub fn choose(console: &mut Console<'_>, store: &mut Store) -> io::Result<Option<AnySession>> {
    write_lines(console.output, &listing(store))?;
    while let Some(line) = console.ask()? {
        match line
            .text
            .map_err(Refused::from)
            .and_then(|text| reply(&text, store))
        {
            Ok(Reply::Play(session)) => return Ok(Some(*session)),
            Ok(Reply::Print(lines)) => write_lines(console.output, &lines)?,
            Ok(Reply::Quit) => break,
            Err(Refused(cause)) => console.refuse(line.number, cause)?,
        }
    }
    Ok(None)
}

fn listing(store: &Store) -> Vec<String> {
    let mut rows: Vec<[String; 2]> = (1..)
        .zip(GameKind::ALL)
        .map(|(number, &kind)| {
            [
                format!("  {number}  {}", kind.name()),
                format!("{kind}: {}", text::tagline(kind)),
            ]
        })
        .collect();
    if let Some(summary) = store.continuable() {
        rows.push([
            "     continue".into(),
            format!("{}, {}", summary.kind, summary.progress),
        ]);
    }
    let others: [[&str; 2]; 4] = [
        ["load NAME", "go on from a save"],
        ["saves", "list the saves"],
        ["records", "list your personal bests"],
        ["quit", "leave"],
    ];
    rows.extend(others.map(|[word, meaning]| [format!("     {word}"), meaning.into()]));
    let mut lines: Vec<String> = vec!["Tricade".into(), String::new()];
    lines.extend(table(&rows));
    lines.extend(
        [
            "",
            "Type a number or a word. Options may follow a game (\"hero --help\" lists them):",
            "  hero --world tropics --level 2 --helmet ninja",
        ]
        .map(String::from),
    );
    lines
}

fn reply(line: &str, store: &mut Store) -> Result<Reply, Refused> {
    let (word, rest): (&str, &str) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let session: AnySession = match entry(word)? {
        Entry::Game(kind) => {
            match Typed::try_parse_from([kind.name()].into_iter().chain(rest.split_whitespace())) {
                Ok(typed) => typed.play.open(store)?,
                Err(message) => {
                    return Ok(Reply::Print(
                        message.to_string().lines().map(text::safe).collect(),
                    ));
                }
            }
        }
        Entry::Continue => store.continue_game()?,
        Entry::Load => store.load(rest.trim())?,
        Entry::Saves => return Ok(Reply::Print(saves::lines(&store.saves()?))),
        Entry::Records => return Ok(Reply::Print(records::lines(&store.records()?))),
        Entry::Help => return Ok(Reply::Print(listing(store))),
        Entry::Quit => return Ok(Reply::Quit),
    };
    Ok(Reply::Play(Box::new(session)))
}

fn entry(word: &str) -> Result<Entry, words::WordError> {
    if let Some((_, &kind)) = (1..)
        .zip(GameKind::ALL)
        .find(|(number, _)| word.parse::<u8>() == Ok(*number))
    {
        return Ok(Entry::Game(kind));
    }
    let others: [(&str, Entry); 6] = [
        ("continue", Entry::Continue),
        ("load", Entry::Load),
        ("saves", Entry::Saves),
        ("records", Entry::Records),
        ("help", Entry::Help),
        ("quit", Entry::Quit),
    ];
    words::choose(
        word,
        "choice",
        GameKind::ALL
            .iter()
            .map(|&kind| (kind.name(), Entry::Game(kind)))
            .chain(others),
    )
}
