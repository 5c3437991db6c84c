//! The menu of line mode, which chooses the game to play.

mod progress;

use std::io;

use clap::Parser;
use tricade_core::GameKind;
use tricade_host::args::Play;
use tricade_host::menu::{Entry, Intent, title_entries};
use tricade_host::progress::{Day, Profile, Today};
use tricade_host::{AnySession, Store, Unfinished, text, words};

use super::console::Console;
use crate::commands::{profile, records, saves, today};
use crate::output::{table, write_lines};
pub use progress::take_on;
use tricade_host::games::narration::Refused;

#[derive(Clone, Copy)]
enum Word {
    Game(GameKind),
    Continue,
    Unfinished,
    Load,
    Saves,
    Records,
    Today,
    Calendar,
    Journey,
    Shop,
    Race,
    Profile,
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
pub fn choose(console: &mut Console<'_>, store: &Store) -> io::Result<Option<AnySession>> {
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
    // The words that need the profile say what is wrong with it.
    let profile: Profile = store.profile().unwrap_or_default();
    let today = Today::new(Day::today(store), Day::today(store), &profile);
    let rows: Vec<[String; 2]> = title_entries(&store.unfinished(), &today, &profile)
        .iter()
        .flat_map(rows_for)
        .collect();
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

/// What to type for an entry of the main menu, and what that does.
fn rows_for(entry: &Entry) -> Vec<[String; 2]> {
    let row = |words: &str, meaning: &str| [format!("     {words}"), text::safe(meaning)];
    match entry.intent {
        Intent::SetUp(kind) => {
            let number: usize = 1 + GameKind::ALL
                .iter()
                .take_while(|&&other| other != kind)
                .count();
            vec![[
                format!("  {number}  {}", kind.name()),
                format!("{kind}: {}", entry.about),
            ]]
        }
        Intent::Continue(_) => vec![row("continue", &entry.about)],
        Intent::Unfinished => vec![row("unfinished", "list the unfinished games")],
        Intent::Saves(_) => vec![
            row("load NAME", "go on from a save"),
            row("saves", "list the saves"),
        ],
        Intent::Today(_) => vec![
            row("today", &format!("the day's three games: {}", entry.about)),
            row("calendar", "the days gone by"),
        ],
        Intent::Journey(_) => vec![row("journey", &entry.about)],
        Intent::Shop => vec![row("shop", &entry.about)],
        Intent::Records => vec![
            row("race CODE", "play a friend's game"),
            row("records", "list your personal bests"),
            row("profile", "show your bank, medals and streak"),
        ],
        Intent::Quit => vec![row("quit", "leave")],
        // The others lead to pages that need the whole screen.
        _ => Vec::new(),
    }
}

fn unfinished(store: &Store) -> Vec<String> {
    let row = |(number, game): (usize, &Unfinished)| {
        let about: String = match &game.summary {
            Ok(game) => format!("{}: {}", game.kind, text::safe(&game.progress)),
            Err(error) => format!("(cannot be loaded) {}", error.cause()),
        };
        [format!("  continue {number}"), about]
    };
    let rows: Vec<[String; 2]> = (1..).zip(&store.unfinished()).map(row).collect();
    if rows.is_empty() {
        return vec!["No game is unfinished.".into()];
    }
    table(&rows)
}

/// The unfinished game with this number, or else the one played last.
fn take_up(number: &str, store: &Store) -> Result<AnySession, Refused> {
    let Ok(number) = number.parse::<usize>() else {
        return Ok(store.continue_game()?);
    };
    let games: Vec<Unfinished> = store.unfinished();
    let game: Option<&Unfinished> = number.checked_sub(1).and_then(|place| games.get(place));
    let missing = || {
        Refused(format!(
            "there is no unfinished game {number}; \"unfinished\" lists them"
        ))
    };
    Ok(store.resume(&game.ok_or_else(missing)?.slot)?)
}

fn reply(line: &str, store: &Store) -> Result<Reply, Refused> {
    let (word, rest): (&str, &str) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let session: AnySession = match word_of(word)? {
        Word::Game(kind) => {
            match Typed::try_parse_from([kind.name()].into_iter().chain(rest.split_whitespace())) {
                Ok(typed) => typed.play.open(store)?,
                Err(message) => {
                    return Ok(Reply::Print(
                        message.to_string().lines().map(text::safe).collect(),
                    ));
                }
            }
        }
        Word::Continue => take_up(rest.trim(), store)?,
        Word::Unfinished => return Ok(Reply::Print(unfinished(store))),
        Word::Load => store.load(rest.trim())?,
        Word::Saves => return Ok(Reply::Print(saves::lines(&store.saves()?))),
        Word::Records => return Ok(Reply::Print(records::lines(&store.records()?))),
        Word::Today => return progress::today(rest.trim(), store),
        Word::Calendar => return progress::calendar(rest.trim(), store),
        Word::Journey => return progress::journey(rest.trim(), store),
        Word::Shop => return progress::shop(rest.trim(), store),
        Word::Race => return progress::race(rest.trim(), store),
        Word::Profile => {
            return Ok(Reply::Print(profile::lines(
                &store.profile()?,
                &today::on(Day::today(store), store)?,
            )));
        }
        Word::Help => return Ok(Reply::Print(listing(store))),
        Word::Quit => return Ok(Reply::Quit),
    };
    Ok(Reply::Play(Box::new(session)))
}

fn word_of(word: &str) -> Result<Word, words::WordError> {
    if let Some((_, &kind)) = (1..)
        .zip(GameKind::ALL)
        .find(|(number, _)| word.parse::<u8>() == Ok(*number))
    {
        return Ok(Word::Game(kind));
    }
    let others: [(&str, Word); 7] = [
        ("continue", Word::Continue),
        ("unfinished", Word::Unfinished),
        ("load", Word::Load),
        ("saves", Word::Saves),
        ("records", Word::Records),
        ("help", Word::Help),
        ("quit", Word::Quit),
    ];
    let later: [(&str, Word); 6] = [
        ("today", Word::Today),
        ("calendar", Word::Calendar),
        ("journey", Word::Journey),
        ("shop", Word::Shop),
        ("race", Word::Race),
        ("profile", Word::Profile),
    ];
    let first = || {
        GameKind::ALL
            .iter()
            .map(|&kind| (kind.name(), Word::Game(kind)))
            .chain(others)
    };
    // A start of a word that meant something in the first release still means that.
    words::choose(word, "choice", first())
        .or_else(|_| words::choose(word, "choice", first().chain(later)))
}
